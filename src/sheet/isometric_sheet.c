#include "sheet/isometric_sheet.h"

#include "sheet/footer.h"
#include "sheet/key_columns.h"

// In units of text.
static const double BLOCK_WIDTH = 11.5;
static const double BLOCK_GAP = 0.75;
static const double NARROWEST_SHEET = 22;
// The paper that is tried on each side of the stack, in widths of a block.
static const double SIDE_MARGINS[] = {0, 0.3, 0.55, 0.8, 1.08};

Sheet *isometric_levels_new(const Map *map, const SheetOptions *options, bool has_headings) {
    g_autoptr(GPtrArray) cutaways = cutaways_shown(map, options);
    g_auto(LevelStack) stack =
        stack_levels(map, options, cutaways, (Span){0, (int)cutaways->len - 1},
                     (CaptionWish){.has_headings = has_headings && cutaways->len > 1});
    return g_rc_box_acquire(stack.sheet);
}

Sheet *title_block_new(const Map *map, const SheetOptions *options, double width, double unit) {
    Sheet *block = sheet_for(map, options);
    g_autofree char *subtitle = subtitle_shown(map, options);
    block->height =
        add_title(block, &options->setter, subtitle, (Box){0, 0.12 * unit, width, 8 * unit}, unit);
    FOR_EACH (const Text, text, block->texts)
        block->width = fmax(block->width, text->box.w);
    return block;
}

static void add_whole(Sheet *sheet, Sheet *inner, Box place) {
    if (inner->width > 0 && inner->height > 0)
        sheet_add_panel(
            sheet,
            (Panel){.sheet = inner, .window = {0, 0, inner->width, inner->height}, .place = place});
}

void add_laid_out_parts(Sheet *sheet, const BlockLayout *layout, Sheet *title,
                        const LevelStack *stack, const GArray *blocks) {
    add_whole(sheet, stack->sheet, layout->stack);
    add_whole(sheet, title, layout->title);
    for (int i = 0; i < length_of(blocks); i++)
        add_whole(sheet, AT(blocks, KeyBlock, i).sheet, AT(layout->places, Box, i));
}

// What would print largest on A4, with each key near its level.
static double cost_of(const BlockLayout *layout, int level_count) {
    double width = layout->area.w;
    double height = layout->bottom - layout->area.y;
    double paper_side = fmax(fmax(width, height) / G_SQRT2, fmin(width, height));
    return paper_side + sqrt(width * height) + 2 * layout->strays / level_count;
}

typedef struct {
    const LevelStack *stack;
    const Sheet *title;
    double unit, frame_unit;
    BlockLayout layout; // the best so far
    GArray *blocks;     // that it is for
    double cost;
} LayoutSearch;

static void try_margins(LayoutSearch *search, GArray *blocks, double left, double right) {
    const Sheet *levels = search->stack->sheet;
    double margin = SHEET_MARGIN * search->frame_unit;
    double width = fmax(levels->width + left + right,
                        fmax(NARROWEST_SHEET * search->unit, search->title->width));
    BlockLayout layout = {.area = {margin, 0.7 * margin, width, levels->height}};
    layout.stack = (Box){margin + (width - levels->width + left - right) / 2, layout.area.y,
                         levels->width, levels->height};
    make_room_for_title(&layout, search->stack, (Vec){search->title->width, search->title->height},
                        BLOCK_GAP * search->unit);
    layout.area.h += layout.stack.y - layout.area.y;
    place_key_blocks(&layout, search->stack, blocks, BLOCK_GAP * search->unit);
    double cost = cost_of(&layout, length_of(search->stack->levels));
    if (cost >= search->cost) {
        g_array_unref(layout.places);
        return;
    }
    g_clear_pointer(&search->layout.places, g_array_unref);
    g_clear_pointer(&search->blocks, g_array_unref);
    search->layout = layout;
    search->blocks = g_array_ref(blocks);
    search->cost = cost;
}

// A key is tried in tall blocks and in shorter ones.
static void search_layouts(LayoutSearch *search, const Map *map, const SheetOptions *options) {
    static const double TALLEST_BLOCKS[] = {1.6, 0.8, 0.5, 0.33}; // as shares of a level's height
    double width = BLOCK_WIDTH * search->unit;
    double level_height = search->stack->sheet->height / length_of(search->stack->levels);
    int count_before = NONE;
    for (int i = 0; i < COUNT_OF(TALLEST_BLOCKS); i++) {
        BlockShape shape = {search->unit, width,
                            fmax(TALLEST_BLOCKS[i] * level_height, 7 * search->unit), KEY_WHOLE};
        g_autoptr(GArray) blocks = key_blocks_new(map, options, search->stack, shape);
        for (int j = 0; length_of(blocks) != count_before &&
                        j < COUNT_OF(SIDE_MARGINS) * COUNT_OF(SIDE_MARGINS);
             j++)
            try_margins(search, blocks, width * SIDE_MARGINS[j / COUNT_OF(SIDE_MARGINS)],
                        width * SIDE_MARGINS[j % COUNT_OF(SIDE_MARGINS)]);
        count_before = length_of(blocks);
    }
}

Sheet *isometric_sheet_new(const Map *map, const SheetOptions *options) {
    static const double DRAWN_SHARE = 0.44; // of the box round a stack
    if (options->bare)
        return isometric_levels_new(map, options, false);
    g_autoptr(GPtrArray) cutaways = cutaways_shown(map, options);
    g_auto(LevelStack) stack =
        stack_levels(map, options, cutaways, (Span){0, (int)cutaways->len - 1}, (CaptionWish){0});
    g_autoptr(GArray) entries = key_of_picture(map, options);
    g_autoptr(GArray) lengths = key_lengths(entries);
    double width = stack.sheet->width;
    double unit =
        text_unit_for(DRAWN_SHARE * width * fmin(stack.sheet->height, 3 * width), lengths);
    double frame = frame_unit_for(1.3 * width, unit);
    g_autoptr(Sheet) title =
        title_block_new(map, options, fmax(0.75 * width, NARROWEST_SHEET * unit), frame);
    LayoutSearch search = {&stack, title, unit, frame, .cost = INFINITY};
    search_layouts(&search, map, options);
    g_autoptr(GArray) blocks = search.blocks;

    Sheet *sheet = sheet_for(map, options);
    add_laid_out_parts(sheet, &search.layout, title, &stack, blocks);
    g_array_unref(search.layout.places);
    Box footer = search.layout.area;
    footer.y = search.layout.bottom + 0.45 * frame;
    double bottom = options->no_footer
                        ? footer.y
                        : add_footer(sheet, &(Footer){.graph = map->graph, .levels = stack.sheet},
                                     options, footer, frame);
    sheet->key_size = entries->len ? KEY_FONT * unit : 0;
    sheet->width = footer.w + 2 * footer.x;
    sheet->height = bottom + 0.7 * SHEET_MARGIN * frame;
    return sheet;
}
