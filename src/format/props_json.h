// Props in the map file: how features sit, the dressing, and the props that are not built in.
#ifndef ROLLMAP_FORMAT_PROPS_JSON_H
#define ROLLMAP_FORMAT_PROPS_JSON_H

#include "model/map.h"
#include "parse/json_reader.h"
#include "prop/catalogue.h"

// Adds a feature's "offset", "angle" and "size", where it has them.
void put_pose(json_t *object, const Feature *feature);
void read_pose(JsonReader *json, const json_t *object, Feature *feature);

json_t *dressing_json(const Map *map, int index);
void read_dressing(JsonReader *json, json_t *object, const Catalogue *catalogue, Map *map);

// The entries of the props that the map uses and that are not built in, by name.
json_t *own_props_json(const Map *map);
// Reads those, and keeps them in the graph. Without any, the result is the built-in catalogue.
const Catalogue *read_own_props(JsonReader *json, Graph *graph);

// Reads the "kind" of a feature, which is a symbol or a prop.
Symbol read_feature_kind(JsonReader *json, const json_t *object, const Catalogue *catalogue,
                         const Prop **prop);

#endif
