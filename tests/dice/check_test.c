#include "dice/distribution.h"
#include "dice/skill_check.h"
#include "support/maps.h"
#include "support/shell.h"

TestSuite(check, .init = scratch_open, .fini = scratch_close);

enum { TRIALS = 60000 };

static DiceExpression parsed(const char *text) {
    DiceExpression dice;
    cr_assert(dice_parse(text, &dice, NULL), "%s", text);
    return dice;
}

Test(check, the_plus_minus_die_has_the_stated_odds) {
    static const Chance STATED[] = {{-3, 1.0 / 6},    {-1, 1.0 / 6},  {2, 1.0 / 6},
                                    {4, 1.0 / 6},     {-5, 5.0 / 36}, {6, 5.0 / 36},
                                    {-10, 5.0 / 216}, {12, 5.0 / 216}};
    DiceExpression die = parsed("±d6");
    g_autoptr(GArray) exact = dice_distribution(&die, NULL);
    for (int i = 0; i < COUNT_OF(STATED); i++) {
        TableDice dice = {.random = random_stream(1, STREAM_DICE)};
        int hits = 0;
        for (int trial = 0; trial < TRIALS; trial++)
            hits += dice_roll(&die, &dice, NULL) == STATED[i].total;
        assert_odds(hits, TRIALS, STATED[i].odds, "a total of pm6");
        double odds = 0;
        FOR_EACH (const Chance, chance, exact)
            odds += chance->total == STATED[i].total ? chance->odds : 0;
        cr_assert_float_eq(odds, STATED[i].odds, 1e-12);
    }
    assert_contains(run_ok("rollmap roll pm6 --odds").out, "mean 0.53\n");
}

Test(check, skill_twelve_reaches_each_target_as_often_as_stated) {
    cr_assert_str_eq(
        run_ok(
            "for t in 9 12 15 18 21; do rollmap roll pm6 --skill 12 --target $t --odds | tail -1; done")
            .out,
        "success 83.33%\nsuccess 50.00%\nsuccess 33.33%\nsuccess 16.67%\nsuccess 2.78%\n");
}

Test(check, repeats_count_again_and_the_first_other_face_is_dropped) {
    cr_assert_str_eq(run_ok("rollmap roll pm6 --count 4 --dice '5 5 5 6 6 1 3 6 6 5'").out,
                     "-15\n6\n-3\n12\n");
    cr_assert_str_eq(run_ok("rollmap roll pm6 --skill 12 --against 9 --dice '1 4'").out,
                     "11 against 13: loss, margin -2\n");
    cr_assert_str_eq(run_ok("rollmap roll 2d6+1 --target 8 --dice '3 4' --format json").out,
                     "[\n  {\"total\": 8, \"success\": true}\n]\n");
}

Test(check, exact_odds_agree_with_rolling) {
    static const char *const TEXTS[] = {"4d6kh3", "3d8kl1", "2d6*10-d4+3", "pm6+d3"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        DiceExpression expression = parsed(TEXTS[i]);
        g_autoptr(GArray) exact = dice_distribution(&expression, NULL);
        g_autofree int *hits = ints_new(length_of(exact), 0);
        TableDice dice = {.random = random_stream(2, STREAM_DICE)};
        for (int trial = 0; trial < TRIALS; trial++) {
            int64_t total = dice_roll(&expression, &dice, NULL);
            for (int j = 0; j < length_of(exact); j++)
                hits[j] += AT(exact, Chance, j).total == total;
        }
        double sum = 0;
        for (int j = 0; j < length_of(exact); j++) {
            sum += AT(exact, Chance, j).odds;
            if (AT(exact, Chance, j).odds > 0.001)
                assert_odds(hits[j], TRIALS, AT(exact, Chance, j).odds, TEXTS[i]);
        }
        cr_assert_float_eq(sum, 1, 1e-9);
    }
}

Test(check, what_cannot_be_rolled_is_refused_with_the_reason) {
    static const char *const CASES[][2] = {{"9999999d6", "limit is 10,000 dice"},
                                           {"1d0", "from 1 to 1,000,000 faces"},
                                           {"10000d1000000 --odds", "too many totals"},
                                           {"10000d6 --count 1000000", "passes the limit"},
                                           {"d6 --target 3 --against 4", "give one of them"},
                                           {"d6 --odds --count 2", "does not apply"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *script = g_strconcat("rollmap roll ", CASES[i][0], NULL);
        Run refused = run(script);
        cr_assert_eq(refused.status, 2, "%s", script);
        assert_contains(refused.err, CASES[i][1]);
    }
}
