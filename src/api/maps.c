// Making and reading maps.
#include "api/workspace.h"

#include "format/map_json.h"
#include "place/place.h"

// Picked seeds are short, so that they are easy to type again.
enum { LARGEST_PICKED_SEED = 999999 };

static rollmap_status hand_over(rollmap *rm, Map *made, rollmap_map **map, GError *error) {
    *map = made ? g_new(rollmap_map, 1) : NULL;
    if (made)
        (*map)->map = made;
    return workspace_finish(rm, error);
}

static char *choose_seed(const Settings *settings) {
    if (settings_has(settings, OPTION_SEED))
        return g_strdup(settings_text(settings, OPTION_SEED));
    return g_strdup_printf("%d", g_random_int_range(1, LARGEST_PICKED_SEED + 1));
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
                       .strict = settings_has(settings, OPTION_STRICT),
                       .dice = settings_text(settings, OPTION_DICE)};
    const Command *command = &COMMANDS[settings->command];
    g_autoptr(Graph) graph = command->generate(&request, error);
    if (!graph)
        return NULL;
    if (settings_has(settings, OPTION_TITLE))
        graph->title = graph_keep(graph, settings_text(settings, OPTION_TITLE));
    graph->origin.generator = command->name;
    graph->origin.seed = graph_keep(graph, seed);
    graph->origin.version = ROLLMAP_VERSION;
    settings_record(settings, graph);
    return place_graph(graph, request.seed, error);
}

rollmap_status rollmap_generate(rollmap *rm, rollmap_map **map) {
    GError *error = NULL;
    Map *made = generate(rm, &error);
    return hand_over(rm, made, map, error);
}

static Map *read_source(rollmap *rm, const Source *source, GError **error) {
    if (rm->settings.command != COMMAND_RENDER) {
        fail(error, ERROR_USAGE, "choose the command render with rollmap_begin first");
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
    return hand_over(rm, made, map, error);
}

rollmap_status rollmap_read_file(rollmap *rm, const char *path, rollmap_map **map) {
    GError *error = NULL;
    g_autoptr(Source) source = source_read(path, &error);
    Map *made = source ? read_source(rm, source, &error) : NULL;
    return hand_over(rm, made, map, error);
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
