// One level of a map while things are being put into it: who owns each cell, and what is on it.
#ifndef ROLLMAP_PLACE_SHARED_SITE_H
#define ROLLMAP_PLACE_SHARED_SITE_H

#include "model/map.h"

// Bits for each cell. The lowest four are its sides that have an opening.
enum {
    CELL_SIDES = 15,
    CELL_KEPT_CLEAR = 16, // inside a door, at the end of a flight, or in front of furniture
    CELL_TAKEN = 32,      // by any feature
    CELL_BLOCKED = 64,    // by one that cannot be walked over
    CELL_CUT = 128,       // by a wall that does not follow the grid
    CELL_RIM = 256,       // near the edge of an area of open country
    CELL_FLIGHT = 512,    // under stairs, a ladder or the like
    CELL_DRESSED = 1024,  // by dressing that stands on the floor
    CELL_COURSE = 2048,   // by a course or its bridge, or cut off by one
    CELL_EAVES = 4096,    // in a yard, and partly under the thick wall of a house
};

typedef struct {
    Map *map;
    int level;
    Grid *owners, *marks;
} Site;

// Takes in the openings and features that the level already has.
Site *site_new(Map *map, int level);
void site_free(Site *site);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Site, site_free)

// Whether any of the cells has any of the bits.
bool site_has(const Site *site, Rect cells, int bits);
void site_mark(Site *site, Rect cells, int bits);
// Whether the cells belong to `space` (NONE for rock), with nothing on them or kept from them.
bool site_is_free(const Site *site, Rect cells, int space);
// Whether all along one side the cells meet a wall of `space` without an opening.
bool site_backs_on_wall(const Site *site, Rect cells, Side side, int space);

// Whether a cell of a space has wall on three sides. `facing` is then set to the fourth.
bool site_is_niche(const Site *site, int space, Point cell, Side *facing);

// These add to the map, on the site's level.
void site_add_opening(Site *site, Opening opening);
void site_add_feature(Site *site, Feature feature);
void site_add_cells(Site *site, int space, Rect cells);

#endif
