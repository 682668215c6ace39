#include "place/house/brief.h"

#include "base/limits.h"
#include "model/storeys.h"

enum {
    USUAL_ASPECT = 150,
    ASPECT_IN_TOWER = 230,
    CELLS_FOR_A_FLIGHT = 6,
    PRICE_OF_DARKNESS = 130,
    PRICE_OF_WANTED_WINDOW = 400,
    PRICE_OF_CORNER = 35,
    PRICE_OF_FRONT_ROOMS_CORNER = 150,
    PRICE_OF_GRAND_ROOMS_CORNER = 450,
    LEAST_LIT_CELLS = 12, // a smaller room is a closet or a store
    LEAST_DIAMETER = 4,
    CIRCLE_PERMILLE = 785, // of its square
    USUAL_DEEPEST_BLOCK = 11,
};

Size size_in_building(const Graph *graph, int index) {
    const Space *space = space_at(graph, index);
    if (space->wish.size.w)
        return space->wish.size;
    int doors = 0;
    FOR_EACH (const Link, link, graph->links)
        doors += link->from == index || link->to == index;
    if (space->identity.kind == SPACE_PASSAGE)
        return (Size){MAX(2 * doors, 4), 2};
    bool is_open = enclosure_is_open(space->floor.enclosure);
    int area =
        (is_open ? 40 : 11) + 5 * MIN(doors, 8) + MIN(length_of(space->wish.furnishings), 12);
    int width = side_for_area(area * 5 / 4);
    return (Size){width, MAX(area / width, 3)};
}

static int price_darkness(const Space *space, int area) {
    WindowKind kind = space->wish.windows.kind;
    if (kind == WINDOWS_WANTED || space->wish.fixtures->len)
        return PRICE_OF_WANTED_WINDOW;
    bool is_lived_in = space->identity.kind == SPACE_ROOM && area >= LEAST_LIT_CELLS;
    return kind != WINDOWS_NONE && is_lived_in ? PRICE_OF_DARKNESS : 0;
}

// A long, narrow room is a passage in all but name.
static bool takes_any_length(const Space *space, Size size) {
    int shorter = MIN(size.w, size.h);
    return space->identity.kind == SPACE_PASSAGE
               ? shorter <= 3
               : shorter <= 2 && MAX(size.w, size.h) >= 4 * shorter;
}

static HouseRoom room_for(const Graph *graph, const Zoning *zoning, int index, int slack) {
    const Space *space = space_at(graph, index);
    ZonedSpace zoned = zoning->spaces[index];
    Size size = size_in_building(graph, index);
    bool is_passage = takes_any_length(space, size) && !zoned.is_round;
    size = (Size){size.w + slack, size.h + slack};
    HouseRoom room = {
        .space = index,
        .size = size,
        .area = size.w * size.h,
        .breadth = is_passage ? MIN(size.w, size.h) : 0,
        .usual_aspect = zoned.is_round ? ASPECT_IN_TOWER
                                       : MAX(USUAL_ASPECT,
                                             100 * MAX(size.w, size.h) / MIN(size.w, size.h) + 20),
        .corner_price = PRICE_OF_CORNER,
        .yard_side = SIDE_NONE,
        .tower = zoned.tower,
        .is_round = zoned.is_round,
        .neighbours = ARRAY_OF(int),
        .outer_doors = ARRAY_OF(OuterDoor)};
    room.window_price =
        space->floor.level <= zoning->ground_level ? price_darkness(space, room.area) : 0;
    FOR_EACH (const Fixture, fixture, space->wish.fixtures)
        g_array_append_vals(room.outer_doors,
                            &(OuterDoor){.liked = side_bit(fixture->side), .width = 1}, 1);
    return room;
}

// Returns the place in the brief of each space, or NONE.
static int *add_rooms(HouseBrief *brief, const Graph *graph, const Zoning *zoning, int slack) {
    int *places = ints_new(space_count(graph), NONE);
    int ground = zoning->ground_level;
    for (int rank = 1, last = NONE; rank <= LIMIT_LEVELS; rank++) {
        int level = rank <= ground ? ground + 1 - rank : rank;
        last = level == ground + 1 ? 0 : last;
        HouseStorey storey = {.level = level, .support = last, .is_cellar = level > ground};
        for (int i = 0; i < space_count(graph); i++) {
            if (!is_in_zone(zoning, i, ZONE_HOUSE) || space_at(graph, i)->floor.level != level)
                continue;
            storey.rooms = storey.rooms ? storey.rooms : ARRAY_OF(int);
            places[i] = brief->room_count++;
            brief->rooms[places[i]] = room_for(graph, zoning, i, slack);
            brief->rooms[places[i]].storey = brief->storey_count;
            append_int(storey.rooms, places[i]);
        }
        if (!storey.rooms)
            continue;
        storey.ways = ARRAY_OF(HouseWay);
        last = brief->storey_count++;
        brief->storeys[last] = storey;
    }
    return places;
}

static HouseWayKind kind_of_way(const GArray *earlier, const Link *link, int from) {
    if (link->way.kind != SYMBOL_ARCH)
        return doorway_width(link) > 1 ? WAY_DOUBLE : WAY_PLAIN;
    FOR_EACH (const HouseWay, way, earlier)
        if (way->kind == WAY_GRAND && (way->a == from || way->b == from))
            return WAY_DOUBLE;
    return WAY_GRAND;
}

static void add_inner_way(HouseBrief *brief, const Link *link, int a, int b) {
    HouseWay way = {.a = a, .b = b, .side = link->side, .doors = 1, .next_room = NONE};
    if (brief->rooms[a].storey != brief->rooms[b].storey) {
        way.kind = link->way.kind == SYMBOL_STAIRS ? WAY_STAIRS : WAY_LADDER;
        brief->rooms[a].flights++;
        brief->rooms[b].flights++;
        g_array_append_val(brief->flights, way);
        return;
    }
    GArray *ways = brief->storeys[brief->rooms[a].storey].ways;
    way.kind = kind_of_way(ways, link, a);
    FOR_EACH (const HouseWay, other, ways)
        way.doors += MIN(other->a, other->b) == MIN(a, b) && MAX(other->a, other->b) == MAX(a, b);
    g_array_append_val(ways, way);
    append_int(brief->rooms[a].neighbours, b);
    append_int(brief->rooms[b].neighbours, a);
}

// A door to a yard must be on the yard's side of the house, and any other on a side without one.
static OuterDoor outer_door_for(const Graph *graph, const Zoning *zoning, int index, int room) {
    const Link *link = link_at(graph, index);
    int other = link_other_end(link, room);
    unsigned free = ALL_SIDES;
    for (int i = 0;
         space_at(graph, room)->floor.level == zoning->ground_level && i < space_count(graph); i++)
        free &= ~sides_of_yard(graph, zoning, i);
    unsigned of_yard = end_is_space(other) ? sides_of_yard(graph, zoning, other) : 0;
    OuterDoor door = {.needed = of_yard ? of_yard
                                : free  ? free
                                        : ALL_SIDES,
                      .width = doorway_width(link)};
    door.liked = door.needed;
    if (typed_side(link, room) != SIDE_NONE && !of_yard)
        door.needed = door.liked = side_bit(typed_side(link, room));
    else if (of_yard)
        door.liked = side_bit(zoning->spaces[other].yard_side);
    else if (index == zoning->front_link)
        door.liked = door.needed & side_bit(SIDE_SOUTH) ? side_bit(SIDE_SOUTH) : door.needed;
    else if (door.needed & ~side_bit(SIDE_SOUTH) && door.width == 1)
        door.liked &= ~side_bit(SIDE_SOUTH);
    return door;
}

static void add_links(HouseBrief *brief, const Graph *graph, const Zoning *zoning,
                      const int *places) {
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        int space = is_in_zone(zoning, link->from, ZONE_HOUSE) ? link->from : link->to;
        int other = link_other_end(link, space);
        if (!is_in_zone(zoning, space, ZONE_HOUSE))
            continue;
        HouseRoom *room = &brief->rooms[places[space]];
        if (is_in_zone(zoning, other, ZONE_HOUSE))
            add_inner_way(brief, link, places[space], places[other]);
        else if (link_changes_level(graph, link) ||
                 (!end_is_space(other) && symbol_is(link->way.kind, ROLE_FLIGHT)))
            room->flights++;
        else
            g_array_append_vals(room->outer_doors,
                                (OuterDoor[]){outer_door_for(graph, zoning, i, space)}, 1);
        if (is_in_zone(zoning, other, ZONE_GROUNDS) && !link_changes_level(graph, link))
            room->yard_side = zoning->spaces[other].yard_side;
        brief->front_room = i == zoning->front_link ? places[space] : brief->front_room;
    }
}

// Two flights of stairs that meet in one room, from above and from below, should share a well.
static void find_wells(const HouseBrief *brief) {
    FOR_EACH (HouseWay, flight, brief->flights) {
        for (const HouseWay *other = &AT(brief->flights, HouseWay, 0); other < flight; other++) {
            int shared = other->a == flight->a || other->b == flight->a ? flight->a : flight->b;
            int beyond = other->a == shared ? other->b : other->a;
            if (flight->kind == WAY_STAIRS && other->kind == WAY_STAIRS &&
                (other->a == shared || other->b == shared) &&
                brief->rooms[beyond].storey != brief->rooms[flight->a + flight->b - shared].storey)
                flight->next_room = beyond;
        }
    }
}

// The rooms at a grand arch are whole, and one walks from the front door straight up to it, as in a
// church.
static void honour_chief_rooms(const HouseBrief *brief) {
    if (brief->front_room != NONE)
        brief->rooms[brief->front_room].corner_price = PRICE_OF_FRONT_ROOMS_CORNER;
    for (int i = 0; i < brief->storey_count; i++) {
        FOR_EACH (HouseWay, way, brief->storeys[i].ways) {
            if (way->kind != WAY_GRAND)
                continue;
            brief->rooms[way->a].corner_price = PRICE_OF_GRAND_ROOMS_CORNER;
            brief->rooms[way->b].corner_price = PRICE_OF_GRAND_ROOMS_CORNER;
            if (way->a == brief->front_room && way->side == SIDE_NONE)
                way->side = SIDE_NORTH;
        }
    }
}

static void make_room_for_ways(const HouseBrief *brief, HouseRoom *room) {
    int wall = 2 * room->flights + length_of(room->outer_doors);
    FOR_EACH (const int, other, room->neighbours)
        wall += MIN(brief->rooms[*other].size.w, brief->rooms[*other].size.h);
    room->is_crowded = wall > 2 * (room->size.w + room->size.h);
    if (!room->breadth)
        room->area = MAX(room->area, room->flights * CELLS_FOR_A_FLIGHT);
}

static TowerCircle circle_of(int diameter) {
    int lines = diameter + 1;
    TowerCircle circle = {
        .diameter = diameter, .cells = ints_new(lines * lines, 0), .insets = ints_new(lines, 0)};
    FOR_CELLS (cell, ((Rect){0, 0, diameter, diameter})) {
        int *corner = &circle.cells[(cell.y + 1) * lines + cell.x + 1];
        *corner = corner[-1] + corner[-lines] - corner[-lines - 1] + circle_has(diameter, cell);
    }
    for (int line = 0; line < lines; line++) {
        int *inset = &circle.insets[line];
        while (*inset < diameter / 2 && !(circle_has(diameter, (Point){*inset, line - 1}) &&
                                          circle_has(diameter, (Point){*inset, line})))
            (*inset)++;
    }
    return circle;
}

// The floor that a storey wants of a tower. A room that has it alone was typed as the whole circle.
static int area_in_tower(const HouseBrief *brief, const Graph *graph, const HouseStorey *storey,
                         int block) {
    int area = 0;
    int count = 0;
    int circle = 0;
    FOR_EACH (const int, index, storey->rooms) {
        const HouseRoom *room = &brief->rooms[*index];
        if (room->tower != block || !room->is_round)
            continue;
        bool is_half = space_at(graph, room->space)->floor.shape == SHAPE_HALF_ROUND;
        int across =
            is_half ? (room->size.w + room->size.h + 1) * 2 / 3 : MAX(room->size.w, room->size.h);
        area += is_half ? room->area * CIRCLE_PERMILLE / 1000 : room->area;
        circle = across * across * CIRCLE_PERMILLE / 1000;
        count++;
    }
    return count == 1 ? circle : area;
}

// The circle holds the tower's largest storey, and the rooms of each storey swell to fill it.
static void size_tower(HouseBrief *brief, const Graph *graph, int block) {
    int largest = 0;
    for (int i = 0; i < brief->storey_count; i++)
        largest = MAX(largest, area_in_tower(brief, graph, &brief->storeys[i], block));
    if (!largest)
        return;
    int diameter = MAX(side_for_area(largest * 980 / CIRCLE_PERMILLE), LEAST_DIAMETER);
    brief->towers[block] = circle_of(diameter);
    int floor = brief->towers[block].cells[(diameter + 1) * (diameter + 1) - 1];
    for (int i = 0; i < brief->storey_count; i++) {
        int wanted = 0;
        FOR_EACH (const int, index, brief->storeys[i].rooms)
            wanted += brief->rooms[*index].tower == block ? brief->rooms[*index].area : 0;
        FOR_EACH (const int, index, brief->storeys[i].rooms) {
            HouseRoom *room = &brief->rooms[*index];
            if (wanted && room->tower == block && room->is_round)
                room->area = MAX((int)((gint64)room->area * floor / wanted), 1);
        }
    }
}

// The seed wishes for a box, an L or a T, so that houses differ in outline.
static int roll_corners(const HouseBrief *brief, Random *random) {
    int rooms = length_of(brief->storeys[0].rooms);
    int fewest = rooms < 9 ? 4 : 6;
    return brief->towers[0].diameter
               ? 4
               : fewest + 2 * random_below(random, rooms < 5 || rooms >= 9 ? 2 : 3);
}

HouseBrief *house_brief_new(const Graph *graph, const Zoning *zoning, int slack, Random *random) {
    HouseBrief *brief = g_new(HouseBrief, 1);
    *brief = (HouseBrief){.rooms = g_new(HouseRoom, zoning->house_rooms),
                          .storeys = g_new(HouseStorey, zoning->house_rooms),
                          .flights = ARRAY_OF(HouseWay),
                          .front_room = NONE,
                          .deepest_block = USUAL_DEEPEST_BLOCK};
    g_autofree int *places = add_rooms(brief, graph, zoning, slack);
    add_links(brief, graph, zoning, places);
    find_wells(brief);
    honour_chief_rooms(brief);
    for (int i = 0; i < brief->room_count; i++) {
        HouseRoom *room = &brief->rooms[i];
        make_room_for_ways(brief, room);
        brief->ground_area += room->storey == 0 ? room->area : 0;
        brief->deepest_block = MAX(brief->deepest_block, MIN(room->size.w, room->size.h) + 3);
    }
    brief->deepest_block = MAX(brief->deepest_block, side_for_area(brief->ground_area / 3));
    for (int block = 0; block < MOST_BLOCKS; block++)
        size_tower(brief, graph, block);
    brief->wanted_corners = roll_corners(brief, random);
    return brief;
}

void house_brief_free(HouseBrief *brief) {
    for (int i = 0; i < brief->room_count; i++) {
        g_array_unref(brief->rooms[i].neighbours);
        g_array_unref(brief->rooms[i].outer_doors);
    }
    for (int i = 0; i < brief->storey_count; i++) {
        g_array_unref(brief->storeys[i].rooms);
        g_array_unref(brief->storeys[i].ways);
    }
    for (int block = 0; block < MOST_BLOCKS; block++) {
        g_free(brief->towers[block].cells);
        g_free(brief->towers[block].insets);
    }
    g_free(brief->rooms);
    g_free(brief->storeys);
    g_array_unref(brief->flights);
    g_free(brief);
}
