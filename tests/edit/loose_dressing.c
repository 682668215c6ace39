#include "edit/loose_dressing.h"

#include "furnish/patch.h"

// What lies just on the edge of a doorway is not in it.
static bool is_within(Rect cells, const Dressing *thing) {
    return patch_gap(patch_of_cells(cells), (Patch){.at = thing->at}) < 0;
}

static bool is_in_a_way(const Map *map, const Dressing *thing) {
    FOR_EACH (const Opening, door, map->openings)
        // A niche with a secret door in it is filled like the rest.
        if (door->level == thing->level && door->link != NONE &&
            !link_at(map->graph, door->link)->way.secret &&
            is_within(opening_cells_on_both_sides(door), thing))
            return true;
    FOR_EACH (const Feature, flight, map->features)
        if (flight->level == thing->level && flight->link != NONE &&
            is_within(flight->cells, thing))
            return true;
    return false;
}

static bool floats(const Map *map, const Dressing *thing) {
    Patch middle = {.at = thing->at};
    if (thing->height == 0 || thing->prop->is_hung)
        return false;
    FOR_EACH (const Feature, piece, map->features)
        if (piece->level == thing->level && patch_gap(patch_of_feature(piece), middle) < WALL_GAP)
            return false;
    FOR_EACH (const Dressing, other, map->dressing)
        if (other->level == thing->level && other->height < thing->height &&
            patch_gap(patch_of(other), middle) < WALL_GAP)
            return false;
    return true;
}

char *find_loose_dressing(const Map *map) {
    FOR_EACH (const Dressing, thing, map->dressing)
        if (is_in_a_way(map, thing) || floats(map, thing))
            return g_strdup_printf("the %s at %g,%g on level %d %s", thing->prop->name, thing->at.x,
                                   thing->at.y, thing->level,
                                   floats(map, thing) ? "floats" : "is in the way");
    return NULL;
}
