// How the time of a whole run grows with the rooms. Totals over many seeds show up any one seed
// that stalls, which a median would hide.
#include "clock.h"
#include "parts.h"

#include <stdio.h>

enum { SEEDS = 20 };

typedef struct {
    const char *command, *extension;
} Subject;

static double total_cpu(const char *program, const char *folder, Subject subject, int rooms) {
    return run_timed("%s %s --rooms %d --quiet --jobs 1 --seeds 1..%d -o %s/{seed}.%s", program,
                     subject.command, rooms, SEEDS, folder, subject.extension)
        .cpu;
}

static void time_subject(const char *program, const char *folder, Subject subject) {
    static const int ROOMS[] = {20, 60, 200, 600, 2000};
    enum { TENFOLD = 2 }; // places further on in that list
    double totals[COUNT_OF(ROOMS)];
    printf("%-27s %-4s", subject.command, subject.extension);
    for (int i = 0; i < COUNT_OF(ROOMS); i++) {
        totals[i] = total_cpu(program, folder, subject, ROOMS[i]);
        printf(" %7.0f", totals[i]);
    }
    for (int i = TENFOLD; i < COUNT_OF(ROOMS); i++)
        printf(" %8.1f", totals[i] / totals[i - TENFOLD]);
    printf("\n");
}

void bench_growth(const char *program) {
    static const Subject SUBJECTS[] = {{"tunnels", "json"},
                                       {"tunnels --levels 3", "json"},
                                       {"loops", "json"},
                                       {"ruin", "json"},
                                       {"cluster --theme wilderness", "svg"}};
    g_autofree char *folder = g_dir_make_tmp("rollmap-bench-XXXXXX", NULL);
    if (!folder)
        stop("cannot make a temporary folder");
    printf("\nGrowth: total CPU ms for %d seeds, and ratios, which should be at most 15\n", SEEDS);
    printf("%32s %7s %7s %7s %7s %7s %8s %8s %8s\n", "rooms", "20", "60", "200", "600", "2000",
           "200/20", "600/60", "2000/200");
    for (int i = 0; i < COUNT_OF(SUBJECTS); i++)
        time_subject(program, folder, SUBJECTS[i]);
    run_timed("rm -r %s", folder);
}

// The two take turns, so that a busy machine slows both alike.
void bench_against(const char *program, const char *earlier) {
    enum { ROUNDS = 5, MAPS = 40 };
    g_autofree char *folder = g_dir_make_tmp("rollmap-bench-XXXXXX", NULL);
    if (!folder)
        stop("cannot make a temporary folder");
    double totals[2] = {0};
    for (int i = 0; i < 2 * ROUNDS; i++)
        totals[i % 2] +=
            run_timed("%s loops --quiet --jobs 1 --seeds %d..%d -o %s/%d-{seed}.json",
                      i % 2 ? earlier : program, i / 2 * MAPS + 1, (i / 2 + 1) * MAPS, folder, i)
                .cpu;
    printf(
        "\nA default loops, rolled, placed, furnished and saved: %.1f ms against %.1f, a ratio of %.2f\n",
        totals[0] / (ROUNDS * MAPS), totals[1] / (ROUNDS * MAPS), totals[0] / totals[1]);
    run_timed("rm -r %s", folder);
}
