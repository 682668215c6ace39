// Changes to single rooms of a map. No wall moves.
#ifndef ROLLMAP_API_EDITS_H
#define ROLLMAP_API_EDITS_H

#include "api/workspace.h"

// Applies --reroll, --name, --note and --secret-note, in that order.
bool edit_rooms(rollmap *rm, Map *map, GError **error);

#endif
