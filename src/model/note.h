// A sentence about a place, with the lengths that it speaks of as values.
#ifndef ROLLMAP_MODEL_NOTE_H
#define ROLLMAP_MODEL_NOTE_H

#include <glib.h>
#include <stdbool.h>

typedef enum { UNIT_FEET, UNIT_YARDS, UNIT_METRES } LengthUnit;
extern const char *const LENGTH_UNIT_NAMES[]; // "ft", "yd" and "m"; ends in NULL

// The unit that a word such as "ft" or "metres" means, or NONE.
int length_unit_of(const char *word);

// Words in a note that stand for a length, such as "ten feet".
typedef struct {
    int start, end; // in characters from the start of the text; the end is past the last
    double size;
    LengthUnit unit;
} NoteLength;

typedef struct {
    const char *text;
    bool secret;
    const NoteLength *lengths; // in the order of the text, and never overlapping
    int length_count;
} Note;

#endif
