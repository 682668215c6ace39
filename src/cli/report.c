#include "cli/report.h"

#include <errno.h>
#include <stdio.h>

G_GNUC_PRINTF(2, 0)
static void print_line(const char *prefix, const char *format, va_list arguments) {
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    (void)fprintf(stderr, "%s%s\n", prefix, message);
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
    (void)fprintf(stderr, "%s\n", rollmap_error(rm));
    return EXIT_FAILED;
}

ExitStatus print_result(const char *text) {
    if (fputs(text, stdout) == EOF || fflush(stdout) == EOF)
        return complain(EXIT_FAILED, "cannot write to standard output: %s", g_strerror(errno));
    return EXIT_OK;
}
