// The pieces of dry floor into which courses cut a space.
#ifndef ROLLMAP_MODEL_BANKS_H
#define ROLLMAP_MODEL_BANKS_H

#include "model/exits.h"
#include "model/footing.h"

typedef struct {
    int cell_count;
    int way_count; // the ways out that can be taken from it with dry feet
} Bank;

typedef struct {
    Grid *indices; // of the bank that each cell is on, or NONE
    GArray *all;   // of Bank
    int way_count; // of the whole space
} Banks;

Banks *banks_new(const Map *map, const Exits *exits, int space, const Grid *footing);
void banks_free(Banks *banks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Banks, banks_free)

// Whether one bank has all the ways.
bool banks_are_walkable(const Banks *banks);
// The spaces that have a cell which cannot be walked dry, as an array of int.
GArray *list_cut_spaces(const Map *map, const Grid *owners, const Grid *footing);

#endif
