// A sentence about a place, with the lengths and rooms that it speaks of as values.
#ifndef ROLLMAP_MODEL_NOTE_H
#define ROLLMAP_MODEL_NOTE_H

#include <glib.h>
#include <stdbool.h>

typedef enum { UNIT_FEET, UNIT_YARDS, UNIT_METRES } LengthUnit;
extern const char *const LENGTH_UNIT_NAMES[]; // "ft", "yd" and "m"; ends in NULL

// The unit that a word such as "ft" or "metres" means, or NONE.
int length_unit_of(const char *word);

typedef enum {
    MARK_OF_LENGTH, // such as "ten feet"
    MARK_OF_NUMBER, // of a room, as in "7"
    MARK_OF_ROOM,   // its number and name, as in "7 (Crypt)"
} NoteMarkKind;

// Words in a note that stand for a value.
typedef struct {
    int start, end; // in characters from the start of the text; the end is past the last
    NoteMarkKind kind;
    double size; // of a length
    LengthUnit unit;
    const char *space; // the id of a room
} NoteMark;

typedef enum { NOTE_PLAIN, NOTE_ENCOUNTER, NOTE_TREASURE, NOTE_CLUE, NOTE_TRAP } NoteRole;
extern const char *const NOTE_ROLE_NAMES[]; // starts and ends in NULL

typedef struct {
    const char *text;
    bool secret;
    const NoteMark *marks; // in the order of the text, and never overlapping
    int mark_count;
    NoteRole role;
    const char *about; // the id of the feature, link or space that it speaks of; or NULL
    const char *lock;  // the id of a link whose key it speaks of; or NULL
    int value;         // of a treasure, in coins; or 0
    // Of a note on the place as a whole that has an entry of its own in the key; or NULL.
    // Encounters under one heading are the rows of a table.
    const char *heading;
} Note;

// Whether it names a room or tells where a key is, and so would be untrue of a new layout.
bool note_depends_on_layout(const Note *note);

#endif
