// A saved game. It holds the state rather than the choices, so that it outlasts a change of rules.
#ifndef ROLLMAP_FORMAT_SAVE_H
#define ROLLMAP_FORMAT_SAVE_H

#include "parse/source.h"
#include "play/game.h"

#include <jansson.h>

GString *save_file_of(const Game *game);
void save_add_checksum(json_t *save);
bool is_saved_game(const char *text);
// `most_cells` is as for read_map_json.
Game *read_save(const Source *source, int most_cells, Warnings *warnings, GError **error);

#endif
