#include "format/output.h"

#include "format/map_json.h"

bool sink_write(Sink sink, const void *data, size_t size, GError **error) {
    int code = sink.write(sink.closure, data, size);
    return code == 0 || fail(error, ERROR_IO, "%s", g_strerror(code));
}

bool sink_write_json(Sink sink, const json_t *value, GError **error) {
    g_autoptr(GString) out = g_string_new(NULL);
    append_json(out, value);
    g_string_append_c(out, '\n');
    return sink_write(sink, out->str, out->len, error);
}

int pixels_of(double cells, double cell_pixels) {
    return (int)CLAMP(ceil(cells * cell_pixels - 1e-6), 1, G_MAXINT);
}

const char *post_title(const Output *output, const char *map_title) {
    if (!output->part)
        return map_title;
    return output->part->title ? output->part->title
                               : phrase(output->options->phrases, "print.maps");
}

int heading_rank(const Output *output, int rank) {
    return rank + (output->part != NULL);
}
