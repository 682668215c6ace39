// Lines of glyphs, in which each string that comes often, such as "the" or "ing", is defined once.
#ifndef ROLLMAP_FORMAT_SVG_LETTERS_H
#define ROLLMAP_FORMAT_SVG_LETTERS_H

#include "base/geometry.h"
#include "format/svg_parts.h"

typedef struct SvgLetters SvgLetters;

// Places are multiplied by `scale`, and rounded, when they are written.
SvgLetters *svg_letters_new(SvgParts *parts, double scale);
void svg_letters_free(SvgLetters *letters);
void svg_letters_clear(SvgLetters *letters);

void svg_letters_start_line(SvgLetters *letters);
// `number` is that of the glyph's definition.
void svg_letters_add(SvgLetters *letters, int number, Point at);
// Call it once, when all lines are there and before any is appended.
void svg_letters_join(SvgLetters *letters);
void svg_letters_append_line(const SvgLetters *letters, int line, GString *out);

#endif
