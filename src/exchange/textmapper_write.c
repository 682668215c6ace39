// A line for each tile, in the order painted.
#include "exchange/export.h"
#include "exchange/tiling.h"

#include <string.h>

// By the bits of the sides that meet rock: 1 west, 2 north, 4 east, 8 south.
static const char *const ROCKS[] = {
    "empty",   "rock-w",          "rock-n",          "rock-nw",
    "rock-e",  "rock-corridor-n", "rock-ne",         "rock-dead-end-n",
    "rock-s",  "rock-sw",         "rock-corridor-e", "rock-dead-end-w",
    "rock-se", "rock-dead-end-s", "rock-dead-end-e", "rock"};

static void append_place(GString *out, TilePlace place, bool has_levels) {
    const char *dot = MAX(place.cell.x, place.cell.y) >= 99 ? "." : "";
    g_string_append_printf(out, "%02d%s%02d", place.cell.x + 1, dot, place.cell.y + 1);
    if (has_levels)
        g_string_append_printf(out, "%s%02d", dot, place.level);
}

static void append_item(GString *out, Item item) {
    if (item.kind)
        g_string_append_printf(out, " %s%s", item.kind->type,
                               item.kind->suffixes ? item.kind->suffixes[item.turns] : "");
}

// Text Mapper copies a text into its SVG unescaped, and ends a label at any double quote.
static void append_text(GString *out, const char *text) {
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        const char *entity = letter == '&'                          ? "&amp;"
                             : letter == '<'                        ? "&lt;"
                             : letter == '>'                        ? "&gt;"
                             : letter == '"'                        ? "&quot;"
                             : letter == 0x201C                     ? "&#8220;"
                             : letter == 0x201D                     ? "&#8221;"
                             : letter == 0xFFFE || letter == 0xFFFF ? " "
                             : g_unichar_iscntrl(letter)            ? " "
                                                                    : NULL;
        g_string_append_len(out, entity ? entity : c, entity ? -1 : g_utf8_next_char(c) - c);
    }
}

// Text Mapper looks for Traveller's worlds, such as "0101 A867949-C", even within a comment, so the
// hyphen of one becomes an entity. That is not &#45;, which it decodes before it looks.
static void append_title(GString *out, const char *title) {
    g_autoptr(GString) text = g_string_new(NULL);
    append_text(text, title);
    g_autoptr(GRegex) world = g_regex_new("(\\d\\s+[A-EX]\\w{6})-", 0, 0, NULL);
    g_autofree char *safe = g_regex_replace(world, text->str, -1, 0, "\\1" HYPHEN_ENTITY, 0, NULL);
    g_string_append_printf(out, TITLE_COMMENT "%s\n", safe);
}

static void append_tile(GString *out, const Tiles *tiles, Tile *tile, bool has_levels) {
    size_t start = out->len;
    append_place(out, tile->place, has_levels);
    size_t words = out->len;
    append_item(out, tile->arc);
    if (tile->floor.kind && tile->floor.kind->form == FORM_CAVE)
        g_string_append_printf(out, " %s", ROCKS[tile_rough_sides(tiles, tile)]);
    else
        append_item(out, tile->floor);
    if (tile->floor.kind && tile->floor.colour)
        g_string_append_printf(out, " %s", tile->floor.colour->type);
    for (int i = 0; i < tile->edge_count; i++)
        append_item(out, tile->edges[i]);
    if (tile->label) {
        g_string_append(out, " \"");
        append_text(out, tile->label->str);
        g_string_append_c(out, '"');
    }
    if (out->len == words)
        g_string_truncate(out, start);
    else
        g_string_append_c(out, '\n');
}

GString *export_textmapper(const Map *map, Warnings *warnings) {
    g_autoptr(Losses) losses = losses_new();
    g_autoptr(Tiles) tiles = tiles_of_map(map, false, losses);
    g_autoptr(GPtrArray) order = tiles_in_order(tiles);
    int levels = graph_deepest_level(map->graph);
    GString *out = g_string_new(NULL);
    if (map->graph->title)
        append_title(out, map->graph->title);
    g_string_append(out, "include gridmapper.txt\n");
    Rect bounds = {0};
    for (guint i = 0; i < order->len; i++) {
        append_tile(out, tiles, order->pdata[i], levels > 1);
        bounds = rect_union(bounds, rect_of_cell(((const Tile *)order->pdata[i])->place.cell));
    }
    // It stacks levels properly only if all span the same rows, which blank cells see to.
    for (int i = 0; levels > 1 && i < 2 * levels; i++) {
        append_place(out, (TilePlace){i / 2, {bounds.x, bounds.y + i % 2 * (bounds.h + 1)}}, true);
        g_string_append(out, " \n");
    }
    losses_warn(losses, warnings, "Text Mapper", "cannot hold");
    return out;
}
