// Level by level: spaces, then ways, then features. Stairs that lie on each other join their
// levels, and the rooms that the file left unnumbered are numbered last.
#include "exchange/recover.h"

#include "base/limits.h"
#include "exchange/rooms.h"
#include "exchange/ways.h"
#include "model/check.h"
#include "model/walk.h"

// A feature of the map that could carry a link.
typedef struct {
    int feature, space;
    bool is_dead_end; // stairs with no floor above their top step
} Flight;

static void add_features(Survey *survey, int level, const Grid *owners, GArray *flights) {
    Map *map = survey->map;
    FOR_EACH (const Feature, found, survey->features) {
        if (found->level != level)
            continue;
        Feature feature = *found;
        Rect cells = feature.cells;
        int space = grid_get(owners, (Point){cells.x, cells.y});
        if (space == NONE || !grid_is_all(owners, cells, space)) {
            survey_add_mark(survey, (Mark){.kind = MARK_SYMBOL,
                                           .symbol = feature.kind,
                                           .level = level,
                                           .x = cells.x,
                                           .y = cells.y,
                                           .size = {cells.w, cells.h},
                                           .side = SIDE_NONE,
                                           .facing = feature.facing,
                                           .secret = feature.secret});
            continue;
        }
        Side back = side_opposite(feature.facing);
        Flight flight = {length_of(map->features), space,
                         feature.kind == SYMBOL_STAIRS &&
                             grid_is_all(owners, rect_move(rect_edge(cells, back), back, 1), NONE)};
        if (feature.link == END_OUTSIDE)
            feature.link =
                graph_add_link(map->graph, END_OUTSIDE, space, (Way){.kind = feature.kind});
        else if (feature.link == END_UNCHARTED)
            feature.link =
                graph_add_link(map->graph, space, END_UNCHARTED, (Way){.kind = feature.kind});
        else if (symbol_is(feature.kind, ROLE_FLIGHT))
            g_array_append_val(flights, flight);
        map_add_feature(map, feature);
    }
}

static bool add_level(Survey *survey, int level, Rect bounds, GArray *flights, GError **error) {
    if (MAX(bounds.w, bounds.h) > LIMIT_EXTENT_CELLS)
        return fail(error, ERROR_INPUT, "level %d passes the limit of %d cells a side", level,
                    LIMIT_EXTENT_CELLS);
    bool is_top = space_count(survey->map->graph) == 0;
    g_autoptr(Grid) closed = grid_new(rect_grow(bounds, 1));
    g_autoptr(Grid) owners = find_spaces(survey, level, closed);
    if (!owners)
        return fail(error, ERROR_INPUT, "it passes the limit of %d rooms and passages",
                    LIMIT_IMPORT_SPACES);
    add_ways(survey, level, is_top, owners, closed);
    add_features(survey, level, owners, flights);
    return true;
}

// A stair that goes on through a level needs a second feature there.
static void join_flights(Map *map, Flight upper, Flight lower) {
    Feature top = *feature_at(map, upper.feature);
    Feature *foot = feature_at(map, lower.feature);
    if (top.kind != foot->kind || !rect_equal(top.cells, foot->cells) || top.level == foot->level ||
        top.slope == SLOPE_UP || foot->slope == SLOPE_DOWN ||
        (top.link != NONE && top.kind == SYMBOL_STAIRS))
        return;
    foot->link = graph_add_link(map->graph, upper.space, lower.space, (Way){.kind = top.kind});
    if (top.link == NONE) {
        feature_at(map, upper.feature)->link = foot->link;
        return;
    }
    top.link = foot->link;
    map_add_feature(map, top);
}

static void join_levels(Map *map, const GArray *flights) {
    g_autoptr(GHashTable) above = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    FOR_EACH (Flight, flight, flights) {
        Rect cells = feature_at(map, flight->feature)->cells;
        gint64 place = (gint64)cells.y * 4 * LIMIT_COORDINATE + cells.x;
        const Flight *upper = g_hash_table_lookup(above, &place);
        if (upper)
            join_flights(map, *upper, *flight);
        g_hash_table_insert(above, g_memdup2(&place, sizeof place), flight);
    }
}

// Where no door leads in, the likeliest stairs on the top level do.
static void guess_entrance(Map *map, const GArray *flights) {
    const Flight *best = NULL;
    int most_signs = 0;
    FOR_EACH (const Flight, flight, flights) {
        const Feature *feature = feature_at(map, flight->feature);
        int signs = flight->is_dead_end + (feature->slope == SLOPE_UP) +
                    2 * (space_at(map->graph, flight->space)->number == 1);
        if (feature->link == NONE && feature->slope != SLOPE_DOWN &&
            feature->level == space_at(map->graph, 0)->level && signs > most_signs) {
            best = flight;
            most_signs = signs;
        }
    }
    FOR_EACH (const Link, link, map->graph->links)
        best = link_is_entrance(link) && !link->way.secret ? NULL : best;
    Feature *stairs = best ? feature_at(map, best->feature) : NULL;
    if (stairs)
        stairs->link =
            graph_add_link(map->graph, END_OUTSIDE, best->space, (Way){.kind = stairs->kind});
}

static void number_the_rest(Graph *graph) {
    int count = space_count(graph);
    g_autofree int *own = ints_new(count, 0);
    g_autofree int *toured = ints_new(count + 1, NONE);
    int last = 0;
    for (int i = 0; i < count; i++) {
        own[i] = space_at(graph, i)->number;
        last = MAX(last, own[i]);
    }
    graph_number_spaces(graph);
    for (int i = 0; i < count; i++) {
        toured[space_at(graph, i)->number] = i;
        space_at(graph, i)->number = own[i];
    }
    for (int turn = 1; turn <= count; turn++)
        if (toured[turn] != NONE && !own[toured[turn]])
            space_at(graph, toured[turn])->number = ++last;
    FOR_EACH (Space, space, graph->spaces)
        space->number = space->number || !space->notes->len ? space->number : ++last;
}

static void drop_floorless_marks(Survey *survey, const Rect *bounds) {
    GArray *marks = survey->map->marks;
    int kept = 0;
    FOR_EACH (const Mark, mark, marks)
        if (!rect_is_empty(bounds[mark->level]))
            AT(marks, Mark, kept++) = *mark;
    int lost = length_of(marks) - kept;
    FOR_EACH (const Barrier, barrier, survey->barriers)
        lost += rect_is_empty(bounds[barrier->level]);
    FOR_EACH (const Remark, remark, survey->remarks)
        lost += rect_is_empty(bounds[remark->level]);
    lose(survey->losses, "marks on levels without floor", lost);
    g_array_set_size(marks, kept);
}

Map *recover_map(Survey *survey, GError **error) {
    Rect bounds[LIMIT_LEVELS + 1] = {{0}};
    FOR_EACH (const Floor, floor, survey->floors)
        bounds[floor->level] = rect_union(bounds[floor->level], rect_of_cell(floor->cell));
    g_autoptr(GArray) flights = ARRAY_OF(Flight);
    bool ok =
        (survey->floors->len ||
         fail(error, ERROR_INPUT, "it has no floor, so there is nothing to draw")) &&
        (length_of(survey->floors) <= LIMIT_IMPORT_CELLS ||
         fail(error, ERROR_INPUT, "it passes the limit of %d cells of floor", LIMIT_IMPORT_CELLS));
    for (int level = 1; ok && level <= LIMIT_LEVELS; level++)
        ok =
            rect_is_empty(bounds[level]) || add_level(survey, level, bounds[level], flights, error);
    if (!ok)
        return NULL;
    join_levels(survey->map, flights);
    guess_entrance(survey->map, flights);
    number_the_rest(survey->map->graph);
    drop_floorless_marks(survey, bounds);
    g_autoptr(Fault) fault = map_check(survey->map);
    if (fault)
        fail(error, ERROR_INPUT, "%s", fault->message);
    return fault ? NULL : g_steal_pointer(&survey->map);
}
