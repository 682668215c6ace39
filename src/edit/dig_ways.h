// Digs a link that has no passage, opening or flight on the map.
#ifndef ROLLMAP_EDIT_DIG_WAYS_H
#define ROLLMAP_EDIT_DIG_WAYS_H

#include "edit/lifted_ways.h"

// `old` is what the link had before, or NULL: its doors stay where they can, and its ids are kept.
bool dig_way(Editor *editor, int link, const LiftedWay *old, GError **error);
// Adds a link with an id of its own, and returns its index. It is not dug yet.
int editor_add_link(Editor *editor, int from, int to, Way way);
// What joins two ends unless the GM says otherwise.
Way usual_way(const Graph *graph, int from, int to);

#endif
