#include "web/form.h"

#include "web/http_request.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

bool is_web_option(const char *name) {
    static const char *const OTHERS[] = {
        "output", "format",   "force",         "quiet", "explain", "odds",       "seeds", "jobs",
        "take",   "manifest", "skip-existing", "where", "contact", "book-title", "steps", NULL};
    return !g_strv_contains(OTHERS, name);
}

bool makes_maps(const rollmap *rm) {
    return rollmap_option_find(rm, "view") != NULL;
}

// Each line of a list as {name, about}.
static json_t *list_json(rollmap *rm, const char *what) {
    const char *text = NULL;
    json_t *list = json_array();
    g_auto(GStrv) lines =
        g_strsplit(rollmap_list(rm, what, &text) == ROLLMAP_OK ? text : "", "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        size_t length = strcspn(*line, " ");
        json_array_append_new(list, json_pack("{ss%ss}", "name", *line, length, "about",
                                              *line + length + strspn(*line + length, " ")));
    }
    return list;
}

static json_t *choices_json(rollmap *rm, const rollmap_option *option) {
    const char *name = rollmap_option_name(option);
    g_autofree char *what = g_strconcat(name, "s", NULL);
    json_auto_t *all = list_json(rm, what);
    json_t *suited = json_array();
    bool is_theme = strcmp(name, "theme") == 0;
    for (size_t i = 0; i < json_array_size(all); i++) {
        json_t *choice = json_array_get(all, i);
        if (!is_theme ||
            (rollmap_set(rm, name, json_string_value(json_object_get(choice, "name"))) ==
                 ROLLMAP_OK &&
             rollmap_check(rm) == ROLLMAP_OK))
            json_array_append(suited, choice);
    }
    rollmap_unset(rm, name);
    return suited;
}

static json_t *option_json(rollmap *rm, const rollmap_option *option) {
    int min = 0;
    int max = 0;
    json_t *object =
        json_pack("{ssss*ss*sssbsiso}", "name", rollmap_option_name(option), "value",
                  rollmap_option_value_name(option), "default", rollmap_option_default(option),
                  "help", rollmap_option_help(option), "repeats", rollmap_option_repeats(option),
                  "needs", rollmap_option_needs(option), "choices", choices_json(rm, option));
    if (rollmap_option_range(option, &min, &max))
        json_object_set_new(object, "range",
                            json_pack("[ii]", min,
                                      strcmp(rollmap_option_name(option), "rooms") == 0
                                          ? MIN(max, MOST_ROOMS)
                                          : max));
    return object;
}

static json_t *formats_json(rollmap *rm) {
    json_t *formats = list_json(rm, "formats");
    for (size_t i = 0; i < json_array_size(formats); i++) {
        int traits = 0;
        rollmap_format_traits(
            rm, json_string_value(json_object_get(json_array_get(formats, i), "name")), &traits);
        json_object_set_new(json_array_get(formats, i), "traits", json_integer(traits));
    }
    return formats;
}

char *describe_form(void) {
    rollmap *rm = rollmap_new();
    json_t *commands = json_array();
    for (int command = 0; rollmap_command_name(command); command++) {
        if (rollmap_begin(rm, rollmap_command_name(command)) != ROLLMAP_OK || !makes_maps(rm) ||
            rollmap_option_find(rm, "step"))
            continue;
        json_t *options = json_array();
        for (int i = 0; rollmap_option_at(rm, i); i++)
            if (is_web_option(rollmap_option_name(rollmap_option_at(rm, i))))
                json_array_append_new(options, option_json(rm, rollmap_option_at(rm, i)));
        json_array_append_new(commands,
                              json_pack("{ssssso}", "name", rollmap_command_name(command), "help",
                                        rollmap_command_help(command), "options", options));
    }
    json_auto_t *form = json_pack("{sssoso}", "version", rollmap_version(), "commands", commands,
                                  "formats", formats_json(rm));
    char *text = json_dumps(form, JSON_COMPACT);
    char *kept = g_strdup(text);
    free(text);
    rollmap_free(rm);
    return kept;
}
