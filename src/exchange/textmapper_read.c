// Text Mapper's description: a line for each cell. Its SVG ends in a comment that holds the same.
#include "base/limits.h"
#include "base/words.h"
#include "exchange/export.h"
#include "exchange/readers.h"
#include "exchange/tiles.h"

#include <string.h>

#define SVG_SOURCE "<!-- Source\n"
#define CELL "(?|(-?\\d\\d)(-?\\d\\d)(\\d\\d)?|(-?\\d\\d++)\\.(-?\\d\\d++)(?:\\.(\\d\\d++))?)"
#define SQUARE_SYMBOLS "gridmapper.txt"

typedef struct {
    const Source *source;
    Survey *survey;
    Tiles *tiles;
    GRegex *cell, *word;
    int known, unknown; // of the cells' types, leaving out those that hex maps have too
    bool has_square_symbols;
    const char *other_include; // the line of the first, or NULL
} TextReader;

static const char *find_description(const char *text) {
    const char *comment = *skip_blanks(text) == '<' ? strstr(text, SVG_SOURCE) : NULL;
    return comment ? comment + strlen(SVG_SOURCE) : NULL;
}

static bool is_rendered(const char *text) {
    return find_description(text) ||
           (*skip_blanks(text) == '<' && strstr(text, "<svg") && strstr(text, "<!-- min ("));
}

bool is_textmapper(const char *text) {
    if (is_rendered(text) ||
        g_regex_match_simple("^include +\\S+\\.txt\\s*$", text, G_REGEX_RAW | G_REGEX_MULTILINE, 0))
        return true;
    return *skip_blanks(text) != '{' && !strstr(text, "<svg") &&
           g_regex_match_simple("\\A(?:\\s*+#.*+\\n)*+\\s*+" CELL "[ \\t]|^" CELL
                                " +(?:empty|rock)\\b",
                                text, G_REGEX_RAW | G_REGEX_MULTILINE, 0);
}

static bool find_item(const char *type, Item *item) {
    for (const TileKind *kind = TILE_KINDS; kind->name; kind++) {
        const char *suffix =
            kind->type && g_str_has_prefix(type, kind->type) ? type + strlen(kind->type) : NULL;
        for (int turns = 0; suffix && turns < SIDE_COUNT; turns++) {
            *item = (Item){.kind = kind, .turns = turns};
            if (!*suffix || kind->form == FORM_CAVE ||
                (kind->suffixes && strcmp(suffix, kind->suffixes[turns]) == 0))
                return true;
        }
    }
    return false;
}

static void add_type(TextReader *reader, Tile *tile, const char *type) {
    Item item = {.kind = tile_kind_of_letter('f')};
    for (const TileColour *colour = TILE_COLOURS; colour->type; colour++) {
        if (strcmp(colour->type, strcmp(type, "floor") == 0 ? "white" : type) == 0) {
            tile->floor.colour = colour;
            return;
        }
    }
    if (!find_item(type, &item)) {
        lose(reader->survey->losses, "unknown symbols", 1);
        reader->unknown++;
        return;
    }
    reader->known += item.kind->symbol != SYMBOL_WATER;
    if (item.kind->form != FORM_PLAIN || !tile->floor.kind)
        lose(reader->survey->losses, "symbols under others", !tile_put(tile, item));
}

// Text Mapper passes a text into its SVG as it is, so it may hold entities.
static GString *unescape(const char *text) {
    static const char *const ENTITIES[][2] = {
        {"&lt;", "<"},    {"&gt;", ">"},    {"&quot;", "\""},     {"&apos;", "'"}, {"&#45;", "-"},
        {"&#8220;", "“"}, {"&#8221;", "”"}, {HYPHEN_ENTITY, "-"}, {"&amp;", "&"}};
    GString *plain = g_string_new(text);
    for (int i = 0; plain->len <= (size_t)8 * LIMIT_TEXT_CHARS && i < COUNT_OF(ENTITIES); i++)
        g_string_replace(plain, ENTITIES[i][0], ENTITIES[i][1], 0);
    return plain;
}

static void add_label(Tile *tile, const char *text) {
    g_autoptr(GString) label = unescape(text);
    tile_add_label(tile, tile->label ? " " : "");
    tile_add_label(tile, label->str);
}

static void read_words(TextReader *reader, Tile *tile, const char *words) {
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(reader->word, words, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *label = g_match_info_fetch(match, 1);
        g_autofree char *type = g_match_info_fetch(match, 2);
        if (type && *type)
            add_type(reader, tile, type);
        else
            add_label(tile, label);
    }
}

// Its cells count from 1.
static const char *read_cell(TextReader *reader, const GMatchInfo *match, const char *line) {
    int numbers[3] = {0};
    for (int i = 0; i < 3; i++) {
        g_autofree char *digits = g_match_info_fetch(match, i + 1);
        numbers[i] = digits ? (int)CLAMP(g_ascii_strtoll(digits, NULL, 10), -LIMIT_COORDINATE,
                                         LIMIT_COORDINATE)
                            : 0;
    }
    TilePlace place = {numbers[2], {numbers[0] - 1, numbers[1] - 1}};
    const char *words = skip_blanks(line + strcspn(line, " \t"));
    const char *problem = *words ? tile_limit(reader->tiles, place) : NULL;
    if (*words && !problem)
        read_words(reader, tile_at(reader->tiles, place), words);
    return problem;
}

static bool read_line(TextReader *reader, const char *start, size_t length, GError **error) {
    g_autofree char *line = g_strndup(start, length);
    g_autoptr(GMatchInfo) match = NULL;
    Losses *losses = reader->survey->losses;
    const char *problem =
        g_regex_match(reader->cell, line, 0, &match) ? read_cell(reader, match, line) : NULL;
    if (g_match_info_matches(match) || !*g_strchomp(line))
        return !problem || source_fail_at(reader->source, start, problem, error);
    if (g_str_has_prefix(line, "include ") && g_str_has_suffix(line, SQUARE_SYMBOLS)) {
        reader->has_square_symbols = true;
    } else if (g_str_has_prefix(line, "include ")) {
        reader->other_include = reader->other_include ? reader->other_include : start;
        lose(losses, "included files, which are never fetched", 1);
    } else if (g_str_has_prefix(line, TITLE_COMMENT)) {
        g_autoptr(GString) title = unescape(line + strlen(TITLE_COMMENT));
        reader->survey->map->graph->title = survey_keep(reader->survey, title->str);
    } else if (g_ascii_isdigit(*line) || *line == '-') {
        lose(losses, "paths and broken lines", 1);
    } else if (*line != '#' &&
               !(g_str_has_prefix(line, "other ") && strstr(line, "/gridmapper?"))) {
        lose(losses, "lines of SVG and style", 1);
    }
    return true;
}

static bool check_is_square(const TextReader *reader, const char *start, GError **error) {
    if (reader->has_square_symbols ||
        (reader->known >= reader->unknown &&
         (!reader->other_include || reader->known > 4 * reader->unknown)))
        return true;
    return source_fail_at(
        reader->source, reader->other_include ? reader->other_include : start,
        "this is a hex map, or has other symbols; rollmap reads Text Mapper's square maps, which include " SQUARE_SYMBOLS,
        error);
}

// A colour alone makes floor.
static void floor_colours(const Tiles *tiles) {
    g_autoptr(GPtrArray) all = tiles_in_order(tiles);
    for (guint i = 0; i < all->len; i++) {
        Item *floor = &((Tile *)all->pdata[i])->floor;
        floor->kind = floor->kind || !floor->colour ? floor->kind : tile_kind_of_letter('f');
    }
}

// Before any tile is made. Blank cells do not count.
static bool check_cell_count(const Source *source, const char *start, GError **error) {
    int count = 0;
    for (const char *line = start; line && *line; line = strchr(line + 1, '\n'))
        if (g_ascii_isdigit(line[1]) &&
            g_ascii_isalpha(line[1 + strspn(line + 1, G_CSET_DIGITS ". ")]) &&
            ++count > LIMIT_IMPORT_CELLS)
            return source_fail_at(
                source, line + 1,
                "this passes the limit of " G_STRINGIFY(LIMIT_IMPORT_CELLS) " cells", error);
    return true;
}

bool read_textmapper(const Source *source, Survey *survey, GError **error) {
    const char *start = find_description(source->text);
    const char *end = start ? strstr(start, "-->") : NULL;
    if (!end && is_rendered(source->text))
        return source_fail_at(
            source, source->text + strlen(source->text),
            "this SVG of Text Mapper's lacks the text that it should end with; the file may be cut off or stripped",
            error);
    start = start ? start : source->text;
    end = end ? end : start + strlen(start);
    if (!check_cell_count(source, start, error))
        return false;
    g_autoptr(Tiles) tiles = tiles_blank();
    g_autoptr(GRegex) cell = g_regex_new("^" CELL "(?:[ \\t]|$)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GRegex) word = g_regex_new(
        "(?:\\w++=)?(?:\"|“)(.*?)(?:\"|”)(?: *+\\d++)?(?: *+\\w++\\([^()]*+\\))*+|([^ \\t]++)",
        G_REGEX_RAW, 0, NULL);
    TextReader reader = {
        .source = source, .survey = survey, .tiles = tiles, .cell = cell, .word = word};
    for (const char *line = start; line < end; line += strcspn(line, "\n") + 1)
        if (!read_line(&reader, line, MIN(strcspn(line, "\n"), (size_t)(end - line)), error))
            return false;
    floor_colours(tiles);
    survey_tiles(tiles, survey);
    return check_is_square(&reader, start, error);
}
