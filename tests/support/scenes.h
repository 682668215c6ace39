// Relates a virtual tabletop's scene to its map.
#ifndef ROLLMAP_TESTS_SUPPORT_SCENES_H
#define ROLLMAP_TESTS_SUPPORT_SCENES_H

#include "sheet/sheet.h"
#include "support/maps.h"

// Of the first level that the options ask for.
Sheet *scene_sheet(rollmap *rm, Map *map);
// From the map's cells to the scene's.
Vec scene_offset(rollmap *rm, Map *map);
Vec middle_of_opening(const Opening *opening);
// Whether one can walk and see through it, with nothing to find or open.
bool is_open_way(const Map *map, const Opening *opening);

#endif
