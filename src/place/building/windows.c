#include "place/building/windows.h"

#include "place/building/doorways.h"
#include "prop/group.h"

enum {
    CELLS_FOR_A_WINDOW = 3, // of wall
    FLOOR_FOR_A_WINDOW = 8,
    LEAST_LIT_CELLS = 5,
    CHIMNEY_CELLS = 3,
};

static const double WINDOW_LEEWAY = 0.14;

// A straight stretch of outer wall with no door in it. It runs east or south from its first cell.
typedef struct {
    Point first;
    Side side;
    int length;
    int windows;
} OuterWall;

static Side heading_of(Side side) {
    return side_is_east_or_west(side) ? SIDE_SOUTH : SIDE_EAST;
}

// Anywhere else, a window would stand in a square lump on the curve.
static bool is_on_axis_if_round(const Site *site, int room, Point cell, Side side) {
    const Space *space = space_at(site->map->graph, room);
    Axis along = axis_across(side_axis(side));
    return space->floor.shape != SHAPE_ROUND || space->floor.outline->len ||
           ABS(2 * point_on(cell, along) + 1 -
               point_on(rect_double_centre(space_bounds(space)), along)) <= 1;
}

static bool looks_out(const Site *site, int room, Point cell, Side side) {
    int beyond = grid_get(site->owners, point_step(cell, side));
    return grid_get(site->owners, cell) == room &&
           (beyond == NONE ||
            enclosure_is_open(space_at(site->map->graph, beyond)->floor.enclosure)) &&
           !grid_has_bits(site->marks, cell, 1 << side | CELL_FLIGHT) &&
           wall_is_straight(site, cell, side, WINDOW_LEEWAY) &&
           is_on_axis_if_round(site, room, cell, side);
}

// In an inside corner, the thick wall of the other wing would cover a window.
static bool is_beside_wing(const Site *site, Point cell, Side side) {
    for (int turn = -1; turn <= 1; turn += 2) {
        int owner =
            grid_get(site->owners, point_step(point_step(cell, side), side_turn(side, turn)));
        if (owner != NONE && space_at(site->map->graph, owner)->floor.enclosure == ENCLOSURE_HOUSE)
            return true;
    }
    return false;
}

static bool takes_window(const Site *site, int room, Point cell, Side side) {
    return looks_out(site, room, cell, side) &&
           (space_at(site->map->graph, room)->wish.windows.kind != WINDOWS_USUAL ||
            !is_beside_wing(site, cell, side));
}

static int compare_lengths(const void *a, const void *b) {
    return ((const OuterWall *)b)->length - ((const OuterWall *)a)->length;
}

// The longest first.
static GArray *list_outer_walls(const Site *site, int room) {
    GArray *walls = ARRAY_OF(OuterWall);
    Rect bounds = space_bounds(space_at(site->map->graph, room));
    FOR_CELLS (cell, bounds) {
        FOR_SIDES (side) {
            OuterWall wall = {.first = cell, .side = side};
            if (takes_window(site, room, point_move(cell, heading_of(side), -1), side))
                continue;
            while (takes_window(site, room, point_move(cell, heading_of(side), wall.length), side))
                wall.length++;
            if (wall.length)
                g_array_append_val(walls, wall);
        }
    }
    g_array_sort(walls, compare_lengths);
    return walls;
}

static bool is_typed_side(const Space *room, Side side) {
    FOR_EACH (const Fixture, fixture, room->wish.fixtures)
        if (fixture->side == side)
            return true;
    return false;
}

static bool wants_hearth(const Space *room) {
    FOR_EACH (const Furnishing, furnishing, room->wish.furnishings)
        if (furnishing->symbol == SYMBOL_HEARTH)
            return true;
    for (int i = 0; room->wish.interior && i < length_of(room->wish.interior->groups); i++)
        if (group_has_at_wall(AT(room->wish.interior->groups, InteriorItem, i).groups[0],
                              SYMBOL_HEARTH))
            return true;
    return false;
}

// The middle of one wall is left blank for a chimney: not at the front if that can be helped, and
// never at the cost of the room's last window.
static void spare_chimney_wall(GArray *walls) {
    int best = NONE;
    for (int i = length_of(walls) - 1; i >= 0; i--) {
        const OuterWall *wall = &AT(walls, OuterWall, i);
        bool leaves_light = walls->len > 1 || wall->length > CHIMNEY_CELLS;
        if (wall->length >= CHIMNEY_CELLS && leaves_light &&
            (best == NONE || AT(walls, OuterWall, best).side == SIDE_SOUTH))
            best = i;
    }
    if (best == NONE)
        return;
    OuterWall before = AT(walls, OuterWall, best);
    OuterWall after = before;
    int spare = before.length - CHIMNEY_CELLS;
    before.length = spare / 2;
    after.length = spare - before.length;
    after.first = point_move(after.first, heading_of(after.side), before.length + CHIMNEY_CELLS);
    AT(walls, OuterWall, best) = after;
    g_array_append_val(walls, before);
    g_array_sort(walls, compare_lengths);
}

// Each window goes to the wall that has the most cells for each of its own.
static void share_windows(GArray *walls, int count, bool is_exact) {
    for (int given = 0; given < count; given++) {
        OuterWall *best = NULL;
        FOR_EACH (OuterWall, wall, walls) {
            int most = is_exact ? wall->length
                                : MAX((wall->length + 1) / CELLS_FOR_A_WINDOW, wall->length > 0);
            if (wall->windows < most && (!best || wall->length * (2 * best->windows + 1) >
                                                      best->length * (2 * wall->windows + 1)))
                best = wall;
        }
        if (best)
            best->windows++;
    }
}

static void add_to_wall(Site *site, const OuterWall *wall, Symbol kind) {
    for (int i = 0; i < wall->windows; i++) {
        // Counting from the nearer end keeps the row symmetric.
        int from_end = MIN(i, wall->windows - 1 - i);
        int offset = (2 * from_end + 1) * wall->length / (2 * wall->windows);
        offset = from_end == i ? offset : wall->length - 1 - offset;
        Point cell = point_move(wall->first, heading_of(wall->side), offset);
        if (!grid_has_bits(site->marks, cell, 1 << wall->side))
            site_add_opening(
                site, (Opening){.kind = kind, .cell = cell, .side = wall->side, .link = NONE});
    }
}

static int count_windows(const Space *room) {
    WindowWish wish = room->wish.windows;
    int cells = space_cell_count(room);
    if (wish.kind == WINDOWS_NONE || wish.count)
        return wish.count;
    return wish.kind == WINDOWS_USUAL && cells < LEAST_LIT_CELLS
               ? 0
               : MAX(cells / FLOOR_FOR_A_WINDOW, 1);
}

static void light_room(Site *site, int index) {
    const Space *room = space_at(site->map->graph, index);
    g_autoptr(GArray) walls = list_outer_walls(site, index);
    bool has_sides = room->wish.fixtures->len > 0;
    if (wants_hearth(room) && !has_sides && !room->wish.windows.count)
        spare_chimney_wall(walls);
    for (int i = length_of(walls) - 1; has_sides && i >= 0; i--)
        if (!is_typed_side(room, AT(walls, OuterWall, i).side))
            g_array_remove_index(walls, i);
    // A side that was asked for gets all the windows that suit it.
    share_windows(walls, has_sides ? space_cell_count(room) : count_windows(room),
                  room->wish.windows.count > 0);
    FOR_EACH (const OuterWall, wall, walls)
        add_to_wall(site, wall,
                    room->wish.windows.kind == WINDOWS_SLITS ? SYMBOL_ARROW_SLIT : SYMBOL_WINDOW);
}

void add_windows(Construction *construction) {
    const Zoning *zoning = construction->zoning;
    for (int i = 0; i < zoning->space_count; i++) {
        const SpaceFloor *floor = &built_space(construction, i)->floor;
        if (floor->level <= zoning->ground_level && !is_in_zone(zoning, i, ZONE_DUG) &&
            !enclosure_is_open(floor->enclosure))
            light_room(site_of_space(construction, i), i);
    }
}
