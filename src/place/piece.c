// One try is: sketch and dig the core, polish it, grow the branches, and polish again. If every
// try has a crossing, a planar drawing is polished instead.
#include "place/piece.h"

#include "place/compact.h"
#include "place/grow.h"
#include "place/planar.h"
#include "place/price.h"
#include "place/reroute.h"

enum {
    EFFORT_ROOMS = 72, // the rooms that may be laid out over all tries
    MOST_TRIES = 6,

    UNTANGLING_ROOMS = 400, // likewise, while there is a crossing
    MOST_UNTANGLING_TRIES = 16,
    LARGEST_PLANAR_BLOCKS = 150,
    PLANAR_ROUNDS = 14,
 LARGE_PIECE_BLOCKS = 300, // past this, nobody looks closely enough to repay a second round
};

// Stops early once a round finds nothing to improve.
static bool polish(Settler *settler, int rounds) {
    Layout *layout = settler->layout;
    g_autofree int *order = ints_new(block_count(layout), 0);
    for (int i = 0; i < block_count(layout); i++)
        order[i] = i;
    for (int round = 0, changes = 1; changes > 0; round++) {
        if (!compact(layout, (Axis)random_below(settler->random, 2)))
            return false;
        settler_refresh(settler);
        if (round == rounds)
            break;
        changes = 0;
        FOR_EACH (Route, route, layout->routes)
            changes += dig_again(layout, route, settler->random);
        random_shuffle(settler->random, order, block_count(layout));
        for (int i = 0; i < block_count(layout); i++)
            changes += settle_again(settler, order[i]);
    }
    return true;
}

static void place_root(Layout *layout, const Branches *branches) {
    for (int i = 0; i < block_count(layout); i++)
        if (branches->stems[i] == NONE)
            layout_place(layout, block_at(layout, i));
}

static LayResult try_once(Layout *layout, const Branches *branches, int roominess, Random *random) {
    g_autoptr(GArray) views = ARRAY_OF(Rect);
    Settler settler = {
        .layout = layout, .random = random, .views = views, .offspring = branches->offspring};
    if (branches->core_count == 1) {
        place_root(layout, branches);
        settler_refresh(&settler);
    } else {
        LayResult core = lay_core(layout, branches, roominess, random);
        if (core != LAID || !polish(&settler, 1))
            return core == LAID ? LAY_TOO_LARGE : core;
    }
    LayResult grown = grow_branches(&settler, branches);
    int rounds = block_count(layout) > LARGE_PIECE_BLOCKS ? 1 : 2;
 return grown == LAID && !polish(&settler, rounds) ? LAY_TOO_LARGE : grown;
}

bool layout_is_unhinted(const Layout *layout) {
    FOR_EACH (const Route, route, layout->routes)
        if (route->ends[0].side != SIDE_NONE || route->ends[1].side != SIDE_NONE)
            return false;
    return true;
}

static Layout *try_planar(const Layout *piece, const Branches *branches, Random *random) {
    g_autoptr(Layout) layout = layout_copy(piece);
    g_autoptr(GArray) views = ARRAY_OF(Rect);
    Settler settler = {
        .layout = layout, .random = random, .views = views, .offspring = branches->offspring};
    bool ok = lay_planar(layout, random_below(random, G_MAXINT)) && polish(&settler, PLANAR_ROUNDS);
    return ok ? g_steal_pointer(&layout) : NULL;
}

GPtrArray *lay_piece(const Layout *piece, int rooms, Random *random) {
    GPtrArray *layouts = g_ptr_array_new_with_free_func((GDestroyNotify)layout_free);
    g_autoptr(Branches) branches = branches_new(piece);
    int tries = CLAMP(EFFORT_ROOMS / rooms, 1, MOST_TRIES);
    bool is_planar = block_count(piece) <= LARGEST_PLANAR_BLOCKS && layout_is_planar(piece);
    int untangling_tries =
        MIN(UNTANGLING_ROOMS / rooms, MOST_UNTANGLING_TRIES) / (is_planar ? 1 : 2);
    bool is_tangled = true;
    for (int i = 0, roominess = 0;
         i < tries || (is_tangled && i < untangling_tries) || !layouts->len; i++) {
        g_autoptr(Layout) layout = layout_copy(piece);
        LayResult result = try_once(layout, branches, roominess + (is_tangled ? i % 3 : 0), random);
        if (result == LAY_TOO_LARGE || roominess > 1000)
            break;
        roominess += result == LAY_BLOCKED ? 1 + roominess / 2 : 0;
        if (result == LAID) {
            is_tangled = is_tangled && count_underpasses(layout) > 0;
            g_ptr_array_add(layouts, g_steal_pointer(&layout));
        }
    }
    if (is_tangled && is_planar && layout_is_unhinted(piece)) {
        Layout *planar = try_planar(piece, branches, random);
        if (planar)
            g_ptr_array_add(layouts, planar);
    }
    return layouts;
}
