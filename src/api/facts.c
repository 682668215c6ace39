#include "api/facts.h"

#include "api/workspace.h"
#include "base/words.h"
#include "model/walk.h"

#include <string.h>

typedef enum {
    FACT_ROOMS,
    FACT_LOOPS,
    FACT_ENTRANCES,
    FACT_LEVELS,
    FACT_SECRETS,
    FACT_LOCKS,
    FACT_TRAPS,
    FACT_DEAD_ENDS,
    FACT_PEOPLE,
    FACT_WIDTH,
    FACT_HEIGHT,
    FACT_BUILDINGS,
    FACT_COUNT
} Fact;

static const char *const FACT_NAMES[FACT_COUNT + 1] = {
    [FACT_ROOMS] = "rooms",   [FACT_LOOPS] = "loops",         [FACT_ENTRANCES] = "entrances",
    [FACT_LEVELS] = "levels", [FACT_SECRETS] = "secrets",     [FACT_LOCKS] = "locks",
    [FACT_TRAPS] = "traps",   [FACT_DEAD_ENDS] = "dead-ends", [FACT_PEOPLE] = "people",
    [FACT_WIDTH] = "width",   [FACT_HEIGHT] = "height",       [FACT_BUILDINGS] = "buildings"};

static int count_in_map(const Map *map, Fact fact) {
    const Graph *graph = map->graph;
    int facts[FACT_COUNT] = {[FACT_ROOMS] = graph_room_count(graph),
                             [FACT_LOOPS] = graph_loop_count(graph),
                             [FACT_ENTRANCES] = graph_entrance_count(graph),
                             [FACT_LEVELS] = graph_deepest_level(graph),
                             [FACT_BUILDINGS] = length_of(graph->buildings)};
    FOR_EACH (const Link, link, graph->links) {
        facts[FACT_SECRETS] += link->way.secret;
        facts[FACT_LOCKS] += link->way.lock != LOCK_NONE;
        facts[FACT_TRAPS] += link->way.trapped;
    }
    FOR_EACH (const Feature, feature, map->features)
        facts[FACT_TRAPS] += feature->kind == SYMBOL_TRAP || feature->kind == SYMBOL_COVERED_PIT;
    g_autoptr(Buckets) links = links_by_space(graph);
    Rect bounds = {0};
    for (int i = 0; i < space_count(graph); i++) {
        facts[FACT_DEAD_ENDS] +=
            space_at(graph, i)->identity.kind == SPACE_ROOM && bucket_at(links, i)->len == 1;
        facts[FACT_PEOPLE] += length_of(space_at(graph, i)->contents.people);
        bounds = rect_union(bounds, space_bounds(space_at(graph, i)));
    }
    facts[FACT_WIDTH] = bounds.w;
    facts[FACT_HEIGHT] = bounds.h;
    return facts[fact];
}

// A cast is written as one sheet, so a program that goes through the levels finds one.
static int count_fact(const rollmap_map *handle, Fact fact) {
    if (handle->map)
        return count_in_map(handle->map, fact);
    int facts[FACT_COUNT] = {[FACT_PEOPLE] = length_of(handle->cast->people), [FACT_LEVELS] = 1};
    return facts[fact];
}

static bool test_one(char *text, const rollmap_map *map, bool *holds, GError **error) {
    size_t at = strcspn(text, "<>=!");
    g_autofree char *name = g_strndup(text, at);
    g_autofree char *sign = g_strndup(text + at, strspn(text + at, "<>=!"));
    int bound = 0;
    if (word_index(sign, (const char *const[]){"<", "<=", "=", "==", "!=", ">=", ">", NULL}) ==
            NONE ||
        !parse_int(g_strstrip(text + at + strlen(sign)), 0, G_MAXINT, &bound))
        return fail(error, ERROR_USAGE,
                    "--where takes conditions such as \"loops>=3, rooms<20\", in quotes");
    int fact = choose_word("count for --where", g_strstrip(name), FACT_NAMES, error);
    int count = map && fact != NONE ? count_fact(map, (Fact)fact) : 0;
    *holds &= *sign == '!' ? count != bound
                           : strchr(sign, count < bound   ? '<'
                                          : count > bound ? '>'
                                                          : '=') != NULL;
    return fact != NONE;
}

bool condition_test(const char *text, const rollmap_map *map, bool *holds, GError **error) {
    g_autoptr(GString) list = g_string_new(text);
    g_string_replace(list, " and ", ",", 0);
    g_string_replace(list, "&&", ",", 0);
    g_auto(GStrv) parts = g_strsplit(list->str, ",", -1);
    for (char **part = parts; *part; part++)
        if (!test_one(*part, map, holds, error))
            return false;
    return true;
}

int rollmap_map_count(const rollmap_map *map, const char *what) {
    int fact = word_index(what, FACT_NAMES);
    return fact == NONE ? NONE : count_fact(map, (Fact)fact);
}

bool rollmap_map_qualifies(const rollmap *rm, const rollmap_map *map) {
    g_auto(GStrv) conditions = settings_list(&rm->settings, OPTION_WHERE);
    bool holds = true;
    for (char **condition = conditions; *condition; condition++)
        if (!condition_test(*condition, map, &holds, NULL))
            return false;
    return holds;
}
