// A length that a theme marks in its text: <10 ft>, <2d4*100 ft>, or <ten feet = 10 ft>.
#ifndef ROLLMAP_THEME_LENGTH_MARK_H
#define ROLLMAP_THEME_LENGTH_MARK_H

#include "model/note.h"

typedef struct {
    char *words;     // what stands before the '=', or NULL
    char *amount;    // a number, or dice
    char *unit_word; // as it was typed
    double size;     // 0 for dice
    LengthUnit unit;
} LengthMark;

// Reads what stands between the angle brackets. Returns false if that is no length.
bool length_mark_parse(const char *call, LengthMark *mark);
// For a zeroed mark, or one that was given to length_mark_parse.
void length_mark_clear(LengthMark *mark);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LengthMark, length_mark_clear)

#endif
