#include "format/map_json_head.h"

#include "base/limits.h"
#include "base/words.h"
#include "format/adventure_json.h"
#include "format/map_json.h"
#include "format/map_json_notes.h"
#include "model/ids.h"
#include "model/space_figure.h"

#include <string.h>

// An editor may add "$schema" to get help with the keys, which changes nothing of the map.
static bool matches_checksum(json_t *file, const char *checksum) {
    json_auto_t *rest = json_copy(file);
    json_t *source = json_copy(json_object_get(file, "source"));
    json_object_del(source, "checksum");
    json_object_set_new(rest, "source", source);
    json_object_del(rest, "$schema");
    g_autofree char *actual = checksum_of_json(rest);
    return same_word(actual, checksum);
}

// Version 0.1.0 wrote no checksum. A later file without one has had it taken out.
static bool was_changed_by_hand(JsonReader *json, const Graph *graph, const json_t *source) {
    const char *checksum = json_get_text(json, source, "checksum");
    const char *version = graph->origin.version;
    if (checksum)
        return !matches_checksum(json->root, checksum);
    return version && strcmp(version, "0.1.0") != 0;
}

static void read_origin(JsonReader *json, Graph *graph, const json_t *source) {
    Origin *origin = &graph->origin;
    origin->generator = graph_keep(graph, json_get_text(json, source, "generator"));
    origin->seed = graph_keep(graph, json_get_text(json, source, "seed"));
    origin->version = graph_keep(graph, json_get_text(json, source, "rollmap"));
    origin->form = graph_keep(graph, json_get_text(json, source, "form"));
    origin->tool = graph_keep(graph, json_get_text(json, source, "imported"));
    origin->edited =
        json_get_flag(json, source, "edited") || was_changed_by_hand(json, graph, source);
    json_t *options = json_get_object(json, source, "options");
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (options, name, value) {
        g_autofree char *digits =
            g_strdup_printf("%" JSON_INTEGER_FORMAT, json_integer_value(value));
        SourceOption option = {.name = name, .is_number = json_is_integer(value)};
        option.value = json_is_string(value) ? json_get_text(json, options, name)
                       : option.is_number    ? digits
                                             : NULL;
        if (option.value || json_is_true(value))
            graph_add_option(graph, option);
    }
}

// The file gives open country as "outdoors", which holds for all its levels.
static void read_levels(JsonReader *json, Graph *graph) {
    static const char *const KEYS[] = {"level", "name", "surround", "hull", NULL};
    bool is_country = json_get_flag(json, json->root, "outdoors");
    Level levels[LIMIT_LEVELS + 1] = {{0}};
    bool is_listed[LIMIT_LEVELS + 1] = {false};
    int deepest = 1;
    const json_t *list = json_get_list(json, json->root, "levels", JSON_OBJECT);
    for (size_t i = 0; !json->error && i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        json_expect_keys(json, item, KEYS);
        int number = json_get_int(json, item, "level", 1, LIMIT_LEVELS, 1);
        if (is_listed[number])
            json_fail(json, item, "level", "level %d is listed twice", number);
        is_listed[number] = true;
        levels[number].name = json_get_text(json, item, "name");
        levels[number].surround =
            (Surround)json_get_choice(json, item, "surround", SURROUND_NAMES, SURROUND_ROCK);
        levels[number].has_hull = json_get_flag(json, item, "hull") && !is_country;
        deepest = MAX(deepest, number);
    }
    for (int number = 1; number <= deepest; number++) {
        if (is_country)
            levels[number].surround = SURROUND_COUNTRY;
        graph_set_level(graph, number, levels[number]);
    }
}

void read_map_head(JsonReader *json, Graph *graph) {
    static const char *const KEYS[] = {
        "format",  "version",   "title",    "place",   "scale",     "source",   "spaces",
        "links",   "openings",  "features", "marks",   "rolls",     "outdoors", "notes",
        "levels",  "placer",    "last_id",  "traced",  "dressing",  "props",    "$schema",
        "courses", "buildings", "streets",  "palette", "adventure", NULL};
    json_t *root = json->root;
    const char *format = json_string_value(json_object_get(root, "format"));
    if (!format || !same_word(format, "rollmap"))
        json_fail(json, root, "format",
                  "this is not a map file, which has \"format\": \"rollmap\"");
    int version = json_get_int(json, root, "version", 1, G_MAXINT, REQUIRED);
    if (version > MAP_FILE_VERSION)
        json_fail(json, root, "version",
                  "this map is of version %d, and this rollmap reads up to %d; use a newer one",
                  version, MAP_FILE_VERSION);
    json_expect_keys(json, root, KEYS);
    graph->title = graph_keep(graph, json_get_text(json, root, "title"));
    graph->place = graph_keep(graph, json_get_text(json, root, "place"));
    graph->palette = graph_keep(graph, json_get_text(json, root, "palette"));
    read_notes_json(json, root, graph, graph->notes);
    read_levels(json, graph);
    const json_t *scale = json_get_object(json, root, "scale");
    if (scale) {
        double size = graph->cell_size = json_number_value(json_object_get(scale, "size"));
        if (size < 0.001 || size > LIMIT_COORDINATE)
            json_fail(json, scale, "size", "'size' must be a number from 0.001 to %d",
                      LIMIT_COORDINATE);
        graph->cell_unit = graph_keep(graph, json_need_text(json, scale, "unit"));
    }
    read_origin(json, graph, json_get_object(json, root, "source"));
}

// Release 0.1.0 saved no placer, `traced`, facings or ids of parts, and a file written by hand may
// lack them.
void fill_in_map_defaults(JsonReader *json, Map *map) {
    static const json_int_t HIGHEST_ID = 999999999999999;
    Graph *graph = map->graph;
    Placer likely = PLACER_DUNGEON;
    FOR_EACH (const Space, space, graph->spaces)
        likely = space->identity.die.top ? PLACER_CLUSTER : likely;
    graph->placer = (Placer)json_get_choice(json, json->root, "placer", PLACER_NAMES, (int)likely);
    graph->is_traced = json_object_get(json->root, "traced")
                           ? json_get_flag(json, json->root, "traced")
                           : graph->origin.tool != NULL;
    const json_t *last_id = json_object_get(json->root, "last_id");
    graph->last_id = json_integer_value(last_id);
    if (last_id && (graph->last_id < 1 || graph->last_id > HIGHEST_ID))
        json_fail(json, json->root, "last_id",
                  "'last_id' must be a whole number from 1, of up to 15 digits");
    if (json->error)
        return;
    read_adventure_json(json, graph);
    graph_fit_figures(graph);
    map_give_ids(map);
}
