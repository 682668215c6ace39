// The sheet lies on its side. Its upper row is pages 5, 4, 3 and 2, upside down, and its lower row
// 6, 7, 8 and 1. The cut runs between the rows, across the middle two columns.
#include "sheet/fold.h"

#include "describe/person.h"
#include "model/view.h"
#include "sheet/footer.h"
#include "sheet/key_columns.h"

enum { LEAVES = 8, COLUMNS = 4 };
static const double MARGIN = 6.5 * 4 / 25.4;
static const double KEY_POINTS[] = {9, 8, 7.3, 6.6, 6};

typedef struct {
    const Map *map;
    const SheetOptions *options;
    Sheet *sheet;
    Vec leaf; // the size of a page
    int next; // from 1
    int last; // the last that a key may fill
} Booklet;

static Booklet booklet_start(const Map *map, const SheetOptions *options, Paper paper) {
    Vec size = {fmax(paper.size.x, paper.size.y), fmin(paper.size.x, paper.size.y)};
    Booklet booklet = {.map = map,
                       .options = options,
                       .sheet = page_blank(map, options, size),
                       .leaf = {size.x / COLUMNS, size.y / 2},
                       .next = 1,
                       .last = LEAVES - 1};
    for (int dash = 0; 0.6 * dash + 0.35 < size.x / 2; dash++)
        sheet_add_rule(booklet.sheet,
                       (Box){size.x / 4 + 0.6 * dash, size.y / 2 - 0.012, 0.35, 0.024});
    for (int i = 0; i < 2 * (COLUMNS - 1); i++)
        sheet_add_rule(booklet.sheet, (Box){(1 + i % (COLUMNS - 1)) * booklet.leaf.x - 0.01,
                                            i < COLUMNS - 1 ? 0 : size.y - 1.2, 0.02, 1.2});
    return booklet;
}

// The next page, or two that face each other. `area` gets what lies within its margins.
static Sheet *add_leaf(Booklet *booklet, int pages, Box *area) {
    static const int COLUMN_OF[LEAVES + 1] = {0, 3, 3, 2, 1, 0, 0, 1, 2};
    int first = MIN(booklet->next, LEAVES + 1 - pages);
    bool is_upper = first >= 2 && first <= 5;
    booklet->next += pages;
    g_autoptr(Sheet) leaf =
        page_blank(booklet->map, booklet->options, (Vec){pages * booklet->leaf.x, booklet->leaf.y});
    Box window = {0, 0, leaf->width, leaf->height};
    Vec corner = {MIN(COLUMN_OF[first], COLUMN_OF[first + pages - 1]) * booklet->leaf.x,
                  is_upper ? 0 : booklet->leaf.y};
    sheet_add_panel(booklet->sheet, (Panel){.sheet = leaf,
                                            .window = window,
                                            .place = box_shift(window, corner),
                                            .is_upside_down = is_upper});
    *area = box_grow(window, -MARGIN);
    area->h -= 0.5;
    for (int page = first; page > 1 && page < first + pages; page++) {
        Text number =
            text_new(&booklet->options->setter, digits_of(page).text, FACE_REGULAR, 0.36, 0);
        number.colour = COLOUR_MUTED;
        sheet_add_text(leaf, number, page % 2 ? area->x + area->w - number.box.w : area->x,
                       area->y + area->h + 0.1);
    }
    return leaf;
}

// Returns what is left of the area.
static Box add_words(const Booklet *booklet, Sheet *leaf, Box area, const char *words, Face face,
                     double size) {
    Box set = sheet_add_text(leaf, text_new(&booklet->options->setter, words, face, size, area.w),
                             area.x, area.y);
    return (Box){area.x, set.y + set.h + 0.3, area.w, area.h - set.h - 0.3};
}

static Box add_heading(const Booklet *booklet, Sheet *leaf, Box area, const char *key) {
    return add_words(booklet, leaf, area, phrase(booklet->options->phrases, "%s", key), FACE_BOLD,
                     0.62);
}

static Sheet *add_cover(Booklet *booklet, const char *title, const char *subtitle, Box *rest) {
    Sheet *leaf = add_leaf(booklet, 1, rest);
    *rest = add_words(booklet, leaf, *rest, title, FACE_BOLD,
                      CLAMP(5.5 / sqrt((double)g_utf8_strlen(title, -1) + 1), 0.08, 1.15));
    sheet_add_rule(leaf, (Box){rest->x, rest->y - 0.1, rest->w, 0.04});
    rest->y += 0.15;
    *rest = add_words(booklet, leaf, *rest, subtitle, FACE_ITALIC, 0.48);
    return leaf;
}

static void add_note_pages(Booklet *booklet) {
    while (booklet->next <= booklet->last) {
        Box area;
        Sheet *leaf = add_leaf(booklet, 1, &area);
        area = add_heading(booklet, leaf, area, "print.notes");
        for (int line = 1; line < area.h; line++)
            sheet_add_rule(leaf, (Box){area.x, area.y + line - 0.3, area.w, 0.012});
    }
}

// In the largest type that lets it end in time.
static bool add_key_pages(Booklet *booklet, const GArray *entries, GError **error) {
    Box area = box_grow((Box){0, 0, booklet->leaf.x, booklet->leaf.y - 0.5}, -MARGIN);
    for (int i = 0; i < COUNT_OF(KEY_POINTS); i++) {
        g_autoptr(KeyFlow) flow = key_flow_new(&booklet->options->setter, entries,
                                               KEY_POINTS[i] / POINTS_PER_UNIT / KEY_FONT, area.w);
        if (entries->len && (booklet->next > booklet->last ||
                             key_flow_height(flow, booklet->last + 1 - booklet->next) > area.h))
            continue;
        while (!key_flow_is_done(flow) && booklet->next <= booklet->last) {
            Sheet *leaf = add_leaf(booklet, 1, &area);
            key_flow_fill(flow, leaf, area, 1);
        }
        add_note_pages(booklet);
        return true;
    }
    return fail(
        error, ERROR_USAGE,
        "this is too much for a booklet, even at 6 pt; use larger --paper, or fewer rooms, levels or people");
}

// Levels get a spread each where there is no key and at most three of them.
static void add_spreads(Booklet *booklet, Sheet *whole, bool has_key, Footer *footer) {
    const SheetOptions *options = booklet->options;
    g_autoptr(GArray) levels = levels_shown(booklet->map, options);
    Box area;
    if (levels->len == 1 || length_of(levels) > (has_key ? 1 : 3)) {
        Sheet *leaf = add_leaf(booklet, 2, &area);
        footer->map_scale = sheet_fit(leaf, whole, area, 2);
        return;
    }
    footer->map_scale = 2;
    FOR_EACH (const PlacedPlan, placed, whole->plans)
        footer->map_scale =
            fmin(footer->map_scale, fmin((2 * booklet->leaf.x - 2 * MARGIN) / placed->frame.w,
                                         (booklet->leaf.y - 2 * MARGIN - 1.5) / placed->frame.h));
    FOR_EACH (const int, level, levels) {
        g_autoptr(Sheet) bare = sheet_of_level(booklet->map, options, *level);
        g_autofree char *name = level_name(options, *level);
        Sheet *leaf = add_leaf(booklet, 2, &area);
        sheet_fit(leaf, bare, add_words(booklet, leaf, area, name, FACE_BOLD, 0.5),
                  footer->map_scale);
    }
}

static void add_back(Booklet *booklet, const Footer *footer) {
    Box area;
    Sheet *leaf = add_leaf(booklet, 1, &area);
    for (int step = 0; step < 20; step++) {
        g_autoptr(Sheet) trial = sheet_blank(booklet->options, "");
        double unit = 0.9 * pow(0.92, step);
        if (add_footer(trial, footer, booklet->options, area, unit) <= area.y + area.h) {
            add_footer(leaf, footer, booklet->options, area, unit);
            return;
        }
    }
}

Sheet *fold_map(const Map *map, const SheetOptions *options, Paper paper, GError **error) {
    Booklet booklet = booklet_start(map, options, paper);
    g_autoptr(Sheet) sheet = booklet.sheet;
    g_autoptr(Sheet) whole = sheet_of_levels(map, options, 1.45);
    g_autoptr(GArray) entries = key_shown(map, options, 0);
    // The cover may be seen by anyone, so it shows the players' view of the top level.
    SheetOptions plain = *options;
    plain.no_grid = plain.no_numbers = true;
    g_autoptr(Map) seen = map_view(map, &(View){.kind = VIEW_PLAYER});
    g_autoptr(Sheet) vignette = space_count(seen->graph) ? sheet_of_level(seen, &plain, 1) : NULL;
    g_autofree char *subtitle = subtitle_shown(seen, options);
    Box area;
    Sheet *cover = add_cover(&booklet, sheet->title, subtitle, &area);
    if (vignette && area.h > 2)
        sheet_fit(cover, vignette, area, 1);
    Footer footer = {.graph = map->graph, .levels = whole};
    add_spreads(&booklet, whole, entries->len > 0, &footer);
    if (!add_key_pages(&booklet, entries, error))
        return NULL;
    add_back(&booklet, &footer);
    return g_steal_pointer(&sheet);
}

static const char *cell_text(const Node *cell) {
    return cell ? node_item_as_list(cell, 0)->text : "";
}

// The first row and column are the labels. `cells` is row by row.
static void add_table(const Booklet *booklet, Sheet *leaf, Box area, const char *const *cells,
                      Size size) {
    double label = 0.9;
    double width = (area.w - label) / (size.w - 1);
    double height = fmin(area.h / size.h, 1.35);
    for (int i = 0; i < size.w * size.h; i++) {
        Point at = {i % size.w, i / size.w};
        Text text = text_new_within(&booklet->options->setter, cells[i],
                                    at.x && at.y ? FACE_REGULAR : FACE_BOLD, 0.44,
                                    (at.x ? width : label) - 0.2);
        sheet_add_text(leaf, text, area.x + (at.x ? label + (at.x - 1) * width : 0),
                       area.y + (at.y + 0.5) * height - text.box.h / 2);
        if (at.x == 0)
            sheet_add_rule(
                leaf, (Box){area.x, area.y + (at.y + 1) * height, area.w, at.y ? 0.012 : 0.03});
    }
}

static void add_tables(Booklet *booklet, const PeopleTheme *tables) {
    static const char *const FACES[] = {"", "1", "2", "3", "4", "5", "6"};
    const Phrases *phrases = booklet->options->phrases;
    Box area;
    Sheet *leaf = add_leaf(booklet, 2, &area);
    const char *jobs[1 + JOB_ROWS][1 + JOB_COLUMNS] = {
        {"", "← 5", phrase(phrases, "print.start"), "6 →"}};
    for (int row = 0; row < JOB_ROWS; row++) {
        jobs[1 + row][0] = row + 1 < JOB_ROWS ? FACES[1 + row] : "+";
        for (int column = 0; column < JOB_COLUMNS; column++)
            jobs[1 + row][1 + column] = cell_text(tables->jobs[row][column]);
    }
    area = add_heading(booklet, leaf, area, "print.occupation");
    add_table(
        booklet, leaf,
        add_words(booklet, leaf, area, phrase(phrases, "print.occupation-walk"), FACE_ITALIC, 0.44),
        jobs[0], (Size){1 + JOB_COLUMNS, 1 + JOB_ROWS});
    leaf = add_leaf(booklet, 2, &area);
    const char *words[1 + GRID_ROWS][1 + GRID_COLUMNS] = {{"", "1", "2", "3", "4", "+"}};
    for (int row = 0; row < GRID_ROWS; row++) {
        words[1 + row][0] = FACES[GRID_ROW_FACES[row]];
        for (int column = 0; column < GRID_COLUMNS; column++)
            words[1 + row][1 + column] = cell_text(tables->grids[DETAIL_KEYWORD][row][column]);
    }
    area = add_heading(booklet, leaf, area, "print.keyword");
    add_table(
        booklet, leaf,
        add_words(booklet, leaf, area, phrase(phrases, "print.keyword-walk"), FACE_ITALIC, 0.44),
        words[0], (Size){1 + GRID_COLUMNS, 1 + GRID_ROWS});
}

Sheet *fold_cast(const Map *cast, const PeopleTheme *tables, const SheetOptions *options,
                 Paper paper, GError **error) {
    Booklet booklet = booklet_start(cast, options, paper);
    g_autoptr(Sheet) sheet = booklet.sheet;
    g_autoptr(GArray) entries = describe_cast(cast->graph, options->phrases);
    g_autofree char *subtitle = subtitle_shown(cast, options);
    Box area;
    Sheet *cover = add_cover(&booklet, sheet->title, subtitle, &area);
    add_words(&booklet, cover, (Box){area.x, area.y + 1, area.w, area.h},
              phrase(options->phrases, "print.walk"), FACE_REGULAR, 0.48);
    add_tables(&booklet, tables);
    booklet.last = LEAVES;
    return add_key_pages(&booklet, entries, error) ? g_steal_pointer(&sheet) : NULL;
}
