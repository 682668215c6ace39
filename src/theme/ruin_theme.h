// A theme's tables for ruins: every range of the procedure, and the kinds of space.
#ifndef ROLLMAP_THEME_RUIN_THEME_H
#define ROLLMAP_THEME_RUIN_THEME_H

#include "theme/room_type.h"

typedef enum {
    RUIN_CORRIDOR,
    RUIN_CHAMBER,
    RUIN_CAVITY,
    RUIN_ACCESSWAY,
    RUIN_RUPTURE,
    RUIN_SHAFT,
    RUIN_VAULT,
    RUIN_RELIC_CHAMBER,
    // The rest are no spaces, but what one holds.
    RUIN_CREATURE,
    RUIN_EXPLORERS,
    RUIN_COLONY,
    RUIN_MACHINE,
    RUIN_LEAK,
    RUIN_DISCHARGE,
    RUIN_WEIRD_EVENT,
} RuinFeature;
enum { RUIN_SPACE_COUNT = RUIN_CREATURE };
extern const char *const RUIN_FEATURE_NAMES[]; // ends in NULL

typedef struct {
    const char *name;
    int plain, sealed, trapped, hidden;
    bool again;
} ExitResult;
extern const ExitResult EXIT_RESULTS[];

// A result for a corridor or an accessway.
typedef struct {
    const char *name;
    int feet;
    unsigned arms;
    bool ends, again;
} RunResult;
extern const RunResult RUN_RESULTS[];

typedef struct {
    const char *name;
    Shape shape;
    bool is_oblong;
} ShapeResult;
extern const ShapeResult SHAPE_RESULTS[];

typedef struct {
    const char *name;
    bool rises, falls, has_colony;
} ShaftResult;
extern const ShaftResult SHAFT_RESULTS[];

typedef enum {
    RANGES_FEATURE,      // gives a RuinFeature
    RANGES_CONTAINER,    // likewise, of a space
    RANGES_MACHINE,      // likewise
    RANGES_EMPTY,        // gives 1 for yes
    RANGES_GUARDIAN,     // likewise
    RANGES_EXITS,        // gives a place in EXIT_RESULTS
    RANGES_CAVITY_EXITS, // gives their number
    RANGES_SIZE,         // gives feet
    RANGES_SHAPE,        // gives a place in SHAPE_RESULTS
    RANGES_CORRIDOR,     // in RUN_RESULTS
    RANGES_ACCESSWAY,    // likewise
    RANGES_SHAFT,        // in SHAFT_RESULTS
    RANGES_COUNT
} RangesId;
extern const char *const RANGES_NAMES[];

// What one face of a die gives.
typedef struct {
    int value;
    const char *name;
} Outcome;

typedef struct {
    const Node *node;                 // NULL where the theme has none
    GArray *ranges[RANGES_COUNT];     // of Outcome, from face 1; as many as the die has sides
    GArray *spaces[RUIN_SPACE_COUNT]; // of RoomType: the variants of each kind
    GArray *doors;                    // of Way
} RuinTheme;

// Reads one file's `ruin` over what the files that it extends gave. A NULL node is fine.
bool ruin_theme_read(RuinTheme *ruin, Tables *tables, const Node *node, GError **error);
bool ruin_theme_check(const RuinTheme *ruin, GError **error);
void ruin_theme_clear(RuinTheme *ruin);

#endif
