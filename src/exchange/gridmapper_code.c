// Plays the keys as the editor would.
#include "exchange/gridmapper_code.h"

#include "base/limits.h"

#include <math.h>
#include <string.h>

#define SYMBOL_KEYS "pbtocsnaq"
#define GROUND_KEYS "fg" SYMBOL_KEYS
#define COLOUR_KEYS "WRGBQEASDF"
// These change nothing that is saved.
#define IDLE_KEYS ";$!Z?\t"
#define EDITOR_KEYS "hjklmxyurXHJKLCV@"

typedef struct {
    Tiles *tiles;
    Losses *losses;
    const char *next, *end;
    const char *problem; // or NULL
    int level;
    Vec at;      // on half cells in wall mode
    char family; // the last key that put something on an edge
    bool is_armed, is_wall_mode;
    gint64 cleared_cells;
} Player;

// The length of a label with its quotes, or 0.
static size_t label_length(const char *start, const char *end) {
    for (const char *c = start + 1; c < end && *c != '\n'; c++)
        if (*c == *start && c > start + 1 && c[-1] != '\\')
            return (size_t)(c + 1 - start);
    return 0;
}

// Prose has letters that are no keys, and those that are would overwrite each other.
bool looks_like_code(const char *text) {
    int floors = 0;
    int others = 0;
    int slips = 0;
    const char *end = text + strlen(text);
    for (const char *c = text; *c; c++) {
        bool is_quote = *c == '"' || *c == '\'';
        size_t label = is_quote ? label_length(c, end) : 0;
        if (is_quote && !label)
            return floors > others + slips && !strchr(c, '\n');
        if (*c == '(' || *c == '[')
            c += strspn(c + 1, G_CSET_DIGITS ",.-");
        else if (!label &&
                 !strchr(GROUND_KEYS COLOUR_KEYS IDLE_KEYS EDITOR_KEYS G_CSET_DIGITS "dwvz.-)] \n",
                         *c))
            return false;
        floors += *c == 'f' || *c == 'g';
        others += strchr(SYMBOL_KEYS, *c) && c[1] != *c;
        slips += strchr(EDITOR_KEYS, *c) || (strchr(SYMBOL_KEYS, *c) && c[1] && c[1] != *c &&
                                             strchr(GROUND_KEYS, c[1]) && !strchr("aq", *c));
        c += label ? label - 1 : 0;
    }
    bool starts_with_place = g_regex_match_simple("^[\\sz]*\\(\\d+,\\d+[,)]", text, G_REGEX_RAW, 0);
    return floors + others > 0 &&
           (starts_with_place || (floors >= 4 && floors > 4 * slips && 2 * floors > others));
}

static TilePlace place_of(const Player *player) {
    return (TilePlace){player->level, {(int)ceil(player->at.x), (int)ceil(player->at.y)}};
}

static Tile *tile_here(Player *player) {
    player->problem = tile_limit(player->tiles, place_of(player));
    return player->problem ? NULL : tile_at(player->tiles, place_of(player));
}

// A variant or a colour that follows is for this cell, so the cursor stays.
static bool may_step(const Player *player) {
    return player->next == player->end || !strchr("v\n" COLOUR_KEYS, *player->next);
}

static void move_by(Player *player, double x, double y) {
    player->at = (Vec){fmax(player->at.x + x, 0), fmax(player->at.y + y, 0)};
    player->is_armed = false;
}

static void end_wall_mode(Player *player) {
    player->at = (Vec){ceil(player->at.x), ceil(player->at.y)};
    player->is_wall_mode = false;
}

// A cave's cell that meets no rock is plain floor for good.
static void smooth_caves(const Player *player, TilePlace place) {
    for (Side side = SIDE_NORTH; side <= SIDE_NONE; side++) {
        Tile *tile =
            tile_find(player->tiles, (TilePlace){place.level, point_step(place.cell, side)});
        if (tile && tile->floor.kind && tile->floor.kind->form == FORM_CAVE &&
            !tile_rough_sides(player->tiles, tile))
            tile->floor.kind = tile_kind_of_letter('f');
    }
}

static void press_ground(Player *player, Tile *tile, char key) {
    const TileKind *kind = tile_kind_of_letter(key);
    Item *item = tile_kind_slot(kind) == SLOT_ARC ? &tile->arc : &tile->floor;
    bool steps = key == 'f' || key == 'g';
    if (tile_kind_turns(kind) && item->kind &&
        (tile_kind_turns(item->kind) || item->kind->form == FORM_CAVE))
        item->turns = (item->turns + 1) % SIDE_COUNT;
    else
        *item = (Item){.kind = item->kind != kind ? kind : steps ? NULL : tile_kind_of_letter('f')};
    smooth_caves(player, tile->place);
    end_wall_mode(player);
    move_by(player, steps && may_step(player), 0);
    player->family = '\0';
}

static void press_edge(Player *player, Tile *tile, char key) {
    bool moves_newest = player->is_armed && player->family == key && tile->edge_count;
    int turns = moves_newest ? tile->edges[tile->edge_count - 1].turns : 0;
    for (int tries = 0; tries < SIDE_COUNT && tile_edge(tile, turns); tries++)
        turns = (turns + 1) % SIDE_COUNT;
    if (player->is_wall_mode)
        tile_put(tile, (Item){.kind = tile_kind_of_letter(key),
                              .turns = player->at.y != ceil(player->at.y)});
    else if (moves_newest)
        tile->edges[tile->edge_count - 1].turns = turns;
    else if (tile->edge_count < SIDE_COUNT)
        tile_put(tile, (Item){.kind = tile_kind_of_letter(key), .turns = turns});
    player->is_armed = true;
    player->family = key;
}

// What a variant or a colour applies to. It may have no kind.
static Item *item_in_hand(Tile *tile, bool is_on_edge) {
    if (is_on_edge && tile->edge_count)
        return &tile->edges[tile->edge_count - 1];
    return tile->floor.kind || !tile->arc.kind ? &tile->floor : &tile->arc;
}

static void press_variant(const Player *player, Tile *tile) {
    Item *item = item_in_hand(tile, player->family ||
                                        (tile->floor.kind && tile->floor.kind->form == FORM_CAVE));
    if (item->kind)
        item->kind = tile_kind_next(item->kind);
}

static void press_colour(const Player *player, Tile *tile, char key) {
    Item *item = item_in_hand(tile, player->is_armed);
    item->kind = item->kind ? item->kind : tile_kind_of_letter('f');
    item->colour = &TILE_COLOURS[strchr(COLOUR_KEYS, key) - COLOUR_KEYS];
}

static void press_delete(Tile *tile) {
    if (tile->label && tile->label->len)
        g_string_truncate(
            tile->label,
            (gsize)(g_utf8_prev_char(tile->label->str + tile->label->len) - tile->label->str));
    else if (tile->edge_count)
        tile->edge_count--;
    else
        *item_in_hand(tile, false) = (Item){0};
}

static void read_label(Player *player, Tile *tile, char quote) {
    size_t length = label_length(player->next - 1, player->end);
    if (!length) {
        player->problem = "this label has no closing quote; the file may be cut off";
        return;
    }
    tile->is_left_aligned = tile->label ? tile->is_left_aligned : quote == '\'';
    tile_add_label(tile, "");
    g_string_truncate(tile->label, 0);
    for (size_t i = 0; i + 2 < length; i++)
        if (player->next[i] != '\\' || player->next[i + 1] != quote)
            g_string_append_c(tile->label, player->next[i]);
    player->next += length - 1;
}

// Reads up to the closing bracket, and returns how many numbers there were.
static int read_numbers(Player *player, char closing, double numbers[3]) {
    const char *c = player->next;
    for (int count = 0; count < 3 && c < player->end; c++) {
        size_t length = strspn(c, G_CSET_DIGITS ".-");
        numbers[count++] = length ? g_ascii_strtod(c, NULL) : 0;
        c += length;
        if (length && fabs(numbers[count - 1]) <= LIMIT_COORDINATE && c < player->end &&
            *c == closing && count > 1) {
            player->next = c + 1;
            return count;
        }
        if (!length || fabs(numbers[count - 1]) > LIMIT_COORDINATE || c >= player->end || *c != ',')
            break;
    }
    player->problem = c >= player->end || !c[strspn(c, " \n")]
                          ? "this position has no end, so the file may be cut off"
                          : "a position is written (3,4), (3,4,1) or [-1,2], without spaces";
    return 0;
}

static void jump(Player *player, char bracket) {
    double numbers[3] = {0};
    int count = read_numbers(player, bracket == '(' ? ')' : ']', numbers);
    Vec from = bracket == '(' ? (Vec){0, 0} : player->at;
    player->at = (Vec){CLAMP(from.x + numbers[0], -LIMIT_COORDINATE, LIMIT_COORDINATE),
                       CLAMP(from.y + numbers[1], -LIMIT_COORDINATE, LIMIT_COORDINATE)};
    player->level = count == 3 && bracket == '(' ? (int)numbers[2] : player->level;
}

static void clear_area(Player *player) {
    double numbers[3] = {0};
    player->next++;
    read_numbers(player, ']', numbers);
    TilePlace corner = place_of(player);
    Rect area = {corner.cell.x, corner.cell.y, (int)fmax(numbers[0], 0), (int)fmax(numbers[1], 0)};
    if ((player->cleared_cells += (gint64)area.w * area.h) > LIMIT_IMPORT_CELLS)
        player->problem =
            "this clears more than the limit of " G_STRINGIFY(LIMIT_IMPORT_CELLS) " cells";
    if (player->problem)
        return;
    FOR_CELLS (cell, area) {
        Tile *tile = tile_find(player->tiles, (TilePlace){corner.level, cell});
        if (tile)
            tile_clear(tile);
    }
}

static void press_on_tile(Player *player, Tile *tile, char key) {
    if (strchr(GROUND_KEYS, key))
        press_ground(player, tile, key);
    else if (key == 'd' || key == 'w')
        press_edge(player, tile, key);
    else if (key == 'v')
        press_variant(player, tile);
    else if (key == 'x')
        press_delete(tile);
    else if (key == '"' || key == '\'')
        read_label(player, tile, key);
    else if (g_ascii_isdigit(key))
        tile_add_label(tile, (char[]){key, '\0'});
    else
        press_colour(player, tile, key);
}

static void press_move(Player *player, char key) {
    if (key == '\n' || key == 'z') {
        end_wall_mode(player);
        move_by(player, -player->at.x, key == 'z' ? -player->at.y : 1);
        player->level += key == 'z';
        player->family = '\0';
    } else if (key == 'y') {
        player->level = MAX(player->level - 1, 0);
    } else if (key == 'm' && player->is_wall_mode) {
        end_wall_mode(player);
    } else if (key == 'm') {
        player->at.x += player->at.x > 0 ? -0.5 : 0.5;
        player->is_wall_mode = true;
    } else if (key != '-' || may_step(player)) {
        move_by(player, (key == ' ' || key == 'l') - (key == 'h' || key == '-'),
                (key == 'j') - (key == 'k'));
    }
}

static void press(Player *player, char key) {
    if (strchr(GROUND_KEYS COLOUR_KEYS G_CSET_DIGITS "dwvx\"'", key)) {
        Tile *tile = tile_here(player);
        if (tile)
            press_on_tile(player, tile, key);
    } else if (strchr(" \nlhjkzym-.", key)) {
        press_move(player, key);
    } else if (key == '(' || key == '[') {
        jump(player, key);
    } else if (key == 'X' && player->next < player->end && *player->next == '[') {
        clear_area(player);
    } else if (!strchr(IDLE_KEYS, key)) {
        lose(player->losses,
             strchr(EDITOR_KEYS, key) ? "keys for undo, selection and automatic walls"
                                      : "characters that are no keys",
             (key & 0xC0) != 0x80);
    }
}

bool play_code(const Source *source, const char *code, size_t length, Tiles *tiles, Losses *losses,
               GError **error) {
    Player player = {.tiles = tiles, .losses = losses, .next = code, .end = code + length};
    while (player.next < player.end) {
        const char *key = player.next++;
        press(&player, *key);
        if (player.problem)
            return source_fail_at(source, key, player.problem, error);
    }
    return true;
}
