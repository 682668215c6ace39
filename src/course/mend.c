// A channel or rails are searched for again, with their old cells nearly free. Only a space that
// has changed, or a bare passage, may be crossed anywhere else. So all that can stay as it was,
// does.
#include "course/mend.h"

#include "base/limits.h"
#include "course/bridges.h"
#include "course/channel.h"
#include "course/cover.h"
#include "course/long_way.h"

enum { SHORTEST_PART = 3 };

typedef struct {
    const Bed *bed;
    const Map *before;
    const Grid *old_owners;
    const bool *is_changed;
} Mender;

static const char *owner_id(const Map *map, const Grid *owners, Point cell) {
    int space = grid_get(owners, cell);
    return space == NONE ? NULL : space_at(map->graph, space)->identity.id;
}

static bool is_affected(const Mender *mender, const Course *course) {
    const Bed *bed = mender->bed;
    for (int i = 0; i < length_of(course->points); i++) {
        Rect near = rect_grow(rect_of_cell(course_cell(course, i)),
                              2 + (int)(course_point(course, i)->width / 2));
        FOR_CELLS (cell, near) {
            int space = grid_get(bed->owners, cell);
            if ((space != NONE && mender->is_changed[space]) ||
                g_strcmp0(owner_id(bed->map, bed->owners, cell),
                          owner_id(mender->before, mender->old_owners, cell)) != 0)
                return true;
        }
    }
    return false;
}

// The space that had a cell, if it is still there but has another floor now; or NONE.
static int find_rebuilt_space(const Mender *mender, Point cell) {
    const Graph *graph = mender->bed->map->graph;
    const Space *old = space_at(mender->before->graph, grid_get(mender->old_owners, cell));
    for (int i = 0; old->floor.dug_for == NONE && i < space_count(graph); i++) {
        const Space *space = space_at(graph, i);
        if (mender->is_changed[i] && g_str_equal(space->identity.id, old->identity.id) &&
            space->floor.cells->len && space->floor.level == mender->bed->level &&
            (!rect_equal(space_bounds(space), space_bounds(old)) ||
             grid_get(mender->bed->owners, cell) != i))
            return i;
    }
    return NONE;
}

// What an end of the course does beyond its last cell of floor.
typedef struct {
    Point cell;
    bool is_new;       // its room was rebuilt, and the cell is that room's heart
    Side side;         // of its outfall
    int outfall_cells; // or 0
} CourseEnd;

static CourseEnd find_end(const Mender *mender, const Track *track, const Course *course,
                          bool is_last) {
    int count = length_of(course->points);
    for (int i = 0; i < count; i++) {
        int index = is_last ? count - 1 - i : i;
        CourseEnd end = {.cell = course_cell(course, index), .outfall_cells = i};
        if (grid_get(mender->old_owners, end.cell) == NONE)
            continue;
        int rebuilt = find_rebuilt_space(mender, end.cell);
        if (rebuilt != NONE)
            return (CourseEnd){.cell = track_heart(track, rebuilt), .is_new = true};
        if (i > 0)
            end.side = side_towards(end.cell, course_cell(course, is_last ? index + 1 : index - 1));
        return end;
    }
    return (CourseEnd){.cell = course_cell(course, is_last ? count - 1 : 0)};
}

// A part that is cut short stops clear of the wall, so that it points at no secret door.
static void finish_end(const Bed *bed, const Track *track, GArray *line, CourseEnd end,
                       CourseKind kind, bool is_last) {
    Point cell = AT(line, Point, is_last ? line->len - 1 : 0);
    if (!point_equal(cell, end.cell)) {
        while (line->len > 1 &&
               track_depth(track, AT(line, Point, is_last ? line->len - 1 : 0)) < 2)
            g_array_remove_index(line, is_last ? line->len - 1 : 0);
    } else if (kind == COURSE_CHANNEL && end.is_new && line->len > 1) {
        add_outfall(bed, line, is_last);
    } else if (kind == COURSE_CHANNEL) {
        int length = measure_outfall(bed, cell, end.side, end.outfall_cells);
        for (int i = 1; i <= length; i++)
            g_array_insert_vals(line, is_last ? line->len : 0,
                                (Point[]){point_move(cell, end.side, i)}, 1);
    }
}

static bool line_enters(const GArray *line, Rect cells) {
    FOR_EACH (const Point, cell, line)
        if (rect_has(cells, *cell))
            return true;
    return false;
}

static Course part_along(const Bed *bed, const Track *track, const Course *old,
                         const GArray *line) {
    Course part = course_new(old->kind, old->level);
    part.text = old->text;
    course_follow_line(&part, line, course_point(old, 0)->width);
    if (old->kind == COURSE_RAILS)
        return part;
    FOR_EACH (const Rect, basin, old->basins)
        if (basin_fits(bed, *basin) && line_enters(line, *basin))
            g_array_append_val(part.basins, *basin);
    append_all(part.bridges, old->bridges);
    add_culverts(bed, track, &part);
    bridge_course(bed, &part);
    return part;
}

// The cells that it should pass if it can, in order, as an array of Point.
static GArray *list_stops(const Mender *mender, const Track *track, const Course *course,
                          const CourseEnd ends[2]) {
    const Bed *bed = mender->bed;
    GArray *stops = ARRAY_OF(Point);
    for (int i = -1; i <= length_of(course->points); i++) {
        bool is_end = i < 0 || i == length_of(course->points);
        Point cell = is_end ? ends[i > 0].cell : course_cell(course, i);
        bool is_same = g_strcmp0(owner_id(bed->map, bed->owners, cell),
                                 owner_id(mender->before, mender->old_owners, cell)) == 0;
        if (track_can_start(track, cell) && (is_same || (is_end && ends[i > 0].is_new)))
            g_array_append_val(stops, cell);
    }
    return stops;
}

static void follow_again(const Mender *mender, Track *track, const Course *course, GArray *parts) {
    const Bed *bed = mender->bed;
    const CourseEnd ends[] = {find_end(mender, track, course, false),
                              find_end(mender, track, course, true)};
    g_autoptr(GArray) stops = list_stops(mender, track, course, ends);
    for (int first = 0, last = 0; first < length_of(stops); first = last + 1) {
        track_search(track, AT(stops, Point, first));
        last = length_of(stops) - 1;
        while (!track_reaches(track, AT(stops, Point, last)))
            last--;
        g_autoptr(GArray) line = track_line_to(track, AT(stops, Point, last));
        for (int end = 0; end < 2; end++)
            finish_end(bed, track, line, ends[end], course->kind, end);
        if (length_of(line) < SHORTEST_PART)
            continue;
        Course part = part_along(bed, track, course, line);
        part.id = parts->len ? NULL : course->id;
        g_array_append_val(parts, part);
    }
}

// Returns what takes the place of a channel or rails, as an array of Course.
static GArray *reroute_course(const Mender *mender, const Course *course) {
    const Graph *graph = mender->bed->map->graph;
    g_autofree bool *links = g_new0(bool, link_count(graph) + 1);
    g_autofree bool *spaces = g_new0(bool, space_count(graph));
    for (int i = 0; i < link_count(graph); i++)
        links[i] =
            !link_at(graph, i)->way.secret && course_can_pass(course->kind, link_at(graph, i));
    for (int i = 0; i < space_count(graph); i++) {
        const SpaceFloor *floor = &space_at(graph, i)->floor;
        spaces[i] = mender->is_changed[i] || floor->dug_for != NONE;
        if (floor->under->len && floor->dug_for != NONE)
            links[floor->dug_for] = false;
    }
    g_autoptr(Grid) old = grid_new(mender->bed->floor);
    for (int i = 1; i < length_of(course->points); i++)
        grid_fill(old, rect_between(course_cell(course, i - 1), course_cell(course, i)), 0);
    g_autoptr(Track) track =
        track_new(mender->bed,
                  (TrackRules){.kind = course->kind, .links = links, .spaces = spaces, .old = old});
    GArray *parts = courses_new();
    follow_again(mender, track, course, parts);
    return parts;
}

static void mend_course(const Mender *mender, int index) {
    Map *map = mender->bed->map;
    Course *course = &AT(map->courses, Course, index);
    if (course_is_natural(course->kind)) {
        cover_between_spaces(mender->bed, course);
        bridge_course(mender->bed, course);
        return;
    }
    // It leaves the map first, or its parts would take it for another channel.
    g_autoptr(GArray) old = courses_new();
    g_array_append_vals(old, (Course[]){course_copy(course)}, 1);
    g_array_remove_index(map->courses, index);
    g_autoptr(GArray) parts = reroute_course(mender, &AT(old, Course, 0));
    FOR_EACH (const Course, part, parts)
        g_array_insert_vals(map->courses, index++, (Course[]){course_copy(part)}, 1);
}

// Rails come last, since they go by the bridges.
static void mend_level(const Mender *mender) {
    GArray *courses = mender->bed->map->courses;
    for (int is_rails = 0; is_rails < 2; is_rails++) {
        for (int i = length_of(courses) - 1; i >= 0; i--) {
            const Course *course = &AT(courses, Course, i);
            if (course->level != mender->bed->level || (course->kind == COURSE_RAILS) != is_rails)
                continue;
            if (rect_is_empty(mender->bed->floor))
                g_array_remove_index(courses, i);
            // A new lock anywhere may part two wards that a stream joins.
            else if (course_is_natural(course->kind) || is_affected(mender, course))
                mend_course(mender, i);
        }
    }
}

static void keep_culverts(Bed *bed, const Map *before, const Grid *old_owners) {
    FOR_EACH (const Course, course, before->courses) {
        for (int i = 0; course->kind == COURSE_CHANNEL && course->level == bed->level &&
                        i < length_of(course->points);
             i++) {
            Point cell = course_cell(course, i);
            const char *old = owner_id(before, old_owners, cell);
            if (course_point(course, i)->is_covered && old &&
                g_strcmp0(old, owner_id(bed->map, bed->owners, cell)) == 0)
                bed_keep_covered(bed, cell);
        }
    }
}

void mend_courses(Map *map, const Map *before, const bool *is_changed) {
    g_autoptr(Exits) exits = exits_new(map);
    for (int level = 1; level <= LIMIT_LEVELS; level++) {
        if (!level_has_course(map, level))
            continue;
        g_autoptr(Bed) bed = bed_new(map, exits, level);
        g_autoptr(Grid) old_owners = map_owners(before, level, 0);
        keep_culverts(bed, before, old_owners);
        mend_level(&(Mender){
            .bed = bed, .before = before, .old_owners = old_owners, .is_changed = is_changed});
    }
}
