// What the built-in adventures promise, over many seeds.
#include "base/words.h"
#include "edit/editing.h"
#include "model/mention.h"
#include "model/walk.h"
#include "play/narration.h"
#include "play/turn.h"
#include "support/houses.h"
#include "support/shell.h"

#include <string.h>

TestSuite(adventure, .init = scratch_open, .fini = scratch_close);

static const char *const PLOTTED[] = {"loops rooms=8",
                                      "loops theme=tomb rooms=24 levels=3",
                                      "loops theme=sewer",
                                      "tunnels theme=mine",
                                      "loops theme=station levels=2",
                                      "five-room theme=tomb",
                                      "seven-room",
                                      "ruin",
                                      "cluster theme=lair rooms=10"};
static const char *const TONES[] = {"light", "grim"};

typedef void MapCheck(rollmap *rm, Map *map, const char *what);

static void check_plotted_maps(int seeds, MapCheck *check) {
    for (int i = 0; i < 2 * COUNT_OF(PLOTTED); i++) {
        g_autoptr(rollmap) rm = workspace("%s tone=%s", PLOTTED[i / 2], TONES[i % 2]);
        for (int seed = 1; seed <= seeds; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            g_autofree char *what =
                g_strdup_printf("%s, %s, seed %d", PLOTTED[i / 2], TONES[i % 2], seed);
            check(rm, map, what);
        }
    }
}

static int count_lines(const Graph *graph, StoryKind kind) {
    int count = 0;
    FOR_EACH (const StoryLine, line, graph->story)
        count += line->kind == kind;
    return count;
}

static int count_numbered(const Graph *graph) {
    int count = 0;
    FOR_EACH (const Space, space, graph->spaces)
        count += space->identity.number > 0;
    return count;
}

static const Link *find_link(const Graph *graph, const char *id) {
    FOR_EACH (const Link, link, graph->links)
        if (g_strcmp0(link->id, id) == 0)
            return link;
    return NULL;
}

// The space that holds a feature, or that has the id itself; or NONE.
static int find_holder(const Map *map, const char *id) {
    FOR_EACH (const Feature, feature, map->features) {
        if (g_strcmp0(feature->id, id) != 0)
            continue;
        g_autoptr(Grid) owners = map_owners(map, feature->level, 0);
        return grid_get(owners, (Point){feature->cells.x, feature->cells.y});
    }
    return graph_find_space(map->graph, id);
}

static bool room_says(const Space *room, const char *words) {
    g_autofree char *wanted = g_utf8_casefold(words, -1);
    FOR_EACH (const Note, note, room->contents.notes) {
        g_autofree char *text = g_utf8_casefold(note->text, -1);
        if (strstr(text, wanted))
            return true;
    }
    return false;
}

static void check_note(const Map *map, const Note *note, const char *what) {
    static const char *const SLIPS =
        "[<>|]| {2}| [.,]|\\b1 (?!ft|m\\b)[a-z]+[^sui ]s\\b|\\b[Rr]oom [^0-9a-z]";
    cr_expect_not(g_regex_match_simple(SLIPS, note->text, 0, 0), "%s: %s", what, note->text);
    cr_expect(!note->about || find_holder(map, note->about) != NONE ||
                  find_link(map->graph, note->about),
              "%s: %s", what, note->text);
    cr_expect(!note->lock || find_link(map->graph, note->lock), "%s: %s", what, note->text);
    for (int i = 0; i < note->mark_count; i++) {
        NoteMark mark = note->marks[i];
        if (!mark.space)
            continue;
        int room = graph_find_space(map->graph, mark.space);
        cr_assert_neq(room, NONE, "%s: %s", what, note->text);
        g_autofree char *words = g_utf8_substring(note->text, mark.start, mark.end);
        g_autofree char *truth = mention_of_room(space_at(map->graph, room), mark.kind);
        cr_expect_str_eq(words, truth, "%s: %s", what, note->text);
    }
}

static void check_mentions(rollmap *rm G_GNUC_UNUSED, Map *map, const char *what) {
    FOR_EACH (const StoryLine, line, map->graph->story)
        check_note(map, &line->note, what);
    FOR_EACH (const Space, space, map->graph->spaces)
        FOR_EACH (const Note, note, space->contents.notes)
            check_note(map, note, what);
}

static void check_plot(const Map *map, const char *what) {
    const Graph *graph = map->graph;
    const StoryLine *foe = graph_story_line(graph, STORY_FOE);
    const StoryLine *weakness = graph_story_line(graph, STORY_WEAKNESS);
    const StoryLine *premise = graph_story_line(graph, STORY_PREMISE);
    cr_assert(foe && weakness && premise && graph_story_line(graph, STORY_HOOK), "%s", what);
    int lair = graph_find_space(graph, foe->note.about);
    int hidden_in = graph_find_space(graph, weakness->name);
    cr_expect(room_says(space_at(graph, lair), foe->note.text), "%s", what);
    cr_expect(room_says(space_at(graph, hidden_in), weakness->note.text), "%s", what);
    cr_expect_eq(find_holder(map, weakness->note.about), hidden_in, "%s", what);
    cr_expect(strstr(premise->note.text, foe->note.text + 1), "%s: %s", what, premise->note.text);
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_SECRETS_TOO);
    g_autofree int *steps = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    // Behind a lock, it may be near the way in.
    for (int i = 0; steps[lair] != NONE && i < space_count(graph); i++)
        cr_expect(!space_at(graph, i)->identity.number || 5 * distances[lair] >= 3 * distances[i],
                  "%s", what);
}

static void check_factions(const Graph *graph, const char *what) {
    cr_expect_geq(count_lines(graph, STORY_FACTION), 2, "%s", what);
    FOR_EACH (const StoryLine, line, graph->story) {
        if (line->kind != STORY_FACTION)
            continue;
        const Space *camp = space_at(graph, graph_find_space(graph, line->note.about));
        cr_expect(g_str_equal(camp->contents.faction, line->name) && room_says(camp, line->name),
                  "%s: %s", what, line->name);
        bool names_another = false;
        FOR_EACH (const StoryLine, other, graph->story)
            names_another |= other != line && other->kind == STORY_FACTION &&
                             strstr(line->note.text, other->name + 1);
        cr_expect(names_another, "%s: %s", what, line->note.text);
    }
}

static void check_parts(rollmap *rm, Map *map, const char *what) {
    const Graph *graph = map->graph;
    check_mentions(rm, map, what);
    check_plot(map, what);
    FOR_EACH (const Space, space, graph->spaces)
        FOR_EACH (const Person, person, space->contents.people)
            cr_expect(person->details[DETAIL_WISH], "%s", what);
    if (count_numbered(graph) < 8)
        return;
    check_factions(graph, what);
    cr_expect_eq(count_lines(graph, STORY_WANDERER), 6, "%s", what);
    cr_expect_eq(count_lines(graph, STORY_RUMOUR), 6, "%s", what);
    int false_rumours = 0;
    FOR_EACH (const StoryLine, line, graph->story) {
        false_rumours += line->is_false;
        cr_expect(line->kind != STORY_WANDERER || note_depends_on_layout(&line->note), "%s: %s",
                  what, line->note.text);
    }
    cr_expect_eq(false_rumours, 2, "%s", what);
}

Test(adventure, all_that_a_plot_names_is_where_it_says) {
    check_plotted_maps(16, check_parts);
}

static void check_clues(rollmap *rm G_GNUC_UNUSED, Map *map, const char *what) {
    const Graph *graph = map->graph;
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_SECRETS_TOO);
    int count = 0;
    for (int room = 0; room < space_count(graph); room++) {
        FOR_EACH (const Note, note, space_at(graph, room)->contents.notes) {
            if (note->role != NOTE_CLUE)
                continue;
            const Link *link = find_link(graph, note->about);
            int target = !link ? find_holder(map, note->about)
                         : distances[link->from] > distances[link->to] ? link->from
                                                                       : link->to;
            g_autofree int *steps =
                walk_distances_without(graph, link ? NONE : target, WALK_UNLOCKED_WAYS);
            cr_expect(note->secret && steps[room] != NONE && distances[room] <= distances[target],
                      "%s: %s", what, note->text);
            cr_expect(note_depends_on_layout(note), "%s: %s", what, note->text);
            count++;
        }
    }
    cr_expect_geq(count, count_numbered(graph) < 8 ? 1 : 3, "%s", what);
}

Test(adventure, each_clue_is_reached_before_what_it_leads_to) {
    check_plotted_maps(10, check_clues);
}

static void check_keys_and_traps(rollmap *rm G_GNUC_UNUSED, Map *map, const char *what) {
    const Graph *graph = map->graph;
    FOR_EACH (const Link, link, graph->links) {
        bool has_place = !link->way.lock || link->key == NONE;
        bool has_hazard = !link->way.trapped || !link_is_inner(link) ||
                          !space_at(graph, link->from)->identity.number;
        for (int room = 0; room < space_count(graph); room++) {
            FOR_EACH (const Note, note, space_at(graph, room)->contents.notes) {
                has_place |= room == link->key && g_strcmp0(note->lock, link->id) == 0 &&
                             find_holder(map, note->about) == room;
                has_hazard |= g_strcmp0(note->about, link->id) == 0 && note->role == NOTE_TRAP;
                cr_expect(
                    note->role != NOTE_TRAP ||
                        g_regex_match_simple("Sign: .+ Effect: .+ Way round: .+", note->text, 0, 0),
                    "%s: %s", what, note->text);
            }
        }
        cr_expect(has_place && has_hazard, "%s: link %s", what, link->id);
    }
}

Test(adventure, a_key_has_a_hiding_place_and_a_trap_has_its_three_parts) {
    check_plotted_maps(8, check_keys_and_traps);
}

static void check_secrecy(rollmap *rm, Map *map, const char *what) {
    static const char *const FORMATS[] = {"json", "md", "html"};
    assert_reads_back(map, what);
    g_autoptr(rollmap) players = workspace("render view=player");
    g_autoptr(GString) for_gm = write_map(rm, map, "json");
    assert_contains(for_gm->str, "\"premise\"");
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        g_autoptr(GString) out = write_map(players, map, FORMATS[i]);
        cr_expect_null(strstr(out->str, "\"adventure\":"), "%s", what);
        FOR_EACH (const StoryLine, line, map->graph->story) {
            g_autofree char *start =
                g_utf8_substring(line->note.text, 0, MIN(g_utf8_strlen(line->note.text, -1), 30));
            cr_expect(strstr(map->graph->title, start + 1) || !strstr(out->str, start), "%s: %s",
                      what, start);
        }
    }
}

Test(adventure, it_is_saved_whole_and_kept_from_the_players) {
    check_plotted_maps(1, check_secrecy);
}

static char *outline_walls(const Map *map) {
    GString *walls = g_string_new(NULL);
    FOR_EACH (const Space, space, map->graph->spaces)
        FOR_EACH (const Rect, rect, space->floor.cells)
            g_string_append_printf(walls, "%d:%d,%d,%d,%d ", space->identity.number, rect->x,
                                   rect->y, rect->w, rect->h);
    FOR_EACH (const Opening, opening, map->openings)
        g_string_append_printf(walls, "%d@%d,%d,%d ", opening->kind, opening->cell.x,
                               opening->cell.y, opening->side);
    FOR_EACH (const Course, course, map->courses)
        g_string_append_printf(walls, "~%u ", course->points->len);
    return g_string_free(walls, FALSE);
}

Test(adventure, tone_and_plot_move_no_wall) {
    for (int i = 0; i < COUNT_OF(PLOTTED); i++) {
        g_autoptr(rollmap) light = workspace("%s", PLOTTED[i]);
        g_autoptr(rollmap) grim = workspace("%s tone=grim", PLOTTED[i]);
        g_autoptr(rollmap) bare = workspace("%s no-adventure", PLOTTED[i]);
        for (int seed = 1; seed <= 5; seed++) {
            g_autoptr(Map) usual = roll_map(light, seed);
            g_autofree char *walls = outline_walls(usual);
            for (int is_bare = 0; is_bare < 2; is_bare++) {
                g_autoptr(Map) other = roll_map(is_bare ? bare : grim, seed);
                g_autofree char *own = outline_walls(other);
                cr_expect_str_eq(own, walls, "%s, seed %d", PLOTTED[i], seed);
                cr_expect_str_neq(other->graph->title, usual->graph->title);
                cr_expect_eq(other->graph->story->len == 0, is_bare);
            }
        }
    }
}

Test(adventure, treasure_and_danger_rise_with_depth) {
    g_autoptr(rollmap) rm = workspace("loops theme=tomb rooms=24 levels=3");
    int dangers[4] = {0};
    for (int seed = 1; seed <= 12; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        int worth[4] = {0};
        FOR_EACH (const Space, space, map->graph->spaces) {
            FOR_EACH (const Note, note, space->contents.notes) {
                worth[space->floor.level] += note->value;
                dangers[space->floor.level] +=
                    note->role == NOTE_ENCOUNTER || note->role == NOTE_TRAP;
            }
        }
        cr_expect(worth[1] > 0 && worth[3] > worth[1], "seed %d", seed);
    }
    cr_expect_gt(dangers[3], dangers[1]);
}

// Lines that share four words in five count as one, so that another noun does not make a line new.
static gboolean is_like(const void *one, const void *other) {
    char **words = (char **)one;
    char **others = (char **)other;
    int shared = 0;
    for (char **word = words; *word; word++)
        shared += g_strv_contains((const char *const *)others, *word);
    return 5 * shared >= 4 * (int)MAX(g_strv_length(words), g_strv_length(others));
}

Test(adventure, few_opening_lines_repeat_in_eight_maps) {
    static const char *const THEMES[] = {"dungeon", "tomb", "mine", "sewer", "station"};
    for (int i = 0; i < 2 * COUNT_OF(THEMES); i++) {
        g_autoptr(rollmap) rm =
            workspace("loops rooms=24 theme=%s tone=%s", THEMES[i / 2], TONES[i % 2]);
        g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
        guint repeats = 0;
        for (int seed = 31; seed < 39; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            FOR_EACH (const Space, space, map->graph->spaces) {
                if (!space->contents.notes->len)
                    continue;
                char **words = g_strsplit(AT(space->contents.notes, Note, 0).text, " ", 0);
                repeats += g_ptr_array_find_with_equal_func(lines, words, is_like, NULL);
                g_ptr_array_add(lines, words);
            }
        }
        cr_expect_leq(100 * repeats, 15 * lines->len, "%s, %s: %u", THEMES[i / 2], TONES[i % 2],
                      repeats);
    }
}

Test(adventure, notes_follow_a_room_that_is_renumbered_and_renamed) {
    g_autoptr(Map) map = roll_from_line("loops theme=tomb", 3);
    g_autoptr(rollmap) rm = workspace("edit");
    const Space *room =
        space_at(map->graph,
                 graph_find_space(map->graph, graph_story_line(map->graph, STORY_WEAKNESS)->name));
    g_autofree char *steps =
        g_strdup_printf("number %d 140\nname 140: Snug\nturn 90", room->identity.number);
    g_autoptr(Map) edited = edit_map(rm, map, steps);
    check_mentions(rm, edited, steps);
    cr_expect_eq(edited->graph->story->len, map->graph->story->len);
    bool has_clue = false;
    FOR_EACH (const Space, space, edited->graph->spaces)
        has_clue |= room_says(space, "room 140");
    cr_expect(has_clue);
}

static void check_removals(rollmap *roller G_GNUC_UNUSED, Map *map, const char *what) {
    const StoryLine *weakness = graph_story_line(map->graph, STORY_WEAKNESS);
    int number =
        space_at(map->graph, graph_find_space(map->graph, weakness->name))->identity.number;
    static const char *const STEPS[] = {"remove", "reroll"};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        g_autoptr(rollmap) rm = workspace("edit seed=1");
        g_autofree char *step = g_strdup_printf("%s %d", STEPS[i], number);
        g_autoptr(Map) edited = try_steps(rm, map, step);
        if (!edited)
            continue;
        check_mentions(rm, edited, what);
        g_autofree char *warnings = take_warnings(rm);
        bool is_there = find_holder(edited, weakness->note.about) != NONE;
        cr_expect_eq(graph_story_line(edited->graph, STORY_WEAKNESS) != NULL, is_there, "%s: %s",
                     what, step);
        cr_expect(is_there || strstr(warnings, weakness->note.text), "%s: %s", what, step);
        assert_reads_back(edited, what);
    }
}

Test(adventure, an_edit_removes_the_notes_on_what_it_removes) {
    check_plotted_maps(2, check_removals);
}

Test(adventure, a_door_that_is_no_secret_any_more_loses_its_clue) {
    int tried = 0;
    for (int seed = 1; seed <= 6; seed++) {
        g_autoptr(Map) map = roll_from_line("loops rooms=20", seed);
        FOR_EACH (const Space, space, map->graph->spaces) {
            FOR_EACH (const Note, note, space->contents.notes) {
                const Link *door =
                    note->role == NOTE_CLUE ? find_link(map->graph, note->about) : NULL;
                if (!door || !door->way.secret)
                    continue;
                g_autoptr(rollmap) rm = workspace("edit");
                g_autofree char *step = g_strdup_printf(
                    "link %d %d: door", space_at(map->graph, door->from)->identity.number,
                    space_at(map->graph, door->to)->identity.number);
                g_autoptr(Map) edited = edit_map(rm, map, step);
                g_autofree char *warnings = take_warnings(rm);
                cr_expect_not(room_says(room_numbered(edited, space->identity.number), note->text));
                assert_contains(warnings, note->text);
                tried++;
            }
        }
    }
    cr_expect_geq(tried, 3);
}

Test(adventure, a_building_or_town_has_a_trouble_that_ties_its_people) {
    static const char *const LINES[] = {"building theme=tavern",
                                        "building theme=cottage",
                                        "building theme=castle",
                                        "building theme=chapel",
                                        "building theme=guardhouse",
                                        "building theme=manor",
                                        "building theme=mill",
                                        "building theme=monastery",
                                        "building theme=shop",
                                        "building theme=smithy",
                                        "building theme=tower",
                                        "building theme=warehouse",
                                        "cluster",
                                        "town places='tavern, smithy, cottage'"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        for (int seed = 1; seed <= 3; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            const StoryLine *premise = graph_story_line(map->graph, STORY_PREMISE);
            cr_assert(premise && !graph_story_line(map->graph, STORY_FOE), "%s", LINES[i]);
            check_mentions(rm, map, LINES[i]);
            int named = 0;
            FOR_EACH (const Space, space, map->graph->spaces)
                FOR_EACH (const Person, person, space->contents.people)
                    named += strstr(premise->note.text, person->details[DETAIL_NAME]) != NULL;
            cr_expect(named == 2 || named == 3, "%s, seed %d: %s", LINES[i], seed,
                      premise->note.text);
        }
    }
}

Test(adventure, a_game_opens_with_the_hook_and_is_won_at_the_foe) {
    g_autoptr(Phrases) phrases = phrases_load("en", NULL, &(Warnings){0}, NULL);
    g_autoptr(Game) game = game_new(roll_from_line("five-room theme=tomb", 4), "1");
    const Graph *graph = game->map->graph;
    g_autoptr(GString) told = g_string_new(NULL);
    Random random = random_stream(1, STREAM_DICE);
    while (game->turn < 3000) {
        g_autofree char *events = narrate_events(game, phrases);
        g_string_append(told, events);
        game_choose(game, random_below(&random, length_of(game->choices)));
    }
    cr_expect(g_str_has_prefix(told->str, graph_story_line(graph, STORY_HOOK)->note.text));
    assert_contains(told->str, "You find a clue: ");
    const char *meeting = strstr(told->str, "This is the heart of the place.");
    cr_assert(meeting && !strstr(meeting + 1, "This is the heart of the place."));
    assert_contains(meeting, "the adventure is won");
    cr_expect_eq(game_foe_space(game), NONE);
}

Test(adventure, one_level_fits_one_sheet_and_each_post_has_the_rest) {
    for (int i = 0; i < 2 * COUNT_OF(PLOTTED); i++) {
        // A ruin of twenty rooms may need a third page.
        if (strstr(PLOTTED[i / 2], "levels") || g_str_equal(PLOTTED[i / 2], "ruin"))
            continue;
        g_autoptr(rollmap) rm = workspace("%s tone=%s", PLOTTED[i / 2], TONES[i % 2]);
        g_autoptr(Map) map = roll_map(rm, 20 + i);
        g_autoptr(GString) pdf = write_map(rm, map, "pdf");
        cr_assert(g_file_set_contents(scratch_path("a.pdf"), pdf->str, (gssize)pdf->len, NULL));
        Run shown = run_ok("pdfinfo a.pdf | grep Pages; pdftotext a.pdf -");
        cr_expect(
            g_regex_match_simple("^Pages: +2\n.*Premise\\..*Hook\\.", shown.out, G_REGEX_DOTALL, 0),
            "%s: %.40s", PLOTTED[i / 2], shown.out);
    }
    assert_contains(run_ok("rollmap loops --seed 1 --format md -o -").out,
                    "**Rumours (d6).**\n\n1. ");
    assert_contains(run_ok("rollmap loops --seed 1 --format html -o -").out,
                    "<b>Wanderers (d6).</b><ol><li>");
    assert_contains(run_ok("rollmap loops --seed 1 --format foundry-journal -o -").out,
                    "Wanderers (d6)");
}

// A relic names its room, and a guardian that is rolled after it must not bring the light name
// back.
Test(adventure, a_grim_room_is_named_for_its_grim_relic) {
    g_autoptr(rollmap) rm = workspace("ruin tone=grim");
    for (int seed = 600; seed < 640; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        FOR_EACH (const Space, space, map->graph->spaces)
            cr_expect(g_strcmp0(space->identity.name, "Far-seer") != 0, "seed %d", seed);
    }
}
