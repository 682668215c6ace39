#include "sheet/level_stack.h"

#include "draw/isometric/cutaway_build.h"

static const double LEVEL_GAP = 0.9;
// A level that lies to one side of the last must still be seen to be beneath it.
static const double LEAST_DROP = 5;
static const double STACK_MARGIN = 0.4;
enum { COVER_PER_STRIP = 3 };

GPtrArray *cutaways_shown(const Map *map, const SheetOptions *options) {
    GPtrArray *cutaways = g_ptr_array_new_with_free_func((GDestroyNotify)cutaway_free);
    g_autoptr(GArray) levels = levels_shown(map, options);
    g_autoptr(Map) turned = map_seen_from(map, options->viewpoint);

    g_array_sort(levels, compare_ints);
    FOR_EACH (const int, level, levels)
        g_ptr_array_add(cutaways,
                        cutaway_new(turned, *level, (PlanOptions[]){plan_options_of(options)}));
    return cutaways;
}

// Narrow upright boxes that hold a cut-away between them, as an array of Box.
static GArray *cut_into_strips(const Cutaway *cutaway) {
    static const double FRINGE = 0.15; // for lines, and for what is too thin to cover anything
    GArray *strips = ARRAY_OF(Box);
    Rect all = cutaway->cover->bounds;
    for (int x = all.x; x < all.x + all.w; x += COVER_PER_STRIP) {
        Rect column = {x, all.y, COVER_PER_STRIP, all.h};
        Rect used = {0};
        FOR_CELLS (cell, column)
            if (grid_get(cutaway->cover, cell) != NONE)
                used = rect_union(used, rect_of_cell(cell));
        Box strip = box_of_rect(used);
        strip = (Box){strip.x / COVER_PER_UNIT, strip.y / COVER_PER_UNIT, strip.w / COVER_PER_UNIT,
                      strip.h / COVER_PER_UNIT};
        g_array_append_vals(strips, (Box[]){box_grow(strip, FRINGE)}, !rect_is_empty(used));
    }
    FOR_EACH (const Label, label, cutaway->labels)
        g_array_append_val(strips, label->ink);
    g_array_append_vals(strips, &cutaway->box, !strips->len);
    return strips;
}

static double drop_to_clear(const GArray *taken, const GArray *strips, double least) {
    FOR_EACH (const Box, strip, strips)
        FOR_EACH (const Box, above, taken)
            if (strip->x < above->x + above->w + LEVEL_GAP / 2 &&
                above->x < strip->x + strip->w + LEVEL_GAP / 2)
                least = fmax(least, above->y + above->h + LEVEL_GAP - strip->y);
    return least;
}

static void move_to_corner(LevelStack *stack) {
    Sheet *sheet = stack->sheet;
    Box all = AT(stack->levels, Box, 0);
    GArray *lists[] = {stack->taken, stack->levels};
    for (int i = 0; i < COUNT_OF(lists); i++)
        FOR_EACH (const Box, box, lists[i])
            all = box_union(all, *box);
    all = box_grow(all, STACK_MARGIN);
    Vec shift = {-all.x, -all.y};
    for (int i = 0; i < COUNT_OF(lists); i++)
        FOR_EACH (Box, box, lists[i])
            *box = box_shift(*box, shift);
    FOR_EACH (PlacedPlan, placed, sheet->plans)
        placed->offset = vec_towards(placed->offset, shift, 1);
    FOR_EACH (Text, text, sheet->texts)
        text->box = box_shift(text->box, shift);
    drawing_shift(sheet->pointers, shift);
    sheet->width = all.w;
    sheet->height = all.h;
}

LevelStack stack_levels(const Map *map, const SheetOptions *options, const GPtrArray *cutaways,
                        Span part, CaptionWish wish) {
    LevelStack stack = {sheet_for(map, options), ARRAY_OF(Box), ARRAY_OF(Box)};
    double drop = -LEAST_DROP;
    for (int i = part.first; i <= part.last; i++) {
        Cutaway *cutaway = cutaways->pdata[i];
        g_autoptr(GArray) strips = cut_into_strips(cutaway);
        drop = drop_to_clear(stack.taken, strips, drop + LEAST_DROP);
        PlacedPlan placed = {.plan = cutaway->plan,
                             .cutaway = cutaway_hold(cutaway),
                             .frame = box_cells(cutaway->box),
                             .offset = {0, drop}};
        g_array_append_val(stack.sheet->plans, placed);
        g_array_append_vals(stack.levels, (Box[]){box_shift(cutaway->box, placed.offset)}, 1);
        FOR_EACH (const Box, strip, strips)
            g_array_append_vals(stack.taken, (Box[]){box_shift(*strip, placed.offset)}, 1);
    }
    caption_stack(stack.sheet, map->graph, options, wish, stack.taken);
    move_to_corner(&stack);
    return stack;
}

void level_stack_clear(LevelStack *stack) {
    sheet_free(stack->sheet);
    g_array_unref(stack->taken);
    g_array_unref(stack->levels);
}
