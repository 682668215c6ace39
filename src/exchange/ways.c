// A barrier between two spaces is an opening with a link. One within a space is only a mark.
#include "exchange/ways.h"

#include "exchange/rooms.h"

typedef struct {
    Survey *survey;
    const Grid *owners;
    Grid *taken; // the edges that hold something
    int beyond;  // where a door onto no floor leads
} Joiner;

static Side side_along(Side side) {
    return side_is_east_or_west(side) ? SIDE_SOUTH : SIDE_EAST;
}

static bool parts_the_same(const Grid *owners, Point one, Point other, Side side) {
    return grid_get(owners, one) == grid_get(owners, other) &&
           grid_get(owners, point_step(one, side)) == grid_get(owners, point_step(other, side));
}

static void add_mark(const Joiner *joiner, const Barrier *barrier) {
    Way way = barrier->way;
    Rect cells = opening_cells(
        &(Opening){.cell = barrier->cell, .side = barrier->side, .width = barrier->width});
    Symbol symbol = way.kind == SYMBOL_DROP   ? SYMBOL_LEDGE
                    : way.kind != SYMBOL_DOOR ? way.kind
                    : way.secret              ? SYMBOL_SECRET
                    : way.one_way             ? SYMBOL_ONE_WAY
                    : way.lock                ? SYMBOL_LOCKED
                    : way.trapped             ? SYMBOL_TRAPPED
                                              : SYMBOL_DOOR;
    survey_add_mark(joiner->survey, (Mark){.kind = MARK_SYMBOL,
                                           .symbol = symbol,
                                           .level = barrier->level,
                                           .x = cells.x,
                                           .y = cells.y,
                                           .size = {cells.w, cells.h},
                                           .side = barrier->side,
                                           .facing = SIDE_SOUTH});
}

// All of the barrier lies between the same two spaces.
static void add_barrier(const Joiner *joiner, Barrier barrier) {
    Map *map = joiner->survey->map;
    int here = grid_get(joiner->owners, barrier.cell);
    int there = grid_get(joiner->owners, point_step(barrier.cell, barrier.side));
    if (here == there)
        add_mark(joiner, &barrier);
    if (here == there || barrier.way.kind == SYMBOL_WALL)
        return;
    barrier.way.one_way |= barrier.way.kind == SYMBOL_DROP;
    int beyond = barrier.way.one_way && here != NONE ? END_UNCHARTED : joiner->beyond;
    bool is_way = symbol_is(barrier.way.kind, ROLE_DOORWAY) ||
                  (barrier.way.kind == SYMBOL_DROP && here != NONE && there != NONE);
    bool comes_in = there == NONE && beyond == END_OUTSIDE;
    int link = !is_way    ? NONE
               : comes_in ? graph_add_link(map->graph, beyond, here, barrier.way)
                          : graph_add_link(map->graph, here == NONE ? beyond : here,
                                           there == NONE ? beyond : there, barrier.way);
    map_add_opening(map, (Opening){.kind = barrier.way.kind,
                                   .level = barrier.level,
                                   .cell = barrier.cell,
                                   .side = barrier.side,
                                   .width = barrier.width,
                                   .link = link});
}

// Cuts a wide barrier wherever its neighbours change, and leaves out what is taken.
static void add_in_pieces(const Joiner *joiner, Barrier barrier) {
    Side along = side_along(barrier.side);
    for (int start = 0, end = 0; start < barrier.width; start = MAX(end, start + 1)) {
        Barrier piece = barrier;
        piece.cell = point_move(barrier.cell, along, start);
        for (end = start; end < barrier.width; end++) {
            Point cell = point_move(barrier.cell, along, end);
            if (is_closed(joiner->taken, cell, barrier.side) ||
                !parts_the_same(joiner->owners, piece.cell, cell, barrier.side))
                break;
            close_edge(joiner->taken, cell, barrier.side);
        }
        piece.width = end - start;
        if (piece.width)
            add_barrier(joiner, piece);
        else if (barrier.way.kind != SYMBOL_WALL)
            lose(joiner->survey->losses, "doors on top of others", 1);
    }
}

static void add_open_ways(const Joiner *joiner, int level, const Grid *closed, Side side) {
    FOR_CELLS (cell, joiner->owners->bounds) {
        int here = grid_get(joiner->owners, cell);
        int there = grid_get(joiner->owners, point_step(cell, side));
        if (here == NONE || there == NONE || here == there || is_closed(joiner->taken, cell, side))
            continue;
        Barrier gap = {.level = level, .cell = cell, .side = side, .way.kind = SYMBOL_OPEN};
        for (Point next = cell;
             parts_the_same(joiner->owners, cell, next, side) && !is_closed(closed, next, side);
             next = point_step(next, side_along(side)))
            gap.width++;
        add_in_pieces(joiner, gap);
    }
}

void add_ways(Survey *survey, int level, bool is_top, const Grid *owners, const Grid *closed) {
    g_autoptr(Grid) taken = grid_new(closed->bounds);
    Joiner joiner = {.survey = survey,
                     .owners = owners,
                     .taken = taken,
                     .beyond = is_top ? END_OUTSIDE : END_UNCHARTED};
    // A door is often drawn over a wall.
    for (int walls = 0; walls < 2; walls++)
        FOR_EACH (const Barrier, barrier, survey->barriers)
            if (barrier->level == level && (barrier->way.kind == SYMBOL_WALL) == walls)
                add_in_pieces(&joiner, *barrier);
    add_open_ways(&joiner, level, closed, SIDE_EAST);
    add_open_ways(&joiner, level, closed, SIDE_SOUTH);
}
