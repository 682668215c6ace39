// A piece of furniture or clutter, described once as solids. Every painter draws it from these.
// Lengths are in cells. A prop is centred on 0,0 and faces south, towards +y.
#ifndef ROLLMAP_MODEL_PROP_H
#define ROLLMAP_MODEL_PROP_H

#include "base/array.h"
#include "base/colour.h"
#include "model/symbol.h"

#include <stdint.h>

typedef enum {
    MATERIAL_WOOD,
    MATERIAL_TIMBER,
    MATERIAL_STONE,
    MATERIAL_SLATE,
    MATERIAL_METAL,
    MATERIAL_IRON,
    MATERIAL_GOLD,
    MATERIAL_CLOTH,
    MATERIAL_LINEN,
    MATERIAL_LEATHER,
    MATERIAL_STRAW,
    MATERIAL_CLAY,
    MATERIAL_BONE,
    MATERIAL_EARTH,
    MATERIAL_PLANT,
    MATERIAL_WATER,
    MATERIAL_GLASS,
    MATERIAL_FLAME,
    MATERIAL_GLOW,
    MATERIAL_VELVET,
    MATERIAL_HOLLOW,
    MATERIAL_COUNT
} Material;
extern const char *const MATERIAL_NAMES[]; // ends in NULL

typedef enum {
    SOLID_BOX,
    SOLID_OVAL,
    SOLID_ROCK,   // a rough polygon within an oval, which differs each time
    SOLID_TURNED, // a profile spun round an upright axis
    SOLID_PRISM,
    SOLID_LINE, // always an inlay
} SolidShape;

// Which pictures show a solid.
typedef enum { SEEN_ALWAYS, SEEN_FROM_ABOVE, SEEN_FROM_SIDE } SeenFrom;

// Which plans show it. Ink needs some solids only for their tone, and paint can hold more detail.
typedef enum { MEDIUM_ANY, MEDIUM_INK, MEDIUM_PAINT } Medium;

// What a solid looks like between its base and its top, which a plan does not show.
typedef struct {
    bool has_legs, is_dome, is_ball, has_ridge, has_staves;
    bool has_axle[2]; // along each Axis: it is a cylinder that lies on its side
    bool is_upright;  // its shape stands on edge, facing the front
    double depth;     // of an upright one
    double narrowing; // at its top, from 0 to 1 for a point
    double hoops;
    double start; // the height of a line's first point; NAN if it is level
} SolidForm;

// What only a painting shows of a solid.
typedef struct {
    double dye;        // how many places on from its prop's own it takes its material's colour
    double brightness; // by which that is multiplied
    bool is_woven;
} SolidFinish;

typedef struct {
    SolidShape shape;
    SolidFinish finish;
    SolidForm form;
    SeenFrom seen_from;
    Medium medium;
    Material material;
    Vec at;
    double angle;      // in degrees, clockwise
    Vec size;          // of a box, oval or rock
    double rounding;   // of a box's corners; or a line's breadth
    const Vec *points; // of a prism or line; for a turned solid, radius and height from its base
    int point_count;
    double scale; // of those points
    bool is_mirrored, is_smooth;
    bool is_inlay;    // flat, on whatever is beneath
    bool is_edgeless; // a stain or a patch, with no line round it
    double base, top;
    // How copies of the prop differ. Solids of one lot come, go and move together.
    int lot, percent;
    double jitter;
    double every; // it repeats at this pitch across the prop's width, or is 0
    uint64_t variety;
} Solid;

typedef struct {
    const char *name;
    Vec size;
    double height; // of the solids that a plan shows
    // What stands for it where it cannot be shown as itself. Without `has_symbol`, a style that
    // uses symbols draws its outline instead.
    Symbol symbol;
    bool has_symbol;
    Spot spot;
    bool is_underfoot, is_hung, huddles;
    bool is_channel;    // a room that a real one crosses needs none
    bool stretches[2];  // along each Axis
    GArray *solids;     // of Solid, in the order painted
    double light_reach; // or 0 if it gives none
    Colour light;
    // For a theme's own prop, which a map file must carry: its entry as JSON, and the other such
    // props that it is made of. NULL for a built-in one.
    const char *definition;
    GArray *parts; // of const Prop *
} Prop;

// What stands against a wall is this far from the wall's middle line.
static const double WALL_GAP = 0.1;

// Rugs and stains: anything may stand on one.
bool prop_is_flat(const Prop *prop);
// The whole cells that it needs, when it faces that way.
Size prop_footprint(const Prop *prop, Side facing);
// The solids of one copy, as an array of Solid: stretched to `size`, and with its chances rolled.
// SEEN_ALWAYS gives those that any picture shows.
GArray *prop_solids(const Prop *prop, Vec size, uint64_t variety, SeenFrom seen_from);
// A corner of a prism or line, before the solid is turned and moved. The index wraps round.
Vec solid_point(const Solid *solid, int index);

// The degrees by which something that faces south is turned to face a side.
static inline double facing_angle(Side facing) {
    return 90 * ((facing - SIDE_SOUTH) & 3);
}

// Clockwise, and exactly so for quarter turns.
Vec vec_turn(Vec vec, double degrees);
// The width and height of the upright box round a turned one.
Vec turned_extent(Vec size, double degrees);

#endif
