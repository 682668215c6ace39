// Dijkstra's search, upstream from all the outlets at once.
#include "base/drainage.h"

#include "base/heap.h"

typedef struct {
    StepPrice *price;
    const void *context;
    Grid *headings;
    GArray *offers; // a heap of places, each packed with the heading that it would take
} Drainage;

enum { HEADING_COUNT = SIDE_COUNT + 1 };

static void offer(const Drainage *drainage, Point place, Side heading, int total) {
    heap_push(drainage->offers, total,
              grid_index(drainage->headings, place) * HEADING_COUNT + (int)heading);
}

// Takes in at once all that free steps join to the place, before another way can claim a part.
static void settle(const Drainage *drainage, Point first, int total, GArray *waiting) {
    Grid *headings = drainage->headings;
    g_array_set_size(waiting, 0);
    g_array_append_val(waiting, first);
    for (int i = 0; i < length_of(waiting); i++) {
        FOR_SIDES (heading) {
            Point above = point_move(AT(waiting, Point, i), heading, -1);
            if (!rect_has(headings->bounds, above) || grid_get(headings, above) != NONE)
                continue;
            int price = drainage->price(drainage->context, above, heading);
            if (price == 0) {
                grid_set(headings, above, (int)heading);
                g_array_append_val(waiting, above);
            } else if (price != NONE) {
                offer(drainage, above, heading, total + price);
            }
        }
    }
}

Grid *drain_to_outlets(const Grid *outlets, StepPrice *price, const void *context) {
    Rect bounds = outlets->bounds;
    g_autoptr(GArray) offers = ARRAY_OF(HeapEntry);
    g_autoptr(GArray) waiting = ARRAY_OF(Point);
    Drainage drainage = {
        .price = price, .context = context, .headings = grid_new(bounds), .offers = offers};
    FOR_CELLS (place, bounds)
        if (grid_get(outlets, place) != NONE)
            offer(&drainage, place, SIDE_NONE, grid_get(outlets, place));
    for (HeapEntry best; heap_pop(offers, &best);) {
        int index = best.item / HEADING_COUNT;
        Point place = {bounds.x + index % bounds.w, bounds.y + index / bounds.w};
        if (grid_get(drainage.headings, place) != NONE)
            continue;
        grid_set(drainage.headings, place, best.item % HEADING_COUNT);
        settle(&drainage, place, best.priority, waiting);
    }
    return drainage.headings;
}
