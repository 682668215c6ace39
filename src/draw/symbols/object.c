// Solids are painted in the order listed. One that stands on the floor has a heavy edge, one that
// lies on another a lighter one, and an inlay the lightest.
#include "draw/symbols/object.h"

#include "draw/outline/noise.h"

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

// Quarter turns are exact, which keeps an upright edge on its pixels.
static void move_and_turn(cairo_t *cr, Vec to, double degrees) {
    Vec east = vec_turn((Vec){1, 0}, degrees);
    cairo_transform(
        cr, &(cairo_matrix_t){
                .xx = east.x, .yx = east.y, .xy = -east.y, .yy = east.x, .x0 = to.x, .y0 = to.y});
}

// A smooth one passes through the middles of its sides, and a smooth line keeps its two ends.
static void add_points(cairo_t *cr, const Solid *solid, bool backwards) {
    bool is_closed = solid->shape == SOLID_PRISM;
    int count = solid->point_count;
    int step = backwards ? -1 : 1;
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++) {
        Vec at = solid_point(solid, step * i);
        if (!solid->is_smooth || (!is_closed && (i == 0 || i == count - 1))) {
            cairo_line_to(cr, at.x, at.y);
            continue;
        }
        Vec from = vec_between(solid_point(solid, step * (i - 1)), at, 0.5);
        Vec to = vec_between(at, solid_point(solid, step * (i + 1)), 0.5);
        Vec one = vec_between(from, at, 2.0 / 3);
        Vec other = vec_between(to, at, 2.0 / 3);
        if (i <= !is_closed)
            cairo_line_to(cr, from.x, from.y);
        cairo_curve_to(cr, one.x, one.y, other.x, other.y, to.x, to.y);
    }
    if (is_closed)
        cairo_close_path(cr);
}

// Shadows are filled as one, so every figure must wind clockwise.
static bool winds_backwards(const Solid *solid) {
    double area = 0;
    for (int i = 0; solid->shape == SOLID_PRISM && i < solid->point_count; i++)
        area += solid_point(solid, i).x * solid_point(solid, i + 1).y -
                solid_point(solid, i + 1).x * solid_point(solid, i).y;
    return area < 0;
}

// Four curves are close enough, where cairo would take many for an arc on a vector surface.
static void add_oval(cairo_t *cr, Vec size) {
    static const double BULGE = 0.5523;
    double x = size.x / 2;
    double y = size.y / 2;
    cairo_move_to(cr, x, 0);
    cairo_curve_to(cr, x, BULGE * y, BULGE * x, y, 0, y);
    cairo_curve_to(cr, -BULGE * x, y, -x, BULGE * y, -x, 0);
    cairo_curve_to(cr, -x, -BULGE * y, -BULGE * x, -y, 0, -y);
    cairo_curve_to(cr, BULGE * x, -y, x, -BULGE * y, x, 0);
    cairo_close_path(cr);
}

Solid prism_of_rock(const Solid *solid, Vec corners[ROCK_CORNERS]) {
    for (int i = 0; i < ROCK_CORNERS; i++) {
        Vec ray = vec_at_angle(2 * G_PI * (i + 0.6 * chance_of(solid->variety, i)) / ROCK_CORNERS,
                               0.4 + 0.12 * chance_of(solid->variety, ROCK_CORNERS + i));
        corners[i] = (Vec){ray.x * solid->size.x, ray.y * solid->size.y};
    }
    return (Solid){.shape = SOLID_PRISM,
                   .points = corners,
                   .point_count = ROCK_CORNERS,
                   .scale = 1,
                   .is_smooth = solid->is_smooth};
}

static void add_rock(const Pen *pen, const Solid *solid) {
    Vec corners[ROCK_CORNERS];
    Solid prism = prism_of_rock(solid, corners);
    add_points(pen->cr, &prism, false);
}

// The place in a turned solid's profile at which it is widest; of equal ones, the highest.
static int widest_point(const Solid *solid) {
    int widest = 0;
    for (int i = 1; i < solid->point_count; i++)
        widest = solid->points[i].x >= solid->points[widest].x ? i : widest;
    return widest;
}

static Vec turned_size(const Solid *solid, int index) {
    double width = 2 * fabs(solid->points[index].x) * solid->scale;
    return (Vec){width, width};
}

// `ring` picks a place in a turned solid's profile.
static void add_solid(const Pen *pen, const Solid *solid, int ring) {
    cairo_matrix_t before;
    cairo_get_matrix(pen->cr, &before);
    move_and_turn(pen->cr, solid->at, solid->angle);
    Box box = box_around((Vec){0, 0}, solid->size.x, solid->size.y);
    if (solid->shape == SOLID_BOX && solid->rounding > 0)
        pen_add_rounded(pen, box, fmin(solid->rounding, fmin(box.w, box.h) / 2));
    else if (solid->shape == SOLID_BOX)
        cairo_rectangle(pen->cr, box.x, box.y, box.w, box.h);
    else if (solid->shape == SOLID_OVAL || solid->shape == SOLID_TURNED)
        add_oval(pen->cr, solid->shape == SOLID_OVAL ? solid->size : turned_size(solid, ring));
    else if (solid->shape == SOLID_ROCK)
        add_rock(pen, solid);
    else
        add_points(pen->cr, solid, winds_backwards(solid));
    cairo_set_matrix(pen->cr, &before);
}

static void add_whole_solid(const Pen *pen, const Solid *solid) {
    add_solid(pen, solid, solid->shape == SOLID_TURNED ? widest_point(solid) : 0);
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
    g_autoptr(GArray) solids =
        prop_solids(object->prop, object->size, object->variety, SEEN_FROM_ABOVE);
    FOR_EACH (const Solid, solid, solids)
        if (!solid->is_inlay && !solid->is_edgeless && solid->base < 0.12 && solid->top > 0.05)
            add_whole_solid(pen, solid);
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
    add_whole_solid(pen, solid);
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
        add_solid(pen, solid, ring);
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
    g_autoptr(GArray) solids =
        prop_solids(object->prop, object->size, object->variety, SEEN_FROM_ABOVE);
    FOR_EACH (const Solid, solid, solids)
        paint_solid(pen, solid, pen->style->weights[WEIGHT_SYMBOL] / object->scale);
    cairo_restore(pen->cr);
}

void object_paint_outline(const Pen *pen, const Object *object) {
    start_object(pen, object);
    g_autoptr(GArray) solids =
        prop_solids(object->prop, object->size, object->variety, SEEN_FROM_ABOVE);
    int drawn = 0;
    FOR_EACH (const Solid, solid, solids) {
        bool is_small =
            solid->shape <= SOLID_ROCK && fmax(solid->size.x, solid->size.y) < SMALL_SOLID;
        if (drawn > 0 &&
            (solid->shape == SOLID_LINE || solid->is_edgeless || solid->percent < 100 || is_small))
            continue;
        add_whole_solid(pen, solid);
        Finish finish = edge_of(solid) == HEAVY_EDGE ? FINISH_OUTLINED : FINISH_DETAIL;
        pen_finish(pen, solid->shape == SOLID_LINE ? FINISH_FINE : finish);
        drawn++;
    }
    cairo_restore(pen->cr);
}
