// Making and reading maps.
#include "api/workspace.h"

#include "api/confinement.h"
#include "api/edits.h"
#include "api/pipeline.h"
#include "api/projections.h"
#include "api/towns.h"
#include "base/words.h"
#include "exchange/import.h"
#include "format/chart_read.h"
#include "format/graph_yaml.h"
#include "format/map_json.h"
#include "format/recognise.h"
#include "generate/decks.h"
#include "model/halving.h"
#include "sheet/furniture_specimen.h"
#include "sheet/specimen.h"
#include "stock/people.h"

#include <string.h>

static rollmap_status hand_over(rollmap *rm, Map *made, rollmap_map **map, GError *error) {
    *map = made ? g_new(rollmap_map, 1) : NULL;
    if (made)
        **map = (rollmap_map){.map = made};
    return workspace_finish(rm, error);
}

static Map *record_and_place(rollmap *rm, Graph *graph, const Request *request, GError **error) {
    record_origin(rm, graph);
    Map *map = place_and_stock(rm, graph, request, error);
    if (map)
        finish_map(map, request->seed);
    return map;
}

Request workspace_request(rollmap *rm, const Theme *theme, uint64_t seed) {
    const Settings *settings = &rm->settings;
    OptionId people = settings->command == COMMAND_NPC ? OPTION_COUNT : OPTION_NPCS;
    enum { FOLDED_CAST = 12 };
    bool fills_fold = people == OPTION_COUNT && settings_has(settings, OPTION_FOLD) &&
                      !settings_has(settings, people);
    return (Request){.theme = theme,
                     .has_adventure = !settings_has(settings, OPTION_NO_ADVENTURE),
                     .has_title = settings_has(settings, OPTION_TITLE),
                     .seed = seed,
                     .people = fills_fold                        ? FOLDED_CAST
                               : settings_text(settings, people) ? settings_number(settings, people)
                                                                 : NONE,
                     .is_full = settings_has(settings, OPTION_FULL),
                     .letters = settings_has(settings, OPTION_LETTERS),
                     .rooms = settings_number(settings, OPTION_ROOMS),
                     .rooms_given = settings_has(settings, OPTION_ROOMS),
                     .levels = settings_number(settings, OPTION_LEVELS),
                     .storeys = settings_number(settings, OPTION_STOREYS),
                     .loops = settings_number(settings, OPTION_LOOPS),
                     .form = settings_text(settings, OPTION_FORM),
                     .segments = settings_number(settings, OPTION_SEGMENTS),
                     .length = settings_number(settings, OPTION_LENGTH),
                     .no_ends = settings_has(settings, OPTION_NO_ENDS),
                     .depth = settings_number(settings, OPTION_DEPTH),
                     .warnings = &rm->warnings,
                     .strict = settings_has(settings, OPTION_STRICT),
                     .is_compact = settings_has(settings, OPTION_COMPACT),
                     .dice = settings_text(settings, OPTION_DICE)};
}

static Map *generate(rollmap *rm, GError **error) {
    const Settings *settings = &rm->settings;
    const Theme *theme = workspace_theme(rm, error);
    if (!theme || (!COMMANDS[settings->command].suits &&
                   !fail(error, ERROR_USAGE, "choose a generator with rollmap_begin first")))
        return NULL;
    Request request = workspace_request(rm, theme, seed_from_text(workspace_choose_seed(rm)));
    if (!(request.voice = workspace_voice(rm, error)))
        return NULL;
    if (settings->command == COMMAND_TOWN)
        return roll_town(rm, &request, error);
    g_autoptr(Graph) graph = COMMANDS[settings->command].generate(&request, error);
    if (!graph)
        return NULL;
    apply_hull(graph, &theme->hull);
    return record_and_place(rm, graph, &request, error);
}

static rollmap_status hand_over_new_cast(rollmap *rm, rollmap_map **handle) {
    GError *error = NULL;
    const Theme *theme = workspace_theme(rm, &error);
    *handle = NULL;
    if (!theme)
        return workspace_finish(rm, error);
    Request request = workspace_request(rm, theme, seed_from_text(workspace_choose_seed(rm)));
    Cast *cast = generate_cast(&request, &error);
    if (cast) {
        cast->seed = g_string_chunk_insert(cast->texts, rm->seed);
        *handle = g_new(rollmap_map, 1);
        **handle = (rollmap_map){.cast = cast};
    }
    return workspace_finish(rm, error);
}

rollmap_status rollmap_generate(rollmap *rm, rollmap_map **map) {
    GError *error = NULL;
    g_clear_pointer(&rm->seed, g_free);
    if (rm->settings.command == COMMAND_NPC)
        return hand_over_new_cast(rm, map);
    Map *made = generate(rm, &error);
    return hand_over(rm, made, map, error);
}

static Graph *read_graph(rollmap *rm, const Opened *opened, const Request *request,
                         GError **error) {
    GraphRequest wanted = {.theme = request->theme,
                           .seed = request->seed,
                           .is_building = settings_has(&rm->settings, OPTION_AS_BUILDING),
                           .describes_rooms = settings_has(&rm->settings, OPTION_THEME),
                           .warnings = &rm->warnings};
    if (!opened->is_chart)
        return read_graph_yaml(opened->source, &wanted, error);
    g_autoptr(Document) chart = read_chart(opened->source, &rm->warnings, error);
    return chart ? read_graph_document(chart, &wanted, error) : NULL;
}

static Map *lay_out_graph(rollmap *rm, const Opened *opened, GError **error) {
    const Source *source = opened->source;
    Request request = {.seed = seed_from_text(workspace_choose_seed(rm)),
                       .people = settings_number(&rm->settings, OPTION_NPCS),
                       .warnings = &rm->warnings};
    request.theme = workspace_any_theme(rm, error);
    g_autoptr(Graph) graph = request.theme ? read_graph(rm, opened, &request, error) : NULL;
    if (!graph)
        return NULL;
    if (!graph->palette && settings_has(&rm->settings, OPTION_THEME))
        graph->palette = graph_keep(graph, request.theme->palette);
    g_autofree char *file = shown_name(source->name);
    graph_add_option(graph, (SourceOption){.name = SOURCE_FILE_OPTION, .value = file});
    Map *map = record_and_place(rm, graph, &request, error);
    if (map)
        warn_of_left_out(map, source->name, &rm->warnings);
    else
        g_prefix_error(error, "%s: ", source->name);
    return map;
}

static bool check_flags_suit(const Settings *settings, bool is_graph, GError **error) {
    bool rerolls = settings_has(settings, OPTION_REROLL) || settings->command == COMMAND_EDIT;
    if (!is_graph && settings_has(settings, OPTION_NPCS))
        return fail(error, ERROR_USAGE,
                    "--npcs does not apply to a saved map, which has its people");
    if (!is_graph && settings_has(settings, OPTION_AS_BUILDING))
        return fail(error, ERROR_USAGE,
                    "--as-building lays out a graph or a chart, and this map is laid out already");
    if (!is_graph && !rerolls && settings_has(settings, OPTION_SEED))
        return fail(
            error, ERROR_USAGE,
            "--seed does not apply to a saved map; to lay it out anew, write its graph with -o NAME.yaml and render that");
    return !settings_has(settings, OPTION_THEME) || rerolls || is_graph ||
           fail(error, ERROR_USAGE, "--theme applies to a saved map only with --reroll");
}

static Map *read_source(rollmap *rm, const Opened *opened, GError **error) {
    const Source *source = opened->source;
    bool is_graph = opened->is_graph;
    if (rm->settings.command != COMMAND_EXPLORE &&
        ((rm->settings.command != COMMAND_EDIT && !workspace_require(rm, COMMAND_RENDER, error)) ||
         !check_flags_suit(&rm->settings, is_graph, error)))
        return NULL;
    g_autoptr(Map) map = is_graph ? lay_out_graph(rm, opened, error)
                         : opened->tool
                             ? import_map(source, opened->tool, &rm->warnings, error)
                             : read_map_json(source, confined_cells(rm), &rm->warnings, error);
    if (map && !is_graph && settings_has(&rm->settings, OPTION_TITLE)) {
        map->graph->title = graph_keep(map->graph, settings_text(&rm->settings, OPTION_TITLE));
        map->graph->origin.edited = true;
    }
    if (map && settings_has(&rm->settings, OPTION_HALVE_SQUARES) && !map_halve_squares(map, error))
        return NULL;
    return map && confined_map_fits(rm, map, error)
               ? edit_as_options_ask(rm, g_steal_pointer(&map), error)
               : NULL;
}

rollmap_status rollmap_read(rollmap *rm, const char *name, const void *data, size_t size,
                            rollmap_map **map) {
    GError *error = NULL;
    g_clear_pointer(&rm->seed, g_free);
    g_auto(Opened) opened = {0};
    Map *made =
        open_bytes(name, data, size, settings_text(&rm->settings, OPTION_FROM), &opened, &error)
            ? read_source(rm, &opened, &error)
            : NULL;
    rollmap_status status = hand_over(rm, made, map, error);
    if (*map)
        (*map)->read_from = opened.tool ? opened.tool : opened.is_graph ? "graph" : "map";
    return status;
}

// A picture's map comes before its pixels, so the start of a huge one will do.
rollmap_status rollmap_read_file(rollmap *rm, const char *path, rollmap_map **map) {
    GError *error = NULL;
    g_autoptr(GString) bytes = workspace_read_file(rm, path, &error);
    if (!bytes)
        return hand_over(rm, NULL, map, error);
    return rollmap_read(rm, strcmp(path, "-") == 0 ? "stdin" : path, bytes->str, bytes->len, map);
}

rollmap_status rollmap_edit(rollmap *rm, const rollmap_map *map, const char *steps,
                            rollmap_map **edited) {
    GError *error = NULL;
    g_clear_pointer(&rm->seed, g_free);
    bool is_editable = !map->cast && !map->is_specimen && !map->is_view;
    Map *made = workspace_require(rm, COMMAND_EDIT, &error) &&
                        (is_editable || fail(&error, ERROR_USAGE, "only a GM's map can be edited"))
                    ? edit_by_lines(rm, map->map, steps, &error)
                    : NULL;
    rollmap_status status = hand_over(rm, made, edited, error);
    if (*edited)
        (*edited)->read_from = map->read_from;
    return status;
}

static Map *make_specimen(rollmap *rm, const char *what, GError **error) {
    enum { SYMBOLS, PROPS, GROUPS, ROOMS };
    static const char *const NAMES[] = {"symbols", "props", "groups", "rooms", NULL};
    int kind = choose_word("list with a picture", what, NAMES, error);
    bool is_slanted = false;
    Viewpoint viewpoint;
    const Phrases *phrases =
        kind == NONE || !read_projection(&rm->settings, &is_slanted, &viewpoint, error)
            ? NULL
            : workspace_phrases(rm, error);
    if (!phrases || kind == SYMBOLS)
        return phrases ? specimen_new(phrases, is_slanted) : NULL;
    const Theme *theme = workspace_any_theme(rm, error);
    if (!theme)
        return NULL;
    if (kind == ROOMS)
        return room_specimen_new(theme, seed_from_text(workspace_choose_seed(rm)), phrases,
                                 is_slanted);
    return kind == PROPS ? prop_specimen_new(theme, phrases, is_slanted)
                         : group_specimen_new(theme, phrases, is_slanted);
}

rollmap_status rollmap_specimen(rollmap *rm, const char *what, rollmap_map **map) {
    GError *error = NULL;
    g_clear_pointer(&rm->seed, g_free);
    Map *made = make_specimen(rm, what, &error);
    rollmap_status status = hand_over(rm, made, map, error);
    if (*map)
        (*map)->is_specimen = true;
    return status;
}

rollmap_status rollmap_symbols(rollmap *rm, rollmap_map **map) {
    return rollmap_specimen(rm, "symbols", map);
}

void rollmap_map_free(rollmap_map *map) {
    if (!map)
        return;
    map_free(map->map);
    cast_free(map->cast);
    g_free(map);
}

const char *rollmap_map_title(const rollmap_map *map) {
    return map->cast ? NULL : map->map->graph->title;
}

const char *rollmap_map_generator(const rollmap_map *map) {
    return map->cast ? COMMANDS[COMMAND_NPC].name : map->map->graph->origin.generator;
}

const char *rollmap_map_seed(const rollmap_map *map) {
    return map->cast ? map->cast->seed : map->map->graph->origin.seed;
}

const char *rollmap_map_version(const rollmap_map *map) {
    return map->cast ? ROLLMAP_VERSION : map->map->graph->origin.version;
}

bool rollmap_map_is_edited(const rollmap_map *map) {
    return map->map && map->map->graph->origin.edited;
}

const char *rollmap_map_read_from(const rollmap_map *map) {
    return map->read_from;
}
