#include "draw/building/masonry_paint.h"

#include "draw/outline/noise.h"
#include "draw/pen/wall_paths.h"

static const double SHADOW_CELLS = 0.26;
static const double SHADOW_OPACITY = 0.2;
static const double LOW_WALL_WIDTH = 0.3;

static bool is_near(Stroke stroke, Box visible) {
    return box_overlaps(box_around(stroke.from, 4, 4), visible);
}

void masonry_paint_roofs(const Pen *pen, const Masonry *masonry, Box visible) {
    if (!masonry->roofs->len)
        return;
    Style on_paper = style_on_paper(pen->style);
    const Colour *colours = on_paper.colours;
    Pen own = {pen->cr, &on_paper};
    bool is_shaded = pen->style->effects[EFFECT_FLOORS] || pen->style->weights[WEIGHT_BAND] > 0;
    Colour tiles =
        colour_mix(colours[COLOUR_PAPER],
                   colours[pen->style->effects[EFFECT_FLOORS] ? COLOUR_WOOD : COLOUR_PAPER], 0.3);
    cairo_save(pen->cr);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_BEVEL);
    for (int is_edge = 1; is_edge >= 0; is_edge--) {
        rings_add_path(pen->cr, masonry->roofs, visible);
        pen_use(pen, is_edge ? colour_mix(tiles, colours[COLOUR_INK], 0.55) : tiles);
        cairo_set_line_width(pen->cr, 2 * masonry->reach - (is_edge ? 0 : 0.06));
        cairo_stroke_preserve(pen->cr);
        cairo_fill(pen->cr);
    }
    if (masonry->roof)
        roof_paint(&own, masonry->roof, tiles, is_shaded, visible);
    FOR_EACH (const Box, stack, masonry->stacks) {
        Vec middle = box_centre(*stack);
        pen_box(&own, middle.x, middle.y, stack->w, stack->h, FINISH_OUTLINED);
        pen_box(&own, middle.x, middle.y, stack->w - 0.36, stack->h - 0.36, FINISH_SOLID);
    }
    cairo_restore(pen->cr);
}

static void add_outer_walls(const Pen *pen, const Masonry *masonry, Box visible) {
    rings_add_path(pen->cr, masonry->thickness, visible);
    FOR_EACH (const Chimney, chimney, masonry->chimneys) {
        Box box = chimney_box(masonry, chimney);
        if (box_overlaps(box_grow(box, 1), visible))
            cairo_rectangle(pen->cr, box.x, box.y, box.w, box.h);
    }
}

static void add_low_walls(const Pen *pen, const Masonry *masonry, Box visible) {
    FOR_EACH (const Stroke, wall, masonry->low_walls)
        if (is_near(*wall, visible))
            pen_add_line(pen, wall->from.x, wall->from.y, wall->to.x, wall->to.y);
}

void masonry_paint_shadow(const Pen *pen, const Masonry *masonry, Box visible) {
    cairo_save(pen->cr);
    Box all = box_grow(masonry->box, 2);
    cairo_rectangle(pen->cr, all.x + all.w, all.y, -all.w, all.h);
    rings_add_path(pen->cr, masonry->roofed, visible);
    pen_clip(pen);
    cairo_translate(pen->cr, SHADOW_CELLS, SHADOW_CELLS);
    rings_add_path(pen->cr, masonry->roofed, visible);
    add_outer_walls(pen, masonry, visible);
    pen_use_shadow(pen, SHADOW_OPACITY);
    cairo_fill(pen->cr);
    cairo_translate(pen->cr, -0.6 * SHADOW_CELLS, -0.6 * SHADOW_CELLS);
    add_low_walls(pen, masonry, visible);
    cairo_set_line_width(pen->cr, LOW_WALL_WIDTH);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_SQUARE);
    cairo_stroke(pen->cr);
    cairo_restore(pen->cr);
}

// Two or three stones to a cell, parted by lines across the wall.
static void add_joints(const Pen *pen, const Masonry *masonry, Stroke wall) {
    uint64_t variety = variety_at(masonry->level, vec_cell(vec_between(wall.from, wall.to, 0.5)));
    int stones = 2 + (chance_of(variety, 0) < 0.4);
    double length = vec_distance(wall.from, wall.to);
    Vec across = {(wall.to.y - wall.from.y) / length * LOW_WALL_WIDTH / 2,
                  (wall.from.x - wall.to.x) / length * LOW_WALL_WIDTH / 2};
    for (int i = 0; i < stones; i++) {
        double share = (i + 0.3 + 0.4 * chance_of(variety, 1 + i)) / stones;
        double skew = 0.08 * (chance_of(variety, 5 + i) - 0.5);
        Vec one = vec_between(wall.from, wall.to, share + skew);
        Vec other = vec_between(wall.from, wall.to, share - skew);
        pen_add_line(pen, one.x + across.x, one.y + across.y, other.x - across.x,
                     other.y - across.y);
    }
}

// A pale line within a dark one, so that stretches join at their corners.
static void paint_low_walls(const Pen *pen, const Masonry *masonry, Box visible) {
    double edge = 0.8 * pen->style->weights[WEIGHT_SYMBOL];
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_SQUARE);
    add_low_walls(pen, masonry, visible);
    pen_stroke(pen, LOW_WALL_WIDTH + edge);
    add_low_walls(pen, masonry, visible);
    pen_colour(pen, COLOUR_OBJECT);
    cairo_set_line_width(pen->cr, LOW_WALL_WIDTH - edge);
    cairo_stroke(pen->cr);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
    FOR_EACH (const Stroke, wall, masonry->low_walls)
        if (is_near(*wall, visible))
            add_joints(pen, masonry, *wall);
    pen_stroke(pen, 0.8 * edge);
}

// A post stands wherever a rail turns or ends.
static bool has_post(const Masonry *masonry, const Stroke *rail, Vec end) {
    FOR_EACH (const Stroke, other, masonry->rails)
        if (other != rail && stroke_side(*rail, other->from) == 0 &&
            stroke_side(*rail, other->to) == 0 && stroke_distance(*other, end) == 0)
            return false;
    return true;
}

static void paint_rails(const Pen *pen, const Masonry *masonry, Box visible) {
    for (int is_core = 0; is_core < 2; is_core++) {
        FOR_EACH (const Stroke, rail, masonry->rails)
            if (is_near(*rail, visible))
                pen_add_line(pen, rail->from.x, rail->from.y, rail->to.x, rail->to.y);
        pen_colour(pen, is_core ? COLOUR_OBJECT : COLOUR_INK);
        cairo_set_line_width(pen->cr, is_core ? 0.06 : 0.115);
        cairo_stroke(pen->cr);
    }
    FOR_EACH (const Stroke, rail, masonry->rails) {
        const Vec ends[] = {rail->from, rail->to};
        for (int i = 0; is_near(*rail, visible) && i < COUNT_OF(ends); i++)
            if (has_post(masonry, rail, ends[i]))
                cairo_rectangle(pen->cr, ends[i].x - 0.115, ends[i].y - 0.115, 0.23, 0.23);
    }
    pen_finish(pen, FINISH_SOLID);
}

void masonry_paint_walls(const Pen *pen, const Masonry *masonry, Box visible) {
    cairo_save(pen->cr);
    paint_low_walls(pen, masonry, visible);
    paint_rails(pen, masonry, visible);
    // Where ink is the colour of the paper, only an edge can show how thick a wall is.
    if (!colour_equal(pen->style->colours[COLOUR_INK], pen->style->colours[COLOUR_TEXT])) {
        add_outer_walls(pen, masonry, visible);
        pen_colour(pen, COLOUR_TEXT);
        cairo_set_line_width(pen->cr, 2 * pen->style->weights[WEIGHT_SYMBOL]);
        cairo_stroke(pen->cr);
    }
    add_outer_walls(pen, masonry, visible);
    pen_finish(pen, FINISH_SOLID);
    cairo_restore(pen->cr);
}
