#include "place/passage/entrances.h"

enum { FLOOR = -2, FORECOURT_CELLS = 4 };

Grid *ground_distances(const Site *site, const GArray *more_floor) {
    Rect bounds = site->owners->bounds;
    for (int i = 0; more_floor && i < length_of(more_floor); i++)
        bounds = rect_union(bounds, rect_grow(AT(more_floor, Rect, i), 1));
    Grid *distances = grid_new(bounds);
    FOR_CELLS (cell, site->owners->bounds)
        if (grid_get(site->owners, cell) != NONE)
            grid_set(distances, cell, FLOOR);
    for (int i = 0; more_floor && i < length_of(more_floor); i++)
        grid_fill(distances, AT(more_floor, Rect, i), FLOOR);
    g_autofree Point *queue = g_new(Point, (gsize)bounds.w * bounds.h + 1);
    int count = 0;
    FOR_SIDES (side) {
        Rect edge = rect_edge(bounds, side);
        FOR_CELLS (cell, edge)
            if (grid_get(distances, cell) == NONE)
                grid_set(distances, queue[count++] = cell, 0);
    }
    for (int i = 0; i < count; i++) {
        FOR_SIDES (side) {
            Point next = point_step(queue[i], side);
            if (rect_has(bounds, next) && grid_get(distances, next) == NONE)
                grid_set(distances, queue[count++] = next, grid_get(distances, queue[i]) + 1);
        }
    }
    return distances;
}

bool is_open_ground(const Grid *distances, Point cell) {
    return !rect_has(distances->bounds, cell) || grid_get(distances, cell) >= 0;
}

// Finds the cell without floor in front of an entrance, and the way that leads from the wall to it.
static bool find_threshold(const Site *site, const Opening *opening, Point *cell, Side *outward) {
    if (opening->level != site->level || opening->link == NONE ||
        !link_is_entrance(link_at(site->map->graph, opening->link)))
        return false;
    bool is_listed_outside = grid_get(site->owners, opening->cell) == NONE;
    *cell = is_listed_outside ? opening->cell : point_step(opening->cell, opening->side);
    *outward = is_listed_outside ? side_opposite(opening->side) : opening->side;
    return grid_get(site->owners, *cell) == NONE;
}

GArray *list_walled_in_entrances(const Site *site, const GArray *more_floor) {
    GArray *links = ARRAY_OF(int);
    g_autoptr(Grid) distances = NULL;
    FOR_EACH (const Opening, opening, site->map->openings) {
        Point cell;
        Side outward;
        if (!find_threshold(site, opening, &cell, &outward))
            continue;
        if (!distances)
            distances = ground_distances(site, more_floor);
        if (!is_open_ground(distances, cell))
            append_int(links, opening->link);
    }
    return links;
}

GArray *list_forecourts(const Site *site) {
    GArray *forecourts = ARRAY_OF(Rect);
    FOR_EACH (const Opening, opening, site->map->openings) {
        Point cell;
        Side outward;
        if (!find_threshold(site, opening, &cell, &outward))
            continue;
        Point far = point_move(cell, outward, FORECOURT_CELLS - 1);
        Rect cells = rect_between(point_step(cell, side_turn(outward, 1)),
                                  point_step(far, side_turn(outward, -1)));
        g_array_append_val(forecourts, cells);
    }
    return forecourts;
}

static bool is_clear_to_edge(const Grid *distances, Point cell, Side heading) {
    while (grid_get(distances, cell) > 0)
        cell = point_step(cell, heading);
    return grid_get(distances, cell) == 0;
}

// Goes straight on wherever nothing lies ahead, and otherwise by the shortest way.
static void mark_approach(const Grid *distances, Point cell, Side heading, Grid *marks) {
    bool is_clear = false;
    for (; grid_get(distances, cell) > 0; cell = point_step(cell, heading)) {
        grid_set(marks, cell, 0);
        is_clear = is_clear || is_clear_to_edge(distances, cell, heading);
        while (!is_clear &&
               grid_get(distances, point_step(cell, heading)) != grid_get(distances, cell) - 1)
            heading = side_turn(heading, 1);
    }
    if (grid_get(distances, cell) == 0)
        grid_set(marks, cell, 0);
}

Grid *mark_approaches(const Site *site) {
    g_autoptr(Grid) distances = ground_distances(site, NULL);
    Grid *marks = grid_new(distances->bounds);
    FOR_EACH (const Opening, opening, site->map->openings) {
        Point cell;
        Side outward;
        if (find_threshold(site, opening, &cell, &outward))
            mark_approach(distances, cell, outward, marks);
    }
    return marks;
}

bool is_on_approach(const Grid *approaches, Point cell) {
    Rect bounds = approaches->bounds;
    Point nearest = {CLAMP(cell.x, bounds.x, bounds.x + bounds.w - 1),
                     CLAMP(cell.y, bounds.y, bounds.y + bounds.h - 1)};
    return grid_get(approaches, nearest) == 0;
}
