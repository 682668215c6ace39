#include "edit/cave_changes.h"

#include "place/carve/caves.h"

#include <math.h>

enum { MOST_LOBED_PERCENT = 70 };
// Of the box that a cave is carved in, to its floor.
static const double BOX_TO_FLOOR = 1.8;

bool is_lobed_cave(const Editor *editor, int room) {
    const Space *space = editor_space(editor, room);
    Rect bounds = space_bounds(space);
    return space->floor.shape == SHAPE_CAVE && editor->map->graph->placer == PLACER_DUNGEON &&
           100 * space_cell_count(space) <= MOST_LOBED_PERCENT * bounds.w * bounds.h;
}

// Floor that meets floor only at a corner would be drawn as a knot.
static bool fill_a_pinch(Grid *floor) {
    FOR_CELLS (cell, floor->bounds) {
        FOR_SIDES (side) {
            Point one = point_step(cell, side);
            Side next = side_turn(side, 1);
            if (grid_get(floor, cell) == NONE && grid_get(floor, one) == 0 &&
                grid_get(floor, point_step(cell, next)) == 0 &&
                grid_get(floor, point_step(one, next)) == NONE) {
                grid_set(floor, cell, 0);
                return true;
            }
        }
    }
    return false;
}

// Every old cell gives at least one new one, so what was joined stays joined.
Grid *stretch_cave(const Space *cave, Size size) {
    Rect old = space_bounds(cave);
    Grid *floor = grid_new((Rect){0, 0, size.w, size.h});
    FOR_EACH (const Rect, cells, cave->floor.cells) {
        FOR_CELLS (cell, *cells) {
            Point from = {(cell.x - old.x) * size.w / old.w, (cell.y - old.y) * size.h / old.h};
            Point to = {(cell.x - old.x + 1) * size.w / old.w,
                        (cell.y - old.y + 1) * size.h / old.h};
            grid_fill(floor, (Rect){from.x, from.y, MAX(to.x - from.x, 1), MAX(to.y - from.y, 1)},
                      0);
        }
    }
    while (fill_a_pinch(floor))
        ;
    return floor;
}

// Round the old cave's middle, in its proportions.
static Rect box_for_cave(const Space *cave) {
    Rect old = space_bounds(cave);
    double scale = fmin(sqrt(BOX_TO_FLOOR * space_cell_count(cave) / (old.w * old.h)), 1);
    Size size = {(int)ceil(scale * old.w), (int)ceil(scale * old.h)};
    return (Rect){old.x + (old.w - size.w) / 2, old.y + (old.h - size.h) / 2, size.w, size.h};
}

// The placer's carving is run on a copy, from which the room's ways are gone, as the step digs them
// afterwards.
Grid *carve_cave_anew(Editor *editor, int room) {
    g_autoptr(Map) copy = map_copy(editor->map);
    Space *cave = space_at(copy->graph, room);
    Rect box = box_for_cave(cave);
    FOR_EACH (Space, space, copy->graph->spaces) {
        const Link *link =
            space->floor.dug_for == NONE ? NULL : link_at(copy->graph, space->floor.dug_for);
        if (link && (link->from == room || link->to == room))
            g_array_set_size(space->floor.cells, 0);
    }
    g_array_set_size(copy->features, 0);
    g_autoptr(GArray) ways = planned_ways_new();
    Digging digging = {
        .map = copy, .level = cave->floor.level, .random = &editor->random, .ways = ways};
    digging_survey(&digging);
    digging_fill_room(&digging, room, NONE);
    bool is_carved = carve_cave_in(&digging, room, box);
    digging_clear(&digging);
    return space_grid(is_carved ? cave : editor_space(editor, room), 0);
}
