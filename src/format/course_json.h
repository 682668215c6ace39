// The `courses` of a map file.
#ifndef ROLLMAP_FORMAT_COURSE_JSON_H
#define ROLLMAP_FORMAT_COURSE_JSON_H

#include "model/map.h"
#include "parse/json_reader.h"

json_t *course_json(const Map *map, int index);
// Adds the course to the map, without its id, and its points to `point_count`, which has a limit.
Course *read_course_json(JsonReader *json, json_t *object, Map *map, int *point_count);

#endif
