// Paints a plan's layers. Only what comes near the clip is drawn, as a PNG is painted in bands.
#include "draw/line/plan.h"

#include "draw/building/masonry_paint.h"
#include "draw/course/course_paint.h"
#include "draw/line/borders.h"
#include "draw/line/cave_relief.h"
#include "draw/line/debris.h"
#include "draw/line/floor_patterns.h"
#include "draw/line/grid_lines.h"
#include "draw/line/gulfs.h"
#include "draw/line/hull_paint.h"
#include "draw/line/plan_objects.h"
#include "draw/outline/overlaps.h"
#include "draw/pen/wall_paths.h"
#include "draw/symbols/water.h"

static const double SHADOW_CELLS = 0.17;
static const double SHADOW_OPACITY = 0.19;
static const double PARTITION_SHARE = 0.8; // of the weight of a wall in rock
static const double HULL_CELLS = 0.035;

static void paint_band(const Pen *pen, const Plan *plan, Box visible) {
    const double *weights = pen->style->weights;
    cairo_set_miter_limit(pen->cr, 1.5);
    for (int hull = pen->style->effects[EFFECT_HULL]; hull >= 0 && weights[WEIGHT_BAND] > 0;
         hull--) {
        pen_colour(pen, hull ? COLOUR_GRID : COLOUR_BAND);
        cairo_set_line_width(pen->cr, 2 * (weights[WEIGHT_BAND] + hull * HULL_CELLS));
        // By itself this is the floor's path too, which an SVG then holds only once.
        rings_add_path(pen->cr, plan->rings, visible);
        cairo_stroke(pen->cr);
        rings_add_path(pen->cr, plan->gorges, visible);
        cairo_stroke(pen->cr);
    }
}

static void clip_aprons(const Pen *pen, const Plan *plan, Box visible) {
    bool has_any = false;
    FOR_EACH (const Box, apron, plan->aprons) {
        if (!box_overlaps(*apron, visible))
            continue;
        cairo_rectangle(pen->cr, apron->x + apron->w, apron->y, -apron->w, apron->h);
        has_any = true;
    }
    if (!has_any)
        return;
    Box all = box_grow(plan->box, 1);
    cairo_rectangle(pen->cr, all.x, all.y, all.w, all.h);
    pen_clip(pen);
}

static void paint_rock(const Pen *pen, const Plan *plan, Box visible) {
    if (plan->landscape) {
        landscape_paint_ground(pen, plan->landscape, visible);
        return;
    }
    if (plan->scenery)
        scenery_paint(pen, plan->scenery, visible);
    if (plan->masonry) {
        masonry_paint_roofs(pen, plan->masonry, visible);
    } else if (plan->hull) {
        hull_paint(pen, plan->hull, visible);
    } else if (plan->surround == SURROUND_ROCK) {
        cairo_save(pen->cr);
        clip_aprons(pen, plan, visible);
        if (plan->hatching)
            hatching_paint(pen, plan->hatching, visible);
        else
            paint_band(pen, plan, visible);
        cairo_restore(pen->cr);
    }
    rings_add_path(pen->cr, plan->swellings, visible);
    pen_finish(pen, FINISH_SOLID);
    courses_paint_in_rock(pen, plan->courses, visible);
}

// The walls again, moved to the south-east, where they fall on the floor.
static void paint_shadow(const Pen *pen, const Plan *plan, Box visible) {
    cairo_save(pen->cr);
    cairo_translate(pen->cr, SHADOW_CELLS, SHADOW_CELLS);
    FOR_EACH (const WallLine, wall, plan->walls)
        wall_add_path(pen->cr, wall, visible);
    pen_use_shadow(pen, SHADOW_OPACITY);
    cairo_set_line_width(pen->cr, 2 * SHADOW_CELLS);
    cairo_set_miter_limit(pen->cr, 1.5);
    cairo_stroke(pen->cr);
    cairo_restore(pen->cr);
}

// Cells of one colour are filled together, so that no seam shows between them.
static void paint_tints(const Pen *pen, const GArray *tints, Box visible) {
    for (int i = 0; i < length_of(tints); i++) {
        const Mark *tint = &AT(tints, Mark, i);
        if (box_overlaps((Box){tint->x, tint->y, tint->size.w, tint->size.h}, visible))
            cairo_rectangle(pen->cr, tint->x, tint->y, tint->size.w, tint->size.h);
        if (i + 1 < length_of(tints) && colour_equal(tint->colour, tint[1].colour))
            continue;
        pen_use(pen, style_tint(pen->style, tint->colour));
        cairo_fill(pen->cr);
    }
}

// Leaves out the parts of the floor that other spaces have taken.
static void clip_to_floor(const Pen *pen, const Plan *plan, int space) {
    const Ring *trimmed = NULL;
    FOR_EACH (const Ring, ring, plan->rings) {
        if (ring->space != space)
            continue;
        ring_add_path(pen->cr, ring);
        trimmed = ring->is_trimmed && !trimmed ? ring : trimmed;
    }
    pen_clip(pen);
    if (!trimmed)
        return;
    Box all = box_grow(plan->box, 1);
    cairo_rectangle(pen->cr, all.x + all.w, all.y, -all.w, all.h);
    FOR_EACH (const Ring, ring, plan->rings)
        if (ring_outranks(ring, trimmed) && box_overlaps(ring->box, trimmed->box))
            ring_add_path(pen->cr, ring);
    pen_clip(pen);
}

static void paint_pools(const Pen *pen, const Plan *plan, Box visible) {
    FOR_EACH (const Pool, pool, plan->pools) {
        if (!box_overlaps(box_grow(pool->box, 1), visible))
            continue;
        cairo_save(pen->cr);
        clip_to_floor(pen, plan, pool->space);
        pool_paint(pen, pool);
        cairo_restore(pen->cr);
    }
}

// Text stands on a patch that the pattern leaves bare.
static void paint_floorings(const Pen *pen, const Plan *plan, Box visible) {
    FOR_EACH (const PatternedFloor, floor, plan->floors) {
        Box box = box_of_rect(floor->cells->bounds);
        if (!box_overlaps(box, visible))
            continue;
        cairo_save(pen->cr);
        clip_to_floor(pen, plan, floor->space);
        floor_paint(pen, floor, visible);
        if (floor->is_cave_room && pen->style->effects[EFFECT_DEBRIS])
            FOR_EACH (const Ring, ring, plan->rings)
                if (ring->space == floor->space)
                    cave_relief_paint(pen, ring, plan->level);
        FOR_EACH (const Label, label, plan->labels)
            if (floor->flooring != FLOORING_PLAIN && !label->is_free &&
                box_overlaps(label->ink, box))
                pen_add_rounded(pen, box_grow(label->ink, 0.14),
                                0.14 + fmin(label->ink.w, label->ink.h) / 3);
        pen_use(pen, flooring_colour(pen->style, floor->flooring));
        cairo_fill(pen->cr);
        cairo_restore(pen->cr);
    }
}

static void paint_floor(const Pen *pen, const Plan *plan, Box visible) {
    if (!plan->landscape) {
        rings_add_path(pen->cr, plan->rings, visible);
        pen_finish(pen, FINISH_BLANK);
    }
    paint_floorings(pen, plan, visible);
    if (plan->masonry && pen->style->effects[EFFECT_SHADOW])
        masonry_paint_shadow(pen, plan->masonry, visible);
    bool has_shadow = pen->style->effects[EFFECT_SHADOW] && plan->walls->len && !plan->masonry;
    if (has_shadow || plan->tints->len || plan->debris->len) {
        rings_add_path(pen->cr, plan->rings, visible);
        pen_clip(pen);
    }
    paint_tints(pen, plan->tints, visible);
    paint_pools(pen, plan, visible);
    debris_paint(pen, plan->debris, visible);
    if (has_shadow)
        paint_shadow(pen, plan, visible);
}

static void paint_walls(const Pen *pen, const Plan *plan, Box visible) {
    if (plan->landscape) {
        landscape_paint_frame(pen, plan->landscape);
        landscape_clip(pen, plan->landscape);
    }
    FOR_EACH (const Line, line, plan->lines)
        if (box_overlaps(box_grow(line->box, 1), visible))
            line_paint(pen, line);
    if (plan->hull)
        hull_paint_frames(pen, plan->hull, visible);
    cairo_set_miter_limit(pen->cr, 2.5);
    if (plan->masonry)
        masonry_paint_walls(pen, plan->masonry, visible);
    // The corner of a square end would show through the wall that it meets at a slant.
    for (int is_round = 0; is_round < 2; is_round++) {
        FOR_EACH (const WallLine, wall, plan->walls)
            if (wall_ends_off_grid(wall) == is_round)
                wall_add_path(pen->cr, wall, visible);
        cairo_set_line_cap(pen->cr, is_round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE);
        pen_stroke(pen, (plan->masonry ? PARTITION_SHARE : 1) * pen->style->weights[WEIGHT_WALL]);
    }
}

static void paint_stamps(const Pen *pen, const Plan *plan, Box visible, bool on_walls) {
    Style on_paper = style_on_paper(pen->style);
    FOR_EACH (const Stamp, stamp, plan->stamps) {
        if (stamp_is_on_wall(stamp) != on_walls || stamp_is_ground(stamp) ||
            !box_overlaps(box_grow(stamp_box(stamp), 1), visible))
            continue;
        bool is_on_paper = stamp->symbol == SYMBOL_ENTRANCE && plan->surround != SURROUND_COUNTRY;
        cairo_save(pen->cr);
        if (stamp->symbol == SYMBOL_ARCH && !stamp->way.secret && !way_needs_door(stamp->way))
            courses_clip_doorways(pen, plan->courses, stamp_box(stamp));
        stamp_paint(is_on_paper ? &(Pen){pen->cr, &on_paper} : pen, stamp);
        cairo_restore(pen->cr);
    }
}

static void paint_gulfs(const Pen *pen, const Plan *plan, Box visible) {
    FOR_EACH (const Pool, gulf, plan->gulfs) {
        if (!box_overlaps(box_grow(gulf->box, 2), visible))
            continue;
        cairo_save(pen->cr);
        clip_to_floor(pen, plan, gulf->space);
        gulf_paint(pen, gulf, plan->level);
        cairo_restore(pen->cr);
    }
}

static void paint_features(const Pen *pen, const Plan *plan, Box visible) {
    paint_gulfs(pen, plan, visible);
    FOR_EACH (const Stamp, stamp, plan->terrain)
        if (box_overlaps(box_grow(stamp_box(stamp), 0.5 + stamp->depth), visible))
            stamp_paint(pen, stamp);
    courses_paint(pen, plan->courses, visible);
    objects_paint(pen, plan->objects, visible);
    paint_stamps(pen, plan, visible, false);
}

static void paint_doors(const Pen *pen, const Plan *plan, Box visible) {
    paint_stamps(pen, plan, visible, true);
}

void labels_paint(const Pen *pen, const GArray *labels, Box visible) {
    Style on_paper = style_on_paper(pen->style);
    FOR_EACH (const Label, label, labels) {
        if (!box_overlaps(box_grow(label->ink, 1), visible))
            continue;
        Pen own = {pen->cr, label->is_on_floor ? pen->style : &on_paper};
        if (label->is_on_disc) {
            Vec middle = box_centre(label->ink);
            pen_add_circle(pen, middle.x, middle.y, label->ink.w / 2);
            pen_colour(&own, COLOUR_FLOOR);
            cairo_fill_preserve(pen->cr);
            pen_stroke(&own, 0.6 * pen->style->weights[WEIGHT_SYMBOL]);
        }
        text_paint(&own, &label->text);
    }
}

static void paint_labels(const Pen *pen, const Plan *plan, Box visible) {
    labels_paint(pen, plan->labels, visible);
}

void plan_paint(const Pen *pen, const Plan *plan, Layer layer) {
    static void (*const PAINTERS[LAYER_COUNT])(const Pen *, const Plan *, Box) = {
        [LAYER_ROCK] = paint_rock,         [LAYER_FLOOR] = paint_floor, [LAYER_GRID] = paint_grid,
        [LAYER_FEATURES] = paint_features, [LAYER_WALLS] = paint_walls, [LAYER_DOORS] = paint_doors,
        [LAYER_NUMBERS] = paint_labels,
    };
    Box visible = pen_visible(pen);
    if (!PAINTERS[layer] || !box_overlaps(box_grow(plan->box, 1), visible))
        return;
    cairo_save(pen->cr);
    PAINTERS[layer](pen, plan, visible);
    cairo_restore(pen->cr);
}
