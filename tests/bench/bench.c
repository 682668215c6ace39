// usage: bench PROGRAM PEER [GRAPH.yaml...]
//        bench --growth PROGRAM
//        bench --against PROGRAM EARLIER
//        bench --edits
//        bench --stages
#include "clock.h"
#include "parts.h"
#include "rollmap.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc == 2 && g_str_equal(argv[1], "--edits")) {
        bench_edits();
        return EXIT_SUCCESS;
    }
    if (argc == 2 && g_str_equal(argv[1], "--stages")) {
        rollmap_claim_fonts();
        bench_stages();
        return EXIT_SUCCESS;
    }
    if (argc < 3)
        stop("run 'make bench'");
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    if (g_str_equal(argv[1], "--growth")) {
        bench_growth(argv[2]);
        return EXIT_SUCCESS;
    }
    if (g_str_equal(argv[1], "--paintings")) {
        bench_paintings(argv[2]);
        return EXIT_SUCCESS;
    }
    if (g_str_equal(argv[1], "--cutaways")) {
        bench_cutaways(argv[2]);
        return EXIT_SUCCESS;
    }
    if (argc == 4 && g_str_equal(argv[1], "--against")) {
        bench_against(argv[2], argv[3]);
        return EXIT_SUCCESS;
    }
    printf("Times are medians over seeds from 1, in ms.\n");
    // First, as a child's peak memory is never less than its parent's was.
    bench_processes(argv[1], argv[2]);
    rollmap_claim_fonts();
    bench_stages();
    bench_placer(argv + 3);
    bench_edits();
    bench_cutaways(argv[1]);
    bench_paintings(argv[1]);
    bench_growth(argv[1]);
    return EXIT_SUCCESS;
}
