// Sets down the props that a painting has and its map has not, wherever they touch nothing.
#ifndef ROLLMAP_DRAW_PAINTED_DECORATOR_H
#define ROLLMAP_DRAW_PAINTED_DECORATOR_H

#include "draw/outline/obstacles.h"
#include "draw/painted/painting.h"
#include "draw/symbols/object.h"

typedef struct {
    const Painting *painting;
    GArray *objects;
    Obstacles *taken;
    GPtrArray *lamps; // for each space, an array of Lamp
} Decorator;

double any_angle(uint64_t variety);
// Without a prop if the palette has none for the place.
Object extra_for(const Decorator *decorator, ExtraPlace place, uint64_t variety);
// Fails if the object touches another, or does not lie on that space's floor.
bool try_to_add(const Decorator *decorator, Object object, int space);

#endif
