// A text as it grows, with the lengths and rooms marked in it.
#ifndef ROLLMAP_THEME_WORDING_H
#define ROLLMAP_THEME_WORDING_H

#include "base/array.h"
#include "model/note.h"

typedef struct {
    GString *text;
    GArray *marks;            // of NoteMark
    const char *about, *lock; // as a note's
} Wording;

Wording wording_new(void);
// A copy of its text and marks; it is empty for a note without text.
Wording wording_of_note(const Note *note);
void wording_clear(Wording *wording);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wording, wording_clear)

int wording_characters(const Wording *wording);
void wording_append(Wording *wording, const Wording *more);
// Makes `more` a sentence, and appends it after a space.
void wording_append_sentence(Wording *wording, Wording *more);
void wording_make_sentence(Wording *wording);
// It points into the wording.
Note wording_note(const Wording *wording);

#endif
