// The answers that need the library.
#ifndef ROLLMAP_WEB_ANSWERS_H
#define ROLLMAP_WEB_ANSWERS_H

#include "rollmap.h"
#include "web/http_request.h"

void answer_map(rollmap *rm, const HttpRequest *request, const char *format, Reply *reply);
// Plays the game from its start through the request's choices.
void answer_game(rollmap *rm, const HttpRequest *request, Reply *reply);

#endif
