#include "place/dungeon/parts.h"

#include "base/limits.h"
#include "base/union_find.h"
#include "model/hall.h"
#include "model/walk.h"

enum {
    STUB_CELLS = 2,
    NECK_CELLS = 3, // so that a wide way between two narrow doors is longer than it is wide
    BUSY_ROOM_LINKS = 10,
    USUAL_FRONTAGE_CELLS = 6,
    OVERHANG_CELLS = 1, // by which neighbours may reach past the two ends of a wall
    SHARED_WALL_PERCENT = 14,
    SECRET_SHARED_WALL_PERCENT = 60,
    CELLS_PER_FLIGHT = 3
};

// Odd sides, so that rooms line up on the middle of a cell.
static const Size FREE_SIZES[] = {{3, 3}, {5, 3}, {5, 3}, {5, 5}, {5, 5},
                                  {5, 5}, {7, 5}, {7, 5}, {7, 3}, {7, 7}};
static const int PASSAGE_LENGTHS[] = {2, 2, 3, 3, 3, 3, 4, 4, 5};

typedef struct {
    const Graph *graph;
    Random *random;
    Work *work;
    Buckets *links;
    Parts *parts;
    BlockPlace *places; // for each space
} Splitter;

static Side hinted_side(const Link *link, int space) {
    return link_first_space(link) == space ? link->side : link->far_side;
}

// However the first doors fall, this many fit in a wall with rock between them.
static int count_door_places(const Block *block, Side side) {
    return (block->doors[side].last - block->doors[side].first) / 3 + 1;
}

// Likewise in all four. Any box takes two, on opposite sides.
static int count_all_door_places(const Block *block) {
    int by_wall = 0;
    int cells = 0;
    int safe = 0;
    FOR_SIDES (side) {
        Span span = block_safe_doors(block, side);
        by_wall += count_door_places(block, side);
        cells += block->doors[side].last - block->doors[side].first + 1;
        safe += (span.last - span.first + 2) / 2;
    }
    if (block->figure.is_junction || block->figure.corridor.breadth)
        return by_wall;
    int round_corners = shape_is_square_cut(block->figure.shape) ? (cells + 2) / 3 : by_wall;
    return MAX(MIN(MIN(by_wall, round_corners), safe), 2);
}

static void widen(Block *block, Axis axis) {
    Size size = block->figure.size;
    bool is_even_handed = size.w == size.h && block->figure.shape != SHAPE_RECT;
    block_resize(block, (Size){size.w + (is_even_handed || axis == AXIS_X ? 2 : 0),
                               size.h + (is_even_handed || axis == AXIS_Y ? 2 : 0)});
}

static int length_along(const Graph *graph, int end, Side wall) {
    Size size = end_is_space(end) ? space_at(graph, end)->wish.size : (Size){1, 1};
    int length = side_is_east_or_west(wall) ? size.h : size.w;
    return MAX(length ? length + 1 : USUAL_FRONTAGE_CELLS, 3);
}

// The room behind an ordered door, and the ways off the map that leave it along the wall.
static int frontage_of(const Splitter *splitter, const Link *link) {
    int cells = length_along(splitter->graph, link->to, link->side);
    for (int i = 0;
         link->order && link_is_inner(link) && i < length_of(bucket_at(splitter->links, link->to));
         i++) {
        const Link *onward =
            link_at(splitter->graph, AT(bucket_at(splitter->links, link->to), int, i));
        if (!link_is_inner(onward) && onward->side != SIDE_NONE &&
            side_axis(onward->side) != side_axis(link->side))
            cells += STUB_CELLS + 1;
    }
    return cells;
}

static bool has_hints(const Splitter *splitter, int space) {
    FOR_EACH (const int, link, bucket_at(splitter->links, space))
        if (hinted_side(link_at(splitter->graph, *link), space) != SIDE_NONE)
            return true;
    return false;
}

// Stairs stand outside the wall, unless hints have spoken for the walls.
static bool may_stay_inside(const Splitter *splitter, const Link *link) {
    return symbol_is(link->way.kind, ROLE_FLIGHT) && !link_is_inner(link) &&
           link->side == SIDE_NONE && !way_needs_door(link->way) &&
           (link->way.kind != SYMBOL_STAIRS || has_hints(splitter, link_first_space(link)));
}

static bool has_floor_for_flights(const Splitter *splitter, const Block *block) {
    int needed = 1; // for its number
    FOR_EACH (const int, link, bucket_at(splitter->links, block->space))
        needed += symbol_is(link_at(splitter->graph, *link)->way.kind, ROLE_FLIGHT)
                      ? CELLS_PER_FLIGHT
                      : 1;
    Rect box = {0, 0, block->rect.w, block->rect.h};
    for (Point cell = {0, 0}; needed > 0 && cell.y < box.h; cell = rect_cell_after(box, cell))
        needed -= figure_has_whole(&block->figure, cell);
    return needed == 0 && MIN(box.w, box.h) > 1 && !block->figure.corridor.breadth;
}

// What a space's links ask of its walls.
typedef struct {
    int doors[SIDE_COUNT + 1]; // by their hinted side
    int frontage[SIDE_COUNT];  // the cells for its ordered neighbours to stand side by side
    int places;
    int inside; // of those, the flights that need no door if there is floor for them
} Needs;

// A free hub grows further, so that most of its neighbours can stand beside it.
static Needs list_needs(const Splitter *splitter, int index) {
    const GArray *links = bucket_at(splitter->links, index);
    bool is_exact = space_at(splitter->graph, index)->wish.size_is_exact;
    Needs needs = {.places = length_of(links) +
                             (is_exact ? 0 : MAX(length_of(links) - BUSY_ROOM_LINKS, 0))};
    FOR_EACH (const int, place, links) {
        const Link *link = link_at(splitter->graph, *place);
        Side side = hinted_side(link, index);
        needs.doors[side]++;
        needs.inside += may_stay_inside(splitter, link) && !link->reaches_level;
        if (side == SIDE_NONE || !link->order || link_first_space(link) != index || is_exact)
            continue;
        needs.frontage[side] += frontage_of(splitter, link);
    }
    return needs;
}

// Returns the axis along which a block must grow, or NONE.
static int find_lack(const Splitter *splitter, const Block *block, const Needs *needs) {
    FOR_SIDES (side) {
        Axis along = axis_across(side_axis(side));
        if (count_door_places(block, side) < needs->doors[side] ||
            (needs->doors[side] > 1 &&
             rect_length(block->rect, along) < needs->frontage[side] - OVERHANG_CELLS))
            return (int)along;
    }
    Axis shorter = block->rect.w < block->rect.h ? AXIS_X : AXIS_Y;
    if (count_all_door_places(block) >=
        needs->places -
            (needs->inside && has_floor_for_flights(splitter, block) ? needs->inside : 0))
        return NONE;
    if (block->figure.corridor.breadth)
        return AXIS_Y;
    return (int)(block->is_corridor && block->rect.w != block->rect.h ? axis_across(shorter)
                                                                      : shorter);
}

static void fit_doors(const Splitter *splitter, Block *block) {
    Needs needs = list_needs(splitter, block->space);
    int free_places = 0;
    FOR_SIDES (side) {
        block->reserved_walls |= (unsigned)(needs.doors[side] > 0) << side;
        free_places += needs.doors[side] ? 0 : count_door_places(block, side);
    }
    if (free_places <
        needs.doors[SIDE_NONE] - (has_floor_for_flights(splitter, block) ? needs.inside : 0))
        block->reserved_walls = 0;
    for (int axis; (axis = find_lack(splitter, block, &needs)) != NONE &&
                   MAX(block->rect.w, block->rect.h) <= LIMIT_EXTENT_CELLS;)
        widen(block, (Axis)axis);
}

static bool is_passage(const Space *space) {
    return space->identity.kind == SPACE_PASSAGE || space->wish.corridor.breadth;
}

static Size choose_size(const Splitter *splitter, int index) {
    const Space *space = space_at(splitter->graph, index);
    int least = shape_least_side(space->floor.shape);
    if (space->wish.carving.hall)
        return (Size){space->wish.size.w + 2 * hall_margin(space),
                      space->wish.size.h + 2 * hall_margin(space)};
    if (space->wish.size.w)
        return (Size){MAX(space->wish.size.w, least), MAX(space->wish.size.h, least)};
    // Crossroads, furnished rooms and shapes get the larger sizes.
    int links = length_of(bucket_at(splitter->links, index));
    int first = space->floor.shape != SHAPE_RECT || links > 3 || space->wish.furnishings->len > 1
                    ? 3
                    : links > 2 || space->wish.furnishings->len;
    Size size = FREE_SIZES[random_between(
        splitter->random, first, COUNT_OF(FREE_SIZES) - (links == 1 && first < 3 ? 4 : 1))];
    if (space->floor.shape == SHAPE_ROUND || space->floor.shape == SHAPE_OCTAGON ||
        space->floor.shape == SHAPE_CROSS)
        size.h = size.w;
    // A wide way needs a cell of wall on each side of it.
    int wall = space->floor.shape == SHAPE_RECT ? 0 : 5;
    FOR_EACH (const int, link, bucket_at(splitter->links, index))
        wall = MAX(wall, (link_at(splitter->graph, *link)->width + 2) | 1);
    return (Size){MAX(size.w, wall), MAX(size.h, wall)};
}

// A hall is laid out as an oval, so that its doors and flights keep away from its corners.
static Block block_for(const Splitter *splitter, int index) {
    const Space *space = space_at(splitter->graph, index);
    Size size = choose_size(splitter, index);
    bool is_junction = space->identity.kind == SPACE_PASSAGE && size.w * size.h == 1 &&
                       bucket_at(splitter->links, index)->len <= SIDE_COUNT &&
                       !space->wish.size_is_exact;
    size = is_junction ? (Size){3, 3} : size;
    bool is_free = !space->wish.size_is_exact && !space->wish.corridor.breadth && !is_junction;
    bool has_axis = space->floor.shape == SHAPE_HALF_ROUND ||
                    space->floor.shape == SHAPE_TRIANGLE || space->floor.shape == SHAPE_HEXAGON;
    is_free = is_free && !has_hints(splitter, index);
    if (is_free && random_percent(splitter->random, 45))
        size = (Size){size.h, size.w};
    Block block = {
        .space = index,
        .figure = {.shape = space->wish.carving.hall ? SHAPE_ROUND : space->floor.shape,
                   .corridor = space->wish.corridor,
                   .is_junction = is_junction,
                   .variety = random_next(splitter->random)},
        .is_corridor = is_passage(space),
        .is_hall = space->wish.carving.hall && space->wish.carving.hall->rank != RANK_SMALL,
        .is_exact = space->wish.size_is_exact,
        .may_turn = is_free && !has_axis,
        .may_stretch = is_free && space->floor.shape == SHAPE_RECT && !space->wish.carving.hall};
    block.has_slot = space->wish.slots->len > 0;
    block.slot = block.has_slot ? AT(space->wish.slots, Point, 0) : block.slot;
    block.figure.facing = space->wish.corridor.breadth
                              ? SIDE_NORTH
                              : (Side)random_below(splitter->random, SIDE_COUNT);
    // A point or curve looks along the shorter axis, and a hexagon's points along the longer.
    if (has_axis && size.w != size.h &&
        ((size.w < size.h) == side_is_east_or_west(block.figure.facing)) ==
            (space->floor.shape == SHAPE_HEXAGON))
        block.figure.facing = side_turn(block.figure.facing, 1);
    block_resize(&block, size);
    fit_doors(splitter, &block);
    block.asked = block.figure.size;
    return block;
}

static void add_blocks(Splitter *splitter) {
    const Graph *graph = splitter->graph;
    g_autoptr(UnionFind) joined = union_find_new(space_count(graph));
    FOR_EACH (const Link, link, graph->links)
        if (link_is_inner(link) && !link_changes_level(graph, link))
            union_find_join(joined, link->from, link->to);
    GPtrArray *pieces = splitter->parts->pieces;
    for (int i = 0; i < space_count(graph); i++) {
        int first = union_find_root(joined, i);
        int piece = first == i ? (int)pieces->len : splitter->places[first].layout;
        if (first == i) {
            g_ptr_array_add(pieces, layout_new(splitter->work));
            append_int(splitter->parts->levels, space_at(graph, i)->floor.level);
        }
        splitter->places[i] =
            (BlockPlace){piece, layout_add_block(pieces->pdata[piece], block_for(splitter, i))};
    }
}

static bool may_share_wall(const Splitter *splitter, const Link *link) {
    const int ends[] = {link->from, link->to};
    for (int end = 0; end < 2; end++) {
        const Space *space = space_at(splitter->graph, ends[end]);
        if (space->floor.shape != SHAPE_RECT || space->wish.carving.hall ||
            (!is_passage(space) && link->side == SIDE_NONE &&
             bucket_at(splitter->links, ends[end])->len > 4))
            return false;
    }
    int between = 0;
    FOR_EACH (const int, other, bucket_at(splitter->links, link->to))
        between += link_other_end(link_at(splitter->graph, *other), link->to) == link->from;
    return between == 1 && !symbol_is(link->way.kind, ROLE_FLIGHT);
}

static void choose_length(const Splitter *splitter, const Link *link, Route *route) {
    route->least = symbol_is(link->way.kind, ROLE_FLIGHT) ? STUB_CELLS : 1;
    route->wanted = PASSAGE_LENGTHS[random_below(splitter->random, COUNT_OF(PASSAGE_LENGTHS))];
    // A passage of the graph's own needs no other to lead to it.
    bool has_passage = is_passage(space_at(splitter->graph, link->from)) ||
                       is_passage(space_at(splitter->graph, link->to));
    route->wanted = has_passage || link->is_extra ? route->least : route->wanted;
    if (link->spacing.is_set && (link->spacing.least > 0 || may_share_wall(splitter, link))) {
        route->least =
            MAX(link->spacing.least, symbol_is(link->way.kind, ROLE_FLIGHT) ? STUB_CELLS : 0);
        route->wanted = MAX(link->spacing.wanted, route->least);
        return;
    }
    // A wide way needs some length to show.
    if (link->width > 1 && !has_passage) {
        route->least = link->width + NECK_CELLS;
        route->wanted = MAX(route->wanted, route->least);
        return;
    }
    if (!may_share_wall(splitter, link))
        return;
    int percent = link->way.secret                ? SECRET_SHARED_WALL_PERCENT
                  : link->way.kind == SYMBOL_OPEN ? 0
                                                  : SHARED_WALL_PERCENT;
    if (has_passage || random_percent(splitter->random, percent))
        route->least = route->wanted = 0;
}

static void add_link(Splitter *splitter, int index) {
    const Link *link = link_at(splitter->graph, index);
    BlockPlace first = splitter->places[link_first_space(link)];
    Layout *piece = splitter->parts->pieces->pdata[first.layout];
    Route route = {.link = index,
                   .is_extra = link->is_extra,
                   .is_spaced = link->spacing.is_set,
                   .has_soft_hints = link->is_approach,
                   .width = link->width,
                   .least = STUB_CELLS,
                   .wanted = STUB_CELLS,
                   .ends = {{.block = first.block,
                             .side = link->side,
                             .order = link->order,
                             .frontage = frontage_of(splitter, link)},
                            {.side = link->far_side}}};
    if (link->reaches_level) {
        splitter->parts->is_centred = true;
    } else if (link_changes_level(splitter->graph, link)) {
        Tie tie = {.link = index, .ends = {first, splitter->places[link->to]}};
        g_array_append_val(splitter->parts->ties, tie);
    } else if (link_is_inner(link)) {
        route.ends[1].block = splitter->places[link->to].block;
        choose_length(splitter, link, &route);
        layout_add_route(piece, route);
    } else if (!(may_stay_inside(splitter, link) &&
                 has_floor_for_flights(splitter, block_at(piece, first.block)))) {
        Block end = {.role = link_is_entrance(link) ? BLOCK_ENTRANCE : BLOCK_BEYOND,
                     .space = NONE,
                     .asked = {1, 1}};
        block_resize(&end, end.asked);
        route.least = route.wanted = MAX(route.least, link->spacing.least);
        route.ends[1].block = layout_add_block(piece, end);
        layout_add_route(piece, route);
    }
}

Parts *parts_new(const Graph *graph, Random *random, Work *work) {
    Parts *parts = g_new(Parts, 1);
    *parts = (Parts){.pieces = g_ptr_array_new_with_free_func((GDestroyNotify)layout_free),
                     .levels = ARRAY_OF(int),
                     .ties = ARRAY_OF(Tie)};
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autofree BlockPlace *places = g_new0(BlockPlace, space_count(graph));
    Splitter splitter = {.graph = graph,
                         .random = random,
                         .work = work,
                         .links = links,
                         .parts = parts,
                         .places = places};
    add_blocks(&splitter);
    for (int i = 0; i < link_count(graph); i++)
        add_link(&splitter, i);
    return parts;
}

void parts_free(Parts *parts) {
    g_ptr_array_unref(parts->pieces);
    g_array_unref(parts->levels);
    g_array_unref(parts->ties);
    g_free(parts);
}
