// The rollmap program.
#include "cli/batch.h"
#include "cli/explore.h"
#include "cli/files.h"
#include "cli/help.h"
#include "cli/manual.h"
#include "cli/serve.h"
#include "cli/stop.h"

#include <stdio.h>
#include <string.h>

static ExitStatus print_report(rollmap *rm, rollmap_status status, const char *text) {
    ExitStatus printed = status == ROLLMAP_OK ? print_result(text) : EXIT_OK;
    return printed == EXIT_OK ? report_status(rm, status) : printed;
}

static ExitStatus print_and_free(char *text) {
    ExitStatus status = print_result(text);
    g_free(text);
    return status;
}

static ExitStatus run_odds(rollmap *rm) {
    const char *stray = flag_outside(rm, (const char *const[]){"odds", "theme", "quiet", NULL});
    if (stray)
        return complain(EXIT_BAD_USAGE, "--%s does not apply with --odds, which makes no map",
                        stray);
    const char *text = NULL;
    rollmap_status status = rollmap_odds(rm, &text);
    return print_report(rm, status, text);
}

static void report_seed(const rollmap *rm) {
    if (rollmap_used_seed(rm) && !rollmap_get(rm, "seed"))
        inform(rm, "seed %s", rollmap_used_seed(rm));
}

static ExitStatus run_roll(rollmap *rm, const char *expression) {
    const char *stray = flag_outside(
        rm, (const char *const[]){"odds", "skill", "target", "against", "quiet", NULL});
    if (stray && rollmap_get(rm, "odds"))
        return complain(EXIT_BAD_USAGE, "--%s does not apply with --odds, which rolls nothing",
                        stray);
    const char *text = NULL;
    rollmap_status status = rollmap_roll(rm, expression, &text);
    ExitStatus printed = print_report(rm, status, text);
    if (printed == EXIT_OK)
        report_seed(rm);
    return printed;
}

static ExitStatus explain(rollmap *rm, const rollmap_map *map, const GArray *targets) {
    const char *text = NULL;
    rollmap_status status = rollmap_explain(rm, map, &text);
    for (guint i = 0; status == ROLLMAP_OK && i < targets->len; i++)
        if (strcmp(g_array_index(targets, Target, i).path, "-") == 0 &&
            strcmp(g_array_index(targets, Target, i).format, "text") != 0)
            return fputs(text, stderr) == EOF ? EXIT_FAILED : EXIT_OK;
    return print_report(rm, status, text);
}

static ExitStatus run_map(rollmap *rm, const Arguments *arguments) {
    const char *input = arguments->words->len ? arguments->words->pdata[0] : NULL;
    g_autoptr(GArray) planned = NULL;
    g_autoptr(GArray) targets = NULL;
    rollmap_map *map = NULL;
    ExitStatus status = plan_targets(rm, arguments, &planned);
    for (guint i = 0; status == EXIT_OK && i < planned->len; i++)
        if (g_array_index(planned, Target, i).traits & ROLLMAP_FORMAT_IS_PICTURE)
            rollmap_warm_up(rm);
    if (status == EXIT_OK)
        status = report_status(rm, input ? rollmap_read_file(rm, input, &map)
                                         : rollmap_generate(rm, &map));
    if (status == EXIT_OK)
        status = name_targets(rm, map, input, planned, &targets);
    if (status == EXIT_OK)
        status = write_targets(rm, map, input, targets);
    if (status == EXIT_OK)
        report_seed(rm);
    if (status == EXIT_OK && rollmap_get(rm, "explain"))
        status = explain(rm, map, targets);
    rollmap_map_free(map);
    return status;
}

static ExitStatus run_list(rollmap *rm, const Arguments *arguments) {
    const char *what = arguments->words->pdata[0];
    if (arguments->outputs->len) {
        g_autoptr(GArray) planned = NULL;
        g_autoptr(GArray) targets = NULL;
        rollmap_map *map = NULL;
        ExitStatus status = plan_targets(rm, arguments, &planned);
        status = status == EXIT_OK ? report_status(rm, rollmap_specimen(rm, what, &map)) : status;
        status = status == EXIT_OK ? name_targets(rm, map, NULL, planned, &targets) : status;
        status = status == EXIT_OK ? write_targets(rm, map, NULL, targets) : status;
        rollmap_map_free(map);
        return status;
    }
    const char *stray = flag_outside(rm, (const char *const[]){"quiet", "lang", "theme", NULL});
    if (stray)
        return complain(EXIT_BAD_USAGE,
                        "--%s applies only to a picture: 'rollmap list symbols -o symbols.png'",
                        stray);
    const char *text = NULL;
    rollmap_status status = rollmap_list(rm, what, &text);
    return print_report(rm, status, text);
}

static ExitStatus check_word_count(int command, const GPtrArray *words) {
    const char *expected = rollmap_command_arguments(command);
    g_auto(GStrv) names = g_strsplit(expected, " ", -1);
    guint count = g_strv_length(names);
    if (words->len > count && !g_str_has_suffix(expected, "..."))
        return complain(
            EXIT_BAD_USAGE,
            "unexpected argument '%s'; put a value with spaces in quotes, or see 'rollmap %s --help'",
            (const char *)words->pdata[count], rollmap_command_name(command));
    if (words->len < count)
        return complain(EXIT_BAD_USAGE, "usage: rollmap %s %s", rollmap_command_name(command),
                        expected);
    return EXIT_OK;
}

// The words after the file become options, so that an edit runs as a render of that one file does.
static ExitStatus take_steps(rollmap *rm, GPtrArray *words) {
    static const char *const FLAGS[] = {"step", "steps",       "reroll", "name",
                                        "note", "secret-note", "title"};
    bool has_step = words->len > 1;
    for (size_t i = 0; i < G_N_ELEMENTS(FLAGS); i++)
        has_step |= rollmap_get(rm, FLAGS[i]) != NULL;
    if (!words->len || !has_step)
        return complain(
            EXIT_BAD_USAGE,
            "usage: rollmap edit FILE STEP..., as in: rollmap edit tomb.json \"move 4 east 3\"; 'rollmap edit --help' lists the steps");
    if (strcmp(words->pdata[0], "-") == 0 && g_strcmp0(rollmap_get(rm, "steps"), "-") == 0)
        return complain(EXIT_BAD_USAGE, "the map and --steps cannot both come from standard input");
    ExitStatus status = EXIT_OK;
    for (guint i = 1; status == EXIT_OK && i < words->len; i++)
        status = report_status(rm, rollmap_set(rm, "step", words->pdata[i]));
    g_ptr_array_set_size(words, 1);
    return status;
}

static ExitStatus run_command(rollmap *rm, char *const *argv) {
    g_auto(Arguments) arguments = {0};
    ExitStatus status = report_status(rm, rollmap_begin(rm, argv[0]));
    if (status != EXIT_OK || (status = parse_arguments(rm, argv + 1, &arguments)) != EXIT_OK)
        return status;
    int command = rollmap_command_index(rm);
    if (arguments.wants_help)
        return print_and_free(command_help(rm, command));
    bool is_edit = strcmp(rollmap_command_name(command), "edit") == 0;
    status = is_edit ? take_steps(rm, arguments.words) : check_word_count(command, arguments.words);
    if (status != EXIT_OK)
        return status;
    const char *text = NULL;
    rollmap_status reported = ROLLMAP_OK;
    if (strcmp(rollmap_command_name(command), "list") == 0)
        return run_list(rm, &arguments);
    if (strcmp(rollmap_command_name(command), "explore") == 0)
        return run_explore(rm, &arguments);
    if (strcmp(rollmap_command_name(command), "serve") == 0)
        return run_serve(rm);
    if (strcmp(rollmap_command_name(command), "roll") == 0)
        return run_roll(rm, arguments.words->pdata[0]);
    if (strcmp(rollmap_command_name(command), "show") == 0)
        reported = rollmap_show(rm, arguments.words->pdata[0], arguments.words->pdata[1], &text);
    else
        return rollmap_get(rm, "odds")    ? run_odds(rm)
               : is_batch(rm, &arguments) ? run_batch(rm, &arguments)
                                          : run_map(rm, &arguments);
    return print_report(rm, reported, text);
}

int main(int argc, char **argv) {
    static const char *const HELP_WORDS[] = {"--help", "-h", "help", NULL};
    if (argc < 2) {
        g_autofree char *help = general_help();
        (void)fputs(help, stderr);
        return EXIT_BAD_USAGE;
    }
    bool wants_help = g_strv_contains(HELP_WORDS, argv[1]);
    if (wants_help && argc == 2)
        return (int)print_and_free(general_help());
    if (strcmp(argv[1], "--version") == 0)
        return (int)print_and_free(g_strdup_printf("rollmap %s\n", rollmap_version()));
    if (strcmp(argv[1], "--manual") == 0 || strcmp(argv[1], "--completion") == 0) {
        rollmap *rm = rollmap_new();
        char *text = argv[1][2] == 'm' ? manual_page(rm) : bash_completion(rm);
        rollmap_free(rm);
        return (int)print_and_free(text);
    }
    if (!wants_help && argv[1][0] == '-')
        return (int)complain(
            EXIT_BAD_USAGE,
            "a command comes first, as in 'rollmap cluster %s'; 'rollmap --help' lists them",
            argv[1]);
    char help_flag[] = "--help";
    char *const help_argv[] = {argv[2], help_flag, NULL};
    catch_stop_signals();
    rollmap_claim_fonts();
    rollmap *rm = rollmap_new();
    ExitStatus status = run_command(rm, wants_help ? help_argv : argv + 1);
    rollmap_free(rm);
    return (int)status;
}
