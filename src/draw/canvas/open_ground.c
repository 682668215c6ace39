#include "draw/canvas/open_ground.h"

#include "draw/canvas/wash.h"
#include "draw/line/country.h"
#include "draw/outline/ring_grid.h"
#include "draw/pen/wall_paths.h"

enum { SALT = 0x6a55 };

// A floor would hide what grows under it.
static bool ground_shows(const Canvas *canvas, Vec at, double reach) {
    return canvas_reaches(canvas, at, reach) && ring_grid_at(canvas->painting->floors, at) == NONE;
}

// Rank grass, clover, a stone or a stand of flowers, so that a lawn is not all one height.
static void paint_clump(const Canvas *canvas, Vec middle, uint64_t variety) {
    enum { PARTS = 7, LEAVES = 3 };
    cairo_t *cr = canvas->ground;
    const Paint *grass = &canvas->paints[PAINT_GRASS];
    double kind = chance_of(variety, 3);
    Hue petal = hue_mix(
        hue_from(material_paint(canvas, kind < 0.85 ? MATERIAL_GOLD : MATERIAL_CLOTH), variety),
        GLEAM_HUE, chance_between(variety, 4, 0.25, 0.9));
    add_blob(cr, middle, 0.36, variety);
    fill_with(cr, hue_scale(hue_along(grass, 0), 0.7), 0.2);
    if (kind < 0.1)
        paint_boulder(cr, middle, chance_between(variety, 5, 0.1, 0.2),
                      hue_scale(hue_from(&canvas->paints[PAINT_WALL], variety), 0.85), variety);
    for (int i = 0; i < PARTS; i++) {
        uint64_t own = variety_within(variety, i);
        Vec at = vec_towards(middle, vec_at_angle(2.4 * i + 7 * kind, 1), 0.14 * sqrt(i + 0.5));
        Hue green = hue_scale(hue_along(grass, chance_of(own, 30)), i % 2 ? 1.3 : 0.8);
        if (kind < 0.45 || (kind > 0.7 && i % 2))
            paint_tuft(cr, at, chance_between(own, 31, 0.14, 0.26), green, own);
        for (int leaf = 0; kind >= 0.45 && leaf < LEAVES; leaf++)
            add_disc(cr, vec_towards(at, vec_at_angle(2.1 * leaf + i, 1), kind > 0.7 ? 0.02 : 0.04),
                     kind > 0.7 ? 0.02 : 0.036);
        fill_with(cr, kind > 0.7 ? petal : green, 0.92);
    }
}

static void paint_clumps(const Canvas *canvas, int salt) {
    Rect cells = canvas_cells(canvas, 0.8);
    FOR_CELLS (cell, cells) {
        uint64_t variety = variety_at(salt - SALT, cell);
        Vec at = {cell.x + chance_of(variety, 0), cell.y + chance_of(variety, 1)};
        if (ground_shows(canvas, at, 0.75) &&
            noise_at(salt - SALT, at, 2.6) > chance_between(variety, 2, -0.35, 1.4))
            paint_clump(canvas, at, variety);
    }
}

static void paint_meadow(Canvas *canvas, int salt) {
    const Paint *grass = &canvas->paints[PAINT_GRASS];
    wash_ground(canvas, NULL, (Wash){.paint = PAINT_GRASS, .opacity = 1, .speckle = 0.1F});
    Rect cells = canvas_cells(canvas, 0.3);
    FOR_CELLS (cell, cells) {
        for (int i = 0; i < 7; i++) {
            uint64_t variety = variety_within(variety_at(salt + SALT, cell), i);
            Vec at = {cell.x + chance_of(variety, 30), cell.y + chance_of(variety, 31)};
            if (!ground_shows(canvas, at, 0.25) ||
                noise_at(salt + SALT, at, 1.7) < chance_between(variety, 32, -1.2, 0.7))
                continue;
            double size = chance_of(variety, 33);
            paint_tuft(canvas->ground, at, 0.08 + 0.1 * size,
                       hue_scale(hue_along(grass, size), 1.12), variety);
            for (int petal = 0;
                 noise_at(salt, at, 2.9) > chance_between(variety, 34, 0.45, 1.2) && petal < 4;
                 petal++)
                add_disc(canvas->ground,
                         vec_towards(at, vec_at_angle(7 * chance_of(variety, 40 + petal), 1),
                                     0.03 * petal),
                         0.018);
            fill_with(canvas->ground,
                      hue_mix(hue_from(material_paint(canvas, MATERIAL_GOLD), variety), GLEAM_HUE,
                              noise_at(salt, at, 7) > 0),
                      0.9);
        }
    }
}

static void add_road(cairo_t *cr, const Road *road, double aside) {
    cairo_new_sub_path(cr);
    for (int i = 0; i < length_of(road->points); i++) {
        Vec at = point_beside(road->points, i, 1, aside);
        cairo_line_to(cr, at.x, at.y);
    }
}

// The grass is worn away on the roads and paths, and thin at the foot of the walls.
static void wash_roads(Canvas *canvas, const Roads *roads) {
    g_auto(SoftField) worn = soft_field_new(canvas->near, SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&worn);
    rings_add_path(cr, canvas->plan->masonry->roofed, box_grow(canvas->near, 1));
    stroke_with(cr, SHADOW_HUE, 0.5, 1.7);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    FOR_EACH (const Footpath, path, roads->paths) {
        add_segment(cr, path->door, vec_move(path->door, path->heading, fmax(path->length, 1.2)));
        stroke_with(cr, SHADOW_HUE, path->length > 0 ? 1 : 0.7, path->width + 0.1);
    }
    FOR_EACH (const Road, road, roads->roads) {
        add_road(cr, road, 0);
        stroke_with(cr, SHADOW_HUE, 1, road->width + 0.1);
    }
    if (!soft_field_finish(&worn, cr))
        return;
    soft_field_blur(&worn, 4);
    wash_ground(canvas, &worn,
                (Wash){.paint = PAINT_ROAD,
                       .threshold = 0.38F,
                       .softness = 0.2F,
                       .roughness = 0.8F,
                       .opacity = 0.96F,
                       .speckle = 0.2F});
}

static void paint_ruts(const Canvas *canvas, const Roads *roads) {
    cairo_t *cr = canvas->ground;
    Hue stone = hue_scale(hue_along(&canvas->paints[PAINT_ROAD], 1), 1.05);
    FOR_EACH (const Road, road, roads->roads) {
        if (!box_overlaps(box_grow(road->box, 2), canvas->box))
            continue;
        for (int pass = 0; pass < 3; pass++) {
            add_road(cr, road, -0.42 + 0.03 * pass);
            add_road(cr, road, 0.42 - 0.02 * pass);
            stroke_with(cr, SHADOW_HUE, 0.055, 0.24 - 0.09 * pass);
        }
        FOR_EACH (const Vec, point, road->points) {
            for (int i = 0; canvas_reaches(canvas, *point, road->width) && i < 9; i++) {
                uint64_t variety = variety_within(variety_of_place(roads->salt, *point), i);
                Vec at = vec_towards(*point, vec_at_angle(7 * chance_of(variety, 30), 1),
                                     0.55 * road->width * sqrt(chance_of(variety, 31)));
                paint_boulder(cr, at, 0.02 + 0.05 * pow(chance_of(variety, 32), 3),
                              hue_vary(stone, 0.2, variety), variety);
            }
        }
    }
    FOR_EACH (const Footpath, path, roads->paths) {
        for (int i = 0; canvas_reaches(canvas, path->door, 5) && i < (path->length > 0 ? 2 : 5);
             i++) {
            uint64_t variety = variety_within(variety_of_place(roads->salt, path->door), i);
            Vec at =
                vec_move(vec_move(path->door, path->heading, 0.75 + 0.5 * i),
                         side_turn(path->heading, 1), chance_between(variety, 30, -0.12, 0.12));
            Vec run = vec_turn((Vec){0.27, 0},
                               facing_angle(path->heading) + chance_between(variety, 31, -14, 14));
            paint_slab(cr, quad_along(vec_towards(at, run, -1), vec_towards(at, run, 1), 0.4),
                       hue_vary(hue_from(&canvas->paints[PAINT_FLAGS], variety), 0.1, variety),
                       0.025, 1, variety);
        }
    }
}

void paint_open_ground(Canvas *canvas) {
    const Scenery *scenery = canvas->plan->scenery;
    paint_meadow(canvas, scenery ? scenery->salt : 0);
    if (!scenery)
        return;
    paint_clumps(canvas, scenery->salt);
    wash_roads(canvas, scenery->roads);
    paint_ruts(canvas, scenery->roads);
}
