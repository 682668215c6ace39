// What can be pointed at on a board, in the terms that the steps of an edit take.
#ifndef ROLLMAP_FORMAT_BOARD_PARTS_H
#define ROLLMAP_FORMAT_BOARD_PARTS_H

#include "model/map.h"

#include <jansson.h>

// Sets "rooms", "ways" and "props". They hold only what has to do with a numbered room, so a
// players' view has none.
void put_board_parts(json_t *board, const Map *map, int level);

#endif
