// One level as an isometric cut-away, measured and ready to paint. Its coordinates are the paper's.
#ifndef ROLLMAP_DRAW_ISOMETRIC_CUTAWAY_H
#define ROLLMAP_DRAW_ISOMETRIC_CUTAWAY_H

#include "draw/isometric/depth_order.h"
#include "draw/isometric/drawing.h"
#include "draw/line/plan.h"

// What a place on paper shows, if it is not bare (NONE) or the floor of a space (its index).
enum { COVER_GROUND = -2, COVER_WALL = -3, COVER_THING = -4, COVER_TURF = -5 };
enum { COVER_PER_UNIT = 6 };

// A place that the sheet may point at: a flight, or a door that leads off the map.
typedef struct {
    Vec at;
    int link;           // or NONE
    bool is_from_above; // it is best pointed at from there, and otherwise from below
    char *caption;
} Landmark;

// Something that stands on the floor.
typedef struct {
    Bulk bulk;
    double opaque_top; // above this there is only an open frame
    int cover;         // COVER_WALL for walls and doors, and otherwise COVER_THING
    int space;         // that it stands in, or NONE
} DrawnBody;

typedef struct {
    Plan *plan;  // of the turned map. It paints all that lies flat
    Style style; // as the plan was made with; it shares the font's name
    Drawing *slabs, *inlays, *standing;
    GArray *bodies;    // of DrawnBody, in the order drawn
    GArray *labels;    // of Label
    GArray *landmarks; // of Landmark
    Grid *cover;       // with COVER_PER_UNIT cells to a unit
    Box box;           // round all that is painted
} Cutaway;

// It lasts until each holder has freed it.
Cutaway *cutaway_hold(Cutaway *cutaway);
void cutaway_free(Cutaway *cutaway);

static inline int cover_at(const Cutaway *cutaway, Vec at) {
    return grid_get(cutaway->cover, vec_cell((Vec){COVER_PER_UNIT * at.x, COVER_PER_UNIT * at.y}));
}

#endif
