// Text that came from a file, decoded to UTF-8, and messages that point into it.
#ifndef ROLLMAP_PARSE_SOURCE_H
#define ROLLMAP_PARSE_SOURCE_H

#include "base/error.h"
#include "base/position.h"

typedef struct {
    char *name;          // as messages show it
    char *text;          // UTF-8, with LF line ends
    Position stray_byte; // the first that is not UTF-8, if read as Windows-1252; otherwise zero
} Source;

// Accepts UTF-8, UTF-16 and Windows-1252, any line ends, and a Markdown fence round the text.
Source *source_decode(const char *name, const char *data, size_t size, GError **error);
Source *source_read(const char *path, GError **error);
Source *source_copy(const Source *source);
void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

// The whole of a file, or of standard input for "-"; of one past the limit on input, a little more
// than that.
GString *read_file(const char *path, GError **error);

// Fails with "NAME:LINE:COLUMN: MESSAGE", followed by the line with the spot marked.
bool source_fail(const Source *source, Position at, const char *message, GError **error);
// Likewise for a place within its text.
bool source_fail_at(const Source *source, const char *spot, const char *message, GError **error);
// Warns with "NAME:LINE:COLUMN: MESSAGE".
void source_warn(const char *name, Position at, Warnings *warnings, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
// Warns if the file was read as Windows-1252. Every reader of a file calls this.
void source_warn_of_encoding(const Source *source, Warnings *warnings);
// The line and column of a place within its text.
Position source_position(const Source *source, const char *spot);
// A copy of one line, without its end.
char *source_line(const Source *source, int line);

#endif
