// Where in a room a thing lies hidden: always at something that the map draws.
#ifndef ROLLMAP_STOCK_HIDING_H
#define ROLLMAP_STOCK_HIDING_H

#include "stock/plotter.h"

// Words such as "in the chest", about that piece of furniture. They have no text if the room has
// nothing that the table `hiding-place` names.
Note find_hiding_place(Plotter *plotter, int room, bool may_be_hidden);
// Orders a hidden piece for each of the rooms (of int) that has no place, and places them.
void make_hiding_places(Plotter *plotter, const GArray *rooms);
// Gives NAME.place, NAME.room and NAME.number. Returns what a note on the thing is about.
Note give_hiding_place(Plotter *plotter, const char *name, int room, const char *lock);
// Makes each note that names a piece of its room's furniture be about that piece.
void tie_notes_to_furniture(const Plotter *plotter);
// The id of the place where a key is hidden in the room already, or NULL.
const char *find_place_of_keys(const Plotter *plotter, int room);

#endif
