#include "api/options.h"

#include "base/limits.h"
#include "base/words.h"

#include <string.h>

// Parts the values of an option that repeats. No value may hold it.
#define SEPARATOR "\x1f"

// Of each pair, only one may be given.
static const struct {
    OptionId one, other;
    const char *why;
} RIVALS[] = {
    {OPTION_CELL, OPTION_WIDTH, "--cell and --width both set the size"},
    {OPTION_CELL, OPTION_PAPER, "--cell and --paper both set the size"},
    {OPTION_CELL, OPTION_SQUARE, "--cell and --square both set the size"},
    {OPTION_CELL, OPTION_FOLD, "--cell and --fold both set the size"},
    {OPTION_CELL, OPTION_ORIENTATION, "--cell and --orientation both set the size"},
    {OPTION_WIDTH, OPTION_PAPER, "--width and --paper both set the size"},
    {OPTION_WIDTH, OPTION_SQUARE, "--width and --square both set the size"},
    {OPTION_WIDTH, OPTION_FOLD, "--width and --fold both set the size"},
    {OPTION_WIDTH, OPTION_ORIENTATION, "--width and --orientation both set the size"},
    {OPTION_SQUARE, OPTION_FOLD, "--square and --fold are two kinds of print"},
    {OPTION_FOLD, OPTION_BARE, "--fold makes a folded sheet with a key, and --bare a map without"},
    {OPTION_FOLD, OPTION_ORIENTATION, "--fold sets the --orientation itself"},
    {OPTION_FOLD, OPTION_KEEP_FRAME,
     "--fold lays its pages out afresh, which --keep-frame forbids"},
    {OPTION_CONTACT, OPTION_BOOK_TITLE,
     "--contact makes sample sheets, and --book-title a booklet"},
    {OPTION_TARGET, OPTION_AGAINST, "--target and --against both say what to beat"},
};

const rollmap_option *settings_option_at(const Settings *settings, int index) {
    for (int i = 0; i < OPTION_ROWS; i++)
        if ((OPTIONS[i].commands & 1U << settings->command) && index-- == 0)
            return &OPTIONS[i];
    return NULL;
}

const rollmap_option *settings_find(const Settings *settings, const char *name) {
    for (int i = 0; i < OPTION_ROWS; i++)
        if ((OPTIONS[i].commands & 1U << settings->command) && strcmp(OPTIONS[i].name, name) == 0)
            return &OPTIONS[i];
    return NULL;
}

void settings_clear(Settings *settings) {
    for (int i = 0; i < OPTION_ID_COUNT; i++)
        g_clear_pointer(&settings->values[i], g_free);
}

static bool fail_unknown(const Settings *settings, const char *name, GError **error) {
    const char *command = COMMANDS[settings->command].name;
    g_autofree const char **names = g_new0(const char *, OPTION_ROWS + 1);
    for (int i = 0; i < OPTION_ROWS; i++) {
        const rollmap_option *option = settings_option_at(settings, i);
        names[i] = option ? option->name : NULL;
        if (strcmp(OPTIONS[i].name, name) == 0)
            return fail(error, ERROR_USAGE, "--%s does not apply to %s", name, command);
    }
    const char *nearest = nearest_word(name, names);
    if (nearest)
        return fail(error, ERROR_USAGE, "unknown option --%s; did you mean --%s?", name, nearest);
    return fail(error, ERROR_USAGE, "unknown option --%s; 'rollmap %s --help' lists them", name,
                command);
}

static bool check_value(const rollmap_option *option, const char *value, GError **error) {
    int number = 0;
    if (option->type == VALUE_SWITCH)
        return !value || same_word(value, "yes") || same_word(value, "no") ||
               fail(error, ERROR_USAGE, "--%s takes no value, or yes or no", option->name);
    if (!value || !*value)
        return fail(error, ERROR_USAGE, "--%s needs a value: %s", option->name, option->value_name);
    if (option->repeats && strstr(value, SEPARATOR))
        return fail(error, ERROR_USAGE, "--%s holds a control character", option->name);
    if (option->type == VALUE_NUMBER)
        return parse_int(value, option->min, option->max, &number) ||
               fail(error, ERROR_USAGE, "--%s must be a whole number from %d to %d, not '%s'",
                    option->name, option->min, option->max, value);
    if (option->type == VALUE_TEXT && !g_utf8_validate(value, -1, NULL))
        return fail(error, ERROR_USAGE, "--%s must be text in UTF-8", option->name);
    return option->type != VALUE_TEXT || g_utf8_strlen(value, -1) <= LIMIT_TEXT_CHARS ||
           fail(error, ERROR_USAGE, "--%s passes the limit of %d characters", option->name,
                LIMIT_TEXT_CHARS);
}

bool settings_set(Settings *settings, const char *name, const char *value, GError **error) {
    const rollmap_option *option = settings_find(settings, name);
    if (!option)
        return fail_unknown(settings, name, error);
    if (!check_value(option, value, error))
        return false;
    if (option->type == VALUE_SWITCH)
        value = value && same_word(value, "no") ? NULL : "yes";
    for (int i = 0; value && i < COUNT_OF(RIVALS); i++)
        if ((option->id == RIVALS[i].one && settings->values[RIVALS[i].other]) ||
            (option->id == RIVALS[i].other && settings->values[RIVALS[i].one]))
            return fail(error, ERROR_USAGE, "%s; give one of them", RIVALS[i].why);

    const char *before = option->repeats ? settings->values[option->id] : NULL;
    char *kept = before ? g_strconcat(before, SEPARATOR, value, NULL) : g_strdup(value);
    g_free(settings->values[option->id]);
    settings->values[option->id] = kept;
    return true;
}

char **settings_list(const Settings *settings, OptionId id) {
    return g_strsplit(settings->values[id] ? settings->values[id] : "", SEPARATOR, -1);
}

bool settings_has(const Settings *settings, OptionId id) {
    return settings->values[id] != NULL;
}

const char *settings_text(const Settings *settings, OptionId id) {
    for (int i = 0; !settings->values[id] && i < OPTION_ROWS; i++)
        if (OPTIONS[i].id == id && (OPTIONS[i].commands & 1U << settings->command))
            return OPTIONS[i].fallback;
    return settings->values[id];
}

int settings_number(const Settings *settings, OptionId id) {
    const char *text = settings_text(settings, id);
    int number = 0;
    return text && parse_int(text, G_MININT, G_MAXINT, &number) ? number : 0;
}

char *shown_name(const char *name_or_path) {
    g_autofree char *base = g_path_get_basename(name_or_path);
    return g_utf8_make_valid(base, -1);
}

static char *recorded_value(const Settings *settings, const rollmap_option *option) {
    const char *value = settings_text(settings, option->id);
    if (!value)
        return NULL;
    if (option->type == VALUE_NUMBER)
        return g_strdup_printf("%d", settings_number(settings, option->id));
    return option->type == VALUE_NAME_OR_PATH ? shown_name(value) : g_strdup(value);
}

static void record(const Settings *settings, bool of_sheet, Graph *graph) {
    const rollmap_option *option = NULL;
    for (int i = 0; (option = settings_option_at(settings, i)); i++) {
        g_autofree char *value = recorded_value(settings, option);
        bool is_changed = g_strcmp0(value, option->fallback) != 0;
        // Without --rooms, a cluster's own dice say how many there are.
        bool is_implied = option->id == OPTION_ROOMS && !settings_has(settings, OPTION_ROOMS) &&
                          settings_has(settings, OPTION_DICE);
        if (option->recording == RECORD_ALWAYS
                ? !of_sheet && !is_implied
                : is_changed &&
                      option->recording == (of_sheet ? RECORD_ON_SHEET : RECORD_IF_CHANGED))
            graph_add_option(graph,
                             (SourceOption){.name = option->name,
                                            .value = option->type == VALUE_SWITCH ? NULL : value,
                                            .is_number = option->type == VALUE_NUMBER});
    }
}

void settings_record(const Settings *settings, Graph *graph) {
    record(settings, false, graph);
}

void settings_record_look(const Settings *settings, Graph *graph) {
    record(settings, true, graph);
}
