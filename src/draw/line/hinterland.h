// What lies round the areas of open country, out to the edge of the picture, cell by cell and
// before bending. Each cell is like the border that it lies beyond.
#ifndef ROLLMAP_DRAW_LINE_HINTERLAND_H
#define ROLLMAP_DRAW_LINE_HINTERLAND_H

#include "base/cell_edge.h"
#include "draw/outline/box.h"
#include "model/map.h"

// Distances are in these parts of a cell.
enum { TENTHS = 10 };

// The grids reach past the frame, so that bending shows no end of them.
typedef struct {
    int level;
    const Grid *owners;
    Rect frame;
    Grid *borders[SIDE_COUNT]; // the Symbol along each side of an area's cell; see border_along
    Grid *distances;           // to the nearest area
    Grid *nearest;             // that area
    Grid *beyond;              // the Symbol of a border; SYMBOL_SHORE beyond a sea cliff too
    Grid *sea;                 // the distance to land; NONE on land
    Grid *ways_out;            // for a trail, the Side of the next step to the edge
} Hinterland;

// `owners` must last as long as the result.
Hinterland *hinterland_new(const Map *map, int level, const Grid *owners);
void hinterland_free(Hinterland *hinterland);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hinterland, hinterland_free)

// What runs along an edge between an area and something else: a barrier, SYMBOL_TRAIL where only a
// way crosses, or SYMBOL_OPEN.
Symbol border_along(const Hinterland *hinterland, CellEdge edge);
// The ends of the straight border that an edge is part of, clockwise.
void find_border_ends(const Grid *owners, CellEdge edge, Point ends[2]);
// The cells (of Point) that a trail takes from an opening on the rim to the end of the grids. Where
// areas shut it in there is only one, and for any other opening there are none.
GArray *hinterland_way_out(const Hinterland *hinterland, const Opening *opening);

static inline Vec cell_middle(Point cell) {
    return (Vec){cell.x + 0.5, cell.y + 0.5};
}

#endif
