// Names as people type them, and help when they are misspelt. A list of names ends in NULL.
#ifndef ROLLMAP_BASE_WORDS_H
#define ROLLMAP_BASE_WORDS_H

#include "base/error.h"

// Compares names, ignoring case and the difference between a space, '-' and '_'.
bool same_word(const char *a, const char *b);
// The place of `word` among `names`, or NONE.
int word_index(const char *word, const char *const *names);
// The letters that must be added, dropped, changed or swapped to make one word the other.
int slips_between(const char *a, const char *b);
// The name that `word` is likely a slip for, or NULL.
const char *nearest_word(const char *word, const char *const *names);
// "unknown WHAT 'WORD'; did you mean ...?", or with the choices where none is near.
char *unknown_word_message(const char *what, const char *word, const char *const *names);
// As word_index, but an unknown word is a usage error.
int choose_word(const char *what, const char *word, const char *const *names, GError **error);
// Whether the text holds the word whole, or with "s" or "es" after it, in any case of A to Z.
bool text_has_word(const char *text, const char *word);
// "Great hall" becomes "great-hall".
char *word_slug(const char *text);
void capitalise_at(GString *text, size_t offset);
// Starts the text with a capital, and ends it with a full stop unless it has an end of its own.
// A web or mail address gets no capital.
void make_sentence(GString *text);
// Reads a whole number, and nothing else, within a range.
bool parse_int(const char *text, int min, int max, int *value);

const char *skip_blanks(const char *text);

// A number as text.
typedef struct {
    char text[16];
} Digits;
Digits digits_of(int number);

#endif
