// These places keep a step from the walls, or heed only the doors in plain sight, so that none of
// them gives a secret door away.
#include "furnish/great_rooms.h"

#include "furnish/piece_rating.h"
#include "model/hall.h"

enum {
    LEAST_GRAND_CELLS = 90,
    LEAST_ROOMY_CELLS = 50,  // of a cave with lobes, or of a hall that may be furnished grandly
    USUAL_CELLS = 45,        // that the counts of an interior are meant for
    USUAL_GRAND_CELLS = 120, // and those of a grand one
    MOST_CELLS_BEHIND_APSE = 3,
    ROOM_TO_DAIS = 4,        // the least ratio of their floors
    MOST_CELLS_TO_AISLE = 3, // from the axis
    FAR_FROM_WAY = 3,
};

static bool is_carved(const Room *room) {
    return room_space(room)->wish.carving.hall || room_space(room)->wish.carving.is_lobed;
}

const Interior *interior_for_size(const Room *room, const Interior *interior) {
    int least = is_carved(room) ? LEAST_ROOMY_CELLS : LEAST_GRAND_CELLS;
    return interior && interior->grand && space_cell_count(room_space(room)) >= least
               ? interior->grand
               : interior;
}

bool has_grand_interior(const Room *room) {
    const Interior *own = room_space(room)->wish.interior;
    return own && own->grand && own->grand == room->interior;
}

int count_for_size(const Room *room, int count) {
    if (!is_carved(room) || !count)
        return count;
    int cells = space_cell_count(room_space(room));
    int usual = has_grand_interior(room) ? USUAL_GRAND_CELLS : MIN(USUAL_CELLS, cells);
    return MAX((count * cells + usual / 2) / usual, 1);
}

Point find_heart_shift(const Room *room) {
    if (!room_space(room)->wish.carving.hall)
        return (Point){0, 0};
    Side head = side_opposite(room->way_in);
    int length = rect_length(room->bounds, side_axis(head));
    Span widest = {0, 0};
    for (int row = 0, most = 0; row < length; row++) {
        Rect cells = rect_move(rect_edge(room->bounds, room->way_in), head, row);
        int width = 0;
        Side facing;
        FOR_CELLS (cell, cells)
            width += grid_get(room->site->owners, cell) == room->space &&
                     !site_is_niche(room->site, room->space, cell, &facing);
        widest.first = width > most ? row : widest.first;
        widest.last = width >= most ? row : widest.last;
        most = MAX(most, width);
    }
    return point_move((Point){0, 0}, head, widest.first + widest.last + 1 - length);
}

bool is_roomy(const Room *room) {
    return is_carved(room) && space_cell_count(room_space(room)) >= LEAST_ROOMY_CELLS;
}

// A curved wall may cut the corners, which a round dais leaves bare.
bool apse_is_free(const Room *room, Rect cells) {
    FOR_CELLS (cell, cells) {
        Rect here = rect_of_cell(cell);
        if (grid_get(room->site->owners, cell) != room->space ||
            site_has(room->site, here, CELL_TAKEN | CELL_RIM | CELL_COURSE) ||
            (site_has(room->site, here, CELL_KEPT_CLEAR) && !site_has(room->site, here, CELL_CUT)))
            return false;
    }
    return true;
}

bool has_walk_round(const Room *room, Rect cells, bool is_round) {
    FOR_SIDES (side) {
        Rect beyond = rect_move(rect_edge(cells, side), side, 1);
        Rect middle = rect_of_cell((Point){beyond.x + beyond.w / 2, beyond.y + beyond.h / 2});
        if (!grid_is_all(room->site->owners, is_round ? middle : beyond, room->space))
            return false;
    }
    return true;
}

int rate_apse(const Room *room, Rect cells) {
    int behind = cells_to_wall(room, cells, side_opposite(room->way_in));
    // A level has one such climax, so a lesser hall does without.
    const HallPattern *hall = room_space(room)->wish.carving.hall;
    if (hall && hall->rank != RANK_GREAT)
        return NO_PLACE;
    bool crowds = ROOM_TO_DAIS * cells.w * cells.h > space_cell_count(room_space(room));
    return !crowds && behind <= MOST_CELLS_BEHIND_APSE && has_walk_round(room, cells, true)
               ? -70 * behind
               : NO_PLACE;
}

// Whether the cells lie level with a door in either side wall.
static bool is_before_side_door(const Room *room, Rect cells) {
    Axis along = side_axis(room->way_in);
    FOR_EACH (const int, index, room->doors) {
        const Opening *door = opening_at(room->site->map, *index);
        Rect doorway = opening_cells(door);
        int middle = rect_start(doorway, along) + rect_length(doorway, along) / 2;
        if (side_axis(door->side) != along && middle >= rect_start(cells, along) &&
            middle < rect_end(cells, along))
            return true;
    }
    return false;
}

bool has_door_in_line(const Room *room, Rect cells, Side side) {
    Rect lane = rect_union(cells, rect_move(cells, side, cells_to_wall(room, cells, side)));
    FOR_EACH (const int, index, room->doors) {
        const Opening *door = opening_at(room->site->map, *index);
        if (side_axis(door->side) == side_axis(side) &&
            rect_overlaps(lane, opening_cells_on_both_sides(door)))
            return true;
    }
    return false;
}

bool leads_to_blank_wall(const Room *room, const GroupSpot *spot) {
    enum { LEAST_CELLS_TO_WALL = 3 };
    const GArray *pieces = spot->group->pieces;
    if (pieces->len != 1 || !prop_is_flat(AT(pieces, GroupPiece, 0).choices[0]))
        return false;
    for (int end = 0; end < 2; end++) {
        Side side = side_turn(room->way_in, 2 * end);
        if (cells_to_wall(room, spot->cells, side) < LEAST_CELLS_TO_WALL &&
            !site_has(room->site, rect_move(rect_edge(spot->cells, side), side, 1), CELL_TAKEN) &&
            !has_door_in_line(room, spot->cells, side))
            return true;
    }
    return false;
}

int rate_aisle(const Room *room, GroupSpot *spot) {
    Rect cells = spot->cells;
    Side left = side_turn(spot->facing, 1);
    int aside = cells_to_wall(room, cells, left) - cells_to_wall(room, cells, side_opposite(left));
    // The half cells between the axis and its near side.
    int gap = ABS(aside) - rect_length(cells, side_axis(left));
    if (gap < 1 || gap >= 2 * MOST_CELLS_TO_AISLE || !has_walk_round(room, cells, false) ||
        is_before_side_door(room, cells))
        return NO_PLACE;
    spot->is_mirrored = aside < 0;
    return -40 * gap - cells_to_wall(room, cells, spot->facing);
}

// In half cells, from the straight way between a door and the room's middle.
static int distance_from_way(Point twice, Point door, Point middle) {
    int steps = MAX(point_distance(door, middle) / 2, 1);
    int least = G_MAXINT;
    for (int i = 0; i <= steps; i++)
        least =
            MIN(least, point_distance(twice, (Point){door.x + (middle.x - door.x) * i / steps,
                                                     door.y + (middle.y - door.y) * i / steps}));
    return least;
}

// Past a few cells from the ways every place is as good, so that groups spread out.
int rate_off_the_way(const Room *room, Rect cells) {
    int distance = 2 * FAR_FROM_WAY;
    FOR_EACH (const int, index, room->doors) {
        Rect doorway = opening_cells(opening_at(room->site->map, *index));
        int own = distance_from_way(rect_double_centre(cells), rect_double_centre(doorway),
                                    rect_double_centre(room->bounds));
        distance = MIN(distance, own - MIN(cells.w, cells.h) + 1);
    }
    return 8 * distance - 20 * site_has(room->site, rect_grow(cells, 1), CELL_TAKEN);
}
