#include "model/ids.h"

#include "model/course.h"

#include <string.h>

// Only so many digits count, which leaves a JSON reader's numbers exact.
enum { MOST_DIGITS = 15 };

static int64_t raise_to_id(int64_t highest, const char *id) {
    size_t length = id ? strlen(id) : 0;
    size_t digits = 0;
    while (digits < length && g_ascii_isdigit(id[length - digits - 1]))
        digits++;
    if (digits == 0 || digits > MOST_DIGITS)
        return highest;
    int64_t number = g_ascii_strtoll(id + length - digits, NULL, 10);
    return MAX(highest, number);
}

int64_t map_highest_id(const Map *map) {
    int64_t highest = 0;
    FOR_EACH (const Space, space, map->graph->spaces) {
        highest = raise_to_id(highest, space->identity.id);
        FOR_EACH (const Person, person, space->contents.people)
            highest = raise_to_id(highest, person->id);
    }
    FOR_EACH (const Link, link, map->graph->links)
        highest = raise_to_id(highest, link->id);
    FOR_EACH (const Opening, opening, map->openings)
        highest = raise_to_id(highest, opening->id);
    FOR_EACH (const Feature, feature, map->features)
        highest = raise_to_id(highest, feature->id);
    FOR_EACH (const Course, course, map->courses)
        highest = raise_to_id(highest, course->id);
    return highest;
}

void map_count_ids(Map *map) {
    int64_t highest = map_highest_id(map);
    map->graph->last_id = MAX(map->graph->last_id, highest);
}

const char *graph_new_id(Graph *graph, const char *prefix) {
    return graph_keep_printf(graph, "%s%" G_GINT64_FORMAT, prefix, (gint64)++graph->last_id);
}

void map_give_ids(Map *map) {
    Graph *graph = map->graph;
    map_count_ids(map);
    FOR_EACH (Opening, opening, map->openings)
        if (!opening->id)
            opening->id = graph_new_id(graph, "o");
    FOR_EACH (Feature, feature, map->features)
        if (!feature->id)
            feature->id = graph_new_id(graph, "f");
    FOR_EACH (Course, course, map->courses)
        if (!course->id)
            course->id = graph_new_id(graph, "c");
    FOR_EACH (Space, space, graph->spaces)
        FOR_EACH (Person, person, space->contents.people)
            if (!person->id)
                person->id = graph_new_id(graph, "p");
}
