#include "place/house/zoning.h"

#include "base/union_find.h"
#include "model/storeys.h"
#include "model/walk.h"

// A larger room is built as a part of the house, which takes any size.
enum { LARGEST_OUTBUILDING = 30, LARGEST_YARD = 60, LARGEST_TOWER = 40, MOST_IN_GROUNDS = 60 };

static bool is_on_ground(const Graph *graph, const Zoning *zoning, int space) {
    return space_at(graph, space)->floor.level == zoning->ground_level;
}

// The sets that links join among the flagged spaces.
static UnionFind *join_among(const Graph *graph, const bool *is_member) {
    UnionFind *sets = union_find_new(space_count(graph));
    FOR_EACH (const Link, link, graph->links)
        if (link_is_inner(link) && is_member[link->from] && is_member[link->to])
            union_find_join(sets, link->from, link->to);
    return sets;
}

// Built rooms that touch a cave are dug too, unless one walks into them at the ground.
static void find_dug(const Graph *graph, Zoning *zoning) {
    int count = space_count(graph);
    g_autofree bool *is_built = g_new0(bool, count);
    for (int i = 0; i < count; i++)
        is_built[i] = space_at(graph, i)->floor.shape != SHAPE_CAVE;
    g_autoptr(UnionFind) parts = join_among(graph, is_built);
    g_autofree bool *meets_cave = g_new0(bool, count);
    g_autofree bool *is_entered = g_new0(bool, count);
    FOR_EACH (const Link, link, graph->links) {
        int first = link_first_space(link);
        if (link_is_entrance(link) && is_on_ground(graph, zoning, first))
            is_entered[union_find_root(parts, first)] = true;
        if (link_is_inner(link) && is_built[link->from] != is_built[link->to])
            meets_cave[union_find_root(parts, is_built[first] ? first : link->to)] = true;
    }
    for (int i = 0; i < count; i++) {
        int part = union_find_root(parts, i);
        if (!is_built[i] || (meets_cave[part] && !is_entered[part]))
            zoning->spaces[i].zone = ZONE_DUG;
    }
}

static bool may_stand_apart(const Space *space) {
    int largest = enclosure_is_open(space->floor.enclosure) ? LARGEST_YARD : LARGEST_OUTBUILDING;
    return space->floor.enclosure != ENCLOSURE_HOUSE &&
           MAX(space->wish.size.w, space->wish.size.h) <= largest;
}

// The room at the foot of a plain stack: one room on each level, each reached only from the last.
// Returns NONE if `room` is in no such stack.
static int find_foot(const Graph *graph, const Zoning *zoning, const Buckets *links, int room) {
    while (!is_on_ground(graph, zoning, room)) {
        int level = space_at(graph, room)->floor.level;
        int towards_ground = level < zoning->ground_level ? 1 : -1;
        int next = NONE;
        FOR_EACH (const int, index, bucket_at(links, room)) {
            int other = link_other_end(link_at(graph, *index), room);
            int step =
                end_is_space(other) ? space_at(graph, other)->floor.level - level : -towards_ground;
            if (ABS(step) != 1 || (step == towards_ground && next != NONE))
                return NONE;
            next = step == towards_ground ? other : next;
        }
        if (next == NONE)
            return NONE;
        room = next;
    }
    return room;
}

static bool is_outbuilding(const Graph *graph, const Zoning *zoning, int end) {
    return is_in_zone(zoning, end, ZONE_GROUNDS) &&
           !enclosure_is_open(space_at(graph, end)->floor.enclosure);
}

// An outbuilding takes a loft or a cellar along. If more than that hangs on its stairs, it joins
// the house, where storeys are planned together.
static void find_lofts(const Graph *graph, Zoning *zoning) {
    g_autoptr(Buckets) links = links_by_space(graph);
    int count = space_count(graph);
    g_autofree int *feet = ints_new(count, NONE);
    for (int i = 0; i < count; i++)
        feet[i] = zoning->spaces[i].zone == ZONE_DUG ? NONE : find_foot(graph, zoning, links, i);
    g_autofree bool *is_tangled = g_new0(bool, count);
    FOR_EACH (const Link, link, graph->links) {
        if (!link_changes_level(graph, link) || feet[link->from] == feet[link->to] ||
            is_in_zone(zoning, link->from, ZONE_DUG) || is_in_zone(zoning, link->to, ZONE_DUG))
            continue;
        const int ends[] = {feet[link->from], feet[link->to]};
        for (int i = 0; i < COUNT_OF(ends); i++)
            if (ends[i] != NONE)
                is_tangled[ends[i]] = true;
    }
    for (int i = 0; i < count; i++)
        for (int j = 0; feet[i] != NONE && j < i; j++)
            is_tangled[feet[i]] |= feet[j] == feet[i] && space_at(graph, i)->floor.level ==
                                                             space_at(graph, j)->floor.level;
    for (int i = 0; i < count; i++)
        if (is_tangled[i] && is_outbuilding(graph, zoning, i))
            zoning->spaces[i].zone = ZONE_HOUSE;
    for (int i = 0; i < count; i++)
        if (is_outbuilding(graph, zoning, feet[i]))
            zoning->spaces[i].zone = ZONE_GROUNDS;
}

static void find_grounds(const Graph *graph, Zoning *zoning) {
    g_autoptr(GArray) apart = ARRAY_OF(int);
    bool has_house = false;
    for (int i = 0; i < space_count(graph); i++) {
        if (zoning->spaces[i].zone == ZONE_DUG || !is_on_ground(graph, zoning, i))
            continue;
        if (may_stand_apart(space_at(graph, i)) && apart->len < MOST_IN_GROUNDS)
            append_int(apart, i);
        else
            has_house = true;
    }
    // With nothing but yards and outbuildings, the first roofed one serves as the house.
    FOR_EACH (const int, space, apart) {
        bool serves = !has_house && (!enclosure_is_open(space_at(graph, *space)->floor.enclosure) ||
                                     space == &AT(apart, int, apart->len - 1));
        zoning->spaces[*space].zone = serves ? ZONE_HOUSE : ZONE_GROUNDS;
        has_house |= serves;
    }
    find_lofts(graph, zoning);
}

static bool has_tower_shape(const Space *space) {
    Shape shape = space->floor.shape;
    return (shape == SHAPE_ROUND || shape == SHAPE_HALF_ROUND || shape == SHAPE_OCTAGON ||
            shape == SHAPE_HEXAGON) &&
           MAX(space->wish.size.w, space->wish.size.h) <= LARGEST_TOWER;
}

static void join_tower(const Graph *graph, Zoning *zoning, int room, int block) {
    const Space *space = space_at(graph, room);
    zoning->spaces[room].tower = block;
    zoning->spaces[room].is_round =
        space->floor.level <= zoning->ground_level || has_tower_shape(space);
    if (is_on_ground(graph, zoning, room))
        zoning->tower_shapes[block] = space->floor.shape;
}

// Rooms of any shape that can be reached only through a tower are a part of it.
static void grow_tower(const Graph *graph, Zoning *zoning, int block) {
    int count = space_count(graph);
    g_autofree bool *is_rest = g_new0(bool, count);
    for (int i = 0; i < count; i++)
        is_rest[i] = is_in_zone(zoning, i, ZONE_HOUSE) && zoning->spaces[i].tower != block;
    g_autoptr(UnionFind) parts = join_among(graph, is_rest);
    g_autofree bool *is_grounded = g_new0(bool, count);
    g_autofree bool *meets_tower = g_new0(bool, count);
    for (int i = 0; i < count; i++)
        is_grounded[union_find_root(parts, i)] |= is_on_ground(graph, zoning, i);
    FOR_EACH (const Link, link, graph->links)
        if (link_is_inner(link) && (zoning->spaces[link->from].tower == block) !=
                                       (zoning->spaces[link->to].tower == block))
            meets_tower[union_find_root(parts, is_rest[link->from] ? link->from : link->to)] = true;
    for (int i = 0; i < count; i++)
        if (is_rest[i] && meets_tower[union_find_root(parts, i)] &&
            !is_grounded[union_find_root(parts, i)])
            join_tower(graph, zoning, i, block);
}

// Round rooms that are linked make one tower, if it stands on the ground.
static void find_towers(const Graph *graph, Zoning *zoning) {
    int count = space_count(graph);
    g_autofree bool *is_shaped = g_new0(bool, count);
    zoning->is_tower = true;
    for (int i = 0; i < count; i++) {
        is_shaped[i] = is_in_zone(zoning, i, ZONE_HOUSE) && has_tower_shape(space_at(graph, i));
        zoning->is_tower &=
            is_shaped[i] || !is_in_zone(zoning, i, ZONE_HOUSE) || !is_on_ground(graph, zoning, i);
    }
    for (int i = 0; zoning->is_tower && i < count; i++)
        if (is_in_zone(zoning, i, ZONE_HOUSE))
            join_tower(graph, zoning, i, 0);
    g_autoptr(UnionFind) groups = join_among(graph, is_shaped);
    for (int i = 0, block = MOST_BLOCKS - 1; i < count && block > 0; i++) {
        if (!is_shaped[i] || zoning->spaces[i].tower != NONE || !is_on_ground(graph, zoning, i))
            continue;
        for (int j = 0; j < count; j++)
            if (union_find_root(groups, j) == union_find_root(groups, i))
                join_tower(graph, zoning, j, block);
        grow_tower(graph, zoning, block--);
    }
}

// Whether the front door opens on a yard, or on a gatehouse that leads there.
static bool is_forecourt(const Graph *graph, const Zoning *zoning, int yard) {
    int first =
        zoning->front_link == NONE ? NONE : link_first_space(link_at(graph, zoning->front_link));
    FOR_EACH (const Link, link, graph->links)
        if (is_in_zone(zoning, first, ZONE_GROUNDS) && (link->from == yard || link->to == yard) &&
            (first == yard || link_other_end(link, yard) == first))
            return true;
    return false;
}

static void choose_yard_sides(const Graph *graph, Zoning *zoning, Random *random) {
    Side flank = random_percent(random, 50) ? SIDE_EAST : SIDE_WEST;
    unsigned taken = 0;
    FOR_EACH (const Link, link, graph->links) {
        int room = is_in_zone(zoning, link->from, ZONE_HOUSE) ? link->from : link->to;
        int yard = link_other_end(link, room);
        if (!is_in_zone(zoning, room, ZONE_HOUSE) || !is_in_zone(zoning, yard, ZONE_GROUNDS) ||
            is_outbuilding(graph, zoning, yard) || link_changes_level(graph, link) ||
            zoning->spaces[yard].yard_side != SIDE_NONE)
            continue;
        const Side wishes[] = {typed_side(link, room),
                               is_forecourt(graph, zoning, yard) ? SIDE_SOUTH : flank, SIDE_NORTH,
                               side_opposite(flank)};
        for (int i = COUNT_OF(wishes) - 1; i >= 0; i--)
            if (wishes[i] != SIDE_NONE && !(taken & side_bit(wishes[i])))
                zoning->spaces[yard].yard_side = wishes[i];
        taken |= sides_of_yard(graph, zoning, yard);
    }
}

Zoning *zoning_new(const Graph *graph, Concession concession, Random *random) {
    int count = space_count(graph);
    Zoning *zoning = g_malloc0(sizeof(Zoning) + count * sizeof(ZonedSpace));
    zoning->ground_level = graph_ground_level(graph);
    zoning->space_count = count;
    zoning->front_link = NONE;
    for (int i = link_count(graph) - 1; i >= 0; i--)
        if (link_is_entrance(link_at(graph, i)) &&
            is_on_ground(graph, zoning, link_first_space(link_at(graph, i))))
            zoning->front_link = i;
    for (int i = 0; i < count; i++)
        zoning->spaces[i] = (ZonedSpace){.zone = ZONE_HOUSE, .tower = NONE, .yard_side = SIDE_NONE};
    find_dug(graph, zoning);
    if (concession < CONCEDE_GROUNDS)
        find_grounds(graph, zoning);
    bool is_grounded = false;
    for (int i = 0; i < count; i++) {
        zoning->house_rooms += is_in_zone(zoning, i, ZONE_HOUSE);
        is_grounded |= is_in_zone(zoning, i, ZONE_HOUSE) && is_on_ground(graph, zoning, i);
    }
    zoning->house_rooms = is_grounded ? zoning->house_rooms : 0;
    if (is_grounded && concession < CONCEDE_TOWERS)
        find_towers(graph, zoning);
    choose_yard_sides(graph, zoning, random);
    return zoning;
}

unsigned sides_of_yard(const Graph *graph, const Zoning *zoning, int yard) {
    Side side = zoning->spaces[yard].yard_side;
    if (side == SIDE_NONE)
        return 0;
    bool is_ward = space_at(graph, yard)->floor.enclosure == ENCLOSURE_WARD;
    return is_ward ? ALL_SIDES & ~side_bit(side_opposite(side)) : side_bit(side);
}

Side typed_side(const Link *link, int end) {
    return link->side == SIDE_NONE || end == link_first_space(link) ? link->side
                                                                    : side_opposite(link->side);
}

int doorway_width(const Link *link) {
    Symbol kind = link->way.kind;
    bool is_wide = kind == SYMBOL_DOUBLE_DOOR || kind == SYMBOL_ARCH || kind == SYMBOL_OPEN ||
                   kind == SYMBOL_PORTCULLIS;
    return link->width ? link->width : is_wide && !link->way.secret ? 2 : 1;
}
