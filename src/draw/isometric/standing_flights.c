#include "draw/isometric/standing_flights.h"

#include "draw/isometric/hollows.h"
#include "draw/isometric/round_forms.h"

static const double LADDER_HEIGHT = 2;
static const double SPIRAL_RISE = 0.15;
static const double SPIRAL_TURN = 0.56; // in radians, for each step
enum { STEPS_PER_CELL = 4, MOST_STEPS = 40, SPIRAL_STEPS = 12 };

void stamp_corners(const Stamp *stamp, double inset, Vec corners[4]) {
    box_corners(box_grow(box_around((Vec){0, 0}, stamp->width, stamp->depth), -inset), corners);
    for (int i = 0; i < 4; i++)
        corners[i] = on_stamp(stamp, corners[i].x, corners[i].y);
}

static bool are_steps(const Stamp *flight) {
    return flight->symbol == SYMBOL_STAIRS && !flight->leads_up && !flight->leads_down;
}

double flight_height(const Stamp *flight) {
    if (are_steps(flight))
        return fmin(0.16 + 0.16 * flight->depth, 0.6);
    if (!flight->leads_up)
        return flight->symbol == SYMBOL_STAIRS ? 0 : 0.55;
    if (flight->symbol != SYMBOL_STAIRS)
        return LADDER_HEIGHT;
    // Stairs that climb towards the viewer are kept lower, or only their back would show.
    return faces_viewer(side_heading(flight->facing)) ? fmin(0.3 + 0.6 * flight->depth, 1.6)
                                                      : fmin(0.2 + 0.28 * flight->depth, 1);
}

// Both ends of a flight have it over the same spot, so that the line is upright.
Vec3 flight_head(const Stamp *flight) {
    double back = flight->symbol == SYMBOL_STAIRS ? 0.15 - flight->depth / 2 : 0;
    return at_height(on_stamp(flight, 0, back),
                     flight_height(flight) + (flight->leads_up ? 0 : 0.12));
}

static int count_steps(const Stamp *flight) {
    return CLAMP((int)lround(STEPS_PER_CELL * flight->depth), 3, MOST_STEPS);
}

static Colour stair_colour(const Easel *easel, const Stamp *flight) {
    return easel->palette->materials[flight->is_in_hull ? MATERIAL_METAL
                                     : flight->is_built ? MATERIAL_WOOD
                                                        : MATERIAL_STONE];
}

// The whole flight is one body, since steps drawn one by one look like planks.
static void draw_stairs_up(const Easel *easel, const Stamp *flight) {
    int steps = count_steps(flight);
    double height = flight_height(flight);
    double length = flight->depth - 0.08;
    Vec3 rings[2][MOST_FORM_CORNERS];
    for (int i = 0; i < 2 * (2 * steps + 2); i++) {
        int corner = i / 2;
        int tread = (corner - 1) / 2;
        double ahead = corner == 0 ? 0 : floor(corner / 2.0) / steps;
        double top = corner == 0 ? 0 : height * (steps - tread) / steps;
        rings[i % 2][corner] = at_height(
            on_stamp(flight, (i % 2 - 0.5) * (flight->width - 0.18), length * (ahead - 0.5)), top);
    }
    draw_loft(easel, rings[0], rings[1], 2 * steps + 2,
              plain_surface(easel, stair_colour(easel, flight)));
    bool shows_right = nearness(rings[1][0]) > nearness(rings[0][0]);
    const Vec3 *side = rings[shows_right];
    drawing_start(easel->drawing, look_of_detail(easel));
    for (int step = 1; step < steps; step++) {
        Vec3 corner = side[2 * step + 1];
        drawing_add_line(easel->drawing, project(corner),
                         project(flight->is_built ? (Vec3){corner.x, corner.y, 0}
                                                  : (Vec3){side[0].x, side[0].y, corner.z}));
    }
}

// Each tread is darker the deeper it lies, which shows the slope where no riser can be seen.
static void draw_treads(const Easel *easel, const Stamp *flight, double head, double drop) {
    int steps = count_steps(flight);
    bool descends_to_viewer = faces_viewer(side_heading(flight->facing));
    for (int i = 0; i < steps; i++) {
        int step = descends_to_viewer ? i : steps - 1 - i;
        Stamp tread = *flight;
        tread.width -= head > 0 ? 0.18 : 0;
        tread.depth = (flight->depth - (head > 0 ? 0.08 : 0)) / steps;
        tread.centre = on_stamp(flight, 0, (step + 0.5 - steps / 2.0) * tread.depth);
        Vec corners[4];
        stamp_corners(&tread, 0, corners);
        double top = head - (step + (head > 0 ? 0 : 0.5)) * drop;
        Surface surface = {
            .colour = darkened(easel->palette, stair_colour(easel, flight),
                               (head > 0 ? 1.5 : 2.4) * easel->palette->shade * step / steps),
            .edge = 0.8 * easel->palette->edge};
        draw_prism(easel, corners, COUNT_OF(corners), head > 0 ? 0 : top - 2 * drop, top, surface);
    }
}

// From behind, the treads hide one another, and it is the rails that show the climb.
static void draw_handrail(const Easel *easel, const Stamp *flight, double hand) {
    enum { POSTS = 3 };
    static const double RAIL_HEIGHT = 0.38;
    Colour colour = easel->palette->materials[flight->is_in_hull ? MATERIAL_METAL : MATERIAL_WOOD];
    int steps = count_steps(flight);
    Vec heads[POSTS];
    for (int i = 0; i < POSTS; i++) {
        double step = (steps - 1.0) * i / (POSTS - 1);
        Vec foot = on_stamp(flight, hand * (flight->width / 2 - 0.14),
                            ((step + 0.5) / steps - 0.5) * (flight->depth - 0.08));
        double base = flight_height(flight) * (1 - step / steps);
        heads[i] = project_at(foot, base + RAIL_HEIGHT);
        draw_rod(easel, (Vec[]){project_at(foot, base), heads[i]}, 2, 0.045, colour);
    }
    draw_rod(easel, heads, POSTS, 0.055, colour);
}

static double spiral_radius(const Stamp *flight) {
    return fmin(flight->width, flight->depth) / 2 - 0.02;
}

static void draw_spiral_step(const Easel *easel, const Stamp *flight, double angle, double top,
                             Colour colour) {
    Vec wedge[4] = {flight->centre};
    for (int i = 1; i < COUNT_OF(wedge); i++)
        wedge[i] = vec_towards(flight->centre, vec_at_angle(angle + (i - 1) * SPIRAL_TURN / 2, 1),
                               spiral_radius(flight));
    draw_prism(easel, wedge, COUNT_OF(wedge), top - SPIRAL_RISE, top,
               (Surface){.colour = colour, .edge = 0.8 * easel->palette->edge});
}

static void draw_newel(const Easel *easel, const Stamp *flight, double base, double top) {
    Vec corners[MOST_FORM_CORNERS];
    int count = oval_corners(flight->centre, (Vec){0.14, 0.14}, corners);
    draw_prism(easel, corners, count, base, top,
               (Surface){.colour = stair_colour(easel, flight),
                         .edge = 0.8 * easel->palette->edge,
                         .is_smooth = true});
}

static void draw_spiral_up(const Easel *easel, const Stamp *flight) {
    for (int step = 0; step < SPIRAL_STEPS; step++) {
        double top = (step + 1) * SPIRAL_RISE;
        draw_spiral_step(easel, flight, 2.2 - step * SPIRAL_TURN, top, stair_colour(easel, flight));
        draw_newel(easel, flight, top,
                   step + 1 < SPIRAL_STEPS ? top + 2 * SPIRAL_RISE : LADDER_HEIGHT);
    }
}

static void draw_spiral_down(const Easel *easel, const Stamp *flight) {
    enum { STEPS = 9 };
    for (int step = STEPS - 1; step >= 0; step--)
        draw_spiral_step(easel, flight, 1.9 + step * SPIRAL_TURN, -0.03 - 0.055 * step,
                         darkened(easel->palette, stair_colour(easel, flight),
                                  2.4 * easel->palette->shade * step / STEPS));
}

// It leans on the back of its cell.
static void draw_ladder(const Easel *easel, const Stamp *flight, double base, double top) {
    static const double RUNG_PITCH = 0.22;
    Colour colour = easel->palette->materials[flight->is_in_hull ? MATERIAL_METAL : MATERIAL_WOOD];
    double lean = flight->leads_up ? 0.4 : 0;
    Vec rails[2][2];
    for (int i = 0; i < 4; i++)
        rails[i / 2][i % 2] = project_at(
            on_stamp(flight, i < 2 ? -0.2 : 0.2, (i % 2 ? 0 : lean) - 0.36), i % 2 ? top : base);
    for (int rung = 0; (rung + 0.7) * RUNG_PITCH < top - base; rung++) {
        double share = (rung + 0.6) * RUNG_PITCH / (top - base);
        draw_rod(easel,
                 (Vec[]){vec_between(rails[0][0], rails[0][1], share),
                         vec_between(rails[1][0], rails[1][1], share)},
                 2, 0.04, colour);
    }
    for (int i = 0; i < 2; i++)
        draw_rod(easel, rails[i], 2, 0.06, colour);
}

// A ladder that goes down is always on a side of its hole that can be seen.
static Stamp turned_to_viewer(const Stamp *flight) {
    Stamp turned = *flight;
    turned.facing =
        faces_viewer(side_heading(flight->facing)) ? flight->facing : side_opposite(flight->facing);
    return turned;
}

void draw_flight_below_floor(const Easel *easel, const Stamp *flight) {
    Vec corners[MOST_FORM_CORNERS];
    int count = 4;
    if (flight->symbol == SYMBOL_SPIRAL || flight->symbol == SYMBOL_SHAFT)
        count = oval_corners(flight->centre,
                             (Vec){2 * spiral_radius(flight), 2 * spiral_radius(flight)}, corners);
    else
        stamp_corners(flight, flight->symbol == SYMBOL_STAIRS ? 0.05 : 0.11, corners);
    if (flight->leads_up && flight->symbol == SYMBOL_SHAFT) {
        drawing_start(easel->drawing, (PathLook){.is_filled = true,
                                                 .transparency = 1,
                                                 .line = easel->palette->ink,
                                                 .weight = easel->palette->edge,
                                                 .is_dashed = true});
        add_floor_polygon(easel->drawing, corners, count);
    }
    if (flight->leads_up || flight->symbol == SYMBOL_SHAFT || are_steps(flight))
        return;
    open_hole(easel, corners, count);
    if (flight->symbol == SYMBOL_STAIRS)
        draw_treads(easel, flight, 0, faces_viewer(side_heading(flight->facing)) ? 0.08 : 0.11);
    else if (flight->symbol == SYMBOL_SPIRAL)
        draw_spiral_down(easel, flight);
    else
        draw_ladder(easel, (Stamp[]){turned_to_viewer(flight)}, -1.1, 0);
    close_hole(easel, corners, count);
}

// Down, it is a well-head; and from below, a rope that hangs to the floor.
static void draw_shaft(const Easel *easel, const Stamp *flight) {
    const Palette *palette = easel->palette;
    if (flight->leads_up) {
        Vec foot = project_at(flight->centre, 0.03);
        drawing_start(easel->drawing, look_of_line(palette->ink, 1.4 * palette->edge));
        drawing_add_oval(easel->drawing, box_around(foot, 0.3, 0.16));
        drawing_add_oval(easel->drawing, box_around(foot, 0.17, 0.08));
        draw_rod(easel, (Vec[]){foot, project_at(flight->centre, LADDER_HEIGHT)}, 2, 0.04,
                 palette->materials[MATERIAL_STRAW]);
        return;
    }
    double radius = spiral_radius(flight) - 0.04;
    draw_turned(
        easel, flight->centre, (Vec[]){{radius, 0}, {radius, 0.28}}, 2,
        (Surface){.colour = palette->stone, .edge = palette->edge, .hoops = 1, .has_staves = true});
    drawing_start(easel->drawing,
                  look_of_face(easel, palette->materials[MATERIAL_HOLLOW], palette->fine));
    drawing_add_oval(easel->drawing,
                     box_around(project_at(flight->centre, 0.28), 2.2 * radius * STEP_ACROSS,
                                2.2 * radius * STEP_DOWN));
}

// Its lid stands open at the other far side from the ladder.
static void draw_open_lid(const Easel *easel, const Stamp *ladder) {
    Box hole = box_around(ladder->centre, 0.78, 0.78);
    Box lid = ladder->facing == SIDE_SOUTH ? (Box){hole.x - 0.05, hole.y, 0.05, hole.h}
                                           : (Box){hole.x, hole.y - 0.05, hole.w, 0.05};
    draw_block(easel, lid, 0, 0.62,
               (Surface){.colour = easel->palette->materials[MATERIAL_WOOD],
                         .edge = easel->palette->edge,
                         .has_staves = true});
}

void draw_flight_above_floor(const Easel *easel, const Stamp *flight) {
    Stamp ladder = flight->leads_up ? *flight : turned_to_viewer(flight);
    if (flight->symbol == SYMBOL_STAIRS && !faces_viewer(side_heading(flight->facing))) {
        draw_treads(easel, flight, flight_height(flight),
                    flight_height(flight) / count_steps(flight));
        for (int hand = -1; hand <= 1 && flight->leads_up; hand += 2)
            draw_handrail(easel, flight, hand);
    } else if (flight->symbol == SYMBOL_STAIRS) {
        draw_stairs_up(easel, flight);
    } else if (flight->symbol == SYMBOL_SPIRAL && flight->leads_up) {
        draw_spiral_up(easel, flight);
    } else if (flight->symbol == SYMBOL_SPIRAL) {
        draw_newel(easel, flight, -0.05, flight_height(flight));
    } else if (flight->symbol == SYMBOL_SHAFT) {
        draw_shaft(easel, flight);
    } else {
        if (flight->symbol == SYMBOL_TRAPDOOR)
            draw_open_lid(easel, &ladder);
        draw_ladder(easel, &ladder, 0, flight_height(flight));
    }
}
