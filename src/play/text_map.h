// A small map in plain text.
#ifndef ROLLMAP_PLAY_TEXT_MAP_H
#define ROLLMAP_PLAY_TEXT_MAP_H

#include "play/game.h"

// Of what the party has seen near it; empty while it is outside. The caller frees it.
char *game_text_map(const Game *game);

#endif
