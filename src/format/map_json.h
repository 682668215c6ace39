// The map file. docs/map.schema.json describes it.
#ifndef ROLLMAP_FORMAT_MAP_JSON_H
#define ROLLMAP_FORMAT_MAP_JSON_H

#include "model/map.h"
#include "parse/source.h"

#include <jansson.h>

enum { MAP_FILE_VERSION = 1 };

// Reads a map and checks its geometry. That costs time for each cell of its levels, so `most_cells`
// caps them, unless it is 0.
Map *read_map_json(const Source *source, int most_cells, Warnings *warnings, GError **error);

json_t *person_json(const Person *person);
// On one line.
void append_json(GString *out, const json_t *value);
// The SHA-256 of the values, whatever their spacing and the order of their keys.
char *checksum_of_json(const json_t *value);

// A whole number is written without a point.
json_t *number_json(double number);

#endif
