#include "draw/line/grid_lines.h"

#include "draw/line/floor_patterns.h"
#include "draw/outline/noise.h"
#include "draw/pen/wall_paths.h"

typedef enum { RULING_SOLID, RULING_DOTTED, RULING_BROKEN, RULING_CROSSES, RULING_COUNT } Ruling;

static const double DOTS_PER_CELL = 6;
// These add up to BROKEN_CELLS, and leave a gap at each corner of a square.
static const double BROKEN_DASHES[] = {0.8, 0.16, 0.86, 0.24, 0.66, 0.22, 0.9, 0.16};
enum { BROKEN_CELLS = 4 };

static Ruling ruling_of(const Style *style, const Plan *plan, Flooring flooring) {
    if (plan->has_strong_grid && (flooring == FLOORING_FLAGS || flooring == FLOORING_PLATING))
        flooring = FLOORING_PLAIN;
    if (flooring == FLOORING_EARTH || flooring == FLOORING_GRASS)
        return plan->has_strong_grid ? RULING_CROSSES : RULING_DOTTED;
    if (flooring != FLOORING_PLAIN && flooring != FLOORING_TILES)
        return RULING_CROSSES;
    if (style->effects[EFFECT_DOTTED_GRID])
        return RULING_DOTTED;
    return style->effects[EFFECT_ROUGH] ? RULING_BROKEN : RULING_SOLID;
}

// A broken line starts at a place of its own in the dashes, whatever part of it is painted.
static int line_start(const Plan *plan, Ruling ruling, Point line, int first) {
    if (ruling != RULING_BROKEN)
        return first;
    int phase = (int)(variety_at(plan->level, line) % BROKEN_CELLS);
    return first - ((first - phase) % BROKEN_CELLS + BROKEN_CELLS) % BROKEN_CELLS;
}

static void rule(const Pen *pen, const Plan *plan, Ruling ruling, Rect near) {
    for (int x = near.x; x <= near.x + near.w; x++)
        pen_add_line(pen, x, line_start(plan, ruling, (Point){x, 0}, near.y), x, near.y + near.h);
    for (int y = near.y; y <= near.y + near.h; y++)
        pen_add_line(pen, line_start(plan, ruling, (Point){0, y}, near.x), y, near.x + near.w, y);
    const Colour *colours = pen->style->colours;
    double weight = pen->style->weights[WEIGHT_GRID];
    double arms = plan->has_strong_grid ? 0.66 : 0.34; // of a cross, from tip to tip
    if (ruling == RULING_DOTTED)
        cairo_set_dash(pen->cr, (double[]){weight, 1 / DOTS_PER_CELL - weight}, 2, weight / 2);
    if (ruling == RULING_BROKEN)
        cairo_set_dash(pen->cr, BROKEN_DASHES, COUNT_OF(BROKEN_DASHES), BROKEN_CELLS - 0.1);
    if (ruling == RULING_CROSSES)
        cairo_set_dash(pen->cr, (double[]){arms, 1 - arms}, 2, arms / 2);
    // What little there is of a grid must be darker, to show among a floor's own lines.
    bool is_sparse = ruling == RULING_CROSSES || (ruling == RULING_DOTTED && plan->floors->len);
    pen_use(pen, colour_mix(colours[COLOUR_GRID], colours[COLOUR_INK],
                            !is_sparse || plan->has_strong_grid ? 0
                            : plan->masonry                     ? 0.16
                                                                : 0.38));
    cairo_set_line_width(pen->cr, weight);
    cairo_stroke(pen->cr);
}

// Adds the rings that have a ruling to the path, and returns the cells that they touch.
static Rect add_rings(const Pen *pen, const Plan *plan, Ruling ruling, Box visible) {
    Rect cells = {0};
    int floor = 0;
    FOR_EACH (const Ring, ring, plan->rings) {
        while (floor + 1 < length_of(plan->floors) &&
               AT(plan->floors, PatternedFloor, floor).space < ring->space)
            floor++;
        Flooring flooring =
            plan->floors->len ? AT(plan->floors, PatternedFloor, floor).flooring : FLOORING_PLAIN;
        if (ruling_of(pen->style, plan, flooring) != ruling ||
            !box_overlaps(box_grow(ring->box, 2), visible))
            continue;
        ring_add_path(pen->cr, ring);
        cells = rect_union(cells, rect_grow(box_cells(ring->box), 1));
    }
    return cells;
}

void paint_grid(const Pen *pen, const Plan *plan, Box visible) {
    if (!plan->has_grid)
        return;
    Box all = box_grow(plan->box, 1);
    cairo_rectangle(pen->cr, all.x, all.y, all.w, all.h);
    // Wound the other way, each of these is a hole in the clip.
    FOR_EACH (const Label, label, plan->labels) {
        Box hole = box_grow(label->ink, 0.06);
        if (label->is_on_floor && !label->is_free && box_overlaps(hole, visible))
            cairo_rectangle(pen->cr, hole.x + hole.w, hole.y, -hole.w, hole.h);
    }
    pen_clip(pen);
    for (Ruling ruling = 0; ruling < RULING_COUNT; ruling++) {
        Rect near = rect_intersection(add_rings(pen, plan, ruling, visible),
                                      box_cells(box_grow(visible, 1)));
        if (!rect_is_empty(near)) {
            cairo_save(pen->cr);
            pen_clip(pen);
            rule(pen, plan, ruling, near);
            cairo_restore(pen->cr);
        }
        cairo_new_path(pen->cr);
    }
}
