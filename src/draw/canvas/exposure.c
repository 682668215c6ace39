#include "draw/canvas/exposure.h"

#include "draw/brush/pixel_lanes.h"
#include "draw/canvas/lamplight.h"
#include "draw/canvas/prop_paint.h"
#include "draw/canvas/wall_tops.h"
#include "draw/line/plan_objects.h"
#include "draw/outline/ring_grid.h"
#include "draw/pen/wall_paths.h"

// How strongly each layer takes the grain.
static const float GROUND_GRAIN = 0.95F, SMOOTH_GRAIN = 0.3F, THING_GRAIN = 0.2F, WORN_GRAIN = 0.5F,
                   WALL_GRAIN = 1.1F;
static const float WALL_SHADE = 0.8F, THING_SHADE = 0.66F;
static const double SUN_SHADOW_CELLS = 0.55; // for each cell of height, and a storey counts as one

static bool is_in_the_open(const Plan *plan) {
    return plan->surround != SURROUND_ROCK && !plan->hull;
}

SoftField shade_of_walls(const Canvas *canvas) {
    SoftField shade = soft_field_new(canvas->near, SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&shade);
    cairo_translate(cr, 0.1 * SHADOW_WAY.x, 0.1 * SHADOW_WAY.y);
    fill_wall_shapes(canvas, cr);
    if (soft_field_finish(&shade, cr))
        soft_field_blur(&shade, 3);
    return shade;
}

// Out of doors the building throws a long shadow, which its own floors are spared.
static void fill_building_shadow(const Canvas *canvas, cairo_t *cr) {
    enum { STEPS = 4 };
    const Masonry *masonry = canvas->plan->masonry;
    Box near = box_grow(canvas->near, 2);
    cairo_push_group(cr);
    cairo_set_line_width(cr, 2 * masonry->reach);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    for (int step = 0; step < STEPS; step++) {
        cairo_translate(cr, 1.3 * SUN_SHADOW_CELLS / STEPS * SHADOW_WAY.x,
                        1.3 * SUN_SHADOW_CELLS / STEPS * SHADOW_WAY.y);
        rings_add_path(cr, masonry->roofed, near);
        cairo_fill_preserve(cr);
        cairo_stroke(cr);
    }
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.75);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    rings_add_path(cr, masonry->roofed, near);
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    use_hue(cr, SHADOW_HUE, 1);
}

static SoftField shade_of_things(const Canvas *canvas) {
    const Painting *painting = canvas->painting;
    SoftField shade = soft_field_new(box_grow(canvas->box, 0.3), SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&shade);
    if (canvas->plan->masonry)
        fill_building_shadow(canvas, cr);
    const GArray *lists[] = {canvas->plan->objects, painting->fixtures, painting->doors};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        FOR_EACH (const Object, object, lists[i]) {
            if (!object_stands(object) || !prop_may_show(canvas, object, 1.6))
                continue;
            bool is_in_sun = is_in_the_open(canvas->plan) &&
                             ring_grid_at(painting->floors, object->centre) == NONE;
            add_prop_shadow(cr, object,
                            is_in_sun            ? 0.6 * SUN_SHADOW_CELLS
                            : canvas->plan->hull ? 0.34
                                                 : 0.17);
            cairo_fill_preserve(cr);
            cairo_set_line_width(cr, canvas->plan->hull ? 0.17 : 0.07);
            cairo_stroke(cr);
        }
    }
    if (soft_field_finish(&shade, cr))
        soft_field_blur(&shade, 1);
    return shade;
}

// The light that is there without any lamp.
typedef struct {
    Hue indoors, outdoors, wall_tops;
} Ambience;

static Ambience ambience_of(const Canvas *canvas) {
    Hue shade = hue_along(&canvas->paints[PAINT_SHADE], 0);
    Hue day = hue_scale(hue_along(&canvas->paints[PAINT_DAYLIGHT], 0), 1.06);
    Hue white = {1, 1, 1};
    if (canvas->plan->lighting == LIGHTING_NONE)
        return (Ambience){white, white, white};
    if (canvas->plan->lighting == LIGHTING_LAMPS)
        return (Ambience){shade, hue_scale(shade, 0.62),
                          hue_mix(shade, hue_scale(white, 0.8), 0.5)};
    return (Ambience){canvas->plan->masonry ? hue_mix(shade, day, 0.42) : day, day, day};
}

// Many lamps together are not many times as bright, and in the sun they hardly show.
static void add_ambience(const Canvas *canvas, LightField *light, LightField *spill) {
    const Plan *plan = canvas->plan;
    Ambience ambience = ambience_of(canvas);
    g_auto(SoftField) roofed = soft_field_new(canvas->box, SAMPLES_PER_CELL);
    cairo_t *cr = soft_field_start(&roofed);
    if (plan->masonry)
        rings_add_path(cr, plan->masonry->roofed, canvas->near);
    else if (!is_in_the_open(plan))
        cairo_paint(cr);
    cairo_fill(cr);
    soft_field_finish(&roofed, cr);
    const Hue hues[] = {ambience.indoors, ambience.outdoors, ambience.wall_tops};
    float levels[3][3];
    for (int i = 0; i < COUNT_OF(hues); i++)
        memcpy(levels[i],
               (const float[]){(float)hues[i].red, (float)hues[i].green, (float)hues[i].blue},
               sizeof levels[i]);
    float in_the_open = plan->lighting == LIGHTING_DAY ? 0 : 1;
    for (size_t i = 0; i < soft_field_size(&roofed); i++) {
        float indoors = roofed.values[i];
        float total = light->channels[0].values[i] + light->channels[1].values[i] +
                      light->channels[2].values[i];
        float share = (1.2F / (1 + 0.17F * total)) * (indoors + (1 - indoors) * in_the_open);
        float spilt = spill->channels[0].values[i] + spill->channels[1].values[i] +
                      spill->channels[2].values[i];
        for (int j = 0; j < COUNT_OF(levels); j++) {
            light->channels[j].values[i] = levels[1][j] + indoors * (levels[0][j] - levels[1][j]) +
                                           share * light->channels[j].values[i];
            spill->channels[j].values[i] = levels[2][j] + (0.2F + 0.4F * in_the_open) /
                                                              (1 + 0.4F * spilt) *
                                                              spill->channels[j].values[i];
        }
    }
}

// Bright values are pressed together, so that a pale floor does not burn out under a lamp. All
// three channels shrink by one factor, or lit wood would turn yellow, and only the brightest get
// paler.
static inline PixelLanes pressed(PixelLanes pixels) {
    Floats most = pixels.red + floats_above_zero(pixels.green - pixels.red);
    most += floats_above_zero(pixels.blue - most);
    Floats over = floats_above_zero(most - 0.7F);
    Floats knee = over / (over + 0.3F);
    Floats top = 0.7F + 0.3F * knee;
    return pixels_mix(pixels_scale(pixels, top / (0.7F + over)), (PixelLanes){top, top, top, top},
                      0.24F * knee * knee);
}

static inline PixelLanes lit_by(PixelLanes pixels, const float *const light[3], ptrdiff_t x) {
    return (PixelLanes){pixels.red * floats_at(&light[0][x]),
                        pixels.green * floats_at(&light[1][x]),
                        pixels.blue * floats_at(&light[2][x]), pixels.alpha};
}

// Shade takes less blue than red, which makes it cool.
static inline PixelLanes shaded(PixelLanes pixels, Floats shade) {
    return (PixelLanes){pixels.red * (1 - shade), pixels.green * (1 - 0.98F * shade),
                        pixels.blue * (1 - 0.93F * shade), pixels.alpha};
}

static inline PixelLanes laid_over(PixelLanes top, PixelLanes bottom) {
    Floats rest = 1 - top.alpha;
    return (PixelLanes){top.red + rest * bottom.red, top.green + rest * bottom.green,
                        top.blue + rest * bottom.blue, bottom.alpha};
}

enum { ROW_LIGHT = 0, ROW_SPILL = 3, ROW_WALL_SHADE = 6, ROW_THING_SHADE, ROW_NEARNESS, ROW_COUNT };

static void expose_row(Canvas *canvas, int y, const float *const rows[ROW_COUNT]) {
    const float *grains = canvas_texture(canvas, TEXTURE_GRAIN, y);
    const float *blotches = canvas_texture(canvas, TEXTURE_BROAD, y);
    const unsigned char *things = layer_row(canvas->things, y);
    const unsigned char *walls = layer_row(canvas->walls, y);
    const unsigned char *smooth = layer_row(canvas->smooth, y);
    unsigned char *ground = layer_row(canvas->ground, y);
    float thing_grain = THING_GRAIN + WORN_GRAIN * (float)canvas->painting->palette->wear;
    for (ptrdiff_t x = 0, width = canvas->pixels.width; x < width; x += LANES) {
        Floats grain = floats_at(&grains[x]) + 0.36F * floats_at(&blotches[x]);
        Floats roughness = floats_all((double)GROUND_GRAIN);
        if (!lanes_are_clear(&smooth[x], 1))
            roughness += (SMOOTH_GRAIN - GROUND_GRAIN) * coverage_at(&smooth[x]);
        PixelLanes pixels = shaded(pixels_scale(pixels_at(&ground[4 * x]), 1 + roughness * grain),
                                   THING_SHADE * floats_at(&rows[ROW_THING_SHADE][x]));
        if (!lanes_are_clear(&things[4 * x], 4))
            pixels =
                laid_over(pixels_scale(pixels_at(&things[4 * x]), 1 + thing_grain * grain), pixels);
        pixels = shaded(lit_by(pixels, &rows[ROW_LIGHT], x),
                        WALL_SHADE * floats_at(&rows[ROW_WALL_SHADE][x]));
        if (!lanes_are_clear(&walls[4 * x], 4))
            pixels =
                laid_over(lit_by(pixels_scale(pixels_at(&walls[4 * x]), 1 + WALL_GRAIN * grain),
                                 &rows[ROW_SPILL], x),
                          pixels);
        pixels = shaded(pixels, 0.5F - 0.5F * floats_at(&rows[ROW_NEARNESS][x]));
        pixels_put(&ground[4 * x], pressed(pixels));
    }
}

void expose_canvas(Canvas *canvas, const SoftField *wall_shade) {
    g_auto(SoftField) thing_shade = shade_of_things(canvas);
    g_auto(LightField) light = light_field_new(canvas->box);
    g_auto(LightField) spill = light_field_new(canvas->box);
    shine_lamps(canvas, &light, &spill);
    add_ambience(canvas, &light, &spill);
    const SoftField *fields[ROW_COUNT] = {
        &light.channels[0], &light.channels[1], &light.channels[2],
        &spill.channels[0], &spill.channels[1], &spill.channels[2],
        wall_shade,         &thing_shade,       &canvas->painting->nearness};
    FieldReader readers[ROW_COUNT];
    for (int i = 0; i < ROW_COUNT; i++)
        readers[i] = field_reader_new(fields[i], canvas->pixels);
    cairo_t *layers[] = {canvas->ground, canvas->things, canvas->walls, canvas->smooth};
    for (int i = 0; i < COUNT_OF(layers); i++)
        cairo_surface_flush(cairo_get_target(layers[i]));
    for (int y = 0; y < canvas->pixels.height; y++) {
        const float *rows[ROW_COUNT];
        for (int i = 0; i < ROW_COUNT; i++)
            rows[i] = field_reader_row(&readers[i], y);
        expose_row(canvas, y, rows);
    }
    for (int i = 0; i < ROW_COUNT; i++)
        field_reader_clear(&readers[i]);
    cairo_surface_mark_dirty(cairo_get_target(canvas->ground));
    paint_halos(canvas);
}
