// Each turn is saved, and its map written, before it is shown.
#include "cli/explore.h"

#include "cli/files.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    rollmap *rm;
    rollmap_game *game;
    const char *input, *save;
    GArray *planned; // of Target; or NULL
} Session;

// The game's own seed lays a graph out as it was.
static ExitStatus resume(Session *session) {
    rollmap *rm = session->rm;
    ExitStatus status =
        report_status(rm, rollmap_game_read_file(rm, session->save, &session->game));
    if (status != EXIT_OK || is_same_file(session->input, session->save))
        return status;
    const char *seed = rollmap_game_seed(session->game);
    if (rollmap_get(rm, "seed") && strcmp(rollmap_get(rm, "seed"), seed) != 0)
        return complain(
            EXIT_BAD_USAGE,
            "%s holds a game with the seed %s; leave out --seed, or save under another name",
            session->save, seed);
    rollmap_set(rm, "seed", seed);
    rollmap_map *map = NULL;
    status = report_status(rm, rollmap_read_file(rm, session->input, &map));
    if (status == EXIT_OK && !rollmap_game_is_on(session->game, map))
        status = complain(
            EXIT_FAILED,
            "%s holds a game on another map; go on with 'rollmap explore %s --save %s', or save under another name",
            session->save, session->save, session->save);
    rollmap_map_free(map);
    return status;
}

static ExitStatus start(Session *session) {
    rollmap *rm = session->rm;
    if (strcmp(session->input, "-") == 0 || g_strcmp0(session->save, "-") == 0)
        return complain(
            EXIT_BAD_USAGE,
            "explore reads its choices from standard input, so the map and the game must be files");
    if (session->save && g_file_test(session->save, G_FILE_TEST_EXISTS))
        return resume(session);
    rollmap_map *map = NULL;
    ExitStatus status = report_status(rm, rollmap_read_file(rm, session->input, &map));
    status =
        status == EXIT_OK ? report_status(rm, rollmap_game_new(rm, map, &session->game)) : status;
    if (status == EXIT_OK && !rollmap_get(rm, "seed"))
        inform(rm, "seed %s", rollmap_game_seed(session->game));
    rollmap_map_free(map);
    return status;
}

static ExitStatus write_map(const Session *session, bool is_first) {
    rollmap_map *map = rollmap_game_map(session->game, false);
    g_autoptr(GArray) targets = NULL;
    ExitStatus status = name_targets(session->rm, map, session->input, session->planned, &targets);
    for (guint i = 0; status == EXIT_OK && i < targets->len; i++) {
        const char *path = g_array_index(targets, Target, i).path;
        if (strcmp(path, "-") == 0 || (session->save && is_same_file(path, session->save)))
            status = complain(EXIT_BAD_USAGE,
                              "-o %s is in use for the game; give the map a file of its own", path);
    }
    status = status == EXIT_OK ? write_targets(session->rm, map, session->input, targets) : status;
    if (is_first)
        rollmap_set(session->rm, "quiet", NULL);
    rollmap_map_free(map);
    return status;
}

static ExitStatus show_turn(const Session *session) {
    rollmap *rm = session->rm;
    g_autoptr(GString) out = g_string_new(NULL);
    const char *text = NULL;
    rollmap_status status = rollmap_game_tell(rm, session->game, "events", &text);
    if (status != ROLLMAP_OK)
        return report_status(rm, status);
    g_string_append_printf(out, "%s\n", text);
    rollmap_game_tell(rm, session->game, "status", &text);
    g_string_append(out, text);
    if (!rollmap_get(rm, "no-sketch") &&
        rollmap_game_tell(rm, session->game, "sketch", &text) == ROLLMAP_OK && *text)
        g_string_append_printf(out, "%s\n", text);
    rollmap_game_tell(rm, session->game, "place", &text);
    g_string_append_printf(out, "%s\n", text);
    for (int number = 1; rollmap_game_choice(rm, session->game, number, &text) == ROLLMAP_OK;
         number++)
        g_string_append_printf(out, "  %d. %s\n", number, text);
    return print_result(out->str);
}

// Choices are parted by spaces, commas or line ends. Returns 0 at the end of the game.
static int read_choice(const Session *session) {
    int count = rollmap_game_choice_count(session->game);
    for (char word[32]; count;) {
        if (isatty(STDIN_FILENO))
            (void)fprintf(stderr, "Your choice, or q to stop: ");
        if (scanf("%*[ ,\t\r\n]") == EOF || scanf("%31[^ ,\t\r\n]", word) != 1 ||
            g_ascii_strcasecmp(word, "q") == 0 || g_ascii_strcasecmp(word, "quit") == 0)
            break;
        guint64 number = 0;
        if (g_ascii_string_to_unsigned(word, 10, 1, (guint64)count, &number, NULL))
            return (int)number;
        complain(EXIT_OK, "choose a number from 1 to %d, or q to stop", count);
    }
    return 0;
}

static ExitStatus play(const Session *session) {
    for (bool is_first = true;; is_first = false) {
        ExitStatus status = session->planned ? write_map(session, is_first) : EXIT_OK;
        if (status == EXIT_OK && session->save)
            status = write_game(session->rm, session->game, session->save);
        status = status == EXIT_OK ? show_turn(session) : status;
        int number = status == EXIT_OK ? read_choice(session) : 0;
        if (!number)
            return status;
        const char *text = NULL;
        rollmap_game_choice(session->rm, session->game, number, &text);
        (void)printf("\n> %s\n", text);
        rollmap_game_choose(session->rm, session->game, number);
    }
}

ExitStatus run_explore(rollmap *rm, const Arguments *arguments) {
    g_autofree char *save = g_strdup(rollmap_get(rm, "save"));
    g_autoptr(GArray) planned = NULL;
    const char *stray =
        arguments->outputs->len
            ? NULL
            : flag_outside(rm, (const char *const[]){"seed", "save", "no-sketch", "lang", "from",
                                                     "quiet", NULL});
    if (stray)
        return complain(EXIT_BAD_USAGE,
                        "--%s applies to the players' map; ask for that with -o FILE", stray);
    ExitStatus status = arguments->outputs->len ? plan_targets(rm, arguments, &planned) : EXIT_OK;
    Session session = {
        .rm = rm, .input = arguments->words->pdata[0], .save = save, .planned = planned};
    status = status == EXIT_OK ? start(&session) : status;
    status = status == EXIT_OK ? play(&session) : status;
    rollmap_game_free(session.game);
    return status;
}
