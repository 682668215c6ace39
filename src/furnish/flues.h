// Room for the chimneys of a house's fires. Its storeys are furnished from the lowest up.
#ifndef ROLLMAP_FURNISH_FLUES_H
#define ROLLMAP_FURNISH_FLUES_H

#include "furnish/room.h"

// A chimney may stand in the yard behind each of a room's fires.
void keep_chimneys_clear(const Room *room);
// The flue of a fire rises along the same wall of the storeys above.
void keep_flues_clear(Site *site);
// Takes out a level's windows that a chimney must pass, where their rooms can spare them.
void clear_windows_from_chimneys(Map *map, int level);

#endif
