// The bodies that everything in a cut-away is made of, each drawn with its lit and shaded faces.
#ifndef ROLLMAP_DRAW_ISOMETRIC_FORMS_H
#define ROLLMAP_DRAW_ISOMETRIC_FORMS_H

#include "draw/isometric/palette.h"
#include "draw/outline/polygon.h"

enum { MOST_FORM_CORNERS = 96 };

typedef struct {
    Colour colour;
    double edge;     // the weight of its outline
    int hoops;       // lines round it
    bool has_staves; // lines along it
    bool is_smooth;  // no line where its sides meet
} Surface;

// The body between two flat rings that have as many corners. They need not be convex.
void draw_loft(const Easel *easel, const Vec3 *from, const Vec3 *to, int count, Surface surface);
void draw_prism(const Easel *easel, const Vec *corners, int count, double base, double top,
                Surface surface);
void draw_block(const Easel *easel, Box box, double base, double top, Surface surface);
// A pole or rope through places on paper.
void draw_rod(const Easel *easel, const Vec *points, int count, double thickness, Colour colour);
void draw_flame(const Easel *easel, Vec3 foot, double width, double height);
void draw_stone(const Easel *easel, Vec at, double radius, uint64_t variety);

static inline Surface plain_surface(const Easel *easel, Colour colour) {
    return (Surface){.colour = colour, .edge = easel->palette->edge};
}

#endif
