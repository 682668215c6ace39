#include "draw/canvas/wall_tops.h"

#include "draw/canvas/culverts.h"
#include "draw/canvas/thresholds.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/stretches.h"

enum { SALT = 0xa11 };

static bool quad_shows(const Canvas *canvas, Quad quad) {
    return box_overlaps(box_grow(box_of_points(quad.corners, 4), 0.25), canvas->box);
}

static bool is_floor(const Canvas *canvas, Vec at) {
    return ring_grid_at(canvas->painting->floors, at) != NONE ||
           ring_grid_at(canvas->painting->courses, at) != NONE;
}

// Its first side is the outer one.
static Quad quad_of_stretch(const WallStretch *stretch, double from, double to, double inner,
                            double outer) {
    return (Quad){{stretch_point(stretch, from, outer), stretch_point(stretch, to, outer),
                   stretch_point(stretch, to, -inner), stretch_point(stretch, from, -inner)}};
}

// How a stretch meets the wall that goes on from one of its ends.
typedef struct {
    Vec at, normal, other;
    bool is_free, is_square; // a square corner has a stone of its own, and any other is mitred
    bool is_sharp;           // so that a mitre would be a spike
    bool juts;               // into the floor
} WallJoint;

static WallJoint joint_at(const WallStretch *stretch, int end) {
    WallJoint joint = {.at = AT(stretch->points, Vec, end ? stretch->points->len - 1 : 0),
                       .normal = stretch_end_normal(stretch, end),
                       .other = stretch->adjoining[end]};
    double turn = joint.normal.x * joint.other.y - joint.normal.y * joint.other.x;
    joint.is_free = joint.other.x == 0 && joint.other.y == 0;
    joint.is_square =
        !joint.is_free && joint.normal.x * joint.other.x + joint.normal.y * joint.other.y < 0.35;
    joint.is_sharp = joint.normal.x * joint.other.x + joint.normal.y * joint.other.y < -0.3;
    joint.juts = end ? turn < 0 : turn > 0;
    return joint;
}

static Vec mitre_point(WallJoint joint, double outward) {
    double cosine = joint.normal.x * joint.other.x + joint.normal.y * joint.other.y;
    return vec_towards(joint.at, vec_towards(joint.normal, joint.other, 1),
                       outward / fmax(1 + cosine, 0.5));
}

static void mitre_quad(Quad *quad, WallJoint joint, int end, double inner, double outer) {
    quad->corners[end] = mitre_point(joint, outer);
    quad->corners[3 - end] = mitre_point(joint, -inner);
}

// Lengths are drawn one after another, and the last takes what is left.
static double next_joint(double from, double end, Vec lengths, uint64_t variety) {
    double to = from + chance_between(variety, 40, lengths.x, lengths.y);
    return end - to < 0.7 * lengths.x ? end : to;
}

static void paint_masonry_block(const Canvas *canvas, Quad quad, Hue hue, uint64_t variety) {
    cairo_t *cr = canvas->walls;
    add_outline(cr, quad.corners, 4);
    fill_with(cr, hue_scale(hue_from(&canvas->paints[PAINT_MORTAR], variety), 0.55), 1);
    paint_slab(cr, quad, hue_vary(hue, 0.1, variety), 0.034, canvas->painting->palette->wear,
               variety);
}

// A dark channel runs along it, with a pipe or a light in some.
static void paint_bulkhead(const Canvas *canvas, Quad quad, uint64_t variety) {
    cairo_t *cr = canvas->walls;
    Hue hue = hue_vary(hue_from(&canvas->paints[PAINT_BULKHEAD], variety), 0.11, variety);
    add_outline(cr, quad.corners, 4);
    fill_with(cr, hue_scale(hue, 0.14), 1);
    paint_panel(cr, quad, hue, 0.045);
    for (int i = 0; i < 4; i++)
        add_disc(cr, quad_point(quad, i % 2 ? 0.08 : 0.92, i < 2 ? 0.3 : 0.7), 0.018);
    fill_with(cr, hue_scale(hue, 0.4), 1);
    if (chance_of(variety, 2) < canvas->painting->palette->wear)
        paint_glow(cr, quad_point(quad, chance_between(variety, 3, 0.15, 0.85), 0.5), 0.2,
                   hue_along(&canvas->paints[PAINT_MOSS], 1), 0.8);
    if (vec_distance(quad.corners[0], quad.corners[1]) < 0.7 || chance_of(variety, 4) < 0.4)
        return;
    Quad channel = quad_part(quad, (Vec){0.14, 0.36}, (Vec){0.86, 0.64});
    fill_bevelled(cr, channel.corners, 4, hue_scale(hue, 0.4), -0.012);
    if (chance_of(variety, 1) < 0.35) {
        add_outline(cr, quad_part(channel, (Vec){0.25, 0.28}, (Vec){0.75, 0.72}).corners, 4);
        fill_with(cr, hue_scale(hue_along(material_paint(canvas, MATERIAL_GLOW), 0), 1.3), 1);
    }
}

// Pale plaster between dark studs, so that it is not taken for one more floorboard.
static void plaster_partition(const Canvas *canvas, Quad quad, uint64_t variety) {
    Hue plaster = hue_along(material_paint(canvas, MATERIAL_LINEN), 0);
    double length = quad_size(quad).x;
    int count = (int)lround(length / 0.85);
    for (int i = 0; i < count; i++) {
        Quad panel = quad_part(quad, (Vec){(double)i / count + 0.06 / length, 0.2},
                               (Vec){(i + 1.0) / count - 0.06 / length, 0.8});
        fill_bevelled(canvas->walls, panel.corners, 4,
                      hue_vary(plaster, 0.04, variety_within(variety, i)), -0.01);
    }
}

static void paint_block(const Canvas *canvas, Fabric fabric, Quad quad, uint64_t variety) {
    if (!quad_shows(canvas, quad))
        return;
    Hue stone = hue_from(&canvas->paints[PAINT_WALL], variety);
    double thickness = vec_distance(quad.corners[1], quad.corners[2]);
    if (fabric == FABRIC_METAL) {
        paint_bulkhead(canvas, quad, variety);
    } else if (fabric == FABRIC_TIMBER || fabric == FABRIC_RAIL) {
        add_outline(canvas->walls, quad.corners, 4);
        stroke_with(canvas->walls, SHADOW_HUE, 0.85, 0.024);
        paint_plank(canvas->walls, quad,
                    hue_vary(hue_from(&canvas->paints[PAINT_BEAMS], variety), 0.08, variety),
                    variety);
        if (fabric == FABRIC_TIMBER)
            plaster_partition(canvas, quad, variety);
    } else if (fabric == FABRIC_FIELDSTONE) {
        paint_boulder(canvas->walls, quad_point(quad, 0.5, chance_between(variety, 41, 0.4, 0.6)),
                      0.62 * thickness, hue_vary(hue_scale(stone, 0.9), 0.15, variety), variety);
    } else if (thickness > 0.3 && chance_of(variety, 42) < 0.25) {
        double split = chance_between(variety, 43, 0.4, 0.6);
        paint_masonry_block(canvas, quad_part(quad, (Vec){0, 0}, (Vec){1, split}), stone,
                            variety_within(variety, 0));
        paint_masonry_block(canvas, quad_part(quad, (Vec){0, split}, (Vec){1, 1}), stone,
                            variety_within(variety, 1));
    } else {
        paint_masonry_block(canvas, quad, stone, variety);
    }
}

// Only at a right angle, and not where it would lie on a floor that touches the corner.
static bool has_corner_stone(const Canvas *canvas, WallJoint joint, WallBuild build) {
    double cosine = joint.normal.x * joint.other.x + joint.normal.y * joint.other.y;
    return joint.is_square && (joint.juts ? fabs(cosine) < 0.1 : !joint.is_sharp) &&
           !(canvas->plan->surround == SURROUND_ROCK &&
             is_floor(canvas, mitre_point(joint, 0.6 * build.outer)));
}

// A spur between two curves of one room is thinner than two walls, so each gets half of it.
static double room_behind(const Canvas *canvas, const WallStretch *stretch, double along,
                          double wanted) {
    static const double STEP = 0.1;
    // The sides of two niches meet in the middle of the pier between them, and leave no sliver.
    if (stretch->points->len == 2 && stretch_length(stretch) < 1.2 && wanted > 0.3 &&
        is_floor(canvas, stretch_point(stretch, along, 1.05)) &&
        !is_floor(canvas, stretch_point(stretch, along, 0.55)))
        return 0.5;
    for (int step = 2;
         stretch->space != NONE && stretch->points->len > 2 && step * STEP < 2 * wanted; step++)
        if (ring_grid_at(canvas->painting->floors, stretch_point(stretch, along, step * STEP)) ==
            stretch->space)
            return fmax(step * STEP / 2, 0.16);
    return wanted;
}

static void paint_top(const Canvas *canvas, const WallStretch *stretch) {
    static const Vec LENGTHS[] = {[FABRIC_MASONRY] = {0.42, 0.8},
                                  [FABRIC_TIMBER] = {2, 3},
                                  [FABRIC_METAL] = {0.95, 1.3},
                                  [FABRIC_FIELDSTONE] = {0.2, 0.3},
                                  [FABRIC_RAIL] = {2, 3}};
    WallBuild build = stretch->build;
    const WallJoint joints[] = {joint_at(stretch, 0), joint_at(stretch, 1)};
    double trims[2];
    for (int end = 0; end < 2; end++)
        trims[end] =
            build.has_face && joints[end].juts && has_corner_stone(canvas, joints[end], build)
                ? build.outer
                : 0;
    double end = stretch_length(stretch) - trims[1];
    Vec lengths = stretch->points->len > 2
                      ? (build.fabric == FABRIC_METAL ? (Vec){0.8, 0.9} : (Vec){0.4, 0.65})
                      : LENGTHS[build.fabric];
    double from = trims[0];
    for (int i = 0; from < end - 0.05; i++) {
        uint64_t variety = variety_within(stretch->variety, i);
        double to = next_joint(from, end, lengths, variety);
        double outer = build.outer + (build.fabric == FABRIC_MASONRY && build.has_face
                                          ? chance_between(variety, 44, -0.03, 0.04)
                                          : 0);
        outer = build.has_face ? room_behind(canvas, stretch, (from + to) / 2, outer) : outer;
        Quad quad = quad_of_stretch(stretch, from, to, build.inner, outer);
        for (int side = 0; side < 2; side++)
            if ((side ? to == end : i == 0) && !joints[side].is_free && !joints[side].is_square)
                mitre_quad(&quad, joints[side], side, build.inner, outer);
        paint_block(canvas, build.fabric, quad, variety);
        from = to;
    }
}

// How far behind a wall the next floor begins, or 0 if that is too far for them to share it.
static double floor_behind(const Canvas *canvas, const WallStretch *stretch, double along) {
    enum { STEPS = 7 };
    for (int step = 1; step <= STEPS; step++)
        if (is_floor(canvas, stretch_point(stretch, along, 0.2 * step + 0.05)))
            return 0.2 * step;
    return 0;
}

// Two walls that stand back to back are one mass, with smaller stones packed between them.
static void pack_behind(const Canvas *canvas, const WallStretch *stretch) {
    static const double PITCH = 0.36;
    double outer = stretch->build.outer;
    double length = stretch_length(stretch) + 2 * outer;
    int count = (int)ceil(length / PITCH);
    for (int i = 0; i < count; i++) {
        double from = length * i / count - outer;
        double to = from + length / count;
        if (!canvas_reaches(canvas, stretch_point(stretch, from, outer), 1.2))
            continue;
        // Past the back of a niche the packing runs on between the corner stones.
        double last = stretch_length(stretch) - 0.15;
        bool runs_on = last > 0.15 && last < 1.05 &&
                       !is_floor(canvas, stretch_point(stretch, (from + to) / 2, 0.5));
        double gap =
            fmin(floor_behind(canvas, stretch, runs_on ? CLAMP(from, 0.15, last) : from + 0.05),
                 floor_behind(canvas, stretch, runs_on ? CLAMP(to, 0.15, last) : to - 0.05));
        uint64_t variety = variety_within(stretch->variety + SALT, i);
        if (gap > 1.5 * outer)
            paint_masonry_block(
                canvas, quad_of_stretch(stretch, from, to, 0.08 - outer, gap - outer + 0.1),
                hue_scale(hue_from(&canvas->paints[PAINT_WALL], variety), 0.94), variety);
    }
}

// A stream or a chasm has brought the wall down here.
static void paint_broken_end(const Canvas *canvas, WallJoint joint) {
    for (int i = 0; canvas_reaches(canvas, joint.at, 1.3) && i < 9; i++) {
        uint64_t variety = variety_within(variety_of_place(SALT, joint.at), i);
        Vec at = vec_towards(vec_towards(joint.at, joint.normal, 0.18),
                             vec_at_angle(7 * chance_of(variety, 30), 1), 0.55 - 0.05 * i);
        paint_boulder(canvas->walls, at, 0.06 + 0.016 * i,
                      hue_vary(hue_from(&canvas->paints[PAINT_WALL], variety), 0.12, variety),
                      variety);
    }
}

// A thick wall has a stone at each square corner, and a thin one a post at each end.
static void paint_corners(const Canvas *canvas, const WallStretch *stretch) {
    WallBuild build = stretch->build;
    for (int end = 0; end < 2; end++) {
        WallJoint joint = joint_at(stretch, end);
        Quad quad = {{joint.at, vec_towards(joint.at, joint.normal, build.outer),
                      mitre_point(joint, build.outer),
                      vec_towards(joint.at, joint.other, build.outer)}};
        if (joint.juts)
            quad = (Quad){{quad.corners[0], quad.corners[3], quad.corners[2], quad.corners[1]}};
        if (!build.has_face) {
            double side = fmax(build.inner + build.outer, 0.16) + 0.045;
            quad = quad_of_box(box_around(
                vec_towards(joint.at, joint.normal, (build.outer - build.inner) / 2), side, side));
        }
        int ahead =
            ring_grid_at(canvas->painting->courses,
                         stretch_point(stretch, end ? stretch_length(stretch) + 0.4 : -0.4, 0.1));
        if (build.has_face && joint.is_free && ahead != NONE &&
            course_is_natural((CourseKind)ahead))
            paint_broken_end(canvas, joint);
        if (build.has_face ? end && has_corner_stone(canvas, joint, build)
                           : joint.is_free || (end && joint.is_square))
            paint_block(canvas, build.fabric, quad, variety_of_place(SALT, joint.at));
    }
}

// The wall's side, seen at a steep slant: two courses, of which the lower is darker.
static void paint_face(const Canvas *canvas, const WallStretch *stretch) {
    bool is_metal = stretch->build.fabric == FABRIC_METAL;
    const Paint *paint = &canvas->paints[is_metal ? PAINT_BULKHEAD : PAINT_FACE];
    const WallJoint joints[] = {joint_at(stretch, 0), joint_at(stretch, 1)};
    double end = stretch_length(stretch);
    for (int course = 0; course < 2; course++) {
        double inner = FACE_CELLS * (course + 1) / 2;
        double outer = -FACE_CELLS * course / 2;
        double from = 0;
        for (int i = 0; from < end; i++) {
            uint64_t variety = variety_within(~stretch->variety, 2 * i + course);
            double to = next_joint(from, end, (Vec){0.3, 0.55}, variety);
            Quad quad = quad_of_stretch(stretch, from, to, inner, outer);
            for (int side = 0; side < 2; side++)
                if ((side ? to == end : i == 0) && !joints[side].is_free && !joints[side].is_sharp)
                    mitre_quad(&quad, joints[side], side, inner, outer);
            Vec normal = outward_of((Stroke){quad.corners[0], quad.corners[1]});
            from = to;
            if (!quad_shows(canvas, quad))
                continue;
            double light = (is_metal ? 0.5 : 1) * (1 - 0.3 * course) *
                           (0.9 + 0.25 * (normal.x * SHADOW_WAY.x + normal.y * SHADOW_WAY.y));
            Hue hue = hue_vary(hue_scale(hue_from(paint, variety), light), is_metal ? 0.03 : 0.12,
                               variety);
            add_outline(canvas->walls, quad.corners, 4);
            use_hue(canvas->walls, hue, 1);
            cairo_fill_preserve(canvas->walls);
            stroke_with(canvas->walls, hue_scale(hue, 0.3), 0.9, 0.012);
        }
    }
}

// A row of boulders along a cave's edge, or of loose stones behind a wall.
typedef struct {
    double least, most; // radius
    double outward;     // of their middles, besides 0.7 of their radius
    double pitch;       // in radii
    double light;       // from 0 for the rock's colour to 1 for that of walls
} BoulderRow;

static bool covers_floor(const Canvas *canvas, Vec middle, double radius) {
    enum { PROBES = 8 };
    for (int i = 0; i < PROBES; i++)
        if (is_floor(canvas, vec_towards(middle, vec_at_angle(2 * G_PI * i / PROBES, 1), radius)))
            return true;
    return is_floor(canvas, middle);
}

// A boulder may overhang a cave's floor, but on a built one it would show inside the wall.
static bool overhangs_paving(const Canvas *canvas, Vec middle, double radius, int own_space) {
    enum { PROBES = 12 };
    for (int i = 0; i < PROBES; i++) {
        Vec at = vec_towards(middle, vec_at_angle(2 * G_PI * i / PROBES, 1), 1.1 * radius);
        int space = ring_grid_at(canvas->painting->floors, at);
        if (space != NONE && space != own_space && !is_on_earth(canvas, at))
            return true;
    }
    return false;
}

// The first row stands wherever the wall does, even over the end of a passage.
static void paint_boulder_row(const Canvas *canvas, const WallStretch *stretch, BoulderRow row) {
    Hue rock = hue_along(&canvas->paints[PAINT_ROCK], 0.5);
    double along = 0.1;
    for (int i = 0; along < stretch_length(stretch); i++) {
        uint64_t variety = variety_within(stretch->variety + (uint64_t)(1000 * row.most), i);
        double radius = row.least + (row.most - row.least) * pow(chance_of(variety, 30), 1.4);
        Vec middle = stretch_point(
            stretch, along, row.outward * chance_between(variety, 31, 0.7, 1.3) + 0.7 * radius);
        // The first row wanders in and out, so that a straight tunnel does not look ruled.
        if (row.outward == 0)
            middle = stretch_point(stretch, along,
                                   0.6 * radius - 0.07 + 0.2 * noise_at(SALT, middle, 1.3));
        along += row.pitch * (radius + (row.least + row.most) / 2) / 2;
        if (!canvas_reaches(canvas, middle, 1.9 * radius) ||
            channel_is_within(canvas, middle, row.outward > 0 ? radius : -0.1) ||
            (row.outward > 0 && (covers_floor(canvas, middle, 0.62 * radius) ||
                                 overhangs_paving(canvas, middle, radius, stretch->space))))
            continue;
        Hue hue = hue_mix(rock, hue_from(&canvas->paints[PAINT_WALL], variety), row.light);
        paint_boulder(canvas->walls, middle, radius, hue_vary(hue, 0.16, variety), variety);
    }
}

static void paint_boulders(const Canvas *canvas, const GArray *stretches) {
    static const BoulderRow SCREE = {0.05, 0.17, 0.5, 9, 0};
    static const BoulderRow ROWS[] = {
        {0.1, 0.28, 0, 1.2, 0.46}, {0.3, 0.85, 0.55, 1.45, -0.05}, {0.22, 0.66, 0.15, 1.65, 0.34}};
    FOR_EACH (const WallStretch, stretch, stretches)
        if (stretch->build.fabric == FABRIC_MASONRY && stretch->build.has_face &&
            canvas->plan->surround == SURROUND_ROCK)
            paint_boulder_row(canvas, stretch, SCREE);
    for (int row = 0; row < COUNT_OF(ROWS); row++)
        FOR_EACH (const WallStretch, stretch, stretches)
            if (stretch->build.fabric == FABRIC_ROCK)
                paint_boulder_row(canvas, stretch, ROWS[row]);
}

// A door in rock or a hull hangs between two stout blocks.
static void paint_jambs(const Canvas *canvas, const Stamp *stamp) {
    if (!symbol_is(stamp->symbol, ROLE_DOORWAY) && stamp->symbol != SYMBOL_FALSE_DOOR)
        return;
    if (stamp->symbol == SYMBOL_OPEN || stamp->symbol == SYMBOL_BREACH ||
        stamp_is_walled_up(stamp) || canvas->plan->masonry || canvas->plan->landscape)
        return;
    Stroke span = stamp_span(stamp);
    double length = vec_distance(span.from, span.to);
    for (int end = 0; end < 2; end++) {
        Vec post = end ? span.to : span.from;
        Quad quad = quad_along(vec_between(post, stamp->centre, -0.5 / length),
                               vec_between(post, stamp->centre, 0.27 / length), 0.44);
        uint64_t variety = variety_of_place(SALT, post);
        if (canvas->plan->hull)
            paint_block(canvas, FABRIC_METAL, quad, variety);
        else if (quad_shows(canvas, quad))
            paint_masonry_block(canvas, quad,
                                hue_scale(hue_from(&canvas->paints[PAINT_WALL], variety), 1.1),
                                variety);
    }
}

static void paint_chimney(const Canvas *canvas, Box box) {
    Quad whole = quad_of_box(box);
    Size blocks = {(int)ceil(box.w / 0.52), (int)ceil(box.h / 0.52)};
    FOR_CELLS (place, ((Rect){0, 0, blocks.w, blocks.h}))
        paint_block(canvas, FABRIC_MASONRY,
                    quad_part(whole, (Vec){(double)place.x / blocks.w, (double)place.y / blocks.h},
                              (Vec){(place.x + 1.0) / blocks.w, (place.y + 1.0) / blocks.h}),
                    variety_within(variety_of_place(SALT, box_centre(box)), 8 * place.y + place.x));
    // Within a room it is only a breast of stone.
    if (!is_floor(canvas, box_centre(box)))
        fill_bevelled(canvas->walls, quad_of_box(box_grow(box, -0.2)).corners, 4,
                      hue_from(material_paint(canvas, MATERIAL_HOLLOW), 0), -0.03);
}

static GArray *stretches_near(const Canvas *canvas, Box box) {
    GArray *near = ARRAY_OF(WallStretch);
    FOR_EACH (const WallStretch, stretch, canvas->painting->walls)
        if (box_overlaps(stretch->box, box))
            g_array_append_val(near, *stretch);
    return near;
}

void paint_wall_tops(Canvas *canvas) {
    const Masonry *masonry = canvas->plan->masonry;
    g_autoptr(GArray) stretches = stretches_near(canvas, canvas->box);
    paint_boulders(canvas, stretches);
    FOR_EACH (const WallStretch, stretch, stretches)
        if (stretch->build.fabric == FABRIC_MASONRY && stretch->build.has_face && !masonry)
            pack_behind(canvas, stretch);
    FOR_EACH (const WallStretch, stretch, stretches)
        if (stretch->build.has_face)
            paint_face(canvas, stretch);
    FOR_EACH (const WallStretch, stretch, stretches)
        if (stretch->build.fabric != FABRIC_ROCK && !stretch->build.has_face)
            paint_top(canvas, stretch);
    FOR_EACH (const WallStretch, stretch, stretches)
        if (stretch->build.fabric != FABRIC_ROCK && !stretch->build.has_face)
            paint_corners(canvas, stretch);
    FOR_EACH (const WallStretch, stretch, stretches) {
        if (!stretch->build.has_face)
            continue;
        paint_top(canvas, stretch);
        paint_corners(canvas, stretch);
    }
    FOR_EACH (const Stamp, stamp, canvas->plan->stamps)
        if (stamp_is_on_wall(stamp))
            paint_jambs(canvas, stamp);
    if (!masonry)
        return;
    FOR_EACH (const Chimney, chimney, masonry->chimneys)
        paint_chimney(canvas, chimney_box(masonry, chimney));
    FOR_EACH (const Box, stack, masonry->stacks)
        paint_chimney(canvas, *stack);
}

void fill_wall_shapes(const Canvas *canvas, cairo_t *cr) {
    g_autoptr(GArray) stretches = stretches_near(canvas, canvas->near);
    FOR_EACH (const WallStretch, stretch, stretches) {
        WallBuild build = stretch->build;
        double inner = build.has_face || build.fabric == FABRIC_ROCK ? FACE_CELLS : build.inner;
        for (int i = 1; i < length_of(stretch->points); i++)
            add_outline(cr,
                        quad_of_stretch(stretch, AT(stretch->lengths, double, i - 1),
                                        AT(stretch->lengths, double, i), inner, build.outer)
                            .corners,
                        4);
    }
    cairo_fill(cr);
}
