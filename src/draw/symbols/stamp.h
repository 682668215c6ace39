// One symbol at one place. The map and its legend are drawn from the same stamps.
#ifndef ROLLMAP_DRAW_SYMBOLS_STAMP_H
#define ROLLMAP_DRAW_SYMBOLS_STAMP_H

#include "draw/pen/pen.h"
#include "model/map.h"

typedef struct {
    Symbol symbol;
    Vec centre;
    Side facing;         // on a wall: the way out, or the way that a one-way door opens
    double width, depth; // as seen facing south
    Way way;             // the lock, trap and secrecy that it shows
    uint64_t variety;    // for symbols that should not all look alike
    bool is_slanted;     // turned a further eighth clockwise
    bool is_outer;       // on a wall with no floor behind it
    bool is_way_in;      // such a one that leads in from outside
    bool is_framed;      // stairs that stand free in a room
    double lean;         // a further turn, in radians
    bool is_in_country;  // where lines and scattered figures do some of its work
    bool is_in_hull;     // where a door is a bulkhead, and a shaft a lift
    bool is_party;       // a person with no letter
    bool is_in_gulf;     // over or a part of one that the plan paints whole
    bool is_mark;
    bool is_jambs;  // a plain opening: a plan may give it jambs, but no arch stands over it
    bool is_flight; // even if it shows as a trapdoor
    bool leads_up, leads_down; // neither, for steps within a level
    // In a building.
    double wall_reach; // how far its wall reaches the way it faces, or below 0 the other way
    bool is_built, is_gate, is_on_porch;
    int swing; // a leaf opens the way it faces for 1, and the other way for -1; 0 is drawn shut
    int hinge; // at its left end for -1, as seen facing south, and at its right for 1
    int arrow; // on stairs, leading off this floor: 1 the way they face, -1 the other way
    bool is_tinted;
    Colour tint;   // instead of the floor's colour
    Letter letter; // of a person
} Stamp;

typedef struct {
    bool has[SYMBOL_COUNT];
} SymbolSet;

// A stamp that shows a symbol alone, as in a legend.
Stamp stamp_sample(Symbol symbol, Vec centre);
bool stamp_is_on_wall(const Stamp *stamp);
// Whether it is part of the floor, so that text may stand on it. Such a stamp paints nothing.
bool stamp_is_ground(const Stamp *stamp);
// Whether a wall must be drawn beneath it.
bool stamp_needs_wall(const Stamp *stamp);
// Whether a wall symbol is drawn as a box, which has room for the marks of locks and traps.
bool has_door_leaf(const Stamp *stamp);
// Whether it is drawn in dashes, as something hidden.
bool stamp_is_dashed(const Stamp *stamp);
// The stretch of wall that it stands in.
Stroke stamp_span(const Stamp *stamp);
Box stamp_box(const Stamp *stamp);
// Adds the legend's entries that explain this stamp.
void stamp_list_symbols(const Stamp *stamp, SymbolSet *symbols);
void stamp_paint(const Pen *pen, const Stamp *stamp);

#endif
