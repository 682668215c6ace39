// The words for a character. The caller frees each result.
#ifndef ROLLMAP_DESCRIBE_PERSON_WORDS_H
#define ROLLMAP_DESCRIBE_PERSON_WORDS_H

#include "describe/phrases.h"
#include "model/person.h"

// One sentence, for the key or a list.
char *describe_person(const Person *person, const Phrases *phrases);

typedef struct {
    const char *label;
    char *text;
    bool secret;
} Trait;

// All but name, occupation and keyword, as an array of Trait that frees them with itself.
GArray *describe_traits(const Person *person, const Phrases *phrases);

// "Ada wants to go home."; or NULL for someone without a wish. The caller frees it.
char *describe_wish(const Person *person, const Phrases *phrases);

#endif
