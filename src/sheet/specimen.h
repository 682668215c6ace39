// A map that shows every symbol and shape, each in a small room with its name below.
#ifndef ROLLMAP_SHEET_SPECIMEN_H
#define ROLLMAP_SHEET_SPECIMEN_H

#include "describe/phrases.h"
#include "model/map.h"

Map *specimen_new(const Phrases *phrases, bool is_slanted);

#endif
