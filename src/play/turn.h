// Starting a game, and carrying out a choice.
#ifndef ROLLMAP_PLAY_TURN_H
#define ROLLMAP_PLAY_TURN_H

#include "play/game.h"

// Takes over `map`. The party is just inside the first entrance.
Game *game_new(Map *map, const char *seed);
// `index` counts the game's choices from 0. A failed check can always be tried again.
void game_choose(Game *game, int index);

#endif
