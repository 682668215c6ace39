// A game in words. The caller frees each result.
#ifndef ROLLMAP_PLAY_NARRATION_H
#define ROLLMAP_PLAY_NARRATION_H

#include "describe/phrases.h"
#include "play/game.h"

// What the last choice led to, a line for each thing.
char *narrate_events(const Game *game, const Phrases *phrases);
// A line that names the place, and then what anyone can see there.
char *narrate_place(const Game *game, const Phrases *phrases);
// A line with the party's level, wounds and keys.
char *narrate_status(const Game *game, const Phrases *phrases);
// Empty until the foe is beaten or, without a foe, until every room is seen.
char *narrate_ending(const Game *game, const Phrases *phrases);
char *narrate_choice(const Game *game, int index, const Phrases *phrases);

#endif
