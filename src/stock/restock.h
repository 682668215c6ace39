// New contents for rooms of a placed graph.
#ifndef ROLLMAP_STOCK_RESTOCK_H
#define ROLLMAP_STOCK_RESTOCK_H

#include "theme/theme.h"

// It remembers what the map says already, so as not to repeat it.
typedef struct Restocker Restocker;

Restocker *restocker_new(Graph *graph, const Theme *theme, uint64_t seed, Warnings *warnings);
void restocker_free(Restocker *restocker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Restocker, restocker_free)

typedef struct {
    const char *name; // that the room is to have, or NULL
    Size size;        // of the floor to suit; zero leaves size and shape to the theme
    Shape shape;      // of that floor; otherwise it says only whether a cave would suit
    Rect near;        // where it lies, so that it is no twin of the rooms round it
} RestockAim;

// Aims at the floor that a room has.
RestockAim restock_aim_at(const Space *room);
// Replaces a room's name and notes, and leaves the furniture that it now wants in its wish.
// `figure` gets the size and shape that go with them.
bool restock_room(Restocker *restocker, int room, const RestockAim *aim, Figure *figure,
                  GError **error);

#endif
