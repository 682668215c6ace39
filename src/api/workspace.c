// Workspaces, commands and options.
#include "api/workspace.h"

#include "base/assets.h"
#include "base/words.h"

const char *rollmap_version(void) {
    return ROLLMAP_VERSION;
}

void rollmap_claim_fonts(void) {
    fonts_claim_process();
}

rollmap *rollmap_new(void) {
    rollmap *rm = g_new0(rollmap, 1);
    rm->settings.command = COMMAND_COUNT;
    rm->provider.files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    rm->provider.opened = g_ptr_array_new_with_free_func(g_free);
    return rm;
}

rollmap *rollmap_copy(const rollmap *rm) {
    rollmap *copy = rollmap_new();
    copy->settings.command = rm->settings.command;
    for (int i = 0; i < OPTION_ID_COUNT; i++)
        copy->settings.values[i] = g_strdup(rm->settings.values[i]);
    copy->most_rooms = rm->most_rooms;
    copy->provider.is_closed = rm->provider.is_closed;
    GHashTableIter walk;
    g_hash_table_iter_init(&walk, rm->provider.files);
    for (gpointer name = NULL, bytes = NULL; g_hash_table_iter_next(&walk, &name, &bytes);)
        g_hash_table_insert(copy->provider.files, g_strdup(name), g_bytes_ref(bytes));
    return copy;
}

static void forget_themes(rollmap *rm) {
    g_clear_pointer(&rm->theme, theme_free);
    g_clear_pointer(&rm->grim_theme, theme_free);
    g_clear_pointer(&rm->theme_of_map, theme_free);
    g_clear_pointer(&rm->theme_of_map_name, g_free);
}

void workspace_forget_files(rollmap *rm) {
    forget_themes(rm);
    g_clear_pointer(&rm->style, style_free);
    g_clear_pointer(&rm->phrases, phrases_free);
}

// Returns the fonts that rollmap_warm_up began to load, or NULL.
static Fonts *wait_for_fonts(rollmap *rm) {
    void *fonts = NULL;
    if (rm->font_loader)
        pthread_join(*rm->font_loader, &fonts);
    g_clear_pointer(&rm->font_loader, g_free);
    return fonts;
}

void rollmap_free(rollmap *rm) {
    if (!rm)
        return;
    settings_clear(&rm->settings);
    warnings_clear(&rm->warnings);
    workspace_forget_files(rm);
    fonts_free(rm->fonts);
    fonts_free(wait_for_fonts(rm));
    g_hash_table_unref(rm->provider.files);
    g_ptr_array_unref(rm->provider.opened);
    g_free(rm->seed);
    g_free(rm->error);
    g_free(rm->text);
    g_free(rm);
}

rollmap_status workspace_finish(rollmap *rm, GError *error) {
    rm->progress = 0;
    if (!error)
        return ROLLMAP_OK;
    g_free(rm->error);
    rm->error = g_utf8_make_valid(error->message, -1);
    ErrorKind kind = error_kind(error);
    g_error_free(error);
    return kind == ERROR_USAGE   ? ROLLMAP_BAD_USAGE
           : kind == ERROR_INPUT ? ROLLMAP_BAD_INPUT
                                 : ROLLMAP_IO_FAILED;
}

const char *workspace_keep(rollmap *rm, char *text) {
    g_free(rm->text);
    rm->text = text;
    return text;
}

void rollmap_set_cancel(rollmap *rm, rollmap_cancel *is_abandoned, void *closure) {
    rm->cancel =
        (Cancel){.is_abandoned = is_abandoned, .closure = closure, .progress = &rm->progress};
}

double rollmap_progress(const rollmap *rm) {
    return rm->progress;
}

const char *rollmap_error(const rollmap *rm) {
    return rm->error ? rm->error : "";
}

const char *rollmap_next_warning(rollmap *rm) {
    return workspace_keep(rm, warnings_take(&rm->warnings));
}

static const Command *command_at(int index) {
    static const Command NO_COMMAND = {0};
    return index >= 0 && index < COMMAND_COUNT ? &COMMANDS[index] : &NO_COMMAND;
}

const char *rollmap_command_name(int index) {
    return command_at(index)->name;
}

const char *rollmap_command_arguments(int index) {
    return command_at(index)->arguments;
}

const char *rollmap_command_help(int index) {
    return command_at(index)->help;
}

// Forgets what was loaded for an option.
static void forget(rollmap *rm, OptionId id) {
    if (id == OPTION_THEME)
        forget_themes(rm);
    if (id == OPTION_STYLE || id == OPTION_FONT)
        g_clear_pointer(&rm->style, style_free);
    if (id == OPTION_LANG)
        g_clear_pointer(&rm->phrases, phrases_free);
}

rollmap_status rollmap_begin(rollmap *rm, const char *command) {
    const char *names[COMMAND_COUNT + 1];
    for (int i = 0; i <= COMMAND_COUNT; i++)
        names[i] = rollmap_command_name(i);
    GError *error = NULL;
    int index = choose_word("command", command, names, &error);
    if (index != NONE) {
        // The default style and language are every command's, and so stay loaded.
        for (OptionId id = 0; id < OPTION_ID_COUNT; id++)
            if (id == OPTION_THEME || settings_has(&rm->settings, id))
                forget(rm, id);
        settings_clear(&rm->settings);
        rm->settings.command = (CommandId)index;
        g_hash_table_remove_all(rm->provider.files);
        g_ptr_array_set_size(rm->provider.opened, 0);
        g_clear_pointer(&rm->seed, g_free);
    }
    return workspace_finish(rm, error);
}

int rollmap_command_index(const rollmap *rm) {
    return rm->settings.command == COMMAND_COUNT ? NONE : (int)rm->settings.command;
}

void rollmap_unset(rollmap *rm, const char *option) {
    const rollmap_option *found = settings_find(&rm->settings, option);
    if (!found || !settings_has(&rm->settings, found->id))
        return;
    g_clear_pointer(&rm->settings.values[found->id], g_free);
    forget(rm, found->id);
}

rollmap_status rollmap_set(rollmap *rm, const char *option, const char *value) {
    GError *error = NULL;
    if (rm->settings.command == COMMAND_COUNT) {
        fail(&error, ERROR_USAGE, "choose a command with rollmap_begin first");
    } else if (settings_set(&rm->settings, option, value, &error)) {
        forget(rm, settings_find(&rm->settings, option)->id);
    }
    return workspace_finish(rm, error);
}

const char *rollmap_get(const rollmap *rm, const char *option) {
    const rollmap_option *found = settings_find(&rm->settings, option);
    return found ? rm->settings.values[found->id] : NULL;
}

const rollmap_option *rollmap_option_at(const rollmap *rm, int index) {
    return settings_option_at(&rm->settings, index);
}

const rollmap_option *rollmap_option_find(const rollmap *rm, const char *name) {
    return settings_find(&rm->settings, name);
}

const char *rollmap_option_name(const rollmap_option *option) {
    return option->name;
}

const char *rollmap_option_value_name(const rollmap_option *option) {
    return option->value_name;
}

const char *rollmap_option_default(const rollmap_option *option) {
    return option->fallback;
}

const char *rollmap_option_help(const rollmap_option *option) {
    return option->help;
}

int rollmap_option_needs(const rollmap_option *option) {
    return option->needs;
}

bool rollmap_option_range(const rollmap_option *option, int *min, int *max) {
    *min = option->min;
    *max = option->max;
    return option->type == VALUE_NUMBER;
}

bool rollmap_option_repeats(const rollmap_option *option) {
    return option->repeats;
}

bool workspace_require(const rollmap *rm, CommandId command, GError **error) {
    return rm->settings.command == command ||
           fail(error, ERROR_USAGE, "choose the command %s with rollmap_begin first",
                COMMANDS[command].name);
}

// Picked seeds are short, so that they are easy to type again.
const char *workspace_choose_seed(rollmap *rm) {
    enum { LARGEST_PICKED = 999999 };
    if (!rm->seed)
        rm->seed = settings_has(&rm->settings, OPTION_SEED)
                       ? g_strdup(settings_text(&rm->settings, OPTION_SEED))
                       : g_strdup_printf("%d", g_random_int_range(1, LARGEST_PICKED + 1));
    return rm->seed;
}

const char *rollmap_used_seed(const rollmap *rm) {
    return rm->seed;
}

static bool fail_unsuited(const Command *command, const char *name, GError **error) {
    g_autoptr(GString) suited = g_string_new(NULL);
    g_autofree const char **names = asset_names(THEME_FILES.folder);
    for (int i = 0; names[i]; i++) {
        g_auto(Warnings) ignored = {0};
        g_autoptr(Theme) theme = theme_load(names[i], NULL, &ignored, NULL);
        if (theme && command->suits(theme))
            g_string_append_printf(suited, "%s%s", suited->len ? ", " : "", names[i]);
    }
    return fail(error, ERROR_USAGE,
                "the theme '%s' has no tables for %s; use or extend one that has: %s", name,
                command->name, suited->str);
}

const Theme *workspace_any_theme(rollmap *rm, GError **error) {
    const char *name = settings_text(&rm->settings, OPTION_THEME);
    if (!rm->theme)
        rm->theme = theme_load(name ? name : "dungeon", &rm->provider, &rm->warnings, error);
    return rm->theme;
}

bool rollmap_theme_suits(rollmap *rm, const char *command) {
    const Theme *theme = workspace_any_theme(rm, NULL);
    for (int i = 0; theme && i < COMMAND_COUNT; i++)
        if (same_word(command, COMMANDS[i].name))
            return !COMMANDS[i].suits || COMMANDS[i].suits(theme);
    return false;
}

const Theme *workspace_theme(rollmap *rm, GError **error) {
    const Command *command = command_at((int)rm->settings.command);
    const char *name = settings_text(&rm->settings, OPTION_THEME);
    if (!settings_find(&rm->settings, "theme")) {
        fail(error, ERROR_USAGE, "choose a generator with rollmap_begin first");
        return NULL;
    }
    return workspace_any_theme(rm, error) && (!command->suits || command->suits(rm->theme) ||
                                              fail_unsuited(command, name, error))
               ? rm->theme
               : NULL;
}

const Theme *workspace_theme_in_tone(rollmap *rm, Tone tone, GError **error) {
    const Theme *theme = workspace_theme(rm, error);
    if (!theme || tone == TONE_LIGHT)
        return theme;
    // Most of its files have just been read, and their warnings given.
    g_auto(Warnings) repeated = {0};
    if (!rm->grim_theme)
        rm->grim_theme = theme_load_in_tone(settings_text(&rm->settings, OPTION_THEME), tone,
                                            &rm->provider, &repeated, error);
    return rm->grim_theme;
}

const Theme *workspace_voice(rollmap *rm, GError **error) {
    const char *word = settings_text(&rm->settings, OPTION_TONE);
    const char *name = settings_text(&rm->settings, OPTION_THEME);
    int tone = word ? choose_word("tone", word, TONE_NAMES, error) : TONE_LIGHT;
    const Theme *theme = tone == NONE ? NULL : workspace_theme(rm, error);
    if (!theme || tone == TONE_LIGHT)
        return theme;
    if (!theme->has_grim_tone) {
        warn(&rm->warnings, "the theme '%s' has no grim tone, so the key is in its usual one",
             name);
        return theme;
    }
    return workspace_theme_in_tone(rm, TONE_GRIM, error);
}

const Style *workspace_style(rollmap *rm, GError **error) {
    const char *name = settings_text(&rm->settings, OPTION_STYLE);
    if (rm->style)
        return rm->style;
    rm->style = style_load(name ? name : DEFAULT_STYLE, &rm->provider, &rm->warnings, error);
    if (rm->style && settings_has(&rm->settings, OPTION_FONT)) {
        g_free(rm->style->font);
        rm->style->font = g_strdup(settings_text(&rm->settings, OPTION_FONT));
    }
    return rm->style;
}

// A style must still open on a machine that lacks its font, so that is only a warning.
bool workspace_setter(rollmap *rm, Typesetter *setter, GError **error) {
    if (!workspace_style(rm, error))
        return false;
    if (!rm->fonts)
        rm->fonts = wait_for_fonts(rm);
    if (!rm->fonts && !(rm->fonts = fonts_new(error)))
        return false;
    g_autofree char *fault = fonts_find_fault(rm->fonts, rm->style->font);
    if (fault && settings_has(&rm->settings, OPTION_FONT))
        return fail(error, ERROR_USAGE, "%s", fault);
    if (fault)
        warn(&rm->warnings, "%s", fault);
    *setter = (Typesetter){.fonts = rm->fonts, .style = rm->style, .warnings = &rm->warnings};
    return true;
}

const Phrases *workspace_phrases(rollmap *rm, GError **error) {
    const char *language = settings_text(&rm->settings, OPTION_LANG);
    if (!rm->phrases)
        rm->phrases = phrases_load(language ? language : "en", &rm->provider, &rm->warnings, error);
    return rm->phrases;
}

// A file that fails to load is listed too. Its error comes from the call that needs it.
const char *rollmap_used_file(rollmap *rm, int index) {
    g_autoptr(GError) theme_error = NULL;
    g_autoptr(GError) style_error = NULL;
    g_autoptr(GError) language_error = NULL;
    if (settings_has(&rm->settings, OPTION_THEME))
        workspace_theme(rm, &theme_error);
    if (settings_has(&rm->settings, OPTION_STYLE))
        workspace_style(rm, &style_error);
    if (settings_has(&rm->settings, OPTION_LANG))
        workspace_phrases(rm, &language_error);
    GPtrArray *paths = rm->provider.opened;
    const char *steps = settings_text(&rm->settings, OPTION_STEPS);
    if (steps && !g_ptr_array_find_with_equal_func(paths, steps, g_str_equal, NULL))
        g_ptr_array_add(paths, g_strdup(steps));
    return index >= 0 && (guint)index < paths->len ? paths->pdata[index] : NULL;
}
