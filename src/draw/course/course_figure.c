#include "draw/course/course_figure.h"

enum { PROP_REACH = 2 }; // the most cells between rails and a wall that they prop

static void add_bar(CourseFigure *figure, Vec at, Vec across, double reach) {
    Rib rib = {.at = at, .across = across};
    g_array_append_vals(figure->bars, &(Stroke){rib_aside(&rib, -reach), rib_aside(&rib, reach)},
                        1);
}

// A channel is barred where it leaves the floor, into a culvert or through a wall.
static void add_gratings(CourseFigure *figure, const Ribbon *ribbon, const Grid *owners) {
    int last = length_of(ribbon->ribs) - 1;
    for (int i = 0; i <= last; i++) {
        const Rib *rib = ribbon_rib(ribbon, i);
        const Rib *inner = ribbon_rib(ribbon, i ? i - 1 : 1);
        bool is_floor = grid_get(owners, vec_cell(rib->at)) != NONE;
        if ((i == 0 || i == last) && (is_floor || !ribbon->is_cut_off[i > 0])) {
            double apart = fmax(vec_distance(rib->at, inner->at), 0.01);
            add_bar(figure, vec_between(rib->at, inner->at, 0.16 / apart), rib->across, rib->left);
        } else if (i == 0 || i == last) {
            g_array_append_vals(
                figure->outfalls,
                &(Stroke){rib_edge(rib, HAND_LEFT, 0.03), rib_edge(rib, HAND_RIGHT, 0.03)}, 1);
        } else if (is_floor != (grid_get(owners, vec_cell(inner->at)) != NONE)) {
            Point cell = vec_cell(is_floor ? rib->at : inner->at);
            Vec middle = {cell.x + 0.5, cell.y + 0.5};
            Vec beyond = is_floor ? inner->at : rib->at;
            add_bar(figure, vec_between(middle, beyond, 0.62 / vec_distance(middle, beyond)),
                    (is_floor ? inner : rib)->across, rib->left);
        }
    }
}

// Rails that stop short of a wall end at a buffer.
static void add_buffers(CourseFigure *figure, const Ribbon *ribbon, const Grid *owners) {
    for (int end = 0; end < 2; end++) {
        const Rib *rib = ribbon_rib(ribbon, end ? length_of(ribbon->ribs) - 1 : 0);
        double ahead = end ? 0.5 : -0.5;
        Vec beyond = {rib->at.x + ahead * rib->across.y, rib->at.y - ahead * rib->across.x};
        if (ribbon->is_cut_off[end] && grid_get(owners, vec_cell(beyond)) != NONE)
            add_bar(figure, rib->at, rib->across, 0.42);
    }
}

// Where a post stands by the rock on one side of a cell. Returns false if that is too far off.
static bool find_post(const Grid *owners, Point cell, Side side, double inset, Vec *post) {
    int space = grid_get(owners, cell);
    for (int i = 0; i <= PROP_REACH && grid_get(owners, cell) == space; i++) {
        *post = vec_move((Vec){cell.x + 0.5, cell.y + 0.5}, side, 0.5 - (i ? inset : 0.06));
        cell = point_step(cell, side);
    }
    return grid_get(owners, cell) == NONE;
}

// At every second cell of a passage, wherever the rails run straight.
static void add_props(CourseFigure *figure, const Course *rails, const Graph *graph,
                      const Grid *owners) {
    for (int i = 1; i + 1 < length_of(rails->points); i++) {
        Point before = course_cell(rails, i - 1);
        Point cell = course_cell(rails, i);
        Point after = course_cell(rails, i + 1);
        int space = grid_get(owners, cell);
        if (space == NONE || space_at(graph, space)->identity.kind != SPACE_PASSAGE ||
            (cell.x + cell.y) % 2 || (before.x != after.x && before.y != after.y) ||
            course_point(rails, i)->is_covered)
            continue;
        Side side = before.x == after.x ? SIDE_EAST : SIDE_SOUTH;
        double inset = space_at(graph, space)->floor.shape == SHAPE_CAVE ? 0.18 : 0.22;
        Stroke prop = {0};
        if (find_post(owners, cell, side, inset, &prop.from) &&
            find_post(owners, cell, side_opposite(side), inset, &prop.to))
            g_array_append_val(figure->props, prop);
    }
}

static void add_doorways(CourseFigure *figure, const Course *course, const Grid *owners) {
    for (int i = 1; i < length_of(course->points); i++) {
        const CoursePoint *point = course_point(course, i);
        Point from = course_cell(course, i - 1);
        Point to = course_cell(course, i);
        if (grid_get(owners, from) == grid_get(owners, to) || point[-1].is_covered ||
            point->is_covered)
            continue;
        double breadth = course->kind == COURSE_RAILS ? 0.74 : point->width + 0.1;
        Vec middle = vec_between(point[-1].at, point->at, 0.5);
        Box doorway =
            from.x == to.x ? box_around(middle, breadth, 0.6) : box_around(middle, 0.6, breadth);
        g_array_append_val(figure->doorways, doorway);
    }
}

CourseFigure course_figure_new(const Course *course, const Graph *graph, const Grid *owners) {
    CourseFigure figure = {.kind = course->kind,
                           .level = course->level,
                           .ribbons = ribbons_of_course(course, owners),
                           .bridges = g_array_copy(course->bridges),
                           .basins = g_array_copy(course->basins),
                           .doorways = ARRAY_OF(Box),
                           .bars = ARRAY_OF(Stroke),
                           .outfalls = ARRAY_OF(Stroke),
                           .props = ARRAY_OF(Stroke)};
    FOR_EACH (const Ribbon, ribbon, figure.ribbons) {
        if (!ribbon->is_covered && course->kind == COURSE_CHANNEL)
            add_gratings(&figure, ribbon, owners);
        if (!ribbon->is_covered && course->kind == COURSE_RAILS)
            add_buffers(&figure, ribbon, owners);
    }
    if (course->kind == COURSE_RAILS)
        add_props(&figure, course, graph, owners);
    if (!course_is_natural(course->kind))
        add_doorways(&figure, course, owners);
    return figure;
}

void course_figure_clear(CourseFigure *figure) {
    g_array_unref(figure->ribbons);
    g_array_unref(figure->bridges);
    g_array_unref(figure->basins);
    g_array_unref(figure->doorways);
    g_array_unref(figure->bars);
    g_array_unref(figure->outfalls);
    g_array_unref(figure->props);
}

// A branch ends on the line that it leaves, and needs no buffer there.
static void remove_buffers_on(GArray *buffers, const Course *line) {
    FOR_EACH (const CoursePoint, point, line->points)
        for (int i = length_of(buffers) - 1; i >= 0; i--) {
            Stroke buffer = AT(buffers, Stroke, i);
            if (vec_distance(vec_between(buffer.from, buffer.to, 0.5), point->at) < 0.8)
                g_array_remove_index(buffers, i);
        }
}

// Nothing holds up the roof over a stream or a chasm.
static void remove_props_over(GArray *props, const Course *gap) {
    FOR_EACH (const CoursePoint, point, gap->points)
        for (int i = length_of(props) - 1; !point->is_covered && i >= 0; i--) {
            Stroke prop = AT(props, Stroke, i);
            if (fmin(vec_distance(prop.from, point->at), vec_distance(prop.to, point->at)) <
                point->width / 2 + 0.8)
                g_array_remove_index(props, i);
        }
}

static void add_figure(GArray *figures, const Map *map, const Course *course, const Grid *owners) {
    CourseFigure figure = course_figure_new(course, map->graph, owners);
    FOR_EACH (const Course, other, map->courses) {
        if (other == course || other->level != course->level || course->kind != COURSE_RAILS)
            continue;
        if (other->kind == COURSE_RAILS)
            remove_buffers_on(figure.bars, other);
        else
            remove_props_over(figure.props, other);
    }
    g_array_append_val(figures, figure);
}

GArray *course_figures_of_level(const Map *map, int level, const Grid *owners) {
    GArray *figures = ARRAY_OF(CourseFigure);
    g_array_set_clear_func(figures, (GDestroyNotify)course_figure_clear);
    for (int is_rails = 0; is_rails < 2; is_rails++)
        FOR_EACH (const Course, course, map->courses)
            if (course->level == level && (course->kind == COURSE_RAILS) == is_rails)
                add_figure(figures, map, course, owners);
    return figures;
}

static void add_course_rings(GArray *rings, const CourseFigure *figure) {
    FOR_EACH (const Ribbon, ribbon, figure->ribbons)
        if (figure->kind != COURSE_RAILS && !ribbon->is_covered)
            rings_add(rings, NONE, ribbon_corners(ribbon));
}

GArray *rings_of_course(const CourseFigure *figure) {
    GArray *rings = rings_new();
    add_course_rings(rings, figure);
    return rings;
}

GArray *course_rings(const GArray *figures) {
    GArray *rings = rings_new();
    FOR_EACH (const CourseFigure, figure, figures)
        add_course_rings(rings, figure);
    return rings;
}

static void add_apron(const Rib *rib, bool is_last, double depth, GArray *aprons) {
    Side ahead = fabs(rib->across.y) > fabs(rib->across.x)
                     ? (rib->across.y > 0 ? SIDE_EAST : SIDE_WEST)
                     : (rib->across.x > 0 ? SIDE_NORTH : SIDE_SOUTH);
    Vec middle = vec_move(rib->at, is_last ? ahead : side_opposite(ahead), depth / 2);
    double breadth = rib->left + rib->right;
    Box apron = side_is_east_or_west(ahead) ? box_around(middle, depth, breadth)
                                            : box_around(middle, breadth, depth);
    g_array_append_val(aprons, apron);
}

void courses_add_aprons(const GArray *figures, const Grid *owners, double depth, GArray *aprons) {
    FOR_EACH (const CourseFigure, figure, figures) {
        FOR_EACH (const Ribbon, ribbon, figure->ribbons) {
            for (int end = 0; figure->kind != COURSE_RAILS && !ribbon->is_covered && end < 2;
                 end++) {
                const Rib *rib = ribbon_rib(ribbon, end ? length_of(ribbon->ribs) - 1 : 0);
                if (ribbon->is_cut_off[end] && !rect_has(owners->bounds, vec_cell(rib->at)))
                    add_apron(rib, end, depth, aprons);
            }
        }
    }
}

bool courses_have_basin_at(const GArray *figures, Vec at, double margin) {
    FOR_EACH (const CourseFigure, figure, figures) {
        FOR_EACH (const Rect, basin, figure->basins) {
            double radius = MIN(basin->w, basin->h) / 2.0;
            Box spine = box_grow(box_of_rect(*basin), -radius);
            Vec nearest = {CLAMP(at.x, spine.x, spine.x + spine.w),
                           CLAMP(at.y, spine.y, spine.y + spine.h)};
            if (vec_distance(at, nearest) < radius + margin)
                return true;
        }
    }
    return false;
}

Box bridge_deck(Bridge bridge, CourseKind kind) {
    double rest = course_is_natural(kind) ? 0.55 : 0.2;
    double inset = course_is_natural(kind) ? 0.03 : 0.1;
    Box box = box_of_rect(bridge.cells);
    return bridge.axis == AXIS_X ? box_around(box_centre(box), box.w + 2 * rest, box.h - 2 * inset)
                                 : box_around(box_centre(box), box.w - 2 * inset, box.h + 2 * rest);
}

static void add_ribbon_obstacles(const Ribbon *ribbon, CourseKind kind, Obstacles *obstacles) {
    for (int i = 1; i < length_of(ribbon->ribs); i++) {
        const Rib *rib = ribbon_rib(ribbon, i);
        if (ribbon->is_covered || !course_is_natural(kind))
            obstacles_add_line(obstacles, rib[-1].at, rib->at,
                               ribbon->is_covered ? 0.5 : 1.8 * rib->left);
        else
            obstacles_add_line(obstacles, rib_edge(rib, HAND_LEFT, 0.25),
                               rib_edge(rib, HAND_RIGHT, 0.25), 0.6);
    }
}

void courses_add_obstacles(const GArray *figures, Obstacles *obstacles) {
    FOR_EACH (const CourseFigure, figure, figures) {
        FOR_EACH (const Ribbon, ribbon, figure->ribbons)
            if (!ribbon->is_covered || figure->kind == COURSE_CHASM ||
                figure->kind == COURSE_CHANNEL)
                add_ribbon_obstacles(ribbon, figure->kind, obstacles);
        FOR_EACH (const Bridge, bridge, figure->bridges)
            obstacles_add(obstacles, bridge_deck(*bridge, figure->kind));
        FOR_EACH (const Rect, basin, figure->basins)
            obstacles_add(obstacles, box_of_rect(*basin));
    }
}
