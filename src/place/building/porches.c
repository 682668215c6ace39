#include "place/building/porches.h"

#include "prop/catalogue.h"
#include "prop/group.h"

enum { PORCH_DEPTH = 2, MOST_CELLS_BESIDE_DOOR = 2 };

// Whether one row of the porch, from the wall outward, stands free against the door's own room.
static bool row_fits(const Site *site, Rect row, const Opening *door) {
    Rect wall = rect_move(rect_edge(row, side_opposite(door->side)), door->side, -1);
    return site_is_free(site, row, NONE) &&
           grid_is_all(site->owners, wall, grid_get(site->owners, door->cell));
}

static void add_porch(Construction *construction, Opening door) {
    const Site *site =
        site_of_space(construction, link_first_space(link_at(construction->map->graph, door.link)));
    Rect step = rect_move(opening_cells(&door), door.side, PORCH_DEPTH);
    Rect floor = rect_union(rect_move(opening_cells(&door), door.side, 1), step);
    if (!grid_is_all(site->owners, rect_union(floor, rect_move(step, door.side, 1)), NONE))
        return;
    for (int turn = -1; turn <= 1; turn += 2) {
        Side along = side_turn(door.side, turn);
        for (int i = 0; i < MOST_CELLS_BESIDE_DOOR; i++) {
            Rect row = rect_move(rect_edge(floor, along), along, 1);
            floor = row_fits(site, row, &door) && !crosses_lane(construction, row)
                        ? rect_union(floor, row)
                        : floor;
        }
    }
    Space *porch =
        built_space(construction, map_add_passage(construction->map, door.link, door.level));
    g_array_append_val(porch->floor.cells, floor);
    porch->floor.enclosure = ENCLOSURE_PORCH;
    porch->wish.interior = catalogue_find(catalogue_builtin(), SECTION_INTERIORS, "veranda");
    door.kind = SYMBOL_OPEN;
    door.cell = (Point){step.x, step.y};
    map_add_opening(construction->map, door);
    construction_forget(construction);
}

void add_porches(Construction *construction) {
    const Map *map = construction->map;
    for (int i = 0, count = length_of(map->openings); i < count; i++) {
        Opening door = *opening_at(map, i);
        const Link *link = link_at(map->graph, door.link);
        if (link->has_porch && link_is_entrance(link) && !link->way.secret &&
            door.level == construction->zoning->ground_level &&
            built_space(construction, link_first_space(link))->floor.shape == SHAPE_RECT)
            add_porch(construction, door);
    }
}
