#include "draw/isometric/depth_order.h"

#include "base/buckets.h"
#include "draw/outline/polygon.h"

// Things that reach into each other by less than this only touch.
static const double LEEWAY = 0.025;

typedef struct {
    int index;
    Box box; // on paper
    double nearness;
} Outlined;

Bulk bulk_around(const Vec *points, int count, double base, double top) {
    g_autoptr(GArray) all = ARRAY_OF(Vec);
    g_array_append_vals(all, points, count);
    g_autoptr(GArray) hull = convex_hull(all);
    // The corner that adds the least area goes first.
    while (hull->len > BULK_CORNERS) {
        int least = 0;
        double least_area = INFINITY;
        for (int i = 0, all_corners = length_of(hull); i < all_corners; i++) {
            double area =
                fabs(stroke_side((Stroke){AT(hull, Vec, (i + all_corners - 1) % all_corners),
                                          AT(hull, Vec, (i + 1) % all_corners)},
                                 AT(hull, Vec, i)));
            least = area < least_area - 1e-9 ? i : least;
            least_area = fmin(area, least_area);
        }
        g_array_remove_index(hull, least);
    }
    Bulk bulk = {
        .corners = {points[0]}, .count = MAX(length_of(hull), 1), .base = base, .top = top};
    for (int i = 0; i < length_of(hull); i++)
        bulk.corners[i] = AT(hull, Vec, i);
    return bulk;
}

Bulk bulk_of_box(Box box, double base, double top) {
    return (Bulk){{{box.x, box.y},
                   {box.x + box.w, box.y},
                   {box.x + box.w, box.y + box.h},
                   {box.x, box.y + box.h}},
                  4,
                  base,
                  top};
}

static int project_bulk(const Bulk *bulk, Vec points[2 * BULK_CORNERS]) {
    for (int i = 0; i < 2 * bulk->count; i++)
        points[i] = project_at(bulk->corners[i / 2], i % 2 ? bulk->top : bulk->base);
    return 2 * bulk->count;
}

GArray *bulk_outline(const Bulk *bulk) {
    Vec points[2 * BULK_CORNERS];
    int count = project_bulk(bulk, points);
    g_autoptr(GArray) all = ARRAY_OF(Vec);
    g_array_append_vals(all, points, count);
    return convex_hull(all);
}

// Whether one of the first footprint's edges has all of the second outside it.
static bool has_parting_edge(const Bulk *bulk, const Bulk *other) {
    for (int i = 0; i < bulk->count; i++) {
        Stroke edge = {bulk->corners[i], bulk->corners[(i + 1) % bulk->count]};
        double most = LEEWAY * vec_distance(edge.from, edge.to);
        int outside = 0;
        while (outside < other->count && stroke_side(edge, other->corners[outside]) <= most)
            outside++;
        if (outside == other->count && most > 0)
            return true;
    }
    return false;
}

// The middle of where an upright line on paper crosses a footprint, as a height on paper.
static double middle_of_crossing(const Bulk *bulk, double x) {
    double least = INFINITY;
    double most = -INFINITY;
    for (int i = 0; i < bulk->count; i++) {
        Vec from = project_at(bulk->corners[i], 0);
        Vec to = project_at(bulk->corners[(i + 1) % bulk->count], 0);
        if ((from.x > x) == (to.x > x))
            continue;
        double y = vec_between(from, to, (x - from.x) / (to.x - from.x)).y;
        least = fmin(least, y);
        most = fmax(most, y);
    }
    return least <= most ? (least + most) / 2 : project_at(bulk->corners[0], 0).y;
}

// Of two things that share ground, the one that lies on the other comes later.
static bool comes_first(const Bulk *one, const Bulk *other, double x) {
    static const double LEAST_LIFT = 0.12;
    if (!has_parting_edge(one, other) && !has_parting_edge(other, one)) {
        bool is_below = one->top <= other->base + LEEWAY;
        bool is_above = other->top <= one->base + LEEWAY;
        if (is_below != is_above)
            return is_below;
        if (is_below)
            return one->base <= other->base;
        bool is_thin = one->top - one->base < LEAST_LIFT;
        if (is_thin != (other->top - other->base < LEAST_LIFT) &&
            fabs(one->base - other->base) < LEEWAY)
            return is_thin;
        const Bulk *higher = one->base > other->base ? one : other;
        const Bulk *lower = higher == one ? other : one;
        Vec middle = box_centre(box_of_points(higher->corners, higher->count));
        if (higher->base - lower->base > LEAST_LIFT && higher->top > lower->top - LEAST_LIFT &&
            polygon_has(lower->corners, lower->count, middle))
            return lower == one;
    }
    return middle_of_crossing(one, x) <= middle_of_crossing(other, x) + 1e-9;
}

static bool are_flat_and_apart(const Bulk *one, const Bulk *other) {
    return fmax(one->top, other->top) - fmin(one->base, other->base) < LEEWAY &&
           (has_parting_edge(one, other) || has_parting_edge(other, one));
}

static int compare_left_edges(const void *a, const void *b) {
    double one = ((const Outlined *)a)->box.x;
    double other = ((const Outlined *)b)->box.x;
    return (one > other) - (one < other);
}

static int compare_nearness(const void *a, const void *b) {
    double one = ((const Outlined *)a)->nearness;
    double other = ((const Outlined *)b)->nearness;
    return (one > other) - (one < other);
}

// Sweeps across the paper. `later` gets, for each thing, those that must wait for it.
static void find_overlaps(const GArray *bulks, GArray *things, Buckets *later, int *waits) {
    g_array_sort(things, compare_left_edges);
    for (int i = 0; i < length_of(things); i++) {
        const Outlined *one = &AT(things, Outlined, i);
        double right = one->box.x + one->box.w;
        for (int j = i + 1; j < length_of(things) && AT(things, Outlined, j).box.x < right - 1e-3;
             j++) {
            const Outlined *other = &AT(things, Outlined, j);
            if (!box_overlaps(box_grow(one->box, 0.01), other->box))
                continue;
            // Flat things that lie apart need no order, and giving them one could undo that of
            // others.
            if (are_flat_and_apart(&AT(bulks, Bulk, one->index), &AT(bulks, Bulk, other->index)))
                continue;
            int first = MIN(one->index, other->index);
            int second = MAX(one->index, other->index);
            bool is_in_order =
                comes_first(&AT(bulks, Bulk, first), &AT(bulks, Bulk, second),
                            (other->box.x + fmin(right, other->box.x + other->box.w)) / 2);
            buckets_add(later, is_in_order ? first : second, is_in_order ? second : first);
            waits[is_in_order ? second : first]++;
        }
    }
}

// Kahn's topological sort, taking things from far to near and each as soon as it is free. Things
// that run through each other can wait in a circle, which the second pass breaks at the farthest.
GArray *order_by_depth(const GArray *bulks) {
    int count = length_of(bulks);
    g_autoptr(GArray) things = ARRAY_OF(Outlined);
    for (int i = 0; i < count; i++) {
        const Bulk *bulk = &AT(bulks, Bulk, i);
        Vec points[2 * BULK_CORNERS];
        int corners = project_bulk(bulk, points);
        Vec middle = box_centre(box_of_points(bulk->corners, bulk->count));
        g_array_append_vals(
            things,
            &(Outlined){i, box_of_points(points, corners), nearness(at_height(middle, bulk->base))},
            1);
    }
    g_autoptr(Buckets) later = buckets_new(count);
    g_autofree int *waits = ints_new(count, 0);
    find_overlaps(bulks, things, later, waits);
    g_array_sort(things, compare_nearness);
    GArray *order = ARRAY_OF(int);
    for (int is_forced = 0, done = 0; is_forced < 2; is_forced++) {
        FOR_EACH (const Outlined, thing, things) {
            if (waits[thing->index] < 0 || (waits[thing->index] > 0 && !is_forced))
                continue;
            waits[thing->index] = NONE;
            for (append_int(order, thing->index); done < length_of(order); done++) {
                FOR_EACH (const int, next, bucket_at(later, AT(order, int, done))) {
                    if (--waits[*next] != 0)
                        continue;
                    waits[*next] = NONE;
                    append_int(order, *next);
                }
            }
        }
    }
    return order;
}
