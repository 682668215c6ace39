// Zak S.'s D6 Cluster Building Generator: one die per room, pushed together.
#ifndef ROLLMAP_GENERATE_CLUSTER_H
#define ROLLMAP_GENERATE_CLUSTER_H

#include "generate/request.h"

Graph *generate_cluster(const Request *request, GError **error);

#endif
