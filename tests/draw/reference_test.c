// Compares pictures with those in tests/references. `make references` draws those again.
#include "base/assets.h"
#include "support/pictures.h"
#include "support/shell.h"
#include <cairo.h>

TestSuite(reference, .init = scratch_open, .fini = scratch_close);

enum { TOLERANCE = 10 };

// The references are cairo 1.16's, which sets letters on whole pixels. Later versions set them
// between.
static int tolerance(void) {
    return cairo_version() < CAIRO_VERSION_ENCODE(1, 17, 4) ? TOLERANCE : OTHER_RENDERER_TOLERANCE;
}

static void assert_matches(const char *name, const char *arguments) {
    g_autofree char *relative = g_strdup_printf("tests/references/%s.png", name);
    g_autofree char *reference = g_canonicalize_filename(relative, NULL);
    g_autofree char *script =
        g_strdup_printf("rollmap %s -o now.png; [ -z \"${RENEW_REFERENCES-}\" ] || cp now.png '%s'",
                        arguments, reference);
    run_ok(script);
    if (worst_difference("now.png", reference) <= tolerance())
        return;
    g_autofree char *folder = g_path_get_dirname(g_getenv("ROLLMAP"));
    g_autofree char *difference = g_strdup_printf("%s/%s-difference.png", folder, name);
    write_difference("now.png", reference, difference);
    cr_expect_fail("%s has changed: see %s", relative, difference);
}

Test(reference, symbols) {
    assert_matches("symbols", "list symbols --cell 24");
}

Test(reference, styles) {
    g_autofree const char **names = asset_names("styles");
    for (int i = 0; names[i]; i++) {
        g_autofree char *arguments = g_strdup_printf(
            "render \"$ROOT/tests/fixtures/grotto.json\" --cell 24 --style %s", names[i]);
        assert_matches(names[i], arguments);
    }
}

Test(reference, a_lost_lock_passes_the_tolerance) {
    run_ok(
        "cp \"$ROOT/tests/fixtures/grotto.json\" a.json; sed 's/\"locked\": true/\"locked\": false/' a.json >b.json\n"
        "for m in a b; do rollmap render $m.json --cell 24 --bare; done");
    cr_assert_gt(worst_difference("a.png", "b.png"), TOLERANCE);
    write_difference("a.png", "b.png", "difference.png");
    cr_assert_gt(ink_share("difference.png"), 0);
}
