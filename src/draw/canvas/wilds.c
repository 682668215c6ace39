#include "draw/canvas/wilds.h"

#include "draw/canvas/crossings.h"
#include "draw/canvas/flooding.h"
#include "draw/canvas/open_ground.h"
#include "draw/canvas/relief.h"
#include "draw/canvas/wash.h"
#include "draw/line/country.h"
#include "draw/pen/wall_paths.h"

enum { SALT = 0x3114 };

static void add_line(cairo_t *cr, const Line *line, double aside) {
    cairo_new_sub_path(cr);
    for (int i = 0; i < length_of(line->points); i++) {
        Vec at = point_beside(line->points, i, 2, aside);
        cairo_line_to(cr, at.x, at.y);
    }
}

// Each kind of terrain stains the ground round it, so that its figures stand in one patch.
static void wash_under(Canvas *canvas, Symbol first, Symbol last, Wash wash) {
    g_auto(SoftField) cover = soft_field_new(canvas->near, SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&cover);
    FOR_EACH (const Stamp, stamp, canvas->plan->terrain)
        if ((stamp->symbol == first || stamp->symbol == last) &&
            canvas_reaches(canvas, stamp->centre, 3))
            add_disc(cr, stamp->centre, stamp->symbol == SYMBOL_PEAKS ? 1.7 : 1);
    cairo_fill(cr);
    if (!soft_field_finish(&cover, cr))
        return;
    soft_field_blur(&cover, 8);
    wash_ground(canvas, &cover, wash);
}

static void wash_trails_and_beaches(Canvas *canvas) {
    g_auto(SoftField) worn = soft_field_new(canvas->near, SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&worn);
    rings_add_path(cr, canvas->plan->landscape->waterlines[0], box_grow(canvas->near, 1));
    stroke_with(cr, SHADOW_HUE, 1, 1.1);
    FOR_EACH (const Line, line, canvas->plan->lines)
        if (line->symbol == SYMBOL_TRAIL && !line->secret &&
            box_overlaps(box_grow(line->box, 1), canvas->near))
            add_line(cr, line, 0);
    stroke_with(cr, SHADOW_HUE, 1, 0.26);
    if (!soft_field_finish(&worn, cr))
        return;
    soft_field_blur(&worn, 1);
    wash_ground(canvas, &worn,
                (Wash){.paint = PAINT_ROAD,
                       .threshold = 0.3F,
                       .softness = 0.35F,
                       .roughness = 0.6F,
                       .opacity = 1});
}

static void paint_pine(const Canvas *canvas, Vec at, double radius, uint64_t variety) {
    enum { POINTS = 22, TIERS = 4 };
    Hue hue = hue_vary(hue_from(&canvas->paints[PAINT_PINES], variety), 0.12, variety);
    add_blob(canvas->things, vec_towards(at, SHADOW_WAY, 0.45 * radius), 0.9 * radius, variety);
    fill_with(canvas->things, SHADOW_HUE, 0.3);
    for (int tier = 0; tier < TIERS; tier++) {
        Vec outline[POINTS];
        for (int i = 0; i < POINTS; i++)
            outline[i] = vec_towards(
                at, vec_at_angle(2 * G_PI * (i + tier) / POINTS, radius),
                (1 - 0.23 * tier) *
                    (i % 2 ? 0.66 : chance_between(variety, i + POINTS * tier, 0.88, 1.1)));
        fill_bevelled(canvas->things, outline, POINTS, hue_scale(hue, 0.7 + 0.18 * tier), 0.02);
    }
}

static void paint_marsh(const Canvas *canvas, Vec at, uint64_t variety) {
    for (int i = 0; i < 2; i++)
        add_blob(canvas->ground, vec_towards(at, vec_at_angle(7 * chance_of(variety, i), 1), 0.25),
                 chance_between(variety, 2 + i, 0.16, 0.36), variety_within(variety, i));
    use_hue(canvas->ground, SHADOW_HUE, 0.25);
    cairo_set_line_width(canvas->ground, 0.1);
    cairo_stroke_preserve(canvas->ground);
    fill_with(canvas->ground, hue_scale(hue_along(&canvas->paints[PAINT_POOL], 0.45), 0.85), 0.9);
    for (int i = 0; i < 5; i++)
        paint_tuft(canvas->things,
                   vec_towards(at, vec_at_angle(7 * chance_of(variety, 10 + i), 1), 0.5), 0.2,
                   hue_scale(hue_from(material_paint(canvas, MATERIAL_STRAW), variety), 0.75),
                   variety_within(variety, i));
}

static void paint_field(const Canvas *canvas, Vec at, uint64_t variety) {
    enum { FURROWS = 8 };
    Quad field = quad_of_box(box_around(at, 1.3, 0.95));
    if (chance_of(variety, 0) < 0.5)
        field = (Quad){{field.corners[1], field.corners[2], field.corners[3], field.corners[0]}};
    static const Material CROPS[] = {MATERIAL_STRAW, MATERIAL_STRAW, MATERIAL_EARTH,
                                     MATERIAL_PLANT};
    Hue hue = hue_from(
        material_paint(canvas, CROPS[(int)(COUNT_OF(CROPS) * chance_of(variety, 1))]), variety);
    for (int i = 0; i < FURROWS; i++)
        fill_bevelled(
            canvas->ground,
            quad_part(field, (Vec){0, (double)i / FURROWS}, (Vec){1, (i + 1.0) / FURROWS}).corners,
            4, hue_vary(hue, 0.05, variety_within(variety, i)), 0.02);
}

static void paint_growth(const Canvas *canvas, Symbol kind, Vec at, uint64_t variety) {
    Hue leaves = hue_vary(hue_from(&canvas->paints[PAINT_LEAVES], variety), 0.12, variety);
    double size = chance_between(variety, 30, 0.85, 1.2);
    switch (kind) {
    case SYMBOL_FOREST:
        add_blob(canvas->things, vec_towards(at, SHADOW_WAY, 0.25), 0.55 * size, variety);
        fill_with(canvas->things, SHADOW_HUE, 0.22);
        paint_foliage(canvas->things, at, 0.58 * size, leaves, variety);
        break;
    case SYMBOL_THICKET:
        paint_foliage(canvas->things, at, 0.27 * size, hue_scale(leaves, 0.72), variety);
        break;
    case SYMBOL_PINES:
        paint_pine(canvas, at, 0.54 * size, variety);
        break;

    case SYMBOL_MARSH:
        paint_marsh(canvas, at, variety);
        break;
    case SYMBOL_FIELDS:
        paint_field(canvas, at, variety);
        break;
    case SYMBOL_GRASS:
        paint_tuft(canvas->ground, at, 0.24 * size,
                   hue_scale(hue_along(&canvas->paints[PAINT_GRASS], 1), 1.2), variety);
        break;
    default: // hills and mountains are a part of the ground
        break;
    }
}

static void paint_barrier(const Canvas *canvas, const Line *line) {
    for (int step = 1; line->symbol == SYMBOL_CLIFF && step <= 4; step++) {
        add_line(canvas->ground, line, 0.12 * step);
        stroke_with(canvas->ground, SHADOW_HUE, 0.13, 0.24 * step);
    }
    for (int i = 0; i < length_of(line->points); i++) {
        uint64_t variety = variety_of_place(SALT, AT(line->points, Vec, i));
        Vec at = point_beside(line->points, i, 2, chance_between(variety, 31, -0.08, 0.16));
        if (!canvas_reaches(canvas, at, 3))
            continue;
        if (line->symbol == SYMBOL_CLIFF)
            paint_boulder(canvas->walls, at, chance_between(variety, 32, 0.2, 0.33),
                          hue_vary(hue_scale(hue_from(&canvas->paints[PAINT_WALL], variety), 0.8),
                                   0.1, variety),
                          variety);
        else
            paint_growth(canvas, line->symbol, at, variety);
    }
}

static void paint_crossing(const Canvas *canvas, const Stamp *stamp) {
    Vec run = vec_turn((Vec){0, 0.55}, facing_angle(stamp->facing) + stamp->lean * 180 / G_PI);
    if (stamp->symbol == SYMBOL_BRIDGE)
        paint_bridge(canvas,
                     quad_along(vec_towards(stamp->centre, run, -1),
                                vec_towards(stamp->centre, run, 1), 0.45),
                     stamp->variety);
    for (int i = -2; stamp->symbol == SYMBOL_FORD && i <= 2; i++)
        paint_boulder(canvas->things, vec_towards(stamp->centre, run, 0.36 * i), 0.1,
                      hue_from(&canvas->paints[PAINT_WALL], stamp->variety),
                      variety_within(stamp->variety, i));
}

void paint_terrain(Canvas *canvas) {
    FOR_EACH (const Stamp, stamp, canvas->plan->stamps)
        if (canvas_reaches(canvas, stamp->centre, 2) && !stamp->way.secret)
            paint_crossing(canvas, stamp);
    FOR_EACH (const Stamp, stamp, canvas->plan->terrain)
        if (canvas_reaches(canvas, stamp->centre, 1.7))
            paint_growth(canvas, stamp->symbol, stamp->centre, stamp->variety);
}

void paint_country(Canvas *canvas) {
    const Landscape *landscape = canvas->plan->landscape;
    wash_ground(canvas, NULL, (Wash){.paint = PAINT_GRASS, .opacity = 1});
    Wash wash = {.threshold = 0.25F, .softness = 0.5F, .roughness = 0.7F, .opacity = 0.7F};
    static const struct {
        Symbol first, last;
        PaintName paint;
    } GROUNDS[] = {{SYMBOL_FOREST, SYMBOL_PINES, PAINT_PINES},
                   {SYMBOL_MARSH, SYMBOL_MARSH, PAINT_MOSS},
                   {SYMBOL_CRAGS, SYMBOL_PEAKS, PAINT_EARTH}};
    for (int i = 0; i < COUNT_OF(GROUNDS); i++) {
        wash.paint = GROUNDS[i].paint;
        wash_under(canvas, GROUNDS[i].first, GROUNDS[i].last, wash);
    }
    paint_relief(canvas);
    wash_trails_and_beaches(canvas);
    paint_open_water(canvas, landscape->banks, 3);
    paint_open_water(canvas, landscape->waterlines[0], 24);
    FOR_EACH (const Line, line, canvas->plan->lines)
        if (line->symbol != SYMBOL_TRAIL && box_overlaps(box_grow(line->box, 3), canvas->box))
            paint_barrier(canvas, line);
}
