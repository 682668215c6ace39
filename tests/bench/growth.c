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

static void time_towns(const char *program, const char *folder) {
    enum { TOWN_SEEDS = 3 };
    printf("\nA town, saved: CPU ms for each building, which should stay level\n");
    for (int taverns = 2; taverns <= 20; taverns += 6) {
        double total =
            run_timed(
                "%s town --places '%d taverns, %d smithies, %d shops, %d cottages' --quiet --jobs 1 --seeds 1..%d -o %s/town-{seed}.json",
                program, taverns, taverns, taverns, 2 * taverns, TOWN_SEEDS, folder)
                .cpu;
        printf("%4d buildings %7.1f\n", 5 * taverns, total / (TOWN_SEEDS * 5 * taverns));
    }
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
    time_towns(program, folder);
    run_timed("rm -r %s", folder);
}

// The two take turns, so that a busy machine slows both alike.
static void race(const char *what, const char *ours, const char *theirs, const char *folder) {
    enum { ROUNDS = 5, MAPS = 40 };
    double totals[2] = {0};
    for (int i = 0; i < 2 * ROUNDS; i++)
        totals[i % 2] +=
            run_timed("%s --quiet --jobs 1 --seeds %d..%d -o %s/%d-{seed}.json",
                      i % 2 ? theirs : ours, i / 2 * MAPS + 1, (i / 2 + 1) * MAPS, folder, i)
                .cpu;
    printf("%-44s %6.1f ms against %.1f, a ratio of %.2f\n", what, totals[0] / (ROUNDS * MAPS),
           totals[1] / (ROUNDS * MAPS), totals[0] / totals[1]);
}

void bench_against(const char *program, const char *earlier) {
    static const char *const COMMANDS[] = {"loops", "building --theme manor --rooms 25",
                                           "building --theme tavern --rooms 25"};
    g_autofree char *folder = g_dir_make_tmp("rollmap-bench-XXXXXX", NULL);
    if (!folder)
        stop("cannot make a temporary folder");
    printf("\nRolled, placed, furnished and saved, against the earlier program's default loops\n");
    g_autofree char *theirs = g_strconcat(earlier, " loops", NULL);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        g_autofree char *ours = g_strjoin(" ", program, COMMANDS[i], NULL);
        race(COMMANDS[i], ours, theirs, folder);
    }
    run_timed("rm -r %s", folder);
}
