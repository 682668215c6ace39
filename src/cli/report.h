// What the program says, and how it ends.
#ifndef ROLLMAP_CLI_REPORT_H
#define ROLLMAP_CLI_REPORT_H

#include "rollmap.h"

#include <glib.h>

typedef enum { EXIT_OK, EXIT_FAILED, EXIT_BAD_USAGE } ExitStatus;

// Prints one message on standard error, and returns `status`.
ExitStatus complain(ExitStatus status, const char *format, ...) G_GNUC_PRINTF(2, 3);
// Prints the library's warnings, and its error if it failed.
ExitStatus report_status(rollmap *rm, rollmap_status status);
// A line on standard error, unless --quiet was given.
void inform(const rollmap *rm, const char *format, ...) G_GNUC_PRINTF(2, 3);
ExitStatus print_result(const char *text);

#endif
