#include "exchange/tile_kinds.h"

#include <string.h>

static const char *const EDGES[] = {"-w", "-n", "-e", "-s"};
static const char *const DESCENTS[] = {"-s", "-w", "-n", "-e"};
static const char *const FLOORED[] = {"-se", "-sw", "-nw", "-ne"};
static const char *const CORNERS[] = {"-nw", "-ne", "-se", "-sw"};
static const char *const TWO_WAYS[] = {"", "-rotated", "", "-rotated"};

// clang-format off
const TileKind TILE_KINDS[] = {
    {.letter = 'f', .name = "empty", .type = "empty", .form = FORM_PLAIN},
    {.letter = 'f', .name = "void", .symbol = SYMBOL_VOID},
    {.letter = 'f', .name = "water", .type = "water", .symbol = SYMBOL_WATER},
    {.letter = 'g', .name = "rock", .type = "rock", .form = FORM_CAVE},
    {.letter = 'p', .name = "pillar", .type = "pillar", .symbol = SYMBOL_PILLAR},
    {.letter = 'p', .name = "altar", .type = "altar", .symbol = SYMBOL_ALTAR},
    {.letter = 'p', .name = "dais", .type = "dais", .symbol = SYMBOL_DAIS},
    {.letter = 'p', .name = "dais-round", .type = "dais-round", .symbol = SYMBOL_ROUND_DAIS},
    {.letter = 'p', .name = "rubble", .type = "rubble", .symbol = SYMBOL_RUBBLE},
    {.letter = 'b', .name = "statue", .type = "statue", .symbol = SYMBOL_STATUE},
    {.letter = 'b', .name = "well", .type = "well", .symbol = SYMBOL_WELL},
    {.letter = 'b', .name = "fountain", .type = "fountain", .symbol = SYMBOL_FOUNTAIN},
    {.letter = 't', .name = "trap", .type = "trap", .symbol = SYMBOL_COVERED_PIT},
    {.letter = 't', .name = "pit", .type = "pit", .symbol = SYMBOL_PIT},
    {.letter = 't', .name = "trap-door-ceiling", .type = "trap-door-ceiling", .symbol = SYMBOL_HATCH},
    {.letter = 't', .name = "trap-door-floor", .type = "trap-door-floor", .symbol = SYMBOL_TRAPDOOR},
    {.letter = 't', .name = "trap-door-secret", .type = "trap-door-secret", .symbol = SYMBOL_TRAPDOOR,
     .secret = true},
    {.letter = 't', .name = "generic-trap", .symbol = SYMBOL_TRAP},
    {.letter = 'o', .name = "stair-spiral-down", .symbol = SYMBOL_SPIRAL, .slope = SLOPE_DOWN},
    {.letter = 'o', .name = "stair-spiral-up", .symbol = SYMBOL_SPIRAL, .slope = SLOPE_UP},
    {.letter = 'o', .name = "stair-big-spiral-down", .symbol = SYMBOL_SPIRAL, .size = {2, 2},
     .slope = SLOPE_DOWN},
    {.letter = 'o', .name = "stair-big-spiral-up", .symbol = SYMBOL_SPIRAL, .size = {2, 2},
     .slope = SLOPE_UP},
    {.letter = 'c', .name = "chest", .type = "chest", .suffixes = TWO_WAYS, .symbol = SYMBOL_CHEST},
    {.letter = 'c', .name = "bed", .type = "bed", .suffixes = TWO_WAYS, .symbol = SYMBOL_BED, .turn = 3},
    {.letter = 'c', .name = "table", .type = "table", .suffixes = TWO_WAYS, .symbol = SYMBOL_TABLE},
    {.letter = 'c', .name = "chair", .type = "chair", .suffixes = TWO_WAYS, .symbol = SYMBOL_CHAIR,
     .turn = 2},
    {.letter = 'c', .name = "screen", .type = "screen", .suffixes = TWO_WAYS, .symbol = SYMBOL_SCREEN},
    {.letter = 's', .name = "stair", .type = "stair", .suffixes = DESCENTS, .symbol = SYMBOL_STAIRS,
     .size = {1, 2}},
    {.letter = 's', .name = "stair-small", .type = "stair-small", .suffixes = DESCENTS,
     .symbol = SYMBOL_STAIRS},
    {.letter = 's', .name = "stair-spiral", .type = "stair-spiral", .symbol = SYMBOL_SPIRAL},
    {.letter = 's', .name = "stair-big-spiral", .type = "stair-big-spiral", .symbol = SYMBOL_SPIRAL,
     .size = {2, 2}},
    {.letter = 's', .name = "stair-big", .type = "stair-big", .symbol = SYMBOL_STAIRS, .size = {2, 2}},
    {.letter = 's', .name = "ladder", .symbol = SYMBOL_LADDER},
    {.letter = 'n', .name = "diagonal", .type = "diagonal", .suffixes = FLOORED, .form = FORM_CUT,
     .turn = 1},
    {.letter = 'n', .name = "walled-diagonal", .type = "walled-diagonal", .suffixes = FLOORED,
     .form = FORM_CUT, .turn = 1},
    {.letter = 'n', .name = "diagonal-wall", .type = "diagonal-wall", .suffixes = TWO_WAYS,
     .form = FORM_SLANT, .symbol = SYMBOL_WALL, .turn = 1},
    {.letter = 'n', .name = "diagonal-line", .type = "diagonal-line", .suffixes = TWO_WAYS,
     .form = FORM_LINE, .symbol = SYMBOL_WALL, .turn = 1},
    {.letter = 'n', .name = "diagonal-door", .form = FORM_SLANT, .symbol = SYMBOL_DOOR, .turn = 1},
    {.letter = 'n', .name = "diagonal-ledge", .form = FORM_SLANT, .symbol = SYMBOL_LEDGE, .turn = 1},
    {.letter = 'a', .name = "arc", .type = "arc", .suffixes = FLOORED, .form = FORM_CUT, .turn = 1},
    {.letter = 'a', .name = "arc2", .type = "arc2", .suffixes = FLOORED, .form = FORM_CUT, .turn = 1,
     .size = {2, 2}},
    {.letter = 'a', .name = "arc3", .type = "arc3", .suffixes = FLOORED, .form = FORM_CUT, .turn = 1,
     .size = {3, 3}},
    {.letter = 'a', .name = "arc4", .form = FORM_CUT, .turn = 1, .size = {4, 4}},
    {.letter = 'q', .name = "arcw", .type = "arcw", .suffixes = FLOORED, .form = FORM_CUT, .turn = 1},
    {.letter = 'q', .name = "arcw2", .type = "arcw2", .suffixes = FLOORED, .form = FORM_CUT, .turn = 1,
     .size = {2, 2}},
    {.letter = 'q', .name = "arcw3", .type = "arcw3", .suffixes = FLOORED, .form = FORM_CUT, .turn = 1,
     .size = {3, 3}},
    {.letter = 'q', .name = "arcw4", .form = FORM_CUT, .turn = 1, .size = {4, 4}},
    {.letter = 'd', .name = "door", .type = "door", .suffixes = EDGES, .symbol = SYMBOL_DOOR},
    {.letter = 'd', .name = "secret", .type = "secret", .suffixes = EDGES, .symbol = SYMBOL_DOOR,
     .secret = true},
    {.letter = 'd', .name = "concealed", .type = "concealed", .suffixes = EDGES,
     .symbol = SYMBOL_CONCEALED, .secret = true},
    {.letter = 'd', .name = "gate", .type = "gate", .suffixes = EDGES, .symbol = SYMBOL_DOUBLE_DOOR,
     .size = {1, 2}},
    {.letter = 'd', .name = "archway", .type = "archway", .suffixes = EDGES, .symbol = SYMBOL_ARCH},
    {.letter = 'd', .name = "one-way-door", .symbol = SYMBOL_DOOR, .one_way = true},
    {.letter = 'w', .name = "wall", .type = "wall", .suffixes = EDGES, .symbol = SYMBOL_WALL},
    {.letter = 'w', .name = "curtain", .type = "curtain", .suffixes = EDGES, .symbol = SYMBOL_CURTAIN},
    {.letter = 'w', .name = "portcullis", .type = "portcullis", .suffixes = EDGES,
     .symbol = SYMBOL_PORTCULLIS},
    {.letter = 'w', .name = "window", .type = "window", .suffixes = EDGES, .symbol = SYMBOL_WINDOW},
    {.letter = 'w', .name = "gap", .type = "gap", .suffixes = EDGES, .symbol = SYMBOL_BREACH},
    {.letter = 'w', .name = "corner-pillar", .type = "corner-pillar", .suffixes = CORNERS,
     .form = FORM_POST, .symbol = SYMBOL_PILLAR},
    {.letter = 'w', .name = "arrow-slit", .symbol = SYMBOL_ARROW_SLIT},
    {.letter = 'w', .name = "ledge", .form = FORM_REVERSED, .symbol = SYMBOL_DROP},
    {.letter = 'w', .name = "ledge-r", .symbol = SYMBOL_DROP},
    {0},
};

const TileColour TILE_COLOURS[] = {
    {.letter = 'W', .class_name = "white", .type = "white", .colour = {0xFF, 0xFF, 0xFF}},
    {.letter = 'R', .class_name = "red", .type = "salmon", .colour = {0xF6, 0xA1, 0x7F}},
    {.letter = 'G', .class_name = "green", .type = "pale-green", .colour = {0xA1, 0xDB, 0x71}},
    {.letter = 'B', .class_name = "blue", .type = "grey-blue", .colour = {0x88, 0xA9, 0xC2}},
    {.letter = 'Q', .class_name = "colorQ", .type = "grey", .colour = {0xA9, 0xA9, 0xA9}},
    {.letter = 'E', .class_name = "colorE", .type = "red", .colour = {0xFF, 0x57, 0x33}},
    {.letter = 'A', .class_name = "colorA", .type = "yellow", .colour = {0xFF, 0xD7, 0x00}},
    {.letter = 'S', .class_name = "colorS", .type = "brown", .colour = {0xA0, 0x52, 0x2D}},
    {.letter = 'D', .class_name = "colorD", .type = "blue", .colour = {0x1E, 0x90, 0xFF}},
    {.letter = 'F', .class_name = "colorF", .type = "green", .colour = {0x00, 0x80, 0x00}},
    {.type = "orange", .colour = {0xFF, 0x8C, 0x00}},
    {0},
};
// clang-format on

const TileKind *tile_kind_of_letter(char letter) {
    for (const TileKind *kind = TILE_KINDS; kind->name; kind++)
        if (kind->letter == letter)
            return kind;
    return NULL;
}

// Both tools have a name for each outline of a cave's cell.
const TileKind *tile_kind_named(const char *name) {
    for (const TileKind *kind = TILE_KINDS; kind->name; kind++)
        if (kind->form == FORM_CAVE ? g_str_has_prefix(name, kind->name)
                                    : strcmp(name, kind->name) == 0)
            return kind;
    return NULL;
}

const TileKind *tile_kind_next(const TileKind *kind) {
    return kind[1].letter == kind->letter ? kind + 1 : tile_kind_of_letter(kind->letter);
}

Slot tile_kind_slot(const TileKind *kind) {
    return strchr("dw", kind->letter)   ? SLOT_EDGE
           : strchr("aq", kind->letter) ? SLOT_ARC
                                        : SLOT_FLOOR;
}

bool tile_kind_turns(const TileKind *kind) {
    return strchr("csnaq", kind->letter) != NULL;
}
