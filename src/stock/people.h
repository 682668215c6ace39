// Characters, after Arne Babenhauserheide's "Space Station Inhabitants".
#ifndef ROLLMAP_STOCK_PEOPLE_H
#define ROLLMAP_STOCK_PEOPLE_H

#include "generate/request.h"
#include "model/cast.h"

// Rolls `request->people` people.
Cast *generate_cast(const Request *request, GError **error);
// Adds `request->people` people to the numbered rooms of a placed graph, or a fitting number for
// NONE.
bool people_graph(Graph *graph, const Request *request, GError **error);

#endif
