#include "edit/nearest_step.h"

enum { MOST_NEARBY = 24, NEAR_CELLS = 3 };

static void add_step(GArray *nearby, Step step) {
    if (nearby->len < MOST_NEARBY)
        g_array_append_val(nearby, step);
}

// First not so far, then a little farther, and then the other ways.
static void list_moves(GArray *nearby, Step step) {
    int asked = step.count;
    for (step.count = asked - 1; step.count > 0; step.count -= 1 + (asked - step.count) / 8)
        add_step(nearby, step);
    for (step.count = asked + 1; step.count <= asked + NEAR_CELLS; step.count++)
        add_step(nearby, step);
    step.count = 1;
    for (int turn = asked == 1; turn < SIDE_COUNT; turn++) {
        Step other = step;
        other.side = side_turn(step.side, turn);
        g_array_append_val(nearby, other);
    }
}

static void list_destinations(GArray *nearby, Step step) {
    Point asked = step.cell;
    Rect near = rect_grow(rect_of_cell(asked), NEAR_CELLS);
    for (int distance = 1; distance <= NEAR_CELLS; distance++) {
        FOR_CELLS (cell, near) {
            step.cell = cell;
            if (point_distance(cell, asked) == distance)
                add_step(nearby, step);
        }
    }
}

// Each a cell or more nearer to the size of `old`, in width, in height, or in both.
static void list_sizes(GArray *nearby, Step step, Rect old) {
    Size safe = {old.w, old.h};
    Point corner = step.cell;
    Size asked = step.size.most;
    Size gap = {safe.w - asked.w, safe.h - asked.h};
    int stride = 1 + MAX(ABS(gap.w), ABS(gap.h)) / (MOST_NEARBY / 3);
    for (int back = stride; back <= MAX(ABS(gap.w), ABS(gap.h)); back += stride) {
        Size both = {asked.w + CLAMP(gap.w, -back, back), asked.h + CLAMP(gap.h, -back, back)};
        Size sizes[] = {{both.w, asked.h}, {asked.w, both.h}, both};
        for (int i = gap.w && gap.h ? 0 : 2; i < COUNT_OF(sizes); i++) {
            step.size = (SizeRange){sizes[i], sizes[i]};
            // A wall that was to move west or north moves less far, and the one opposite stays.
            if (step.has_cell)
                step.cell = (Point){corner.x + (corner.x == old.x ? 0 : asked.w - sizes[i].w),
                                    corner.y + (corner.y == old.y ? 0 : asked.h - sizes[i].h)};
            if (step.kind == STEP_ADD || sizes[i].w != safe.w || sizes[i].h != safe.h)
                add_step(nearby, step);
        }
    }
}

static void list_sides(GArray *nearby, Step step) {
    static const int TURNS[] = {1, -1, 2};
    Side asked = step.side;
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        step.side = side_turn(asked, TURNS[i]);
        g_array_append_val(nearby, step);
    }
}

GArray *list_nearby_steps(const Map *map, const Step *step) {
    GArray *nearby = ARRAY_OF(Step);
    int room = step->rooms->len
                   ? graph_find_number(map->graph, AT(step->rooms, Span, 0).first, NULL)
                   : NONE;
    if (room == NONE || step->prop)
        return nearby;
    Rect bounds = space_bounds(space_at(map->graph, room));
    if (step->kind == STEP_MOVE && step->has_cell)
        list_destinations(nearby, *step);
    if (step->kind == STEP_MOVE && !step->has_cell)
        list_moves(nearby, *step);
    if (step->kind == STEP_RESIZE)
        list_sizes(nearby, *step, bounds);
    if (step->kind == STEP_ADD && step->size.most.w)
        list_sizes(
            nearby, *step,
            (Rect){0, 0, MIN(step->size.most.w, NEAR_CELLS), MIN(step->size.most.h, NEAR_CELLS)});
    if (step->kind == STEP_ADD)
        list_sides(nearby, *step);
    return nearby;
}

char *describe_nearby_step(const Step *step) {
    Size size = step->size.most;
    if (step->kind == STEP_RESIZE)
        return g_strdup_printf("it can be %dx%d", size.w, size.h);
    if (step->kind == STEP_ADD && size.w)
        return g_strdup_printf("one of %dx%d fits to the %s", size.w, size.h,
                               SIDE_NAMES[step->side]);
    if (step->kind == STEP_ADD)
        return g_strdup_printf("one fits to the %s", SIDE_NAMES[step->side]);
    if (step->has_cell)
        return g_strdup_printf("it can move to %d,%d", step->cell.x, step->cell.y);
    return g_strdup_printf("it can move %d %s", step->count, SIDE_NAMES[step->side]);
}
