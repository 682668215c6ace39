#include "place/carve/carve.h"

#include "place/carve/caves.h"
#include "place/carve/halls.h"

static Rect mirror_across(Rect cells, Rect middle, Axis axis) {
    rect_set_start(&cells, axis,
                   point_on(rect_double_centre(middle), axis) - rect_end(cells, axis));
    return cells;
}

static bool is_movable_wing(const Digging *digging, int room) {
    const GArray *ways = bucket_at(digging->ways_of, room);
    return ways->len == 1 && !bucket_at(digging->flights, room)->len &&
           !way_at(digging, AT(ways, int, 0))->underpasses->len &&
           way_at(digging, AT(ways, int, 0))->path.count == 2;
}

// Moves one wing to the mirror image of the other, if there is rock for it there.
static bool mirror_wing(Digging *digging, int model, int room) {
    const Graph *graph = digging->map->graph;
    const PlannedWay *first = way_at(digging, AT(bucket_at(digging->ways_of, model), int, 0));
    int index = AT(bucket_at(digging->ways_of, room), int, 0);
    Rect middle = space_bounds(space_at(graph, first->ends[0]));
    Axis axis = side_axis(path_side(first->path, 0));
    Point doors[2];
    for (int end = 0; end < 2; end++) {
        Rect door = mirror_across(rect_of_cell(path_door(first->path, end)), middle, axis);
        doors[end] = (Point){door.x, door.y};
    }
    Side out = side_opposite(path_side(first->path, 0));
    Rect lane = rect_between(point_move(point_step(doors[0], out), side_turn(out, 1), 1),
                             point_move(doors[1], side_turn(out, -1), 1));
    Rect box = rect_grow(mirror_across(space_bounds(space_at(graph, model)), middle, axis), 1);
    digging_fill_room(digging, room, NONE);
    digging_fill_way(digging, index, NONE);
    bool fits = grid_get(digging->owners, doors[0]) == first->ends[0] &&
                rect_contains(digging->owners->bounds, box) &&
                grid_is_all(digging->owners, lane, NONE) && grid_is_all(digging->owners, box, NONE);
    if (fits) {
        GArray *cells = space_at(graph, room)->floor.cells;
        g_array_set_size(cells, 0);
        FOR_EACH (const Rect, rect, space_at(graph, model)->floor.cells)
            g_array_append_vals(cells, (Rect[]){mirror_across(*rect, middle, axis)}, 1);
        digging_replace_path(digging, index, path_new(doors, 2));
    }
    digging_fill_room(digging, room, room);
    digging_fill_way(digging, index, way_mark(index));
    return fits;
}

static bool wants_carving(const Space *space, int level) {
    Carving carving = space->wish.carving;
    return space->floor.level == level && (carving.hall || carving.is_lobed || carving.is_twin);
}

void carve_level(Map *map, int level, GArray *ways, Random *random) {
    const Graph *graph = map->graph;
    g_autoptr(GArray) rooms = ARRAY_OF(int);
    for (int i = 0; i < space_count(graph); i++)
        if (wants_carving(space_at(graph, i), level))
            append_int(rooms, i);
    if (!rooms->len)
        return;
    Digging digging = {.map = map, .level = level, .random = random, .ways = ways};
    digging_survey(&digging);
    FOR_EACH (const int, room, rooms) {
        Carving carving = space_at(graph, *room)->wish.carving;
        if (carving.is_twin && is_movable_wing(&digging, *room) &&
            is_movable_wing(&digging, carving.twin) && !mirror_wing(&digging, carving.twin, *room))
            mirror_wing(&digging, *room, carving.twin);
    }
    FOR_EACH (const int, room, rooms)
        if (space_at(graph, *room)->wish.carving.hall)
            carve_hall(&digging, *room);
    FOR_EACH (const int, room, rooms)
        if (space_at(graph, *room)->wish.carving.is_lobed)
            carve_cave(&digging, *room);
    digging_clear(&digging);
}
