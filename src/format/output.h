// What every writer is given.
#ifndef ROLLMAP_FORMAT_OUTPUT_H
#define ROLLMAP_FORMAT_OUTPUT_H

#include "sheet/sheet.h"

// Where bytes go. `write` returns 0, or an errno value.
typedef struct {
    int (*write)(void *closure, const void *data, size_t size);
    void *closure;
} Sink;

typedef struct {
    const Map *map;
    const Phrases *phrases;
    const Sheet *sheet; // for pictures
    double cell_pixels;
    Sink sink;
} Output;

bool sink_write(Sink sink, const void *data, size_t size, GError **error);
// The pixels that a picture needs for a length in cells.
int output_pixels(const Output *output, double cells);

#endif
