// What the passes that stock an adventure share. They hold no words: each rolls on tables of the
// theme by name, and gives the narrator what those may say of the map.
#ifndef ROLLMAP_STOCK_PLOTTER_H
#define ROLLMAP_STOCK_PLOTTER_H

#include "furnish/furniture.h"
#include "generate/request.h"

enum { FEWEST_ROOMS_FOR_FACTIONS = 8 };
// Loads, in characters. An entry of about 35 words is full, since one more note brings it to 60,
// and that is as much as can be taken in at a glance.
enum { FULL_LOAD = 200, HEAVY_LOAD = 340 };

// A creature that may be met away from its room.
typedef struct {
    int room;
    const Node *words;
} Rover;

typedef struct Plotter {
    Map *map;
    Graph *graph;
    const Request *request;
    const AdventureTheme *theme;
    Narrator *narrator;
    Random random;
    GArray *rooms;       // of int: the spaces that have a number and can be reached
    int *distances;      // of each space from the outside
    int *depths;         // of each space, for the tables
    int *map_loads;      // of each space: what the key will add on its ways and courses
    bool *is_renamed;    // of each space: its name came with its words, as "Cursed hoard" does
    Buckets *features;   // of each space
    int foe;             // its room, or NONE
    GArray *camps;       // of int: the room of each faction's leader
    GPtrArray *factions; // of Tables, in the same order
    GArray *rovers;      // of Rover
    GArray *orders;      // of FurnitureOrder: what the notes so far name, and is not yet placed
    GHashTable *places;  // the words for each hiding place so far, by its id
} Plotter;

Plotter *plotter_new(Map *map, const Request *request);
void plotter_free(Plotter *plotter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plotter, plotter_free)

static inline Space *plotter_space(const Plotter *plotter, int index) {
    return space_at(plotter->graph, index);
}

// Whether a leader and a handful of followers would not fit.
static inline bool is_cramped(const Space *room) {
    enum { FEWEST_CELLS = 12 };
    return space_cell_count(room) < FEWEST_CELLS;
}

void plotter_give_text(Plotter *plotter, const char *name, const char *text);
// NONE takes the room back.
void plotter_give_room(Plotter *plotter, const char *name, int room, Note speaks_of);

// Adds a roll to a room's notes. `like` gives them their role, and any value or subject that they
// lack. If it is secret, all of the roll is. Returns false if nothing in the table suits.
bool plotter_tell(Plotter *plotter, const char *table, int room, Note like);
// The same, but no entry comes twice, unless the map is too large for the tables to last.
bool plotter_tell_new(Plotter *plotter, const char *table, int room, Note like);
// Adds a roll to the story, unless it is there already or nothing suits.
bool plotter_add_line(Plotter *plotter, const char *table, StoryLine like);
// Places what the notes so far name, and gives it ids.
void plotter_place_orders(Plotter *plotter);

// How much a room's entry says already, in characters, with what the key will add from the map.
int plotter_load(const Plotter *plotter, int room);
// The rooms at a depth, or at any for 0, with those that say least first; as an array of int. The
// foe's is left out.
GArray *plotter_quiet_rooms(Plotter *plotter, int depth);

#endif
