// A square brush is drawn along the path. A built way takes the whole stroke or tries a smaller
// brush, so that its walls stay straight. A cave's takes every cell that it can get. At a door that
// stays narrow, a neck of one cell is left.
#include "place/shared/widen.h"

#include "dice/random.h"
#include "model/walk.h"

enum { FEWEST_CELLS_WITH_ALCOVES = 5, LONG_WAY_CELLS = 10 };

// Where a way leaves one end's space.
typedef struct {
    Point door;
    Side out;
    int space;   // or NONE at a far end off the map
    int opening; // or NONE
    bool is_wide;
} WayMouth;

typedef struct {
    Site *site;
    const LaidWay *way;
    WayMouth mouths[2];
} Widening;

LaidWay laid_way_begin(const Map *map, int link, Path path) {
    return (LaidWay){link,
                     path,
                     space_count(map->graph),
                     {length_of(map->openings), 0},
                     {length_of(map->features), 0}};
}

void laid_way_end(const Map *map, LaidWay *way) {
    way->passage = way->passage < space_count(map->graph) ? way->passage : NONE;
    way->openings.last = length_of(map->openings) - 1;
    way->features.last = length_of(map->features) - 1;
}

bool opening_can_be_wide(Way way, Symbol kind) {
    return !way.secret && (kind == SYMBOL_OPEN || kind == SYMBOL_ARCH ||
                           kind == SYMBOL_PORTCULLIS || kind == SYMBOL_DOUBLE_DOOR);
}

// A doorway from corner to corner would leave no room to be seen.
static bool fills_room_wall(const Graph *graph, const WayMouth *mouth, int width) {
    if (mouth->space == NONE || space_at(graph, mouth->space)->identity.kind != SPACE_ROOM)
        return false;
    return width >= rect_length(space_bounds(space_at(graph, mouth->space)),
                                axis_across(side_axis(mouth->out)));
}

static WayMouth find_mouth(const Site *site, const LaidWay *way, int end) {
    WayMouth mouth = {
        .door = path_door(way->path, end), .out = path_side(way->path, end), .opening = NONE};
    mouth.space = grid_get(site->owners, mouth.door);
    Rect both = rect_between(mouth.door, point_step(mouth.door, mouth.out));
    for (int i = way->openings.first; i <= way->openings.last; i++)
        if (rect_equal(opening_cells_on_both_sides(opening_at(site->map, i)), both))
            mouth.opening = i;
    const Link *link = link_at(site->map->graph, way->link);
    Symbol kind = mouth.opening == NONE ? SYMBOL_OPEN : opening_at(site->map, mouth.opening)->kind;
    mouth.is_wide = opening_can_be_wide(link->way, kind) &&
                    !fills_room_wall(site->map->graph, &mouth, link->width);
    return mouth;
}

// The rows between a mouth's door and a cell: 1 for the first row of the passage.
static int rows_from(const WayMouth *mouth, Point cell) {
    Axis axis = side_axis(mouth->out);
    return (point_on(cell, axis) - point_on(mouth->door, axis)) *
           (side_is_forward(mouth->out) ? 1 : -1);
}

// Whether a cell of an end's space, or of the ground, may lie just inside the wider opening.
static bool suits_opening(const Site *site, const WayMouth *mouth, Point cell) {
    return grid_get(site->owners, cell) == mouth->space &&
           !site_has(site, rect_of_cell(cell), CELL_FLIGHT | CELL_BLOCKED | 1 << mouth->out);
}

// A cell in the first row may touch the space behind it, if the opening will reach that far.
static bool may_touch(const Widening *widening, Point cell, Point near) {
    for (int end = 0; end < 2; end++) {
        const WayMouth *mouth = &widening->mouths[end];
        if (mouth->is_wide && grid_get(widening->site->owners, near) == mouth->space &&
            rows_from(mouth, cell) == 1 && rows_from(mouth, near) == 0 &&
            suits_opening(widening->site, mouth, point_move(cell, mouth->out, -1)))
            return true;
    }
    return false;
}

static bool may_dig(const Widening *widening, Point cell) {
    const Site *site = widening->site;
    Rect around = rect_grow(rect_of_cell(cell), 1);
    if (grid_get(site->owners, cell) != NONE || !rect_contains(site->owners->bounds, around) ||
        site_has(site, rect_of_cell(cell), CELL_SIDES))
        return false;
    FOR_CELLS (near, around) {
        int owner = grid_get(site->owners, near);
        if (owner != NONE && owner != widening->way->passage && !may_touch(widening, cell, near))
            return false;
    }
    return true;
}

// The cells of the brush's stroke along each stretch, as an array of Rect. `brush` is where the
// brush lies round the cell 0,0. The stroke stops short of a mouth that cannot take it.
static GArray *list_strokes(const Widening *widening, Rect brush) {
    Path path = widening->way->path;
    GArray *strokes = ARRAY_OF(Rect);
    for (int i = 0; i + 1 < path.count; i++) {
        Rect line = rect_between(path.points[i], path.points[i + 1]);
        g_array_append_vals(
            strokes,
            &(Rect){line.x + brush.x, line.y + brush.y, line.w + brush.w - 1, line.h + brush.h - 1},
            1);
    }
    for (int end = 0; end < 2; end++) {
        const WayMouth *mouth = &widening->mouths[end];
        Rect *stroke = &AT(strokes, Rect, end ? strokes->len - 1 : 0);
        Axis axis = side_axis(mouth->out);
        Rect doorway = *stroke;
        rect_set_start(&doorway, axis, point_on(mouth->door, axis));
        doorway = rect_edge(doorway, axis == AXIS_X ? SIDE_WEST : SIDE_NORTH);
        bool is_wide = mouth->is_wide;
        FOR_CELLS (cell, doorway)
            is_wide &= point_equal(cell, mouth->door) || suits_opening(widening->site, mouth, cell);

        bool is_cave =
            space_at(widening->site->map->graph, widening->way->passage)->floor.shape == SHAPE_CAVE;
        Rect beyond = rect_move(doorway, mouth->out, is_wide || is_cave ? 1 : 2);
        *stroke = rect_intersection(
            *stroke, rect_union(beyond, rect_move(beyond, mouth->out, rect_length(*stroke, axis))));
    }
    return strokes;
}

static bool dig_whole_stroke(Widening *widening, Rect brush) {
    Site *site = widening->site;
    int passage = widening->way->passage;
    g_autoptr(GArray) strokes = list_strokes(widening, brush);
    // Between two necks, a stroke that is no longer than wide would look like a room. Steps
    // that fill one would run into the wall beside a neck.
    Rect first = AT(strokes, Rect, 0);
    int necks =
        path_length(widening->way->path) - rect_length(first, side_axis(widening->mouths[0].out));
    bool has_steps = widening->way->features.last >= widening->way->features.first;
    if (strokes->len == 1 && first.w * first.h <= brush.w * brush.h && necks >= (has_steps ? 1 : 2))
        return false;
    FOR_EACH (const Rect, stroke, strokes)
        FOR_CELLS (cell, *stroke)
            if (grid_get(site->owners, cell) != passage && !may_dig(widening, cell))
                return false;
    FOR_EACH (const Rect, stroke, strokes)
        if (!rect_is_empty(*stroke))
            site_add_cells(site, passage, *stroke);
    return true;
}

// The brush lies as nearly on the path's middle as it can.
static bool dig_built_way(Widening *widening, int width) {
    for (int off = 0; off < 2 * width; off++) {
        for (int x = 1 - width; x <= 0; x++)
            for (int y = 1 - width; y <= 0; y++)
                if (ABS(2 * x + width - 1) / 2 + ABS(2 * y + width - 1) / 2 == off &&
                    dig_whole_stroke(widening, (Rect){x, y, width, width}))
                    return true;
    }
    return false;
}

// Whether a new cell joins the passage along a side, and nowhere only at a corner.
static bool joins_cleanly(const Widening *widening, Point cell) {
    const Grid *owners = widening->site->owners;
    int passage = widening->way->passage;
    bool is_joined = false;
    FOR_SIDES (side) {
        Point one = point_step(cell, side);
        Side next = side_turn(side, 1);
        is_joined |= grid_get(owners, one) == passage;
        if (grid_get(owners, point_step(one, next)) == passage &&
            grid_get(owners, one) != passage && grid_get(owners, point_step(cell, next)) != passage)
            return false;
    }
    return is_joined;
}

// The outermost cells are dug only here and there, so that the walls wander.
static void dig_cave_way(Widening *widening, int width) {
    int reach = width / 2;
    g_autoptr(GArray) strokes = list_strokes(widening, rect_grow((Rect){0, 0, 1, 1}, reach));
    FOR_EACH (const Rect, stroke, strokes) {
        FOR_CELLS (cell, *stroke) {
            bool is_at_mouth = point_distance(cell, widening->mouths[0].door) <= 2 ||
                               point_distance(cell, widening->mouths[1].door) <= 2;
            bool is_soft =
                hash_mix((uint64_t)(uint32_t)(cell.x / 2) << 32 | (uint32_t)(cell.y / 2)) % 100 <
                (width % 2 ? 75 : 35);
            if ((is_soft || is_at_mouth) && may_dig(widening, cell) &&
                joins_cleanly(widening, cell))
                site_add_cells(widening->site, widening->way->passage, rect_of_cell(cell));
        }
    }
}

// Beside a passage that only runs along the wall, a wide door would open on a sliver.
static bool has_depth(const Site *site, Rect first_row, Side out, int space) {
    const SpaceFloor *floor = space == NONE ? NULL : &space_at(site->map->graph, space)->floor;
    if (!floor || floor->dug_for == NONE || floor->shape == SHAPE_CAVE)
        return true;
    int next = grid_get(site->owners, point_step((Point){first_row.x, first_row.y}, out));
    return next != NONE;
}

// As far along the wall as the two spaces face each other, up to the link's width.
static void widen_opening(Site *site, const WayMouth *mouth, int width) {
    int beyond = grid_get(site->owners, point_step(mouth->door, mouth->out));
    Rect cells = rect_of_cell(mouth->door);
    for (int i = 0; i < 2 * width && cells.w * cells.h < width; i++) {
        Side along = side_turn(mouth->out, i % 2 ? 1 : -1);
        Rect next = rect_move(rect_edge(cells, along), along, 1);
        Rect outside = rect_move(next, mouth->out, 1);
        if (suits_opening(site, mouth, (Point){next.x, next.y}) &&
            grid_is_all(site->owners, outside, beyond) &&
            has_depth(site, outside, mouth->out, beyond) && !site_has(site, outside, CELL_BLOCKED))
            cells = rect_union(cells, next);
    }
    Opening *opening = opening_at(site->map, mouth->opening);
    site_mark(site, cells, 1 << mouth->out | CELL_KEPT_CLEAR);
    site_mark(site, rect_move(cells, mouth->out, 1),
              1 << side_opposite(mouth->out) | CELL_KEPT_CLEAR);
    cells = opening->side == mouth->out ? cells : rect_move(cells, mouth->out, 1);
    opening->cell = (Point){cells.x, cells.y};
    opening->width = cells.w * cells.h;
}

static void widen_steps(Site *site, const LaidWay *way, Feature *steps, int width) {
    for (int i = 0; i < 2 * width; i++) {
        Side along = side_turn(steps->facing, i % 2 ? 1 : -1);
        Rect next = rect_move(rect_edge(steps->cells, along), along, 1);
        if (rect_length(steps->cells, side_axis(along)) < width &&
            grid_is_all(site->owners, next, way->passage))
            steps->cells = rect_union(steps->cells, next);
    }
}

static int count_floors_beside(const Widening *widening, Point cell) {
    int count = 0;
    FOR_SIDES (side)
        count += grid_get(widening->site->owners, point_step(cell, side)) != NONE;
    return count;
}

// In facing pairs, at every second cell of one straight stretch.
static void add_alcoves_along(Widening *widening, Point from, Point to, int width) {
    Side heading = side_towards(from, to);
    int length = point_distance(from, to) - 1;
    int shortest = width > 1 ? FEWEST_CELLS_WITH_ALCOVES : LONG_WAY_CELLS - 2;
    for (int row = length % 2 ? 2 : 3; length >= shortest && row < length; row += 2) {
        // A side way has only a few, halfway along.
        if (width == 1 && ABS(2 * row - length) > 5)
            continue;
        Point middle = point_move(from, heading, row);
        Point pair[2];
        bool fits = !site_has(widening->site, rect_of_cell(middle), CELL_TAKEN);
        for (int i = 0; i < 2; i++) {
            pair[i] = point_move(middle, side_turn(heading, i ? 1 : -1), width / 2 + 1);
            fits &= may_dig(widening, pair[i]) && joins_cleanly(widening, pair[i]) &&
                    count_floors_beside(widening, pair[i]) == 1;
        }
        for (int i = 0; fits && i < 2; i++)
            site_add_cells(widening->site, widening->way->passage, rect_of_cell(pair[i]));
    }
}

// A long way would be bare without them. In a short one between two narrow rooms, they would make
// the three look like one.
static void add_alcoves(Widening *widening, int width, const Carving *carving) {
    Path path = widening->way->path;
    const Graph *graph = widening->site->map->graph;
    bool swallows = fills_room_wall(graph, &widening->mouths[0], width + 2) &&
                    fills_room_wall(graph, &widening->mouths[1], width + 2);
    bool is_long = carving->alcove_prop && path_length(path) >= LONG_WAY_CELLS;
    for (int i = 0; width % 2 && (is_long || (carving->has_alcoves && width > 1 && !swallows)) &&
                    i + 1 < path.count;
         i++)
        add_alcoves_along(widening, path.points[i], path.points[i + 1], width);
}

// The strokes overlap, and a file lists each cell once.
static void tidy_cells(Space *passage) {
    g_autoptr(Grid) cells = space_grid(passage, 0);
    g_array_set_size(passage->floor.cells, 0);
    grid_collect_rects(cells, 0, passage->floor.cells);
}

void widen_way(Site *site, const LaidWay *way) {
    const Graph *graph = site->map->graph;
    const Link *link = link_at(graph, way->link);
    const Carving *carving = &space_at(graph, link_first_space(link))->wish.carving;
    bool is_bare_side_way = carving->alcove_prop && link_is_free_way(graph, link) &&
                            way->passage != NONE &&
                            space_at(graph, way->passage)->floor.shape != SHAPE_CAVE &&
                            path_length(way->path) >= LONG_WAY_CELLS;
    if ((link->width <= 1 && !is_bare_side_way) || link_changes_level(graph, link))
        return;
    Widening widening = {site, way, {find_mouth(site, way, 0), find_mouth(site, way, 1)}};
    int width = MAX(link->width, 1);
    Space *passage = way->passage == NONE ? NULL : space_at(graph, way->passage);
    if (passage && passage->floor.shape == SHAPE_CAVE) {
        dig_cave_way(&widening, width);
        width |= 1;
    } else if (passage) {
        while (width > 1 && !dig_built_way(&widening, width))
            width--;
        add_alcoves(&widening, width, carving);
    }
    if (passage)
        tidy_cells(passage);
    for (int end = 0; end < (passage ? 2 : 1); end++)
        if (widening.mouths[end].opening != NONE && widening.mouths[end].is_wide)
            widen_opening(site, &widening.mouths[end], width);
    for (int i = way->features.first; passage && i <= way->features.last; i++)
        if (feature_at(site->map, i)->kind == SYMBOL_STAIRS)
            widen_steps(site, way, feature_at(site->map, i), width);
}
