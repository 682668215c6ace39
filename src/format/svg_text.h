// Text in an SVG. Each letter's outline is defined once, whatever its size; cairo's own SVG would
// define it again for every size. So is each string of letters that comes often.
#ifndef ROLLMAP_FORMAT_SVG_TEXT_H
#define ROLLMAP_FORMAT_SVG_TEXT_H

#include "draw/text/text.h"
#include "format/svg_parts.h"

typedef struct SvgText SvgText;

SvgText *svg_text_new(SvgParts *parts);
void svg_text_free(SvgText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SvgText, svg_text_free)

// From now on, what text is painted on `cr` is kept here instead.
void svg_text_catch(SvgText *text, cairo_t *cr);
// Moves what was kept to the end of the body.
void svg_text_flush(SvgText *text);

#endif
