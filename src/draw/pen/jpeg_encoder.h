// Packs rows of pixels as a JPEG, one at a time, so that memory does not grow with their number.
#ifndef ROLLMAP_DRAW_PEN_JPEG_ENCODER_H
#define ROLLMAP_DRAW_PEN_JPEG_ENCODER_H

#include "base/error.h"
#include "base/geometry.h"

#include <stdint.h>

// Paint hides what a JPEG loses. Lines on blank paper show it.
enum { JPEG_QUALITY_OF_PAINT = 85, JPEG_QUALITY_OF_LINES = 92 };

typedef struct {
    Size size;
    bool is_grey;       // a pixel is one byte, and not red, green and blue
    bool halves_colour; // four pixels share one hue, which would blur a coloured line
    int quality;        // from 1 to 100
    int dots_per_inch;  // or 0
    // Each row is asked for once, from the top. NULL is a failure.
    const uint8_t *(*row)(void *closure, int y, GError **error);
    bool (*write)(void *closure, const void *data, size_t size, GError **error);
    void *closure;
} JpegJob;

bool encode_jpeg(const JpegJob *job, GError **error);

#endif
