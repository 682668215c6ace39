#include "place/house/first_plan.h"

typedef struct {
    FloorPlan *plan;
    Random *random;
    int storey, tower;
    GArray *row; // of int: the rooms of one block
    bool *is_listed;
} RoomRow;

static bool claim_room(const RoomRow *row, int room) {
    if (row->is_listed[room] || row->plan->brief->rooms[room].tower != row->tower)
        return false;
    row->is_listed[room] = true;
    return true;
}

// A room goes in the middle of those that hang from it.
static void list_from(const RoomRow *row, int room) {
    g_autoptr(GArray) next = ARRAY_OF(int);
    FOR_EACH (const int, other, row->plan->brief->rooms[room].neighbours)
        if (claim_room(row, *other))
            append_int(next, *other);
    if (next->len)
        random_shuffle(row->random, &AT(next, int, 0), length_of(next));
    int before = (length_of(next) + random_below(row->random, 2)) / 2;
    for (int i = 0; i < before; i++)
        list_from(row, AT(next, int, i));
    append_int(row->row, room);
    for (int i = before; i < length_of(next); i++)
        list_from(row, AT(next, int, i));
}

static int area_of(const RoomRow *row, Span places) {
    int area = 0;
    for (int i = places.first; i <= places.last; i++)
        area += row->plan->brief->rooms[AT(row->row, int, i)].area;
    return area;
}

static int count_links_between(const RoomRow *row, Span one, Span other) {
    int count = 0;
    for (int i = one.first; i <= one.last; i++)
        FOR_EACH (const int, neighbour, row->plan->brief->rooms[AT(row->row, int, i)].neighbours)
            for (int j = other.first; j <= other.last; j++)
                count += AT(row->row, int, j) == *neighbour;
    return count;
}

// The first of `places` stands for them all in the tree. This splits it where the areas balance and
// few links are cut, across the longer side of a box of this shape, and then does so to both
// halves.
static void halve(const RoomRow *row, Span places, Vec shape) {
    if (places.first == places.last)
        return;
    int total = area_of(row, places);
    Span best = {places.first, places.first};
    int least = G_MAXINT;
    for (Span first = best; first.last < places.last; first.last++) {
        int price = ABS(2 * area_of(row, first) - total) * 30 / total +
                    10 * count_links_between(row, first, (Span){first.last + 1, places.last});
        best = price < least ? first : best;
        least = MIN(price, least);
    }
    int cut = attach_node(row->plan, row->storey, AT(row->row, int, best.last + 1),
                          AT(row->row, int, places.first), random_percent(row->random, 50));
    bool is_tall = shape.y > shape.x;
    row->plan->nodes[cut].axis = is_tall ? AXIS_Y : AXIS_X;
    double share = (double)area_of(row, best) / total;
    halve(row, best, is_tall ? (Vec){shape.x, shape.y * share} : (Vec){shape.x * share, shape.y});
    halve(row, (Span){best.last + 1, places.last},
          is_tall ? (Vec){shape.x, shape.y * (1 - share)} : (Vec){shape.x * (1 - share), shape.y});
}

static void fill_block(FloorPlan *plan, int storey, int block, Random *random) {
    const HouseBrief *brief = plan->brief;
    const GArray *rooms = brief->storeys[storey].rooms;
    g_autoptr(GArray) listed = ARRAY_OF(int);
    g_autofree bool *is_listed = g_new0(bool, brief->room_count);
    RoomRow row = {.plan = plan,
                   .random = random,
                   .storey = storey,
                   .tower = brief->towers[block].diameter ? block : NONE,
                   .row = listed,
                   .is_listed = is_listed};
    for (int i = 0, start = random_below(random, length_of(rooms)); i < length_of(rooms); i++)
        if (claim_room(&row, AT(rooms, int, (start + i) % length_of(rooms))))
            list_from(&row, AT(rooms, int, (start + i) % length_of(rooms)));
    if (!listed->len)
        return;
    plan->storeys[storey].roots[block] = (int16_t)AT(listed, int, 0);
    plan->nodes[AT(listed, int, 0)].parent = NONE;
    if (brief->storeys[storey].is_cellar)
        plan->storeys[storey].kept_ends[block] = (int8_t)random_below(random, SIDE_COUNT);
    Span all = {0, length_of(listed) - 1};
    double depth = plan->blocks[0].depth;
    halve(&row, all, (Vec){area_of(&row, all) / depth, depth});
}

FloorPlan *first_floor_plan(const HouseBrief *brief, Random *random) {
    FloorPlan *plan = floor_plan_new(brief);
    plan->blocks[0].depth =
        MAX(side_for_area(brief->ground_area * 2 / 3), 2) + random_below(random, 3);
    Side side = (Side)random_below(random, SIDE_COUNT);
    for (int block = 0; block < MOST_BLOCKS; block++) {
        plan->blocks[block].side = side_turn(side, block);
        plan->blocks[block].alignment = (WingAlignment)random_below(random, 3);
        for (int storey = 0; storey < brief->storey_count; storey++)
            if (block == 0 || brief->towers[block].diameter)
                fill_block(plan, storey, block, random);
    }
    return plan;
}
