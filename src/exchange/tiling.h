// A map as tiles, for Gridmapper or Text Mapper.
#ifndef ROLLMAP_EXCHANGE_TILING_H
#define ROLLMAP_EXCHANGE_TILING_H

#include "exchange/tiles.h"

// Without `has_every_kind`, only the kinds that Text Mapper has are used. No cell is negative.
Tiles *tiles_of_map(const Map *map, bool has_every_kind, Losses *losses);

#endif
