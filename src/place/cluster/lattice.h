// A rectangle cut into slots, as many across and down as a cluster's table of dice. Each slot is a
// rectangle, and shares at least two cells of wall with each of its four neighbours. Sliding the
// walls gives rooms their sizes without changing which dice touch.
#ifndef ROLLMAP_PLACE_CLUSTER_LATTICE_H
#define ROLLMAP_PLACE_CLUSTER_LATTICE_H

#include "base/grid.h"
#include "dice/random.h"

typedef struct {
    Size size;              // that its room wants; zero for open ground
    bool is_enclosed;       // open ground that dice surround
    bool opens[SIDE_COUNT]; // the walls that will have a door or window
    int clearance;          // the depth of open ground that stairs outside a wall need
    int pin_count;          // flights that arrive from above, which the slot must hold:
    Rect pins[SIDE_COUNT];  //   their cells,
    Rect feet[SIDE_COUNT];  //   and the cells at their feet
} SlotWish;

typedef struct Lattice Lattice;

// Starts with equal slots of `pitch` cells a side. Rooms may be in all but the outermost slots.
Lattice *lattice_new(Rect slots, int pitch);
void lattice_free(Lattice *lattice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lattice, lattice_free)

SlotWish *lattice_wish(const Lattice *lattice, Point slot);
// Forgets the wishes and keeps the walls, so that the next level starts beneath this one.
void lattice_clear_wishes(Lattice *lattice);
// Slides walls towards the wishes. `rooms` (of Point) lists the slots that have one.
void lattice_settle(Lattice *lattice, const GArray *rooms, Random *random);

Rect lattice_cells(const Lattice *lattice, Point slot);
// The slot's cells along the wall that it shares with its neighbour.
Rect lattice_stretch(const Lattice *lattice, Point slot, Side side);

#endif
