// Holds every built-in theme, with every generator that it has tables for, to the same standard.
#include "base/assets.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

enum { SEEDS = 100, SEEDS_PLACED = 6 };

static void assert_says_nothing_twice(const Graph *graph, const char *what, int seed) {
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const Space, space, graph->spaces) {
        FOR_EACH (const Note, note, space->contents.notes) {
            g_auto(GStrv) sentences = g_regex_split_simple("(?<=[.!?]) ", note->text, 0, 0);
            for (char **sentence = sentences; *sentence; sentence++)
                cr_assert(g_hash_table_add(said, g_strdup(*sentence)), "%s, seed %d, twice: %s",
                          what, seed, *sentence);
            cr_assert_not(g_regex_match_simple(
                              "\\b[Aa] (?!on[ec]|eu)[aeio]|\\b[Aa]n [^aeiouh\\W]|\\b1 \\w+s\\b|  ",
                              note->text, 0, 0),
                          "%s: %s", what, note->text);
        }
    }
}

// Placing is most of the work and changes no word, so only a few seeds are placed.
static void assert_theme_suits(const char *name, const Theme *theme, CommandId command,
                               bool letters) {
    g_autoptr(rollmap) rm =
        workspace("%s theme=%s%s", COMMANDS[command].name, name, letters ? " letters" : "");
    g_autofree char *what = g_strdup_printf("%s --theme %s", COMMANDS[command].name, name);
    g_autoptr(GHashTable) titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int seed = 1; seed <= SEEDS; seed++) {
        Request request = workspace_request(rm, theme, (uint64_t)seed);
        g_autoptr(Graph) graph = COMMANDS[command].generate(&request, NULL);
        cr_assert_not_null(graph, "%s, seed %d", what, seed);
        g_hash_table_add(titles, g_strdup(graph->title));
        assert_says_nothing_twice(graph, what, seed);
    }
    cr_assert_geq(g_hash_table_size(titles), 90, "%s", what);
    for (int seed = 1; seed <= SEEDS_PLACED; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        assert_playable(map, seed);
    }
}

static void assert_people_differ(const char *name, const PeopleTheme *people) {
    g_autoptr(GHashTable) words = g_hash_table_new(g_str_hash, g_str_equal);
    for (int cell = 0; cell < GRID_ROWS * GRID_COLUMNS; cell++) {
        for (int grid = 0; grid < GRID_COUNT; grid++)
            cr_assert(grid == DETAIL_OCCUPATION ||
                      people->grids[grid][cell / GRID_COLUMNS][cell % GRID_COLUMNS]);
        g_hash_table_add(
            words,
            (void *)people->grids[DETAIL_KEYWORD][cell / GRID_COLUMNS][cell % GRID_COLUMNS]->text);
    }
    cr_assert_eq(g_hash_table_size(words), GRID_ROWS * GRID_COLUMNS, "%s repeats a keyword", name);
}

Test(builtin, every_theme_is_whole_and_varied) {
    g_autofree const char **names = asset_names(THEME_FILES.folder);
    g_autoptr(GString) served = g_string_new(NULL);
    for (int i = 0; names[i]; i++) {
        g_auto(Warnings) warnings = {0};
        g_autoptr(GError) error = NULL;
        g_autoptr(Theme) theme = theme_load(names[i], NULL, &warnings, &error);
        cr_assert_not_null(theme, "%s", error ? error->message : "");
        cr_assert_eq(warnings.messages.length, 0, "%s", names[i]);
        assert_people_differ(names[i], &theme->people);
        g_string_append_printf(served, " %s:", names[i]);
        for (CommandId command = 0; command < COMMAND_COUNT; command++) {
            if (!COMMANDS[command].suits || !COMMANDS[command].suits(theme))
                continue;
            g_string_append_c(served, COMMANDS[command].name[0]);
            // A town is rolled from the themes of its buildings.
            if (COMMANDS[command].generate)
                assert_theme_suits(names[i], theme, command, false);
        }
        if (theme->cluster.node)
            assert_theme_suits(names[i], theme, COMMAND_CLUSTER, true);
    }
    cr_assert_str_eq(
        served->str,
        " castle:cb chapel:cb cottage:cb dungeon:tfsl guardhouse:cb lair:c manor:cb mill:cb mine:tfsl"
        " monastery:cb ruin:r sewer:tfsl shop:cb smithy:cb station:ctfsl tavern:cb tomb:tfsl tower:cb"
        " town:t warehouse:cb wilderness:c");
}
