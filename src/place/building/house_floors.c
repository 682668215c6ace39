#include "place/building/house_floors.h"

enum { ARC_STEPS = 12 }; // to a quarter

// A tower's square, and which of its corners are cut off. A corner goes by the side before it.
typedef struct {
    Rect square;
    bool is_cut[SIDE_COUNT];
    bool is_curved; // or else its corners are cut straight
} TowerFigure;

// A corner stays square where another block meets the tower, so that no crevice opens between them.
static TowerFigure figure_of_tower(const FloorPlan *plan, int block, Shape shape) {
    const StoreyPlan *ground = &plan->storeys[0];
    TowerFigure tower = {.square = ground->boxes[block],
                         .is_curved = shape == SHAPE_ROUND || shape == SHAPE_HALF_ROUND};
    FOR_SIDES (side) {
        Rect corner = rect_intersection(rect_edge(tower.square, side),
                                        rect_edge(tower.square, side_turn(side, 1)));
        Rect quarter = rect_intersection(rect_grow(corner, tower.square.w / 2 - 1), tower.square);
        tower.is_cut[side] = true;
        for (int other = 0; other < MOST_BLOCKS; other++)
            if (other != block && ground->roots[other] != NONE &&
                wall_between(quarter, ground->boxes[other]))
                tower.is_cut[side] = false;
    }
    return tower;
}

// Clockwise. The curve is a chord pushed out to the circle, as a square root is the same on every
// machine and a sine is not.
static GArray *outline_of_tower(const TowerFigure *tower) {
    GArray *outline = ARRAY_OF(Vec);
    double radius = tower->square.w / 2.0;
    double flat = radius - octagon_cut((Size){tower->square.w, tower->square.h});
    FOR_SIDES (side) {
        Point ahead = point_step((Point){0, 0}, side);
        Point aside = point_step((Point){0, 0}, side_turn(side, 1));
        int count = !tower->is_cut[side] ? 1 : tower->is_curved ? ARC_STEPS + 1 : 2;
        for (int i = 0; i < count; i++) {
            Vec reach = {radius, radius};
            if (count == 2)
                reach = i ? (Vec){flat, radius} : (Vec){radius, flat};
            if (count > 2) {
                double chord = sqrt((ARC_STEPS - i) * (ARC_STEPS - i) + i * i);
                reach = (Vec){radius * (ARC_STEPS - i) / chord, radius * i / chord};
            }
            Vec corner = {tower->square.x + radius + reach.x * ahead.x + reach.y * aside.x,
                          tower->square.y + radius + reach.x * ahead.y + reach.y * aside.y};
            g_array_append_val(outline, corner);
        }
    }
    return outline;
}

// How far a place lies within one side of a box.
static double depth_within(Rect box, Side side, Vec at) {
    const double depths[] = {at.y - box.y, box.x + box.w - at.x, box.y + box.h - at.y,
                             at.x - box.x};
    return depths[side];
}

static void add_corner(GArray *outline, Vec at) {
    at = vec_to_hundredths(at);
    const Vec *last = outline->len ? &AT(outline, Vec, outline->len - 1) : NULL;
    if (!last || last->x != at.x || last->y != at.y)
        g_array_append_val(outline, at);
}

// Sutherland and Hodgman's method, one side of the box at a time.
static void clip_outline(GArray *outline, Rect box) {
    FOR_SIDES (side) {
        g_autoptr(GArray) whole = g_array_copy(outline);
        g_array_set_size(outline, 0);
        for (int i = 0; i < length_of(whole); i++) {
            Vec from = AT(whole, Vec, i);
            Vec to = AT(whole, Vec, (i + 1) % length_of(whole));
            double before = depth_within(box, side, from);
            double after = depth_within(box, side, to);
            if (before >= 0)
                add_corner(outline, from);
            if (before * after < 0)
                add_corner(outline, (Vec){from.x + (to.x - from.x) * before / (before - after),
                                          from.y + (to.y - from.y) * before / (before - after)});
        }
    }
}

static bool tower_has(const TowerFigure *tower, Point cell) {
    Point within = {cell.x - tower->square.x, cell.y - tower->square.y};
    int across = tower->square.w;
    bool is_east = 2 * within.x >= across;
    Side corner = 2 * within.y < across ? (is_east ? SIDE_NORTH : SIDE_WEST)
                                        : (is_east ? SIDE_EAST : SIDE_SOUTH);
    Figure octagon = {.shape = SHAPE_OCTAGON, .size = {across, across}};
    return !tower->is_cut[corner] ||
           (tower->is_curved ? circle_has(across, within) : figure_has(&octagon, within));
}

static void round_off(const TowerFigure *tower, Rect box, Grid *cells, Space *space) {
    FOR_CELLS (cell, box)
        if (!tower_has(tower, cell))
            grid_set(cells, cell, NONE);
    g_autoptr(GArray) outline = outline_of_tower(tower);
    clip_outline(outline, box);
    append_all(space->floor.outline, outline);
}

// A room's own box comes first among its cells, so that it is not taken for its hallway.
static void lay_room(const Construction *construction, const FloorPlan *plan, int index) {
    const HouseRoom *room = &plan->brief->rooms[index];
    const SliceNode *node = &plan->nodes[index];
    Space *space = built_space(construction, room->space);
    g_autoptr(Grid) cells = grid_new(node->box);
    grid_fill(cells, node->box, 0);
    if (node->corner_room != NONE)
        grid_fill(cells, plan->nodes[node->corner_room].box, NONE);
    if (room->is_round) {
        TowerFigure tower =
            figure_of_tower(plan, room->tower, construction->zoning->tower_shapes[room->tower]);
        round_off(&tower, node->box, cells, space);
    } else {
        space->floor.shape = SHAPE_RECT;
    }
    grid_collect_rects(cells, 0, space->floor.cells);
    if (node->partner != NONE)
        g_array_append_val(space->floor.cells, plan->nodes[node->partner].box);
    if (!enclosure_is_open(space->floor.enclosure))
        space->floor.enclosure = ENCLOSURE_HOUSE;
}

// A yard may have had to lie within the house, and nothing can stand on it.
static bool covers_a_yard(const Construction *construction, const FloorPlan *plan) {
    const HouseBrief *brief = plan->brief;
    for (int i = 0; i < brief->room_count; i++) {
        const Space *yard = built_space(construction, brief->rooms[i].space);
        for (int j = 0; enclosure_is_open(yard->floor.enclosure) && j < brief->room_count; j++) {
            const Space *room = built_space(construction, brief->rooms[j].space);
            if (room->floor.level < yard->floor.level &&
                yard->floor.level <= construction->zoning->ground_level &&
                rect_overlaps(space_bounds(room), space_bounds(yard)))
                return true;
        }
    }
    return false;
}

bool lay_house_floors(Construction *construction, const FloorPlan *plan) {
    for (int i = 0; i < plan->brief->room_count; i++) {
        lay_room(construction, plan, i);
        if (!has_floor(construction, plan->brief->rooms[i].space))
            return false;
    }
    construction_forget(construction);
    return !covers_a_yard(construction, plan);
}
