// Gives spaces new cells, and mends their ways, windows and furniture.
#ifndef ROLLMAP_EDIT_CHANGE_FLOORS_H
#define ROLLMAP_EDIT_CHANGE_FLOORS_H

#include "edit/floor_changes.h"

// Refuses if anything is in the way, or if a way cannot be dug.
bool change_floors(Editor *editor, const GArray *changes, GError **error);

#endif
