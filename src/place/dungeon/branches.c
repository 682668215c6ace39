#include "place/dungeon/branches.h"

#include "base/heap.h"

// A small tree grows from its entrance, which keeps that on the rim. A large one grows from its
// middle, to have room on all sides.
enum { SMALL_TREE_BLOCKS = 48, NEST_CELLS_PER_BLOCK = 100 };

static int count_routes(const Layout *layout, int block) {
    int count = 0;
    FOR_EACH (const int, route, block_at(layout, block)->routes)
        count += !route_at(layout, *route)->is_extra;
    return count;
}

static int choose_root(const Layout *layout) {
    if (layout_stem(layout))
        return layout_stem(layout)->ends[0].block;
    int routes = 0;
    FOR_EACH (const Route, route, layout->routes)
        routes += !route->is_extra;
    if (routes >= block_count(layout) || block_count(layout) > SMALL_TREE_BLOCKS)
        return NONE;
    FOR_EACH (const Route, route, layout->routes)
        if (route_block(layout, route, 1)->role == BLOCK_ENTRANCE)
            return route->ends[0].block;
    return NONE;
}

static void peel(Branches *branches, const Layout *layout) {
    int root = choose_root(layout);
    g_autofree int *degrees = ints_new(block_count(layout), 0);
    g_autoptr(GArray) leaves = ARRAY_OF(int);
    // Backwards, so that a lone room outlasts the end of its one way out.
    for (int i = block_count(layout) - 1; i >= 0; i--) {
        degrees[i] = count_routes(layout, i);
        Rect rect = block_at(layout, i)->rect;
        branches->offspring[i] =
            block_at(layout, i)->role == BLOCK_NEST ? rect.w * rect.h / NEST_CELLS_PER_BLOCK : 0;
        if (degrees[i] == 1)
            append_int(leaves, i);
    }
    for (int i = 0; i < length_of(leaves); i++) {
        int leaf = AT(leaves, int, i);
        FOR_EACH (const int, route, block_at(layout, leaf)->routes) {
            int parent = route_other_block(route_at(layout, *route), leaf);
            if (leaf == root || route_at(layout, *route)->is_extra ||
                branches->stems[parent] != NONE)
                continue;
            branches->stems[leaf] = *route;
            branches->offspring[parent] += branches->offspring[leaf] + 1;
            branches->core_count--;
            if (--degrees[parent] == 1)
                append_int(leaves, parent);
        }
    }
}

// Doors that have an order take their turns, so that each finds the wall free on one hand.
static int rank_child(const Layout *layout, const Branches *branches, int block) {
    const Route *stem = route_at(layout, branches->stems[block]);
    int order = stem->ends[!route_end_at(stem, block)].order;
    if (block_at(layout, block)->role == BLOCK_ENTRANCE)
        return G_MININT;
    return order ? order : -branches->offspring[block];
}

Branches *branches_new(const Layout *layout) {
    int count = block_count(layout);
    Branches *branches = g_new(Branches, 1);
    *branches = (Branches){.stems = ints_new(count, NONE),
                           .offspring = ints_new(count, 0),
                           .children = buckets_new(count),
                           .core_count = count};
    peel(branches, layout);
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    for (int i = 0; i < count; i++)
        if (branches->stems[i] != NONE)
            heap_push(order, rank_child(layout, branches, i), i);
    for (HeapEntry next; heap_pop(order, &next);)
        buckets_add(branches->children,
                    route_other_block(route_at(layout, branches->stems[next.item]), next.item),
                    next.item);
    return branches;
}

void branches_free(Branches *branches) {
    g_free(branches->stems);
    g_free(branches->offspring);
    buckets_free(branches->children);
    g_free(branches);
}
