#include "place/town/town_plan.h"

#include "base/limits.h"
#include "model/storeys.h"
#include "model/symmetry.h"
#include "place/house/brief.h"

enum {
    CELLS_BETWEEN_BENDS = 14,
    MOST_BENDS = 100,
    WIDEST_BEND = 2,   // cells off a street's axis
    KERB = 3,          // from its middle to the nearest wall
    GAP = 3,           // between two houses
    ROOM_FOR_NAME = 2, // more than that, on one side of each
    LANE_PITCH = 50,
    CELLS_PAST_TOWN = 30,
    FAR_AWAY = CELLS_BETWEEN_BENDS * (MOST_BENDS - 4),
    FEWEST_ROUND_A_GREEN = 5,
};
static const double STREET_WIDTH = 2.6;
static const double LANE_WIDTH = 1.9;

// A street as a ray, or one side of the green.
typedef struct {
    Point start;
    Side heading;
    int length;
    int bends[MOST_BENDS]; // cells to the right of its axis
    int built_to;
    bool is_main, is_by_green;
    int next[2]; // where the next house may start, on its left and on its right
} StreetRay;

typedef struct {
    GArray *rays; // of StreetRay
    GArray *lots; // of Rect: the ground that is taken, with the gaps round it
    Rect green;   // within the middle of its road; or empty
    Random *random;
} TownPlan;

typedef struct {
    StreetRay *ray;
    int hand; // 0 for the left, and 1 for the right
    int end;  // along the ray
    Rect house, lot;
} Lot;

static void add_ray(const TownPlan *plan, Point start, Side heading, bool is_main) {
    StreetRay ray = {
        .start = start, .heading = heading, .length = FAR_AWAY, .is_main = is_main, .next = {1, 1}};
    for (int i = 1; i < MOST_BENDS; i++) {
        int bend = ray.bends[i - 1] + random_between(plan->random, -2, 2);
        ray.bends[i] = CLAMP(bend, -WIDEST_BEND, WIDEST_BEND);
    }
    g_array_append_val(plan->rays, ray);
}

static double bend_at(const StreetRay *ray, int along) {
    int stretch = CLAMP(along / CELLS_BETWEEN_BENDS, 0, MOST_BENDS - 2);
    return ray->bends[stretch] + (double)(ray->bends[stretch + 1] - ray->bends[stretch]) *
                                     (along - stretch * CELLS_BETWEEN_BENDS) / CELLS_BETWEEN_BENDS;
}

// The cells between two corners of the grid.
static Rect rect_of_corners(Point a, Point b) {
    return (Rect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x), ABS(a.y - b.y)};
}

static Rect ground_beside(const StreetRay *ray, Span along, Span across) {
    Side right = side_turn(ray->heading, 1);
    return rect_of_corners(
        point_move(point_move(ray->start, ray->heading, along.first), right, across.first),
        point_move(point_move(ray->start, ray->heading, along.last), right, across.last));
}

static void lay_green(TownPlan *plan, int houses) {
    int half_width = random_between(plan->random, 11, 14) + MIN(houses / 3, 8);
    int half_height = random_between(plan->random, 6, 8) + MIN(houses / 6, 5);
    plan->green = (Rect){-half_width, -half_height, 2 * half_width, 2 * half_height};
    FOR_SIDES (side) {
        Point corner = {side == SIDE_NORTH || side == SIDE_WEST ? -half_width : half_width,
                        side == SIDE_NORTH || side == SIDE_EAST ? -half_height : half_height};
        int length = 2 * (side_is_east_or_west(side) ? half_height : half_width);
        // The green itself lies on its right.
        StreetRay ray = {.start = corner,
                         .heading = side_turn(side, 1),
                         .length = length,
                         .is_by_green = true,
                         .next = {-GAP, length}};
        g_array_append_val(plan->rays, ray);
    }
    bool leaves_north = random_percent(plan->random, 50);
    add_ray(plan, (Point){-half_width, leaves_north ? -half_height : half_height}, SIDE_WEST, true);
    add_ray(plan, (Point){half_width, leaves_north ? half_height : -half_height}, SIDE_EAST, true);
}

// Lanes leave the high street for as far out as the houses will reach.
static void lay_streets(TownPlan *plan, int houses, int area) {
    bool has_green = houses >= FEWEST_ROUND_A_GREEN && random_percent(plan->random, 50);
    if (has_green) {
        lay_green(plan, houses);
    } else {
        add_ray(plan, (Point){0, 0}, SIDE_WEST, true);
        add_ray(plan, (Point){0, 0}, SIDE_EAST, true);
    }
    int first_main = length_of(plan->rays) - 2;
    int reach = side_for_area(area) * 3 / 4;
    for (int i = 0; i < 2; i++) {
        StreetRay main = AT(plan->rays, StreetRay, first_main + i);
        Side outward = has_green ? (main.start.y < 0 ? SIDE_NORTH : SIDE_SOUTH)
                       : i       ? SIDE_SOUTH
                                 : SIDE_NORTH;
        if (houses >= (has_green ? 12 : 5) + 4 * i)
            add_ray(plan, main.start, outward, false);
        for (int along = LANE_PITCH; along < reach - ABS(main.start.x); along += LANE_PITCH) {
            Point start =
                point_move(point_move(main.start, main.heading, along), side_turn(main.heading, 1),
                           (int)lround(bend_at(&main, along)));
            add_ray(plan, start, SIDE_NORTH, false);
            add_ray(plan, start, SIDE_SOUTH, false);
        }
    }
}

// Returns what stands in its way, or an empty rectangle.
static Rect find_obstacle(const TownPlan *plan, const Lot *lot) {
    FOR_EACH (const Rect, taken, plan->lots)
        if (rect_overlaps(*taken, lot->lot))
            return *taken;
    FOR_EACH (const StreetRay, ray, plan->rays) {
        int reach = KERB + (ray->is_by_green ? 0 : WIDEST_BEND);
        Rect road = ground_beside(ray, (Span){ray->is_by_green ? -KERB : 0, ray->length + KERB},
                                  (Span){-reach, reach});
        if (ray != lot->ray && rect_overlaps(road, lot->house))
            return road;
    }
    return (Rect){0};
}

// A house's name goes behind it, or to its north where it faces east or west.
static void shape_lot(Lot *lot, int start, Size size, int setback) {
    int sign = lot->hand ? 1 : -1;
    double bend = -WIDEST_BEND;
    for (int along = MAX(start, 0); along <= MAX(start + size.w, 0); along++)
        bend = fmax(bend, sign * bend_at(lot->ray, along));
    int front = (int)ceil(bend) + KERB + setback;
    lot->end = start + size.w;
    lot->house = ground_beside(lot->ray, (Span){start, lot->end},
                               (Span){sign * front, sign * (front + size.h)});
    Side name_side =
        side_is_east_or_west(lot->ray->heading) ? side_turn(lot->ray->heading, sign) : SIDE_NORTH;
    lot->lot = rect_union(lot->house, rect_move(lot->house, name_side, ROOM_FOR_NAME));
}

// `size` is across its front, and then from front to back. Returns false if this side is full.
static bool find_lot(const TownPlan *plan, Lot *lot, Size size, int setback) {
    const StreetRay *ray = lot->ray;
    for (int start = ray->next[lot->hand]; start + size.w * 2 / 3 < ray->length;) {
        shape_lot(lot, start, size, setback);
        Rect obstacle = find_obstacle(plan, lot);
        if (rect_is_empty(obstacle))
            return true;
        Axis axis = side_axis(ray->heading);
        int past = side_is_forward(ray->heading)
                       ? rect_end(obstacle, axis) - rect_start(lot->house, axis)
                       : rect_end(lot->house, axis) - rect_start(obstacle, axis);
        start += MAX(past, 1);
    }
    return false;
}

// The nearest to the middle, counting north and south for more, as a sheet is wider than high.
static Lot choose_lot(const TownPlan *plan, Size size) {
    int setback = random_below(plan->random, 3) / 2 + random_below(plan->random, 2);
    Lot best = {0};
    int least = G_MAXINT;
    FOR_EACH (StreetRay, ray, plan->rays) {
        for (int hand = 0; hand < 2; hand++) {
            Lot lot = {.ray = ray, .hand = hand};
            if (!find_lot(plan, &lot, size, setback))
                continue;
            Point middle = rect_double_centre(lot.house);
            int far = MAX(2 * ABS(middle.x), 3 * ABS(middle.y)) + MIN(ABS(middle.x), ABS(middle.y));
            far = ray->is_by_green ? far / 3 : far;
            best = far < least ? lot : best;
            least = MIN(far, least);
        }
    }
    return best;
}

// The way that its first door on the ground floor looks.
static Side find_front(const Map *house) {
    const Opening *front = NULL;
    FOR_EACH (const Opening, door, house->openings)
        if (door->link != NONE && link_is_entrance(link_at(house->graph, door->link)) &&
            door->level == graph_ground_level(house->graph) && (!front || door->link < front->link))
            front = door;
    return front ? front->side : SIDE_SOUTH;
}

static bool set_house_down(const TownPlan *plan, Map *house) {
    Rect bounds = map_floor_bounds(house);
    Side front = find_front(house);
    Lot lot = choose_lot(plan, side_is_east_or_west(front) ? (Size){bounds.h, bounds.w}
                                                           : (Size){bounds.w, bounds.h});
    if (!lot.ray)
        return false;
    int turn = (int)side_turn(lot.ray->heading, lot.hand ? -1 : 1) - (int)front;
    transform_map(house, side_turn(SIDE_NORTH, turn), side_turn(SIDE_EAST, turn),
                  (Point){lot.house.x, lot.house.y});
    g_array_append_vals(plan->lots, (Rect[]){rect_grow(lot.lot, GAP)}, 1);
    lot.ray->next[lot.hand] = lot.end + GAP + random_below(plan->random, 2);
    lot.ray->built_to = MAX(lot.ray->built_to, lot.end);
    return true;
}

// A lane ends at its last house, and the high street runs on out of sight.
static void add_street(Map *town, const StreetRay *ray, int town_reach) {
    int length = ray->is_main ? town_reach + CELLS_PAST_TOWN : ray->built_to;
    g_autoptr(GArray) points = ARRAY_OF(Vec);
    for (int along = 0; length > 0 && along < length + CELLS_BETWEEN_BENDS;
         along += CELLS_BETWEEN_BENDS) {
        Point axis = point_move(ray->start, ray->heading, MIN(along, length));
        Point right = point_step((Point){0, 0}, side_turn(ray->heading, 1));
        double bend = bend_at(ray, MIN(along, length));
        g_array_append_vals(
            points,
            (Vec[]){vec_to_hundredths((Vec){axis.x + bend * right.x, axis.y + bend * right.y})}, 1);
    }
    if (points->len)
        map_add_street(
            town, &(Street){.points = points, .width = ray->is_main ? STREET_WIDTH : LANE_WIDTH},
            (Point){0, 0});
}

static void add_green(Map *town, Rect green) {
    static const int CORNER_CUTS[] = {3, 1, 0};
    g_autoptr(GArray) points = ARRAY_OF(Vec);
    FOR_SIDES (side) {
        Point corner = {green.x + green.w * (side == SIDE_NORTH || side == SIDE_EAST),
                        green.y + green.h * (side == SIDE_EAST || side == SIDE_SOUTH)};
        for (int i = 0; i < COUNT_OF(CORNER_CUTS); i++) {
            Point at = point_move(point_move(corner, side_turn(side, 1), -CORNER_CUTS[i]), side,
                                  -CORNER_CUTS[COUNT_OF(CORNER_CUTS) - 1 - i]);
            g_array_append_vals(points, &(Vec){at.x, at.y}, 1);
        }
    }
    map_add_street(town, &(Street){.points = points, .width = STREET_WIDTH, .is_green = true},
                   (Point){0, 0});
}

bool place_town(Map *town, const GPtrArray *houses, Random *random) {
    g_autoptr(GArray) rays = ARRAY_OF(StreetRay);
    g_autoptr(GArray) lots = ARRAY_OF(Rect);
    TownPlan plan = {.rays = rays, .lots = lots, .random = random};
    int area = 0;
    for (guint i = 0; i < houses->len; i++) {
        Rect ground = rect_grow(map_floor_bounds(houses->pdata[i]), GAP);
        area += MIN(ground.w * ground.h, LANE_PITCH * LANE_PITCH);
    }
    lay_streets(&plan, (int)houses->len, area);
    for (guint i = 0; i < houses->len; i++)
        if (!set_house_down(&plan, houses->pdata[i]))
            return false;
    Rect all = {0};
    FOR_EACH (const Rect, lot, lots)
        all = rect_union(all, *lot);
    if (!rect_is_empty(plan.green))
        add_green(town, plan.green);
    FOR_EACH (const StreetRay, ray, rays)
        if (!ray->is_by_green)
            add_street(town, ray, MAX(-all.x, all.x + all.w));
    return MAX(all.w, all.h) <= LIMIT_EXTENT_CELLS;
}
