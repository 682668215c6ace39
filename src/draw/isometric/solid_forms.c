#include "draw/isometric/solid_forms.h"
#include "draw/isometric/round_forms.h"

static const double FLAT_CELLS = 0.025;
static const double SMALL_CELLS = 0.24;
static const double TABLE_TOP = 0.06;

// A shape's corners, before it is turned and moved.
typedef struct {
    Vec corners[MOST_FORM_CORNERS];
    int count;
} SolidOutline;

static void add_corner(SolidOutline *outline, Vec at) {
    if (outline->count < MOST_FORM_CORNERS)
        outline->corners[outline->count++] = at;
}

// A smooth one passes through the middles of its sides, and a smooth line keeps its two ends.
static void trace_points(SolidOutline *outline, const Solid *solid) {
    int count = solid->point_count;
    int stride = 1 + count / MOST_FORM_CORNERS;
    bool is_smooth = solid->is_smooth && 3 * count <= MOST_FORM_CORNERS;
    for (int i = 0; i < count; i += stride) {
        Vec at = solid_point(solid, i);
        if (!is_smooth || (solid->shape == SOLID_LINE && (i == 0 || i == count - 1))) {
            add_corner(outline, at);
            continue;
        }
        Vec from = vec_between(solid_point(solid, i - 1), at, 0.5);
        Vec to = vec_between(at, solid_point(solid, i + 1), 0.5);
        int steps = vec_distance(from, to) > 0.2 ? 3 : 2;
        for (int step = 0; step < steps; step++) {
            double share = (step + 0.5) / steps;
            add_corner(outline, vec_between(vec_between(from, at, share),
                                            vec_between(at, to, share), share));
        }
    }
}

static void trace_box(SolidOutline *outline, const Solid *solid) {
    static const double LEAST_ROUNDING = 0.045;
    double radius = fmin(solid->rounding, fmin(solid->size.x, solid->size.y) / 2);
    radius = radius < LEAST_ROUNDING ? 0 : radius;
    Vec centres[4];
    box_corners(box_grow(box_around((Vec){0, 0}, solid->size.x, solid->size.y), -radius + 1e-4),
                centres);
    for (int i = 0; i < COUNT_OF(centres); i++)
        for (int step = 0; step < (radius > 0 ? 4 : 1); step++)
            add_corner(
                outline,
                vec_towards(centres[i], vec_at_angle(G_PI_2 * (i + 2 + step / 3.0), 1), radius));
}

static SolidOutline outline_of(const Solid *solid) {
    SolidOutline outline = {0};
    Vec size = solid->size;
    for (int i = 0; solid->shape == SOLID_TURNED && i < solid->point_count; i++)
        size.x = size.y = fmax(size.x, 2 * fabs(solid_point(solid, i).x));
    if (solid->shape == SOLID_BOX) {
        trace_box(&outline, solid);
    } else if (solid->shape == SOLID_OVAL || solid->shape == SOLID_TURNED) {
        outline.count = oval_corners((Vec){0, 0}, size, outline.corners);
    } else if (solid->shape == SOLID_ROCK) {
        Vec corners[ROCK_CORNERS];
        Solid prism = prism_of_rock(solid, corners);
        trace_points(&outline, &prism);
    } else {
        trace_points(&outline, solid);
    }
    return outline;
}

static Vec on_map(const Solid *solid, Vec at) {
    return vec_towards(solid->at, vec_turn(at, solid->angle), 1);
}

// A corner of an upright shape, so far in front of its middle. A box, oval or rock stands on its
// base.
static Vec3 on_edge(const Solid *solid, Vec corner, double ahead) {
    double lift = solid->shape <= SOLID_ROCK ? solid->size.y / 2 : 0;
    return at_height(on_map(solid, (Vec){corner.x, ahead}), solid->base + lift + corner.y);
}

static Bulk measure_bulk(const Solid *solid) {
    SolidOutline outline = outline_of(solid);
    Box box = box_of_points(outline.corners, outline.count);
    double base = fmin(solid->base, solid->form.start);
    double top = fmax(solid->top, solid->form.start);
    if (solid->form.is_upright) {
        base = on_edge(solid, (Vec){0, box.y}, 0).z;
        top = base + box.h;
        box = (Box){box.x, -solid->form.depth / 2, box.w, solid->form.depth};
    }
    for (int i = 0; solid->shape == SOLID_TURNED && i < solid->point_count; i++)
        top = fmax(top, base + solid_point(solid, i).y);
    if (solid->shape == SOLID_TURNED)
        base += solid_point(solid, 0).y;
    if (solid->form.is_upright || (solid->shape == SOLID_LINE && fmin(box.w, box.h) < 0.01)) {
        box_corners(box_grow(box, 0.01), outline.corners);
        outline.count = 4;
    }
    for (int i = 0; i < outline.count; i++)
        outline.corners[i] = on_map(solid, outline.corners[i]);
    return bulk_around(outline.corners, outline.count, base, top);
}

PlacedSolid place_solid(const Palette *palette, const Object *object, Solid solid) {
    double scale = object->scale;
    solid.at = vec_towards(object->centre, vec_turn(solid.at, object->angle), scale);
    solid.angle += object->angle;
    solid.size = (Vec){solid.size.x * scale, solid.size.y * scale};
    solid.scale *= scale;
    solid.rounding *= scale;
    solid.form.depth *= scale;
    solid.base = object->height + solid.base * scale;
    solid.top = object->height + solid.top * scale;
    solid.form.start = object->height + solid.form.start * scale;
    bool is_sewage = object->is_foul && solid.material == MATERIAL_WATER;
    return (PlacedSolid){solid, is_sewage ? palette->sewage : palette->materials[solid.material],
                         measure_bulk(&solid)};
}

bool cut_solid(PlacedSolid *placed, double height) {
    if (placed->bulk.top <= height)
        return true;
    placed->solid.top = placed->bulk.top = height;
    return placed->bulk.base < height - FLAT_CELLS && !placed->solid.form.is_upright;
}

bool solid_is_decal(const Solid *solid) {
    return solid->form.is_upright ? solid->form.depth == 0
                                  : solid->is_inlay && isnan(solid->form.start);
}

bool solid_is_turned_away(const Solid *solid) {
    return solid->form.is_upright && !faces_viewer(vec_turn((Vec){0, 1}, solid->angle));
}

static void draw_flat(const Easel *easel, const PlacedSolid *placed, const SolidOutline *outline) {
    const Solid *solid = &placed->solid;
    Vec points[MOST_FORM_CORNERS];
    for (int i = 0; i < outline->count; i++) {
        double start = isnan(solid->form.start) ? solid->top : solid->form.start;
        double height = start + (solid->top - start) * i / MAX(outline->count - 1, 1);
        points[i] = solid->form.is_upright ? project(on_edge(solid, outline->corners[i], 0))
                                           : project_at(on_map(solid, outline->corners[i]), height);
    }
    Colour colour = placed->colour;
    bool shines = solid->material == MATERIAL_FLAME || solid->material == MATERIAL_GLOW;
    if (solid->form.is_upright && !shines) {
        Vec front = vec_turn((Vec){0, solid_is_turned_away(solid) ? -1 : 1}, solid->angle);
        colour = lit_colour(easel->palette, colour, at_height(front, 0));
    }
    if (solid->shape != SOLID_LINE)
        drawing_path(easel->drawing,
                     look_of_face(easel, colour, solid->is_edgeless ? 0 : easel->palette->fine),
                     points, outline->count);
    else if (solid->rounding > 0 && !solid->is_edgeless)
        draw_rod(easel, points, outline->count, solid->rounding, colour);
    else if (solid->rounding > 0)
        drawing_path(easel->drawing, look_of_line(colour, STEP_UP * solid->rounding), points,
                     outline->count);
    else
        drawing_path(easel->drawing, look_of_line(easel->palette->ink, easel->palette->fine),
                     points, outline->count);
}

// A cylinder that fills the box round the shape. A taper narrows it towards the front or the right.
static void draw_lying(const Easel *easel, const Solid *solid, Box box, Surface surface) {
    bool lies_across = solid->form.has_axle[AXIS_X];
    Vec middle = box_centre(box);
    Vec section[MOST_FORM_CORNERS];
    int count = oval_corners((Vec){0, 0},
                             (Vec){lies_across ? box.h : box.w, solid->top - solid->base}, section);
    Vec3 rings[2][MOST_FORM_CORNERS];
    for (int i = 0; i < 2 * count; i++) {
        int end = i % 2;
        Vec at = vec_towards((Vec){0, 0}, section[i / 2], 1 - end * solid->form.narrowing);
        rings[end][i / 2] =
            at_height(on_map(solid, lies_across ? (Vec){box.x + end * box.w, middle.y + at.x}
                                                : (Vec){middle.x + at.x, box.y + end * box.h}),
                      (solid->base + solid->top) / 2 + at.y);
    }
    surface.is_smooth = true;
    draw_loft(easel, rings[0], rings[1], count, surface);
}

static void draw_legs(const Easel *easel, const Solid *solid, Box box, Surface surface) {
    double thickness = CLAMP(0.12 * fmin(box.w, box.h), 0.04, 0.09);
    double inset = solid->shape == SOLID_BOX ? 0.9 * thickness : 0.24 * fmin(box.w, box.h);
    Vec feet[4];
    box_corners(box_grow(box, -fmin(inset, fmin(box.w, box.h) / 2)), feet);
    for (int i = 0; i < COUNT_OF(feet); i++) {
        Vec foot = on_map(solid, feet[i]);
        draw_rod(
            easel,
            (Vec[]){project_at(foot, solid->base + 0.02), project_at(foot, solid->top - TABLE_TOP)},
            2, thickness, darkened(easel->palette, surface.colour, 0.6 * easel->palette->shade));
    }
}

static void draw_rounded(const Easel *easel, const Solid *solid, SolidOutline outline, Vec middle,
                         Surface surface) {
    enum { MOST_LEVELS = 8 };
    Vec profile[2 * MOST_LEVELS];
    int levels = CLAMP(outline.count / 4 + 1, 3, MOST_LEVELS);
    int first = solid->form.is_ball ? 1 - levels : 0;
    double waist = solid->form.is_ball ? (solid->base + solid->top) / 2 : solid->base;
    for (int i = first; i < levels; i++) {
        Vec ray = vec_at_angle(G_PI_2 * i / (levels - 1), 1);
        profile[i - first] =
            (Vec){ABS(i) == levels - 1 ? 0 : ray.x, waist + ray.y * (solid->top - waist)};
    }
    for (int i = 0; i < outline.count; i++)
        outline.corners[i] = on_map(solid, outline.corners[i]);
    draw_swelling(easel, outline.corners, outline.count, on_map(solid, middle), profile,
                  levels - first, surface);
}

static void draw_profile(const Easel *easel, const Solid *solid, double top, Surface surface) {
    g_autofree Vec *profile = g_new(Vec, solid->point_count);
    for (int i = 0; i < solid->point_count; i++)
        profile[i] =
            (Vec){solid_point(solid, i).x, fmin(solid->base + solid_point(solid, i).y, top)};
    draw_turned(easel, solid->at, profile, solid->point_count, surface);
}

// A rock narrows by itself. A ridge runs from back to front.
static void draw_straight_sided(const Easel *easel, const Solid *solid, const SolidOutline *outline,
                                Vec middle, Surface surface) {
    const SolidForm *form = &solid->form;
    double kept = form->narrowing == 0 && solid->shape == SOLID_ROCK ? 0.62 : 1 - form->narrowing;
    double kept_across = form->has_ridge && form->narrowing == 0 ? 0 : kept;
    double base = form->has_legs ? fmax(solid->top - TABLE_TOP, solid->base) : solid->base;
    Vec3 rings[2][MOST_FORM_CORNERS] = {0};
    for (int i = 0; i < outline->count; i++) {
        Vec at = outline->corners[i];
        Vec above = {vec_between(middle, at, kept_across).x,
                     vec_between(middle, at, form->has_ridge ? 1 : kept).y};
        rings[0][i] = form->is_upright ? on_edge(solid, at, -form->depth / 2)
                                       : at_height(on_map(solid, at), base);
        rings[1][i] = form->is_upright ? on_edge(solid, at, form->depth / 2)
                                       : at_height(on_map(solid, above), solid->top);
    }
    draw_loft(easel, rings[0], rings[1], outline->count, surface);
}

static bool is_fire(const Solid *solid) {
    return solid->material == MATERIAL_FLAME && !solid->form.is_ball && !solid->form.is_dome &&
           (solid->shape == SOLID_OVAL || solid->shape == SOLID_PRISM);
}

// Ovals of leaves and smooth rocks are never cut square.
static bool is_rounded(const Solid *solid) {
    return solid->form.is_dome || solid->form.is_ball ||
           (solid->form.narrowing == 0 &&
            ((solid->shape == SOLID_ROCK && solid->is_smooth) ||
             (solid->shape == SOLID_OVAL && solid->material == MATERIAL_PLANT)));
}

void draw_solid(const Easel *easel, const PlacedSolid *placed) {
    const Solid *solid = &placed->solid;
    const SolidForm *form = &solid->form;
    SolidOutline outline = outline_of(solid);
    Box box = box_of_points(outline.corners, outline.count);
    double height = placed->bulk.top - placed->bulk.base;
    bool is_small = fmax(fmax(box.w, box.h), height) < SMALL_CELLS || fmin(box.w, box.h) < 0.08;
    Surface surface = {.colour = placed->colour,
                       .edge = solid->is_edgeless ? 0
                               : is_small         ? easel->palette->fine
                                                  : 0.8 * easel->palette->edge,
                       .hoops = (int)form->hoops,
                       .has_staves = form->has_staves,
                       .is_smooth = solid->is_smooth || solid->shape == SOLID_OVAL ||
                                    (solid->shape == SOLID_BOX && outline.count > 4)};
    if (solid_is_decal(solid) || solid->shape == SOLID_LINE || height < FLAT_CELLS) {
        draw_flat(easel, placed, &outline);
    } else if (solid->shape == SOLID_TURNED) {
        draw_profile(easel, solid, placed->bulk.top, surface);
    } else if (form->is_upright) {
        draw_straight_sided(easel, solid, &outline, box_centre(box), surface);
    } else if (form->has_axle[AXIS_X] || form->has_axle[AXIS_Y]) {
        draw_lying(easel, solid, box, surface);
    } else if (is_fire(solid)) {
        draw_flame(easel, at_height(solid->at, solid->base), 1.1 * fmax(box.w, 0.07),
                   fmax(height, 1.5 * box.w));
    } else if (is_rounded(solid)) {
        draw_rounded(easel, solid, outline, box_centre(box), surface);
    } else {
        if (form->has_legs)
            draw_legs(easel, solid, box, surface);
        draw_straight_sided(easel, solid, &outline, box_centre(box), surface);
    }
}
