// Reads a line of a catalogue, such as "box 0.8 1.5 top 0.3 wood", a word at a time.
#ifndef ROLLMAP_PROP_WORD_LINE_H
#define ROLLMAP_PROP_WORD_LINE_H

#include "parse/node.h"

enum { MOST_LINE_NUMBERS = 128 };

typedef struct {
    const Node *node;
    char *copy, *next;
    const char *word;                  // the one in hand, or NULL at the end
    double numbers[MOST_LINE_NUMBERS]; // those that follow it
    int count;
} WordLine;

// Takes the first word in hand.
bool word_line_start(WordLine *line, const Node *node, GError **error);
bool word_line_next(WordLine *line, GError **error);
void word_line_clear(WordLine *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WordLine, word_line_clear)

// A word that may stand in a line, and the member of a structure that its numbers go to.
typedef struct {
    const char *word;
    int count; // of its numbers, which are doubles in a row; with none it sets a bool
    size_t offset;
} LineWord;

// Stores the word in hand in `target`, if `words` has it; they end in a row of zeros. Otherwise it
// fails, and suggests from those and from `others`, which end in NULL.
bool word_line_store(const WordLine *line, const LineWord *words, const char *const *others,
                     void *target, GError **error);

#endif
