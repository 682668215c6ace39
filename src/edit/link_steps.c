// The steps "link", "unlink" and "remove".
#include "edit/actions.h"

#include "edit/dig_ways.h"
#include "edit/lifted_ways.h"
#include "edit/narrow_doors.h"
#include "model/walk.h"
#include "place/shared/lay_way.h"

static bool is_unnumbered_passage(const Graph *graph, int end) {
    return end_is_space(end) && space_at(graph, end)->identity.kind == SPACE_PASSAGE &&
           !space_at(graph, end)->identity.number && space_at(graph, end)->floor.dug_for == NONE;
}

// Whether a door or a flight of the chain is at the cell.
static bool chain_is_at(const Map *map, const GArray *chain, Point cell) {
    FOR_EACH (const int, link, chain) {
        FOR_EACH (const Opening, opening, map->openings)
            if (opening->link == *link && rect_has(opening_cells_on_both_sides(opening), cell))
                return true;
        FOR_EACH (const Feature, flight, map->features)
            if (flight->link == *link && rect_has(flight->cells, cell))
                return true;
    }
    return false;
}

// The chains of links from a room to `other`, which may be OTHER_PASSAGE. If the step gives a cell,
// only those that pass there.
static GPtrArray *find_chains(const Map *map, const Step *step, int room, int other) {
    const Graph *graph = map->graph;
    GPtrArray *chains = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(Buckets) links = links_by_space(graph);
    FOR_EACH (const int, link, bucket_at(links, room)) {
        int end = NONE;
        g_autoptr(GArray) chain = follow_chain(graph, links, room, *link, &end);
        if ((other == OTHER_PASSAGE ? is_unnumbered_passage(graph, end) : end == other) &&
            (!step->has_cell || chain_is_at(map, chain, step->cell)))
            g_ptr_array_add(chains, g_steal_pointer(&chain));
    }
    return chains;
}

static bool find_other_end(const Editor *editor, const Step *step, int room, int *other,
                           GError **error) {
    *other =
        step->other > 0 ? graph_find_number(editor->map->graph, step->other, error) : step->other;
    if (*other == room)
        return refuse(error, "a way must lead from %s to somewhere else",
                      short_label_of_end(editor->map->graph, room).text);
    return *other != NONE;
}

static int find_nearest_passage(const Graph *graph, int room) {
    int nearest = NONE;
    int least = G_MAXINT;
    Rect bounds = space_bounds(space_at(graph, room));
    for (int i = 0; i < space_count(graph); i++) {
        if (!is_unnumbered_passage(graph, i) ||
            space_at(graph, i)->floor.level != space_at(graph, room)->floor.level)
            continue;
        FOR_EACH (const Rect, cells, space_at(graph, i)->floor.cells) {
            nearest = rect_distance(*cells, bounds) < least ? i : nearest;
            least = MIN(least, rect_distance(*cells, bounds));
        }
    }
    return nearest;
}

// Between levels a way is a flight, whatever else it is.
static Way way_for(const Graph *graph, const Step *step, int from, int to) {
    Way usual = usual_way(graph, from, to);
    if (!step->has_way)
        return usual;
    Way way = step->way;
    bool changes_level = end_is_space(from) && end_is_space(to) &&
                         space_at(graph, from)->floor.level != space_at(graph, to)->floor.level;
    if (changes_level && !symbol_is(way.kind, ROLE_FLIGHT))
        way.kind = way.kind == SYMBOL_DROP ? SYMBOL_SHAFT : SYMBOL_STAIRS;
    return way;
}

static void set_way(Link *link, Way way) {
    link->way = way;
    link->key = way.lock ? link->key : NONE;
    link->opener = link_opener(link);
    link->trap = way.trapped ? link->trap : NULL;
    link->adjusted = NULL;
}

// The door goes where the old one was, or else into the first opening.
static void restyle_way(Editor *editor, int index) {
    Way way = editor_link(editor, index)->way;
    Opening *door = NULL;
    FOR_EACH (Opening, opening, editor->map->openings)
        if (opening->link == index &&
            (!door || (door->kind == SYMBOL_OPEN && opening->kind != SYMBOL_OPEN)))
            door = opening;
    FOR_EACH (Opening, opening, editor->map->openings)
        if (opening->link == index)
            opening->kind = opening == door ? door_for(way) : SYMBOL_OPEN;
    FOR_EACH (Feature, flight, editor->map->features)
        if (flight->link == index)
            flight->secret = way.secret;
    narrow_doors(editor, index);
    // A door that was secret may have dressing before it, and a lock may part a stream.
    const int ends[] = {editor_link(editor, index)->from, editor_link(editor, index)->to};
    for (int i = 0; i < COUNT_OF(ends); i++)
        if (end_is_space(ends[i]))
            append_int(editor->disturbed, ends[i]);
}

// In a chain, the link that matters most takes the new way, and the rest lie open.
static bool change_way(Editor *editor, const GArray *chain, int from, Way way, GError **error) {
    int place = 0;
    for (int i = length_of(chain) - 1; i >= 0; i--)
        if (editor_link(editor, AT(chain, int, i))->way.kind != SYMBOL_OPEN &&
            !symbol_is(editor_link(editor, AT(chain, int, place))->way.kind, ROLE_FLIGHT))
            place = i;
    for (int i = 0; i < length_of(chain); i++) {
        Link *link = editor_link(editor, AT(chain, int, i));
        int next = link_other_end(link, from);
        if (i == place && way.one_way && link_is_inner(link)) {
            link->from = from;
            link->to = next;
        }
        if (i != place && !symbol_is(link->way.kind, ROLE_FLIGHT)) {
            set_way(link, (Way){.kind = SYMBOL_OPEN});
            restyle_way(editor, AT(chain, int, i));
        }
        from = next;
    }
    int index = AT(chain, int, place);
    Link *link = editor_link(editor, index);
    if (link_changes_level(editor->map->graph, link) && !symbol_is(way.kind, ROLE_FLIGHT))
        way.kind = link->way.kind;
    bool keeps_walls = way.kind == link->way.kind || !(symbol_is(way.kind, ROLE_FLIGHT) ||
                                                       symbol_is(link->way.kind, ROLE_FLIGHT));
    set_way(link, way);
    if (keeps_walls) {
        restyle_way(editor, index);
        return true;
    }
    g_autoptr(GArray) lifted = lift_way(editor, index);
    return dig_way(editor, index, &AT(lifted, LiftedWay, 0), error);
}

static bool link_room(Editor *editor, const Step *step, int room, GError **error) {
    const Graph *graph = editor->map->graph;
    int other = NONE;
    if (!find_other_end(editor, step, room, &other, error))
        return false;
    g_autoptr(GPtrArray) chains = find_chains(editor->map, step, room, other);
    if (step->has_cell && !chains->len)
        return refuse(error, "there is no such way at %d,%d; leave out 'at' to make a new one",
                      step->cell.x, step->cell.y);
    if (other == OTHER_PASSAGE && (other = find_nearest_passage(graph, room)) == NONE)
        return refuse(error, "the level of %s has no passage of its own to join",
                      short_label_of_end(graph, room).text);
    int from = other == END_OUTSIDE ? other : room;
    int to = other == END_OUTSIDE ? room : other;
    Way way = way_for(graph, step, from, to);
    if (chains->len)
        return change_way(editor, chains->pdata[0], room, way, error);
    if (link_count(graph) >= LIMIT_LINKS)
        return refuse(error, "this passes the limit of %d links", LIMIT_LINKS);
    return dig_way(editor, editor_add_link(editor, from, to, way), NULL, error);
}

bool link_rooms(Editor *editor, const Step *step, GError **error) {
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    for (int i = 0; rooms && i < length_of(rooms); i++)
        if (!link_room(editor, step, AT(rooms, int, i), error))
            return false;
    return rooms != NULL;
}

static bool is_in_any(Editor *editor, const bool *spaces, int level, Point cell) {
    int owner = grid_get(editor_site(editor, level)->owners, cell);
    return owner != NONE && spaces[owner];
}

// An opening between two areas goes with either. A mark goes if its level is left without floor.
static void remove_contents(Editor *editor, const bool *spaces) {
    Map *map = editor->map;
    bool has_floor[LIMIT_LEVELS + 1] = {false};
    for (int i = 0; i < space_count(map->graph); i++) {
        const Space *space = space_at(map->graph, i);
        has_floor[space->floor.level] |= !spaces[i] && !space_is_removed(space);
        editor_site(editor, space->floor.level);
    }
    for (int i = length_of(map->openings) - 1; i >= 0; i--) {
        const Opening *opening = opening_at(map, i);
        if (is_in_any(editor, spaces, opening->level, opening->cell) ||
            is_in_any(editor, spaces, opening->level, point_step(opening->cell, opening->side)))
            g_array_remove_index(map->openings, i);
    }
    for (int i = length_of(map->features) - 1; i >= 0; i--) {
        const Feature *feature = feature_at(map, i);
        if (is_in_any(editor, spaces, feature->level, (Point){feature->cells.x, feature->cells.y}))
            g_array_remove_index(map->features, i);
    }
    for (int i = length_of(map->marks) - 1; i >= 0; i--) {
        const Mark *mark = &AT(map->marks, Mark, i);
        Rect cells = mark_cells(mark);
        if (!has_floor[mark->level] ||
            is_in_any(editor, spaces, mark->level, (Point){cells.x, cells.y}))
            g_array_remove_index(map->marks, i);
    }
}

static void remove_spaces(Editor *editor, const bool *spaces, const bool *links) {
    Graph *graph = editor->map->graph;
    remove_ways(editor, links);
    remove_contents(editor, spaces);
    FOR_EACH (Link, link, graph->links) {
        if (link->key == NONE || !spaces[link->key])
            continue;
        if (!link_is_removed(link))
            warn(&editor->warnings,
                 "%s held the key to the way between %s and %s, which now has none",
                 short_label_of_end(graph, link->key).text,
                 short_label_of_end(graph, link->from).text,
                 short_label_of_end(graph, link->to).text);
        link->key = NONE;
    }
    for (int i = 0; i < space_count(graph); i++) {
        SpaceFloor *floor = &space_at(graph, i)->floor;
        for (int j = length_of(floor->under) - 1; j >= 0; j--)
            if (is_in_any(editor, spaces, floor->level, AT(floor->under, Point, j)))
                g_array_remove_index(floor->under, j);
        if (spaces[i])
            g_array_set_size(floor->cells, 0);
    }
    editor_forget_sites(editor);
}

// Flags a chain's links, and the plain passages between them.
static void flag_chain(const Graph *graph, const GArray *chain, int from, bool *spaces,
                       bool *links) {
    for (int i = 0; i < length_of(chain); i++) {
        if (i > 0)
            spaces[from] = true;
        links[AT(chain, int, i)] = true;
        from = link_other_end(link_at(graph, AT(chain, int, i)), from);
    }
}

bool unlink_rooms(Editor *editor, const Step *step, GError **error) {
    const Graph *graph = editor->map->graph;
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    if (!rooms)
        return false;
    g_autofree bool *spaces = g_new0(bool, space_count(graph));
    g_autofree bool *links = g_new0(bool, link_count(graph) + 1);
    FOR_EACH (const int, room, rooms) {
        int other = NONE;
        if (!find_other_end(editor, step, *room, &other, error))
            return false;
        g_autoptr(GPtrArray) chains = find_chains(editor->map, step, *room, other);
        if (!chains->len)
            return refuse(error, "there is no way straight from %s to %s%s",
                          short_label_of_end(graph, *room).text,
                          other == OTHER_PASSAGE ? "a passage"
                                                 : short_label_of_end(graph, other).text,
                          step->has_cell ? " at that cell" : "");
        for (guint i = 0; i < chains->len; i++)
            flag_chain(graph, chains->pdata[i], *room, spaces, links);
    }
    remove_spaces(editor, spaces, links);
    return true;
}

bool remove_rooms(Editor *editor, const Step *step, GError **error) {
    const Graph *graph = editor->map->graph;
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    if (!rooms)
        return false;
    g_autofree bool *spaces = g_new0(bool, space_count(graph));
    g_autofree bool *links = g_new0(bool, link_count(graph) + 1);
    g_autoptr(Buckets) by_space = links_by_space(graph);
    FOR_EACH (const int, room, rooms) {
        spaces[*room] = true;
        FOR_EACH (const int, link, bucket_at(by_space, *room)) {
            int end = NONE;
            g_autoptr(GArray) chain = follow_chain(graph, by_space, *room, *link, &end);
            flag_chain(graph, chain, *room, spaces, links);
        }
    }
    bool leaves_a_room = false;
    for (int i = 0; i < space_count(graph); i++)
        leaves_a_room |= !spaces[i] && space_at(graph, i)->identity.number;
    if (!leaves_a_room)
        return refuse(error, "a map needs at least one room");
    remove_spaces(editor, spaces, links);
    return true;
}
