// A room is furnished in passes: the groups on its axis, then pools and pillars, its other groups,
// whatever it must have and still lacks, the groups that fill it up, its clutter, and last what is
// hidden.
#include "furnish/furniture.h"

#include "base/limits.h"
#include "furnish/clutter.h"
#include "furnish/group_places.h"
#include "furnish/piece_rating.h"
#include "furnish/single_pieces.h"
#include "model/walk.h"

#include "furnish/kept_clear.h"
#include "furnish/retell.h"
#include <string.h>

static bool fulfils(const Feature *piece, const Furnishing *furnishing) {
    if (piece->secret)
        return false;
    if (furnishing->prop)
        return strcmp(feature_name(piece), furnishing->prop->name) == 0;
    return piece->kind == furnishing->symbol && (!piece->prop || piece->prop->has_symbol);
}

// Pools, terrain and rows need the bare floor, so they come before most groups.
static bool comes_early(const Room *room, const Furnishing *furnishing) {
    const SymbolInfo *info = symbol_info(furnishing->symbol);
    return info->is_terrain || info->spreads ||
           spot_for(room, furnishing->symbol, furnishing->prop) <= SPOT_ROWS;
}

// `in_groups` has the pieces of groups that no furnishing has claimed yet. Returns how many are
// missed.
static int place_furnishings(Room *room, bool early, GArray *in_groups) {
    int left_out = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        FOR_EACH (Furnishing, furnishing, room->furnishings) {
            if (furnishing->secret ||
                spot_for(room, furnishing->symbol, furnishing->prop) != spot ||
                comes_early(room, furnishing) != early)
                continue;
            int found = 0;
            while (found < length_of(in_groups) &&
                   !fulfils(&AT(in_groups, Feature, found), furnishing))
                found++;
            bool is_there = found < length_of(in_groups);
            if (is_there)
                g_array_remove_index_fast(in_groups, found);
            furnishing->left_out = is_there ? 0 : place_furnishing(room, *furnishing);
            left_out += furnishing->is_spare ? 0 : furnishing->left_out;
        }
    }
    return left_out;
}

static void place_groups_of_pass(Room *room, GroupPass pass, GArray *in_groups) {
    int first = length_of(room->pieces);
    if (room->interior)
        place_groups(room, pass);
    for (int i = first; i < length_of(room->pieces); i++)
        g_array_append_val(in_groups, AT(room->pieces, Feature, i));
}

// With `needs_first`, what the room must have takes its place before any group. Returns how many
// such pieces are left out.
static int place_needs_and_groups(Room *room, bool needs_first) {
    g_autoptr(GArray) in_groups = ARRAY_OF(Feature);
    if (!needs_first)
        place_groups_of_pass(room, PASS_AXIS, in_groups);
    int left_out = place_furnishings(room, true, in_groups);
    if (room_space(room)->identity.number)
        keep_room_for_number(room);
    if (!needs_first)
        place_groups_of_pass(room, PASS_COUNTED, in_groups);
    left_out += place_furnishings(room, false, in_groups);
    if (needs_first)
        place_groups_of_pass(room, PASS_COUNTED, in_groups);
    return left_out;
}

// How the map stood before a room was furnished, for it to start over.
typedef struct {
    Grid *marks;
    guint features, pieces;
} BareRoom;

static BareRoom remember_bare(const Room *room) {
    BareRoom bare = {.marks = grid_new(room->bounds),
                     .features = room->site->map->features->len,
                     .pieces = room->pieces->len};
    FOR_CELLS (cell, room->bounds)
        grid_set(bare.marks, cell, grid_get(room->site->marks, cell));
    return bare;
}

static void start_over(Room *room, const BareRoom *bare) {
    FOR_CELLS (cell, room->bounds)
        grid_set(room->site->marks, cell, grid_get(bare->marks, cell));
    g_array_set_size(room->site->map->features, bare->features);
    g_array_set_size(room->site->map->dressing, room->first_dressing);
    g_array_set_size(room->pieces, bare->pieces);
}

// What a room's text names matters more than its groups, so it goes first if they crowd it out.
static bool fits_needs(Room *room, const BareRoom *bare) {
    if (place_needs_and_groups(room, false) == 0)
        return true;
    if (!room->interior)
        return false;
    start_over(room, bare);
    return place_needs_and_groups(room, true) == 0;
}

static void place_needs_or_retell(Room *room, Narrator *narrator) {
    enum { MOST_RETELLINGS = 6 };
    BareRoom bare = remember_bare(room);
    for (int tries = 0; !fits_needs(room, &bare) && narrator && tries < MOST_RETELLINGS; tries++) {
        if (!retell_room(narrator, room->site->map->graph, room->space,
                         tries < MOST_RETELLINGS / 2))
            break;
        room->interior = room_space(room)->wish.interior;
        start_over(room, &bare);
    }
    g_free(bare.marks);
}

// It comes last and has dice of its own, so that nothing in plain sight depends on it.
static void place_hidden(Room room) {
    Random random = *room.random;
    room.random = &random;
    FOR_EACH (Furnishing, furnishing, room.furnishings)
        if (furnishing->secret)
            furnishing->left_out = place_furnishing(&room, *furnishing);
}

static void furnish(Room *room, Narrator *narrator) {
    place_needs_or_retell(room, narrator);
    if (room->interior) {
        space_at(room->site->map->graph, room->space)->contents.flooring = room->interior->flooring;
        keep_false_doorways(room);
        place_groups(room, PASS_FILLING);
        scatter_clutter(room);
    }
    place_hidden(*room);
}

typedef struct {
    Side way_in; // the wall with the opening that is nearest the entrance
    int distance;
    int secret_count;
} Doors;

// Returns those of each space.
static Doors *survey_doors(const Map *map, const Site *site, const int *distances) {
    const Graph *graph = map->graph;
    Doors *all = g_new(Doors, space_count(graph));
    for (int i = 0; i < space_count(graph); i++)
        all[i] = (Doors){.way_in = SIDE_SOUTH, .distance = G_MAXINT};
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
            // A room that faced its secret door would give it away.
            if (!link->way.secret && distance != NONE && distance < all[space].distance) {
                all[space].distance = distance;
                all[space].way_in = side_turn(opening->side, 2 * beyond);
            }
        }
    }
    return all;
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
        g_autoptr(Site) site = site_new(map, level);
        g_autofree Doors *doors = survey_doors(map, site, distances);
        g_autoptr(Buckets) furniture = list_furniture(site);
        for (int i = 0; i < space_count(graph); i++) {
            if (space_at(graph, i)->floor.level != level || !wanted[i].furnishings)
                continue;
            g_autoptr(GArray) pieces = ARRAY_OF(Feature);
            FOR_EACH (const int, index, bucket_at(furniture, i))
                g_array_append_vals(pieces, feature_at(map, *index), 1);
            furnish(&(Room){.site = site,
                            .random = random,
                            .space = i,
                            .bounds = space_bounds(space_at(graph, i)),
                            .way_in = doors[i].way_in,
                            .secret_doors = doors[i].secret_count,
                            .interior = wanted[i].interior,
                            .first_dressing = length_of(map->dressing),
                            .furnishings = wanted[i].furnishings,
                            .pieces = pieces},
                    narrator);
        }
    }
}

void place_furniture(Map *map, Narrator *narrator, Random *random) {
    g_autofree Wanted *wanted = g_new0(Wanted, space_count(map->graph));
    for (int i = 0; i < space_count(map->graph); i++) {
        const SpaceWish *wish = &space_at(map->graph, i)->wish;
        if (wish->furnishings->len || wish->interior)
            wanted[i] = (Wanted){wish->furnishings, wish->interior};
    }
    furnish_spaces(map, wanted, narrator, random);
    FOR_EACH (Space, space, map->graph->spaces)
        FOR_EACH (Furnishing, furnishing, space->wish.furnishings)
            furnishing->told = (Telling){0};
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
