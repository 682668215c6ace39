#include "draw/canvas/flooding.h"

#include "draw/canvas/paving.h"
#include "draw/canvas/sheen.h"
#include "draw/canvas/thresholds.h"
#include "draw/canvas/wash.h"
#include "draw/course/course_figure.h"
#include "draw/line/floor_patterns.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/shores.h"
#include "draw/pen/wall_paths.h"
#include "draw/symbols/object.h"
#include "draw/symbols/water.h"

static const double KERB_CELLS = 0.16;
static const double FLOOD_DEPTH = 0.7; // through which paving still shows

// All of one paint in a tile, gathered so that waters that meet have no edge between them.
typedef struct {
    Canvas *canvas;
    PaintName paint;
    SoftField inwardness;
    cairo_t *shapes; // of that field
} Flooding;

static Flooding flooding_start(Canvas *canvas, PaintName paint, int softness) {
    Flooding flooding = {
        canvas, paint,
        soft_field_new(box_grow(canvas->box, 2.0 * softness / SAMPLES_PER_CELL + 0.1),
                       SAMPLES_PER_CELL),
        NULL};
    flooding.shapes = soft_field_start(&flooding.inwardness);
    return flooding;
}

// Paints the layer's source through the canvas's mask.
static void apply_mask(const Canvas *canvas, cairo_t *layer) {
    cairo_save(layer);
    cairo_identity_matrix(layer);
    cairo_mask_surface(layer, cairo_get_target(canvas->mask), 0, 0);
    cairo_restore(layer);
}

// Rings spread from whatever stands or floats in the water.
static void paint_ripples(const Canvas *canvas, PaintName paint) {
    cairo_t *cr = canvas->ground;
    Hue pale = hue_mix(hue_along(&canvas->paints[paint], 0), GLEAM_HUE, 0.7);
    cairo_push_group(cr);
    if (paint == PAINT_SEWAGE)
        paint_sheen(canvas, pale);
    FOR_EACH (const Object, object, canvas->plan->objects) {
        for (int ring = 0;
             ring < 3 && !object->is_secret && !object->prop->is_hung &&
             !prop_is_flat(object->prop) &&
             canvas_reaches(canvas, object->centre, object->size.x + object->size.y + 0.5);
             ring++) {
            Vec half = {object->scale * object->size.x / 2 + 0.05 + 0.09 * ring,
                        object->scale * object->size.y / 2 + 0.05 + 0.09 * ring};
            double start = 7 * chance_of(object->variety, ring);
            cairo_save(cr);
            move_and_turn(cr, object->centre, object->angle);
            cairo_scale(cr, half.x, half.y);
            cairo_arc(cr, 0, 0, 1.08, start, start + 5.5 - ring);
            cairo_restore(cr);
            stroke_with(cr, pale, 0.45 - 0.13 * ring, 0.014);
        }
    }
    cairo_pop_group_to_source(cr);
    apply_mask(canvas, cr);
}

static void flooding_finish(Flooding *flooding, int softness) {
    Canvas *canvas = flooding->canvas;
    if (soft_field_finish(&flooding->inwardness, flooding->shapes)) {
        soft_field_blur(&flooding->inwardness, softness);
        if (flooding->paint == PAINT_DEPTHS) {
            wash_depths(canvas, &flooding->inwardness);
        } else {
            wash_water(canvas, &flooding->inwardness, flooding->paint);
            paint_ripples(canvas, flooding->paint);
            use_hue(canvas->smooth, SHADOW_HUE, 1);
            apply_mask(canvas, canvas->smooth);
        }
        canvas_clear_layer(canvas->mask);
    }
    soft_field_clear(&flooding->inwardness);
}

// The ground is dark and wet beside the water, and a line of foam shows through where they meet.
// `depth` is 1 for the deepest.
static void flood_rings(const Flooding *flooding, const GArray *rings, double depth) {
    Canvas *canvas = flooding->canvas;
    Box near = box_grow(canvas->near, 3);
    rings_add_path(flooding->shapes, rings, near);
    fill_with(flooding->shapes, SHADOW_HUE, depth);
    rings_add_path(canvas->mask, rings, canvas->near);
    fill_with(canvas->mask, SHADOW_HUE, 1);
    for (int step = 3; step > 0; step--) {
        rings_add_path(canvas->ground, rings, canvas->near);
        stroke_with(canvas->ground, SHADOW_HUE, 0.13, 0.13 * step);
    }
    rings_add_path(canvas->ground, rings, canvas->near);
    stroke_with(canvas->ground, GLEAM_HUE, flooding->paint == PAINT_DEPTHS ? 0.25 : 0.22, 0.025);
}

static bool is_paved(const Plan *plan, int space) {
    FOR_EACH (const PatternedFloor, floor, plan->floors)
        if (floor->space == space)
            return floor->flooring != FLOORING_EARTH && floor->flooring != FLOORING_GRASS;
    return false;
}

// A pool's shores may run on under the walls, so it is cut to its own floor.
static void flood_pool(const Flooding *flooding, const Pool *pool) {
    Canvas *canvas = flooding->canvas;
    cairo_t *layers[] = {canvas->ground, canvas->mask};
    if (!box_overlaps(box_grow(pool->box, 2), canvas->near))
        return;
    for (int i = 0; i < COUNT_OF(layers); i++) {
        cairo_save(layers[i]);
        add_floor_of_space(canvas->plan, layers[i], pool->space);
        pen_clip(&(Pen){.cr = layers[i]});
    }
    // Nobody sees the floor through sewage.
    if (flooding->paint == PAINT_SEWAGE) {
        rings_add_path(canvas->ground, pool->shores, canvas->near);
        fill_with(canvas->ground, hue_scale(hue_along(&canvas->paints[PAINT_SEWAGE], 1), 0.5), 1);
    }
    flood_rings(flooding, pool->shores,
                flooding->paint == PAINT_POOL && is_paved(canvas->plan, pool->space) ? FLOOD_DEPTH
                                                                                     : 1);
    for (int i = 0; i < COUNT_OF(layers); i++)
        cairo_restore(layers[i]);
}

static void add_basins(cairo_t *cr, const CourseFigure *course) {
    FOR_EACH (const Rect, basin, course->basins)
        pen_add_rounded(&(Pen){.cr = cr}, box_of_rect(*basin), MIN(basin->w, basin->h) / 2.0);
}

static Vec past_end(Stroke run, double distance) {
    return vec_towards(run.to, (Vec){-outward_of(run).y, outward_of(run).x}, distance);
}

// Only the parts that lie under a floor show. Each runs on into the next, to fill a bend.
static void add_culverts(const Canvas *canvas, cairo_t *cr, const CourseFigure *course) {
    FOR_EACH (const Ribbon, ribbon, course->ribbons) {
        for (int i = 1; ribbon->is_covered && i < length_of(ribbon->ribs); i++) {
            Stroke run = {ribbon_rib(ribbon, i - 1)->at, ribbon_rib(ribbon, i)->at};
            if (canvas_reaches(canvas, run.from, 4) &&
                ring_grid_at(canvas->painting->floors, vec_between(run.from, run.to, 0.5)) != NONE)
                add_outline(cr,
                            quad_along(run.from,
                                       i + 1 < length_of(ribbon->ribs)
                                           ? past_end(run, CULVERT_CELLS / 2)
                                           : run.to,
                                       CULVERT_CELLS)
                                .corners,
                            4);
        }
    }
}

static void add_channel(const Canvas *canvas, cairo_t *cr, const CourseFigure *course,
                        const GArray *rings) {
    rings_add_path(cr, rings, box_grow(canvas->near, 3));
    add_basins(cr, course);
    add_culverts(canvas, cr, course);
}

// The kerb is one broad line, whose joints are the dashes of another. The water covers half of it.
static void flood_channel(const Flooding *flooding, const CourseFigure *course,
                          const GArray *rings) {
    Canvas *canvas = flooding->canvas;
    cairo_t *cr = canvas->ground;
    Hue slime = hue_scale(hue_along(&canvas->paints[PAINT_MOSS], 0), 0.8);
    Hue stone = hue_mix(hue_along(material_paint(canvas, MATERIAL_STONE), 0), slime, 0.22);
    cairo_save(cr);
    // A culvert has a kerb as well, so that the eye follows the channel through it.
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    for (int pass = 0; pass < 2; pass++) {
        add_culverts(canvas, cr, course);
        stroke_with(cr, hue_scale(stone, pass ? 0.95 : 0.22), 1,
                    2 * KERB_CELLS + (pass ? 0 : 0.045));
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    for (int pass = 0; pass < 3; pass++) {
        rings_add_path(cr, rings, canvas->near);
        add_basins(cr, course);
        cairo_set_line_join(cr, pass < 2 ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_BEVEL);
        cairo_set_dash(cr, (const double[]){0.022, 0.52, 0.022, 0.37, 0.022, 0.61},
                       pass < 2 ? 0 : 6, 0.2);
        stroke_with(cr, hue_scale(stone, pass == 1 ? 0.95 : 0.22), 1,
                    2 * KERB_CELLS + (pass ? 0 : 0.045));
    }
    // Slime lines the water's edge, and here and there a stain spreads over the kerb.
    for (int is_stain = 0; is_stain < 2; is_stain++) {
        rings_add_path(cr, rings, canvas->near);
        add_basins(cr, course);
        cairo_set_dash(cr, (const double[]){0.542, 1.024, 0.934, 2.198}, is_stain ? 4 : 0, 0.2);
        stroke_with(cr, slime, is_stain ? 0.3 : 0.75, is_stain ? 2 * KERB_CELLS : 0.12);
    }
    cairo_restore(cr);
    add_channel(canvas, cr, course, rings);
    fill_with(cr, hue_scale(stone, 0.15), 1);
    add_channel(canvas, canvas->mask, course, rings);
    fill_with(canvas->mask, SHADOW_HUE, 1);
    add_channel(canvas, flooding->shapes, course, rings);
    fill_with(flooding->shapes, SHADOW_HUE, 1);
}

// Where a chasm is covered, a crack that one can step over leads to where it opens again. A stream
// has one only in a cave's floor, and a culvert elsewhere.
static void flood_fissures(const Flooding *flooding, const CourseFigure *course) {
    static const double PITCH = 0.12;
    const Canvas *canvas = flooding->canvas;
    cairo_t *layers[] = {canvas->ground, canvas->mask, flooding->shapes};
    static const double WIDER[] = {0.05, 0, 0.55};
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        FOR_EACH (const Ribbon, ribbon, course->ribbons) {
            for (int i = 1; ribbon->is_covered && i < length_of(ribbon->ribs); i++) {
                Stroke run = {ribbon_rib(ribbon, i - 1)->at, ribbon_rib(ribbon, i)->at};
                int steps = canvas_reaches(canvas, run.from, 5)
                                ? (int)ceil(vec_distance(run.from, run.to) / PITCH)
                                : 0;
                for (int step = 0; step < steps; step++) {
                    Vec at = vec_between(run.from, run.to, (double)step / steps);
                    if (course->kind == COURSE_STREAM &&
                        (ring_grid_at(canvas->painting->floors, at) == NONE ||
                         !is_on_earth(canvas, at)))
                        continue;
                    add_disc(layers[layer],
                             vec_towards(at, outward_of(run), 0.1 * noise_at(0, at, 0.45)),
                             0.16 + 0.06 * noise_at(1, at, 0.3) + WIDER[layer]);
                }
            }
        }
        fill_with(layers[layer], SHADOW_HUE, layer ? 1 : 0.6);
    }
}

static PaintName paint_of_course(CourseKind kind) {
    return kind == COURSE_CHASM ? PAINT_DEPTHS : kind == COURSE_CHANNEL ? PAINT_SEWAGE : PAINT_POOL;
}

// A lip of ground keeps a pool from spilling into a chasm.
static void keep_back_from_chasms(const Canvas *canvas) {
    cairo_set_operator(canvas->mask, CAIRO_OPERATOR_CLEAR);
    FOR_EACH (const CourseFigure, course, canvas->plan->courses) {
        g_autoptr(GArray) rings =
            course->kind == COURSE_CHASM ? rings_of_course(course) : rings_new();
        rings_add_path(canvas->mask, rings, canvas->near);
        stroke_with(canvas->mask, SHADOW_HUE, 1, 0.8);
    }
    cairo_set_operator(canvas->mask, CAIRO_OPERATOR_OVER);
}

static void flood_level(Canvas *canvas, PaintName paint) {
    int softness = paint == PAINT_SEWAGE ? 4 : paint == PAINT_DEPTHS ? 12 : 10;
    Flooding flooding = flooding_start(canvas, paint, softness);
    FOR_EACH (const Pool, pool, paint == PAINT_DEPTHS ? canvas->plan->gulfs : canvas->plan->pools)
        if (paint == PAINT_DEPTHS || pool->is_foul == (paint == PAINT_SEWAGE))
            flood_pool(&flooding, pool);
    if (paint != PAINT_DEPTHS)
        keep_back_from_chasms(canvas);
    FOR_EACH (const CourseFigure, course, canvas->plan->courses) {
        if (course->kind == COURSE_RAILS || paint_of_course(course->kind) != paint)
            continue;
        g_autoptr(GArray) rings = rings_of_course(course);
        if (course->kind == COURSE_CHANNEL)
            flood_channel(&flooding, course, rings);
        else
            flood_rings(&flooding, rings, 1);
        if (course->kind != COURSE_CHANNEL)
            flood_fissures(&flooding, course);
    }
    flooding_finish(&flooding, softness);
}

// Its water lies well below its rim, which shades it. Standing sewage is browner than what
// runs, and sludge gathers on it.
static void shade_tank(const Canvas *canvas, const Pool *pool) {
    cairo_t *cr = canvas->ground;
    cairo_save(cr);
    rings_add_path(cr, pool->shores, canvas->near);
    pen_clip(&(Pen){.cr = cr});
    Rect cells = rect_intersection(box_cells(pool->box), canvas_cells(canvas, 1));
    FOR_CELLS (cell, cells) {
        uint64_t variety = variety_at(canvas->plan->level, cell);
        Vec at = {cell.x + chance_of(variety, 0), cell.y + chance_of(variety, 1)};
        if (pool->is_foul)
            paint_glow(cr, at, 0.95,
                       chance_of(variety, 2) < 0.65
                           ? hue_scale(hue_along(&canvas->paints[PAINT_EARTH], 0), 0.8)
                           : SHADOW_HUE,
                       0.22);
    }
    cairo_translate(cr, 0.12 * SHADOW_WAY.x, 0.12 * SHADOW_WAY.y);
    for (int coat = 1; coat <= 4; coat++) {
        rings_add_path(cr, pool->shores, canvas->near);
        stroke_with(cr, SHADOW_HUE, pool->is_foul ? 0.14 : 0.1, 0.2 + 0.14 * coat);
    }
    cairo_restore(cr);
}

void paint_waters(Canvas *canvas) {
    static const PaintName PAINTS[] = {PAINT_POOL, PAINT_SEWAGE, PAINT_DEPTHS};
    const Plan *plan = canvas->plan;
    for (int i = 0;
         plan->pools->len + plan->gulfs->len + plan->courses->len > 0 && i < COUNT_OF(PAINTS); i++)
        flood_level(canvas, PAINTS[i]);
    FOR_EACH (const Pool, pool, plan->pools)
        if (box_overlaps(pool->box, canvas->near) && pool_is_built(plan, pool))
            shade_tank(canvas, pool);
}

void paint_open_water(Canvas *canvas, const GArray *rings, int softness) {
    Flooding flooding = flooding_start(canvas, PAINT_POOL, softness);
    flood_rings(&flooding, rings, 1);
    flooding_finish(&flooding, softness);
}
