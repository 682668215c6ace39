#include "stock/map_load.h"

#include "base/limits.h"

enum { WAY_LOAD = 35, LOCK_LOAD = 55, TRAP_LOAD = 60, COURSE_LOAD = 50 };

static int load_of_link(const Graph *graph, const Link *link) {
    bool is_told = !link_is_inner(link) || link_changes_level(graph, link) || link->way.secret ||
                   link->way.one_way || link->way.kind == SYMBOL_PORTCULLIS;
    return WAY_LOAD * is_told + LOCK_LOAD * (link->way.lock != LOCK_NONE) +
           TRAP_LOAD * link->way.trapped;
}

static void add_courses(const Map *map, int level, int *loads) {
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    FOR_EACH (const Course, course, map->courses) {
        g_autofree bool *is_crossed = g_new0(bool, space_count(map->graph));
        for (int i = 0; course->level == level && i < length_of(course->points); i++) {
            int space = grid_get(owners, course_cell(course, i));
            if (space == NONE || is_crossed[space] || course_point(course, i)->is_covered)
                continue;
            is_crossed[space] = true;
            loads[space] += COURSE_LOAD;
        }
    }
}

int *estimate_map_loads(const Map *map) {
    int *loads = ints_new(space_count(map->graph), 0);
    FOR_EACH (const Link, link, map->graph->links) {
        if (end_is_space(link->from))
            loads[link->from] += load_of_link(map->graph, link);
        if (end_is_space(link->to))
            loads[link->to] += load_of_link(map->graph, link);
    }
    for (int level = 1; map->courses->len && level <= LIMIT_LEVELS; level++)
        if (level_has_course(map, level))
            add_courses(map, level, loads);
    return loads;
}
