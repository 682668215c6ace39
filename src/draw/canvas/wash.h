// Colour that is laid on the ground pixel by pixel: earth, grass and moss, water and the dark of a
// chasm.
#ifndef ROLLMAP_DRAW_CANVAS_WASH_H
#define ROLLMAP_DRAW_CANVAS_WASH_H

#include "draw/canvas/canvas.h"

// It lies wherever its cover, pushed up and down by noise, passes a threshold.
typedef struct {
    PaintName paint;
    float threshold, softness; // in the cover's values
    float roughness;           // how far the noise pushes
    float opacity;
    float speckle; // how much grain it has of its own
} Wash;

// `cover` is from 0 to 1, or NULL for all the tile.
void wash_ground(Canvas *canvas, const SoftField *cover, Wash wash);
// Lays rock and snow by the height of `rock`, and lights all by `slopes`, which are from -1 to 1.
void wash_slopes(Canvas *canvas, const SoftField *rock, const SoftField *slopes);
// Both lie within the canvas's mask. `inwardness` is their shape, blurred.
void wash_water(Canvas *canvas, const SoftField *inwardness, PaintName paint);
void wash_depths(Canvas *canvas, const SoftField *inwardness);

#endif
