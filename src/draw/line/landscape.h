// The ground and the waters of open country, within a frame.
#ifndef ROLLMAP_DRAW_LINE_LANDSCAPE_H
#define ROLLMAP_DRAW_LINE_LANDSCAPE_H

#include "draw/line/rivers.h"
#include "draw/outline/obstacles.h"
#include "draw/pen/pen.h"

// The coast, and the lines that follow it out at sea.
enum { WATERLINE_COUNT = 4 };

typedef struct {
    Box frame;
    GArray *waterlines[WATERLINE_COUNT]; // of Ring, with the deeper water on their right
    GArray *rivers;                      // of River
    GArray *banks;                       // of Ring: round each river, spring and pool
} Landscape;

Landscape *landscape_new(const Map *map, const Hinterland *hinterland);
void landscape_free(Landscape *landscape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Landscape, landscape_free)

// Adds a Stamp for a bridge wherever one of `lines` (of Line) crosses a river beyond the areas.
void landscape_add_bridges(const Landscape *landscape, const GArray *lines, GArray *stamps);
void landscape_add_obstacles(const Landscape *landscape, Obstacles *obstacles);

void landscape_clip(const Pen *pen, const Landscape *landscape);
void landscape_paint_ground(const Pen *pen, const Landscape *landscape, Box visible);
void landscape_paint_frame(const Pen *pen, const Landscape *landscape);

#endif
