#include "draw/symbols/solid_paths.h"

#include "draw/outline/noise.h"

// Quarter turns are exact, which keeps an upright edge on its pixels.
void move_and_turn(cairo_t *cr, Vec to, double degrees) {
    Vec east = vec_turn((Vec){1, 0}, degrees);
    cairo_transform(
        cr, &(cairo_matrix_t){
                .xx = east.x, .yx = east.y, .xy = -east.y, .yy = east.x, .x0 = to.x, .y0 = to.y});
}

// A smooth one passes through the middles of its sides, and a smooth line keeps its two ends.
static void add_points(cairo_t *cr, const Solid *solid, bool backwards) {
    bool is_closed = solid->shape == SOLID_PRISM;
    int count = solid->point_count;
    int step = backwards ? -1 : 1;
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++) {
        Vec at = solid_point(solid, step * i);
        if (!solid->is_smooth || (!is_closed && (i == 0 || i == count - 1))) {
            cairo_line_to(cr, at.x, at.y);
            continue;
        }
        Vec from = vec_between(solid_point(solid, step * (i - 1)), at, 0.5);
        Vec to = vec_between(at, solid_point(solid, step * (i + 1)), 0.5);
        Vec one = vec_between(from, at, 2.0 / 3);
        Vec other = vec_between(to, at, 2.0 / 3);
        if (i <= !is_closed)
            cairo_line_to(cr, from.x, from.y);
        cairo_curve_to(cr, one.x, one.y, other.x, other.y, to.x, to.y);
    }
    if (is_closed)
        cairo_close_path(cr);
}

// Shadows are filled as one, so every figure must wind clockwise.
static bool winds_backwards(const Solid *solid) {
    double area = 0;
    for (int i = 0; solid->shape == SOLID_PRISM && i < solid->point_count; i++)
        area += solid_point(solid, i).x * solid_point(solid, i + 1).y -
                solid_point(solid, i + 1).x * solid_point(solid, i).y;
    return area < 0;
}

// Four curves are close enough, where cairo would take many for an arc on a vector surface.
static void add_oval(cairo_t *cr, Vec size) {
    static const double BULGE = 0.5523;
    double x = size.x / 2;
    double y = size.y / 2;
    cairo_move_to(cr, x, 0);
    cairo_curve_to(cr, x, BULGE * y, BULGE * x, y, 0, y);
    cairo_curve_to(cr, -BULGE * x, y, -x, BULGE * y, -x, 0);
    cairo_curve_to(cr, -x, -BULGE * y, -BULGE * x, -y, 0, -y);
    cairo_curve_to(cr, BULGE * x, -y, x, -BULGE * y, x, 0);
    cairo_close_path(cr);
}

Solid prism_of_rock(const Solid *solid, Vec corners[ROCK_CORNERS]) {
    for (int i = 0; i < ROCK_CORNERS; i++) {
        Vec ray = vec_at_angle(2 * G_PI * (i + 0.6 * chance_of(solid->variety, i)) / ROCK_CORNERS,
                               0.4 + 0.12 * chance_of(solid->variety, ROCK_CORNERS + i));
        corners[i] = (Vec){ray.x * solid->size.x, ray.y * solid->size.y};
    }
    return (Solid){.shape = SOLID_PRISM,
                   .points = corners,
                   .point_count = ROCK_CORNERS,
                   .scale = 1,
                   .is_smooth = solid->is_smooth};
}

static void add_rock(cairo_t *cr, const Solid *solid) {
    Vec corners[ROCK_CORNERS];
    Solid prism = prism_of_rock(solid, corners);
    add_points(cr, &prism, false);
}

int widest_point(const Solid *solid) {
    int widest = 0;
    for (int i = 1; i < solid->point_count; i++)
        widest = solid->points[i].x >= solid->points[widest].x ? i : widest;
    return widest;
}

static Vec turned_size(const Solid *solid, int index) {
    double width = 2 * fabs(solid->points[index].x) * solid->scale;
    return (Vec){width, width};
}

void solid_add_ring(cairo_t *cr, const Solid *solid, int ring) {
    cairo_matrix_t before;
    cairo_get_matrix(cr, &before);
    move_and_turn(cr, solid->at, solid->angle);
    Box box = box_around((Vec){0, 0}, solid->size.x, solid->size.y);
    if (solid->shape == SOLID_BOX && solid->rounding > 0)
        pen_add_rounded(&(Pen){.cr = cr}, box, fmin(solid->rounding, fmin(box.w, box.h) / 2));
    else if (solid->shape == SOLID_BOX)
        cairo_rectangle(cr, box.x, box.y, box.w, box.h);
    else if (solid->shape == SOLID_OVAL || solid->shape == SOLID_TURNED)
        add_oval(cr, solid->shape == SOLID_OVAL ? solid->size : turned_size(solid, ring));
    else if (solid->shape == SOLID_ROCK)
        add_rock(cr, solid);
    else
        add_points(cr, solid, winds_backwards(solid));
    cairo_set_matrix(cr, &before);
}

void solid_add_path(cairo_t *cr, const Solid *solid) {
    solid_add_ring(cr, solid, solid->shape == SOLID_TURNED ? widest_point(solid) : 0);
}
