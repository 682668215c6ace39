// The keys that draw each tile: edges, label, arc and floor, and then a step.
#include "exchange/export.h"
#include "exchange/tiling.h"

#include <string.h>

#define EDITOR_ADDRESS "https://campaignwiki.org/gridmapper.svg?"
enum { LONGEST_REQUEST = 8190 };

static void append_item(GString *out, Item item, int presses) {
    for (int i = 0; i < presses; i++)
        g_string_append_c(out, item.kind->letter);
    for (const TileKind *kind = tile_kind_of_letter(item.kind->letter); kind != item.kind; kind++)
        g_string_append_c(out, 'v');
    if (item.colour)
        g_string_append_c(out, item.colour->letter);
}

// A label is one line, and cannot be empty or end in a backslash.
static void append_label(GString *out, const Tile *tile) {
    const char *text = tile->label->str;
    char quote = tile->is_left_aligned ? '\'' : '"';
    if (!tile->is_left_aligned && !text[strspn(text, G_CSET_DIGITS)]) {
        g_string_append(out, text);
        return;
    }
    g_string_append_c(out, quote);
    for (const char *c = text; *c; c++) {
        g_string_append(out, *c == quote ? "\\" : "");
        g_string_append_c(out, g_ascii_iscntrl(*c) ? ' ' : *c);
    }
    g_string_append(out, !*text || g_str_has_suffix(text, "\\") ? " " : "");
    g_string_append_c(out, quote);
}

static void append_tile(GString *out, Tile *tile) {
    for (int turns = 0, written = 0; turns < SIDE_COUNT; turns++) {
        if (!tile_edge(tile, turns))
            continue;
        append_item(out, *tile_edge(tile, turns), 1 + turns - written++);
        g_string_append_c(out, '.');
    }
    if (tile->label)
        append_label(out, tile);
    if (tile->arc.kind)
        append_item(out, tile->arc, 1 + tile->arc.turns);
    if (tile->floor.kind)
        append_item(out, tile->floor, 1 + tile->floor.turns);
    bool has_stepped = tile->floor.kind && strchr("fg", out->str[out->len - 1]);
    g_string_append(out, has_stepped ? "" : " ");
}

// The editor's sheet grows only as the cursor steps, so each tile ends in a step.
static GString *code_of(const Map *map, Warnings *warnings) {
    enum { LONGEST_WALK = 6 };
    g_autoptr(Losses) losses = losses_new();
    lose(losses, "titles", map->graph->title != NULL);
    g_autoptr(Tiles) tiles = tiles_of_map(map, true, losses);
    g_autoptr(GPtrArray) order = tiles_in_order(tiles);
    GString *out = g_string_new(NULL);
    TilePlace at = {.cell.y = -2};
    for (guint i = 0; i < order->len; i++) {
        Tile *tile = order->pdata[i];
        Point cell = tile->place.cell;
        for (; at.level < tile->place.level; at = (TilePlace){at.level + 1, {0, -2}})
            g_string_append_c(out, 'z');
        if (cell.y == at.cell.y + 1) {
            g_string_append_c(out, '\n');
            at.cell = (Point){0, cell.y};
        }
        if (cell.y != at.cell.y || cell.x - at.cell.x > LONGEST_WALK)
            g_string_append_printf(out, "(%d,%d)", cell.x, cell.y);
        else
            g_string_append_printf(out, "%*s", cell.x - at.cell.x, "");
        append_tile(out, tile);
        at.cell = point_step(cell, SIDE_EAST);
    }
    losses_warn(losses, warnings, "Gridmapper", "cannot hold");
    return g_string_append(out, "(0,0,0)");
}

GString *export_gridmapper(const Map *map, Warnings *warnings) {
    return g_string_append_c(code_of(map, warnings), '\n');
}

GString *export_gridmapper_link(const Map *map, Warnings *warnings) {
    g_autoptr(GString) code = code_of(map, warnings);
    GString *link = g_string_new(EDITOR_ADDRESS);
    g_string_append_uri_escaped(link, code->str, NULL, FALSE);
    if (link->len > LONGEST_REQUEST)
        warn(
            warnings,
            "the link is longer than the %d bytes that most servers take; write the format gridmapper, and import that",
            LONGEST_REQUEST);
    return g_string_append_c(link, '\n');
}
