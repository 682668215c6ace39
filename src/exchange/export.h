// Writing a map for another tool. What it cannot hold is counted in one warning.
#ifndef ROLLMAP_EXCHANGE_EXPORT_H
#define ROLLMAP_EXCHANGE_EXPORT_H

#include "model/map.h"

GString *export_gridmapper(const Map *map, Warnings *warnings);
// A link that opens the map in Gridmapper.
GString *export_gridmapper_link(const Map *map, Warnings *warnings);
GString *export_textmapper(const Map *map, Warnings *warnings);

// What a description says before its title, which Text Mapper itself has no place for.
#define TITLE_COMMENT "# Title: "
#define HYPHEN_ENTITY "&#x2D;"

#endif
