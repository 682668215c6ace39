#include "sheet/stack_captions.h"

#include "describe/headings.h"
#include "draw/isometric/palette.h"
#include "draw/outline/obstacles.h"

// These are in sizes of the captions' font.
static const double DOT_PITCH = 0.46;
static const double DOT_WIDTH = 0.2;
static const double ARROW_LENGTH = 0.55;
static const double TEXT_CLEARANCE = 0.22;
static const double WIDEST_CAPTION = 16;

typedef struct {
    Sheet *sheet;
    const Graph *graph;
    const SheetOptions *options;
    Obstacles *texts, *lines;
    GArray *taken; // of Box
    double font;
    Colour paper, accent;
} Captioner;

// A landmark on the sheet.
typedef struct {
    const Landmark *landmark;
    Vec at;
    int plan; // its place in the stack
} StackedMark;

// What shows at a place, of the levels from `first` to before `after`.
static int cover_of_levels(const Sheet *sheet, Vec at, int first, int after) {
    for (int i = first; i < after; i++) {
        const PlacedPlan *placed = &AT(sheet->plans, PlacedPlan, i);
        int cover = cover_at(placed->cutaway, vec_towards(at, placed->offset, -1));
        if (cover != NONE)
            return cover;
    }
    return NONE;
}

// Bare paper and grass are free, and it is better to write on rock than in a room.
static double price_of_box(const Captioner *captioner, Box box) {
    enum { ACROSS = 9, DOWN = 3 };
    if (obstacles_touch(captioner->texts, box))
        return INFINITY;
    box = box_grow(box, TEXT_CLEARANCE * captioner->font);
    double price = obstacles_touch(captioner->lines, box) ? 25 : 0;
    int on_turf = 0;
    FOR_CELLS (sample, ((Rect){0, 0, ACROSS, DOWN})) {
        int cover = cover_of_levels(
            captioner->sheet,
            (Vec){box.x + box.w * sample.x / (ACROSS - 1), box.y + box.h * sample.y / (DOWN - 1)},
            0, length_of(captioner->sheet->plans));
        price += (cover == NONE || cover == COVER_TURF ? 0
                  : cover == COVER_GROUND              ? 14.0
                  : cover >= 0                         ? 22
                                                       : 50) /
                 (ACROSS * DOWN);
        on_turf += cover == COVER_TURF;
    }
    // The edge of the ground would strike through it.
    return price + (on_turf % (ACROSS * DOWN) ? 8 : 0);
}

static void add_text(const Captioner *captioner, Text text, Vec middle) {
    text_centre_ink(&text, middle);
    Box ink = box_grow(text_ink(&text), TEXT_CLEARANCE * captioner->font);
    text.has_backing = price_of_box(captioner, text_ink(&text)) > 0;
    // Two in a row must not read as one.
    obstacles_add(captioner->texts,
                  box_around(box_centre(ink), ink.w + 2 * captioner->font, ink.h));
    g_array_append_val(captioner->taken, ink);
    g_array_append_val(captioner->sheet->texts, text);
}

static Text caption_text(const Captioner *captioner, const char *words) {
    Text text = text_new_within(&captioner->options->setter, words, FACE_ITALIC, captioner->font,
                                WIDEST_CAPTION * captioner->font);
    text.colour = COLOUR_ACCENT;
    return text;
}

static void draw_arrowhead(const Captioner *captioner, Vec from, Vec tip) {
    Vec aside = outward_of((Stroke){from, tip});
    double length = ARROW_LENGTH * captioner->font;
    Vec foot = vec_towards(tip, (Vec){aside.y, -aside.x}, length);
    const Vec corners[] = {tip, vec_towards(foot, aside, 0.42 * length),
                           vec_towards(foot, aside, -0.42 * length)};
    drawing_path(captioner->sheet->pointers,
                 (PathLook){.fill = captioner->accent,
                            .is_filled = true,
                            .line = captioner->paper,
                            .weight = 0.05 * captioner->font},
                 corners, COUNT_OF(corners));
}

static Vec nearest_in(Box box, Vec at) {
    return (Vec){CLAMP(at.x, box.x, box.x + box.w), CLAMP(at.y, box.y, box.y + box.h)};
}

static bool crosses_text(const Captioner *captioner, Vec from, Vec to) {
    int steps = 1 + (int)(vec_distance(from, to) / 0.2);
    for (int i = 0; i <= steps; i++)
        if (obstacles_touch(captioner->texts,
                            box_around(vec_between(from, to, (double)i / steps), 0.05, 0.05)))
            return true;
    return false;
}

// Goes round a place in widening rings, for where the text costs least. It is best straight above
// or below.
static Vec find_spot_near(const Captioner *captioner, Box ink, Vec anchor, bool is_above) {
    enum { HEADINGS = 24, NEAR_RINGS = 16, MOST_RINGS = 80 };
    Vec best = anchor;
    double least = INFINITY;
    for (int ring = 0; ring < (isinf(least) ? MOST_RINGS : NEAR_RINGS); ring++) {
        double distance = (1.5 + 0.8 * ring) * captioner->font;
        for (int i = 0; i < HEADINGS; i++) {
            Vec ray = vec_at_angle(2 * G_PI * i / HEADINGS + (is_above ? -G_PI_2 : G_PI_2), 1);
            Vec at = {anchor.x + ray.x * (distance + ink.w / 2),
                      anchor.y + ray.y * (distance + ink.h / 2)};
            double cost = 1.3 * distance / captioner->font + 4 * (1 + (is_above ? ray.y : -ray.y)) +
                          (i ? 1 : 0);
            if (cost >= least)
                continue;
            Box box = box_around(at, ink.w, ink.h);
            cost += price_of_box(captioner, box) +
                    (crosses_text(captioner, nearest_in(box, anchor), anchor) ? 12 : 0);
            best = cost < least ? at : best;
            least = fmin(cost, least);
        }
    }
    return best;
}

// Takes over the text.
static void point_at_place(const Captioner *captioner, Text text, Vec anchor, bool is_above) {
    Box ink = text_ink(&text);
    Vec spot = find_spot_near(captioner, ink, anchor, is_above);
    Vec start =
        nearest_in(box_grow(box_around(spot, ink.w, ink.h), 0.25 * captioner->font), anchor);
    const Vec shaft[] = {start, vec_between(anchor, start,
                                            fmin(0.8 * ARROW_LENGTH * captioner->font /
                                                     fmax(vec_distance(start, anchor), 0.01),
                                                 1))};
    drawing_path(captioner->sheet->pointers, look_of_line(captioner->paper, 0.17 * captioner->font),
                 shaft, 2);
    draw_arrowhead(captioner, start, anchor);
    drawing_path(captioner->sheet->pointers,
                 look_of_line(captioner->accent, 0.085 * captioner->font), shaft, 2);
    obstacles_add_line(captioner->lines, start, anchor, 0.1);
    add_text(captioner, text, spot);
}

// It shows only in gaps that are long enough for it to be known as a line.
static bool shows_at(const Captioner *captioner, const StackedMark *upper, const StackedMark *lower,
                     int dot, int count) {
    enum { FEWEST_DOTS = 5 };
    int open = 0;
    for (int step = -1; step <= 1; step += 2)
        for (int i = dot;
             open <= FEWEST_DOTS &&
             cover_of_levels(captioner->sheet, vec_between(upper->at, lower->at, (double)i / count),
                             upper->plan, lower->plan) == NONE;
             i += step)
            open++;
    return open > FEWEST_DOTS;
}

// The line goes down through its own level, so it shows only from where it comes out beneath.
// Returns the dots as an array of Vec.
static GArray *draw_link(const Captioner *captioner, const StackedMark *upper,
                         const StackedMark *lower) {
    double font = captioner->font;
    GArray *dots = ARRAY_OF(Vec);
    int count = (int)(vec_distance(upper->at, lower->at) / (DOT_PITCH * font));
    for (int i = 0; i < count - 1; i++) {
        Vec at = vec_between(upper->at, lower->at, (double)i / count);
        Box dot = box_around(at, DOT_WIDTH * font, DOT_WIDTH * font);
        if (!shows_at(captioner, upper, lower, i, count) || obstacles_touch(captioner->texts, dot))
            continue;
        g_array_append_val(dots, at);
        g_array_append_val(captioner->taken, dot);
        obstacles_add(captioner->lines, box_around(at, dot.w, DOT_PITCH * font));
    }
    for (int is_core = 0; is_core < 2; is_core++) {
        drawing_start(captioner->sheet->pointers,
                      look_of_line(is_core ? captioner->accent : captioner->paper,
                                   (is_core ? 1 : 1.55) * DOT_WIDTH * font));
        FOR_EACH (const Vec, dot, dots)
            drawing_add_line(captioner->sheet->pointers, *dot, (Vec){dot->x, dot->y + 0.01});
    }
    draw_arrowhead(captioner, upper->at, lower->at);
    if (!obstacles_touch(captioner->texts,
                         box_around(vec_move(upper->at, SIDE_NORTH, ARROW_LENGTH * font / 2), 0.1,
                                    ARROW_LENGTH * font)))
        draw_arrowhead(captioner, vec_between(upper->at, lower->at, -1), upper->at);
    return dots;
}

// Beside the line, where it is in the open; and failing that, near it with an arrow.
static void name_link(const Captioner *captioner, int link, const GArray *dots, Vec foot) {
    static const double DEAREST_BESIDE = 9;
    g_autofree char *words = describe_link_between_levels(
        captioner->graph, link, !captioner->options->no_numbers, captioner->options->phrases);
    Text text = caption_text(captioner, words);
    Box ink = text_ink(&text);
    Vec best = foot;
    double least = DEAREST_BESIDE;
    for (int i = 0; i < 2 * length_of(dots); i++) {
        Vec dot = AT(dots, Vec, i / 2);
        Vec at = {dot.x + (i % 2 ? -1 : 1) * (ink.w / 2 + 0.5 * captioner->font), dot.y};
        // It must not seem to belong to another line.
        bool is_near_another = obstacles_touch(
            captioner->lines, box_around((Vec){at.x + (i % 2 ? -1 : 1) * ink.w / 2, at.y},
                                         2 * captioner->font, ink.h));
        double cost = price_of_box(captioner, box_around(at, ink.w, ink.h)) +
                      3 * fabs((double)i / (2 * length_of(dots)) - 0.3) + 3 * is_near_another;
        best = cost < least ? at : best;
        least = fmin(cost, least);
    }
    if (least < DEAREST_BESIDE)
        add_text(captioner, text, best);
    else
        point_at_place(captioner, text, dots->len ? AT(dots, Vec, dots->len / 4) : foot, true);
}

static GArray *list_marks(const Sheet *sheet) {
    GArray *marks = ARRAY_OF(StackedMark);
    int plan = 0;
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        FOR_EACH (const Landmark, landmark, placed->cutaway->landmarks)
            g_array_append_vals(
                marks, &(StackedMark){landmark, vec_towards(landmark->at, placed->offset, 1), plan},
                1);
        plan++;
    }
    return marks;
}

// All the lines are drawn before any words, which then keep off them.
static void caption_marks(const Captioner *captioner) {
    g_autoptr(GArray) marks = list_marks(captioner->sheet);
    g_autofree int *firsts = ints_new(link_count(captioner->graph), NONE);
    g_autofree GArray **lines = g_new0(GArray *, marks->len + 1);
    g_autofree bool *is_joined = g_new0(bool, marks->len + 1);
    for (int i = 0; i < length_of(marks); i++) {
        const StackedMark *mark = &AT(marks, StackedMark, i);
        int link = mark->landmark->link;
        if (link == NONE)
            continue;
        if (firsts[link] != NONE && AT(marks, StackedMark, firsts[link]).plan < mark->plan) {
            lines[i] = draw_link(captioner, &AT(marks, StackedMark, firsts[link]), mark);
            is_joined[i] = is_joined[firsts[link]] = true;
        }
        firsts[link] = i;
    }
    for (int i = 0; i < length_of(marks); i++) {
        const StackedMark *mark = &AT(marks, StackedMark, i);
        g_autoptr(GArray) dots = lines[i];
        if (dots)
            name_link(captioner, mark->landmark->link, dots, mark->at);
        else if (!is_joined[i] && mark->landmark->link != NONE)
            point_at_place(captioner, caption_text(captioner, mark->landmark->caption), mark->at,
                           mark->landmark->is_from_above);
    }
}

// At the left of each level, as close as there is bare paper.
static void head_level(const Captioner *captioner, const PlacedPlan *placed) {
    g_autofree char *name = level_name(captioner->graph, captioner->options, placed->plan->level);
    Text text = text_new_within(&captioner->options->setter, name, FACE_BOLD, 1.4 * captioner->font,
                                WIDEST_CAPTION * captioner->font);
    Box ink = text_ink(&text);
    Box level = box_shift(placed->cutaway->box, placed->offset);
    Vec at = {level.x + level.w / 4, level.y + level.h / 4};
    while (price_of_box(captioner, box_grow(box_around(at, ink.w, ink.h), 0.6 * captioner->font)) >
           0)
        at.x -= captioner->font;
    add_text(captioner, text, at);
}

void caption_stack(Sheet *sheet, const Graph *graph, const SheetOptions *options, CaptionWish wish,
                   GArray *taken) {
    enum { MARGIN = 90 };
    Box all = AT(taken, Box, 0);
    FOR_EACH (const Box, box, taken)
        all = box_union(all, *box);
    g_autoptr(Obstacles) texts = obstacles_new(rect_grow(box_cells(all), MARGIN));
    g_autoptr(Obstacles) lines = obstacles_new(rect_grow(box_cells(all), MARGIN));
    Style on_paper = style_on_paper(sheet->style);
    Captioner captioner = {
        sheet,
        graph,
        options,
        texts,
        lines,
        taken,
        .font = CLAMP(fmax(sqrt(all.w * fmin(all.h, 2 * all.w)) / 86, wish.least_font), 0.4, 1.1),
        .paper = on_paper.colours[COLOUR_PAPER],
        .accent = on_paper.colours[COLOUR_ACCENT]};
    sheet->pointers = drawing_new();
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        FOR_EACH (const Label, label, placed->cutaway->labels)
            obstacles_add(texts, box_grow(box_shift(label->ink, placed->offset), 0.1));
    caption_marks(&captioner);
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        if (wish.has_headings)
            head_level(&captioner, placed);
}
