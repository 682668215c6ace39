// Where a channel or a stream runs under a floor or the rock.
#ifndef ROLLMAP_DRAW_CANVAS_CULVERTS_H
#define ROLLMAP_DRAW_CANVAS_CULVERTS_H

#include "draw/canvas/canvas.h"
#include "draw/course/course_figure.h"

// The gratings and vaults over its covered parts, and the arches at a stream's mouths.
void paint_culverts(const Canvas *canvas, const CourseFigure *course);

// Whether the kerb of a channel, open or under a floor, comes so near a place.
bool channel_is_within(const Canvas *canvas, Vec at, double distance);

#endif
