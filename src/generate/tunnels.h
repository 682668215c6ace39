// Tunnels lined with rooms, from six-sided dice.
#ifndef ROLLMAP_GENERATE_TUNNELS_H
#define ROLLMAP_GENERATE_TUNNELS_H

#include "base/limits.h"
#include "generate/request.h"

// The tunnels themselves count towards the limit on spaces too.
enum { MOST_TUNNEL_ROOMS = LIMIT_SPACES / 2 };

Graph *generate_tunnels(const Request *request, GError **error);

#endif
