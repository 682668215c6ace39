// A cave is discs along two bent arms, aimed a little to one side of its neighbours, with lobes and
// pillars of rock. It takes any rock near its box. If one of its ways then cannot be dug, all is
// put back and it is rolled again.
#include "place/carve/caves.h"

#include "place/carve/winding.h"

#include <math.h>

enum {
    TRIES = 10,
    SPREAD_CELLS = 3,
    FLOOR_PERCENT = 48,
    CELLS_PER_PILLAR = 42,
    MOST_LOBES = 9,
    PILLAR_TRIES = 240
};
// Sketched cells that are joined to the hub then get the room's index.
enum { SKETCHED = G_MAXINT };
// Among the owners, it stands for no space.
enum { DOORSTEP = G_MAXINT, DOORSTEP_CELLS = 2, MOST_DETOUR_CELLS = 5 };

typedef struct {
    Digging *digging;
    int room;
    Rect box;
    Grid *floor;
    Vec hub;
    double radius; // of the chamber round the hub
    int cells;     // sketched so far
} Cave;

static double roll_between(const Cave *cave, double low, double high) {
    return low + (high - low) * random_below(cave->digging->random, 1001) / 1000;
}

static Vec middle_of(Rect cells) {
    Point twice = rect_double_centre(cells);
    return (Vec){twice.x / 2.0, twice.y / 2.0};
}

static Vec unit_of(Vec vec) {
    double length = sqrt(vec.x * vec.x + vec.y * vec.y);
    return length > 0 ? (Vec){vec.x / length, vec.y / length} : (Vec){1, 0};
}

// Turned by the angle whose tangent is `slope`.
static Vec veer(Vec heading, double slope) {
    return unit_of((Vec){heading.x - slope * heading.y, heading.y + slope * heading.x});
}

// A way that crosses another, leaves the map or obeys a procedure's hint keeps its path.
static bool is_fixed(const Digging *digging, const PlannedWay *way) {
    return way->ends[1] == NONE || way->underpasses->len > 0 || path_length(way->path) < 2 ||
           link_at(digging->map->graph, way->link)->side != SIDE_NONE;
}

// Rock must lie all round a cell, but for the first cell of a fixed way just outside its door.
static bool may_be_floor(const Cave *cave, Point cell) {
    const Digging *digging = cave->digging;
    Rect around = rect_grow(rect_of_cell(cell), 1);
    if (!rect_contains(digging->owners->bounds, around))
        return false;
    FOR_CELLS (near, around) {
        int owner = grid_get(digging->owners, near);
        if (owner == NONE)
            continue;
        const PlannedWay *way = owner < NONE ? way_at(digging, way_mark(owner)) : NULL;
        if (!way || way->ends[way_end_at(way, cave->room)] != cave->room)
            return false;
        int end = way_end_at(way, cave->room);
        Side out = path_side(way->path, end);
        Point door = path_door(way->path, end);
        if (!point_equal(near, point_step(door, out)) ||
            point_on(cell, side_axis(out)) != point_on(door, side_axis(out)))
            return false;
    }
    return true;
}

static void add_disc(Cave *cave, Vec at, double radius) {
    Rect cells = rect_intersection(rect_grow(rect_of_cell(vec_cell(at)), (int)radius + 1),
                                   cave->floor->bounds);
    FOR_CELLS (cell, cells) {
        Vec gap = {cell.x + 0.5 - at.x, cell.y + 0.5 - at.y};
        if (gap.x * gap.x + gap.y * gap.y <= radius * radius &&
            grid_get(cave->floor, cell) == NONE && may_be_floor(cave, cell)) {
            grid_set(cave->floor, cell, SKETCHED);
            cave->cells++;
        }
    }
}

// It narrows and swells as it goes, and ends a little outside the box.
static void add_arm(Cave *cave, Vec heading) {
    static const double STRIDE = 0.8;
    double bend = roll_between(cave, -0.14, 0.14);
    double girth = cave->radius * 0.8;
    Vec at = cave->hub;
    for (int step = 0;
         step < cave->box.w + cave->box.h &&
         rect_has(cave->box, (Point){(int)floor(at.x + heading.x), (int)floor(at.y + heading.y)});
         step++) {
        at = (Vec){at.x + STRIDE * heading.x, at.y + STRIDE * heading.y};
        heading = veer(heading, bend);
        girth = CLAMP(girth + roll_between(cave, -0.4, 0.25), 1.25, MAX(cave->radius * 0.8, 1.25));
        add_disc(cave, at, girth);
    }
}

// To a place that must be floor.
static void add_spur(Cave *cave, Vec goal, double girth) {
    int steps = 2 * (int)(fabs(goal.x - cave->hub.x) + fabs(goal.y - cave->hub.y)) + 1;
    for (int step = 1; step <= steps; step++)
        add_disc(cave,
                 (Vec){cave->hub.x + (goal.x - cave->hub.x) * step / steps,
                       cave->hub.y + (goal.y - cave->hub.y) * step / steps},
                 girth);
}

static Vec heading_to(const Cave *cave, const PlannedWay *way) {
    int end = way_end_at(way, cave->room);
    Vec goal = middle_of(rect_of_cell(path_door(way->path, !end)));
    return unit_of((Vec){goal.x - cave->hub.x, goal.y - cave->hub.y});
}

// The arms make for the two ways in plain sight that lie farthest apart, or else along the box.
static void add_arms(Cave *cave) {
    const Digging *digging = cave->digging;
    Vec headings[2] = {cave->box.w >= cave->box.h ? (Vec){1, 0} : (Vec){0, 1}};
    double least_alike = 0.5;
    bool is_first = true;
    FOR_EACH (const int, index, bucket_at(digging->ways_of, cave->room)) {
        const PlannedWay *way = way_at(digging, *index);
        if (link_at(digging->map->graph, way->link)->way.secret)
            continue;
        Vec heading = heading_to(cave, way);
        double alike = heading.x * headings[0].x + heading.y * headings[0].y;
        if (is_first) {
            headings[0] = heading;
        } else if (alike < least_alike) {
            least_alike = alike;
            headings[1] = heading;
        }
        is_first = false;
    }
    if (headings[1].x == 0 && headings[1].y == 0)
        headings[1] = (Vec){-headings[0].x, -headings[0].y};
    double slope = roll_between(cave, 0.35, 0.95) * (random_percent(digging->random, 50) ? 1 : -1);
    add_arm(cave, veer(headings[0], slope));
    add_arm(cave, veer(headings[1], slope * roll_between(cave, 0.4, 1)));
}

static Point random_cell(const Cave *cave) {
    Rect bounds = cave->floor->bounds;
    int x = bounds.x + random_below(cave->digging->random, bounds.w);
    return (Point){x, bounds.y + random_below(cave->digging->random, bounds.h)};
}

// Each grows from a place on the wall, until the cave has its floor.
static void add_lobes(Cave *cave) {
    int wanted = cave->box.w * cave->box.h * FLOOR_PERCENT / 100;
    for (int tries = 0, lobes = 0;
         tries < 400 && lobes < MOST_LOBES && (lobes == 0 || cave->cells < wanted); tries++) {
        Point cell = random_cell(cave);
        Side side = (Side)random_below(cave->digging->random, SIDE_COUNT);
        if (grid_get(cave->floor, cell) == NONE ||
            grid_get(cave->floor, point_step(cell, side)) != NONE)
            continue;
        Vec at = middle_of(rect_of_cell(cell));
        Point step = point_step((Point){0, 0}, side);
        Vec out = veer((Vec){step.x, step.y}, roll_between(cave, -0.7, 0.7));
        double radius = roll_between(cave, 1.1, MAX(cave->radius * 0.7, 1.3));
        add_disc(cave, (Vec){at.x + 0.6 * out.x, at.y + 0.6 * out.y}, 1.1);
        add_disc(cave, (Vec){at.x + 1.2 * radius * out.x, at.y + 1.2 * radius * out.y}, radius);
        lobes++;
    }
}

static bool is_needed(const Cave *cave, Rect cells) {
    FOR_EACH (const int, feature, bucket_at(cave->digging->flights, cave->room))
        if (rect_overlaps(digging_flight_cells(cave->digging, *feature), cells))
            return true;
    return false;
}

// The chamber round the hub stays open, for what the room holds.
static void leave_pillars(Cave *cave) {
    for (int tries = 0,
             left = cave->cells / CELLS_PER_PILLAR - (cave->cells < 3 * CELLS_PER_PILLAR / 2);
         tries < PILLAR_TRIES && left > 0; tries++) {
        Point cell = random_cell(cave);
        // The first tries are for the largest. One of a single cell would be only a blot of ink.
        int longest = tries < PILLAR_TRIES / 2 ? 3 : 2;
        Rect rock = {cell.x, cell.y, random_between(cave->digging->random, 2, longest), 0};
        rock.h = random_between(cave->digging->random, 2, longest);
        Vec at = middle_of(rock);
        if (fabs(at.x - cave->hub.x) + fabs(at.y - cave->hub.y) > cave->radius &&
            grid_is_all(cave->floor, rect_grow(rock, 1), cave->room) &&
            !is_needed(cave, rect_grow(rock, 1))) {
            grid_fill(cave->floor, rock, NONE);
            // A block would look quarried, so one corner of it is floor again.
            if (rock.w * rock.h > 4)
                grid_set(cave->floor,
                         (Point){cell.x + tries % 2 * (rock.w - 1),
                                 cell.y + tries / 2 % 2 * (rock.h - 1)},
                         cave->room);
            left--;
        }
    }
}

// Floor that meets floor only at a corner would be drawn as a knot, so the corner is filled.
static bool fill_pinches(Cave *cave) {
    for (bool is_changed = true; is_changed;) {
        is_changed = false;
        FOR_CELLS (cell, cave->floor->bounds) {
            for (Side side = SIDE_NORTH;
                 grid_get(cave->floor, cell) != cave->room && side <= SIDE_WEST; side++) {
                Point one = point_step(cell, side);
                Side next = side_turn(side, 1);
                if (grid_get(cave->floor, one) != cave->room ||
                    grid_get(cave->floor, point_step(cell, next)) != cave->room ||
                    grid_get(cave->floor, point_step(one, next)) == cave->room)
                    continue;
                if (!may_be_floor(cave, cell))
                    return false;
                grid_set(cave->floor, cell, cave->room);
                is_changed = true;
            }
        }
    }
    return true;
}

// The doors of fixed ways, and the flights. Returns an array of Rect.
static GArray *list_needed_cells(const Cave *cave) {
    const Digging *digging = cave->digging;
    GArray *needed = ARRAY_OF(Rect);
    FOR_EACH (const int, index, bucket_at(digging->ways_of, cave->room)) {
        const PlannedWay *way = way_at(digging, *index);
        if (is_fixed(digging, way))
            g_array_append_vals(
                needed, (Rect[]){rect_of_cell(path_door(way->path, way_end_at(way, cave->room)))},
                1);
    }
    FOR_EACH (const int, feature, bucket_at(digging->flights, cave->room))
        g_array_append_vals(needed, (Rect[]){digging_flight_cells(digging, *feature)}, 1);
    return needed;
}

// A wide way that keeps its path needs a mouth as wide as itself.
static void widen_mouths(Cave *cave) {
    const Digging *digging = cave->digging;
    FOR_EACH (const int, index, bucket_at(digging->ways_of, cave->room)) {
        const PlannedWay *way = way_at(digging, *index);
        int width = link_at(digging->map->graph, way->link)->width;
        int end = way_end_at(way, cave->room);
        Point inside = point_move(path_door(way->path, end), path_side(way->path, end), -1);
        if (width > 1 && is_fixed(digging, way))
            add_disc(cave, middle_of(rect_of_cell(inside)), 0.5 * width + 0.6);
    }
}

static bool sketch_cave(Cave *cave) {
    Vec middle = middle_of(cave->box);
    cave->hub.x = middle.x + roll_between(cave, -0.14, 0.14) * cave->box.w;
    cave->hub.y = middle.y + roll_between(cave, -0.14, 0.14) * cave->box.h;
    cave->radius = 0.7 + 0.19 * sqrt(cave->box.w * cave->box.h);
    add_disc(cave, cave->hub, cave->radius);
    add_arms(cave);
    g_autoptr(GArray) needed = list_needed_cells(cave);
    FOR_EACH (const Rect, cells, needed)
        add_spur(cave, middle_of(*cells), 0.8 + 0.5 * MAX(cells->w, cells->h));
    widen_mouths(cave);
    add_lobes(cave);
    Point hub = vec_cell(cave->hub);
    if (grid_get(cave->floor, hub) != SKETCHED)
        return false;
    cave->cells = grid_flood(cave->floor, hub, cave->room);
    FOR_EACH (const Rect, cells, needed)
        if (!grid_is_all(cave->floor, *cells, cave->room))
            return false;
    if (!fill_pinches(cave))
        return false;
    leave_pillars(cave);
    return true;
}

// Digs the loose ways to the floor that the cave now has. `paths` gets them, in the order of its
// ways.
static bool dig_loose_ways(Digging *digging, int room, Path *paths) {
    const GArray *ways = bucket_at(digging->ways_of, room);
    for (int i = 0; i < length_of(ways); i++) {
        int index = AT(ways, int, i);
        if (is_fixed(digging, way_at(digging, index)))
            continue;
        if (!find_winding_path(digging, way_at(digging, index), &paths[i]))
            return false;
        for (int j = 0; j + 1 < paths[i].count; j++)
            grid_fill(digging->owners, path_stretch(paths[i], j), way_mark(index));
        if (path_length(paths[i]) > path_length(way_at(digging, index)->path) + MOST_DETOUR_CELLS)
            return false;
    }
    return true;
}

// While the cave is sketched, rock is kept before each door that a loose way must come back to.
static void keep_doorsteps(Digging *digging, int room, bool keeps) {
    FOR_EACH (const int, index, bucket_at(digging->ways_of, room)) {
        const PlannedWay *way = way_at(digging, *index);
        int far = !way_end_at(way, room);
        if (is_fixed(digging, way) ||
            space_at(digging->map->graph, way->ends[far])->wish.carving.is_lobed)
            continue;
        for (int step = 1; step <= DOORSTEP_CELLS; step++) {
            Point cell = point_move(path_door(way->path, far), path_side(way->path, far), step);
            if (grid_get(digging->owners, cell) == (keeps ? NONE : DOORSTEP))
                grid_set(digging->owners, cell, keeps ? DOORSTEP : NONE);
        }
    }
}

// Returns false with the level as it was, the cave and its loose ways still lifted.
static bool try_cave(Digging *digging, int room, Rect box) {
    g_autoptr(Grid) floor = grid_new(rect_grow(box, SPREAD_CELLS));
    Cave cave = {.digging = digging, .room = room, .box = box, .floor = floor};
    keep_doorsteps(digging, room, true);
    bool is_sketched = sketch_cave(&cave);
    keep_doorsteps(digging, room, false);
    if (!is_sketched)
        return false;
    const GArray *ways = bucket_at(digging->ways_of, room);
    g_autofree Path *paths = g_new0(Path, ways->len + 1);
    digging_set_floor(digging, room, floor);
    bool is_dug = dig_loose_ways(digging, room, paths);
    for (int i = 0; i < length_of(ways); i++) {
        if (is_dug && paths[i].points) {
            digging_replace_path(digging, AT(ways, int, i), paths[i]);
            continue;
        }
        for (int j = 0; j + 1 < paths[i].count; j++)
            grid_fill(digging->owners, path_stretch(paths[i], j), NONE);
        g_free(paths[i].points);
    }
    if (!is_dug)
        digging_fill_room(digging, room, NONE);
    return is_dug;
}

static void fill_loose_ways(Digging *digging, int room, bool is_dug) {
    FOR_EACH (const int, index, bucket_at(digging->ways_of, room))
        if (!is_fixed(digging, way_at(digging, *index)))
            digging_fill_way(digging, *index, is_dug ? way_mark(*index) : NONE);
}

bool carve_cave_in(Digging *digging, int room, Rect box) {
    for (int tries = 0; tries < TRIES; tries++)
        if (try_cave(digging, room, box))
            return true;
    return false;
}

void carve_cave(Digging *digging, int room) {
    Space *space = space_at(digging->map->graph, room);
    g_autoptr(Grid) old = space_grid(space, room);
    digging_fill_room(digging, room, NONE);
    fill_loose_ways(digging, room, false);
    if (carve_cave_in(digging, room, old->bounds))
        return;
    digging_set_floor(digging, room, old);
    fill_loose_ways(digging, room, true);
}
