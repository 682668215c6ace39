#include "api/pipeline.h"

#include "api/confinement.h"
#include "base/limits.h"
#include "course/lay_courses.h"
#include "furnish/furniture.h"
#include "furnish/markers.h"
#include "generate/playable.h"
#include "model/ids.h"
#include "place/place.h"
#include "stock/adventure.h"
#include "stock/tone.h"

void record_origin(rollmap *rm, Graph *graph) {
    const Settings *settings = &rm->settings;
    if (settings_has(settings, OPTION_TITLE))
        graph->title = graph_keep(graph, settings_text(settings, OPTION_TITLE));
    graph->origin.generator =
        COMMANDS[COMMANDS[settings->command].suits ? settings->command : COMMAND_RENDER].name;
    graph->origin.seed = graph_keep(graph, rm->seed);
    graph->origin.version = ROLLMAP_VERSION;
    settings_record(settings, graph);
}

Map *place_and_stock(rollmap *rm, const Graph *graph, const Request *request, GError **error) {
    const Theme *voice = request->voice ? request->voice : request->theme;
    g_autoptr(Map) map = confined_graph_fits(rm, graph, error)
                             ? place_graph(graph, request->seed, &rm->cancel, error)
                             : NULL;
    if (!map || (COMMANDS[rm->settings.command].has_courses &&
                 !lay_courses(map, voice, request->seed, error)))
        return NULL;
    if (request->voice) {
        make_way_for_plot(map->graph, request);
        if (!retell_in_tone(map->graph, request, error))
            return NULL;
    }
    if (map->graph->placer != graph->placer)
        warn(
            &rm->warnings,
            "these rooms cannot all share walls within one outline, so passages join them; a house takes up to %d rooms, and few loops",
            LIMIT_HOUSE_ROOMS);
    Random furniture = random_stream(request->seed, STREAM_FURNITURE);
    g_autoptr(Narrator) narrator =
        narrator_of_map(voice->tables, stream_seed(request->seed, STREAM_FURNITURE), request->seed);
    place_furniture(map, narrator, &furniture);
    keep_playable_after_landing(map->graph, request->strict);
    bool ok = narrator_check(narrator, error) && confined_map_fits(rm, map, error) &&
              (!request->voice || tell_traps_and_seals(map->graph, request, error)) &&
              stock_map(map, request, error);
    return ok ? g_steal_pointer(&map) : NULL;
}

void finish_map(Map *map, uint64_t seed) {
    place_markers(map, seed);
    map_give_ids(map);
}
