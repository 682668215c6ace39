// The search starts in the main channel and may follow it for nearly nothing, so the way that it
// finds to a room leaves the channel at the best place.
#include "course/side_drain.h"

#include "course/bridges.h"
#include "course/channel.h"
#include "course/long_way.h"
#include "model/footing.h"

enum {
    MOST_DRAINS = 2,
    LEAST_ROOM_CELLS = 20,
    LEAST_ROOM_DEPTH = 3, // from its middle to a wall
    LONGEST_DRAIN = 60,

    MOST_ROOMS_TRIED = 24,
};

// Holds 0 in each cell that a channel of the level takes.
static Grid *mark_channels(const Bed *bed) {
    Grid *taken = grid_new(bed->floor);
    FOR_EACH (const Course, course, bed->map->courses) {
        for (int i = 0; course->level == bed->level && i < length_of(course->points); i++)
            grid_fill(taken, rect_of_cell(course_cell(course, i)), 0);
    }
    return taken;
}

// The line from a room's wall to the nearest channel, in the direction of flow. It is empty if the
// water would have nowhere to come from.
static GArray *find_drain_line(const Bed *bed, const Track *track, const Grid *taken, int room) {
    g_autoptr(GArray) way = track_line_to(track, track_heart(track, room));
    GArray *line = ARRAY_OF(Point);
    for (int i = length_of(way) - 1; i >= 0; i--) {
        g_array_append_val(line, AT(way, Point, i));
        if (grid_get(taken, AT(way, Point, i)) == 0)
            break;
    }
    trim_hook(line, false);
    if (line->len > 1 && line->len <= LONGEST_DRAIN)
        add_outfall(bed, line, false);
    if (line->len && grid_get(bed->owners, AT(line, Point, 0)) != NONE)
        g_array_set_size(line, 0);
    return line;
}

// Open water is what it is laid for, and gratings are what that costs.
static int rate_drain(const Bed *bed, const Grid *taken, const Course *drain) {
    int rating = 0;
    for (int i = 0; i < length_of(drain->points); i++) {
        Point cell = course_cell(drain, i);
        if (grid_get(bed->owners, cell) != NONE)
            rating += course_point(drain, i)->is_covered ? -1 : 1;
        else if (!grid_is_all(taken, rect_grow(rect_of_cell(cell), 2), NONE))
            return 0;
    }
    return rating;
}

// A narrow room would be all water and walkway, with no floor for what it holds.
static bool floods_narrow_room(const Bed *bed, const Track *track, const Course *drain) {
    int last = NONE;
    for (int i = 0; i < length_of(drain->points); i++) {
        int space = grid_get(bed->owners, course_cell(drain, i));
        if (space == NONE || space == last || course_point(drain, i)->is_covered)
            continue;
        last = space;
        const Space *room = space_at(bed->map->graph, space);
        if (room->identity.kind == SPACE_ROOM && room->floor.shape != SHAPE_CAVE &&
            track_depth(track, track_heart(track, space)) < LEAST_ROOM_DEPTH)
            return true;
    }
    return false;
}

static bool is_dry_room(const Bed *bed, const Track *track, int index) {
    const Space *space = space_at(bed->map->graph, index);
    return space->floor.level == bed->level && space->identity.kind == SPACE_ROOM &&
           space_cell_count(space) >= LEAST_ROOM_CELLS &&
           !find_course_across(bed->map, bed->owners, index) &&
           track_reaches(track, track_heart(track, index));
}

// Returns whether there was one worth laying.
static bool lay_side_drain(const Bed *bed, Point source) {
    const Graph *graph = bed->map->graph;
    g_autofree bool *links = flag_usable_links(graph, bed->level, COURSE_CHANNEL);
    g_autofree bool *spaces = flag_spaces_on(graph, links);
    g_autoptr(Grid) taken = mark_channels(bed);
    g_autoptr(Track) track = track_new(
        bed, (TrackRules){.kind = COURSE_CHANNEL, .links = links, .spaces = spaces, .old = taken});
    track_search(track, source);
    g_autoptr(GArray) drains = courses_new();
    int best = NONE;
    int best_rating = 0;
    for (int i = 0; i < space_count(graph) && drains->len < MOST_ROOMS_TRIED; i++) {
        if (!is_dry_room(bed, track, i))
            continue;
        g_autoptr(GArray) line = find_drain_line(bed, track, taken, i);
        Course drain = course_new(COURSE_CHANNEL, bed->level);
        course_follow_line(&drain, line, 1);
        add_culverts(bed, track, &drain);
        int rating = floods_narrow_room(bed, track, &drain) ? 0 : rate_drain(bed, taken, &drain);
        best = rating > best_rating ? length_of(drains) : best;
        best_rating = MAX(best_rating, rating);
        g_array_append_val(drains, drain);
    }
    if (best == NONE)
        return false;
    bridge_course(bed, &AT(drains, Course, best));
    map_add_course(bed->map, course_copy(&AT(drains, Course, best)));
    return true;
}

void lay_side_drains(const Bed *bed) {
    const Course *channel = &AT(bed->map->courses, Course, bed->map->courses->len - 1);
    int first_on_floor = 0;
    while (grid_get(bed->owners, course_cell(channel, first_on_floor)) == NONE)
        first_on_floor++;
    Point source = course_cell(channel, first_on_floor);
    for (int count = 0; count < MOST_DRAINS; count++)
        if (!lay_side_drain(bed, source))
            return;
}
