// The symbols' drawings. Each is centred on 0,0 and faces south, towards +y.
#ifndef ROLLMAP_DRAW_SYMBOLS_SYMBOLS_H
#define ROLLMAP_DRAW_SYMBOLS_SYMBOLS_H

#include "draw/outline/noise.h"
#include "draw/symbols/stamp.h"

typedef void SymbolPainter(const Pen *pen, const Stamp *stamp);

// A wall runs along the x axis beneath these, and they cover what they must of it.
SymbolPainter paint_wall_symbol;
SymbolPainter paint_floor_symbol;
SymbolPainter paint_border_symbol;
SymbolPainter paint_person;
// NULL for a symbol that is no piece of furniture.
SymbolPainter *furniture_painter(Symbol symbol);
// Likewise for the themes' props, the things found in ruins, and open country.
SymbolPainter *prop_painter(Symbol symbol);
SymbolPainter *ruin_painter(Symbol symbol);
SymbolPainter *break_painter(Symbol symbol);
SymbolPainter *country_painter(Symbol symbol);
void paint_peak(const Pen *pen, Vec foot, double height, uint64_t variety);

void dash_as_hidden(const Pen *pen);
// Turns the context back, for a figure that has an upright.
void stand_upright(const Pen *pen, const Stamp *stamp);

// A wall symbol in a building, whose wall may be thick or low.
void paint_house_symbol(const Pen *pen, const Stamp *stamp);
// A door's marks on a short leaf, at the origin and facing south.
void paint_way_tag(const Pen *pen, Way way);

#endif
