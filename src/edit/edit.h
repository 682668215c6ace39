// The one way to change a map. Each step is applied to a copy, which is repaired near the change
// and checked, and then kept or refused.
#ifndef ROLLMAP_EDIT_EDIT_H
#define ROLLMAP_EDIT_EDIT_H

#include "edit/editor.h"

// Applies an array of Step in order, and returns the new map; or NULL if any of them is refused.
Map *map_edit(const Map *map, const GArray *steps, const EditSettings *settings, Warnings *warnings,
              GError **error);

#endif
