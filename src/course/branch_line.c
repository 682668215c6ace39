#include "course/branch_line.h"

#include "course/long_way.h"
#include "course/track.h"
#include "model/footing.h"

enum {
    LEAST_WORKING_CELLS = 36,
    SHORTEST_BRANCH = 6,
    LONGEST_BRANCH = 26,
    SHARED_CELLS = 2, // that it runs on the line, so that it curves away from it
};

static int cells_from_line(const GArray *line, Point cell) {
    int least = G_MAXINT;
    FOR_EACH (const Point, other, line)
        least = MIN(least, point_distance(*other, cell));
    return least;
}

// The largest room whose heart the line could reach, and does not come near; or NONE.
static int choose_working(const Bed *bed, const Track *track, const GArray *line) {
    int chosen = NONE;
    int most = LEAST_WORKING_CELLS;
    for (int i = 0; i < space_count(bed->map->graph); i++) {
        const Space *space = space_at(bed->map->graph, i);
        if (space->floor.level != bed->level || space->identity.kind != SPACE_ROOM ||
            space_cell_count(space) < most)
            continue;
        Point heart = track_heart(track, i);
        int distance = cells_from_line(line, heart);
        if (distance < SHORTEST_BRANCH || distance > LONGEST_BRANCH || !track_reaches(track, heart))
            continue;
        chosen = i;
        most = space_cell_count(space);
    }
    return chosen;
}

// The place in the line that is cheapest to reach from where the last search started.
static int find_points(const Track *track, const GArray *line) {
    int best = 0;
    for (int i = 1; i < length_of(line); i++)
        if (track_price_to(track, AT(line, Point, i)) <
            track_price_to(track, AT(line, Point, best)))
            best = i;
    return best;
}

static bool is_by_bridge(const Bed *bed, Point cell) {
    g_autoptr(Grid) footing = map_footing(bed->map, bed->level, bed->owners);
    Rect near = rect_grow(rect_of_cell(cell), SHARED_CELLS);
    FOR_CELLS (other, near)
        if (footing_has(footing, other, FOOTING_BRIDGE))
            return true;
    return false;
}

void lay_branch_line(const Bed *bed, const GArray *line) {
    const Graph *graph = bed->map->graph;
    g_autofree bool *links = flag_usable_links(graph, bed->level, COURSE_RAILS);
    g_autofree bool *spaces = flag_spaces_on(graph, links);
    g_autoptr(Track) track =
        track_new(bed, (TrackRules){.kind = COURSE_RAILS, .links = links, .spaces = spaces});
    track_search(track, AT(line, Point, line->len - 1));
    int working = choose_working(bed, track, line);
    if (working == NONE)
        return;
    track_search(track, track_heart(track, working));
    int points = find_points(track, line);
    g_autoptr(GArray) branch = track_line_to(track, AT(line, Point, points));
    if (points < SHARED_CELLS || is_by_bridge(bed, AT(line, Point, points)) ||
        length_of(branch) < SHORTEST_BRANCH || length_of(branch) > LONGEST_BRANCH)
        return;
    for (int i = 1; i <= SHARED_CELLS; i++)
        g_array_append_vals(branch, &AT(line, Point, points - i), 1);
    Course course = course_new(COURSE_RAILS, bed->level);
    course_follow_line(&course, branch, 1);
    map_add_course(bed->map, course);
}
