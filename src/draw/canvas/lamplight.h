// Lamps and daylight, stopped by walls and shut doors.
#ifndef ROLLMAP_DRAW_CANVAS_LAMPLIGHT_H
#define ROLLMAP_DRAW_CANVAS_LAMPLIGHT_H

#include "draw/canvas/canvas.h"
#include "draw/painted/shines.h"

// Red, green and blue, over the same samples.
typedef struct {
    SoftField channels[3];
} LightField;

LightField light_field_new(Box box);
void light_field_clear(LightField *light);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LightField, light_field_clear)

// Adds what falls on the floor to `light`, and what falls on the edges of walls to `spill`.
void shine_lamps(const Canvas *canvas, LightField *light, LightField *spill);
// The halo of each flame, over the finished picture.
void paint_halos(const Canvas *canvas);

#endif
