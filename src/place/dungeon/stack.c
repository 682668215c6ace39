// Pieces are taken in the order in which flights reach them. Of each piece's layouts and their
// mirror images, the one wins that is cheapest with the distance of its flights added.
#include "place/dungeon/stack.h"

#include "base/buckets.h"
#include "place/dungeon/piece.h"
#include "place/shared/price.h"

#include <math.h>

enum { PIECE_GAP_CELLS = 3, PRICE_FLIGHT_CELL = 14, IMAGES = 8 };

typedef struct {
    const Parts *parts;
    Random *random;
    Stack *stack;
    Buckets *ties;     // of each piece
    int *first_blocks; // for each piece, where its blocks start in its level; NONE until then
    int block_count;
    int shelf_width;                // for pieces that nothing ties
    Rect shelves[LIMIT_LEVELS + 1]; // the row of such pieces that is being filled
} Stacker;

typedef struct {
    Layout *layout;
    Point shift;
    int flaws;
    gint64 price;
} PiecePlacement;

static int level_of(const Stacker *stacker, int piece) {
    return AT(stacker->parts->levels, int, piece);
}

// Lists, for each flight to a piece already stacked, the shift that would centre its two rooms.
static GArray *list_wishes(const Stacker *stacker, int piece, const Layout *layout) {
    GArray *wishes = ARRAY_OF(Point);
    FOR_EACH (const int, index, bucket_at(stacker->ties, piece)) {
        const Tie *tie = &AT(stacker->parts->ties, Tie, *index);
        int end = tie->ends[1].layout == piece;
        BlockPlace far = tie->ends[!end];
        if (stacker->first_blocks[far.layout] == NONE)
            continue;
        Point there =
            rect_double_centre(block_at(stacker->stack->levels[level_of(stacker, far.layout)],
                                        stacker->first_blocks[far.layout] + far.block)
                                   ->rect);
        Point here = rect_double_centre(block_at(layout, tie->ends[end].block)->rect);
        Point wish = {(there.x - here.x) / 2, (there.y - here.y) / 2};
        g_array_append_val(wishes, wish);
    }
    return wishes;
}

static void consider(const Stacker *stacker, int piece, const Layout *layout,
                     PiecePlacement *best) {
    g_autoptr(GArray) wishes = list_wishes(stacker, piece, layout);
    PiecePlacement choice = {.flaws = count_layout_flaws(layout), .price = price_layout(layout)};
    FOR_EACH (const Point, wish, wishes)
        choice.shift = (Point){choice.shift.x + wish->x, choice.shift.y + wish->y};
    choice.shift = (Point){choice.shift.x / MAX(length_of(wishes), 1),
                           choice.shift.y / MAX(length_of(wishes), 1)};
    FOR_EACH (const Point, wish, wishes)
        choice.price += (gint64)PRICE_FLIGHT_CELL * point_distance(*wish, choice.shift);
    if (best->layout &&
        (choice.flaws != best->flaws ? choice.flaws > best->flaws : choice.price >= best->price))
        return;
    layout_free(best->layout);
    *best = choice;
    best->layout = layout_copy(layout);
}

static bool may_transpose(const Layout *layout) {
    FOR_EACH (const Block, block, layout->blocks)
        if (!block->may_turn && block->rect.w != block->rect.h)
            return false;
    return true;
}

static PiecePlacement choose_layout(const Stacker *stacker, int piece, bool is_tied) {
    g_autoptr(GPtrArray) layouts =
        lay_piece(stacker->parts->pieces->pdata[piece], stacker->block_count, stacker->random);
    PiecePlacement best = {0};
    for (guint i = 0; i < layouts->len; i++) {
        Layout *layout = layouts->pdata[i];
        int images = !is_tied || !layout_is_unhinted(layout) ? 1
                     : may_transpose(layout)                 ? IMAGES
                                                             : IMAGES / 2;
        for (int image = 0; image < images; image++) {
            if (image == IMAGES / 2)
                layout_transpose(layout);
            else if (image > 0)
                layout_mirror(layout, (Axis)(image % 2));
            consider(stacker, piece, layout, &best);
        }
    }
    return best;
}

// Searches in growing squares round the wish.
static Point nearest_clear_shift(const Layout *level, Rect bounds, Point wish) {
    for (int reach = 0;; reach += 1 + reach / 8) {
        for (int along = 0; along <= reach; along += 1 + reach / 8) {
            for (int i = 0; i < 2 * SIDE_COUNT; i++) {
                Side side = (Side)(i / 2);
                Point shift = point_move(point_move(wish, side, reach),
                                         side_turn(side, i % 2 ? 1 : -1), along);
                if (occupancy_is_clear(&level->occupancy,
                                       rect_grow(rect_shift(bounds, shift), PIECE_GAP_CELLS - 1)))
                    return shift;
            }
        }
    }
}

static Point next_on_shelf(Stacker *stacker, int level, Rect bounds) {
    Rect *shelf = &stacker->shelves[level];
    if (shelf->w > 0 && shelf->w + bounds.w / 2 > stacker->shelf_width)
        *shelf = (Rect){0, shelf->y + shelf->h + PIECE_GAP_CELLS, 0, 0};
    Point shift = {shelf->w - bounds.x, shelf->y - bounds.y};
    shelf->w += bounds.w + PIECE_GAP_CELLS;
    shelf->h = MAX(shelf->h, bounds.h);
    return shift;
}

static bool stack_piece(Stacker *stacker, int piece, bool is_tied) {
    PiecePlacement choice = choose_layout(stacker, piece, is_tied);
    g_autoptr(Layout) layout = choice.layout;
    if (!layout)
        return false;
    Layout **level = &stacker->stack->levels[level_of(stacker, piece)];
    if (!*level)
        *level = layout_new(layout->work);
    Rect bounds = layout_bounds(layout);
    Point wish = is_tied ? choice.shift : next_on_shelf(stacker, level_of(stacker, piece), bounds);
    if (!is_tied && stacker->parts->is_centred)
        wish = (Point){-bounds.x - bounds.w / 2, -bounds.y - bounds.h / 2};
    stacker->first_blocks[piece] = block_count(*level);
    layout_append(*level, layout, nearest_clear_shift(*level, bounds, wish));
    return MAX((*level)->occupancy.extent.w, (*level)->occupancy.extent.h) <= LIMIT_EXTENT_CELLS;
}

static bool stack_all(Stacker *stacker) {
    int count = (int)stacker->parts->pieces->len;
    g_autofree bool *is_queued = g_new0(bool, count + 1);
    g_autoptr(GArray) queue = ARRAY_OF(int);
    for (int first = 0; first < count; first++) {
        g_array_set_size(queue, 0);
        if (!is_queued[first])
            append_int(queue, first);
        is_queued[first] = true;
        for (int i = 0; i < length_of(queue); i++) {
            int piece = AT(queue, int, i);
            if (!stack_piece(stacker, piece, i > 0))
                return false;
            FOR_EACH (const int, index, bucket_at(stacker->ties, piece)) {
                const Tie *tie = &AT(stacker->parts->ties, Tie, *index);
                int other = tie->ends[tie->ends[0].layout == piece].layout;
                if (!is_queued[other])
                    append_int(queue, other);
                is_queued[other] = true;
            }
        }
    }
    return true;
}

static void measure_parts(Stacker *stacker) {
    double areas[LIMIT_LEVELS + 1] = {0};
    double largest = 0;
    for (guint i = 0; i < stacker->parts->pieces->len; i++) {
        const Layout *piece = stacker->parts->pieces->pdata[i];
        double *area = &areas[level_of(stacker, (int)i)];
        FOR_EACH (const Block, block, piece->blocks) {
            stacker->block_count += block->role == BLOCK_SPACE;
            *area += (block->rect.w + 5.0) * (block->rect.h + 5.0);
        }
        largest = fmax(largest, *area);
    }
    stacker->shelf_width = (int)sqrt(1.3 * largest);
}

static Stack *stack_new(void) {
    Stack *stack = g_new0(Stack, 1);
    stack->ties = ARRAY_OF(Tie);
    stack->flights = ARRAY_OF(Flight);
    return stack;
}

Stack *stack_pieces(const Parts *parts, Random *random) {
    g_autoptr(Stack) stack = stack_new();
    g_autoptr(Buckets) ties = buckets_new((int)parts->pieces->len);
    for (int i = 0; i < length_of(parts->ties); i++)
        for (int end = 0; end < 2; end++)
            buckets_add(ties, AT(parts->ties, Tie, i).ends[end].layout, i);
    g_autofree int *first_blocks = ints_new((int)parts->pieces->len, NONE);
    Stacker stacker = {.parts = parts,
                       .random = random,
                       .stack = stack,
                       .ties = ties,
                       .first_blocks = first_blocks};
    measure_parts(&stacker);
    if (!stack_all(&stacker))
        return NULL;
    append_all(stack->ties, parts->ties);
    FOR_EACH (Tie, tie, stack->ties)
        for (int end = 0; end < 2; end++) {
            BlockPlace place = tie->ends[end];
            tie->ends[end] = (BlockPlace){level_of(&stacker, place.layout),
                                          first_blocks[place.layout] + place.block};
        }
    return g_steal_pointer(&stack);
}

Stack *stack_copy(const Stack *stack) {
    Stack *copy = stack_new();
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        copy->levels[level] = stack->levels[level] ? layout_copy(stack->levels[level]) : NULL;
    append_all(copy->ties, stack->ties);
    append_all(copy->flights, stack->flights);
    return copy;
}

void stack_free(Stack *stack) {
    if (!stack)
        return;
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        layout_free(stack->levels[level]);
    g_array_unref(stack->ties);
    g_array_unref(stack->flights);
    g_free(stack);
}
