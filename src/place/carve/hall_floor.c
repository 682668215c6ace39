#include "place/carve/hall_floor.h"

#include <math.h>

static int row_of(const Hall *hall, Point cell) {
    Axis axis = side_axis(hall->head);
    return side_is_forward(hall->head) ? point_on(cell, axis) - rect_start(hall->box, axis)
                                       : rect_end(hall->box, axis) - 1 - point_on(cell, axis);
}

bool hall_has(const Hall *hall, Point cell) {
    Axis across = axis_across(side_axis(hall->head));
    int twice_aside =
        2 * point_on(cell, across) + 1 - point_on(rect_double_centre(hall->box), across);
    return rect_has(hall->box, cell) && ABS(twice_aside) < hall->widths[row_of(hall, cell)];
}

static Vec place_in_hall(const Hall *hall, double aside, double ahead) {
    Point twice = rect_double_centre(hall->box);
    Point forward = point_step((Point){0, 0}, hall->head);
    ahead -= hall->plan.size.h / 2.0;
    return (Vec){round(100 * (twice.x / 2.0 + ahead * forward.x - aside * forward.y)) / 100,
                 round(100 * (twice.y / 2.0 + ahead * forward.y + aside * forward.x)) / 100};
}

void hall_measure_rows(Hall *hall) {
    g_autoptr(GArray) wall = hall_plan_wall(&hall->plan);
    for (int row = 0; row < hall->plan.size.h; row++)
        hall->widths[row] = hall_row_width(wall, hall->plan.size, row);
}

int hall_clear_niches(Hall *hall, Point door, int width) {
    int lost = 0;
    int middle = row_of(hall, door);
    int reach = 1 + width / 2;
    if (width <= 1 && span_has((Span){0, hall->plan.size.h - 1}, middle) &&
        hall->plan.has_niche[middle])
        return 0;
    for (int row = MAX(middle - reach, 0); row <= MIN(middle + reach, hall->plan.size.h - 1);
         row++) {
        lost += hall->plan.has_niche[row];
        hall->plan.has_niche[row] = false;
    }
    return lost;
}

void hall_trace_outline(const Hall *hall, GArray *outline) {
    g_autoptr(GArray) wall = hall_plan_wall(&hall->plan);
    for (int i = 0; i < 2 * length_of(wall); i++) {
        bool is_way_back = i >= length_of(wall);
        Vec point = AT(wall, Vec, is_way_back ? 2 * length_of(wall) - 1 - i : i);
        if (!is_way_back || point.x > 0)
            g_array_append_vals(
                outline, (Vec[]){place_in_hall(hall, is_way_back ? -point.x : point.x, point.y)},
                1);
    }
}

static Point cell_in_hall(const Hall *hall, int twice_aside, int row) {
    Vec at = place_in_hall(hall, twice_aside / 2.0, row + 0.5);
    return vec_cell(at);
}

void hall_list_rock_pillars(const Hall *hall, GArray *boxes) {
    enum { REACH = ROCK_PILLAR_SIDE - 1 };
    g_autoptr(GArray) pillars = ARRAY_OF(Point);
    hall_plan_rock_pillars(&hall->plan, pillars);
    FOR_EACH (const Point, pillar, pillars) {
        for (int sign = -1; sign <= 1; sign += 2) {
            Rect box =
                rect_between(cell_in_hall(hall, sign * pillar->x, pillar->y),
                             cell_in_hall(hall, sign * (pillar->x + 2 * REACH), pillar->y + REACH));
            g_array_append_val(boxes, box);
        }
    }
}

void hall_list_pillars(const Hall *hall, GArray *cells) {
    g_autoptr(GArray) pillars = ARRAY_OF(Point);
    hall_plan_pillars(&hall->plan, pillars);
    FOR_EACH (const Point, pillar, pillars) {
        Point pair[2];
        bool stands_free = true;
        for (int i = 0; i < 2; i++) {
            pair[i] = cell_in_hall(hall, i ? -pillar->x : pillar->x, pillar->y);
            FOR_SIDES (side)
                stands_free &= hall_has(hall, point_step(pair[i], side));
        }
        if (stands_free)
            g_array_append_vals(cells, pair, 2);
    }
}
