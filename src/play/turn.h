// Carrying out a choice.
#ifndef ROLLMAP_PLAY_TURN_H
#define ROLLMAP_PLAY_TURN_H

#include "play/game.h"

// `index` counts the game's choices from 0. A failed check can always be tried again.
void game_choose(Game *game, int index);

#endif
