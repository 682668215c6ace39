// The sheet lies on its side. Its upper row is pages 5, 4, 3 and 2, upside down, and its lower row
// 6, 7, 8 and 1. The cut runs between the rows, across the middle two columns.
#include "sheet/folded_sheet.h"

#include "sheet/key_columns.h"
#include "sheet/pages.h"

enum { COLUMNS = 4 };
static const double KEY_POINTS[] = {9, 8, 7.3, 6.6, 6};

FoldedSheet folded_start(Sheet *page, const SheetOptions *options) {
    Vec size = {fmax(page->width, page->height), fmin(page->width, page->height)};
    page->width = size.x;
    page->height = size.y;
    FoldedSheet folded = {.options = options,
                          .sheet = page,
                          .leaf = {size.x / COLUMNS, size.y / 2},
                          .next = 1,
                          .last = LEAVES - 1};
    for (int dash = 0; 0.6 * dash + 0.35 < size.x / 2; dash++)
        sheet_add_rule(folded.sheet,
                       (Box){size.x / 4 + 0.6 * dash, size.y / 2 - 0.012, 0.35, 0.024});
    for (int i = 0; i < 2 * (COLUMNS - 1); i++)
        sheet_add_rule(folded.sheet, (Box){(1 + i % (COLUMNS - 1)) * folded.leaf.x - 0.01,
                                           i < COLUMNS - 1 ? 0 : size.y - 1.2, 0.02, 1.2});
    return folded;
}

// Within the margins, and above the page's number.
static Box leaf_area(Box leaf) {
    Box area = box_grow(leaf, -LEAF_MARGIN);
    area.h -= 0.5;
    return area;
}

Sheet *folded_add_leaf(FoldedSheet *folded, int pages, Box *area) {
    static const int COLUMN_OF[LEAVES + 1] = {0, 3, 3, 2, 1, 0, 0, 1, 2};
    int last = CLAMP(folded->next + pages - 1, pages > 1 ? 2 : 1, LEAVES);
    int first = last - (pages > 1);
    bool is_upper = first >= 2 && first <= 5;
    folded->next += pages;
    g_autoptr(Sheet) leaf = sheet_blank(folded->options, folded->sheet->title);
    leaf->width = pages * folded->leaf.x;
    leaf->height = folded->leaf.y;
    Box window = {0, 0, leaf->width, leaf->height};
    Vec corner = {MIN(COLUMN_OF[first], COLUMN_OF[last]) * folded->leaf.x,
                  is_upper ? 0 : folded->leaf.y};
    sheet_add_panel(folded->sheet, (Panel){.sheet = leaf,
                                           .window = window,
                                           .place = box_shift(window, corner),
                                           .is_upside_down = is_upper});
    *area = leaf_area(window);
    for (int page = first; page > 1 && page < first + pages; page++) {
        Text number =
            text_new(&folded->options->setter, digits_of(page).text, FACE_REGULAR, 0.36, 0);
        number.colour = COLOUR_MUTED;
        sheet_add_text(leaf, number, page % 2 ? area->x + area->w - number.box.w : area->x,
                       area->y + area->h + 0.1);
    }
    return leaf;
}

Box folded_add_words(const FoldedSheet *folded, Sheet *leaf, Box area, const char *words, Face face,
                     double size) {
    Text text = text_new(&folded->options->setter, words, face, size, area.w);
    text_fit(&folded->options->setter, &text, area.h / 2, LEAST_FONT);
    Box set = sheet_add_text(leaf, text, area.x, area.y);
    return (Box){area.x, set.y + set.h + 0.3, area.w, area.h - set.h - 0.3};
}

Box folded_add_heading(const FoldedSheet *folded, Sheet *leaf, Box area, const char *key) {
    return folded_add_words(folded, leaf, area, phrase(folded->options->phrases, "%s", key),
                            FACE_BOLD, 0.62);
}

Sheet *folded_add_cover(FoldedSheet *folded, const char *title, const char *subtitle, Box *rest) {
    Sheet *leaf = folded_add_leaf(folded, 1, rest);
    *rest =
        folded_add_words(folded, leaf, *rest, title, FACE_BOLD,
                         CLAMP(5.5 / sqrt((double)g_utf8_strlen(title, -1) + 1), LEAST_FONT, 1.15));
    sheet_add_rule(leaf, (Box){rest->x, rest->y - 0.1, rest->w, 0.04});
    rest->y += 0.15;
    *rest = folded_add_words(folded, leaf, *rest, subtitle, FACE_ITALIC, 0.48);
    return leaf;
}

static void add_note_pages(FoldedSheet *folded) {
    while (folded->next <= folded->last) {
        Box area;
        Sheet *leaf = folded_add_leaf(folded, 1, &area);
        area = folded_add_heading(folded, leaf, area, "print.notes");
        for (int line = 1; line < area.h; line++)
            sheet_add_rule(leaf, (Box){area.x, area.y + line - 0.3, area.w, 0.012});
    }
}

static KeyFlow *set_key(const FoldedSheet *folded, const GArray *entries, double points, Box area) {
    return key_flow_new(&folded->options->setter, entries, points / POINTS_PER_UNIT / KEY_FONT,
                        area.w);
}

static bool key_ends_in_time(const FoldedSheet *folded, const GArray *entries, double points,
                             Box area) {
    g_autoptr(KeyFlow) flow = set_key(folded, entries, points, area);
    g_autoptr(Sheet) trial = sheet_blank(folded->options, "");
    for (int page = folded->next; page <= folded->last; page++)
        key_flow_fill(flow, trial, area, 1);
    return key_flow_is_done(flow);
}

bool folded_add_key_pages(FoldedSheet *folded, const GArray *entries, GError **error) {
    Box area = leaf_area((Box){0, 0, folded->leaf.x, folded->leaf.y});
    for (int i = 0; i < COUNT_OF(KEY_POINTS); i++) {
        if (!key_ends_in_time(folded, entries, KEY_POINTS[i], area))
            continue;
        g_autoptr(KeyFlow) flow = set_key(folded, entries, KEY_POINTS[i], area);
        while (!key_flow_is_done(flow) && folded->next <= folded->last) {
            Sheet *leaf = folded_add_leaf(folded, 1, &area);
            key_flow_fill(flow, leaf, area, 1);
        }
        add_note_pages(folded);
        return true;
    }
    return fail(
        error, ERROR_USAGE,
        "this is too much for a folded sheet, even at 6 pt; use larger --paper, shorter notes, or fewer rooms, levels or people");
}
