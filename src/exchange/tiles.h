// A map as Gridmapper and Text Mapper see it: cells that each hold a few items.
#ifndef ROLLMAP_EXCHANGE_TILES_H
#define ROLLMAP_EXCHANGE_TILES_H

#include "exchange/survey.h"
#include "exchange/tile_kinds.h"

typedef struct {
    const TileKind *kind;     // or NULL
    int turns;                // clockwise, about the middle of its cell
    const TileColour *colour; // or NULL
} Item;

typedef struct {
    int level; // from 0
    Point cell;
} TilePlace;

typedef struct {
    TilePlace place;
    Item floor, arc;
    Item edges[SIDE_COUNT]; // the oldest first, each on a side of its own
    int edge_count;
    GString *label; // or NULL
    bool is_left_aligned;
} Tile;

typedef struct Tiles Tiles;

Tiles *tiles_blank(void);
void tiles_free(Tiles *tiles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tiles, tiles_free)

// NULL where there is none.
Tile *tile_find(const Tiles *tiles, TilePlace place);
// Makes one where there is none.
Tile *tile_at(Tiles *tiles, TilePlace place);
// The limit that a tile there would pass, as a message; or NULL.
const char *tile_limit(const Tiles *tiles, TilePlace place);
// By level, row and column. The caller frees the array alone.
GPtrArray *tiles_in_order(const Tiles *tiles);

void tile_clear(Tile *tile);
// The item on the edge that many turns from the west, or NULL.
Item *tile_edge(Tile *tile, int turns);
// Puts an item in its slot. Returns false if it replaced another that was no plain floor.
bool tile_put(Tile *tile, Item item);
void tile_add_label(Tile *tile, const char *text);
// A bit for each turn from the west where a cave's cell meets rock.
int tile_rough_sides(const Tiles *tiles, Tile *tile);

static inline Side side_of_turns(int turns) {
    return side_turn(SIDE_WEST, turns);
}

static inline Side item_facing(Item item) {
    return side_turn(SIDE_SOUTH, item.kind->turn + item.turns);
}

// A large item reaches east and south from its cell, until it is turned.
Rect item_cells(Item item, Point anchor);

void survey_tiles(const Tiles *tiles, Survey *survey);

#endif
