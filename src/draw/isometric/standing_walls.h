// A piece of wall, drawn with its faces and its cut top.
#ifndef ROLLMAP_DRAW_ISOMETRIC_STANDING_WALLS_H
#define ROLLMAP_DRAW_ISOMETRIC_STANDING_WALLS_H

#include "draw/isometric/depth_order.h"
#include "draw/isometric/wall_faces.h"

Bulk measure_wall(const WallPiece *piece);
void draw_wall(const Easel *easel, const WallPiece *piece);
Bulk measure_rock_pillar(const Ring *ring);
void draw_rock_pillar(const Easel *easel, const Ring *ring);
// Posts and a rail, for a porch or a bridge.
void draw_railing(const Easel *easel, Stroke line, double height, Colour colour);

#endif
