#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for wait4
#include "clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

double now(void) {
    return (double)g_get_monotonic_time() / 1000;
}

void add_time_since(GArray *times, double start) {
    double milliseconds = now() - start;
    g_array_append_val(times, milliseconds);
}

static int compare_values(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(GArray *values) {
    g_array_sort(values, compare_values);
    return AT(values, double, values->len / 2);
}

static double milliseconds_of(struct timeval time) {
    return 1000 * (double)time.tv_sec + (double)time.tv_usec / 1000;
}

Usage run_timed(const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *command = g_strdup_vprintf(format, values);
    va_end(values);
    g_auto(GStrv) words = NULL;
    GPid child = 0;
    int status = 0;
    struct rusage used;
    double start = now();
    if (!g_shell_parse_argv(command, NULL, &words, NULL) ||
        !g_spawn_async(NULL, words, NULL,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                           G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                       NULL, NULL, &child, NULL) ||
        wait4(child, &status, 0, &used) < 0 || status != 0)
        stop(command);
    return (Usage){.wall = now() - start,
                   .cpu = milliseconds_of(used.ru_utime) + milliseconds_of(used.ru_stime),
                   .peak_megabytes = (double)used.ru_maxrss * 1024 / 1e6};
}

void stop(const char *message) {
    (void)fprintf(stderr, "bench failed: %s\n", message);
    exit(EXIT_FAILURE);
}
