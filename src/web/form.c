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

// For each command by its name, the built-in themes that suit it. Each theme is loaded once.
static json_t *themes_json(rollmap *rm) {
    json_t *by_command = json_object();
    rollmap_begin(rm, "render");
    json_auto_t *themes = list_json(rm, "themes");
    for (int command = 0; rollmap_command_name(command); command++)
        json_object_set_new(by_command, rollmap_command_name(command), json_array());
    for (size_t i = 0; i < json_array_size(themes); i++) {
        json_t *theme = json_array_get(themes, i);
        rollmap_set(rm, "theme", json_string_value(json_object_get(theme, "name")));
        for (int command = 0; rollmap_command_name(command); command++)
            if (rollmap_theme_suits(rm, rollmap_command_name(command)))
                json_array_append(json_object_get(by_command, rollmap_command_name(command)),
                                  theme);
    }
    return by_command;
}

static json_t *choices_json(rollmap *rm, const rollmap_option *option, const json_t *themes) {
    const char *name = rollmap_option_name(option);
    g_autofree char *what = g_strconcat(name, "s", NULL);
    if (strcmp(name, "theme") != 0)
        return list_json(rm, what);
    return json_incref(json_object_get(themes, rollmap_command_name(rollmap_command_index(rm))));
}

static json_t *option_json(rollmap *rm, const rollmap_option *option, const json_t *themes) {
    int min = 0;
    int max = 0;
    json_t *object = json_pack(
        "{ssss*ss*sssbsiso}", "name", rollmap_option_name(option), "value",
        rollmap_option_value_name(option), "default", rollmap_option_default(option), "help",
        rollmap_option_help(option), "repeats", rollmap_option_repeats(option), "needs",
        rollmap_option_needs(option), "choices", choices_json(rm, option, themes));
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

static json_t *prop_names_json(rollmap *rm) {
    rollmap_begin(rm, "list");
    json_auto_t *props = list_json(rm, "props");
    json_t *names = json_array();
    for (size_t i = 0; i < json_array_size(props); i++)
        json_array_append(names, json_object_get(json_array_get(props, i), "name"));
    return names;
}

char *describe_form(void) {
    rollmap *rm = rollmap_new();
    json_auto_t *themes = themes_json(rm);
    json_t *commands = json_array();
    for (int command = 0; rollmap_command_name(command); command++) {
        if (rollmap_begin(rm, rollmap_command_name(command)) != ROLLMAP_OK || !makes_maps(rm) ||
            rollmap_option_find(rm, "step"))
            continue;
        json_t *options = json_array();
        for (int i = 0; rollmap_option_at(rm, i); i++)
            if (is_web_option(rollmap_option_name(rollmap_option_at(rm, i))))
                json_array_append_new(options, option_json(rm, rollmap_option_at(rm, i), themes));
        json_array_append_new(commands,
                              json_pack("{ssssso}", "name", rollmap_command_name(command), "help",
                                        rollmap_command_help(command), "options", options));
    }
    json_t *formats = formats_json(rm);
    json_auto_t *form = json_pack("{sssososo}", "version", rollmap_version(), "commands", commands,
                                  "formats", formats, "props", prop_names_json(rm));
    char *text = json_dumps(form, JSON_COMPACT);
    char *kept = g_strdup(text);
    free(text);
    rollmap_free(rm);
    return kept;
}
