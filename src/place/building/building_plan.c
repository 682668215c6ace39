#include "place/building/building_plan.h"

#include "model/map_check.h"
#include "model/storeys.h"
#include "model/symmetry.h"
#include "place/building/doorways.h"
#include "place/building/dug_rooms.h"
#include "place/building/grounds.h"
#include "place/building/hallways.h"
#include "place/building/house_floors.h"
#include "place/building/porches.h"
#include "place/building/staircases.h"
#include "place/building/windows.h"
#include "place/building/yards.h"
#include "place/dungeon/dungeon_plan.h"
#include "place/house/plan_search.h"
#include "place/passage/entrances.h"

// Each attempt asks for less than the one before.
static const struct {
    Concession concession;
    int slack;       // cells added to each side of each room
    bool is_lenient; // a yard may be cramped, and a hallway may go round the house to it
} ATTEMPTS[] = {{CONCEDE_NOTHING, 0, false}, {CONCEDE_NOTHING, 0, false},
                {CONCEDE_NOTHING, 0, false}, {CONCEDE_NOTHING, 0, true},
                {CONCEDE_NOTHING, 1, true},  {CONCEDE_TOWERS, 1, true},
                {CONCEDE_GROUNDS, 1, true}};

// A plan with more unmade links than this is far from a house, and another search would be too.
enum { HOPELESS_FAULTS = 12, MOST_LINKS_FOR_A_ROOM = 4 };

// What is left gets a hallway, or where there is rock a passage or a well.
static bool make_other_links(Construction *construction, bool is_lenient) {
    const Graph *graph = construction->map->graph;
    const Zoning *zoning = construction->zoning;
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        if (construction->is_made[i])
            continue;
        if (!link_is_inner(link) || (!is_lenient && (is_in_zone(zoning, link->from, ZONE_GROUNDS) ||
                                                     is_in_zone(zoning, link->to, ZONE_GROUNDS))))
            return false;
        bool is_dug =
            is_in_zone(zoning, link->from, ZONE_DUG) || is_in_zone(zoning, link->to, ZONE_DUG);
        int top =
            MIN(space_at(graph, link->from)->floor.level, space_at(graph, link->to)->floor.level);
        if (!is_dug && !link_changes_level(graph, link) && carve_hallway(construction, i))
            continue;
        if ((!is_dug && top < zoning->ground_level + !link_changes_level(graph, link)) ||
            !dig_link(construction, i))
            return false;
    }
    return true;
}

static bool is_sound(Construction *construction) {
    g_autoptr(Fault) fault = map_check(construction->map);
    for (int i = 0; !fault && i < link_count(construction->map->graph); i++) {
        const Link *link = link_at(construction->map->graph, i);
        g_autoptr(GArray) walled_in =
            link_is_entrance(link) ? list_walled_in_entrances(
                                         site_of_space(construction, link_first_space(link)), NULL)
                                   : NULL;
        if (walled_in && walled_in->len)
            return false;
    }
    return !fault;
}

static bool build(Construction *construction, const FloorPlan *plan, bool is_lenient, Work *work) {
    if (!lay_house_floors(construction, plan))
        return false;
    Rect bounds = map_floor_bounds(construction->map);
    if (MAX(bounds.w, bounds.h) > LIMIT_EXTENT_CELLS / 2)
        return false;
    add_staircases(construction);
    add_doorways(construction);
    add_porches(construction);
    if (!lay_grounds(construction) || (!is_lenient && !yards_take_a_cart(construction)) ||
        !lay_dug_rooms(construction, work))
        return false;
    add_staircases(construction);
    add_loose_flights(construction);
    if (!make_other_links(construction, is_lenient))
        return false;
    add_windows(construction);
    return is_sound(construction);
}

static Map *place_house(const Graph *graph, Random *random, Work *work) {
    for (int i = 0; i < COUNT_OF(ATTEMPTS) && !work->is_abandoned; i++) {
        g_autoptr(Zoning) zoning = zoning_new(graph, ATTEMPTS[i].concession, random);
        if (zoning->house_rooms == 0 || zoning->house_rooms > LIMIT_HOUSE_ROOMS)
            return NULL;
        g_autoptr(HouseBrief) brief = house_brief_new(graph, zoning, ATTEMPTS[i].slack, random);
        g_autoptr(FloorPlan) plan = search_floor_plan(brief, random, work);
        g_autoptr(Construction) construction = construction_new(graph, zoning, random);
        if (plan && build(construction, plan, ATTEMPTS[i].is_lenient, work)) {
            shift_map_to(construction->map, (Point){0, 0});
            return g_steal_pointer(&construction->map);
        }
        if (plan && plan->faults > HOPELESS_FAULTS)
            return NULL;
    }
    return NULL;
}

Map *place_building(const Graph *graph, Random *random, Work *work) {
    bool may_fit = link_count(graph) <= MOST_LINKS_FOR_A_ROOM * (space_count(graph) + 10);
    Map *map = may_fit ? place_house(graph, random, work) : NULL;
    if (map || work->is_abandoned)
        return map;
    g_autoptr(Graph) apart = graph_copy(graph);
    apart->placer = PLACER_DUNGEON;
    return place_dungeon(apart, random, work);
}
