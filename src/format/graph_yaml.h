// The graph file, which people type. docs/graphs.md describes it.
#ifndef ROLLMAP_FORMAT_GRAPH_YAML_H
#define ROLLMAP_FORMAT_GRAPH_YAML_H

#include "model/map.h"
#include "parse/source.h"
#include "theme/theme.h"

// Every room of the result can be reached from an entrance.
// The seed rolls what the file leaves to chance, such as "small" or "1-3 barrels".
// A room that lists no furniture gets what the theme puts in a room of its name.
Graph *read_graph_yaml(const Source *source, const Theme *theme, uint64_t seed, Warnings *warnings,
                       GError **error);
// Once such a graph is laid out, warns of the furniture and people that found no place.
void warn_of_left_out(const Map *map, const char *file, Warnings *warnings);

#endif
