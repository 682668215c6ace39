#include "sheet/key_blocks.h"

#include "sheet/key_columns.h"

static const double PRICE_OF_OVERFLOW = 4;
static const double PRICE_OF_BREAK = 0.5; // in widths of a block
static const double PRICE_OF_SIDEWAYS = 0.12;

static void clear_block(KeyBlock *block) {
    sheet_free(block->sheet);
}

// Returns where it ends.
static double add_heading(const KeyBlock *key_block, const Graph *graph,
                          const SheetOptions *options, int level, BlockShape shape) {
    Sheet *block = key_block->sheet;
    g_autofree char *name = level_name(graph, options, level);
    g_autofree char *again =
        phrase_fill(phrase(options->phrases, "sheet.continued"), BLANKS({"level", name}));
    Text text = key_block->is_continued ? text_new_within(&options->setter, again, FACE_ITALIC,
                                                          KEY_FONT * shape.unit, shape.width)
                                        : text_new_within(&options->setter, name, FACE_BOLD,
                                                          LEVEL_FONT * shape.unit, shape.width);
    text_shorten(&options->setter, &text, 2 * shape.unit);
    Box box = sheet_add_text(block, text, 0, 0);
    block->width = fmin(box.w + shape.unit, shape.width);
    return sheet_add_rule(block,
                          (Box){0, box.h + 0.08 * shape.unit, block->width, 0.03 * shape.unit}) +
           0.3 * shape.unit;
}

static void add_blocks_of_level(GArray *blocks, const Map *map, const SheetOptions *options,
                                int level, int index, BlockShape shape) {
    g_autoptr(GArray) entries =
        shape.length == KEY_NONE ? key_entries_new() : key_shown(map, options, level);
    for (int i = length_of(entries) - 1; i >= 0 && shape.length == KEY_NAMES; i--) {
        KeyEntry *entry = &AT(entries, KeyEntry, i);
        if (entry->number)
            g_array_set_size(entry->sentences, 0);
        else
            g_array_remove_index(entries, i);
    }
    g_autoptr(KeyFlow) flow = key_flow_new(&options->setter, entries, shape.unit, shape.width);
    bool has_heading = levels_have_headings(map->graph);
    int count = MAX((int)ceil(key_flow_height(flow, 1) / shape.tallest), 1);
    for (int i = 0; i < count && (!key_flow_is_done(flow) || (i == 0 && has_heading)); i++) {
        KeyBlock block = {sheet_blank(options, ""), index, i > 0};
        double top = has_heading ? add_heading(&block, map->graph, options, level, shape) : 0;
        block.sheet->height = top;
        key_flow_fill(flow, block.sheet,
                      (Box){0, top, shape.width, key_flow_height(flow, count - i)}, 1);
        FOR_EACH (const Text, text, block.sheet->texts) {
            block.sheet->width = fmax(block.sheet->width, text->box.x + text->box.w);
            block.sheet->height = fmax(block.sheet->height, text->box.y + text->box.h);
        }
        block.sheet->width = entries->len ? shape.width : block.sheet->width;
        g_array_append_val(blocks, block);
    }
}

GArray *key_blocks_new(const Map *map, const SheetOptions *options, const LevelStack *stack,
                       BlockShape shape) {
    GArray *blocks = ARRAY_OF(KeyBlock);
    g_array_set_clear_func(blocks, (GDestroyNotify)clear_block);
    for (int i = 0; i < length_of(stack->sheet->plans); i++)
        add_blocks_of_level(blocks, map, options,
                            AT(stack->sheet->plans, PlacedPlan, i).plan->level, i, shape);
    return blocks;
}

static Box on_sheet(const BlockLayout *layout, const LevelStack *stack, Box box) {
    double scale = layout->stack.w / stack->sheet->width;
    return (Box){layout->stack.x + scale * box.x, layout->stack.y + scale * box.y, scale * box.w,
                 scale * box.h};
}

static bool shares_columns(Box one, Box other, double gap) {
    return one.x < other.x + other.w + gap && other.x < one.x + one.w + gap;
}

void make_room_for_title(BlockLayout *layout, const LevelStack *stack, Vec size, double gap) {
    double least = INFINITY;
    for (int is_right = 0; is_right < 2; is_right++) {
        Box title = {layout->area.x + is_right * (layout->area.w - size.x), layout->area.y, size.x,
                     size.y};
        double drop = 0;
        FOR_EACH (const Box, taken, stack->taken) {
            Box box = on_sheet(layout, stack, *taken);
            drop = shares_columns(box, title, gap) ? fmax(drop, title.y + title.h + gap - box.y)
                                                   : drop;
        }
        if (drop < least - 2 * gap) {
            least = drop;
            layout->title = title;
        }
    }
    layout->stack.y += least;
}

static int compare_tops(const void *a, const void *b) {
    double one = ((const Box *)a)->y;
    double other = ((const Box *)b)->y;
    return (one > other) - (one < other);
}

// What one block is looking for.
typedef struct {
    const BlockLayout *layout;
    Box level;
    const Box *before; // the block that it follows, or NULL
    bool is_continued;
    double gap;
} BlockWish;

static bool is_beneath(Box before, Box place) {
    return shares_columns(before, place, 0) && place.y > before.y;
}

// A key reads down a column and then on to the right, and a level's comes after the last level's.
static bool is_out_of_order(const BlockWish *wish, Box place) {
    const Box *before = wish->before;
    if (!before || is_beneath(*before, place))
        return false;
    bool is_to_right = place.x > before->x + before->w && place.y + place.h > before->y;
    return !is_to_right && (wish->is_continued || place.y < before->y - wish->gap);
}

static double price_of_place(const BlockWish *wish, Box place) {
    const Box *before = wish->before;
    Box area = wish->layout->area;
    double price = fabs(box_centre(place).y - box_centre(wish->level).y) +
                   PRICE_OF_SIDEWAYS * fabs(box_centre(place).x - box_centre(wish->level).x) +
                   PRICE_OF_OVERFLOW *
                       fmax(place.y + place.h - fmax(area.y + area.h, wish->layout->bottom), 0);
    if (before && wish->is_continued)
        price += fabs(place.y - before->y - (is_beneath(*before, place) ? before->h : 0));
    return price + (is_out_of_order(wish, place) ? 2 * area.h : 0);
}

// Tries each bare stretch of one column. `taken` is sorted from the top.
static void try_column(const BlockWish *wish, const GArray *taken, Box place, Box *best,
                       double *least) {
    double top = wish->layout->area.y;
    double wanted = fmin(box_centre(wish->level).y - place.h / 2,
                         wish->layout->area.y + wish->layout->area.h - place.h);
    for (int i = 0; i <= length_of(taken); i++) {
        const Box *next = i < length_of(taken) ? &AT(taken, Box, i) : NULL;
        if (next && !shares_columns(*next, place, wish->gap))
            continue;
        double lowest = next ? next->y - wish->gap - place.h : HUGE_VAL;
        place.y = CLAMP(wanted, top, lowest);
        double price = lowest >= top ? price_of_place(wish, place) : HUGE_VAL;
        *best = price < *least ? place : *best;
        *least = fmin(price, *least);
        top = next ? fmax(top, next->y + next->h + wish->gap) : top;
    }
}

void place_key_blocks(BlockLayout *layout, const LevelStack *stack, const GArray *blocks,
                      double gap) {
    g_autoptr(GArray) taken = ARRAY_OF(Box);
    FOR_EACH (const Box, box, stack->taken)
        g_array_append_vals(taken, (Box[]){on_sheet(layout, stack, *box)}, 1);
    g_array_append_val(taken, layout->title);
    layout->places = ARRAY_OF(Box);
    layout->bottom = fmax(layout->stack.y + layout->stack.h, layout->title.y + layout->title.h);
    layout->strays = 0;
    FOR_EACH (const KeyBlock, block, blocks) {
        g_array_sort(taken, compare_tops);
        Box size = {0, 0, block->sheet->width, block->sheet->height};
        BlockWish wish = {layout, on_sheet(layout, stack, AT(stack->levels, Box, block->level)),
                          layout->places->len ? &AT(layout->places, Box, layout->places->len - 1)
                                              : NULL,
                          block->is_continued, gap};
        // Blocks keep to columns that share the width evenly. One that is continued starts on the
        // left.
        int columns = CLAMP((int)((layout->area.w + gap) / (size.w + gap)), 2, 5);
        bool goes_on = block + 1 < &AT(blocks, KeyBlock, blocks->len) && block[1].is_continued;
        Box best = size;
        double least = INFINITY;
        for (int column = 0; column < columns; column++) {
            size.x = layout->area.x + (layout->area.w - size.w) * column / (columns - 1);
            double bias = goes_on ? 0.25 * (size.x - layout->area.x) : 0;
            least -= bias;
            try_column(&wish, taken, size, &best, &least);
            least += bias;
        }
        layout->strays +=
            (is_out_of_order(&wish, best) ? layout->area.h / 2 : 0) +
            (block->is_continued ? PRICE_OF_BREAK * size.w : 0) +
            fmax(fabs(box_centre(best).y - box_centre(wish.level).y) - wish.level.h / 4, 0);
        layout->bottom = fmax(layout->bottom, best.y + best.h);
        g_array_append_val(layout->places, best);
        g_array_append_val(taken, best);
    }
}
