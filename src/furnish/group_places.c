// Every size, facing and cell that a group could take is rated once. The best are then tried in
// earnest: the pieces are laid out, and the doors must still be joined by clear floor.
#include "furnish/group_places.h"

#include "base/heap.h"
#include "furnish/great_rooms.h"
#include "furnish/group_pieces.h"
#include "furnish/piece_rating.h"
#include <string.h>

enum {
    MOST_TRIES = 40,         // for one group, past its first fitting place
    MOST_FILLERS = 30,       // of one kind in a room
    FULLEST_PERCENT = 62,    // of a room's floor that filling may take
    MOST_CROWDING = 3,       // blocked cells round a table and its chairs
    MOST_RATED_CELLS = 2500, // a larger room is sampled
};

// Its cell is kept clear as one that a wall cuts is, but it is a gap in the wall on that side.
static bool is_niche(const Room *room, Point cell, Side side) {
    return grid_get(room->site->owners, point_step(cell, side_turn(side, 1))) != room->space &&
           grid_get(room->site->owners, point_step(cell, side_turn(side, -1))) != room->space;
}

// A window does not stop a group, and a door has its own clear cell.
static bool has_wall_at(const Room *room, Rect cells, Side side) {
    Rect beyond = rect_move(rect_edge(cells, side), side, 1);
    FOR_CELLS (cell, beyond)
        if (grid_get(room->site->owners, cell) == room->space &&
            (!site_has(room->site, rect_of_cell(cell), CELL_CUT | CELL_RIM) ||
             is_niche(room, cell, side)))
            return false;
    return true;
}

// A pool's corners are rounded off, so a thing floats best in its middle. Returns how far from
// that the cells lie, or NONE if they are in no pool, or only in its narrow bay.
static int off_pool_middle(const Room *room, Rect cells) {
    FOR_EACH (const Feature, piece, room->pieces)
        if (piece->kind == SYMBOL_WATER && !piece->secret &&
            MIN(piece->cells.w, piece->cells.h) > 1 &&
            rect_equal(rect_intersection(piece->cells, cells), cells))
            return centres_apart(piece->cells, cells);
    return NONE;
}

static bool touches_water(const Room *room, Rect cells) {
    FOR_EACH (const Feature, piece, room->pieces)
        if (piece->kind == SYMBOL_WATER && !piece->secret &&
            rect_overlaps(rect_grow(piece->cells, 1), cells))
            return true;
    return false;
}

// The door at which a counter is served: that of the first room that its own was linked to, such as
// a kitchen. NULL if there is none.
static const Opening *find_service_door(const Room *room) {
    const Map *map = room->site->map;
    const Opening *service = NULL;
    FOR_EACH (const int, index, room->doors) {
        const Opening *door = opening_at(map, *index);
        if (link_is_inner(link_at(map->graph, door->link)) &&
            (!service || door->link < service->link))
            service = door;
    }
    return service;
}

// Whether the group's cells are free but for one, which lies behind its counter and inside the
// service door.
static bool fronts_service_door(const Room *room, const GroupSpot *spot) {
    const Opening *service = group_may_front_door(room, spot) ? find_service_door(room) : NULL;
    if (!service || !grid_is_all(room->site->owners, spot->cells, room->space))
        return false;
    Rect front = rect_edge(spot->cells, spot->facing);
    Rect doorway = opening_cells_on_both_sides(service);
    FOR_CELLS (cell, spot->cells)
        if (!site_is_free(room->site, rect_of_cell(cell), room->space) &&
            (!rect_has(doorway, cell) || rect_has(front, cell)))
            return false;
    return rect_overlaps(doorway, spot->cells);
}

static bool is_free_for(const Room *room, const GroupSpot *spot) {
    if (room->has_channel && spot->group->pieces->len &&
        AT(spot->group->pieces, GroupPiece, 0).choices[0]->is_channel)
        return false;
    if (spot->group->pool != POOL_NONE && (room->has_basin || touches_water(room, spot->cells)))
        return false;
    if (spot->group->place == PLACE_APSE)
        return apse_is_free(room, spot->cells);
    if (spot->group->place != PLACE_WATER)
        return site_is_free(room->site, spot->cells, room->space) ||
               fronts_service_door(room, spot);
    return off_pool_middle(room, spot->cells) != NONE &&
           !site_has(room->site, spot->cells, CELL_BLOCKED | CELL_KEPT_CLEAR | CELL_DRESSED);
}

static int count_walls_at(const Room *room, Rect cells) {
    int walls = 0;
    FOR_SIDES (side)
        walls += has_wall_at(room, cells, side);
    return walls;
}

// In half cells, from the middle of the wall behind it.
static int off_wall_middle(const Room *room, const GroupSpot *spot) {
    Axis along = axis_across(side_axis(spot->facing));
    return ABS(point_on(rect_double_centre(spot->cells), along) -
               point_on(rect_double_centre(room->bounds), along));
}

// Where a door takes the far wall, the place of honour is before it, or else at another wall.
static int rate_honour(const Room *room, const GroupSpot *spot) {
    Side back = side_opposite(spot->facing);
    bool has_wall = has_wall_at(room, spot->cells, back);
    if (!has_wall && (spot->facing != room->way_in || !is_on_axis(room, spot->cells)))
        return NO_PLACE;
    // In a hall there is floor enough to leave two steps between it and that door.
    int gap = cells_to_wall(room, spot->cells, back);
    if (is_roomy(room) && has_door_in_line(room, spot->cells, back))
        gap = 1 + ABS(gap - 2);
    return (spot->facing == room->way_in ? 120 : 0) - 60 * off_wall_middle(room, spot) -
           (has_wall ? 0 : 60 + 40 * gap);
}

static bool covers_window(const Room *room, const GroupSpot *spot) {
    static const double SILL_HEIGHT = 0.75;
    if (!site_has(room->site, spot->cells, 1 << side_opposite(spot->facing)))
        return false;
    FOR_EACH (const GroupPiece, piece, spot->group->pieces)
        if (piece->choices[0]->height > SILL_HEIGHT)
            return true;
    return false;
}

static bool backs_on_open_air(const Room *room, const GroupSpot *spot) {
    Side back = side_opposite(spot->facing);
    Rect beyond = rect_move(rect_edge(spot->cells, back), back, 1);
    FOR_CELLS (cell, beyond) {
        int owner = grid_get(room->site->owners, cell);
        if (owner != NONE &&
            !enclosure_is_open(space_at(room->site->map->graph, owner)->floor.enclosure))
            return false;
    }
    return true;
}

static bool has_window_above(const Room *room, const GroupSpot *spot) {
    Side back = side_opposite(spot->facing);
    FOR_EACH (const Opening, opening, room->site->map->openings)
        if (opening->level < room->site->level && opening->side == back &&
            rect_has(rect_edge(spot->cells, back), opening->cell))
            return true;
    return false;
}

// A fire is best against an outer wall, where its chimney can stand, and never before a window.
static int rate_fire(const Room *room, const GroupSpot *spot) {
    if (!room->is_in_house || !group_has_at_wall(spot->group, SYMBOL_HEARTH))
        return 0;
    return covers_window(room, spot)       ? NO_PLACE
           : backs_on_open_air(room, spot) ? (has_window_above(room, spot) ? 90 : 190)
                                           : 0;
}

static int rate_counter(const Room *room, const GroupSpot *spot) {
    enum { LARGEST_STRAY_BAR = 10 };
    if (!room->is_in_house || !group_has_at_wall(spot->group, SYMBOL_COUNTER))
        return 0;
    const Opening *service = find_service_door(room);
    if (!service || fronts_service_door(room, spot))
        return 0;
    // A large bar is worth having only by the door.
    if (spot->size.w * spot->size.h > LARGEST_STRAY_BAR &&
        !rect_overlaps(rect_grow(spot->cells, 2), opening_cells_on_both_sides(service)))
        return NO_PLACE;
    return -14 * centres_apart(spot->cells, opening_cells(service));
}

// It should be possible to step up to it.
static int rate_wall(const Room *room, GroupPlace place, GroupSpot *spot) {
    if (!has_wall_at(room, spot->cells, side_opposite(spot->facing)))
        return NO_PLACE;
    // Seen facing south, a group's left is the west.
    bool has_left = has_wall_at(room, spot->cells, side_turn(spot->facing, 1));
    bool has_right = has_wall_at(room, spot->cells, side_turn(spot->facing, -1));
    if (place == PLACE_CORNER && !has_left && !has_right)
        return NO_PLACE;
    spot->is_mirrored =
        !has_left &&
        (has_right || (!room->interior->is_formal && random_percent(room->random, 50)));
    int rating = has_wall_at(room, spot->cells, spot->facing) ? -40 : 0;
    // Before a slanting wall it would stand askew, so a straight one is better.
    Side back = side_opposite(spot->facing);
    if (room_space(room)->floor.shape != SHAPE_CAVE &&
        site_has(room->site, rect_move(rect_edge(spot->cells, back), back, 1), CELL_CUT))
        rating -= 45;
    if (group_wants_aisle(room, spot)) {
        Rect aisle = rect_move(rect_edge(spot->cells, spot->facing), spot->facing, 1);
        FOR_CELLS (cell, aisle)
            rating -= grid_get(room->site->owners, cell) != room->space ||
                              site_has(room->site, rect_of_cell(cell), CELL_BLOCKED)
                          ? 90
                          : 0;
    }
    int for_counter = rate_counter(room, spot);
    int for_fire = rate_fire(room, spot);
    if (for_counter == NO_PLACE || for_fire == NO_PLACE)
        return NO_PLACE;
    rating += for_fire + for_counter - (covers_window(room, spot) ? 60 : 0);
    if (place == PLACE_MID_WALL)
        return rating - 12 * off_wall_middle(room, spot);
    return rating + (place == PLACE_WALL && (has_left || has_right) ? 6 : 0);
}

// The cells round it that furniture or stairs take. In a house, people must get between the tables.
static int count_crowding(const Room *room, Rect cells) {
    Rect around = rect_grow(cells, 1);
    int count = 0;
    FOR_CELLS (cell, around)
        count += room->is_in_house && grid_get(room->site->owners, cell) == room->space &&
                 site_has(room->site, rect_of_cell(cell), CELL_BLOCKED | CELL_FLIGHT);
    return count;
}

static int rate_spot(const Room *room, GroupPlace place, GroupSpot *spot) {
    Rect cells = spot->cells;
    if (place == PLACE_HONOUR)
        return rate_honour(room, spot);
    if (place < PLACE_CENTRE)
        return rate_wall(room, place, spot);
    if (place == PLACE_WATER)
        return -10 * off_pool_middle(room, cells);
    // A carpet that ran up to every wall but one would point at a secret door there.
    if ((spot->group->pool >= POOL_SQUARE || (place == PLACE_NAVE && is_roomy(room))) &&
        !has_walk_round(room, cells, spot->group->pool == POOL_ROUND))
        return NO_PLACE;
    if (place == PLACE_NAVE && is_roomy(room) && leads_to_blank_wall(room, spot))
        return NO_PLACE;
    if (place == PLACE_APSE)
        return rate_apse(room, cells);
    if (place == PLACE_AISLE)
        return rate_aisle(room, spot);
    int walls = count_walls_at(room, cells);
    if (place == PLACE_FLOOR && is_roomy(room))
        return rate_off_the_way(room, cells) -
               (room_space(room)->wish.carving.hall ? 22 * walls : 0);
    if (place == PLACE_FLOOR) {
        int crowding = count_crowding(room, cells);
        return crowding > MOST_CROWDING && cells.w * cells.h > 2
                   ? NO_PLACE
                   : -22 * walls - 2 * off_centre(room, cells) - 20 * crowding;
    }
    if (place == PLACE_NAVE)
        return -4 * off_centre(room, cells) - 30 * walls;
    // A long thing lies along its room.
    bool lies_across = cells.w != cells.h && room->bounds.w != room->bounds.h &&
                       (cells.w > cells.h) != (room->bounds.w > room->bounds.h);
    return -30 * off_centre(room, cells) - 70 * walls - (lies_across ? 50 : 0) +
           (spot->facing == room->way_in ? 10 : 0);
}

// A group for the middle of a room or wall may take a cell more, to lie truly central.
static SizeRange sizes_for(const PropGroup *group) {
    SizeRange sizes = group->size;
    bool is_centred =
        group->place == PLACE_HONOUR || group->place == PLACE_CENTRE || group->place == PLACE_NAVE;
    sizes.most.w += is_centred && sizes.least.w == sizes.most.w;
    sizes.most.h += group->place == PLACE_CENTRE && sizes.least.h == sizes.most.h;
    return sizes;
}

static bool may_face(const Room *room, GroupPlace place, Side facing) {
    if (place == PLACE_NAVE || place == PLACE_AISLE)
        return facing == side_opposite(room->way_in);
    return place != PLACE_APSE || facing == room->way_in;
}

// In a hall, whatever is large enough to be its centrepiece would look lost anywhere else.
static bool keeps_to_axis(const Room *room, const GroupSpot *spot) {
    enum { LARGEST_LOOSE_CELLS = 9 };
    GroupPlace place = spot->group->place;
    return place == PLACE_NAVE || place == PLACE_APSE ||
           (place == PLACE_CENTRE && room_space(room)->wish.carving.hall &&
            spot->size.w * spot->size.h > LARGEST_LOOSE_CELLS);
}

static void rate_size(const Room *room, const PropGroup *group, GroupSpot spot, GArray *spots,
                      GArray *order) {
    bool is_sideways = side_is_east_or_west(spot.facing);
    Size turned = {is_sideways ? spot.size.h : spot.size.w,
                   is_sideways ? spot.size.w : spot.size.h};
    Rect corners = {room->bounds.x, room->bounds.y, room->bounds.w - turned.w + 1,
                    room->bounds.h - turned.h + 1};
    if (rect_is_empty(corners) || !may_face(room, group->place, spot.facing))
        return;
    bool is_padded = spot.size.w > group->size.most.w || spot.size.h > group->size.most.h;
    spot.size = (Size){MIN(spot.size.w, group->size.most.w), MIN(spot.size.h, group->size.most.h)};
    int stride = 1 + corners.w * corners.h / MOST_RATED_CELLS;
    bool needs_axis = keeps_to_axis(room, &spot);
    int luck = group->place == PLACE_AISLE ? 1 : room->interior->is_formal ? 5 : 24;
    FOR_CELLS (cell, corners) {
        spot.cells = (Rect){cell.x, cell.y, turned.w, turned.h};
        if (needs_axis && !is_on_axis(room, spot.cells))
            continue;
        bool is_sampled = stride == 1 || (7 * cell.x + 13 * cell.y) % stride == 0 ||
                          off_wall_middle(room, &spot) < 2;
        int rating = is_sampled && is_free_for(room, &spot) ? rate_spot(room, group->place, &spot)
                                                            : NO_PLACE;
        if (rating == NO_PLACE)
            continue;
        rating +=
            7 * spot.size.w * spot.size.h - (is_padded ? 5 : 0) + random_below(room->random, luck);
        heap_push(order, -rating, length_of(spots));
        g_array_append_val(spots, spot);
    }
}

static void rate_spots(const Room *room, const PropGroup *group, GArray *spots, GArray *order) {
    SizeRange sizes = sizes_for(group);
    Rect all = {sizes.least.w, sizes.least.h, sizes.most.w - sizes.least.w + 1,
                sizes.most.h - sizes.least.h + 1};
    bool is_round = group->place == PLACE_APSE || group->pool == POOL_ROUND;
    FOR_CELLS (size, all)
        FOR_SIDES (facing)
            if (!is_round || size.x == size.y)
                rate_size(room, group,
                          (GroupSpot){.group = group, .size = {size.x, size.y}, .facing = facing},
                          spots, order);
}

// In a formal room a group stands on the axis, or with its mirror image. Returns how many stand.
static int try_spot(Room *room, const GroupSpot *spot, bool may_stand_alone) {
    GroupSpot pair[] = {*spot, *spot};
    if (!room->interior->is_formal || is_on_axis(room, spot->cells))
        return put_groups(room, pair, 1);
    pair[1].cells = mirror_cells(room, spot->cells);
    pair[1].facing = mirror_side(room, spot->facing);
    pair[1].is_mirrored = !spot->is_mirrored;
    // A stream or a chasm has spoilt the symmetry already.
    if (may_stand_alone || site_has(room->site, pair[1].cells, CELL_COURSE))
        return put_groups(room, pair, 1);
    return !rect_overlaps(pair[0].cells, pair[1].cells) && is_free_for(room, &pair[1]) &&
                   put_groups(room, pair, 2)
               ? 2
               : 0;
}

static bool is_full(const Room *room) {
    int taken = 0;
    FOR_CELLS (cell, room->bounds)
        taken += grid_get(room->site->owners, cell) == room->space &&
                 site_has(room->site, rect_of_cell(cell), CELL_BLOCKED);
    return 100 * taken >= FULLEST_PERCENT * space_cell_count(room_space(room));
}

// A second copy of a large, busy group would be seen to be one. A formal room has its pair.
static bool is_scene(const PropGroup *group) {
    enum { LEAST_CELLS = 6, LEAST_PIECES = 5 };
    return group->size.least.w * group->size.least.h >= LEAST_CELLS &&
           group->pieces->len >= LEAST_PIECES;
}

static bool has_scene(const Room *room, const PropGroup *group) {
    for (int i = 0; i < room->scene_count; i++)
        if (room->scenes[i] == group)
            return true;
    return false;
}

// The groups of an item take turns, each from its own list of places.
static void place_item(Room *room, const InteriorItem *item, int count) {
    g_autoptr(GArray) spots = ARRAY_OF(GroupSpot);
    GArray *orders[MOST_CHOICES] = {NULL};
    int choice = item->is_ordered ? 0 : random_below(room->random, item->choice_count);
    for (int misses = 0;
         count > 0 && misses < item->choice_count && !(item->fills && is_full(room));) {
        const PropGroup *group = item->groups[choice];
        if (!orders[choice])
            rate_spots(room, group, spots, orders[choice] = ARRAY_OF(HeapEntry));
        int placed = 0;
        HeapEntry next;
        for (int tries = 0; !placed && !has_scene(room, group) && tries < MOST_TRIES &&
                            heap_pop(orders[choice], &next);) {
            const GroupSpot *spot = &AT(spots, GroupSpot, next.item);
            if (!is_free_for(room, spot))
                continue;
            placed = try_spot(room, spot,
                              item->most == 1 && !item->fills && group->place != PLACE_CORNER);
            tries++;
        }
        // What has just been placed may crowd the spots that were best.
        if (placed && room->is_in_house && group->place == PLACE_FLOOR && !item->fills)
            g_clear_pointer(&orders[choice], g_array_unref);
        if (placed && !room->is_in_house && is_scene(group) && room->scene_count < MOST_SCENES)
            room->scenes[room->scene_count++] = group;
        count -= placed;
        misses = placed ? 0 : misses + 1;
        choice = (choice + !(placed && item->is_ordered)) % item->choice_count;
    }
    for (int i = 0; i < item->choice_count; i++)
        g_clear_pointer(&orders[i], g_array_unref);
}

static GroupPass pass_of(const InteriorItem *item) {
    GroupPlace place = item->groups[0]->place;
    if (item->fills)
        return PASS_FILLING;
    return place == PLACE_HONOUR || place == PLACE_CENTRE || place == PLACE_NAVE ||
                   place == PLACE_APSE || place == PLACE_AISLE
               ? PASS_AXIS
               : PASS_COUNTED;
}

static int roll_count(const Room *room, const InteriorItem *item) {
    if (item->fills)
        return MOST_FILLERS;
    int count = random_between(room->random, item->least, item->most);
    return item->most > 1 && pass_of(item) == PASS_COUNTED ? count_for_size(room, count) : count;
}

void place_groups(Room *room, GroupPass pass) {
    FOR_EACH (const InteriorItem, item, room->interior->groups)
        if (pass_of(item) == pass)
            place_item(room, item, roll_count(room, item));
}

static bool group_may_give(const PropGroup *group, const char *name) {
    FOR_EACH (const GroupPiece, piece, group->pieces)
        for (int i = 0; i < piece->choice_count; i++)
            if (strcmp(piece->choices[i]->name, name) == 0)
                return true;
    return false;
}

bool later_groups_may_give(const Room *room, const Furnishing *furnishing) {
    if (!room->interior)
        return false;
    FOR_EACH (const InteriorItem, item, room->interior->groups)
        for (int i = 0; pass_of(item) == PASS_COUNTED && i < item->choice_count; i++)
            if (group_may_give(item->groups[i], furnishing_name(furnishing)))
                return true;
    return false;
}
