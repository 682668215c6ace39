// Each ruler numbers every cell if there is room, and otherwise every 2nd, 5th, 10th, 20th and so
// on. A number stands at a long tick, which points at the middle of its cell.
#include "sheet/rulers.h"

#include "base/words.h"

// In cells.
static const double SMALLEST_FONT = 0.42;
static const double CLEARANCE = 0.2; // between the level and a ruler's edge

// In sizes of the font.
static const double FONTS_ACROSS = 58;
static const double LINE_WEIGHT = 0.06;
static const double SHORT_TICK = 0.25;
static const double LONG_TICK = 0.5;
static const double NUMBER_DISTANCE = 0.75; // from the ruler's edge
static const double NUMBER_SPACING = 0.7;   // the least between two numbers
static const double LEAST_TICK_SPACING = 0.3;

// The ruler on one side of the level.
typedef struct {
    Side side;
    int first, last; // the cells that it measures, along its length
    int origin;      // the cell that is shown as 0
    double edge;     // its y if it runs from west to east, and otherwise its x
} Ruler;

double ruler_font_for(double extent_cells) {
    return fmax(SMALLEST_FONT, extent_cells / FONTS_ACROSS);
}

static Ruler ruler_on(Side side, Rect cells, Point origin) {
    Box edges = box_grow(box_of_rect(cells), CLEARANCE);
    if (side_is_east_or_west(side))
        return (Ruler){side, cells.y, cells.y + cells.h - 1, origin.y,
                       side == SIDE_WEST ? edges.x : edges.x + edges.w};
    return (Ruler){side, cells.x, cells.x + cells.w - 1, origin.x,
                   side == SIDE_NORTH ? edges.y : edges.y + edges.h};
}

// A box that is `length` long on the ruler, and reaches `depth` outward from `distance`.
static Box box_on(const Ruler *ruler, double middle, double length, double distance, double depth) {
    bool is_upright = side_is_east_or_west(ruler->side);
    Vec on_edge = is_upright ? (Vec){ruler->edge, middle} : (Vec){middle, ruler->edge};
    Vec centre = vec_move(on_edge, ruler->side, distance + depth / 2);
    return is_upright ? box_around(centre, depth, length) : box_around(centre, length, depth);
}

static Text number_at(const Typesetter *setter, const Ruler *ruler, int cell, double font) {
    Text text = text_new(setter, digits_of(cell - ruler->origin).text, FACE_REGULAR, font, 0);
    Box ink = text_ink(&text);
    bool is_upright = side_is_east_or_west(ruler->side);
    text_centre_ink(&text, box_centre(box_on(ruler, cell + 0.5, 0, NUMBER_DISTANCE * font,
                                             is_upright ? ink.w : ink.h)));
    return text;
}

// The cells from one number to the next. The longest number is at one of the ruler's ends.
static int choose_interval(const Typesetter *setter, const Ruler *ruler, double font) {
    static const int ROUND_NUMBERS[] = {1, 2, 5};
    const int ends[] = {ruler->first, ruler->last};
    double longest = 0;
    for (int i = 0; i < COUNT_OF(ends); i++) {
        Text text = number_at(setter, ruler, ends[i], font);
        longest = fmax(longest, side_is_east_or_west(ruler->side) ? font : text.box.w);
        text_clear(&text);
    }
    for (int power = 1;; power *= 10)
        for (int i = 0; i < COUNT_OF(ROUND_NUMBERS); i++)
            if (ROUND_NUMBERS[i] * power >= longest + NUMBER_SPACING * font)
                return ROUND_NUMBERS[i] * power;
}

// The first cell with a round number; or the first of all, on a ruler too short to have one.
static int first_numbered_cell(const Ruler *ruler, int interval) {
    for (int cell = ruler->first; cell <= ruler->last; cell++)
        if ((cell - ruler->origin) % interval == 0)
            return cell;
    return ruler->first;
}

static void add_line(Rulers *rulers, Box line) {
    g_array_append_val(rulers->lines, line);
}

static void add_ruler(Rulers *rulers, const Typesetter *setter, const Ruler *ruler) {
    double font = rulers->font;
    double weight = LINE_WEIGHT * font;
    int length = ruler->last - ruler->first + 1;
    add_line(rulers, box_on(ruler, ruler->first + length / 2.0, length + 2 * (CLEARANCE + weight),
                            0, weight));
    int interval = choose_interval(setter, ruler, font);
    int next_numbered = first_numbered_cell(ruler, interval);
    for (int cell = ruler->first; cell <= ruler->last; cell++) {
        if (cell == next_numbered) {
            Text number = number_at(setter, ruler, cell, font);
            g_array_append_val(rulers->numbers, number);
            add_line(rulers, box_on(ruler, cell + 0.5, weight, 0, LONG_TICK * font));
            next_numbered += interval;
        } else if (LEAST_TICK_SPACING * font <= 1) {
            add_line(rulers, box_on(ruler, cell + 0.5, weight, 0, SHORT_TICK * font));
        }
    }
}

Rulers *rulers_new(const Typesetter *setter, Rect cells, Point origin, double font) {
    Rulers *rulers = g_new(Rulers, 1);
    *rulers =
        (Rulers){.cells = cells, .font = font, .numbers = texts_new(), .lines = ARRAY_OF(Box)};
    FOR_SIDES (side) {
        Ruler ruler = ruler_on(side, cells, origin);
        add_ruler(rulers, setter, &ruler);
    }
    Box all = box_of_rect(cells);
    FOR_EACH (const Text, number, rulers->numbers)
        all = box_union(all, box_grow(text_ink(number), 0.25 * font));
    rulers->frame = box_cells(all);
    return rulers;
}

void rulers_free(Rulers *rulers) {
    if (!rulers)
        return;
    g_array_unref(rulers->numbers);
    g_array_unref(rulers->lines);
    g_free(rulers);
}

void rulers_paint(const Pen *pen, const Rulers *rulers) {
    Style on_paper = style_on_paper(pen->style);
    Pen own = {.cr = pen->cr, .style = &on_paper};
    Box visible = pen_visible(pen);
    FOR_EACH (const Box, line, rulers->lines)
        if (box_overlaps(*line, visible))
            cairo_rectangle(pen->cr, line->x, line->y, line->w, line->h);
    pen_colour(&own, COLOUR_MUTED);
    cairo_fill(pen->cr);
    texts_paint(&own, rulers->numbers);
}
