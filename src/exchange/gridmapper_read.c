// Gridmapper's four containers: bare code, a link, a wiki page, and a saved SVG.
#include "base/words.h"
#include "exchange/gridmapper_code.h"
#include "exchange/readers.h"

#include <string.h>

#define WIKI_TITLE "[[Gridmapper:"

// Where the code in a link starts, or 0. The link may be in a shortcut's file.
static int find_query(const char *text) {
    g_autoptr(GRegex) link = g_regex_new(
        "^\\s*+(?:\\[InternetShortcut\\]\\s+URL=)?<?(?:https?|file)://[^\\s?]*gridmapper[^\\s?]*+\\?",
        G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    return g_regex_match(link, text, 0, &match) && g_match_info_fetch_pos(match, 0, NULL, &end)
               ? end
               : 0;
}

static bool is_wiki_page(const char *text) {
    return (strstr(text, WIKI_TITLE) && strstr(text, "\n{{{")) ||
           g_str_has_prefix(skip_blanks(text), "{{{");
}

static bool is_saved_svg(const char *text) {
    return *skip_blanks(text) == '<' &&
           (strstr(text, "id=\"levels\"") || strstr(text, "<rect id=\"cursor\""));
}

bool is_gridmapper(const char *text) {
    return find_query(text) || is_wiki_page(text) || is_saved_svg(text) || looks_like_code(text);
}

static bool read_link(const Source *source, const char *query, Tiles *tiles, Losses *losses,
                      GError **error) {
    if (g_str_has_prefix(query, "load=") || g_str_has_prefix(query, "join="))
        return source_fail_at(
            source, query,
            "this link only names a map on a wiki, which rollmap does not fetch; open it, and save its text",
            error);
    g_autofree char *code = g_uri_unescape_segment(query, query + strcspn(query, "#>\n"), NULL);
    if (!code || !g_utf8_validate(code, -1, NULL))
        return source_fail_at(source, query,
                              "this link has a broken %-escape, so it may be cut off", error);
    g_autofree char *name = g_strconcat(source->name, " (its code)", NULL);
    return play_code(&(Source){.name = name, .text = code}, code, strlen(code), tiles, losses,
                     error);
}

static bool read_wiki_page(const Source *source, Tiles *tiles, Survey *survey, GError **error) {
    const char *opening = strstr(source->text, "{{{");
    const char *code = strchr(opening, '\n');
    const char *end = code ? strstr(code, "\n}}}") : NULL;
    if (!end)
        return source_fail_at(source, opening, "this {{{ has no }}}, so the page may be cut off",
                              error);
    const char *heading = strstr(source->text, WIKI_TITLE);
    if (heading && heading < opening) {
        heading += strlen(WIKI_TITLE);
        g_autofree char *title = g_strndup(heading, strcspn(heading, "]\n"));
        const char *rest = heading + strlen(title) + strspn(heading + strlen(title), "]:");
        g_autofree char *summary = g_strndup(rest, (gsize)MAX(opening - rest, 0));
        survey->map->graph->title = survey_keep(survey, title);
        survey_add_note(survey, summary);
    }
    return play_code(source, code + 1, (size_t)(end - code), tiles, survey->losses, error);
}

typedef struct {
    Tiles *tiles;
    Losses *losses;
    int depth;
    int level, level_depth; // the depth is 0 outside any level
    Tile *labelled;         // whose text is being read, or NULL
} SvgReader;

static const char *value_of(const char **names, const char **values, const char *name) {
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return values[i];
    return "";
}

static void add_item(SvgReader *reader, Tile *tile, const char *name, const char **names,
                     const char **values) {
    int degrees = 0;
    Item item = {.kind = tile_kind_named(name)};
    item.turns = parse_int(value_of(names, values, "rotate"), 0, G_MAXINT, &degrees)
                     ? degrees / 90 % SIDE_COUNT
                     : 0;
    for (const TileColour *colour = TILE_COLOURS; colour->class_name; colour++)
        item.colour = strcmp(colour->class_name, value_of(names, values, "class")) == 0
                          ? colour
                          : item.colour;
    if (strcmp(name, "label") == 0) {
        reader->labelled = tile;
        tile->is_left_aligned = strcmp(value_of(names, values, "class"), "left") == 0;
    } else if (!item.kind || !tile_put(tile, item)) {
        lose(reader->losses, item.kind ? "symbols under others" : "unknown symbols", 1);
    }
}

// An item's id is NAME_X_Y.
static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, void *data, GError **error) {
    (void)context;
    SvgReader *reader = data;
    const char *id = value_of(names, values, "id");
    g_auto(GStrv) parts = g_strsplit(id, "_", 3);
    TilePlace place = {.level = reader->level};
    reader->depth++;
    if (g_str_has_prefix(id, "level") &&
        parse_int(id + strlen("level"), 0, G_MAXINT, &reader->level)) {
        reader->level_depth = reader->depth;
    } else if (!reader->level_depth || reader->labelled || strcmp(element, "g") == 0) {
        return;
    } else if (g_strv_length(parts) != 3 ||
               !parse_int(parts[1], -G_MAXINT, G_MAXINT, &place.cell.x) ||
               !parse_int(parts[2], -G_MAXINT, G_MAXINT, &place.cell.y)) {
        lose(reader->losses, "drawings from another editor", 1);
    } else if (tile_limit(reader->tiles, place)) {
        fail(error, ERROR_INPUT, "%s", tile_limit(reader->tiles, place));
    } else {
        add_item(reader, tile_at(reader->tiles, place), parts[0], names, values);
    }
}

static void on_end(GMarkupParseContext *context, const char *element, void *data, GError **error) {
    (void)context;
    (void)error;
    SvgReader *reader = data;
    reader->labelled = strcmp(element, "text") == 0 ? NULL : reader->labelled;
    reader->level_depth = reader->depth-- == reader->level_depth ? 0 : reader->level_depth;
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, void *data,
                    GError **error) {
    (void)context;
    (void)error;
    const SvgReader *reader = data;
    g_autofree char *piece = reader->labelled ? g_strndup(text, length) : NULL;
    if (piece)
        tile_add_label(reader->labelled, piece);
}

static bool read_svg(const Source *source, Tiles *tiles, Losses *losses, GError **error) {
    static const GMarkupParser PARSER = {
        .start_element = on_start, .end_element = on_end, .text = on_text};
    if (!strstr(source->text, "</svg>"))
        return source_fail_at(source, source->text + strlen(source->text),
                              "this SVG has no end, so the file may be cut off", error);
    SvgReader reader = {.tiles = tiles, .losses = losses};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&PARSER, 0, &reader, NULL);
    g_autoptr(GError) problem = NULL;
    if (g_markup_parse_context_parse(context, source->text, -1, &problem) &&
        g_markup_parse_context_end_parse(context, &problem))
        return true;
    Position at = {0};
    g_markup_parse_context_get_position(context, &at.line, &at.column);
    return source_fail(source, at, problem->message, error);
}

bool read_gridmapper(const Source *source, Survey *survey, GError **error) {
    g_autoptr(Tiles) tiles = tiles_blank();
    const char *text = source->text;
    int query = find_query(text);
    bool ok = query ? read_link(source, text + query, tiles, survey->losses, error)
              : *skip_blanks(text) == '<' ? read_svg(source, tiles, survey->losses, error)
              : is_wiki_page(text)
                  ? read_wiki_page(source, tiles, survey, error)
                  : play_code(source, text, strlen(text), tiles, survey->losses, error);
    if (ok)
        survey_tiles(tiles, survey);
    return ok;
}
