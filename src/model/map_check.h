// The invariants of a map: the drawing is the graph, and nothing stands in the way.
#ifndef ROLLMAP_MODEL_MAP_CHECK_H
#define ROLLMAP_MODEL_MAP_CHECK_H

#include "model/map.h"

typedef enum {
    PART_SPACE,
    PART_LINK,
    PART_OPENING,
    PART_FEATURE,
    PART_DRESSING,
    PART_MARK,
    PART_COURSE
} MapPart;

typedef struct {
    MapPart part;
    int index;
    char *message;
} Fault;

void fault_free(Fault *fault);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fault, fault_free)

// Returns the first fault in the map's geometry, or NULL.
Fault *map_check(const Map *map);

#endif
