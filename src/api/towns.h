// A town: each place goes through the whole pipeline alone, and the maps are then set side by side.
#ifndef ROLLMAP_API_TOWNS_H
#define ROLLMAP_API_TOWNS_H

#include "api/workspace.h"

Map *roll_town(rollmap *rm, const Request *request, GError **error);

#endif
