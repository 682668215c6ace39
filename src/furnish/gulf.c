// The void starts as all the floor that does not touch a wall, so the ledge that is left joins
// every door, and tells nothing of secret ones. Islands are then raised in it, and catwalks run to
// them from the doors in plain sight.
#include "furnish/gulf.h"

#include "furnish/piece_rating.h"

// What a cell is to be. A catwalk's cell has a bit for each axis along which one runs.
enum { LEDGE = 0, WALK_X = 1 << AXIS_X, WALK_Y = 1 << AXIS_Y, PLATE = WALK_X | WALK_Y, VOID = 4 };
enum {
    MOST_CATWALKS = 3,
    MOAT_CELLS = 2,
    MOST_ISLETS = 4,
    ISLAND_PERCENT = 70,
    CELLS_PER_ISLET = 160,
    SMALLEST_WITH_ISLANDS = 11,
    SEEN = 8
};

void put_break(Room *room, Symbol kind, Rect cells, Side facing, bool secret) {
    Feature piece = {
        .kind = kind, .cells = cells, .facing = facing, .secret = secret, .link = NONE};
    site_add_feature(room->site, piece);
    g_array_append_val(room->pieces, piece);
    // Furniture must leave a way round it, as round anything solid.
    if (kind == SYMBOL_GULF && !secret)
        site_mark(room->site, cells, CELL_BLOCKED);
}

static Point middle_of(Rect cells) {
    return (Point){cells.x + cells.w / 2, cells.y + cells.h / 2};
}

static Grid *plan_void(const Room *room) {
    Grid *plan = space_grid(room_space(room), LEDGE);
    FOR_CELLS (cell, room->bounds) {
        Rect near = rect_grow(rect_of_cell(cell), 1);
        if (grid_is_all(room->site->owners, near, room->space) &&
            !site_has(room->site, near, CELL_FLIGHT) &&
            site_is_free(room->site, rect_of_cell(cell), room->space))
            grid_set(plan, cell, VOID);
    }
    return plan;
}

static bool is_within(Point cell, Point centre, int radius) {
    Point off = {cell.x - centre.x, cell.y - centre.y};
    return off.x * off.x + off.y * off.y <= radius * (radius + 1);
}

static void keep_disc(Grid *plan, Point centre, int radius) {
    Rect near = rect_grow(rect_of_cell(centre), radius);
    FOR_CELLS (cell, near)
        if (is_within(cell, centre, radius) && grid_get(plan, cell) == VOID)
            grid_set(plan, cell, LEDGE);
}

static bool is_amid_void(const Grid *plan, Point centre, int radius) {
    Rect near = rect_grow(rect_of_cell(centre), radius);
    FOR_CELLS (cell, near)
        if (is_within(cell, centre, radius) && grid_get(plan, cell) != VOID)
            return false;
    return true;
}

// Makes an island at random, where a moat of void can ring it. Returns false if there is no place.
static bool raise_island(const Room *room, Grid *plan, int radius, Point *centre) {
    g_autoptr(GArray) places = ARRAY_OF(Point);
    FOR_CELLS (cell, room->bounds)
        if (is_amid_void(plan, cell, radius + MOAT_CELLS))
            g_array_append_val(places, cell);
    if (!places->len)
        return false;
    *centre = AT(places, Point, random_below(room->random, length_of(places)));
    keep_disc(plan, *centre, radius);
    return true;
}

typedef struct {
    Point cell;
    Side inward;
} Doorway;

static GArray *list_open_doorways(const Room *room) {
    const Map *map = room->site->map;
    GArray *doorways = ARRAY_OF(Doorway);
    FOR_EACH (const Opening, opening, map->openings) {
        if (opening->level != room->site->level || opening->link == NONE ||
            link_at(map->graph, opening->link)->way.secret)
            continue;
        for (int beyond = 0; beyond < 2; beyond++) {
            Point cell = point_move(middle_of(opening_cells(opening)), opening->side, beyond);
            Doorway doorway = {cell, side_turn(opening->side, 2 - 2 * beyond)};
            if (grid_get(room->site->owners, cell) == room->space)
                g_array_append_val(doorways, doorway);
        }
    }
    return doorways;
}

static bool is_catwalk(int plan) {
    return plan > LEDGE && plan < VOID;
}

// Lays `steps` cells of catwalk, where there is void. Returns false once it has come to another.
static bool lay_leg(Grid *plan, Point *at, Side heading, int steps) {
    for (int i = 0; i < steps; i++) {
        *at = point_step(*at, heading);
        int old = grid_get(plan, *at);
        if (old == VOID || is_catwalk(old))
            grid_set(plan, *at, (old & PLATE) | 1 << side_axis(heading));
        if (is_catwalk(old))
            return false;
    }
    return true;
}

// It runs straight in, and turns toward the island if it would miss that.
static void lay_catwalk(Grid *plan, Doorway door, Point island) {
    Axis axis = side_axis(door.inward);
    Axis across = axis_across(axis);
    int ahead = (point_on(island, axis) - point_on(door.cell, axis)) *
                (side_is_forward(door.inward) ? 1 : -1);
    int aside = point_on(island, across) - point_on(door.cell, across);
    Side turn = side_turn(door.inward, 1);
    turn = side_is_forward(turn) == (aside > 0) ? turn : side_opposite(turn);
    Point at = door.cell;
    if (!lay_leg(plan, &at, door.inward, ahead) || aside == 0 || !is_catwalk(grid_get(plan, at)))
        return;
    grid_set(plan, at, PLATE);
    lay_leg(plan, &at, turn, ABS(aside));
}

// The doorway that is most nearly in line with the island, of those in one wall; or NULL.
static const Doorway *find_best_aimed(const GArray *doorways, Side inward, Point island) {
    Axis across = axis_across(side_axis(inward));
    const Doorway *best = NULL;
    FOR_EACH (const Doorway, door, doorways)
        if (door->inward == inward &&
            (!best || ABS(point_on(door->cell, across) - point_on(island, across)) <
                          ABS(point_on(best->cell, across) - point_on(island, across))))
            best = door;
    return best;
}

// Returns a grid in which the floor that can be reached from the ledge is SEEN.
static Grid *mark_reached(const Grid *plan) {
    Grid *floor = grid_new(plan->bounds);
    FOR_CELLS (cell, plan->bounds)
        if (grid_get(plan, cell) != NONE && grid_get(plan, cell) != VOID)
            grid_set(floor, cell, LEDGE);
    FOR_CELLS (cell, plan->bounds) {
        if (grid_get(floor, cell) == LEDGE) {
            grid_flood(floor, cell, SEEN);
            return floor;
        }
    }
    return floor;
}

// Lays the shortest catwalk from floor that is cut off to floor that is not. Returns false if there
// is none to lay.
static bool join_an_island(Grid *plan) {
    g_autoptr(Grid) floor = mark_reached(plan);
    Doorway best = {0};
    int shortest = G_MAXINT;
    FOR_CELLS (cell, plan->bounds) {
        if (grid_get(floor, cell) != LEDGE)
            continue;
        FOR_SIDES (side) {
            int steps = 1;
            while (grid_get(plan, point_move(cell, side, steps)) == VOID)
                steps++;
            if (steps < shortest && grid_get(floor, point_move(cell, side, steps)) == SEEN) {
                shortest = steps;
                best = (Doorway){cell, side};
            }
        }
    }
    if (shortest < G_MAXINT)
        lay_leg(plan, &best.cell, best.inward, shortest);
    return shortest < G_MAXINT;
}

static void put_catwalks(Room *room, Grid *plan, bool secret) {
    for (int kind = WALK_X; kind <= PLATE; kind++) {
        Side heading = kind == WALK_X ? SIDE_EAST : SIDE_SOUTH;
        FOR_CELLS (cell, room->bounds) {
            Rect run = {0};
            for (Point at = cell; grid_get(plan, at) == kind && (kind != PLATE || !run.w);
                 at = point_step(at, heading)) {
                run = rect_union(run, rect_of_cell(at));
                grid_set(plan, at, LEDGE);
            }
            if (run.w)
                put_break(room, SYMBOL_GANTRY, run, heading, secret);
        }
    }
}

// In a great void, islands lie anywhere, and a catwalk may run right across instead.
static void scatter_islands(const Room *room, Grid *plan, const GArray *doorways) {
    Point island = {0};
    bool has_island =
        random_percent(room->random, ISLAND_PERCENT) && raise_island(room, plan, 2, &island);
    int first = random_below(room->random, SIDE_COUNT);
    for (int i = 0, laid = 0; i < SIDE_COUNT && laid < (has_island ? MOST_CATWALKS : 1); i++) {
        Side inward = side_turn(SIDE_NORTH, first + i);
        const Doorway *door =
            find_best_aimed(doorways, inward, has_island ? island : middle_of(room->bounds));
        if (!door)
            continue;
        int across = rect_length(room->bounds, side_axis(inward));
        lay_catwalk(plan, *door, has_island ? island : point_move(door->cell, inward, across));
        laid++;
    }
    int islets = random_between(
        room->random, 0, MIN(room->bounds.w * room->bounds.h / CELLS_PER_ISLET, MOST_ISLETS));
    for (int i = 0; i < islets; i++)
        raise_island(room, plan, 1, &island);
}

static void bridge_to_middle(const Room *room, Grid *plan, const GArray *doorways) {
    Point island = middle_of(room->bounds);
    if (grid_get(plan, island) == VOID)
        grid_set(plan, island, PLATE);
    FOR_SIDES (inward) {
        const Doorway *door = find_best_aimed(doorways, inward, island);
        if (door)
            lay_catwalk(plan, *door, island);
    }
}

void place_gulf(Room *room, Furnishing furnishing) {
    g_autoptr(Grid) plan = plan_void(room);
    g_autoptr(GArray) doorways = list_open_doorways(room);
    if (MIN(room->bounds.w, room->bounds.h) >= SMALLEST_WITH_ISLANDS &&
        grid_get(plan, middle_of(room->bounds)) == VOID)
        scatter_islands(room, plan, doorways);
    else
        bridge_to_middle(room, plan, doorways);
    for (bool has_joined = true; has_joined;)
        has_joined = join_an_island(plan);
    g_autoptr(GArray) voids = ARRAY_OF(Rect);
    grid_collect_rects(plan, VOID, voids);
    FOR_EACH (const Rect, cells, voids)
        put_break(room, SYMBOL_GULF, *cells, SIDE_SOUTH, furnishing.secret);
    put_catwalks(room, plan, furnishing.secret);
}
