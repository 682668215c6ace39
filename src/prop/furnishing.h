// The furniture that a theme, a graph or a step asks for by name.
#ifndef ROLLMAP_PROP_FURNISHING_H
#define ROLLMAP_PROP_FURNISHING_H

#include "parse/terms.h"
#include "prop/catalogue.h"

// "2-3 barrels" or "hidden trapdoor".
typedef struct {
    Furnishing furnishing;
    int least, most;
} FurnishingRange;

// Looks among the symbols of features, and among the props. `prop` is NULL for a symbol's own.
bool find_furnishing(const Catalogue *catalogue, const char *name, Symbol *symbol,
                     const Prop **prop);
// Appends to an array of FurnishingRange. A NULL node is fine.
bool node_read_furnishings(const Node *node, const Catalogue *catalogue, GArray *ranges,
                           GError **error);
// A NULL node leaves the value alone.
bool node_read_interior(const Node *node, const Catalogue *catalogue, const Interior **interior,
                        GError **error);
// The interior that goes by a room's name, without any note in brackets; or NULL.
const Interior *find_interior_for(const Catalogue *catalogue, const char *room_name);
// Likewise by some words of the name, as "Old crypt" has "crypt". More words and later ones count
// most.
const Interior *find_interior_within(const Catalogue *catalogue, const char *room_name);
// Appends to an array of Furnishing.
void furnishings_roll(const GArray *ranges, Random *random, GArray *furnishings);

#endif
