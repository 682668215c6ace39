// What keeps a key easy to run from, over many seeds.
#include "model/walk.h"
#include "stock/trap_notes.h"
#include "support/houses.h"
#include "support/shell.h"

#include <string.h>

TestSuite(readable, .init = scratch_open, .fini = scratch_close);

typedef void KeyCheck(rollmap *rm, const Map *map, const char *what);

static void check_maps(KeyCheck *check) {
    static const char *const LINES[] = {"loops", "loops theme=tomb rooms=24 levels=3 tone=grim",
                                        "loops theme=sewer rooms=10", "ruin tone=grim",
                                        "cluster theme=lair rooms=9"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        for (int seed = 1201; seed <= 1208; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            g_autofree char *what = g_strdup_printf("%s, seed %d", LINES[i], seed);
            check(rm, map, what);
        }
    }
}

static bool plot_has_word(const Graph *graph, const char *word) {
    g_autofree char *pattern = g_strdup_printf("\\b%s\\b", word);
    FOR_EACH (const StoryLine, line, graph->story)
        if (g_regex_match_simple(pattern, line->note.text, 0, 0))
            return true;
    return false;
}

static void check_strangers(rollmap *rm G_GNUC_UNUSED, const Map *map, const char *what) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const Space, space, map->graph->spaces) {
        FOR_EACH (const Person, person, space->contents.people) {
            g_auto(GStrv) names = g_strsplit(person->details[DETAIL_NAME], " ", 0);
            for (char **name = names; *name; name++)
                cr_expect(!plot_has_word(map->graph, *name) &&
                              g_hash_table_add(seen, g_strdup(*name)),
                          "%s: %s", what, *name);
            cr_expect(g_hash_table_add(seen, g_strdup(person->details[DETAIL_OCCUPATION])), "%s",
                      what);
        }
    }
}

Test(readable, strangers_share_no_name_or_job) {
    check_maps(check_strangers);
}

static void check_leads(const Graph *graph, const Note *note, const int *steps, const char *what) {
    FOR_EACH (const Link, link, graph->links)
        if (g_strcmp0(note->lock, link->id) == 0)
            cr_expect(link_is_inner(link) && (steps[link->from] == NONE || steps[link->to] == NONE),
                      "%s: %s", what, note->text);
    cr_expect_not(g_regex_match_simple("“[^”]*[Rr]oom [0-9]", note->text, 0, 0), "%s: %s", what,
                  note->text);
}

static void check_clues(rollmap *rm G_GNUC_UNUSED, const Map *map, const char *what) {
    const Graph *graph = map->graph;
    g_autofree int *steps = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    g_autoptr(GHashTable) subjects = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (const StoryLine, line, graph->story) {
        if (line->kind != STORY_RUMOUR)
            continue;
        check_leads(graph, &line->note, steps, what);
        cr_expect(!line->note.about || g_hash_table_add(subjects, (char *)line->note.about),
                  "%s: %s", what, line->note.text);
    }
    FOR_EACH (const Space, space, graph->spaces)
        FOR_EACH (const Note, note, space->contents.notes)
            if (note->role == NOTE_CLUE)
                check_leads(graph, note, steps, what);
}

Test(readable, clues_and_rumours_are_worth_having) {
    check_maps(check_clues);
}

static void check_treasures(rollmap *rm G_GNUC_UNUSED, const Map *map, const char *what) {
    g_autoptr(GRegex) digits = g_regex_new("[0-9]+", 0, 0, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const Space, space, map->graph->spaces)
        FOR_EACH (const Note, note, space->contents.notes)
            cr_expect(!note->value || g_hash_table_add(seen, g_regex_replace(digits, note->text, -1,
                                                                             0, "", 0, NULL)),
                      "%s: %s", what, note->text);
}

Test(readable, no_treasure_comes_twice) {
    check_maps(check_treasures);
}

static void check_entries(rollmap *rm, const Map *map, const char *what) {
    g_autoptr(GString) key = write_map(rm, (Map *)map, "md");
    g_auto(GStrv) lines = g_strsplit(key->str, "\n", 0);
    for (char **line = lines; *line; line++) {
        if (!g_regex_match_simple("^\\*\\*[0-9]", *line, 0, 0))
            continue;
        g_auto(GStrv) words = g_strsplit(*line, " ", 0);
        cr_expect_leq(g_strv_length(words), 120, "%s: %s", what, *line);
        cr_expect_not(g_regex_match_simple("A bridge spans|[^*]Its key is", *line, 0, 0), "%s: %s",
                      what, *line);
    }
}

Test(readable, entries_are_short_and_a_keys_place_is_secret) {
    check_maps(check_entries);
}

Test(readable, a_door_at_the_other_end_of_a_passage_is_said_to_be_there) {
    scratch_write("a.yaml", "links:\n  - outside - hall\n"
                            "  - {from: hall, to: den, trap: an axe}\n");
    Run made = run_ok("rollmap render a.yaml --seed 1 -o - --format md");
    const char *far = strstr(made.out, "The door at the far end of the passage");
    cr_assert(far && !strstr(far + 1, "The door at the far end"), "%s", made.out);
}

Test(readable, a_shaft_that_leads_nowhere_says_so) {
    g_autoptr(rollmap) rm = workspace("ruin");
    g_autoptr(Map) map = roll_map(rm, 1206);
    int shafts = 0;
    FOR_EACH (const Space, space, map->graph->spaces) {
        bool is_told = false;
        FOR_EACH (const Note, note, space->contents.notes)
            is_told |= g_regex_match_simple("no other level", note->text, 0, 0);
        cr_expect_eq(is_told, g_strcmp0(space->identity.type, "shaft") == 0);
        shafts += is_told;
    }
    cr_expect_gt(shafts, 0);
}

Test(readable, a_station_rules_in_credits) {
    assert_contains(run_ok("rollmap loops --theme station --seed 1 --format md -o -").out,
                    "fetch 50 credits a room");
}

static bool has_encounter(const Space *space) {
    FOR_EACH (const Note, note, space->contents.notes)
        if (note->role == NOTE_ENCOUNTER)
            return true;
    return false;
}

static void check_occupants(rollmap *rm G_GNUC_UNUSED, const Map *map, const char *what) {
    const Graph *graph = map->graph;
    g_autofree int *steps = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    for (int i = 0; i < space_count(graph); i++) {
        const Space *space = space_at(graph, i);
        cr_expect(!space->contents.faction || has_encounter(space), "%s", what);
        cr_expect(!space->contents.people->len || steps[i] != NONE, "%s", what);
    }
    FOR_EACH (const StoryLine, line, graph->story)
        if (line->kind == STORY_FOE || line->kind == STORY_FACTION)
            cr_expect_geq(
                space_cell_count(space_at(graph, graph_find_space(graph, line->note.about))), 12,
                "%s", what);
}

Test(readable, occupants_fit_their_rooms_and_show_in_them) {
    check_maps(check_occupants);
}

static void check_wording(rollmap *rm, const Map *map, const char *what) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH (const Space, space, map->graph->spaces)
        cr_expect(!space->identity.number || g_hash_table_add(names, (char *)space->identity.name),
                  "%s: %s", what, space->identity.name);
    g_autoptr(GString) key = write_map(rm, (Map *)map, "md");
    cr_expect_not(g_regex_match_simple("\\.\\** \\*?[0-9]+ (?!ft|m )", key->str, 0, 0), "%s", what);
    assert_contains(key->str, "**If the party wins.**");
    cr_expect_null(strstr(key->str, "the trouble is over"), "%s", what);
}

Test(readable, names_differ_figures_open_no_sentence_and_a_plot_has_its_own_ending) {
    check_maps(check_wording);
}

Test(readable, every_tone_of_every_theme_can_be_read) {
    static const char *const THEMES[] = {"dungeon", "tomb", "mine", "sewer", "station"};
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        g_autoptr(rollmap) rm = workspace("five-room theme=%s tone=grim", THEMES[i]);
        g_autoptr(Map) map = roll_map(rm, 1);
        cr_expect_not_null(graph_story_line(map->graph, STORY_FOE));
    }
}

Test(readable, tunnels_tell_their_ways_in_once_and_where_each_lock_is_drawn) {
    Run made = run_ok("rollmap tunnels --theme mine --seed 1404 --format md -o -");
    const char *ways_in = strstr(made.out, " in from the ");
    cr_expect(ways_in && !strstr(ways_in + 1, "passage leads in from the "));
    assert_contains(made.out, "is the key for the locked door of room 8.");
    assert_contains(made.out, "Stairs lead down, off the map.");
    cr_expect_null(strstr(made.out, "locked door of room 7"));
}

Test(readable, a_trap_points_to_the_room_that_tells_it) {
    assert_contains(run_ok("rollmap loops --theme station --seed 1405 --format md -o -").out,
                    "hides a silent alarm.* *See room 2 for its sign and effect.*");
}

Test(readable, a_room_with_a_way_in_tells_its_locked_door) {
    assert_contains(
        run_ok("rollmap loops --theme sewer --rooms 10 --seed 1403 --format md -o -").out,
        "north to 7 is locked");
}

Test(readable, rulings_leave_out_what_the_map_lacks) {
    Run made = run_ok("rollmap loops --theme station --seed 1405 --format md -o -");
    cr_expect_null(strstr(made.out, "can be forced"));
    cr_expect_null(strstr(made.out, "guardian or puzzle"));
    assert_contains(run_ok("rollmap five-room --seed 1 --format md -o -").out,
                    "guardian or puzzle");
}

static void check_trap_marks(rollmap *rm G_GNUC_UNUSED, const Map *map, const char *what) {
    int marks = 0;
    FOR_EACH (const Feature, feature, map->features)
        marks += feature->kind == SYMBOL_TRAP || feature->kind == SYMBOL_COVERED_PIT;
    FOR_EACH (const Link, link, map->graph->links)
        marks += link->way.trapped;
    int told = 0;
    FOR_EACH (const Space, space, map->graph->spaces)
        told += count_traps(space);
    cr_expect_leq(told, marks, "%s", what);
}

Test(readable, a_ruin_tells_no_trap_that_it_does_not_draw) {
    g_autoptr(rollmap) rm = workspace("ruin tone=grim");
    for (int seed = 1601; seed <= 1608; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        check_trap_marks(rm, map, "ruin");
    }
}

Test(readable, a_ruin_keeps_its_foe_out_of_a_crowded_corridor) {
    Run made = run_ok("rollmap ruin --seed 1606 --format md -o -");
    assert_contains(made.out, "Swapping arc.**");
    cr_expect_null(strstr(made.out, "Swapping arc.** Queen"));
    assert_contains(made.out, "A sealed door bears a picture of what opens it.");
}

Test(readable, the_chest_of_a_reward_is_not_brought_in_again) {
    Run made = run_ok("rollmap five-room --theme tomb --seed 1602 --format md -o -");
    assert_contains(made.out, "lies in the chest");
    cr_expect_null(strstr(made.out, "of a chest"));
}

Test(readable, a_way_in_beside_the_foe_is_guarded) {
    assert_contains(
        run_ok("rollmap cluster --theme lair --rooms 9 --seed 1610 --format md -o -").out,
        "A servant of the foe guards any way in");
}

// One of two may stay where the other end of its way has a trap too, or the foe, or no entry.
static void check_traps_apart(rollmap *rm G_GNUC_UNUSED, const Map *map, const char *what) {
    const Graph *graph = map->graph;
    const char *foe = graph_story_line(graph, STORY_FOE)->note.about;
    FOR_EACH (const Link, link, graph->links) {
        for (int i = 0; i < 2 && link->way.trapped && link_is_inner(link); i++) {
            const Space *here = space_at(graph, i ? link->from : link->to);
            const Space *there = space_at(graph, i ? link->to : link->from);
            if (count_traps(there) || !there->identity.number ||
                g_str_equal(there->identity.id, foe))
                continue;
            cr_expect_leq(count_traps(here), 1, "%s: room %d", what, here->identity.number);
        }
    }
}

Test(readable, two_traps_are_told_in_two_rooms) {
    check_maps(check_traps_apart);
}
