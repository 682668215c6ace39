#include "draw/isometric/standing_doors.h"

#include "draw/isometric/door_signs.h"
#include "draw/outline/noise.h"

static const double CUT_HEIGHT = 0.34;

enum { ARC_STEPS = 9, PROFILE_CORNERS = ARC_STEPS + 3 };

static const struct {
    double jamb;   // its width
    double spring; // the height at which the head of the opening starts
    double depth;  // at the least
} FRAMES[] = {[FRAME_STONE] = {0.15, 0.92, 0.22},
              [FRAME_TIMBER] = {0.09, 1.08, 0.13},
              [FRAME_METAL] = {0.13, 1, 0.2},
              [FRAME_GATE] = {0.14, 0.72, 0.2}};

bool stamp_is_doorway(const Stamp *stamp) {
    if (!stamp_is_on_wall(stamp) || stamp->is_on_porch || (stamp->is_jambs && !stamp->way.secret) ||
        symbol_info(stamp->symbol)->is_border)
        return false;
    return stamp->way.secret || stamp->symbol == SYMBOL_CONCEALED ||
           (stamp_breaks_wall(stamp) &&
            (stamp->symbol != SYMBOL_OPEN || stamp->is_gate || stamp->is_outer));
}

static bool is_secret(const StandingDoor *door) {
    return door->stamp.way.secret || door->stamp.symbol == SYMBOL_CONCEALED;
}

static bool is_passage(const Graph *graph, int space) {
    return space == NONE || space_at(graph, space)->identity.kind == SPACE_PASSAGE;
}

// Between a room and a dug passage, it stands in line with the room's thick wall.
static void fit_to_wall(StandingDoor *door, const WallSetting *setting) {
    int spaces[2];
    for (int i = 0; i < 2; i++)
        spaces[i] =
            floor_at(setting->floors, vec_towards(door->centre, door->front, i ? 0.3 : -0.3));
    WallSection section;
    bool is_dug = !setting->plan->masonry && !is_secret(door) &&
                  is_passage(setting->graph, spaces[0]) != is_passage(setting->graph, spaces[1]);
    int own =
        spaces[0] == NONE || (is_dug && spaces[1] != NONE && is_passage(setting->graph, spaces[0]));
    if (!find_wall_section(setting, spaces[own], is_dug ? NONE : spaces[!own], &section)) {
        own = !own;
        find_wall_section(setting, spaces[own], spaces[!own], &section);
    }
    bool is_timber =
        setting->plan->masonry && !section.has_battlements &&
        !(setting->is_stronghold && (section.inner == 0 || door->stamp.symbol == SYMBOL_ARCH));
    door->frame = door->stamp.is_gate                ? FRAME_GATE
                  : section.walling == WALLING_METAL ? FRAME_METAL
                  : is_timber                        ? FRAME_TIMBER
                                                     : FRAME_STONE;
    door->centre = vec_towards(door->centre, door->front,
                               (own ? -1 : 1) * (section.outer - section.inner) / 2);
    door->depth = section.outer + section.inner;
    for (int hand = -1; hand <= 1 && door->frame != FRAME_GATE && !door->stamp.is_outer; hand++)
        door->is_cut |= hides_cramped_room(
            setting->floors,
            vec_towards(door->centre, door->along, 0.35 * hand * door->stamp.width), 0.9,
            spaces[1]);
}

StandingDoor doorway_of(const Stamp *stamp, const WallSetting *setting) {
    Stroke span = stamp_span(stamp);
    Vec front = outward_of(span);
    // One on a diagonal may be seen edge-on, and is then turned a little, as if ajar.
    if (fabs(front.x + front.y) < 0.1)
        front = vec_turn(front, 25);
    front = faces_viewer(front) ? front : (Vec){-front.x, -front.y};
    StandingDoor door = {.stamp = *stamp,
                         .centre = stamp->centre,
                         .along = {front.y, -front.x},
                         .front = front,
                         .frame = stamp->is_in_hull ? FRAME_METAL : FRAME_STONE};
    if (setting)
        fit_to_wall(&door, setting);
    if (!is_secret(&door))
        door.depth =
            CLAMP(door.depth, FRAMES[door.frame].depth, door.frame == FRAME_TIMBER ? 0.16 : 0.5);
    return door;
}

static Vec3 in_doorway(const StandingDoor *door, Vec at, double ahead) {
    return at_height(vec_towards(vec_towards(door->centre, door->along, at.x), door->front, ahead),
                     at.y);
}

static Vec on_front(const StandingDoor *door, double aside, double height) {
    return project(in_doorway(door, (Vec){aside, height}, door->depth / 2));
}

// A wide arch needs more stone, or it would look like a hoop.
static double jamb_of(const StandingDoor *door) {
    return FRAMES[door->frame].jamb *
           (door->frame == FRAME_STONE ? fmin(0.6 + 0.45 * door->stamp.width, 1.9) : 1);
}

static double half_opening(const StandingDoor *door) {
    return door->stamp.width / 2 - jamb_of(door);
}

// The height of the opening's head, so far from its middle. `margin` gives that of a line round it.
static double head_at(const StandingDoor *door, double aside, double margin) {
    double half = half_opening(door) + margin;
    double spring = FRAMES[door->frame].spring;
    if (door->frame == FRAME_STONE)
        return spring +
               (fmin(half_opening(door), 0.55) + margin) * sqrt(fmax(1 - pow(aside / half, 2), 0));
    return spring + margin + (door->frame == FRAME_METAL ? fmin(half - fabs(aside), 0.2) : 0);
}

// From the left foot to the right. Returns how many corners it has.
static int trace_opening(const StandingDoor *door, double margin, Vec *corners) {
    double half = half_opening(door) + margin;
    int steps = door->frame == FRAME_STONE ? ARC_STEPS : door->frame == FRAME_METAL ? 3 : 1;
    corners[0] = (Vec){-half, 0};
    for (int i = 0; i <= steps; i++) {
        double aside =
            steps == 3 && i % 3 ? (2 * i - 3) * (half - 0.2) : -half * cos(G_PI * i / steps);
        corners[i + 1] = (Vec){aside, head_at(door, aside, margin)};
    }
    corners[steps + 2] = (Vec){half, 0};
    return steps + 3;
}

// `part` runs along the doorway and towards its front.
static void trace_footprint(const StandingDoor *door, Box part, Vec corners[4]) {
    box_corners(part, corners);
    for (int i = 0; i < 4; i++) {
        Vec3 at = in_doorway(door, (Vec){corners[i].x, 0}, corners[i].y);
        corners[i] = (Vec){at.x, at.y};
    }
}

static bool is_low(const StandingDoor *door) {
    return door->stamp.symbol == SYMBOL_BREACH || door->stamp.symbol == SYMBOL_DROP;
}

Bulk measure_doorway(const StandingDoor *door) {
    Vec corners[4];
    // A secret door is marked on the face of its wall.
    trace_footprint(door,
                    is_secret(door)
                        ? (Box){-0.4, door->depth / 2, 0.8, 0.04}
                        : box_around((Vec){0, 0}, door->stamp.width - 0.06, door->depth),
                    corners);
    return bulk_around(corners, COUNT_OF(corners), 0,
                       is_low(door) ? CUT_HEIGHT : head_at(door, 0, jamb_of(door)));
}

static Colour frame_colour(const Palette *palette, const StandingDoor *door) {
    return palette->materials[door->frame == FRAME_STONE   ? MATERIAL_STONE
                              : door->frame == FRAME_METAL ? MATERIAL_METAL
                                                           : MATERIAL_TIMBER];
}

double doorway_opaque_height(const StandingDoor *door) {
    return door->is_cut ? CUT_HEIGHT : measure_doorway(door).top;
}

static void draw_gate_post(const Easel *easel, const StandingDoor *door, int hand) {
    Vec at = vec_towards(door->centre, door->along, hand * (door->stamp.width / 2 - 0.06));
    Surface stone = plain_surface(easel, easel->palette->stone);
    draw_block(easel, box_around(at, 0.24, 0.24), 0, 0.82, stone);
    draw_block(easel, box_around(at, 0.32, 0.32), 0.82, 0.9, stone);
}

static void draw_frame(const Easel *easel, const StandingDoor *door) {
    const Palette *palette = easel->palette;
    double jamb = jamb_of(door);
    Vec inner[PROFILE_CORNERS];
    Vec outer[PROFILE_CORNERS];
    int count = trace_opening(door, 0, inner);
    trace_opening(door, jamb, outer);
    Vec3 rings[2][2 * PROFILE_CORNERS];
    for (int i = 0; i < 4 * count; i++)
        rings[i % 2][i / 2] =
            in_doorway(door, i / 2 < count ? outer[i / 2] : inner[2 * count - 1 - i / 2],
                       (i % 2 - 0.5) * door->depth);
    Colour colour = frame_colour(palette, door);
    draw_loft(easel, rings[0], rings[1], 2 * count, plain_surface(easel, colour));
    if (door->frame != FRAME_STONE)
        return;
    drawing_start(easel->drawing, look_of_detail(easel));
    for (int i = 1; i < count - 1; i++)
        drawing_add_line(easel->drawing, on_front(door, inner[i].x, inner[i].y),
                         on_front(door, outer[i].x, outer[i].y));
    for (int i = 0; i < 4; i++)
        drawing_add_line(easel->drawing,
                         on_front(door, inner[i % 2 * (count - 1)].x, i < 2 ? 0.3 : 0.6),
                         on_front(door, outer[i % 2 * (count - 1)].x, i < 2 ? 0.3 : 0.6));
}

static void fill_opening(const Easel *easel, const StandingDoor *door, PathLook look) {
    Vec corners[PROFILE_CORNERS];
    int count = trace_opening(door, 0, corners);
    for (int i = 0; i < count; i++)
        corners[i] = on_front(door, corners[i].x, corners[i].y);
    drawing_path(easel->drawing, look, corners, count);
}

static void add_uprights(const Easel *easel, const StandingDoor *door, double pitch) {
    double half = half_opening(door);
    int count = 2 * MAX((int)lround(half / pitch), 1);
    for (int i = 1; i < count; i++) {
        double aside = half * (2.0 * i / count - 1);
        drawing_add_line(easel->drawing, on_front(door, aside, 0.01),
                         on_front(door, aside, head_at(door, aside, 0)));
    }
}

static void add_crossbar(const Easel *easel, const StandingDoor *door, double share) {
    double height = share * FRAMES[door->frame].spring;
    drawing_add_line(easel->drawing, on_front(door, -half_opening(door), height),
                     on_front(door, half_opening(door), height));
}

static void draw_lip_of_drop(const Easel *easel, const StandingDoor *door) {
    Surface surface = {
        .colour = easel->palette->rock, .edge = easel->palette->edge, .has_staves = true};
    Vec corners[4];
    trace_footprint(door, box_around((Vec){0, 0}, door->stamp.width, 0.7 * door->depth), corners);
    draw_prism(easel, corners, COUNT_OF(corners), 0, CUT_HEIGHT, surface);
}

static void draw_leaf(const Easel *easel, const StandingDoor *door) {
    const Palette *palette = easel->palette;
    const Stamp *stamp = &door->stamp;
    bool is_planked = door->frame != FRAME_METAL && stamp->way.lock != LOCK_SEALED;
    Colour colour = stamp->is_tinted ? stamp->tint
                    : stamp->way.lock == LOCK_SEALED
                        ? palette->materials[MATERIAL_IRON]
                        : palette->materials[is_planked ? MATERIAL_WOOD : MATERIAL_SLATE];
    if (door->is_cut) {
        double half = half_opening(door);
        const Vec corners[] = {on_front(door, -half, 0), on_front(door, half, 0),
                               on_front(door, half, CUT_HEIGHT), on_front(door, -half, CUT_HEIGHT)};
        drawing_path(easel->drawing, look_of_face(easel, colour, palette->edge), corners,
                     COUNT_OF(corners));
        return;
    }
    fill_opening(easel, door,
                 look_of_face(easel,
                              darkened(palette, colour, door->front.x * 0.4 * palette->shade),
                              palette->fine));
    drawing_start(easel->drawing, look_of_detail(easel));
    if (is_planked)
        add_uprights(easel, door, 0.15);
    drawing_start(easel->drawing,
                  look_of_line(palette->ink, (is_planked ? 1.5 : 0.7) * palette->edge));
    add_crossbar(easel, door, 0.26);
    add_crossbar(easel, door, 0.86);
    bool is_double = stamp->symbol == SYMBOL_DOUBLE_DOOR;
    if (is_double || door->frame == FRAME_METAL)
        add_uprights(easel, door, stamp->width);
    for (int hand = is_double ? -1 : 1; hand <= 1 && is_planked; hand += 2)
        drawing_add_oval(
            easel->drawing,
            box_around(on_front(door, hand * (is_double ? 0.11 : 0.6 * half_opening(door)), 0.52),
                       0.03, 0.04));
}

static void draw_infill(const Easel *easel, const StandingDoor *door) {
    const Palette *palette = easel->palette;
    Symbol kind = door->stamp.symbol;
    if (kind == SYMBOL_CURTAIN && door->is_cut) {
        // It is drawn back to one side.
        double half = half_opening(door);
        const Vec drape[] = {on_front(door, -half, 0), on_front(door, -0.6 * half, 0),
                             on_front(door, -0.75 * half, 0.45),
                             on_front(door, 0, head_at(door, 0, 0)),
                             on_front(door, -half, head_at(door, half, 0))};
        drawing_path(easel->drawing,
                     look_of_face(easel, palette->materials[MATERIAL_VELVET], palette->fine), drape,
                     COUNT_OF(drape));
    } else if (kind == SYMBOL_PORTCULLIS) {
        drawing_start(easel->drawing, look_of_line(palette->ink, 1.15 * palette->edge));
        add_uprights(easel, door, 0.13);
        for (int bar = 1; bar <= 4; bar++)
            add_crossbar(easel, door, 0.25 * bar);
    } else if (kind == SYMBOL_CURTAIN) {
        fill_opening(easel, door,
                     look_of_face(easel, palette->materials[MATERIAL_VELVET], palette->fine));
        drawing_start(easel->drawing, look_of_detail(easel));
        add_uprights(easel, door, 0.09);
    } else if (kind == SYMBOL_FALSE_DOOR) {
        Colour colour = lit_colour(palette, palette->stone, at_height(door->front, 0));
        fill_opening(easel, door, look_of_face(easel, colour, palette->fine));
        drawing_start(easel->drawing, look_of_detail(easel));
        add_uprights(easel, door, door->stamp.width);
        for (int bed = 1; bed <= 3; bed++)
            add_crossbar(easel, door, bed / 3.0);
    } else if (has_door_leaf(&door->stamp)) {
        draw_leaf(easel, door);
    }
}

static void draw_breach(const Easel *easel, const StandingDoor *door) {
    for (int i = 0, count = (int)(4 * door->stamp.width); i < count; i++) {
        uint64_t variety = door->stamp.variety + 16 * (uint64_t)i;
        double aside = ((i + 0.5) / count - 0.5) * door->stamp.width;
        Vec3 at = in_doorway(door, (Vec){aside, 0}, 0.2 * (chance_of(variety, 12) - 0.5));
        draw_stone(easel, (Vec){at.x, at.y}, i == 0 || i == count - 1 ? 0.19 : 0.09, variety);
    }
}

void draw_doorway(const Easel *easel, const StandingDoor *door) {
    const Palette *palette = easel->palette;
    int far_hand = door->along.x + door->along.y > 0 ? -1 : 1;
    drawing_start_figure(easel->drawing, project_at(door->centre, 0));
    if (is_secret(door)) {
        fill_opening(easel, door,
                     (PathLook){.fill = palette->floor,
                                .is_filled = true,
                                .transparency = 0.15,
                                .line = palette->accent,
                                .weight = 1.3 * palette->edge,
                                .is_dashed = true});
    } else if (door->stamp.symbol == SYMBOL_DROP) {
        draw_lip_of_drop(easel, door);
    } else if (door->stamp.symbol == SYMBOL_BREACH) {
        draw_breach(easel, door);
    } else if (door->frame == FRAME_GATE) {
        draw_gate_post(easel, door, far_hand);
        draw_infill(easel, door);
        draw_gate_post(easel, door, -far_hand);
    } else {
        draw_frame(easel, door);
        draw_infill(easel, door);
    }
}

void sign_doorway(const Easel *easel, const StandingDoor *door) {
    draw_door_signs(easel, &door->stamp,
                    on_front(door, 0, is_low(door) || door->is_cut ? 0.26 : 0.62));
}
