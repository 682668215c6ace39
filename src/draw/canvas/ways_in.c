#include "draw/canvas/ways_in.h"

#include "draw/canvas/wash.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/approaches.h"

// Moss lies from bank to bank, and feet have worn a path down the middle of it.
static void wash_cleft(Canvas *canvas, const Approach *approach) {
    static const PaintName COATS[] = {PAINT_EARTH, PAINT_MOSS, PAINT_GRAVEL};
    for (int coat = 0; coat < COUNT_OF(COATS); coat++) {
        g_auto(SoftField) cover = soft_field_new(canvas->near, SAMPLES_PER_CELL);
        cairo_t *cr = soft_field_start(&cover);
        if (COATS[coat] == PAINT_GRAVEL && approach->kind == APPROACH_CLEFT) {
            for (int i = 1; i < BANK_POINTS; i++)
                add_disc(cr, approach_middle(approach, approach->length * i / (BANK_POINTS - 1)),
                         fmin(0.33 * approach->width, 0.45 * i));
        } else {
            add_outline(cr, approach->outline, APPROACH_CORNERS);
        }
        fill_with(cr, SHADOW_HUE, coat ? 0.62 : 1);
        if (!soft_field_finish(&cover, cr))
            continue;
        soft_field_blur(&cover, coat ? 3 : 1);
        wash_ground(canvas, &cover,
                    (Wash){.paint = COATS[coat],
                           .threshold = coat ? 0.35F : 0.05F,
                           .softness = 0.25F,
                           .roughness = coat ? 1 : 0,
                           .opacity = coat ? 0.88F : 1,
                           .speckle = 0.6F});
    }
}

static void strew_cleft(const Canvas *canvas, const Approach *approach) {
    enum { FOR_EACH_CELL = 7 };
    Rect cells = rect_intersection(box_cells(approach->box), canvas_cells(canvas, 0.4));
    FOR_CELLS (cell, cells) {
        for (int i = 0; i < FOR_EACH_CELL; i++) {
            uint64_t variety = variety_within(approach->variety + variety_at(0, cell), i);
            Vec at = {cell.x + chance_of(variety, 30), cell.y + chance_of(variety, 31)};
            double size = chance_of(variety, 32);
            if (!polygon_has(approach->outline, APPROACH_CORNERS, at))
                continue;
            if (i % 2)
                paint_tuft(canvas->ground, at, 0.08 + 0.12 * size,
                           hue_scale(hue_along(&canvas->paints[PAINT_MOSS], size), 1.15), variety);
            else
                paint_boulder(canvas->ground, at, 0.02 + 0.09 * size * size * size,
                              hue_from(&canvas->paints[PAINT_WALL], variety), variety);
        }
    }
}

// Each is a row of slabs that nobody has squared.
static void paint_rough_steps(const Canvas *canvas, const Approach *approach) {
    enum { STEPS = 5 };
    static const double TREAD = 0.42;
    Side left = side_turn(approach->facing, 1);
    int slabs = (int)ceil(approach->width / 2.1);
    double breadth = approach->width / slabs;
    for (int i = 0; i < STEPS * slabs; i++) {
        int step = i / slabs;
        uint64_t variety = variety_within(approach->variety, i);
        double along = approach->length - (STEPS - 0.5 - step) * TREAD;
        Vec middle =
            vec_move(vec_move(approach->mouth, approach->facing, along), left,
                     (i % slabs + 0.5) * breadth - approach->width / 2 + (step % 2 ? 0.12 : -0.12));
        Vec run = vec_turn((Vec){breadth / 2, 0},
                           facing_angle(approach->facing) + chance_between(variety, 30, -5, 5));
        Quad slab =
            quad_along(vec_towards(middle, run, -1), vec_towards(middle, run, 1), TREAD + 0.06);
        Hue stone = hue_mix(hue_from(&canvas->paints[PAINT_WALL], variety),
                            hue_along(&canvas->paints[PAINT_EARTH], 0.5), 0.3);
        if (along < 0.6)
            continue;
        // It shades the step below.
        for (int coat = 1; coat <= 3; coat++) {
            Vec below = vec_move(middle, approach->facing, -0.07 * coat);
            add_outline(
                canvas->ground,
                quad_along(vec_towards(below, run, -1), vec_towards(below, run, 1), TREAD + 0.06)
                    .corners,
                4);
            fill_with(canvas->ground, SHADOW_HUE, 0.27);
        }
        paint_slab(canvas->ground, slab,
                   hue_vary(hue_scale(stone, 0.7 + 0.09 * step), 0.08, variety), 0.05, 1, variety);
    }
}

// Great boulders stand behind small ones, as they do round a cave, and scrub grows among them.
static void line_with_boulders(const Canvas *canvas, const Approach *approach) {
    static const Vec RADII[] = {{0.35, 0.8}, {0.16, 0.42}};
    Hue rock = hue_along(&canvas->paints[PAINT_ROCK], 0.5);
    for (int i = 0; i < COUNT_OF(RADII) * APPROACH_CORNERS; i++) {
        int row = i / APPROACH_CORNERS;
        int corner = i % APPROACH_CORNERS;
        uint64_t variety = variety_within(approach->variety, i);
        double radius = chance_between(variety, 30, RADII[row].x, RADII[row].y);
        Vec at = vec_move(approach->outline[corner],
                          side_turn(approach->facing, corner < BANK_POINTS ? -1 : 1),
                          row ? 0.6 * radius : 0.3 + radius);
        double pitch = approach->length / (BANK_POINTS - 1);
        if (chance_of(variety, 31) > (row ? 3 : 1.4) * pitch ||
            !canvas_reaches(canvas, at, 2 * radius) ||
            ring_grid_at(canvas->painting->floors, vec_move(at, approach->facing, -radius)) !=
                NONE ||
            ring_grid_at(canvas->painting->floors, at) != NONE)
            continue;
        Hue hue = hue_mix(rock, hue_along(&canvas->paints[PAINT_WALL], 0), row ? 0.45 : 0.15);
        paint_boulder(canvas->walls, at, radius, hue_vary(hue, 0.14, variety), variety);
        if (row && approach->kind == APPROACH_CLEFT && chance_of(variety, 32) < 0.25)
            paint_foliage(canvas->walls, approach->outline[corner], radius,
                          hue_along(&canvas->paints[PAINT_MOSS], 0.7), variety);
    }
}

// The walls of a flight run on past its top step, and end in a stout pier.
static void paint_piers(const Canvas *canvas, const Approach *approach) {
    static const double BREADTH = 0.52;
    for (int hand = -1; hand <= 1; hand += 2) {
        uint64_t variety = variety_within(approach->variety, hand + 1);
        Vec foot = vec_move(approach->mouth, side_turn(approach->facing, hand),
                            (approach->width + BREADTH) / 2 - 0.04);
        Quad pier =
            quad_along(foot, vec_move(foot, approach->facing, approach->length + 0.14), BREADTH);
        add_outline(canvas->walls, pier.corners, 4);
        fill_with(canvas->walls, SHADOW_HUE, 1);
        paint_slab(canvas->walls, pier,
                   hue_scale(hue_from(&canvas->paints[PAINT_WALL], variety), 1.1), 0.04,
                   canvas->painting->palette->wear, variety);
    }
}

void paint_ways_in(Canvas *canvas) {
    FOR_EACH (const Approach, approach, canvas->painting->approaches) {
        if (approach->kind == APPROACH_FLIGHT && box_overlaps(approach->box, canvas->near))
            paint_piers(canvas, approach);
        if (approach->kind >= APPROACH_FLIGHT ||
            !box_overlaps(box_grow(approach->box, 2.5), canvas->box))
            continue;
        wash_cleft(canvas, approach);
        strew_cleft(canvas, approach);
        if (approach->kind == APPROACH_STEPS)
            paint_rough_steps(canvas, approach);
        line_with_boulders(canvas, approach);
    }
}

void paint_glare(const Canvas *canvas) {
    static const double DEPTH = 1.5;
    Hue day = hue_mix(hue_along(&canvas->paints[PAINT_DAYLIGHT], 0),
                      hue_along(material_paint(canvas, MATERIAL_FLAME), 0), 0.4);
    FOR_EACH (const Approach, approach, canvas->painting->approaches) {
        if (approach->kind == APPROACH_CLEFT || approach->kind == APPROACH_SILL ||
            !box_overlaps(box_grow(approach->box, DEPTH), canvas->box))
            continue;
        Vec top = vec_move(approach->mouth, approach->facing, approach->length);
        Vec foot = vec_move(top, approach->facing, -DEPTH);
        // Rough steps have no straight edge for it to end at.
        bool is_rough = approach->kind == APPROACH_STEPS;
        for (int i = 0; is_rough && i < 2 * approach->width - 1; i++)
            paint_glow(canvas->ground,
                       vec_move(vec_move(top, approach->facing, -0.45),
                                side_turn(approach->facing, 1),
                                0.5 * (i + 1) - approach->width / 2),
                       0.65, day, 0.6);
        if (is_rough)
            continue;
        cairo_pattern_t *glare = cairo_pattern_create_linear(foot.x, foot.y, top.x, top.y);
        add_hue_stop(glare, 0, day, 0);
        add_hue_stop(glare, 0.55, day, 0.3);
        add_hue_stop(glare, 1, day, 0.8);
        cairo_set_source(canvas->ground, glare);
        add_outline(canvas->ground, quad_along(foot, top, approach->width - 0.08).corners, 4);
        cairo_fill(canvas->ground);
        cairo_pattern_destroy(glare);
    }
}
