#include "edit/overhang.h"

#include "model/label.h"
#include "model/storeys.h"

// For each space, its cells that hang in the air.
static int *count_hanging_cells(const Map *map) {
    const Graph *graph = map->graph;
    int *counts = ints_new(space_count(graph), 0);
    for (int level = graph_ground_level(graph) - 1; level >= 1; level--) {
        g_autoptr(Grid) own = map_owners(map, level, 0);
        g_autoptr(Grid) beneath = map_owners(map, level + 1, 0);
        FOR_CELLS (cell, own->bounds)
            if (grid_get(own, cell) != NONE && !space_is_roofed(graph, grid_get(beneath, cell)))
                counts[grid_get(own, cell)]++;
    }
    return counts;
}

void warn_of_overhang(const Map *before, const Map *after, Warnings *warnings) {
    g_autofree int *old_counts = count_hanging_cells(before);
    g_autofree int *counts = count_hanging_cells(after);
    for (int i = 0; i < space_count(after->graph); i++) {
        int old = 0;
        for (int j = 0; counts[i] && j < space_count(before->graph); j++)
            old +=
                g_str_equal(end_id(before->graph, j), end_id(after->graph, i)) ? old_counts[j] : 0;
        if (counts[i] > old)
            warn(warnings, "%s now juts out, with no floor beneath a part of it",
                 short_label_of_end(after->graph, i).text);
    }
}
