// One try is: sketch and dig the core, polish it, grow the branches, and polish again. If every
// try has a crossing, a planar drawing is polished instead.
#include "place/piece.h"

#include "base/limits.h"
#include "place/compact.h"
#include "place/grow.h"
#include "place/planar.h"
#include "place/price.h"
#include "place/reroute.h"

enum {
    EFFORT_ROOMS = 72, // the rooms that may be laid out over all tries
    MOST_TRIES = 6,

    UNTANGLING_ROOMS = 400, // likewise, while there is a crossing
    MOST_UNTANGLING_TRIES = 12,
    LARGEST_PLANAR_BLOCKS = 150,
    PLANAR_VARIANTS = 12,
    PLANAR_ROUNDS = 8,
    PLANAR_ROUTES = 700, // to polish over all those rounds
    MENDABLE_UNDERPASSES = 4,
    MOST_ROOMINESS = 100,
    LARGE_PIECE_BLOCKS = 300, // past this, nobody looks closely enough to repay a second round
};

typedef struct {
    int tries;
    int untangling_tries; // while every one has an underpass
    bool has_fallback;
} Effort;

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
        if (round == rounds || is_past_untangling(layout, count_underpasses(layout)))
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

static LayResult try_once(Layout *layout, const Branches *branches, int roominess,
                          int most_underpasses, Random *random) {
    g_autoptr(GArray) views = ARRAY_OF(Rect);
    Settler settler = {
        .layout = layout, .random = random, .views = views, .offspring = branches->offspring};
    if (branches->core_count == 1) {
        place_root(layout, branches);
        settler_refresh(&settler);
    } else {
        LayResult core = lay_core(layout, branches, roominess, random);
        if (core == LAID && count_underpasses(layout) > most_underpasses)
            return LAY_TANGLED;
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

// Planar drawings differ widely, so several are compacted and only the best is polished.
static Layout *try_planar(const Layout *piece, const Branches *branches, Random *random) {
    g_autoptr(Layout) best = NULL;
    gint64 least = G_MAXINT64;
    for (int i = 0; i < PLANAR_VARIANTS; i++) {
        g_autoptr(Layout) layout = layout_copy(piece);
        if (!lay_planar(layout, random_below(random, G_MAXINT)) || !compact(layout, AXIS_X) ||
            !compact(layout, AXIS_X) || price_layout(layout) >= least)
            continue;
        least = price_layout(layout);
        layout_free(best);
        best = g_steal_pointer(&layout);
    }
    g_autoptr(GArray) views = ARRAY_OF(Rect);
    Settler settler = {
        .layout = best, .random = random, .views = views, .offspring = branches->offspring};
    return best && polish(&settler, CLAMP(PLANAR_ROUTES / route_count(piece), 1, PLANAR_ROUNDS))
               ? g_steal_pointer(&best)
               : NULL;
}

// Returns the fewest underpasses in any try. With a planar drawing to fall back on, it may give up.
static int add_tries(GPtrArray *layouts, const Layout *piece, const Branches *branches,
                     Effort effort, Random *random) {
    int fewest = G_MAXINT;
    int roominess = 0;
    for (int i = 0; i < effort.tries || (fewest > 0 && i < effort.untangling_tries) ||
                    (!layouts->len && !effort.has_fallback);
         i++) {
        int hopeless = effort.has_fallback ? MENDABLE_UNDERPASSES + block_count(piece) / 10
                       : layouts->len      ? fewest + fewest / 2 + 2
                                           : G_MAXINT;
        g_autoptr(Layout) layout = layout_copy(piece);
        LayResult result =
            try_once(layout, branches, roominess + (fewest > 0 ? i % 3 : 0), hopeless, random);
        if (result == LAY_TOO_LARGE || roominess > MOST_ROOMINESS)
            break;
        roominess += result == LAY_BLOCKED ? 1 + roominess / 2 : 0;
        if (result == LAID) {
            fewest = MIN(fewest, count_underpasses(layout));
            g_ptr_array_add(layouts, g_steal_pointer(&layout));
        }
    }
    return fewest;
}

GPtrArray *lay_piece(const Layout *piece, int rooms, Random *random) {
    GPtrArray *layouts = g_ptr_array_new_with_free_func((GDestroyNotify)layout_free);
    FOR_EACH (const Block, block, piece->blocks)
        if (MAX(block->rect.w, block->rect.h) > LIMIT_EXTENT_CELLS)
            return layouts;
    g_autoptr(Branches) branches = branches_new(piece);
    // Routes past those of a tree take most of the work.
    int weight = rooms + 2 * MAX(route_count(piece) - 3 * block_count(piece) / 2, 0);
    Effort effort = {.tries = CLAMP(EFFORT_ROOMS / weight, 1, MOST_TRIES),
                     .untangling_tries = MIN(UNTANGLING_ROOMS / weight, MOST_UNTANGLING_TRIES),
                     .has_fallback = block_count(piece) <= LARGEST_PLANAR_BLOCKS &&
                                     layout_is_unhinted(piece) && layout_is_planar(piece)};
    int underpasses = add_tries(layouts, piece, branches, effort, random);
    Layout *planar =
        underpasses > 0 && effort.has_fallback ? try_planar(piece, branches, random) : NULL;
    if (planar)
        g_ptr_array_add(layouts, planar);
    return layouts;
}
