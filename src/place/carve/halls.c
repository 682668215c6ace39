// The pattern is rolled many times, facing both ways. The roll wins whose walls the ways meet
// squarely and soonest, with the main way at its foot and no door at its head.
#include "place/carve/halls.h"

#include "place/carve/hall_floor.h"

enum {
    ROLLS = 24,
    UNFIT_HALL = G_MAXINT,
    PRICE_LONGER_WAY = 2, // for each cell
    PRICE_DOOR_AT_HEAD = 25,
    PRICE_NARROW_WALL = 12,
    PRICE_LOST_NICHE = 4,
    PRICE_BY_CHANCE = 16, // so that the plainest roll does not always win
};

// How far a way runs on from its door in the box until it meets floor; or NONE if it never does,
// or grazes the floor first.
static int cells_to_floor(const Hall *hall, Point door, Side inward) {
    for (int cells = 0; rect_has(rect_grow(hall->box, hall->margin), door);
         cells++, door = point_step(door, inward)) {
        if (hall_has(hall, door))
            return cells;
        if (hall_has(hall, point_step(door, side_turn(inward, 1))) ||
            hall_has(hall, point_step(door, side_turn(inward, -1))))
            return NONE;
    }
    return NONE;
}

static int price_way(const Digging *digging, const Hall *hall, const PlannedWay *way, int end,
                     GArray *lanes) {
    const Link *link = link_at(digging->map->graph, way->link);
    Side inward = side_opposite(path_side(way->path, end));
    Point door = path_door(way->path, end);
    int cells = cells_to_floor(hall, door, inward);
    if (cells == NONE || (cells > 0 && path_length(way->path) == 0))
        return UNFIT_HALL;
    Rect lane = rect_between(point_move(door, inward, -1), point_move(door, inward, cells - 1));
    FOR_EACH (const Rect, other, lanes)
        if (cells > 0 && rect_overlaps(rect_grow(*other, 1), lane))
            return UNFIT_HALL;
    g_array_append_val(lanes, lane);
    door = point_move(door, inward, cells);
    bool is_narrow = !hall_has(hall, point_step(door, side_turn(inward, 1))) ||
                     !hall_has(hall, point_step(door, side_turn(inward, -1)));
    // A secret door has no say in which way the hall faces, or the hall would point at it.
    bool is_at_head = inward == side_opposite(hall->head) && !link->way.secret;
    bool is_approach = link->is_approach && (end ? link->far_side : link->side) != SIDE_NONE;
    return PRICE_LONGER_WAY * cells +
           PRICE_DOOR_AT_HEAD * is_at_head *
               (1 + link->is_main + 2 * (is_approach || link_is_entrance(link))) +
           PRICE_NARROW_WALL * (is_narrow && link->width > 1);
}

static bool has_floor_for_flights(const Digging *digging, const Hall *hall, int room) {
    FOR_EACH (const int, feature, bucket_at(digging->flights, room)) {
        Rect cells = digging_flight_cells(digging, *feature);
        FOR_CELLS (cell, cells)
            FOR_SIDES (side)
                if (!hall_has(hall, cell) || (rect_has(hall->box, point_step(cell, side)) &&
                                              !hall_has(hall, point_step(cell, side))))
                    return false;
    }
    return true;
}

static int price_hall(const Digging *digging, Hall *hall, int room) {
    int price = 0;
    FOR_EACH (const int, index, bucket_at(digging->ways_of, room)) {
        const PlannedWay *way = way_at(digging, *index);
        const Link *link = link_at(digging->map->graph, way->link);
        int end = way_end_at(way, room);
        // A pair of niches that is missing for no reason in sight would betray a secret door.
        if (side_axis(path_side(way->path, end)) != side_axis(hall->head))
            price += hall_clear_niches(hall, path_door(way->path, end), link->width) *
                     PRICE_LOST_NICHE * (link->way.secret ? 10 : 1);
    }
    hall_measure_rows(hall);
    g_autoptr(GArray) lanes = ARRAY_OF(Rect);
    FOR_EACH (const int, index, bucket_at(digging->ways_of, room)) {
        const PlannedWay *way = way_at(digging, *index);
        int own = price_way(digging, hall, way, way_end_at(way, room), lanes);
        if (own == UNFIT_HALL)
            return UNFIT_HALL;
        price += own;
    }
    return has_floor_for_flights(digging, hall, room) ? price : UNFIT_HALL;
}

static bool choose_hall(const Digging *digging, int room, const HallPattern *pattern, Hall *best) {
    const Space *space = space_at(digging->map->graph, room);
    Rect box = rect_grow(space_bounds(space), -hall_margin(space));
    int least = UNFIT_HALL;
    for (int roll = 0; roll < (least == UNFIT_HALL ? 4 * ROLLS : ROLLS); roll++) {
        Hall hall = {.box = box, .margin = hall_margin(space), .head = (Side)(roll % SIDE_COUNT)};
        if (rect_length(box, side_axis(hall.head)) < MAX(box.w, box.h))
            hall.head = side_turn(hall.head, 1);
        Size size = {MIN(box.w, box.h), MAX(box.w, box.h)};
        if (!hall_plan_roll(pattern, size, digging->random, &hall.plan))
            continue;
        int price = price_hall(digging, &hall, room);
        price += price == UNFIT_HALL ? 0 : random_below(digging->random, PRICE_BY_CHANCE);
        if (price < least) {
            least = price;
            *best = hall;
        }
    }
    return least != UNFIT_HALL;
}

// A pillar stands clear of flights, and in no way's line of sight.
static bool suits_pillar(const Digging *digging, int room, Point cell) {
    FOR_EACH (const int, feature, bucket_at(digging->flights, room))
        if (rect_has(rect_grow(digging_flight_cells(digging, *feature), 1), cell))
            return false;
    FOR_EACH (const int, index, bucket_at(digging->ways_of, room)) {
        const PlannedWay *way = way_at(digging, *index);
        int end = way_end_at(way, room);
        Point door = path_door(way->path, end);
        if (!link_at(digging->map->graph, way->link)->way.secret &&
            rect_has(rect_between(door, point_move(door, path_side(way->path, end), -2)), cell))
            return false;
    }
    return true;
}

// Each has floor all round it, so that no door can lie behind one.
static void leave_rock_pillars(const Digging *digging, const Hall *hall, int room, Grid *floor) {
    g_autoptr(GArray) pillars = ARRAY_OF(Rect);
    hall_list_rock_pillars(hall, pillars);
    FOR_EACH (const Rect, rock, pillars) {
        Rect around = rect_grow(*rock, 1);
        bool fits = grid_is_all(floor, around, room);
        FOR_EACH (const int, feature, bucket_at(digging->flights, room))
            fits &= !rect_overlaps(digging_flight_cells(digging, *feature), around);
        if (fits)
            grid_fill(floor, *rock, NONE);
    }
}

static void add_pillars(Digging *digging, const Hall *hall, int room) {
    g_autoptr(GArray) pillars = ARRAY_OF(Point);
    hall_list_pillars(hall, pillars);
    for (int first = 0; first < length_of(pillars); first += 2) {
        const Point *cells = &AT(pillars, Point, first);
        if (!suits_pillar(digging, room, cells[0]) || !suits_pillar(digging, room, cells[1]))
            continue;
        for (int i = 0; i < 2; i++)
            map_add_feature(digging->map, (Feature){.kind = SYMBOL_PILLAR,
                                                    .level = digging->level,
                                                    .cells = rect_of_cell(cells[i]),
                                                    .facing = SIDE_SOUTH,
                                                    .link = NONE});
    }
}

// The hall as one part that fills its box, for doors that suit no roll of the whole. It is the
// first part that stretches, or else the first with pillars, and keeps its niches and pillars. A
// great one always has both, or it would be a barn.
static HallPattern body_of(const HallPattern *pattern) {
    bool is_great = pattern->rank == RANK_GREAT && !pattern->is_hewn;
    HallPart body = {0};
    for (int i = 0; i < pattern->bay_count && !body.stretches; i++) {
        const HallPart *part = &pattern->bays[i].choices[0];
        if (part->stretches || (part->pillars && !body.pillars))
            body = *part;
    }
    body = (HallPart){.width = {100, 100},
                      .stretches = true,
                      .corners = CORNERS_CUT,
                      .most_corner = 1,
                      .has_niches = body.has_niches || is_great,
                      .pillars = is_great && !body.pillars ? PILLARS_BUILT : body.pillars};
    return (HallPattern){.bays = {{.choices = {body}, .choice_count = 1}}, .bay_count = 1};
}

void carve_hall(Digging *digging, int room) {
    Space *space = space_at(digging->map->graph, room);
    Hall hall;
    HallPattern body = body_of(space->wish.carving.hall);
    if (!choose_hall(digging, room, space->wish.carving.hall, &hall) &&
        !choose_hall(digging, room, &body, &hall)) {
        space->wish.carving.hall = NULL;
        return;
    }
    g_autoptr(Grid) floor = grid_new(hall.box);
    FOR_CELLS (cell, hall.box)
        grid_set(floor, cell, hall_has(&hall, cell) ? room : NONE);
    leave_rock_pillars(digging, &hall, room, floor);
    digging_fill_room(digging, room, NONE);
    digging_set_floor(digging, room, floor);
    if (space->wish.carving.hall->is_hewn)
        space->floor.shape = SHAPE_CAVE;
    else
        hall_trace_outline(&hall, space->floor.outline);
    space->wish.carving.foot = side_opposite(hall.head);
    FOR_EACH (const int, index, bucket_at(digging->ways_of, room)) {
        PlannedWay *way = way_at(digging, *index);
        int end = way_end_at(way, room);
        Side inward = side_opposite(path_side(way->path, end));
        Point *door = &way->path.points[end ? way->path.count - 1 : 0];
        *door = point_move(*door, inward, cells_to_floor(&hall, *door, inward));
        digging_fill_way(digging, *index, way_mark(*index));
    }
    add_pillars(digging, &hall, room);
}
