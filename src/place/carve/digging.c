#include "place/carve/digging.h"

#include "model/exits.h"

// Caves may spread a little past the layout's bounds.
enum { MARGIN_CELLS = 10, FORECOURT_CELLS = 5 };

static void clear_way(PlannedWay *way) {
    g_free(way->path.points);
    g_array_unref(way->underpasses);
}

GArray *planned_ways_new(void) {
    GArray *ways = ARRAY_OF(PlannedWay);
    g_array_set_clear_func(ways, (GDestroyNotify)clear_way);
    return ways;
}

void digging_fill_way(Digging *digging, int index, int value) {
    Path path = way_at(digging, index)->path;
    for (int i = 0; i + 1 < path.count; i++)
        grid_fill(digging->owners, path_stretch(path, i), value);
}

void digging_replace_path(Digging *digging, int index, Path path) {
    g_free(way_at(digging, index)->path.points);
    way_at(digging, index)->path = path;
    digging_fill_way(digging, index, way_mark(index));
}

void digging_fill_room(Digging *digging, int room, int value) {
    FOR_EACH (const Rect, cells, space_at(digging->map->graph, room)->floor.cells)
        grid_fill(digging->owners, *cells, value);
}

void digging_set_floor(Digging *digging, int room, const Grid *floor) {
    GArray *cells = space_at(digging->map->graph, room)->floor.cells;
    g_array_set_size(cells, 0);
    grid_collect_rects(floor, room, cells);
    digging_fill_room(digging, room, room);
}

Rect digging_flight_cells(const Digging *digging, int feature) {
    const Feature *flight = feature_at(digging->map, feature);
    return rect_union(flight->cells, flight_approach(digging->map->graph, flight));
}

// The ground before a way off the map stays clear, so that the way can be seen and reached.
static void reserve_far_end(Digging *digging, int index) {
    const PlannedWay *way = way_at(digging, index);
    Point end = path_door(way->path, 1);
    bool is_entrance = link_is_entrance(link_at(digging->map->graph, way->link));
    Rect cells = rect_is_empty(way->well)
                     ? rect_between(end, point_move(end, path_side(way->path, 1),
                                                    is_entrance ? -FORECOURT_CELLS : 0))
                     : way->well;
    FOR_CELLS (cell, cells)
        if (grid_get(digging->owners, cell) == NONE)
            grid_set(digging->owners, cell, way_mark(index));
}

void digging_survey(Digging *digging) {
    const Map *map = digging->map;
    digging->owners = map_owners(map, digging->level, MARGIN_CELLS);
    digging->ways_of = buckets_new(space_count(map->graph));
    digging->flights = buckets_new(space_count(map->graph));
    for (int i = 0; i < length_of(map->features); i++) {
        const Feature *flight = feature_at(map, i);
        if (flight->level == digging->level)
            buckets_add(digging->flights,
                        grid_get(digging->owners, (Point){flight->cells.x, flight->cells.y}), i);
    }
    for (int i = 0; i < length_of(digging->ways); i++) {
        digging_fill_way(digging, i, way_mark(i));
        for (int end = 0; end < 2; end++)
            buckets_add(digging->ways_of, way_at(digging, i)->ends[end], i);
    }
    for (int i = 0; i < length_of(digging->ways); i++)
        if (way_at(digging, i)->ends[1] == NONE)
            reserve_far_end(digging, i);
}

void digging_clear(Digging *digging) {
    g_clear_pointer(&digging->owners, g_free);
    g_clear_pointer(&digging->ways_of, buckets_free);
    g_clear_pointer(&digging->flights, buckets_free);
}
