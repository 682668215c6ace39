// The few figures that a painting is made of. All are lit from the north-west, so a context must
// not be turned when it is given to these. Outlines run clockwise.
#ifndef ROLLMAP_DRAW_BRUSH_BRUSH_H
#define ROLLMAP_DRAW_BRUSH_BRUSH_H

#include "draw/brush/hue.h"

// One cell long, the way that shadows fall.
static const Vec SHADOW_WAY = {0.66, 0.75};

typedef struct {
    Vec corners[4];
} Quad;

Quad quad_of_box(Box box);
Quad quad_along(Vec from, Vec to, double breadth);
// The lengths of its first and second side.
Vec quad_size(Quad quad);
Quad quad_inset(Quad quad, double by);
// From 0 to 1 along its first side, and from that side to the opposite one.
Vec quad_point(Quad quad, double along, double across);
// The part between two such points.
Quad quad_part(Quad quad, Vec from, Vec to);

void add_outline(cairo_t *cr, const Vec *corners, int count);
void add_segment(cairo_t *cr, Vec from, Vec to);
void add_disc(cairo_t *cr, Vec middle, double radius);
// A rough disc.
void add_blob(cairo_t *cr, Vec middle, double radius, uint64_t variety);

// With a light rim towards the light and a dark one away from it. A negative bevel sinks it.
void fill_bevelled(cairo_t *cr, const Vec *corners, int count, Hue hue, double bevel);
// It fades to nothing at its rim.
void paint_glow(cairo_t *cr, Vec middle, double radius, Hue hue, double opacity);
void paint_crack(cairo_t *cr, Vec from, Vec to, uint64_t variety);
// A dressed stone that leaves a joint round itself. `wear` is from 0 to 1.
void paint_slab(cairo_t *cr, Quad quad, Hue hue, double bevel, double wear, uint64_t variety);
// The grain runs along the quad's first side.
void paint_wood_grain(cairo_t *cr, Quad quad, uint64_t variety);
void paint_plank(cairo_t *cr, Quad quad, Hue hue, uint64_t variety);
// A plate of metal with cut corners.
void paint_panel(cairo_t *cr, Quad quad, Hue hue, double bevel);
// The facets of a rock within an outline of up to 12 corners.
void paint_facets(cairo_t *cr, const Vec *corners, int count, Hue hue, uint64_t variety);
void paint_boulder(cairo_t *cr, Vec middle, double radius, Hue hue, uint64_t variety);
// A bush, or one bough of a tree.
void paint_foliage(cairo_t *cr, Vec middle, double radius, Hue hue, uint64_t variety);
// Blades that spring from one root.
void paint_tuft(cairo_t *cr, Vec root, double length, Hue hue, uint64_t variety);

#endif
