#include "sheet/isometric_page.h"

#include "sheet/key_columns.h"

// In page units for each of a cut-away's. At the least, a square's edge is 2.4 mm.
static const double LEAST_SCALE = 0.5;
static const double LARGEST_SCALE = 1.8;
// A stack may shrink to this share of its size, to take one more level or to make room for its key.
static const double LEAST_SHARE = 0.76;
static const double TITLE_AND_FOOTER = 6.5;
static const double BLOCK_GAP = 0.55;

// What is tried, in this order.
static const struct {
    KeyLength length;
    double points, width;
} KEY_FORMS[] = {{KEY_WHOLE, 9.5, 11},
                 {KEY_WHOLE, 8.2, 10},
                 {KEY_NAMES, 9.5, 6.5},
                 {KEY_NAMES, 8, 6},
                 {KEY_NONE, 8, 6}};

static double scale_on(const LevelStack *stack, Vec size) {
    return fmin((size.x - 2 * PAGE_MARGIN) / stack->sheet->width,
                (size.y - 2 * PAGE_MARGIN - TITLE_AND_FOOTER) / stack->sheet->height);
}

Vec paper_for_stack(const LevelStack *stack, Paper paper) {
    Vec turned = paper_turned(paper, paper_turns(paper) - 1);
    return scale_on(stack, turned) > scale_on(stack, paper.size) ? turned : paper.size;
}

LevelStack stack_for_page(const Map *map, const SheetOptions *options, const GPtrArray *cutaways,
                          int first, Paper paper) {
    static const double CAPTION_POINTS = 7.5;
    double least = LEAST_SCALE;
    double chosen = 1;
    int last = first;
    for (int next = first; next < (int)cutaways->len; next++) {
        g_auto(LevelStack) stack =
            stack_levels(map, options, cutaways, (Span){first, next}, (CaptionWish){0});
        double scale = scale_on(&stack, paper_for_stack(&stack, paper));
        if (next > first && scale < least)
            break;
        least = next > first ? least : fmin(least, LEAST_SHARE * scale);
        last = next;
        chosen = scale;
    }
    return stack_levels(map, options, cutaways, (Span){first, last},
                        (CaptionWish){.least_font = CAPTION_POINTS / POINTS_PER_UNIT / chosen});
}

typedef struct {
    Sheet *page, *title;
    Box area;
    const LevelStack *stack;
} PageFiller;

// The stack is tried in the middle of the page, and then against each of its edges.
static bool try_scale(const PageFiller *filler, const GArray *blocks, double scale, bool must_fit) {
    static const double PLACES[] = {0.5, 0, 1};
    Box area = filler->area;
    Vec size = {scale * filler->stack->sheet->width, scale * filler->stack->sheet->height};
    for (int i = 0; i < 3 * COUNT_OF(PLACES); i++) {
        BlockLayout layout = {.area = area,
                              .stack = {area.x + PLACES[i % 3] * (area.w - size.x),
                                        area.y + PLACES[i / 3] * (area.h - size.y), size.x,
                                        size.y}};
        make_room_for_title(&layout, filler->stack,
                            (Vec){filler->title->width, filler->title->height}, BLOCK_GAP);
        place_key_blocks(&layout, filler->stack, blocks, BLOCK_GAP);
        g_autoptr(GArray) places = layout.places;
        if (must_fit || (layout.bottom <= area.y + area.h + 0.01 &&
                         layout.strays < 0.3 * area.h * length_of(filler->stack->levels))) {
            add_laid_out_parts(filler->page, &layout, filler->title, filler->stack, blocks);
            return true;
        }
    }
    return false;
}

bool fill_isometric_page(Sheet *page, Box area, const Map *map, const SheetOptions *options,
                         const LevelStack *stack, double unit) {
    enum { SHRINKINGS = 8, LAST_SHRINKINGS = 60 };
    g_autoptr(Sheet) title = title_block_new(map, options, 0.8 * area.w, 0.85 * unit);
    PageFiller filler = {page, title, area, stack};
    double largest =
        fmin(fmin(area.w / stack->sheet->width, area.h / stack->sheet->height), LARGEST_SCALE);
    for (int i = 0; i < 2 * COUNT_OF(KEY_FORMS); i++) {
        KeyLength length = KEY_FORMS[i / 2].length;
        double text_unit = KEY_FORMS[i / 2].points / POINTS_PER_UNIT / KEY_FONT * fmax(unit, 1);
        BlockShape shape = {text_unit, fmin(KEY_FORMS[i / 2].width * text_unit, area.w),
                            fmax((i % 2 ? 0.2 : 0.45) * area.h, 4 * text_unit), length};
        g_autoptr(GArray) blocks = key_blocks_new(map, options, stack, shape);
        int steps = length == KEY_NONE ? LAST_SHRINKINGS : SHRINKINGS;
        for (int step = 0; step <= steps; step++) {
            if (try_scale(&filler, blocks, largest * pow(LEAST_SHARE, (double)step / SHRINKINGS),
                          step == LAST_SHRINKINGS)) {
                page->key_size = KEY_FONT * text_unit;
                return length == KEY_WHOLE;
            }
        }
    }
    return false;
}
