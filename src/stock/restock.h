// New contents for one room of a placed graph.
#ifndef ROLLMAP_STOCK_RESTOCK_H
#define ROLLMAP_STOCK_RESTOCK_H

#include "generate/request.h"

// Replaces its name and notes, and leaves the furniture that it now wants in its furnishings.
bool restock_room(Graph *graph, int room, const Request *request, GError **error);

#endif
