// Makes sure that nothing lies where a space is to go.
#ifndef ROLLMAP_EDIT_CLEAR_GROUND_H
#define ROLLMAP_EDIT_CLEAR_GROUND_H

#include "edit/floor_changes.h"
#include "edit/lifted_ways.h"

bool check_within_coordinates(Rect cells, GError **error);
// Fails if the level would pass a limit with these cells on it.
bool check_level_extent(const Editor *editor, int level, Rect cells, GError **error);
// The space's old cells and its ways must be off the map. A passage without a number that leads to
// it gives way: it is shortened, or else joins the lifted way in `ways` that led through it.
bool clear_ground(Editor *editor, const FloorChange *change, GArray *ways, GError **error);

#endif
