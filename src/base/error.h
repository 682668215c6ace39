// Errors and warnings. A message says what is wrong and what would be right.
#ifndef ROLLMAP_BASE_ERROR_H
#define ROLLMAP_BASE_ERROR_H

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ERROR_USAGE, // the request makes no sense
    ERROR_INPUT, // a file is wrong, or passes a limit
    ERROR_IO,    // reading or writing failed
} ErrorKind;

// Sets `error` and returns false, for `return fail(...)`.
bool fail(GError **error, ErrorKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Another library's error counts as failed I/O.
ErrorKind error_kind(const GError *error);

// Messages that wait for the caller to collect them.
typedef struct {
    GQueue messages;
} Warnings;

// Adds a warning, unless the same one is waiting. Past a few dozen, the rest are dropped.
void warn(Warnings *warnings, const char *format, ...) G_GNUC_PRINTF(2, 3);
// Returns the oldest warning, which the caller frees, or NULL.
char *warnings_take(Warnings *warnings);
void warnings_clear(Warnings *warnings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Warnings, warnings_clear)

#endif
