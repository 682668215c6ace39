// The figure that a placed space follows, such as a half circle that faces east.
#ifndef ROLLMAP_MODEL_SPACE_FIGURE_H
#define ROLLMAP_MODEL_SPACE_FIGURE_H

#include "model/graph.h"

// Returns false for a space that is no more than its cells.
bool space_figure(const Space *space, Figure *figure);
// Sets the facing with which its shape best fits its cells: `likely`, unless another fits better.
// Other tools round their circles differently, so a few cells may differ.
void space_fit_figure(Space *space, Side likely);
// Does so for every space, from the facing that it has, if any.
void graph_fit_figures(Graph *graph);

// Whether a place lies within a space's own `outline`.
bool outline_has(const Space *space, Vec at);
// Whether that outline passes through a cell, rather than along its edges.
bool outline_cuts(const Space *space, Point cell);

#endif
