#include "draw/building/scenery.h"

#include "draw/outline/noise.h"
#include "draw/outline/polygon.h"
#include "draw/symbols/object.h"
#include "prop/catalogue.h"

// From the floor to the frame. Symbols need only a fringe of grass.
static const double MARGIN_WITH_TREES = 3.1;
static const double BARE_MARGIN = 1.4;
static const double TOWN_MARGIN = 5;
static const double EDGE_WAVE = 0.55;
enum { SALT = 0x7ee5, GRAINS_PER_CELL = 11 };

// They are planted in this order, and each takes what the ones before have left.
static const struct {
    const char *prop;
    double scale;
    double chance;      // for each cell, where the wood is thickest
    double gap;         // that it keeps round itself, as a share of its width
    double footing;     // the share of its width that touches the ground
    bool is_near_house; // it grows only there
} PLANTINGS[] = {
    {"cabbage-rows", 1, 0.03, 0.06, 1.1, true},   {"shade-tree", 1.25, 0.1, -0.17, 0.3, false},
    {"shade-tree", 0.95, 0.3, -0.17, 0.3, false}, {"shade-tree", 0.66, 0.2, -0.14, 0.3, false},
    {"round-bush", 1.1, 0.12, -0.12, 0.6, false}, {"round-bush", 0.8, 0.13, -0.1, 0.6, true},
};

// A box with rounded corners, whose sides wander.
static GArray *trace_edge(Box frame, int salt) {
    GArray *edge = ARRAY_OF(Vec);
    Box inner = box_grow(frame, -EDGE_WAVE);
    double radius = fmin(3, fmin(inner.w, inner.h) / 2);
    Box core = box_grow(inner, -radius);
    FOR_SIDES (side) {
        Side along = side_turn(side, 1);
        double length = side_is_east_or_west(side) ? core.h : core.w;
        Vec middle =
            vec_move(box_centre(core), side, (side_is_east_or_west(side) ? core.w : core.h) / 2);
        int steps = (int)ceil(2 * length);
        for (int i = 0; i < steps + 8; i++) {
            double turn = MAX(i - steps, 0) * G_PI_2 / 8;
            Vec foot = vec_move(middle, along, length * (fmin((double)i / MAX(steps, 1), 1) - 0.5));
            Vec at = vec_move(vec_move(foot, side, radius * cos(turn)), along, radius * sin(turn));
            double reach = radius + EDGE_WAVE * (0.75 * noise_at(salt + SALT, at, 3.1) +
                                                 0.25 * noise_at(salt + SALT, at, 0.9));
            g_array_append_vals(edge,
                                (Vec[]){vec_snap(vec_move(vec_move(foot, side, reach * cos(turn)),
                                                          along, reach * sin(turn)))},
                                1);
        }
    }
    return edge;
}

Scenery *scenery_new(const Map *map, const Masonry *masonry, const Grid *owners,
                     const Style *style) {
    bool has_objects = style->effects[EFFECT_OBJECTS];
    bool is_town = graph_is_town(map->graph);
    Scenery *scenery = g_new(Scenery, 1);
    *scenery =
        (Scenery){.frame = box_grow(box_of_rect(owners->bounds), is_town       ? TOWN_MARGIN
                                                                 : has_objects ? MARGIN_WITH_TREES
                                                                               : BARE_MARGIN),
                  .roads = roads_new(map, masonry->level, owners, has_objects),
                  .tufts = ARRAY_OF(Vec),
                  .grit = ARRAY_OF(Vec),
                  .shadows = ARRAY_OF(Box)};
    scenery->salt = scenery->roads->salt;
    // Each road that leads to a door is shown in its whole width there, and stepping stones to
    // their end.
    FOR_EACH (const Footpath, path, scenery->roads->paths)
        scenery->frame =
            box_union(scenery->frame,
                      path->length > 0
                          ? box_around(vec_move(path->door, path->heading, path->length), 5.4, 5.4)
                          : box_around(vec_move(path->door, path->heading, 3), 1.8, 1.8));
    scenery->edge = trace_edge(scenery->frame, scenery->salt);
    return scenery;
}

void scenery_free(Scenery *scenery) {
    if (!scenery)
        return;
    roads_free(scenery->roads);
    g_array_unref(scenery->edge);
    g_array_unref(scenery->tufts);
    g_array_unref(scenery->grit);
    g_array_unref(scenery->shadows);
    g_free(scenery);
}

static bool is_within(Box outer, Box inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

static bool is_clear(const Scenery *scenery, const Grid *owners, const Obstacles *obstacles,
                     Box box) {
    return is_within(scenery->frame, box) && grid_is_all(owners, box_cells(box), NONE) &&
           !obstacles_touch(obstacles, box);
}

static Vec anywhere_in(Point cell, uint64_t variety) {
    return vec_snap((Vec){cell.x + chance_of(variety, 1), cell.y + chance_of(variety, 2)});
}

static void add_object(const Scenery *scenery, GArray *objects, Obstacles *obstacles,
                       const char *name, Vec centre, double scale) {
    const Prop *prop = catalogue_find(catalogue_builtin(), SECTION_PROPS, name);
    Object object = {.prop = prop, .centre = centre, .size = prop->size, .scale = scale};
    g_array_append_val(objects, object);
    double width = prop->size.x * scale;
    if (prop->size.x == prop->size.y)
        g_array_append_vals(
            scenery->shadows,
            (Box[]){box_around(vec_snap((Vec){centre.x + 0.09 * width, centre.y + 0.12 * width}),
                               0.92 * width, 0.92 * width)},
            1);
    // Crowns may touch each other, but nobody digs a bed in the shade of one.
    obstacles_add(obstacles,
                  box_grow(object_box(&object), prop->is_underfoot && prop->size.x != prop->size.y
                                                    ? 0.6
                                                    : -0.17 * prop->size.y * scale));
}

static bool is_on_ground(const Scenery *scenery, Box footing) {
    Vec corners[4];
    box_corners(footing, corners);
    for (int i = 0; i < COUNT_OF(corners); i++)
        if (!polygon_has(&AT(scenery->edge, Vec, 0), length_of(scenery->edge), corners[i]))
            return false;
    return true;
}

// Trees stand in copses, with open grass between.
static void plant(const Scenery *scenery, const Grid *owners, Obstacles *obstacles, int kind,
                  GArray *objects) {
    const Prop *prop = catalogue_find(catalogue_builtin(), SECTION_PROPS, PLANTINGS[kind].prop);

    Rect cells = box_cells(scenery->frame);
    FOR_CELLS (cell, cells) {
        uint64_t variety = variety_at(scenery->salt + SALT + kind, cell);
        if (chance_of(variety, 0) > PLANTINGS[kind].chance)
            continue;
        Vec at = anywhere_in(cell, variety);
        double scale = PLANTINGS[kind].scale * (0.88 + 0.04 * floor(7 * chance_of(variety, 5)));
        Box box = box_around(at, prop->size.x * scale, prop->size.y * scale);
        bool is_suited =
            PLANTINGS[kind].is_near_house
                ? !grid_is_all(owners, box_cells(box_grow(box, 0.7)), NONE)
                : chance_of(variety, 3) < 2.2 * noise_at(scenery->salt + SALT, at, 6) + 0.15;
        if (is_suited && grid_is_all(owners, box_cells(box_grow(box, -0.05)), NONE) &&
            is_within(scenery->frame, box_grow(box, 0.15)) &&
            is_on_ground(scenery, box_around(at, PLANTINGS[kind].footing * box.w,
                                             PLANTINGS[kind].footing * box.h)) &&
            is_clear(scenery, owners, obstacles, box_grow(box, PLANTINGS[kind].gap * box.w)))
            add_object(scenery, objects, obstacles, PLANTINGS[kind].prop, at, scale);
    }
}

// It lies thickest against the wall.
static void scatter_grit(Scenery *scenery, const Masonry *masonry, const Grid *owners) {
    FOR_EACH (const Ring, ring, masonry->roofed) {
        for (int i = 0; i < length_of(ring->corners); i++) {
            Stroke wall = ring_edge(ring, i);
            double length = vec_distance(wall.from, wall.to);
            uint64_t variety = variety_at(scenery->salt + SALT,
                                          (Point){(int)(8 * wall.from.x), (int)(8 * wall.from.y)});
            for (int grain = 0; grain < (int)(length * GRAINS_PER_CELL); grain++) {
                Vec foot = vec_between(wall.from, wall.to, chance_of(variety, 2 * grain));
                double away =
                    (masonry->reach + 0.05 + 0.42 * pow(chance_of(variety, 2 * grain + 1), 2)) /
                    length;
                Vec at = vec_snap((Vec){foot.x + away * (wall.to.y - wall.from.y),
                                        foot.y - away * (wall.to.x - wall.from.x)});
                if (grid_get(owners, vec_cell(at)) == NONE)
                    g_array_append_val(scenery->grit, at);
            }
        }
    }
}

static void furnish_greens(const Scenery *scenery, const Grid *owners, Obstacles *obstacles,
                           GArray *objects) {
    FOR_EACH (const Road, road, scenery->roads->roads) {
        Vec middle = box_centre(road->box);
        Vec beside = {middle.x - road->box.w / 6, middle.y - 1};
        if (road->is_green && is_clear(scenery, owners, obstacles, box_around(beside, 3, 3)))
            add_object(scenery, objects, obstacles, "shade-tree", beside, 1.4);
        beside = (Vec){middle.x + road->box.w / 6, middle.y - 1};
        if (road->is_green && is_clear(scenery, owners, obstacles, box_around(beside, 1.5, 1.5)))
            add_object(scenery, objects, obstacles, "well", beside, 1.4);
    }
}

void scenery_plant(Scenery *scenery, const Masonry *masonry, const Grid *owners,
                   Obstacles *obstacles, const Style *style, GArray *objects) {
    bool has_objects = style->effects[EFFECT_OBJECTS];

    if (has_objects) {
        furnish_greens(scenery, owners, obstacles, objects);
        scatter_grit(scenery, masonry, owners);
    }
    Rect cells = box_cells(scenery->frame);
    FOR_CELLS (cell, cells) {
        uint64_t variety = variety_at(scenery->salt + SALT, cell);
        Vec at = anywhere_in(cell, variety);
        if (chance_of(variety, 4) < 0.16 + 0.3 * noise_at(scenery->salt, at, 3) &&
            is_within(box_grow(scenery->frame, has_objects ? -0.8 : -0.2),
                      box_around(at, 0.3, 0.3)) &&
            is_clear(scenery, owners, obstacles, box_around(at, 0.6, 0.6)))
            g_array_append_val(scenery->tufts, at);
    }
    // A green is kept open.
    FOR_EACH (const Road, road, scenery->roads->roads)
        if (road->is_green)
            obstacles_add(obstacles, road->box);
    for (int kind = 0; has_objects && kind < COUNT_OF(PLANTINGS); kind++)
        plant(scenery, owners, obstacles, kind, objects);
}

static void add_edge(const Pen *pen, const Scenery *scenery) {
    pen_add_polygon(pen, &AT(scenery->edge, Vec, 0), length_of(scenery->edge));
}

static void paint_tufts(const Pen *pen, const Scenery *scenery, Box visible) {
    FOR_EACH (const Vec, foot, scenery->tufts) {
        uint64_t variety = variety_at(scenery->salt, vec_cell(*foot));
        int blades = 3 + (chance_of(variety, 0) < 0.5);
        for (int i = 0; box_overlaps(box_around(*foot, 1, 1), visible) && i < blades; i++) {
            double aside = i - (blades - 1) / 2.0;
            Vec root = vec_snap((Vec){foot->x + 0.055 * aside, foot->y + 0.08});
            Vec tip = vec_snap(
                (Vec){foot->x + 0.11 * aside, foot->y - 0.02 - 0.14 * chance_of(variety, 1 + i)});
            pen_add_line(pen, root.x, root.y, tip.x, tip.y);
        }
    }
    cairo_set_line_width(pen->cr, 0.022);
    cairo_stroke(pen->cr);
}

// Crosses at the corners of the squares, so that one can count from house to house.
static void paint_crosses(const Pen *pen, const Scenery *scenery, Box visible) {
    Rect all = box_cells(scenery->frame);
    Rect near = rect_intersection(all, box_cells(box_grow(visible, 1)));
    for (int x = near.x; x <= near.x + near.w; x++)
        pen_add_line(pen, x, near.y, x, near.y + near.h);
    for (int y = near.y; y <= near.y + near.h; y++)
        pen_add_line(pen, near.x, y, near.x + near.w, y);
    cairo_set_dash(pen->cr, (double[]){0.24, 0.76}, 2, 0.12);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(pen->cr, pen->style->weights[WEIGHT_GRID]);
    pen_colour(pen, COLOUR_GRID);
    cairo_stroke(pen->cr);
}

static void paint_shadows(const Pen *pen, const Scenery *scenery, Colour grass, Box visible) {
    FOR_EACH (const Box, shadow, scenery->shadows) {
        Vec middle = box_centre(*shadow);
        if (!box_overlaps(*shadow, visible))
            continue;
        cairo_new_sub_path(pen->cr);
        cairo_arc(pen->cr, middle.x, middle.y, shadow->w / 2, 0, 2 * G_PI);
    }
    pen_use(pen, colour_mix(grass, pen->style->colours[COLOUR_INK], 0.2));
    cairo_fill(pen->cr);
}

void scenery_paint(const Pen *pen, const Scenery *scenery, Box visible) {
    Style on_paper = style_on_paper(pen->style);
    const Colour *colours = on_paper.colours;
    Pen own = {pen->cr, &on_paper};
    Colour grass = colour_mix(colours[COLOUR_PAPER], colours[COLOUR_PLANT],
                              on_paper.effects[EFFECT_OBJECTS] ? 0.3 : 0);
    cairo_save(pen->cr);
    if (on_paper.effects[EFFECT_OBJECTS]) {
        add_edge(pen, scenery);
        pen_use(pen, grass);
        cairo_fill(pen->cr);
    }
    paint_shadows(&own, scenery, grass, visible);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
    pen_use(pen, colour_mix(grass, colours[COLOUR_INK], 0.55));
    paint_tufts(pen, scenery, visible);
    FOR_EACH (const Vec, grain, scenery->grit)
        if (box_overlaps(box_around(*grain, 0.2, 0.2), visible))
            pen_add_dot(pen, *grain);
    cairo_set_line_width(pen->cr, 0.03);
    cairo_stroke(pen->cr);
    if (scenery->roads->roads->len || scenery->has_grid) {
        add_edge(pen, scenery);
        pen_clip(pen);
        roads_paint(&own, scenery->roads, visible);
    }
    if (scenery->has_grid)
        paint_crosses(&own, scenery, visible);
    cairo_restore(pen->cr);
}
