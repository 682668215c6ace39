#include "cli/arguments.h"

#include <string.h>

// Reads --name, --name=value, --name value or -o value, and moves past it.
static ExitStatus parse_flag(rollmap *rm, char *const **argv, Arguments *arguments) {
    const char *flag = *(*argv)++;
    if (flag[1] != '-' && flag[2] != '\0')
        return complain(EXIT_BAD_USAGE,
                        "unknown option %s; a long option starts with two dashes, as in -%s", flag,
                        flag);
    if (flag[1] != '-' && flag[1] != 'o')
        return complain(EXIT_BAD_USAGE, "unknown option %s; --help lists the options", flag);
    const char *equals = strchr(flag, '=');
    g_autofree char *name =
        flag[1] == 'o' ? g_strdup("output") : g_strndup(flag + 2, strcspn(flag + 2, "="));
    const char *value = equals ? equals + 1 : NULL;
    const rollmap_option *option = rollmap_option_find(rm, name);
    // A value that looks like a flag is far more often a value that was left out.
    if (!value && option && rollmap_option_value_name(option) && **argv &&
        !g_str_has_prefix(**argv, "--"))
        value = *(*argv)++;
    bool is_output = strcmp(name, "output") == 0;
    if (value && option && !rollmap_option_repeats(option) && rollmap_get(rm, name) &&
        strcmp(rollmap_get(rm, name), value) != 0)
        return complain(EXIT_BAD_USAGE, "--%s is given twice; keep one", name);
    ExitStatus status = report_status(rm, rollmap_set(rm, name, value));
    if (is_output && status == EXIT_OK)
        g_ptr_array_add(arguments->outputs, g_strdup(value));
    return status;
}

ExitStatus parse_arguments(rollmap *rm, char *const *argv, Arguments *arguments) {
    *arguments =
        (Arguments){.words = g_ptr_array_new(), .outputs = g_ptr_array_new_with_free_func(g_free)};
    ExitStatus status = EXIT_OK;
    bool flags_ended = false;
    while (*argv && status == EXIT_OK) {
        if (flags_ended || (*argv)[0] != '-' || (*argv)[1] == '\0') {
            g_ptr_array_add(arguments->words, *argv++);
        } else if (strcmp(*argv, "--") == 0) {
            flags_ended = true;
            argv++;
        } else if (strcmp(*argv, "--help") == 0 || strcmp(*argv, "-h") == 0) {
            arguments->wants_help = true;
            argv++;
        } else {
            status = parse_flag(rm, &argv, arguments);
        }
    }
    return status;
}

void arguments_clear(Arguments *arguments) {
    g_clear_pointer(&arguments->words, g_ptr_array_unref);
    g_clear_pointer(&arguments->outputs, g_ptr_array_unref);
}

const char *flag_outside(const rollmap *rm, const char *const *allowed) {
    for (int i = 0; rollmap_option_at(rm, i); i++) {
        const char *name = rollmap_option_name(rollmap_option_at(rm, i));
        if (rollmap_get(rm, name) && !g_strv_contains(allowed, name))
            return name;
    }
    return NULL;
}
