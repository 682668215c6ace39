// Characters, after Arne Babenhauserheide's "Space Station Inhabitants".
#ifndef ROLLMAP_STOCK_PEOPLE_H
#define ROLLMAP_STOCK_PEOPLE_H

#include "generate/request.h"
#include "model/cast.h"

// The load of a room that takes a key or a search to reach, where no stranger could have strayed.
enum { SHUT_AWAY = G_MAXINT / 2 };

// What a plot asks of the people who are added to it.
typedef struct {
    GHashTable *names; // that they must not share; their own are added
    int *loads;        // of each space: how much its entry says already
} PlotBounds;

// Rolls `request->people` people.
Cast *generate_cast(const Request *request, GError **error);
// Adds `request->people` people to the numbered rooms of a placed graph, or a fitting number for
// NONE. `plot` may be NULL.
bool people_graph(Graph *graph, const Request *request, const PlotBounds *plot, GError **error);

#endif
