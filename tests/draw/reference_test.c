// Compares pictures with those in tests/references. `make references` draws those again.
#include "base/array.h"
#include "base/assets.h"
#include "support/pictures.h"
#include "support/shell.h"

TestSuite(reference, .init = scratch_open, .fini = scratch_close);

// One tolerance serves cairo 1.16, which sets letters on whole pixels, and 1.18, which sets them
// between. They differ by up to 14, and a lost lock scores 24 or more.
static bool looks_the_same(const char *name, const char *other_name) {
    enum { TOLERANCE = 16 };
    return blurred_difference(name, other_name) <= TOLERANCE;
}

static void assert_matches(const char *name, const char *arguments) {
    g_autofree char *relative = g_strdup_printf("tests/references/%s.png", name);
    g_autofree char *reference = g_canonicalize_filename(relative, NULL);
    g_autofree char *script =
        g_strdup_printf("rollmap %s -o now.png; [ -z \"${RENEW_REFERENCES-}\" ] || cp now.png '%s'",
                        arguments, reference);
    run_ok(script);
    if (looks_the_same("now.png", reference))
        return;
    g_autofree char *folder = g_path_get_dirname(g_getenv("ROLLMAP"));
    g_autofree char *difference = g_strdup_printf("%s/%s-difference.png", folder, name);
    write_difference("now.png", reference, difference);
    cr_expect_fail("%s has changed: see %s", relative, difference);
}

Test(reference, symbols) {
    assert_matches("symbols", "list symbols --cell 24");
}

// Among the symbols is every kind of door and flight.
Test(reference, cut_away_symbols) {
    assert_matches("isometric-symbols", "list symbols --projection isometric --cell 28");
}

Test(reference, cut_away_props) {
    assert_matches("isometric-props", "list props --projection isometric --no-grid --cell 24");
}

Test(reference, a_cut_away_with_its_key) {
    assert_matches(
        "isometric",
        "render \"$ROOT/tests/fixtures/grotto.json\" --projection isometric --style ink --cell 40");
}

Test(reference, the_states_of_a_door_differ_in_a_cut_away_without_colour) {
    static const char *const STATES[] = {"\"locked\": false", "\"locked\": true",
                                         "\"trapped\": true", "\"secret\": true"};
    for (int i = 0; i < COUNT_OF(STATES); i++) {
        g_autofree char *script = g_strdup_printf(
            "sed 's/\"locked\": true/%s/' \"$ROOT/tests/fixtures/grotto.json\" >%d.json; "
            "rollmap render %d.json --projection isometric --corner se --bare --no-numbers --cell 50 -o %d.png",
            STATES[i], i, i, i);
        run_ok(script);
        g_autofree char *name = g_strdup_printf("%d.png", i);
        for (int other = 0; other < i; other++) {
            g_autofree char *other_name = g_strdup_printf("%d.png", other);
            cr_expect_not(looks_the_same(name, other_name), "%s and %s", STATES[i], STATES[other]);
        }
    }
}

Test(reference, styles) {
    g_autofree const char **names = asset_names("styles");
    for (int i = 0; names[i]; i++) {
        g_autofree char *arguments = g_strdup_printf(
            "render \"$ROOT/tests/fixtures/grotto.json\" --cell 24 --style %s", names[i]);
        assert_matches(names[i], arguments);
    }
}

Test(reference, a_lost_lock_is_noticed_in_every_style) {
    run_ok(
        "cp \"$ROOT/tests/fixtures/grotto.json\" a.json; sed 's/\"locked\": true/\"locked\": false/' a.json >b.json");
    g_autofree const char **names = asset_names("styles");
    for (int i = 0; names[i]; i++) {
        g_autofree char *script = g_strdup_printf(
            "for m in a b; do rollmap render $m.json --cell 24 --bare --style %s -o $m-%d.png; done",
            names[i], i);
        run_ok(script);
        g_autofree char *locked = g_strdup_printf("a-%d.png", i);
        g_autofree char *unlocked = g_strdup_printf("b-%d.png", i);
        cr_expect_not(looks_the_same(locked, unlocked), "%s", names[i]);
    }
    write_difference("a-0.png", "b-0.png", "difference.png");
    cr_assert_gt(ink_share("difference.png"), 0);
}
