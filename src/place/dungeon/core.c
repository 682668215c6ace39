#include "place/dungeon/core.h"

#include "base/heap.h"
#include "base/limits.h"
#include "place/dungeon/compact.h"
#include "place/dungeon/reroute.h"
#include "place/dungeon/sketch.h"
#include "place/shared/dig.h"
#include "place/shared/price.h"

enum { FIRST_GAP_CELLS = 5, WIDEST_HALO_CELLS = 11, OUTWARD_ENTRANCE = 22, OUTWARD_BRANCH = 4 };

// The blocks to sketch. A core block brings as many children as it has sides to spare.
static GArray *choose_members(const Layout *layout, const Branches *branches) {
    GArray *members = ARRAY_OF(int);
    for (int i = 0; i < block_count(layout); i++) {
        if (branches->stems[i] != NONE)
            continue;
        append_int(members, i);
        const GArray *children = bucket_at(branches->children, i);
        int spare = SIDE_COUNT - (length_of(block_at(layout, i)->routes) - length_of(children));
        g_array_append_vals(members, children->data, MIN(length_of(children), MAX(spare, 1)));
    }
    return members;
}

static Point *sketch_members(const Layout *layout, const Branches *branches, const GArray *members,
                             Random *random) {
    g_autofree int *nodes = ints_new(block_count(layout), NONE);
    g_autofree SketchNode *wishes = g_new0(SketchNode, members->len);
    for (int i = 0; i < length_of(members); i++) {
        int block = AT(members, int, i);
        nodes[block] = i;
        wishes[i] = (SketchNode){.has_slot = block_at(layout, block)->has_slot,
                                 .slot = block_at(layout, block)->slot};
        if (block_at(layout, block)->role == BLOCK_ENTRANCE)
            wishes[i].outward = OUTWARD_ENTRANCE;
        else if (branches->stems[block] != NONE)
            wishes[i].outward = OUTWARD_BRANCH * MIN(branches->offspring[block], 8);
    }
    g_autoptr(GArray) links = ARRAY_OF(SketchLink);
    FOR_EACH (const Route, route, layout->routes) {
        SketchLink link = {.ends = {nodes[route->ends[0].block], nodes[route->ends[1].block]},
                           .sides = {route->ends[0].side, route->ends[1].side}};
        if (link.ends[0] != NONE && link.ends[1] != NONE)
            g_array_append_val(links, link);
    }
    return sketch_slots(
        &(SketchGraph){.node_count = length_of(members), .links = links, .nodes = wishes}, random,
        layout->work);
}

// Centres each block in its column or row of the lattice. Returns the length of them all.
static int spread_along(Layout *layout, const GArray *members, const Point *slots, Axis axis,
                        int gap) {
    Rect lattice = {0};
    for (int i = 0; i < length_of(members); i++)
        lattice = rect_union(lattice, rect_of_cell(slots[i]));
    int first = rect_start(lattice, axis);
    g_autofree int *widths = ints_new(rect_length(lattice, axis), 0);
    g_autofree int *middles = ints_new(rect_length(lattice, axis), 0);
    for (int i = 0; i < length_of(members); i++) {
        int *width = &widths[point_on(slots[i], axis) - first];
        *width = MAX(*width, rect_length(block_at(layout, AT(members, int, i))->rect, axis));
    }
    int length = 0;
    for (int i = 0; i < rect_length(lattice, axis); i++) {
        middles[i] = length + widths[i] / 2;
        length += widths[i] + gap;
    }
    for (int i = 0; i < length_of(members); i++) {
        Rect *rect = &block_at(layout, AT(members, int, i))->rect;
        int middle = middles[point_on(slots[i], axis) - first];
        rect_set_start(rect, axis, middle - rect_length(*rect, axis) / 2);
    }
    return length;
}

// Returns whether all were dug. The blocks of any that was not ask for room.
static bool dig_shortest_first(Layout *layout, int halo, Random *random) {
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    for (int i = 0; i < route_count(layout); i++) {
        const Route *route = route_at(layout, i);
        bool is_hinted = route->ends[0].side != SIDE_NONE || route->ends[1].side != SIDE_NONE;
        if (!route->path.points && route_block(layout, route, 0)->is_placed &&
            route_block(layout, route, 1)->is_placed)
            heap_push(order, dig_estimate(layout, route) - (is_hinted ? PRICE_UNDERPASS : 0), i);
    }
    bool is_whole = true;
    int crossing = count_underpasses(layout);
    for (HeapEntry next; heap_pop(order, &next);) {
        if (layout->work->is_abandoned)
            return false;
        Route *route = route_at(layout, next.item);
        if (is_past_untangling(layout, crossing) || work_is_spent(layout->work)
                ? dig_hastily(layout, route, random)
                : dig_somehow(layout, route, random)) {
            crossing += route_crosses(layout, route);
            continue;
        }
        route_block(layout, route, 0)->halo = route_block(layout, route, 1)->halo = halo;
        is_whole = false;
    }
    return is_whole;
}

LayResult dig_all(Layout *layout, Random *random) {
    for (int halo = FIRST_GAP_CELLS; !dig_shortest_first(layout, halo, random); halo += 2) {
        // Past the ceiling, starting again with more room is cheaper than spreading a tangle apart.
        if (halo > WIDEST_HALO_CELLS || (halo > FIRST_GAP_CELLS && work_is_spent(layout->work)))
            return LAY_BLOCKED;
        if (!compact(layout, (Axis)random_below(random, 2)))
            return LAY_TOO_LARGE;
    }
    layout_drop_halos(layout);
    return LAID;
}

// The cells that the routes need at the least, with the rock beside them.
static gint64 count_route_cells(const Layout *layout) {
    gint64 cells = 0;
    FOR_EACH (const Route, route, layout->routes)
        if (route_block(layout, route, 0)->is_placed && route_block(layout, route, 1)->is_placed)
            cells += 2 * (gint64)rect_distance(route_block(layout, route, 0)->rect,
                                               route_block(layout, route, 1)->rect);
    return cells;
}

LayResult lay_core(Layout *layout, const Branches *branches, int roominess, Random *random) {
    g_autoptr(GArray) members = choose_members(layout, branches);
    g_autofree Point *slots = sketch_members(layout, branches, members, random);
    FOR_EACH (const int, member, members)
        block_at(layout, *member)->is_placed = true;
    for (int gap = FIRST_GAP_CELLS + 2 * roominess;; gap += 2 + gap / 8) {
        int w = spread_along(layout, members, slots, AXIS_X, gap);
        int h = spread_along(layout, members, slots, AXIS_Y, gap);
        if (MAX(w, h) > LIMIT_EXTENT_CELLS)
            return LAY_TOO_LARGE;
        if (count_route_cells(layout) < (gint64)w * h * 2 / 5)
            break;
    }
    layout_survey(layout);
    return dig_all(layout, random);
}
