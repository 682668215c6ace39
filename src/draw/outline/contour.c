// The shape is a polygon in the space's bounds. Each opening is joined to it by a throat:
// two short walls, square to the opening.
#include "draw/outline/contour.h"

#include "model/space_figure.h"

enum { ARC_STEPS = 72 };
static const double LEAST_THROAT = 0.09;

// `aside` and `ahead` run from -1 to 1 over the box, as seen when looking the way it faces.
static void add_vertex(GArray *polygon, Box box, Side facing, double aside, double ahead) {
    Vec unit = vec_move(vec_move((Vec){0, 0}, facing, ahead), side_turn(facing, 1), aside);
    Vec vertex = {box.x + box.w * (1 + unit.x) / 2, box.y + box.h * (1 + unit.y) / 2};
    g_array_append_val(polygon, vertex);
}

// Clockwise.
static GArray *polygon_of(const Figure *figure, Box box) {
    static const Vec TRIANGLE[] = {{0, 1}, {1, -1}, {-1, -1}};
    static const Vec HEXAGON[] = {{0, 1}, {1, 0.5}, {1, -0.5}, {0, -1}, {-1, -0.5}, {-1, 0.5}};
    GArray *polygon = ARRAY_OF(Vec);
    Side facing = figure->facing;
    for (int i = 0; figure->shape == SHAPE_TRIANGLE && i < COUNT_OF(TRIANGLE); i++)
        add_vertex(polygon, box, facing, TRIANGLE[i].x, TRIANGLE[i].y);
    for (int i = 0; figure->shape == SHAPE_HEXAGON && i < COUNT_OF(HEXAGON); i++)
        add_vertex(polygon, box, facing, HEXAGON[i].x, HEXAGON[i].y);
    for (int i = 0; figure->shape == SHAPE_ROUND && i < ARC_STEPS; i++)
        add_vertex(polygon, box, facing, sin(2 * G_PI * i / ARC_STEPS),
                   cos(2 * G_PI * i / ARC_STEPS));
    for (int i = 0; figure->shape == SHAPE_HALF_ROUND && i <= ARC_STEPS / 2; i++)
        add_vertex(polygon, box, facing, -cos(2 * G_PI * i / ARC_STEPS),
                   2 * sin(2 * G_PI * i / ARC_STEPS) - 1);
    for (int i = 0; figure->shape == SHAPE_OCTAGON && i < 2 * SIDE_COUNT; i++) {
        Side side = (Side)(i / 2);
        double flat =
            1 - 2 * octagon_cut(figure->size) / (side_is_east_or_west(side) ? box.h : box.w);
        add_vertex(polygon, box, side, i % 2 ? flat : -flat, 1);
    }
    return polygon;
}

typedef struct {
    Vec at;
    double place; // the vertex before it, and the share of the edge after that
} Crossing;

// Where the line through a point, going `outward`, leaves the polygon nearest to that point.
static bool find_crossing(const GArray *polygon, Vec point, Vec outward, Crossing *found) {
    int count = length_of(polygon);
    Vec along = {-outward.y, outward.x};
    double nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        Vec a = AT(polygon, Vec, i);
        Vec b = AT(polygon, Vec, (i + 1) % count);
        double before = (point.x - a.x) * along.x + (point.y - a.y) * along.y;
        double span = (b.x - a.x) * along.x + (b.y - a.y) * along.y;
        if (span < 1e-9 || before < -1e-9 || before > span + 1e-9)
            continue;
        double share = CLAMP(before / span, 0, 1);
        Vec at = vec_between(a, b, share);
        if (vec_distance(at, point) < nearest - 1e-9) {
            nearest = vec_distance(at, point);
            *found = (Crossing){at, i + share};
        }
    }
    return isfinite(nearest);
}

// The line from the end of an opening in a corner cell may pass the polygon by. Its wall then runs
// to the vertex that the line comes nearest to, as a tangent.
static bool find_tangent(const GArray *polygon, Vec point, Vec outward, Crossing *found) {
    static const double FARTHEST = 1.01;
    static const double TIE_BREAK = 1e-4;
    double least = FARTHEST;
    for (int i = 0; i < length_of(polygon); i++) {
        Vec vertex = AT(polygon, Vec, i);
        double aside = fabs((vertex.x - point.x) * outward.y - (vertex.y - point.y) * outward.x) /
                       hypot(outward.x, outward.y);
        if (aside + TIE_BREAK * vec_distance(vertex, point) < least) {
            least = aside + TIE_BREAK * vec_distance(vertex, point);
            *found = (Crossing){vertex, i};
        }
    }
    return least < FARTHEST;
}

static bool find_landing(const GArray *polygon, Vec point, Vec outward, Crossing *found) {
    return find_crossing(polygon, point, outward, found) ||
           find_tangent(polygon, point, outward, found);
}

typedef struct {
    Corner first;
    Vec last;
    Crossing from, to;
} Throat;

static bool list_throats(const GArray *corners, const GArray *polygon, GArray *throats) {
    int count = length_of(corners);
    for (int i = 0; i < count; i++) {
        Throat throat = {.first = AT(corners, Corner, i),
                         .last = AT(corners, Corner, (i + 1) % count).at};
        Vec outward = {throat.last.y - throat.first.at.y, throat.first.at.x - throat.last.x};
        if (throat.first.edge == EDGE_WALL)
            continue;
        if (!find_landing(polygon, throat.first.at, outward, &throat.from) ||
            !find_landing(polygon, throat.last, outward, &throat.to))
            return false;
        g_array_append_val(throats, throat);
    }
    return true;
}

// Two openings on the two sides of one corner cell would wall each other off, so that corner stays
// square: each one's far wall runs to where the other's near wall would have.
static void share_corners(GArray *throats) {
    static const double LONGEST_HARMLESS = 0.3;
    for (int i = 0; i < length_of(throats); i++) {
        Throat *before = &AT(throats, Throat, i);
        Throat *after = &AT(throats, Throat, (i + 1) % length_of(throats));
        bool turns = before->first.at.x != after->last.x && before->first.at.y != after->last.y;
        if (!turns || vec_distance(before->last, after->first.at) > 0 ||
            fmin(vec_distance(before->first.at, before->from.at),
                 vec_distance(after->last, after->to.at)) < LONGEST_HARMLESS)
            continue;
        before->from = after->from;
        after->to = before->to;
    }
}

static void add_wall(GArray *contour, Vec from) {
    Corner corner = {.at = from, .edge = EDGE_WALL};
    g_array_append_val(contour, corner);
}

// Two throats near one corner may cross before they reach the polygon.
static bool find_meeting(const Throat *before, const Throat *after, Vec *meeting) {
    static const double SLACK = 1e-6;
    Vec one = {before->to.at.x - before->last.x, before->to.at.y - before->last.y};
    Vec other = {after->from.at.x - after->first.at.x, after->from.at.y - after->first.at.y};
    Vec gap = {after->first.at.x - before->last.x, after->first.at.y - before->last.y};
    double cross = one.x * other.y - one.y * other.x;
    if (before == after || fabs(cross) < SLACK)
        return false;
    double along_one = (gap.x * other.y - gap.y * other.x) / cross;
    double along_other = (gap.x * one.y - gap.y * one.x) / cross;
    *meeting = vec_between(before->last, before->to.at, along_one);
    return fmin(along_one, along_other) > -SLACK && fmax(along_one, along_other) < 1 + SLACK;
}

// From the end of one throat to the start of the next.
static void add_arc(GArray *contour, const GArray *polygon, const Throat *before,
                    const Throat *after) {
    static const double HAIR = 1e-6;
    if (vec_distance(before->last, after->first.at) < HAIR)
        return;
    int count = length_of(polygon);
    double end = after->from.place + (after->from.place < before->to.place - HAIR ? count : 0);
    add_wall(contour, before->last);
    Vec meeting;
    if (find_meeting(before, after, &meeting)) {
        if (fmin(vec_distance(meeting, before->last), vec_distance(meeting, after->first.at)) >
            LEAST_THROAT)
            add_wall(contour, meeting);
        return;
    }
    if (vec_distance(before->last, before->to.at) > LEAST_THROAT)
        add_wall(contour, before->to.at);
    for (int i = (int)(before->to.place + HAIR) + 1; count > 0 && i < end - HAIR; i++) {
        Vec vertex = AT(polygon, Vec, i % count);
        if (fmin(vec_distance(vertex, before->last), vec_distance(vertex, after->first.at)) >
            2 * LEAST_THROAT)
            add_wall(contour, vertex);
    }
    if (vec_distance(after->first.at, after->from.at) > LEAST_THROAT)
        add_wall(contour, after->from.at);
}

static GArray *join_throats(const GArray *polygon, const GArray *corners) {
    g_autoptr(GArray) throats = ARRAY_OF(Throat);
    if (!list_throats(corners, polygon, throats))
        return NULL;
    share_corners(throats);
    GArray *contour = ARRAY_OF(Corner);
    for (int i = 0; !throats->len && i < length_of(polygon); i++)
        add_wall(contour, AT(polygon, Vec, i));
    for (int i = 0; i < length_of(throats); i++) {
        g_array_append_val(contour, AT(throats, Throat, i).first);
        add_arc(contour, polygon, &AT(throats, Throat, i),
                &AT(throats, Throat, (i + 1) % length_of(throats)));
    }
    return contour;
}

GArray *contour_of_shape(const Space *space, const GArray *corners) {
    Figure figure = {0};
    if (!space_figure(space, &figure))
        return NULL;
    g_autoptr(GArray) polygon = polygon_of(&figure, box_of_rect(space_bounds(space)));
    return join_throats(polygon, corners);
}

GArray *contour_of_outline(const GArray *outline, const GArray *corners) {
    int count = length_of(outline);
    double area = 0;
    for (int i = 0; i < count; i++) {
        Vec a = AT(outline, Vec, i);
        Vec b = AT(outline, Vec, (i + 1) % count);
        area += a.x * b.y - b.x * a.y;
    }
    g_autoptr(GArray) polygon = ARRAY_OF(Vec);
    for (int i = 0; i < count; i++)
        g_array_append_val(polygon, AT(outline, Vec, area > 0 ? i : count - 1 - i));
    return fabs(area) < 0.1 ? NULL : join_throats(polygon, corners);
}
