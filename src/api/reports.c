// Text for people: rolls, odds, and what is built in.
#include "api/workspace.h"

#include "base/assets.h"
#include "base/words.h"
#include "describe/explain.h"
#include "describe/headings.h"
#include "edit/step.h"
#include "format/formats.h"
#include "generate/small.h"
#include "parse/document.h"
#include "prop/group.h"
#include "theme/room_lookup.h"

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
    enum { NAME_COLUMNS = 14 };
    int padding = MAX(NAME_COLUMNS - (int)g_utf8_strlen(name, -1), 0);
    g_string_append_printf(out, "%s%*s %s\n", name, padding, "", about);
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

static void describe_prop(GString *about, const void *entry) {
    const Prop *prop = entry;
    g_autofree char *width = describe_length(prop->size.x);
    g_autofree char *depth = describe_length(prop->size.y);
    g_string_printf(about, "%sx%s cells%s%s", width, depth,
                    prop->is_hung        ? ", on a wall"
                    : prop->is_underfoot ? ", underfoot"
                                         : "",
                    prop->light_reach > 0 ? ", gives light" : "");
}

static void append_once(GString *list, const char *name) {
    g_auto(GStrv) names = g_strsplit(list->str, ", ", -1);
    if (!g_strv_contains((const char *const *)names, name))
        g_string_append_printf(list, "%s%s", list->len ? ", " : "", name);
}

static void describe_group(GString *about, const void *entry) {
    FOR_EACH (const GroupPiece, piece, ((const PropGroup *)entry)->pieces)
        append_once(about, piece->choices[0]->name);
}

static void describe_interior(GString *about, const void *entry) {
    FOR_EACH (const InteriorItem, item, ((const Interior *)entry)->groups)
        append_once(about, item->groups[0]->name);
}

static bool list_section(rollmap *rm, CatalogueSection section, GString *out, GError **error) {
    static void (*const DESCRIBERS[])(GString *, const void *) = {describe_prop, describe_group,
                                                                  describe_interior};
    const Theme *theme = workspace_any_theme(rm, error);
    g_autofree const char **names = catalogue_names(theme_catalogue(theme), section);
    for (const char **name = names; *name; name++) {
        g_autoptr(GString) about = g_string_new(NULL);
        DESCRIBERS[section](about, catalogue_find(theme_catalogue(theme), section, *name));
        append_row(out, *name, about->str);
    }
    return theme != NULL;
}

static bool list_props(rollmap *rm, GString *out, GError **error) {
    return list_section(rm, SECTION_PROPS, out, error);
}

static bool list_groups(rollmap *rm, GString *out, GError **error) {
    return list_section(rm, SECTION_GROUPS, out, error);
}

static bool list_interiors(rollmap *rm, GString *out, GError **error) {
    return list_section(rm, SECTION_INTERIORS, out, error);
}

static bool list_rooms(rollmap *rm, GString *out, GError **error) {
    const Theme *theme = workspace_any_theme(rm, error);
    g_autoptr(GArray) types = theme ? theme_room_types(theme, true) : ARRAY_OF(RoomType);
    FOR_EACH (const RoomType, type, types) {
        const Interior *interior = room_type_interior(type, theme_catalogue(theme));
        g_autofree char *about =
            interior ? g_strconcat("interior: ", interior->name, NULL) : g_strdup("no interior");
        append_row(out, type->name->text, about);
    }
    return theme != NULL;
}

rollmap_status rollmap_list(rollmap *rm, const char *what, const char **text) {
    static const char *const NAMES[] = {"themes",  "styles",    "symbols", "props",
                                        "groups",  "interiors", "rooms",   "forms",
                                        "formats", "steps",     NULL};
    static bool (*const LISTS[])(rollmap *, GString *, GError **) = {
        list_themes,    list_styles, list_symbols, list_props,   list_groups,
        list_interiors, list_rooms,  list_forms,   list_formats, list_steps};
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
    FileKind files = index == 2                             ? PHRASE_FILES
                     : index != 0                           ? STYLE_FILES
                     : same_word(name, COMMON_THEME)        ? COMMON_FILES
                     : asset_find(THEME_PARTS.folder, name) ? THEME_PARTS
                                                            : THEME_FILES;
    const Asset *asset = index == NONE ? NULL : asset_find(files.folder, name);
    if (index != NONE && !asset)
        check_builtin_name(files, name, &error);
    return report(rm, asset ? g_strdup((const char *)asset->data) : NULL, text, error);
}
