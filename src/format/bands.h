// A sheet as rows of pixels. It is painted in bands, so that memory does not grow with its height.
#ifndef ROLLMAP_FORMAT_BANDS_H
#define ROLLMAP_FORMAT_BANDS_H

#include "format/output.h"

// What a file says of its size on paper.
enum { CELLS_PER_INCH = 4 };

typedef struct {
    const Output *output;
    Size size;
    bool is_grey; // a writer that has no grey may clear this
    bool has_alpha, is_painted;
    cairo_surface_t *band;
    int top; // the row at which the band starts, or NONE
    uint8_t *row;
} Bands;

// Refuses a picture with a side of more than `most_pixels`. `kind` is for that message: "PNG".
bool bands_start(Bands *bands, const Output *output, const char *kind, int most_pixels,
                 GError **error);
void bands_clear(Bands *bands);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bands, bands_clear)

// The row as bitmap_pack_row gives it, until the next call; or NULL on failure.
const uint8_t *bands_row(Bands *bands, int y, GError **error);

#endif
