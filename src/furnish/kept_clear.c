#include "furnish/kept_clear.h"

#include "furnish/piece_rating.h"
#include "model/course.h"

void keep_room_for_number(Room *room) {
    Rect best = {0};
    int best_cost = G_MAXINT;
    bool is_roomy = MIN(room->bounds.w, room->bounds.h) >= 4 && !room->is_in_house;
    FOR_CELLS (cell, room->bounds) {
        for (int i = 0; i < (is_roomy ? 4 : 1); i++) {
            Rect cells = {cell.x, cell.y, 1 + (i & 1), 1 + (i >> 1)};
            if (!grid_is_all(room->site->owners, cells, room->space) ||
                site_has(room->site, cells, CELL_TAKEN))
                continue;
            int cost = 2 * off_centre(room, cells) + (i > 0) -
                       site_has(room->site, cells, CELL_KEPT_CLEAR);
            if (cost < best_cost) {
                best_cost = cost;
                best = cells;
            }
        }
    }
    site_mark(room->site, best, CELL_KEPT_CLEAR);
}

// A door is most often near the middle of a wall that has no other, with floor to stand on.
static int rate_as_doorway(const Room *room, Rect cell, Side side) {
    Rect wall = rect_edge(room->bounds, side);
    bool is_outer =
        room->is_in_house && grid_is_all(room->site->owners, rect_move(cell, side, 1), NONE);
    if (is_outer || !site_is_free(room->site, cell, room->space) ||
        site_has(room->site, rect_move(cell, side, -1), CELL_BLOCKED))
        return NO_PLACE;
    return random_below(room->random, 8) - 2 * centres_apart(cell, wall) -
           12 * site_has(room->site, wall, 1 << side) -
           8 * site_has(room->site, wall, CELL_KEPT_CLEAR);
}

static void keep_false_doorway(Room *room) {
    Rect best = {0};
    int best_rating = NO_PLACE;
    FOR_SIDES (side) {
        Rect wall = rect_edge(room->bounds, side);
        FOR_CELLS (cell, wall) {
            int rating = rate_as_doorway(room, rect_of_cell(cell), side);
            best = rating > best_rating ? rect_of_cell(cell) : best;
            best_rating = MAX(best_rating, rating);
        }
    }
    site_mark(room->site, best, CELL_KEPT_CLEAR);
}

void keep_twin_of_secret_door(Room *room) {
    if (room->secret_doors && room->interior)
        keep_false_doorway(room);
}

void keep_false_doorways(Room *room) {
    enum { WALL_FOR_EACH = 6, MOST = 4, MOST_IN_HOUSE = 1 };
    int gaps = MIN(2 * (room->bounds.w + room->bounds.h) / WALL_FOR_EACH,
                   room->is_in_house ? MOST_IN_HOUSE : MOST);
    for (int kept = room->secret_doors + (room->secret_doors > 0); kept < gaps; kept++)
        keep_false_doorway(room);
}

static void mark_lane(Room *room, Rect lane) {
    FOR_CELLS (cell, lane)
        if (grid_get(room->site->owners, cell) == room->space)
            site_mark(room->site, rect_of_cell(cell), CELL_KEPT_CLEAR);
}

// The cells of the room that lie along an opening.
static Rect threshold_of(const Room *room, const Opening *door) {
    Rect cells = opening_cells(door);
    return grid_is_all(room->site->owners, cells, room->space) ? cells
                                                               : rect_move(cells, door->side, 1);
}

// The lane runs straight in from the gate until it is abreast of the door, and then turns to it.
static void keep_lane(Room *room, const Opening *gate, const Opening *door) {
    Rect start = threshold_of(room, gate);
    Rect end = threshold_of(room, door);
    Rect bend = side_is_east_or_west(gate->side) ? (Rect){end.x, start.y, end.w, start.h}
                                                 : (Rect){start.x, end.y, start.w, end.h};
    mark_lane(room, rect_union(start, bend));
    mark_lane(room, rect_union(bend, end));
}

void keep_cart_lanes(Room *room) {
    const Map *map = room->site->map;
    if (room_space(room)->floor.enclosure != ENCLOSURE_YARD)
        return;
    FOR_EACH (const int, one, room->doors) {
        const Opening *gate = opening_at(map, *one);
        if (gate->width < 2 || !link_is_entrance(link_at(map->graph, gate->link)))
            continue;
        FOR_EACH (const int, other, room->doors)
            if (other != one && opening_at(map, *other)->width > 1)
                keep_lane(room, gate, opening_at(map, *other));
    }
}

void keep_stair_ends_bare(Room *room) {
    FOR_EACH (const Feature, flight, room->site->map->features) {
        if (!room->is_in_house || flight->kind != SYMBOL_STAIRS || flight->secret ||
            flight->level != room->site->level ||
            !grid_is_all(room->site->owners, flight->cells, room->space))
            continue;
        FOR_SIDES (side) {
            Rect end = rect_move(rect_edge(flight->cells, side), side, 1);
            // It is taken and not kept clear, since nobody needs a way to it.
            if (side_axis(side) == side_axis(flight->facing) &&
                site_is_free(room->site, end, room->space))
                site_mark(room->site, end, CELL_TAKEN);
        }
    }
}

void keep_gratings_clear(Room *room) {
    FOR_EACH (const Course, course, room->site->map->courses) {
        for (int i = 0; course->kind == COURSE_CHANNEL && course->level == room->site->level &&
                        i < length_of(course->points);
             i++)
            if (grid_get(room->site->owners, course_cell(course, i)) == room->space)
                site_mark(room->site, rect_of_cell(course_cell(course, i)),
                          CELL_KEPT_CLEAR | CELL_DRESSED);
    }
}
