// What a cut-away costs beside the same map's plan, in time and in bytes.
#include "base/array.h"
#include "clock.h"
#include "parts.h"

#include <glib/gstdio.h>
#include <stdio.h>

enum { SEEDS = 10 };

static double kilobytes_of_svg(const char *stem) {
    g_autofree char *path = g_strconcat(stem, ".svg", NULL);
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        stop("a picture is missing");
    return (double)status.st_size / 1000;
}

// The map is rolled first, so that only its drawing is timed.
static void compare(const char *program, const char *command, const char *folder) {
    static const char *const PROJECTIONS[] = {"plan", "isometric"};
    double totals[2] = {0};
    double worst_ratio = 0;
    double largest = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        g_autofree char *stem = g_strdup_printf("%s/%u-%d", folder, g_str_hash(command), seed);
        run_timed("%s %s --seed %d --quiet --style ink --projection isometric -o %s.json -o %s.svg",
                  program, command, seed, stem, stem);
        double times[2];
        for (int i = 0; i < 2; i++)
            totals[i] += times[i] =
                run_timed("%s render %s.json --quiet --style ink --projection %s -o %s-%d.png",
                          program, stem, PROJECTIONS[i], stem, i)
                    .cpu;
        worst_ratio = MAX(worst_ratio, times[1] / times[0]);
        largest = MAX(largest, kilobytes_of_svg(stem));
    }
    printf("%-44s %7.0f %9.0f %6.1f %6.1f %8.0f\n", command, totals[0] / SEEDS, totals[1] / SEEDS,
           totals[1] / totals[0], worst_ratio, largest);
}

void bench_cutaways(const char *program) {
    static const char *const COMMANDS[] = {
        "loops --levels 3 --rooms 15", "loops --levels 3 --rooms 15 --theme mine",
        "loops --rooms 100", "building --theme tavern", "building --theme castle"};
    g_autofree char *folder = g_dir_make_tmp("rollmap-bench-XXXXXX", NULL);
    if (!folder)
        stop("cannot make a temporary folder");
    printf("\n%-44s %7s %9s %6s %6s %8s\n", "Cut-aways in ink: mean CPU ms for a PNG", "plan",
           "cut-away", "ratio", "worst", "SVG kB");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        compare(program, COMMANDS[i], folder);
    run_timed("rm -r %s", folder);
}
