// Floor first, then what stands on it, then the edges. A wall is written only between two floors,
// as both tools outline the floor themselves.
#include "exchange/tiling.h"

#include "base/limits.h"
#include "base/words.h"
#include "draw/outline/box.h"
#include "exchange/rooms.h"
#include "model/footing.h"

#include <stdlib.h>

// The nearest thing that the tools have. Any other solid thing becomes their plain box.
static const Symbol STAND_INS[][2] = {
    {SYMBOL_THRONE, SYMBOL_CHAIR},      {SYMBOL_LONG_TABLE, SYMBOL_TABLE},
    {SYMBOL_DESK, SYMBOL_TABLE},        {SYMBOL_COUNTER, SYMBOL_TABLE},
    {SYMBOL_LADDER, SYMBOL_SPIRAL},     {SYMBOL_SHAFT, SYMBOL_SPIRAL},
    {SYMBOL_TRAP, SYMBOL_COVERED_PIT},  {SYMBOL_VOID, SYMBOL_PIT},
    {SYMBOL_CHASM, SYMBOL_PIT},         {SYMBOL_BONES, SYMBOL_RUBBLE},
    {SYMBOL_TREE, SYMBOL_PILLAR},       {SYMBOL_MENHIR, SYMBOL_PILLAR},
    {SYMBOL_ARROW_SLIT, SYMBOL_WINDOW}, {SYMBOL_FALSE_DOOR, SYMBOL_DOOR},
    {SYMBOL_DOUBLE_DOOR, SYMBOL_DOOR},  {SYMBOL_GULF, SYMBOL_VOID},
    {SYMBOL_COLLAPSE, SYMBOL_RUBBLE},
};

typedef struct {
    const Map *map;
    Tiles *tiles;
    Losses *losses;
    bool has_every_kind;
    Point shift;
    int level;
    const Grid *owners;
    Grid *open; // a bit for each side of a cell that has an opening
} Tiler;

// Something to find a kind for.
typedef struct {
    Slot slot;
    TileForm form;
    Symbol symbol;
    Rect cells;
    Side facing; // or the side of its cells, for an edge
    Slope slope;
    bool secret, one_way;
} Want;

static Tile *tile_of(const Tiler *tiler, Point cell) {
    return tile_at(tiler->tiles, (TilePlace){tiler->level - 1,
                                             {cell.x + tiler->shift.x, cell.y + tiler->shift.y}});
}

static bool is_floor(const Tiler *tiler, Point cell) {
    return grid_get(tiler->owners, cell) != NONE;
}

static bool is_bare(const Item *floor) {
    return floor->kind && (floor->kind->form == FORM_PLAIN || floor->kind->form == FORM_CAVE);
}

// Finds the kind, turn and anchor that cover exactly the wanted cells.
static bool find_item(const Tiler *tiler, const Want *want, Item *item, Point *anchor) {
    for (const TileKind *kind = TILE_KINDS; kind->name; kind++) {
        if (tile_kind_slot(kind) != want->slot || kind->form != want->form ||
            kind->symbol != want->symbol || kind->slope != want->slope ||
            kind->secret != want->secret || kind->one_way != want->one_way ||
            (!kind->type && !tiler->has_every_kind))
            continue;
        bool turns = want->slot == SLOT_EDGE ||
                     (tiler->has_every_kind ? tile_kind_turns(kind) : kind->suffixes != NULL);
        int from = want->slot == SLOT_EDGE ? SIDE_WEST : SIDE_SOUTH + kind->turn;
        *item = (Item){.kind = kind, .turns = turns ? ((int)want->facing - from) & 3 : 0};
        Rect at_origin = item_cells(*item, (Point){0, 0});
        *anchor = (Point){want->cells.x - at_origin.x, want->cells.y - at_origin.y};
        if (at_origin.w == want->cells.w && at_origin.h == want->cells.h)
            return true;
    }
    return false;
}

static Symbol stand_in(Symbol symbol) {
    for (int i = 0; i < COUNT_OF(STAND_INS); i++)
        if (STAND_INS[i][0] == symbol)
            return STAND_INS[i][1];
    return symbol_is(symbol, ROLE_SOLID)     ? SYMBOL_SCREEN
           : symbol_is(symbol, ROLE_FIXTURE) ? SYMBOL_WALL
                                             : symbol;
}

// A large item has no floor of its own under the rest of it.
static bool put_ground(const Tiler *tiler, const Want *want) {
    Item item;
    Point anchor;
    FOR_CELLS (cell, want->cells)
        if (is_floor(tiler, cell) ? !is_bare(&tile_of(tiler, cell)->floor)
                                  : want->form != FORM_LINE)
            return false;
    if (!find_item(tiler, want, &item, &anchor))
        return false;
    FOR_CELLS (cell, want->cells)
        tile_of(tiler, cell)->floor.kind = NULL;
    tile_put(tile_of(tiler, anchor), item);
    return true;
}

static bool put_whole_or_tiled(const Tiler *tiler, Want want) {
    Rect cells = want.cells;
    bool is_put = put_ground(tiler, &want);
    want.slope = SLOPE_UNKNOWN;
    if (is_put || put_ground(tiler, &want))
        return true;
    FOR_CELLS (cell, cells) {
        want.cells = rect_of_cell(cell);
        is_put |= put_ground(tiler, &want);
    }
    return is_put;
}

static void put_feature(const Tiler *tiler, const Feature *feature) {
    Want want = {.symbol = feature->kind,
                 .cells = feature->cells,
                 .facing = feature->facing,
                 .slope = feature->slope,
                 .secret = feature->secret && feature->kind == SYMBOL_TRAPDOOR};
    if (feature->kind == SYMBOL_SPIRAL && feature->link != NONE)
        want.slope = flight_leads_up(tiler->map->graph, feature) ? SLOPE_UP : SLOPE_DOWN;
    bool has_symbol = !feature->prop || feature->prop->has_symbol;
    if (!has_symbol && feature->underfoot) {
        lose(tiler->losses, "symbols", 1);
        return;
    }
    if (feature->kind == SYMBOL_PERSON || (has_symbol && put_whole_or_tiled(tiler, want)))
        return;
    want.symbol = stand_in(feature->kind);
    lose(tiler->losses, put_whole_or_tiled(tiler, want) ? "symbols that became others" : "symbols",
         1);
}

// A door goes on the later of its two cells, or Text Mapper's grid would cross it.
static bool put_edge(const Tiler *tiler, Want want) {
    Point cell = {want.cells.x, want.cells.y};
    bool has_front = want.one_way || want.symbol == SYMBOL_DROP || want.symbol == SYMBOL_ARROW_SLIT;
    if (!has_front && is_floor(tiler, point_step(cell, want.facing)) &&
        (side_is_forward(want.facing) || !is_floor(tiler, cell))) {
        want.cells = rect_move(want.cells, want.facing, 1);
        want.facing = side_opposite(want.facing);
    }
    Item item;
    want.slot = SLOT_EDGE;
    bool is_found = find_item(tiler, &want, &item, &cell);
    if (is_found)
        tile_put(tile_of(tiler, cell), item);
    return is_found;
}

static void put_barrier(const Tiler *tiler, Want want) {
    Rect cells = want.cells;
    if (want.secret && want.symbol != SYMBOL_CONCEALED)
        want.symbol = SYMBOL_DOOR;
    want.secret |= want.symbol == SYMBOL_CONCEALED;
    if (put_edge(tiler, want))
        return;
    bool is_changed = false;
    FOR_CELLS (cell, cells) {
        Want piece = want;
        piece.cells = rect_of_cell(cell);
        if (put_edge(tiler, piece))
            continue;
        is_changed = true;
        piece.one_way = false;
        if (put_edge(tiler, piece))
            continue;
        piece.symbol = stand_in(piece.symbol);
        if (piece.symbol != SYMBOL_WALL ||
            (is_floor(tiler, cell) && is_floor(tiler, point_step(cell, want.facing))))
            put_edge(tiler, piece);
    }
    lose(tiler->losses, "symbols that became others", is_changed);
}

// An open way onto no floor becomes an archway, or it would read as wall.
static void put_opening(const Tiler *tiler, const Opening *opening) {
    const Link *link = opening->link == NONE ? NULL : link_at(tiler->map->graph, opening->link);
    int here = grid_get(tiler->owners, opening->cell);
    int there = grid_get(tiler->owners, point_step(opening->cell, opening->side));
    Want want = {.symbol = opening->kind,
                 .cells = opening_cells(opening),
                 .facing = opening->side,
                 .secret = link && link->way.secret};
    FOR_CELLS (cell, want.cells)
        close_edge(tiler->open, cell, opening->side);
    bool is_gap = opening->kind == SYMBOL_OPEN || (link && symbol_info(opening->kind)->is_border);
    if (is_gap && !want.secret && here != NONE && there != NONE)
        return;
    bool is_one_way = link && link->way.one_way;
    if (is_one_way ? here != MAX(link->from, NONE) && there != MAX(link->to, NONE) : here == NONE) {
        want.cells = rect_move(want.cells, want.facing, 1);
        want.facing = side_opposite(want.facing);
    }
    bool is_lost_drop = link && want.symbol == SYMBOL_DROP &&
                        (!tiler->has_every_kind || here == NONE || there == NONE);
    want.symbol = is_gap || is_lost_drop ? SYMBOL_ARCH : want.symbol;
    want.one_way = is_one_way && want.symbol != SYMBOL_DROP;
    put_barrier(tiler, want);
}

static void put_walls(const Tiler *tiler) {
    FOR_CELLS (cell, tiler->owners->bounds) {
        for (Side side = SIDE_EAST; side <= SIDE_SOUTH; side++) {
            Point beyond = point_step(cell, side);
            if (is_floor(tiler, cell) && is_floor(tiler, beyond) &&
                grid_get(tiler->owners, cell) != grid_get(tiler->owners, beyond) &&
                !is_closed(tiler->open, cell, side))
                put_edge(
                    tiler,
                    (Want){.symbol = SYMBOL_WALL, .cells = rect_of_cell(cell), .facing = side});
        }
    }
}

static bool put_arc(const Tiler *tiler, const Mark *mark) {
    Item item;
    Point anchor;
    Rect cells = mark_cells(mark);
    if (!find_item(
            tiler,
            &(Want){.slot = SLOT_ARC, .form = FORM_CUT, .cells = cells, .facing = mark->facing},
            &item, &anchor))
        return false;
    tile_put(tile_of(tiler, anchor), item);
    FOR_CELLS (cell, cells)
        if (hypot(cells.w - abs(cell.x - anchor.x), cells.h - abs(cell.y - anchor.y)) > cells.w &&
            is_bare(&tile_of(tiler, cell)->floor))
            tile_of(tiler, cell)->floor.kind = NULL;
    return true;
}

static bool put_colour(const Tiler *tiler, const Mark *mark) {
    const TileColour *nearest = NULL;
    int least = G_MAXINT;
    for (const TileColour *choice = TILE_COLOURS;
         tiler->has_every_kind ? choice->letter : choice->type != NULL; choice++) {
        int gap = abs(choice->colour.red - mark->colour.red) +
                  abs(choice->colour.green - mark->colour.green) +
                  abs(choice->colour.blue - mark->colour.blue);
        nearest = gap < least ? choice : nearest;
        least = MIN(least, gap);
    }
    Rect cells = rect_intersection(mark_cells(mark), tiler->owners->bounds);
    if (mark->side == SIDE_NONE) {
        FOR_CELLS (cell, cells) {
            Tile *tile = is_floor(tiler, cell) ? tile_of(tiler, cell) : NULL;
            if (tile)
                tile->floor.colour = tile->arc.colour = nearest;
        }
        return true;
    }
    Point cell = {mark_cells(mark).x, mark_cells(mark).y};
    Item *door = tile_edge(tile_of(tiler, cell), ((int)mark->side + 1) & 3);
    door = door
               ? door
               : tile_edge(tile_of(tiler, point_step(cell, mark->side)), ((int)mark->side + 3) & 3);
    if (door)
        door->colour = nearest;
    return door && tiler->has_every_kind;
}

static bool put_symbol(const Tiler *tiler, const Mark *mark) {
    Rect cells = mark_cells(mark);
    Want want = {.symbol = mark->symbol, .cells = cells, .facing = mark->facing};
    if (mark->symbol == SYMBOL_PILLAR && mark->x == cells.x + 0.5 && mark->y == cells.y + 0.5) {
        Tile *tile = tile_of(tiler, (Point){cells.x + 1, cells.y + 1});
        return !tile_edge(tile, 0) &&
               tile_put(tile, (Item){.kind = tile_kind_named("corner-pillar")});
    }
    if (!symbol_is(mark->symbol, ROLES_OPENING | ROLE_PARTITION | ROLE_SIGN)) {
        want.cells = (Rect){(int)lround(mark->x), (int)lround(mark->y), cells.w, cells.h};
        return put_whole_or_tiled(tiler, want);
    }
    if (mark->side == SIDE_NONE) {
        want.form = is_floor(tiler, (Point){cells.x, cells.y}) ? FORM_SLANT : FORM_LINE;
        return put_ground(tiler, &want);
    }
    want.facing = mark->side;
    want.cells = rect_edge(cells, mark->side);
    want.secret =
        mark->symbol == SYMBOL_SECRET || (mark->secret && symbol_is(mark->symbol, ROLES_OPENING));
    want.one_way = mark->symbol == SYMBOL_ONE_WAY;
    want.symbol = symbol_is(mark->symbol, ROLE_SIGN) ? SYMBOL_DOOR
                  : mark->symbol == SYMBOL_LEDGE     ? SYMBOL_DROP
                                                     : mark->symbol;
    if (want.symbol == SYMBOL_DROP && !tiler->has_every_kind)
        return false;
    put_barrier(tiler, want);
    return true;
}

static bool put_mark(const Tiler *tiler, const Mark *mark) {
    if (mark->kind == MARK_LABEL) {
        Tile *tile = tile_of(tiler, (Point){(int)lround(mark->x), (int)lround(mark->y)});
        tile_add_label(tile, tile->label ? " " : "");
        tile_add_label(tile, mark->text);
        tile->is_left_aligned = mark->facing == SIDE_EAST;
        return true;
    }
    return mark->kind == MARK_ARC        ? put_arc(tiler, mark)
           : mark->kind == MARK_DIAGONAL ? put_ground(tiler, &(Want){.form = FORM_CUT,
                                                                     .cells = mark_cells(mark),
                                                                     .facing = mark->facing})
           : mark->kind == MARK_COLOUR   ? put_colour(tiler, mark)
                                         : put_symbol(tiler, mark);
}

// On the free cell nearest the middle.
static void put_number(const Tiler *tiler, int index) {
    const Space *space = space_at(tiler->map->graph, index);
    Point middle = rect_double_centre(space_bounds(space));
    Tile *best = NULL;
    int least = G_MAXINT;
    FOR_EACH (const Rect, rect, space->floor.cells) {
        FOR_CELLS (cell, *rect) {
            Tile *tile = tile_of(tiler, cell);
            int cost = point_distance(middle, rect_double_centre(rect_of_cell(cell))) +
                       (is_bare(&tile->floor) ? 0 : LIMIT_EXTENT_CELLS);
            if (cost < least && !tile->label && grid_get(tiler->owners, cell) == index) {
                least = cost;
                best = tile;
            }
        }
    }
    if (best)
        tile_add_label(best, digits_of(space->identity.number).text);
}

// Water is water, and a chasm is a row of pits. A bridge is the floor that is left between them.
static void put_courses(const Tiler *tiler) {
    g_autoptr(Grid) footing = map_footing(tiler->map, tiler->level, tiler->owners);
    FOR_CELLS (cell, footing->bounds) {
        Symbol symbol = footing_has(footing, cell, FOOTING_VOID) ? SYMBOL_PIT : SYMBOL_WATER;
        if (footing_has(footing, cell, FOOTING_GAP))
            put_ground(
                tiler,
                &(Want){.symbol = symbol, .cells = rect_of_cell(cell), .facing = SIDE_SOUTH});
    }
}

static void put_level(const Tiler *tiler) {
    const Map *map = tiler->map;
    FOR_CELLS (cell, tiler->owners->bounds)
        if (is_floor(tiler, cell))
            tile_of(tiler, cell)->floor.kind = tile_kind_of_letter(
                space_at(map->graph, grid_get(tiler->owners, cell))->floor.shape == SHAPE_CAVE
                    ? 'g'
                    : 'f');
    static const Role ORDER[] = {ROLE_FLIGHT, ROLE_SOLID, ROLE_UNDERFOOT};
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        FOR_EACH (const Feature, feature, map->features)
            if (feature->level == tiler->level && symbol_is(feature->kind, ORDER[i]))
                put_feature(tiler, feature);
    put_courses(tiler);
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->level == tiler->level)
            put_opening(tiler, opening);
    put_walls(tiler);
    for (int colours = 0; colours < 2; colours++)
        FOR_EACH (const Mark, mark, map->marks)
            if (mark->level == tiler->level && (mark->kind == MARK_COLOUR) == colours)
                lose(tiler->losses, "marks", !put_mark(tiler, mark));
    for (int i = 0; i < space_count(map->graph); i++)
        if (space_at(map->graph, i)->floor.level == tiler->level &&
            space_at(map->graph, i)->identity.number)
            put_number(tiler, i);
}

static void count_losses(const Map *map, Losses *losses) {
    lose(losses, "names and notes", length_of(map->graph->notes));
    lose(losses, "pieces of dressing", length_of(map->dressing));
    FOR_EACH (const Course, course, map->courses) {
        lose(losses,
             course->kind == COURSE_RAILS ? "lines of rails"
                                          : "courses beyond their cells of open floor",
             1);
        lose(losses, "bridges", length_of(course->bridges));
    }
    FOR_EACH (const Space, space, map->graph->spaces) {
        lose(losses, "names and notes",
             length_of(space->contents.notes) + (space->identity.name != NULL));
        lose(losses, "people", length_of(space->contents.people));
        lose(losses, "curved or slanting outlines",
             space->floor.outline->len ||
                 (!shape_is_square_cut(space->floor.shape) && space->floor.shape != SHAPE_CAVE));
        lose(losses, "crossings", length_of(space->floor.under));
    }
    FOR_EACH (const Link, link, map->graph->links)
        lose(losses, "locks and traps on doors", (link->way.lock != LOCK_NONE) + link->way.trapped);
    FOR_EACH (const Feature, feature, map->features)
        lose(losses, "signs that a thing is hidden",
             feature->secret && feature->kind != SYMBOL_TRAPDOOR && feature->kind != SYMBOL_TRAP &&
                 feature->kind != SYMBOL_COVERED_PIT);
}

// A map keeps its place, unless it would fall off the sheet. A door may stand a cell off the floor.
static int shift_along(Rect bounds, Axis axis) {
    return rect_start(bounds, axis) < 0 || rect_end(bounds, axis) > LIMIT_EXTENT_CELLS
               ? 1 - rect_start(bounds, axis)
               : 0;
}

Tiles *tiles_of_map(const Map *map, bool has_every_kind, Losses *losses) {
    Rect bounds = {0};
    FOR_EACH (const Space, space, map->graph->spaces)
        bounds = rect_union(bounds, space_bounds(space));
    FOR_EACH (const Mark, mark, map->marks)
        bounds = rect_union(bounds, mark_cells(mark));
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->link != NONE && link_at(map->graph, opening->link)->way.one_way)
            bounds = rect_union(
                bounds, rect_between(opening->cell, point_step(opening->cell, opening->side)));
    Tiler tiler = {.map = map,
                   .tiles = tiles_blank(),
                   .losses = losses,
                   .has_every_kind = has_every_kind,
                   .shift = {shift_along(bounds, AXIS_X), shift_along(bounds, AXIS_Y)}};
    count_losses(map, losses);
    for (tiler.level = 1; tiler.level <= graph_deepest_level(map->graph); tiler.level++) {
        g_autoptr(Grid) owners = map_owners(map, tiler.level, 0);
        g_autoptr(Grid) open = tiler.open = grid_new(owners->bounds);
        tiler.owners = owners;
        put_level(&tiler);
    }
    return tiler.tiles;
}
