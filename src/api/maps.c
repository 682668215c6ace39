// Making and reading maps.
#include "api/workspace.h"

#include "format/graph_yaml.h"
#include "format/map_json.h"
#include "place/place.h"
#include "sheet/specimen.h"

#include <string.h>

// Picked seeds are short, so that they are easy to type again.
enum { LARGEST_PICKED_SEED = 999999 };

static rollmap_status hand_over(rollmap *rm, Map *made, bool is_new, rollmap_map **map,
                                GError *error) {
    *map = made ? g_new(rollmap_map, 1) : NULL;
    if (made)
        **map = (rollmap_map){.map = made, .is_new = is_new};
    return workspace_finish(rm, error);
}

static char *choose_seed(const Settings *settings) {
    if (settings_has(settings, OPTION_SEED))
        return g_strdup(settings_text(settings, OPTION_SEED));
    return g_strdup_printf("%d", g_random_int_range(1, LARGEST_PICKED_SEED + 1));
}

static Map *record_and_place(const Settings *settings, Graph *graph, const char *seed,
                             GError **error) {
    if (settings_has(settings, OPTION_TITLE))
        graph->title = graph_keep(graph, settings_text(settings, OPTION_TITLE));
    graph->origin.generator = COMMANDS[settings->command].name;
    graph->origin.seed = graph_keep(graph, seed);
    graph->origin.version = ROLLMAP_VERSION;
    settings_record(settings, graph);
    return place_graph(graph, seed_from_text(seed), error);
}

static Map *generate(rollmap *rm, GError **error) {
    const Settings *settings = &rm->settings;
    const Theme *theme = workspace_theme(rm, error);
    if (!theme)
        return NULL;
    g_autofree char *seed = choose_seed(settings);
    Request request = {.theme = theme,
                       .seed = seed_from_text(seed),
                       .rooms = settings_number(settings, OPTION_ROOMS),
                       .rooms_given = settings_has(settings, OPTION_ROOMS),
                       .levels = settings_number(settings, OPTION_LEVELS),
                       .loops = settings_number(settings, OPTION_LOOPS),
                       .form = settings_text(settings, OPTION_FORM),
                       .segments = settings_number(settings, OPTION_SEGMENTS),
                       .length = settings_number(settings, OPTION_LENGTH),
                       .no_ends = settings_has(settings, OPTION_NO_ENDS),
                       .depth = settings_number(settings, OPTION_DEPTH),
                       .warnings = &rm->warnings,
                       .strict = settings_has(settings, OPTION_STRICT),
                       .dice = settings_text(settings, OPTION_DICE)};
    g_autoptr(Graph) graph = COMMANDS[settings->command].generate(&request, error);
    return graph ? record_and_place(settings, graph, seed, error) : NULL;
}

rollmap_status rollmap_generate(rollmap *rm, rollmap_map **map) {
    GError *error = NULL;
    Map *made = generate(rm, &error);
    return hand_over(rm, made, true, map, error);
}

static Map *lay_out_graph(rollmap *rm, const Source *source, GError **error) {
    g_autofree char *seed = choose_seed(&rm->settings);
    g_autoptr(Graph) graph = read_graph_yaml(source, seed_from_text(seed), &rm->warnings, error);
    if (!graph)
        return NULL;
    g_autofree char *file = shown_name(source->name);
    graph_add_option(graph, (SourceOption){.name = SOURCE_FILE_OPTION, .value = file});
    Map *map = record_and_place(&rm->settings, graph, seed, error);
    if (!map)
        g_prefix_error(error, "%s: ", source->name);
    return map;
}

// A graph may be written as JSON too, but has none of a map's own keys.
static bool is_saved_map(const char *text) {
    return text[strspn(text, " \t\n")] == '{' &&
           (strstr(text, "\"format\"") || strstr(text, "\"spaces\"") || !strstr(text, "links"));
}

static Map *read_source(rollmap *rm, const Source *source, GError **error) {
    if (rm->settings.command != COMMAND_RENDER) {
        fail(error, ERROR_USAGE, "choose the command render with rollmap_begin first");
        return NULL;
    }
    if (!is_saved_map(source->text))
        return lay_out_graph(rm, source, error);
    if (settings_has(&rm->settings, OPTION_SEED)) {
        fail(
            error, ERROR_USAGE,
            "--seed does not apply to a saved map; to lay it out anew, write its graph with -o NAME.yaml and render that");
        return NULL;
    }
    Map *map = read_map_json(source, &rm->warnings, error);
    if (map && settings_has(&rm->settings, OPTION_TITLE)) {
        map->graph->title = graph_keep(map->graph, settings_text(&rm->settings, OPTION_TITLE));
        map->graph->origin.edited = true;
    }
    return map;
}

rollmap_status rollmap_read(rollmap *rm, const char *name, const void *data, size_t size,
                            rollmap_map **map) {
    GError *error = NULL;
    g_autoptr(Source) source = source_decode(name, data, size, &error);
    Map *made = source ? read_source(rm, source, &error) : NULL;
    return hand_over(rm, made, made && !is_saved_map(source->text), map, error);
}

rollmap_status rollmap_read_file(rollmap *rm, const char *path, rollmap_map **map) {
    GError *error = NULL;
    g_autoptr(Source) source = source_read(path, &error);
    Map *made = source ? read_source(rm, source, &error) : NULL;
    return hand_over(rm, made, made && !is_saved_map(source->text), map, error);
}

rollmap_status rollmap_symbols(rollmap *rm, rollmap_map **map) {
    GError *error = NULL;
    const Phrases *phrases = workspace_phrases(rm, &error);
    rollmap_status status =
        hand_over(rm, phrases ? specimen_new(phrases) : NULL, false, map, error);
    if (*map)
        (*map)->is_specimen = true;
    return status;
}

void rollmap_map_free(rollmap_map *map) {
    if (map)
        map_free(map->map);
    g_free(map);
}

const char *rollmap_map_title(const rollmap_map *map) {
    return map->map->graph->title;
}

const char *rollmap_map_generator(const rollmap_map *map) {
    return map->map->graph->origin.generator;
}

const char *rollmap_map_seed(const rollmap_map *map) {
    return map->map->graph->origin.seed;
}

int rollmap_map_is_new(const rollmap_map *map) {
    return map->is_new;
}
