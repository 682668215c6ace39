// The parts of the benchmark. Each prints its tables.
#ifndef ROLLMAP_TESTS_BENCH_PARTS_H
#define ROLLMAP_TESTS_BENCH_PARTS_H

#include <glib.h>

typedef struct {
    const char *generator;
    int rooms; // or 0 for the default
} Workload;

// Each generator at its default size and, where it has sizes, at ten times that.
static const Workload WORKLOADS[] = {
    {"cluster", 0},    {"cluster", 100}, {"tunnels", 0}, {"tunnels", 150}, {"five-room", 0},
    {"seven-room", 0}, {"loops", 0},     {"loops", 120}, {"ruin", 0},      {"ruin", 200}};

// `peer` is a shell command, or empty.
void bench_processes(const char *program, const char *peer);
void bench_growth(const char *program);
// `earlier` is the program of another release.
void bench_against(const char *program, const char *earlier);
void bench_cutaways(const char *program);
void bench_paintings(const char *program);
void bench_stages(void);
void bench_edits(void);
void bench_placer(char *const *graphs);

#endif
