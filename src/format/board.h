// A board is one level for a web page to show: its picture, where things lie on that, and the key.
#ifndef ROLLMAP_FORMAT_BOARD_H
#define ROLLMAP_FORMAT_BOARD_H

#include "sheet/compose.h"

// Of the level that the options ask for; or else of the party's, or the first.
Sheet *sheet_of_board(const Map *map, const SheetOptions *options);

#endif
