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

static void fill_niche(const Site *site, const Prop *prop, Point cell, Side facing) {
    Dressing dressing = {.prop = prop,
                         .level = site->level,
                         .at = {cell.x + 0.5, cell.y + 0.5},
                         .angle = facing_angle(facing)};
    if (!site_has(site, rect_of_cell(cell), CELL_COURSE))
        g_array_append_val(site->map->dressing, dressing);
}

// Dressing blocks no way, so the niche with a secret door in it is filled like the rest.
static void fill_niches(Room *room, const Prop *prop) {
    FOR_CELLS (cell, room->bounds) {
        Side facing;
        if (!site_is_niche(room->site, room->space, cell, &facing) ||
            side_axis(facing) == side_axis(room->way_in) || has_door_in_sight(room, cell))
            continue;
        fill_niche(room->site, prop, cell, facing);
    }
}

void furnish_hall(Room *room) {
    const HallPattern *hall = room_space(room)->wish.carving.hall;
    if (hall && hall->niches.count)
        fill_niches(room, hall->niches.choices[random_below(room->random, hall->niches.count)]);
    if (!hall || !hall->interior || has_grand_interior(room))
        return;
    Room as_hall = *room;
    as_hall.interior = hall->interior;
    place_groups(&as_hall, PASS_AXIS);
    place_groups(&as_hall, PASS_COUNTED);
}

void furnish_alcoves(const Site *site) {
    const Graph *graph = site->map->graph;
    for (int i = 0; i < space_count(graph); i++) {
        const Space *passage = space_at(graph, i);
        if (passage->floor.level != site->level || passage->floor.dug_for == NONE ||
            passage->floor.shape == SHAPE_CAVE)
            continue;
        const Link *link = link_at(graph, passage->floor.dug_for);
        const Prop *prop = space_at(graph, link_first_space(link))->wish.carving.alcove_prop;
        if (!prop || passage->floor.under->len)
            continue;
        Rect bounds = space_bounds(passage);
        Side facing;
        FOR_CELLS (cell, bounds)
            if (site_is_niche(site, i, cell, &facing) &&
                !site_has(site, rect_of_cell(cell), CELL_SIDES | CELL_TAKEN))
                fill_niche(site, prop, cell, facing);
    }
}

static bool has_middle_lane(const Space *passage) {
    g_autoptr(Grid) floor = space_grid(passage, 0);
    FOR_CELLS (cell, floor->bounds)
        if (grid_is_all(floor, rect_grow(rect_of_cell(cell), 1), 0))
            return true;
    return false;
}

const Interior *interior_of_wide_way(const Graph *graph, int space) {
    const Space *passage = space_at(graph, space);
    const SpaceFloor *floor = &passage->floor;
    if (floor->dug_for == NONE || floor->shape == SHAPE_CAVE || floor->under->len ||
        !has_middle_lane(passage))
        return NULL;
    // One end may be a junction, which has none.
    const Link *link = link_at(graph, floor->dug_for);
    const Interior *interior = space_at(graph, link_first_space(link))->wish.carving.way_interior;
    return interior || !link_is_inner(link) ? interior
                                            : space_at(graph, link->to)->wish.carving.way_interior;
}
