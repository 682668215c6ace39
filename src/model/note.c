#include "model/note.h"

#include "base/array.h"
#include "base/words.h"

const char *const LENGTH_UNIT_NAMES[] = {
    [UNIT_FEET] = "ft", [UNIT_YARDS] = "yd", [UNIT_METRES] = "m", NULL};

int length_unit_of(const char *word) {
    static const struct {
        const char *word;
        LengthUnit unit;
    } WORDS[] = {{"feet", UNIT_FEET},     {"foot", UNIT_FEET},    {"Fuß", UNIT_FEET},
                 {"yard", UNIT_YARDS},    {"yards", UNIT_YARDS},  {"metre", UNIT_METRES},
                 {"metres", UNIT_METRES}, {"meter", UNIT_METRES}, {"meters", UNIT_METRES}};
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (same_word(word, WORDS[i].word))
            return (int)WORDS[i].unit;
    return word_index(word, LENGTH_UNIT_NAMES);
}

const char *const NOTE_ROLE_NAMES[] = {[NOTE_ENCOUNTER] = "encounter",
                                       [NOTE_TREASURE] = "treasure",
                                       [NOTE_CLUE] = "clue",
                                       [NOTE_TRAP] = "trap",
                                       NULL};

bool note_depends_on_layout(const Note *note) {
    for (int i = 0; i < note->mark_count; i++)
        if (note->marks[i].space)
            return true;
    return note->lock != NULL;
}
