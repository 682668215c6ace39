#include "format/course_json.h"

#include "base/limits.h"
#include "format/map_json.h"

#include <math.h>

static const char *const AXIS_NAMES[] = {[AXIS_X] = "east-west", [AXIS_Y] = "north-south", NULL};
static const double NARROWEST = 0.25;
static const double WIDEST = 16;
enum { MOST_POINTS = 100000 }; // in all the courses of a map, once long steps are divided
enum { LARGEST_PART = 64 };    // a side of a bridge or basin

static json_t *rect_json(Rect cells) {
    return json_pack("{sisisisi}", "x", cells.x, "y", cells.y, "w", cells.w, "h", cells.h);
}

// Takes over `list`, and leaves it out if it is empty.
static void put_filled_list(json_t *object, const char *key, json_t *list) {
    if (json_array_size(list))
        json_object_set(object, key, list);
    json_decref(list);
}

static void put_points(json_t *object, const Course *course) {
    json_t *points = json_array();
    json_auto_t *widths = json_array();
    bool is_even = true;
    FOR_EACH (const CoursePoint, point, course->points) {
        json_array_append_new(
            points, json_pack("[oo]", number_json(point->at.x), number_json(point->at.y)));
        json_array_append_new(widths, number_json(point->width));
        is_even &= point->width == course_point(course, 0)->width;
    }
    json_object_set_new(object, "points", points);
    json_object_set(object, "width", is_even ? json_array_get(widths, 0) : widths);
    json_t *covered = json_array();
    for (Span run = BEFORE_COURSE; course_next_run(course, &run);)
        if (course_point(course, run.first)->is_covered)
            json_array_append_new(covered, json_pack("[ii]", run.first, run.last));
    put_filled_list(object, "covered", covered);
}

json_t *course_json(const Map *map, int index) {
    const Course *course = &AT(map->courses, Course, index);
    json_t *object = json_pack("{ss*sssiss*}", "id", course->id, "kind", COURSE_NAMES[course->kind],
                               "level", course->level, "text", course->text);
    put_points(object, course);
    json_t *bridges = json_array();
    FOR_EACH (const Bridge, bridge, course->bridges) {
        json_t *item = rect_json(bridge->cells);
        json_object_set_new(item, "runs", json_string(AXIS_NAMES[bridge->axis]));
        json_array_append_new(bridges, item);
    }
    put_filled_list(object, "bridges", bridges);
    json_t *basins = json_array();
    FOR_EACH (const Rect, basin, course->basins)
        json_array_append_new(basins, rect_json(*basin));
    put_filled_list(object, "basins", basins);
    return object;
}

static double read_width(JsonReader *json, const json_t *object, CourseKind kind, size_t index) {
    const json_t *given = json_object_get(object, "width");
    if (!given || json_is_null(given))
        return course_is_natural(kind) ? 2 : 1;
    bool is_list = json_is_array(given);
    double width = json_number_value(is_list ? json_array_get(given, index) : given);
    if (width < NARROWEST || width > WIDEST ||
        (is_list && json_array_size(given) != json_array_size(json_object_get(object, "points"))))
        json_fail(
            json, object, "width",
            "'width' must be a number of cells from 0.25 to 16, or a list with one for each point");
    return width;
}

static void read_points(JsonReader *json, const json_t *object, Course *course) {
    const json_t *points = json_get_list(json, object, "points", JSON_ARRAY);
    if (json_array_size(points) < 2)
        json_fail(json, object, "points",
                  "a course needs two or more 'points', as in [[0.5, 3.5], [9.5, 3.5]]");
    for (size_t i = 0; !json->error && i < json_array_size(points); i++) {
        json_t *pair = json_array_get(points, i);
        CoursePoint point = {.width = read_width(json, object, course->kind, i)};
        if (json_unpack(pair, "[FF!]", &point.at.x, &point.at.y) != 0 ||
            fmax(fabs(point.at.x), fabs(point.at.y)) > LIMIT_COORDINATE + LIMIT_EXTENT_CELLS)
            json_fail(json, pair, NULL, "expected a point as [x, y], within %d cells of 0",
                      LIMIT_COORDINATE);
        g_array_append_val(course->points, point);
    }
}

static void read_covered(JsonReader *json, const json_t *object, Course *course) {
    const json_t *runs = json_get_list(json, object, "covered", JSON_ARRAY);
    json_int_t earliest = 0;
    for (size_t i = 0; !json->error && i < json_array_size(runs); i++) {
        json_t *pair = json_array_get(runs, i);
        json_int_t first = 0;
        json_int_t last = 0;
        if (json_unpack(pair, "[II!]", &first, &last) != 0 || first < earliest || last < first ||
            last >= length_of(course->points)) {
            json_fail(
                json, pair, NULL,
                "expected [first, last] among the points, which count from 0 to %d, after any run before it",
                length_of(course->points) - 1);
            return;
        }
        for (earliest = first; earliest <= last; earliest++)
            course_point(course, (int)earliest)->is_covered = true;
    }
}

// A file may give only the corners. Returns false if that makes more than `most` points.
static bool divide_long_steps(Course *course, int most) {
    g_autoptr(GArray) given = g_steal_pointer(&course->points);
    course->points = ARRAY_OF(CoursePoint);
    g_array_append_val(course->points, AT(given, CoursePoint, 0));
    for (int i = 1; i < length_of(given); i++) {
        CoursePoint from = AT(given, CoursePoint, i - 1);
        CoursePoint to = AT(given, CoursePoint, i);
        double length = fmax(fabs(to.at.x - from.at.x), fabs(to.at.y - from.at.y));
        int steps = length > COURSE_LONGEST_STEP - 0.001 ? (int)ceil(length - 0.001) : 1;
        if (length_of(course->points) + steps > most)
            return false;
        for (int step = 1; step < steps; step++) {
            double share = (double)step / steps;
            CoursePoint point = {
                .at = {round(100 * (from.at.x + share * (to.at.x - from.at.x))) / 100,
                       round(100 * (from.at.y + share * (to.at.y - from.at.y))) / 100},
                .width = round(100 * (from.width + share * (to.width - from.width))) / 100,
                .is_covered = from.is_covered && to.is_covered};
            g_array_append_val(course->points, point);
        }
        g_array_append_val(course->points, to);
    }
    return true;
}

static Rect read_rect(JsonReader *json, const json_t *object) {
    Rect cells = {0};
    cells.x = json_get_int(json, object, "x", -LIMIT_COORDINATE, LIMIT_COORDINATE, REQUIRED);
    cells.y = json_get_int(json, object, "y", -LIMIT_COORDINATE, LIMIT_COORDINATE, REQUIRED);
    cells.w = json_get_int(json, object, "w", 1, LARGEST_PART, 1);
    cells.h = json_get_int(json, object, "h", 1, LARGEST_PART, 1);
    return cells;
}

static void read_bridges_and_basins(JsonReader *json, const json_t *object, Course *course) {
    static const char *const BRIDGE_KEYS[] = {"x", "y", "w", "h", "runs", NULL};
    static const char *const BASIN_KEYS[] = {"x", "y", "w", "h", NULL};
    const json_t *bridges = json_get_list(json, object, "bridges", JSON_OBJECT);
    const json_t *basins = json_get_list(json, object, "basins", JSON_OBJECT);
    if (json_array_size(bridges) && course->kind == COURSE_RAILS)
        json_fail(json, object, "bridges", "rails need no 'bridges'; give them to what they cross");
    if (json_array_size(basins) && course->kind != COURSE_CHANNEL)
        json_fail(json, object, "basins", "only a channel has 'basins'; use 'width' for others");
    for (size_t i = 0; !json->error && i < json_array_size(bridges); i++) {
        json_t *item = json_array_get(bridges, i);
        json_expect_keys(json, item, BRIDGE_KEYS);
        Bridge bridge = {.cells = read_rect(json, item)};
        bridge.axis = (Axis)json_get_choice(json, item, "runs", AXIS_NAMES,
                                            bridge.cells.w > bridge.cells.h ? AXIS_X : AXIS_Y);
        g_array_append_val(course->bridges, bridge);
    }
    for (size_t i = 0; !json->error && i < json_array_size(basins); i++) {
        json_expect_keys(json, json_array_get(basins, i), BASIN_KEYS);
        Rect basin = read_rect(json, json_array_get(basins, i));
        g_array_append_val(course->basins, basin);
    }
}

Course *read_course_json(JsonReader *json, json_t *object, Map *map, int *point_count) {
    static const char *const KEYS[] = {"id",    "kind",    "level",   "text",   "points",
                                       "width", "covered", "bridges", "basins", NULL};
    json_expect_keys(json, object, KEYS);
    CourseKind kind = (CourseKind)json_get_choice(json, object, "kind", COURSE_NAMES, REQUIRED);
    Course course = course_new(kind, json_get_int(json, object, "level", 1, LIMIT_LEVELS, 1));
    course.text = json_get_text(json, object, "text");
    read_points(json, object, &course);
    read_covered(json, object, &course);
    read_bridges_and_basins(json, object, &course);
    if (!json->error && !divide_long_steps(&course, MOST_POINTS - *point_count))
        json_fail(json, object, "points",
                  "with this one, the courses pass the limit of %d cells in length", MOST_POINTS);
    *point_count += length_of(course.points);
    return map_add_course(map, course);
}
