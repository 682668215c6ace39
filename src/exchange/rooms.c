// Floor that is two cells wide both ways is room, and the rest passage. Each space then grows over
// floor of its own sort, up to any barrier; those with a number grow first, and side by side.
#include "exchange/rooms.h"

#include "base/limits.h"
#include "base/words.h"
#include "draw/outline/box.h"

enum { SORT_PASSAGE, SORT_ROOM, SORT_DOOR_CELL, SORT_FIRST_ZONE };
enum { LARGEST_ALCOVE = 2 };

typedef struct {
    Survey *survey;
    int level;
    const Grid *closed;
    Grid *sorts, *parts;
    GArray *queue;  // of Point
    GArray *starts; // of Point: where each part began
} Parter;

void close_edge(Grid *closed, Point cell, Side side) {
    Point beyond = point_step(cell, side);
    grid_set(closed, cell, MAX(grid_get(closed, cell), 0) | 1 << side);
    grid_set(closed, beyond, MAX(grid_get(closed, beyond), 0) | 1 << side_opposite(side));
}

static bool is_open_square(const Parter *parter, Rect square) {
    FOR_CELLS (cell, square)
        if (grid_get(parter->sorts, cell) != SORT_PASSAGE &&
            grid_get(parter->sorts, cell) != SORT_ROOM)
            return false;
    Point first = {square.x, square.y};
    Point last = {square.x + 1, square.y + 1};
    return !is_closed(parter->closed, first, SIDE_EAST) &&
           !is_closed(parter->closed, first, SIDE_SOUTH) &&
           !is_closed(parter->closed, last, SIDE_WEST) &&
           !is_closed(parter->closed, last, SIDE_NORTH);
}

static void sort_floor(const Parter *parter) {
    FOR_EACH (const Floor, floor, parter->survey->floors)
        if (floor->level == parter->level)
            grid_set(parter->sorts, floor->cell,
                     floor->zone == NONE ? MAX(grid_get(parter->sorts, floor->cell), SORT_PASSAGE)
                     : floor->zone == ZONE_DOOR_CELL ? SORT_DOOR_CELL
                                                     : SORT_FIRST_ZONE + floor->zone);
    FOR_EACH (const Floor, floor, parter->survey->floors) {
        Rect square = {floor->cell.x, floor->cell.y, 2, 2};
        if (floor->level == parter->level && is_open_square(parter, square))
            grid_fill(parter->sorts, square, SORT_ROOM);
    }
    // Stairs that start in a room stay whole.
    FOR_EACH (const Feature, feature, parter->survey->features) {
        bool is_in_room = false;
        FOR_CELLS (cell, feature->cells)
            is_in_room |=
                feature->level == parter->level && grid_get(parter->sorts, cell) == SORT_ROOM;
        if (is_in_room)
            grid_fill(parter->sorts, feature->cells, SORT_ROOM);
    }
}

static void start_part(const Parter *parter, Point cell) {
    grid_set(parter->parts, cell, length_of(parter->starts));
    g_array_append_val(parter->starts, cell);
    g_array_append_val(parter->queue, cell);
}

// The queue keeps the cells that were reached.
static void grow_parts(const Parter *parter) {
    for (int i = 0; i < length_of(parter->queue); i++) {
        Point cell = AT(parter->queue, Point, i);
        FOR_SIDES (side) {
            Point next = point_step(cell, side);
            int sort = grid_get(parter->sorts, next);
            if (sort != grid_get(parter->sorts, cell) || sort == SORT_DOOR_CELL ||
                grid_get(parter->parts, next) != NONE || is_closed(parter->closed, cell, side))
                continue;
            grid_set(parter->parts, next, grid_get(parter->parts, cell));
            g_array_append_val(parter->queue, next);
        }
    }
}

static bool is_alcove(const Parter *parter) {
    int mouths = 0;
    FOR_EACH (const Point, cell, parter->queue) {
        FOR_SIDES (side) {
            int sort = grid_get(parter->sorts, point_step(*cell, side));
            if (is_closed(parter->closed, *cell, side) || sort > SORT_ROOM)
                return false;
            mouths += sort == SORT_ROOM;
        }
    }
    return mouths == 1;
}

static void join_alcoves(const Parter *parter) {
    FOR_CELLS (cell, parter->sorts->bounds) {
        if (grid_get(parter->sorts, cell) != SORT_PASSAGE || grid_get(parter->parts, cell) != NONE)
            continue;
        start_part(parter, cell);
        grow_parts(parter);
        if (length_of(parter->queue) <= LARGEST_ALCOVE && is_alcove(parter))
            FOR_EACH (const Point, own, parter->queue)
                grid_set(parter->sorts, *own, SORT_ROOM);
        g_array_set_size(parter->queue, 0);
    }
    grid_fill(parter->parts, parter->parts->bounds, NONE);
    g_array_set_size(parter->starts, 0);
}

static void add_label(Survey *survey, const Remark *remark) {
    survey_add_mark(survey, (Mark){.kind = MARK_LABEL,
                                   .level = remark->level,
                                   .x = remark->cell.x,
                                   .y = remark->cell.y,
                                   .side = SIDE_NONE,
                                   .facing = SIDE_SOUTH,
                                   .text = survey_keep(survey, digits_of(remark->number).text)});
}

// A number that repeats, or lies off the floor, stays a label. `numbers` gets the others.
static void grow_numbered_parts(const Parter *parter, GArray *numbers) {
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    g_autofree bool *is_numbered = g_new0(bool, SORT_FIRST_ZONE + parter->survey->zones->len);
    FOR_EACH (const Remark, remark, parter->survey->remarks) {
        if (remark->level != parter->level || !remark->number)
            continue;
        int sort = grid_get(parter->sorts, remark->cell);
        if (sort == NONE || is_numbered[sort] || grid_get(parter->parts, remark->cell) != NONE ||
            !g_hash_table_add(used, GINT_TO_POINTER(remark->number))) {
            add_label(parter->survey, remark);
            continue;
        }
        is_numbered[sort] = sort >= SORT_FIRST_ZONE;
        start_part(parter, remark->cell);
        append_int(numbers, remark->number);
    }
    grow_parts(parter);
}

static void add_outline(Space *space, Zone zone) {
    Box box = box_grow(box_of_rect(space_bounds(space)), zone.bulge);
    Vec middle = box_centre(box);
    for (int i = 0; i < zone.corners; i++) {
        Vec spoke = vec_at_angle(G_PI_2 + G_PI * (2 * i + 1) / zone.corners, 0.5);
        Vec corner = {round(1000 * (middle.x + box.w * spoke.x)) / 1000,
                      round(1000 * (middle.y + box.h * spoke.y)) / 1000};
        g_array_append_val(space->floor.outline, corner);
    }
}

static int add_space(const Parter *parter, int part, Rect bounds) {
    Graph *graph = parter->survey->map->graph;
    int sort = grid_get(parter->sorts, AT(parter->starts, Point, part));
    int index = graph_add_space(
        graph, "", sort == SORT_PASSAGE || sort == SORT_DOOR_CELL ? SPACE_PASSAGE : SPACE_ROOM,
        parter->level);
    Space *space = space_at(graph, index);
    g_autoptr(Grid) own = grid_new(bounds);
    FOR_CELLS (cell, bounds)
        grid_set(own, cell, grid_get(parter->parts, cell));
    grid_collect_rects(own, part, space->floor.cells);
    if (sort >= SORT_FIRST_ZONE) {
        Zone zone = AT(parter->survey->zones, Zone, sort - SORT_FIRST_ZONE);
        space->identity.type = zone.type;
        add_outline(space, zone);
    }
    return index;
}

static void add_spaces(const Parter *parter, const GArray *numbers) {
    Graph *graph = parter->survey->map->graph;
    int first = space_count(graph);
    g_autofree Rect *bounds = g_new0(Rect, parter->starts->len + 1);
    FOR_CELLS (cell, parter->parts->bounds) {
        int part = grid_get(parter->parts, cell);
        if (part != NONE)
            bounds[part] = rect_union(bounds[part], rect_of_cell(cell));
    }
    for (int part = 0; part < length_of(parter->starts); part++) {
        int index = add_space(parter, part, bounds[part]);
        space_at(graph, index)->identity.number =
            part < length_of(numbers) ? AT(numbers, int, part) : 0;
    }
    FOR_CELLS (cell, parter->parts->bounds)
        if (grid_get(parter->parts, cell) != NONE)
            grid_set(parter->parts, cell, first + grid_get(parter->parts, cell));
}

static void describe_spaces(Survey *survey, int level, const Grid *owners) {
    Graph *graph = survey->map->graph;
    FOR_EACH (const Floor, floor, survey->floors)
        if (floor->level == level && floor->is_cave)
            space_at(graph, grid_get(owners, floor->cell))->floor.shape = SHAPE_CAVE;
    FOR_EACH (const Remark, remark, survey->remarks) {
        int owner = grid_get(owners, remark->cell);
        if (remark->level == level && remark->name && owner != NONE)
            space_at(graph, owner)->identity.name = remark->name;
        if (remark->level == level && remark->note.text)
            g_array_append_val(owner == NONE ? graph->notes
                                             : space_at(graph, owner)->contents.notes,
                               remark->note);
    }
}

Grid *find_spaces(Survey *survey, int level, Grid *closed) {
    FOR_EACH (const Barrier, barrier, survey->barriers) {
        Rect cells = opening_cells(
            &(Opening){.cell = barrier->cell, .side = barrier->side, .width = barrier->width});
        if (barrier->level == level)
            FOR_CELLS (cell, cells)
                close_edge(closed, cell, barrier->side);
    }
    g_autoptr(Grid) sorts = grid_new(closed->bounds);
    g_autoptr(GArray) queue = ARRAY_OF(Point);
    g_autoptr(GArray) starts = ARRAY_OF(Point);
    g_autoptr(GArray) numbers = ARRAY_OF(int);
    Parter parter = {.survey = survey,
                     .level = level,
                     .closed = closed,
                     .sorts = sorts,
                     .parts = grid_new(closed->bounds),
                     .queue = queue,
                     .starts = starts};
    sort_floor(&parter);
    join_alcoves(&parter);
    grow_numbered_parts(&parter, numbers);
    FOR_CELLS (cell, sorts->bounds) {
        if (grid_get(sorts, cell) == NONE || grid_get(parter.parts, cell) != NONE)
            continue;
        g_array_set_size(queue, 0);
        start_part(&parter, cell);
        grow_parts(&parter);
    }
    if (space_count(survey->map->graph) + length_of(starts) > LIMIT_IMPORT_SPACES) {
        g_free(parter.parts);
        return NULL;
    }
    add_spaces(&parter, numbers);
    describe_spaces(survey, level, parter.parts);
    return parter.parts;
}
