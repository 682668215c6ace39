// What a step of `rollmap edit` costs, beside rolling the map that it changes.
#include "api/workspace.h"
#include "clock.h"
#include "edit/ordinary_steps.h"
#include "parts.h"

#include <stdio.h>
#include <time.h>

enum { ROOMS = 40, SEEDS = 21, STEPS_A_MAP = 5, KIND_COUNT = COUNT_OF(ORDINARY_STEPS) };

// In milliseconds. Other work on the machine would stretch a long roll more than a short step.
static double cpu_time(void) {
    return 1000 * (double)clock() / CLOCKS_PER_SEC;
}

// A refusal counts like any step, with its search for the nearest one that can be done.
static double time_steps(rollmap *editor, const rollmap_map *map, StepKind kind, Random *random) {
    double start = cpu_time();
    for (int i = 0; i < STEPS_A_MAP; i++) {
        g_autofree char *sentence = pick_ordinary_step(kind, map->map, random);
        rollmap_map *edited = NULL;
        rollmap_edit(editor, map, sentence, &edited);
        rollmap_map_free(edited);
    }
    return (cpu_time() - start) / STEPS_A_MAP;
}

static void time_generator(const char *generator) {
    rollmap *maker = rollmap_new();
    rollmap *editor = rollmap_new();
    if (rollmap_begin(maker, generator) || rollmap_set(maker, "rooms", digits_of(ROOMS).text) ||
        rollmap_check(maker) || rollmap_begin(editor, "edit") || rollmap_set(editor, "seed", "1"))
        stop(generator);
    Random random = random_stream(1, STREAM_PLACEMENT);
    double rolling = 0;
    double editing[KIND_COUNT] = {0};
    for (int seed = 1; seed <= SEEDS; seed++) {
        rollmap_map *map = NULL;
        double start = cpu_time();
        if (rollmap_set(maker, "seed", digits_of(seed).text) || rollmap_generate(maker, &map))
            stop(rollmap_error(maker));
        rolling += cpu_time() - start;
        for (int i = 0; i < KIND_COUNT; i++)
            editing[i] += time_steps(editor, map, ORDINARY_STEPS[i], &random);
        rollmap_map_free(map);
    }
    printf("%-10s %3d %7.1f", generator, ROOMS, rolling / SEEDS);
    for (int i = 0; i < KIND_COUNT; i++)
        printf(" %7.2f", editing[i] / rolling);
    printf("\n");
    rollmap_free(editor);
    rollmap_free(maker);
}

void bench_edits(void) {
    static const char *const GENERATORS[] = {"loops", "tunnels", "ruin", "cluster"};
    printf(
        "\nThe mean CPU time to roll a map, and that of a step over it, which should be at most 1.\n");
    printf("%-14s %7s", "Edits", "roll");
    for (int i = 0; i < KIND_COUNT; i++)
        printf(" %7s", step_verb(ORDINARY_STEPS[i]));
    printf("\n");
    for (int i = 0; i < COUNT_OF(GENERATORS); i++)
        time_generator(GENERATORS[i]);
}
