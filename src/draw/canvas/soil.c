#include "draw/canvas/soil.h"

#include "draw/canvas/paving.h"
#include "draw/canvas/wash.h"
#include "draw/course/course_figure.h"
#include "draw/line/floor_patterns.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/approaches.h"
#include "draw/painted/growth.h"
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

void add_wild_patches(const Canvas *canvas, cairo_t *cr, double least, double most) {
    FOR_EACH (const PatternedFloor, floor, canvas->plan->floors) {
        if (!floor_is_wild(canvas->plan, floor))
            continue;
        Rect cells = rect_intersection(floor->bounds, canvas_cells(canvas, FIELD_MARGIN + 1));
        FOR_CELLS (cell, cells) {
            uint64_t variety = variety_at(floor->level, cell);
            Vec at = {cell.x + chance_between(variety, 0, 0.25, 0.75),
                      cell.y + chance_between(variety, 1, 0.25, 0.75)};
            double lushness = lushness_at(canvas->painting, at);
            double inside = fmin(lushness - least, most - lushness);
            if (inside > 0 && ring_grid_at(canvas->painting->floors, at) == floor->space)
                add_disc(cr, at, fmin(0.45 + 2 * inside, 0.85));
        }
    }
}

// Sand lies in drifts wherever a cave is too dry for moss.
static void wash_gravel(Canvas *canvas) {
    g_auto(SoftField) cover = soft_field_new(canvas->near, SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&cover);
    add_wild_patches(canvas, cr, -HUGE_VAL, -0.14);
    cairo_fill(cr);
    if (!soft_field_finish(&cover, cr))
        return;
    soft_field_blur(&cover, 5);
    wash_ground(canvas, &cover,
                (Wash){.paint = PAINT_GRAVEL,
                       .threshold = 0.35F,
                       .softness = 0.5F,
                       .roughness = 1.4F,
                       .opacity = 0.85F,
                       .speckle = 0.5F});
}

// Paving is broken and silted along a stream or a chasm. A trodden way leads on from each doorway
// to the uncharted.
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
        if (plan->surround != SURROUND_ROCK || plan->hull || !stamp->is_outer || stamp->is_way_in ||
            !stamp_leads_on(stamp) || !canvas_reaches(canvas, stamp->centre, stamp->width + 4) ||
            stamp_tops_flight(plan, stamp))
            continue;
        double length = fmin(clear_way_from(canvas->painting, stamp), 1.4);
        for (int step = 1; step <= 4; step++) {
            add_segment(cr, vec_move(stamp->centre, stamp->facing, 0.3),
                        vec_move(stamp->centre, stamp->facing, 0.3 + length * step / 4));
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
