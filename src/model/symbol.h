// The catalogue of everything that a map can show, in the order of a legend.
#ifndef ROLLMAP_MODEL_SYMBOL_H
#define ROLLMAP_MODEL_SYMBOL_H

#include "base/geometry.h"

typedef enum {
    SYMBOL_ENTRANCE,
    SYMBOL_OPEN,
    SYMBOL_DOOR,
    SYMBOL_DOUBLE_DOOR,
    SYMBOL_LOCKED,
    SYMBOL_HEAVY_LOCK,
    SYMBOL_SEALED,
    SYMBOL_TRAPPED,
    SYMBOL_SECRET,
    SYMBOL_CONCEALED,
    SYMBOL_ONE_WAY,
    SYMBOL_ARCH,
    SYMBOL_CURTAIN,
    SYMBOL_PORTCULLIS,
    SYMBOL_BREACH,
    SYMBOL_FALSE_DOOR,
    SYMBOL_WINDOW,
    SYMBOL_ARROW_SLIT,
    SYMBOL_DROP,
    SYMBOL_LEDGE,
    SYMBOL_WALL,
    SYMBOL_TRAIL,
    SYMBOL_FORD,
    SYMBOL_BRIDGE,
    SYMBOL_RIVER,
    SYMBOL_SHORE,
    SYMBOL_CLIFF,
    SYMBOL_THICKET,
    SYMBOL_PEAKS,
    SYMBOL_UNDERPASS,
    SYMBOL_AIRLOCK,
    SYMBOL_HIDDEN,
    SYMBOL_STAIRS,
    SYMBOL_SPIRAL,
    SYMBOL_LADDER,
    SYMBOL_SHAFT,
    SYMBOL_TRAPDOOR,
    SYMBOL_HATCH,
    SYMBOL_COVERED_PIT,
    SYMBOL_PIT,
    SYMBOL_TRAP,
    SYMBOL_VOID,
    SYMBOL_WATER,
    SYMBOL_RUBBLE,
    SYMBOL_DAIS,
    SYMBOL_ROUND_DAIS,
    SYMBOL_RUG,
    SYMBOL_PILLAR,
    SYMBOL_STATUE,
    SYMBOL_ALTAR,
    SYMBOL_THRONE,
    SYMBOL_WELL,
    SYMBOL_FOUNTAIN,
    SYMBOL_HEARTH,
    SYMBOL_BRAZIER,
    SYMBOL_LONG_TABLE,
    SYMBOL_TABLE,
    SYMBOL_CHAIR,
    SYMBOL_BENCH,
    SYMBOL_BED,
    SYMBOL_CHEST,
    SYMBOL_SHELVES,
    SYMBOL_RACK,
    SYMBOL_BARREL,
    SYMBOL_CRATE,
    SYMBOL_ANVIL,
    SYMBOL_LATRINE,
    SYMBOL_TUB,
    SYMBOL_CAGE,
    SYMBOL_STOCKS,
    SYMBOL_CHAINS,
    SYMBOL_SARCOPHAGUS,
    SYMBOL_SCREEN,
    SYMBOL_DESK,
    SYMBOL_LECTERN,
    SYMBOL_COUNTER,
    SYMBOL_CAULDRON,
    SYMBOL_BELL,
    SYMBOL_URN,
    SYMBOL_PLANT,
    SYMBOL_LOCKER,
    SYMBOL_NEST,
    SYMBOL_BONES,
    SYMBOL_WEB,
    SYMBOL_MUSHROOM,
    SYMBOL_CART,
    SYMBOL_GRATE,
    SYMBOL_VALVE,
    SYMBOL_TREE,
    SYMBOL_CHASM,
    SYMBOL_GULF,
    SYMBOL_GANTRY,
    SYMBOL_SLOPE,
    SYMBOL_RISE,
    SYMBOL_COLLAPSE,
    SYMBOL_RUPTURE,
    SYMBOL_ACCESSWAY,
    SYMBOL_RIB,
    SYMBOL_LEAK,
    SYMBOL_DISCHARGE,
    SYMBOL_MACHINE,
    SYMBOL_CONSOLE,
    SYMBOL_POD,
    SYMBOL_RELIC,
    SYMBOL_FOREST,
    SYMBOL_PINES,
    SYMBOL_GRASS,
    SYMBOL_MARSH,
    SYMBOL_HILLS,
    SYMBOL_CRAGS,
    SYMBOL_FIELDS,
    SYMBOL_TENT,
    SYMBOL_HUT,
    SYMBOL_TOWER,
    SYMBOL_MENHIR,
    SYMBOL_CAVE,
    SYMBOL_PERSON,
    SYMBOL_COUNT
} Symbol;

// What a symbol is for. These are bits, so that a lookup can allow several.
typedef enum {
    ROLE_SIGN = 1,       // drawn to say something of a link; never stored in a map
    ROLE_DOORWAY = 2,    // an opening that can be walked through
    ROLE_FIXTURE = 4,    // an opening that cannot
    ROLE_FLIGHT = 8,     // a feature that leads to another level
    ROLE_UNDERFOOT = 16, // a feature that can be walked over
    ROLE_SOLID = 32,     // a feature that cannot
    ROLE_PARTITION = 64, // stands like a wall within a space, as a mark
    ROLES_OPENING = ROLE_DOORWAY | ROLE_FIXTURE,
    ROLES_FEATURE = ROLE_FLIGHT | ROLE_UNDERFOOT | ROLE_SOLID,
    ROLES_ALL = ROLE_SIGN | ROLE_PARTITION | ROLES_OPENING | ROLES_FEATURE,
} Role;

// Where a person would put a feature, in the order in which a room is furnished.
typedef enum {
    SPOT_HONOUR, // the middle of the wall that faces the way in
    SPOT_CENTRE,
    SPOT_ROWS,
    SPOT_MID_WALL,
    SPOT_CORNER,
    SPOT_WALL,
    SPOT_OPEN_FLOOR,
    SPOT_COUNT
} Spot;

typedef struct {
    const char *name;
    Role role;
    Size footprint; // of a feature that faces south
    Spot spot;
    bool huddles;     // stands next to others of its kind
    bool spreads;     // takes a large part of its room
    bool carpets;     // several of it cover all the free floor
    bool lines_walls; // several of it stand at every other cell of the walls
    bool spans;       // reaches from wall to wall in a corridor
    bool is_shallow;  // drawn at the back of its cell
    bool is_terrain;  // covers its whole space, beneath all else
    bool is_border;   // an opening of open country, which has no wall
} SymbolInfo;

const SymbolInfo *symbol_info(Symbol symbol);
Size symbol_footprint(Symbol symbol, Side facing);
const char *symbol_name(Symbol symbol);
bool symbol_is(Symbol symbol, Role roles);
// What runs along the edge that an opening of open country is on; SYMBOL_OPEN for nothing.
Symbol border_of(Symbol opening);
bool symbol_find(const char *name, Role roles, Symbol *symbol);
// The names with one of the roles, ending in NULL. The caller frees the list alone.
const char **symbol_names(Role roles);

#endif
