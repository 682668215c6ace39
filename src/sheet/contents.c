#include "sheet/contents.h"

static const double ROW_HEIGHT = 1.65;
static const double HEAD_HEIGHT = 4.4;

static void add_row(Sheet *page, const Typesetter *setter, const Chapter *chapter, int number,
                    Box row) {
    Text digits = text_new(setter, digits_of(number).text, FACE_BOLD, 0.6, 0);
    sheet_add_text(page, digits, row.x + row.w - digits.box.w, row.y);
    for (int line = 0; line < 2; line++) {
        Text text = text_new_within(setter, line ? chapter->about : chapter->title,
                                    line ? FACE_ITALIC : FACE_BOLD, line ? 0.45 : 0.6, row.w - 2.5);
        text_shorten(setter, &text, 0.8 - 0.2 * line);
        text.colour = line ? COLOUR_MUTED : COLOUR_INK;
        sheet_add_text(page, text, row.x, row.y + 0.75 * line);
    }
    sheet_add_rule(page, (Box){row.x, row.y + ROW_HEIGHT - 0.17, row.w, 0.008});
}

GPtrArray *contents_new(const GArray *chapters, const char *title, const SheetOptions *options,
                        Vec size) {
    Box area = box_grow((Box){0, 0, size.x, size.y}, -PAGE_MARGIN);
    int columns = area.w > 40 ? 2 : 1;
    int rows = (int)((area.h - HEAD_HEIGHT) / ROW_HEIGHT);
    int count = (length_of(chapters) + rows * columns - 1) / (rows * columns);
    GPtrArray *pages = sheets_new();
    Sheet *page = NULL;
    for (int i = 0; i < length_of(chapters); i++) {
        const char *name = phrase(options->phrases, "print.contents");
        if (!page || i % (rows * columns) == 0) {
            page = sheet_blank(options, title ? title : phrase(options->phrases, "print.maps"));
            page->width = size.x;
            page->height = size.y;
            page->bookmark = i ? NULL : g_strdup(name);
            add_ruled_title(page, &options->setter, name,
                            (Box){area.x, area.y, area.w, HEAD_HEIGHT - 1}, 1);
            g_ptr_array_add(pages, page);
        }
        const Chapter *chapter = &AT(chapters, Chapter, i);
        Point at = {i / rows % columns, i % rows};
        double width = (area.w + 2) / columns - 2;
        add_row(page, &options->setter, chapter, count + chapter->first_page + 1,
                (Box){area.x + at.x * (width + 2), area.y + HEAD_HEIGHT - 0.7 + at.y * ROW_HEIGHT,
                      width, ROW_HEIGHT});
    }
    return pages;
}
