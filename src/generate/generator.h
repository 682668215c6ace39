// What the dungeon generators share: a graph in the making, dealt from a theme.
#ifndef ROLLMAP_GENERATE_GENERATOR_H
#define ROLLMAP_GENERATE_GENERATOR_H

#include "dice/table_dice.h"
#include "generate/request.h"

typedef struct {
    const Request *request;
    const DungeonTheme *theme;
    Graph *graph;
    Narrator *narrator;
    TableDice table;   // for the rolls of a published procedure
    Random dice;       // for the rest
    GHashTable *decks; // from a list of room types to the places in it not yet dealt
} Generator;

// Fails if the GM's dice cannot be read.
bool generator_start(Generator *generator, const Request *request, GError **error);
// Gives the traps their words and the locks their keys, names the map, and frees all but the
// graph. Returns NULL if the theme's text overgrew, or a face did not fit its die.
Graph *generator_finish(Generator *generator, GError **error);

// Logs a roll of a die with `face` on top, counting from 0.
void generator_log(Generator *generator, const char *rule, int room, int face, const char *result);
// Adds a bare room.
int generator_add_room(Generator *generator, int level);
// Makes a room the next of a list of RoomType. None comes twice before all have come.
void generator_deal_room(Generator *generator, int room, const GArray *types);
// Likewise from a section's rooms; some also get something from the theme's stock.
void generator_furnish(Generator *generator, int room, const SectionKind *section_kind);
// One of an array of Way.
Way generator_pick_door(Generator *generator, const GArray *doors);
// Unless the request is strict: turns secret doors that hide too much into plain ones.
void generator_make_playable(Generator *generator);

#endif
