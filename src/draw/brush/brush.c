#include "draw/brush/brush.h"

#include "draw/outline/polygon.h"

static const double JOINT = 0.012; // that a stone leaves on each side

Quad quad_of_box(Box box) {
    Quad quad;
    box_corners(box, quad.corners);
    return quad;
}

Quad quad_along(Vec from, Vec to, double breadth) {
    Vec left = outward_of((Stroke){from, to});
    return (Quad){{vec_towards(from, left, breadth / 2), vec_towards(to, left, breadth / 2),
                   vec_towards(to, left, -breadth / 2), vec_towards(from, left, -breadth / 2)}};
}

Vec quad_point(Quad quad, double along, double across) {
    return vec_between(vec_between(quad.corners[0], quad.corners[1], along),
                       vec_between(quad.corners[3], quad.corners[2], along), across);
}

Quad quad_part(Quad quad, Vec from, Vec to) {
    return (Quad){{quad_point(quad, from.x, from.y), quad_point(quad, to.x, from.y),
                   quad_point(quad, to.x, to.y), quad_point(quad, from.x, to.y)}};
}

Vec quad_size(Quad quad) {
    return (Vec){fmax(vec_distance(quad.corners[0], quad.corners[1]), 1e-3),
                 fmax(vec_distance(quad.corners[1], quad.corners[2]), 1e-3)};
}

Quad quad_inset(Quad quad, double by) {
    Vec size = quad_size(quad);
    Vec share = {fmin(by / size.x, 0.3), fmin(by / size.y, 0.3)};
    return quad_part(quad, share, (Vec){1 - share.x, 1 - share.y});
}

void add_outline(cairo_t *cr, const Vec *corners, int count) {
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++)
        cairo_line_to(cr, corners[i].x, corners[i].y);
    cairo_close_path(cr);
}

void add_segment(cairo_t *cr, Vec from, Vec to) {
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

void add_disc(cairo_t *cr, Vec middle, double radius) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, middle.x, middle.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void add_blob(cairo_t *cr, Vec middle, double radius, uint64_t variety) {
    enum { KNOTS = 7 };
    Vec knots[KNOTS];
    for (int i = 0; i < KNOTS; i++)
        knots[i] = vec_towards(middle, vec_at_angle(2 * G_PI * i / KNOTS, 1),
                               radius * chance_between(variety, i, 0.75, 1.35));
    Vec start = vec_between(knots[KNOTS - 1], knots[0], 0.5);
    cairo_move_to(cr, start.x, start.y);
    for (int i = 0; i < KNOTS; i++) {
        Vec end = vec_between(knots[i], knots[(i + 1) % KNOTS], 0.5);
        cairo_curve_to(cr, knots[i].x, knots[i].y, knots[i].x, knots[i].y, end.x, end.y);
    }
    cairo_close_path(cr);
}

// The outline again, drawn in wherever it faces away from the light by `shaded`, and towards it by
// `lit`.
static void add_drawn_in(cairo_t *cr, const Vec *corners, int count, double shaded, double lit) {
    Vec before = outward_of((Stroke){corners[count - 1], corners[0]});
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++) {
        Vec after = outward_of((Stroke){corners[i], corners[(i + 1) % count]});
        const Vec normals[] = {before, after};
        double cosine = before.x * after.x + before.y * after.y;
        Vec at = corners[i];
        for (int j = 0; j < COUNT_OF(normals); j++) {
            double facing = normals[j].x * SHADOW_WAY.x + normals[j].y * SHADOW_WAY.y;
            at = vec_towards(at, normals[j],
                             -(facing > 0 ? shaded * facing : -lit * facing) / fmax(1 + cosine, 1));
        }
        cairo_line_to(cr, at.x, at.y);
        before = after;
    }
    cairo_close_path(cr);
}

void fill_bevelled(cairo_t *cr, const Vec *corners, int count, Hue hue, double bevel) {
    Hue light = hue_mix(hue_scale(hue, 1.2), GLEAM_HUE, 0.1 * (hue.red + hue.green + hue.blue));
    Hue dark = hue_mix(hue, SHADOW_HUE, 0.36);
    double width = 1.35 * fabs(bevel);
    add_outline(cr, corners, count);
    fill_with(cr, bevel > 0 ? dark : light, 1);
    add_drawn_in(cr, corners, count, bevel > 0 ? width : 0.4 * width, 0);
    fill_with(cr, bevel > 0 ? light : dark, 1);
    add_drawn_in(cr, corners, count, bevel > 0 ? width : 0.4 * width, width);
    fill_with(cr, hue, 1);
}

void paint_glow(cairo_t *cr, Vec middle, double radius, Hue hue, double opacity) {
    enum { STEPS = 5 };
    cairo_pattern_t *glow =
        cairo_pattern_create_radial(middle.x, middle.y, 0, middle.x, middle.y, radius);
    for (int i = 0; i <= STEPS; i++)
        add_hue_stop(glow, (double)i / STEPS, hue, opacity * pow(1 - (double)i / STEPS, 1.7));
    cairo_set_source(cr, glow);
    add_disc(cr, middle, radius);
    cairo_fill(cr);
    cairo_pattern_destroy(glow);
}

// It is widest where it starts, and its far lip catches the light.
void paint_crack(cairo_t *cr, Vec from, Vec to, uint64_t variety) {
    enum { BENDS = 7 };
    Vec aside = outward_of((Stroke){from, to});
    double wander = fmin(0.09 * vec_distance(from, to), 0.06);
    Vec outline[2 * BENDS];
    for (int is_dark = 0; is_dark < 2; is_dark++) {
        for (int i = 0; i < BENDS; i++) {
            Vec at = vec_towards(vec_between(from, to, (double)i / (BENDS - 1)), aside,
                                 wander * chance_between(variety, i, -1, 1));
            at = vec_towards(at, SHADOW_WAY, is_dark ? 0 : 0.013);
            outline[i] = vec_towards(at, aside, 0.011 * (BENDS - i) / BENDS);
            outline[2 * BENDS - 1 - i] = vec_towards(at, aside, -0.011 * (BENDS - i) / BENDS);
        }
        add_outline(cr, outline, COUNT_OF(outline));
        fill_with(cr, is_dark ? SHADOW_HUE : GLEAM_HUE, is_dark ? 0.62 : 0.16);
    }
}

void paint_slab(cairo_t *cr, Quad quad, Hue hue, double bevel, double wear, uint64_t variety) {
    enum { MOST_PER_SIDE = 5 };
    Vec outline[4 * MOST_PER_SIDE];
    int count = 0;
    quad = quad_inset(quad, JOINT);
    Vec size = quad_size(quad);
    for (int side = 0; side < 4; side++) {
        Stroke edge = {quad.corners[side], quad.corners[(side + 1) % 4]};
        double length = side % 2 ? size.y : size.x;
        double chips[2];
        for (int end = 0; end < 2; end++)
            chips[end] =
                fmin(0.3, (chance_of(variety, (side + end) % 4) < 0.2 * wear ? 0.11 : 0.03) *
                              chance_between(variety, 4 + 2 * side + end, 0.5, 1.5) / length);
        int steps = CLAMP((int)(length / 0.17), 1, MOST_PER_SIDE - 1);
        for (int i = 0; i <= steps; i++)
            outline[count++] = vec_towards(
                vec_between(edge.from, edge.to, chips[0] + (1 - chips[0] - chips[1]) * i / steps),
                outward_of(edge),
                (0.003 + 0.009 * wear) *
                    chance_between(variety, 20 + side * MOST_PER_SIDE + i, -1, 1));
    }
    fill_bevelled(cr, outline, count, hue, fmin(bevel, 0.18 * fmin(size.x, size.y)));
    if (fmin(size.x, size.y) < 0.25 || chance_of(variety, 50) > 0.4 * wear)
        return;
    Vec start = {chance_between(variety, 51, 0.25, 0.75), chance_of(variety, 52) < 0.5};
    Vec end = {chance_between(variety, 53, 0.2, 0.8),
               fabs(start.y - chance_between(variety, 54, 0.5, 0.95))};
    if (chance_of(variety, 55) < 0.5)
        paint_crack(cr, quad_point(quad, start.x, start.y), quad_point(quad, end.x, end.y),
                    variety);
    else
        paint_crack(cr, quad_point(quad, start.y, start.x), quad_point(quad, end.y, end.x),
                    variety);
}

// Each streak is a thin lens, which costs far less to fill than a curve does to stroke.
void paint_wood_grain(cairo_t *cr, Quad quad, uint64_t variety) {
    Vec size = quad_size(quad);
    int streaks = CLAMP((int)(size.y * 26), 1, 9);
    for (int is_light = 0; is_light < 2; is_light++) {
        for (int i = is_light; i < streaks; i += 1 + 2 * is_light) {
            uint64_t own = variety_within(variety, i + 16 * is_light);
            double across = chance_between(own, 0, 0.12, 0.88);
            double bow = across + chance_between(own, 1, -0.08, 0.08);
            double half = chance_between(own, 2, 0.004, 0.009) / size.y;
            double from = chance_between(own, 3, 0, 0.45);
            double to = chance_between(own, 4, 0.55, 1);
            const Vec lens[] = {
                quad_point(quad, from, across), quad_point(quad, (from + to) / 2, bow - half),
                quad_point(quad, to, across), quad_point(quad, (from + to) / 2, bow + half)};
            add_outline(cr, lens, COUNT_OF(lens));
        }
        fill_with(cr, is_light ? GLEAM_HUE : (Hue){0.12, 0.05, 0.02}, is_light ? 0.13 : 0.24);
    }
    if (size.x < 0.7 || size.y < 0.15 || chance_of(variety, 60) > 0.3)
        return;
    double along = chance_between(variety, 61, 0.2, 0.8);
    for (int ring = 1; ring <= 2; ring++) {
        Vec knot[8];
        for (int i = 0; i < COUNT_OF(knot); i++) {
            Vec ray = vec_at_angle(G_PI * i / 4, ring);
            knot[i] = quad_point(quad, along + 0.04 * ray.x / size.x, 0.5 + 0.018 * ray.y / size.y);
        }
        add_outline(cr, knot, COUNT_OF(knot));
        fill_with(cr, (Hue){0.16, 0.08, 0.03}, 0.4 / (ring * ring));
    }
}

void paint_plank(cairo_t *cr, Quad quad, Hue hue, uint64_t variety) {
    Vec size = quad_size(quad);
    add_outline(cr, quad.corners, 4);
    fill_with(cr, hue_scale(hue, 0.24), 1);
    quad = quad_inset(quad, 0.007);
    fill_bevelled(cr, quad.corners, 4, hue, 0.009);
    paint_wood_grain(cr, quad, variety);
    for (int end = 0; size.x > 0.45 && size.y > 0.1 && end < 2; end++) {
        Vec nail = quad_point(quad, fabs(end - 0.055 / size.x), 0.5);
        cairo_rectangle(cr, nail.x - 0.009, nail.y - 0.009, 0.018, 0.018);
    }
    fill_with(cr, SHADOW_HUE, 0.55);
}

void paint_panel(cairo_t *cr, Quad quad, Hue hue, double bevel) {
    quad = quad_inset(quad, 0.009);
    Vec size = quad_size(quad);
    Vec outline[8];
    for (int i = 0; i < COUNT_OF(outline); i++) {
        int side = i / 2;
        double cut = fmin(0.03 / (side % 2 ? size.y : size.x), 0.25);
        outline[i] =
            vec_between(quad.corners[side], quad.corners[(side + 1) % 4], i % 2 ? 1 - cut : cut);
    }
    fill_bevelled(cr, outline, COUNT_OF(outline), hue, fmin(bevel, 0.2 * fmin(size.x, size.y)));
}

enum { MOST_FACETS = 12 };

void paint_facets(cairo_t *cr, const Vec *corners, int count, Hue hue, uint64_t variety) {
    Box box = box_of_points(corners, count);
    double radius = (box.w + box.h) / 4;
    Vec peak = vec_towards(
        box_centre(box),
        (Vec){chance_between(variety, 70, -0.22, 0.1), chance_between(variety, 71, -0.22, 0.1)},
        radius);
    Vec top[MOST_FACETS];
    count = MIN(count, MOST_FACETS);
    for (int i = 0; i < count; i++)
        top[i] = vec_between(peak, corners[i], chance_between(variety, 72 + i, 0.42, 0.76));
    add_outline(cr, corners, count);
    stroke_with(cr, hue_scale(hue, 0.22), 0.9, radius > 0.1 ? 0.026 : 0.014);
    add_outline(cr, corners, count);
    fill_with(cr, hue_scale(hue, 0.8), 1);
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        Vec normal = outward_of((Stroke){corners[i], corners[next]});
        add_outline(cr, (const Vec[]){corners[i], corners[next], top[next], top[i]}, 4);
        fill_with(cr,
                  hue_scale(hue, 0.88 - 0.38 * (normal.x * SHADOW_WAY.x + normal.y * SHADOW_WAY.y) +
                                     chance_between(variety, 85 + i, -0.06, 0.06)),
                  1);
    }
    if (radius < 0.15 || count < 5) {
        add_outline(cr, top, count);
        fill_with(cr, hue_scale(hue, 1.06), 1);
        return;
    }
    fill_bevelled(cr, top, count, hue_scale(hue, 1.04), 0.008);
    add_outline(cr, (const Vec[]){top[0], top[1], top[2], top[3], peak}, 5);
    fill_with(cr, SHADOW_HUE, 0.1);
    if (chance_of(variety, 99) < 0.45)
        paint_crack(cr, top[count - 1], vec_between(peak, top[2], 0.4), variety);
}

void paint_boulder(cairo_t *cr, Vec middle, double radius, Hue hue, uint64_t variety) {
    Vec corners[MOST_FACETS];
    int count = radius > 0.1 ? 7 + (int)(3 * chance_of(variety, 20)) : 6;
    double squash = chance_between(variety, 21, 0.72, 1);
    Vec lie = vec_at_angle(2 * G_PI * chance_of(variety, 22), 1);
    for (int i = 0; i < count; i++) {
        Vec ray = vec_at_angle(2 * G_PI * (i + chance_between(variety, i, -0.3, 0.3)) / count,
                               radius * chance_between(variety, 10 + i, 0.87, 1.12));
        corners[i] =
            vec_towards(vec_towards(middle, lie, ray.x), (Vec){-lie.y, lie.x}, squash * ray.y);
    }
    // Its shadow is soft because it is laid on in steps.
    int steps = radius > 0.1 ? 3 : 1;
    for (int step = 1; step <= steps; step++) {
        Vec shadow[MOST_FACETS];
        for (int i = 0; i < count; i++)
            shadow[i] = vec_towards(vec_between(middle, corners[i], 1.02 + 0.1 * step), SHADOW_WAY,
                                    radius * (0.14 + 0.06 * step));
        add_outline(cr, shadow, count);
        fill_with(cr, SHADOW_HUE, steps > 1 ? 0.17 : 0.3);
    }
    if (radius > 0.055) {
        paint_facets(cr, corners, count, hue, variety);
        return;
    }
    fill_bevelled(cr, corners, count, hue, 0.3 * radius);
}

static void add_leaf(cairo_t *cr, Vec middle, Vec heading, double length) {
    Vec aside = {-heading.y, heading.x};
    static const Vec SHAPE[] = {{-0.5, 0}, {-0.25, -0.29}, {0.12, -0.29},
                                {0.56, 0}, {0.12, 0.29},   {-0.25, 0.29}};
    Vec outline[G_N_ELEMENTS(SHAPE)];
    for (int i = 0; i < COUNT_OF(SHAPE); i++)
        outline[i] = vec_towards(vec_towards(middle, heading, length * SHAPE[i].x), aside,
                                 length * SHAPE[i].y);
    add_outline(cr, outline, COUNT_OF(outline));
}

// Layers of leaves, each smaller and lighter than the last, and nearer to the light.
void paint_foliage(cairo_t *cr, Vec middle, double radius, Hue hue, uint64_t variety) {
    enum { LAYERS = 4 };
    static const double GOLDEN_ANGLE = 2.39996;
    double leaf = CLAMP(0.55 * radius, 0.07, 0.17);
    add_blob(cr, vec_towards(middle, SHADOW_WAY, 0.14 * radius), radius, variety);
    fill_with(cr, SHADOW_HUE, 0.28);
    add_disc(cr, middle, 0.84 * radius);
    fill_with(cr, hue_scale(hue, 0.42), 1);
    for (int layer = 0; layer < LAYERS; layer++) {
        double reach = (radius - 0.3 * leaf) * (1 - 0.13 * layer);
        Vec centre = vec_towards(middle, SHADOW_WAY, -0.085 * radius * layer);
        int leaves = CLAMP((int)((5.5 - layer) * reach * reach / (leaf * leaf)), 3, 160);
        for (int i = 0; i < leaves; i++) {
            uint64_t own = variety_within(variety, 256 * layer + i);
            double angle = GOLDEN_ANGLE * i + chance_of(own, 0) + layer;
            double out = pow((i + chance_of(own, 1)) / leaves, layer ? 0.5 : 0.2);
            add_leaf(cr, vec_towards(centre, vec_at_angle(angle, 1), reach * out),
                     vec_at_angle(angle + chance_between(own, 2, -0.8, 0.8), 1),
                     leaf * chance_between(own, 3, 0.8, 1.2));
        }
        Hue own = hue_scale(hue, 0.56 + 0.22 * layer);
        own.red *= 0.85 + 0.11 * layer;
        fill_with(cr, own, 1);
    }
}

void paint_tuft(cairo_t *cr, Vec root, double length, Hue hue, uint64_t variety) {
    enum { BLADES = 8 };
    for (int is_lit = 0; is_lit < 2; is_lit++) {
        Vec foot = vec_towards(root, SHADOW_WAY, is_lit ? 0 : 0.018);
        for (int i = 0; i < BLADES; i++) {
            Vec heading = vec_at_angle(2 * G_PI * (i + chance_of(variety, i)) / BLADES, 1);
            Vec aside = {-heading.y, heading.x};
            Vec tip = vec_towards(foot, heading, length * chance_between(variety, 10 + i, 0.5, 1));
            add_outline(cr,
                        (const Vec[]){vec_towards(foot, aside, -0.1 * length),
                                      vec_towards(tip, aside, 0.25 * length),
                                      vec_towards(foot, aside, 0.1 * length)},
                        3);
        }
        fill_with(cr, is_lit ? hue : hue_scale(hue, 0.3), is_lit ? 1 : 0.5);
    }
}
