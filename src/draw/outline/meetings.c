// Strokes are sorted into squares of one cell, and only those that share a square are compared.
#include "draw/outline/meetings.h"

typedef struct {
    Point square;
    int stroke;
} Visit;

// The squares are centred on the grid's points, so that a wall on a grid line lies in few of them.
static void add_visits(GArray *visits, Stroke stroke, int index) {
    int steps = MAX((int)ceil(vec_distance(stroke.from, stroke.to)), 1);
    Rect earlier = {0};
    for (int step = 0; step < steps; step++) {
        Vec from = vec_between(stroke.from, stroke.to, (double)step / steps);
        Vec to = vec_between(stroke.from, stroke.to, (step + 1.0) / steps);
        Box box = box_grow(box_union(box_around(from, 0, 0), box_around(to, 0, 0)), TOUCHING_CELLS);
        Rect squares = box_cells(box_shift(box, (Vec){0.5, 0.5}));
        FOR_CELLS (square, squares)
            if (!rect_has(earlier, square))
                g_array_append_vals(visits, &(Visit){square, index}, 1);
        earlier = squares;
    }
}

static int compare_squares(const void *a, const void *b) {
    Point one = ((const Visit *)a)->square;
    Point other = ((const Visit *)b)->square;
    return one.y != other.y ? one.y - other.y : one.x - other.x;
}

static void add_meeting(GArray *meetings, int one, int other, Vec at) {
    g_array_append_vals(meetings,
                        (Meeting[]){{.stroke = one, .other = other, .at = at},
                                    {.stroke = other, .other = one, .at = at}},
                        2);
}

static void compare_strokes(GArray *meetings, const GArray *strokes, int first, int second) {
    Stroke one = AT(strokes, Stroke, first);
    Stroke other = AT(strokes, Stroke, second);
    if (second == first + 1 && vec_distance(one.to, other.from) == 0)
        return;
    guint count = meetings->len;
    const Vec ends[] = {one.from, one.to, other.from, other.to};
    for (int i = 0; i < COUNT_OF(ends); i++)
        if (stroke_distance(i < 2 ? other : one, ends[i]) <= TOUCHING_CELLS)
            add_meeting(meetings, first, second, ends[i]);
    double before = stroke_side(other, one.from);
    double after = stroke_side(other, one.to);
    if (meetings->len == count && before * after < 0 &&
        stroke_side(one, other.from) * stroke_side(one, other.to) < 0)
        add_meeting(meetings, first, second,
                    vec_between(one.from, one.to, before / (before - after)));
}

static int compare_along(const void *a, const void *b) {
    const Meeting *one = a;
    const Meeting *other = b;
    if (one->stroke != other->stroke)
        return one->stroke - other->stroke;
    return (one->along > other->along) - (one->along < other->along);
}

GArray *find_meetings(const GArray *strokes) {
    g_autoptr(GArray) visits = ARRAY_OF(Visit);
    for (int i = 0; i < length_of(strokes); i++)
        add_visits(visits, AT(strokes, Stroke, i), i);
    // The sort is stable, so the strokes of a square stay in their order.
    g_array_sort(visits, compare_squares);
    GArray *meetings = ARRAY_OF(Meeting);
    for (int i = 0; i < length_of(visits); i++) {
        Visit visit = AT(visits, Visit, i);
        for (int j = i + 1;
             j < length_of(visits) && point_equal(visit.square, AT(visits, Visit, j).square); j++)
            compare_strokes(meetings, strokes, visit.stroke, AT(visits, Visit, j).stroke);
    }
    FOR_EACH (Meeting, meeting, meetings)
        meeting->along = vec_distance(AT(strokes, Stroke, meeting->stroke).from, meeting->at);
    g_array_sort(meetings, compare_along);
    return meetings;
}
