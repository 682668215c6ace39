// Ruins of an unknown make: a tree of corridors, chambers and stranger spaces.
#ifndef ROLLMAP_GENERATE_RUIN_H
#define ROLLMAP_GENERATE_RUIN_H

#include "generate/request.h"

Graph *generate_ruin(const Request *request, GError **error);

#endif
