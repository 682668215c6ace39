#include "draw/canvas/soil.h"

#include "draw/canvas/paving.h"
#include "draw/canvas/wash.h"
#include "draw/course/course_figure.h"
#include "draw/line/floor_patterns.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/stretches.h"
#include "draw/pen/wall_paths.h"

static PaintName soil_of(Flooring flooring) {
    return flooring == FLOORING_GRASS   ? PAINT_GRASS
           : flooring == FLOORING_STRAW ? PAINT_STRAW_FLOOR
                                        : PAINT_EARTH;
}

// Earth lies under every floor, and runs on a little under the walls.
static void wash_soil(Canvas *canvas, PaintName soil) {
    g_auto(SoftField) cover = soft_field_new(box_grow(canvas->box, 0.3), SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&cover);
    FOR_EACH (const PatternedFloor, floor, canvas->plan->floors) {
        bool is_bare = floor->flooring == FLOORING_EARTH || floor->flooring == FLOORING_COBBLES ||
                       soil != PAINT_EARTH;
        if (is_bare && soil_of(floor->flooring) == soil &&
            box_overlaps(box_of_rect(floor->cells->bounds), canvas->near))
            add_floor_of_space(canvas->plan, cr, floor->space);
    }
    if (soil == PAINT_EARTH)
        rings_add_path(cr, canvas->plan->gorges, canvas->near);
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, canvas->plan->masonry ? 0.1 : 0.5);
    cairo_stroke(cr);
    if (!soft_field_finish(&cover, cr))
        return;
    soft_field_blur(&cover, 1);
    wash_ground(canvas, &cover,
                (Wash){.paint = soil,
                       .threshold = 0.3F,
                       .softness = 0.4F,
                       .roughness = 0.2F,
                       .opacity = 1,
                       .speckle = 0.25F});
}

// Some caves have a floor of gravel, which thins out towards the next.
static void wash_gravel(Canvas *canvas) {
    g_auto(SoftField) cover = soft_field_new(canvas->near, SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&cover);
    FOR_EACH (const PatternedFloor, floor, canvas->plan->floors)
        if (floor->is_cave_room && floor->flooring == FLOORING_EARTH &&
            chance_of(canvas->painting->varieties[floor->space], 11) < 0.45 &&
            box_overlaps(box_of_rect(floor->cells->bounds), canvas->near))
            add_floor_of_space(canvas->plan, cr, floor->space);
    cairo_fill(cr);
    if (!soft_field_finish(&cover, cr))
        return;
    soft_field_blur(&cover, 8);
    wash_ground(canvas, &cover,
                (Wash){.paint = PAINT_GRAVEL,
                       .threshold = 0.35F,
                       .softness = 0.5F,
                       .roughness = 1.4F,
                       .opacity = 0.85F,
                       .speckle = 0.5F});
}

static bool leads_on(const Stamp *stamp) {
    return !stamp_is_walled_up(stamp) &&
           (symbol_is(stamp->symbol, ROLE_DOORWAY) || stamp->symbol == SYMBOL_FALSE_DOOR);
}

static bool joins_cave_to_paving(const Canvas *canvas, const Stamp *stamp) {
    if (!leads_on(stamp) || has_door_leaf(stamp) || stamp->is_outer || canvas->plan->masonry)
        return false;
    int ahead = ring_grid_at(canvas->painting->floors, vec_move(stamp->centre, stamp->facing, 0.4));
    int behind =
        ring_grid_at(canvas->painting->floors, vec_move(stamp->centre, stamp->facing, -0.4));
    int bare_sides = 0;
    FOR_EACH (const PatternedFloor, floor, canvas->plan->floors)
        bare_sides +=
            (floor->space == ahead || floor->space == behind) && floor->flooring == FLOORING_EARTH;
    return bare_sides == 1 && ahead != behind;
}

enum { SHORT_WAY_CELLS = 4, LONGEST_WAY_CELLS = 9 };

static bool is_way_blocked(const Canvas *canvas, const Stamp *stamp, int cells) {
    // Farther out it also keeps clear of the walls at its sides.
    int margin = cells > SHORT_WAY_CELLS;
    for (int lane = -margin; lane < stamp->width + margin; lane++) {
        Vec at = vec_move(vec_move(stamp->centre, stamp->facing, cells + 0.5),
                          side_turn(stamp->facing, 1), lane + 0.5 - stamp->width / 2);
        if (ring_grid_at(canvas->painting->floors, at) != NONE ||
            ring_grid_at(canvas->painting->courses, at) != NONE)
            return true;
    }
    return false;
}

// It runs out of the picture if that is near, and otherwise stays short.
static double clear_way_from(const Canvas *canvas, const Stamp *stamp) {
    for (int cells = 1; cells <= LONGEST_WAY_CELLS; cells++)
        if (is_way_blocked(canvas, stamp, cells))
            return MIN(cells, SHORT_WAY_CELLS) - 0.9;
    Vec end = vec_move(stamp->centre, stamp->facing, SHORT_WAY_CELLS);
    return rect_has(canvas->plan->cells, vec_cell(end)) ? SHORT_WAY_CELLS - 0.9 : LONGEST_WAY_CELLS;
}

// A way that does not leave the picture climbs to the daylight by rough steps.
static void paint_steps_to_daylight(const Canvas *canvas, const Stamp *stamp, double length) {
    enum { STEPS = 5 };
    static const double TREAD = 0.36;
    Side left = side_turn(stamp->facing, 1);
    Hue stone = hue_along(&canvas->paints[PAINT_PAVING], 0);
    for (int step = 0; step < STEPS; step++) {
        double along = length + 0.2 - (STEPS - 0.5 - step) * TREAD;
        Vec middle = vec_move(stamp->centre, stamp->facing, along);
        if (along > 0.6 && canvas_reaches(canvas, middle, stamp->width + 1))
            paint_slab(canvas->walls,
                       quad_along(vec_move(middle, left, stamp->width / 2),
                                  vec_move(middle, left, -stamp->width / 2), TREAD),
                       hue_scale(stone, 0.9 + 0.28 * step), 0.03, 1,
                       variety_within(stamp->variety, step));
    }
}

// They make the way to an entrance a cleft in the rock.
static void line_with_boulders(const Canvas *canvas, const Stamp *stamp, double length) {
    static const double PITCH = 0.42;
    Hue rock = hue_mix(hue_along(&canvas->paints[PAINT_ROCK], 0.5),
                       hue_along(&canvas->paints[PAINT_WALL], 0), 0.35);
    for (int step = 1; step * PITCH < length; step++) {
        for (int hand = -1; hand <= 1; hand += 2) {
            uint64_t variety = variety_within(stamp->variety, 2 * step + (hand > 0));
            double radius = chance_between(variety, 30, 0.2, 0.44);
            Vec at =
                vec_move(vec_move(stamp->centre, stamp->facing, step * PITCH),
                         side_turn(stamp->facing, 1), hand * (stamp->width / 2 + 0.6 * radius));
            if (canvas_reaches(canvas, at, 2 * radius) &&
                ring_grid_at(canvas->painting->floors, at) == NONE)
                paint_boulder(canvas->walls, at, radius, hue_vary(rock, 0.14, variety), variety);
        }
    }
    if (length > 1 && length < LONGEST_WAY_CELLS)
        paint_steps_to_daylight(canvas, stamp, length);
}

// Stairs show by themselves that the way goes on above the rock.
static bool tops_a_flight(const Plan *plan, const Stamp *doorway) {
    Vec inside = vec_move(doorway->centre, doorway->facing, -0.8);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp->symbol == SYMBOL_STAIRS &&
            box_overlaps(stamp_box(stamp), box_around(inside, 0.2, 0.2)))
            return true;
    return false;
}

// Paving is broken and silted along a stream or a chasm, and where it meets bare earth. A trodden
// way leads on from each doorway that has no floor beyond it.
void paint_worn_ground(Canvas *canvas) {
    const Plan *plan = canvas->plan;
    g_auto(SoftField) cover = soft_field_new(canvas->near, SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&cover);
    FOR_EACH (const CourseFigure, course, plan->courses) {
        g_autoptr(GArray) rings =
            course_is_natural(course->kind) ? rings_of_course(course) : rings_new();
        rings_add_path(cr, rings, box_grow(canvas->near, 1));
        stroke_with(cr, SHADOW_HUE, 0.9, 0.8);
    }
    FOR_EACH (const Stamp, stamp, plan->stamps) {
        if (canvas_reaches(canvas, stamp->centre, stamp->width + 2) &&
            joins_cave_to_paving(canvas, stamp)) {
            Stroke span = stamp_span(stamp);
            add_segment(cr, vec_between(span.from, span.to, 0.1),
                        vec_between(span.from, span.to, 0.9));
            stroke_with(cr, SHADOW_HUE, 0.75, 1.2);
        }
        if (plan->surround != SURROUND_ROCK || plan->hull || !stamp->is_outer || !leads_on(stamp))
            continue;
        double length = fmin(clear_way_from(canvas, stamp), stamp->is_way_in ? HUGE_VAL : 1.4);
        if (length < LONGEST_WAY_CELLS && tops_a_flight(plan, stamp))
            continue;
        if (stamp->is_way_in)
            line_with_boulders(canvas, stamp, length);
        for (int step = 1; step <= 4; step++) {
            add_segment(cr, vec_move(stamp->centre, stamp->facing, 0.3),
                        vec_move(stamp->centre, stamp->facing,
                                 stamp->is_way_in ? length : 0.3 + length * step / 4));
            stroke_with(cr, SHADOW_HUE, 0.4, stamp->width);
        }
    }
    if (!soft_field_finish(&cover, cr))
        return;
    soft_field_blur(&cover, 2);
    wash_ground(canvas, &cover,
                (Wash){.paint = PAINT_EARTH,
                       .threshold = 0.36F,
                       .softness = 0.22F,
                       .roughness = 1.5F,
                       .opacity = 0.95F,
                       .speckle = 0.4F});
}

void paint_soils(Canvas *canvas) {
    static const PaintName SOILS[] = {PAINT_EARTH, PAINT_STRAW_FLOOR, PAINT_GRASS};
    for (int i = 0; i < COUNT_OF(SOILS); i++)
        wash_soil(canvas, SOILS[i]);
    wash_gravel(canvas);
}
