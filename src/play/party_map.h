// The map that the party has drawn so far.
#ifndef ROLLMAP_PLAY_PARTY_MAP_H
#define ROLLMAP_PLAY_PARTY_MAP_H

#include "play/game.h"

// With a marker for the party, if asked.
Map *game_view(const Game *game, bool marks_party);

#endif
