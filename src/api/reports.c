// Text for people: rolls, odds, and what is built in.
#include "api/workspace.h"

#include "base/assets.h"
#include "base/words.h"
#include "describe/explain.h"
#include "edit/step.h"
#include "format/formats.h"
#include "generate/small.h"
#include "parse/document.h"

static rollmap_status report(rollmap *rm, char *made, const char **text, GError *error) {
    *text = workspace_keep(rm, made);
    return workspace_finish(rm, error);
}

rollmap_status rollmap_explain(rollmap *rm, const rollmap_map *map, const char **text) {
    char *rolls = map->cast ? explain_cast(map->cast) : explain_rolls(map->map->graph);
    return report(rm, rolls, text, NULL);
}

rollmap_status rollmap_odds(rollmap *rm, const char **text) {
    GError *error = NULL;
    const Theme *theme = workspace_theme(rm, &error);
    const Command *command = theme ? &COMMANDS[rm->settings.command] : NULL;
    if (command && !command->odds)
        fail(&error, ERROR_USAGE, "%s has no table of odds", command->name);
    char *odds = command && command->odds ? command->odds(theme) : NULL;
    return report(rm, odds, text, error);
}

static void append_row(GString *out, const char *name, const char *about) {
    g_string_append_printf(out, "%-14s %s\n", name, about);
}

static bool list_files(rollmap *rm, FileKind kind, GString *out, GError **error) {
    g_autofree const char **names = asset_names(kind.folder);
    for (int i = 0; names[i]; i++) {
        g_autoptr(GPtrArray) documents =
            inheritance_load(kind, names[i], &rm->provider, &rm->warnings, error);
        if (!documents)
            return false;
        const Node *about = node_get(document_root(documents->pdata[documents->len - 1]), "about");
        append_row(out, names[i], about ? about->text : "");
    }
    return true;
}

static bool list_themes(rollmap *rm, GString *out, GError **error) {
    return list_files(rm, THEME_FILES, out, error);
}

static bool list_styles(rollmap *rm, GString *out, GError **error) {
    return list_files(rm, STYLE_FILES, out, error);
}

static const char *describe_role(Role role) {
    switch (role) {
    case ROLE_DOORWAY:
        return "a way through a wall";
    case ROLE_FIXTURE:
        return "in a wall";
    case ROLE_PARTITION:
        return "a mark within a room";
    case ROLE_FLIGHT:
        return "a way to another level";
    case ROLE_UNDERFOOT:
        return "a feature underfoot";
    case ROLE_SOLID:
        return "a solid feature";
    default:
        return "a sign that rollmap adds";
    }
}

static bool list_symbols(rollmap *rm, GString *out, GError **error) {
    const Phrases *phrases = workspace_phrases(rm, error);
    for (Symbol symbol = 0; phrases && symbol < SYMBOL_COUNT; symbol++) {
        g_autofree char *about =
            g_strdup_printf("%s: %s", phrase(phrases, "symbols.%s", symbol_name(symbol)),
                            describe_role(symbol_info(symbol)->role));
        append_row(out, symbol_name(symbol), about);
    }
    return phrases != NULL;
}

static bool list_forms(rollmap *rm, GString *out, GError **error) {
    (void)rm;
    (void)error;
    for (const Form *form = FORMS; form->name; form++)
        append_row(out, form->name, form->links);
    return true;
}

static bool list_formats(rollmap *rm, GString *out, GError **error) {
    (void)rm;
    (void)error;
    for (const Format *format = FORMATS; format->name; format++)
        append_row(out, format->name, format->about);
    return true;
}

static bool list_steps(rollmap *rm G_GNUC_UNUSED, GString *out, GError **error G_GNUC_UNUSED) {
    for (StepKind kind = 0; kind < STEP_KIND_COUNT; kind++)
        append_row(out, step_verb(kind), step_examples(kind));
    return true;
}

rollmap_status rollmap_list(rollmap *rm, const char *what, const char **text) {
    static const char *const NAMES[] = {"themes",  "styles", "symbols", "forms",
                                        "formats", "steps",  NULL};
    static bool (*const LISTS[])(rollmap *, GString *, GError **) = {
        list_themes, list_styles, list_symbols, list_forms, list_formats, list_steps};
    GError *error = NULL;
    GString *out = g_string_new(NULL);
    int index = choose_word("list", what, NAMES, &error);
    bool ok = index != NONE && LISTS[index](rm, out, &error);
    return report(rm, g_string_free(out, !ok), text, error);
}

rollmap_status rollmap_show(rollmap *rm, const char *kind, const char *name, const char **text) {
    const char *const kinds[] = {THEME_FILES.noun, STYLE_FILES.noun, PHRASE_FILES.noun, NULL};
    GError *error = NULL;
    int index = choose_word("kind of file", kind, kinds, &error);
    FileKind files = index == 2                      ? PHRASE_FILES
                     : index != 0                    ? STYLE_FILES
                     : same_word(name, COMMON_THEME) ? COMMON_FILES
                                                     : THEME_FILES;
    const Asset *asset = index == NONE ? NULL : asset_find(files.folder, name);
    if (index != NONE && !asset)
        check_builtin_name(files, name, &error);
    return report(rm, asset ? g_strdup((const char *)asset->data) : NULL, text, error);
}
