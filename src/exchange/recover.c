// Level by level: spaces, then ways, then features. Stairs that lie on each other join their
// levels, and the rooms that the file left unnumbered are numbered last.
#include "exchange/recover.h"

#include "base/limits.h"
#include "base/union_find.h"
#include "exchange/rooms.h"
#include "exchange/ways.h"
#include "model/ids.h"
#include "model/map_check.h"
#include "model/space_figure.h"
#include "model/walk.h"

// A feature of the map that could carry a link.
typedef struct {
    int feature, space;
    bool is_dead_end; // stairs with no floor above their top step
} FoundFlight;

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
        FoundFlight flight = {
            length_of(map->features), space,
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
static void join_flights(Map *map, FoundFlight upper, FoundFlight lower) {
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
    FOR_EACH (FoundFlight, flight, flights) {
        Rect cells = feature_at(map, flight->feature)->cells;
        gint64 place = (gint64)cells.y * 4 * LIMIT_COORDINATE + cells.x;
        const FoundFlight *upper = g_hash_table_lookup(above, &place);
        if (upper)
            join_flights(map, *upper, *flight);
        g_hash_table_insert(above, g_memdup2(&place, sizeof place), flight);
    }
}

// Stairs that come down from a dead end on the top level are ways in. Failing those and doors, so
// are any in the first room.
static void guess_entrances(Map *map, const GArray *flights) {
    Graph *graph = map->graph;
    bool has_way_in = false;
    FOR_EACH (const Link, link, graph->links)
        has_way_in |= link_is_entrance(link) && !link->way.secret;
    for (int pass = 0; pass < 2; pass++) {
        FOR_EACH (const FoundFlight, flight, flights) {
            Feature *stairs = feature_at(map, flight->feature);
            bool is_likely =
                pass == 0 ? flight->is_dead_end || stairs->slope == SLOPE_UP
                          : !has_way_in && space_at(graph, flight->space)->identity.number == 1;
            if (!is_likely || stairs->link != NONE || stairs->slope == SLOPE_DOWN ||
                stairs->level != space_at(graph, 0)->floor.level)
                continue;
            stairs->link =
                graph_add_link(graph, END_OUTSIDE, flight->space, (Way){.kind = stairs->kind});
            has_way_in = true;
        }
    }
}

// A few cells behind a door are a room, however narrow.
static void find_closets(Graph *graph) {
    enum { LARGEST_CLOSET = 4 };
    g_autoptr(Buckets) links = links_by_space(graph);
    for (int i = 0; i < space_count(graph); i++) {
        const GArray *ways = bucket_at(links, i);
        const Link *only = ways->len == 1 ? link_at(graph, AT(ways, int, 0)) : NULL;
        if (only && link_is_inner(only) && only->way.kind != SYMBOL_OPEN &&
            space_cell_count(space_at(graph, i)) <= LARGEST_CLOSET)
            space_at(graph, i)->identity.kind = SPACE_ROOM;
    }
}

// Of the top level's stretches that need no secret door.
static int find_largest_stretch(const Graph *graph) {
    g_autoptr(UnionFind) stretches = union_find_new(space_count(graph));
    g_autofree int *sizes = ints_new(space_count(graph), 0);
    FOR_EACH (const Link, link, graph->links)
        if (link_is_inner(link) && !link->way.secret)
            union_find_join(stretches, link->from, link->to);
    int best = 0;
    for (int i = 0; i < space_count(graph) &&
                    space_at(graph, i)->floor.level == space_at(graph, 0)->floor.level;
         i++) {
        int stretch = union_find_root(stretches, i);
        sizes[stretch] += space_cell_count(space_at(graph, i));
        best = sizes[stretch] > sizes[best] ? stretch : best;
    }
    return best;
}

static void number_the_rest(Graph *graph) {
    FOR_EACH (Space, space, graph->spaces)
        space->wish.number = space->identity.number;
    // The tour needs somewhere to start, which should be no secret room.
    int links = link_count(graph);
    if (!graph_entrance_count(graph))
        graph_add_link(graph, END_OUTSIDE, find_largest_stretch(graph), (Way){0});
    graph_number_spaces(graph);
    g_array_set_size(graph->links, links);
    graph_keep_wished_numbers(graph);
    int last = 0;
    FOR_EACH (const Space, space, graph->spaces)
        last = MAX(last, space->identity.number);
    FOR_EACH (Space, space, graph->spaces)
        space->identity.number =
            space->identity.number || !space->contents.notes->len ? space->identity.number : ++last;
}

// Each id is a name for the graph file, too.
static void give_ids(Graph *graph) {
    int passages = 0;
    FOR_EACH (Space, space, graph->spaces)
        space->identity.id =
            !space->identity.number  ? graph_keep_printf(graph, "passage-%d", ++passages)
            : space->floor.level > 1 ? graph_keep_printf(graph, "level-%d-room-%d",
                                                         space->floor.level, space->identity.number)
                                     : graph_keep_printf(graph, "room-%d", space->identity.number);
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

// A door may need several keys, but a link has one. So the locks take the keys in turn.
static void place_keys(const Survey *survey) {
    g_autoptr(GArray) rooms = ARRAY_OF(int);
    FOR_EACH (const Remark, remark, survey->remarks)
        for (int i = 0; remark->holds_key && i < space_count(survey->map->graph); i++)
            FOR_EACH (const Note, note, space_at(survey->map->graph, i)->contents.notes)
                if (note->text == remark->note.text &&
                    space_at(survey->map->graph, i)->identity.number)
                    append_int(rooms, i);
    int next = 0;
    FOR_EACH (Link, link, survey->map->graph->links)
        if (rooms->len && link->way.lock == LOCK_PLAIN)
            link->key = AT(rooms, int, next++ % length_of(rooms));
}

Map *recover_map(Survey *survey, GError **error) {
    Rect bounds[LIMIT_LEVELS + 1] = {{0}};
    FOR_EACH (const Floor, floor, survey->floors)
        bounds[floor->level] = rect_union(bounds[floor->level], rect_of_cell(floor->cell));
    double area = 0;
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        area += (double)MIN(bounds[level].w, LIMIT_EXTENT_CELLS) *
                MIN(bounds[level].h, LIMIT_EXTENT_CELLS);
    g_autoptr(GArray) flights = ARRAY_OF(FoundFlight);
    bool ok =
        (area <= LIMIT_EXTENT_CELLS * LIMIT_EXTENT_CELLS ||
         fail(error, ERROR_INPUT,
              "its levels together pass the limit of a square of %d cells a side",
              LIMIT_EXTENT_CELLS)) &&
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
    guess_entrances(survey->map, flights);
    find_closets(survey->map->graph);
    number_the_rest(survey->map->graph);
    place_keys(survey);
    give_ids(survey->map->graph);
    drop_floorless_marks(survey, bounds);
    g_autoptr(Fault) fault = map_check(survey->map);
    if (fault)
        fail(error, ERROR_INPUT, "%s", fault->message);
    else {
        graph_fit_figures(survey->map->graph);
        map_give_ids(survey->map);
    }
    return fault ? NULL : g_steal_pointer(&survey->map);
}
