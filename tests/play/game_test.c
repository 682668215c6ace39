#include "support/maps.h"
#include "support/shell.h"

#include "format/save.h"
#include "model/map_check.h"
#include "play/choices.h"
#include "play/narration.h"
#include "play/text_map.h"
#include "play/turn.h"

#include <string.h>

TestSuite(game, .init = scratch_open, .fini = scratch_close);

static const char *const LINES[] = {
    "cluster levels=2", "cluster theme=wilderness", "tunnels", "five-room",
    "seven-room",       "loops levels=2",           "ruin"};

static int count_rooms_seen(const Game *game) {
    int count = 0;
    FOR_EACH (const int, space, game->seen)
        count += space_at(game->map->graph, *space)->identity.kind == SPACE_ROOM;
    return count;
}

// It knows only the choices that it is offered, and takes one at random.
static void play_a_turn(Game *game, Random *random) {
    cr_assert_gt(game->choices->len, 0);
    game_choose(game, random_below(random, length_of(game->choices)));
}

static void assert_reaches_every_room(Map *map, int seed, const char *what) {
    enum { MOST_TURNS = 200000 };
    g_autoptr(Game) game = game_new(map, digits_of(seed).text);
    Random random = random_stream((uint64_t)seed, STREAM_DICE);
    while (count_rooms_seen(game) < graph_room_count(map->graph) && game->turn < MOST_TURNS)
        play_a_turn(game, &random);
    cr_assert_lt(game->turn, MOST_TURNS, "%s, seed %d: %d rooms seen", what, seed,
                 count_rooms_seen(game));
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
    char *parts[] = {narrate_events(game, phrases), narrate_place(game, phrases),
                     game_text_map(game)};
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
