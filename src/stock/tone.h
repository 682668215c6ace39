// Words for a placed map: its tone, and what its traps are like.
#ifndef ROLLMAP_STOCK_TONE_H
#define ROLLMAP_STOCK_TONE_H

#include "generate/request.h"

// Unless the request's voice is its theme, rolls the title and all the notes again. It comes before
// furnishing.
bool retell_in_tone(Graph *graph, const Request *request, GError **error);
// Rolls each trapped way's trap for its depth, with a note of its sign, effect and way round; and
// what each seal opens to. The spaces must have their numbers.
bool tell_traps_and_seals(Graph *graph, const Request *request, GError **error);

#endif
