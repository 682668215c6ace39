#include "cli/report.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static _Thread_local GString *held_messages;
static _Thread_local gint64 bar_drawn_at; // or 0 while there is none

void hold_messages(GString *held) {
    held_messages = held;
}

bool has_progress_bar(const rollmap *rm) {
    return !rollmap_get(rm, "quiet") && isatty(STDERR_FILENO);
}

void show_progress(const rollmap *rm, double share, guint64 count) {
    static const char FULL[] = "####################";
    enum { WIDTH = sizeof FULL - 1, FRAME_MICROSECONDS = 100000 };
    if (g_get_monotonic_time() - bar_drawn_at < FRAME_MICROSECONDS || !has_progress_bar(rm))
        return;
    bar_drawn_at = g_get_monotonic_time();
    (void)fprintf(stderr, "\r[%-*.*s] %3d%%  %" G_GUINT64_FORMAT " done", WIDTH,
                  (int)(share * WIDTH), FULL, (int)(100 * share), count);
}

void end_progress(void) {
    if (bar_drawn_at)
        (void)fputs("\r\033[K", stderr);
    bar_drawn_at = 0;
}

void print_held(const char *messages) {
    end_progress();
    if (held_messages)
        g_string_append(held_messages, messages);
    else
        (void)fputs(messages, stderr);
}

G_GNUC_PRINTF(2, 0)
static void print_line(const char *prefix, const char *format, va_list arguments) {
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    g_autofree char *line = g_strconcat(prefix, message, "\n", NULL);
    print_held(line);
}

ExitStatus complain(ExitStatus status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line("rollmap: ", format, arguments);
    va_end(arguments);
    return status;
}

void inform(const rollmap *rm, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!rollmap_get(rm, "quiet"))
        print_line("", format, arguments);
    va_end(arguments);
}

ExitStatus report_status(rollmap *rm, rollmap_status status) {
    for (const char *warning = NULL; (warning = rollmap_next_warning(rm));)
        complain(EXIT_OK, "warning: %s", warning);
    if (status == ROLLMAP_OK)
        return EXIT_OK;
    if (status != ROLLMAP_BAD_INPUT)
        return complain(status == ROLLMAP_BAD_USAGE ? EXIT_BAD_USAGE : EXIT_FAILED, "%s",
                        rollmap_error(rm));
    // It starts with the file's name and line, where an editor looks for them.
    g_autofree char *line = g_strconcat(rollmap_error(rm), "\n", NULL);
    print_held(line);
    return EXIT_FAILED;
}

ExitStatus print_result(const char *text) {
    if (fputs(text, stdout) == EOF || fflush(stdout) == EOF)
        return complain(EXIT_FAILED, "cannot write to standard output: %s", g_strerror(errno));
    return EXIT_OK;
}
