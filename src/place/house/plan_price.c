#include "place/house/plan_price.h"

enum {
    PRICE_OF_DISTANCE = 100, // for each cell between the rooms of an unmade link
    PRICE_WRONG_SIDE = 150,  // of the house or of a room, for a door
    PRICE_TYPED_SIDE = 400,
    PRICE_NARROW_DOORWAY = 80,
    PRICE_HALLWAY = 600,
    PRICE_NEEDED_HALLWAY = 140, // of a room that is too small for all its neighbours
    PRICE_HALLWAY_CELL = 8,
    PRICE_HALLWAY_DOOR = 15,
    PRICE_SET_BACK = 35, // for each cell that a front or yard door lies behind a wing
    PRICE_SPLIT_WELL = 70,
    PRICE_TOO_FEW_CORNERS = 70,
    PRICE_TOO_MANY_CORNERS = 14,
    GROSS_AREA_ERROR = 40, // in percent
    LEAST_FILL_PERCENT = 77,
    LONGEST_OUTLINE_ASPECT = 190,
};

typedef struct {
    const FloorPlan *plan;
    const StoreyPlan *storey;
    int unmade;
    int faults;
    uint64_t troubled;
} Pricer;

static int cells_apart(Rect a, Rect b) {
    return MAX(-overlap_along(a, b, AXIS_X), 0) + MAX(-overlap_along(a, b, AXIS_Y), 0);
}

// Within a tower, a wall ends at the circle.
static int wall_in_tower(const FloorPlan *plan, int block, Rect a, Rect b) {
    const TowerCircle *circle = &plan->brief->towers[block];
    Rect square = plan->storeys[0].boxes[block];
    Rect wall = rect_shift(rect_intersection(a, b), (Point){-square.x, -square.y});
    Axis along = wall.w ? AXIS_X : AXIS_Y;
    int inset = circle->insets[CLAMP(rect_start(wall, axis_across(along)), 0, circle->diameter)];
    return MAX(MIN(rect_end(wall, along), circle->diameter - inset) -
                   MAX(rect_start(wall, along), inset),
               0);
}

static int shared_wall(const FloorPlan *plan, int a, int b) {
    const SliceNode *nodes = plan->nodes;
    int in_a = nodes[a].corner_room;
    int in_b = nodes[b].corner_room;
    if (in_a == b || in_b == a)
        return 2;
    int wall = wall_between(nodes[a].box, nodes[b].box);
    if (!wall)
        return 0;
    if (nodes[a].block == nodes[b].block && MAX(a, b) < plan->brief->room_count &&
        plan->brief->rooms[a].is_round)
        return wall_in_tower(plan, nodes[a].block, nodes[a].box, nodes[b].box);
    wall -= in_a == NONE ? 0 : wall_between(nodes[in_a].box, nodes[b].box);
    wall -= in_b == NONE ? 0 : wall_between(nodes[in_b].box, nodes[a].box);
    return wall +
           (in_a == NONE || in_b == NONE ? 0 : wall_between(nodes[in_a].box, nodes[in_b].box));
}

static int price_fault(Pricer *pricer, int a, int b, int distance) {
    pricer->faults++;
    pricer->troubled |= (uint64_t)1 << a % 64 | (uint64_t)1 << b % 64;
    return pricer->unmade + PRICE_OF_DISTANCE * distance;
}

// A wide doorway looks best on the axis of both its rooms.
static int price_wide_doorway(const FloorPlan *plan, const HouseWay *way) {
    bool is_grand = way->kind == WAY_GRAND;
    Rect a = plan->nodes[way->a].box;
    Rect b = plan->nodes[way->b].box;
    if (plan->nodes[way->a].corner_room == way->b || plan->nodes[way->b].corner_room == way->a)
        return is_grand ? 300 : 150;
    Axis along = overlap_along(a, b, AXIS_X) > 0 ? AXIS_X : AXIS_Y;
    int off_axis =
        ABS(point_on(rect_double_centre(a), along) - point_on(rect_double_centre(b), along));
    if (!is_grand)
        return MIN(9 * off_axis, 45);
    return MIN(30 * off_axis, 300) +
           (rect_length(a, along) > rect_length(a, axis_across(along)) ? 150 : 0);
}

static int price_made_way(const FloorPlan *plan, const HouseWay *way, int wall) {
    const HouseRoom *a = &plan->brief->rooms[way->a];
    const HouseRoom *b = &plan->brief->rooms[way->b];
    int price = way->kind == WAY_PLAIN ? 0 : price_wide_doorway(plan, way);
    if (way->side != SIDE_NONE &&
        !rect_overlaps(rect_move(rect_edge(plan->nodes[way->a].box, way->side), way->side, 1),
                       plan->nodes[way->b].box))
        price += PRICE_TYPED_SIDE;
    if (wall < 2)
        return price + (way->kind != WAY_PLAIN     ? PRICE_NARROW_DOORWAY
                        : a->breadth || b->breadth ? 0
                                                   : 15);
    // Stairs along a passage's wall leave less of it for doors.
    return price + (wall < 3 && (a->flights || b->flights) && (a->breadth || b->breadth) ? 10 : 0);
}

static int price_way(Pricer *pricer, const HouseWay *way) {
    const FloorPlan *plan = pricer->plan;
    int wall = shared_wall(plan, way->a, way->b);
    if (wall >= way->doors)
        return price_made_way(plan, way, wall);
    int distance = cells_apart(plan->nodes[way->a].box, plan->nodes[way->b].box);
    for (int end = 0; end < 2; end++) {
        int hallway = plan->nodes[end ? way->b : way->a].partner;
        int other = end ? way->a : way->b;
        if (hallway != NONE && shared_wall(plan, hallway, other) >= way->doors)
            return PRICE_HALLWAY_DOOR;
        if (hallway != NONE)
            distance = MIN(distance, cells_apart(plan->nodes[hallway].box, plan->nodes[other].box));
    }
    return price_fault(pricer, way->a, way->b, distance);
}

static int price_hallway(Pricer *pricer, int room) {
    const FloorPlan *plan = pricer->plan;
    int hallway = plan->nodes[room].partner;
    Rect box = plan->nodes[hallway].box;
    int area = box.w * box.h;
    int price = (plan->brief->rooms[room].is_crowded ? PRICE_NEEDED_HALLWAY : PRICE_HALLWAY) +
                PRICE_HALLWAY_CELL * area;
    if (area < 1 || MIN(box.w, box.h) > 1)
        price += 100 + 30 * area;
    if (area > 0 && shared_wall(plan, room, hallway) > 0)
        return price;
    // The room would be in two pieces.
    pricer->faults += FAULTS_OF_VANISHED_ROOM;
    return price + pricer->unmade + PRICE_OF_DISTANCE * cells_apart(box, plan->nodes[room].box);
}

static int price_passage(const HouseRoom *room, Rect box) {
    int breadth = MIN(box.w, box.h);
    int length = MAX(box.w, box.h);
    int wanted = MAX(room->size.w, room->size.h);
    int price = length > wanted ? 4 * (length - wanted) * breadth : 6 * (wanted - length);
    if (breadth < room->breadth)
        price += room->flights ? 400 : 80;
    else
        price += 10 * (breadth - room->breadth) * length;
    return price + (box.w * box.h < 2 + 3 * room->flights ? 300 : 0);
}

// Too small is worse than too large, and both matter more in a large room.
static int price_area(const HouseRoom *room, int area) {
    int error = (int)MIN(100 * (gint64)(area - room->area) / room->area, 20000);
    int price = error < 0 ? error * error / 10 : error < 60 ? error * error / 20 : 6 * error - 180;
    price += ABS(error) + 8 * CLAMP(ABS(error) - GROSS_AREA_ERROR, 0, 40);
    return price * (30 + MIN(room->area, 150)) / 45;
}

static int price_proportions(Pricer *pricer, const HouseRoom *room, Rect box) {
    int shorter = MIN(box.w, box.h);
    int excess = 100 * MAX(box.w, box.h) / shorter - room->usual_aspect;
    int price = excess <= 0 ? 0 : excess < 100 ? excess + excess * excess / 50 : 4 * excess - 100;
    // A room that was typed long should stay so.
    if (room->usual_aspect > 170 && !room->is_round && excess < -50)
        price += -excess - 50;
    int wanted = MIN(room->size.w, room->size.h);
    if (shorter < 2 && wanted > 1) {
        pricer->faults += 3;
        return price + pricer->unmade;
    }
    return price + (shorter == 2 && wanted > 2 ? 70 : 0);
}

// The cells of one side of a box that look outward. In a tower's wall, a door fits only near the
// middle of a side.
static int outer_wall(const Pricer *pricer, int block, Rect box, Side side, bool is_round) {
    const StoreyPlan *storey = pricer->storey;
    Rect own = storey->boxes[block];
    Axis axis = side_axis(side);
    Axis along = axis_across(axis);
    bool is_forward = side_is_forward(side);
    int line = is_forward ? rect_end(box, axis) : rect_start(box, axis);
    if (line != (is_forward ? rect_end(own, axis) : rect_start(own, axis)))
        return 0;
    int length = is_round ? MAX(overlap_along(box, rect_grow(own, -(own.w - 2) / 2), along), 0)
                          : rect_length(box, along);
    for (int other = 0; other < MOST_BLOCKS; other++) {
        Rect beyond = storey->boxes[other];
        if (other != block && storey->roots[other] != NONE &&
            line == (is_forward ? rect_start(beyond, axis) : rect_end(beyond, axis)))
            length -= MAX(overlap_along(box, beyond, along), 0);
    }
    return MAX(length, 0);
}

static int price_outlook(Pricer *pricer, int index) {
    const HouseRoom *room = &pricer->plan->brief->rooms[index];
    const SliceNode *node = &pricer->plan->nodes[index];
    int total = 0;
    unsigned outer = 0;
    unsigned long_enough = 0;
    FOR_SIDES (side) {
        int length = outer_wall(pricer, node->block, node->box, side, room->is_round);
        if (length && node->corner_room != NONE)
            length -= outer_wall(pricer, node->block, pricer->plan->nodes[node->corner_room].box,
                                 side, false);
        total += length;
        outer |= length > 0 ? side_bit(side) : 0;
        long_enough |= length > 1 ? side_bit(side) : 0;
    }
    int price = total < (room->is_round ? 1 : 2) ? room->window_price : 0;
    FOR_EACH (const OuterDoor, door, room->outer_doors) {
        if (door->needed && (!(outer & door->needed) || total-- < 1))
            price += price_fault(pricer, index, index, 1);
        else if (!(outer & door->liked))
            price += PRICE_WRONG_SIDE;
        else if (door->width > 1 && !(long_enough & door->liked))
            price += PRICE_NARROW_DOORWAY;
    }
    return price;
}

static int price_room(Pricer *pricer, int index) {
    const FloorPlan *plan = pricer->plan;
    const HouseRoom *room = &plan->brief->rooms[index];
    const SliceNode *node = &plan->nodes[index];
    int area = floor_within(plan, index, node->box);
    if (area < 1) {
        pricer->faults += FAULTS_OF_VANISHED_ROOM;
        return 6 * pricer->unmade;
    }
    int price = node->partner == NONE ? 0 : price_hallway(pricer, index);
    if (node->corner_room != NONE) {
        Rect corner = plan->nodes[node->corner_room].box;
        area -= corner.w * corner.h;
        price += room->corner_price +
                 (corner.w + 2 == node->box.w || corner.h + 2 == node->box.h ? 30 : 0);
    }
    price += room->breadth ? price_passage(room, node->box)
                           : price_area(room, area) + price_proportions(pricer, room, node->box);
    return price +
           (room->window_price || room->outer_doors->len ? price_outlook(pricer, index) : 0);
}

static int price_storey(FloorPlan *plan, int index, int unmade, int ceiling) {
    const HouseStorey *asked = &plan->brief->storeys[index];
    StoreyPlan *storey = &plan->storeys[index];
    Pricer pricer = {.plan = plan, .storey = storey, .unmade = unmade};
    int price = 0;
    for (int i = 0; i < length_of(asked->ways) && price <= ceiling; i++)
        price += price_way(&pricer, &AT(asked->ways, HouseWay, i));
    for (int i = 0; i < length_of(asked->rooms) && price <= ceiling; i++)
        price += price_room(&pricer, AT(asked->rooms, int, i));
    storey->price = price;
    storey->faults = pricer.faults;
    storey->troubled = pricer.troubled;
    storey->is_stale = false;
    return price;
}

// Stairs want a wall that both their rooms have, and floor at both ends. Returns NONE if there is
// no place for the flight.
static int price_stair_place(const FloorPlan *plan, const HouseWay *flight) {
    const SliceNode *a = &plan->nodes[flight->a];
    const SliceNode *b = &plan->nodes[flight->b];
    Rect common = rect_intersection(a->box, b->box);
    if (rect_is_empty(common))
        return NONE;
    int area = MIN(floor_within(plan, flight->a, common), floor_within(plan, flight->b, common));
    const int corners[] = {a->corner_room, b->corner_room};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Rect lost =
            corners[i] == NONE ? (Rect){0} : rect_intersection(common, plan->nodes[corners[i]].box);
        area -= rect_is_empty(lost) ? 0 : lost.w * lost.h;
    }
    if (flight->kind == WAY_LADDER)
        return area < 1 ? NONE : area < 3 ? 60 : 0;
    int best = NONE;
    for (Axis across = AXIS_X; area >= 3 && across <= AXIS_Y; across++) {
        int length = rect_length(common, axis_across(across));
        bool has_wall = rect_start(a->box, across) == rect_start(b->box, across) ||
                        rect_end(a->box, across) == rect_end(b->box, across);
        int price = (has_wall ? 0 : 420) +
                    (length < 3   ? 420
                     : length < 4 ? 60
                                  : 0) +
                    (rect_length(common, across) < 2 ? 60 : 0);
        best = length >= 2 && (best == NONE || price < best) ? price : best;
    }
    return best;
}

static int price_flight(Pricer *pricer, const HouseWay *flight) {
    const SliceNode *nodes = pricer->plan->nodes;
    int price = price_stair_place(pricer->plan, flight);
    if (price == NONE)
        return price_fault(pricer, flight->a, flight->b,
                           cells_apart(nodes[flight->a].box, nodes[flight->b].box));
    if (flight->next_room == NONE)
        return price;
    Rect well = rect_intersection(rect_intersection(nodes[flight->a].box, nodes[flight->b].box),
                                  nodes[flight->next_room].box);
    return price + (MIN(well.w, well.h) < 2 ? PRICE_SPLIT_WELL : 0);
}

// A corner that two blocks share is none.
static int count_corners(const StoreyPlan *storey) {
    Point corners[SIDE_COUNT * MOST_BLOCKS];
    int listed = 0;
    int count = 0;
    for (int block = 0; block < MOST_BLOCKS; block++) {
        Rect box = storey->boxes[block];
        int earlier = listed;
        for (int i = 0; storey->roots[block] != NONE && i < SIDE_COUNT; i++) {
            Point corner = corners[listed++] =
                (Point){box.x + i % 2 * box.w, box.y + i / 2 * box.h};
            count++;
            for (int j = 0; j < earlier; j++)
                count -= point_equal(corner, corners[j]) ? 2 : 0;
        }
    }
    return count;
}

static int price_set_back(Rect house, Rect room, Side side) {
    if (side == SIDE_NONE)
        return 0;
    Axis axis = side_axis(side);
    int depth = side_is_forward(side) ? rect_end(house, axis) - rect_end(room, axis)
                                      : rect_start(room, axis) - rect_start(house, axis);
    return PRICE_SET_BACK * CLAMP(depth - 1, 0, 6);
}

static int price_outline(const FloorPlan *plan) {
    const StoreyPlan *ground = &plan->storeys[0];
    Rect bounds = {0};
    int area = 0;
    for (int block = 0; block < MOST_BLOCKS; block++) {
        Rect box = ground->roots[block] == NONE ? (Rect){0} : ground->boxes[block];
        bounds = rect_union(bounds, box);
        area += box.w * box.h;
    }
    int corners = count_corners(ground);
    int spare = corners - plan->brief->wanted_corners;
    int price = spare < 0 ? -spare * PRICE_TOO_FEW_CORNERS
                          : (spare + MAX(corners - 8, 0)) * PRICE_TOO_MANY_CORNERS;
    int shortfall = MAX(LEAST_FILL_PERCENT - 100 * area / MAX(bounds.w * bounds.h, 1), 0);
    price += shortfall * (6 + shortfall);
    price += MAX(100 * MAX(bounds.w, bounds.h) / MAX(MIN(bounds.w, bounds.h), 1) -
                     LONGEST_OUTLINE_ASPECT,
                 0);
    FOR_EACH (const int, room, plan->brief->storeys[0].rooms)
        price += price_set_back(
            bounds, plan->nodes[*room].box,
            *room == plan->brief->front_room ? SIDE_SOUTH : plan->brief->rooms[*room].yard_side);
    for (int i = 1; i < plan->brief->storey_count; i++)
        price += MAX(count_corners(&plan->storeys[i]) - 6, 0) * PRICE_TOO_MANY_CORNERS;
    return price;
}

int price_floor_plan(FloorPlan *plan, int unmade, int ceiling) {
    const HouseBrief *brief = plan->brief;
    int price = cut_floor_plan(plan);
    if (price >= IMPOSSIBLE)
        return plan->price = IMPOSSIBLE;
    Pricer pricer = {.plan = plan, .unmade = unmade};
    FOR_EACH (const HouseWay, flight, brief->flights)
        price += price_flight(&pricer, flight);
    for (int i = 0; i < brief->storey_count; i++)
        price += plan->storeys[i].is_stale ? 0 : plan->storeys[i].price;
    plan->faults = pricer.faults;
    for (int i = 0; i < brief->storey_count && price <= ceiling; i++) {
        price += plan->storeys[i].is_stale ? price_storey(plan, i, unmade, ceiling - price) : 0;
        plan->faults += plan->storeys[i].faults;
    }
    // Most moves have been priced out by now, so this comes last.
    return plan->price = price > ceiling ? IMPOSSIBLE : price + price_outline(plan);
}
