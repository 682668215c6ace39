// Fills the outline of one solid. Each material has its own way of taking the light.
#ifndef ROLLMAP_DRAW_CANVAS_DAUBS_H
#define ROLLMAP_DRAW_CANVAS_DAUBS_H

#include "draw/canvas/canvas.h"
#include "draw/symbols/object.h"

static const double OUTLINE_CELLS = 0.017;

// One solid, placed on the map.
typedef struct {
    const Canvas *canvas;
    cairo_t *cr;
    const Object *object;
    const Solid *solid;
    const Vec *corners;
    int count;
    Box box;
    double breadth;     // at its narrowest, roughly
    Hue hue, other_hue; // the second is the next of its paint, for a pattern
    bool is_step;       // it is a narrowing of a turned solid
    uint64_t variety;
} Daub;

void paint_daub(const Daub *daub);

#endif
