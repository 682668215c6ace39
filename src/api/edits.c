#include "api/edits.h"

#include "base/words.h"
#include "furnish/furniture.h"
#include "stock/restock.h"

#include <string.h>

// Reads "4" or "4=TEXT". Returns the space, or NONE.
static int find_room(const Graph *graph, const char *option, const char *value, const char **text,
                     GError **error) {
    g_autofree char *digits = g_strndup(value, strcspn(value, "="));
    bool has_text = value[strlen(digits)] == '=';
    int number = 0;
    if (!parse_int(g_strstrip(digits), 1, G_MAXINT, &number) || has_text != (text != NULL)) {
        fail(error, ERROR_USAGE, "--%s takes a room's number%s, not '%s'", option,
             text ? " and a text, as in 4=\"Wine cellar\"" : "", value);
        return NONE;
    }
    if (text)
        *text = strchr(value, '=') + 1;
    int room = graph_find_number(graph, number, error);
    if (room == NONE)
        g_prefix_error(error, "--%s: ", option);
    return room;
}

// A map names a theme's file without its folder, so that is looked for where the user is. The
// caller frees the theme: it is this map's, and must not become the workspace's.
static Theme *load_theme_of_map(rollmap *rm, const Graph *graph, GError **error) {
    const char *name = graph_option(graph, "theme");
    if (!name)
        name = g_strcmp0(graph->origin.generator, "ruin") == 0 ? "ruin" : "dungeon";
    g_autofree char *base = shown_name(name);
    g_autoptr(GError) cause = NULL;
    Theme *theme = theme_load(base, &rm->provider, &rm->warnings, &cause);
    if (!theme)
        fail(error, ERROR_USAGE, "--reroll needs the map's theme; give it with --theme (%s)",
             cause->message);
    return theme;
}

static bool reroll(rollmap *rm, Map *map, GError **error) {
    g_auto(GStrv) values = settings_list(&rm->settings, OPTION_REROLL);
    if (!*values)
        return true;
    bool is_theme_given = settings_has(&rm->settings, OPTION_THEME);
    g_autoptr(Theme) own_theme = is_theme_given ? NULL : load_theme_of_map(rm, map->graph, error);
    Request request = {.theme = is_theme_given ? workspace_theme(rm, error) : own_theme,
                       .seed = seed_from_text(workspace_choose_seed(rm))};
    Random random = random_stream(request.seed, STREAM_FURNITURE);
    for (char **value = values; request.theme && *value; value++) {
        int room = find_room(map->graph, "reroll", *value, NULL, error);
        if (room == NONE || !restock_room(map->graph, room, &request, error))
            return false;
        replace_furniture(map, room, &random);
        map->graph->origin.edited = true;
    }
    return request.theme != NULL;
}

static void replace_notes(Graph *graph, int room, const char *text, bool secret) {
    GArray *notes = space_at(graph, room)->contents.notes;
    for (int i = length_of(notes) - 1; i >= 0; i--)
        if (AT(notes, Note, i).secret == secret)
            g_array_remove_index(notes, i);
    g_autoptr(GString) sentence = g_string_new(text);
    make_sentence(sentence);
    Note note = {.text = graph_keep(graph, sentence->str), .secret = secret};
    if (sentence->len)
        g_array_insert_val(notes, secret ? notes->len : 0, note);
}

bool edit_rooms(rollmap *rm, Map *map, GError **error) {
    static const struct {
        OptionId id;
        const char *name;
    } TEXTS[] = {{OPTION_NAME, "name"}, {OPTION_NOTE, "note"}, {OPTION_SECRET_NOTE, "secret-note"}};
    Graph *graph = map->graph;
    if (!reroll(rm, map, error))
        return false;
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        g_auto(GStrv) values = settings_list(&rm->settings, TEXTS[i].id);
        for (char **value = values; *value; value++) {
            const char *text = "";
            int room = find_room(graph, TEXTS[i].name, *value, &text, error);
            if (room == NONE)
                return false;
            if (TEXTS[i].id == OPTION_NAME)
                space_at(graph, room)->identity.name = graph_keep(graph, text);
            else
                replace_notes(graph, room, text, TEXTS[i].id == OPTION_SECRET_NOTE);
            graph->origin.edited = true;
        }
    }
    return true;
}
