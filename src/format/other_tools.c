#include "exchange/export.h"
#include "format/formats.h"

// Takes over `text`.
static bool write_text(const Output *output, GString *text, GError **error) {
    bool ok = sink_write(output->sink, text->str, text->len, error);
    g_string_free(text, TRUE);
    return ok;
}

bool write_gridmapper(const Output *output, GError **error) {
    return write_text(output, export_gridmapper(output->map, output->warnings), error);
}

bool write_gridmapper_link(const Output *output, GError **error) {
    return write_text(output, export_gridmapper_link(output->map, output->warnings), error);
}

bool write_textmapper(const Output *output, GError **error) {
    return write_text(output, export_textmapper(output->map, output->warnings), error);
}
