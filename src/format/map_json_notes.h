// The notes of a map file, whose texts may have been changed by hand.
#ifndef ROLLMAP_FORMAT_MAP_JSON_NOTES_H
#define ROLLMAP_FORMAT_MAP_JSON_NOTES_H

#include "model/graph.h"
#include "parse/json_reader.h"

// Appends the "notes" of `object` to an array of Note that belongs to `graph`.
void read_notes_json(JsonReader *json, const json_t *object, Graph *graph, GArray *notes);

void put_notes_json(json_t *object, const GArray *notes);

// What ties a note's text to the map: its marks, and what it is about. The graph keeps the result.
Note read_note_links_json(JsonReader *json, const json_t *object, Note note, Graph *graph);
void put_note_links_json(json_t *object, const Note *note);

#endif
