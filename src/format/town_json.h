// The buildings and streets of a town, in a map file.
#ifndef ROLLMAP_FORMAT_TOWN_JSON_H
#define ROLLMAP_FORMAT_TOWN_JSON_H

#include "model/map.h"
#include "parse/json_reader.h"

json_t *building_json(const Map *map, int index);
json_t *street_json(const Map *map, int index);

// Reads both lists. The buildings must come before the spaces that name them.
void read_town_json(JsonReader *json, Map *map);
// The place from 1 of the building that a space names, or 0 if it names none.
int read_building_of_space(JsonReader *json, const json_t *space, const Graph *graph);

#endif
