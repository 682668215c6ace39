#include "course/channel.h"
#include "dice/random.h"

enum {
    LONGEST_OUTFALL = 20,
    SHORT_OUTFALL = 4, // where it cannot reach the edge of the level

    MOST_CELLS_TAKEN_BACK = 16,
    BASIN_PERCENT = 65,
    GREAT_ROOM_CELLS = 100,
    MOST_BASINS = 2,
    WIDEST_BASIN = 9,
    BASIN_DEPTH = 4, // the least distance of its middle from a wall
    LONGEST_HALF_BASIN = 6,
};

typedef struct {
    int back; // the cells that the line gives up
    Side side;
    int length, rating;
} Outfall;

int measure_outfall(const Bed *bed, Point cell, Side side, int most) {
    for (int length = 0; length < most; length++) {
        Point next = point_move(cell, side, length + 1);
        Rect ahead = rect_grow(rect_of_cell(point_step(next, side)), 1);
        if (!grid_is_all(bed->owners, ahead, NONE) || bed_has(bed, next, BED_BY_WAY))
            return length;
    }
    return most;
}

static bool comes_near_line(const GArray *line, Point end, Point cell) {
    FOR_EACH (const Point, other, line)
        if (point_distance(*other, cell) <= 2 && point_distance(*other, end) > 2)
            return true;
    return false;
}

// Returns 0 if there can be no outfall on that side. `length` gets its cells from the line's end.
static int rate_outfall(const Bed *bed, const GArray *line, Point end, Side side, int *length) {
    int space = grid_get(bed->owners, end);
    Point cell = end;
    while (grid_get(bed->owners, point_step(cell, side)) == space) {
        cell = point_step(cell, side);
        if (bed_has(bed, cell, BED_DOORWAY | BED_FLIGHT) || comes_near_line(line, end, cell))
            return 0;
    }
    // In a niche it would be under a grating, and so come to a wall that is whole.
    Point flanks[] = {point_step(cell, side_turn(side, -1)), point_step(cell, side_turn(side, 1))};
    if (grid_get(bed->owners, flanks[0]) != space && grid_get(bed->owners, flanks[1]) != space)
        return 0;
    int to_edge = 2;
    while (to_edge <= LONGEST_OUTFALL && rect_has(bed->floor, point_move(cell, side, to_edge - 1)))
        to_edge++;
    int clear = measure_outfall(bed, cell, side, to_edge);
    bool gets_out = clear == to_edge && to_edge <= LONGEST_OUTFALL;
    if (!gets_out && clear < SHORT_OUTFALL)
        return 0;
    *length = point_distance(end, cell) + (gets_out ? to_edge : SHORT_OUTFALL);
    return gets_out ? 3 * LONGEST_OUTFALL - to_edge : 1;
}

// The cell that lies so many back from one end of a line.
static Point cell_from_end(const GArray *line, bool is_last_end, int back) {
    return AT(line, Point, is_last_end ? length_of(line) - 1 - back : back);
}

// Where a door or other floor lies ahead, it gives up the last stretch of the line and turns off
// earlier. It keeps most of its length, and gives up no great room.
void add_outfall(const Bed *bed, GArray *line, bool is_last_end) {
    Outfall best = {0};
    g_autoptr(GArray) shorter = g_array_copy(line);
    for (int back = 0; back <= MIN(MOST_CELLS_TAKEN_BACK, length_of(line) / 3) && shorter->len > 1;
         back++) {
        Point end = cell_from_end(shorter, is_last_end, 0);
        Side heading = side_towards(cell_from_end(shorter, is_last_end, 1), end);
        int space = grid_get(bed->owners, end);
        if (space == NONE ||
            (back > BASIN_DEPTH &&
             space_cell_count(space_at(bed->map->graph, space)) >= GREAT_ROOM_CELLS))
            break;
        for (int turn = -1; turn <= 1; turn++) {
            Outfall outfall = {.back = back, .side = side_turn(heading, turn)};
            outfall.rating = rate_outfall(bed, shorter, end, outfall.side, &outfall.length);
            if (outfall.rating)
                outfall.rating =
                    outfall.rating + (turn == 0 ? 4 : 0) + MOST_CELLS_TAKEN_BACK - back;
            best = outfall.rating > best.rating ? outfall : best;
        }
        g_array_remove_index(shorter, is_last_end ? shorter->len - 1 : 0);
    }
    Point end = cell_from_end(line, is_last_end, best.back);
    g_array_remove_range(line, is_last_end ? line->len - best.back : 0, best.back);
    for (int i = 1; i <= best.length; i++)
        g_array_insert_vals(line, is_last_end ? line->len : 0,
                            (Point[]){point_move(end, best.side, i)}, 1);
}

// Whether one can step off the channel's line from a point, within its space.
static bool has_way_aside(const Bed *bed, const Course *channel, int index) {
    Point cell = course_cell(channel, index);
    FOR_SIDES (side) {
        Point next = point_step(cell, side);
        if (grid_get(bed->owners, next) == grid_get(bed->owners, cell) &&
            !point_equal(next, course_cell(channel, MAX(index - 1, 0))) &&
            !point_equal(next,
                         course_cell(channel, MIN(index + 1, length_of(channel->points) - 1))))
            return true;
    }
    return false;
}

// Whoever comes out of a narrow neck must have floor to step onto.
static void cover_landing(const Bed *bed, Course *channel, int neck, int next) {
    if (next >= 0 && next < length_of(channel->points) && !has_way_aside(bed, channel, neck) &&
        grid_get(bed->owners, course_cell(channel, next)) != NONE)
        course_point(channel, next)->is_covered = true;
}

// A flag for each space in which one of the map's channels is open. A second one there is grated,
// so that the walkways and bridges of the first stay whole.
static bool *flag_wet_spaces(const Bed *bed) {
    bool *is_wet = g_new0(bool, space_count(bed->map->graph));
    FOR_EACH (const Course, course, bed->map->courses) {
        for (int i = 0; course->kind == COURSE_CHANNEL && course->level == bed->level &&
                        i < length_of(course->points);
             i++) {
            int space = grid_get(bed->owners, course_cell(course, i));
            if (space != NONE && !course_point(course, i)->is_covered)
                is_wet[space] = true;
        }
    }
    return is_wet;
}

void add_culverts(const Bed *bed, const Track *track, Course *channel) {
    int count = length_of(channel->points);
    g_autofree bool *is_wet = flag_wet_spaces(bed);
    g_autofree bool *is_tight = g_new0(bool, count);
    for (int i = 0; i < count; i++) {
        Point cell = course_cell(channel, i);
        is_tight[i] = grid_get(bed->owners, cell) != NONE &&
                      (!track_has_walkway(track, cell) || is_wet[grid_get(bed->owners, cell)] ||
                       bed_has(bed, cell, BED_NARROW_DOOR | BED_STEPS | BED_FURNITURE));
        // An outfall that stops short of the level's edge goes on underground.
        bool dives = (i == 0 || i + 1 == count) && grid_get(bed->owners, cell) == NONE &&
                     rect_has(bed->floor, cell);
        course_point(channel, i)->is_covered = is_tight[i] || dives;
    }
    for (int i = 0; i < count; i++)
        for (int step = -1; is_tight[i] && step <= 1; step += 2)
            cover_landing(bed, channel, i, i + step);
    for (Span run = BEFORE_COURSE; course_next_run(channel, &run);)
        if (run.first == run.last)
            course_point(channel, run.first)->is_covered = true;
}

bool basin_fits(const Bed *bed, Rect basin) {
    int space = grid_get(bed->owners, (Point){basin.x, basin.y});
    Rect around = rect_grow(basin, 1);
    FOR_CELLS (cell, around)
        if (space == NONE || grid_get(bed->owners, cell) != space ||
            bed_has(bed, cell, BED_DOORWAY | BED_FLIGHT))
            return false;
    return true;
}

// It grows evenly about a cell while two cells of floor are left on each side.
static Rect grow_basin(const Bed *bed, const Track *track, Point middle) {
    Rect basin = rect_of_cell(middle);
    for (int step = 0; step < 2 * LONGEST_HALF_BASIN; step++) {
        Side side = step % 2 ? SIDE_SOUTH : SIDE_EAST;
        Rect larger = rect_union(rect_move(basin, side, 1), rect_move(basin, side, -1));
        int half = rect_length(larger, side_axis(side)) / 2;
        if (basin_fits(bed, larger) && track_depth(track, point_move(middle, side, half)) > 2 &&
            track_depth(track, point_move(middle, side, -half)) > 2 &&
            MIN(larger.w, larger.h) <= WIDEST_BASIN)
            basin = larger;
    }
    return basin;
}

static bool is_open_in(const Course *channel, Rect cells) {
    bool enters = false;
    for (int i = 0; i < length_of(channel->points); i++) {
        if (!rect_has(cells, course_cell(channel, i)))
            continue;
        if (course_point(channel, i)->is_covered)
            return false;
        enters |= rect_has(rect_grow(cells, -1), course_cell(channel, i));
    }
    return enters;
}

static int compare_areas(const void *a, const void *b) {
    const Rect *one = a;
    const Rect *other = b;
    return other->w * other->h - one->w * one->h;
}

// Each lies in the middle of a built room that the channel crosses, and the largest are kept. Some
// rooms go without, and have the tanks of their own interior instead.
void add_basins(const Bed *bed, const Track *track, Course *channel, Random *random) {
    int last_space = NONE;
    for (int i = 0; i < length_of(channel->points); i++) {
        int space = grid_get(bed->owners, course_cell(channel, i));
        if (space == last_space || space == NONE ||
            space_at(bed->map->graph, space)->floor.shape == SHAPE_CAVE)
            continue;
        last_space = space;
        Point heart = track_heart(track, space);
        Rect basin = grow_basin(bed, track, heart);
        if (track_depth(track, heart) >= BASIN_DEPTH && MIN(basin.w, basin.h) >= 3 &&
            is_open_in(channel, basin) && random_percent(random, BASIN_PERCENT))
            g_array_append_val(channel->basins, basin);
    }
    g_array_sort(channel->basins, compare_areas);
    g_array_set_size(channel->basins, MIN(channel->basins->len, MOST_BASINS));
}
