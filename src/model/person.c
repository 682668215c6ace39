#include "model/person.h"

#include <glib.h>
#include <string.h>

const char *const DETAIL_NAMES[] = {[DETAIL_NAME] = "name",
                                    [DETAIL_OCCUPATION] = "occupation",
                                    [DETAIL_KEYWORD] = "keyword",
                                    [DETAIL_ORIGIN] = "origin",
                                    [DETAIL_AGE] = "age",
                                    [DETAIL_LOOK] = "look",
                                    [DETAIL_STRENGTH] = "strength",
                                    [DETAIL_FLAW] = "flaw",
                                    [DETAIL_WISH] = "wish",
                                    [DETAIL_SECRET] = "secret",
                                    NULL};

Letter letter_of(int index) {
    enum { LETTERS = 26 };
    Letter letter = {{0}};
    for (size_t i = 0; index >= 0 && i + 1 < sizeof letter.text; index = index / LETTERS - 1)
        letter.text[i++] = (char)('A' + index % LETTERS);
    g_strreverse(letter.text);
    return letter;
}

bool letter_parse(const char *text, Letter *letter) {
    return !text[strspn(text, G_CSET_A_2_Z)] &&
           g_strlcpy(letter->text, text, sizeof letter->text) < sizeof letter->text;
}
