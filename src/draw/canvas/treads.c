#include "draw/canvas/treads.h"

#include "draw/canvas/thresholds.h"
#include "draw/painted/approaches.h"
#include "draw/painted/stretches.h"

// Each tread lies deeper in shade than the one above it. `fall` runs from 0 at the top to 1.
static double light_on_tread(const Stamp *stamp, double fall) {
    if (stamp->leads_down)
        return 1.1 - 0.92 * pow(fall, 1.2);
    return stamp->leads_up ? 1.35 - 0.65 * fall : 1.25 - 0.6 * fall;
}

static bool is_of_wood(const Canvas *canvas) {
    return canvas->plan->masonry && !canvas->painting->palette->has_stone_partitions;
}

static void paint_tread(const Canvas *canvas, Quad quad, double light, uint64_t variety) {
    const Plan *plan = canvas->plan;
    add_outline(canvas->ground, quad.corners, 4);
    fill_with(canvas->ground, SHADOW_HUE, 1);
    if (plan->hull)
        paint_panel(canvas->ground, quad,
                    hue_scale(hue_from(&canvas->paints[PAINT_PLATING], variety), light), 0.02);
    else if (is_of_wood(canvas))
        paint_plank(canvas->ground, quad,
                    hue_vary(hue_scale(hue_from(material_paint(canvas, MATERIAL_WOOD), 0), light),
                             0.05, variety),
                    variety);
    else
        paint_slab(canvas->ground, quad,
                   hue_vary(hue_scale(hue_along(&canvas->paints[PAINT_WALL], 0.5), 0.88 * light),
                            0.05, variety),
                   0.02, 0.5 * canvas->painting->palette->wear, variety);
    // The tread above shades its back, and its nose catches the light.
    for (int step = 1; step <= 3; step++) {
        add_outline(canvas->ground, quad_part(quad, (Vec){0, 0}, (Vec){1, 0.16 * step}).corners, 4);
        fill_with(canvas->ground, SHADOW_HUE, 0.17);
    }
    add_outline(canvas->ground, quad_part(quad, (Vec){0.01, 0.8}, (Vec){0.99, 0.94}).corners, 4);
    fill_with(canvas->ground, GLEAM_HUE, 0.17 * light);
}

// The first side is the top of the flight.
static Quad quad_of_stamp(const Stamp *stamp, double from, double to) {
    Side left = side_turn(stamp->facing, 1);
    Vec middle = vec_move(stamp->centre, stamp->facing, (from + to) / 2);
    return quad_along(vec_move(middle, left, stamp->width / 2),
                      vec_move(middle, left, -stamp->width / 2), to - from);
}

static void paint_handrail(const Canvas *canvas, Vec from, Vec to, uint64_t variety) {
    bool is_wood = is_of_wood(canvas);
    Hue hue = hue_from(is_wood ? material_paint(canvas, MATERIAL_TIMBER)
                               : &canvas->paints[canvas->plan->hull ? PAINT_BULKHEAD : PAINT_WALL],
                       variety);
    const Quad parts[] = {quad_along(from, to, is_wood ? 0.09 : 0.13),
                          quad_of_box(box_around(from, 0.17, 0.17)),
                          quad_of_box(box_around(to, 0.17, 0.17))};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        add_outline(canvas->things, parts[i].corners, 4);
        stroke_with(canvas->things, SHADOW_HUE, 0.8, 0.03);
        fill_bevelled(canvas->things, parts[i].corners, 4, hue, 0.02);
    }
}

static void paint_stairs(const Canvas *canvas, const Stamp *stamp) {
    int treads = MAX((int)lround(3.5 * stamp->depth), 4);
    cairo_t *cr = canvas->ground;
    Quad whole = quad_of_stamp(stamp, -stamp->depth / 2, stamp->depth / 2);
    // A flight that climbs from a floor throws more shadow the higher it gets.
    for (int step = 1; stamp->leads_up && stamp->is_framed && step <= 3; step++) {
        Quad shadow = whole;
        for (int i = 0; i < 4; i++)
            shadow.corners[i] =
                vec_towards(vec_between(stamp->centre, whole.corners[i], 1 + 0.03 * step),
                            SHADOW_WAY, i < 2 ? 0.13 * step : 0);
        add_outline(cr, shadow.corners, 4);
        fill_with(cr, SHADOW_HUE, 0.22);
    }
    for (int i = 0; i < treads; i++)
        paint_tread(canvas,
                    quad_part(whole, (Vec){0, (double)i / treads}, (Vec){1, (i + 1.0) / treads}),
                    light_on_tread(stamp, i / (treads - 1.0)), variety_within(stamp->variety, i));
    for (int side = 0; stamp->is_framed && side < 2; side++)
        paint_handrail(canvas, quad_point(whole, fabs(side - 0.05 / stamp->width), 0),
                       quad_point(whole, fabs(side - 0.05 / stamp->width), 1), stamp->variety);
}

static void paint_spiral(const Canvas *canvas, const Stamp *stamp) {
    double radius = fmin(stamp->width, stamp->depth) / 2 - 0.05;
    int treads = radius > 0.6 ? 14 : 10;
    add_disc(canvas->ground, stamp->centre, radius + 0.02);
    fill_with(canvas->ground, SHADOW_HUE, 0.9);
    for (int i = 0; i < treads; i++) {
        double angle = (facing_angle(stamp->facing) + 90) * G_PI / 180 + 2 * G_PI * i / treads;
        Vec first = vec_at_angle(angle, 1);
        Vec last = vec_at_angle(angle + 2 * G_PI / treads, 1);
        Quad wedge = {
            {vec_towards(stamp->centre, first, 0.06), vec_towards(stamp->centre, first, radius),
             vec_towards(stamp->centre, last, radius), vec_towards(stamp->centre, last, 0.06)}};
        paint_tread(canvas, wedge, light_on_tread(stamp, i / (treads - 1.0)),
                    variety_within(stamp->variety, i));
    }
    add_disc(canvas->ground, stamp->centre, 0.07 + radius / 12);
    use_hue(canvas->ground, hue_along(&canvas->paints[PAINT_WALL], 0.5), 1);
    cairo_fill_preserve(canvas->ground);
    stroke_with(canvas->ground, SHADOW_HUE, 0.8, 0.018);
}

// Where a doorway passes through a thick wall. Nobody has laid one in the mouth of a cave.
static void paint_sill(const Canvas *canvas, const Stamp *stamp) {
    if (stamp->is_way_in && stamp->symbol == SYMBOL_OPEN && !canvas->plan->masonry &&
        !stamp_tops_flight(canvas->plan, stamp) &&
        is_on_earth(canvas, vec_move(stamp->centre, stamp->facing, -0.4)))
        return;
    double reach = canvas->plan->masonry ? stamp->wall_reach : stamp->is_outer ? 0.42 : 0;
    Quad sill = quad_of_stamp(stamp, fmin(0, reach) - 0.02, fmax(0, reach) + 0.02);
    int stones = reach == 0 ? 0 : (int)ceil(stamp->width / 1.3);
    for (int i = 0; i < stones; i++) {
        uint64_t variety = variety_within(stamp->variety, i);
        Hue hue =
            hue_from(&canvas->paints[canvas->plan->hull ? PAINT_PLATING : PAINT_PAVING], variety);
        paint_slab(canvas->ground,
                   quad_part(sill, (Vec){(double)i / stones, 0}, (Vec){(i + 1.0) / stones, 1}),
                   hue_vary(hue, 0.08, variety), 0.02, 0.3, variety);
    }
}

void paint_treads(Canvas *canvas) {
    FOR_EACH (const Stamp, stamp, canvas->plan->stamps) {
        if (!canvas_reaches(canvas, stamp->centre, stamp->width + stamp->depth + 1) ||
            stamp->way.secret)
            continue;
        if (stamp->symbol == SYMBOL_STAIRS)
            paint_stairs(canvas, stamp);
        else if (stamp->symbol == SYMBOL_SPIRAL)
            paint_spiral(canvas, stamp);
        else if (stamp_is_on_wall(stamp) && !stamp_is_walled_up(stamp) && !canvas->plan->landscape)
            paint_sill(canvas, stamp);
    }
}
