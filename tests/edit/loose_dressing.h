#ifndef ROLLMAP_TESTS_EDIT_LOOSE_DRESSING_H
#define ROLLMAP_TESTS_EDIT_LOOSE_DRESSING_H

#include "model/map.h"

// Describes some dressing that is in a doorway, on a flight, or in mid-air; or returns NULL.
char *find_loose_dressing(const Map *map);

#endif
