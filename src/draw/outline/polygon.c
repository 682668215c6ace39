#include "draw/outline/polygon.h"

static int compare_points(const void *a, const void *b) {
    const Vec *one = a;
    const Vec *other = b;
    if (one->y != other->y)
        return one->y < other->y ? -1 : 1;
    return (one->x > other->x) - (one->x < other->x);
}

// Andrew's monotone chain, down one side and up the other.
GArray *convex_hull(GArray *points) {
    static const double FLAT = 1e-5;
    int count = length_of(points);
    g_array_sort(points, compare_points);
    GArray *hull = g_array_sized_new(FALSE, FALSE, sizeof(Vec), 16);
    for (int side = 0; side < 2 && count > 0; side++) {
        guint start = hull->len;
        for (int i = 0; i < count; i++) {
            Vec next = AT(points, Vec, side ? count - 1 - i : i);
            while (hull->len >= start + 2 &&
                   stroke_side((Stroke){AT(hull, Vec, hull->len - 2), AT(hull, Vec, hull->len - 1)},
                               next) <= FLAT)
                g_array_set_size(hull, hull->len - 1);
            g_array_append_val(hull, next);
        }
        g_array_set_size(hull, hull->len - 1);
    }
    return hull;
}

static double crossing_at(Stroke edge, double y) {
    return edge.from.x + (y - edge.from.y) * (edge.to.x - edge.from.x) / (edge.to.y - edge.from.y);
}

bool polygon_has(const Vec *corners, int count, Vec at) {
    bool is_inside = false;
    for (int i = 0; i < count; i++) {
        Stroke edge = {corners[i], corners[(i + 1) % count]};
        is_inside ^= (edge.from.y > at.y) != (edge.to.y > at.y) && at.x < crossing_at(edge, at.y);
    }
    return is_inside;
}

Box box_of_points(const Vec *points, int count) {
    Vec least = points[0];
    Vec most = points[0];
    for (int i = 1; i < count; i++) {
        least = (Vec){MIN(least.x, points[i].x), MIN(least.y, points[i].y)};
        most = (Vec){MAX(most.x, points[i].x), MAX(most.y, points[i].y)};
    }
    return (Box){least.x, least.y, most.x - least.x, most.y - least.y};
}

void box_corners(Box box, Vec corners[4]) {
    for (int i = 0; i < 4; i++)
        corners[i] = (Vec){box.x + (i == 1 || i == 2 ? box.w : 0), box.y + (i > 1 ? box.h : 0)};
}

void polygon_add_edges(GArray *edges, const Vec *corners, int count) {
    for (int i = 0; i < count; i++)
        g_array_append_vals(edges, &(Stroke){corners[i], corners[(i + 1) % count]}, 1);
}

void grid_fill_within(Grid *grid, const GArray *edges, double scale, int value) {
    g_autoptr(GArray) crossings = ARRAY_OF(Vec);
    FOR_EACH (const Stroke, edge, edges) {
        int after = (int)ceil(scale * fmax(edge->from.y, edge->to.y) - 0.5);
        for (int row = (int)ceil(scale * fmin(edge->from.y, edge->to.y) - 0.5); row < after; row++)
            g_array_append_vals(crossings,
                                &(Vec){scale * crossing_at(*edge, (row + 0.5) / scale), row}, 1);
    }
    g_array_sort(crossings, compare_points);
    for (int i = 0; i + 1 < length_of(crossings); i += 2) {
        Vec from = AT(crossings, Vec, i);
        for (int x = (int)ceil(from.x - 0.5); x + 0.5 < AT(crossings, Vec, i + 1).x; x++)
            grid_set(grid, (Point){x, (int)from.y}, value);
    }
}
