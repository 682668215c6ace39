#include "draw/course/course_paint.h"

#include "draw/course/timber.h"

static const double SUMP_SHARE = 0.7; // of the width of the open stream
static const double CULVERT_CELLS = 0.8;
static const double CRACK_CELLS = 0.3;
static const double KERB_CELLS = 0.22;
static const double LEDGE_CELLS = 0.3; // of a chasm's side, that is seen before the dark

static bool is_near(const Ribbon *ribbon, Box visible) {
    return box_overlaps(box_grow(ribbon->box, 1), visible);
}

static double fine_weight(const Pen *pen) {
    return (pen->style->effects[EFFECT_ROUGH] ? 0.6 : 0.5) * pen->style->weights[WEIGHT_SYMBOL];
}

static void line_to(const Pen *pen, Vec at) {
    cairo_line_to(pen->cr, at.x, at.y);
}

static void add_shape(const Pen *pen, const Ribbon *ribbon, double inset) {
    cairo_new_sub_path(pen->cr);
    FOR_EACH (const Rib, rib, ribbon->ribs)
        line_to(pen, rib_edge(rib, HAND_LEFT, fmin(inset, 0.6 * rib->left)));
    for (int i = length_of(ribbon->ribs) - 1; i >= 0; i--) {
        const Rib *rib = ribbon_rib(ribbon, i);
        line_to(pen, rib_edge(rib, HAND_RIGHT, fmin(inset, 0.6 * rib->right)));
    }
    cairo_close_path(pen->cr);
}

// Its edge, which is left open where the course runs on.
static void add_rim(const Pen *pen, const Ribbon *ribbon) {
    g_autoptr(GArray) corners = ribbon_corners(ribbon);
    cairo_new_sub_path(pen->cr);
    FOR_EACH (const Corner, corner, corners) {
        line_to(pen, corner->at);
        if (corner->edge == EDGE_GAP)
            cairo_new_sub_path(pen->cr);
    }
    if (!ribbon->is_cut_off[0])
        line_to(pen, AT(corners, Corner, 0).at);
}

// Each side has its dashes in other places, as the lines run opposite ways.
static void add_inner_lines(const Pen *pen, const Ribbon *ribbon, double inset) {
    int count = length_of(ribbon->ribs);
    for (Hand hand = HAND_LEFT; hand <= HAND_RIGHT; hand += 2) {
        cairo_new_sub_path(pen->cr);
        for (int i = 0; i < count; i++) {
            const Rib *rib = ribbon_rib(ribbon, hand == HAND_LEFT ? i : count - 1 - i);
            if (fmin(rib->left, rib->right) > inset + 0.12)
                line_to(pen, rib_edge(rib, hand, inset));
            else
                cairo_new_sub_path(pen->cr);
        }
    }
}

static void stroke_dashed(const Pen *pen, const double dashes[4], double weight) {
    cairo_set_dash(pen->cr, dashes, 4, 0);
    pen_stroke(pen, weight);
    cairo_set_dash(pen->cr, NULL, 0, 0);
}

// Paler water between broken lines, which lead the eye under the rock or the floor.
static void paint_sump(const Pen *pen, const Ribbon *ribbon) {
    const Colour *colours = pen->style->colours;
    double half = SUMP_SHARE * ribbon_rib(ribbon, 0)->left;
    ribbon_add_line(pen, ribbon, 0);
    pen_use(pen, colour_mix(colours[COLOUR_FLOOR], colours[COLOUR_WATER], 0.55));
    cairo_set_line_width(pen->cr, 2 * half);
    cairo_stroke(pen->cr);
    ribbon_add_line(pen, ribbon, -half);
    ribbon_add_line(pen, ribbon, half);
    stroke_dashed(pen, (const double[]){0.2, 0.13, 0.2, 0.13}, pen->style->weights[WEIGHT_SYMBOL]);
}

void courses_paint_in_rock(const Pen *pen, const GArray *figures, Box visible) {
    const Style *style = pen->style;
    cairo_save(pen->cr);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    FOR_EACH (const CourseFigure, figure, figures) {
        FOR_EACH (const Ribbon, ribbon, figure->ribbons) {
            if (figure->kind == COURSE_RAILS || ribbon->is_covered || !is_near(ribbon, visible))
                continue;
            add_rim(pen, ribbon);
            pen_stroke(pen,
                       (style->effects[EFFECT_ROUGH] ? 3.2 : 1.7) * style->weights[WEIGHT_WALL]);
        }
    }
    cairo_restore(pen->cr);
}

static void paint_stream(const Pen *pen, const Ribbon *ribbon) {
    add_shape(pen, ribbon, 0);
    pen_colour(pen, COLOUR_WATER);
    cairo_fill(pen->cr);
    add_rim(pen, ribbon);
    pen_finish(pen, FINISH_LINE);
    add_inner_lines(pen, ribbon, 0.26);
    stroke_dashed(pen, (const double[]){1.7, 0.3, 0.8, 0.4}, 1.15 * fine_weight(pen));
    if (!pen->style->effects[EFFECT_ROUGH])
        return;
    add_inner_lines(pen, ribbon, 0.6);
    stroke_dashed(pen, (const double[]){0.8, 0.7, 0.35, 0.9}, fine_weight(pen));
}

// Strokes down its sides, long and short by turns.
static void add_hachures(const Pen *pen, const Ribbon *ribbon, double length) {
    for (int i = 1; i < length_of(ribbon->ribs); i++) {
        const Rib *rib = ribbon_rib(ribbon, i);
        for (int stroke = 0; stroke < 4; stroke++) {
            Hand hand = stroke < 2 ? HAND_LEFT : HAND_RIGHT;
            double share = stroke % 2 ? 0.5 : 1;
            double depth = fmin(length, 0.7 * rib->left) * share;
            Vec top = vec_between(rib_edge(rib - 1, hand, 0), rib_edge(rib, hand, 0), share);
            Vec foot =
                vec_between(rib_edge(rib - 1, hand, depth), rib_edge(rib, hand, depth), share);
            pen_add_line(pen, top.x, top.y, foot.x, foot.y);
        }
    }
}

static void paint_chasm(const Pen *pen, const Ribbon *ribbon) {
    const Colour *colours = pen->style->colours;
    add_shape(pen, ribbon, 0);
    pen_use(pen, colour_mix(colours[COLOUR_FLOOR], colours[COLOUR_CHASM], 0.6));
    cairo_fill(pen->cr);
    add_hachures(pen, ribbon, 1.7 * LEDGE_CELLS);
    pen_stroke(pen, 1.2 * fine_weight(pen));
    add_shape(pen, ribbon, LEDGE_CELLS);
    pen_colour(pen, COLOUR_CHASM);
    cairo_fill(pen->cr);
    add_rim(pen, ribbon);
    pen_stroke(pen, 1.4 * pen->style->weights[WEIGHT_SYMBOL]);
}

// A pale edge shows it against solid rock, which may be of the ink's own colour.
static void paint_crack(const Pen *pen, const Ribbon *ribbon) {
    ribbon_add_line(pen, ribbon, 0);
    if (!pen->style->effects[EFFECT_HATCHING]) {
        pen_colour(pen, COLOUR_FLOOR);
        cairo_set_line_width(pen->cr, 1.3 * CRACK_CELLS);
        cairo_stroke_preserve(pen->cr);
    }
    pen_stroke(pen, fmin(CRACK_CELLS, 2 * pen->style->weights[WEIGHT_WALL]));
}

static void add_basin(const Pen *pen, Rect basin, double inset) {
    Box box = box_grow(box_of_rect(basin), -inset);
    pen_add_rounded(pen, box, fmin(box.w, box.h) / 2);
}

static void paint_gratings(const Pen *pen, const CourseFigure *figure) {
    enum { BARS = 4 };
    FOR_EACH (const Stroke, grating, figure->bars)
        pen_add_line(pen, grating->from.x, grating->from.y, grating->to.x, grating->to.y);
    pen_finish(pen, FINISH_FINE);
    FOR_EACH (const Stroke, grating, figure->bars)
        for (int i = 0; i < BARS; i++)
            pen_add_dot(pen, vec_snap(vec_between(grating->from, grating->to, (i + 0.5) / BARS)));
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
    pen_stroke(pen, 0.15);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
}

// The water shows through a grating, so that the channel is seen to be whole. The bars are the
// dashes of one broad line.
static void paint_culvert(const Pen *pen, const Ribbon *ribbon) {
    static const double BAR_PITCH = 0.2;
    double weight = 1.2 * fine_weight(pen);
    ribbon_add_line(pen, ribbon, 0);
    pen_colour(pen, COLOUR_SEWAGE);
    cairo_set_line_width(pen->cr, CULVERT_CELLS);
    cairo_stroke_preserve(pen->cr);
    // A mitre would fill the whole corner wherever a bar lies on a bend.
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_dash(pen->cr, (const double[]){weight, BAR_PITCH - weight}, 2,
                   BAR_PITCH / 2 + weight / 2);
    pen_stroke(pen, CULVERT_CELLS);
    cairo_set_dash(pen->cr, NULL, 0, 0);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_MITER);
    for (int rail = -1; rail <= 1; rail++)
        ribbon_add_line(pen, ribbon, rail * CULVERT_CELLS / 2);
    pen_stroke(pen, weight);
}

// Where a channel runs on beyond the picture, the kerb across its end is painted out.
static void open_outfalls(const Pen *pen, const CourseFigure *figure) {
    FOR_EACH (const Stroke, outfall, figure->outfalls)
        pen_add_line(pen, outfall->from.x, outfall->from.y, outfall->to.x, outfall->to.y);
    pen_colour(pen, COLOUR_SEWAGE);
    cairo_set_line_width(pen->cr, 3 * pen->style->weights[WEIGHT_SYMBOL]);
    cairo_stroke(pen->cr);
}

// All the kerbs are stroked before any water is filled, so that none runs across a basin.
static void paint_channel(const Pen *pen, const CourseFigure *figure, Box visible) {
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_MITER);
    FOR_EACH (const Rect, basin, figure->basins)
        add_basin(pen, *basin, -KERB_CELLS);
    pen_colour(pen, COLOUR_OBJECT);
    cairo_fill_preserve(pen->cr);
    pen_finish(pen, FINISH_FINE);
    FOR_EACH (const Ribbon, ribbon, figure->ribbons)
        if (ribbon->is_covered && is_near(ribbon, visible))
            paint_culvert(pen, ribbon);
    FOR_EACH (const Ribbon, ribbon, figure->ribbons)
        if (!ribbon->is_covered && is_near(ribbon, visible))
            add_shape(pen, ribbon, 0.03);
    FOR_EACH (const Rect, basin, figure->basins)
        add_basin(pen, *basin, 0.03);
    pen_colour(pen, COLOUR_INK);
    cairo_set_line_width(pen->cr, 2.8 * pen->style->weights[WEIGHT_SYMBOL]);
    cairo_stroke_preserve(pen->cr);
    pen_colour(pen, COLOUR_SEWAGE);
    cairo_fill(pen->cr);
    FOR_EACH (const Ribbon, ribbon, figure->ribbons)
        if (!ribbon->is_covered && is_near(ribbon, visible))
            add_inner_lines(pen, ribbon, 0.3);
    stroke_dashed(pen, (const double[]){0.7, 0.8, 0.3, 1.1}, fine_weight(pen));
    FOR_EACH (const Rect, basin, figure->basins)
        add_basin(pen, *basin, 0.3);
    pen_colour(pen, COLOUR_SEWAGE);
    cairo_fill_preserve(pen->cr);
    FOR_EACH (const Rect, basin, figure->basins)
        add_basin(pen, *basin, 0.8);
    stroke_dashed(pen, (const double[]){1.3, 0.4, 0.5, 0.5}, fine_weight(pen));
    open_outfalls(pen, figure);
    paint_gratings(pen, figure);
}

static void paint_natural(const Pen *pen, const CourseFigure *figure, Box visible) {
    FOR_EACH (const Ribbon, ribbon, figure->ribbons)
        if (ribbon->is_covered && is_near(ribbon, visible))
            (figure->kind == COURSE_CHASM ? paint_crack : paint_sump)(pen, ribbon);
    FOR_EACH (const Ribbon, ribbon, figure->ribbons)
        if (!ribbon->is_covered && is_near(ribbon, visible))
            (figure->kind == COURSE_CHASM ? paint_chasm : paint_stream)(pen, ribbon);
}

void courses_paint(const Pen *pen, const GArray *figures, Box visible) {
    FOR_EACH (const CourseFigure, figure, figures) {
        cairo_save(pen->cr);
        cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
        cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
        if (figure->kind == COURSE_RAILS)
            rails_paint(pen, figure, visible);
        else if (figure->kind == COURSE_CHANNEL)
            paint_channel(pen, figure, visible);
        else
            paint_natural(pen, figure, visible);
        FOR_EACH (const Bridge, bridge, figure->bridges)
            if (box_overlaps(box_grow(box_of_rect(bridge->cells), 2), visible))
                bridge_paint(pen, bridge_deck(*bridge, figure->kind), bridge->axis);
        cairo_restore(pen->cr);
    }
}

void courses_clip_doorways(const Pen *pen, const GArray *figures, Box near) {
    bool has_any = false;
    FOR_EACH (const CourseFigure, figure, figures) {
        FOR_EACH (const Box, doorway, figure->doorways) {
            if (!box_overlaps(*doorway, near))
                continue;
            cairo_rectangle(pen->cr, doorway->x + doorway->w, doorway->y, -doorway->w, doorway->h);
            has_any = true;
        }
    }
    if (!has_any)
        return;
    Box all = box_grow(near, 2);
    cairo_rectangle(pen->cr, all.x, all.y, all.w, all.h);
    pen_clip(pen);
}
