#include "exchange/losses.h"

#include "base/array.h"

#include <string.h>

typedef struct {
    const char *what;
    int count;
} Loss;

struct Losses {
    GArray *all;
};

Losses *losses_new(void) {
    Losses *losses = g_new(Losses, 1);
    losses->all = ARRAY_OF(Loss);
    return losses;
}

void losses_free(Losses *losses) {
    g_array_unref(losses->all);
    g_free(losses);
}

void lose(Losses *losses, const char *what, int count) {
    FOR_EACH (Loss, loss, losses->all) {
        if (strcmp(loss->what, what) == 0) {
            loss->count += count;
            return;
        }
    }
    if (count)
        g_array_append_vals(losses->all, &(Loss){what, count}, 1);
}

void losses_warn(const Losses *losses, Warnings *warnings, const char *subject, const char *why) {
    g_autoptr(GString) list = g_string_new(NULL);
    FOR_EACH (const Loss, loss, losses->all)
        g_string_append_printf(list, "%s%s (%d)", list->len ? ", " : "", loss->what, loss->count);
    if (list->len)
        warn(warnings, "%s: %s: %s", subject, why, list->str);
}
