// Pieces are placed grandest first. Each tries every cell and facing, rated by the kind of spot
// that it likes, and takes the best that leaves the floor in one piece.
#include "furnish/furniture.h"

#include "base/limits.h"
#include "furnish/piece_rating.h"
#include "model/walk.h"
#include "place/shared/site.h"

enum { SEVERAL = 3, LARGEST_POOL_SIDE = 12 };

// A piece for the middle of a room or wall is a cell wider where that lets it lie truly central.
static Size fitted_size(const Room *room, Symbol symbol, Side facing) {
    Size size = symbol_footprint(symbol, facing);
    Spot spot = spot_for(room, symbol);
    bool is_sideways = side_is_east_or_west(facing);
    Size span = {room->bounds.w, room->bounds.h};
    if (symbol == SYMBOL_LONG_TABLE) {
        int length = is_sideways ? span.h : span.w;
        *(is_sideways ? &size.h : &size.w) = length >= 7 ? MIN(length - 4, 8) : MAX(length - 2, 2);
    }
    bool is_centred = spot == SPOT_CENTRE;
    bool is_mid_wall = spot == SPOT_HONOUR || spot == SPOT_MID_WALL;
    if (span.w >= 4 && (is_centred || (is_mid_wall && !is_sideways)))
        size.w += (span.w - size.w) & 1;
    if (span.h >= 4 && (is_centred || (is_mid_wall && is_sideways)))
        size.h += (span.h - size.h) & 1;
    return size;
}

static void put(Room *room, Feature piece) {
    site_add_feature(room->site, piece);
    g_array_append_val(room->pieces, piece);
    Spot spot = spot_for(room, piece.kind);
    if (feature_is_solid(&piece) &&
        (spot == SPOT_HONOUR || spot == SPOT_MID_WALL || spot == SPOT_WALL))
        site_mark(room->site, front_of(&piece), CELL_KEPT_CLEAR);
}

// A pool takes as much of the floor as it can, up to about a third. Its shore is round, so it may
// reach into cells that a wall cuts.
static void place_pool(Room *room, Furnishing furnishing) {
    Feature best = {
        .kind = furnishing.symbol, .secret = furnishing.secret, .facing = SIDE_SOUTH, .link = NONE};
    int best_rating = NO_PLACE;
    Size most = {MIN((2 * room->bounds.w + 1) / 3, LARGEST_POOL_SIDE),
                 MIN((2 * room->bounds.h + 1) / 3, LARGEST_POOL_SIDE)};
    for (Size size = most; best_rating == NO_PLACE && size.w > 0 && size.h > 0;
         *(size.w > size.h ? &size.w : &size.h) -= 1) {
        FOR_CELLS (cell, room->bounds) {
            Rect cells = {cell.x, cell.y, size.w, size.h};
            bool is_free = grid_is_all(room->site->owners, cells, room->space) &&
                           !site_has(room->site, cells, CELL_TAKEN | CELL_SIDES | CELL_RIM);
            int rating =
                is_free ? random_below(room->random, 10) + 2 * off_centre(room, cells) : NO_PLACE;
            best.cells = rating > best_rating ? cells : best.cells;
            best_rating = MAX(best_rating, rating);
        }
    }
    if (best_rating != NO_PLACE)
        put(room, best);
}

static void place_terrain(Room *room, Furnishing furnishing) {
    FOR_EACH (const Rect, cells, space_at(room->site->map->graph, room->space)->floor.cells)
        put(room, (Feature){.kind = furnishing.symbol,
                            .cells = *cells,
                            .facing = SIDE_SOUTH,
                            .secret = furnishing.secret,
                            .link = NONE});
}

static void place_carpet(Room *room, Furnishing furnishing) {
    FOR_CELLS (cell, room->bounds) {
        Rect cells = rect_of_cell(cell);
        if (site_is_free(room->site, cells, room->space))
            put(room, (Feature){.kind = furnishing.symbol,
                                .cells = cells,
                                .facing = SIDE_SOUTH,
                                .secret = furnishing.secret,
                                .link = NONE});
    }
}

// Evenly from the middle of each straight wall.
static void place_along_walls(Room *room, Furnishing furnishing) {
    if (!shape_is_square_cut(space_at(room->site->map->graph, room->space)->floor.shape))
        return;
    FOR_CELLS (cell, room->bounds) {
        FOR_SIDES (wall) {
            Feature piece = {.kind = furnishing.symbol,
                             .cells = rect_of_cell(cell),
                             .facing = side_opposite(wall),
                             .secret = furnishing.secret,
                             .link = NONE};
            if (off_middle_of_wall(room, &piece) / 2 % 2 == 1 &&
                site_is_free(room->site, piece.cells, room->space) &&
                backs_on(room, piece.cells, wall) && count_walls(room, piece.cells) == 1)
                put(room, piece);
        }
    }
}

static void place_piece(Room *room, Furnishing furnishing) {
    Feature trial = {.kind = furnishing.symbol, .secret = furnishing.secret, .link = NONE};
    Feature best = trial;
    int best_rating = NO_PLACE;
    FOR_SIDES (facing) {
        Size sizes[] = {fitted_size(room, trial.kind, facing),
                        symbol_footprint(trial.kind, facing)};
        int size_count = sizes[0].w == sizes[1].w && sizes[0].h == sizes[1].h ? 1 : 2;
        for (int i = 0; i < size_count; i++) {
            FOR_CELLS (cell, room->bounds) {
                trial.cells = (Rect){cell.x, cell.y, sizes[i].w, sizes[i].h};
                trial.facing = facing;
                int rating = rate_piece(room, &trial);
                if (rating == NO_PLACE)
                    continue;
                rating += random_below(room->random, 10);
                if (rating > best_rating &&
                    (!feature_is_solid(&trial) || leaves_floor_whole(room, trial.cells))) {
                    best_rating = rating;
                    best = trial;
                }
            }
        }
    }
    if (best_rating != NO_PLACE)
        put(room, best);
}

// In such a room a ring of pillars shuts off only scraps of floor by the wall, between the doors.
static bool is_bare_rotunda(const Room *room, Symbol pillar) {
    FOR_EACH (const Feature, piece, room->pieces) {
        if (piece->kind != pillar &&
            (piece->cells.w * piece->cells.h > 1 || off_centre(room, piece->cells) > 0))
            return false;
    }
    return space_at(room->site->map->graph, room->space)->floor.shape == SHAPE_ROUND &&
           room->bounds.w == room->bounds.h && (room->bounds.w == 7 || room->bounds.w == 9);
}

// Places a pillar and its mirror images across both axes, or none of them.
static bool place_mirrored(Room *room, Furnishing furnishing, Point offset) {
    Rect bounds = room->bounds;
    Point cells[4];
    bool is_rotunda = is_bare_rotunda(room, furnishing.symbol);
    bool is_square_cut =
        shape_is_square_cut(space_at(room->site->map->graph, room->space)->floor.shape);
    for (int i = 0; i < 4; i++) {
        cells[i] = (Point){i & 1 ? bounds.x + bounds.w - 1 - offset.x : bounds.x + offset.x,
                           i & 2 ? bounds.y + bounds.h - 1 - offset.y : bounds.y + offset.y};
        if (!site_is_free(room->site, rect_of_cell(cells[i]), room->space) ||
            !grid_is_all(room->site->owners, rect_grow(rect_of_cell(cells[i]), is_square_cut),
                         room->space))
            return false;
    }
    for (int i = 0; i < 4; i++) {
        Rect cell = rect_of_cell(cells[i]);
        if (site_is_free(room->site, cell, room->space) &&
            (is_rotunda || leaves_floor_whole(room, cell)))
            put(room, (Feature){.kind = furnishing.symbol,
                                .cells = cell,
                                .facing = SIDE_SOUTH,
                                .secret = furnishing.secret,
                                .link = NONE});
    }
    return true;
}

// A ring, clear of the doors on the axes.
static void place_ring(Room *room, Furnishing furnishing) {
    Point near = {(room->bounds.w + 2) / 7, (room->bounds.h + 2) / 7};
    Point far = {room->bounds.w / 3, room->bounds.h / 3};
    place_mirrored(room, furnishing, (Point){near.x, far.y});
    place_mirrored(room, furnishing, (Point){far.x, near.y});
}

// Two rows down the room's length, evenly spaced.
static void place_rows(Room *room, Furnishing furnishing) {
    bool is_wide = room->bounds.w >= room->bounds.h;
    int length = MAX(room->bounds.w, room->bounds.h);
    int breadth = MIN(room->bounds.w, room->bounds.h);
    if (breadth < 4 || length < 5)
        return;
    int inset = breadth >= 9 ? 2 : 1;
    int span = length - 1 - 2 * inset;
    int spacing = span % 2 == 0 ? 2 : span % 3 == 0 ? 3 : span < 7 ? span : 2;
    for (int along = inset; length - 1 - 2 * along >= 0; along += spacing)
        if (length - 1 - 2 * along != 1)
            place_mirrored(room, furnishing,
                           is_wide ? (Point){along, inset} : (Point){inset, along});
}

// Keeps the free floor nearest the middle for the room's number.
static void keep_room_for_number(Room *room) {
    Rect best = {0};
    int best_cost = G_MAXINT;
    bool is_roomy = MIN(room->bounds.w, room->bounds.h) >= 4;
    FOR_CELLS (cell, room->bounds) {
        for (int i = 0; i < (is_roomy ? 4 : 1); i++) {
            Rect cells = {cell.x, cell.y, 1 + (i & 1), 1 + (i >> 1)};
            if (!grid_is_all(room->site->owners, cells, room->space) ||
                site_has(room->site, cells, CELL_TAKEN))
                continue;
            int cost = 2 * off_centre(room, cells) + (i > 0) -
                       site_has(room->site, cells, CELL_KEPT_CLEAR);
            if (cost < best_cost) {
                best_cost = cost;
                best = cells;
            }
        }
    }
    site_mark(room->site, best, CELL_KEPT_CLEAR);
}

// Returns how many pieces are left out. Rows and the like count as one, which any piece fulfils.
static int place_furnishing(Room *room, Furnishing furnishing) {
    const Map *map = room->site->map;
    const SymbolInfo *info = symbol_info(furnishing.symbol);
    bool is_rows = spot_for(room, furnishing.symbol) == SPOT_ROWS && furnishing.fills;
    int before = length_of(map->features);
    int wanted = 1;
    if (info->is_terrain) {
        place_terrain(room, furnishing);
    } else if (is_rows && !shape_is_square_cut(space_at(map->graph, room->space)->floor.shape)) {
        place_ring(room, furnishing);
    } else if (is_rows) {
        place_rows(room, furnishing);
    } else if (info->carpets && furnishing.fills) {
        place_carpet(room, furnishing);
    } else if (info->lines_walls && furnishing.fills) {
        place_along_walls(room, furnishing);
    } else if (info->spreads) {
        place_pool(room, furnishing);
    } else {
        wanted = furnishing.fills ? SEVERAL : 1;
        for (int i = 0; i < wanted; i++)
            place_piece(room, furnishing);
    }
    return MAX(wanted - (length_of(map->features) - before), 0);
}

static void furnish(Room *room) {
    const Space *space = space_at(room->site->map->graph, room->space);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (spot == SPOT_MID_WALL && space->identity.number)
            keep_room_for_number(room);
        FOR_EACH (Furnishing, furnishing, room->furnishings)
            if (spot_for(room, furnishing->symbol) == spot)
                furnishing->left_out = place_furnishing(room, *furnishing);
    }
}

// For each space, the wall with the opening that is nearest the entrance.
static int *find_ways_in(const Map *map, const Site *site, const int *distances) {
    const Graph *graph = map->graph;
    int *sides = ints_new(space_count(graph), SIDE_SOUTH);
    g_autofree int *nearest = ints_new(space_count(graph), G_MAXINT);
    FOR_EACH (const Opening, opening, map->openings) {
        for (int beyond = 0; opening->level == site->level && opening->link != NONE && beyond < 2;
             beyond++) {
            int space = grid_get(site->owners, point_move(opening->cell, opening->side, beyond));
            if (space == NONE)
                continue;
            int other = link_other_end(link_at(graph, opening->link), space);
            int distance = end_is_space(other) ? distances[other] : other == END_OUTSIDE ? 0 : NONE;
            if (distance != NONE && distance < nearest[space]) {
                nearest[space] = distance;
                sides[space] = (int)side_turn(opening->side, 2 * beyond);
            }
        }
    }
    return sides;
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

// `wanted` has an array of Furnishing for each space, or NULL.
static void furnish_spaces(Map *map, GArray *const *wanted, Random *random) {
    const Graph *graph = map->graph;
    bool has_work[LIMIT_LEVELS + 1] = {false};
    for (int i = 0; i < space_count(graph); i++)
        has_work[space_at(graph, i)->floor.level] |= wanted[i] && wanted[i]->len;
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_SECRETS_TOO);
    for (int level = LIMIT_LEVELS; level >= 1; level--) {
        if (!has_work[level])
            continue;
        g_autoptr(Site) site = site_new(map, level);
        g_autofree int *ways_in = find_ways_in(map, site, distances);
        g_autoptr(Buckets) furniture = list_furniture(site);
        for (int i = 0; i < space_count(graph); i++) {
            if (space_at(graph, i)->floor.level != level || !wanted[i] || !wanted[i]->len)
                continue;
            g_autoptr(GArray) pieces = ARRAY_OF(Feature);
            FOR_EACH (const int, index, bucket_at(furniture, i))
                g_array_append_vals(pieces, feature_at(map, *index), 1);
            furnish(&(Room){.site = site,
                            .random = random,
                            .space = i,
                            .bounds = space_bounds(space_at(graph, i)),
                            .way_in = (Side)ways_in[i],
                            .furnishings = wanted[i],
                            .pieces = pieces});
        }
    }
}

void place_furniture(Map *map, Random *random) {
    g_autofree GArray **wanted = g_new(GArray *, space_count(map->graph));
    for (int i = 0; i < space_count(map->graph); i++)
        wanted[i] = space_at(map->graph, i)->wish.furnishings;
    furnish_spaces(map, wanted, random);
}

void fill_furniture_orders(Map *map, const GArray *orders, Random *random) {
    int count = space_count(map->graph);
    g_autofree GArray **wanted = g_new0(GArray *, count);
    FOR_EACH (const FurnitureOrder, order, orders) {
        if (!wanted[order->space])
            wanted[order->space] = ARRAY_OF(Furnishing);
        g_array_append_val(wanted[order->space], order->furnishing);
    }
    furnish_spaces(map, wanted, random);
    for (int i = 0; i < count; i++)
        g_clear_pointer(&wanted[i], g_array_unref);
}

bool find_place_near(Site *site, int space, Furnishing furnishing, Point near, Side facing,
                     Feature *piece) {
    g_autoptr(GArray) nothing = ARRAY_OF(Feature);
    Room room = {.site = site,
                 .space = space,
                 .bounds = space_bounds(space_at(site->map->graph, space)),
                 .way_in = SIDE_SOUTH,
                 .furnishings = nothing,
                 .pieces = nothing};
    Feature trial = {.kind = furnishing.symbol, .secret = furnishing.secret, .link = NONE};
    int least_distance = G_MAXINT;
    int best_rating = NO_PLACE;
    FOR_CELLS (cell, room.bounds) {
        int distance = point_distance(cell, near);
        for (int turn = 0;
             distance <= least_distance && turn < (facing == SIDE_NONE ? SIDE_COUNT : 1); turn++) {
            trial.facing = side_turn(facing == SIDE_NONE ? SIDE_SOUTH : facing, turn);
            Size size = symbol_footprint(trial.kind, trial.facing);
            trial.cells = (Rect){cell.x, cell.y, size.w, size.h};
            int rating = rate_piece(&room, &trial);
            bool is_better = distance < least_distance || rating > best_rating;
            if (rating == NO_PLACE || !is_better ||
                (feature_is_solid(&trial) && !leaves_floor_whole(&room, trial.cells)))
                continue;
            least_distance = distance;
            best_rating = rating;
            *piece = trial;
        }
    }
    return best_rating != NO_PLACE;
}
