// The colours and weights of a cut-away, all mixed from those of a style.
#ifndef ROLLMAP_DRAW_ISOMETRIC_PALETTE_H
#define ROLLMAP_DRAW_ISOMETRIC_PALETTE_H

#include "draw/isometric/drawing.h"
#include "draw/isometric/projection.h"
#include "model/prop.h"

typedef struct {
    Colour ink, floor, accent;
    Colour outline; // round a whole level, against the paper
    Colour dark;    // what shade tends to; on a dark floor that is not the ink
    Colour stone, plaster, rock, soil;
    Colour cut; // the top of a wall
    Colour materials[MATERIAL_COUNT];
    Colour sewage;
    double shade;      // the share of `dark` in a face that is turned from the light
    double edge, fine; // weights of lines
    bool has_hatching;
} Palette;

// What a thing is drawn into, and with.
typedef struct {
    Drawing *drawing;
    const Palette *palette;
    bool is_hidden; // the thing is a secret, and has dashed edges
} Easel;

Palette palette_of(const Style *style);
// Light falls from the upper left. `normal` need not be of unit length.
Colour lit_colour(const Palette *palette, Colour colour, Vec3 normal);
Colour darkened(const Palette *palette, Colour colour, double share);

// A filled figure with an edge.
PathLook look_of_face(const Easel *easel, Colour colour, double weight);
// A fine line on a surface.
PathLook look_of_detail(const Easel *easel);

#endif
