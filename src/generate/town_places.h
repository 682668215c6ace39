// The list of places in a town: as typed, such as "tavern, smithy, 3 cottages", or else rolled.
#ifndef ROLLMAP_GENERATE_TOWN_PLACES_H
#define ROLLMAP_GENERATE_TOWN_PLACES_H

#include "generate/request.h"

// Returns a built-in theme's name or a file's for each building, in order. `typed` may be NULL. A
// word that is neither gets the nearest theme of the town's, with a warning.
GPtrArray *list_town_places(const Request *request, const char *typed, RollLog *log,
                            GError **error);

#endif
