// The markings on an upright face: courses of stone, cracks in rock, a timber frame, and windows.
#ifndef ROLLMAP_DRAW_ISOMETRIC_WALL_FACES_H
#define ROLLMAP_DRAW_ISOMETRIC_WALL_FACES_H

#include "draw/isometric/forms.h"
#include "draw/isometric/wall_pieces.h"

// A face runs on past its ends by this much, so that no paper shows between it and the next.
static const double SEAM_LAP = 0.012;

typedef struct {
    Stroke foot; // on the map, with the viewer's side on its left
    double base, tops[2];
} WallFace;

// `share` runs along it from 0 to 1.
static inline Vec on_face(const WallFace *face, double share, double height) {
    return project_at(vec_between(face->foot.from, face->foot.to, share), height);
}

// For sorting short faces from far to near, by the lines on which they stand.
static inline int compare_feet(Stroke one, Stroke other) {
    double gap = one.from.x + one.from.y + one.to.x + one.to.y - other.from.x - other.from.y -
                 other.to.x - other.to.y;
    return (gap > 0) - (gap < 0);
}

// Fills it and marks it, but draws no edge.
void draw_wall_face(const Easel *easel, const WallFace *face, Walling walling);
// The face must be the window's width.
void draw_window(const Easel *easel, const WallFace *face, Symbol kind);
// The dark mouth by which a course goes under a wall. It reaches from the face's base up to
// `height`, and is rounded off at each end that `is_closed`.
void draw_culvert(const Easel *easel, const WallFace *face, double height, const bool is_closed[2]);
Colour walling_colour(const Palette *palette, Walling walling);

#endif
