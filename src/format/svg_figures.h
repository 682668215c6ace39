// Writes one layer of an SVG. A figure that comes again, such as a chair, is defined once.
#ifndef ROLLMAP_FORMAT_SVG_FIGURES_H
#define ROLLMAP_FORMAT_SVG_FIGURES_H

#include "format/svg_shapes.h"

// Appends an array of SvgShape to the body.
void svg_write_layer(SvgParts *parts, const GArray *shapes);

#endif
