// A space's "wish" in the map file: what was asked of the placer.
#ifndef ROLLMAP_FORMAT_WISH_JSON_H
#define ROLLMAP_FORMAT_WISH_JSON_H

#include "model/graph.h"
#include "parse/json_reader.h"
#include "prop/catalogue.h"

// An empty object where nothing was asked.
json_t *wish_json(const Space *space);
// `wish` may be NULL.
void read_wish(JsonReader *json, json_t *object, const Catalogue *catalogue, Graph *graph,
               Space *space);

// Reads the "kind" of any object in a map file, which must be a symbol with one of the roles.
Symbol read_symbol_kind(JsonReader *json, const json_t *object, Role roles);

#endif
