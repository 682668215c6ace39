// Stocks a furnished map with a plot, or with a household and its trouble.
#ifndef ROLLMAP_STOCK_ADVENTURE_H
#define ROLLMAP_STOCK_ADVENTURE_H

#include "generate/request.h"
#include "model/map.h"

// A plot stocks the rooms itself, so the odds and ends of the theme's `stock` make way for it. This
// comes before furnishing.
void make_way_for_plot(Graph *graph, const Request *request);
// Rolls the map's people as well. They come after the plot, so that their number changes none of
// it.
bool stock_map(Map *map, const Request *request, GError **error);
// For a town whose buildings have been joined, and have their ids.
bool stock_town(Map *town, const Request *request, GError **error);

#endif
