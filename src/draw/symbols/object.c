// Solids are painted in the order listed. One that stands on the floor has a heavy edge, one that
// lies on another a lighter one, and an inlay the lightest.
#include "draw/symbols/object.h"

// As shares of the style's weight for symbols.
static const double HEAVY_EDGE = 0.66;
static const double LIGHT_EDGE = 0.42;
static const double INLAY_EDGE = 0.3;
static const double SHADOW_STRENGTH = 0.26;
static const double SMALL_SOLID = 0.22; // in cells

// A style's colour, and how far it is darkened; below 0 it fades towards that of objects.
static const struct {
    ColourName colour;
    double depth;
} TONES[MATERIAL_COUNT] = {
    [MATERIAL_WOOD] = {COLOUR_OBJECT, 0},       [MATERIAL_TIMBER] = {COLOUR_WOOD, 0},
    [MATERIAL_STONE] = {COLOUR_OBJECT, 0.04},   [MATERIAL_SLATE] = {COLOUR_OBJECT, 0.3},
    [MATERIAL_METAL] = {COLOUR_OBJECT, 0.14},   [MATERIAL_IRON] = {COLOUR_OBJECT, 0.8},
    [MATERIAL_GOLD] = {COLOUR_FLAME, 0.06},     [MATERIAL_CLOTH] = {COLOUR_CLOTH, 0},
    [MATERIAL_LINEN] = {COLOUR_OBJECT, 0},      [MATERIAL_LEATHER] = {COLOUR_WOOD, 0.25},
    [MATERIAL_STRAW] = {COLOUR_WOOD, 0},        [MATERIAL_CLAY] = {COLOUR_WOOD, 0.1},
    [MATERIAL_BONE] = {COLOUR_OBJECT, 0},       [MATERIAL_EARTH] = {COLOUR_CLOTH, 0.1},
    [MATERIAL_PLANT] = {COLOUR_PLANT, 0},       [MATERIAL_WATER] = {COLOUR_WATER, 0},
    [MATERIAL_GLASS] = {COLOUR_WATER, 0},       [MATERIAL_FLAME] = {COLOUR_FLAME, 0},
    [MATERIAL_GLOW] = {COLOUR_WATER, 0},        [MATERIAL_HOLLOW] = {COLOUR_OBJECT, 1},
    [MATERIAL_VELVET] = {COLOUR_ACCENT, -0.58},
};

static int channel_between(int from, int to, double share) {
    return from + (int)lround((to - from) * share);
}

// On a dark floor the ink is light, and shadows and holes are still dark.
static bool has_light_ink(const Style *style) {
    Colour ink = style->colours[COLOUR_INK];
    Colour floor = style->colours[COLOUR_FLOOR];
    return ink.red + ink.green + ink.blue > floor.red + floor.green + floor.blue;
}

static Colour darkest_of(const Style *style) {
    return has_light_ink(style) ? (Colour){0, 0, 0} : style->colours[COLOUR_INK];
}

static Colour tone_of(const Style *style, Material material) {
    Colour own = style->colours[TONES[material].colour];
    Colour end = TONES[material].depth < 0 ? style->colours[COLOUR_OBJECT] : darkest_of(style);
    double depth = fabs(TONES[material].depth);
    return (Colour){(guint8)channel_between(own.red, end.red, depth),
                    (guint8)channel_between(own.green, end.green, depth),
                    (guint8)channel_between(own.blue, end.blue, depth)};
}

Box object_box(const Object *object) {
    Vec extent = turned_extent(object->size, object->angle);
    return box_around(object->centre, extent.x * object->scale, extent.y * object->scale);
}

GArray *object_solids(const Object *object, Medium medium) {
    GArray *solids = prop_solids(object->prop, object->size, object->variety, SEEN_FROM_ABOVE);
    int kept = 0;
    FOR_EACH (const Solid, solid, solids)
        if (solid->medium == MEDIUM_ANY || solid->medium == medium)
            AT(solids, Solid, kept++) = *solid;
    return g_array_set_size(solids, kept);
}

static void enter_object(const Pen *pen, const Object *object, Vec centre) {
    cairo_save(pen->cr);
    move_and_turn(pen->cr, centre, object->angle);
    cairo_scale(pen->cr, object->scale, object->scale);
}

void object_add_shadow(const Pen *pen, const Object *object) {
    if (prop_is_flat(object->prop) || object->height > 0 || object->is_secret)
        return;
    double reach = CLAMP(0.03 + 0.08 * object->prop->height, 0.04, 0.14);
    enter_object(pen, object, (Vec){object->centre.x + reach, object->centre.y + reach});
    g_autoptr(GArray) solids = object_solids(object, MEDIUM_INK);
    FOR_EACH (const Solid, solid, solids)
        if (!solid->is_inlay && !solid->is_edgeless && solid->base < 0.12 && solid->top > 0.05)
            solid_add_path(pen->cr, solid);
    cairo_restore(pen->cr);
}

void fill_shadows(const Pen *pen) {
    Colour shade = darkest_of(pen->style);
    cairo_set_source_rgba(pen->cr, shade.red / 255.0, shade.green / 255.0, shade.blue / 255.0,
                          (has_light_ink(pen->style) ? 2 : 1) * SHADOW_STRENGTH);
    cairo_fill(pen->cr);
}

static double edge_of(const Solid *solid) {
    bool is_small = solid->shape <= SOLID_ROCK && fmax(solid->size.x, solid->size.y) < SMALL_SOLID;
    if (solid->is_inlay)
        return INLAY_EDGE;
    return solid->base > 0.05 || is_small || solid->top < 0.06 ? LIGHT_EDGE : HEAVY_EDGE;
}

static void paint_solid(const Pen *pen, const Solid *solid, double weight) {
    solid_add_path(pen->cr, solid);
    if (solid->shape == SOLID_LINE && solid->rounding > 0) {
        pen_use(pen, tone_of(pen->style, solid->material));
        cairo_set_line_width(pen->cr, solid->rounding);
        cairo_stroke(pen->cr);
        return;
    }
    if (solid->shape != SOLID_LINE) {
        pen_use(pen, tone_of(pen->style, solid->material));
        cairo_fill_preserve(pen->cr);
    }
    if (solid->is_edgeless)
        cairo_new_path(pen->cr);
    else
        pen_stroke(pen, weight * edge_of(solid));
    // Above its widest place, each narrowing of a turned solid shows as a ring.
    for (int ring = solid->shape == SOLID_TURNED ? widest_point(solid) + 1 : G_MAXINT;
         ring < solid->point_count; ring++) {
        if (solid->points[ring].x <= 0 || solid->points[ring].x == solid->points[ring - 1].x)
            continue;
        solid_add_ring(pen->cr, solid, ring);
        pen_stroke(pen, weight * INLAY_EDGE);
    }
}

static void start_object(const Pen *pen, const Object *object) {
    enter_object(pen, object, object->centre);
    pen_start_figure(pen);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(pen->cr, object->is_secret ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    if (object->is_secret)
        cairo_set_dash(pen->cr, (double[]){0.1, 0.07}, 2, 0);
}

void object_paint(const Pen *pen, const Object *object) {
    start_object(pen, object);
    g_autoptr(GArray) solids = object_solids(object, MEDIUM_INK);
    FOR_EACH (const Solid, solid, solids)
        paint_solid(pen, solid, pen->style->weights[WEIGHT_SYMBOL] / object->scale);
    cairo_restore(pen->cr);
}

void object_paint_outline(const Pen *pen, const Object *object) {
    start_object(pen, object);
    g_autoptr(GArray) solids = object_solids(object, MEDIUM_INK);
    int drawn = 0;
    FOR_EACH (const Solid, solid, solids) {
        bool is_small =
            solid->shape <= SOLID_ROCK && fmax(solid->size.x, solid->size.y) < SMALL_SOLID;
        if (drawn > 0 &&
            (solid->shape == SOLID_LINE || solid->is_edgeless || solid->percent < 100 || is_small))
            continue;
        solid_add_path(pen->cr, solid);
        Finish finish = edge_of(solid) == HEAVY_EDGE ? FINISH_OUTLINED : FINISH_DETAIL;
        pen_finish(pen, solid->shape == SOLID_LINE ? FINISH_FINE : finish);
        drawn++;
    }
    cairo_restore(pen->cr);
}
