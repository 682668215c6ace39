#include "place/house/plan_moves.h"

enum { FARTHEST_NUDGE = 3 };

typedef struct {
    FloorPlan *plan;
    Random *random;
    int room, storey;
    int node; // the room, or its hallway
} PlanMove;

// A search rolls millions of these, so this spares the division that random_below needs to be
// exactly fair.
static int roll(const PlanMove *move, int bound) {
    return (int)((random_next(move->random) >> 32) * (uint64_t)bound >> 32);
}

static const GArray *rooms_of_storey(const PlanMove *move) {
    return move->plan->brief->storeys[move->storey].rooms;
}

static int any_of(const PlanMove *move, const GArray *numbers) {
    return AT(numbers, int, roll(move, length_of(numbers)));
}

// Goes up the tree, each step with this chance.
static int climb(const PlanMove *move, int node, int percent) {
    while (move->plan->nodes[node].parent != NONE && roll(move, 100) < percent)
        node = move->plan->nodes[node].parent;
    return node;
}

// One of the cuts above the node, or NONE if it is a root.
static int cut_above(const PlanMove *move, int percent) {
    int parent = move->plan->nodes[move->node].parent;
    return parent == NONE ? NONE : climb(move, parent, percent);
}

static void swap_halves(SliceNode *cut) {
    int16_t first = cut->halves[0];
    cut->halves[0] = cut->halves[1];
    cut->halves[1] = first;
    cut->nudge = (int8_t)-cut->nudge;
}

static void mirror_tree(FloorPlan *plan, int node, Axis axis) {
    if (is_leaf(plan, node))
        return;
    SliceNode *cut = &plan->nodes[node];
    if ((Axis)cut->axis == axis)
        swap_halves(cut);
    mirror_tree(plan, cut->halves[0], axis);
    mirror_tree(plan, cut->halves[1], axis);
}

static void transpose_tree(FloorPlan *plan, int node) {
    if (is_leaf(plan, node))
        return;
    SliceNode *cut = &plan->nodes[node];
    cut->axis = (int8_t)axis_across((Axis)cut->axis);
    transpose_tree(plan, cut->halves[0]);
    transpose_tree(plan, cut->halves[1]);
}

static void roll_cut(const PlanMove *move, int node, int corner_percent) {
    SliceNode *cut = &move->plan->nodes[node];
    cut->axis = (int8_t)roll(move, 2);
    cut->corner = (int8_t)(roll(move, 100) < corner_percent ? 1 + roll(move, 2) : 0);
    cut->nudge = 0;
}

static void plant(const PlanMove *move, int node, int beside) {
    roll_cut(move, attach_node(move->plan, move->storey, node, beside, roll(move, 2)), 12);
}

static bool swap_places(const PlanMove *move) {
    FloorPlan *plan = move->plan;
    int one = climb(move, move->node, 20);
    int other = climb(move, any_of(move, rooms_of_storey(move)), 20);
    if (is_beneath(plan, one, other) || is_beneath(plan, other, one))
        return false;
    int16_t *holder = holder_of(plan, move->storey, one);
    *holder_of(plan, move->storey, other) = (int16_t)one;
    *holder = (int16_t)other;
    int16_t parent = plan->nodes[one].parent;
    plan->nodes[one].parent = plan->nodes[other].parent;
    plan->nodes[other].parent = parent;
    return true;
}

// Another room that touches `target`, or else that itself.
static int room_next_to(const PlanMove *move, int target) {
    const GArray *rooms = rooms_of_storey(move);
    const SliceNode *nodes = move->plan->nodes;
    for (int i = 0, place = roll(move, length_of(rooms)); i < length_of(rooms); i++) {
        place = place + 1 < length_of(rooms) ? place + 1 : 0;
        int other = AT(rooms, int, place);
        if (other != move->room && other != target &&
            wall_between(nodes[other].box, nodes[target].box))
            return other;
    }
    return target;
}

// Mostly by a room that it is linked to. A passage is better met by splitting a room along it.
static bool replant(const PlanMove *move) {
    FloorPlan *plan = move->plan;
    const HouseBrief *brief = plan->brief;
    const GArray *neighbours = brief->rooms[move->room].neighbours;
    int target =
        any_of(move, neighbours->len && roll(move, 5) ? neighbours : rooms_of_storey(move));
    bool is_passage = brief->rooms[target].breadth > 0;
    if (plan->nodes[target].partner != NONE && roll(move, 2)) {
        target = plan->nodes[target].partner;
        is_passage = true;
    }
    if (roll(move, is_passage ? 10 : 3) > 1)
        target = room_next_to(move, target);
    int node = climb(move, move->node, 25);
    if (is_beneath(plan, target, node))
        return false;
    detach_node(plan, move->storey, node);
    plant(move, node, climb(move, target, 35));
    return true;
}

static bool turn_part(const PlanMove *move) {
    int cut = cut_above(move, 50);
    int how = roll(move, 6);
    if (cut == NONE)
        return false;
    if (how == 0)
        roll_cut(move, cut, 66);
    else if (how < 3)
        swap_halves(&move->plan->nodes[cut]);
    else if (how < 5)
        mirror_tree(move->plan, cut, how == 3 ? AXIS_X : AXIS_Y);
    else
        transpose_tree(move->plan, cut);
    return true;
}

// A rotation of the tree, which keeps the order of its leaves.
static bool regroup(const PlanMove *move) {
    SliceNode *nodes = move->plan->nodes;
    int lower = cut_above(move, 40);
    int upper = lower == NONE ? NONE : nodes[lower].parent;
    if (upper == NONE)
        return false;
    bool is_second = nodes[upper].halves[1] == lower;
    int16_t inner = nodes[lower].halves[!is_second];
    *holder_of(move->plan, move->storey, upper) = (int16_t)lower;
    nodes[lower].parent = nodes[upper].parent;
    nodes[lower].halves[!is_second] = (int16_t)upper;
    nodes[upper].parent = (int16_t)lower;
    nodes[upper].halves[is_second] = inner;
    nodes[inner].parent = (int16_t)upper;
    nodes[lower].nudge = nodes[upper].nudge = 0;
    return true;
}

static bool nudge_cut(const PlanMove *move) {
    int node = cut_above(move, 45);
    if (node == NONE)
        return false;
    SliceNode *cut = &move->plan->nodes[node];
    int nudge = cut->nudge && roll(move, 2) ? 0 : cut->nudge + 2 * roll(move, 2) - 1;
    cut->nudge = (int8_t)CLAMP(nudge, -FARTHEST_NUDGE, FARTHEST_NUDGE);
    return true;
}

// The wing's rooms turn with it.
static void move_wing(const PlanMove *move, int index) {
    FloorPlan *plan = move->plan;
    HouseBlock *wing = &plan->blocks[index];
    Side old = wing->side;
    wing->side = (Side)roll(move, SIDE_COUNT);
    wing->alignment = (WingAlignment)roll(move, 3);
    for (int i = 0; i < plan->brief->storey_count; i++) {
        int root = plan->storeys[i].roots[index];
        plan->storeys[i].is_stale |= root != NONE;
        if (root != NONE && side_axis(old) != side_axis(wing->side))
            transpose_tree(plan, root);
        if (root != NONE && side_is_forward(old) != side_is_forward(wing->side))
            mirror_tree(plan, root, side_axis(wing->side));
    }
}

static bool change_block(const PlanMove *move) {
    FloorPlan *plan = move->plan;
    int index = (uint8_t)plan->nodes[move->room].block;
    HouseBlock *block = &plan->blocks[index];
    int how = roll(move, index ? 6 : 4);
    if (how < 2) {
        int depth = block->depth ? block->depth
                                 : rect_length(plan->storeys[0].boxes[index],
                                               axis_across(side_axis(block->side)));
        int step = roll(move, 4) ? 1 : 2;
        step *= (1 + depth / 20) * (roll(move, 2) ? 1 : -1);
        block->depth = MAX(depth + step, 2);
        block->stretch = 0;
    } else if (how == 2) {
        block->stretch = roll(move, 3) - 1;
    } else if (how == 3) {
        block->alignment = (WingAlignment)roll(move, 3);
        plan->keeps_to_start = roll(move, 2);
    } else if (how == 4) {
        block->depth = 0;
    } else {
        move_wing(move, index);
    }
    return true;
}

static int8_t any_end_or_none(const PlanMove *move) {
    return (int8_t)roll(move, SIDE_COUNT + 1);
}

// A new wing goes on a side of the main block that the room already looks out of.
static void start_wing(const PlanMove *move, HouseBlock *wing, int area) {
    const SliceNode *room = &move->plan->nodes[move->room];
    Rect main = move->plan->storeys[0].boxes[0];
    Side side = (Side)roll(move, SIDE_COUNT);
    for (int turns = 0;
         room->block == 0 && turns < SIDE_COUNT && !rect_overlaps(rect_edge(main, side), room->box);
         turns++)
        side = side_turn(side, 1);
    *wing = (HouseBlock){.side = side, .alignment = (WingAlignment)roll(move, 3)};
    int depth = side_for_area(area) - 1 + roll(move, 3);
    wing->depth = roll(move, 5) ? MAX(depth, 2) : 0;
}

static bool open_block(const PlanMove *move) {
    FloorPlan *plan = move->plan;
    StoreyPlan *storey = &plan->storeys[move->storey];
    int block = roll(move, MOST_BLOCKS - 1);
    if (storey->roots[block] != NONE || plan->brief->rooms[move->room].tower != NONE)
        return false;
    int node = climb(move, move->node, 40);
    detach_node(plan, move->storey, node);
    storey->roots[block] = (int16_t)node;
    storey->kept_ends[block] = SIDE_NONE;
    if (plan->brief->storeys[move->storey].is_cellar)
        storey->kept_ends[block] = any_end_or_none(move);
    if (move->storey == 0 && block > 0)
        start_wing(move, &plan->blocks[block], plan->nodes[node].area);
    return true;
}

static bool shorten_storey(const PlanMove *move) {
    if (move->storey == 0)
        return false;
    int8_t *end = &move->plan->storeys[move->storey].kept_ends[move->plan->nodes[move->room].block];
    *end = SIDE_NONE;
    if (roll(move, 3))
        *end = any_end_or_none(move);
    return true;
}

static bool is_troubled(const PlanMove *move, int room) {
    return move->plan->storeys[move->storey].troubled >> room % 64 & 1;
}

// A hallway is one cell wide, and is an arm of one room that has an unmade link.
static bool toggle_hallway(const PlanMove *move) {
    FloorPlan *plan = move->plan;
    const HouseRoom *room = &plan->brief->rooms[move->room];
    int hallway = plan->nodes[move->room].partner;
    if (hallway != NONE) {
        detach_node(plan, move->storey, hallway);
        plan->nodes[hallway].partner = plan->nodes[move->room].partner = NONE;
        return true;
    }
    hallway = plan->brief->room_count;
    while (is_leaf(plan, hallway) && plan->nodes[hallway].partner != NONE)
        hallway++;
    if (room->neighbours->len < 2 || !is_troubled(move, move->room) || !is_leaf(plan, hallway))
        return false;
    plan->nodes[hallway].partner = (int16_t)move->room;
    plan->nodes[hallway].area = 6;
    plan->nodes[move->room].partner = (int16_t)hallway;
    int beside = roll(move, 2) ? move->room : any_of(move, room->neighbours);
    plant(move, hallway, climb(move, beside, 65));
    return true;
}

bool change_floor_plan(FloorPlan *plan, Random *random) {
    static const struct {
        int percent;
        bool (*make)(const PlanMove *move);
    } MOVES[] = {{34, replant},      {18, swap_places},   {14, turn_part},
                 {10, change_block}, {7, open_block},     {6, nudge_cut},
                 {5, regroup},       {3, shorten_storey}, {3, toggle_hallway}};
    PlanMove move = {.plan = plan, .random = random};
    move.room = roll(&move, plan->brief->room_count);
    move.storey = plan->brief->rooms[move.room].storey;
    // Rooms with an unmade link get more than their share of the moves.
    if (plan->storeys[move.storey].troubled && roll(&move, 3) == 0)
        for (int tries = 0; tries < 8 && !is_troubled(&move, move.room); tries++)
            move.room = any_of(&move, rooms_of_storey(&move));
    int hallway = plan->nodes[move.room].partner;
    move.node = hallway != NONE && roll(&move, 2) ? hallway : move.room;
    int kind = 0;
    for (int left = roll(&move, 100); left >= MOVES[kind].percent; kind++)
        left -= MOVES[kind].percent;
    bool is_made = MOVES[kind].make(&move);
    plan->storeys[move.storey].is_stale |= is_made;
    return is_made;
}
