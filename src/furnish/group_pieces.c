// A piece becomes a feature on the whole cells that it mostly covers. One that finds those taken by
// an earlier piece of its group, as a chair does at its table, becomes dressing.
#include "furnish/group_pieces.h"

#include <math.h>

// A piece has a cell if it reaches this far into it.
static const double LEAST_REACH = 0.34;

enum { OPEN, HELD, REACHED };

// In a yard, a group steps clear of the thick wall of a house.
static Vec step_from_house(const Room *room, Rect cells) {
    static const double STEP = 0.26;
    Vec step = {0, 0};
    FOR_SIDES (side) {
        Rect edge = rect_edge(cells, side);
        Point inward = point_step((Point){0, 0}, side_opposite(side));
        if (site_has(room->site, edge, CELL_EAVES) &&
            !grid_is_all(room->site->owners, rect_move(edge, side, 1), room->space) &&
            grid_is_all(room->site->owners, rect_move(cells, side, -1), room->space))
            step = (Vec){step.x + STEP * inward.x, step.y + STEP * inward.y};
    }
    return step;
}

static LaidPiece on_map(const Room *room, LaidPiece piece, const GroupSpot *spot) {
    double turn = facing_angle(spot->facing);
    Vec at = vec_turn((Vec){spot->is_mirrored ? -piece.at.x : piece.at.x, piece.at.y}, turn);
    Vec step = step_from_house(room, spot->cells);
    at = (Vec){at.x + step.x, at.y + step.y};
    Point twice = rect_double_centre(spot->cells);
    Rect cells = spot->cells;
    piece.at =
        (Vec){to_hundredths(CLAMP(twice.x / 2.0 + at.x, cells.x + 0.02, cells.x + cells.w - 0.02)),
              to_hundredths(CLAMP(twice.y / 2.0 + at.y, cells.y + 0.02, cells.y + cells.h - 0.02))};
    piece.angle = fmod(round(turn + (spot->is_mirrored ? -piece.angle : piece.angle)) + 1440, 360);
    piece.size = (Vec){to_hundredths(piece.size.x), to_hundredths(piece.size.y)};
    return piece;
}

static Span covered_span(double middle, double length) {
    Span span = {(int)floor(middle - length / 2 + LEAST_REACH),
                 (int)floor(middle + length / 2 - LEAST_REACH)};
    return span.first <= span.last ? span : (Span){(int)floor(middle), (int)floor(middle)};
}

static Side nearest_facing(double angle) {
    return side_turn(SIDE_SOUTH, (int)lround(angle / 90));
}

static Rect covered_cells(const LaidPiece *piece, Rect within) {
    Vec extent = turned_extent(piece->size, facing_angle(nearest_facing(piece->angle)));
    Span across = covered_span(piece->at.x, extent.x);
    Span down = covered_span(piece->at.y, extent.y);
    return rect_intersection(
        rect_between((Point){across.first, down.first}, (Point){across.last, down.last}), within);
}

static bool is_in_the_way(const LaidPiece *piece) {
    return !piece->prop->is_underfoot && piece->height == 0;
}

// Doors, stairs, and the cells kept for the room's number and before its furniture.
static bool must_be_reached(const Site *site, Point cell) {
    Rect here = rect_of_cell(cell);
    return site_has(site, here, CELL_FLIGHT) ||
           (site_has(site, here, CELL_KEPT_CLEAR) &&
            (!site_has(site, here, CELL_CUT) || site_has(site, here, CELL_SIDES)));
}

// The number of separate stretches of clear floor that hold such a cell. It changes `floor`.
static int count_stretches(const Site *site, Grid *floor) {
    int stretches = 0;
    FOR_CELLS (cell, floor->bounds)
        if (grid_get(floor, cell) == OPEN && must_be_reached(site, cell))
            stretches += grid_flood(floor, cell, REACHED) > 0;
    return stretches;
}

// Also fails if more than a scrap of bare floor would be shut off.
static bool leaves_ways_clear(const Room *room, const GArray *pieces, const GroupSpot *spots,
                              int count) {
    enum { LARGEST_SCRAP = 2 };
    int shut_off[2] = {0};
    int stretches[2];
    for (int is_placed = 0; is_placed < 2; is_placed++) {
        g_autoptr(Grid) floor = space_grid(room_space(room), OPEN);
        FOR_CELLS (cell, floor->bounds)
            if (site_has(room->site, rect_of_cell(cell), CELL_BLOCKED))
                grid_set(floor, cell, NONE);
        for (int i = 0; is_placed && i < count; i++)
            FOR_EACH (const LaidPiece, laid, pieces)
                if (is_in_the_way(laid))
                    grid_fill(floor,
                              covered_cells((LaidPiece[]){on_map(room, *laid, &spots[i])},
                                            spots[i].cells),
                              NONE);
        stretches[is_placed] = count_stretches(room->site, floor);
        FOR_CELLS (cell, floor->bounds)
            shut_off[is_placed] += stretches[is_placed] && grid_get(floor, cell) == OPEN &&
                                   !rect_has(spots[0].cells, cell) &&
                                   !rect_has(spots[count - 1].cells, cell) &&
                                   !site_has(room->site, rect_of_cell(cell), CELL_CUT | CELL_TAKEN);
    }
    return stretches[1] <= MAX(stretches[0], 1) && shut_off[1] - shut_off[0] <= LARGEST_SCRAP;
}

static void add_dressing(const Room *room, const LaidPiece *piece) {
    bool is_stretched =
        piece->size.x != piece->prop->size.x || piece->size.y != piece->prop->size.y;
    Dressing dressing = {.prop = piece->prop,
                         .level = room->site->level,
                         .at = piece->at,
                         .angle = piece->angle,
                         .size = is_stretched ? piece->size : (Vec){0, 0},
                         .height = piece->height};
    g_array_append_val(room->site->map->dressing, dressing);
}

static void add_feature(Room *room, const LaidPiece *piece, Rect cells) {
    const Prop *prop = piece->prop;
    Side facing = nearest_facing(piece->angle);
    Point twice = rect_double_centre(cells);
    Vec extent = turned_extent(piece->size, facing_angle(facing));
    bool fits_by_itself = !prop->stretches[AXIS_X] && !prop->stretches[AXIS_Y] &&
                          extent.x <= cells.w && extent.y <= cells.h &&
                          !symbol_info(prop->symbol)->is_shallow;
    Feature feature = {.kind = prop->symbol,
                       .prop = prop,
                       .level = room->site->level,
                       .cells = cells,
                       .facing = facing,
                       .underfoot = prop->is_underfoot,
                       .link = NONE,
                       .offset = {to_hundredths(piece->at.x - twice.x / 2.0),
                                  to_hundredths(piece->at.y - twice.y / 2.0)},
                       .angle = remainder(piece->angle - facing_angle(facing), 360),
                       .size = fits_by_itself ? (Vec){0, 0} : piece->size};
    site_add_feature(room->site, feature);
    g_array_append_val(room->pieces, feature);
}

// A round one is a cross of cells, whose shore is drawn round.
static void add_pool(Room *room, const GroupSpot *spot) {
    Rect all = spot->cells;
    int corner = spot->group->pool == POOL_ROUND ? (MIN(all.w, all.h) + 1) / 4 : 0;
    const Rect parts[] = {{all.x, all.y + corner, all.w, all.h - 2 * corner},
                          {all.x + corner, all.y, all.w - 2 * corner, corner},
                          {all.x + corner, all.y + all.h - corner, all.w - 2 * corner, corner}};
    for (int i = 0; i < (corner ? COUNT_OF(parts) : 1); i++) {
        Feature water = {.kind = SYMBOL_WATER,
                         .level = room->site->level,
                         .cells = parts[i],
                         .size = spot->group->pool == POOL_NATURAL ? (Vec){0, 0}
                                                                   : (Vec){parts[i].w, parts[i].h},
                         .facing = SIDE_SOUTH,
                         .link = NONE};
        site_add_feature(room->site, water);
        g_array_append_val(room->pieces, water);
    }
}

bool group_wants_aisle(const Room *room, const GroupSpot *spot) {
    // A row of casks is shallow, but one must get at its taps.
    return room->is_in_house && spot->group->place < PLACE_CENTRE && spot->size.w >= 2 &&
           (spot->size.h >= 2 ? spot->size.w >= 3 : group_has_at_wall(spot->group, SYMBOL_BARREL));
}

// Of what is underfoot, only that with a symbol of its own is worth a feature.
static void put_group(Room *room, const GArray *pieces, const GroupSpot *spot) {
    g_autoptr(Grid) held = grid_new(spot->cells);
    if (spot->group->pool != POOL_NONE)
        add_pool(room, spot);
    FOR_EACH (const LaidPiece, laid, pieces) {
        LaidPiece piece = on_map(room, *laid, spot);
        Rect cells = covered_cells(&piece, spot->cells);
        bool is_solid = !piece.prop->is_underfoot;
        if (is_in_the_way(&piece))
            site_mark(room->site, cells, CELL_BLOCKED);
        if (is_solid && !grid_is_all(held, cells, NONE))
            cells = rect_of_cell(vec_cell(piece.at));
        if (piece.is_dressing ||
            (is_solid ? !grid_is_all(held, cells, NONE) : !piece.prop->has_symbol)) {
            add_dressing(room, &piece);
            continue;
        }
        add_feature(room, &piece, cells);
        if (is_solid)
            grid_fill(held, cells, HELD);
    }
    site_mark(room->site, spot->cells,
              CELL_TAKEN | (spot->group->place == PLACE_WATER ? CELL_DRESSED : 0));
    Rect aisle = rect_move(rect_edge(spot->cells, spot->facing), spot->facing, 1);
    if (group_wants_aisle(room, spot) && grid_is_all(room->site->owners, aisle, room->space))
        site_mark(room->site, aisle, CELL_KEPT_CLEAR);
}

bool group_may_front_door(const Room *room, const GroupSpot *spot) {
    return room->is_in_house && spot->size.h >= 3 && group_has_at_wall(spot->group, SYMBOL_COUNTER);
}

// Fails if the counter itself is in one.
static bool drop_pieces_in_doorways(const Room *room, GArray *pieces, const GroupSpot *spot) {
    static const double LEEWAY = 0.12;
    for (int i = length_of(pieces) - 1; i >= 0; i--) {
        LaidPiece piece = on_map(room, AT(pieces, LaidPiece, i), spot);
        Vec extent = turned_extent(piece.size, piece.angle);
        Vec reach = {fmax(extent.x / 2 - LEEWAY, 0), fmax(extent.y / 2 - LEEWAY, 0)};
        Rect cells = rect_between(vec_cell((Vec){piece.at.x - reach.x, piece.at.y - reach.y}),
                                  vec_cell((Vec){piece.at.x + reach.x, piece.at.y + reach.y}));
        if (!site_has(room->site, rect_intersection(cells, spot->cells), CELL_KEPT_CLEAR))
            continue;
        if (piece.prop->has_symbol && piece.prop->symbol == SYMBOL_COUNTER)
            return false;
        g_array_remove_index(pieces, i);
    }
    return true;
}

bool put_groups(Room *room, const GroupSpot *spots, int count) {
    g_autoptr(GArray) pieces =
        group_lay_out(spots->group, spots->size, room->interior->is_formal, room->random);
    for (int i = 0; i < count; i++)
        if (group_may_front_door(room, &spots[i]) &&
            !drop_pieces_in_doorways(room, pieces, &spots[i]))
            return false;
    if (!leaves_ways_clear(room, pieces, spots, count))
        return false;
    for (int i = 0; i < count; i++)
        put_group(room, pieces, &spots[i]);
    return true;
}
