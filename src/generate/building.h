// Rolls a theme's programme into a graph for the building placer.
#ifndef ROLLMAP_GENERATE_BUILDING_H
#define ROLLMAP_GENERATE_BUILDING_H

#include "generate/request.h"

Graph *generate_building(const Request *request, GError **error);

#endif
