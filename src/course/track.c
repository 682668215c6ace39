// Dijkstra's method over cells and headings, so that it can charge for bends. A cell is cheaper the
// farther it is from a wall.
#include "course/track.h"

#include "base/heap.h"
#include "model/footing.h"

enum {
    DEEPEST = 7,
    PRICE_OF_OLD_CELL = 2,
    PRICE_OF_BEND = 50,
    PRICE_OF_CURVE = 10,
    PRICE_OF_PILLAR = 200
};
static const int PRICES_BY_DEPTH[DEEPEST + 1] = {0, 130, 28, 19, 15, 12, 11, 10};

// Each cell has a bit for each side that the line may leave by, and another if no door shuts it.
enum { STEP_ALLOWED = 1, STEP_FREE = 1 << SIDE_COUNT };

struct Track {
    const Bed *bed;
    TrackRules rules;
    Grid *steps, *depths;
    Grid *footing;      // of the courses that rails must cross by bridge; or NULL
    int *totals, *last; // for each cell and heading: its price or NONE, and the state before it
};

static bool can_step(const Track *track, Point cell, Side side, int bit) {
    return grid_has_bits(track->steps, cell, bit << side);
}

static bool is_old(const Track *track, Point cell) {
    return track->rules.old && grid_get(track->rules.old, cell) == 0;
}

static void allow_step(Track *track, Point cell, Side side, int bits) {
    grid_set(track->steps, cell, MAX(grid_get(track->steps, cell), 0) | bits << side);
}

static void find_steps(Track *track) {
    const Bed *bed = track->bed;
    FOR_CELLS (cell, bed->floor) {
        int space = grid_get(bed->owners, cell);
        if (space == NONE)
            continue;
        grid_set(track->steps, cell, 0);
        FOR_SIDES (side)
            if (grid_get(bed->owners, point_step(cell, side)) == space)
                allow_step(track, cell, side, STEP_ALLOWED | STEP_FREE);
    }
    FOR_EACH (const Opening, opening, bed->map->openings) {
        if (opening->level != bed->level || opening->link == NONE ||
            !track->rules.links[opening->link])
            continue;
        int bits = STEP_ALLOWED | (opening_is_gap(opening) ? STEP_FREE : 0);
        Rect cells = opening_cells(opening);
        FOR_CELLS (cell, cells) {
            Point beyond = point_step(cell, opening->side);
            if (grid_get(bed->owners, cell) == NONE || grid_get(bed->owners, beyond) == NONE)
                continue;
            allow_step(track, cell, opening->side, bits);
            allow_step(track, beyond, side_opposite(opening->side), bits);
        }
    }
}

// Whether no wall or door stands in the block of four cells towards a side and the next one round.
static bool is_corner_free(const Track *track, Point cell, Side side, int bit) {
    Side next = side_turn(side, 1);
    return can_step(track, cell, side, bit) && can_step(track, cell, next, bit) &&
           can_step(track, point_step(cell, side), next, bit) &&
           can_step(track, point_step(cell, next), side, bit);
}

bool track_has_walkway(const Track *track, Point cell) {
    FOR_SIDES (side)
        if (is_corner_free(track, cell, side, STEP_FREE))
            return true;
    return false;
}

static void find_depths(Track *track) {
    g_autoptr(GArray) queue = ARRAY_OF(Point);
    FOR_CELLS (cell, track->bed->floor) {
        if (grid_get(track->steps, cell) == NONE)
            continue;
        bool is_by_wall = false;
        FOR_SIDES (side)
            is_by_wall = is_by_wall || !is_corner_free(track, cell, side, STEP_ALLOWED);
        grid_set(track->depths, cell, is_by_wall ? 1 : DEEPEST);
        if (is_by_wall)
            g_array_append_val(queue, cell);
    }
    for (int i = 0; i < length_of(queue); i++) {
        Point cell = AT(queue, Point, i);
        int depth = grid_get(track->depths, cell) + 1;
        FOR_SIDES (side) {
            Point next = point_step(cell, side);
            if (grid_get(track->depths, next) <= depth)
                continue;
            grid_set(track->depths, next, depth);
            g_array_append_val(queue, next);
        }
    }
}

Track *track_new(const Bed *bed, TrackRules rules) {
    Track *track = g_new(Track, 1);
    *track = (Track){
        .bed = bed, .rules = rules, .steps = grid_new(bed->floor), .depths = grid_new(bed->floor)};
    if (rules.kind == COURSE_RAILS)
        track->footing = map_footing(bed->map, bed->level, bed->owners);
    find_steps(track);
    find_depths(track);
    return track;
}

void track_free(Track *track) {
    g_free(track->steps);
    g_free(track->depths);
    g_free(track->footing);
    g_free(track->totals);
    g_free(track->last);
    g_free(track);
}

int track_depth(const Track *track, Point cell) {
    return grid_get(track->depths, cell);
}

static bool has_footing(const Track *track, Point cell, int bits) {
    return track->footing && footing_has(track->footing, cell, bits);
}

static bool is_barred(const Track *track, Point cell) {
    int bits = BED_FLIGHT | (track->rules.kind == COURSE_RAILS ? BED_STEPS : 0);
    return bed_has(track->bed, cell, bits) || has_footing(track, cell, FOOTING_GAP);
}

// A channel can pass beneath a centrepiece, but rails must go round it.
static bool rails_must_avoid(const Track *track, Point cell) {
    return track->rules.kind == COURSE_RAILS && bed_has(track->bed, cell, BED_FURNITURE);
}

bool track_can_start(const Track *track, Point cell) {
    return grid_get(track->steps, cell) != NONE && !is_barred(track, cell);
}

Point track_heart(const Track *track, int space) {
    Rect bounds = space_bounds(space_at(track->bed->map->graph, space));
    Point heart = {bounds.x, bounds.y};
    int best = G_MININT;
    FOR_CELLS (cell, bounds) {
        if (grid_get(track->bed->owners, cell) != space)
            continue;
        int rating = 16 * track_depth(track, cell) - centres_apart(rect_of_cell(cell), bounds) -
                     (is_barred(track, cell) || has_footing(track, cell, ~0) ? 1000 : 0) -
                     (rails_must_avoid(track, cell) ? 100 : 0);
        heart = rating > best ? cell : heart;
        best = MAX(best, rating);
    }
    return heart;
}

// Returns NONE for a cell that the line may not take. Rails wind with a cave.
static int price_step(const Track *track, Point from, Point to, bool bends) {
    int space = grid_get(track->bed->owners, to);
    if (is_barred(track, to) || !(track->rules.spaces[space] || is_old(track, to)))
        return NONE;
    if (is_old(track, to))
        return PRICE_OF_OLD_CELL;
    bool curves = track->rules.kind == COURSE_RAILS &&
                  space_at(track->bed->map->graph, space)->floor.shape == SHAPE_CAVE;
    int price = PRICES_BY_DEPTH[CLAMP(track_depth(track, to), 0, DEEPEST)];
    if (has_footing(track, to, FOOTING_BRINK))
        price = PRICES_BY_DEPTH[1];
    if (bed_has(track->bed, to, BED_PILLAR) || rails_must_avoid(track, to))
        price += PRICE_OF_PILLAR;
    // A curve there would leave the deck by its side.
    if (bends && has_footing(track, from, FOOTING_BRIDGE | FOOTING_LANDING))
        price += PRICE_OF_PILLAR;
    return price + (!bends ? 0 : curves ? PRICE_OF_CURVE : PRICE_OF_BEND);
}

static int state_of(const Track *track, Point cell, Side heading) {
    return SIDE_COUNT * grid_index(track->steps, cell) + (int)heading;
}

static Point cell_of(const Track *track, int state) {
    Rect bounds = track->steps->bounds;
    return (Point){bounds.x + state / SIDE_COUNT % bounds.w,
                   bounds.y + state / SIDE_COUNT / bounds.w};
}

void track_search(Track *track, Point from) {
    int count = SIDE_COUNT * track->steps->bounds.w * track->steps->bounds.h;
    g_free(track->totals);
    g_free(track->last);
    track->totals = ints_new(count, NONE);
    track->last = ints_new(count, NONE);
    g_autoptr(GArray) heap = ARRAY_OF(HeapEntry);
    FOR_SIDES (side) {
        track->totals[state_of(track, from, side)] = 0;
        heap_push(heap, 0, state_of(track, from, side));
    }
    for (HeapEntry next; heap_pop(heap, &next);) {
        Point cell = cell_of(track, next.item);
        Side heading = (Side)(next.item % SIDE_COUNT);
        for (int turn = -1; turn <= 1 && next.priority == track->totals[next.item]; turn++) {
            Side side = side_turn(heading, turn);
            Point to = point_step(cell, side);
            int price = can_step(track, cell, side, STEP_ALLOWED)
                            ? price_step(track, cell, to, turn != 0)
                            : NONE;
            if (price == NONE)
                continue;
            int state = state_of(track, to, side);
            if (track->totals[state] != NONE && track->totals[state] <= next.priority + price)
                continue;
            track->totals[state] = next.priority + price;
            track->last[state] = next.item;
            heap_push(heap, next.priority + price, state);
        }
    }
}

static int cheapest_state(const Track *track, Point cell) {
    int best = NONE;
    FOR_SIDES (side) {
        int state = state_of(track, cell, side);
        if (track->totals[state] != NONE &&
            (best == NONE || track->totals[state] < track->totals[best]))
            best = state;
    }
    return best;
}

bool track_reaches(const Track *track, Point cell) {
    return cheapest_state(track, cell) != NONE;
}

int track_price_to(const Track *track, Point cell) {
    int state = cheapest_state(track, cell);
    return state == NONE ? G_MAXINT : track->totals[state];
}

GArray *track_line_to(const Track *track, Point cell) {
    GArray *line = ARRAY_OF(Point);
    int count = 0;
    for (int state = cheapest_state(track, cell); state != NONE; state = track->last[state])
        count++;
    g_array_set_size(line, count);
    for (int state = cheapest_state(track, cell); state != NONE; state = track->last[state])
        AT(line, Point, --count) = cell_of(track, state);
    return line;
}

void course_follow_line(Course *course, const GArray *line, double width) {
    g_array_set_size(course->points, 0);
    FOR_EACH (const Point, cell, line) {
        CoursePoint point = {.at = {cell->x + 0.5, cell->y + 0.5}, .width = width};
        g_array_append_val(course->points, point);
    }
}

void trim_hook(GArray *line, bool is_last_end) {
    int count = length_of(line);
    if (count < 4)
        return;
    Point end = AT(line, Point, is_last_end ? count - 1 : 0);
    Point inner = AT(line, Point, is_last_end ? count - 3 : 2);
    if (end.x != inner.x && end.y != inner.y)
        g_array_remove_index(line, is_last_end ? count - 1 : 0);
}
