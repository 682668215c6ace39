#include "support/maps.h"

Test(workspace, no_map_meets_a_condition_that_does_not_parse) {
    static const char *const BROKEN[] = {"rooms", "rooms>many", "rooms=>1", "roms<5", "rooms>1, x"};
    g_autoptr(rollmap) rm = workspace("five-room seed=1 where='rooms>1'");
    g_autoptr(rollmap_map) map = NULL;
    cr_assert_eq(rollmap_generate(rm, &map), ROLLMAP_OK);
    cr_assert(rollmap_map_qualifies(rm, map));
    for (int i = 0; i < COUNT_OF(BROKEN); i++) {
        rollmap_unset(rm, "where");
        cr_assert_eq(rollmap_set(rm, "where", BROKEN[i]), ROLLMAP_OK);
        cr_assert_not(rollmap_map_qualifies(rm, map), "%s", BROKEN[i]);
        cr_assert_eq(rollmap_check(rm), ROLLMAP_BAD_USAGE);
    }
}

Test(workspace, a_game_does_not_take_the_seed_of_the_one_before) {
    g_autoptr(rollmap) maker = workspace("five-room seed=1");
    g_autoptr(rollmap_map) map = NULL;
    cr_assert_eq(rollmap_generate(maker, &map), ROLLMAP_OK);
    g_autoptr(rollmap) rm = workspace("explore seed=first");
    for (int is_first = 1; is_first >= 0; is_first--) {
        rollmap_game *game = NULL;
        cr_assert_eq(rollmap_game_new(rm, map, &game), ROLLMAP_OK);
        cr_assert_eq(g_str_equal(rollmap_game_seed(game), "first"), is_first);
        rollmap_game_free(game);
        rollmap_unset(rm, "seed");
    }
}
