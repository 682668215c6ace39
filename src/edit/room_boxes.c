// The boxes that a room could take are ranked by a glance at the cells, and tried in earnest in
// that order. The first that leaves the passages about as good as they were is kept, or else the
// one that harms them least.
#include "edit/room_boxes.h"

#include "base/heap.h"
#include "edit/change_floors.h"
#include "edit/transaction.h"
#include "place/shared/price.h"

enum {
    STRAY_CELLS = 2, // by which a new box may lie off the old one
    PRICE_OBSTACLE = 10000,
    PRICE_STRAY = 40,
    PRICE_SHARED_WALL = 30,
    PRICE_TOUCH = 6,
    PRICE_OF_LITTLE_HARM = 110,
    MOST_ATTEMPTS = 12,
    MOST_SETBACKS = 4,
    LEAST_ROOM_CELLS = 4,
};

typedef struct {
    const BoxWish *wish;
    Figure figure;
    Rect box;
    int *harm; // gets the price of harm that it was refused for; or NULL, to allow any
} BoxAttempt;

// A cluster's rooms are plain cells, so they can gain and lose some.
static bool may_trade(const Editor *editor, const BoxWish *wish, int other) {
    const Space *space = other == NONE || other == wish->room ? NULL : editor_space(editor, other);
    return space && wish->moves_shared_walls && space->floor.shape == SHAPE_RECT &&
           space->floor.dug_for == NONE && !space->floor.outline->len &&
           !space->wish.corridor.breadth &&
           (space->identity.kind == SPACE_ROOM || graph_shares_walls(editor->map->graph));
}

// A flag for each space that shares a wall with the room, and could move it.
static bool *find_traders(Editor *editor, const BoxWish *wish) {
    const Space *room = editor_space(editor, wish->room);
    const Grid *owners = editor_site(editor, room->floor.level)->owners;
    bool *traders = g_new0(bool, space_count(editor->map->graph));
    FOR_EACH (const Rect, cells, room->floor.cells)
        FOR_CELLS (cell, *cells)
            FOR_SIDES (side)
                if (may_trade(editor, wish, grid_get(owners, point_step(cell, side))))
                    traders[grid_get(owners, point_step(cell, side))] = true;
    return traders;
}

// The cells by which the wall on one side moves inward.
static int retreat_of(Rect old, Rect box, Side side) {
    Axis axis = side_axis(side);
    return side_is_forward(side) ? rect_end(old, axis) - rect_end(box, axis)
                                 : rect_start(box, axis) - rect_start(old, axis);
}

// A neighbour follows a shared wall that moves away from it.
static void follow_walls(Grid *owners, int room, Rect old, Rect box, const bool *traders) {
    FOR_SIDES (side) {
        Rect edge = rect_edge(old, side);
        FOR_CELLS (cell, edge) {
            int other = grid_get(owners, point_step(cell, side));
            for (int depth = 0;
                 other != NONE && traders[other] && depth < retreat_of(old, box, side) &&
                 grid_get(owners, point_move(cell, side, -depth)) == room;
                 depth++)
                grid_set(owners, point_move(cell, side, -depth), other);
        }
    }
}

static bool add_trade(const Editor *editor, Grid *owners, int other, GArray *changes,
                      GError **error) {
    enum { SEEN = -2 };
    g_autoptr(GArray) cells = ARRAY_OF(Rect);
    grid_collect_rects(owners, other, cells);
    int count = 0;
    bool is_same = true;
    g_autoptr(Grid) old_floor = space_grid(editor_space(editor, other), 0);
    Rect bounds = {0};
    FOR_EACH (const Rect, rect, cells) {
        count += rect->w * rect->h;
        is_same &= grid_is_all(old_floor, *rect, 0);
        bounds = rect_union(bounds, *rect);
    }
    int old_count = space_cell_count(editor_space(editor, other));
    if (is_same && count == old_count)
        return true;
    if (count < MIN(LEAST_ROOM_CELLS, old_count) ||
        MIN(bounds.w, bounds.h) < MIN(2, MIN(old_floor->bounds.w, old_floor->bounds.h)))
        return refuse(error, "%s would be left too small",
                      short_label_of_end(editor->map->graph, other).text);
    if (grid_flood(owners, (Point){AT(cells, Rect, 0).x, AT(cells, Rect, 0).y}, SEEN) != count)
        return refuse(error, "%s would be cut in two",
                      short_label_of_end(editor->map->graph, other).text);
    FloorChange *change = floor_changes_add(changes, editor->map->graph, other);
    g_array_set_size(change->cells, 0);
    append_all(change->cells, cells);
    return true;
}

static bool add_trades(Editor *editor, const BoxAttempt *attempt, GArray *changes, GError **error) {
    int room = attempt->wish->room;
    g_autofree bool *traders = find_traders(editor, attempt->wish);
    Rect near = rect_union(attempt->box, space_bounds(editor_space(editor, room)));
    for (int i = 0; i < space_count(editor->map->graph); i++)
        near = traders[i] ? rect_union(near, space_bounds(editor_space(editor, i))) : near;
    g_autoptr(Grid) owners = grid_new(near);
    const Site *site = editor_site(editor, editor_space(editor, room)->floor.level);
    FOR_CELLS (cell, near)
        grid_set(owners, cell, grid_get(site->owners, cell));
    follow_walls(owners, room, space_bounds(editor_space(editor, room)), attempt->box, traders);
    grid_fill(owners, attempt->box, room);
    for (int i = 0; i < space_count(editor->map->graph); i++)
        if (traders[i] && !add_trade(editor, owners, i, changes, error))
            return false;
    return true;
}

// The cells of a wide or winding passage tell only roughly how long and how crooked it is.
static int price_passages(const Graph *graph) {
    int price = 0;
    FOR_EACH (const Space, space, graph->spaces) {
        if (space->floor.dug_for == NONE || space_is_removed(space))
            continue;
        Rect bounds = space_bounds(space);
        int width = link_at(graph, space->floor.dug_for)->width;
        price += PRICE_UNDERPASS * length_of(space->floor.under);
        if (width > 1 || space->floor.shape == SHAPE_CAVE)
            price += PRICE_CELL * MAX(bounds.w + bounds.h - MAX(width, 1), 1) +
                     PRICE_BEND * (MIN(bounds.w, bounds.h) > width + 2);
        else
            price += PRICE_CELL * space_cell_count(space) +
                     PRICE_BEND * (length_of(space->floor.cells) - 1);
    }
    return price;
}

static bool take_box(Editor *editor, const void *what, GError **error) {
    const BoxAttempt *attempt = what;
    const BoxWish *wish = attempt->wish;
    g_autoptr(GArray) changes = floor_changes_new();
    FloorChange *own = floor_changes_add(changes, editor->map->graph, wish->room);
    Point corner = {attempt->box.x, attempt->box.y};
    Hall hall = {0};
    if (wish->hall.pattern) {
        hall = set_hall_down(editor, wish->room, &wish->hall, attempt->box);
        floor_change_set_hall(own, &hall);
    } else if (wish->cave) {
        floor_change_set_cells(own, wish->cave, corner);
    } else {
        floor_change_set_figure(own, &attempt->figure, corner);
    }
    own->was_hall = space_is_hall(editor_space(editor, wish->room));
    if (own->was_hall)
        strip_hall(editor, wish->room, wish->old_hall);
    own->digs_anew = wish->digs_anew;
    SpaceWish *asked = &editor_space(editor, wish->room)->wish;
    asked->size = attempt->figure.size;
    asked->corridor = (Corridor){0};
    const Graph *graph = editor->map->graph;
    int before = price_passages(graph);
    if (!add_trades(editor, attempt, changes, error) || !change_floors(editor, changes, error))
        return false;
    if (wish->hall.pattern)
        raise_pillars(editor, wish->room, &hall);
    furnish_as_hall(editor, wish->room, &wish->hall);
    // Where rooms share walls, even a short passage in place of a door looks wrong.
    int harm = price_passages(graph) - before;
    if (!attempt->harm || harm <= (graph_shares_walls(graph) ? 0 : PRICE_OF_LITTLE_HARM))
        return true;
    *attempt->harm = harm;
    return refuse(error, "the passages would have to go a long way round");
}

// The room's own passages will be dug again, and those that lead to it may give way.
static bool *find_own_spaces(const Graph *graph, int room) {
    bool *is_own = g_new0(bool, space_count(graph));
    for (int i = 0; i < space_count(graph); i++) {
        int link = space_at(graph, i)->floor.dug_for;
        is_own[i] = i == room || (link != NONE && (link_at(graph, link)->from == room ||
                                                   link_at(graph, link)->to == room));
    }
    return is_own;
}

// A hall or a lobed cave leaves a part of its box to the rock.
static bool would_cover(const BoxWish *wish, Rect box, Point cell) {
    Point within = {cell.x - box.x, cell.y - box.y};
    if (wish->cave)
        return grid_get(wish->cave, point_shift(within, (Point){wish->cave->bounds.x,
                                                                wish->cave->bounds.y})) == 0;
    return wish->hall.pattern ? hall_has(&wish->hall.hall, within) : rect_has(box, cell);
}

static int price_box(const Site *site, const BoxWish *wish, Rect box, const bool *is_own,
                     const bool *traders) {
    Rect old = space_bounds(space_at(site->map->graph, wish->room));
    int price = centres_apart(old, box);
    FOR_SIDES (side) {
        bool is_shared = false;
        Rect outside = rect_move(rect_edge(old, side), side, 1);
        FOR_CELLS (cell, outside)
            is_shared |=
                grid_get(site->owners, cell) != NONE && !is_own[grid_get(site->owners, cell)];
        price += is_shared && retreat_of(old, box, side) != 0 ? PRICE_SHARED_WALL : 0;
        price += retreat_of(old, box, side) < 0 && retreat_of(old, box, side_opposite(side)) > 0
                     ? PRICE_STRAY
                     : 0;
    }
    Rect near = rect_intersection(rect_grow(box, 1), site->owners->bounds);
    for (Point cell = {near.x, near.y}; !rect_is_empty(near) && cell.y < near.y + near.h;
         cell = rect_cell_after(near, cell)) {
        int owner = grid_get(site->owners, cell);
        if (owner == NONE || is_own[owner])
            continue;
        if (would_cover(wish, box, cell))
            price += traders[owner] ? PRICE_TOUCH : PRICE_OBSTACLE;
        else
            price += rect_has(rect_grow(old, 1), cell) ? 0 : PRICE_TOUCH;
        price = MIN(price, G_MAXINT / 2);
    }
    return price;
}

// Where the new box may start along one axis: flush with either old wall, in the middle, or near.
static GArray *list_starts(int old_start, int old_length, int length) {
    GArray *starts = ARRAY_OF(int);
    int slack = old_length - length;
    for (int offset = MIN(slack, 0) - STRAY_CELLS; offset <= MAX(slack, 0) + STRAY_CELLS; offset++)
        if (ABS(offset) <= STRAY_CELLS || ABS(offset - slack) <= STRAY_CELLS ||
            ABS(offset - slack / 2) <= 1)
            append_int(starts, old_start + offset);
    return starts;
}

static void list_boxes(Editor *editor, const BoxWish *wish, GArray *boxes, GArray *order) {
    const Space *room = editor_space(editor, wish->room);
    const Site *site = editor_site(editor, room->floor.level);
    Rect old = wish->stays_in_place && wish->cave ? wish->cave->bounds : space_bounds(room);
    if (wish->corner) {
        Rect box = {wish->corner->x, wish->corner->y, wish->size.w, wish->size.h};
        heap_push(order, 0, 0);
        g_array_append_val(boxes, box);
        return;
    }
    g_autofree bool *is_own = find_own_spaces(editor->map->graph, wish->room);
    g_autofree bool *traders = find_traders(editor, wish);
    g_autoptr(GArray) lefts = list_starts(old.x, old.w, wish->size.w);
    g_autoptr(GArray) tops = list_starts(old.y, old.h, wish->size.h);
    FOR_EACH (const int, top, tops) {
        FOR_EACH (const int, left, lefts) {
            Rect box = {*left, *top, wish->size.w, wish->size.h};
            if (wish->stays_in_place && !rect_equal(box, old))
                continue;
            heap_push(order, price_box(site, wish, box, is_own, traders), length_of(boxes));
            g_array_append_val(boxes, box);
        }
    }
}

// A point or a curve looks along the shorter axis, and a hexagon's points along the longer.
static Side choose_facing(const Space *room, const BoxWish *wish, int attempt) {
    if (!shape_points_somewhere(wish->shape))
        return SIDE_NORTH;
    if (room->floor.shape == wish->shape && room->floor.facing != SIDE_NONE)
        return room->floor.facing;
    bool is_sideways = (wish->size.w < wish->size.h) != (wish->shape == SHAPE_HEXAGON);
    return side_turn(is_sideways ? SIDE_EAST : SIDE_NORTH,
                     wish->shape == SHAPE_L ? attempt : 2 * attempt);
}

bool give_room_a_box(Editor *editor, const BoxWish *wish, GError **error) {
    const Space *room = editor_space(editor, wish->room);
    if (room->floor.under->len)
        return refuse(error, "%s runs under another passage, so its walls cannot move",
                      short_label_of_end(editor->map->graph, wish->room).text);
    g_autoptr(GArray) boxes = ARRAY_OF(Rect);
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    list_boxes(editor, wish, boxes, order);
    g_autoptr(GError) first_error = NULL;
    BoxAttempt attempt = {.wish = wish,
                          .figure = {.shape = wish->shape,
                                     .size = wish->size,
                                     .variety = random_next(&editor->random)}};
    int facings = wish->stays_in_place && shape_points_somewhere(wish->shape) ? SIDE_COUNT : 1;
    BoxAttempt mildest = {0};
    int least_harm = G_MAXINT;
    int setbacks = 0;
    HeapEntry next = {0};
    for (int i = 0;
         i < MOST_ATTEMPTS && setbacks < MOST_SETBACKS && (i % facings || heap_pop(order, &next));
         i++) {
        int harm = 0;
        attempt.harm = &harm;
        attempt.box = AT(boxes, Rect, next.item);
        attempt.figure.facing = choose_facing(room, wish, i % facings);
        if (editor_attempt(editor, take_box, &attempt, &first_error))
            return true;
        setbacks += harm || next.priority >= PRICE_OBSTACLE;
        if (harm && harm < least_harm) {
            least_harm = harm;
            mildest = attempt;
        }
    }
    mildest.harm = NULL;
    if (mildest.wish && !wish->needs_neat_ways)
        return editor_attempt(editor, take_box, &mildest, error);
    g_propagate_error(error, g_steal_pointer(&first_error));
    return false;
}
