// The noise that roughens a painting. Each kind is the sum of two copies of one table, at scales
// that share no measure, so it never repeats.
#ifndef ROLLMAP_DRAW_BRUSH_TEXTURE_H
#define ROLLMAP_DRAW_BRUSH_TEXTURE_H

#include "draw/brush/soft_field.h"

// Each is mostly within 0.25 of zero.
typedef enum {
    TEXTURE_GRAIN, // the pits and ridges of stone, lit from the north-west
    TEXTURE_FINE,  // blotches of about a quarter of a cell
    TEXTURE_BROAD, // blotches of a cell or more
    TEXTURE_COUNT
} Texture;

// Writes a value for each pixel of the tile, by rows.
void texture_fill(Texture texture, TilePixels tile, float *values);

#endif
