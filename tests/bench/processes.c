// The program as a user runs it.
#include "clock.h"
#include "parts.h"

#include <glib/gstdio.h>
#include <stdio.h>

enum { RUNS = 21, LARGE_RUNS = 5, BATCH_FOR_EACH_RUN = 10 };

static void time_workload(const char *program, const char *folder, Workload work) {
    g_autofree char *command = work.rooms
                                   ? g_strdup_printf("%s --rooms %d", work.generator, work.rooms)
                                   : g_strdup(work.generator);
    g_autoptr(GArray) times = ARRAY_OF(double);
    int runs = work.rooms ? LARGE_RUNS : RUNS;
    double peak = 0;
    for (int seed = 1; seed <= runs; seed++) {
        Usage used =
            run_timed("%s %s --quiet --seed %d -o %s/x.png", program, command, seed, folder);
        g_array_append_val(times, used.wall);
        peak = MAX(peak, used.peak_megabytes);
    }
    int count = BATCH_FOR_EACH_RUN * runs;
    Usage batch =
        run_timed("%s %s --quiet --seeds 1..%d -o %s/{seed}.svg", program, command, count, folder);
    printf("%-22s %9.0f %9.0f %9.1f %9.0f\n", command, median(times), peak, batch.cpu / count,
           1000 * count / batch.wall);
}

// The two take turns, so that both meet the same machine.
static void race_peer(const char *program, const char *folder, const char *peer) {
    g_autoptr(GArray) ours = ARRAY_OF(double);
    g_autoptr(GArray) theirs = ARRAY_OF(double);
    g_autofree char *quoted = g_shell_quote(peer);
    for (int seed = 1; seed <= RUNS; seed++) {
        Usage used = run_timed("%s seven-room --quiet --seed %d --width 1000 -o %s/x.png", program,
                               seed, folder);
        g_array_append_val(ours, used.wall);
        used = *peer ? run_timed("sh -c %s", quoted) : used;
        g_array_append_val(theirs, used.wall);
    }
    printf("\nseven-room --width 1000: %.1f ms", median(ours));
    if (*peer)
        printf("; PEER: %.0f ms, %.1f times as long", median(theirs),
               median(theirs) / median(ours));
    printf("\n");
}

static Usage run_batch(const char *program, const char *folder, int count, int jobs) {
    return run_timed("%s seven-room --quiet --seeds 1..%d --jobs %d -o %s/{seed}.svg", program,
                     count, jobs, folder);
}

static void weigh_batches(const char *program, const char *folder) {
    Usage one = run_batch(program, folder, 500, 1);
    Usage two = run_batch(program, folder, 500, 2);
    printf("500 SVG sheets: %.0f ms with one job, %.0f with two, %.2f times as fast\n", one.wall,
           two.wall, one.wall / two.wall);
    printf("Peak memory: %.1f MB after 100 sheets",
           run_batch(program, folder, 100, 2).peak_megabytes);
    printf(", %.1f MB after 10,000", run_batch(program, folder, 10000, 2).peak_megabytes);
    printf(", %.1f MB for a PNG 20,000 px wide\n",
           run_timed("%s cluster --quiet --seed 7 --width 20000 -o %s/x.png", program, folder)
               .peak_megabytes);
}

void bench_processes(const char *program, const char *peer) {
    g_autofree char *folder = g_dir_make_tmp("rollmap-bench-XXXXXX", NULL);
    if (!folder)
        stop("cannot make a temporary folder");
    printf("\n%-22s %19s %19s\n", "Whole process", "one PNG", "batch of SVG");
    printf("%-22s %9s %9s %9s %9s\n", "", "time", "peak MB", "CPU each", "maps/s");
    for (int i = 0; i < COUNT_OF(WORKLOADS); i++)
        time_workload(program, folder, WORKLOADS[i]);
    race_peer(program, folder, peer);
    weigh_batches(program, folder);
    run_timed("rm -r %s", folder);
}
