// donjon's table of cells, parted by tabs; or by commas or semicolons, once a spreadsheet has saved
// it.
#include "base/limits.h"
#include "base/words.h"
#include "exchange/readers.h"

#include <string.h>

#define SEPARATORS "\t,;"

// The doors end in the side of their room, in the order of Side.
static const char *const CODES[] = {"DT",  "DR",  "DB",  "DL", "DST", "DSR", "DSB", "DSL", "DPT",
                                    "DPR", "DPB", "DPL", "F",  "SU",  "SUU", "SD",  "SDD", NULL};
enum {
    CODE_SECRET = 4,
    CODE_PORTCULLIS = 8,
    CODE_FLOOR = 12,
    CODE_UP,
    CODE_TOP,
    CODE_DOWN,
    CODE_FOOT,
    CODE_UNKNOWN
};

typedef struct {
    const char *next;
    Point cell;
} Cursor;

// Returns the field's code, or NONE for an empty one, and moves to the next.
static int read_field(Cursor *cursor) {
    size_t length = strcspn(cursor->next, SEPARATORS "\n");
    char field[8] = "";
    size_t kept = 0;
    for (size_t i = 0; i < length && kept + 1 < sizeof field; i++)
        if (cursor->next[i] != '"' && cursor->next[i] != ' ')
            field[kept++] = g_ascii_toupper(cursor->next[i]);
    char end = cursor->next[length];
    cursor->next += length + (end != '\0');
    cursor->cell =
        end == '\n' ? (Point){0, cursor->cell.y + 1} : point_step(cursor->cell, SIDE_EAST);
    for (int code = 0; kept && CODES[code]; code++)
        if (*field == *CODES[code] && strcmp(field, CODES[code]) == 0)
            return code;
    return kept ? CODE_UNKNOWN : NONE;
}

static const char *skip_separator_line(const char *text) {
    return g_str_has_prefix(text, "sep=") && strchr(text, '\n') ? strchr(text, '\n') + 1 : text;
}

bool is_donjon_table(const char *text) {
    enum { ENOUGH = 1000 };
    int known = 0;
    int unknown = 0;
    for (Cursor cursor = {.next = skip_separator_line(text)};
         *cursor.next && known + unknown < ENOUGH;) {
        int code = read_field(&cursor);
        known += code != NONE && code != CODE_UNKNOWN;
        unknown += code == CODE_UNKNOWN;
    }
    return known > 3 * unknown && strpbrk(text, SEPARATORS);
}

static void add_stairs(Survey *survey, const Grid *codes, Point cell) {
    int code = grid_get(codes, cell);
    Feature stairs = {.kind = SYMBOL_STAIRS,
                      .level = 1,
                      .cells = rect_of_cell(cell),
                      .facing = SIDE_SOUTH,
                      .link = code == CODE_UP ? END_OUTSIDE : END_UNCHARTED};
    FOR_SIDES (side) {
        if (grid_get(codes, point_step(cell, side)) != code + 1)
            continue;
        stairs.cells = rect_between(cell, point_step(cell, side));
        stairs.facing = code == CODE_UP ? side_opposite(side) : side;
    }
    survey_add_feature(survey, stairs);
}

// Corridors leave the map where they alone reach its rim.
static void add_entrances(Survey *survey, const Grid *codes, Side side) {
    Rect rim = rect_edge(codes->bounds, side);
    FOR_CELLS (cell, rim)
        if (grid_get(codes, cell) != NONE &&
            grid_get(codes, point_step(cell, side_turn(side, 1))) != NONE)
            return;
    FOR_CELLS (cell, rim)
        if (grid_get(codes, cell) == CODE_FLOOR)
            survey_add_barrier(
                survey, (Barrier){.level = 1, .cell = cell, .side = side, .way.kind = SYMBOL_OPEN});
}

static void add_cells(Survey *survey, const Grid *codes) {
    FOR_CELLS (cell, codes->bounds) {
        int code = grid_get(codes, cell);
        if (code == NONE)
            continue;
        survey_add_floor(
            survey,
            (Floor){.level = 1, .cell = cell, .zone = code < CODE_FLOOR ? ZONE_DOOR_CELL : NONE});
        Way way = {.kind = code >= CODE_PORTCULLIS ? SYMBOL_PORTCULLIS : SYMBOL_DOOR,
                   .secret = code >= CODE_SECRET && code < CODE_PORTCULLIS};
        if (code < CODE_FLOOR)
            survey_add_barrier(
                survey,
                (Barrier){.level = 1, .cell = cell, .side = (Side)(code % SIDE_COUNT), .way = way});
        if (code == CODE_UP || code == CODE_DOWN)
            add_stairs(survey, codes, cell);
    }
    FOR_SIDES (side)
        add_entrances(survey, codes, side);
}

// Only the file's name has the title: "The Vault 01 (tsv).txt".
static void find_title(Survey *survey, const char *path) {
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *name = g_utf8_make_valid(base, -1);
    g_auto(GStrv) parts = g_regex_split_simple("( \\d+)? \\(tsv\\)", name, 0, 0);
    if (parts[0] && parts[1])
        survey->map->graph->title = survey_keep(survey, parts[0]);
}

bool read_donjon_table(const Source *source, Survey *survey, GError **error) {
    const Cursor start = {.next = skip_separator_line(source->text)};
    Rect bounds = {0};
    int count = 0;
    for (Cursor cursor = start; *cursor.next;) {
        Cursor before = cursor;
        int code = read_field(&cursor);
        bounds = code == NONE ? bounds : rect_union(bounds, rect_of_cell(before.cell));
        if (code == CODE_UNKNOWN)
            return source_fail_at(
                source, before.next,
                *cursor.next
                    ? "this is none of donjon's codes, such as F, DT, DSL or SU"
                    : "the last cell is none of donjon's codes, so the file may be cut off",
                error);
        if (code != NONE && ++count > LIMIT_IMPORT_CELLS)
            return source_fail_at(
                source, before.next,
                "this passes the limit of " G_STRINGIFY(LIMIT_IMPORT_CELLS) " cells", error);
        if (code != NONE && MAX(before.cell.x, before.cell.y) >= LIMIT_EXTENT_CELLS)
            return source_fail_at(
                source, before.next,
                "this passes the limit of " G_STRINGIFY(LIMIT_EXTENT_CELLS) " cells a side", error);
    }
    g_autoptr(Grid) codes = grid_new(bounds);
    for (Cursor cursor = start; *cursor.next;) {
        Point cell = cursor.cell;
        grid_set(codes, cell, read_field(&cursor));
    }
    add_cells(survey, codes);
    find_title(survey, source->name);
    return true;
}
