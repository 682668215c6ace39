// The skin round a deck, what is mounted on it, and the frames along the deck's corridors.
#ifndef ROLLMAP_DRAW_LINE_HULL_H
#define ROLLMAP_DRAW_LINE_HULL_H

#include "draw/outline/obstacles.h"
#include "draw/outline/ring.h"

typedef enum { FITTING_SOLAR_WING, FITTING_DISH } FittingKind;

typedef struct {
    FittingKind kind;
    Vec foot; // on the skin
    Side facing;
    Rect cells;
} Fitting;

typedef struct {
    GArray *skin;     // of Ring
    GArray *fittings; // of Fitting
    GArray *frames;   // of Stroke, each across a corridor
    Box box;
} Hull;

Hull *hull_new(const Map *map, int level, const Grid *owners);
void hull_free(Hull *hull);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hull, hull_free)

void hull_add_obstacles(const Hull *hull, Obstacles *obstacles);

#endif
