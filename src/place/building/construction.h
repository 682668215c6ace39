// One attempt at a building, while its floors, doors and stairs go into the map.
#ifndef ROLLMAP_PLACE_BUILDING_CONSTRUCTION_H
#define ROLLMAP_PLACE_BUILDING_CONSTRUCTION_H

#include "base/limits.h"
#include "place/house/zoning.h"
#include "place/shared/site.h"

typedef struct {
    Map *map;
    const Zoning *zoning; // of the spaces that the graph began with
    Random *random;
    bool *is_made; // for each link
    GArray *lanes; // of Rect: ground before the outer doors, on which nothing is built
    Site *sites[LIMIT_LEVELS + 1];
} Construction;

Construction *construction_new(const Graph *graph, const Zoning *zoning, Random *random);
void construction_free(Construction *construction);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Construction, construction_free)

// The level of a space as it is now. It lasts until construction_forget, which must follow any
// change to cells.
Site *site_of_space(Construction *construction, int space);
void construction_forget(Construction *construction);

static inline Space *built_space(const Construction *construction, int index) {
    return space_at(construction->map->graph, index);
}

static inline bool has_floor(const Construction *construction, int end) {
    return end_is_space(end) && built_space(construction, end)->floor.cells->len > 0;
}

bool crosses_lane(const Construction *construction, Rect cells);
// Takes the cells that are not NONE in `taken` from a space. Returns false, and changes nothing, if
// what is left would be empty or in pieces.
bool take_cells(Space *space, const Grid *taken);

#endif
