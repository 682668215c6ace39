#include "theme/length_mark.h"

#include "base/array.h"
#include "dice/expression.h"

#include <string.h>

static bool read_amount(LengthMark *mark) {
    if (mark->amount[strspn(mark->amount, G_CSET_DIGITS ".")] != '\0')
        return !mark->words && dice_parse(mark->amount, &(DiceExpression){0}, NULL);
    char *end = NULL;
    mark->size = g_ascii_strtod(mark->amount, &end);
    return mark->size > 0 && *end == '\0';
}

bool length_mark_parse(const char *call, LengthMark *mark) {
    const char *equals = strrchr(call, '=');
    g_autofree char *value = g_strstrip(g_strdup(equals ? equals + 1 : call));
    const char *space = strrchr(value, ' ');
    int unit = space ? length_unit_of(space + 1) : NONE;
    if (unit == NONE)
        return false;
    *mark = (LengthMark){.words = equals ? g_strstrip(g_strndup(call, equals - call)) : NULL,
                         .amount = g_strstrip(g_strndup(value, space - value)),
                         .unit_word = g_strdup(space + 1),
                         .unit = (LengthUnit)unit};
    return (!mark->words || *mark->words) && read_amount(mark);
}

void length_mark_clear(LengthMark *mark) {
    g_free(mark->words);
    g_free(mark->amount);
    g_free(mark->unit_word);
}
