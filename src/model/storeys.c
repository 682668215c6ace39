#include "model/storeys.h"

int graph_ground_level(const Graph *graph) {
    for (int level = 1; level <= length_of(graph->levels); level++)
        if (level_at(graph, level).surround == SURROUND_GROUND && !level_at(graph, level).has_hull)
            return level;
    return 0;
}

// A map file holds these in English. A language may have its own, under `storeys`.
static const char *usual_name(Graph *graph, int storey) {
    static const char *const ABOVE[] = {"Ground floor", "First floor",  "Second floor",
                                        "Third floor",  "Fourth floor", "Fifth floor",
                                        "Sixth floor"};
    static const char *const BELOW[] = {"Cellar", "Lower cellar"};
    if (storey >= 0)
        return storey < COUNT_OF(ABOVE) ? ABOVE[storey]
                                        : graph_keep_printf(graph, "Floor %d", storey);
    return -storey <= COUNT_OF(BELOW) ? BELOW[-storey - 1]
                                      : graph_keep_printf(graph, "Cellar %d", -storey);
}

// A building of one level needs no name for it.
void graph_name_storeys(Graph *graph) {
    int ground = graph_ground_level(graph);
    if (!ground || graph_deepest_level(graph) == 1)
        return;
    FOR_EACH (const Space, space, graph->spaces) {
        Level level = level_at(graph, space->floor.level);
        if (level.name)
            continue;
        level.name = usual_name(graph, ground - space->floor.level);
        graph_set_level(graph, space->floor.level, level);
    }
}

void graph_set_storeys(Graph *graph, int ground_level) {
    for (int number = graph_deepest_level(graph); number >= 1; number--) {
        Level level = level_at(graph, number);
        level.surround = number < ground_level    ? SURROUND_AIR
                         : number == ground_level ? SURROUND_GROUND
                                                  : SURROUND_ROCK;
        graph_set_level(graph, number, level);
    }
    graph_name_storeys(graph);
}

int level_rank(const Graph *graph, int level) {
    int ground = graph_ground_level(graph);
    return level <= ground ? ground - level + 1 : level;
}

bool space_is_roofed(const Graph *graph, int space) {
    return space != NONE && !enclosure_is_open(space_at(graph, space)->floor.enclosure);
}
