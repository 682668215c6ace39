#include "support/maps.h"
#include "support/shell.h"

#include "format/save.h"
#include "model/map_check.h"
#include "parse/terms.h"
#include "play/choices.h"
#include "play/narration.h"
#include "play/party_map.h"
#include "play/text_map.h"
#include "play/turn.h"

#include <string.h>

TestSuite(game, .init = scratch_open, .fini = scratch_close);

static const char *const LINES[] = {
    "cluster levels=2", "cluster theme=wilderness", "tunnels", "five-room",
    "seven-room",       "loops levels=2",           "ruin"};

// It knows only the choices that it is offered, and takes one at random.
static void play_a_turn(Game *game, Random *random) {
    cr_assert_gt(game->choices->len, 0);
    game_choose(game, random_below(random, length_of(game->choices)));
}

static void assert_reaches_every_room(Map *map, int seed, const char *what) {
    enum { MOST_TURNS = 200000 };
    g_autoptr(Game) game = game_new(map, digits_of(seed).text);
    Random random = random_stream((uint64_t)seed, STREAM_DICE);
    while (game_rooms_seen(game) < graph_room_count(map->graph) && game->turn < MOST_TURNS)
        play_a_turn(game, &random);
    cr_assert_lt(game->turn, MOST_TURNS, "%s, seed %d: %d rooms seen", what, seed,
                 game_rooms_seen(game));
}

Test(game, an_automatic_player_reaches_every_room) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        for (int seed = 1; seed <= 25; seed++)
            assert_reaches_every_room(roll_map(rm, seed), seed, LINES[i]);
    }
    static const char *const FILES[] = {"imports/donjon.txt", "imports/watabou.json",
                                        "imports/gridmapper.txt", "imports/textmapper.txt"};
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        g_autofree char *text = fixture(FILES[i]);
        assert_reaches_every_room(read_map(rm, text), 1, FILES[i]);
    }
    assert_reaches_every_room(read_map(rm, "links: [a -> b, a -> c, d - e]"), 1, "dead ends");
}

static char *all_that_is_shown(const Game *game, rollmap *rm) {
    const Phrases *phrases = workspace_phrases(rm, NULL);
    g_autoptr(Map) view = game_view(game, true);
    g_autoptr(Fault) fault = map_check(view);
    cr_assert_null(fault, "%s", fault ? fault->message : "");
    GString *shown = write_map(rm, view, "json");
    char *parts[] = {narrate_events(game, phrases), narrate_status(game, phrases),
                     narrate_place(game, phrases), game_text_map(game)};
    for (int i = 0; i < COUNT_OF(parts) + length_of(game->choices); i++) {
        g_autofree char *part =
            i < COUNT_OF(parts) ? parts[i] : narrate_choice(game, i - COUNT_OF(parts), phrases);
        cr_assert_null(strpbrk(part, "{}"), "%s", part);
        g_string_append(shown, part);
    }
    return g_string_free(shown, FALSE);
}

// Changes all that the party cannot know yet.
static void scramble_the_unknown(Game *game) {
    Graph *graph = game->map->graph;
    for (int i = 0; i < space_count(graph); i++) {
        Space *space = space_at(graph, i);
        space->identity.name = game_seen_as(game, i) ? space->identity.name : "Elsewhere";
        space->identity.number = space->identity.number ? space->identity.number + 100 : 0;
        FOR_EACH (Note, note, space->contents.notes)
            note->text = game_seen_as(game, i) && !note->secret ? note->text : "Something else.";
    }
    for (int i = 0; i < link_count(graph); i++) {
        Way *way = &link_at(graph, i)->way;
        way->lock = game->known[KNOWN_BARRED][i] ? way->lock : way->lock ? LOCK_NONE : LOCK_HEAVY;
        way->trapped ^= !game->known[KNOWN_TRAP][i];
    }
}

Test(game, nothing_undiscovered_is_shown) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        for (int seed = 1; seed <= 6; seed++) {
            g_autoptr(Game) game = game_new(roll_map(rm, seed), "1");
            Random random = random_stream((uint64_t)seed, STREAM_DICE);
            for (int turn = 0; turn < 25; turn++) {
                g_autoptr(GString) saved = save_file_of(game);
                g_autoptr(Game) other =
                    read_save(&(Source){.text = saved->str}, 0, &rm->warnings, NULL);
                scramble_the_unknown(other);
                game_offer(other);
                append_all(other->events, game->events);
                g_autofree char *shown = all_that_is_shown(game, rm);
                g_autofree char *other_shown = all_that_is_shown(other, rm);
                cr_assert_str_eq(shown, other_shown, "%s, seed %d, turn %d", LINES[i], seed, turn);
                play_a_turn(game, &random);
            }
        }
    }
}

Test(game, a_secret_door_changes_nothing_until_a_search_succeeds) {
    scratch_write("with", "(1,1)d1ffdv.ff\n ffw.ff\n");
    scratch_write("without", "(1,1)d1ff\n ff\n");
    // Seed 2's first roll fails, and its second succeeds.
    run_ok(
        "for m in with without; do echo 2 | rollmap explore $m --seed 2 -o $m.svg >$m.out; done; cmp with.out without.out; cmp with.svg without.svg");
    assert_contains(scratch_read("with.out"), "failure");
    assert_contains(run_ok("echo 2 2 2 2 2 | rollmap explore with --seed 2").out,
                    "You find a secret way east.");
}

Test(game, checks_have_the_odds_of_the_plus_minus_die) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(rm, "links: [outside - a, a - b: sealed door]");
    enum { TRIALS = 1500 };
    int forced = 0;
    for (int seed = 0; seed < TRIALS; seed++) {
        g_autoptr(Game) game = game_new(map_copy(map), digits_of(seed).text);
        int door = game_link(game, AT(game->choices, Choice, 0).way)->way.lock ? 0 : 1;
        game_choose(game, door);
        cr_assert_eq(AT(game->choices, Choice, door).act, ACT_FORCE);
        game_choose(game, door);
        forced += length_of(game->seen) == 2;
    }
    assert_odds(forced, TRIALS, 1.0 / 6, "forcing a seal");
}

Test(game, a_saved_game_goes_on_as_if_it_had_never_stopped) {
    run_ok(
        "cp $ROOT/samples/undercroft.yaml u.yaml; echo 1,2,3,1,2,2,3,1 | rollmap explore u.yaml --seed 5 --save whole.json -o whole.svg >whole; "
        "echo 1 2 3 1 q 2 | rollmap explore u.yaml --seed 5 --save parts.json; echo 2 2 | rollmap explore u.yaml --save parts.json; "
        "sed -i 's/$/\\r/' parts.json; echo 3 nonsense 99 1 | rollmap explore parts.json --save parts.json -o parts.svg >parts; "
        "cmp whole.json parts.json; cmp whole.svg parts.svg; tail -n 12 whole >end; tail -n 12 parts | cmp - end");
}

Test(game, a_damaged_save_is_refused_and_left_as_it_is) {
    static const char *const CASES[][2] = {{"head -c 900 good", "cut off"},
                                           {"sed 's/\"wounds\": 0/\"wounds\": 3/' good", "damaged"},
                                           {"sed 's/\"version\": 1/\"version\": 2/' good", "newer"},
                                           {"cat m.json", "no saved game"},
                                           {"true", "cut off"},
                                           {"cat other", "another map"}};
    run_ok(
        "rollmap five-room --seed 1 -o m.json; rollmap five-room --seed 2 -o n.json; "
        "rollmap explore m.json --save good </dev/null; rollmap explore n.json --save other </dev/null");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *script = g_strdup_printf(
            "%s >bad; cp bad before; echo 1 | rollmap explore m.json --save bad", CASES[i][0]);
        Run result = run(script);
        cr_assert_eq(result.status, 1, "%s", script);
        assert_contains(result.err, CASES[i][1]);
        run_ok("cmp bad before");
    }
}

Test(game, a_choice_leads_where_it_says_and_differs_from_the_others) {
    static const char *const SOURCES[] = {"tunnels", "five-room", "ruin"};
    g_autoptr(rollmap) reader = workspace("render");
    const Phrases *phrases = workspace_phrases(reader, NULL);
    for (int i = 0; i < 2 * COUNT_OF(SOURCES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", SOURCES[i / 2]);
        g_autoptr(Map) rolled = roll_map(rm, 2);
        g_autoptr(GString) code = write_map(rm, rolled, "gridmapper");
        g_autoptr(Game) game =
            game_new(i % 2 ? read_map(reader, code->str) : map_copy(rolled), "1");
        Random random = random_stream(1, STREAM_DICE);
        for (int turn = 0; turn < 300; turn++) {
            int index = random_below(&random, length_of(game->choices));
            g_autofree char *words = narrate_choice(game, index, phrases);
            for (int j = 0; j < index && AT(game->choices, Choice, j).way.side != SIDE_NONE &&
                            end_is_space(game->here);
                 j++) {
                g_autofree char *other = narrate_choice(game, j, phrases);
                cr_assert_str_neq(words, other);
            }
            int before = game->here;
            game_choose(game, index);
            g_autofree char *place = narrate_place(game, phrases);
            g_autofree char *name = g_strdup_printf("(%.*s)", (int)strcspn(place, "\n"), place);
            cr_assert_null(strchr(name + 1, '('), "%s", name);
            if (strchr(words, '(') && game->here != before)
                assert_contains(words, name);
        }
    }
}

static Game *game_on(rollmap *rm, const char *text) {
    return game_new(read_map(rm, text), "1");
}

// Takes the first choice whose words hold `words`, again and again until `done` is told.
static void choose_until(Game *game, rollmap *rm, const char *words, const char *done) {
    const Phrases *phrases = workspace_phrases(rm, NULL);
    for (int tries = 0; tries < 50; tries++) {
        int index = 0;
        for (;; index++) {
            cr_assert_lt(index, length_of(game->choices), "no choice has '%s'", words);
            g_autofree char *choice = narrate_choice(game, index, phrases);
            if (strstr(choice, words))
                break;
        }
        game_choose(game, index);
        g_autofree char *events = narrate_events(game, phrases);
        if (strstr(events, done))
            return;
    }
    cr_assert_fail("'%s' never led to '%s'", words, done);
}

static int count_ways(const Map *view, const char *words) {
    int count = 0;
    FOR_EACH (const Link, link, view->graph->links) {
        g_autofree char *own = way_words(link->way);
        count += strstr(own, words) != NULL;
    }
    return count;
}

Test(game, what_is_found_reaches_the_map_and_the_status) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Game) game = game_on(
        rm,
        "rooms: {hall: {name: Great hall, features: [hidden trap]}}\nlinks: [outside - hall: open, hall - a: secret door, "
        "hall - b: trapped curtain, {from: hall, to: c, kind: locked portcullis, key: hall}]");
    g_autoptr(Map) before = game_view(game, false);
    choose_until(game, rm, "portcullis", "locked");
    choose_until(game, rm, "Search", "You find a key");
    choose_until(game, rm, "curtain", "Wounds so far: 1");
    g_autoptr(Map) after = game_view(game, false);
    for (const char *const *word = (const char *const[]){"secret", "trapped", "locked", NULL};
         *word; word++)
        cr_assert(count_ways(before, *word) == 0 && count_ways(after, *word) == 1, "%s", *word);
    g_autoptr(GString) earlier = write_map(rm, before, "json");
    g_autoptr(GString) later = write_map(rm, after, "json");
    cr_assert(!strstr(earlier->str, "\"trap\"") && strstr(later->str, "\"trap\""));
    assert_contains(earlier->str, "Great hall");
    g_autofree char *status = narrate_status(game, workspace_phrases(rm, NULL));
    cr_assert_str_eq(status, "Wounds: 1. Keys: 1.\n");
}

Test(game, levels_keep_their_numbers_and_untried_ways_tell_nothing) {
    g_autoptr(rollmap) rm = workspace("loops levels=3 rooms=15");
    const Phrases *phrases = workspace_phrases(rm, NULL);
    for (int seed = 1; seed <= 5; seed++) {
        g_autoptr(Game) game = game_new(roll_map(rm, seed), "1");
        Random random = random_stream((uint64_t)seed, STREAM_DICE);
        for (int turn = 0; turn < 80; turn++, play_a_turn(game, &random)) {
            if (!end_is_space(game->here))
                continue;
            int level = space_at(game->map->graph, game->here)->floor.level;
            g_autoptr(Map) view = game_view(game, true);
            cr_assert_eq(feature_at(view, length_of(view->features) - 1)->level, level);
            g_autofree char *status = narrate_status(game, phrases);
            g_autofree char *heading = g_strdup_printf("Level %d. ", level);
            cr_assert(graph_deepest_level(view->graph) == 1 || g_str_has_prefix(status, heading),
                      "%s", status);
            int flights = 0;
            for (int i = 0; i < link_count(game->map->graph); i++)
                flights += game->known[KNOWN_WALKED][i] &&
                           link_changes_level(game->map->graph, link_at(game->map->graph, i));
            FOR_EACH (const Link, link, view->graph->links)
                flights -= link_changes_level(view->graph, link);
            cr_assert_eq(flights, 0, "seed %d, turn %d", seed, turn);
            for (int i = 0; i < length_of(game->choices); i++) {
                Choice choice = AT(game->choices, Choice, i);
                g_autofree char *words = narrate_choice(game, i, phrases);
                if (choice.act != ACT_GO || choice.way.link == NONE)
                    continue;
                cr_assert(game->known[KNOWN_WALKED][choice.way.link] || !strchr(words, '('), "%s",
                          words);
                cr_assert(!game_link(game, choice.way)->way.lock || !strstr(words, "opening"), "%s",
                          words);
            }
        }
    }
}

Test(game, a_key_in_a_watabou_note_is_found_by_searching_and_opens_the_door) {
    g_autofree char *text = fixture("imports/watabou.json");
    g_autoptr(GString) file = g_string_new(text);
    g_string_replace(
        file, "\"notes\": [",
        "\"notes\": [{\"text\": \"A sack hides a key.\", \"ref\": \"1\", \"pos\": {\"x\": 0.5, \"y\": -1.5}}, ",
        1);
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(Game) game = game_on(rm, file->str);
    for (int i = 0; i < 2 && !space_at(game->map->graph, game->here)->identity.number; i++)
        choose_until(game, rm, "Go north", "");
    g_autofree char *place = narrate_place(game, workspace_phrases(rm, NULL));
    cr_assert_null(strstr(place, "key"), "%s", place);
    choose_until(game, rm, "Search", "A sack hides a key.");
    choose_until(game, rm, "Go east", "Your key fits.");
}
