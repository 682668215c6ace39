#include "dice/cube.h"
#include "dice/expression.h"
#include "support/maps.h"

// The first outputs of the reference implementation from this state.
Test(random, is_xoshiro256_star_star) {
    Random random = {.state = {1, 2, 3, 4}};
    static const uint64_t EXPECTED[] = {11520, 0, 1509978240, 1215971899390074240};
    for (int i = 0; i < COUNT_OF(EXPECTED); i++)
        cr_assert_eq(random_next(&random), EXPECTED[i]);
}

Test(random, streams_and_seeds_differ) {
    Random dice = random_stream(7, STREAM_DICE);
    Random placement = random_stream(7, STREAM_PLACEMENT);
    Random next_seed = random_stream(8, STREAM_DICE);
    uint64_t first = random_next(&dice);
    cr_assert_neq(first, random_next(&placement));
    cr_assert_neq(first, random_next(&next_seed));
    cr_assert_eq(seed_from_text("18446744073709551615"), UINT64_MAX);
    cr_assert_neq(seed_from_text("moat"), seed_from_text("Moat"));
}

// Taking the remainder of 32 bits would give the lowest third of this range 3 in 8.
Test(random, ranges_have_no_bias) {
    enum { TRIALS = 30000, THIRD = 1 << 29 };
    Random random = random_stream(1, STREAM_DICE);
    int low = 0;
    int multiples = 0;
    for (int i = 0; i < TRIALS; i++) {
        int value = random_below(&random, 3 * THIRD);
        low += value < THIRD;
        multiples += value % 3 == 0;
    }
    assert_odds(low, TRIALS, 1.0 / 3, "the lowest third");
    assert_odds(multiples, TRIALS, 1.0 / 3, "multiples of three");
}

// Tipping a die northwards brings its south face to the top.
Test(cube, positions_are_those_of_one_real_die) {
    bool seen[FACE_COUNT + 1][FACE_COUNT + 1] = {{false}};
    for (int position = 0; position < CUBE_POSITIONS; position++) {
        Cube cube = cube_in_position(position);
        cr_assert_not(seen[cube.top][cube.sides[SIDE_NORTH]]);
        seen[cube.top][cube.sides[SIDE_NORTH]] = true;
        FOR_SIDES (side)
            cr_assert_eq(cube.sides[side] + cube.sides[side_opposite(side)], 7);
        Cube tipped;
        cr_assert(cube_from_faces(cube.sides[SIDE_SOUTH], cube.top, 0, &tipped));
        cr_assert_eq(tipped.sides[SIDE_EAST], cube.sides[SIDE_EAST]);
    }
}

Test(cube, typed_faces_may_mirror_but_not_lie) {
    Cube cube;
    cr_assert(cube_from_faces(1, 2, 0, &cube));
    cr_assert_eq(cube.sides[SIDE_EAST], 4);
    cr_assert(cube_from_faces(1, 2, 3, &cube));
    cr_assert(cube.sides[SIDE_EAST] == 3 && cube.sides[SIDE_WEST] == 4 &&
              cube.sides[SIDE_SOUTH] == 5);
    cr_assert_not(cube_from_faces(3, 3, 0, &cube));
    cr_assert_not(cube_from_faces(3, 4, 0, &cube));
    cr_assert_not(cube_from_faces(1, 2, 5, &cube));
}

Test(expression, spans_its_range_with_the_right_mean) {
    static const struct {
        const char *text;
        int least, most;
        double mean;
    } CASES[] = {{"3d6+2", 5, 20, 12.5},  {"d%", 1, 100, 50.5}, {"4d6kh3", 3, 18, 12.2446},
                 {"2d6*10", 20, 120, 70}, {"3W6", 3, 18, 10.5}, {"1d4 - 1d4", -3, 3, 0},
                 {"2d4kl1", 1, 4, 1.875}};
    enum { TRIALS = 30000 };
    TableDice table = {.random = random_stream(1, STREAM_DICE)};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        DiceExpression dice;
        cr_assert(dice_look_like(CASES[i].text) && dice_parse(CASES[i].text, &dice, NULL), "%s",
                  CASES[i].text);
        int64_t least = INT64_MAX;
        int64_t most = INT64_MIN;
        double sum = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            int64_t total = dice_roll(&dice, &table, NULL);
            least = MIN(least, total);
            most = MAX(most, total);
            sum += (double)total;
        }
        cr_assert(least == CASES[i].least && most == CASES[i].most, "%s", CASES[i].text);
        cr_assert_float_eq(sum / TRIALS, CASES[i].mean, 0.01 * (CASES[i].most - CASES[i].least),
                           "%s", CASES[i].text);
    }
}

Test(expression, refuses_with_the_reason) {
    static const char *const CASES[][2] = {{"9999999d6", "10,000 dice"},
                                           {"10000d6+1d6", "10,000 dice"},
                                           {"1d0", "faces"},
                                           {"0d6", "at least one"},
                                           {"2d6kh3", "keep"},
                                           {"2d6+", "write dice like"},
                                           {"2d6 3", "+ or -"}};
    DiceExpression dice;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_not(dice_parse(CASES[i][0], &dice, &error), "%s", CASES[i][0]);
        assert_contains(error->message, CASES[i][1]);
    }
    cr_assert(dice_parse("10000d6", &dice, NULL));
    cr_assert_not(dice_look_like("dungeon"));
}
