// A gulf darkens by steps from its lip, and strokes fall from the lip into it. A large one shows
// the rings and spokes of some structure far below. Styles that spare ink leave it pale.
#include "draw/line/gulfs.h"

#include "draw/outline/noise.h"
#include "draw/pen/wall_paths.h"

static const double JAG = 0.2; // in cells, as are the rest
static const double STEP_DEPTHS[] = {1.15, 0.75, 0.38};
static const double HACHURE_PITCH = 0.2;
static const double SMALLEST_WITH_DEPTHS = 7;
enum { CORNERS_PER_FACET = 3, FEWEST_FACETS = 6, SOFTNESS = 2, SPOKES = 14, SALT = 0x9017 };

bool feature_is_in_gulf(const Feature *feature) {
    return feature->kind == SYMBOL_GULF || feature->kind == SYMBOL_GANTRY;
}

static uint64_t variety_near(int level, Vec at) {
    return variety_at(level + SALT, (Point){(int)lround(8 * at.x), (int)lround(8 * at.y)});
}

// A shore is smooth, and a lip is broken.
static void break_lip(GArray *corners, int level) {
    int facets = length_of(corners) / CORNERS_PER_FACET;
    if (facets < FEWEST_FACETS)
        return;
    for (int i = 0; i < facets; i++) {
        Corner corner = AT(corners, Corner, (ptrdiff_t)i * CORNERS_PER_FACET);
        uint64_t variety = variety_near(level, corner.at);
        corner.at = vec_snap((Vec){corner.at.x + JAG * (2 * chance_of(variety, 0) - 1),
                                   corner.at.y + JAG * (2 * chance_of(variety, 1) - 1)});
        AT(corners, Corner, i) = corner;
    }
    g_array_set_size(corners, facets);
}

GArray *gulfs_of_level(const Map *map, int level, const Grid *owners) {
    GArray *gulfs = pools_of_features(map, level, owners, feature_is_in_gulf, SOFTNESS);
    FOR_EACH (const Pool, gulf, gulfs)
        FOR_EACH (const Ring, lip, gulf->shores)
            break_lip(lip->corners, level);
    return gulfs;
}

// From the floor's colour at 0 to the deepest at 1.
static Colour depth_colour(const Style *style, double depth) {
    Colour floor = style->colours[COLOUR_FLOOR];
    if (colour_lightness(floor) < 0.5)
        return colour_mix(colour_mix(floor, style->colours[COLOUR_GRID], 0.7), (Colour){0, 0, 0},
                          depth);
    double deepest = style->effects[EFFECT_FLOORS]        ? 0.92
                     : style->weights[WEIGHT_BAND] > 0.01 ? 0.6
                                                          : 0.14;
    return colour_mix(floor, style->colours[COLOUR_INK], deepest * depth);
}

static void paint_depths(const Pen *pen, Box box, uint64_t variety) {
    double size = fmax(box.w, box.h);
    Vec hub = {box.x + box.w * (0.25 + 0.5 * chance_of(variety, 0)),
               box.y + box.h * (0.25 + 0.5 * chance_of(variety, 1))};
    for (int ring = 1; ring <= 5; ring++) {
        double start = 2 * G_PI * chance_of(variety, 1 + ring);
        cairo_new_sub_path(pen->cr);
        cairo_arc(pen->cr, hub.x, hub.y, size * ring * (ring + 3) / 60, start, start + 1.7 * G_PI);
    }
    for (int i = 0; i < SPOKES; i++) {
        Vec ray = vec_at_angle(2 * G_PI * (i + chance_of(variety, 7)) / SPOKES, size);
        pen_add_line(pen, hub.x + ray.x / 15, hub.y + ray.y / 15, hub.x + ray.x, hub.y + ray.y);
    }
    pen_use(pen, depth_colour(pen->style, 0.78));
    cairo_set_line_width(pen->cr, 0.09);
    cairo_stroke(pen->cr);
}

// Long and short strokes, square to each facet.
static void add_hachures(const Pen *pen, const GArray *lip, int level) {
    for (int i = 0; i < length_of(lip); i++) {
        Vec from = AT(lip, Corner, i).at;
        Vec to = AT(lip, Corner, (i + 1) % length_of(lip)).at;
        double length = vec_distance(from, to);
        int count = (int)lround(length / HACHURE_PITCH);
        for (int j = 0; j < count; j++) {
            Vec at = vec_snap(vec_between(from, to, (j + 0.5) / count));
            double fall = (j % 2 ? 0.25 : 0.5) * (1 + 0.5 * chance_of(variety_near(level, at), 0));
            Vec foot = vec_snap((Vec){at.x - fall * (to.y - from.y) / length,
                                      at.y + fall * (to.x - from.x) / length});
            pen_add_line(pen, at.x, at.y, foot.x, foot.y);
        }
    }
}

void gulf_paint(const Pen *pen, const Pool *gulf, int level) {
    Box near = box_grow(gulf->box, 1);
    double scale = fmin(fmin(gulf->box.w, gulf->box.h) / SMALLEST_WITH_DEPTHS, 1);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_save(pen->cr);
    rings_add_path(pen->cr, gulf->shores, near);
    pen_use(pen, depth_colour(pen->style, 1));
    cairo_fill_preserve(pen->cr);
    pen_clip(pen);
    // A style of symbols takes one step and no strokes.
    bool is_rich = pen->style->effects[EFFECT_FLOORS];
    if (scale >= 1 && is_rich)
        paint_depths(pen, gulf->box, variety_near(level, box_centre(gulf->box)));
    for (int i = is_rich ? 0 : COUNT_OF(STEP_DEPTHS) - 1; i < COUNT_OF(STEP_DEPTHS); i++) {
        rings_add_path(pen->cr, gulf->shores, near);
        pen_use(pen, depth_colour(pen->style, 0.82 - 0.26 * i));
        cairo_set_line_width(pen->cr, 2 * scale * STEP_DEPTHS[i]);
        cairo_stroke(pen->cr);
    }
    for (int i = 0; is_rich && i < length_of(gulf->shores); i++)
        add_hachures(pen, AT(gulf->shores, Ring, i).corners, level);
    pen_finish(pen, FINISH_FINE);
    cairo_restore(pen->cr);
    rings_add_path(pen->cr, gulf->shores, near);
    pen_stroke(pen, 1.3 * pen->style->weights[WEIGHT_SYMBOL]);
}
