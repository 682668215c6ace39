// The `adventure` of a map file.
#ifndef ROLLMAP_FORMAT_ADVENTURE_JSON_H
#define ROLLMAP_FORMAT_ADVENTURE_JSON_H

#include "model/graph.h"
#include "parse/json_reader.h"

// It adds nothing for a graph that has none.
void put_adventure_json(json_t *file, const Graph *graph);
// After the spaces have been read.
void read_adventure_json(JsonReader *json, Graph *graph);

#endif
