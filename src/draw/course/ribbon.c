#include "draw/course/ribbon.h"

#include "draw/outline/noise.h"

// Shares of the step from an open point to a covered one, and what is left of the width there.
typedef struct {
    double share, width;
} Taper;
enum { TAPERS = 2 };
static const Taper TAPERS_BY_KIND[COURSE_KIND_COUNT][TAPERS] = {
    [COURSE_STREAM] = {{0.3, 0.92}, {0.5, 0.7}},
    [COURSE_CHASM] = {{0.45, 0.6}, {1, 0.2}},
    [COURSE_CHANNEL] = {{0.25, 1}, {0.5, 1}},
    [COURSE_RAILS] = {{0.25, 1}, {0.5, 1}}};

static void add_rib(GArray *ribs, Vec at, double width) {
    g_array_append_vals(ribs, &(Rib){.at = at, .left = width / 2, .right = width / 2}, 1);
}

static void add_taper(GArray *ribs, const Course *course, int open, int covered) {
    if (covered < 0 || covered >= length_of(course->points))
        return;
    const CoursePoint *point = course_point(course, open);
    for (int i = 0; i < TAPERS; i++) {
        Taper taper = TAPERS_BY_KIND[course->kind][covered > open ? i : TAPERS - 1 - i];
        add_rib(ribs, vec_between(point->at, course_point(course, covered)->at, taper.share),
                taper.width * point->width);
    }
}

// A covered run reaches to the open points on either side of it.
static GArray *ribs_of_run(const Course *course, Span run) {
    GArray *ribs = ARRAY_OF(Rib);
    bool is_covered = course_point(course, run.first)->is_covered;
    if (is_covered)
        run = (Span){MAX(run.first - 1, 0), MIN(run.last + 1, length_of(course->points) - 1)};
    else
        add_taper(ribs, course, run.first, run.first - 1);
    for (int i = run.first; i <= run.last; i++) {
        const CoursePoint *point = course_point(course, i);
        if (i > run.first && course_is_natural(course->kind))
            add_rib(ribs, vec_between(point[-1].at, point->at, 0.5),
                    (point[-1].width + point->width) / 2);
        add_rib(ribs, point->at, point->width);
    }
    if (!is_covered)
        add_taper(ribs, course, run.last, run.last + 1);
    return ribs;
}

static bool is_floor_at(const Grid *owners, Vec at) {
    return grid_get(owners, vec_cell(at)) != NONE;
}

// Eases each bend that has room, and then cuts all corners twice by Chaikin's method.
static void curve_ribs(GArray *ribs, const Grid *owners) {
    g_autoptr(GArray) square = g_array_copy(ribs);
    for (int i = 1; i + 1 < length_of(ribs); i++) {
        const Rib *rib = &AT(square, Rib, i);
        Vec between = vec_between(rib[-1].at, rib[1].at, 0.5);
        if (is_floor_at(owners, vec_between(rib->at, between, 2)))
            AT(ribs, Rib, i).at = vec_between(rib->at, between, 0.5);
    }
    for (int pass = 0; pass < 2; pass++) {
        g_autoptr(GArray) old = g_array_copy(ribs);
        g_array_set_size(ribs, 1);
        for (int i = 1; i < length_of(old); i++) {
            const Rib *rib = &AT(old, Rib, i);
            add_rib(ribs, vec_between(rib[-1].at, rib->at, 0.25), 2 * rib->left);
            add_rib(ribs, vec_between(rib[-1].at, rib->at, 0.75), 2 * rib->left);
        }
        g_array_append_val(ribs, AT(old, Rib, old->len - 1));
    }
}

static Vec right_of(Vec from, Vec to) {
    double length = fmax(vec_distance(from, to), 1e-9);
    return (Vec){(from.y - to.y) / length, (to.x - from.x) / length};
}

// What is built has mitred corners. A natural course looks farther ahead, or its edges would cross
// at each kink.
static void set_across(GArray *ribs, bool is_natural) {
    enum { FARTHER = 4 };
    int last = length_of(ribs) - 1;
    for (int i = 0; i <= last; i++) {
        Rib *rib = &AT(ribs, Rib, i);
        int reach = is_natural ? FARTHER : 1;
        Vec before = AT(ribs, Rib, MAX(i - reach, 0)).at;
        Vec after = AT(ribs, Rib, MIN(i + reach, last)).at;
        rib->across = right_of(before, after);
        if (is_natural || i == 0 || i == last)
            continue;
        Vec first = right_of(before, rib->at);
        Vec second = right_of(rib->at, after);
        double mitre = fmax(1 + first.x * second.x + first.y * second.y, 0.5);
        rib->across = (Vec){(first.x + second.x) / mitre, (first.y + second.y) / mitre};
    }
}

static void roughen(GArray *ribs, const Course *course, bool is_covered) {
    bool is_chasm = course->kind == COURSE_CHASM;
    FOR_EACH (Rib, rib, ribs) {
        if (is_covered && is_chasm)
            rib->at = rib_aside(rib, 0.3 * noise_at(course->level, rib->at, 0.45));
        double depth = fmin(rib->left, 1) * (is_chasm ? 0.26 : 0.16);
        double scale = is_chasm ? 0.55 : 1.1;
        rib->left += depth * noise_at(course->level, rib_edge(rib, HAND_LEFT, 0), scale);
        rib->right += depth * noise_at(course->level, rib_edge(rib, HAND_RIGHT, 0), scale);
    }
}

static void clear_ribbon(Ribbon *ribbon) {
    g_array_unref(ribbon->ribs);
}

// A channel fills the whole of its last cell, and rails most of theirs.
static void lengthen_ends(Ribbon *ribbon) {
    for (int end = 0; end < 2; end++) {
        Rib *rib = &AT(ribbon->ribs, Rib, end ? ribbon->ribs->len - 1 : 0);
        Vec inner = rib[end ? -1 : 1].at;
        if (ribbon->is_cut_off[end])
            rib->at = vec_between(rib->at, inner, -0.5 / fmax(vec_distance(rib->at, inner), 0.01));
    }
}

GArray *ribbons_of_course(const Course *course, const Grid *owners) {
    GArray *ribbons = ARRAY_OF(Ribbon);
    g_array_set_clear_func(ribbons, (GDestroyNotify)clear_ribbon);
    bool is_natural = course_is_natural(course->kind);
    for (Span run = BEFORE_COURSE; course_next_run(course, &run);) {
        Ribbon ribbon = {.ribs = ribs_of_run(course, run),
                         .is_covered = course_point(course, run.first)->is_covered,
                         .is_cut_off = {run.first == 0, run.last + 1 == length_of(course->points)}};
        if (!is_natural && !ribbon.is_covered)
            lengthen_ends(&ribbon);
        if (course->kind == COURSE_RAILS)
            curve_ribs(ribbon.ribs, owners);
        set_across(ribbon.ribs, is_natural);
        if (is_natural)
            roughen(ribbon.ribs, course, ribbon.is_covered);
        ribbon.box = box_around(ribbon_rib(&ribbon, 0)->at, 0, 0);
        FOR_EACH (const Rib, rib, ribbon.ribs)
            for (Hand hand = HAND_LEFT; hand <= HAND_RIGHT; hand += 2)
                ribbon.box = box_union(ribbon.box, box_around(rib_edge(rib, hand, 0), 0, 0));
        g_array_append_val(ribbons, ribbon);
    }
    return ribbons;
}

GArray *ribbon_corners(const Ribbon *ribbon) {
    GArray *corners = ARRAY_OF(Corner);
    int count = length_of(ribbon->ribs);
    for (int i = 0; i < 2 * count; i++) {
        bool is_left = i < count;
        bool is_gap = (i + 1 == count || i + 1 == 2 * count) && ribbon->is_cut_off[is_left];
        Corner corner = {rib_edge(ribbon_rib(ribbon, is_left ? i : 2 * count - 1 - i),
                                  is_left ? HAND_LEFT : HAND_RIGHT, 0),
                         is_gap ? EDGE_GAP : EDGE_WALL};
        g_array_append_val(corners, corner);
    }
    return corners;
}
