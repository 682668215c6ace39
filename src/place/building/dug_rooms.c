#include "place/building/dug_rooms.h"

#include "model/symmetry.h"
#include "place/dungeon/dungeon_plan.h"
#include "place/passage/dig_flights.h"
#include "place/passage/passage_search.h"
#include "place/shared/price.h"

enum { ROCK_CELLS = 3, FARTHEST_DIG = 40 };

typedef struct {
    Construction *construction;
    Map *dug;
    GArray *spaces, *links; // of int: for each of the dug map's own, its index in the whole
} DugPart;

static Map *lay_out_alone(const DugPart *part, Work *work) {
    const Zoning *zoning = part->construction->zoning;
    g_autoptr(Map) alone = map_new(graph_copy(part->construction->map->graph));
    const Graph *graph = alone->graph;
    g_autofree bool *is_built = g_new0(bool, space_count(graph));
    g_autofree bool *is_dropped = g_new0(bool, link_count(graph) + 1);
    for (int i = 0; i < space_count(graph); i++) {
        is_built[i] = !is_in_zone(zoning, i, ZONE_DUG);
        if (!is_built[i])
            append_int(part->spaces, i);
    }
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        is_dropped[i] =
            is_built[link_first_space(link)] || (end_is_space(link->to) && is_built[link->to]);
        if (!is_dropped[i])
            append_int(part->links, i);
    }
    map_remove_parts(alone, is_built, is_dropped);
    return part->spaces->len ? place_dungeon(graph, part->construction->random, work) : NULL;
}

// The middle of a room of the house, less that of the dug room that it leads to; one for each link.
static GArray *list_pulls(const DugPart *part) {
    const Graph *graph = part->construction->map->graph;
    GArray *pulls = ARRAY_OF(Point);
    for (int i = 0; i < length_of(part->spaces); i++) {
        int dug = AT(part->spaces, int, i);
        g_autoptr(Grid) floor = space_grid(space_at(part->dug->graph, i), 0);
        Point middle = {0};
        grid_find_central(floor, 0, &middle);
        FOR_EACH (const Link, link, graph->links) {
            if ((link->from != dug && link->to != dug) ||
                !has_floor(part->construction, link_other_end(link, dug)))
                continue;
            Point twice =
                rect_double_centre(space_bounds(space_at(graph, link_other_end(link, dug))));
            g_array_append_vals(pulls, &(Point){twice.x / 2 - middle.x, twice.y / 2 - middle.y}, 1);
        }
    }
    return pulls;
}

static bool is_clear_of_house(const DugPart *part, const Rect *built, Point shift) {
    FOR_EACH (const Space, space, part->dug->graph->spaces) {
        Rect cells = rect_grow(rect_shift(space_bounds(space), shift), ROCK_CELLS);
        bool is_at_ground = space->floor.level == part->construction->zoning->ground_level;
        if ((!rect_is_empty(built[space->floor.level]) &&
             rect_overlaps(cells, built[space->floor.level])) ||
            (is_at_ground && crosses_lane(part->construction, cells)))
            return false;
    }
    return true;
}

// From where the first cave lies just under its room, it slides each way until it is clear.
static Point choose_shift(const DugPart *part) {
    Rect built[LIMIT_LEVELS + 1] = {{0}};
    FOR_EACH (const Space, space, part->construction->map->graph->spaces)
        built[space->floor.level] = rect_union(built[space->floor.level], space_bounds(space));
    g_autoptr(GArray) pulls = list_pulls(part);
    Point best = {0};
    int least = G_MAXINT;
    FOR_SIDES (side) {
        Point shift = pulls->len ? AT(pulls, Point, 0) : (Point){0, 0};
        while (!is_clear_of_house(part, built, shift))
            shift = point_step(shift, side);
        int price = random_below(part->construction->random, 6);
        FOR_EACH (const Point, pull, pulls)
            price += point_distance(*pull, shift);
        best = price < least ? shift : best;
        least = MIN(price, least);
    }
    return best;
}

static int whole_link(const DugPart *part, int link) {
    return link == NONE ? NONE : AT(part->links, int, link);
}

static void copy_into_whole(const DugPart *part) {
    Map *whole = part->construction->map;
    const Graph *dug = part->dug->graph;
    for (int i = 0; i < space_count(dug); i++) {
        const SpaceFloor *from = &space_at(dug, i)->floor;
        int index = i < length_of(part->spaces)
                        ? AT(part->spaces, int, i)
                        : map_add_passage(whole, whole_link(part, from->dug_for), from->level);
        SpaceFloor *to = &space_at(whole->graph, index)->floor;
        append_all(to->cells, from->cells);
        append_all(to->under, from->under);
        append_all(to->outline, from->outline);
        to->shape = from->shape;
        to->facing = from->facing;
    }
    for (int i = 0; i < link_count(dug); i++) {
        link_at(whole->graph, whole_link(part, i))->way = link_at(dug, i)->way;
        part->construction->is_made[whole_link(part, i)] = true;
    }
    FOR_EACH (Opening, opening, part->dug->openings)
        opening->link = whole_link(part, opening->link);
    FOR_EACH (Feature, feature, part->dug->features)
        feature->link = whole_link(part, feature->link);
    append_all(whole->openings, part->dug->openings);
    append_all(whole->features, part->dug->features);
}

bool lay_dug_rooms(Construction *construction, Work *work) {
    g_autoptr(GArray) spaces = ARRAY_OF(int);
    g_autoptr(GArray) links = ARRAY_OF(int);
    DugPart part = {.construction = construction, .spaces = spaces, .links = links};
    g_autoptr(Map) dug = part.dug = lay_out_alone(&part, work);
    if (!dug)
        return spaces->len == 0;
    Rect bounds = map_floor_bounds(dug);
    shift_map_to(dug, point_shift((Point){bounds.x, bounds.y}, choose_shift(&part)));
    copy_into_whole(&part);
    construction_forget(construction);
    return true;
}

static bool dig_passage(Construction *construction, int index) {
    const Link *link = link_at(construction->map->graph, index);
    PassageQuery query = {.site = site_of_space(construction, link->from),
                          .from = link->from,
                          .to = link->to,
                          .least_cells = symbol_is(link->way.kind, ROLE_FLIGHT) ? 2 : 0,
                          .reach = FARTHEST_DIG,
                          .ceiling = PRICE_ANY / SIDE_COUNT};
    g_auto(FoundPassage) found = {0};
    if (!find_passage(&query, &found))
        return false;
    lay_inner_way(&(DugWay){.map = construction->map,
                            .link = index,
                            .level = query.site->level,
                            .path = found.path,
                            .underpasses = found.underpasses});
    return true;
}

bool dig_link(Construction *construction, int link) {
    const Graph *graph = construction->map->graph;
    g_autoptr(GArray) no_doors = ARRAY_OF(Opening);
    bool is_dug = link_changes_level(graph, link_at(graph, link))
                      ? dig_flight_between_levels(construction->map, link, (Rect){0}, no_doors)
                      : dig_passage(construction, link);
    construction_forget(construction);
    return is_dug;
}
