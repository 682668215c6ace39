#include "theme/count_mark.h"

#include <string.h>

bool count_mark_parse(const char *call, CountMark *mark) {
    const char *space = strchr(call, ' ');
    const char *bar = space ? strchr(space, '|') : NULL;
    if (!bar)
        return false;
    *mark = (CountMark){.amount = g_strndup(call, space - call),
                        .one = g_strstrip(g_strndup(space, bar - space)),
                        .many = g_strstrip(g_strdup(bar + 1))};
    return true;
}

void count_mark_clear(CountMark *mark) {
    g_free(mark->amount);
    g_free(mark->one);
    g_free(mark->many);
}
