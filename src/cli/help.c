#include "cli/help.h"

#include <glib.h>
#include <string.h>

char *general_help(void) {
    GString *help = g_string_new(
        "rollmap rolls dice into dungeons, buildings and ruins, and draws them as maps.\n\n"
        "Usage: rollmap COMMAND [OPTION...]\n\n");
    for (int i = 0; rollmap_command_name(i); i++)
        g_string_append_printf(help, "  %-12s %s\n", rollmap_command_name(i),
                               rollmap_command_help(i));
    g_string_append(help, "\nTry:   rollmap cluster --seed 7 -o castle.png\n"
                          "More:  rollmap COMMAND --help, rollmap --version\n");
    return g_string_free(help, FALSE);
}

char *option_flag(const rollmap_option *option) {
    const char *name = rollmap_option_name(option);
    const char *value = rollmap_option_value_name(option);
    return g_strdup_printf("%s--%s%s%s", strcmp(name, "output") == 0 ? "-o, " : "", name,
                           value ? " " : "", value ? value : "");
}

char *option_meaning(const rollmap_option *option) {
    GString *meaning = g_string_new(rollmap_option_help(option));
    int min = 0;
    int max = 0;
    const char *fallback = rollmap_option_default(option);
    if (rollmap_option_range(option, &min, &max) && fallback)
        g_string_append_printf(meaning, " (%d to %d; default %s)", min, max, fallback);
    else if (rollmap_option_range(option, &min, &max))
        g_string_append_printf(meaning, " (%d to %d)", min, max);
    else if (fallback)
        g_string_append_printf(meaning, " (default %s)", fallback);
    return g_string_free(meaning, FALSE);
}

char *command_help(rollmap *rm, int command) {
    const char *arguments = rollmap_command_arguments(command);
    GString *help = g_string_new(NULL);
    g_string_printf(help, "Usage: rollmap %s%s%s%s\n\n%s.\n", rollmap_command_name(command),
                    *arguments ? " " : "", arguments,
                    rollmap_option_at(rm, 0) ? " [OPTION...]" : "", rollmap_command_help(command));
    const char *steps = NULL;
    if (rollmap_option_find(rm, "step") && rollmap_list(rm, "steps", &steps) == ROLLMAP_OK)
        g_string_append_printf(help, "\n%s", steps);
    for (int i = 0; rollmap_option_at(rm, i); i++) {
        g_autofree char *flag = option_flag(rollmap_option_at(rm, i));
        g_autofree char *meaning = option_meaning(rollmap_option_at(rm, i));
        g_string_append_printf(help, "%s  %-20s %s\n", i ? "" : "\n", flag, meaning);
    }
    return g_string_free(help, FALSE);
}
