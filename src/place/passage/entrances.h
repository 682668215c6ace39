// A way in must open on ground that no floor encloses.
#ifndef ROLLMAP_PLACE_PASSAGE_ENTRANCES_H
#define ROLLMAP_PLACE_PASSAGE_ENTRANCES_H

#include "place/shared/site.h"

// For each cell of a level, the steps from it to the edge of the grid without crossing floor. It is
// negative for floor and for the pockets within. `more_floor` is an array of Rect, or NULL.
Grid *ground_distances(const Site *site, const GArray *more_floor);
// Also true beyond the grid.
bool is_open_ground(const Grid *distances, Point cell);

// The links, as an array of int, whose entrances on this level open on a pocket.
GArray *list_walled_in_entrances(const Site *site, const GArray *more_floor);
// The few cells in front of each entrance, which look best left open, as an array of Rect.
GArray *list_forecourts(const Site *site);
// A grid that holds 0 along one way from each entrance to the edge of the map.
Grid *mark_approaches(const Site *site);

// An approach runs on beyond the edge of its grid.
bool is_on_approach(const Grid *approaches, Point cell);

#endif
