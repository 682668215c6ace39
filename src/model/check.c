// Each level is checked on its grid of owners, which also yields the steps that the drawing allows
// for each link. Those must then form one chain from the link's first end to its last.
#include "model/check.h"

#include "base/limits.h"

// An opening or flight, as the two spaces that it joins. NONE is off the map.
typedef struct {
    int a, b;
} Step;

// Bits for each cell of a level; the lowest four are its sides that have an opening.
enum { HOLDS_SOLID = 16, HOLDS_FURNITURE = 32, IS_DOORWAY = 64 };

typedef struct {
    const Map *map;
    GArray *steps;          // of Step
    Buckets *steps_by_link; // places in `steps`
    Buckets *flights;       // the features of each link
    int *feature_spaces;
    int level;
    Grid *owners, *marks;
} Checker;

void fault_free(Fault *fault) {
    g_free(fault->message);
    g_free(fault);
}

G_GNUC_PRINTF(3, 4) static Fault *fault(MapPart part, int index, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Fault *found = g_new(Fault, 1);
    *found = (Fault){.part = part, .index = index, .message = g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    return found;
}

static bool has_mark(const Checker *checker, Point cell, int bits) {
    return (MAX(grid_get(checker->marks, cell), 0) & bits) != 0;
}

static void add_mark(Checker *checker, Point cell, int bits) {
    grid_set(checker->marks, cell, MAX(grid_get(checker->marks, cell), 0) | bits);
}

static void add_step(Checker *checker, int link, Step step) {
    buckets_add(checker->steps_by_link, link, length_of(checker->steps));
    g_array_append_val(checker->steps, step);
}

// Runs before any grid is made, and keeps their cost in step with the map's size.
static Fault *check_extents(const Graph *graph) {
    Rect bounds[LIMIT_LEVELS + 1] = {{0}};
    gint64 listed[LIMIT_LEVELS + 1] = {0};
    for (int i = 0; i < space_count(graph); i++) {
        const Space *space = space_at(graph, i);
        Rect level = bounds[space->level] = rect_union(bounds[space->level], space_bounds(space));
        if (!space->cells->len)
            return fault(PART_SPACE, i, "'%s' has no cells", space->id);
        if (MAX(level.w, level.h) > LIMIT_EXTENT_CELLS)
            return fault(PART_SPACE, i, "level %d passes the limit of %d cells a side",
                         space->level, LIMIT_EXTENT_CELLS);
        FOR_EACH (const Rect, rect, space->cells)
            listed[space->level] += (gint64)rect->w * rect->h;
        if (listed[space->level] > (gint64)4 * LIMIT_EXTENT_CELLS * LIMIT_EXTENT_CELLS)
            return fault(PART_SPACE, i, "the cells of level %d overlap", space->level);
    }
    return NULL;
}

// What is drawn freely must not stretch a sheet far past its floor.
static Fault *check_strays(const Map *map) {
    Rect bounds[LIMIT_LEVELS + 1] = {{0}};
    for (int i = 0; i < space_count(map->graph); i++) {
        const Space *space = space_at(map->graph, i);
        bounds[space->level] = rect_union(bounds[space->level], space_bounds(space));
        Rect near = rect_grow(space_bounds(space), 1);
        FOR_EACH (const Vec, point, space->outline)
            if (point->x < near.x || point->y < near.y || point->x > near.x + near.w ||
                point->y > near.y + near.h)
                return fault(PART_SPACE, i,
                             "the outline of '%s' strays more than a cell from its bounds",
                             space->id);
    }
    for (int i = 0; i < length_of(map->marks); i++) {
        const Mark *mark = &AT(map->marks, Mark, i);
        if (rect_is_empty(bounds[mark->level]))
            return fault(PART_MARK, i, "level %d has no space to mark", mark->level);
        Rect level = bounds[mark->level] = rect_union(bounds[mark->level], mark_cells(mark));
        if (MAX(level.w, level.h) > LIMIT_EXTENT_CELLS)
            return fault(PART_MARK, i, "level %d passes the limit of %d cells a side", mark->level,
                         LIMIT_EXTENT_CELLS);
    }
    return NULL;
}

static Fault *check_space(const Checker *checker, int index) {
    enum { OWN, UNDER, SEEN };
    const Graph *graph = checker->map->graph;
    const Space *space = space_at(graph, index);
    g_autoptr(Grid) cells = space_grid(space, OWN);
    Rect first = AT(space->cells, Rect, 0);
    grid_flood(cells, (Point){first.x, first.y}, SEEN);
    FOR_EACH (const Point, cell, space->under) {
        int above = grid_get(checker->owners, *cell);
        if (space->kind != SPACE_PASSAGE || grid_get(cells, *cell) != SEEN || above == NONE ||
            space_at(graph, above)->kind != SPACE_PASSAGE)
            return fault(PART_SPACE, index, "at %d,%d '%s' is not a passage under a passage",
                         cell->x, cell->y, space->id);
        grid_set(cells, *cell, UNDER);
    }
    FOR_EACH (const Rect, rect, space->cells) {
        FOR_CELLS (cell, *rect) {
            int owner = grid_get(checker->owners, cell);
            if (grid_get(cells, cell) == OWN)
                return fault(PART_SPACE, index, "'%s' is in pieces; its cells must touch",
                             space->id);
            if (grid_get(cells, cell) == SEEN && owner != index)
                return fault(PART_SPACE, index, "'%s' overlaps '%s' at %d,%d", space->id,
                             end_id(graph, owner), cell.x, cell.y);
        }
    }
    return NULL;
}

static const char *opening_kind_problem(const Graph *graph, const Opening *opening) {
    bool is_doorway = symbol_is(opening->kind, ROLE_DOORWAY);
    if (opening->link == NONE)
        return is_doorway ? "needs a link" : NULL;
    bool is_jump = opening->kind == SYMBOL_DROP && link_at(graph, opening->link)->way.one_way;
    return is_doorway || is_jump ? NULL : "cannot be walked through, so it takes no link";
}

static Fault *check_opening(Checker *checker, int index) {
    const Opening *opening = opening_at(checker->map, index);
    const char *problem = opening_kind_problem(checker->map->graph, opening);
    Step step = {grid_get(checker->owners, opening->cell),
                 grid_get(checker->owners, point_step(opening->cell, opening->side))};
    if (step.a == step.b)
        problem = step.a == NONE ? "touches no floor" : "is not in a wall";
    Rect cells = opening_cells(opening);
    FOR_CELLS (cell, cells) {
        Point beyond = point_step(cell, opening->side);
        if (grid_get(checker->owners, cell) != step.a ||
            grid_get(checker->owners, beyond) != step.b)
            problem = "is wider than its wall";
        if (has_mark(checker, cell, 1 << opening->side))
            problem = "shares its edge with another opening";
        int doorway = opening->link == NONE ? 0 : IS_DOORWAY;
        add_mark(checker, cell, 1 << opening->side | doorway);
        add_mark(checker, beyond, 1 << side_opposite(opening->side) | doorway);
    }
    if (problem)
        return fault(PART_OPENING, index, "the %s at %d,%d %s %s", symbol_name(opening->kind),
                     opening->cell.x, opening->cell.y, SIDE_NAMES[opening->side], problem);
    add_step(checker, opening->link, step);
    return NULL;
}

static Fault *check_feature(Checker *checker, int index) {
    const Feature *feature = feature_at(checker->map, index);
    Rect cells = feature->cells;
    int space = checker->feature_spaces[index] =
        grid_get(checker->owners, (Point){cells.x, cells.y});
    const char *problem = NULL;
    if (space == NONE || !grid_is_all(checker->owners, cells, space))
        problem = "is not inside one space";
    if (!problem && feature_is_solid(feature)) {
        bool is_way = feature->link != NONE || symbol_is(feature->kind, ROLE_FLIGHT);
        FOR_CELLS (cell, cells) {
            if (has_mark(checker, cell, HOLDS_SOLID))
                problem = "stands on another feature";
            else if (!is_way && has_mark(checker, cell, IS_DOORWAY))
                problem = "stands in a doorway";
            add_mark(checker, cell, HOLDS_SOLID | (is_way ? IS_DOORWAY : HOLDS_FURNITURE));
        }
    }
    buckets_add(checker->flights, feature->link, index);
    return problem ? fault(PART_FEATURE, index, "the %s at %d,%d %s", symbol_name(feature->kind),
                           cells.x, cells.y, problem)
                   : NULL;
}

static Fault *check_way_through(const Checker *checker, int index) {
    enum { CLEAR, SEEN };
    const Space *space = space_at(checker->map->graph, index);
    g_autoptr(Grid) floor = space_grid(space, CLEAR);
    FOR_CELLS (cell, floor->bounds)
        if (grid_get(checker->owners, cell) == index && has_mark(checker, cell, HOLDS_FURNITURE))
            grid_set(floor, cell, NONE);
    int parts_with_doors = 0;
    FOR_CELLS (cell, floor->bounds)
        if (grid_get(floor, cell) == CLEAR && has_mark(checker, cell, IS_DOORWAY))
            parts_with_doors += grid_flood(floor, cell, SEEN) > 0;
    return parts_with_doors > 1
               ? fault(PART_SPACE, index, "furniture blocks a way through '%s'", space->id)
               : NULL;
}

static Fault *check_level(Checker *checker) {
    const Map *map = checker->map;
    Fault *found = NULL;
    for (int i = 0; !found && i < space_count(map->graph); i++)
        if (space_at(map->graph, i)->level == checker->level)
            found = check_space(checker, i);
    for (int i = 0; !found && i < length_of(map->openings); i++)
        if (opening_at(map, i)->level == checker->level)
            found = check_opening(checker, i);
    for (int i = 0; !found && i < length_of(map->features); i++)
        if (feature_at(map, i)->level == checker->level)
            found = check_feature(checker, i);
    for (int i = 0; !found && i < space_count(map->graph); i++)
        if (space_at(map->graph, i)->level == checker->level)
            found = check_way_through(checker, i);
    return found;
}

static bool add_flight_step(Checker *checker, int link) {
    const GArray *flights = bucket_at(checker->flights, link);
    if (flights->len == 0)
        return true;
    Step step = {checker->feature_spaces[AT(flights, int, 0)], NONE};
    if (flights->len > 1) {
        const Feature *one = feature_at(checker->map, AT(flights, int, 0));
        const Feature *other = feature_at(checker->map, AT(flights, int, 1));
        if (flights->len > 2 || one->level == other->level || !rect_equal(one->cells, other->cells))
            return false;
        step.b = checker->feature_spaces[AT(flights, int, 1)];
    }
    add_step(checker, link, step);
    return true;
}

// Follows the steps from the link's first end, using each once.
static bool steps_form_chain(const Checker *checker, int index, int passage_count) {
    const Graph *graph = checker->map->graph;
    const Link *link = link_at(graph, index);
    const GArray *steps = bucket_at(checker->steps_by_link, index);
    if (length_of(steps) != passage_count + 1)
        return false;
    int here = MAX(link->from, NONE);
    const Step *last = NULL;
    for (int taken = 0; taken <= passage_count; taken++) {
        const Step *next = NULL;
        FOR_EACH (const int, place, steps) {
            const Step *step = &AT(checker->steps, Step, *place);
            if (step == last || (step->a != here && step->b != here))
                continue;
            if (next)
                return false;
            next = step;
        }
        if (!next || (taken > 0 && (here == NONE || space_at(graph, here)->dug_for != index)))
            return false;
        here = next->a == here ? next->b : next->a;
        last = next;
    }
    return here == MAX(link->to, NONE);
}

static Fault *check_link(Checker *checker, int index, int passage_count) {
    const Graph *graph = checker->map->graph;
    const Link *link = link_at(graph, index);
    if (!add_flight_step(checker, index))
        return fault(PART_LINK, index, "the stairs of '%s' must be on the same cells of two levels",
                     link->id);
    if (!steps_form_chain(checker, index, passage_count))
        return fault(PART_LINK, index, "the openings of '%s' must lead once from '%s' to '%s'",
                     link->id, end_id(graph, link->from), end_id(graph, link->to));
    if (link_changes_level(graph, link) && !symbol_is(link->way.kind, ROLE_FLIGHT) &&
        !link->way.one_way)
        return fault(PART_LINK, index, "'%s' joins two levels, which a %s cannot", link->id,
                     symbol_name(link->way.kind));
    return NULL;
}

static int deepest_level_in_use(const Map *map) {
    int deepest = graph_deepest_level(map->graph);
    FOR_EACH (const Opening, opening, map->openings)
        deepest = MAX(deepest, opening->level);
    FOR_EACH (const Feature, feature, map->features)
        deepest = MAX(deepest, feature->level);
    return deepest;
}

Fault *map_check(const Map *map) {
    const Graph *graph = map->graph;
    g_autoptr(GArray) steps = ARRAY_OF(Step);
    g_autoptr(Buckets) steps_by_link = buckets_new(link_count(graph));
    g_autoptr(Buckets) flights = buckets_new(link_count(graph));
    g_autofree int *feature_spaces = ints_new(length_of(map->features), NONE);
    Checker checker = {.map = map,
                       .steps = steps,
                       .steps_by_link = steps_by_link,
                       .flights = flights,
                       .feature_spaces = feature_spaces};
    Fault *found = check_extents(graph);
    found = found ? found : check_strays(map);
    int deepest = deepest_level_in_use(map);
    for (checker.level = 1; !found && checker.level <= deepest; checker.level++) {
        g_autoptr(Grid) owners = checker.owners = map_owners(map, checker.level, 1);
        g_autoptr(Grid) marks = checker.marks = grid_new(owners->bounds);
        found = check_level(&checker);
    }
    g_autofree int *passage_counts = ints_new(link_count(graph), 0);
    FOR_EACH (const Space, space, graph->spaces)
        if (space->dug_for != NONE)
            passage_counts[space->dug_for]++;
    for (int i = 0; !found && i < link_count(graph); i++)
        found = check_link(&checker, i, passage_counts[i]);
    return found;
}
