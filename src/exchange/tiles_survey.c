// What each item of a tile means.
#include "base/limits.h"
#include "base/words.h"
#include "draw/outline/box.h"
#include "exchange/tiles.h"

#include <stdlib.h>
#include <string.h>

static Mark mark_on(const Tile *tile, MarkKind kind, Rect cells) {
    return (Mark){.kind = kind,
                  .level = tile->place.level + 1,
                  .x = cells.x,
                  .y = cells.y,
                  .size = {cells.w, cells.h},
                  .side = SIDE_NONE,
                  .facing = SIDE_SOUTH};
}

static void add_colour(Survey *survey, const Tile *tile, Item item, Rect cells, Side side) {
    if (!item.colour || item.colour == TILE_COLOURS)
        return;
    Mark mark = mark_on(tile, MARK_COLOUR, cells);
    mark.colour = item.colour->colour;
    mark.side = side;
    survey_add_mark(survey, mark);
}

// An arc floors every cell that its quarter of a disc touches.
static void add_floors(Survey *survey, const Tile *tile, Item item) {
    Point anchor = tile->place.cell;
    Rect cells = item_cells(item, anchor);
    FOR_CELLS (cell, cells) {
        int x = cells.w - 1 - abs(cell.x - anchor.x);
        int y = cells.h - 1 - abs(cell.y - anchor.y);
        if (item.kind->form != FORM_CUT || x * x + y * y < cells.w * cells.w)
            survey_add_floor(survey, (Floor){.level = tile->place.level + 1,
                                             .cell = cell,
                                             .zone = NONE,
                                             .is_cave = item.kind->form == FORM_CAVE});
    }
    add_colour(survey, tile, item, cells, SIDE_NONE);
}

static const TileKind *floor_at(const Tiles *tiles, const Tile *near, Point cell) {
    const Tile *tile = tile_find(tiles, (TilePlace){near->place.level, cell});
    return tile ? tile->floor.kind : NULL;
}

// The half that a diagonal lacks is rock, even beside more floor.
static void wall_off_diagonal(Survey *survey, const Tiles *tiles, const Tile *tile) {
    for (int turn = 0; turn < 2; turn++) {
        Side side = side_turn(item_facing(tile->floor), turn);
        const TileKind *beyond = floor_at(tiles, tile, point_step(tile->place.cell, side));
        if (beyond && beyond->form != FORM_CUT)
            survey_add_barrier(survey, (Barrier){.level = tile->place.level + 1,
                                                 .cell = tile->place.cell,
                                                 .side = side,
                                                 .way.kind = SYMBOL_WALL});
    }
}

// A double door reaches into the next cell only where that has the same wall.
static Rect edge_cells(const Tiles *tiles, const Tile *tile, Item item) {
    Rect cells = item_cells(item, tile->place.cell);
    FOR_CELLS (cell, cells)
        for (int across = 0; across < 2; across++)
            if (!floor_at(tiles, tile, point_move(cell, side_of_turns(item.turns), across)) !=
                !floor_at(tiles, tile,
                          point_move(tile->place.cell, side_of_turns(item.turns), across)))
                return rect_of_cell(tile->place.cell);
    return cells;
}

static void add_ground(Survey *survey, const Tile *tile, Item item) {
    const TileKind *kind = item.kind;
    Rect cells = item_cells(item, tile->place.cell);
    if (kind->form != FORM_LINE)
        add_floors(survey, tile, item);
    if (kind->form == FORM_SYMBOL)
        survey_add_feature(survey, (Feature){.kind = kind->symbol,
                                             .level = tile->place.level + 1,
                                             .cells = cells,
                                             .facing = item_facing(item),
                                             .secret = kind->secret,
                                             .slope = kind->slope,
                                             .link = NONE});
    if (kind->form != FORM_CUT && kind->form != FORM_SLANT && kind->form != FORM_LINE)
        return;
    Mark mark = mark_on(tile,
                        kind->form != FORM_CUT             ? MARK_SYMBOL
                        : tile_kind_slot(kind) == SLOT_ARC ? MARK_ARC
                                                           : MARK_DIAGONAL,
                        cells);
    mark.symbol = kind->symbol;
    mark.facing = item_facing(item);
    survey_add_mark(survey, mark);
}

static void add_edge(Survey *survey, const Tile *tile, Item item, Rect cells) {
    const TileKind *kind = item.kind;
    Side side = side_of_turns(item.turns);
    if (kind->form == FORM_POST) {
        Vec corner = along_side(tile->place.cell, side, 1);
        Mark post = mark_on(tile, MARK_SYMBOL, cells);
        post.symbol = kind->symbol;
        post.x = corner.x - 0.5;
        post.y = corner.y - 0.5;
        survey_add_mark(survey, post);
        return;
    }
    bool is_reversed = kind->form == FORM_REVERSED;
    survey_add_barrier(
        survey,
        (Barrier){.level = tile->place.level + 1,
                  .cell = point_move((Point){cells.x, cells.y}, side, is_reversed),
                  .side = is_reversed ? side_opposite(side) : side,
                  .width = cells.w * cells.h,
                  .way = {.kind = kind->symbol, .secret = kind->secret, .one_way = kind->one_way}});
    add_colour(survey, tile, item, cells, side);
}

static void add_label(Survey *survey, const Tile *tile) {
    Mark mark = mark_on(tile, MARK_LABEL, rect_of_cell(tile->place.cell));
    Remark remark = {.level = mark.level, .cell = tile->place.cell};
    mark.text = survey_keep(survey, tile->label->str);
    mark.facing = tile->is_left_aligned ? SIDE_EAST : SIDE_SOUTH;
    if (mark.text && *mark.text > '0' && parse_int(mark.text, 1, LIMIT_ROOM_NUMBER, &remark.number))
        survey_add_remark(survey, remark);
    else if (mark.text)
        survey_add_mark(survey, mark);
}

void survey_tiles(const Tiles *tiles, Survey *survey) {
    g_autoptr(GPtrArray) order = tiles_in_order(tiles);
    for (guint i = 0; i < order->len; i++) {
        const Tile *tile = order->pdata[i];
        if (tile->arc.kind)
            add_ground(survey, tile, tile->arc);
        if (tile->floor.kind)
            add_ground(survey, tile, tile->floor);
        for (int turns = 0; turns < SIDE_COUNT; turns++)
            for (int j = 0; j < tile->edge_count; j++)
                if (tile->edges[j].turns == turns)
                    add_edge(survey, tile, tile->edges[j], edge_cells(tiles, tile, tile->edges[j]));
        if (tile->floor.kind && tile->floor.kind->form == FORM_CUT)
            wall_off_diagonal(survey, tiles, tile);
        if (tile->label)
            add_label(survey, tile);
    }
}
