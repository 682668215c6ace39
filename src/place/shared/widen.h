// Widens a way that was laid one cell wide, as far as the rock round it allows.
#ifndef ROLLMAP_PLACE_SHARED_WIDEN_H
#define ROLLMAP_PLACE_SHARED_WIDEN_H

#include "place/shared/layout.h"
#include "place/shared/site.h"

// What laying one way added to a map.
typedef struct {
    int link;
    Path path;
    int passage;             // or NONE
    Span openings, features; // indices
} LaidWay;

// Remembers how the map stands, just before the way is laid.
LaidWay laid_way_begin(const Map *map, int link, Path path);
void laid_way_end(const Map *map, LaidWay *way);

// A plain door is one cell wide, and so is each end of a secret way.
bool opening_can_be_wide(Way way, Symbol kind);
// Gives the passage, its openings and its steps the link's width. Rock stays between it and all
// else, so it may come out narrower. The site must cover the cells round it.
void widen_way(Site *site, const LaidWay *way);

#endif
