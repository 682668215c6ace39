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

// Until it is called with NULL, this thread's messages go into `held` instead.
void hold_messages(GString *held);
void print_held(const char *messages);

// A bar is shown only on a terminal. `share` runs from 0 to 1.
bool has_progress_bar(const rollmap *rm);
void show_progress(const rollmap *rm, double share, guint64 count);
void end_progress(void);

#endif
