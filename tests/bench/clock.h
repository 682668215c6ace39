// Timing for the benchmarks, in milliseconds.
#ifndef ROLLMAP_TESTS_BENCH_CLOCK_H
#define ROLLMAP_TESTS_BENCH_CLOCK_H

#include "base/array.h"

typedef struct {
    double wall, cpu;
    double peak_megabytes;
} Usage;

double now(void);
void add_time_since(GArray *times, double start);
// Of double; sorts them.
double median(GArray *values);
// Runs a program to its end, without its output. The arguments are split as a shell would.
Usage run_timed(const char *format, ...) G_GNUC_PRINTF(1, 2);
_Noreturn void stop(const char *message);

#endif
