// Blocks and the stretches of passage that lie across the axis are rigid bodies, each with one
// position. Stretches along the axis are elastic. A sweep finds which bodies could bump.
#include "place/dungeon/compact.h"

#include "base/buckets.h"
#include "base/limits.h"
#include "place/dungeon/constraint_solver.h"
#include "place/shared/price.h"

enum { PRICE_IN_HALO = 150, PRICE_OFF_FLIGHT = 160, FLIGHT_OVERLAP_CELLS = 4 };
// The exact best costs about the square of the bodies, so a large layout stops short of it.
enum { FREE_STEPS = 100000, STEPS_PER_BODY = 40, LOADING_STEPS_PER_BODY = 6 };

typedef struct {
    int variable;
    int start, end; // along the axis
    Span rows;      // with one more for the rock beside it
    int halo;
    const Block *block; // or NULL for a stretch of `route`
    const Route *route;
    int stretch;
    bool may_share_wall;
} Body;

// A coordinate, as a distance from a variable.
typedef struct {
    int variable, offset;
} Anchor;

typedef struct {
    Layout *layout;
    ConstraintSolver *solver;
    Axis axis;
    int first_variable; // the blocks' variables follow in their order
    GArray *bodies;     // of Body
    GArray *anchors;    // of Anchor: one for each point of each path, in order
} CompactionPass;

static Body *add_body(CompactionPass *pass, Rect cells, int variable, int halo) {
    Axis across = axis_across(pass->axis);
    Body body = {.variable = variable,
                 .start = rect_start(cells, pass->axis),
                 .end = rect_end(cells, pass->axis),
                 .rows = {rect_start(cells, across) - halo, rect_end(cells, across) + halo},
                 .halo = halo};
    g_array_append_val(pass->bodies, body);
    return &AT(pass->bodies, Body, pass->bodies->len - 1);
}

static void add_blocks(CompactionPass *pass) {
    for (int i = 0; i < block_count(pass->layout); i++) {
        const Block *block = block_at(pass->layout, i);
        int variable = solver_add_variable(pass->solver, rect_start(block->rect, pass->axis));
        pass->first_variable = variable - i;
        if (!block->is_placed)
            continue;
        Body *body = add_body(pass, block->rect, variable, block->halo);
        body->block = block;
        FOR_EACH (const int, route, block->routes)
            body->may_share_wall |= route_at(pass->layout, *route)->least == 0;
    }
}

// Charges for the change in a convex price's slope at one distance.
static void add_kink(const CompactionPass *pass, int low, int high, int distance, int slope_below,
                     int slope_above) {
    solver_push(pass->solver, low, high, distance, MIN(slope_above, 0) - slope_below);
    solver_pull(pass->solver, low, high, distance, slope_above - MAX(slope_below, 0));
}

// A door keeps out of a corner that has one on its other side, and leaves room for those of its
// wall that are still to come.
static Span slide_span(const CompactionPass *pass, const Route *route, int end) {
    const Block *block = route_block(pass->layout, route, end);
    Side side = path_side(route->path, end);
    Span span = block->doors[side];
    Point door = path_door(route->path, end);
    Axis out = side_axis(side);
    int offset = point_on(door, pass->axis) - rect_start(block->rect, pass->axis);
    FOR_EACH (const int, index, block->routes) {
        const Route *other = route_at(pass->layout, *index);
        int own = route_end_at(other, route->ends[end].block);
        if (!other->path.points && other->ends[own].side == side && other->ends[own].order &&
            route->ends[end].order) {
            if (other->ends[own].order < route->ends[end].order)
                span.first = MIN(span.first + other->ends[own].frontage, MAX(offset, span.first));
            else
                span.last = MAX(span.last - other->ends[own].frontage, MIN(offset, span.last));
        }
        if (!other->path.points || side_axis(path_side(other->path, own)) == out ||
            point_on(path_door(other->path, own), out) != point_on(door, out))
            continue;
        if (side_is_forward(path_side(other->path, own)))
            span.last = MIN(span.last, MAX(rect_length(block->rect, pass->axis) - 2, offset));
        else
            span.first = MAX(span.first, MIN(1, offset));
    }
    return span;
}

static void tie_door(const CompactionPass *pass, const Route *route, int end, int variable) {
    const Block *block = route_block(pass->layout, route, end);
    int block_variable = pass->first_variable + route->ends[end].block;
    Side side = path_side(route->path, end);
    Span span = slide_span(pass, route, end);
    int start = rect_start(block->rect, pass->axis);
    solver_keep(pass->solver, block_variable, variable, span.first);
    solver_keep(pass->solver, variable, block_variable, -span.last);
    for (int offset = span.first, below = 0; offset <= span.last; offset++) {
        int above = offset == span.last ? 0
                                        : price_door(block, side, start + offset + 1) -
                                              price_door(block, side, start + offset);
        add_kink(pass, block_variable, variable, offset, below, above);
        below = above;
    }
}

static void tie_length(const CompactionPass *pass, const Route *route, int index,
                       const Anchor *anchors) {
    Path path = route->path;
    int distance =
        point_on(path.points[index + 1], pass->axis) - point_on(path.points[index], pass->axis);
    Anchor low = anchors[index + (distance < 0)];
    Anchor high = anchors[index + (distance > 0)];
    int base = low.offset - high.offset;
    if (path.count > 2) {
        int least = path_is_jog(path, index) ? 0 : MIN(ABS(distance), 2);
        solver_keep(pass->solver, low.variable, high.variable, base + least);
        solver_pull(pass->solver, low.variable, high.variable, base,
                    (least ? 3 : 6) * PRICE_CELL / 2);
        solver_pull(pass->solver, low.variable, high.variable, base + LONG_PASSAGE_CELLS,
                    2 * PRICE_CELL);
        return;
    }
    solver_keep(pass->solver, low.variable, high.variable,
                base + 1 + MIN(route->least, path_length(path)));
    for (int cells = route->least, below = 0; cells <= 2 * LONG_PASSAGE_CELLS; cells++) {
        int above = price_length(route, cells + 1) - price_length(route, cells);
        add_kink(pass, low.variable, high.variable, base + 1 + cells, below, above);
        below = above;
    }
}

static void add_route(CompactionPass *pass, const Route *route) {
    Path path = route->path;
    g_array_set_size(pass->anchors, pass->anchors->len + path.count);
    Anchor *anchors = &AT(pass->anchors, Anchor, pass->anchors->len - path.count);
    for (int end = 0; end < 2; end++)
        anchors[end ? path.count - 1 : 0] =
            (Anchor){pass->first_variable + route->ends[end].block,
                     point_on(path_door(path, end), pass->axis) -
                         rect_start(route_block(pass->layout, route, end)->rect, pass->axis)};
    for (int i = 0; i + 1 < path.count; i++) {
        if (path_axis(path, i) == pass->axis)
            continue;
        int variable = solver_add_variable(pass->solver, point_on(path.points[i], pass->axis));
        Body *body = add_body(pass, path_stretch(path, i), variable, 0);
        body->route = route;
        body->stretch = i;
        anchors[i] = anchors[i + 1] = (Anchor){variable, 0};
        if (i == 0)
            tie_door(pass, route, 0, variable);
        if (i + 2 == path.count)
            tie_door(pass, route, 1, variable);
    }
    for (int i = 0; i + 1 < path.count; i++)
        if (path_axis(path, i) == pass->axis)
            tie_length(pass, route, i, anchors);
}

// Whether two bodies need no rock between them.
static bool may_meet(const CompactionPass *pass, const Body *a, const Body *b) {
    if (a->route && a->route == b->route)
        return ABS(a->stretch - b->stretch) == 2 &&
               path_is_jog(a->route->path, (a->stretch + b->stretch) / 2);
    if (a->end == b->start)
        return true;
    if (!a->may_share_wall || !b->may_share_wall)
        return false;
    FOR_EACH (const int, index, a->block->routes) {
        const Route *route = route_at(pass->layout, *index);
        if (route->least == 0 && route->path.count == 2 &&
            (route_block(pass->layout, route, 0) == b->block ||
             route_block(pass->layout, route, 1) == b->block))
            return true;
    }
    return false;
}

// Keeps `b` after `a`. Returns whether that also keeps whatever follows `b` clear of `a`.
static bool keep_apart(const CompactionPass *pass, const Body *a, const Body *b, bool is_new) {
    if (a->end > b->start)
        return false; // one is attached to the other's side
    bool meets = may_meet(pass, a, b);
    int halo = MAX(a->halo, b->halo);
    if (is_new && !(meets && a->route && a->route == b->route))
        solver_keep(pass->solver, a->variable, b->variable, a->end - a->start + !meets);
    if (is_new && halo)
        solver_push(pass->solver, a->variable, b->variable, a->end - a->start + 1 + halo,
                    PRICE_IN_HALO);
    return !meets && !b->may_share_wall && !b->halo;
}

static int compare_bodies(const void *a, const void *b) {
    const Body *one = a;
    const Body *other = b;
    return one->start != other->start ? one->start - other->start : one->variable - other->variable;
}

static bool is_on_page(const Body *body) {
    return !body->block || body->block->role != BLOCK_STEM;
}

// Each row keeps the bodies that nothing after them shields yet. The first and last of a row are
// tied to the page's edges.
static void sweep(const CompactionPass *pass, int page_start, int page_end) {
    Span all = AT(pass->bodies, Body, 0).rows;
    FOR_EACH (const Body, body, pass->bodies)
        all = (Span){MIN(all.first, body->rows.first), MAX(all.last, body->rows.last)};
    g_autoptr(Buckets) rows = buckets_new(all.last - all.first + 1);
    int count = length_of(pass->bodies);
    g_autofree int *last_tied = ints_new(count, NONE);
    for (int i = 0; i < count; i++) {
        const Body *body = &AT(pass->bodies, Body, i);
        bool is_first = true;
        for (int row = body->rows.first; row <= body->rows.last; row++) {
            GArray *exposed = rows->buckets[row - all.first];
            for (int place = length_of(exposed) - 1; place >= 0; place--) {
                int before = AT(exposed, int, place);
                if (keep_apart(pass, &AT(pass->bodies, Body, before), body, last_tied[before] != i))
                    g_array_remove_index_fast(exposed, place);
                if (AT(pass->bodies, Body, before).end <= body->start) {
                    last_tied[before] = i;
                    is_first = false;
                }
            }
            append_int(exposed, i);
        }
        if (is_first && is_on_page(body))
            solver_keep(pass->solver, page_start, body->variable, 0);
    }
    for (int i = 0; i < count; i++) {
        const Body *body = &AT(pass->bodies, Body, i);
        if (last_tied[i] == NONE && is_on_page(body))
            solver_keep(pass->solver, body->variable, page_end, body->end - body->start);
    }
}

static void load_solver(CompactionPass *pass) {
    pass->bodies = ARRAY_OF(Body);
    pass->anchors = ARRAY_OF(Anchor);
    add_blocks(pass);
    FOR_EACH (const Route, route, pass->layout->routes)
        if (route->path.points)
            add_route(pass, route);
    g_array_sort(pass->bodies, compare_bodies);
    Rect bounds = layout_bounds(pass->layout);
    int breadth = rect_length(bounds, axis_across(pass->axis));
    int start = solver_add_variable(pass->solver, rect_start(bounds, pass->axis));
    int end = solver_add_variable(pass->solver, rect_end(bounds, pass->axis));
    solver_pull(pass->solver, start, end, breadth * 3 / 4, PRICE_PAGE_SIDE);
    solver_pull(pass->solver, start, end, page_length_for(breadth), PRICE_PAGE_STRETCH);
    sweep(pass, start, end);
}

static void apply_solution(CompactionPass *pass) {
    for (int i = 0; i < block_count(pass->layout); i++) {
        Rect *rect = &block_at(pass->layout, i)->rect;
        rect_set_start(rect, pass->axis, solver_position(pass->solver, pass->first_variable + i));
    }
    int next = 0;
    FOR_EACH (Route, route, pass->layout->routes) {
        g_autofree Point *points = route->path.points;
        for (int i = 0; i < route->path.count; i++) {
            Anchor anchor = AT(pass->anchors, Anchor, next++);
            point_set_on(&points[i], pass->axis,
                         solver_position(pass->solver, anchor.variable) + anchor.offset);
        }
        route->path = path_new(points, route->path.count);
    }
    g_array_unref(pass->bodies);
    g_array_unref(pass->anchors);
}

static void tie_flight(const CompactionPass *passes, const Tie *tie) {
    int variables[2];
    int lengths[2];
    int overlap = FLIGHT_OVERLAP_CELLS;
    for (int end = 0; end < 2; end++) {
        const CompactionPass *pass = &passes[tie->ends[end].layout];
        g_assert(pass->layout);
        const Block *block = block_at(pass->layout, tie->ends[end].block);
        variables[end] = pass->first_variable + tie->ends[end].block;
        lengths[end] = rect_length(block->rect, pass->axis);
        overlap += block->figure.shape != SHAPE_RECT;
    }
    overlap = MIN(overlap, MIN(lengths[0], lengths[1]));
    ConstraintSolver *solver = passes[tie->ends[0].layout].solver;
    for (int end = 0; end < 2; end++)
        solver_pull(solver, variables[end], variables[!end], lengths[end] - overlap,
                    PRICE_OFF_FLIGHT);
}

// A halo asks for room that a passage cannot do without, which matters more than neatness.
static gint64 steps_to_solve(const CompactionPass *pass) {
    bool has_halo = false;
    FOR_EACH (const Body, body, pass->bodies)
        has_halo |= body->halo > 0;
    return (gint64)length_of(pass->bodies) * STEPS_PER_BODY * (has_halo ? 4 : 1);
}

static void compact_along(Layout *const *layouts, int count, const GArray *ties, Axis axis) {
    g_autoptr(ConstraintSolver) solver = solver_new();
    g_autofree CompactionPass *passes = g_new0(CompactionPass, count);
    Work *work = NULL;
    gint64 steps = FREE_STEPS;
    for (int i = 0; i < count; i++) {
        passes[i] = (CompactionPass){.layout = layouts[i], .solver = solver, .axis = axis};
        if (!layouts[i])
            continue;
        load_solver(&passes[i]);
        work = layouts[i]->work;
        steps += steps_to_solve(&passes[i]);
        work_add(work, (gint64)LOADING_STEPS_PER_BODY * length_of(passes[i].bodies));
    }
    for (int i = 0; ties && i < length_of(ties); i++)
        tie_flight(passes, &AT(ties, Tie, i));
    solver_solve(solver, steps, work);
    for (int i = 0; i < count; i++)
        if (layouts[i])
            apply_solution(&passes[i]);
}

bool survey_if_small(Layout *layout) {
    Rect bounds = layout_bounds(layout);
    if (MAX(bounds.w, bounds.h) > LIMIT_EXTENT_CELLS || layout->work->is_abandoned)
        return false;
    layout_survey(layout);
    return true;
}

bool compact(Layout *layout, Axis first) {
    compact_along(&layout, 1, NULL, first);
    compact_along(&layout, 1, NULL, axis_across(first));
    return survey_if_small(layout);
}

bool compact_together(Layout *const *layouts, int count, const GArray *ties) {
    compact_along(layouts, count, ties, AXIS_X);
    compact_along(layouts, count, ties, AXIS_Y);
    for (int i = 0; i < count; i++)
        if (layouts[i] && !survey_if_small(layouts[i]))
            return false;
    return true;
}
