// Pieces are placed grandest first. Each tries every cell and facing, rated by the kind of spot
// that it likes, and takes the best that leaves the floor in one piece.
#include "furnish/furniture.h"

#include "model/walk.h"
#include "place/shared/site.h"

enum { UNFIT = G_MININT, SEVERAL = 3, LARGEST_FLOOD_CELLS = 900, LARGEST_POOL_SIDE = 12 };

typedef struct {
    Site *site;
    Random *random;
    int space;
    Rect bounds;
    Side way_in;       // the wall with the door that a visitor comes by
    int first_feature; // the room's furniture starts here in the map
} Room;

// A lone sarcophagus is what its room is for.
static Spot spot_for(const Room *room, Symbol symbol) {
    int count = 0;
    if (symbol == SYMBOL_SARCOPHAGUS && MIN(room->bounds.w, room->bounds.h) >= 5)
        FOR_EACH (const Furnishing, furnishing,
                  space_at(room->site->map->graph, room->space)->wish.furnishings)
            count += furnishing->symbol == symbol ? 1 + furnishing->fills : 0;
    return count == 1 ? SPOT_CENTRE : symbol_info(symbol)->spot;
}

static bool is_walkable(const Room *room, Point cell) {
    return grid_get(room->site->owners, cell) == room->space &&
           !site_has(room->site, rect_of_cell(cell), CELL_BLOCKED);
}

// The separate runs of floor that touch a piece's sides, going once round it.
static int count_runs_around(const Room *room, Rect cells) {
    Rect ring = rect_grow(cells, 1);
    Point cell = {ring.x, ring.y};
    int runs = 0;
    int walkable = 0;
    for (int leg = 0; leg < SIDE_COUNT; leg++) {
        Side heading = side_turn(SIDE_EAST, leg);
        int steps = side_is_east_or_west(heading) ? ring.w - 1 : ring.h - 1;
        for (int i = 0; i < steps; i++, cell = point_step(cell, heading)) {
            if (i == 0 || !is_walkable(room, cell))
                continue;
            walkable++;
            Point behind = point_step(cell, side_opposite(heading));
            bool goes_on = is_walkable(room, behind) &&
                           (i > 1 || is_walkable(room, point_step(behind, side_turn(heading, 1))));
            runs += !goes_on;
        }
    }
    return walkable ? MAX(runs, 1) : 0;
}

static bool leaves_floor_whole(const Room *room, Rect cells) {
    enum { FLOOR, SEEN };
    int runs = count_runs_around(room, cells);
    if (runs < 2 || room->bounds.w * room->bounds.h > LARGEST_FLOOD_CELLS)
        return runs == 1;
    g_autoptr(Grid) floor = grid_new(room->bounds);
    FOR_CELLS (cell, room->bounds)
        if (is_walkable(room, cell) && !rect_has(cells, cell))
            grid_set(floor, cell, FLOOR);
    int parts = 0;
    FOR_CELLS (cell, room->bounds)
        if (grid_get(floor, cell) == FLOOR)
            parts += grid_flood(floor, cell, SEEN) > 0;
    return parts == 1;
}

static Rect front_of(const Feature *piece) {
    return rect_move(rect_edge(piece->cells, piece->facing), piece->facing, 1);
}

static bool backs_on(const Room *room, Rect cells, Side side) {
    return site_backs_on_wall(room->site, cells, side, room->space);
}

static int count_walls(const Room *room, Rect cells) {
    int walls = 0;
    FOR_SIDES (side)
        walls += backs_on(room, cells, side);
    return walls;
}

// In half cells.
static int off_centre(const Room *room, Rect cells) {
    return centres_apart(cells, room->bounds);
}

static int off_middle_of_wall(const Room *room, const Feature *piece) {
    Point centre = rect_double_centre(piece->cells);
    Point middle = rect_double_centre(room->bounds);
    return side_is_east_or_west(piece->facing) ? ABS(centre.y - middle.y)
                                               : ABS(centre.x - middle.x);
}

static bool mirrors(const Room *room, Rect a, Rect b) {
    Point one = rect_double_centre(a);
    Point other = rect_double_centre(b);
    Point middle = rect_double_centre(room->bounds);
    return (one.x == other.x && one.y + other.y == 2 * middle.y) ||
           (one.y == other.y && one.x + other.x == 2 * middle.x);
}

// Stores huddle with their own kind. Other things stand in pairs, and keep their distance.
static int rate_company(const Room *room, const Feature *piece) {
    bool huddles = symbol_info(piece->kind)->huddles;
    int rating = 0;
    for (int i = room->first_feature; i < length_of(room->site->map->features); i++) {
        const Feature *other = feature_at(room->site->map, i);
        if (symbol_info(other->kind)->is_terrain)
            continue;
        Rect touch = rect_intersection(rect_grow(piece->cells, 1), other->cells);
        bool is_beside = centres_apart(piece->cells, other->cells) == 2;
        if (huddles && is_beside && other->kind == piece->kind)
            rating += other->facing == piece->facing ? 45 : 38;
        else if (!huddles && other->kind == piece->kind &&
                 mirrors(room, piece->cells, other->cells))
            rating += 14;
        else if (!rect_is_empty(touch))
            rating -= 8;
    }
    return CLAMP(rating, -24, 45);
}

// Where a door or a curve takes the place of honour, a piece stands free on the room's axis.
static int rate_on_axis(const Room *room, const Feature *piece) {
    Point centre = rect_double_centre(piece->cells);
    Point middle = rect_double_centre(room->bounds);
    int ahead =
        point_on(centre, side_axis(piece->facing)) - point_on(middle, side_axis(piece->facing));
    int behind = side_is_forward(piece->facing) ? -ahead : ahead;
    return (piece->facing == room->way_in ? 15 : -45) - 40 * off_middle_of_wall(room, piece) +
           6 * MIN(behind, 4);
}

static int rate_against_wall(const Room *room, const Feature *piece, Spot spot) {
    if (!backs_on(room, piece->cells, side_opposite(piece->facing)))
        return spot == SPOT_HONOUR ? rate_on_axis(room, piece)
                                   : -200 + 20 * count_walls(room, piece->cells);
    bool is_in_corner = count_walls(room, piece->cells) > 1;
    switch (spot) {
    case SPOT_HONOUR:
        return (piece->facing == room->way_in ? 60 : 0) - 25 * off_middle_of_wall(room, piece);
    case SPOT_MID_WALL:
        return -12 * off_middle_of_wall(room, piece) - (is_in_corner ? 30 : 0);
    case SPOT_CORNER:
        return is_in_corner ? 30 : 0;
    default:
        return is_in_corner ? -12 : 0;
    }
}

static int rate(const Room *room, const Feature *piece) {
    Spot spot = spot_for(room, piece->kind);
    if (!site_is_free(room->site, piece->cells, room->space))
        return UNFIT;
    int rating = rate_company(room, piece);
    // A long piece lies along the room, as its rows of pillars do.
    Size footprint = symbol_footprint(piece->kind, piece->facing);
    if (spot == SPOT_CENTRE && footprint.w != footprint.h &&
        (footprint.w > footprint.h) != (room->bounds.w >= room->bounds.h))
        rating -= 100;
    if (spot == SPOT_CENTRE || spot == SPOT_ROWS)
        return rating - 25 * off_centre(room, piece->cells) + 10 * piece->cells.w * piece->cells.h;
    if (spot == SPOT_OPEN_FLOOR)
        return rating - 18 * count_walls(room, piece->cells) - off_centre(room, piece->cells);
    Rect front = front_of(piece);
    if (!grid_is_all(room->site->owners, front, room->space) ||
        site_has(room->site, front, CELL_TAKEN))
        rating -= 60;
    return rating + rate_against_wall(room, piece, spot);
}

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
    int best_rating = UNFIT;
    Size most = {MIN((2 * room->bounds.w + 1) / 3, LARGEST_POOL_SIDE),
                 MIN((2 * room->bounds.h + 1) / 3, LARGEST_POOL_SIDE)};
    for (Size size = most; best_rating == UNFIT && size.w > 0 && size.h > 0;
         *(size.w > size.h ? &size.w : &size.h) -= 1) {
        FOR_CELLS (cell, room->bounds) {
            Rect cells = {cell.x, cell.y, size.w, size.h};
            bool is_free = grid_is_all(room->site->owners, cells, room->space) &&
                           !site_has(room->site, cells, CELL_TAKEN | CELL_SIDES | CELL_RIM);
            int rating =
                is_free ? random_below(room->random, 10) + 2 * off_centre(room, cells) : UNFIT;
            best.cells = rating > best_rating ? cells : best.cells;
            best_rating = MAX(best_rating, rating);
        }
    }
    if (best_rating != UNFIT)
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
    int best_rating = UNFIT;
    FOR_SIDES (facing) {
        Size sizes[] = {fitted_size(room, trial.kind, facing),
                        symbol_footprint(trial.kind, facing)};
        int size_count = sizes[0].w == sizes[1].w && sizes[0].h == sizes[1].h ? 1 : 2;
        for (int i = 0; i < size_count; i++) {
            FOR_CELLS (cell, room->bounds) {
                trial.cells = (Rect){cell.x, cell.y, sizes[i].w, sizes[i].h};
                trial.facing = facing;
                int rating = rate(room, &trial);
                if (rating == UNFIT)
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
    if (best_rating != UNFIT)
        put(room, best);
}

// In such a room a ring of pillars shuts off only scraps of floor by the wall, between the doors.
static bool is_bare_rotunda(const Room *room, Symbol pillar) {
    for (int i = room->first_feature; i < length_of(room->site->map->features); i++) {
        const Feature *piece = feature_at(room->site->map, i);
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
        FOR_EACH (Furnishing, furnishing, space->wish.furnishings)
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

static Room room_at(Site *site, int space, Side way_in, Random *random) {
    return (Room){.site = site,
                  .random = random,
                  .space = space,
                  .bounds = space_bounds(space_at(site->map->graph, space)),
                  .way_in = way_in,
                  .first_feature = length_of(site->map->features)};
}

void place_furniture(Map *map, Random *random) {
    const Graph *graph = map->graph;
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_SECRETS_TOO);
    for (int level = graph_deepest_level(graph); level >= 1; level--) {
        g_autoptr(Site) site = site_new(map, level);
        g_autofree int *ways_in = find_ways_in(map, site, distances);
        for (int i = 0; i < space_count(graph); i++) {
            if (space_at(graph, i)->floor.level != level ||
                !space_at(graph, i)->wish.furnishings->len)
                continue;
            Room room = room_at(site, i, (Side)ways_in[i], random);
            furnish(&room);
        }
    }
}

void replace_furniture(Map *map, int space, Random *random) {
    const Graph *graph = map->graph;
    int level = space_at(graph, space)->floor.level;
    g_autoptr(Grid) floor = space_grid(space_at(graph, space), space);
    for (int i = length_of(map->features) - 1; i >= 0; i--) {
        const Feature *piece = feature_at(map, i);
        if (piece->level == level && grid_is_all(floor, piece->cells, space) &&
            !symbol_is(piece->kind, ROLE_FLIGHT) && piece->kind != SYMBOL_PERSON)
            g_array_remove_index(map->features, i);
    }
    GArray *wanted = space_at(graph, space)->wish.furnishings;
    for (int i = length_of(wanted) - 1; i >= 0; i--)
        if (symbol_is(AT(wanted, Furnishing, i).symbol, ROLE_FLIGHT))
            g_array_remove_index(wanted, i);
    g_autoptr(Site) site = site_new(map, level);
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_SECRETS_TOO);
    g_autofree int *ways_in = find_ways_in(map, site, distances);
    Room room = room_at(site, space, (Side)ways_in[space], random);
    furnish(&room);
}
