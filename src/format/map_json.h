// The map file. docs/map.schema.json describes it.
#ifndef ROLLMAP_FORMAT_MAP_JSON_H
#define ROLLMAP_FORMAT_MAP_JSON_H

#include "base/source.h"
#include "model/map.h"

enum { MAP_FILE_VERSION = 1 };

// Reads a map and checks its geometry.
Map *read_map_json(const Source *source, Warnings *warnings, GError **error);

#endif
