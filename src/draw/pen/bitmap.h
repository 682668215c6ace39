// cairo's image surfaces, as the formats of pictures want them.
#ifndef ROLLMAP_DRAW_PEN_BITMAP_H
#define ROLLMAP_DRAW_PEN_BITMAP_H

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

// Writes one row with a byte for grey, or else three for red, green and blue. An ARGB32 image has
// its alpha after those. The image must have been flushed.
void bitmap_pack_row(cairo_surface_t *image, int y, bool is_grey, uint8_t *out);

// Makes an SVG or PDF hold an RGB24 image as a JPEG, and a PDF hold it once however many pages show
// it. Call it when the image is finished, as drawing on it undoes this. If libjpeg fails, the image
// is held without loss.
void bitmap_attach_jpeg(cairo_surface_t *image);

#endif
