// Anneals one move: slide a run of wall by one cell. Where four slots meet, one of the two walls
// may step aside but not both, or slots would overlap or part. So a run must go on through every
// corner at which the wall across it has a step.
#include "place/cluster/lattice.h"

enum {
    LEAST_SHARED_CELLS = 2,
    MOVES_PER_ROOM = 1500,
    FEWEST_MOVES_PER_ROOM = 300,
    MOVES_IN_ALL = 600000,
    START_HEAT = 260,
};

// Costs are in thousandths of a room that is far from its size. Nothing outweighs this one.
static const gint64 FORBIDDEN = (gint64)1 << 40;

typedef struct {
    int start[2]; // its west and north walls; the others belong to its neighbours
    SlotWish wish;
} LatticeSlot;

struct Lattice {
    Rect bounds; // one more column and row than asked for, to hold the last walls
    LatticeSlot *slots;
};

// The walls at the start of `length` slots in a line, which runs across `axis`.
typedef struct {
    int axis;
    Point first;
    int length;
} WallRun;

static LatticeSlot *slot_at(const Lattice *lattice, Point slot) {
    Rect bounds = lattice->bounds;
    return &lattice->slots[(slot.y - bounds.y) * bounds.w + slot.x - bounds.x];
}

static Point along(Point slot, int axis, int steps) {
    return axis == AXIS_X ? (Point){slot.x + steps, slot.y} : (Point){slot.x, slot.y + steps};
}

static bool is_slot(const Lattice *lattice, Point slot) {
    Rect bounds = lattice->bounds;
    return rect_has((Rect){bounds.x, bounds.y, bounds.w - 1, bounds.h - 1}, slot);
}

Lattice *lattice_new(Rect slots, int pitch) {
    Lattice *lattice = g_new(Lattice, 1);
    Rect bounds = lattice->bounds = (Rect){slots.x, slots.y, slots.w + 1, slots.h + 1};
    lattice->slots = g_new0(LatticeSlot, (size_t)bounds.w * bounds.h);
    FOR_CELLS (slot, bounds) {
        // The rim lies far out, so that outer rooms have all the ground they want.
        Point rim = {(slot.x == slots.x + slots.w) - (slot.x == slots.x),
                     (slot.y == slots.y + slots.h) - (slot.y == slots.y)};
        slot_at(lattice, slot)->start[AXIS_X] = (slot.x - slots.x - 1) * pitch + rim.x * 1000;
        slot_at(lattice, slot)->start[AXIS_Y] = (slot.y - slots.y - 1) * pitch + rim.y * 1000;
    }
    return lattice;
}

void lattice_free(Lattice *lattice) {
    g_free(lattice->slots);
    g_free(lattice);
}

SlotWish *lattice_wish(const Lattice *lattice, Point slot) {
    return &slot_at(lattice, slot)->wish;
}

void lattice_clear_wishes(Lattice *lattice) {
    FOR_CELLS (slot, lattice->bounds)
        *lattice_wish(lattice, slot) = (SlotWish){0};
}

Rect lattice_cells(const Lattice *lattice, Point slot) {
    const LatticeSlot *here = slot_at(lattice, slot);
    return (Rect){here->start[AXIS_X], here->start[AXIS_Y],
                  here[1].start[AXIS_X] - here->start[AXIS_X],
                  here[lattice->bounds.w].start[AXIS_Y] - here->start[AXIS_Y]};
}

Rect lattice_stretch(const Lattice *lattice, Point slot, Side side) {
    Rect neighbour = lattice_cells(lattice, point_step(slot, side));
    return rect_intersection(rect_edge(lattice_cells(lattice, slot), side),
                             rect_move(neighbour, side_opposite(side), 1));
}

// Being half the size is as bad as being twice the size.
static int ratio_cost(int have, int want) {
    return 1000 * (have - want) * (have - want) / (have * want);
}

static int size_cost(Rect cells, const SlotWish *wish) {
    int longer = MAX(cells.w, cells.h);
    int shorter = MIN(cells.w, cells.h);
    if (!wish->size.w)
        return 25 * MAX(4 - shorter, 0) + 150 * MAX(wish->clearance - shorter, 0);
    int wanted_shorter = MIN(wish->size.w, wish->size.h);
    return 2 * ratio_cost(longer, MAX(wish->size.w, wish->size.h)) +
           3 * ratio_cost(shorter, wanted_shorter) + (shorter < MIN(wanted_shorter, 3) ? 500 : 0) +
           150 * MAX(longer - 2 * shorter + 1, 0);
}

static gint64 pin_cost(const Lattice *lattice, Point slot) {
    const SlotWish *wish = lattice_wish(lattice, slot);
    Rect cells = lattice_cells(lattice, slot);
    int cost = 0;
    for (int i = 0; i < wish->pin_count; i++) {
        Rect pin = wish->pins[i];
        if (!rect_contains(cells, pin))
            return FORBIDDEN;
        cost += rect_contains(cells, wish->feet[i]) ? 0 : 2500;
        cost += rect_contains(rect_grow(cells, -1), pin) ? 150 : 0;
        FOR_SIDES (side)
            if (wish->opens[side] && rect_contains(pin, lattice_stretch(lattice, slot, side)))
                cost += 2500;
    }
    return cost;
}

static gint64 wall_cost(const Lattice *lattice, Point slot, Side side) {
    Point neighbour = point_step(slot, side);
    if (!is_slot(lattice, neighbour))
        return 0;
    Rect stretch = lattice_stretch(lattice, slot, side);
    int shared = side_is_east_or_west(side) ? stretch.h : stretch.w;
    if (shared < LEAST_SHARED_CELLS)
        return FORBIDDEN;
    bool opens = lattice_wish(lattice, slot)->opens[side] ||
                 lattice_wish(lattice, neighbour)->opens[side_opposite(side)];
    return opens && shared == LEAST_SHARED_CELLS ? 40 : 0;
}

// Enclosed ground stays enclosed: it may not meet other ground between two rooms' corners.
static int leak_cost(const Lattice *lattice, Point slot, Side side) {
    Point corner = point_step(point_step(slot, side), side_turn(side, 1));
    if (lattice_wish(lattice, corner)->size.w ||
        !lattice_wish(lattice, point_step(slot, side))->size.w ||
        !lattice_wish(lattice, point_step(slot, side_turn(side, 1)))->size.w)
        return 0;
    Rect touch = rect_intersection(rect_grow(lattice_cells(lattice, slot), 1),
                                   lattice_cells(lattice, corner));
    return !rect_is_empty(touch) && touch.w * touch.h > 1 ? 10000 : 0;
}

static gint64 slot_cost(const Lattice *lattice, Point slot) {
    const SlotWish *wish = lattice_wish(lattice, slot);
    Rect cells = lattice_cells(lattice, slot);
    if (MIN(cells.w, cells.h) < LEAST_SHARED_CELLS)
        return FORBIDDEN;
    gint64 cost = size_cost(cells, wish) + pin_cost(lattice, slot);
    FOR_SIDES (side)
        cost += wall_cost(lattice, slot, side) +
                (wish->is_enclosed ? leak_cost(lattice, slot, side) : 0);
    return cost;
}

static gint64 run_cost(const Lattice *lattice, WallRun run) {
    gint64 cost = 0;
    for (int i = -1; i <= run.length; i++) {
        for (int before = 0; before < 2; before++) {
            Point slot = along(along(run.first, !run.axis, i), run.axis, -before);
            // Past the run's ends only a leak can change.
            bool is_beside = i >= 0 && i < run.length;
            if (is_beside || (is_slot(lattice, slot) && lattice_wish(lattice, slot)->is_enclosed))
                cost += slot_cost(lattice, slot);
        }
    }
    return cost;
}

// Whether a run that reaches the corner at the start of `slot` goes on through it.
static bool runs_through(const Lattice *lattice, Point slot, int axis, bool is_eager) {
    Point before = along(slot, !axis, -1);
    if (!is_slot(lattice, slot) || !is_slot(lattice, before))
        return false;
    const LatticeSlot *here = slot_at(lattice, slot);
    if (slot_at(lattice, along(slot, axis, -1))->start[!axis] != here->start[!axis])
        return true;
    return is_eager && slot_at(lattice, before)->start[axis] == here->start[axis];
}

static WallRun choose_run(const Lattice *lattice, Point slot, int axis, Random *random) {
    enum { EAGER_PERCENT = 35 };
    WallRun run = {.axis = axis, .first = slot, .length = 1};
    while (runs_through(lattice, run.first, axis, random_percent(random, EAGER_PERCENT))) {
        run.first = along(run.first, !axis, -1);
        run.length++;
    }
    while (runs_through(lattice, along(run.first, !axis, run.length), axis,
                        random_percent(random, EAGER_PERCENT)))
        run.length++;
    return run;
}

static void slide(Lattice *lattice, WallRun run, int cells) {
    for (int i = 0; i < run.length; i++)
        slot_at(lattice, along(run.first, !run.axis, i))->start[run.axis] += cells;
}

static void try_move(Lattice *lattice, Point room, int heat, Random *random) {
    int axis = random_below(random, 2);
    Point slot = along(room, axis, random_below(random, 2));
    // Now and then it is a wall of the ground nearby, which would otherwise pin the room's own.
    if (random_percent(random, 35)) {
        slot.x += random_between(random, -1, 1);
        slot.y += random_between(random, -1, 1);
    }
    if (!is_slot(lattice, slot) || !is_slot(lattice, along(slot, axis, -1)))
        return;
    WallRun run = choose_run(lattice, slot, axis, random);
    int cells = random_percent(random, 50) ? 1 : -1;
    gint64 before = run_cost(lattice, run);
    slide(lattice, run, cells);
    gint64 after = run_cost(lattice, run);
    if (after - before > random_below(random, heat + 1))
        slide(lattice, run, -cells);
}

void lattice_settle(Lattice *lattice, const GArray *rooms, Random *random) {
    int count = length_of(rooms);
    int sweeps = CLAMP(MOVES_IN_ALL / MAX(count, 1), FEWEST_MOVES_PER_ROOM, MOVES_PER_ROOM);
    for (int sweep = 0; sweep < sweeps; sweep++) {
        int heat = MAX(START_HEAT - START_HEAT * 10 * sweep / (9 * sweeps), 0);
        FOR_EACH (const Point, room, rooms)
            try_move(lattice, *room, heat, random);
    }
}
