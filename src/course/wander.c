// Each try draws a winding guide through a large room, and finds the cheapest line near it by
// dynamic programming: one step along the level at a time, and at most one aside. So the work grows
// with the level's length alone, and the line can neither skirt the map nor turn back.
#include "course/wander.h"

#include "course/bridges.h"
#include "course/cover.h"
#include "model/walk.h"

#include <math.h>

enum {
    TRIES = 24,
    ROOMS_TRIED = 3,
    REACH = 7, // from the guide to either side
    LANES = 2 * REACH + 1,
    LONGEST_TAIL = 8,  // beyond the last floor that it crosses
    OVERRUN_CELLS = 3, // beyond the level's floor
    SMALL_ROOM_CELLS = 30,
    FEWEST_POINTS_IN_ROOM = 4,
    PRICE_OF_BREAK = 45, // for each stretch that is covered
    PRICE_OF_FAULT = 30,
    BRIDGES_WANTED = 3,
    REWARD_OF_BRIDGE = 15,
    ROOMS_WANTED_BEYOND = 4,
    REWARD_OF_ROOM_BEYOND = 18,
    OUT_OF_REACH = G_MAXINT / 4,
};

typedef struct {
    const Bed *bed;
    Random *random;
    CourseKind kind;
    int *prices;      // for each space, of crossing one of its cells
    bool *is_guarded; // for each space: a lock or a secret is on every way to it
} Wanderer;

typedef struct {
    int room;
    Point through;
    Axis axis;
    int first, count; // of its steps along the axis
} Guide;

// `count` values from -1 to 1, which change smoothly over about `pitch` of them.
static double *roll_wave(Random *random, int count, int pitch) {
    double *wave = g_new0(double, count);
    double from = 0;
    double to = random_between(random, -100, 100) / 100.0;
    int phase = random_below(random, pitch);
    for (int i = 0; i < count; i++) {
        if (i == 0 || (i + phase) % pitch == 0) {
            from = to;
            to = random_between(random, 30, 100) / (from > 0 ? -100.0 : 100.0);
        }
        double share = (double)((i + phase) % pitch) / pitch;
        wave[i] = from + (to - from) * share * share * (3 - 2 * share);
    }
    return wave;
}

// To run along a wall, on either side of it, is dearer than to cross it.
static int price_cell(const Wanderer *wanderer, Axis axis, Point cell) {
    const Bed *bed = wanderer->bed;
    int space = grid_get(bed->owners, cell);
    int price = space == NONE ? 14 : wanderer->prices[space];
    for (int aside = -2; aside <= 2; aside++) {
        int other = grid_get(bed->owners, point_shift(cell, point_at(axis, 0, aside)));
        if (other != space)
            price += other != NONE && wanderer->is_guarded[other] ? 40 : 10;
    }
    return price + (bed_has(bed, cell, BED_NEAR_WAY) ? 45 : 0) +
           (bed_has(bed, cell, BED_BY_WAY | BED_FURNITURE) ? 30 : 0);
}

// For each step, the coordinate across the axis of the first of its lanes.
static int *roll_lanes(const Wanderer *wanderer, const Guide *guide) {
    Axis across = axis_across(guide->axis);
    g_autofree double *wave = roll_wave(wanderer->random, guide->count, 9);
    double slope = random_between(wanderer->random, -40, 40) / 100.0;
    int fixed = point_on(guide->through, guide->axis) - guide->first;
    int *lanes = ints_new(guide->count, 0);
    for (int i = 0; i < guide->count; i++) {
        int lane = point_on(guide->through, across) +
                   (int)floor(slope * (i - fixed) + 2.5 * (wave[i] - wave[fixed]) + 0.5);
        Rect floor = wanderer->bed->floor;
        lanes[i] = CLAMP(lane, rect_start(floor, across), rect_end(floor, across) - 1) - REACH;
    }
    return lanes;
}

// The cheapest of the three lanes of the step before from which one can reach a coordinate.
static int best_lane_before(const int *totals, int first_lane, int coordinate) {
    static const int ASIDE[] = {0, -1, 1};
    int best = NONE;
    for (int i = 0; i < COUNT_OF(ASIDE); i++) {
        int lane = coordinate + ASIDE[i] - first_lane;
        if (lane >= 0 && lane < LANES && (best == NONE || totals[lane] < totals[best]))
            best = lane;
    }
    return best;
}

// For each step, its coordinate across the axis.
static double *find_line(const Wanderer *wanderer, const Guide *guide) {
    g_autofree int *lanes = roll_lanes(wanderer, guide);
    g_autofree int *totals = ints_new(guide->count * LANES, OUT_OF_REACH);
    int fixed = point_on(guide->through, guide->axis) - guide->first;
    int *row = totals;
    for (int i = 0; i < guide->count; i++) {
        row = totals + (ptrdiff_t)i * LANES;
        for (int lane = 0; lane < LANES; lane++) {
            int before = i ? best_lane_before(row - LANES, lanes[i - 1], lanes[i] + lane) : lane;
            int off_guide = (lane - REACH) * (lane - REACH);
            if (before != NONE)
                row[lane] = (i ? row[before - LANES] : 0) + off_guide * (i == fixed ? 60 : 1) +
                            price_cell(wanderer, guide->axis,
                                       point_at(guide->axis, guide->first + i, lanes[i] + lane));
        }
    }
    int lane = 0;
    for (int other = 1; other < LANES; other++)
        lane = row[other] < row[lane] ? other : lane;
    double *line = g_new0(double, guide->count);
    for (int i = guide->count - 1; i >= 0; i--, row -= i >= 0 ? LANES : 0) {
        line[i] = lanes[i] + lane + 0.5;
        int before = i ? best_lane_before(row - LANES, lanes[i - 1], lanes[i] + lane) : NONE;
        lane = before == NONE ? REACH : before;
    }
    return line;
}

static void smooth_line(double *line, int count, int passes) {
    for (int pass = 0; pass < passes; pass++) {
        double before = line[0];
        for (int i = 1; i + 1 < count; i++) {
            double here = line[i];
            line[i] = (before + 2 * here + line[i + 1]) / 4;
            before = here;
        }
    }
}

static double round_to_twentieths(double length) {
    return floor(length * 20 + 0.5) / 20;
}

// The steps of a line that are kept. A long tail through the rock would only take paper.
static Span trim_tails(const Wanderer *wanderer, const Guide *guide, const double *line) {
    int fixed = point_on(guide->through, guide->axis) - guide->first;
    Span on_floor = {fixed, fixed};
    for (int i = 0; i < guide->count; i++)
        if (grid_get(wanderer->bed->owners,
                     point_at(guide->axis, guide->first + i, (int)floor(line[i]))) != NONE)
            on_floor = (Span){MIN(on_floor.first, i), MAX(on_floor.last, i)};
    return (Span){MAX(on_floor.first - LONGEST_TAIL, 0),
                  MIN(on_floor.last + LONGEST_TAIL, guide->count - 1)};
}

// A stream swells gently. A chasm is jagged, and widest where it splits its room.
static Course shape_course(const Wanderer *wanderer, const Guide *guide) {
    bool is_chasm = wanderer->kind == COURSE_CHASM;
    g_autofree double *line = find_line(wanderer, guide);
    smooth_line(line, guide->count, is_chasm ? 3 : 7);
    g_autofree double *sway = roll_wave(wanderer->random, guide->count, is_chasm ? 2 : 5);
    g_autofree double *swell = roll_wave(wanderer->random, guide->count, is_chasm ? 3 : 6);
    Rect room = space_bounds(space_at(wanderer->bed->map->graph, guide->room));
    double scale = CLAMP(rect_length(room, axis_across(guide->axis)) / 10.0, 0.7, 1);
    bool is_reversed = random_percent(wanderer->random, 50);
    Course course = course_new(wanderer->kind, wanderer->bed->level);
    Span kept = trim_tails(wanderer, guide, line);
    for (int step = 0; step <= kept.last - kept.first; step++) {
        int i = is_reversed ? kept.last - step : kept.first + step;
        bool dives = !is_chasm && ((kept.first > 0 && i == kept.first) ||
                                   (kept.last + 1 < guide->count && i == kept.last));
        double far = (guide->first + i - point_on(guide->through, guide->axis)) / 12.0;
        double width = is_chasm ? (1.7 + 1.6 / (1 + far * far)) * (1 + 0.2 * swell[i])
                                : 1.6 + 1.1 / (1 + 2 * far * far) + 0.65 * swell[i];
        // A chasm peters out at both ends.
        double tip = is_chasm ? MIN((MIN(i - kept.first, kept.last - i) + 0.6) / 4, 1) : 1;
        double along = guide->first + i + 0.5;
        double across = round_to_twentieths(line[i] + 0.35 * sway[i]);
        CoursePoint point = {
            .at = guide->axis == AXIS_X ? (Vec){along, across} : (Vec){across, along},
            .is_covered = dives,
            .width = round_to_twentieths(MAX(tip * MAX(scale * width, 1.4), 0.25))};
        g_array_append_val(course.points, point);
    }
    return course;
}

// The rooms on the side of it that has fewer, up to the number wanted.
static int count_rooms_beyond(const Bed *bed, const Course *course) {
    Vec from = course_point(course, 0)->at;
    Vec to = course_point(course, length_of(course->points) - 1)->at;
    int counts[2] = {0};
    FOR_EACH (const Space, space, bed->map->graph->spaces) {
        if (space->floor.level != bed->level || space->identity.kind != SPACE_ROOM)
            continue;
        Point twice = rect_double_centre(space_bounds(space));
        Vec gap = {twice.x / 2.0 - from.x, twice.y / 2.0 - from.y};
        counts[gap.x * (to.y - from.y) > gap.y * (to.x - from.x)]++;
    }
    return MIN(MIN(counts[0], counts[1]), ROOMS_WANTED_BEYOND);
}

// It should be seen in rooms, be seldom covered, and lie across the party's way. Returns G_MININT
// if it crosses no room.
static int rate_course(const Wanderer *wanderer, const Course *course, int bridge_count) {
    const Bed *bed = wanderer->bed;
    int rating = REWARD_OF_BRIDGE * MIN(bridge_count, BRIDGES_WANTED) +
                 REWARD_OF_ROOM_BEYOND * count_rooms_beyond(bed, course);
    for (Span run = BEFORE_COURSE; course_next_run(course, &run);)
        rating -= course_point(course, run.first)->is_covered && run.first > 0 &&
                          run.last + 1 < length_of(course->points)
                      ? PRICE_OF_BREAK
                      : 0;
    int in_rooms = 0;
    for (int i = 0; i < length_of(course->points); i++) {
        int space = grid_get(bed->owners, course_cell(course, i));
        bool is_covered = course_point(course, i)->is_covered;
        in_rooms += !is_covered && space != NONE &&
                    space_at(bed->map->graph, space)->identity.kind == SPACE_ROOM;
        rating -= !is_covered ? 0 : space == NONE ? 2 : 8;
        rating -= space != NONE && wanderer->is_guarded[space] ? 8 : 0;
        rating -= bed_has(bed, course_cell(course, i), BED_FURNITURE) ? 15 : 0;
    }
    return in_rooms < FEWEST_POINTS_IN_ROOM ? G_MININT : rating + 3 * in_rooms;
}

// Of a few cells of the room, the one that is farthest from its walls and doors.
static Guide roll_guide(const Wanderer *wanderer, int room) {
    const Bed *bed = wanderer->bed;
    Rect bounds = space_bounds(space_at(bed->map->graph, room));
    Guide guide = {.room = room};
    guide.axis = random_below(wanderer->random, bed->floor.w + bed->floor.h) < bed->floor.w
                     ? AXIS_X
                     : AXIS_Y;
    guide.first = rect_start(bed->floor, guide.axis) - OVERRUN_CELLS;
    guide.count = rect_length(bed->floor, guide.axis) + 2 * OVERRUN_CELLS;
    for (int i = 0, least = G_MAXINT; i < 8; i++) {
        int x = bounds.x + random_below(wanderer->random, bounds.w);
        Point cell = {x, bounds.y + random_below(wanderer->random, bounds.h)};
        int price = price_cell(wanderer, guide.axis, cell) +
                    (grid_get(bed->owners, cell) == room ? 0 : 500);
        guide.through = price < least ? cell : guide.through;
        least = MIN(least, price);
    }
    return guide;
}

// Fills in the prices, and lists the largest rooms first. Caves count for more.
static void survey_spaces(const Wanderer *wanderer, int rooms[ROOMS_TRIED]) {
    const Graph *graph = wanderer->bed->map->graph;
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    int sizes[ROOMS_TRIED] = {0};
    for (int i = 0; i < space_count(graph); i++) {
        const Space *space = space_at(graph, i);
        if (space->floor.level != wanderer->bed->level)
            continue;
        int link = space->floor.dug_for;
        wanderer->is_guarded[i] =
            link == NONE ? distances[i] == NONE : link_at(graph, link)->way.secret;
        bool is_cave = space->floor.shape == SHAPE_CAVE;
        int size = space->identity.kind == SPACE_ROOM ? space_cell_count(space) : 0;
        int price = is_cave ? 2 : 6;
        if (size < SMALL_ROOM_CELLS)
            price = size && !is_cave ? 50 : 14;
        wanderer->prices[i] = price + (wanderer->is_guarded[i] ? 60 : 0);
        size = size * (is_cave ? 3 : 2) / (wanderer->is_guarded[i] ? 4 : 1);
        for (int rank = ROOMS_TRIED - 1; rank >= 0 && size > sizes[rank]; rank--) {
            if (rank + 1 < ROOMS_TRIED) {
                sizes[rank + 1] = sizes[rank];
                rooms[rank + 1] = rooms[rank];
            }
            sizes[rank] = size;
            rooms[rank] = i;
        }
    }
}

void lay_wandering_course(const Bed *bed, CourseKind kind, Random *random) {
    int count = space_count(bed->map->graph);
    g_autofree int *prices = ints_new(count, 0);
    g_autofree bool *is_guarded = g_new0(bool, count);
    Wanderer wanderer = {
        .bed = bed, .random = random, .kind = kind, .prices = prices, .is_guarded = is_guarded};
    int rooms[ROOMS_TRIED] = {NONE, NONE, NONE};
    survey_spaces(&wanderer, rooms);
    g_auto(Course) best = {0};
    int best_rating = G_MININT;
    for (int i = 0; i < TRIES; i++) {
        if (rooms[i % ROOMS_TRIED] == NONE)
            continue;
        Guide guide = roll_guide(&wanderer, rooms[i % ROOMS_TRIED]);
        g_auto(Course) course = shape_course(&wanderer, &guide);
        cover_between_spaces(bed, &course);
        if (rate_course(&wanderer, &course, BRIDGES_WANTED) <= best_rating)
            continue;
        bridge_course(bed, &course);
        int rating = rate_course(&wanderer, &course, length_of(course.bridges));
        // Bridging may cover what lay in a room, and nothing can be taken from the least rating.
        if (rating == G_MININT)
            continue;
        rating -= PRICE_OF_FAULT * (count_crossing_faults(bed, &course) +
                                    MAX(length_of(course.bridges) - BRIDGES_WANTED, 0));
        if (rating <= best_rating)
            continue;
        course_clear(&best);
        best = course_copy(&course);
        best_rating = rating;
    }
    if (best.points)
        map_add_course(bed->map, course_copy(&best));
}
