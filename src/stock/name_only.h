// Words from a theme for the rooms of a typed graph that have only a name.
#ifndef ROLLMAP_STOCK_NAME_ONLY_H
#define ROLLMAP_STOCK_NAME_ONLY_H

#include "theme/theme.h"

// Each of `rooms` (of int) keeps its name and shape. One without a name gets that too.
bool describe_named_rooms(Graph *graph, const GArray *rooms, const Theme *theme, uint64_t seed,
                          GError **error);

#endif
