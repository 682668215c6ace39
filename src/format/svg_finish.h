// Turns the SVG that cairo writes into a small one whose ids depend on its content alone.
#ifndef ROLLMAP_FORMAT_SVG_FINISH_H
#define ROLLMAP_FORMAT_SVG_FINISH_H

#include "base/error.h"
#include "format/svg_parts.h"

// Appends one of cairo's documents to the parts.
// The shapes that sheet_span_page and pen_start_figure paint are left out.
// It keeps paths in plain colours, clips, and images that are painted whole and opaque. It fails on
// anything else, such as a gradient, a pattern or a mask.
bool svg_finish(const GString *document, SvgParts *parts, GError **error);

#endif
