#include "place/dungeon/nest.h"

#include "base/limits.h"
#include "place/dungeon/compact.h"
#include "place/dungeon/reroute.h"
#include "place/shared/dig.h"
#include "place/shared/price.h"

#include <math.h>

enum {
    SMALL_MAP_ROOMS = 150,
    SMALL_PIECE_BLOCKS = 50,
    SMALLEST_NEST_BLOCKS = 8,
    LARGEST_REST_BLOCKS = 600,
    WIDEST_HALO_CELLS = 4
};

// Some blocks of a piece, as a layout of their own.
typedef struct {
    Layout *layout;
    GArray *blocks, *routes; // of int: for each of its own, the piece's, or NONE
} Excerpt;

// A branch. Its stem is its first route, and ends at its last block, on the edge of its bounds.
typedef struct {
    Excerpt excerpt;
    int root;
    int box, stem; // in the excerpt that holds the rest
} Nest;

// A branch that is nearly the whole piece stays in it, or a long chain would nest room by room.
static bool suits_nest(const Layout *piece, const Branches *branches, int block) {
    int size = branches->offspring[block] + 1;
    return branches->stems[block] != NONE && size >= SMALLEST_NEST_BLOCKS &&
           size <= block_count(piece) - MIN(block_count(piece) / 4, LARGEST_REST_BLOCKS);
}

bool has_branches_to_nest(const Layout *piece, const Branches *branches, int rooms) {
    for (int i = 0; rooms > SMALL_MAP_ROOMS && block_count(piece) > SMALL_PIECE_BLOCKS &&
                    i < block_count(piece);
         i++)
        if (suits_nest(piece, branches, i))
            return true;
    return false;
}

void place_stem(Layout *layout) {
    Route *stem = layout_stem(layout);
    Block *strip = route_block(layout, stem, 1);
    Side outward = side_opposite(strip->figure.facing);
    Span lanes = route_door_span(layout, stem, 0, outward);
    Point doors[2] = {rect_wall_cell(route_block(layout, stem, 0)->rect, outward,
                                     (lanes.first + lanes.last) / 2)};
    doors[1] = point_move(doors[0], outward, stem->least + 1);
    strip->rect = rect_between(doors[1], point_move(doors[1], outward, strip->asked.w));
    layout_place(layout, strip);
    layout_lay(layout, stem, path_new(doors, 2));
}

// About as long as the branch could get.
static int strip_length_for(const Layout *branch) {
    double area = 0;
    FOR_EACH (const Block, block, branch->blocks)
        area += (block->rect.w + 4.0) * (block->rect.h + 4.0);
    return (int)(3 * sqrt(area));
}

static Block strip_for(const Layout *branch, Side outward) {
    Block strip = {.role = BLOCK_STEM,
                   .space = NONE,
                   .asked.w = strip_length_for(branch),
                   .figure.facing = side_opposite(outward)};
    FOR_SIDES (side)
        strip.doors[side] = (Span){side != strip.figure.facing, 0};
    return strip;
}

static Excerpt excerpt_new(Work *work) {
    return (Excerpt){.layout = layout_new(work), .blocks = ARRAY_OF(int), .routes = ARRAY_OF(int)};
}

static void excerpt_clear(Excerpt *excerpt) {
    layout_free(excerpt->layout);
    g_array_unref(excerpt->blocks);
    g_array_unref(excerpt->routes);
}

static void clear_nest(Nest *nest) {
    excerpt_clear(&nest->excerpt);
}

static int take_block(Excerpt *excerpt, Block block, int original) {
    append_int(excerpt->blocks, original);
    return layout_add_block(excerpt->layout, block);
}

static int take_route(Excerpt *excerpt, Route route, int original) {
    append_int(excerpt->routes, original);
    return layout_add_route(excerpt->layout, route);
}

static bool lay_excerpt(Excerpt *excerpt, PieceLayer *lay, int rooms, Random *random) {
    g_autoptr(Layout) unplaced = excerpt->layout;
    excerpt->layout = lay(unplaced, rooms, random);
    return excerpt->layout != NULL;
}

// Extra routes within a branch are dug with it, while it is still cheap to move or to try again.
static void take_extra_routes(Excerpt *excerpt, const Layout *piece, const int *places) {
    int count = length_of(excerpt->blocks) - 1; // without the end of its stem
    for (int i = 0; i < count; i++) {
        int block = AT(excerpt->blocks, int, i);
        FOR_EACH (const int, index, block_at(piece, block)->routes) {
            Route route = *route_at(piece, *index);
            int far = places[route.ends[1].block];
            if (!route.is_extra || route.ends[0].block != block || far == NONE || far >= count ||
                AT(excerpt->blocks, int, far) != route.ends[1].block)
                continue;
            route.ends[0].block = i;
            route.ends[1].block = far;
            take_route(excerpt, route, *index);
        }
    }
}

// `places` gets each block's index in the excerpt.
static Excerpt excerpt_of_branch(const Layout *piece, const Branches *branches, int root,
                                 int *places) {
    Excerpt excerpt = excerpt_new(piece->work);
    places[root] = take_block(&excerpt, *block_at(piece, root), root);
    for (int i = 0; i < length_of(excerpt.blocks); i++)
        FOR_EACH (const int, child, bucket_at(branches->children, AT(excerpt.blocks, int, i)))
            places[*child] = take_block(&excerpt, *block_at(piece, *child), *child);
    const Route *stem = route_at(piece, branches->stems[root]);
    int own = route_end_at(stem, root);
    Side outward = stem->ends[own].side;
    if (outward == SIDE_NONE)
        outward = stem->ends[!own].side == SIDE_NONE ? (Side)(root % SIDE_COUNT)
                                                     : side_opposite(stem->ends[!own].side);
    Block tip = strip_for(excerpt.layout, outward);
    Route way_in = {
        .least = 2,
        .wanted = 2,
        .ends = {stem->ends[own], {.block = take_block(&excerpt, tip, NONE), .side = SIDE_NONE}}};
    way_in.ends[0].block = places[root];
    take_route(&excerpt, way_in, NONE);
    for (int i = 1; i + 1 < length_of(excerpt.blocks); i++) {
        int index = branches->stems[AT(excerpt.blocks, int, i)];
        Route route = *route_at(piece, index);
        for (int end = 0; end < 2; end++)
            route.ends[end].block = places[route.ends[end].block];
        take_route(&excerpt, route, index);
    }
    take_extra_routes(&excerpt, piece, places);
    return excerpt;
}

// Puts the stem's tip out past everything else, and digs to it.
static bool dig_out(Layout *layout, Side outward, bool may_cross, Random *random) {
    Route *stem = route_at(layout, 0);
    Block *tip = route_block(layout, stem, 1);
    Point cell = rect_wall_cell(rect_grow(layout_bounds(layout), 4), outward,
                                rect_start(tip->rect, axis_across(side_axis(outward))));
    tip->rect = rect_of_cell(cell);
    layout_place(layout, tip);
    stem->ends[1].side = side_opposite(outward);
    bool is_dug = may_cross ? dig_somehow(layout, stem, random)
                            : dig_route(layout, stem, (Budget){.ceiling = PRICE_ANY});
    stem->ends[1].side = SIDE_NONE;
    if (is_dug && !rect_has(rect_grow(layout_bounds(layout), -1), cell))
        return true;
    g_free(layout_take_up(layout, stem).points);
    layout_lift(layout, tip);
    return false;
}

// Lays the stem as it was, and on along the line of the strip, if nothing has grown across that.
static bool run_out_along(Layout *layout, Path old, Side outward) {
    Route *stem = route_at(layout, 0);
    Rect all = layout_bounds(layout);
    for (int i = 1; i + 1 < old.count; i++)
        all = rect_union(all, rect_of_cell(old.points[i]));
    Point start = path_door(old, 1);
    Point cell = rect_wall_cell(rect_grow(all, 4), outward,
                                point_on(start, axis_across(side_axis(outward))));
    if (!occupancy_is_clear(&layout->occupancy, rect_between(start, cell)))
        return false;
    route_block(layout, stem, 1)->rect = rect_of_cell(cell);
    layout_place(layout, route_block(layout, stem, 1));
    Path path = path_new(old.points, old.count);
    path.points[path.count - 1] = cell;
    layout_lay(layout, stem, path);
    return true;
}

// Shrinks the strip to one cell just outside the branch, and leads the stem there. If the branch
// outgrew the strip and shut it in, all the blocks are spread apart to let the stem by.
static bool draw_stem_out(Layout *layout, Random *random) {
    Route *stem = route_at(layout, 0);
    Side outward = side_opposite(path_side(stem->path, 1));
    Path old = layout_take_up(layout, stem);
    Block *tip = route_block(layout, stem, 1);
    layout_lift(layout, tip);
    tip->role = BLOCK_BEYOND;
    block_resize(tip, (Size){1, 1});
    bool is_out = dig_out(layout, outward, false, random) || run_out_along(layout, old, outward);
    g_free(old.points);
    // Compacting closes the gap that the strip leaves, and a large branch may never open another.
    bool is_large = block_count(layout) > SMALL_MAP_ROOMS;
    for (int halo = 2;
         !is_out && !dig_out(layout, outward, is_large || halo > WIDEST_HALO_CELLS, random);
         halo += 2) {
        FOR_EACH (Block, block, layout->blocks)
            block->halo = halo;
        if (halo > 2 * WIDEST_HALO_CELLS || !compact(layout, AXIS_X))
            return false;
        layout_drop_halos(layout);
    }
    return true;
}

// A box that may be mirrored has its door on two sides. One that may only be turned faces the way
// that its door does.
static Block box_for(const Layout *layout) {
    Rect bounds = layout_bounds(layout);
    Path stem = route_at(layout, 0)->path;
    Side outward = side_opposite(path_side(stem, 1));
    Axis along = axis_across(side_axis(outward));
    int offset = point_on(path_door(stem, 1), along) - rect_start(bounds, along);
    Block box = {
        .role = BLOCK_NEST, .space = NONE, .asked = {bounds.w, bounds.h}, .is_corridor = true};
    box.may_turn = !layout_is_unhinted(layout) && layout_may_rotate(layout);
    box.figure.facing = outward;
    FOR_SIDES (side)
        box.doors[side] =
            side == outward || (side == side_opposite(outward) && layout_is_unhinted(layout))
                ? (Span){offset, offset}
                : (Span){1, 0};
    block_resize(&box, box.asked);
    return box;
}

static void copy_back(Layout *whole, const Excerpt *excerpt, Point shift) {
    g_autoptr(Layout) moved = layout_new(whole->work);
    layout_append(moved, excerpt->layout, shift);
    for (int i = 0; i < block_count(moved); i++) {
        if (AT(excerpt->blocks, int, i) == NONE)
            continue;
        Block *block = block_at(whole, AT(excerpt->blocks, int, i));
        GArray *routes = block->routes;
        *block = *block_at(moved, i);
        block->routes = routes;
    }
    for (int i = 0; i < route_count(moved); i++) {
        if (AT(excerpt->routes, int, i) == NONE)
            continue;
        Route *route = route_at(whole, AT(excerpt->routes, int, i));
        for (int end = 0; end < 2; end++)
            route->ends[end].side = route_at(moved, i)->ends[end].side;
        route->path = route_at(moved, i)->path;
        route_at(moved, i)->path = (Path){0};
    }
}

// Puts a branch where its box is, and joins the two halves of its stem.
static void unpack(Layout *whole, const Excerpt *rest, const Nest *nest) {
    Layout *branch = nest->excerpt.layout;
    const Route *outer = route_at(rest->layout, nest->stem);
    int end = route_end_at(outer, nest->box);
    Side side = path_side(outer->path, end);
    Side inward = path_side(route_at(branch, 0)->path, 1);
    if (block_at(rest->layout, nest->box)->may_turn)
        layout_rotate(branch, ((int)side - (int)side_opposite(inward)) & 3);
    else if (side == inward)
        layout_mirror(branch, side_axis(side));
    Rect box = block_at(rest->layout, nest->box)->rect;
    Rect bounds = layout_bounds(branch);
    Point shift = {box.x - bounds.x, box.y - bounds.y};
    copy_back(whole, &nest->excerpt, shift);
    Route *stem = route_at(whole, AT(rest->routes, int, nest->stem));
    stem->ends[end].side = route_at(branch, 0)->ends[0].side;
    g_autofree Point *outer_points = stem->path.points;
    g_autoptr(GArray) points = g_array_append_vals(ARRAY_OF(Point), outer_points, stem->path.count);
    Path inner = route_at(branch, 0)->path;
    for (int i = inner.count - 2; i >= 0; i--) {
        Point point = {inner.points[i].x + shift.x, inner.points[i].y + shift.y};
        g_array_insert_val(points, end ? points->len : 0, point);
    }
    stem->path = path_new(&AT(points, Point, 0), length_of(points));
}

// Takes the blocks that are in no nest, and lists the nests. `places` gets the blocks' indices.
static void take_rest(Excerpt *rest, GArray *roots, const Layout *piece, const Branches *branches,
                      int *places) {
    for (int i = 0; i < block_count(piece); i++)
        if (branches->stems[i] == NONE)
            places[i] = take_block(rest, *block_at(piece, i), i);
    for (int i = 0; i < length_of(rest->blocks); i++) {
        FOR_EACH (const int, child, bucket_at(branches->children, AT(rest->blocks, int, i))) {
            if (suits_nest(piece, branches, *child))
                append_int(roots, *child);
            else
                places[*child] = take_block(rest, *block_at(piece, *child), *child);
        }
    }
    for (int i = 0; i < route_count(piece); i++) {
        Route route = *route_at(piece, i);
        for (int end = 0; end < 2; end++)
            route.ends[end].block = places[route.ends[end].block];
        if (route.ends[0].block != NONE && route.ends[1].block != NONE)
            take_route(rest, route, i);
    }
}

static void add_box(Excerpt *rest, Nest *nest, const Layout *piece, int stem_index,
                    const int *places) {
    Route stem = *route_at(piece, stem_index);
    int end = route_end_at(&stem, nest->root);
    nest->box = take_block(rest, box_for(nest->excerpt.layout), NONE);
    stem.ends[!end].block = places[stem.ends[!end].block];
    stem.ends[end] = (RouteEnd){.block = nest->box, .side = SIDE_NONE};
    stem.least = stem.wanted = 1;
    nest->stem = take_route(rest, stem, stem_index);
}

Layout *lay_nested(const Layout *piece, const Branches *branches, PieceLayer *lay, int rooms,
                   Random *random) {
    g_autofree int *places = ints_new(block_count(piece), NONE);
    g_autoptr(GArray) roots = ARRAY_OF(int);
    g_autoptr(GArray) nests = ARRAY_OF(Nest);
    g_array_set_clear_func(nests, (GDestroyNotify)clear_nest);
    Excerpt rest = excerpt_new(piece->work);
    take_rest(&rest, roots, piece, branches, places);
    bool ok = true;
    for (int i = 0; ok && i < length_of(roots); i++) {
        Nest nest = {.root = AT(roots, int, i)};
        nest.excerpt = excerpt_of_branch(piece, branches, nest.root, places);
        ok = lay_excerpt(&nest.excerpt, lay, rooms, random) &&
             draw_stem_out(nest.excerpt.layout, random);
        if (ok)
            add_box(&rest, &nest, piece, branches->stems[nest.root], places);
        g_array_append_val(nests, nest);
    }
    // Boxes take far more ground than their rooms, and must not wrap round the end of the strip.
    if (layout_stem(rest.layout))
        route_block(rest.layout, layout_stem(rest.layout), 1)->asked.w =
            MIN(strip_length_for(rest.layout), LIMIT_EXTENT_CELLS);
    // The rest counts as a small map, so that it is not nested again.
    Layout *whole =
        ok && lay_excerpt(&rest, lay, SMALL_MAP_ROOMS, random) ? layout_copy(piece) : NULL;
    if (whole) {
        copy_back(whole, &rest, (Point){0, 0});
        FOR_EACH (const Nest, nest, nests)
            unpack(whole, &rest, nest);
    }
    excerpt_clear(&rest);
    return whole;
}
