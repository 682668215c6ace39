#include "support/maps.h"
#include "support/shell.h"

#include <locale.h>

static GString *write_everything(void) {
    static const char *const FORMATS[] = {"json", "svg", "png"};
    GString *all = g_string_new(NULL);
    g_autofree char *file = fixture("mill.json");
    for (int rolled = 0; rolled < 2; rolled++) {
        g_autoptr(rollmap) rm = workspace("%s width=777", rolled ? "cluster" : "render");
        g_autoptr(Map) map = rolled ? roll_map(rm, 7) : read_map(rm, file);
        for (int i = 0; i < COUNT_OF(FORMATS); i++) {
            g_autoptr(GString) bytes = write_map(rm, map, FORMATS[i]);
            g_string_append_len(all, bytes->str, (gssize)bytes->len);
        }
    }
    return all;
}

// German has a decimal comma; Turkish has that, and its own idea of a small I.
Test(locale, changes_no_byte, .init = scratch_open, .fini = scratch_close) {
    static const char *const LOCALES[] = {"de_DE.UTF-8", "tr_TR.UTF-8"};
    run_ok("for name in de_DE tr_TR; do localedef -f UTF-8 -i $name ./$name.UTF-8; done");
    g_setenv("LOCPATH", scratch_path(""), TRUE);
    g_autoptr(GString) plain = write_everything();
    for (int i = 0; i < COUNT_OF(LOCALES); i++) {
        cr_assert_not_null(setlocale(LC_ALL, LOCALES[i]));
        cr_assert_str_eq(localeconv()->decimal_point, ",");
        g_autoptr(GString) local = write_everything();
        cr_assert(g_string_equal(plain, local), "%s", LOCALES[i]);
    }
    run_ok("LC_ALL=C rollmap cluster --seed 7 --title Ünï -o a.png -o a.svg -o a.json\n"
           "LC_ALL=tr_TR.UTF-8 rollmap cluster --seed 7 --title Ünï -o b.png -o b.svg -o b.json\n"
           "cmp a.png b.png; cmp a.svg b.svg; cmp a.json b.json");
}
