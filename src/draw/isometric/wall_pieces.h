// The walls of a level as short, thick pieces that meet in clean corners.
#ifndef ROLLMAP_DRAW_ISOMETRIC_WALL_PIECES_H
#define ROLLMAP_DRAW_ISOMETRIC_WALL_PIECES_H

#include "draw/isometric/floor_map.h"

typedef enum {
    WALLING_MASONRY,
    WALLING_ROCK,
    WALLING_TIMBER, // a frame, filled with plaster
    WALLING_PLASTER,
    WALLING_METAL,
    WALLING_RAIL,
} Walling;

// Of the rock that is left in a pocket, and of the walls round it.
static const double POCKET_HEIGHT = 0.3;

// How a wall is built.
typedef struct {
    Walling walling;
    double inner, outer; // its thickness on its own floor's side of the line, and on the other
    double height;       // to which it stands where it hides nothing
    double least_height; // to which it may be cut
    bool has_battlements;
    bool has_coping; // it is low by nature, so its top is not a cut
} WallSection;

typedef struct {
    Stroke line;       // with its floor on the right
    int space, beyond; // either may be NONE
    WallSection section;
    int index;
    bool backs_on_pocket;
    double spur_width;   // of the rock between it and the floor behind, if that is thin; or 0
    int course;          // the CourseKind of one that passes under it, or NONE
    bool ends_course[2]; // whether the course stops short of the next piece, at its start and its
                         // end
    const Stamp *window; // or NULL
    // Each of these is for its start and its end.
    Vec inner[2], outer[2];
    double heights[2];      // 0 for the sill of a doorway
    double next_heights[2]; // of the lowest piece that it meets there, or 0 for none
    int neighbours[2];      // the piece that goes on from there, or NONE
    bool is_at_fork[2];
} WallPiece;

// What a level's walls are worked out from.
typedef struct {
    const Graph *graph;
    const Plan *plan;
    const FloorMap *floors;
    const Style *style; // of the plan
    bool is_stronghold; // a building that is of stone all the way up
} WallSetting;

// Returns false if the wall between the two belongs to `beyond`.
bool find_wall_section(const WallSetting *setting, int space, int beyond, WallSection *section);
// Whether a stamp is a door or the like that stands in a gap in its wall.
bool stamp_breaks_wall(const Stamp *stamp);
// Whether a ring is a small hole in a cave's floor, which stands up whole and has no pieces of
// wall.
bool ring_is_rock_pillar(const Graph *graph, const Ring *ring);
// Returns an array of WallPiece, without their heights.
GArray *cut_wall_pieces(const WallSetting *setting);
// Returns how many corners its top has.
int wall_piece_corners(const WallPiece *piece, Vec corners[6]);

#endif
