#include "format/output.h"

bool sink_write(Sink sink, const void *data, size_t size, GError **error) {
    int code = sink.write(sink.closure, data, size);
    return code == 0 || fail(error, ERROR_IO, "%s", g_strerror(code));
}

int pixels_of(double cells, double cell_pixels) {
    return (int)CLAMP(ceil(cells * cell_pixels - 1e-6), 1, G_MAXINT);
}
