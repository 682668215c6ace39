// One level, measured and ready to paint. Its coordinates are the map's.
#ifndef ROLLMAP_DRAW_LINE_PLAN_H
#define ROLLMAP_DRAW_LINE_PLAN_H

#include "describe/phrases.h"
#include "draw/building/scenery.h"
#include "draw/line/hatching.h"
#include "draw/line/hull.h"
#include "draw/line/landscape.h"
#include "draw/symbols/stamp.h"
#include "draw/text/text.h"

// In the order painted. An SVG has a group for each.
typedef enum {
    LAYER_PAPER,
    LAYER_ROCK,
    LAYER_FLOOR,
    LAYER_GRID,
    LAYER_FEATURES,
    LAYER_WALLS,
    LAYER_DOORS,
    LAYER_NUMBERS,
    LAYER_TEXT,
    LAYER_COUNT
} Layer;

// How a level is lit. The usual is daylight above the ground, and lamps below it.
typedef enum { LIGHTING_LAMPS, LIGHTING_DAY, LIGHTING_NONE, LIGHTING_USUAL } Lighting;

// Text on the map. On the floor, the grid leaves room for it.
typedef struct {
    Text text;
    Box ink;
    bool is_on_floor;
    bool is_free;    // it stands where the map says, whatever is there
    bool is_on_disc; // which fills `ink`
} Label;

typedef struct {
    int level;
    Rect cells;
    Box box;              // round all that is painted
    GArray *rings;        // of Ring
    GArray *walls;        // of WallLine
    GArray *swellings;    // of Ring: the outer edges of rough walls
    GArray *aprons;       // of Box: where no rock lies
    Hatching *hatching;   // or NULL
    GArray *floors;       // of PatternedFloor; empty in a style that draws none
    GArray *stamps;       // of Stamp
    GArray *objects;      // of Object
    GArray *labels;       // of Label
    GArray *courses;      // of CourseFigure
    GArray *gorges;       // of Ring: the open parts of those
    GArray *pools;        // of Pool
    GArray *gulfs;        // of Pool
    GArray *debris;       // of Debris
    GArray *tints;        // of Mark: the floor's colours
    GArray *lines;        // of Line, in open country
    GArray *terrain;      // of Stamp
    Landscape *landscape; // NULL but in open country
    Hull *hull;           // or NULL
    Masonry *masonry;     // NULL but in a building, above its cellars
    Scenery *scenery;     // NULL but on its ground
    Surround surround;
    Lighting lighting; // never LIGHTING_USUAL; only a painted style shows it
    bool has_grid;
    bool has_strong_grid; // for a cut-away: whole lines on paving, and crosses on earth
} Plan;

typedef struct {
    Typesetter setter;
    const Phrases *phrases;
    Lighting lighting;
    bool no_grid, no_numbers, no_labels;
    bool no_signposts; // the captions of ways, and the arrows at entrances
    bool is_specimen;  // nothing may be added for its looks
    bool is_overview;  // a town has its buildings' names in place of all other labels
} PlanOptions;

Plan *plan_new(const Map *map, int level, const PlanOptions *options);
void plan_free(Plan *plan);

void plan_paint(const Pen *pen, const Plan *plan, Layer layer);

// An array of Label that clears its members.
GArray *labels_new(void);
void labels_paint(const Pen *pen, const GArray *labels, Box visible);

#endif
