#include "model/symmetry.h"

#include "base/limits.h"

typedef struct {
    Side north, east; // the sides that these become
    Rect bounds;
    Point corner;
} Symmetry;

static bool mirrors(const Symmetry *symmetry) {
    return symmetry->east != side_turn(symmetry->north, 1);
}

static Side map_side(const Symmetry *symmetry, Side side) {
    if (side == SIDE_NONE)
        return SIDE_NONE;
    return side_turn(symmetry->north, mirrors(symmetry) ? -(int)side : (int)side);
}

// For a facing that stands for the corner clockwise from it.
static Side map_corner(const Symmetry *symmetry, Side facing) {
    return facing == SIDE_NONE ? SIDE_NONE
                               : map_side(symmetry, side_turn(facing, mirrors(symmetry)));
}

static Vec map_vec(const Symmetry *symmetry, Vec at) {
    Rect bounds = symmetry->bounds;
    double x = side_is_forward(symmetry->east) ? at.x - bounds.x : bounds.x + bounds.w - at.x;
    double y = side_is_forward(symmetry->north) ? bounds.y + bounds.h - at.y : at.y - bounds.y;
    Point corner = symmetry->corner;
    return side_is_east_or_west(symmetry->east) ? (Vec){corner.x + x, corner.y + y}
                                                : (Vec){corner.x + y, corner.y + x};
}

static Size map_size(const Symmetry *symmetry, Size size) {
    return side_is_east_or_west(symmetry->east) ? size : (Size){size.h, size.w};
}

// The north-west corner that a box gets.
static Vec map_box_corner(const Symmetry *symmetry, Vec corner, Size size) {
    Vec one = map_vec(symmetry, corner);
    Vec other = map_vec(symmetry, (Vec){corner.x + size.w, corner.y + size.h});
    return (Vec){MIN(one.x, other.x), MIN(one.y, other.y)};
}

static Rect map_rect(const Symmetry *symmetry, Rect rect) {
    Vec corner = map_box_corner(symmetry, (Vec){rect.x, rect.y}, (Size){rect.w, rect.h});
    Size size = map_size(symmetry, (Size){rect.w, rect.h});
    return (Rect){(int)corner.x, (int)corner.y, size.w, size.h};
}

static Point map_first_cell(const Symmetry *symmetry, Rect cells) {
    Rect mapped = map_rect(symmetry, cells);
    return (Point){mapped.x, mapped.y};
}

static void map_space(const Symmetry *symmetry, Space *space) {
    SpaceFloor *floor = &space->floor;
    FOR_EACH (Rect, cells, floor->cells)
        *cells = map_rect(symmetry, *cells);
    FOR_EACH (Point, cell, floor->under)
        *cell = map_first_cell(symmetry, rect_of_cell(*cell));
    FOR_EACH (Vec, point, floor->outline)
        *point = vec_shift_exactly(map_vec(symmetry, *point), (Point){0, 0});
    if (shape_points_somewhere(floor->shape))
        floor->facing = floor->shape == SHAPE_L ? map_corner(symmetry, floor->facing)
                                                : map_side(symmetry, floor->facing);
    if (!space->wish.corridor.breadth)
        space->wish.size = map_size(symmetry, space->wish.size);
    FOR_EACH (Fixture, fixture, space->wish.fixtures)
        fixture->side = map_side(symmetry, fixture->side);
}

// A label's facing says how its text is set, which does not turn.
static void map_mark(const Symmetry *symmetry, Mark *mark) {
    Vec corner = map_box_corner(symmetry, (Vec){mark->x, mark->y}, mark->size);
    bool is_slanted = mark->kind == MARK_SYMBOL && mark->side == SIDE_NONE &&
                      !symbol_is(mark->symbol, ROLES_FEATURE);
    if (mark->kind == MARK_DIAGONAL || mark->kind == MARK_ARC || is_slanted)
        mark->facing = map_corner(symmetry, mark->facing);
    else if (mark->kind == MARK_SYMBOL && mark->side == SIDE_NONE)
        mark->facing = map_side(symmetry, mark->facing);
    mark->x = corner.x;
    mark->y = corner.y;
    mark->size = map_size(symmetry, mark->size);
    mark->side = map_side(symmetry, mark->side);
}

static void map_feature(const Symmetry *symmetry, Feature *feature) {
    Vec origin = map_vec(symmetry, (Vec){0, 0});
    Vec tip = map_vec(symmetry, feature->offset);
    feature->cells = map_rect(symmetry, feature->cells);
    feature->facing = map_side(symmetry, feature->facing);
    feature->offset = vec_to_hundredths((Vec){tip.x - origin.x, tip.y - origin.y});
    feature->angle = mirrors(symmetry) ? 0 - feature->angle : feature->angle;
}

// What lies exactly on the line of a wall stays on its own side of it. `owners` is of the new map.
static void map_dressing(const Symmetry *symmetry, const Grid *owners, Dressing *dressing) {
    Point cell = map_first_cell(symmetry, rect_of_cell(dressing_cell(dressing)));
    dressing->at = vec_to_hundredths(map_vec(symmetry, dressing->at));
    if (grid_get(owners, dressing_cell(dressing)) != grid_get(owners, cell))
        dressing->at =
            (Vec){fmin(dressing->at.x, cell.x + 0.99), fmin(dressing->at.y, cell.y + 0.99)};
    double angle = mirrors(symmetry) ? -dressing->angle : dressing->angle;
    dressing->angle = fmod(facing_angle(map_side(symmetry, SIDE_SOUTH)) + angle + 360, 360);
}

static void map_course(const Symmetry *symmetry, Course *course) {
    FOR_EACH (CoursePoint, point, course->points)
        point->at = vec_to_hundredths(map_vec(symmetry, point->at));
    FOR_EACH (Bridge, bridge, course->bridges) {
        bridge->cells = map_rect(symmetry, bridge->cells);
        if (!side_is_east_or_west(symmetry->east))
            bridge->axis = axis_across(bridge->axis);
    }
    FOR_EACH (Rect, basin, course->basins)
        *basin = map_rect(symmetry, *basin);
}

Rect map_floor_bounds(const Map *map) {
    Rect bounds = {0};
    FOR_EACH (const Space, space, map->graph->spaces)
        bounds = rect_union(bounds, space_bounds(space));
    return bounds;
}

void transform_map(Map *map, Side north, Side east, Point corner) {
    Symmetry symmetry = {
        .north = north, .east = east, .bounds = map_floor_bounds(map), .corner = corner};
    FOR_EACH (Space, space, map->graph->spaces)
        map_space(&symmetry, space);
    FOR_EACH (Link, link, map->graph->links) {
        link->side = map_side(&symmetry, link->side);
        link->far_side = map_side(&symmetry, link->far_side);
    }
    FOR_EACH (Opening, opening, map->openings) {
        opening->cell = map_first_cell(&symmetry, opening_cells(opening));
        opening->side = map_side(&symmetry, opening->side);
    }
    FOR_EACH (Feature, feature, map->features)
        map_feature(&symmetry, feature);
    FOR_EACH (Mark, mark, map->marks)
        map_mark(&symmetry, mark);
    FOR_EACH (Course, course, map->courses)
        map_course(&symmetry, course);
    FOR_EACH (Street, street, map->streets)
        FOR_EACH (Vec, point, street->points)
            *point = vec_to_hundredths(map_vec(&symmetry, *point));
    Grid *owners[LIMIT_LEVELS + 1] = {NULL};
    FOR_EACH (Dressing, dressing, map->dressing) {
        if (!owners[dressing->level])
            owners[dressing->level] = map_owners(map, dressing->level, 0);
        map_dressing(&symmetry, owners[dressing->level], dressing);
    }
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        g_free(owners[level]);
}

Vec transform_point(const Map *map, Side north, Side east, Point corner, Vec at) {
    return map_vec(
        &(Symmetry){
            .north = north, .east = east, .bounds = map_floor_bounds(map), .corner = corner},
        at);
}
