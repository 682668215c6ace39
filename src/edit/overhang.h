// Warns when steps have left a storey of a building with nothing beneath it.
#ifndef ROLLMAP_EDIT_OVERHANG_H
#define ROLLMAP_EDIT_OVERHANG_H

#include "model/map.h"

void warn_of_overhang(const Map *before, const Map *after, Warnings *warnings);

#endif
