#include "model/symbol.h"

#include "base/words.h"

// Left out, a footprint is one cell.
static const SymbolInfo CATALOGUE[SYMBOL_COUNT] = {
    [SYMBOL_ENTRANCE] = {.name = "entrance", .role = ROLE_SIGN},
    [SYMBOL_OPEN] = {.name = "open", .role = ROLE_DOORWAY},
    [SYMBOL_DOOR] = {.name = "door", .role = ROLE_DOORWAY},
    [SYMBOL_DOUBLE_DOOR] = {.name = "double-door", .role = ROLE_DOORWAY},
    [SYMBOL_LOCKED] = {.name = "locked", .role = ROLE_SIGN},
    [SYMBOL_HEAVY_LOCK] = {.name = "heavy-lock", .role = ROLE_SIGN},
    [SYMBOL_SEALED] = {.name = "sealed", .role = ROLE_SIGN},
    [SYMBOL_TRAPPED] = {.name = "trapped", .role = ROLE_SIGN},
    [SYMBOL_SECRET] = {.name = "secret", .role = ROLE_SIGN},
    [SYMBOL_CONCEALED] = {.name = "concealed", .role = ROLE_DOORWAY},
    [SYMBOL_ONE_WAY] = {.name = "one-way", .role = ROLE_SIGN},
    [SYMBOL_ARCH] = {.name = "arch", .role = ROLE_DOORWAY},
    [SYMBOL_CURTAIN] = {.name = "curtain", .role = ROLE_DOORWAY},
    [SYMBOL_PORTCULLIS] = {.name = "portcullis", .role = ROLE_DOORWAY},
    [SYMBOL_BREACH] = {.name = "breach", .role = ROLE_DOORWAY},
    [SYMBOL_FALSE_DOOR] = {.name = "false-door", .role = ROLE_FIXTURE},
    [SYMBOL_WINDOW] = {.name = "window", .role = ROLE_FIXTURE},
    [SYMBOL_ARROW_SLIT] = {.name = "arrow-slit", .role = ROLE_FIXTURE},
    [SYMBOL_DROP] = {.name = "drop", .role = ROLE_FIXTURE},
    [SYMBOL_LEDGE] = {.name = "ledge", .role = ROLE_PARTITION},
    [SYMBOL_WALL] = {.name = "wall", .role = ROLE_PARTITION},
    [SYMBOL_TRAIL] = {.name = "trail", .role = ROLE_DOORWAY, .is_border = true},
    [SYMBOL_FORD] = {.name = "ford", .role = ROLE_DOORWAY, .is_border = true},
    [SYMBOL_BRIDGE] = {.name = "bridge", .role = ROLE_DOORWAY, .is_border = true},
    [SYMBOL_RIVER] = {.name = "river", .role = ROLE_FIXTURE, .is_border = true},
    [SYMBOL_SHORE] = {.name = "shore", .role = ROLE_FIXTURE, .is_border = true},
    [SYMBOL_CLIFF] = {.name = "cliff", .role = ROLE_FIXTURE, .is_border = true},
    [SYMBOL_THICKET] = {.name = "thicket", .role = ROLE_FIXTURE, .is_border = true},
    [SYMBOL_PEAKS] = {.name = "peaks", .role = ROLE_FIXTURE, .is_border = true},
    [SYMBOL_UNDERPASS] = {.name = "underpass", .role = ROLE_SIGN},
    [SYMBOL_AIRLOCK] = {.name = "airlock", .role = ROLE_SIGN},
    [SYMBOL_HIDDEN] = {.name = "hidden", .role = ROLE_SIGN},
    [SYMBOL_STAIRS] = {.name = "stairs",
                       .role = ROLE_FLIGHT,
                       .footprint = {1, 2},
                       .spot = SPOT_CORNER},
    [SYMBOL_SPIRAL] = {.name = "spiral", .role = ROLE_FLIGHT, .spot = SPOT_CORNER},
    [SYMBOL_LADDER] = {.name = "ladder", .role = ROLE_FLIGHT, .spot = SPOT_WALL},
    [SYMBOL_SHAFT] = {.name = "shaft", .role = ROLE_FLIGHT, .spot = SPOT_CORNER},
    [SYMBOL_TRAPDOOR] = {.name = "trapdoor", .role = ROLE_UNDERFOOT, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_HATCH] = {.name = "hatch", .role = ROLE_UNDERFOOT, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_COVERED_PIT] = {.name = "covered-pit", .role = ROLE_UNDERFOOT, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_PIT] = {.name = "pit", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_TRAP] = {.name = "trap", .role = ROLE_UNDERFOOT, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_VOID] = {.name = "void", .role = ROLE_UNDERFOOT, .spot = SPOT_CENTRE},
    [SYMBOL_WATER] = {.name = "water",
                      .role = ROLE_UNDERFOOT,
                      .footprint = {2, 2},
                      .spot = SPOT_ROWS,
                      .spreads = true},
    [SYMBOL_RUBBLE] = {.name = "rubble", .role = ROLE_UNDERFOOT, .spot = SPOT_CORNER},
    [SYMBOL_DAIS] = {.name = "dais", .role = ROLE_UNDERFOOT, .spot = SPOT_HONOUR},
    [SYMBOL_ROUND_DAIS] = {.name = "round-dais", .role = ROLE_UNDERFOOT, .spot = SPOT_CENTRE},
    [SYMBOL_RUG] = {.name = "rug",
                    .role = ROLE_UNDERFOOT,
                    .footprint = {2, 1},
                    .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_PILLAR] = {.name = "pillar", .role = ROLE_SOLID, .spot = SPOT_ROWS},
    [SYMBOL_STATUE] = {.name = "statue", .role = ROLE_SOLID, .spot = SPOT_CORNER},
    [SYMBOL_ALTAR] = {.name = "altar", .role = ROLE_SOLID, .spot = SPOT_HONOUR},
    [SYMBOL_THRONE] = {.name = "throne", .role = ROLE_SOLID, .spot = SPOT_HONOUR},
    [SYMBOL_WELL] = {.name = "well", .role = ROLE_SOLID, .spot = SPOT_CENTRE},
    [SYMBOL_FOUNTAIN] = {.name = "fountain", .role = ROLE_SOLID, .spot = SPOT_CENTRE},
    [SYMBOL_HEARTH] = {.name = "hearth",
                       .is_shallow = true,
                       .role = ROLE_SOLID,
                       .spot = SPOT_MID_WALL},
    [SYMBOL_BRAZIER] = {.name = "brazier", .role = ROLE_SOLID, .spot = SPOT_CORNER},
    [SYMBOL_LONG_TABLE] = {.name = "long-table",
                           .role = ROLE_SOLID,
                           .footprint = {3, 1},
                           .spot = SPOT_CENTRE},
    [SYMBOL_TABLE] = {.name = "table", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_CHAIR] = {.name = "chair", .role = ROLE_SOLID, .spot = SPOT_WALL},
    [SYMBOL_BENCH] = {.name = "bench", .is_shallow = true, .role = ROLE_SOLID, .spot = SPOT_WALL},
    [SYMBOL_BED] = {.name = "bed", .role = ROLE_SOLID, .footprint = {1, 2}, .spot = SPOT_CORNER},
    [SYMBOL_CHEST] = {.name = "chest", .role = ROLE_SOLID, .spot = SPOT_WALL},
    [SYMBOL_SHELVES] = {.name = "shelves",
                        .is_shallow = true,
                        .role = ROLE_SOLID,
                        .spot = SPOT_WALL,
                        .huddles = true},
    [SYMBOL_RACK] = {.name = "rack", .role = ROLE_SOLID, .spot = SPOT_WALL, .huddles = true},
    [SYMBOL_BARREL] = {.name = "barrel", .role = ROLE_SOLID, .spot = SPOT_CORNER, .huddles = true},
    [SYMBOL_CRATE] = {.name = "crate", .role = ROLE_SOLID, .spot = SPOT_CORNER, .huddles = true},
    [SYMBOL_ANVIL] = {.name = "anvil", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_LATRINE] = {.name = "latrine",
                        .role = ROLE_SOLID,
                        .spot = SPOT_CORNER,
                        .huddles = true},
    [SYMBOL_TUB] = {.name = "tub", .role = ROLE_SOLID, .spot = SPOT_CORNER},
    [SYMBOL_CAGE] = {.name = "cage", .role = ROLE_SOLID, .spot = SPOT_CORNER, .huddles = true},
    [SYMBOL_STOCKS] = {.name = "stocks", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_CHAINS] = {.name = "chains", .role = ROLE_SOLID, .spot = SPOT_WALL},
    [SYMBOL_SARCOPHAGUS] = {.name = "sarcophagus",
                            .role = ROLE_SOLID,
                            .footprint = {1, 2},
                            .spot = SPOT_WALL},
    [SYMBOL_SCREEN] = {.name = "screen", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_DESK] = {.name = "desk", .role = ROLE_SOLID, .spot = SPOT_WALL},
    [SYMBOL_LECTERN] = {.name = "lectern", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_COUNTER] = {.name = "counter",
                        .role = ROLE_SOLID,
                        .spot = SPOT_MID_WALL,
                        .footprint = {3, 1}},
    [SYMBOL_CAULDRON] = {.name = "cauldron", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_BELL] = {.name = "bell", .role = ROLE_SOLID, .spot = SPOT_CENTRE},
    [SYMBOL_URN] = {.name = "urn", .role = ROLE_SOLID, .spot = SPOT_CORNER},
    [SYMBOL_PLANT] = {.name = "plant", .role = ROLE_SOLID, .spot = SPOT_CORNER},
    [SYMBOL_LOCKER] = {.name = "locker", .role = ROLE_SOLID, .spot = SPOT_WALL, .huddles = true},
    [SYMBOL_NEST] = {.name = "nest", .role = ROLE_SOLID, .spot = SPOT_CORNER},
    [SYMBOL_BONES] = {.name = "bones", .role = ROLE_UNDERFOOT, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_WEB] = {.name = "web", .role = ROLE_UNDERFOOT, .spot = SPOT_CORNER},
    [SYMBOL_MUSHROOM] = {.name = "mushroom",
                         .role = ROLE_UNDERFOOT,
                         .spot = SPOT_CORNER,
                         .huddles = true},
    [SYMBOL_CART] = {.name = "cart", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_GRATE] = {.name = "grate", .role = ROLE_UNDERFOOT, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_VALVE] = {.name = "valve", .role = ROLE_SOLID, .spot = SPOT_WALL, .is_shallow = true},
    [SYMBOL_TREE] = {.name = "tree", .role = ROLE_SOLID, .spot = SPOT_CORNER},
    [SYMBOL_CHASM] = {.name = "chasm",
                      .role = ROLE_UNDERFOOT,
                      .spot = SPOT_HONOUR,
                      .spreads = true},
    [SYMBOL_GULF] = {.name = "gulf",
                     .role = ROLE_UNDERFOOT,
                     .spot = SPOT_HONOUR,
                     .spreads = true,
                     .spans = true},
    [SYMBOL_GANTRY] = {.name = "gantry",
                       .role = ROLE_UNDERFOOT,
                       .footprint = {1, 2},
                       .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_SLOPE] = {.name = "slope",
                      .role = ROLE_UNDERFOOT,
                      .footprint = {1, 2},
                      .spot = SPOT_CENTRE,
                      .spans = true},
    [SYMBOL_RISE] = {.name = "rise",
                     .role = ROLE_UNDERFOOT,
                     .footprint = {1, 2},
                     .spot = SPOT_CENTRE,
                     .spans = true},
    [SYMBOL_COLLAPSE] = {.name = "collapse",
                         .role = ROLE_UNDERFOOT,
                         .footprint = {2, 2},
                         .spot = SPOT_CORNER,
                         .spans = true},
    [SYMBOL_RUPTURE] = {.name = "rupture",
                        .role = ROLE_UNDERFOOT,
                        .footprint = {3, 1},
                        .spot = SPOT_CENTRE},
    [SYMBOL_ACCESSWAY] = {.name = "accessway",
                          .role = ROLE_UNDERFOOT,
                          .spot = SPOT_OPEN_FLOOR,
                          .carpets = true},
    [SYMBOL_RIB] = {.name = "rib",
                    .is_shallow = true,
                    .role = ROLE_UNDERFOOT,
                    .spot = SPOT_OPEN_FLOOR,
                    .lines_walls = true},
    [SYMBOL_LEAK] = {.name = "leak",
                     .role = ROLE_UNDERFOOT,
                     .spot = SPOT_OPEN_FLOOR,
                     .huddles = true},
    [SYMBOL_DISCHARGE] = {.name = "discharge", .role = ROLE_UNDERFOOT, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_MACHINE] = {.name = "machine", .role = ROLE_SOLID, .spot = SPOT_CENTRE},
    [SYMBOL_CONSOLE] = {.name = "console",
                        .is_shallow = true,
                        .role = ROLE_SOLID,
                        .spot = SPOT_MID_WALL},
    [SYMBOL_POD] = {.name = "pod", .role = ROLE_SOLID, .spot = SPOT_WALL, .huddles = true},
    [SYMBOL_RELIC] = {.name = "relic", .role = ROLE_SOLID, .spot = SPOT_CENTRE},
    [SYMBOL_FOREST] = {.name = "forest", .role = ROLE_UNDERFOOT, .is_terrain = true},
    [SYMBOL_PINES] = {.name = "pines", .role = ROLE_UNDERFOOT, .is_terrain = true},
    [SYMBOL_GRASS] = {.name = "grass", .role = ROLE_UNDERFOOT, .is_terrain = true},
    [SYMBOL_MARSH] = {.name = "marsh", .role = ROLE_UNDERFOOT, .is_terrain = true},
    [SYMBOL_HILLS] = {.name = "hills", .role = ROLE_UNDERFOOT, .is_terrain = true},
    [SYMBOL_CRAGS] = {.name = "crags", .role = ROLE_UNDERFOOT, .is_terrain = true},
    [SYMBOL_FIELDS] = {.name = "fields", .role = ROLE_UNDERFOOT, .is_terrain = true},
    [SYMBOL_TENT] = {.name = "tent", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR, .huddles = true},
    [SYMBOL_HUT] = {.name = "hut", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR, .huddles = true},
    [SYMBOL_TOWER] = {.name = "tower", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_MENHIR] = {.name = "menhir",
                       .role = ROLE_SOLID,
                       .spot = SPOT_OPEN_FLOOR,
                       .huddles = true},
    [SYMBOL_CAVE] = {.name = "cave", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
    [SYMBOL_PERSON] = {.name = "person", .role = ROLE_SOLID, .spot = SPOT_OPEN_FLOOR},
};

const SymbolInfo *symbol_info(Symbol symbol) {
    return &CATALOGUE[symbol];
}

Size symbol_footprint(Symbol symbol, Side facing) {
    Size size = {MAX(CATALOGUE[symbol].footprint.w, 1), MAX(CATALOGUE[symbol].footprint.h, 1)};
    return side_is_east_or_west(facing) ? (Size){size.h, size.w} : size;
}

const char *symbol_name(Symbol symbol) {
    return CATALOGUE[symbol].name;
}

bool symbol_is(Symbol symbol, Role roles) {
    return (CATALOGUE[symbol].role & roles) != 0;
}

Symbol border_of(Symbol opening) {
    if (opening == SYMBOL_FORD || opening == SYMBOL_BRIDGE)
        return SYMBOL_RIVER;
    return CATALOGUE[opening].is_border && symbol_is(opening, ROLE_FIXTURE) ? opening : SYMBOL_OPEN;
}

bool symbol_find(const char *name, Role roles, Symbol *symbol) {
    for (Symbol candidate = 0; candidate < SYMBOL_COUNT; candidate++) {
        if (symbol_is(candidate, roles) && same_word(name, symbol_name(candidate))) {
            *symbol = candidate;
            return true;
        }
    }
    return false;
}

const char **symbol_names(Role roles) {
    const char **names = g_new0(const char *, SYMBOL_COUNT + 1);
    int count = 0;
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (symbol_is(symbol, roles))
            names[count++] = symbol_name(symbol);
    return names;
}
