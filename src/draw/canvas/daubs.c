#include "draw/canvas/daubs.h"

#include "draw/outline/polygon.h"

static Vec place_on_map(const Object *object, const Solid *solid, Vec at) {
    return vec_towards(
        object->centre,
        vec_turn(vec_towards(solid->at, vec_turn(at, solid->angle), 1), object->angle),
        object->scale);
}

// Of a box or an oval, or else round all of it. Its first side is the longer.
static Quad quad_of_solid(const Daub *daub) {
    const Solid *solid = daub->solid;
    double across = fmax(daub->box.w, daub->box.h) / daub->object->scale;
    Vec size = solid->shape <= SOLID_ROCK ? solid->size : (Vec){2 * across, 1.9 * across};
    Vec half = size.x >= size.y ? (Vec){size.x / 2, 0} : (Vec){0, size.y / 2};
    return quad_along(place_on_map(daub->object, solid, (Vec){-half.x, -half.y}),
                      place_on_map(daub->object, solid, half),
                      fmin(size.x, size.y) * daub->object->scale);
}

// Until the context is restored.
static void clip_to_solid(const Daub *daub) {
    cairo_save(daub->cr);
    if (daub->solid->shape == SOLID_BOX && daub->solid->rounding < 0.05)
        return;
    add_outline(daub->cr, daub->corners, daub->count);
    pen_clip(&(Pen){.cr = daub->cr});
}

static void stroke_outline(const Daub *daub) {
    if (daub->solid->is_edgeless)
        return;
    add_outline(daub->cr, daub->corners, daub->count);
    stroke_with(daub->cr, hue_scale(daub->hue, 0.2), daub->solid->is_inlay ? 0.6 : 0.88,
                OUTLINE_CELLS * CLAMP(daub->breadth * 9, 0.45, daub->solid->is_inlay ? 0.7 : 1));
}

static uint32_t pixel_of(Hue hue, double opacity) {
    return (uint32_t)(255 * opacity) << 24 | (uint32_t)(255 * opacity * hue.red) << 16 |
           (uint32_t)(255 * opacity * hue.green) << 8 | (uint32_t)(255 * opacity * hue.blue);
}

// It is lighter towards the light, and darker away from it. A picture of nine pixels, stretched,
// looks the same as a gradient, and cairo paints it several times as fast.
static void glaze(const Daub *daub, double gleam, double shade) {
    enum { SIDE = 3 };
    const uint32_t diagonals[] = {
        pixel_of(GLEAM_HUE, 1.2 * gleam), pixel_of(GLEAM_HUE, 0.62 * gleam), 0,
        pixel_of(SHADOW_HUE, 0.62 * shade), pixel_of(SHADOW_HUE, 1.2 * shade)};
    uint32_t pixels[SIDE * SIDE];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = diagonals[i % SIDE + i / SIDE];
    cairo_surface_t *picture = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, SIDE * sizeof(uint32_t));
    Box box = box_grow(daub->box, 0.01);
    cairo_matrix_t to_picture = {
        .xx = (SIDE - 1) / box.w, .yy = (SIDE - 1) / box.h, .x0 = 0.5, .y0 = 0.5};
    cairo_matrix_translate(&to_picture, -box.x, -box.y);
    cairo_set_source_surface(daub->cr, picture, 0, 0);
    cairo_pattern_set_matrix(cairo_get_source(daub->cr), &to_picture);
    cairo_pattern_set_filter(cairo_get_source(daub->cr), CAIRO_FILTER_BILINEAR);
    add_outline(daub->cr, daub->corners, daub->count);
    cairo_fill(daub->cr);
    use_hue(daub->cr, daub->hue, 1);
    cairo_surface_finish(picture);
    cairo_surface_destroy(picture);
}

static void fill_raised(const Daub *daub, double bevel) {
    bool is_flat = daub->solid->is_inlay || daub->solid->top - daub->solid->base < 0.025;
    fill_bevelled(daub->cr, daub->corners, daub->count, daub->hue,
                  fmin(is_flat ? 0.006 : bevel, 0.22 * daub->breadth));
}

static bool is_round(const Solid *solid) {
    return solid->shape == SOLID_TURNED || solid->is_smooth || solid->form.is_dome ||
           solid->form.is_ball;
}

static void daub_plain(const Daub *daub) {
    fill_raised(daub, 0.028);
    if (daub->breadth > 0.08 && !daub->solid->is_edgeless)
        glaze(daub, is_round(daub->solid) ? 0.24 : 0.07, is_round(daub->solid) ? 0.36 : 0.14);
    stroke_outline(daub);
}

// A barrel's staves show between its rim and its widest hoop.
static void paint_staves(const Daub *daub) {
    enum { STAVES = 16 };
    Vec middle = box_centre(daub->box);
    double radius = daub->box.w / 2;
    for (int i = 0; i < STAVES; i++)
        add_segment(daub->cr, middle,
                    vec_towards(middle, vec_at_angle(2 * G_PI * i / STAVES, 1), radius));
    stroke_with(daub->cr, hue_scale(daub->hue, 0.2), 0.6, 0.009);
    add_disc(daub->cr, middle, 0.9 * radius);
    stroke_with(daub->cr, hue_scale(hue_along(material_paint(daub->canvas, MATERIAL_IRON), 0), 0.8),
                1, 0.028);
    cairo_arc(daub->cr, middle.x, middle.y, 0.9 * radius, 3, 5);
    stroke_with(daub->cr, GLEAM_HUE, 0.4, 0.01);
}

// Planks run the long way, and each has its own tone.
static void paint_planks(const Daub *daub) {
    Quad whole = quad_of_solid(daub);
    int planks = MAX((int)lround(quad_size(whole).y / (daub->breadth > 0.45 ? 0.2 : 0.14)), 1);
    clip_to_solid(daub);
    for (int i = 0; i < planks; i++) {
        uint64_t variety = variety_within(daub->variety, i);
        Quad plank =
            quad_part(whole, (Vec){0.01, (double)i / planks}, (Vec){0.99, (i + 1.0) / planks});
        add_outline(daub->cr, plank.corners, 4);
        fill_with(daub->cr, SHADOW_HUE, 0.14 * chance_of(variety, 30));
        paint_wood_grain(daub->cr, plank, variety);
        if (i > 0 && daub->breadth > 0.24)
            add_segment(daub->cr, plank.corners[0], plank.corners[1]);
        stroke_with(daub->cr, hue_scale(daub->hue, 0.2), 0.6, 0.01);
    }
    cairo_restore(daub->cr);
}

static void daub_wood(const Daub *daub) {
    const Solid *solid = daub->solid;
    bool is_round_one =
        is_round(solid) || solid->form.has_axle[AXIS_X] || solid->form.has_axle[AXIS_Y];
    fill_raised(daub, 0.026);
    if (solid->shape == SOLID_TURNED && solid->form.has_staves && !daub->is_step)
        paint_staves(daub);
    else if (daub->breadth > 0.06)
        paint_planks(daub);
    if (daub->breadth > 0.06)
        glaze(daub, is_round_one ? 0.14 : 0.08, is_round_one ? 0.34 : 0.15);
    stroke_outline(daub);
}

// A platform is too large for one stone.
static void paint_paved(const Daub *daub) {
    Quad whole = quad_of_solid(daub);
    Size count = {MAX((int)lround(quad_size(whole).x / 0.85), 1),
                  MAX((int)lround(quad_size(whole).y / 0.55), 1)};
    clip_to_solid(daub);
    add_outline(daub->cr, daub->corners, daub->count);
    fill_with(daub->cr, hue_scale(daub->hue, 0.4), 1);
    FOR_CELLS (place, ((Rect){0, 0, count.w + 1, count.h})) {
        uint64_t variety = variety_at((int)(daub->variety % 4096), place);
        Vec from = {fmax((place.x - 0.5 * (place.y % 2)) / count.w, 0), (double)place.y / count.h};
        Vec to = {fmin((place.x + 1 - 0.5 * (place.y % 2)) / count.w, 1),
                  (place.y + 1.0) / count.h};
        if (from.x < 1 && canvas_reaches(daub->canvas, quad_point(whole, from.x, from.y), 2))
            paint_slab(daub->cr, quad_part(whole, from, to), hue_vary(daub->hue, 0.06, variety),
                       0.014, 0.4 * daub->canvas->painting->palette->wear, variety);
    }
    cairo_restore(daub->cr);
    stroke_outline(daub);
}

static void daub_stone(const Daub *daub) {
    const Solid *solid = daub->solid;
    if (solid->shape == SOLID_ROCK && !solid->is_smooth && !solid->is_inlay &&
        solid->top - solid->base > 0.04) {
        paint_facets(daub->cr, daub->corners, daub->count, daub->hue, daub->variety);
        return;
    }
    if (solid->shape == SOLID_BOX && solid->material != MATERIAL_EARTH && daub->breadth > 1.15 &&
        !daub->canvas->plan->hull) {
        paint_paved(daub);
        return;
    }
    daub_plain(daub);
    if (daub->breadth > 0.35 &&
        chance_of(daub->variety, 0) < 0.7 * daub->canvas->painting->palette->wear) {
        Vec from = vec_between(daub->corners[0], daub->corners[1], chance_of(daub->variety, 1));
        paint_crack(daub->cr, from,
                    vec_between(from, box_centre(daub->box), fmin(0.6 / daub->breadth, 0.8)),
                    daub->variety);
    }
}

static void daub_metal(const Daub *daub) {
    fill_raised(daub, 0.022);
    if (daub->breadth > 0.04)
        glaze(daub, daub->solid->material == MATERIAL_IRON ? 0.14 : 0.34, 0.3);
    stroke_outline(daub);
}

// Soft things swell, with a broad and gentle rim.
static void daub_cloth(const Daub *daub) {
    fill_raised(daub, 0.04);
    if (daub->breadth > 0.1 && !daub->solid->is_inlay)
        glaze(daub, daub->solid->top < 0.06 ? 0.03 : 0.1, daub->solid->top < 0.06 ? 0.08 : 0.24);
    stroke_outline(daub);
}

static void daub_straw(const Daub *daub) {
    daub_cloth(daub);
    int straws = daub->breadth < 0.2 ? 0 : MIN((int)(90 * daub->box.w * daub->box.h), 400);
    for (int is_light = 0; straws && is_light < 2; is_light++) {
        for (int i = 0; i < straws; i++) {
            uint64_t variety = variety_within(daub->variety, 2 * i + is_light);
            Vec at =
                quad_point(quad_of_box(daub->box), chance_of(variety, 0), chance_of(variety, 1));
            Vec run = vec_at_angle(G_PI * chance_of(variety, 2), 0.06);
            if (polygon_has(daub->corners, daub->count, at))
                add_outline(
                    daub->cr,
                    quad_along(vec_towards(at, run, -1), vec_towards(at, run, 1), 0.011).corners,
                    4);
        }
        fill_with(daub->cr, hue_scale(daub->hue, is_light ? 1.3 : 0.55), 0.7);
    }
}

static void daub_plant(const Daub *daub) {
    const Solid *solid = daub->solid;
    bool is_bushy = (solid->shape == SOLID_OVAL || solid->shape == SOLID_ROCK) &&
                    !solid->is_inlay && solid->top > 0.08 && daub->breadth > 0.14 &&
                    fmax(solid->size.x, solid->size.y) < 1.6 * fmin(solid->size.x, solid->size.y);
    if (is_bushy)
        paint_foliage(daub->cr, box_centre(daub->box), 0.27 * (daub->box.w + daub->box.h),
                      daub->hue, daub->variety);
    else
        daub_plain(daub);
}

static void fill_radially(const Daub *daub, Hue middle, Hue rim) {
    Vec centre = box_centre(daub->box);
    cairo_pattern_t *gradient = cairo_pattern_create_radial(
        centre.x, centre.y, 0, centre.x, centre.y, fmax(daub->box.w, daub->box.h) / 2);
    add_hue_stop(gradient, 0.1, middle, 1);
    add_hue_stop(gradient, 0.9, rim, 1);
    cairo_set_source(daub->cr, gradient);
    add_outline(daub->cr, daub->corners, daub->count);
    cairo_fill(daub->cr);
    cairo_pattern_destroy(gradient);
}

// It is deepest in its middle, and the rim shades it. Ripples catch the light.
static void daub_water(const Daub *daub) {
    const Paint *paint = daub->object->is_foul ? &daub->canvas->paints[PAINT_SEWAGE]
                                               : material_paint(daub->canvas, MATERIAL_WATER);
    cairo_t *cr = daub->cr;
    double brightness = daub->solid->finish.brightness;
    // Water that lies on the floor has a wet margin, and no rim.
    bool has_rim =
        daub->solid->is_inlay || daub->solid->top > 0.06 || daub->solid->shape == SOLID_BOX;
    for (int step = 1; !has_rim && step <= 3; step++) {
        add_outline(cr, daub->corners, daub->count);
        stroke_with(cr, hue_scale(hue_along(paint, 0.5), 0.6), 0.2,
                    fmin(0.09, 0.15 * daub->breadth) * step);
    }
    fill_radially(daub, hue_scale(hue_along(paint, fmin(0.3 + daub->breadth, 0.85)), brightness),
                  hue_scale(hue_along(paint, 0.25), brightness));
    cairo_save(cr);
    add_outline(cr, daub->corners, daub->count);
    pen_clip(&(Pen){.cr = cr});
    for (int i = 0; i < MIN((int)(2 + 9 * daub->box.w * daub->box.h), 200); i++) {
        uint64_t variety = variety_within(daub->variety, i);
        Vec at = quad_point(quad_of_box(daub->box), chance_of(variety, 0), chance_of(variety, 1));
        double start = chance_between(variety, 2, 3.4, 4.6);
        cairo_new_sub_path(cr);
        cairo_arc(cr, at.x, at.y, chance_between(variety, 3, 0.08, 0.3), start, start + 1.2);
    }
    stroke_with(cr, hue_scale(hue_along(paint, 0), 1.8), 0.25, 0.014);
    cairo_translate(cr, 0.025, 0.03);
    add_outline(cr, daub->corners, daub->count);
    stroke_with(cr, SHADOW_HUE, has_rim ? 0.3 : 0.1, fmin(0.1, 0.25 * daub->breadth));
    cairo_restore(cr);
    if (has_rim)
        stroke_outline(daub);
}

static void add_lozenge(cairo_t *cr, Quad quad, Vec middle, Vec half) {
    const Vec corners[] = {quad_point(quad, middle.x, middle.y - half.y),
                           quad_point(quad, middle.x + half.x, middle.y),
                           quad_point(quad, middle.x, middle.y + half.y),
                           quad_point(quad, middle.x - half.x, middle.y)};
    add_outline(cr, corners, COUNT_OF(corners));
}

// Lozenges run round the border, and spots fill the field within it.
static void weave_figures(const Daub *daub, Quad whole, double border, Hue thread) {
    Vec size = quad_size(whole);
    Size count = {MAX((int)lround((size.x - 1.4 * border) / 0.21), 1),
                  MAX((int)lround((size.y - 1.4 * border) / 0.21), 1)};
    FOR_CELLS (place, ((Rect){0, 0, count.w + 1, count.h + 1})) {
        bool is_in_border = place.x % count.w == 0 || place.y % count.h == 0;
        double half = is_in_border ? 0.27 * border : 0.022;
        Vec at = {(0.7 * border + place.x * (size.x - 1.4 * border) / count.w) / size.x,
                  (0.7 * border + place.y * (size.y - 1.4 * border) / count.h) / size.y};
        add_lozenge(daub->cr, whole, at, (Vec){half / size.x, half / size.y});
        fill_with(daub->cr,
                  (place.x + place.y) % 2 && is_in_border ? hue_mix(thread, GLEAM_HUE, 0.5)
                                                          : thread,
                  is_in_border ? 1 : 0.5);
    }
}

// Lozenges, rosettes or stripes, in layers of the carpet's colours.
static void weave_middle(const Daub *daub, Quad whole, double border, Hue thread) {
    enum { LAYERS = 4, PETALS = 16 };
    const Hue hues[LAYERS] = {thread, hue_scale(daub->other_hue, 0.7), hue_scale(daub->hue, 1.1),
                              thread};
    Quad middle = quad_inset(whole, 1.45 * border);
    double kind = chance_of(daub->variety, 200);
    int count = kind < 0.25 ? MAX((int)(quad_size(middle).x / 0.3), 1)
                            : MAX((int)(quad_size(middle).x / (1.5 * quad_size(middle).y)), 1);
    for (int i = 0; i < count * LAYERS; i++) {
        int layer = i / count;
        double share = layer == LAYERS - 1 ? 0.2 : 1 - 0.19 * layer;
        Vec at = {(i % count + 0.5) / count, 0.5};
        Vec half = {0.44 * share / count, 0.5 * share};
        Vec rosette[PETALS];
        for (int j = 0; j < PETALS; j++) {
            Vec ray = vec_at_angle(2 * G_PI * j / PETALS, j % 2 ? 0.8 : 1);
            rosette[j] = quad_point(middle, at.x + half.x * ray.x, at.y + half.y * ray.y);
        }
        if (kind < 0.25)
            add_outline(
                daub->cr,
                quad_part(middle, (Vec){at.x - 0.6 * half.x, 0}, (Vec){at.x + 0.6 * half.x, 1})
                    .corners,
                4);
        else if (kind < 0.6)
            add_outline(daub->cr, rosette, PETALS);
        else
            add_lozenge(daub->cr, middle, at, half);
        fill_with(daub->cr, hues[layer], 1);
    }
}

static void daub_carpet(const Daub *daub) {
    Quad whole = quad_of_solid(daub);
    cairo_t *cr = daub->cr;
    Vec size = quad_size(whole);
    double border = fmin(0.17 * size.y, 0.24);
    Hue thread = hue_scale(hue_along(material_paint(daub->canvas, MATERIAL_GOLD), 0), 0.92);
    int fringes = daub->solid->shape == SOLID_BOX ? (int)(size.y / 0.036) : 0;
    for (int i = 0; i < 2 * fringes; i++) {
        double across = (i % fringes + 0.5) / fringes;
        add_segment(cr, quad_point(whole, i >= fringes, across),
                    quad_point(whole, i < fringes ? -0.08 / size.x : 1 + 0.08 / size.x,
                               across + chance_between(daub->variety, i, -0.02, 0.02) / size.y));
    }
    stroke_with(cr, hue_along(material_paint(daub->canvas, MATERIAL_LINEN), 0), 0.9, 0.013);
    Hue field = hue_scale(daub->hue, 0.88);
    add_outline(cr, daub->corners, daub->count);
    fill_with(cr, field, 1);
    cairo_save(cr);
    add_outline(cr, daub->corners, daub->count);
    pen_clip(&(Pen){.cr = cr});
    for (int band = 0; band < 2; band++) {
        Quad edge = quad_inset(whole, (band ? 1.2 : 0.2) * border);
        add_outline(cr, edge.corners, 4);
        use_hue(cr, band ? field : hue_scale(daub->other_hue, 0.7), 1);
        cairo_fill_preserve(cr);
        stroke_with(cr, thread, 1, 0.018);
    }
    weave_figures(daub, whole, border, thread);
    weave_middle(daub, whole, border, thread);
    cairo_restore(cr);
    stroke_outline(daub);
}

// Its rim is dimly lit, and its middle is black.
static void daub_hollow(const Daub *daub) {
    const Paint *paint = material_paint(daub->canvas, MATERIAL_HOLLOW);
    fill_radially(daub, hue_along(paint, 1), hue_along(paint, daub->breadth > 0.3 ? 0 : 0.6));
    stroke_outline(daub);
}

// Coals, which are hottest in the middle.
static void paint_embers(const Daub *daub, const Paint *fire) {
    Hue dark = hue_along(material_paint(daub->canvas, MATERIAL_HOLLOW), 0);
    fill_radially(daub, hue_along(fire, 0.7), hue_mix(hue_along(fire, 1), dark, 0.55));
    Quad whole = daub->solid->shape <= SOLID_ROCK ? quad_of_solid(daub) : quad_of_box(daub->box);
    for (int i = 0; i < MIN((int)(260 * daub->box.w * daub->box.h), 900); i++) {
        uint64_t variety = variety_within(daub->variety, i);
        Vec place = {chance_of(variety, 20), chance_of(variety, 21)};
        Vec at = quad_point(whole, place.x, place.y);
        double coolness = 2 * fmax(0.8 * fabs(place.x - 0.5), fabs(place.y - 0.5)) +
                          chance_between(variety, 22, -0.35, 0.35);
        if (!polygon_has(daub->corners, daub->count, at))
            continue;
        add_blob(daub->cr, at, 0.034, variety);
        fill_with(
            daub->cr,
            hue_mix(hue_along(fire, 1.7 * coolness), dark, CLAMP(2.4 * coolness - 1.35, 0, 1)), 1);
    }
}

// From above, a flame is a few tongues round a bright heart.
static void daub_flame(const Daub *daub) {
    enum { TONGUES = 5 };
    const Paint *fire = material_paint(daub->canvas, MATERIAL_FLAME);
    if (daub->solid->shape != SOLID_PRISM && daub->breadth > 0.2) {
        paint_embers(daub, fire);
        return;
    }
    if (daub->solid->shape == SOLID_BOX) {
        fill_radially(daub, hue_along(fire, 0), hue_along(fire, 0.8));
        stroke_outline(daub);
        return;
    }
    Vec middle = box_centre(daub->box);
    double radius = (daub->box.w + daub->box.h) / 4;
    for (int layer = 0; layer < 3; layer++) {
        double own = radius * (1 - 0.3 * layer);
        for (int i = 0; i < (radius > 0.07 ? TONGUES : 1); i++) {
            uint64_t variety = variety_within(daub->variety, TONGUES * layer + i);
            add_blob(daub->cr,
                     vec_towards(middle,
                                 vec_at_angle(2 * G_PI * (i + chance_of(variety, 20)) / TONGUES, 1),
                                 radius > 0.07 ? 0.48 * own : 0),
                     radius > 0.07 ? 0.52 * own : 1.15 * own, variety);
        }
        fill_with(daub->cr,
                  hue_scale(hue_along(fire, (radius > 0.07 ? 1 : 0.7) - 0.5 * layer),
                            layer < 2 ? 1 : 1.25),
                  layer ? 1 : 0.92);
    }
}

static void daub_glow(const Daub *daub) {
    fill_radially(daub, hue_mix(daub->hue, (Hue){1, 1, 1}, 0.45), hue_scale(daub->hue, 0.72));
    stroke_outline(daub);
}

// A patch with no height and no edge soaks into what it lies on.
static void daub_stain(const Daub *daub) {
    add_outline(daub->cr, daub->corners, daub->count);
    use_hue(daub->cr, hue_scale(daub->hue, 0.75), 0.075);
    for (int step = 1; step <= 4; step++) {
        cairo_set_line_width(daub->cr, fmin(0.06, 0.12 * daub->breadth) * step);
        cairo_stroke_preserve(daub->cr);
    }
    fill_with(daub->cr, hue_scale(daub->hue, 0.75), 0.5);
}

void paint_daub(const Daub *daub) {
    static void (*const DAUBS[MATERIAL_COUNT])(const Daub *) = {
        [MATERIAL_WOOD] = daub_wood,    [MATERIAL_TIMBER] = daub_wood,
        [MATERIAL_STONE] = daub_stone,  [MATERIAL_SLATE] = daub_stone,
        [MATERIAL_METAL] = daub_metal,  [MATERIAL_IRON] = daub_metal,
        [MATERIAL_GOLD] = daub_metal,   [MATERIAL_GLASS] = daub_metal,
        [MATERIAL_CLOTH] = daub_cloth,  [MATERIAL_LINEN] = daub_cloth,
        [MATERIAL_VELVET] = daub_cloth, [MATERIAL_LEATHER] = daub_cloth,
        [MATERIAL_STRAW] = daub_straw,  [MATERIAL_CLAY] = daub_plain,
        [MATERIAL_BONE] = daub_plain,   [MATERIAL_EARTH] = daub_stone,
        [MATERIAL_PLANT] = daub_plant,  [MATERIAL_WATER] = daub_water,
        [MATERIAL_FLAME] = daub_flame,  [MATERIAL_GLOW] = daub_glow,
        [MATERIAL_HOLLOW] = daub_hollow};
    const Solid *solid = daub->solid;
    if (solid->finish.is_woven)
        daub_carpet(daub);
    else if (solid->is_edgeless && solid->top < 0.06 && !solid->is_inlay &&
             solid->material != MATERIAL_STRAW)
        daub_stain(daub);
    else
        DAUBS[solid->material](daub);
}
