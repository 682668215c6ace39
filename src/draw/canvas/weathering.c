#include "draw/canvas/weathering.h"

#include "draw/canvas/paving.h"
#include "draw/canvas/soil.h"
#include "draw/canvas/wash.h"
#include "draw/line/floor_patterns.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/approaches.h"
#include "draw/pen/wall_paths.h"
#include "draw/symbols/water.h"

static const double WET = 0.5; // a damper floor has puddles
enum { SALT = 0x3055 };

static bool is_floor(const Canvas *canvas, Vec at) {
    return ring_grid_at(canvas->painting->floors, at) != NONE;
}

static bool is_bare_ground(const PatternedFloor *floor) {
    return floor->flooring == FLOORING_EARTH || floor->flooring == FLOORING_GRASS;
}

static bool weathers(const Canvas *canvas, const PatternedFloor *floor) {
    return floor->flooring != FLOORING_BOARDS && (!canvas->plan->masonry || floor->is_trodden);
}

// Water lies in the hollows, where the noise is low, and darkens the floor round it.
static void wash_puddles(Canvas *canvas, const SoftField *damp) {
    float level = (float)(canvas->painting->palette->damp - WET);
    wash_ground(canvas, damp,
                (Wash){.paint = PAINT_MORTAR,
                       .threshold = 1.45F - 1.5F * level,
                       .softness = 0.7F,
                       .roughness = -6,
                       .opacity = 0.4F});
    wash_ground(canvas, damp,
                (Wash){.paint = PAINT_SEWAGE,
                       .threshold = 1.95F - 1.5F * level,
                       .softness = 0.1F,
                       .roughness = -6,
                       .opacity = 0.7F});
}

// Some rooms are dry and others green. Moss keeps to their walls and to the shores of water, but
// in a cave it also lies in beds.
static void wash_moss(Canvas *canvas, const SoftField *walls) {
    g_auto(SoftField) damp = soft_field_new(canvas->near, SAMPLES_PER_CELL);
    g_auto(SoftField) shores = soft_field_new(canvas->near, SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&damp);
    FOR_EACH (const PatternedFloor, floor, canvas->plan->floors) {
        if (!weathers(canvas, floor) ||
            !box_overlaps(box_of_rect(floor->cells->bounds), canvas->near))
            continue;
        add_floor_of_space(canvas->plan, cr, floor->space);
        double own = chance_between(canvas->painting->varieties[floor->space], 9, -0.3, 0.2) +
                     0.2 * floor->is_cave_room;
        fill_with(cr, SHADOW_HUE,
                  CLAMP(canvas->painting->palette->damp * (1 + own) + 0.3 * own, 0, 1));
    }
    if (!soft_field_finish(&damp, cr) || canvas->painting->palette->damp == 0)
        return;
    cr = soft_field_start(&shores);
    rings_add_path(cr, canvas->plan->gorges, canvas->near);
    FOR_EACH (const Pool, pool, canvas->plan->pools)
        rings_add_path(cr, pool->shores, canvas->near);
    cairo_fill(cr);
    add_wild_patches(canvas, cr, 0.08, HUGE_VAL);
    fill_with(cr, SHADOW_HUE, 0.52);
    if (soft_field_finish(&shores, cr))
        soft_field_blur(&shores, 5);
    if (canvas->painting->palette->damp > WET)
        wash_puddles(canvas, &damp);
    for (size_t i = 0; i < soft_field_size(&damp); i++)
        damp.values[i] =
            fminf(damp.values[i] * 8, 1) *
            (0.34F * damp.values[i] + 0.42F * walls->values[i] + 0.5F * shores.values[i]);
    wash_ground(canvas, &damp,
                (Wash){.paint = PAINT_MOSS,
                       .threshold = 0.33F,
                       .softness = 0.2F,
                       .roughness = 1,
                       .opacity = 0.74F,
                       .speckle = 1});
}

// On paving they lie only at the foot of the walls.
static void scatter_pebbles(const Canvas *canvas, const PatternedFloor *floor, Point cell) {
    bool is_bare = is_bare_ground(floor);
    const PaintPalette *palette = canvas->painting->palette;
    uint64_t of_cell = variety_at(floor->level + SALT, cell);
    for (int i = 0; i < (is_bare ? 12 : (int)(7 * palette->wear)); i++) {
        uint64_t variety = variety_within(of_cell, i);
        Vec at = {cell.x + chance_of(variety, 30), cell.y + chance_of(variety, 31)};
        if (!canvas_reaches(canvas, at, 0.3) ||
            ring_grid_at(canvas->painting->floors, at) != floor->space)
            continue;
        Vec probe = vec_towards(at, vec_at_angle(2 * G_PI * chance_of(variety, 32), 1), 0.5);
        bool is_by_wall = ring_grid_at(canvas->painting->floors, probe) != floor->space;
        if (!is_by_wall &&
            !(is_bare && noise_at(SALT, at, 1.2) > chance_between(variety, 33, -0.2, 1.1)))
            continue;
        double size = chance_of(variety, 34);
        if (floor->flooring == FLOORING_GRASS ||
            (is_bare && is_by_wall && chance_of(variety, 35) < 0.25 * palette->damp))
            paint_tuft(canvas->ground, at, 0.1 + 0.1 * size,
                       hue_scale(hue_along(&canvas->paints[PAINT_MOSS], size), 1.15), variety);
        else
            paint_boulder(canvas->ground, at,
                          0.018 + (is_bare ? 0.075 : 0.035) * size * size * size,
                          hue_vary(hue_scale(hue_from(&canvas->paints[PAINT_WALL], variety), 0.9),
                                   0.18, variety),
                          variety);
    }
}

// Bare earth has grit in drifts, and here and there the rock shows through it.
static void roughen_earth(const Canvas *canvas, const PatternedFloor *floor, Point cell) {
    enum { GRAINS = 26 };
    cairo_t *cr = canvas->ground;
    uint64_t variety = variety_at(floor->level - SALT, cell);
    Vec middle = {cell.x + chance_of(variety, 0), cell.y + chance_of(variety, 1)};
    Hue soil = hue_along(&canvas->paints[PAINT_EARTH], 0.5);
    if (ring_grid_at(canvas->painting->floors, middle) != floor->space)
        return;
    for (int i = 0; floor->is_cave_room && noise_at(SALT + 1, middle, 2.1) > 0.3 && i < 3; i++) {
        uint64_t own = variety_within(variety, i);
        Vec at = vec_towards(middle, vec_at_angle(2.1 * i + chance_of(variety, 2), 1), 0.2);
        Vec outline[6];
        for (int j = 0; j < COUNT_OF(outline); j++)
            outline[j] = vec_towards(at, vec_at_angle(G_PI * (j + 0.7 * chance_of(own, j)) / 3, 1),
                                     chance_between(own, 7, 0.08, 0.2));
        fill_bevelled(
            cr, outline, COUNT_OF(outline),
            hue_vary(hue_mix(soil, hue_along(&canvas->paints[PAINT_FLAGS], 0), 0.6), 0.06, own),
            0.014);
    }
    if (chance_of(variety, 3) < 0.16)
        paint_crack(cr, middle,
                    vec_towards(middle, vec_at_angle(7 * chance_of(variety, 4), 1), 0.45), variety);
    for (int is_light = 0; is_light < 2; is_light++) {
        for (int i = 0; i < GRAINS; i++) {
            uint64_t own = variety_within(variety, 8 + 2 * i + is_light);
            Vec at = {cell.x + chance_of(own, 0), cell.y + chance_of(own, 1)};
            double size = chance_between(own, 2, 0.008, 0.016);
            if (noise_at(SALT, at, 1.2) > chance_between(own, 3, -0.9, 0.6) &&
                ring_grid_at(canvas->painting->floors, at) == floor->space)
                add_outline(cr,
                            (const Vec[]){{at.x - size, at.y},
                                          {at.x, at.y - size},
                                          {at.x + size, at.y},
                                          {at.x, at.y + size}},
                            4);
        }
        fill_with(cr, hue_scale(soil, is_light ? 1.45 : 0.45), 0.6);
    }
}

void paint_weathering(Canvas *canvas, const SoftField *walls) {
    FOR_EACH (const PatternedFloor, floor, canvas->plan->floors) {
        Rect cells = rect_intersection(floor->cells->bounds, canvas_cells(canvas, 0.55));
        FOR_CELLS (cell, cells)
            if (floor->flooring == FLOORING_EARTH && grid_get(floor->cells, cell) != NONE)
                roughen_earth(canvas, floor, cell);
    }
    wash_moss(canvas, walls);
    FOR_EACH (const PatternedFloor, floor, canvas->plan->floors) {
        Rect cells = rect_intersection(floor->cells->bounds, canvas_cells(canvas, 0.3));
        FOR_CELLS (cell, cells)
            if (weathers(canvas, floor) && !canvas->plan->hull &&
                grid_get(floor->cells, cell) != NONE)
                scatter_pebbles(canvas, floor, cell);
    }
}

// One can walk anywhere on the ground round a building, and elsewhere only on floors.
void paint_squares(Canvas *canvas, double opacity) {
    static const double WIDTH = 0.028;
    cairo_t *cr = canvas->ground;
    if (!canvas->plan->has_grid)
        return;
    Rect cells = canvas_cells(canvas, 0.1);
    FOR_CELLS (cell, cells) {
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
            Vec middle = axis == AXIS_X ? (Vec){cell.x + 0.5, cell.y} : (Vec){cell.x, cell.y + 0.5};
            Box line = box_around(middle, axis == AXIS_X ? 1 : WIDTH, axis == AXIS_X ? WIDTH : 1);
            if (canvas->plan->scenery || is_floor(canvas, middle) ||
                is_in_cleft(canvas->painting->approaches, middle))
                cairo_rectangle(cr, line.x, line.y, line.w, line.h);
        }
    }
    fill_with(cr, SHADOW_HUE, opacity);
}
