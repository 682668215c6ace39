#include "edit/dig_ways.h"

#include "edit/displace.h"
#include "model/ids.h"
#include "place/passage/dig_flights.h"
#include "place/passage/entrances.h"
#include "place/passage/passage_search.h"
#include "place/shared/flights.h"
#include "place/shared/price.h"
#include "place/shared/widen.h"

enum {
    NEAR_REACH = 8,
    FAR_REACH = 60,
    PRICE_OF_A_DETOUR = 6 * PRICE_BEND, // past this, a way under or far round is worth looking for
    PRICE_OF_A_STUB = 420,              // past this, a way off the map is better as a flight
    STUB_REACH = 24,
};

static bool is_cave(const Graph *graph, int end) {
    return end_is_space(end) && space_at(graph, end)->floor.shape == SHAPE_CAVE;
}

Way usual_way(const Graph *graph, int from, int to) {
    const Space *one = space_at(graph, end_is_space(from) ? from : to);
    const Space *other = space_at(graph, end_is_space(to) ? to : from);
    if (one->floor.level != other->floor.level || to == END_UNCHARTED)
        return (Way){.kind = SYMBOL_STAIRS};
    if (level_is_country(graph, one->floor.level))
        return (Way){.kind = SYMBOL_TRAIL};
    bool is_natural = one->floor.shape == SHAPE_CAVE && other->floor.shape == SHAPE_CAVE;
    return (Way){.kind = is_natural ? SYMBOL_OPEN : SYMBOL_DOOR};
}

// A new way from a cave is as wide as the narrowest that the cave has in plain sight.
static int width_for_new_way(const Graph *graph, int from, int to) {
    int width = 0;
    FOR_EACH (const Link, link, graph->links) {
        for (int i = 0; i < 2; i++) {
            int end = i ? to : from;
            if (is_cave(graph, end) && (link->from == end || link->to == end) && link->width > 1)
                width = width ? MIN(width, link->width) : link->width;
        }
    }
    return width;
}

int editor_add_link(Editor *editor, int from, int to, Way way) {
    Graph *graph = editor->map->graph;
    int width = way.secret ? 0 : width_for_new_way(graph, from, to);
    int index = graph_add_link(graph, from, to, way);
    link_at(graph, index)->width = width;
    link_at(graph, index)->id = graph_new_id(graph, "l");
    return index;
}

static DugWay dug_way(Editor *editor, int link, const PassageQuery *query,
                      const FoundPassage *found) {
    return (DugWay){.map = editor->map,
                    .link = link,
                    .level = query->site->level,
                    .path = found->path,
                    .underpasses = found->underpasses};
}

// A way at a cave is a cave's passage, unless it was built, or ends in a flight.
static bool is_natural(const Graph *graph, const Link *link, const LiftedWay *old) {
    for (int i = 0; old && i < length_of(old->passages); i++)
        if (space_at(graph, AT(old->passages, LiftedPassage, i).space)->floor.shape != SHAPE_CAVE)
            return false;
    return (is_cave(graph, link->from) || is_cave(graph, link->to)) &&
           (link_is_inner(link) || !symbol_is(link->way.kind, ROLE_FLIGHT));
}

// Gives a way that has just been laid its link's width, and the look that it had.
static void finish_way(Editor *editor, const DugWay *way, LaidWay *laid, const LiftedWay *old) {
    const Link *link = editor_link(editor, way->link);
    laid_way_end(editor->map, laid);
    if (laid->passage != NONE && is_natural(editor->map->graph, link, old))
        editor_space(editor, laid->passage)->floor.shape = SHAPE_CAVE;
    if (link->width <= 1 || way->underpasses->len)
        return;
    editor_forget_sites(editor);
    Carving *carving = &editor_space(editor, link_first_space(link))->wish.carving;
    carving->has_alcoves = old && way_has_alcoves(old);
    widen_way(editor_site(editor, way->level), laid);
    carving->has_alcoves = false;
}

static bool dig_inner_way(Editor *editor, int index, const LiftedWay *old,
                          const GArray *old_doors) {
    const Link *link = editor_link(editor, index);
    int apart = rect_distance(space_bounds(editor_space(editor, link->from)),
                              space_bounds(editor_space(editor, link->to)));
    PassageQuery query = {.site =
                              editor_site(editor, editor_space(editor, link->from)->floor.level),
                          .from = link->from,
                          .to = link->to,
                          .least_cells = symbol_is(link->way.kind, ROLE_FLIGHT) ? 2 : 0,
                          .width = link->width,
                          .reach = NEAR_REACH,
                          .ceiling = PRICE_CELL * apart + PRICE_OF_A_DETOUR,
                          .old_doors = old_doors};
    g_auto(FoundPassage) found = {0};
    if (!find_passage(&query, &found)) {
        query.reach = FAR_REACH;
        query.is_long = true;
        query.ceiling = PRICE_ANY / SIDE_COUNT;
        if (!find_passage(&query, &found))
            return false;
    }
    DugWay way = dug_way(editor, index, &query, &found);
    LaidWay laid = laid_way_begin(editor->map, index, way.path);
    lay_inner_way(&way);
    finish_way(editor, &way, &laid, old);
    return true;
}

typedef struct {
    const Site *site;
    const Grid *ground; // where it must end on open ground; or else NULL
} StubEnd;

static int price_stub_end(const void *closure, Point cell, Side heading, Rect *box G_GNUC_UNUSED) {
    const StubEnd *end = closure;
    Point beyond = point_step(cell, heading);
    Rect front = rect_between(point_step(beyond, side_turn(heading, 1)),
                              point_step(beyond, side_turn(heading, -1)));
    if (site_has(end->site, rect_of_cell(beyond), CELL_SIDES) ||
        (end->ground && !is_open_ground(end->ground, beyond)))
        return UNFIT;
    int price = grid_is_all(end->site->owners, front, NONE) ? 0 : PRICE_BEND;
    Rect view =
        entrance_view(rect_of_cell(cell), side_opposite(heading), end->site->owners->bounds);
    return price +
           (end->ground && !grid_is_all(end->site->owners, view, NONE) ? PRICE_HIDDEN_ENTRANCE : 0);
}

// A door in the outer wall, or a short passage that ends in the open or in a flight.
static bool dig_stub(Editor *editor, int index, bool needs_open_ground, const LiftedWay *old,
                     const GArray *old_doors) {
    const Link *link = editor_link(editor, index);
    int room = link_first_space(link);
    const Site *site = editor_site(editor, editor_space(editor, room)->floor.level);
    g_autoptr(Grid) ground = needs_open_ground ? ground_distances(site, NULL) : NULL;
    bool is_bare_door = !symbol_is(link->way.kind, ROLE_FLIGHT) &&
                        door_for(link->way) != SYMBOL_OPEN &&
                        !link_needs_airlock(editor->map->graph, link);
    StubEnd end = {.site = site, .ground = ground};
    PassageQuery query = {.site = site,
                          .from = room,
                          .to = NONE,
                          .price_end = price_stub_end,
                          .closure = &end,
                          .least_cells = is_bare_door ? 0 : 2,
                          .reach = STUB_REACH,
                          .ceiling = PRICE_OF_A_STUB,
                          .old_doors = old_doors};
    g_auto(FoundPassage) found = {0};
    if (!find_passage(&query, &found))
        return false;
    DugWay way = dug_way(editor, index, &query, &found);
    LaidWay laid = laid_way_begin(editor->map, index, way.path);
    lay_outer_way(&way, needs_open_ground);
    finish_way(editor, &way, &laid, old);
    return true;
}

// Furniture gives way to a flight only in a room that has no free cell for it.
static bool put_flight_inside(Editor *editor, int link) {
    int room = link_first_space(editor_link(editor, link));
    int level = editor_space(editor, room)->floor.level;
    Feature flight;
    if (place_flight_inside(editor_site(editor, level), room, link, SIDE_NONE, &flight))
        return true;
    g_autoptr(GArray) features = editor_features_in(editor, room);
    FOR_EACH (const int, index, features) {
        if (!is_furniture(feature_at(editor->map, *index)))
            continue;
        lift_feature(editor, *index, room);
        if (place_flight_inside(editor_site(editor, level), room, link, SIDE_NONE, &flight))
            return true;
    }
    return false;
}

static bool dig_outer_way(Editor *editor, int index, const LiftedWay *old,
                          const GArray *old_doors) {
    Link *link = editor_link(editor, index);
    if (!symbol_is(link->way.kind, ROLE_FLIGHT)) {
        if (dig_stub(editor, index, link_is_entrance(link), old, old_doors))
            return true;
        if (!link_is_entrance(link) ||
            level_is_country(editor->map->graph,
                             editor_space(editor, link_first_space(link))->floor.level))
            return false;
        link->way.kind = SYMBOL_STAIRS;
        warn(&editor->warnings, "%s has no wall near open ground, so its way in comes down stairs",
             short_label_of_end(editor->map->graph, link_first_space(link)).text);
    }
    bool was_inside = old && !old->passages->len && old->features->len;
    bool stands_inside =
        !way_needs_door(link->way) && (was_inside || link->way.kind != SYMBOL_STAIRS);
    if (stands_inside && put_flight_inside(editor, index))
        return true;
    bool was_in_the_open =
        old && old->openings->len > 1 && link_is_entrance(link) && link->way.kind == SYMBOL_STAIRS;
    return (was_in_the_open && dig_stub(editor, index, true, old, old_doors)) ||
           dig_stub(editor, index, false, old, old_doors) || put_flight_inside(editor, index);
}

// Each as seen from both of its sides.
static GArray *list_old_doors(const LiftedWay *old) {
    GArray *doors = ARRAY_OF(Opening);
    for (int i = 0; old && i < length_of(old->openings); i++) {
        Opening door = AT(old->openings, LiftedOpening, i).opening;
        g_array_append_val(doors, door);
        door.cell = point_step(door.cell, door.side);
        door.side = side_opposite(door.side);
        g_array_append_val(doors, door);
    }
    return doors;
}

// A door is still the same door when it has moved: first like takes over from like, and then any.
static void keep_opening_ids(Editor *editor, const LiftedWay *old) {
    g_autofree bool *is_used = g_new0(bool, old->openings->len + 1);
    for (int any = 0; any < 2; any++) {
        FOR_EACH (Opening, opening, editor->map->openings) {
            for (int i = 0;
                 opening->link == old->link && !opening->id && i < length_of(old->openings); i++) {
                const Opening *was = &AT(old->openings, LiftedOpening, i).opening;
                if (is_used[i] || was->level != opening->level ||
                    (!any && was->kind != opening->kind))
                    continue;
                opening->id = was->id;
                is_used[i] = true;
            }
        }
    }
}

static void keep_feature_ids(Editor *editor, const LiftedWay *old) {
    FOR_EACH (const LiftedFeature, lifted, old->features) {
        const Feature *was = &lifted->feature;
        if (!symbol_is(was->kind, ROLE_FLIGHT)) {
            warn(&editor->warnings, "the %s in a passage that was dug again is left out",
                 feature_name(was));
            continue;
        }
        for (int i = length_of(editor->map->features) - 1; i >= 0; i--) {
            Feature *flight = feature_at(editor->map, i);
            if (!flight->id && flight->level == was->level &&
                symbol_is(flight->kind, ROLE_FLIGHT) &&
                (flight->link == old->link || flight->link == NONE)) {
                flight->id = was->id;
                break;
            }
        }
    }
}

static Rect old_flight_cells(const LiftedWay *old) {
    for (int i = 0; old && i < length_of(old->features); i++)
        if (AT(old->features, LiftedFeature, i).feature.link != NONE)
            return AT(old->features, LiftedFeature, i).feature.cells;
    return (Rect){0};
}

bool dig_way(Editor *editor, int index, const LiftedWay *old, GError **error) {
    const Graph *graph = editor->map->graph;
    const Link *link = link_at(graph, index);
    g_autoptr(GArray) old_doors = list_old_doors(old);
    bool changes_level = link_changes_level(graph, link);
    bool is_dug = changes_level         ? dig_flight_between_levels(editor->map, index,
                                                                    old_flight_cells(old), old_doors)
                  : link_is_inner(link) ? dig_inner_way(editor, index, old, old_doors)
                                        : dig_outer_way(editor, index, old, old_doors);
    editor_forget_sites(editor);
    if (!is_dug)
        return refuse(error,
                      changes_level ? "there is no place for stairs between %s and %s"
                                    : "no way can be dug from %s to %s",
                      short_label_of_end(graph, link->from).text,
                      short_label_of_end(graph, link->to).text);
    editor_disturb_ends(editor, index);
    lift_loose_pieces_from_doorways(editor, index, old_doors);
    if (old) {
        keep_opening_ids(editor, old);
        keep_feature_ids(editor, old);
    }
    return true;
}
