// One try is: sketch and dig the core, polish it, grow the branches, and polish again. If every
// try has a crossing, a planar drawing is polished instead. If none comes out, it is woven.
#include "place/dungeon/piece.h"

#include "base/limits.h"
#include "place/dungeon/compact.h"
#include "place/dungeon/grow.h"
#include "place/dungeon/nest.h"
#include "place/dungeon/planar.h"
#include "place/dungeon/reroute.h"
#include "place/shared/price.h"

enum {
    EFFORT_ROOMS = 72,      // the rooms that may be laid out over all tries
    ROOMS_FOR_EACH_TRY = 3, // as a few rooms can lie in only a few ways

    UNTANGLING_ROOMS = 400, // to lay out over all tries, while there is a crossing
    MOST_UNTANGLING_TRIES = 12,
    LARGEST_PLANAR_BLOCKS = 150,
    MOST_SPACIOUS_TRIES = 3, // each takes far longer, and carving hides what a fourth would mend
    PLANAR_VARIANTS = 12,
    PLANAR_ROUNDS = 8,
    PLANAR_ROUTES = 700, // to polish over all those rounds
    MENDABLE_UNDERPASSES = 4,
    MOST_ROOMINESS = 30,
    TRY_STEPS_PER_ROUTE = 3500,
    SMALL_MAP_TRY_STEPS = 1000000,
    SMALL_PIECE_ROUTES = 60, // which are cheap to try again, however large the map

    DENSE_ROUTES_PER_BLOCK = 4,
    MOST_WOVEN_ROUTES = 3000,
    NESTING_TRIES = 3,
    TRIES_WITH_SOFT_HINTS = 3,
    LARGE_PIECE_BLOCKS = 300, // past this, nobody looks closely enough to repay a second round
};

typedef struct {
    int tries;
    int untangling_tries; // while every one has an underpass or a long passage
    bool minds_length;
    bool is_hinted; // and so worth more tries, as no planar drawing can help it
    bool has_fallback;
    gint64 last_step; // of the count of work, past which no further try is started
} Effort;

// Digs each route and settles each block anew. Returns whether anything improved.
static bool improve(Settler *settler) {
    Layout *layout = settler->layout;
    settler_refresh(settler);
    if (work_is_spent(layout->work) || is_past_untangling(layout, count_underpasses(layout)))
        return false;
    bool has_improved = false;
    for (int i = 0; i < route_count(layout) && !work_is_spent(layout->work); i++)
        has_improved |= dig_again(layout, route_at(layout, i), settler->random);
    g_autofree int *order = random_order(settler->random, block_count(layout));
    for (int i = 0; i < block_count(layout) && !work_is_spent(layout->work); i++)
        has_improved |= settle_again(settler, order[i]);
    return has_improved;
}

// This and polish return false if the layout is too large for a level.
static bool compact_once(const Settler *settler) {
    return compact(settler->layout, (Axis)random_below(settler->random, 2));
}

static bool polish(Settler *settler, int rounds) {
    bool fits = compact_once(settler);
    for (int round = 0; fits && round < rounds && improve(settler); round++)
        fits = compact_once(settler);
    return fits;
}

static bool polish_alone(Layout *layout, const Branches *branches, int rounds, Random *random) {
    g_autoptr(GArray) views = ARRAY_OF(Rect);
    return polish(
        &(Settler){
            .layout = layout, .random = random, .views = views, .offspring = branches->offspring},
        rounds);
}

static void place_root(Layout *layout, const Branches *branches) {
    for (int i = 0; i < block_count(layout); i++)
        if (branches->stems[i] == NONE)
            layout_place(layout, block_at(layout, i));
    if (layout_stem(layout))
        place_stem(layout);
}

static LayResult try_once(Layout *layout, const Branches *branches, int roominess,
                          int most_underpasses, Random *random) {
    g_autoptr(GArray) views = ARRAY_OF(Rect);
    Settler settler = {
        .layout = layout, .random = random, .views = views, .offspring = branches->offspring};
    if (branches->core_count == 1) {
        place_root(layout, branches);
    } else {
        LayResult core = lay_core(layout, branches, roominess, random);
        if (core == LAID && count_underpasses(layout) > most_underpasses)
            return LAY_TANGLED;
        if (core != LAID || !compact_once(&settler))
            return core == LAID ? LAY_TOO_LARGE : core;
        improve(&settler);
    }
    settler_refresh(&settler);
    LayResult grown = grow_branches(&settler, branches);
    grown = grown == LAID ? dig_all(layout, random) : grown;
    int rounds = block_count(layout) > LARGE_PIECE_BLOCKS ? 1 : 2;
    return grown == LAID && !polish(&settler, rounds) ? LAY_TOO_LARGE : grown;
}

// Planar drawings differ widely, so several are compacted and only the best is polished.
static Layout *try_planar(const Layout *piece, const Branches *branches, Random *random) {
    g_autoptr(Layout) best = NULL;
    gint64 least = G_MAXINT64;
    for (int i = 0; i < PLANAR_VARIANTS && !(best && work_is_spent(piece->work)); i++) {
        g_autoptr(Layout) layout = layout_copy(piece);
        if (!lay_planar(layout, random_below(random, G_MAXINT)) || !compact(layout, AXIS_X) ||
            !compact(layout, AXIS_X) || price_layout(layout) >= least)
            continue;
        least = price_layout(layout);
        layout_free(best);
        best = g_steal_pointer(&layout);
    }

    return best && polish_alone(best, branches,
                                CLAMP(PLANAR_ROUTES / route_count(piece), 1, PLANAR_ROUNDS), random)
               ? g_steal_pointer(&best)
               : NULL;
}

// Gives each ordered door more of its wall, for what must fit between the rooms behind them.
static void lengthen_corridors(Layout *layout, int cells) {
    for (int i = 0; cells > 0 && i < block_count(layout); i++) {
        Block *block = block_at(layout, i);
        int doors[SIDE_COUNT + 1] = {0};
        FOR_EACH (const int, index, block->routes) {
            RouteEnd *end =
                &route_at(layout, *index)->ends[route_end_at(route_at(layout, *index), i)];
            end->frontage += end->order ? cells : 0;
            doors[end->side] += end->order != 0;
        }
        if (!block->is_corridor || block->role != BLOCK_SPACE)
            continue;
        block->asked.w += cells * MAX(doors[SIDE_NORTH], doors[SIDE_SOUTH]);
        block->asked.h += cells * MAX(doors[SIDE_EAST], doors[SIDE_WEST]);
        block_resize(block, block->asked);
    }
}

// Sets the neighbours of busy blocks at odd distances, so that passages can get out between them.
static void stagger_hubs(Layout *layout, int cells, Random *random) {
    FOR_EACH (Route, route, layout->routes)
        if (cells > 0 &&
            MAX(route_block(layout, route, 0)->routes->len,
                route_block(layout, route, 1)->routes->len) > SIDE_COUNT &&
            !route->ends[0].order)
            route->wanted = route->least = route->least + random_between(random, 1, 1 + cells);
}

// Hasty passages run along walls and shut in the doors beside them. Longer walls leave others open.
static void widen_busy_rooms(Layout *layout, int blocked_tries) {
    FOR_EACH (Block, block, layout->blocks) {
        if (block->role != BLOCK_SPACE || block->is_exact || block->figure.is_junction ||
            length_of(block->routes) < SIDE_COUNT)
            continue;
        int cells = 2 * blocked_tries * (1 + length_of(block->routes) / SIDE_COUNT);
        block->asked.w += block->figure.corridor.breadth ? 0 : cells;
        block->asked.h += cells;
        block_resize(block, block->asked);
    }
}

static bool has_neat_lengths(const Layout *layout) {
    FOR_EACH (const Route, route, layout->routes)
        if (path_length(route->path) > neat_length(route))
            return false;
    return true;
}

static Layout *copy_without_soft_hints(const Layout *piece) {
    Layout *layout = layout_copy(piece);
    FOR_EACH (Route, route, layout->routes)
        if (route->has_soft_hints)
            route->ends[0].side = route->ends[1].side = SIDE_NONE;
    return layout;
}

// Returns the fewest underpasses in any try. With a planar drawing to fall back on, it may give up.
static int add_tries(GPtrArray *layouts, const Layout *piece, const Branches *branches,
                     Effort effort, Random *random) {
    int fewest = G_MAXINT;
    bool is_neat = false;
    int roominess = 0;
    int blocked_tries = 0;
    for (int i = 0;
         i < effort.tries ||
         (!is_neat && i < effort.untangling_tries * (fewest > 0 && effort.is_hinted ? 3 : 1)) ||
         (effort.has_fallback ? fewest > 0 && i < MOST_UNTANGLING_TRIES : !layouts->len);
         i++) {
        // A planar drawing of many rooms is a long strip, and worth more tries to avoid.
        bool is_late =
            piece->work->steps > effort.last_step && !(effort.has_fallback && fewest > 0);
        if (i > 0 && (layouts->len || effort.has_fallback) &&
            (is_late || work_is_spent(piece->work)))
            break;
        int hopeless = effort.has_fallback ? MENDABLE_UNDERPASSES + block_count(piece) / 10
                       : is_neat           ? 0
                       : layouts->len      ? fewest + fewest / 2 + 2
                                           : G_MAXINT;
        g_autoptr(Layout) layout = is_neat || i < TRIES_WITH_SOFT_HINTS
                                       ? layout_copy(piece)
                                       : copy_without_soft_hints(piece);
        lengthen_corridors(layout, fewest > 0 ? i / 2 : 0);
        stagger_hubs(layout, fewest > 0 && effort.is_hinted ? i / 2 - 1 : 0, random);
        if (blocked_tries > 0 && work_is_spent(piece->work))
            widen_busy_rooms(layout, blocked_tries);
        LayResult result =
            try_once(layout, branches, roominess + (fewest > 0 ? i % 3 : 0), hopeless, random);
        if (result == LAY_TOO_LARGE ||
            (roominess > MOST_ROOMINESS && (!effort.is_hinted || i >= 2 * MOST_UNTANGLING_TRIES)))
            break;
        blocked_tries += result == LAY_BLOCKED;
        roominess += result == LAY_BLOCKED && roominess <= MOST_ROOMINESS ? 1 + roominess / 2 : 0;
        if (result == LAID) {
            fewest = MIN(fewest, count_underpasses(layout));
            is_neat |= count_underpasses(layout) == 0 &&
                       (!effort.minds_length || has_neat_lengths(layout));
            g_ptr_array_add(layouts, g_steal_pointer(&layout));
        }
    }
    return fewest;
}

static Layout *lay_best(const Layout *piece, int rooms, Random *random) {
    g_autoptr(GPtrArray) layouts = lay_piece(piece, rooms, random);
    guint best = 0;
    for (guint i = 1; i < layouts->len; i++)
        best = price_layout(layouts->pdata[i]) < price_layout(layouts->pdata[best]) ? i : best;
    return layouts->len ? g_ptr_array_steal_index(layouts, best) : NULL;
}

// An extra route from one branch to another may find no way. Laying the branches out again is then
// far cheaper than laying out so large a piece without nests.
static Layout *try_nested(const Layout *piece, const Branches *branches, int rooms,
                          Random *random) {
    for (int i = 0; i < NESTING_TRIES; i++) {
        g_autoptr(Layout) layout = lay_nested(piece, branches, lay_best, rooms, random);
        if (!layout || !polish_alone(layout, branches, 0, random))
            break;
        if (dig_all(layout, random) == LAID)
            return g_steal_pointer(&layout);
    }
    return NULL;
}

// Every route gets a lane and a column of its own, so this cannot be blocked.
static Layout *try_woven(const Layout *piece, const Branches *branches, Random *random) {
    g_autoptr(Layout) layout = layout_copy(piece);
    lay_woven(layout);
    return polish_alone(layout, branches, 1, random) ? g_steal_pointer(&layout) : NULL;
}

static bool has_nests(const Layout *piece) {
    return block_at(piece, block_count(piece) - 1)->role == BLOCK_NEST;
}

// Whether a theme's architecture has given it great rooms and long ways.
static bool is_spacious(const Layout *piece) {
    FOR_EACH (const Route, route, piece->routes)
        if (route->is_spaced)
            return true;
    return false;
}

static bool keep(GPtrArray *layouts, Layout *layout) {
    if (layout)
        g_ptr_array_add(layouts, layout);
    return layout != NULL;
}

// In a small map every flaw shows, so its pieces get more than their share.
static gint64 steps_for_tries(const Layout *piece, int rooms) {
    return (gint64)TRY_STEPS_PER_ROUTE * route_count(piece) +
           (rooms <= SMALL_PIECE_ROUTES ? SMALL_MAP_TRY_STEPS : 0);
}

GPtrArray *lay_piece(const Layout *piece, int rooms, Random *random) {
    GPtrArray *layouts = g_ptr_array_new_with_free_func((GDestroyNotify)layout_free);
    FOR_EACH (const Block, block, piece->blocks)
        if (MAX(block->rect.w, block->rect.h) > LIMIT_EXTENT_CELLS || piece->work->is_abandoned)
            return layouts;
    g_autoptr(Branches) branches = branches_new(piece);
    if (has_branches_to_nest(piece, branches, rooms) &&
        keep(layouts, try_nested(piece, branches, rooms, random)))
        return layouts;
    bool may_weave = route_count(piece) <= MOST_WOVEN_ROUTES;
    bool is_dense = route_count(piece) > DENSE_ROUTES_PER_BLOCK * block_count(piece) + 60;
    // Routes past those of a tree take most of the work.
    int weight = rooms + 2 * MAX(route_count(piece) - 3 * block_count(piece) / 2, 0);
    bool is_small = route_count(piece) <= SMALL_PIECE_ROUTES;

    Effort effort = {.tries = MAX(MIN(EFFORT_ROOMS / weight, weight / ROOMS_FOR_EACH_TRY), 1),
                     .untangling_tries =
                         CLAMP(UNTANGLING_ROOMS / weight, is_small ? 3 : 0, MOST_UNTANGLING_TRIES),
                     .is_hinted = !layout_is_unhinted(piece),
                     .last_step = piece->work->steps + steps_for_tries(piece, rooms),
                     .minds_length = rooms <= SMALL_PIECE_ROUTES,
                     .has_fallback =
                         block_count(piece) <=
                             (is_spacious(piece) ? SMALL_PIECE_ROUTES : LARGEST_PLANAR_BLOCKS) &&
                         !layout_stem(piece) && layout_is_unhinted(piece) &&
                         layout_is_planar(piece)};
    if (is_spacious(piece))
        effort.tries = MIN(effort.tries, MOST_SPACIOUS_TRIES);
    int underpasses =
        is_dense && may_weave ? G_MAXINT : add_tries(layouts, piece, branches, effort, random);
    if (piece->work->is_abandoned)
        return layouts;
    // A planar drawing of great rooms is a strip, or has passages right round it. Both are worse
    // than a few underpasses.
    bool spurns_planar = layouts->len && is_spacious(piece);
    if (underpasses > 0 && effort.has_fallback && !spurns_planar)
        keep(layouts, try_planar(piece, branches, random));
    if (!layouts->len && may_weave && !has_nests(piece) && !layout_stem(piece))
        keep(layouts, try_woven(piece, branches, random));
    return layouts;
}
