#include "model/halving.h"

#include "model/map_check.h"

static Rect doubled_rect(Rect rect) {
    return (Rect){2 * rect.x, 2 * rect.y, 2 * rect.w, 2 * rect.h};
}

static Vec doubled(Vec at) {
    return (Vec){2 * at.x, 2 * at.y};
}

static void double_floor(SpaceFloor *floor) {
    FOR_EACH (Rect, cells, floor->cells)
        *cells = doubled_rect(*cells);
    FOR_EACH (Vec, point, floor->outline)
        *point = doubled(*point);
    g_autoptr(GArray) under = g_array_copy(floor->under);
    g_array_set_size(floor->under, 0);
    FOR_EACH (const Point, old, under) {
        Rect cells = doubled_rect(rect_of_cell(*old));
        FOR_CELLS (cell, cells)
            g_array_append_val(floor->under, cell);
    }
}

// A wall's symbol keeps to the one row of cells along its wall.
static void double_mark(Mark *mark) {
    mark->x *= 2;
    mark->y *= 2;
    mark->size = (Size){2 * mark->size.w, 2 * mark->size.h};
    if (mark->side == SIDE_NONE)
        return;
    Rect edge = rect_edge((Rect){0, 0, mark->size.w, mark->size.h}, mark->side);
    mark->x += edge.x;
    mark->y += edge.y;
    mark->size = (Size){edge.w, edge.h};
}

bool map_halve_squares(Map *map, GError **error) {
    if (!map->graph->is_traced || map->courses->len || map->streets->len)
        return fail(
            error, ERROR_USAGE,
            "--halve-squares is for another tool's map; rollmap lays out its own for squares of 5 ft");
    map->graph->cell_size /= 2;
    FOR_EACH (Space, space, map->graph->spaces)
        double_floor(&space->floor);
    FOR_EACH (Opening, opening, map->openings) {
        Rect edge = rect_edge(doubled_rect(opening_cells(opening)), opening->side);
        opening->cell = (Point){edge.x, edge.y};
        opening->width *= 2;
    }
    FOR_EACH (Feature, feature, map->features) {
        feature->cells = doubled_rect(feature->cells);
        feature->offset = doubled(feature->offset);
        feature->size = doubled(feature->size);
    }
    FOR_EACH (Dressing, dressing, map->dressing)
        dressing->at = doubled(dressing->at);
    FOR_EACH (Mark, mark, map->marks)
        double_mark(mark);
    g_autoptr(Fault) fault = map_check(map);
    return !fault || fail(error, ERROR_INPUT, "with --halve-squares, %s", fault->message);
}
