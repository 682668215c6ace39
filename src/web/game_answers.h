// The routes that play a game.
#ifndef ROLLMAP_WEB_GAME_ANSWERS_H
#define ROLLMAP_WEB_GAME_ANSWERS_H

#include "rollmap.h"
#include "web/http_request.h"

// Plays a map from its start through the request's choices, and draws all that the party has seen.
void answer_game(rollmap *rm, const HttpRequest *request, Reply *reply);
// Plays a map or a saved game through as many of the choices as are on offer, and gives the board
// of the party's level and the game to go on from.
void answer_turn(rollmap *rm, const HttpRequest *request, Reply *reply);

#endif
