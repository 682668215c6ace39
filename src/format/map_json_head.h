// What a map file says of the whole map: its version, title, scale, levels and origin.
#ifndef ROLLMAP_FORMAT_MAP_JSON_HEAD_H
#define ROLLMAP_FORMAT_MAP_JSON_HEAD_H

#include "model/map.h"
#include "parse/json_reader.h"

// Comes before any part is read.
void read_map_head(JsonReader *json, Graph *graph);
// Comes after them all, as what a file leaves out is worked out from its parts.
void fill_in_map_defaults(JsonReader *json, Map *map);

#endif
