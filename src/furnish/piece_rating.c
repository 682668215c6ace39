#include "furnish/piece_rating.h"

enum { LARGEST_FLOOD_CELLS = 900 };

// A lone sarcophagus is what its room is for.
Spot spot_for(const Room *room, Symbol symbol, const Prop *prop) {
    if (prop)
        return prop->spot == SPOT_ROWS && !prop->has_symbol ? SPOT_OPEN_FLOOR : prop->spot;
    int count = 0;
    if (symbol == SYMBOL_SARCOPHAGUS && MIN(room->bounds.w, room->bounds.h) >= 5)
        FOR_EACH (const Furnishing, furnishing, room->furnishings)
            count += furnishing->symbol == symbol ? 1 + furnishing->fills : 0;
    return count == 1 ? SPOT_CENTRE : symbol_info(symbol)->spot;
}

Size footprint_for(Symbol symbol, const Prop *prop, Side facing) {
    return prop ? prop_footprint(prop, facing) : symbol_footprint(symbol, facing);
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

bool leaves_floor_whole(const Room *room, Rect cells) {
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

Rect front_of(const Feature *piece) {
    return rect_move(rect_edge(piece->cells, piece->facing), piece->facing, 1);
}

bool backs_on(const Room *room, Rect cells, Side side) {
    return site_backs_on_wall(room->site, cells, side, room->space);
}

int count_walls(const Room *room, Rect cells) {
    int walls = 0;
    FOR_SIDES (side)
        walls += backs_on(room, cells, side);
    return walls;
}

int off_centre(const Room *room, Rect cells) {
    Point twice = rect_double_centre(room->bounds);
    return point_distance(rect_double_centre(cells),
                          (Point){twice.x + room->heart_shift.x, twice.y + room->heart_shift.y});
}

int off_middle_of_wall(const Room *room, const Feature *piece) {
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
    bool huddles = piece->prop ? piece->prop->huddles : symbol_info(piece->kind)->huddles;
    int rating = 0;
    FOR_EACH (const Feature, other, room->pieces) {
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

int rate_piece(const Room *room, const Feature *piece) {
    Spot spot = spot_for(room, piece->kind, piece->prop);
    if (!site_is_free(room->site, piece->cells, room->space))
        return NO_PLACE;
    // Only a room that is being edited has dressing by now, which would have to make way.
    int rating =
        rate_company(room, piece) - (site_has(room->site, piece->cells, CELL_DRESSED) ? 70 : 0);
    // A long piece lies along the room, as its rows of pillars do.
    Size footprint = footprint_for(piece->kind, piece->prop, piece->facing);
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
