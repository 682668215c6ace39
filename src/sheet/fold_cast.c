// The tables for characters, and a cast, on a folded sheet.
#include "sheet/fold.h"

#include "describe/headings.h"
#include "sheet/cards.h"
#include "sheet/folded_sheet.h"

static const char *cell_text(const Node *cell) {
    return cell ? node_item_as_list(cell, 0)->text : "";
}

// The first row and column are the labels. `cells` is row by row.
static void add_table(const FoldedSheet *folded, Sheet *leaf, Box area, const char *const *cells,
                      Size size) {
    double label = 0.9;
    double width = (area.w - label) / (size.w - 1);
    double height = fmin(area.h / size.h, 1.35);
    for (int i = 0; i < size.w * size.h; i++) {
        Point at = {i % size.w, i / size.w};
        Text text = text_new_within(&folded->options->setter, cells[i],
                                    at.x && at.y ? FACE_REGULAR : FACE_BOLD, 0.44,
                                    (at.x ? width : label) - 0.2);
        text_shorten(&folded->options->setter, &text, height);
        sheet_add_text(leaf, text, area.x + (at.x ? label + (at.x - 1) * width : 0),
                       area.y + (at.y + 0.5) * height - text.box.h / 2);
        if (at.x == 0)
            sheet_add_rule(
                leaf, (Box){area.x, area.y + (at.y + 1) * height, area.w, at.y ? 0.012 : 0.03});
    }
}

static void add_tables(FoldedSheet *folded, const PeopleTheme *tables) {
    static const char *const FACES[] = {"", "1", "2", "3", "4", "5", "6"};
    const Phrases *phrases = folded->options->phrases;
    Box area;
    Sheet *leaf = folded_add_leaf(folded, 2, &area);
    const char *jobs[1 + JOB_ROWS][1 + JOB_COLUMNS] = {
        {"", "← 5", phrase(phrases, "print.start"), "6 →"}};
    for (int row = 0; row < JOB_ROWS; row++) {
        jobs[1 + row][0] = row + 1 < JOB_ROWS ? FACES[1 + row] : "+";
        for (int column = 0; column < JOB_COLUMNS; column++)
            jobs[1 + row][1 + column] = cell_text(tables->jobs[row][column]);
    }
    area = folded_add_heading(folded, leaf, area, "print.occupation");
    add_table(folded, leaf,
              folded_add_words(folded, leaf, area, phrase(phrases, "print.occupation-walk"),
                               FACE_ITALIC, 0.44),
              jobs[0], (Size){1 + JOB_COLUMNS, 1 + JOB_ROWS});
    leaf = folded_add_leaf(folded, 2, &area);
    const char *words[1 + GRID_ROWS][1 + GRID_COLUMNS] = {{"", "1", "2", "3", "4", "+"}};
    for (int row = 0; row < GRID_ROWS; row++) {
        words[1 + row][0] = FACES[GRID_ROW_FACES[row]];
        for (int column = 0; column < GRID_COLUMNS; column++)
            words[1 + row][1 + column] = cell_text(tables->grids[DETAIL_KEYWORD][row][column]);
    }
    area = folded_add_heading(folded, leaf, area, "print.keyword");
    add_table(folded, leaf,
              folded_add_words(folded, leaf, area, phrase(phrases, "print.keyword-walk"),
                               FACE_ITALIC, 0.44),
              words[0], (Size){1 + GRID_COLUMNS, 1 + GRID_ROWS});
}

Sheet *fold_cast(const Cast *cast, const PeopleTheme *tables, const SheetOptions *options,
                 Paper paper, GError **error) {
    FoldedSheet folded = folded_start(cast_page_blank(options, paper.size), options);
    g_autoptr(Sheet) sheet = folded.sheet;
    g_autoptr(GArray) entries = describe_cast(cast, options->phrases);
    g_autofree char *subtitle = describe_place(cast->place, options->phrases);
    Box area;
    Sheet *cover = folded_add_cover(&folded, sheet->title, subtitle, &area);
    folded_add_words(&folded, cover, (Box){area.x, area.y + 1, area.w, area.h},
                     phrase(options->phrases, "print.walk"), FACE_REGULAR, 0.48);
    add_tables(&folded, tables);
    folded.last = LEAVES;
    return folded_add_key_pages(&folded, entries, error) ? g_steal_pointer(&sheet) : NULL;
}
