// Rewrites the path data that cairo writes, in as few bytes as stay exact to a tenth of a unit.
#ifndef ROLLMAP_FORMAT_SVG_PATH_H
#define ROLLMAP_FORMAT_SVG_PATH_H

#include <cairo.h>
#include <glib.h>

// Appends `data` (absolute M, L, C and Z) under a transform, in relative steps.
void svg_append_path(GString *out, const char *data, const cairo_matrix_t *transform);
// Appends a path, enlarged by `scale`, in whole numbers.
void svg_append_outline(GString *out, const cairo_path_t *path, double scale);
// Appends a number rounded to tenths, whatever the locale.
void svg_append_number(GString *out, double number);
// Appends a `transform` attribute, whose turn and scale have so many digits, up to 9.
void svg_append_matrix(GString *out, const cairo_matrix_t *matrix, int digits);
// Reads up to `most` numbers from anywhere in the text, and returns how many there were.
int svg_read_numbers(const char *text, double *numbers, int most);

#endif
