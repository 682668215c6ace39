#include "generate/cluster_push.h"

enum {
    SWAPS_PER_DIE = 40,
    PRICE_NO_FRONT_DOOR = 100,
    PRICE_NO_OUTER_WALL = 5,
    PRICE_FRONT_NOT_SOUTH = 4,
    WORTH_OF_TOUCHING = 3,
    OUTSIDE = -2,
};

static bool has_room_for(const ClusterSense *sense, const int *counts, int face) {
    return !sense->most[face] || counts[face] < sense->most[face];
}

// A room that is still lacking, the way in before any other; or 0.
static int find_lacking(const ClusterSense *sense, const int *counts) {
    if (sense->entrance && counts[sense->entrance] == 0)
        return sense->entrance;
    for (int face = 1; face <= FACE_COUNT; face++)
        if (counts[face] < sense->fewest[face])
            return face;
    return 0;
}

// Of those that may occur again, the one that has least often; or 0.
static int find_rarest(const ClusterSense *sense, const int *counts) {
    int rarest = 0;
    for (int face = 1; face <= FACE_COUNT; face++)
        if (has_room_for(sense, counts, face) && (!rarest || counts[face] < counts[rarest]))
            rarest = face;
    return rarest;
}

static void give_face(LaidDie *die, int face, int *counts) {
    counts[room_face_of(die)]--;
    counts[face]++;
    die->room_face = face == die->cube.top ? 0 : face;
}

// The last die of the room that can best be spared, or NULL. The way in may take any other's place.
static LaidDie *find_spare(const GArray *dice, const ClusterSense *sense, const int *counts,
                           int wanted) {
    LaidDie *best = NULL;
    int most = wanted == sense->entrance && counts[wanted] == 0 ? G_MININT : 1;
    FOR_EACH (LaidDie, die, dice) {
        int face = room_face_of(die);
        int spare = counts[face] - MAX(sense->fewest[face], face == sense->entrance);
        best = spare >= most ? die : best;
        most = MAX(spare, most);
    }
    return best;
}

void retype_dice(GArray *dice, const ClusterSense *sense, bool is_ground, int *counts) {
    FOR_EACH (const LaidDie, die, dice)
        counts[die->cube.top]++;
    for (int i = length_of(dice) - 1; i >= 0; i--) {
        LaidDie *die = &AT(dice, LaidDie, i);
        int top = die->cube.top;
        int lacking = is_ground ? find_lacking(sense, counts) : 0;
        int other = lacking ? lacking : find_rarest(sense, counts);
        if (sense->most[top] && counts[top] > sense->most[top] && other)
            give_face(die, other, counts);
    }
    for (int face = 0; is_ground && (face = find_lacking(sense, counts)) != 0;) {
        LaidDie *spare = find_spare(dice, sense, counts, face);
        if (!spare)
            break;
        give_face(spare, face, counts);
    }
}

static int price_die(const GArray *dice, const Grid *slots, const ClusterSense *sense, int index) {
    const LaidDie *die = &AT(dice, LaidDie, index);
    int face = room_face_of(die);
    int price = 0;
    bool is_outer = false;
    FOR_SIDES (side) {
        int other = grid_get(slots, point_step(die->slot, side));
        is_outer |= other == OUTSIDE;
        if (other < 0)
            continue;
        int beside = room_face_of(&AT(dice, LaidDie, other));
        price -= sense->like_to_touch[face][beside] ? WORTH_OF_TOUCHING : 0;
    }
    if (face == sense->entrance && grid_get(slots, point_step(die->slot, SIDE_SOUTH)) != OUTSIDE)
        price += is_outer ? PRICE_FRONT_NOT_SOUTH : PRICE_NO_FRONT_DOOR;
    return price + (sense->wants_outer_wall[face] && !is_outer ? PRICE_NO_OUTER_WALL : 0);
}

static void swap_slots(GArray *dice, Grid *slots, int one, int other) {
    Point slot = AT(dice, LaidDie, one).slot;
    AT(dice, LaidDie, one).slot = AT(dice, LaidDie, other).slot;
    AT(dice, LaidDie, other).slot = slot;
    grid_set(slots, AT(dice, LaidDie, one).slot, one);
    grid_set(slots, slot, other);
}

static void try_swap(GArray *dice, Grid *slots, const ClusterSense *sense, int one, int other) {
    int before = price_die(dice, slots, sense, one) + price_die(dice, slots, sense, other);
    swap_slots(dice, slots, one, other);
    if (price_die(dice, slots, sense, one) + price_die(dice, slots, sense, other) >= before)
        swap_slots(dice, slots, one, other);
}

void push_dice(GArray *dice, const ClusterSense *sense, Random *random) {
    g_autoptr(Grid) slots = cluster_grid(dice);
    grid_flood(slots, (Point){slots->bounds.x, slots->bounds.y}, OUTSIDE);
    int count = length_of(dice);
    for (int i = 0; i < SWAPS_PER_DIE * count; i++) {
        int one = random_below(random, count);
        try_swap(dice, slots, sense, one, random_below(random, count));
    }
    // Chance may have missed the outer slots of a large cluster, and the way in must have one.
    for (int i = 0; i < count; i++)
        for (int other = 0;
             room_face_of(&AT(dice, LaidDie, i)) == sense->entrance && other < count &&
             price_die(dice, slots, sense, i) > PRICE_NO_FRONT_DOOR / 2;
             other++)
            try_swap(dice, slots, sense, i, other);
}
