// A character. Texts belong to whatever holds the person, and may be NULL.
#ifndef ROLLMAP_MODEL_PERSON_H
#define ROLLMAP_MODEL_PERSON_H

#include "base/position.h"

#include <stdbool.h>

typedef enum {
    DETAIL_NAME,
    DETAIL_OCCUPATION,
    DETAIL_KEYWORD,
    DETAIL_ORIGIN,
    DETAIL_AGE,
    DETAIL_LOOK,
    DETAIL_STRENGTH,
    DETAIL_FLAW,
    DETAIL_WISH,
    DETAIL_SECRET,
    DETAIL_COUNT
} Detail;

extern const char *const DETAIL_NAMES[]; // ends in NULL

// What a marker on the map says: A to Z, then AA and so on.
typedef struct {
    char text[4];
} Letter;

enum { SKILL_COUNT = 3 };

typedef struct {
    const char *id; // NULL for someone who is on no map
    Letter letter;  // empty for someone without a marker
    const char *details[DETAIL_COUNT];
    const char *skills[SKILL_COUNT]; // the best first
    Position typed_at;               // in a graph file; otherwise zero
} Person;

// In the 1d6 system: good, practised, and basic.
static inline int skill_value(int rank) {
    return 15 - 3 * rank;
}

// Counts from 0.
Letter letter_of(int index);
bool letter_parse(const char *text, Letter *letter);

#endif
