// Keeps the words of a map true to it after a change.
#ifndef ROLLMAP_EDIT_FOLLOW_NOTES_H
#define ROLLMAP_EDIT_FOLLOW_NOTES_H

#include "base/error.h"
#include "model/map.h"

// Each room that a note names gets its present number and name there. A note about what the change
// took away is removed, with a warning.
void follow_notes(Map *map, const Map *before, Warnings *warnings);

#endif
