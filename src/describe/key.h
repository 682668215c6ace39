// The key: a few sentences for each numbered space. Directions and numbers come from the map.
#ifndef ROLLMAP_DESCRIBE_KEY_H
#define ROLLMAP_DESCRIBE_KEY_H

#include "describe/phrases.h"
#include "model/map.h"

typedef struct {
    char *text;
    bool secret; // only the GM knows it
} KeySentence;

typedef struct {
    int number;
    char *name;
    GArray *sentences; // of KeySentence
} KeyEntry;

// Returns an array of KeyEntry in the order of their numbers, which frees them with itself.
GArray *describe_key(const Map *map, const Phrases *phrases);

#endif
