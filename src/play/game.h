// Exploring a map, as a state machine. It does no I/O, and its dice depend on seed and turn alone.
#ifndef ROLLMAP_PLAY_GAME_H
#define ROLLMAP_PLAY_GAME_H

#include "model/exits.h"
#include "model/secrets.h"

// What the party has done or learnt. Each fact is a flag for every space, link, opening or person.
typedef enum {
    KNOWN_SEARCHED, // of spaces
    KNOWN_FOUND,    // of links: a secret one
    KNOWN_BARRED,   // it was tried, and did not let them through
    KNOWN_UNLOCKED,
    KNOWN_KEY,
    KNOWN_TRAP,
    KNOWN_HARMLESS, // its trap is sprung or disarmed
    KNOWN_WALKED,
    KNOWN_FALSE,  // of openings: a false door
    KNOWN_HEARD,  // of people, counted through all spaces
    KNOWN_BEATEN, // of spaces: the foe there
    KNOWN_COUNT
} Knowledge;

typedef enum {
    ACT_GO,
    ACT_FORCE,
    ACT_DISARM,
    ACT_TALK,
    ACT_SEARCH,
    ACT_ENTER,
    ACT_LEAVE,
    ACT_FACE
} Act;

typedef struct {
    Act act;
    Exit way;    // for going, forcing and disarming
    int subject; // the person talked to, or the space entered without a link
} Choice;

typedef enum {
    EVENT_ROLL,
    EVENT_LOCKED,
    EVENT_ONE_WAY,
    EVENT_FALSE_DOOR,
    EVENT_OFF_MAP,
    EVENT_UNLOCKED,
    EVENT_FORCED,
    EVENT_HOLDS,
    EVENT_SPRUNG,
    EVENT_DISARMED,
    EVENT_OVERLOOKED,
    EVENT_NOTHING,
    EVENT_SECRET_WAY,
    EVENT_TRAP,
    EVENT_KEY,
    EVENT_NOTE,
    EVENT_THING,
    EVENT_REBUFFED,
    EVENT_RUMOUR,
    EVENT_SMALL_TALK,
    EVENT_ALL_SEEN,
    EVENT_HOOK,
    EVENT_CLUE,
    EVENT_FOE,
    EVENT_ARMED,
    EVENT_REPULSED,
    EVENT_WON,
} EventKind;

enum { PARTY_SKILL = 12 };

typedef struct {
    EventKind kind;
    Exit way;
    int space;            // that a rumour is of
    const Person *person; // who was talked to
    const char *text;     // of a note or a trap, or a name; or NULL
    Symbol thing;
    int die, target;
} Event;

typedef struct {
    Map *map;
    char *seed;
    int turn, wounds;
    int here;     // a space, or END_OUTSIDE
    GArray *seen; // of int: spaces, in the order entered
    bool *known[KNOWN_COUNT];

    // These follow from the rest.
    Exits *exits;
    GArray *entrances; // of Exit, as seen from outside
    bool *starts;      // spaces that are entered without a link
    int *first_people; // for each space, the count of those before it
    GArray *choices;   // of Choice
    GArray *events;    // of Event: what the last choice led to
} Game;

// Takes over `map`. The party is outside, and has no choices until game_offer.
Game *game_blank(Map *map, const char *seed);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

// How many flags a kind of knowledge has.
int knowledge_count(const Game *game, Knowledge knowledge);
// From 1 in the order entered, or 0.
int game_seen_as(const Game *game, int space);
// Of a space or of the outside.
const GArray *game_exits(const Game *game, int place);
// The space of a foe that is not yet beaten, or NONE.
int game_foe_space(const Game *game);
void game_enter(Game *game, int place);
int game_rooms_seen(const Game *game);
// What the party calls a space, or NULL if it is only a room or a passage. The caller frees it.
// Namesakes are told apart by `ordinal`, which counts them from 1 in the order entered.
char *game_name_of(const Game *game, int space, int *ordinal);

static inline const Link *game_link(const Game *game, Exit way) {
    return way.link == NONE ? NULL : link_at(game->map->graph, way.link);
}

#endif
