// What the party may do now.
#ifndef ROLLMAP_PLAY_CHOICES_H
#define ROLLMAP_PLAY_CHOICES_H

#include "play/game.h"

// Fills the game's choices. They tell nothing that the party has not found out.
void game_offer(Game *game);
// The flag for having searched a space or the outside.
bool *game_searched(const Game *game, int place);

// The only way on from a bare stretch of passage, which the party takes unasked; or NULL.
const Exit *open_way_on(const Game *game, int place, int came_by);

#endif
