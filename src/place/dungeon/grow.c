// A block that finds no spot waits. When nothing else can grow, the layout is spread apart round
// the parents of all that wait, and they try again.
#include "place/dungeon/grow.h"

#include "place/dungeon/compact.h"
#include "place/dungeon/reroute.h"
#include "place/shared/dig.h"
#include "place/shared/price.h"

#include <math.h>

enum {
    MOST_WAITS = 4,
    PATIENCE_BLOCKS =
        40000, // to spread apart over all rounds, before underpasses are taken instead
    FIRST_REACH = 2 * PRICE_BEND + 12 * PRICE_CELL,
};

// A corridor or a box tries each way that it could face.
static bool dig_near(Layout *layout, Route *stem, int block, int reach) {
    const Figure *figure = &block_at(layout, block)->figure;
    bool may_turn = block_may_face_any_way(block_at(layout, block));
    for (int turns = may_turn ? SIDE_COUNT : 1; turns > 0; turns--) {
        if (dig_to_free_ground(layout, stem, (Budget){.ceiling = reach}))
            return true;
        if (may_turn)
            layout_turn_block(layout, block, side_turn(figure->facing, 1));
    }
    return false;
}

static bool sprout(Settler *settler, Route *stem, int block, int waits, bool is_hasty) {
    Layout *layout = settler->layout;
    if (settle_new(settler, block))
        return true;
    Rect rect = block_at(layout, block)->rect;
    int reach = (FIRST_REACH + PRICE_CELL * MAX(rect.w + rect.h - 20, 0)) *
                (is_hasty ? 1 : MIN(waits, MOST_WAITS) + 1);
    Budget far = {.ceiling = PRICE_ANY, .is_hasty = is_hasty};
    bool is_dug = dig_near(layout, stem, block, reach) ||
                  ((is_hasty || waits >= MOST_WAITS) && dig_to_free_ground(layout, stem, far));
    far.may_cross = true;
    is_dug = is_dug || ((is_hasty || waits > MOST_WAITS) && dig_to_free_ground(layout, stem, far));
    if (!is_dug && waits > (is_hasty ? 0 : MOST_WAITS))
        is_dug = dig_before_others(layout, stem, settler->random);
    if (is_dug)
        settler->bounds = rect_union(settler->bounds, block_at(layout, block)->rect);
    return is_dug;
}

static void ask_for_room(Layout *layout, const Branches *branches, int index, int waits) {
    const Block *block = block_at(layout, index);
    Block *parent =
        block_at(layout, route_other_block(route_at(layout, branches->stems[index]), index));
    int room = MAX(block->rect.w, block->rect.h) + 3 + 3 * waits +
               (int)(3 * sqrt(branches->offspring[index]));
    parent->halo = MAX(parent->halo, room);
    // Its neighbours part as well, to let a passage out between them.
    for (int i = 0; waits > 0 && i < length_of(parent->routes); i++)
        for (int end = 0; end < 2; end++) {
            Block *neighbour =
                route_block(layout, route_at(layout, AT(parent->routes, int, i)), end);
            neighbour->halo = MAX(neighbour->halo, 2 * waits);
        }
}

static bool make_room(Settler *settler, Axis first) {
    bool fits = compact(settler->layout, first);
    layout_drop_halos(settler->layout);
    settler_refresh(settler);
    return fits;
}

LayResult grow_branches(Settler *settler, const Branches *branches) {
    Layout *layout = settler->layout;
    g_autofree int *waits = ints_new(block_count(layout), 0);
    g_autoptr(GArray) queue = ARRAY_OF(int);
    for (int i = 0; i < block_count(layout); i++)
        FOR_EACH (const int, child, bucket_at(branches->children, i))
            if (block_at(layout, i)->is_placed && !block_at(layout, *child)->is_placed)
                append_int(queue, *child);
    for (int round = 0; queue->len; round++) {
        int waiting = 0;
        for (int i = 0; i < length_of(queue); i++) {
            int block = AT(queue, int, i);
            if (layout->work->is_abandoned)
                return LAY_TOO_LARGE;
            if (sprout(settler, route_at(layout, branches->stems[block]), block, waits[block],
                       round * block_count(layout) > PATIENCE_BLOCKS ||
                           work_is_spent(layout->work))) {
                append_all(queue, bucket_at(branches->children, block));
            } else if (waits[block] > 2 * MOST_WAITS) {
                return LAY_BLOCKED;
            } else {
                ask_for_room(layout, branches, block, waits[block]++);
                AT(queue, int, waiting++) = block;
            }
        }
        g_array_set_size(queue, waiting);
        if (waiting && !make_room(settler, (Axis)(round % 2)))
            return LAY_TOO_LARGE;
    }
    return LAID;
}
