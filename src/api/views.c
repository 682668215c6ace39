#include "api/views.h"

#include "base/words.h"
#include "describe/units.h"
#include "model/secrets.h"
#include "model/town.h"
#include "model/walk.h"

#include <string.h>

static const char *const VIEW_NAMES[] = {
    [VIEW_GM] = "gm", [VIEW_PLAYER] = "player", [VIEW_TABLE] = "table", "both", NULL};

bool choose_view(const Settings *settings, int traits, ViewKind *kind, GError **error) {
    bool reveals = settings_has(settings, OPTION_REVEAL);
    bool is_for_players = reveals || settings->command == COMMAND_EXPLORE ||
                          settings_has(settings, OPTION_FOUND) ||
                          settings_has(settings, OPTION_KEEP_FRAME);
    const char *usual =
        (settings_has(settings, OPTION_SQUARE) || traits & ROLLMAP_FORMAT_IS_SCENE) && !reveals &&
                settings->command != COMMAND_EXPLORE
            ? "table"
        : is_for_players ? "player"
                         : "gm";
    const char *given = settings_text(settings, OPTION_VIEW);
    int index = choose_word("view", given ? given : usual, VIEW_NAMES, error);
    *kind = (ViewKind)CLAMP(index, VIEW_GM, VIEW_TABLE);
    if (index > VIEW_TABLE)
        return fail(error, ERROR_USAGE,
                    "the view 'both' is two files; write 'gm' and 'player' in turn");
    return index != NONE &&
           (!reveals || index != VIEW_TABLE ||
            fail(error, ERROR_USAGE,
                 "--reveal does not apply to the table view, which shows every room"));
}

// The items of every value of an option, parted at commas and spaces.
static char **list_items(const Settings *settings, OptionId id) {
    g_auto(GStrv) values = settings_list(settings, id);
    g_autofree char *joined = g_strjoinv(",", values);
    return g_strsplit_set(joined, ", ", -1);
}

static bool read_revealed(const Settings *settings, const Graph *graph, bool *revealed,
                          GError **error) {
    g_auto(GStrv) items = list_items(settings, OPTION_REVEAL);
    for (char **item = items; *item; item++) {
        g_auto(GStrv) ends = g_strsplit(*item, "-", 2);
        Span span = {0};
        if (!**item)
            continue;
        if (!parse_int(ends[0], 1, G_MAXINT, &span.first) ||
            !parse_int(ends[ends[1] ? 1 : 0], span.first, G_MAXINT, &span.last))
            return fail(error, ERROR_USAGE,
                        "--reveal takes rooms' numbers, as in 1,2,5-7, not '%s'", *item);
        if (graph_find_number(graph, span.first, error) == NONE ||
            graph_find_number(graph, span.last, error) == NONE)
            return false;
        for (int i = 0; i < space_count(graph); i++)
            revealed[i] |= span_has(span, space_at(graph, i)->identity.number);
    }
    return true;
}

// An end without a number, such as the outside or a tunnel, is 0.
static int number_of_end(const Graph *graph, int end) {
    return end_is_space(end) ? space_at(graph, end)->identity.number : 0;
}

static bool read_found(const Settings *settings, const Graph *graph, bool *found, GError **error) {
    g_auto(GStrv) items = list_items(settings, OPTION_FOUND);
    g_autoptr(Buckets) links = links_by_space(graph);
    for (char **item = items; *item; item++) {
        g_auto(GStrv) ends = g_strsplit(*item, ":", 2);
        int one = 0;
        int other = 0;
        bool is_any = false;
        if (!**item)
            continue;
        if (!ends[1] || !parse_int(ends[0], 0, G_MAXINT, &one) ||
            !parse_int(ends[1], 0, G_MAXINT, &other))
            return fail(
                error, ERROR_USAGE,
                "--found takes two rooms' numbers, as in 6:7, or 6:0 for a way to a passage or the outside, not '%s'",
                *item);
        for (int i = 0; i < link_count(graph); i++) {
            int from =
                number_of_end(graph, link_destination(graph, links, i, link_at(graph, i)->to));
            int to =
                number_of_end(graph, link_destination(graph, links, i, link_at(graph, i)->from));
            if (link_at(graph, i)->way.secret && MIN(from, to) == MIN(one, other) &&
                MAX(from, to) == MAX(one, other))
                is_any = found[i] = true;
        }
        if (!is_any)
            return fail(error, ERROR_USAGE, "--found: there is no secret door between %d and %d",
                        one, other);
    }
    return true;
}

static Map *view_for_players(const Settings *settings, const Map *map, ViewKind kind,
                             bool keeps_place, GError **error) {
    g_autofree bool *revealed = g_new0(bool, space_count(map->graph));
    g_autofree bool *found = g_new0(bool, link_count(map->graph) + 1);
    if (!read_revealed(settings, map->graph, revealed, error) ||
        !read_found(settings, map->graph, found, error))
        return NULL;
    g_autoptr(Map) view =
        map_view(map, &(View){.kind = kind,
                              .revealed = settings_has(settings, OPTION_REVEAL) ? revealed : NULL,
                              .found = found,
                              .keeps_place = keeps_place});
    if (space_count(view->graph) == 0)
        fail(
            error, ERROR_USAGE,
            "players can see nothing of this map, as it has no open way in; use --reveal or --found");
    return space_count(view->graph) ? g_steal_pointer(&view) : NULL;
}

// Another tool's map may not say how a part of it is reached.
static void warn_of_unreached(const Graph *graph, Warnings *warnings) {
    g_autofree bool *starts = unlinked_starts(graph);
    bool has_entrance = graph_entrance_count(graph) > 0;
    int parts = 0;
    for (int i = 0; i < space_count(graph); i++)
        parts += starts[i] && (has_entrance ||
                               space_at(graph, i)->floor.level > space_at(graph, 0)->floor.level);
    if (parts)
        warn(
            warnings,
            "parts of the map with no known way in are left out (%d); --reveal or --view table shows them",
            parts);
}

bool choose_building(const Settings *settings, const Map *town, Map **house, GError **error) {
    int building = settings_number(settings, OPTION_BUILDING);
    int count = length_of(town->graph->buildings);
    if (building > count)
        return count ? fail(error, ERROR_USAGE, "--building: this town's buildings go up to %d",
                            count)
                     : fail(error, ERROR_USAGE, "--building applies only to a town");
    if (building && settings_has(settings, OPTION_KEEP_FRAME))
        return fail(error, ERROR_USAGE, "--keep-frame does not apply to one building of a town");
    *house = building ? map_of_building(town, building) : NULL;
    return !*house || space_count((*house)->graph) > 0 ||
           fail(error, ERROR_USAGE, "--building: nothing is left of building %d", building);
}

bool apply_view(rollmap *rm, const rollmap_map *handle, int traits, Map **shown, GError **error) {
    static const char *const UNITS[] = {"ft", "m", NULL};
    const Settings *settings = &rm->settings;
    const Map *map = handle->map;
    bool keeps_place =
        settings_has(settings, OPTION_KEEP_FRAME) ||
        (settings_has(settings, OPTION_ONLY_LEVEL) && !(traits & ROLLMAP_FORMAT_IS_BOARD));
    const char *unit = settings_text(settings, OPTION_UNITS);
    int is_metric = unit ? choose_word("unit", unit, UNITS, error) : 0;
    ViewKind kind = VIEW_GM;
    *shown = NULL;
    if (is_metric == NONE || !workspace_phrases(rm, error) ||
        !choose_view(settings, traits, &kind, error))
        return false;

    g_autoptr(Map) house = NULL;
    if (!choose_building(settings, map, &house, error))
        return false;
    map = house ? house : map;
    if (kind != VIEW_GM && !handle->is_view &&
        !(*shown = view_for_players(settings, map, kind, keeps_place, error)))
        return false;
    if (kind == VIEW_PLAYER && map->graph->is_traced && !settings_has(settings, OPTION_REVEAL))
        warn_of_unreached(map->graph, &rm->warnings);
    *shown = *shown ? *shown : g_steal_pointer(&house);
    if (unit) {
        *shown = *shown ? *shown : map_copy(map);
        // A sheet adds --units to its command, but a map file keeps only the options that made it.
        if (convert_units((*shown)->graph, is_metric, rm->phrases) &&
            !(traits & ROLLMAP_FORMAT_IS_PICTURE))
            (*shown)->graph->origin.edited = true;
    }
    return true;
}

const char *rollmap_view(const rollmap *rm, int traits) {
    ViewKind kind = VIEW_GM;
    return choose_view(&rm->settings, traits, &kind, NULL) ? VIEW_NAMES[kind] : NULL;
}

rollmap_status rollmap_next_level(rollmap *rm, const rollmap_map *map, int *level) {
    GError *error = NULL;
    if (map->cast) {
        *level = *level < 1 ? 1 : 0;
        return workspace_finish(rm, NULL);
    }
    ViewKind kind = VIEW_GM;
    bool is_seen = choose_view(&rm->settings, 0, &kind, &error) && kind != VIEW_GM && !map->is_view;
    g_autoptr(Map) house = NULL;
    is_seen &= !error && choose_building(&rm->settings, map->map, &house, &error);
    const Map *whole = house ? house : map->map;
    g_autoptr(Map) seen =
        is_seen ? view_for_players(&rm->settings, whole, kind, true, &error) : NULL;
    int next = 0;
    FOR_EACH (const Space, space, (seen ? seen : whole)->graph->spaces)
        next = space->floor.level > *level && (!next || space->floor.level < next)
                   ? space->floor.level
                   : next;
    *level = error ? 0 : next;
    return workspace_finish(rm, error);
}
