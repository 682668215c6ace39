// A piece tries every cell and facing, rated by the kind of spot that it likes, and takes the best
// that leaves the floor in one piece.
#include "furnish/single_pieces.h"

#include "furnish/gulf.h"
#include "furnish/piece_rating.h"
#include "furnish/spans.h"
#include "prop/catalogue.h"
#include "prop/group.h"

enum { SEVERAL = 3, LARGEST_POOL_SIDE = 12, SMALLEST_TORN_ROOM = 7, MOST_DEGREES_ASKEW = 14 };

// A piece for the middle of a room or wall is a cell wider where that lets it lie truly central.
static Size fitted_size(const Room *room, Furnishing furnishing, Side facing) {
    Symbol symbol = furnishing.symbol;
    Size size = footprint_for(symbol, furnishing.prop, facing);
    Spot spot = spot_for(room, symbol, furnishing.prop);
    bool is_sideways = side_is_east_or_west(facing);
    Size span = {room->bounds.w, room->bounds.h};
    if (symbol == SYMBOL_LONG_TABLE) {
        int length = is_sideways ? span.h : span.w;
        *(is_sideways ? &size.h : &size.w) = length >= 7 ? MIN(length - 4, 8) : MAX(length - 2, 2);
    }
    if (symbol == SYMBOL_RUPTURE && MIN(span.w, span.h) >= SMALLEST_TORN_ROOM) {
        Size along = is_sideways ? (Size){span.h, span.w} : span;
        Size tear = {along.w - 4, along.h >= along.w ? 1 : SEVERAL};
        size = is_sideways ? (Size){tear.h, tear.w} : tear;
    }
    bool is_centred = spot == SPOT_CENTRE;
    bool is_mid_wall = spot == SPOT_HONOUR || spot == SPOT_MID_WALL;
    if (span.w >= 4 && (is_centred || (is_mid_wall && !is_sideways)))
        size.w += (span.w - size.w) & 1;
    if (span.h >= 4 && (is_centred || (is_mid_wall && is_sideways)))
        size.h += (span.h - size.h) & 1;
    return size;
}

// As an object, it touches the walls that its cells do. In the open it stands a little askew.
static void settle_in_cells(const Room *room, Feature *piece) {
    const Prop *prop = feature_prop(piece->kind, piece->prop);
    Spot spot = spot_for(room, piece->kind, piece->prop);
    if (!prop || spot == SPOT_CENTRE || spot == SPOT_ROWS)
        return;
    piece->underfoot |= piece->prop && prop->is_underfoot;
    if (spot == SPOT_OPEN_FLOOR && room->random && !(room->interior && room->interior->is_formal) &&
        piece->cells.w * piece->cells.h == 1)
        piece->angle = random_between(room->random, -MOST_DEGREES_ASKEW, MOST_DEGREES_ASKEW);
    Vec extent = turned_extent(prop->size, facing_angle(piece->facing));
    FOR_SIDES (side) {
        bool is_back = side == side_opposite(piece->facing);
        bool is_flank = side_axis(side) != side_axis(piece->facing) && spot == SPOT_CORNER &&
                        !prop->stretches[AXIS_X];
        double slack =
            (side_is_east_or_west(side) ? piece->cells.w - extent.x : piece->cells.h - extent.y) /
                2 -
            WALL_GAP;
        Point step = point_step((Point){0, 0}, side);
        if (spot != SPOT_OPEN_FLOOR && (is_back || is_flank) && slack > 0 &&
            backs_on(room, piece->cells, side))
            piece->offset = (Vec){to_hundredths(piece->offset.x + slack * step.x),
                                  to_hundredths(piece->offset.y + slack * step.y)};
    }
}

static void put(Room *room, Feature piece) {
    settle_in_cells(room, &piece);
    site_add_feature(room->site, piece);
    g_array_append_val(room->pieces, piece);
    Spot spot = spot_for(room, piece.kind, piece.prop);
    if (feature_is_solid(&piece) &&
        (spot == SPOT_HONOUR || spot == SPOT_MID_WALL || spot == SPOT_WALL))
        site_mark(room->site, front_of(&piece), CELL_KEPT_CLEAR);
}

static bool may_flood(const Room *room, Rect cells) {
    return grid_is_all(room->site->owners, cells, room->space) &&
           !site_has(room->site, cells, CELL_TAKEN | CELL_SIDES | CELL_RIM);
}

// A bay at one end of a side keeps the pool from looking square.
static void add_bay(Room *room, Feature pool) {
    int first = random_below(room->random, 2 * SIDE_COUNT);
    for (int i = first; i < first + 2 * SIDE_COUNT && MIN(pool.cells.w, pool.cells.h) > 2; i++) {
        Side side = (Side)(i / 2 % SIDE_COUNT);
        Rect shore = rect_move(rect_edge(pool.cells, side), side, 1);
        Rect bay = rect_intersection(
            shore, rect_move(shore, side_turn(side, i % 2 ? 1 : -1), shore.w * shore.h / 2));
        if (may_flood(room, bay)) {
            pool.cells = bay;
            put(room, pool);
            return;
        }
    }
}

// A pool takes as much of the floor as it can, up to about a third. Its shore is round, so it may
// reach into cells that a wall cuts.
static void place_pool(Room *room, Furnishing furnishing) {
    Feature best = {.kind = furnishing.symbol,
                    .prop = furnishing.prop,
                    .secret = furnishing.secret,
                    .facing = SIDE_SOUTH,
                    .link = NONE};
    int best_rating = NO_PLACE;
    Size most = {MIN((4 * room->bounds.w + 3) / 7, LARGEST_POOL_SIDE),
                 MIN((4 * room->bounds.h + 3) / 7, LARGEST_POOL_SIDE)};
    for (Size size = most; best_rating == NO_PLACE && size.w > 0 && size.h > 0;
         *(size.w > size.h ? &size.w : &size.h) -= 1) {
        FOR_CELLS (cell, room->bounds) {
            Rect cells = {cell.x, cell.y, size.w, size.h};
            int rating = may_flood(room, cells)
                             ? random_below(room->random, 10) + 2 * off_centre(room, cells)
                             : NO_PLACE;
            best.cells = rating > best_rating ? cells : best.cells;
            best_rating = MAX(best_rating, rating);
        }
    }
    if (best_rating == NO_PLACE)
        return;
    put(room, best);
    if (furnishing.symbol == SYMBOL_WATER && !furnishing.secret)
        add_bay(room, best);
}

static void place_terrain(Room *room, Furnishing furnishing) {
    FOR_EACH (const Rect, cells, space_at(room->site->map->graph, room->space)->floor.cells)
        put(room, (Feature){.kind = furnishing.symbol,
                            .prop = furnishing.prop,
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
                                .prop = furnishing.prop,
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
                             .prop = furnishing.prop,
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
    Feature trial = {.kind = furnishing.symbol,
                     .prop = furnishing.prop,
                     .secret = furnishing.secret,
                     .link = NONE};
    Feature best = trial;
    int best_rating = NO_PLACE;
    FOR_SIDES (facing) {
        Size sizes[] = {fitted_size(room, furnishing, facing),
                        footprint_for(trial.kind, trial.prop, facing)};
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
    // Beside a course, even a ring of pillars may shut the only way along a bank.
    bool is_rotunda =
        is_bare_rotunda(room, furnishing.symbol) && !site_has(room->site, bounds, CELL_COURSE);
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
                                .prop = furnishing.prop,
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

// In a full room, a hidden thing lies beneath the floor that was kept clear.
static void place_beneath(Room *room, Furnishing furnishing) {
    Feature best = {.kind = furnishing.symbol,
                    .prop = furnishing.prop,
                    .secret = true,
                    .underfoot = true,
                    .facing = SIDE_SOUTH,
                    .link = NONE};
    int least_cost = G_MAXINT;
    FOR_CELLS (cell, room->bounds) {
        Rect cells = rect_of_cell(cell);
        int cost = random_below(room->random, 4) - off_centre(room, cells) +
                   50 * site_has(room->site, cells, CELL_SIDES | CELL_CUT) +
                   100 * site_has(room->site, cells, CELL_TAKEN);
        if (cost < least_cost && grid_get(room->site->owners, cell) == room->space &&
            !site_has(room->site, cells, CELL_BLOCKED | CELL_FLIGHT)) {
            least_cost = cost;
            best.cells = cells;
        }
    }
    if (least_cost < G_MAXINT)
        put(room, best);
}

int place_furnishing(Room *room, Furnishing furnishing) {
    const Map *map = room->site->map;
    const SymbolInfo *info = symbol_info(furnishing.symbol);
    bool is_rows =
        spot_for(room, furnishing.symbol, furnishing.prop) == SPOT_ROWS && furnishing.fills;
    int before = length_of(map->features);
    int wanted = 1;
    if (info->is_terrain) {
        place_terrain(room, furnishing);
    } else if (info->spans && !furnishing.prop && room_is_narrow(room)) {
        place_span(room, furnishing);
    } else if (furnishing.symbol == SYMBOL_GULF) {
        place_gulf(room, furnishing);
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
        if (furnishing.secret && room->interior && length_of(map->features) == before)
            place_beneath(room, furnishing);
    }
    return MAX(wanted - (length_of(map->features) - before), 0);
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
    Feature trial = {.kind = furnishing.symbol,
                     .prop = furnishing.prop,
                     .secret = furnishing.secret,
                     .link = NONE};
    int least_distance = G_MAXINT;
    int best_rating = NO_PLACE;
    FOR_CELLS (cell, room.bounds) {
        int distance = point_distance(cell, near);
        for (int turn = 0;
             distance <= least_distance && turn < (facing == SIDE_NONE ? SIDE_COUNT : 1); turn++) {
            trial.facing = side_turn(facing == SIDE_NONE ? SIDE_SOUTH : facing, turn);
            Size size = footprint_for(trial.kind, trial.prop, trial.facing);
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
    if (best_rating != NO_PLACE)
        settle_in_cells(&room, piece);
    return best_rating != NO_PLACE;
}
