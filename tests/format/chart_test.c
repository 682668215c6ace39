#include "model/walk.h"
#include "parse/chart_words.h"
#include "parse/terms.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(chart, .init = scratch_open, .fini = scratch_close);

static const char KEEP[] =
    "# The keep\n\nProse first.\n\n```mermaid\nflowchart TD\n  %% a comment\n"
    "  Out[Outside] --- G[1. Gatehouse]\n  G --- H(\"2. Great hall\")\n  H ---|locked| V{{5. Vault}}\n"
    "  H -.- C[[4. Chapel]]\n  H --- K[3. Kitchen] & W((6. Well))\n  K --> W\n"
    "  classDef danger fill:#f99\n  class V danger\n```\n\n| d2 | Wanderer |\n|---|---|\n";

static const Space *room_of(const Map *map, const char *id) {
    return space_at(map->graph, space_named(map->graph, id));
}

static const Link *link_of(const Map *map, const char *from, const char *to) {
    const Link *link =
        link_between(map->graph, space_named(map->graph, from), space_named(map->graph, to));
    cr_assert_not_null(link, "%s - %s", from, to);
    return link;
}

static void assert_way(const Map *map, const char *from, const char *to, const char *words) {
    g_autofree char *found = way_words(link_of(map, from, to)->way);
    cr_assert_str_eq(found, words, "%s - %s is a %s", from, to, found);
}

static Map *read_statements(rollmap *rm, const char *statements) {
    g_autofree char *text = g_strconcat("graph LR\n", statements, NULL);
    return read_map(rm, text);
}

Test(chart, a_note_gives_its_rooms_numbers_and_ways) {
    static const char *const ROOMS[][2] = {{"G", "Gatehouse"}, {"H", "Great hall"},
                                           {"K", "Kitchen"},   {"C", "Chapel"},
                                           {"V", "Vault"},     {"W", "Well"}};
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(rm, KEEP);
    assert_sound(map, 1);
    cr_assert_str_eq(map->graph->title, "The keep");
    cr_assert_eq(graph_room_count(map->graph), COUNT_OF(ROOMS));
    for (int i = 0; i < COUNT_OF(ROOMS); i++) {
        cr_assert_eq(room_of(map, ROOMS[i][0])->identity.number, i + 1);
        cr_assert_str_eq(room_of(map, ROOMS[i][0])->identity.name, ROOMS[i][1]);
    }
    assert_way(map, "H", "V", "locked door");
    assert_way(map, "H", "C", "secret door");
    assert_way(map, "K", "W", "one-way door");
    cr_assert_eq(link_of(map, "K", "W")->from, space_named(map->graph, "K"));
    cr_assert_not_null(link_between(map->graph, END_OUTSIDE, space_named(map->graph, "G")));
    cr_assert_null(rollmap_next_warning(rm));
}

Test(chart, reads_a_chart_in_a_callout_with_every_kind_of_statement) {
    g_autofree char *text = fixture("chart.md");
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(rm, text);
    cr_assert_str_eq(map->graph->title, "The drowned mill");
    cr_assert_eq(graph_room_count(map->graph), 5);
    cr_assert_str_eq(room_of(map, "yard")->identity.name, "🐀 Café yard");
    cr_assert_str_eq(room_of(map, "sump")->identity.name, "Sump");
    cr_assert_eq(room_of(map, "sump")->identity.number, 7);
    cr_assert_eq(room_of(map, "yard")->identity.number, 9);
    cr_assert_eq(room_of(map, "pit")->floor.level, 2);
    cr_assert_str_eq(level_at(map->graph, 1).name, "Ground floor");
    assert_way(map, "yard", "sump", "ladder");
    assert_way(map, "sump", "pit", "secret door");
    cr_assert_str_eq(link_of(map, "sump", "pit")->note, "knee-deep, cold; crawl");
    cr_assert_null(
        link_between(map->graph, space_named(map->graph, "store"), space_named(map->graph, "pit")));
    cr_assert_null(rollmap_next_warning(rm));
}

Test(chart, a_bare_chart_may_have_front_matter_and_no_direction) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(
        rm, "---\ntitle: \"Pit\"\n---\nflowchart\n\ta --> b\n\tclick a \"x\" \"two\nlines\"\n");
    cr_assert_str_eq(map->graph->title, "Pit");
    cr_assert_eq(graph_room_count(map->graph), 2);
}

Test(chart, reads_every_stroke) {
    static const char *const STROKES[][2] = {{"---", "door"},
                                             {" ----- ", "door"},
                                             {"<-->", "door"},
                                             {"===", "door"},
                                             {" <==> ", "door"},
                                             {" o--o ", "door"},
                                             {" --x ", "door"},
                                             {"-->", "one-way door"},
                                             {" ----> ", "one-way door"},
                                             {"==>", "one-way door"},
                                             {"\n  --> ", "one-way door"},
                                             {"-.-", "secret door"},
                                             {" -...- ", "secret door"},
                                             {"<-.->", "secret door"},
                                             {"-.->", "secret one-way door"},
                                             {"--arch---", "arch"},
                                             {" -- \"locked\" --> ", "one-way locked door"},
                                             {" == gate === ", "portcullis"},
                                             {" -. trapped .- ", "secret trapped door"},
                                             {" --- |Secret door| ", "secret door"},
                                             {"---|🔒 Locked|", "locked door"}};
    g_autoptr(rollmap) rm = workspace("render seed=1");
    for (int i = 0; i < COUNT_OF(STROKES); i++) {
        g_autofree char *text = g_strconcat("a-1", STROKES[i][0], "b; b --- c", NULL);
        g_autoptr(Map) map = read_statements(rm, text);
        assert_way(map, "a-1", "b", STROKES[i][1]);
    }
}

Test(chart, reads_every_bracket) {
    static const char *const NODES[] = {"[A b]",           "(A b)",
                                        "([A b])",         "[[A b]]",
                                        "[(A b)]",         "((A b))",
                                        "(((A b)))",       ">A b]",
                                        "{A b}",           "{{A b}}",
                                        "[/A b/]",         "[\\A b\\]",
                                        "[/A b\\]",        "[\\A b/]",
                                        "[\"`A **b**`\"]", "[\"<i>A</i>#nbsp;b\"]:::red",
                                        "[fa:fa-key A b]", "@{ label: \"A b\" }"};
    g_autoptr(rollmap) rm = workspace("render seed=1");
    for (int i = 0; i < COUNT_OF(NODES); i++) {
        g_autofree char *text = g_strconcat("n", NODES[i], " --- m", NULL);
        g_autoptr(Map) map = read_statements(rm, text);
        cr_expect_str_eq(room_of(map, "n")->identity.name, "A b", "%s", NODES[i]);
    }
}

Test(chart, arrows_are_one_way_only_beside_two_way_links) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) arrows = read_statements(rm, "a --> b --> c --> d\nb --> a");
    cr_assert_eq(link_count(arrows->graph), 4);
    FOR_EACH (const Link, link, arrows->graph->links)
        cr_assert_not(link->way.one_way);
    g_autoptr(Map) pairs = read_statements(rm, "a --> b --> a\nb --> c --> b\nc --> a");
    assert_way(pairs, "a", "b", "door");
    assert_way(pairs, "c", "a", "one-way door");
}

Test(chart, a_label_gives_a_way_or_a_note) {
    static const struct {
        const char *label, *way;
        bool is_note;
    } LABELS[] = {{"Stairs down", "stairs", false},
                  {"rusty portcullis", "portcullis", true},
                  {"secret (DC 15)", "secret door", true},
                  {"not locked", "door", true},
                  {"drop of blood", "door", true},
                  {"window", "door", true},
                  {"", "door", false}};
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        Way way = {.kind = SYMBOL_DOOR};
        cr_expect_eq(read_way_label(LABELS[i].label, &way), LABELS[i].is_note, "%s",
                     LABELS[i].label);
        g_autofree char *words = way_words(way);
        cr_expect_str_eq(words, LABELS[i].way);
    }
}

Test(chart, a_label_gives_a_number) {
    static const struct {
        const char *label, *name;
        int number;
    } LABELS[] = {{"7. Vault", "Vault", 7},
                  {"Room 7", "", 7},
                  {"room 12: Old well", "Old well", 12},
                  {"7 - Vault", "Vault", 7},
                  {"Vault (7)", "Vault", 7},
                  {"#7 Vault", "Vault", 7},
                  {"💀 7) Vault", "💀 Vault", 7},
                  {"3 goblins", "3 goblins", 0},
                  {"3a. Closet", "3a. Closet", 0},
                  {"Room 3a", "Room 3a", 0},
                  {"1.5 m ledge", "1.5 m ledge", 0},
                  {"10-foot pit", "10-foot pit", 0},
                  {"0. Gate", "0. Gate", 0}};
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        g_autofree char *name = NULL;
        cr_expect_eq(split_room_number(LABELS[i].label, false, &name), LABELS[i].number, "%s",
                     LABELS[i].label);
        cr_expect_str_eq(name, LABELS[i].name);
    }
}

Test(chart, levels_count_down_and_floors_up) {
    static const char *const PAIRS[][2] = {
        {"Level 1", "Level 2"},      {"Floor 2", "Floor 1"},     {"Second floor", "GroundFloor"},
        {"Attic", "Upper floor"},    {"Ground floor", "Cellar"}, {"Upper level", "Lower level"},
        {"Basement 1", "Basement 2"}};
    g_autoptr(rollmap) rm = workspace("render seed=1");
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        g_autofree char *text = g_strdup_printf(
            "subgraph %s\nlow\nend\nsubgraph %s\nsubgraph East wing\nhigh\nend\nend\nhigh --- low",
            PAIRS[i][1], PAIRS[i][0]);
        g_autoptr(Map) map = read_statements(rm, text);
        cr_expect(room_of(map, "high")->floor.level == 1 && room_of(map, "low")->floor.level == 2,
                  "%s", PAIRS[i][0]);
        assert_way(map, "high", "low", "stairs");
    }
}

Test(chart, warns_of_what_it_leaves_out) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(
        rm,
        "```mermaid\ngraph TD\na[1. A] --> b[1. B]\nb --> b\n```\n```mermaid\ngraph TD\nc\n```\n");
    assert_contains(rollmap_next_warning(rm), ":7:1: only the first chart");
    assert_contains(rollmap_next_warning(rm), ":3:13: another room has the number 1");
    assert_contains(rollmap_next_warning(rm), ":4:3: this link leads from 'b' back");
    cr_assert_eq(link_count(map->graph), 2);
    cr_assert_str_eq(room_of(map, "b")->identity.name, "1. B");
}

Test(chart, a_broken_chart_gets_its_line_and_column) {
    static const char *const BROKEN[][2] = {{"é[Hall --- b", ":6:2: this '[' is not closed"},
                                            {"a[\"Hall] --- b", ":6:3: these quotes"},
                                            {"a -- b", ":6:3: this link is not finished"},
                                            {"a -->", ":6:3: this link leads to no room"},
                                            {"Great hall --- b", ":6:7: expected a link"},
                                            {"a -> b", ":6:3: expected a link"},
                                            {"subgraph x\na", ":6:1: this subgraph is not closed"},
                                            {"a\nend", ":7:1: this 'end' closes no"},
                                            {"a & --- b", ":6:5: expected a room"},
                                            {"outside", ":5:1: this chart has no rooms"}};
    g_autoptr(rollmap) rm = workspace("render");
    for (int i = 0; i < COUNT_OF(BROKEN); i++) {
        g_autofree char *text =
            g_strconcat("# T\n\nwords\n```mermaid\ngraph TD\n", BROKEN[i][0], "\n```\n", NULL);
        assert_contains(read_error(rm, text), BROKEN[i][1]);
    }
    assert_contains(read_error(rm, "# T\n```mermaid\npie\n```\n"),
                    ":3:1: a chart of rooms starts with");
}

Test(chart, keeps_to_the_limits) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(GString) rooms = g_string_new("graph TD\n");
    g_autoptr(GString) group = g_string_new("a");
    g_autoptr(GString) nested = g_string_new("graph TD\n");
    for (int i = 0; i < 10002; i++)
        g_string_append_printf(rooms, "n%d\n", i);
    for (int i = 0; i < 300; i++) {
        g_string_append_printf(group, " & n%d", i);
        g_string_append(nested, "subgraph s\n");
    }
    g_autofree char *links = g_strdup_printf("graph TD\n%s --- %s", group->str, group->str);
    assert_contains(read_error(rm, rooms->str), "limit of 10,000 rooms");
    assert_contains(read_error(rm, links), "limit of 40,000 links");
    assert_contains(read_error(rm, nested->str), "limit of 64 subgraphs");
}

Test(chart, line_ends_indents_and_accents_change_nothing) {
    static const char *const SAVED[] = {
        "graph TD\n  café --- b[Crème]\n  café --- c\n",
        "\xEF\xBB\xBFgraph TD\r\n\tcafé --- b[Crème]\r\n\tcafé --- c\r\n",
        "graph TD \rcafe\u0301 --- b[Cre\u0300me]\r\u00A0 café --- c",
        "graph TD\ncaf\xE9 --- b[Cr\xE8me]\ncaf\xE9 --- c\n"};
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) first = read_map(rm, SAVED[0]);
    g_autoptr(GString) expected = write_map(rm, first, "json");
    for (int i = 1; i < COUNT_OF(SAVED); i++) {
        g_autoptr(Map) map = read_map(rm, SAVED[i]);
        g_autoptr(GString) json = write_map(rm, map, "json");
        cr_expect_str_eq(json->str, expected->str, "%d", i);
    }
}

Test(chart, a_theme_describes_rooms_that_have_only_a_name) {
    static const char *const THEMES[] = {"dungeon", "tomb", "castle", "tavern", "station", "ruin"};
    for (int i = 0; i < COUNT_OF(THEMES); i++) {
        g_autoptr(rollmap) rm = workspace("render seed=%d theme=%s", i, THEMES[i]);
        g_autoptr(Map) map =
            read_statements(rm, "a[Kitchen] --- b[Xyzzy] --- c[Room 7] --- d[Crypt<br>Mine]");
        cr_expect_str_eq(room_of(map, "a")->identity.name, "Kitchen");
        cr_expect_str_eq(room_of(map, "b")->identity.name, "Xyzzy");
        cr_expect_not_null(room_of(map, "c")->identity.name);
        cr_expect_eq(room_of(map, "d")->contents.notes->len, 1);
        FOR_EACH (const Space, space, map->graph->spaces)
            cr_expect(!space->identity.number || space->contents.notes->len, "%s, %s", THEMES[i],
                      space->identity.id);
    }
}

Test(chart, a_flag_lays_it_out_as_a_building) {
    g_autoptr(rollmap) rm = workspace("render seed=1 as-building");
    g_autoptr(Map) map = read_map(rm, KEEP);
    assert_sound(map, 1);
    cr_assert_eq(map->graph->placer, PLACER_BUILDING);
    cr_assert_eq(room_of(map, "V")->identity.number, 5);
    g_autoptr(Map) nameless = read_statements(rm, "1 --- 2 --- 5");
    cr_assert_eq(room_of(nameless, "5")->identity.number, 5);
}

Test(chart, a_graph_keeps_its_own_numbers_and_the_notes_on_its_links) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) typed = read_map(
        rm,
        "rooms:\n  1: Hall\n  3: Crypt\n  7: Vault\n  den: {number: 2}\nlinks:\n  - outside - 3 - 7 - 1 - den - loft\n"
        "  - {from: 7, to: den, note: knee-deep mud}\n");
    static const char *const FORMATS[] = {"json", "yaml"};
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        g_autoptr(GString) saved = write_map(rm, typed, FORMATS[i]);
        g_autoptr(rollmap) again = workspace("render");
        g_autoptr(Map) map = read_map(again, saved->str);
        g_autoptr(GString) key = write_map(again, map, "md");
        cr_assert(
            g_regex_match_simple(
                "1\\. Hall.*2\\. Den[^\\n]* to 7: knee-deep mud\\..*3\\. Crypt.*7\\. Vault.*8\\. Loft",
                key->str, G_REGEX_DOTALL, 0),
            "%s", key->str);
    }
    g_autoptr(rollmap) players = workspace("render view=player");
    g_autoptr(GString) view = write_map(players, typed, "json");
    cr_assert_null(strstr(view->str, "mud"));
    assert_contains(read_error(rm, "rooms:\n  a: {number: 2}\n  b: {number: 2}\n"),
                    ":3:3: another room has the number 2");
}

Test(chart, other_notations_are_named) {
    static const char *const MARKS[] = {"hall -.-> crypt", "hall -->|locked| vault",
                                        "A[Porch] --- hall", "hall --> pool & sump"};
    g_autoptr(rollmap) rm = workspace("render seed=1");
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        g_autoptr(rollmap) own = workspace("render seed=1");
        g_autofree char *text = g_strconcat("links:\n  - ", MARKS[i], NULL);
        g_autoptr(Map) map = read_map(own, text);
        assert_contains(rollmap_next_warning(own), "Mermaid");
    }
    assert_contains(read_error(rm, "links:\n  - hall ==> crypt"), "Mermaid");
    assert_contains(read_error(rm, "graph keep {\n  hall -- crypt\n}\n"), "Graphviz");
    assert_contains(read_error(rm, "// mine\nstrict digraph\n{ a -> b }\n"), "Graphviz");
}

Test(chart, every_kind_of_way_that_a_message_offers_works) {
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autofree char *offer = g_strdup(
        strstr(read_error(rm, "links:\n  - a - b: zzz"), "choose from ") + strlen("choose from "));
    *strstr(offer, " and others") = '\0';
    g_auto(GStrv) kinds = g_strsplit(offer, ", ", -1);
    cr_assert_gt(g_strv_length(kinds), 10);
    for (char **kind = kinds; *kind; kind++) {
        g_autofree char *text = g_strconcat("links:\n  - a - b: ", *kind, NULL);
        g_autoptr(Map) map = read_map(rm, text);
        cr_assert_not_null(link_of(map, "a", "b"));
    }
}
