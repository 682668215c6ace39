#include "draw/building/roads.h"

#include "draw/outline/noise.h"

static const double LONE_ROAD_WIDTH = 2.1;
static const double VERGE = 2.5; // from the house to the middle of its road
static const double WOBBLE = 0.38;
static const double RUT_OFFSET = 0.42;
enum {
    LONGEST_PATH = 14,
    STEPPING_STONES = 3,
    CELLS_PAST_HOUSE = 8,
    NEAR_CELLS = 12,
    SALT = 0x70ad
};

static void clear_road(Road *road) {
    g_array_unref(road->points);
}

static Vec wobble(int salt, Vec at) {
    return vec_snap((Vec){at.x + WOBBLE * noise_at(salt + SALT, at, 7),
                          at.y + WOBBLE * noise_at(salt + 2 * SALT, at, 7)});
}

// Only what lies near the floor is kept, however far a street runs on.
static void add_road(Roads *roads, const Street *street, Box near) {
    Road road = {.points = ARRAY_OF(Vec),
                 .width = street->width,
                 .name = street->name,
                 .is_green = street->is_green};
    int count = length_of(street->points);
    for (int i = 0; i < count - !street->is_green; i++) {
        Vec from = AT(street->points, Vec, i);
        Vec to = AT(street->points, Vec, (i + 1) % count);
        int steps = (int)fmin(ceil(vec_distance(from, to)), near.w + near.h);
        bool is_last = i + 1 == count - !street->is_green;
        for (int step = 0; step < steps + is_last; step++) {
            Vec at = wobble(roads->salt, vec_between(from, to, (double)step / MAX(steps, 1)));
            if (!box_overlaps(near, box_around(at, 0.1, 0.1)))
                continue;
            road.box = road.points->len
                           ? box_union(road.box, box_around(at, road.width, road.width))
                           : box_around(at, road.width, road.width);
            g_array_append_val(road.points, at);
        }
    }
    if (road.points->len > 1)
        g_array_append_val(roads->roads, road);
    else
        clear_road(&road);
}

static void list_doors(Roads *roads, const Map *map, const Grid *owners) {
    FOR_EACH (const Opening, door, map->openings) {
        const Link *link = door->level == roads->level && door->link != NONE
                               ? link_at(map->graph, door->link)
                               : NULL;
        bool is_listed_outside = grid_get(owners, door->cell) == NONE;
        if (!link || !link_is_entrance(link) || link->way.secret ||
            (!is_listed_outside && grid_get(owners, point_step(door->cell, door->side)) != NONE))
            continue;
        Footpath path = {
            .door = vec_move(box_centre(box_of_rect(opening_cells(door))), door->side, 0.5),
            .heading = is_listed_outside ? side_opposite(door->side) : door->side,
            .width = door->width};
        g_array_append_val(roads->paths, path);
    }
}

// It passes the side with the most doorway, and the south if that has as much.
static void invent_road(Roads *roads, Box floor) {
    double widths[SIDE_COUNT] = {[SIDE_SOUTH] = 1.5};
    bool has_door[SIDE_COUNT] = {false};
    FOR_EACH (const Footpath, path, roads->paths) {
        widths[path->heading] += path->width;
        has_door[path->heading] = true;
    }
    Side front = SIDE_SOUTH;
    FOR_SIDES (side)
        if (has_door[side] && (!has_door[front] || widths[side] > widths[front]))
            front = side;
    bool is_sideways = side_is_east_or_west(front);
    Vec middle = vec_move(box_centre(floor), front, (is_sideways ? floor.w : floor.h) / 2 + VERGE);
    g_autoptr(GArray) points = ARRAY_OF(Vec);
    for (int end = -1; end <= 1; end += 2)
        g_array_append_vals(
            points,
            (Vec[]){vec_move(middle, side_turn(front, end),
                             (is_sideways ? floor.h : floor.w) / 2 + CELLS_PAST_HOUSE)},
            1);
    add_road(roads, &(Street){.points = points, .width = LONE_ROAD_WIDTH},
             box_grow(floor, NEAR_CELLS));
}

static bool is_on_road(const Roads *roads, Vec at) {
    FOR_EACH (const Road, road, roads->roads)
        for (int i = 0;
             box_overlaps(road->box, box_around(at, 0.1, 0.1)) && i < length_of(road->points); i++)
            if (vec_distance(AT(road->points, Vec, i), at) < 0.8)
                return true;
    return false;
}

static double measure_path(const Roads *roads, const Footpath *path, const Grid *owners) {
    for (int halves = 1; halves <= 2 * LONGEST_PATH; halves++) {
        Vec at = vec_move(path->door, path->heading, halves / 2.0);
        if (grid_get(owners, vec_cell(at)) != NONE)
            return 0;
        if (is_on_road(roads, at))
            return halves / 2.0;
    }
    return 0;
}

Roads *roads_new(const Map *map, int level, const Grid *owners, bool invents) {
    Roads *roads = g_new(Roads, 1);
    *roads = (Roads){.roads = ARRAY_OF(Road), .paths = ARRAY_OF(Footpath), .level = level};
    // The title tells houses apart, and players see it too, as they do not the seed.
    roads->salt = level + (map->graph->title ? (int)(g_str_hash(map->graph->title) % 9973) : 0);
    g_array_set_clear_func(roads->roads, (GDestroyNotify)clear_road);
    Box floor = box_of_rect(owners->bounds);
    FOR_EACH (const Street, street, map->streets)
        add_road(roads, street,
                 box_grow(floor, street->is_green ? 4 * NEAR_CELLS : 2 * NEAR_CELLS));
    if (map->streets->len || invents)
        list_doors(roads, map, owners);
    if (!map->streets->len && roads->paths->len)
        invent_road(roads, floor);
    FOR_EACH (Footpath, path, roads->paths)
        path->length = measure_path(roads, path, owners);
    return roads;
}

void roads_free(Roads *roads) {
    g_array_unref(roads->roads);
    g_array_unref(roads->paths);
    g_free(roads);
}

void roads_add_obstacles(const Roads *roads, Obstacles *obstacles) {
    FOR_EACH (const Road, road, roads->roads)
        FOR_EACH (const Vec, point, road->points)
            obstacles_add(obstacles, box_around(*point, road->width, road->width));
    FOR_EACH (const Footpath, path, roads->paths)
        obstacles_add_line(
            obstacles, path->door,
            vec_move(path->door, path->heading, path->length > 0 ? path->length : STEPPING_STONES),
            path->width + 0.4);
}

// `offset` is to the road's right.
static void add_road_line(const Pen *pen, const Road *road, double offset) {
    int count = length_of(road->points);
    cairo_new_sub_path(pen->cr);
    for (int i = 0; i < count; i++) {
        Vec before = AT(road->points, Vec, MAX(i - 1, 0));
        Vec after = AT(road->points, Vec, MIN(i + 1, count - 1));
        double share = offset / fmax(vec_distance(before, after), 0.1);
        Vec at = AT(road->points, Vec, i);
        at = vec_snap(
            (Vec){at.x - share * (after.y - before.y), at.y + share * (after.x - before.x)});
        cairo_line_to(pen->cr, at.x, at.y);
    }
}

// It widens where it meets the road.
static void add_path(const Pen *pen, const Footpath *path) {
    Side right = side_turn(path->heading, 1);
    double half = path->width / 2 - 0.05;
    double flare = fmax(path->length - 1.5, 0.2);
    cairo_new_sub_path(pen->cr);
    for (int hand = -1; hand <= 1; hand += 2) {
        const Vec edge[] = {
            vec_move(path->door, right, hand * half),
            vec_move(vec_move(path->door, path->heading, flare), right, hand * (half + 0.12)),
            vec_move(vec_move(path->door, path->heading, path->length), right, hand * (half + 1))};
        for (int i = 0; i < COUNT_OF(edge); i++)
            cairo_line_to(pen->cr, edge[hand < 0 ? i : 2 - i].x, edge[hand < 0 ? i : 2 - i].y);
    }
    cairo_close_path(pen->cr);
}

static void stroke_roads(const Pen *pen, const Roads *roads, double wider, Box visible) {
    FOR_EACH (const Road, road, roads->roads) {
        if (!box_overlaps(box_grow(road->box, 1), visible))
            continue;
        add_road_line(pen, road, 0);
        cairo_set_line_width(pen->cr, road->width + wider);
        cairo_stroke(pen->cr);
    }
}

static void paint_wear(const Pen *pen, const Roads *roads, Colour dust, Box visible) {
    Colour ink = pen->style->colours[COLOUR_INK];
    FOR_EACH (const Road, road, roads->roads) {
        for (int i = 0; box_overlaps(box_grow(road->box, 1), visible) && i < 4; i++) {
            add_road_line(pen, road, (i % 2 ? 1 : -1) * (RUT_OFFSET + (i < 2 ? 0 : 0.11)));
            cairo_set_dash(pen->cr, (double[]){1.9, 0.5, 0.7, 0.9, 2.8, 1.3}, 6, 2.3 * i);
            pen_use(pen, colour_mix(dust, ink, 0.42));
            cairo_set_line_width(pen->cr, 0.018);
            cairo_stroke(pen->cr);
        }
    }
    cairo_set_dash(pen->cr, NULL, 0, 0);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
    FOR_EACH (const Road, road, roads->roads) {
        FOR_EACH (const Vec, point, road->points) {
            uint64_t variety = variety_at(roads->salt + SALT, vec_cell(*point));
            for (int i = 0; box_overlaps(box_around(*point, 5, 5), visible) && i < 7; i++) {
                Vec away = vec_at_angle(2 * G_PI * chance_of(variety, i),
                                        0.47 * road->width * sqrt(chance_of(variety, 10 + i)));
                pen_add_dot(pen, vec_snap((Vec){point->x + away.x, point->y + away.y}));
            }
        }
    }
    pen_use(pen, colour_mix(dust, ink, 0.55));
    cairo_set_line_width(pen->cr, 0.032);
    cairo_stroke(pen->cr);
}

static void paint_stepping_stones(const Pen *pen, const Roads *roads, Box visible) {
    FOR_EACH (const Footpath, path, roads->paths) {
        uint64_t variety = variety_at(roads->salt, vec_cell(path->door));
        for (int i = 0; path->length == 0 && box_overlaps(box_around(path->door, 8, 8), visible) &&
                        i < STEPPING_STONES;
             i++) {
            Vec at = vec_move(vec_move(path->door, path->heading, 1.75 + 0.46 * i),
                              side_turn(path->heading, 1), 0.3 * (chance_of(variety, i) - 0.5));
            pen_add_stone(pen, at, 0.21, variety + 8 * (uint64_t)i);
        }
    }
    pen_colour(pen, COLOUR_OBJECT);
    cairo_fill_preserve(pen->cr);
    pen_stroke(pen, 0.022);
}

// All edges go down before any surface, so that roads join cleanly.
void roads_paint(const Pen *pen, const Roads *roads, Box visible) {
    const Colour *colours = pen->style->colours;
    bool is_worn = pen->style->effects[EFFECT_OBJECTS];
    Colour dust = is_worn
                      ? colour_mix(colour_mix(colours[COLOUR_PAPER], colours[COLOUR_WOOD], 0.22),
                                   colours[COLOUR_INK], 0.04)
                      : colours[COLOUR_PAPER];
    cairo_save(pen->cr);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(pen->cr, (double[]){2.6, 0.18, 1.1, 0.3, 3.4, 0.14}, is_worn ? 6 : 0, 0);
    pen_use(pen, colour_mix(dust, colours[COLOUR_INK], 0.7));
    stroke_roads(pen, roads, 0.06, visible);
    cairo_set_dash(pen->cr, NULL, 0, 0);
    FOR_EACH (const Footpath, path, roads->paths)
        if (path->length > 0)
            add_path(pen, path);
    pen_use(pen, colour_mix(dust, colours[COLOUR_INK], is_worn ? 0.35 : 0.7));
    cairo_set_line_width(pen->cr, 0.04);
    cairo_stroke_preserve(pen->cr);
    pen_use(pen, dust);
    cairo_fill(pen->cr);
    stroke_roads(pen, roads, 0, visible);
    if (is_worn) {
        paint_wear(pen, roads, dust, visible);
        paint_stepping_stones(pen, roads, visible);
    }
    cairo_restore(pen->cr);
}
