#include "model/space_figure.h"

#include "model/map.h"

enum { MISFIT_PERCENT = 12 };

bool space_figure(const Space *space, Figure *figure) {
    Rect bounds = space_bounds(space);
    *figure = (Figure){
        .shape = space->floor.shape, .size = {bounds.w, bounds.h}, .facing = space->floor.facing};
    return space->floor.facing != SIDE_NONE;
}

static int count_misfits(const Grid *cells, Shape shape, Side facing) {
    Rect bounds = cells->bounds;
    Figure figure = {.shape = shape, .size = {bounds.w, bounds.h}, .facing = facing};
    int misfits = 0;
    FOR_CELLS (cell, bounds)
        misfits += figure_has(&figure, (Point){cell.x - bounds.x, cell.y - bounds.y}) !=
                   (grid_get(cells, cell) != NONE);
    return misfits;
}

void space_fit_figure(Space *space, Side likely) {
    Shape shape = space->floor.shape;
    space->floor.facing = SIDE_NONE;
    if (shape == SHAPE_RECT || shape == SHAPE_CAVE)
        return;
    bool points_somewhere = shape_points_somewhere(shape);
    Side first = points_somewhere && likely != SIDE_NONE ? likely : SIDE_NORTH;
    g_autoptr(Grid) cells = space_grid(space, 0);
    int fewest = cells->bounds.w * cells->bounds.h * MISFIT_PERCENT / 100 + 1;
    for (int turn = 0; fewest > 0 && turn < (points_somewhere ? SIDE_COUNT : 1); turn++) {
        int misfits = count_misfits(cells, shape, side_turn(first, turn));
        if (misfits < fewest) {
            fewest = misfits;
            space->floor.facing = side_turn(first, turn);
        }
    }
}

void graph_fit_figures(Graph *graph) {
    FOR_EACH (Space, space, graph->spaces)
        space_fit_figure(space, space->floor.facing);
}

bool outline_has(const Space *space, Vec at) {
    const GArray *outline = space->floor.outline;
    bool is_inside = false;
    for (int i = 0, before = length_of(outline) - 1; i < length_of(outline); before = i++) {
        Vec a = AT(outline, Vec, before);
        Vec b = AT(outline, Vec, i);
        if ((a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y))
            is_inside = !is_inside;
    }
    return is_inside;
}

bool outline_cuts(const Space *space, Point cell) {
    static const double GRAZE = 0.15;
    for (int corner = 0; corner < 4; corner++)
        if (!outline_has(space, (Vec){cell.x + (corner & 1 ? 1 - GRAZE : GRAZE),
                                      cell.y + (corner & 2 ? 1 - GRAZE : GRAZE)}))
            return true;
    return false;
}
