#include "model/course_check.h"

#include "base/limits.h"
#include "model/banks.h"
#include "model/label.h"

static char *check_reach(const Map *map, const Course *course) {
    Rect level = map_level_bounds(map, course->level);
    if (rect_is_empty(level))
        return g_strdup_printf("level %d has no room; change this course's 'level', or remove it",
                               course->level);
    level = rect_union(level, course_bounds(course));
    if (MAX(level.w, level.h) > LIMIT_EXTENT_CELLS)
        return g_strdup_printf(
            "with this course, level %d passes the limit of %d cells a side; move its 'points' nearer the rooms",
            course->level, LIMIT_EXTENT_CELLS);
    return NULL;
}

static bool is_in_one_space(const Grid *owners, Rect cells) {
    int space = grid_get(owners, (Point){cells.x, cells.y});
    return space != NONE && grid_is_all(owners, cells, space);
}

static char *check_parts(const Course *course, const Grid *owners) {
    FOR_EACH (const Bridge, bridge, course->bridges)
        if (!is_in_one_space(owners, bridge->cells))
            return g_strdup_printf(
                "the bridge at %d,%d is not inside one space; move it, or remove it",
                bridge->cells.x, bridge->cells.y);
    FOR_EACH (const Rect, basin, course->basins)
        if (!is_in_one_space(owners, *basin))
            return g_strdup_printf(
                "the basin at %d,%d is not inside one space; move it, or remove it", basin->x,
                basin->y);
    return NULL;
}

// Furniture is added to `footing` as floor that cannot be walked.
static char *check_features(const Map *map, int level, Grid *footing) {
    FOR_EACH (const Feature, feature, map->features) {
        if (feature->level != level || !feature_is_solid(feature) ||
            pillar_stands_in_basin(map, feature))
            continue;
        FOR_CELLS (cell, feature->cells)
            if (footing_has(footing, cell, FOOTING_GAP | FOOTING_BRIDGE))
                return g_strdup_printf(
                    "the %s at %d,%d, %s, stands %s; move it to the bank, or remove it",
                    feature_name(feature), feature->cells.x, feature->cells.y,
                    label_of_cell(map->graph, level, cell).text,
                    footing_has(footing, cell, FOOTING_BRIDGE) ? "on a bridge" : "in a course");
        if (!symbol_is(feature->kind, ROLE_FLIGHT))
            grid_fill(footing, feature->cells, FOOTING_VOID);
    }
    return NULL;
}

static char *check_level_ways(const Map *map, const Exits *exits, int level, const Grid *owners) {
    g_autoptr(Grid) footing = map_footing(map, level, owners);
    g_autoptr(GArray) spaces = list_cut_spaces(map, owners, footing);
    char *problem = check_features(map, level, footing);
    for (int i = 0; !problem && i < length_of(spaces); i++) {
        g_autoptr(Banks) banks = banks_new(map, exits, AT(spaces, int, i), footing);
        if (!banks_are_walkable(banks))
            problem = g_strdup_printf(
                "a course cuts the way through %s; add to its 'bridges', or clear the way to one",
                label_of_end(map->graph, AT(spaces, int, i)).text);
    }
    return problem;
}

static char *check_level_courses(const Map *map, const Exits *exits, int level, int *index) {
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    int first_wet = NONE;
    for (*index = 0; *index < length_of(map->courses); (*index)++) {
        const Course *course = &AT(map->courses, Course, *index);
        if (course->level != level)
            continue;
        char *problem = check_reach(map, course);
        problem = problem ? problem : check_parts(course, owners);
        if (problem)
            return problem;
        if (first_wet == NONE && course->kind != COURSE_RAILS)
            first_wet = *index;
    }
    *index = first_wet;
    return first_wet == NONE ? NULL : check_level_ways(map, exits, level, owners);
}

char *find_course_fault(const Map *map, int *index) {
    g_autoptr(Exits) exits = map->courses->len ? exits_new(map) : NULL;
    char *problem = NULL;
    for (int level = 1; exits && !problem && level <= LIMIT_LEVELS; level++)
        if (level_has_course(map, level))
            problem = check_level_courses(map, exits, level, index);
    return problem;
}
