// A call that counts something, as in <1d4 rat|rats>.
#ifndef ROLLMAP_THEME_COUNT_MARK_H
#define ROLLMAP_THEME_COUNT_MARK_H

#include "base/error.h"

typedef struct {
    char *amount; // dice, a whole number, or the name of a table or fact that gives one
    char *one, *many;
} CountMark;

// Returns false for a call of any other kind.
bool count_mark_parse(const char *call, CountMark *mark);
void count_mark_clear(CountMark *mark);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CountMark, count_mark_clear)

#endif
