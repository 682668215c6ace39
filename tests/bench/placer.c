// How the placer's time grows with the graph.
#include "api/workspace.h"
#include "clock.h"
#include "format/graph_yaml.h"
#include "furnish/furniture.h"
#include "parts.h"
#include "place/place.h"

#include <stdio.h>

enum { GRAPH_SEEDS = 101 };

static void time_graph(const char *path) {
    g_autoptr(GError) error = NULL;
    g_auto(Warnings) warnings = {0};
    g_autoptr(Source) source = source_read(path, &error);
    g_autoptr(Theme) theme =
        source ? theme_load("dungeon", &(FileProvider){0}, &warnings, &error) : NULL;
    g_autoptr(Graph) graph =
        theme ? read_graph_yaml(source,
                                &(GraphRequest){.theme = theme, .seed = 1, .warnings = &warnings},
                                &error)
              : NULL;
    g_autoptr(GArray) times = ARRAY_OF(double);
    for (uint64_t seed = 1; graph && !error && seed <= GRAPH_SEEDS; seed++) {
        double start = now();
        g_autoptr(Map) map = place_graph(graph, seed, NULL, &error);
        Random furniture = random_stream(seed, STREAM_FURNITURE);
        if (map)
            place_furniture(map, NULL, &furniture);
        add_time_since(times, start);
    }
    if (error)
        stop(error->message);
    g_autofree char *name = g_path_get_basename(path);
    printf("place %-24s %9.1f ms   %d rooms\n", name, median(times), graph_room_count(graph));
}

// From the options to a furnished map.
static double time_loops(int rooms, int seeds) {
    rollmap *rm = rollmap_new();
    g_autoptr(GArray) times = ARRAY_OF(double);
    for (int seed = 1; seed <= seeds; seed++) {
        rollmap_map *map = NULL;
        bool ok = rollmap_begin(rm, "loops") == ROLLMAP_OK &&
                  rollmap_set(rm, "rooms", digits_of(rooms).text) == ROLLMAP_OK &&
                  rollmap_set(rm, "seed", digits_of(seed).text) == ROLLMAP_OK &&
                  workspace_theme(rm, NULL);
        double start = now();
        if (!ok || rollmap_generate(rm, &map) != ROLLMAP_OK)
            stop(rollmap_error(rm));
        add_time_since(times, start);
        rollmap_map_free(map);
    }
    rollmap_free(rm);
    return median(times);
}

void bench_placer(char *const *graphs) {
    static const struct { int rooms, seeds; } SIZES[] = {{100, 31}, {1000, 11}, {10000, 1}};
    printf("\nPlacing\n");
    for (; *graphs; graphs++)
        time_graph(*graphs);
    double before = 0;
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        double time = time_loops(SIZES[i].rooms, SIZES[i].seeds);
        printf("loops --rooms %-16d %9.1f ms", SIZES[i].rooms, time);
        if (i > 0)
            printf("   %.1f times %d rooms", time / before, SIZES[i - 1].rooms);
        printf("\n");

        before = time;
    }
}
