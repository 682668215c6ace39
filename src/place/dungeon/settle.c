// Every spot from which a straight passage would reach a neighbour is priced without digging. The
// best few are then dug in earnest.
#include "place/dungeon/settle.h"

#include "place/shared/dig.h"
#include "place/shared/price.h"

enum {
    SHORTLIST = 3,
    MOST_ROUTES = 6, // a block with more stays where it is
    MOST_VIEWS = 8,
    LONG_BRANCH_BLOCKS = 16,
    SPARE_LENGTH = 5,  // how much longer than wanted a passage is tried
    STRETCH_CELLS = 2, // which keeps an odd side odd
    PRICE_STRETCH = 32,
    PRICE_CRAMPED = 70,
    PRICE_NEW_SPOT = 700,
    PRICE_WHIM = 8,
};

typedef struct {
    Rect rect;
    Side facing;
    int place_price; // for all but its routes
    int price;
} Candidate;

typedef struct {
    Settler *settler;
    Layout *layout;
    int index;
    Block *block;
    Route *routes[MOST_ROUTES]; // to placed neighbours
    int route_count;
    int waiting; // neighbours not yet placed
    Rect others; // the bounds of the rest
    int ceiling;
    bool may_cross; // only where its routes already do
    Candidate best[SHORTLIST + 1];
    int best_count;
} Move;

static void add_view(Settler *settler, const Block *block) {
    if (block->role != BLOCK_ENTRANCE || !block->is_placed || settler->views->len == MOST_VIEWS)
        return;
    const Route *route = route_at(settler->layout, AT(block->routes, int, 0));
    Rect view =
        entrance_view(block->rect, path_side(route->path, 1), rect_grow(settler->bounds, 200));
    view = rect_grow(view, 1);
    g_array_append_val(settler->views, view);
}

void settler_refresh(Settler *settler) {
    settler->bounds = layout_bounds(settler->layout);
    g_array_set_size(settler->views, 0);
    FOR_EACH (const Block, block, settler->layout->blocks)
        add_view(settler, block);
}

// A block with more to grow from it needs open ground beside it.
static int price_elbow_room(const Move *move) {
    Rect rect = move->block->rect;
    Point middle = {rect.x + rect.w / 2, rect.y + rect.h / 2};
    // A long branch needs a clear run to the outside, or it would wind itself into a corner.
    int offspring = move->settler->offspring[move->index];
    bool is_long = offspring > LONG_BRANCH_BLOCKS;
    int reach = is_long ? MAX(move->others.w, move->others.h) + 6 : CLAMP(4 + 2 * offspring, 6, 24);
    bool is_open[SIDE_COUNT];
    int open = 0;
    bool has_outlet = false;
    FOR_SIDES (side) {
        Point door = rect_wall_cell(rect, side, point_on(middle, axis_across(side_axis(side))));
        Point near = point_move(point_move(door, side, 3), side_turn(side, 1), 2);
        Point far = point_move(point_move(door, side, 7), side_turn(side, -1), 2);
        is_open[side] = occupancy_is_clear(&move->layout->occupancy, rect_between(near, far));
        open += is_open[side];
        has_outlet = has_outlet ||
                     (is_open[side] &&
                      occupancy_is_clear(&move->layout->occupancy,
                                         rect_between(near, point_move(far, side, reach - 6))));
    }
    int lacking = MAX(MIN(move->waiting, 3) - open, 0) + (has_outlet ? 0 : is_long ? 5 : 1);
    FOR_EACH (const int, index, move->block->routes) {
        const Route *route = route_at(move->layout, *index);
        int end = route_end_at(route, move->index);
        Side side = route->ends[end].side;
        lacking += side != SIDE_NONE && !route_block(move->layout, route, !end)->is_placed &&
                   !is_open[side];
    }
    return PRICE_CRAMPED * lacking;
}

static int price_view(const Move *move) {
    Rect rect = move->block->rect;
    if (move->block->role != BLOCK_ENTRANCE) {
        FOR_EACH (const Rect, view, move->settler->views)
            if (rect_overlaps(*view, rect))
                return PRICE_HIDDEN_ENTRANCE;
        return 0;
    }
    Rect room = route_block(move->layout, move->routes[0], 0)->rect;
    Point cell = {rect.x, rect.y};
    Point nearest = {CLAMP(cell.x, room.x, room.x + room.w - 1),
                     CLAMP(cell.y, room.y, room.y + room.h - 1)};
    Rect view = entrance_view(rect, side_towards(cell, nearest), move->others);
    return occupancy_is_clear(&move->layout->occupancy, view) ? 4 * MIN(view.w * view.h, 20)
                                                              : PRICE_HIDDEN_ENTRANCE;
}

static int price_on_page(const Move *move) {
    Rect rect = move->block->rect;
    Size asked = move->block->asked;
    // A slight pull to the middle moves a block in from an edge that it shares with others.
    Point middle = rect_double_centre(move->others);
    Point centre = rect_double_centre(rect);
    int pull = move->block->role == BLOCK_ENTRANCE
                   ? 0
                   : MAX(ABS(centre.x - middle.x), ABS(centre.y - middle.y));
    return price_page(rect_union(move->others, rect)) + pull +
           (rect.w + rect.h > asked.w + asked.h ? PRICE_STRETCH : 0);
}

static int price_surroundings(const Move *move) {
    return price_view(move) + (move->waiting ? price_elbow_room(move) : 0);
}

// Only a neighbour with which the block may share a wall may be next to it.
static bool fits(const Move *move) {
    const Occupancy *occupancy = &move->layout->occupancy;
    Rect rect = move->block->rect;
    Rect touching[MOST_ROUTES];
    int count = 0;
    for (int i = 0; i < move->route_count; i++) {
        Rect other = block_at(move->layout, route_other_block(move->routes[i], move->index))->rect;
        if (rect_overlaps(other, rect))
            return false;
        if (move->routes[i]->least == 0 && rect_distance(other, rect) == 0)
            touching[count++] = rect_grow(other, 1);
    }
    if (count == 0)
        return occupancy_is_clear(occupancy, rect);
    FOR_CELLS (cell, rect) {
        int crowd = occupancy_at(occupancy, cell);
        for (int i = 0; i < count; i++)
            crowd -= rect_has(touching[i], cell);
        if (crowd)
            return false;
    }
    return true;
}

// A lone route was checked when its spot was listed, so it needs no second choice.
static int bar_of(const Move *move) {
    int wanted = move->route_count == 1 ? 1 : SHORTLIST;
    return move->best_count >= wanted ? move->best[wanted - 1].price : move->ceiling;
}

static void consider(Move *move, const Route *anchor) {
    Candidate candidate = {.rect = move->block->rect,
                           .facing = move->block->figure.facing,
                           .place_price = price_on_page(move)};
    candidate.price = candidate.place_price;
    work_add(move->layout->work, 1);
    int bar = bar_of(move);
    for (int i = 0; i < move->route_count && candidate.price < bar; i++)
        candidate.price += dig_estimate(move->layout, move->routes[i]);
    if (candidate.price >= bar || !fits(move) || !dig_can_run_straight(move->layout, anchor))
        return;
    for (int i = 0; i < move->best_count; i++)
        if (rect_equal(move->best[i].rect, candidate.rect) &&
            move->best[i].facing == candidate.facing)
            return;
    int surroundings = price_surroundings(move);
    candidate.place_price += surroundings;
    candidate.price += surroundings + random_below(move->settler->random, PRICE_WHIM);
    if (candidate.price >= bar)
        return;
    int place = move->best_count;
    for (; place > 0 && move->best[place - 1].price > candidate.price; place--)
        move->best[place] = move->best[place - 1];
    move->best[place] = candidate;
    move->best_count = MIN(move->best_count + 1, SHORTLIST);
}

// Puts the block's box in front of a neighbour's wall.
static void set_in_front(Move *move, Rect other, Side side, int length, int start) {
    Rect *rect = &move->block->rect;
    Axis axis = side_axis(side);
    Point corner = point_at(axis,
                            side_is_forward(side)
                                ? rect_end(other, axis) + length
                                : rect_start(other, axis) - length - rect_length(*rect, axis),
                            start);
    rect->x = corner.x;
    rect->y = corner.y;
}

// Each spot is found from the neighbour that is cheapest to reach from it. So the other routes
// cost at least as much as this one, which rules out most spots unseen.
static void consider_row(Move *move, const Route *route, Side side, int start, int door_price) {
    Rect other = block_at(move->layout, route_other_block(route, move->index))->rect;
    set_in_front(move, other, side, route->least, start);
    int least_price = price_on_page(move) - PRICE_WHIM;
    for (int i = 0; i <= 2 * SPARE_LENGTH; i++) {
        int length = route->wanted + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (length < route->least)
            continue;
        if (least_price + move->route_count * (door_price + price_length(route, length)) >=
            bar_of(move))
            return;
        set_in_front(move, other, side, length, start);
        consider(move, route);
    }
}

// Tries the spots in front of one of a neighbour's walls, the middle ones first.
static void consider_side(Move *move, const Route *route, Side side) {
    int end = route_end_at(route, move->index);
    const Block *other = route_block(move->layout, route, !end);
    move->block->rect.x = move->block->rect.y = 0;
    Span own = route_door_span(move->layout, route, end, side_opposite(side));
    Span theirs = route_door_span(move->layout, route, !end, side);
    if (own.first > own.last || theirs.first > theirs.last)
        return;
    Span starts = {theirs.first - own.last, theirs.last - own.first};
    int least_price = PRICE_PAGE_SIDE * (move->others.w + move->others.h);
    for (int i = 0; i <= starts.last - starts.first; i++) {
        int start =
            starts.first + (starts.last - starts.first) / 2 + (i % 2 ? (i + 1) / 2 : -i / 2);
        set_in_front(move, other->rect, side, route->wanted, start);
        int door_price = dig_estimate(move->layout, route);
        if (least_price + move->route_count * door_price >= bar_of(move))
            return;
        consider_row(move, route, side, start, door_price);
    }
}

static void consider_size(Move *move, Size size) {
    block_resize(move->block, size);
    for (int i = 0; i < move->route_count; i++)
        FOR_SIDES (side)
            consider_side(move, move->routes[i], side);
}

static void make_shortlist(Move *move) {
    const Block *block = move->block;
    if (block_may_face_any_way(block)) {
        FOR_SIDES (facing) {
            layout_turn_block(move->layout, move->index, facing);
            consider_size(move, block->figure.size);
        }
        return;
    }
    for (int turned = 0; turned <= (block->may_turn && block->asked.w != block->asked.h);
         turned++) {
        Size size = turned ? (Size){block->asked.h, block->asked.w} : block->asked;
        consider_size(move, size);
        if (block->may_stretch && move->route_count > 1) {
            consider_size(move, (Size){size.w + STRETCH_CELLS, size.h});
            consider_size(move, (Size){size.w, size.h + STRETCH_CELLS});
        }
    }
}

static void set_pose(Move *move, Rect rect, Side facing) {
    layout_turn_block(move->layout, move->index, facing);
    move->block->rect = rect;
    block_resize(move->block, (Size){rect.w, rect.h});
}

// Digs the routes that promise to be cheapest first. Undoes it all if they pass the ceiling.
static bool try_candidate(Move *move, const Candidate *candidate) {
    set_pose(move, candidate->rect, candidate->facing);
    layout_place(move->layout, move->block);
    int estimates[MOST_ROUTES];
    int spare = move->ceiling - candidate->place_price;
    for (int i = 0; i < move->route_count; i++)
        spare -= estimates[i] = dig_estimate(move->layout, move->routes[i]);
    bool is_dug = true;
    for (int done = 0; is_dug && done < move->route_count; done++) {
        int next = 0;
        for (int i = 1; i < move->route_count; i++)
            if (!move->routes[i]->path.points &&
                (move->routes[next]->path.points || estimates[i] < estimates[next]))
                next = i;
        is_dug =
            dig_route(move->layout, move->routes[next],
                      (Budget){.ceiling = spare + estimates[next], .may_cross = move->may_cross});
        spare += is_dug ? estimates[next] - price_route(move->layout, move->routes[next]) : 0;
    }
    if (is_dug)
        return true;
    for (int i = 0; i < move->route_count; i++)
        g_free(layout_take_up(move->layout, move->routes[i]).points);
    layout_lift(move->layout, move->block);
    return false;
}

static bool take_best_spot(Move *move) {
    Rect before = move->block->rect;
    Side facing = move->block->figure.facing;
    make_shortlist(move);
    for (int i = 0; i < move->best_count; i++) {
        if (try_candidate(move, &move->best[i])) {
            move->settler->bounds = rect_union(move->others, move->block->rect);
            return true;
        }
    }
    set_pose(move, before, facing);
    return false;
}

static bool start_move(Move *move, Settler *settler, int index) {
    Layout *layout = settler->layout;
    *move = (Move){.settler = settler,
                   .layout = layout,
                   .index = index,
                   .block = block_at(layout, index),
                   .others = settler->bounds};
    FOR_EACH (const int, route, move->block->routes) {
        if (!block_at(layout, route_other_block(route_at(layout, *route), index))->is_placed)
            move->waiting += !route_at(layout, *route)->is_extra;
        else if (move->route_count == MOST_ROUTES)
            return false;
        else
            move->routes[move->route_count++] = route_at(layout, *route);
    }
    return move->route_count > 0 && move->block->role != BLOCK_STEM && work_add(layout->work, 20);
}

bool settle_new(Settler *settler, int block) {
    Move move;
    if (!start_move(&move, settler, block))
        return false;
    int size = move.block->rect.w + move.block->rect.h;
    move.ceiling = price_page(move.others) + PRICE_NEW_SPOT +
                   (PRICE_PAGE_SIDE + PRICE_PAGE_STRETCH) * size +
                   MAX(move.others.w, move.others.h);
    if (!take_best_spot(&move))
        return false;
    add_view(settler, move.block);
    return true;
}

bool settle_again(Settler *settler, int block) {
    Move move;
    if (!block_at(settler->layout, block)->is_placed || !start_move(&move, settler, block))
        return false;
    Path paths[MOST_ROUTES];
    int price = 0;
    for (int i = 0; i < move.route_count; i++) {
        price += price_route(move.layout, move.routes[i]);
        move.may_cross |= route_crosses(move.layout, move.routes[i]);
        paths[i] = layout_take_up(move.layout, move.routes[i]);
    }
    layout_lift(move.layout, move.block);
    if (!rect_contains(rect_grow(settler->bounds, -1), move.block->rect))
        move.others = layout_bounds(move.layout);
    move.ceiling = price + price_on_page(&move) + price_surroundings(&move);
    bool has_moved = take_best_spot(&move);
    for (int i = 0; i < move.route_count; i++) {
        if (has_moved)
            g_free(paths[i].points);
        else
            layout_lay(move.layout, move.routes[i], paths[i]);
    }
    if (!has_moved)
        layout_place(move.layout, move.block);
    else if (move.block->role == BLOCK_ENTRANCE)
        settler_refresh(settler);
    return has_moved;
}
