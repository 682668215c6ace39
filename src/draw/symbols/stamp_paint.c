// Turns the context to face as a stamp does, and calls its symbol's painter.
#include "draw/symbols/symbols.h"

void stamp_paint(const Pen *pen, const Stamp *stamp) {
    if (stamp->is_in_gulf && stamp->symbol == SYMBOL_GULF)
        return;
    cairo_t *cr = pen->cr;
    // Exact quarter turns: sines and cosines would leave lines a hair off the pixel grid.
    Point front = point_step((Point){0, 0}, stamp->facing);
    cairo_matrix_t turn = {.xx = front.y,
                           .yx = -front.x,
                           .xy = front.x,
                           .yy = front.y,
                           .x0 = stamp->centre.x,
                           .y0 = stamp->centre.y};
    cairo_save(cr);
    cairo_transform(cr, &turn);
    if (stamp->is_slanted || stamp->lean != 0)
        cairo_rotate(cr, stamp->is_slanted ? G_PI_4 : stamp->lean);
    pen_start_figure(pen);
    if (stamp_is_dashed(stamp))
        dash_as_hidden(pen);
    Style tinted = *pen->style;
    if (stamp->is_tinted)
        tinted.colours[COLOUR_FLOOR] = style_tint(pen->style, stamp->tint);
    SymbolPainter *painter = !stamp_is_on_wall(stamp) ? paint_floor_symbol
                             : stamp->is_built        ? paint_house_symbol
                                                      : paint_wall_symbol;
    painter(&(Pen){cr, &tinted}, stamp);
    cairo_restore(cr);
}
