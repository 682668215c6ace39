#include "draw/canvas/crossings.h"

#include "draw/course/course_figure.h"
#include "draw/line/floor_patterns.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"

enum { SALT = 0xb41d };

void paint_timber(const Canvas *canvas, cairo_t *cr, Quad quad, Material material,
                  uint64_t variety) {
    if (box_overlaps(box_grow(box_of_points(quad.corners, 4), 0.1), canvas->box))
        paint_plank(cr, quad,
                    hue_vary(hue_scale(hue_from(material_paint(canvas, material), variety), 0.88),
                             0.13, variety),
                    variety);
}

void paint_bridge(const Canvas *canvas, Quad deck, uint64_t variety) {
    cairo_t *cr = canvas->things;
    double breadth = vec_distance(deck.corners[1], deck.corners[2]);
    int planks = MAX((int)lround(vec_distance(deck.corners[0], deck.corners[1]) / 0.2), 4);
    Quad shadow = deck;
    for (int i = 0; i < 4; i++)
        shadow.corners[i] = vec_towards(deck.corners[i], SHADOW_WAY, 0.16 * fmin(breadth, 1));
    add_outline(cr, shadow.corners, 4);
    fill_with(cr, SHADOW_HUE, 0.4);
    for (int i = 0; i < planks; i++) {
        uint64_t own = variety_within(variety, i);
        double shift = chance_between(own, 30, -0.03, 0.03);
        Quad part = quad_part(deck, (Vec){(double)i / planks, shift},
                              (Vec){(i + 0.96) / planks, 1 + shift});
        paint_timber(canvas, cr,
                     (Quad){{part.corners[1], part.corners[2], part.corners[3], part.corners[0]}},
                     MATERIAL_WOOD, own);
    }
    for (int side = 0; side < 2; side++)
        paint_timber(canvas, cr,
                     quad_along(quad_point(deck, -0.03, side ? 0.93 : 0.07),
                                quad_point(deck, 1.03, side ? 0.93 : 0.07),
                                0.09 * fmin(breadth, 1)),
                     MATERIAL_TIMBER, variety + (uint64_t)side);
    for (int i = 0; i < 4; i++) {
        Vec post = quad_point(deck, i % 2, i < 2 ? 0.07 : 0.93);
        add_disc(cr, post, 0.085 * fmin(breadth, 1));
        use_hue(cr, hue_from(material_paint(canvas, MATERIAL_WOOD), variety), 1);
        cairo_fill_preserve(cr);
        stroke_with(cr, SHADOW_HUE, 0.85, 0.018);
    }
}

static void paint_stone_bridge(const Canvas *canvas, Quad deck, uint64_t variety) {
    cairo_t *cr = canvas->things;
    Hue stone = hue_from(&canvas->paints[PAINT_WALL], variety);
    int slabs = MAX((int)lround(quad_size(deck).x / 0.5), 2);
    add_outline(cr, deck.corners, 4);
    use_hue(cr, SHADOW_HUE, 0.35);
    cairo_set_line_width(cr, 0.22);
    cairo_stroke_preserve(cr);
    fill_with(cr, hue_from(&canvas->paints[PAINT_MORTAR], variety), 1);
    for (int i = 0; i < 3 * slabs; i++) {
        static const Vec ACROSS[] = {{0.14, 0.86}, {-0.06, 0.17}, {0.83, 1.06}};
        int row = i / slabs;
        double along = (double)(i % slabs) / slabs;
        // It is arched, so its middle is nearest the light.
        double light = (row ? 1.12 : 0.66) + 0.18 * sin(G_PI * (along + 0.5 / slabs));
        uint64_t own = variety_within(variety, i);
        paint_slab(
            cr,
            quad_part(deck, (Vec){along, ACROSS[row].x}, (Vec){along + 1.0 / slabs, ACROSS[row].y}),
            hue_vary(hue_scale(stone, light), 0.07, own), 0.02, canvas->painting->palette->wear,
            own);
    }
}

// It sags, so it is narrowest in the middle.
static Vec on_rope_bridge(Quad deck, double along, double across) {
    return quad_point(deck, along, 0.5 + (across - 0.5) * (1 - 0.24 * sin(G_PI * along)));
}

static void paint_ropes(const Canvas *canvas, Quad deck, double inset, double width) {
    enum { KNOTS = 12 };
    cairo_t *cr = canvas->things;
    for (int side = 0; side < 2; side++) {
        cairo_new_sub_path(cr);
        for (int i = 0; i <= KNOTS; i++) {
            Vec at = on_rope_bridge(deck, (double)i / KNOTS, side ? 1 - inset : inset);
            cairo_line_to(cr, at.x, at.y);
        }
    }
    use_hue(cr, SHADOW_HUE, 0.85);
    cairo_set_line_width(cr, width + 0.028);
    cairo_stroke_preserve(cr);
    stroke_with(cr, hue_along(material_paint(canvas, MATERIAL_STRAW), 0), 1, width);
}

// Slats are lashed askew across two cables, and a few have fallen.
static void paint_rope_bridge(const Canvas *canvas, Quad deck, uint64_t variety) {
    cairo_t *cr = canvas->things;
    int slats = (int)lround(quad_size(deck).x / 0.21);
    paint_ropes(canvas, deck, 0.24, 0.03);
    for (int i = 0; i < slats; i++) {
        uint64_t own = variety_within(variety, i);
        double along = (i + 0.5) / slats;
        double skew = chance_between(own, 30, -0.16, 0.16) / slats;
        if (i % 3 != 1 || chance_of(own, 31) > 0.3)
            paint_timber(
                canvas, cr,
                quad_along(on_rope_bridge(deck, along + skew, chance_between(own, 32, 0.06, 0.16)),
                           on_rope_bridge(deck, along - skew, chance_between(own, 33, 0.84, 0.94)),
                           0.165),
                chance_of(own, 34) < 0.25 ? MATERIAL_TIMBER : MATERIAL_WOOD, own);
    }
    paint_ropes(canvas, deck, 0.02, 0.04);
    for (int i = 0; i < 4; i++) {
        add_disc(cr, quad_point(deck, i % 2, i < 2 ? 0.02 : 0.98), 0.09);
        use_hue(cr, hue_from(material_paint(canvas, MATERIAL_WOOD), variety), 1);
        cairo_fill_preserve(cr);
        stroke_with(cr, SHADOW_HUE, 0.85, 0.03);
    }
}

// One long stone with a waist, wedged by boulders at its ends.
static void paint_slab_bridge(const Canvas *canvas, Quad deck, uint64_t variety) {
    enum { SIDE = 9, CORNERS = 2 * SIDE };
    cairo_t *cr = canvas->ground;
    Hue rock = hue_mix(hue_along(&canvas->paints[PAINT_EARTH], 1),
                       hue_from(&canvas->paints[PAINT_WALL], variety), 0.3);
    for (int layer = 0; layer < 2; layer++) {
        Vec outline[CORNERS];
        for (int i = 0; i < CORNERS; i++) {
            double along = (i < SIDE ? i : CORNERS - 1 - i) / (SIDE - 1.0);
            double half = (0.62 - 0.17 * layer - 0.14 * sin(G_PI * along)) *
                          (i % SIDE % (SIDE - 1) ? 1 : 0.6) *
                          chance_between(variety, 10 + CORNERS * layer + i, 0.72, 1.22);
            outline[i] = quad_point(deck, 0.02 * layer + along * (1 - 0.04 * layer),
                                    0.5 + (i < SIDE ? -half : half));
        }
        add_outline(cr, outline, CORNERS);
        stroke_with(cr, SHADOW_HUE, layer ? 0.25 : 0.7, 0.05);
        fill_bevelled(cr, outline, CORNERS, hue_scale(rock, layer ? 1.1 : 0.72), 0.06);
    }
    for (int i = 0; i < 4; i++) {
        uint64_t own = variety_within(variety, i);
        double along = 0.12 + 0.2 * i + 0.12 * chance_of(own, 30);
        paint_crack(cr, quad_point(deck, along, i % 2 ? 0.2 : 0.8),
                    quad_point(deck, along + 0.06, 0.5), own);
        paint_boulder(cr, quad_point(deck, i % 2 ? 0.94 : 0.06, i < 2 ? 0 : 1),
                      chance_between(own, 31, 0.1, 0.2), hue_scale(rock, 0.8), own);
    }
}

static bool is_on_bare_earth(const Canvas *canvas, Vec at) {
    int space = ring_grid_at(canvas->painting->floors, at);
    FOR_EACH (const PatternedFloor, floor, canvas->plan->floors)
        if (floor->space == space)
            return floor->flooring == FLOORING_EARTH;
    return false;
}

void paint_course_bridge(const Canvas *canvas, Bridge bridge, CourseKind kind) {
    Box box = bridge_deck(bridge, kind);
    if (!box_overlaps(box_grow(box, 0.6), canvas->box))
        return;
    Quad deck = quad_of_box(box);
    if (bridge.axis == AXIS_Y)
        deck = (Quad){{deck.corners[1], deck.corners[2], deck.corners[3], deck.corners[0]}};
    uint64_t variety = variety_of_place(SALT, deck.corners[0]);
    double roll = chance_of(variety, 0);
    bool is_wild = course_is_natural(kind) && is_on_bare_earth(canvas, box_centre(box));
    // Rails need a level deck.
    FOR_EACH (const CourseFigure, course, canvas->plan->courses)
        is_wild &= course->kind != COURSE_RAILS;
    if (roll < 0.38)
        (is_wild ? paint_slab_bridge : paint_stone_bridge)(canvas, deck, variety);
    else
        (is_wild && roll < 0.78 ? paint_rope_bridge : paint_bridge)(canvas, deck, variety);
}
