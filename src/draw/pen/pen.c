#include "draw/pen/pen.h"

#include "draw/outline/noise.h"

void pen_use(const Pen *pen, Colour colour) {
    cairo_set_source_rgb(pen->cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

void pen_use_shadow(const Pen *pen, double opacity) {
    Colour ink = pen->style->colours[COLOUR_INK];
    Colour paper = pen->style->colours[COLOUR_PAPER];
    Colour dark = colour_lightness(ink) < colour_lightness(paper) ? ink : paper;
    cairo_set_source_rgba(pen->cr, dark.red / 255.0, dark.green / 255.0, dark.blue / 255.0,
                          opacity);
}

void pen_colour(const Pen *pen, ColourName name) {
    pen_use(pen, pen->style->colours[name]);
}

void pen_stroke(const Pen *pen, double weight) {
    pen_colour(pen, COLOUR_INK);
    cairo_set_line_width(pen->cr, weight);
    cairo_stroke(pen->cr);
}

void pen_finish(const Pen *pen, Finish finish) {
    if (finish != FINISH_LINE && finish != FINISH_FINE) {
        pen_colour(pen, finish == FINISH_SOLID ? COLOUR_INK
                        : finish == FINISH_WET ? COLOUR_WATER
                                               : COLOUR_FLOOR);
        cairo_fill_preserve(pen->cr);
    }
    bool is_fine = finish == FINISH_FINE || finish == FINISH_DETAIL || finish == FINISH_WET;
    if (finish == FINISH_SOLID || finish == FINISH_BLANK)
        cairo_new_path(pen->cr);
    else
        pen_stroke(pen, pen->style->weights[WEIGHT_SYMBOL] * (is_fine ? 0.62 : 1));
}

void pen_add_line(const Pen *pen, double x1, double y1, double x2, double y2) {
    cairo_move_to(pen->cr, x1, y1);
    cairo_line_to(pen->cr, x2, y2);
}

void pen_add_dot(const Pen *pen, Vec at) {
    pen_add_line(pen, at.x, at.y, at.x + 1.0 / UNITS_PER_CELL, at.y);
}

void pen_add_circle(const Pen *pen, double x, double y, double radius) {
    cairo_new_sub_path(pen->cr);
    cairo_arc(pen->cr, x, y, radius, 0, 2 * G_PI);
    cairo_close_path(pen->cr);
}

void pen_add_rounded(const Pen *pen, Box box, double radius) {
    Box inner = box_grow(box, -radius);
    const Vec centres[] = {{inner.x + inner.w, inner.y + inner.h},
                           {inner.x, inner.y + inner.h},
                           {inner.x, inner.y},
                           {inner.x + inner.w, inner.y}};
    cairo_new_sub_path(pen->cr);
    for (int i = 0; i < 4; i++)
        cairo_arc(pen->cr, centres[i].x, centres[i].y, radius, i * G_PI_2, (i + 1) * G_PI_2);
    cairo_close_path(pen->cr);
}

void pen_add_polygon(const Pen *pen, const Vec *corners, int count) {
    cairo_new_sub_path(pen->cr);
    for (int i = 0; i < count; i++)
        cairo_line_to(pen->cr, corners[i].x, corners[i].y);
    cairo_close_path(pen->cr);
}

void pen_add_stone(const Pen *pen, Vec centre, double radius, uint64_t variety) {
    enum { CORNERS = 5 };
    Vec corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        Vec ray = vec_at_angle(
            2 * G_PI * (chance_of(variety, CORNERS) + (i + 0.5 * chance_of(variety, i)) / CORNERS),
            radius);
        corners[i] = vec_snap((Vec){centre.x + ray.x, centre.y + ray.y});
    }
    pen_add_polygon(pen, corners, CORNERS);
}

void pen_box(const Pen *pen, double x, double y, double w, double h, Finish finish) {
    cairo_rectangle(pen->cr, x - w / 2, y - h / 2, w, h);
    pen_finish(pen, finish);
}

void pen_circle(const Pen *pen, double x, double y, double radius, Finish finish) {
    pen_add_circle(pen, x, y, radius);
    pen_finish(pen, finish);
}

void pen_start_figure(const Pen *pen) {
    if (cairo_surface_get_type(cairo_get_target(pen->cr)) != CAIRO_SURFACE_TYPE_SVG)
        return;
    cairo_save(pen->cr);
    cairo_set_miter_limit(pen->cr, FIGURE_MITER_LIMIT);
    cairo_set_dash(pen->cr, NULL, 0, 0);
    pen_add_line(pen, 0, 0, 0.1, 0);
    pen_stroke(pen, 0.1);
    cairo_restore(pen->cr);
}

static bool is_rectilinear(const cairo_path_t *path) {
    Vec at = {0};
    Vec start = {0};
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        cairo_path_data_type_t type = path->data[i].header.type;
        Vec next = type == CAIRO_PATH_CLOSE_PATH
                       ? start
                       : (Vec){path->data[i + 1].point.x, path->data[i + 1].point.y};
        start = type == CAIRO_PATH_MOVE_TO ? next : start;
        if (type == CAIRO_PATH_CURVE_TO ||
            (type != CAIRO_PATH_MOVE_TO && next.x != at.x && next.y != at.y))
            return false;
        at = next;
    }
    return true;
}

// cairo aborts if it draws whole pixels through a clip of rectangles that cut pixels.
void pen_clip(const Pen *pen) {
    if (cairo_surface_get_type(cairo_get_target(pen->cr)) == CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_save(pen->cr);
        cairo_identity_matrix(pen->cr);
        cairo_path_t *path = cairo_copy_path(pen->cr);
        if (is_rectilinear(path)) {
            for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
                if (path->data[i].header.type == CAIRO_PATH_CLOSE_PATH)
                    continue;
                path->data[i + 1].point.x = floor(path->data[i + 1].point.x + 0.5);
                path->data[i + 1].point.y = floor(path->data[i + 1].point.y + 0.5);
            }
            cairo_new_path(pen->cr);
            cairo_append_path(pen->cr, path);
        }
        cairo_path_destroy(path);
        cairo_restore(pen->cr);
    }
    cairo_clip(pen->cr);
}

Box pen_visible(const Pen *pen) {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_clip_extents(pen->cr, &left, &top, &right, &bottom);
    return (Box){left, top, right - left, bottom - top};
}

bool pen_has_pixels(const Pen *pen) {
    return cairo_surface_get_type(cairo_get_target(pen->cr)) != CAIRO_SURFACE_TYPE_PDF;
}

Vec pen_snap(const Pen *pen, Vec point) {
    if (!pen_has_pixels(pen))
        return point;
    cairo_user_to_device(pen->cr, &point.x, &point.y);
    point = (Vec){floor(point.x + 0.5001), floor(point.y + 0.5001)};
    cairo_device_to_user(pen->cr, &point.x, &point.y);
    return point;
}
