#include "furnish/hall_furniture.h"

#include "furnish/great_rooms.h"
#include "furnish/group_places.h"
#include "model/hall.h"

static bool has_door_in_sight(const Room *room, Point cell) {
    FOR_EACH (const int, door, room->doors)
        if (rect_has(opening_cells_on_both_sides(opening_at(room->site->map, *door)), cell))
            return true;
    return false;
}

// Dressing blocks no way, so the niche with a secret door in it is filled like the rest.
static void fill_niches(Room *room, const Prop *prop) {
    FOR_CELLS (cell, room->bounds) {
        Side facing;
        if (!site_is_niche(room->site, room->space, cell, &facing) ||
            side_axis(facing) == side_axis(room->way_in) || has_door_in_sight(room, cell))
            continue;
        Dressing dressing = {.prop = prop,
                             .level = room->site->level,
                             .at = {cell.x + 0.5, cell.y + 0.5},
                             .angle = facing_angle(facing)};
        g_array_append_val(room->site->map->dressing, dressing);
    }
}

void furnish_hall(Room *room) {
    const HallPattern *hall = room_space(room)->wish.carving.hall;
    if (hall && hall->niche_prop_count)
        fill_niches(room, hall->niche_props[random_below(room->random, hall->niche_prop_count)]);
    if (!hall || !hall->interior || has_grand_interior(room))
        return;
    Room as_hall = *room;
    as_hall.interior = hall->interior;
    place_groups(&as_hall, PASS_AXIS);
    place_groups(&as_hall, PASS_COUNTED);
}
