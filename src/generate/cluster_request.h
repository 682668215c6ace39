// Whether a request suits the cluster procedure, and how its rooms are shared among the levels.
#ifndef ROLLMAP_GENERATE_CLUSTER_REQUEST_H
#define ROLLMAP_GENERATE_CLUSTER_REQUEST_H

#include "base/limits.h"
#include "generate/request.h"

bool check_cluster_request(const Request *request, GError **error);
// Fills `counts` by level, from 1 at the top. `typed` is the number of the GM's own dice.
bool share_cluster_rooms(const Request *request, int typed, int counts[LIMIT_LEVELS + 1],
                         GError **error);

// The level that the dice on the table describe.
static inline int cluster_ground_level(const Request *request) {
    return MAX(request->storeys, 1);
}

#endif
