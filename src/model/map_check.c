// Each level is checked on its grid of owners, which also yields the steps that the drawing allows
// for each link. Those must then form one chain from the link's first end to its last.
#include "model/map_check.h"

#include "base/limits.h"
#include "model/course_check.h"
#include "model/label.h"

// An opening or flight, as the two spaces that it joins. NONE is off the map.
typedef struct {
    int a, b;
} Join;

// Bits for each cell of a level; the lowest four are its sides that have an opening.
enum { HOLDS_SOLID = 16, HOLDS_FURNITURE = 32, IS_DOORWAY = 64 };

typedef struct {
    const Map *map;
    GArray *steps;          // of Join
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
    return grid_has_bits(checker->marks, cell, bits);
}

static void add_mark(Checker *checker, Point cell, int bits) {
    grid_set(checker->marks, cell, MAX(grid_get(checker->marks, cell), 0) | bits);
}

static void add_step(Checker *checker, int link, Join step) {
    buckets_add(checker->steps_by_link, link, length_of(checker->steps));
    g_array_append_val(checker->steps, step);
}

// Runs before any grid is made, and keeps their cost in step with the map's size.
static Fault *check_extents(const Graph *graph) {
    Rect bounds[LIMIT_LEVELS + 1] = {{0}};
    gint64 listed[LIMIT_LEVELS + 1] = {0};
    for (int i = 0; i < space_count(graph); i++) {
        const Space *space = space_at(graph, i);
        Rect level = bounds[space->floor.level] =
            rect_union(bounds[space->floor.level], space_bounds(space));
        if (!space->floor.cells->len)
            return fault(PART_SPACE, i, "%s has no floor; give it 'cells', as in [[0, 0, 4, 3]]",
                         label_of_end(graph, i).text);
        if (MAX(level.w, level.h) > LIMIT_EXTENT_CELLS)
            return fault(
                PART_SPACE, i,
                "with %s, level %d passes the limit of %d cells a side; move its 'cells' nearer the rest",
                label_of_end(graph, i).text, space->floor.level, LIMIT_EXTENT_CELLS);
        FOR_EACH (const Rect, rect, space->floor.cells)
            listed[space->floor.level] += (gint64)rect->w * rect->h;
        if (listed[space->floor.level] > (gint64)4 * LIMIT_EXTENT_CELLS * LIMIT_EXTENT_CELLS)
            return fault(PART_SPACE, i,
                         "the cells of %s overlap others on level %d; list each cell once",
                         label_of_end(graph, i).text, space->floor.level);
    }
    return NULL;
}

// What is drawn freely must not stretch a sheet far past its floor.
static Fault *check_strays(const Map *map) {
    Rect bounds[LIMIT_LEVELS + 1] = {{0}};
    for (int i = 0; i < space_count(map->graph); i++) {
        const Space *space = space_at(map->graph, i);
        bounds[space->floor.level] = rect_union(bounds[space->floor.level], space_bounds(space));
        Rect near = rect_grow(space_bounds(space), 1);
        FOR_EACH (const Vec, point, space->floor.outline)
            if (point->x < near.x || point->y < near.y || point->x > near.x + near.w ||
                point->y > near.y + near.h)
                return fault(
                    PART_SPACE, i,
                    "the outline of %s strays more than a cell from its floor; move it with the 'cells', or remove 'outline'",
                    label_of_end(map->graph, i).text);
    }
    for (int i = 0; i < length_of(map->marks); i++) {
        const Mark *mark = &AT(map->marks, Mark, i);
        if (rect_is_empty(bounds[mark->level]))
            return fault(PART_MARK, i,
                         "level %d has no room to mark; change this mark's 'level', or remove it",
                         mark->level);
        Rect level = bounds[mark->level] = rect_union(bounds[mark->level], mark_cells(mark));
        if (MAX(level.w, level.h) > LIMIT_EXTENT_CELLS)
            return fault(
                PART_MARK, i,
                "with this mark, level %d passes the limit of %d cells a side; move it nearer the rooms",
                mark->level, LIMIT_EXTENT_CELLS);
    }
    return NULL;
}

static Fault *check_space(const Checker *checker, int index) {
    enum { OWN, UNDER, SEEN };
    const Graph *graph = checker->map->graph;
    const Space *space = space_at(graph, index);
    g_autoptr(Grid) cells = space_grid(space, OWN);
    Rect first = AT(space->floor.cells, Rect, 0);
    grid_flood(cells, (Point){first.x, first.y}, SEEN);
    FOR_EACH (const Point, cell, space->floor.under) {
        int above = grid_get(checker->owners, *cell);
        if (space->identity.kind != SPACE_PASSAGE || grid_get(cells, *cell) != SEEN ||
            above == NONE || space_at(graph, above)->identity.kind != SPACE_PASSAGE)
            return fault(
                PART_SPACE, index,
                "at %d,%d %s is not a passage under a passage; take that cell out of 'under'",
                cell->x, cell->y, label_of_end(graph, index).text);
        grid_set(cells, *cell, UNDER);
    }
    FOR_EACH (const Rect, rect, space->floor.cells) {
        FOR_CELLS (cell, *rect) {
            int owner = grid_get(checker->owners, cell);
            if (grid_get(cells, cell) == OWN)
                return fault(PART_SPACE, index,
                             "%s is in pieces; make the cell at %d,%d touch its other 'cells'",
                             label_of_end(graph, index).text, cell.x, cell.y);
            if (grid_get(cells, cell) == SEEN && owner != index)
                return fault(PART_SPACE, index,
                             "%s overlaps %s at %d,%d; move or shrink the 'cells' of one",
                             label_of_end(graph, index).text, label_of_end(graph, owner).text,
                             cell.x, cell.y);
        }
    }
    return NULL;
}

static const char *opening_kind_problem(const Graph *graph, const Opening *opening) {
    bool is_doorway = symbol_is(opening->kind, ROLE_DOORWAY);
    if (opening->link == NONE)
        return is_doorway
                   ? "needs a link; add one to 'links' and give its id as \"link\", or remove this opening"
                   : NULL;
    bool is_jump = opening->kind == SYMBOL_DROP && link_at(graph, opening->link)->way.one_way;
    return is_doorway || is_jump ? NULL
                                 : "cannot be walked through; make it a door, or remove its link";
}

static Fault *opening_fault(const Map *map, int index, Join step, const char *problem) {
    const Opening *opening = opening_at(map, index);
    Point cell = step.a == NONE ? point_step(opening->cell, opening->side) : opening->cell;
    g_autofree char *where =
        step.a != NONE && step.b != NONE && step.a != step.b
            ? g_strdup_printf("between %s and %s", label_of_end(map->graph, step.a).text,
                              label_of_end(map->graph, step.b).text)
            : g_strdup(label_of_cell(map->graph, opening->level, cell).text);
    return fault(PART_OPENING, index, "the %s at %d,%d %s, %s, %s",
                 opening->kind == SYMBOL_OPEN ? "opening" : symbol_name(opening->kind),
                 opening->cell.x, opening->cell.y, SIDE_NAMES[opening->side], where, problem);
}

static Fault *check_opening(Checker *checker, int index) {
    const Opening *opening = opening_at(checker->map, index);
    const char *problem = opening_kind_problem(checker->map->graph, opening);
    Join step = {grid_get(checker->owners, opening->cell),
                 grid_get(checker->owners, point_step(opening->cell, opening->side))};
    if (step.a == step.b)
        problem = step.a == NONE ? "touches no floor; move it to a wall, or remove it"
                                 : "is not in a wall; move it to one, or remove it";
    Rect cells = opening_cells(opening);
    FOR_CELLS (cell, cells) {
        Point beyond = point_step(cell, opening->side);
        if (grid_get(checker->owners, cell) != step.a ||
            grid_get(checker->owners, beyond) != step.b)
            problem = "is wider than its wall; lessen its 'width', or move it";
        if (has_mark(checker, cell, 1 << opening->side))
            problem = "shares its edge with another opening; move or remove one";
        int doorway = opening->link == NONE ? 0 : IS_DOORWAY;
        add_mark(checker, cell, 1 << opening->side | doorway);
        add_mark(checker, beyond, 1 << side_opposite(opening->side) | doorway);
    }
    if (problem)
        return opening_fault(checker->map, index, step, problem);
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
        problem = space == NONE ? "stands on no floor" : "is not inside one space";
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
    if (!problem)
        return NULL;
    MessageLabel where =
        label_of_cell(checker->map->graph, feature->level, (Point){cells.x, cells.y});
    return fault(PART_FEATURE, index, "the %s at %d,%d, %s, %s; move it, or remove it",
                 feature_name(feature), cells.x, cells.y, where.text, problem);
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
               ? fault(PART_SPACE, index,
                       "furniture blocks a way through %s; move or remove a piece in 'features'",
                       label_of_end(checker->map->graph, index).text)
               : NULL;
}

static Fault *check_dressing(const Checker *checker, int index) {
    const Dressing *dressing = &AT(checker->map->dressing, Dressing, index);
    Point cell = dressing_cell(dressing);
    if (dressing->level != checker->level || grid_get(checker->owners, cell) != NONE)
        return NULL;
    return fault(PART_DRESSING, index, "the %s %s lies on no floor; move it, or take it out",
                 dressing->prop->name,
                 label_of_cell(checker->map->graph, dressing->level, cell).text);
}

static Fault *check_level(Checker *checker) {
    const Map *map = checker->map;
    Fault *found = NULL;
    for (int i = 0; !found && i < space_count(map->graph); i++)
        if (space_at(map->graph, i)->floor.level == checker->level)
            found = check_space(checker, i);
    for (int i = 0; !found && i < length_of(map->openings); i++)
        if (opening_at(map, i)->level == checker->level)
            found = check_opening(checker, i);
    for (int i = 0; !found && i < length_of(map->features); i++)
        if (feature_at(map, i)->level == checker->level)
            found = check_feature(checker, i);
    for (int i = 0; !found && i < space_count(map->graph); i++)
        if (space_at(map->graph, i)->floor.level == checker->level)
            found = check_way_through(checker, i);
    return found;
}

static bool add_flight_step(Checker *checker, int link) {
    const GArray *flights = bucket_at(checker->flights, link);
    if (flights->len == 0)
        return true;
    Join step = {checker->feature_spaces[AT(flights, int, 0)], NONE};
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
    const Join *last = NULL;
    for (int taken = 0; taken <= passage_count; taken++) {
        const Join *next = NULL;
        FOR_EACH (const int, place, steps) {
            const Join *step = &AT(checker->steps, Join, *place);
            if (step == last || (step->a != here && step->b != here))
                continue;
            if (next)
                return false;
            next = step;
        }
        if (!next || (taken > 0 && (here == NONE || space_at(graph, here)->floor.dug_for != index)))
            return false;
        here = next->a == here ? next->b : next->a;
        last = next;
    }
    return here == MAX(link->to, NONE);
}

static bool link_reaches(const Checker *checker, int link, int space) {
    FOR_EACH (const int, place, bucket_at(checker->steps_by_link, link)) {
        Join step = AT(checker->steps, Join, *place);
        if (step.a == space || step.b == space)
            return true;
    }
    return false;
}

// A space that the link's steps touch, and that is neither an end nor a passage of its own; or
// NONE.
static int find_stranger(const Checker *checker, int index) {
    const Graph *graph = checker->map->graph;
    const Link *link = link_at(graph, index);
    FOR_EACH (const int, place, bucket_at(checker->steps_by_link, index)) {
        const int sides[] = {AT(checker->steps, Join, *place).a,
                             AT(checker->steps, Join, *place).b};
        for (int i = 0; i < COUNT_OF(sides); i++)
            if (sides[i] != NONE && sides[i] != link->from && sides[i] != link->to &&
                space_at(graph, sides[i])->floor.dug_for != index)
                return sides[i];
    }
    return NONE;
}

// What is wrong with steps that form no chain, and how to mend it.
static char *explain_broken_chain(const Checker *checker, int index, int passage_count) {
    const Graph *graph = checker->map->graph;
    const Link *link = link_at(graph, index);
    int step_count = length_of(bucket_at(checker->steps_by_link, index));
    bool has_flight = link_changes_level(graph, link) || symbol_is(link->way.kind, ROLE_FLIGHT);
    const char *part = has_flight ? "opening or flight" : "opening";
    int stranger = find_stranger(checker, index);
    if (stranger != NONE)
        return g_strdup_printf("is drawn into %s; correct its 'from' and 'to', or move its %s",
                               label_of_end(graph, stranger).text, part);
    if (step_count == 0)
        return g_strdup_printf("has no %s; put one back", part);
    const int ends[] = {link->from, link->to};
    for (int i = 0; i < COUNT_OF(ends); i++)
        if (end_is_space(ends[i]) && !link_reaches(checker, index, ends[i]))
            return g_strdup_printf("has no %s into %s; put one back", part,
                                   label_of_end(graph, ends[i]).text);
    if (link_is_inner(link) && link_reaches(checker, index, NONE))
        return g_strdup("opens on no floor; put its passage back in 'spaces'");
    if (step_count > passage_count + 1)
        return g_strdup_printf("is drawn more than once; give each further %s a link of its own",
                               part);
    return g_strdup_printf("breaks off in its passage; put the %s at that end back", part);
}

static Fault *check_link(Checker *checker, int index, int passage_count) {
    const Graph *graph = checker->map->graph;
    const Link *link = link_at(graph, index);
    if (!add_flight_step(checker, index))
        return fault(
            PART_LINK, index,
            "the flights of %s must be on the same cells of two levels; keep two 'features' with \"link\": \"%s\", and line them up",
            label_of_link(graph, index).text, link->id);
    if (!steps_form_chain(checker, index, passage_count)) {
        g_autofree char *problem = explain_broken_chain(checker, index, passage_count);
        return fault(PART_LINK, index,
                     "%s %s, or remove this link and all that has \"link\": \"%s\"",
                     label_of_link(graph, index).text, problem, link->id);
    }
    if (link_changes_level(graph, link) && !symbol_is(link->way.kind, ROLE_FLIGHT) &&
        !link->way.one_way)
        return fault(PART_LINK, index,
                     "%s joins two levels; make its 'kind' stairs, spiral, ladder or shaft",
                     label_of_link(graph, index).text);
    return NULL;
}

static Fault *check_courses(const Map *map) {
    int index = NONE;
    g_autofree char *problem = find_course_fault(map, &index);
    return problem ? fault(PART_COURSE, index, "%s", problem) : NULL;
}

static int deepest_level_in_use(const Map *map) {
    int deepest = graph_deepest_level(map->graph);
    FOR_EACH (const Opening, opening, map->openings)
        deepest = MAX(deepest, opening->level);
    FOR_EACH (const Feature, feature, map->features)
        deepest = MAX(deepest, feature->level);
    FOR_EACH (const Dressing, dressing, map->dressing)
        deepest = MAX(deepest, dressing->level);
    return deepest;
}

Fault *map_check(const Map *map) {
    const Graph *graph = map->graph;
    g_autoptr(GArray) steps = ARRAY_OF(Join);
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
    // Dressing without floor is told last, as the cause may be a passage that is missing.
    g_autoptr(Fault) loose = NULL;
    int deepest = deepest_level_in_use(map);
    for (checker.level = 1; !found && checker.level <= deepest; checker.level++) {
        g_autoptr(Grid) owners = checker.owners = map_owners(map, checker.level, 1);
        g_autoptr(Grid) marks = checker.marks = grid_new(owners->bounds);
        found = check_level(&checker);
        for (int i = 0; !found && !loose && i < length_of(map->dressing); i++)
            loose = check_dressing(&checker, i);
    }
    g_autofree int *passage_counts = ints_new(link_count(graph), 0);
    FOR_EACH (const Space, space, graph->spaces)
        if (space->floor.dug_for != NONE)
            passage_counts[space->floor.dug_for]++;
    for (int i = 0; !found && i < link_count(graph); i++)
        found = check_link(&checker, i, passage_counts[i]);
    found = found ? found : g_steal_pointer(&loose);
    return found ? found : check_courses(map);
}
