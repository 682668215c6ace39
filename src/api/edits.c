#include "api/edits.h"

#include "api/confinement.h"
#include "base/words.h"
#include "edit/edit.h"
#include "model/storeys.h"

#include <string.h>

// Reads "4" or "4=TEXT" from each value of a flag.
static bool add_flag_steps(const Settings *settings, GArray *steps, GError **error) {
    static const struct {
        OptionId id;
        StepKind kind;
        const char *name;
    } FLAGS[] = {{OPTION_REROLL, STEP_REROLL, "reroll"},
                 {OPTION_NAME, STEP_NAME, "name"},
                 {OPTION_NOTE, STEP_NOTE, "note"},
                 {OPTION_SECRET_NOTE, STEP_SECRET, "secret-note"}};
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        g_auto(GStrv) values = settings_list(settings, FLAGS[i].id);
        bool takes_text = FLAGS[i].kind != STEP_REROLL;
        for (char **value = values; *value; value++) {
            const char *equals = strchr(*value, '=');
            g_autofree char *digits = g_strndup(*value, strcspn(*value, "="));
            int number = 0;
            if (!parse_int(g_strstrip(digits), 1, G_MAXINT, &number) ||
                takes_text != (equals != NULL))
                return fail(error, ERROR_USAGE, "--%s takes a room's number%s, not '%s'",
                            FLAGS[i].name, takes_text ? " and a text, as in 4=\"Wine cellar\"" : "",
                            *value);
            steps_add_for_flag(steps, FLAGS[i].name, FLAGS[i].kind, number,
                               equals ? equals + 1 : NULL);
        }
    }
    return true;
}

static bool add_option_steps(rollmap *rm, GArray *steps, GError **error) {
    if (!add_flag_steps(&rm->settings, steps, error))
        return false;
    g_auto(GStrv) sentences = settings_list(&rm->settings, OPTION_STEP);
    for (char **sentence = sentences; *sentence; sentence++)
        if (!steps_add_sentence(steps, *sentence, error))
            return false;
    const char *path = settings_text(&rm->settings, OPTION_STEPS);
    if (!path)
        return true;
    g_autoptr(GString) bytes = workspace_read_file(rm, path, error);
    g_autoptr(Source) source = bytes ? source_decode(strcmp(path, "-") == 0 ? "stdin" : path,
                                                     bytes->str, bytes->len, error)
                                     : NULL;
    return source && steps_add_lines(steps, source, error);
}

static const char *name_theme_of_map(const Graph *graph) {
    if (graph_option(graph, "theme") && !graph_is_town(graph))
        return graph_option(graph, "theme");
    if (graph_ground_level(graph))
        return "manor";
    if (g_strcmp0(graph->origin.generator, "ruin") == 0)
        return "ruin";
    return graph_is_country(graph) ? "wilderness" : "dungeon";
}

static Tone tone_of_map(const Graph *graph) {
    const char *tone = graph_option(graph, "tone");
    return tone && same_word(tone, TONE_NAMES[TONE_GRIM]) ? TONE_GRIM : TONE_LIGHT;
}

// A map names a theme's file without its folder, so that is looked for where the user is. The theme
// stays loaded for the next step, but apart from the workspace's own, which is for other maps too.
static const Theme *load_theme_of_map(rollmap *rm, const Graph *graph, GError **error) {
    g_autofree char *name = shown_name(name_theme_of_map(graph));
    Tone tone = tone_of_map(graph);
    if (rm->theme_of_map && g_str_equal(name, rm->theme_of_map_name) &&
        rm->theme_of_map->tone == tone)
        return rm->theme_of_map;
    g_autoptr(GError) cause = NULL;
    g_clear_pointer(&rm->theme_of_map, theme_free);
    rm->theme_of_map = theme_load_in_tone(name, tone, &rm->provider, &rm->warnings, &cause);
    g_free(rm->theme_of_map_name);
    rm->theme_of_map_name = g_steal_pointer(&name);
    if (!rm->theme_of_map)
        fail(error, ERROR_USAGE, "new contents need the map's theme; give it with --theme (%s)",
             cause->message);
    return rm->theme_of_map;
}

static bool find_theme(rollmap *rm, const Graph *graph, ThemeUse use, const Theme **theme,
                       GError **error) {
    if (use == THEME_UNUSED)
        return true;
    if (settings_has(&rm->settings, OPTION_THEME))
        return (*theme = workspace_theme(rm, error)) &&
               (!(*theme)->has_grim_tone ||
                (*theme = workspace_theme_in_tone(rm, tone_of_map(graph), error)));
    *theme = load_theme_of_map(rm, graph, use == THEME_NEEDED ? error : NULL);
    return *theme || use != THEME_NEEDED;
}

// Each building of a town has the theme that its type names, which `loaded` keeps by that name. One
// whose theme cannot be found gets the map's.
static const Theme **load_building_themes(rollmap *rm, const Graph *town, GHashTable *loaded) {
    const Theme **themes = g_new0(const Theme *, town->buildings->len + 1);
    for (int i = 0; i < length_of(town->buildings); i++) {
        const char *type = AT(town->buildings, Building, i).type;
        g_autofree char *name = type ? shown_name(type) : NULL;
        if (name && !g_hash_table_contains(loaded, name))
            g_hash_table_insert(loaded, g_strdup(name),
                                theme_load(name, &rm->provider, &rm->warnings, NULL));
        themes[i] = name ? g_hash_table_lookup(loaded, name) : NULL;
    }
    return themes;
}

// A seed is picked only for steps that are asked to roll, so that the others give the same map
// every time.
static Map *apply_steps(rollmap *rm, const Map *map, const GArray *steps, GError **error) {
    ThemeUse use = steps_theme_use(steps);
    EditSettings settings = {.most_cells = confined_cells(rm), .cancel = &rm->cancel};
    if (!find_theme(rm, map->graph, use, &settings.theme, error))
        return NULL;
    g_autoptr(GHashTable) loaded =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)theme_free);
    g_autofree const Theme **of_buildings =
        use != THEME_UNUSED && !settings_has(&rm->settings, OPTION_THEME)
            ? load_building_themes(rm, map->graph, loaded)
            : NULL;
    settings.building_themes = of_buildings;
    if (use == THEME_NEEDED || settings_has(&rm->settings, OPTION_SEED))
        settings.seed = seed_from_text(rm->seed ? rm->seed : workspace_choose_seed(rm));
    g_autoptr(Map) edited = map_edit(map, steps, &settings, &rm->warnings, error);
    return edited && confined_map_fits(rm, edited, error) ? g_steal_pointer(&edited) : NULL;
}

Map *edit_as_options_ask(rollmap *rm, Map *map, GError **error) {
    g_autoptr(Map) given = map;
    g_autoptr(GArray) steps = steps_new();
    if (!add_option_steps(rm, steps, error))
        return NULL;
    return steps->len ? apply_steps(rm, given, steps, error) : g_steal_pointer(&given);
}

Map *edit_by_lines(rollmap *rm, const Map *map, const char *lines, GError **error) {
    g_autoptr(GArray) steps = steps_new();
    g_autofree char *text = g_strdup(lines);
    return steps_add_lines(steps, &(Source){.text = text}, error)
               ? apply_steps(rm, map, steps, error)
               : NULL;
}
