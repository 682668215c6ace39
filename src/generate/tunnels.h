// Tunnels lined with rooms, from six-sided dice.
#ifndef ROLLMAP_GENERATE_TUNNELS_H
#define ROLLMAP_GENERATE_TUNNELS_H

#include "generate/request.h"

Graph *generate_tunnels(const Request *request, GError **error);

#endif
