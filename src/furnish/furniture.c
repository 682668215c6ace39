// A room is furnished in passes: the groups on its axis, then pools and pillars, its other groups,
// whatever it must have and still lacks, the groups that fill it up, its clutter, and last what is
// hidden.
#include "furnish/furniture.h"

#include "base/limits.h"
#include "furnish/clutter.h"
#include "furnish/flues.h"
#include "furnish/great_rooms.h"
#include "furnish/group_places.h"
#include "furnish/hall_furniture.h"
#include "furnish/kept_clear.h"
#include "furnish/needs.h"
#include "furnish/single_pieces.h"
#include "model/footing.h"
#include "model/hall.h"
#include "model/storeys.h"
#include "model/walk.h"

// It comes last and has dice of its own, so that nothing in plain sight depends on it.
static void place_hidden(Room room) {
    Random random = *room.random;
    room.random = &random;
    FOR_EACH (Furnishing, furnishing, room.furnishings)
        if (furnishing->secret)
            furnishing->left_out = place_furnishing(&room, *furnishing);
}

static bool has_basin_in(const Room *room, const Course *channel) {
    FOR_EACH (const Rect, basin, channel->basins)
        if (grid_is_all(room->site->owners, *basin, room->space))
            return true;
    return false;
}

// Nobody lays boards or straw beside open water. A cave that flows into its ways has no edge at
// which a laid floor could end.
static Flooring choose_flooring(const Room *room, const Course *course) {
    Flooring flooring = room->interior->flooring;
    const Carving *carving = &room_space(room)->wish.carving;
    if (carving->is_lobed || (carving->hall && carving->hall->is_hewn))
        return flooring == FLOORING_PLAIN ? flooring : FLOORING_EARTH;
    return course && (flooring == FLOORING_BOARDS || flooring == FLOORING_STRAW) ? FLOORING_COBBLES
                                                                                 : flooring;
}

static void furnish(Room *room, Narrator *narrator) {
    const Course *course = find_course_across(room->site->map, room->site->owners, room->space);
    room->has_channel = course && course->kind == COURSE_CHANNEL;
    room->has_basin = course && has_basin_in(room, course);
    room->heart_shift = find_heart_shift(room);
    room->interior = interior_for_size(room, room->interior);
    keep_cart_lanes(room);
    keep_stair_ends_bare(room);
    place_needs_and_groups(room, narrator);
    furnish_hall(room);
    if (room->interior) {
        space_at(room->site->map->graph, room->space)->contents.flooring =
            choose_flooring(room, course);
        keep_false_doorways(room);
        place_groups(room, PASS_FILLING);
        scatter_clutter(room);
    }
    keep_chimneys_clear(room);
    place_hidden(*room);
}

typedef struct {
    Side way_in;     // the wall with the opening that is nearest the entrance
    Side entered_by; // in a ruin, the wall that faces its entrance; or SIDE_NONE
    int distance;
    int secret_count;
} Doors;

// Returns those of each space, and lists in `in_sight` the openings that are no secret.
static Doors *survey_doors(const Map *map, const Site *site, const int *distances,
                           Buckets *in_sight) {
    const Graph *graph = map->graph;
    Doors *all = g_new(Doors, space_count(graph));
    for (int i = 0; i < space_count(graph); i++)
        all[i] = (Doors){.way_in = SIDE_SOUTH, .entered_by = SIDE_NONE, .distance = G_MAXINT};
    FOR_EACH (const Opening, opening, map->openings) {
        for (int beyond = 0; opening->level == site->level && opening->link != NONE && beyond < 2;
             beyond++) {
            int space = grid_get(site->owners, point_move(opening->cell, opening->side, beyond));
            if (space == NONE)
                continue;
            const Link *link = link_at(graph, opening->link);
            int other = link_other_end(link, space);
            int distance = end_is_space(other) ? distances[other] : other == END_OUTSIDE ? 0 : NONE;
            all[space].secret_count += link->way.secret;
            if (!link->way.secret)
                buckets_add(in_sight, space, (int)(opening - opening_at(map, 0)));

            // A ruin is a tree, so nobody sees a space without having found the door to it.
            if (link->to == space && space_at(graph, space)->identity.depth)
                all[space].entered_by = side_turn(opening->side, 2 * beyond);
            // A room that faced its secret door would give it away.
            if (!link->way.secret && distance != NONE && distance < all[space].distance) {
                all[space].distance = distance;
                all[space].way_in = side_turn(opening->side, 2 * beyond);
            }
        }
    }
    return all;
}

// A hall faces its foot, unless visitors come in at its head and would meet the back of its altar.
// The main way ends in a great hall, and has the last word there.
static Side side_come_by(Carving carving, Doors doors) {
    bool is_at_head = doors.distance != G_MAXINT && doors.way_in == side_opposite(carving.foot);
    return carving.hall && (!is_at_head || carving.hall->rank == RANK_GREAT) ? carving.foot
                                                                             : doors.way_in;
}

// For each space, the indices of the furniture that it has on the site's level.
static Buckets *list_furniture(const Site *site) {
    Buckets *furniture = buckets_new(space_count(site->map->graph));
    for (int i = 0; i < length_of(site->map->features); i++) {
        const Feature *piece = feature_at(site->map, i);
        if (piece->level == site->level && !symbol_is(piece->kind, ROLE_FLIGHT) &&
            piece->kind != SYMBOL_PERSON)
            buckets_add(furniture, grid_get(site->owners, (Point){piece->cells.x, piece->cells.y}),
                        i);
    }
    return furniture;
}

// What one space is to get.
typedef struct {
    GArray *furnishings; // of Furnishing; or NULL for nothing at all
    const Interior *interior;
} Wanted;

static void furnish_spaces(Map *map, const Wanted *wanted, Narrator *narrator, Random *random) {
    const Graph *graph = map->graph;
    bool has_work[LIMIT_LEVELS + 1] = {false};
    for (int i = 0; i < space_count(graph); i++)
        has_work[space_at(graph, i)->floor.level] |= wanted[i].furnishings != NULL;
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_SECRETS_TOO);
    for (int level = LIMIT_LEVELS; level >= 1; level--) {
        if (!has_work[level])
            continue;
        // Only a new map has a narrator, and an edit must leave the windows alone.
        if (narrator)
            clear_windows_from_chimneys(map, level);
        g_autoptr(Site) site = site_new(map, level);
        keep_flues_clear(site);
        g_autoptr(Buckets) in_sight = buckets_new(space_count(graph));
        g_autofree Doors *doors = survey_doors(map, site, distances, in_sight);
        g_autoptr(Buckets) furniture = list_furniture(site);
        // Yards wait for a second round, when the chimneys are known.
        for (int turn = 0; turn < 2 * space_count(graph); turn++) {
            int i = turn % space_count(graph);
            const SpaceFloor *floor = &space_at(graph, i)->floor;
            if (floor->level != level || !wanted[i].furnishings ||
                enclosure_is_open(floor->enclosure) != (turn > i))
                continue;
            Carving carving = space_at(graph, i)->wish.carving;
            g_autoptr(GArray) pieces = ARRAY_OF(Feature);
            FOR_EACH (const int, index, bucket_at(furniture, i))
                g_array_append_vals(pieces, feature_at(map, *index), 1);
            furnish(&(Room){.site = site,
                            .random = random,
                            .space = i,
                            .bounds = space_bounds(space_at(graph, i)),
                            .way_in = side_come_by(carving, doors[i]),
                            .doors = bucket_at(in_sight, i),
                            .entered_by = doors[i].entered_by == SIDE_NONE ? doors[i].way_in
                                                                           : doors[i].entered_by,
                            .secret_doors = doors[i].secret_count,
                            .is_in_house = graph_ground_level(graph) > 0,
                            .interior = wanted[i].interior,
                            .first_dressing = length_of(map->dressing),
                            .furnishings = wanted[i].furnishings,
                            .pieces = pieces},
                    narrator);
        }
        furnish_alcoves(site);
    }
}

void place_furniture(Map *map, Narrator *narrator, Random *random) {
    g_autofree Wanted *wanted = g_new0(Wanted, space_count(map->graph));
    for (int i = 0; i < space_count(map->graph); i++) {
        const SpaceWish *wish = &space_at(map->graph, i)->wish;
        const Interior *interior =
            wish->interior ? wish->interior : interior_of_wide_way(map->graph, i);
        if (wish->furnishings->len || interior)
            wanted[i] = (Wanted){wish->furnishings, interior};
    }
    furnish_spaces(map, wanted, narrator, random);
    FOR_EACH (Space, space, map->graph->spaces) {
        space->wish.carving = (Carving){0};
        g_array_set_size(space->wish.tellings, 0);
        FOR_EACH (Furnishing, furnishing, space->wish.furnishings)
            furnishing->told = (Telling){0};
    }
}

void fill_furniture_orders(Map *map, const GArray *orders, Random *random) {
    int count = space_count(map->graph);
    g_autofree Wanted *wanted = g_new0(Wanted, count);
    FOR_EACH (const FurnitureOrder, order, orders) {
        Wanted *own = &wanted[order->space];
        if (!own->furnishings)
            own->furnishings = ARRAY_OF(Furnishing);
        if (order->interior)
            own->interior = order->interior;
        else
            g_array_append_val(own->furnishings, order->furnishing);
    }
    furnish_spaces(map, wanted, NULL, random);
    for (int i = 0; i < count; i++)
        g_clear_pointer(&wanted[i].furnishings, g_array_unref);
}
