#include "place/house/cutting.h"

enum {
    PRICE_OFF_MIDDLE = 10,  // a centred wing that misses by half a cell
    PRICE_SLIGHT_STEP = 25, // a wing one cell short of flush
    PRICE_SLIVER = 300,
    PRICE_SMALL_WING = 30,
    PRICE_SLOT = 200, // between two wings
    PRICE_WINGS_MEET = 400,
    PRICE_OF_DEPTH = 25, // for each cell too many
    PRICE_SHORT_CELLAR = 5,
    PRICE_SHORT_STOREY = 45,
    PRICE_BARELY_SHORT = 420,
    LONGEST_BLOCK_ASPECT = 220, // in hundredths
    LONGEST_BLOCK = 1200,
};

int floor_within(const FloorPlan *plan, int room, Rect box) {
    const HouseBrief *brief = plan->brief;
    if (room >= brief->room_count || !brief->rooms[room].is_round)
        return box.w * box.h;
    int block = brief->rooms[room].tower;
    const TowerCircle *circle = &brief->towers[block];
    Rect square = plan->storeys[0].boxes[block];
    box = rect_intersection(box, square);
    if (rect_is_empty(box))
        return 0;
    int lines = circle->diameter + 1;
    const int *top = &circle->cells[(box.y - square.y) * lines + box.x - square.x];
    const int *bottom = &top[box.h * lines];
    return bottom[box.w] - bottom[0] - top[box.w] + top[0];
}

static int sum_areas(FloorPlan *plan, int node) {
    SliceNode *own = &plan->nodes[node];
    if (!is_leaf(plan, node))
        own->area = sum_areas(plan, own->halves[0]) + sum_areas(plan, own->halves[1]);
    return own->area;
}

// The cells across a passage or a hallway, or 0 for any other node.
static int breadth_of(const FloorPlan *plan, int node) {
    if (node < plan->brief->room_count)
        return plan->brief->rooms[node].breadth;
    return is_leaf(plan, node);
}

typedef struct {
    FloorPlan *plan;
    int block;
    bool has_misjudged; // a passage came out much longer or shorter than was allowed for
    bool has_stray;     // a room is in a tower that is not its own, or out of its own
} TreeCutter;

static void give_box(TreeCutter *cutter, int leaf, Rect box) {
    const HouseBrief *brief = cutter->plan->brief;
    SliceNode *node = &cutter->plan->nodes[leaf];
    node->box = box;
    node->block = (int8_t)cutter->block;
    node->corner_room = NONE;
    int tower = leaf < brief->room_count ? brief->rooms[leaf].tower : NONE;
    cutter->has_stray |= tower != (brief->towers[cutter->block].diameter ? cutter->block : NONE);
    if (breadth_of(cutter->plan, leaf)) {
        int area = MAX(box.w * box.h, 2);
        cutter->has_misjudged |= ABS(area - node->area) > 3;
        node->area = area;
    }
}

// A room of at most half its sibling's area may take a corner of it, which makes an L.
static bool cut_corner(TreeCutter *cutter, const SliceNode *cut, Rect box) {
    const HouseBrief *brief = cutter->plan->brief;
    if (MAX(cut->halves[0], cut->halves[1]) >= brief->room_count)
        return false;
    bool is_first = brief->rooms[cut->halves[0]].area < brief->rooms[cut->halves[1]].area;
    int16_t small = cut->halves[!is_first];
    int16_t large = cut->halves[is_first];
    const HouseRoom *room = &brief->rooms[small];
    Size size = cut->axis == AXIS_X ? room->size : (Size){room->size.h, room->size.w};
    if (room->breadth || brief->rooms[large].breadth || room->is_round ||
        2 * room->area > brief->rooms[large].area || box.w < size.w + 2 || box.h < size.h + 2)
        return false;
    give_box(cutter, large, box);
    give_box(cutter, small,
             (Rect){cut->corner == 1 ? box.x : box.x + box.w - size.w,
                    is_first ? box.y : box.y + box.h - size.h, size.w, size.h});
    cutter->plan->nodes[large].corner_room = small;
    return true;
}

static void cut_tree(TreeCutter *cutter, int node, Rect box) {
    const FloorPlan *plan = cutter->plan;
    const SliceNode *cut = &plan->nodes[node];
    if (is_leaf(plan, node)) {
        give_box(cutter, node, box);
        return;
    }
    if (cut->corner && cut_corner(cutter, cut, box))
        return;
    int length = rect_length(box, (Axis)cut->axis);
    int first = breadth_of(plan, cut->halves[0]);
    if (!first && breadth_of(plan, cut->halves[1]))
        first = length - breadth_of(plan, cut->halves[1]);
    else if (!first)
        first =
            (int)((double)length * plan->nodes[cut->halves[0]].area / cut->area + 0.5) + cut->nudge;
    first = MAX(MIN(MAX(first, 1), length - 1), 0);
    bool is_across = cut->axis == AXIS_X;
    cut_tree(cutter, cut->halves[0],
             is_across ? (Rect){box.x, box.y, first, box.h} : (Rect){box.x, box.y, box.w, first});
    cut_tree(cutter, cut->halves[1],
             is_across ? (Rect){box.x + first, box.y, box.w - first, box.h}
                       : (Rect){box.x, box.y + first, box.w, box.h - first});
}

static int area_in_block(const FloorPlan *plan, int storey, int block) {
    int root = plan->storeys[storey].roots[block];
    return root == NONE ? 0 : plan->nodes[root].area;
}

static int divide_rounding(int dividend, int divisor) {
    return (2 * dividend + divisor) / (2 * divisor);
}

// It suits the mean of the storeys that fill the whole block.
static int length_of_block(const FloorPlan *plan, int block, int depth) {
    int area = 0;
    int storeys = 0;
    for (int i = 0; i < plan->brief->storey_count; i++) {
        if (area_in_block(plan, i, block) && plan->storeys[i].kept_ends[block] == SIDE_NONE) {
            area += area_in_block(plan, i, block);
            storeys++;
        }
    }
    return divide_rounding(area, MAX(storeys, 1) * depth) + plan->blocks[block].stretch;
}

static int price_proportions(const HouseBrief *brief, int length, int depth) {
    int aspect = 100 * MAX(length, depth) / MIN(length, depth);
    return MAX(aspect - LONGEST_BLOCK_ASPECT, 0) / 3 +
           PRICE_OF_DEPTH * MAX(MIN(length, depth) - brief->deepest_block, 0);
}

static int price_wing_pair(const FloorPlan *plan, const Rect *boxes, int one, int other) {
    int across = overlap_along(boxes[one], boxes[other], AXIS_X);
    int down = overlap_along(boxes[one], boxes[other], AXIS_Y);
    int least = MIN(across, down);
    if (least > 0)
        return IMPOSSIBLE;
    if ((across == 0 && down == 0) || (least < 0 && least > -3 && MAX(across, down) > 0))
        return PRICE_SLOT;
    return least == 0 && plan->blocks[one].side != plan->blocks[other].side ? PRICE_WINGS_MEET : 0;
}

static int lay_wing(const FloorPlan *plan, int index, Rect *boxes) {
    const HouseBrief *brief = plan->brief;
    const HouseBlock *wing = &plan->blocks[index];
    Axis axis = side_axis(wing->side);
    int wall = rect_length(boxes[0], axis_across(axis));
    int diameter = brief->towers[index].diameter;
    int depth = diameter ? diameter : wing->depth ? wing->depth : wall;
    int length = diameter ? diameter : length_of_block(plan, index, depth);
    if (length < 1 || length > LONGEST_BLOCK)
        return IMPOSSIBLE;
    int inset = wing->alignment == ALIGN_START
                    ? 0
                    : (wall - depth) / (wing->alignment == ALIGN_END ? 1 : 2);
    Point corner =
        point_at(axis, side_is_forward(wing->side) ? rect_end(boxes[0], axis) : -length, inset);
    Point size = point_at(axis, length, depth);
    boxes[index] = (Rect){corner.x, corner.y, size.x, size.y};
    bool is_porch = plan->storeys[0].roots[index] == brief->front_room;
    int price = price_proportions(brief, length, depth);
    price += wing->alignment == ALIGN_MIDDLE && (wall - depth) % 2 ? PRICE_OFF_MIDDLE : 0;
    price += ABS(wall - depth) == 1 ? PRICE_SLIGHT_STEP : 0;
    price += MIN(length, depth) < 2 ? PRICE_SLIVER : length < 3 ? PRICE_SMALL_WING : 0;
    price += 7 * length * depth < brief->ground_area && !is_porch ? PRICE_SMALL_WING : 0;
    price += depth <= wall ? 0 : depth - wall > 2 * length ? 50 : 10;
    for (int other = 1; other < index && price < IMPOSSIBLE; other++)
        price +=
            plan->storeys[0].roots[other] == NONE ? 0 : price_wing_pair(plan, boxes, index, other);
    return price;
}

static int lay_blocks(const FloorPlan *plan, Rect *boxes) {
    int diameter = plan->brief->towers[0].diameter;
    int depth = diameter ? diameter : plan->blocks[0].depth;
    int length = diameter ? diameter : length_of_block(plan, 0, depth);
    if (length < 1 || length > LONGEST_BLOCK)
        return IMPOSSIBLE;
    boxes[0] = (Rect){0, 0, length, depth};
    int price = price_proportions(plan->brief, length, depth);
    for (int i = 1; i < MOST_BLOCKS && price < IMPOSSIBLE; i++)
        price += plan->storeys[0].roots[i] == NONE ? 0 : lay_wing(plan, i, boxes);
    return price;
}

static Rect part_at(Rect box, Side end, int length) {
    Rect edge = rect_edge(box, end);
    return rect_union(edge, rect_move(edge, end, 1 - length));
}

static bool uses_one_block(const StoreyPlan *storey) {
    int count = 0;
    for (int block = 0; block < MOST_BLOCKS; block++)
        count += storey->roots[block] != NONE;
    return count == 1;
}

// A storey that stops short takes only the length that it needs, and a very small one less depth
// too. A cellar needs nothing beneath it, so it may as well run on past the house.
static int shorten_block(const FloorPlan *plan, int index, int block, Rect *box) {
    const HouseStorey *storey = &plan->brief->storeys[index];
    Side end = (Side)plan->storeys[index].kept_ends[block];
    int area = area_in_block(plan, index, block);
    int full = rect_length(*box, side_axis(end));
    int depth = rect_length(*box, axis_across(side_axis(end)));
    int length = MAX(divide_rounding(area, depth), 1);
    if (length >= full) {
        bool runs_on = storey->is_cellar && uses_one_block(&plan->storeys[index]);
        *box = part_at(*box, end, runs_on ? MIN(length, LONGEST_BLOCK) : full);
        return runs_on && length > full ? PRICE_SHORT_STOREY : 0;
    }
    int price = storey->is_cellar   ? PRICE_SHORT_CELLAR
                : full - length < 3 ? PRICE_BARELY_SHORT
                                    : PRICE_SHORT_STOREY;
    int squarer = MAX(side_for_area(area), 3);
    if (3 * length < 2 * depth && squarer < depth - (storey->is_cellar ? 0 : 2)) {
        Side flank = side_is_east_or_west(end) ? SIDE_NORTH : SIDE_WEST;
        *box = part_at(*box, plan->keeps_to_start ? flank : side_opposite(flank), squarer);
        length = CLAMP(divide_rounding(area, squarer), 1, full);
    }
    *box = part_at(*box, end, length);
    return price;
}

static bool is_round_storey(const FloorPlan *plan, int storey, int block) {
    if (!plan->brief->towers[block].diameter)
        return false;
    FOR_EACH (const int, room, plan->brief->storeys[storey].rooms)
        if (plan->brief->rooms[*room].tower == block && plan->brief->rooms[*room].is_round)
            return true;
    return false;
}

static int cut_storey(TreeCutter *cutter, int index, const Rect *ground_boxes) {
    FloorPlan *plan = cutter->plan;
    StoreyPlan *storey = &plan->storeys[index];
    int support = plan->brief->storeys[index].support;
    int price = 0;
    for (int block = 0; block < MOST_BLOCKS; block++) {
        if (storey->roots[block] == NONE)
            continue;
        bool is_whole = support == NONE || is_round_storey(plan, index, block);
        Rect box = is_whole ? ground_boxes[block] : plan->storeys[support].boxes[block];
        if (!is_whole && storey->kept_ends[block] != SIDE_NONE)
            price += shorten_block(plan, index, block, &box);
        storey->is_stale |= !rect_equal(box, storey->boxes[block]);
        storey->boxes[block] = box;
    }
    for (int block = 0; storey->is_stale && block < MOST_BLOCKS; block++) {
        cutter->block = block;
        if (storey->roots[block] != NONE)
            cut_tree(cutter, storey->roots[block], storey->boxes[block]);
    }
    return price;
}

// Returns false if a storey uses a block that its support does not.
static bool sum_storeys(FloorPlan *plan) {
    for (int i = 0; i < plan->brief->storey_count; i++) {
        const StoreyPlan *storey = &plan->storeys[i];
        int support = MAX(plan->brief->storeys[i].support, 0);
        for (int block = 0; block < MOST_BLOCKS; block++) {
            if (storey->roots[block] != NONE && plan->storeys[support].roots[block] == NONE)
                return false;
            if (storey->roots[block] != NONE && storey->is_stale)
                sum_areas(plan, storey->roots[block]);
        }
    }
    return plan->storeys[0].roots[0] != NONE;
}

// A passage's area is known only once it has been cut, so a plan may be cut twice.
int cut_floor_plan(FloorPlan *plan) {
    int price = 0;
    TreeCutter cutter = {.plan = plan, .has_misjudged = true};
    for (int pass = 0; pass < 2 && cutter.has_misjudged; pass++) {
        Rect boxes[MOST_BLOCKS];
        cutter.has_misjudged = false;
        price = sum_storeys(plan) ? lay_blocks(plan, boxes) : IMPOSSIBLE;
        if (price >= IMPOSSIBLE)
            return IMPOSSIBLE;
        for (int i = 0; i < plan->brief->storey_count; i++)
            price += cut_storey(&cutter, i, boxes);
    }
    return cutter.has_stray ? IMPOSSIBLE : price;
}
