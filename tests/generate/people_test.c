#include "generate/table_walk.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(people, .init = scratch_open, .fini = scratch_close);

Test(people, both_walks_have_the_stated_odds) {
    enum { TRIALS = 200000 };
    TableDice dice = {.random = random_stream(1, STREAM_DICE)};
    int jobs[JOB_ROWS][JOB_COLUMNS] = {{0}};
    int specials = 0;
    g_autoptr(GArray) faces = ARRAY_OF(int);
    for (int i = 0; i < TRIALS; i++) {
        g_array_set_size(faces, 0);
        Point job = walk_jobs(&dice, faces);
        jobs[job.y][job.x]++;
        int start = AT(faces, int, faces->len - 1);
        Point keyword = walk_grid(&dice, start, "npc.keyword", faces);
        bool is_special = keyword.x == GRID_COLUMNS - 1;
        specials += is_special;
        cr_assert(!is_special || GRID_ROW_FACES[keyword.y] != start,
                  "a special word came with its own row's job");
    }
    for (int row = 0; row < JOB_ROWS - 1; row++)
        for (int column = 0; column < JOB_COLUMNS; column++)
            assert_odds(jobs[row][column], TRIALS, column == 1 ? 1.0 / 6 : 1.0 / 36, "a job");
    assert_odds(jobs[JOB_ROWS - 1][0], TRIALS, 1.0 / 18, "the left overflow");
    assert_odds(jobs[JOB_ROWS - 1][2], TRIALS, 1.0 / 18, "the right overflow");
    cr_assert_eq(jobs[JOB_ROWS - 1][1], 0);
    assert_odds(specials, TRIALS, 0.0755, "the special column");
}

Test(people, typed_dice_walk_the_tables) {
    // The middle; then left and off the table, with a 5 that the top row rolls again; then down and
    // back.
    Run cast = run_ok("rollmap npc --count 3 --dice '2 3  5 5 5 5 1  6 1 6 5' | cut -d, -f2");
    cr_assert_str_eq(
        cast.out,
        " servant: eavesdropping\n prisoner on parole: wistful\n master of arms: imperious\n");
    assert_contains(run_ok("rollmap npc --dice '5 6 6 1' --explain").out,
                    "5 6          prisoner on parole");
}

Test(people, a_cast_repeats_no_name_or_pairing) {
    g_autoptr(rollmap) rm = workspace("npc count=150 full");
    g_autoptr(Cast) cast = roll_cast(rm, 1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const Person, person, cast->people) {
        cr_assert(g_hash_table_add(seen, g_strdup(person->details[DETAIL_NAME])));
        cr_assert(g_hash_table_add(seen, g_strconcat(person->details[DETAIL_OCCUPATION], "/",
                                                     person->details[DETAIL_KEYWORD], NULL)));
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
            cr_assert_not_null(person->details[detail]);
        cr_assert_str_neq(person->skills[0], person->skills[1]);
    }
    int walks = 0;
    FOR_EACH (const Roll, roll, cast->log->rolls)
        walks += strcmp(roll->rule, "npc.occupation") == 0;
    cr_assert_gt(walks, 150, "discarded walks stay in the log");
}

Test(people, a_cast_answers_every_question_that_a_map_does) {
    g_autoptr(rollmap) rm = workspace("npc count=3 seed=7");
    rollmap_map *cast = NULL;
    cr_assert_eq(rollmap_generate(rm, &cast), ROLLMAP_OK);
    cr_assert_null(rollmap_map_title(cast));
    cr_assert_str_eq(rollmap_map_generator(cast), "npc");
    cr_assert_str_eq(rollmap_map_seed(cast), "7");
    cr_assert_str_eq(rollmap_map_version(cast), ROLLMAP_VERSION);
    cr_assert_not(rollmap_map_is_edited(cast));
    cr_assert_eq(rollmap_map_count(cast, "people"), 3);
    cr_assert_eq(rollmap_map_count(cast, "rooms"), 0);
    int level = 0;
    cr_assert(rollmap_next_level(rm, cast, &level) == ROLLMAP_OK && level == 1);
    cr_assert(rollmap_next_level(rm, cast, &level) == ROLLMAP_OK && level == 0);

    g_autoptr(rollmap) players = workspace("loops view=player where=people=3");
    cr_assert(rollmap_map_qualifies(players, cast));
    cr_assert_neq(rollmap_write(players, cast, "text", NULL, NULL), ROLLMAP_OK);
    assert_contains(rollmap_error(players), "no view for players");
    g_autoptr(rollmap) explorer = workspace("explore");
    rollmap_game *game = NULL;
    cr_assert_neq(rollmap_game_new(explorer, cast, &game), ROLLMAP_OK);
    assert_contains(rollmap_error(explorer), "no map to explore");
    g_autoptr(rollmap) editor = workspace("edit");
    rollmap_map *edited = NULL;
    cr_assert_neq(rollmap_edit(editor, cast, "name 1 Hall", &edited), ROLLMAP_OK);
    assert_contains(rollmap_error(editor), "only a GM's map");
    rollmap_map_free(cast);
}

Test(people, a_cast_comes_in_each_format) {
    run_ok(
        "rollmap npc --seed 1 --count 4 --full -o a.json -o a.md -o a.txt -o a.svg -o a.png; xmllint --noout a.svg\n"
        "[ $(wc -l <a.txt) = 4 ] && [ $(grep -c '^## ' a.md) = 4 ] && [ $(grep -c '\"keyword\"' a.json) = 4 ]");
    assert_contains(run("rollmap npc -o a.dot").err, "holds no characters");
}

static void assert_same_but_for_people(const Map *bare, const Map *peopled) {
    cr_assert_eq(bare->openings->len, peopled->openings->len);
    for (int i = 0; i < length_of(bare->openings); i++)
        cr_assert(point_equal(opening_at(bare, i)->cell, opening_at(peopled, i)->cell));
    for (int i = 0; i < length_of(bare->features); i++)
        cr_assert(rect_equal(feature_at(bare, i)->cells, feature_at(peopled, i)->cells));
    for (int i = 0; i < space_count(bare->graph); i++)
        cr_assert(rect_equal(space_bounds(space_at(bare->graph, i)),
                             space_bounds(space_at(peopled->graph, i))));
}

Test(people, every_generator_peoples_its_map_and_moves_nothing) {
    static const char *const GENERATORS[] = {"cluster",    "tunnels", "five-room",
                                             "seven-room", "loops",   "ruin"};
    for (int i = 0; i < COUNT_OF(GENERATORS); i++) {
        g_autoptr(rollmap) empty = workspace("%s npcs=0", GENERATORS[i]);
        g_autoptr(rollmap) full = workspace("%s npcs=7", GENERATORS[i]);
        for (int seed = 1; seed <= 5; seed++) {
            g_autoptr(Map) bare = roll_map(empty, seed);
            g_autoptr(Map) peopled = roll_map(full, seed);
            assert_sound(peopled, seed);
            assert_same_but_for_people(bare, peopled);
            cr_assert_eq(peopled->features->len, bare->features->len + 7);
            int marked = 0;
            FOR_EACH (const Space, space, peopled->graph->spaces)
                FOR_EACH (const Person, person, space->contents.people)
                    FOR_EACH (const Feature, marker, peopled->features)
                        marked += strcmp(marker->letter.text, person->letter.text) == 0 &&
                                  rect_contains(space_bounds(space), marker->cells);
            cr_assert_eq(marked, 7);
        }
    }
}

static void assert_names_are_new(GHashTable *names, const GArray *people, const char *line) {
    FOR_EACH (const Person, person, people)
        cr_assert(g_hash_table_add(names, g_strdup(person->details[DETAIL_NAME])),
                  "%s has %s again", line, person->details[DETAIL_NAME]);
}

// The themes and generators here share their tables of names.
Test(people, one_seed_gives_other_people_in_each_theme_and_generator) {
    static const char *const LINES[] = {"cluster theme=castle",     "cluster theme=tavern",
                                        "cluster theme=wilderness", "loops theme=tomb",
                                        "loops theme=dungeon",      "five-room theme=dungeon",
                                        "npc theme=castle",         "npc theme=tavern"};
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        if (rm->settings.command == COMMAND_NPC) {
            g_autoptr(Cast) cast = roll_cast(rm, 1);
            assert_names_are_new(names, cast->people, LINES[i]);
            continue;
        }
        g_autoptr(Map) map = roll_map(rm, 1);
        FOR_EACH (const Space, space, map->graph->spaces)
            assert_names_are_new(names, space->contents.people, LINES[i]);
    }
    cr_assert_geq(g_hash_table_size(names), COUNT_OF(LINES));
}
