#include "exchange/tiles.h"

#include "base/limits.h"

#include <stdlib.h>

struct Tiles {
    GHashTable *all; // each Tile is its own key, as it starts with its place
};

static guint hash_place(const void *key) {
    const TilePlace *place = key;
    return ((guint)place->level * 8209U + (guint)place->cell.y) * 8209U + (guint)place->cell.x;
}

static int compare_places(const TilePlace *a, const TilePlace *b) {
    return a->level != b->level     ? a->level - b->level
           : a->cell.y != b->cell.y ? a->cell.y - b->cell.y
                                    : a->cell.x - b->cell.x;
}

static gboolean is_same_place(const void *a, const void *b) {
    return compare_places(a, b) == 0;
}

static int compare_tiles(const void *a, const void *b) {
    return compare_places(&(*(const Tile *const *)a)->place, &(*(const Tile *const *)b)->place);
}

void tile_clear(Tile *tile) {
    if (tile->label)
        g_string_free(tile->label, TRUE);
    *tile = (Tile){.place = tile->place};
}

static void tile_free(Tile *tile) {
    tile_clear(tile);
    g_free(tile);
}

Tiles *tiles_blank(void) {
    Tiles *tiles = g_new(Tiles, 1);
    tiles->all = g_hash_table_new_full(hash_place, is_same_place, (GDestroyNotify)tile_free, NULL);
    return tiles;
}

void tiles_free(Tiles *tiles) {
    g_hash_table_unref(tiles->all);
    g_free(tiles);
}

Tile *tile_find(const Tiles *tiles, TilePlace place) {
    return g_hash_table_lookup(tiles->all, &place);
}

Tile *tile_at(Tiles *tiles, TilePlace place) {
    Tile *tile = tile_find(tiles, place);
    if (!tile) {
        tile = g_new0(Tile, 1);
        tile->place = place;
        g_hash_table_add(tiles->all, tile);
    }
    return tile;
}

const char *tile_limit(const Tiles *tiles, TilePlace place) {
    if (place.level < 0 || place.level >= LIMIT_LEVELS)
        return "this passes the limit of " G_STRINGIFY(LIMIT_LEVELS) " levels";
    if (MAX(abs(place.cell.x), abs(place.cell.y)) > 2 * LIMIT_EXTENT_CELLS)
        return "this passes the limit of " G_STRINGIFY(LIMIT_EXTENT_CELLS) " cells a side";
    return g_hash_table_size(tiles->all) >= LIMIT_IMPORT_CELLS && !tile_find(tiles, place)
               ? "this passes the limit of " G_STRINGIFY(LIMIT_IMPORT_CELLS) " cells"
               : NULL;
}

GPtrArray *tiles_in_order(const Tiles *tiles) {
    GPtrArray *order = g_ptr_array_new();
    GHashTableIter walk;
    g_hash_table_iter_init(&walk, tiles->all);
    for (gpointer tile = NULL; g_hash_table_iter_next(&walk, &tile, NULL);)
        g_ptr_array_add(order, tile);
    g_ptr_array_sort(order, compare_tiles);
    return order;
}

Item *tile_edge(Tile *tile, int turns) {
    for (int i = 0; i < tile->edge_count; i++)
        if (tile->edges[i].turns == turns)
            return &tile->edges[i];
    return NULL;
}

bool tile_put(Tile *tile, Item item) {
    Slot slot = tile_kind_slot(item.kind);
    Item *old = slot == SLOT_FLOOR ? &tile->floor
                : slot == SLOT_ARC ? &tile->arc
                                   : tile_edge(tile, item.turns);
    if (slot == SLOT_EDGE && !old) {
        tile->edges[tile->edge_count++] = item;
        return true;
    }
    bool was_free = !old->kind || old->kind == item.kind || old->kind->form == FORM_PLAIN ||
                    old->kind->form == FORM_CAVE || old->kind->symbol == SYMBOL_WALL;
    item.colour = item.colour ? item.colour : old->colour;
    *old = item;
    return was_free;
}

void tile_add_label(Tile *tile, const char *text) {
    tile->label = tile->label ? g_string_append(tile->label, text) : g_string_new(text);
}

int tile_rough_sides(const Tiles *tiles, Tile *tile) {
    int rough = 0;
    for (int turns = 0; turns < SIDE_COUNT; turns++) {
        const Tile *next =
            tile_find(tiles, (TilePlace){tile->place.level,
                                         point_step(tile->place.cell, side_of_turns(turns))});
        rough |= (!tile_edge(tile, turns) && (!next || !next->floor.kind)) << turns;
    }
    return rough;
}

Rect item_cells(Item item, Point anchor) {
    Point far = point_move(anchor, side_turn(SIDE_EAST, item.turns), MAX(item.kind->size.w - 1, 0));
    return rect_between(
        anchor, point_move(far, side_turn(SIDE_SOUTH, item.turns), MAX(item.kind->size.h - 1, 0)));
}
