// The ways out of each space, as the map draws them.
#ifndef ROLLMAP_MODEL_EXITS_H
#define ROLLMAP_MODEL_EXITS_H

#include "model/map.h"

typedef struct {
    int link;              // NONE for an opening that is no way out, such as a window
    int opening;           // NONE for a flight in the space itself
    Symbol kind;           // of the opening or the flight
    Side side;             // SIDE_NONE for a flight in the space itself
    const Feature *flight; // the link's flight on this level, or NULL
    bool is_outer;         // no space lies behind the opening
} Exit;

typedef struct {
    int space_count;
    GArray **by_space; // each of Exit, clockwise from the north and then flights
} Exits;

Exits *exits_new(const Map *map);
void exits_free(Exits *exits);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Exits, exits_free)

// The cells from which one steps onto a flight, on the level that the feature is on.
Rect flight_approach(const Graph *graph, const Feature *flight);

#endif
