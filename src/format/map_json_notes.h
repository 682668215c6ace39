// Reading the notes of a map file, whose texts may have been changed by hand.
#ifndef ROLLMAP_FORMAT_MAP_JSON_NOTES_H
#define ROLLMAP_FORMAT_MAP_JSON_NOTES_H

#include "model/graph.h"
#include "parse/json_reader.h"

// Appends the "notes" of `object` to an array of Note that belongs to `graph`.
void read_notes_json(JsonReader *json, const json_t *object, Graph *graph, GArray *notes);

#endif
