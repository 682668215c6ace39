#include "place/building/hallways.h"

#include "base/heap.h"
#include "model/storeys.h"
#include "place/building/doorways.h"
#include "place/shared/lay_way.h"

enum {
    PRICE_ALONG_WALL = 10,
    PRICE_OUTSIDE = 14,
    PRICE_FROM_SMALL_ROOM = 30,
    PRICE_AWAY_FROM_HOUSE = 60,
    SMALL_ROOM_CELLS = 12,
    MOST_TRIES = 8,
    BARRED = -1,
};

typedef struct {
    Construction *construction;
    const Site *site;
    const Link *link;
    const Grid *beneath; // the owners of the level that must bear it, or NULL
    bool *is_spared;     // for each space: it would fall apart
} HallwaySearch;

static int price_cell(const HallwaySearch *search, Point cell) {
    const Site *site = search->site;
    Rect here = rect_of_cell(cell);
    int owner = grid_get(site->owners, cell);
    bool is_by_wall = !grid_is_all(site->owners, rect_grow(here, 1), owner);
    if (!rect_has(site->owners->bounds, cell) ||
        site_has(site, here, CELL_SIDES | CELL_KEPT_CLEAR | CELL_TAKEN))
        return BARRED;
    if (owner == NONE) {
        bool is_at_ground = site->level == search->construction->zoning->ground_level;
        if ((search->beneath &&
             !space_is_roofed(search->site->map->graph, grid_get(search->beneath, cell))) ||
            (is_at_ground && crosses_lane(search->construction, here)))
            return BARRED;
        return is_by_wall ? PRICE_OUTSIDE : PRICE_AWAY_FROM_HOUSE;
    }
    const Space *room = space_at(site->map->graph, owner);
    if (!is_by_wall || search->is_spared[owner] || room->floor.dug_for != NONE ||
        room->floor.shape != SHAPE_RECT)
        return BARRED;
    return space_cell_count(room) <= SMALL_ROOM_CELLS ? PRICE_FROM_SMALL_ROOM : PRICE_ALONG_WALL;
}

// The side of a cell on which a door could lead into a room, or SIDE_NONE.
static Side side_into(const Site *site, Point cell, int room) {
    FOR_SIDES (side) {
        Point inside = point_step(cell, side);
        if (grid_get(site->owners, inside) == room &&
            !site_has(site, rect_of_cell(inside), CELL_FLIGHT) &&
            wall_is_straight(site, inside, side_opposite(side), DOOR_LEEWAY))
            return side;
    }
    return SIDE_NONE;
}

static Point cell_at(const Grid *grid, int index) {
    return (Point){grid->bounds.x + index % grid->bounds.w,
                   grid->bounds.y + index / grid->bounds.w};
}

// Dijkstra's search. Returns the hallway's cells (of Point) from the link's second room back to its
// first; none if there is no way.
static GArray *find_hallway(const HallwaySearch *search) {
    const Site *site = search->site;
    GArray *path = ARRAY_OF(Point);
    g_autoptr(Grid) came_from = grid_new(site->owners->bounds);
    g_autoptr(GArray) waiting = ARRAY_OF(HeapEntry);
    Rect near = rect_grow(space_bounds(space_at(site->map->graph, search->link->from)), 1);
    FOR_CELLS (cell, near) {
        if (price_cell(search, cell) == BARRED ||
            side_into(site, cell, search->link->from) == SIDE_NONE)
            continue;
        grid_set(came_from, cell, SIDE_NONE);
        heap_push(waiting, price_cell(search, cell), grid_index(came_from, cell));
    }
    for (HeapEntry next; heap_pop(waiting, &next);) {
        Point cell = cell_at(came_from, next.item);
        if (side_into(site, cell, search->link->to) != SIDE_NONE) {
            g_array_append_val(path, cell);
            while (grid_get(came_from, cell) != SIDE_NONE) {
                cell = point_step(cell, (Side)grid_get(came_from, cell));
                g_array_append_val(path, cell);
            }
            break;
        }
        FOR_SIDES (side) {
            Point onward = point_step(cell, side);
            int price = grid_get(came_from, onward) == NONE ? price_cell(search, onward) : BARRED;
            if (price == BARRED)
                continue;
            grid_set(came_from, onward, (int)side_opposite(side));
            heap_push(waiting, next.priority + price, grid_index(came_from, onward));
        }
    }
    return path;
}

// Spares the first room that could not give up its part, and returns false if there is one.
static bool rooms_can_spare(const HallwaySearch *search, const GArray *path, const Grid *cells) {
    FOR_EACH (const Point, cell, path) {
        int owner = grid_get(search->site->owners, *cell);
        if (owner == NONE)
            continue;
        Space trial = *built_space(search->construction, owner);
        g_autoptr(GArray) own_cells = trial.floor.cells = g_array_copy(trial.floor.cells);
        search->is_spared[owner] = !take_cells(&trial, cells);
        if (search->is_spared[owner])
            return false;
    }
    return true;
}

static void lay_hallway(const HallwaySearch *search, int link, const GArray *path,
                        const Grid *cells) {
    Construction *construction = search->construction;
    const Site *site = search->site;
    FOR_EACH (const Point, cell, path)
        if (grid_get(site->owners, *cell) != NONE)
            take_cells(built_space(construction, grid_get(site->owners, *cell)), cells);
    int hallway = map_add_passage(construction->map, link, site->level);
    grid_collect_rects(cells, 0, built_space(construction, hallway)->floor.cells);
    Way way = search->link->way;
    for (int end = 0; end < 2; end++) {
        Point cell = AT(path, Point, end ? 0 : path->len - 1);
        Side side = side_into(site, cell, end ? search->link->to : search->link->from);
        // A secret or one-way door is where one sets out, and a lock is on the room that it guards.
        bool has_door = end != (way.secret || way.one_way);
        map_add_opening(construction->map, (Opening){.kind = has_door ? door_for(way) : SYMBOL_OPEN,
                                                     .level = site->level,
                                                     .cell = point_step(cell, side),
                                                     .side = side_opposite(side),
                                                     .link = link});
    }
    construction_forget(construction);
}

bool carve_hallway(Construction *construction, int index) {
    const Graph *graph = construction->map->graph;
    const Link *link = link_at(graph, index);
    const Site *site = site_of_space(construction, link->from);
    g_autoptr(Grid) beneath = site->level < construction->zoning->ground_level
                                  ? map_owners(construction->map, site->level + 1, 0)
                                  : NULL;
    g_autofree bool *is_spared = g_new0(bool, space_count(graph));
    is_spared[link->from] = is_spared[link->to] = true;
    HallwaySearch search = {.construction = construction,
                            .site = site,
                            .link = link,
                            .beneath = beneath,
                            .is_spared = is_spared};
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        g_autoptr(GArray) path = find_hallway(&search);
        if (!path->len)
            return false;
        g_autoptr(Grid) cells = grid_new(site->owners->bounds);
        FOR_EACH (const Point, cell, path)
            grid_set(cells, *cell, 0);
        if (rooms_can_spare(&search, path, cells)) {
            lay_hallway(&search, index, path, cells);
            return true;
        }
    }
    return false;
}
