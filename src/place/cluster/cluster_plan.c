// Each level starts from the walls of the one above, so a flight that is inside a room there is
// inside the room beneath, and stays so while the walls slide. Storeys above the ground have its
// very walls, so that they stand on it.
#include "place/cluster/cluster_plan.h"

#include "base/limits.h"
#include "model/exits.h"
#include "model/storeys.h"
#include "place/cluster/lattice.h"
#include "place/shared/flights.h"
#include "place/shared/lay_way.h"
#include "place/shared/stair_wells.h"

enum { STAIRWELL_CLEARANCE = 4, WIDE_DROP_STRETCH = 5, MOST_ATTEMPTS = 8 };

typedef struct {
    Map *map;
    Lattice *lattice;
    Random *random;
    Rect slots;
    int level, ground_level;
    int slack; // cells added to every room, after an attempt that was too tight
} ClusterPlan;

static bool starts_on_level(const ClusterPlan *plan, const Link *link) {
    return space_at(plan->map->graph, link_first_space(link))->floor.level == plan->level;
}

// Makes a room large enough for its furniture, and for the flights in it.
static Size roomy_size(const Space *room, int flights, int slack) {
    int needed = 2 + 4 * flights;
    FOR_EACH (const Furnishing, furnishing, room->wish.furnishings) {
        Size footprint = symbol_footprint(furnishing->symbol, SIDE_SOUTH);
        needed += 1 + footprint.w * footprint.h;
    }
    Size size = {room->wish.size.w + slack, room->wish.size.h + slack};
    while (size.w * size.h < needed) {
        if (size.w <= size.h)
            size.w++;
        else
            size.h++;
    }
    return size;
}

static void wish_for_links(const ClusterPlan *plan, int *flights) {
    const Graph *graph = plan->map->graph;
    FOR_EACH (const Link, link, graph->links) {
        if (link_changes_level(graph, link)) {
            flights[link->from]++;
            flights[link->to]++;
        }
        if (!starts_on_level(plan, link) || link_changes_level(graph, link))
            continue;
        Point slot = slot_of(graph, link_first_space(link));
        SlotWish *beyond = lattice_wish(plan->lattice, point_step(slot, link->side));
        lattice_wish(plan->lattice, slot)->opens[link->side] = true;
        beyond->opens[side_opposite(link->side)] = true;
        if (symbol_is(link->way.kind, ROLE_FLIGHT) || link_needs_airlock(graph, link))
            beyond->clearance = STAIRWELL_CLEARANCE + (beyond->clearance ? 2 : 0);
    }
}

static void wish_for_arrivals(const ClusterPlan *plan) {
    const Graph *graph = plan->map->graph;
    FOR_EACH (const Feature, flight, plan->map->features) {
        if (flight->level != plan->level || plan->level <= plan->ground_level)
            continue;
        SlotWish *wish =
            lattice_wish(plan->lattice, slot_of(graph, link_at(graph, flight->link)->to));
        wish->pins[wish->pin_count] = flight->cells;
        wish->feet[wish->pin_count++] = flight_approach(graph, flight);
    }
}

static void wish_for_enclosures(const ClusterPlan *plan, const GArray *rooms) {
    enum { TAKEN };
    g_autoptr(Grid) ground = grid_new(plan->slots);
    FOR_EACH (const Point, slot, rooms)
        grid_set(ground, *slot, TAKEN);
    grid_flood(ground, (Point){plan->slots.x, plan->slots.y}, TAKEN);
    FOR_CELLS (slot, plan->slots)
        lattice_wish(plan->lattice, slot)->is_enclosed = grid_get(ground, slot) == NONE;
}

// A room on the ground floor must not be much smaller than one that will have its walls upstairs.
static void wish_for_storeys(const ClusterPlan *plan, const int *flights) {
    const Graph *graph = plan->map->graph;
    for (int i = 0; plan->level == plan->ground_level && i < space_count(graph); i++) {
        if (space_at(graph, i)->floor.level >= plan->level)
            continue;
        Size above = roomy_size(space_at(graph, i), flights[i], plan->slack);
        Size *own = &lattice_wish(plan->lattice, slot_of(graph, i))->size;
        *own = (Size){MAX(own->w, (own->w + above.w + 1) / 2),
                      MAX(own->h, (own->h + above.h + 1) / 2)};
    }
}

static void size_rooms(ClusterPlan *plan) {
    const Graph *graph = plan->map->graph;
    g_autofree int *flights = ints_new(space_count(graph), 0);
    g_autoptr(GArray) rooms = ARRAY_OF(Point);
    lattice_clear_wishes(plan->lattice);
    wish_for_links(plan, flights);
    wish_for_arrivals(plan);
    for (int i = 0; i < space_count(graph); i++) {
        const Space *room = space_at(graph, i);
        if (room->floor.level != plan->level || room->identity.kind != SPACE_ROOM)
            continue;
        SlotWish *wish = lattice_wish(plan->lattice, slot_of(graph, i));
        wish->size = roomy_size(room, flights[i], plan->slack);
        FOR_EACH (const Fixture, fixture, room->wish.fixtures)
            wish->opens[fixture->side] = true;
        append_all(rooms, room->wish.slots);
    }
    wish_for_storeys(plan, flights);
    wish_for_enclosures(plan, rooms);
    lattice_settle(plan->lattice, rooms, plan->random);
}

static void lay_floors(const ClusterPlan *plan) {
    FOR_EACH (Space, space, plan->map->graph->spaces) {
        for (int i = 0; space->floor.level == plan->level && i < length_of(space->wish.slots);
             i++) {
            Rect cells = lattice_cells(plan->lattice, AT(space->wish.slots, Point, i));
            g_array_append_val(space->floor.cells, cells);
        }
    }
}

// Takes the middle of the shared wall, unless a flight or another opening is there.
static void add_opening(const ClusterPlan *plan, Site *site, int room, Opening opening) {
    Rect stretch = lattice_stretch(plan->lattice, slot_of(site->map->graph, room), opening.side);
    opening.width =
        opening.kind == SYMBOL_DROP && stretch.w * stretch.h >= WIDE_DROP_STRETCH ? 2 : 1;
    Opening trial = opening;
    int best = G_MAXINT;
    FOR_CELLS (cell, stretch) {
        trial.cell = cell;
        Rect cells = opening_cells(&trial);
        Rect both_sides = rect_union(cells, rect_move(cells, opening.side, 1));
        int cost = 4 * centres_apart(cells, stretch) + random_below(plan->random, 3) +
                   (site_has(site, both_sides, CELL_KEPT_CLEAR) ? 10 : 0) +
                   (site_has(site, both_sides, CELL_TAKEN) ? 10000 : 0);
        if (cost < best && rect_contains(stretch, cells) &&
            !site_has(site, cells, 1 << opening.side)) {
            best = cost;
            opening.cell = cell;
        }
    }
    if (best != G_MAXINT)
        site_add_opening(site, opening);
}

static void add_openings(const ClusterPlan *plan, Site *site) {
    const Graph *graph = plan->map->graph;
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        if (!starts_on_level(plan, link) || symbol_is(link->way.kind, ROLE_FLIGHT))
            continue;
        Point slot = slot_of(graph, link_first_space(link));
        if (!link_needs_airlock(graph, link) ||
            !place_airlock(site, i, lattice_stretch(plan->lattice, slot, link->side), link->side))
            add_opening(plan, site, link_first_space(link),
                        (Opening){.kind = link->way.kind, .side = link->side, .link = i});
    }
    for (int i = 0; i < space_count(graph); i++)
        if (space_at(graph, i)->floor.level == plan->level)
            FOR_EACH (const Fixture, fixture, space_at(graph, i)->wish.fixtures)
                add_opening(
                    plan, site, i,
                    (Opening){.kind = fixture->symbol, .side = fixture->side, .link = NONE});
}

// Stairs off the map stand outside their wall. Those to the next level stand inside, over its room.
static bool add_flights(const ClusterPlan *plan, Site *site) {
    const Graph *graph = plan->map->graph;
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        if (!starts_on_level(plan, link) || !symbol_is(link->way.kind, ROLE_FLIGHT))
            continue;
        if (plan->level < plan->ground_level && link_is_inner(link)) {
            g_autoptr(Site) beneath = site_new(plan->map, plan->level + 1);
            if (!place_flight_between(site, beneath, i, (const Grid *const[]){NULL, NULL}))
                return false;
            continue;
        }
        Rect stretch = lattice_stretch(plan->lattice, slot_of(graph, link->from), link->side);
        if (link->to == END_UNCHARTED && link->way.kind == SYMBOL_STAIRS &&
            place_stairwell(site, i, stretch, link->side))
            continue;
        Feature flight;
        if (!place_flight_inside(site, link->from, i, link->side, &flight))
            return false;
        flight.level++;
        if (link->to != END_UNCHARTED)
            map_add_feature(plan->map, flight);
    }
    return true;
}

static Rect slot_bounds(const Graph *graph) {
    Rect bounds = {0};
    FOR_EACH (const Space, space, graph->spaces)
        FOR_EACH (const Point, slot, space->wish.slots)
            bounds = rect_union(bounds, rect_of_cell(*slot));
    return rect_grow(bounds, 1);
}

// The side of a square as large as the average room.
static int mean_pitch(const Graph *graph) {
    gint64 area = 0;
    FOR_EACH (const Space, space, graph->spaces)
        area += space->identity.kind == SPACE_ROOM ? space->wish.size.w * space->wish.size.h : 0;
    gint64 mean = area / graph_room_count(graph);
    int pitch = 3;
    while ((gint64)pitch * (pitch + 1) < mean)
        pitch++;
    return pitch;
}

static bool build_levels(ClusterPlan *plan) {
    const Graph *graph = plan->map->graph;
    plan->ground_level = MAX(graph_ground_level(graph), 1);
    for (int rank = 1; rank <= graph_deepest_level(graph); rank++) {
        plan->level = level_rank(graph, rank);
        if (plan->level >= plan->ground_level)
            size_rooms(plan);
        lay_floors(plan);
        g_autoptr(Site) site = site_new(plan->map, plan->level);
        add_openings(plan, site);
        if (!add_flights(plan, site))
            return false;
    }
    return true;
}

Map *place_cluster(const Graph *graph, Random *random) {
    Rect slots = slot_bounds(graph);
    for (int slack = 0; slack < MOST_ATTEMPTS; slack++) {
        int pitch = mean_pitch(graph) + slack;
        if (MAX(slots.w, slots.h) * pitch > LIMIT_EXTENT_CELLS)
            break;
        g_autoptr(Map) map = map_new(graph_copy(graph));
        g_autoptr(Lattice) lattice = lattice_new(slots, pitch);
        ClusterPlan plan = {
            .map = map, .lattice = lattice, .random = random, .slots = slots, .slack = slack};
        if (build_levels(&plan))
            return g_steal_pointer(&map);
    }

    return NULL;
}
