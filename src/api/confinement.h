// Limits for a workspace that serves requests from others.
#ifndef ROLLMAP_API_CONFINEMENT_H
#define ROLLMAP_API_CONFINEMENT_H

#include "api/workspace.h"

// The most for a map, or 0.
int confined_cells(const rollmap *rm);
// Each passes anything where the workspace is not confined.
bool confined_graph_fits(const rollmap *rm, const Graph *graph, GError **error);
bool confined_rooms_fit(const rollmap *rm, int rooms, GError **error);
bool confined_map_fits(const rollmap *rm, const Map *map, GError **error);
bool confined_output_fits(const rollmap *rm, guint pages, double pixels, GError **error);

#endif
