// Messages for a map file that names a space or link which it does not hold. That is most often
// because one was deleted, so they go by where things lie, and never by a likeness of ids.
#ifndef ROLLMAP_FORMAT_MAP_JSON_MISSING_H
#define ROLLMAP_FORMAT_MAP_JSON_MISSING_H

#include "model/map.h"

#include <jansson.h>

// `map` is all of `file`, with NONE for each id that was not found. The caller frees the message.
char *explain_missing_end(const Map *map, int link, const char *id);
char *explain_missing_key_room(const Map *map, int link, const char *id);
char *explain_missing_link(const Map *map, const json_t *file, const char *id);

#endif
