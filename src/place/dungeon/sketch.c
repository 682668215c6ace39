// A stress drawing is snapped to the lattice and then annealed by moves and swaps. Links count as
// straight lines.
#include "place/dungeon/sketch.h"

#include "base/grid.h"
#include "place/dungeon/stress.h"

#include <math.h>

enum {
    PRICE_SLOT = 12,
    PRICE_SLANT = 12,
    PRICE_CROSSING = 90,
    PRICE_WRONG_SIDE = 70,
    PRICE_OFF_PAGE = 7,
    FIRST_HEAT = 44,
    SWEEPS = 36,
    MOVES_PER_VISIT = 5,
    SMALL_GRAPH_NODES = 48, // up to here the page shapes it, and every link is near every other
    PATCH_SLOTS = 4,
    MOST_NEAR_LINKS = 200,
    LINKS_PER_STEP = 32,
};

typedef struct {
    Span x, y;
} Extent;

typedef struct {
    const SketchGraph *graph;
    Random *random;
    Work *work;
    Buckets *links; // of each node
    Point *slots;
    Extent *extents; // of each link
    Grid *nodes;
    Rect page;
    bool has_slots;   // which say where things lie better than the page does
    Buckets *patches; // for each square of the lattice, the links that come near it
} Sketch;

static const SketchLink *link_of(const Sketch *sketch, int index) {
    return &AT(sketch->graph->links, SketchLink, index);
}

static int turn_of(Point a, Point b, Point c) {
    int area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    return (area > 0) - (area < 0);
}

// For two links whose extents meet.
static bool links_cross(const Point *slots, const SketchLink *one, const SketchLink *other) {
    Point a = slots[one->ends[0]];
    Point b = slots[one->ends[1]];
    Point c = slots[other->ends[0]];
    Point d = slots[other->ends[1]];

    for (int i = 0; i < 4; i++) {
        if (one->ends[i / 2] != other->ends[i % 2])
            continue;
        // From a shared node, two links are in each other's way only if they run the same way.
        Point hub = i / 2 ? b : a;
        Point p = i / 2 ? a : b;
        Point q = i % 2 ? c : d;
        return !point_equal(p, q) && turn_of(hub, p, q) == 0 &&
               (p.x - hub.x) * (q.x - hub.x) + (p.y - hub.y) * (q.y - hub.y) > 0;
    }
    return turn_of(a, b, c) * turn_of(a, b, d) <= 0 && turn_of(c, d, a) * turn_of(c, d, b) <= 0;
}

static int price_link(const Sketch *sketch, const SketchLink *link) {
    Point a = sketch->slots[link->ends[0]];
    Point b = sketch->slots[link->ends[1]];
    int length = point_distance(a, b);
    int price = PRICE_SLOT * (length - 1 + MAX(length - 2, 0) / 2) +
                (a.x != b.x && a.y != b.y ? PRICE_SLANT : 0);
    for (int end = 0; end < 2; end++) {
        Point from = end ? b : a;
        Point to = end ? a : b;
        if (link->sides[end] != SIDE_NONE &&
            point_distance(point_step(from, link->sides[end]), to) > length)
            price += PRICE_WRONG_SIDE;
    }
    return price;
}

// For all but crossings.
static int price_node(const Sketch *sketch, int node) {
    if (node == NONE)
        return 0;
    int price = 0;
    FOR_EACH (const int, link, bucket_at(sketch->links, node))
        price += price_link(sketch, link_of(sketch, *link));
    if (sketch->has_slots || sketch->graph->node_count > SMALL_GRAPH_NODES)
        return price;
    Rect slot = rect_of_cell(sketch->slots[node]);
    int x = rect_gap(sketch->page, slot, AXIS_X) + 1;
    int y = rect_gap(sketch->page, slot, AXIS_Y) + 1;
    return price + PRICE_OFF_PAGE * (MAX(x, 0) + MAX(y, 0)) +
           sketch->graph->nodes[node].outward * MAX(-MAX(x, y), 0);
}

// Stops counting once the price passes `most`.
static int price_crossings(const Sketch *sketch, int node, const GArray *near, int most) {
    int price = 0;
    for (int i = 0; node != NONE && i < length_of(bucket_at(sketch->links, node)) && price <= most;
         i++) {
        int own = AT(bucket_at(sketch->links, node), int, i);
        Extent box = sketch->extents[own];
        work_add(sketch->work, length_of(near) / LINKS_PER_STEP);
        FOR_EACH (const int, other, near) {
            Extent far = sketch->extents[*other];
            bool is_near = (box.x.first <= far.x.last) & (far.x.first <= box.x.last) &
                           (box.y.first <= far.y.last) & (far.y.first <= box.y.last);
            if (is_near &&
                links_cross(sketch->slots, link_of(sketch, own), link_of(sketch, *other)))
                price += PRICE_CROSSING;
        }
    }
    return price;
}

static void move_node(Sketch *sketch, int node, Point slot) {
    sketch->slots[node] = slot;
    FOR_EACH (const int, index, bucket_at(sketch->links, node)) {
        Point a = sketch->slots[link_of(sketch, *index)->ends[0]];
        Point b = sketch->slots[link_of(sketch, *index)->ends[1]];
        sketch->extents[*index] =
            (Extent){{MIN(a.x, b.x), MAX(a.x, b.x)}, {MIN(a.y, b.y), MAX(a.y, b.y)}};
    }
}

static void swap_slots(Sketch *sketch, Point a, Point b) {
    int from_a = grid_get(sketch->nodes, a);
    int from_b = grid_get(sketch->nodes, b);
    grid_set(sketch->nodes, a, from_b);
    grid_set(sketch->nodes, b, from_a);
    if (from_a != NONE)
        move_node(sketch, from_a, b);
    if (from_b != NONE)
        move_node(sketch, from_b, a);
}

static bool is_small(const Sketch *sketch) {
    return sketch->graph->node_count <= SMALL_GRAPH_NODES;
}

static Point patch_of(const Sketch *sketch, Point slot) {
    Rect bounds = sketch->nodes->bounds;
    return is_small(sketch)
               ? (Point){0, 0}
               : (Point){(slot.x - bounds.x) / PATCH_SLOTS, (slot.y - bounds.y) / PATCH_SLOTS};
}

static int patch_index(const Sketch *sketch, Point patch) {
    return patch.y * (sketch->nodes->bounds.w / PATCH_SLOTS + 1) + patch.x;
}

static void sort_into_patches(Sketch *sketch) {
    Rect bounds = sketch->nodes->bounds;
    g_clear_pointer(&sketch->patches, buckets_free);
    sketch->patches = buckets_new(
        patch_index(sketch,
                    patch_of(sketch, (Point){bounds.x + bounds.w - 1, bounds.y + bounds.h - 1})) +
        1);
    for (int i = 0; i < length_of(sketch->graph->links); i++) {
        const SketchLink *link = link_of(sketch, i);
        Rect near = rect_intersection(
            bounds,
            rect_grow(rect_between(sketch->slots[link->ends[0]], sketch->slots[link->ends[1]]), 3));
        Rect patches =
            rect_between(patch_of(sketch, (Point){near.x, near.y}),
                         patch_of(sketch, (Point){near.x + near.w - 1, near.y + near.h - 1}));
        FOR_CELLS (patch, patches)
            if (bucket_at(sketch->patches, patch_index(sketch, patch))->len < MOST_NEAR_LINKS)
                buckets_add(sketch->patches, patch_index(sketch, patch), i);
    }
}

// A slot beside the node itself, or beside one of its neighbours.
static Point propose(const Sketch *sketch, int node) {
    const GArray *links = bucket_at(sketch->links, node);
    int choice = random_below(sketch->random, 8 * (length_of(links) + 1));
    int beside = node;
    if (choice / 8 < length_of(links)) {
        const SketchLink *link = link_of(sketch, AT(links, int, choice / 8));
        beside = link->ends[link->ends[0] == node];
    }
    Point slot = point_step(sketch->slots[beside], (Side)(choice % 4));
    return choice % 8 < 4 ? slot : point_step(slot, side_turn((Side)(choice % 4), 1));
}

// `crossings` is the price of the node's own, or NONE until it is needed.
static void try_move(Sketch *sketch, int node, int heat, int *crossings) {
    Point from = sketch->slots[node];
    Point to = propose(sketch, node);
    int other = grid_get(sketch->nodes, to);
    if (other == node || !rect_has(sketch->nodes->bounds, to))
        return;
    const GArray *near = bucket_at(sketch->patches, patch_index(sketch, patch_of(sketch, from)));
    if (*crossings == NONE)
        *crossings = price_crossings(sketch, node, near, G_MAXINT);
    // The product of two draws is mostly small, and now and then large.
    int budget = random_below(sketch->random, heat + 1);
    budget = budget * random_below(sketch->random, 101) / 100;
    budget += price_node(sketch, node) + price_node(sketch, other) + *crossings;
    swap_slots(sketch, from, to);
    budget -= price_node(sketch, node) + price_node(sketch, other);
    if (budget >= 0 && other != NONE) {
        swap_slots(sketch, from, to);
        budget += price_crossings(sketch, other, near, G_MAXINT);
        swap_slots(sketch, from, to);
    }
    budget -= price_crossings(sketch, node, near, budget);
    budget -= price_crossings(sketch, other, near, budget);
    if (budget < 0)
        swap_slots(sketch, from, to);
    else
        *crossings = NONE;
}

static Point nearest_free_slot(const Grid *nodes, Vec spot) {
    Point middle = {(int)floor(spot.x + 0.5), (int)floor(spot.y + 0.5)};
    Point best = middle;
    double least = INFINITY;
    for (int reach = 1; isinf(least); reach *= 2) {
        Rect near = rect_intersection(nodes->bounds, rect_grow(rect_of_cell(middle), reach));
        FOR_CELLS (slot, near) {
            double distance =
                (slot.x - spot.x) * (slot.x - spot.x) + (slot.y - spot.y) * (slot.y - spot.y);
            if (distance < least && grid_get(nodes, slot) == NONE) {
                least = distance;
                best = slot;
            }
        }
    }
    return best;
}

// Spreads a drawing until its nodes fit on the lattice without much jostling.
static double spread_for(const Vec *spots, int count) {
    double moment = 0;
    for (int i = 0; i < count; i++)
        moment += (spots[i].x * spots[i].x + spots[i].y * spots[i].y) / count;
    // A full square of n slots has a moment of n / 6.
    return fmax(count > SMALL_GRAPH_NODES ? 1.1 : 0.95, sqrt(count / 4.5 / (moment + 1e-9)));
}

// A node without a slot starts beside a neighbour. Returns NULL if none has one.
static Vec *start_from_slots(const Sketch *sketch, const Buckets *neighbours) {
    int count = sketch->graph->node_count;
    g_autofree Vec *spots = g_new0(Vec, count);
    g_autofree bool *is_known = g_new0(bool, count);
    g_autoptr(GArray) known = ARRAY_OF(int);
    for (int i = 0; i < count; i++) {
        const SketchNode *node = &sketch->graph->nodes[i];
        spots[i] = (Vec){node->slot.x, node->slot.y};
        is_known[i] = node->has_slot;
        if (node->has_slot)
            append_int(known, i);
    }
    for (int i = 0; i < length_of(known); i++) {
        FOR_EACH (const int, next, bucket_at(neighbours, AT(known, int, i))) {
            if (is_known[*next])
                continue;
            is_known[*next] = true;
            spots[*next] = spots[AT(known, int, i)];
            append_int(known, *next);
        }
    }
    return known->len ? g_steal_pointer(&spots) : NULL;
}

static void snap(Sketch *sketch) {
    int count = sketch->graph->node_count;
    g_autoptr(Buckets) neighbours = buckets_new(count);
    FOR_EACH (const SketchLink, link, sketch->graph->links)
        for (int end = 0; end < 2; end++)
            buckets_add(neighbours, link->ends[end], link->ends[!end]);
    g_autofree Vec *spots = start_from_slots(sketch, neighbours);
    sketch->has_slots = spots != NULL;
    if (!spots)
        spots = stress_draw(neighbours, sketch->random);
    double spread = sketch->has_slots ? 1 : spread_for(spots, count);
    Rect bounds = {0};
    for (int i = 0; i < count; i++) {
        spots[i] = (Vec){spots[i].x * spread, spots[i].y * spread};
        bounds = rect_union(bounds, rect_of_cell((Point){(int)spots[i].x, (int)spots[i].y}));
    }
    int side = (int)ceil(sqrt(count * 1.1));
    int breadth = (int)ceil(count * 1.1 / side);
    sketch->page = bounds.w >= bounds.h ? (Rect){-side / 2, -breadth / 2, side, breadth}
                                        : (Rect){-breadth / 2, -side / 2, breadth, side};
    sketch->nodes = grid_new(rect_grow(rect_union(bounds, sketch->page), 3));
    for (int i = 0; i < 2 * count; i++) {
        int node = i % count;
        if (sketch->graph->nodes[node].has_slot != (i < count))
            continue;
        move_node(sketch, node, nearest_free_slot(sketch->nodes, spots[node]));
        grid_set(sketch->nodes, sketch->slots[node], node);
    }
}

Point *sketch_slots(const SketchGraph *graph, Random *random, Work *work) {
    g_autoptr(Buckets) links = buckets_new(graph->node_count);
    for (int i = 0; i < length_of(graph->links); i++)
        for (int end = 0; end < 2; end++)
            buckets_add(links, AT(graph->links, SketchLink, i).ends[end], i);
    g_autofree Extent *extents = g_new0(Extent, graph->links->len);
    Sketch sketch = {.graph = graph,
                     .extents = extents,
                     .random = random,
                     .work = work,
                     .links = links,
                     .slots = g_new0(Point, graph->node_count)};
    snap(&sketch);
    // A large graph with more links than a planar one has stays a tangle whatever is done.
    bool is_hopeless = length_of(graph->links) > 3 * graph->node_count + MOST_NEAR_LINKS;
    // Slots are a good start, which needs only the cool end of the annealing.
    for (int sweep = sketch.has_slots ? SWEEPS / 2 : 0;
         sweep < SWEEPS && !is_hopeless && (is_small(&sketch) || !work_is_spent(work)); sweep++) {
        if (!sketch.patches || (!is_small(&sketch) && sweep % 3 == 0))
            sort_into_patches(&sketch);
        int heat = FIRST_HEAT * MAX(SWEEPS - 3 - sweep, 0) / SWEEPS;
        for (int node = 0; node < graph->node_count && work_add(work, 2 * MOVES_PER_VISIT); node++)
            for (int move = 0, crossings = NONE; move < MOVES_PER_VISIT; move++)
                try_move(&sketch, node, heat, &crossings);
    }
    buckets_free(sketch.patches);
    g_free(sketch.nodes);
    return sketch.slots;
}
