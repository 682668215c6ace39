// How a note names a room.
#ifndef ROLLMAP_MODEL_MENTION_H
#define ROLLMAP_MODEL_MENTION_H

#include "model/graph.h"

// A room's name without its part in a plot, as in " (climax)"; or NULL. The caller frees it.
char *space_plain_name(const Space *space);
// "7" or "7 (Crypt)". The caller frees it.
char *mention_of_room(const Space *room, NoteMarkKind kind);

#endif
