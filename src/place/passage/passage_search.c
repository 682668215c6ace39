// A* over cells and the headings with which they are entered. A passage wants rock on both sides,
// but may run along a straight wall or under another passage at a price.
#include "place/passage/passage_search.h"

#include "base/heap.h"
#include "model/space_figure.h"
#include "place/passage/entrances.h"
#include "place/shared/price.h"

enum {
    PRICE_GRAZE = 140, // for each cell that touches other floor
    // The placer charges four times as much for each cell of a long passage. A search needs one
    // price for all cells, so the underpass gets cheaper instead.
    PRICE_LONG_UNDERPASS = PRICE_UNDERPASS / 4,
    PRICE_TIGHT = 4, // for each cell of a wide way that has no rock to widen into on one side
    PRICE_NEW_DOOR = 30,
    PRICE_DOOR_BESIDE_DOOR = 60,
    PRICE_DOOR_AT_FURNITURE = 50,
    PRICE_AWKWARD_DOOR = 400, // on a flight, or far round a curve
    LONGEST_WALL_CELLS = 40,  // that is searched for its middle
    MOST_WINDOW_CELLS = 1000000,
};

typedef struct {
    const PassageQuery *query;
    const Site *site;
    const Grid *approaches;   // cells to keep off, or NULL
    const GArray *forecourts; // of Rect
    Rect window, goal;
    int *marks;   // for each state: 0, or 4 * its price + the heading before it
    GArray *open; // a heap of states
    int ceiling;
    FoundPassage *best;
} PassageSearch;

static const Space *owner_of(const Site *site, Point cell) {
    int owner = grid_get(site->owners, cell);
    return owner == NONE ? NULL : space_at(site->map->graph, owner);
}

bool is_solid_rock(const Site *site, Rect cells) {
    Rect near = rect_intersection(rect_grow(cells, 1), site->owners->bounds);
    return rect_is_empty(near) ||
           (grid_is_all(site->owners, near, NONE) && !site_has(site, near, CELL_SIDES));
}

bool doorway_suits_shape(const Space *space, Point cell, Side side) {
    Figure figure;
    if (shape_is_square_cut(space->floor.shape) || !space_figure(space, &figure))
        return true;
    Axis along = axis_across(side_axis(side));
    return span_has(figure_door_span(&figure, side),
                    point_on(cell, along) - rect_start(space_bounds(space), along));
}

bool doorway_meets_wall_squarely(const Site *site, int space, Rect cells, Side side) {
    const SpaceFloor *floor = &space_at(site->map->graph, space)->floor;
    if (floor->shape == SHAPE_CAVE || (shape_is_square_cut(floor->shape) && !floor->outline->len))
        return true;
    Rect outside = rect_move(cells, side, 1);
    for (int turn = -1; turn <= 1; turn += 2) {
        Side along = side_turn(side, turn);
        if (grid_is_all(site->owners, rect_move(rect_edge(outside, along), along, 1), space))
            return false;
    }
    return true;
}

// The space's cells along the straight wall on one side of a cell.
static Rect wall_through(const Site *site, int space, Point cell, Side side) {
    Point ends[2] = {cell, cell};
    for (int end = 0; end < 2; end++) {
        Side along = side_turn(side, end ? 1 : -1);
        for (int i = 0; i < LONGEST_WALL_CELLS; i++) {
            Point next = point_step(ends[end], along);
            if (grid_get(site->owners, next) != space ||
                grid_get(site->owners, point_step(next, side)) == space)
                break;
            ends[end] = next;
        }
    }
    return rect_between(ends[0], ends[1]);
}

// What a door costs in the wall on one side of a space's cell; or UNFIT.
static int price_doorway(const Site *site, int space, Point cell, Side side) {
    Rect here = rect_of_cell(cell);
    if (site_has(site, here, 1 << side))
        return UNFIT;
    const Space *own = space_at(site->map->graph, space);
    bool is_square_cut = shape_is_square_cut(own->floor.shape);
    Block wall = {.rect = is_square_cut ? wall_through(site, space, cell, side) : space_bounds(own),
                  .figure.shape = own->floor.shape,
                  .is_corridor = own->identity.kind == SPACE_PASSAGE};
    Rect beside =
        rect_union(rect_move(here, side_turn(side, 1), 1), rect_move(here, side_turn(side, -1), 1));
    int price = price_door(&wall, side, point_on(cell, axis_across(side_axis(side))));
    if (site_has(site, beside, 1 << side))
        price += PRICE_DOOR_BESIDE_DOOR;
    if (site_has(site, here, CELL_BLOCKED))
        price += PRICE_DOOR_AT_FURNITURE;
    if (site_has(site, here, CELL_FLIGHT) || !doorway_suits_shape(own, cell, side) ||
        !doorway_meets_wall_squarely(site, space, here, side))
        price += PRICE_AWKWARD_DOOR;
    return price;
}

bool is_among_doors(const GArray *doors, int level, Point cell, Side side) {
    for (int i = 0; doors && i < length_of(doors); i++) {
        const Opening *door = &AT(doors, Opening, i);
        if (door->level == level && door->side == side && rect_has(opening_cells(door), cell))
            return true;
    }
    return false;
}

static int price_own_door(const PassageSearch *search, int space, Point cell, Side side) {
    int price = price_doorway(search->site, space, cell, side);
    if (price == UNFIT || is_among_doors(search->query->old_doors, search->site->level, cell, side))
        return price;
    return price + PRICE_NEW_DOOR;
}

// A passage can be crossed where it is one cell wide, runs straight, and holds nothing.
static bool can_cross(const PassageSearch *search, Point cell, Side heading) {
    const Site *site = search->site;
    int owner = grid_get(site->owners, cell);
    return owner != search->query->from && owner != search->query->to &&
           owner_of(site, cell)->identity.kind == SPACE_PASSAGE &&
           !site_has(site, rect_of_cell(cell), CELL_SIDES | CELL_TAKEN) &&
           !owner_of(site, point_step(cell, heading)) &&
           !owner_of(site, point_move(cell, heading, -1)) &&
           grid_get(site->owners, point_step(cell, side_turn(heading, 1))) == owner &&
           grid_get(site->owners, point_step(cell, side_turn(heading, -1))) == owner;
}

// A curved wall is drawn a little past its cells, so nothing may run along one.
static int price_touching(const Space *space) {
    return shape_is_square_cut(space->floor.shape) && !space->floor.outline->len ? PRICE_GRAZE
                                                                                 : UNFIT;
}

static int price_hiding(const PassageSearch *search, Rect cells) {
    FOR_EACH (const Rect, forecourt, search->forecourts)
        if (rect_overlaps(*forecourt, cells))
            return PRICE_HIDDEN_ENTRANCE;
    return 0;
}

static int price_tightness(const PassageSearch *search, Point cell, Side heading) {
    int price = 0;
    for (int aside = -2; search->query->width > 1 && aside <= 2; aside += 4)
        if (owner_of(search->site, point_move(cell, side_turn(heading, 1), aside)))
            price += PRICE_TIGHT;
    return price;
}

// What lies straight ahead or straight behind is met squarely, and is paid for if the passage
// turns.
static int price_cell(const PassageSearch *search, Point cell, Side heading) {
    const Site *site = search->site;
    int underpass = search->query->is_long ? PRICE_LONG_UNDERPASS : PRICE_UNDERPASS;
    if (owner_of(site, cell))
        return can_cross(search, cell, heading) ? underpass : UNFIT;
    Rect well = search->query->well;
    bool is_by_well = !rect_is_empty(well) && rect_has(rect_grow(well, 1), cell) &&
                      (rect_has(well, cell) || !rect_has(well, point_step(cell, heading)));
    if (is_by_well || site_has(site, rect_of_cell(cell), CELL_SIDES) ||
        (search->approaches && is_on_approach(search->approaches, cell)))
        return UNFIT;
    int graze = 0;
    for (int ahead = -1; ahead <= 1; ahead++) {
        Point middle = point_move(cell, heading, ahead);
        for (int aside = -1; aside <= 1; aside += 2) {
            const Space *near = owner_of(site, point_move(middle, side_turn(heading, 1), aside));
            if (!near || near == owner_of(site, middle))
                continue;
            if (price_touching(near) == UNFIT)
                return UNFIT;
            graze = PRICE_GRAZE;
        }
    }
    return PRICE_CELL + graze + price_tightness(search, cell, heading) +
           price_hiding(search, rect_of_cell(cell));
}

static int state_of(const PassageSearch *search, Point cell, Side heading) {
    Rect window = search->window;
    return ((cell.y - window.y) * window.w + cell.x - window.x) * SIDE_COUNT + (int)heading;
}

static int price_left(const PassageSearch *search, Point cell) {
    return rect_is_empty(search->goal)
               ? 0
               : PRICE_CELL * rect_distance(rect_of_cell(cell), search->goal);
}

static void enter(PassageSearch *search, Point cell, Side heading, int price, Side before) {
    int own = rect_has(search->window, cell) ? price_cell(search, cell, heading) : UNFIT;
    if (own == UNFIT)
        return;
    price += own;
    int state = state_of(search, cell, heading);
    int estimate = price + price_left(search, cell);
    if (estimate >= search->ceiling ||
        (search->marks[state] && search->marks[state] / SIDE_COUNT <= price))
        return;
    search->marks[state] = price * SIDE_COUNT + (int)before;
    heap_push(search->open, estimate, state);
}

static bool is_in_start(const PassageSearch *search, Point cell) {
    return grid_get(search->site->owners, cell) == search->query->from;
}

static Side heading_before(const PassageSearch *search, Point cell, Side heading) {
    return (Side)(search->marks[state_of(search, cell, heading)] % SIDE_COUNT);
}

// Every cell of the cheapest way to a state, from the one beyond it back to the first door's.
static GArray *trace(const PassageSearch *search, Point cell, Side heading) {
    GArray *cells = ARRAY_OF(Point);
    Point beyond = point_step(cell, heading);
    g_array_append_val(cells, beyond);
    while (!is_in_start(search, cell)) {
        g_array_append_val(cells, cell);
        Side before = heading_before(search, cell, heading);
        cell = point_move(cell, heading, -1);
        heading = before;
    }
    g_array_append_val(cells, cell);
    return cells;
}

// The search does not see the path in hand, so that may run into itself or into the box at its end.
static bool is_tangled(const GArray *cells, Rect box) {
    for (int i = 2; i + 1 < length_of(cells); i++) {
        Point cell = AT(cells, Point, i);
        if (!rect_is_empty(box) && rect_has(rect_grow(box, 1), cell))
            return true;
        if (point_equal(cell, AT(cells, Point, 0)) || point_equal(cell, AT(cells, Point, 1)))
            return true;
    }
    return false;
}

static void keep_passage(PassageSearch *search, const GArray *cells, Rect box, int price) {
    int count = length_of(cells);
    g_autofree Point *forward = g_new(Point, count);
    FoundPassage *best = search->best;
    found_passage_clear(best);
    *best = (FoundPassage){.underpasses = ARRAY_OF(Underpass), .box = box, .price = price};
    for (int i = 0; i < count; i++) {
        Underpass underpass = {.cell = forward[i] = AT(cells, Point, count - 1 - i),
                               .goes_under = true};
        if (i > 0 && i + 1 < count && owner_of(search->site, underpass.cell))
            g_array_append_val(best->underpasses, underpass);
    }
    best->path = path_new(forward, count);
    search->ceiling = price;
}

static bool is_long_enough(const PassageSearch *search, Point cell, Side heading) {
    int least = search->query->least_cells;
    if (is_in_start(search, cell))
        return least == 0;
    Point before = point_move(cell, heading, -1);
    return !owner_of(search->site, cell) &&
           (least < 2 ||
            (!owner_of(search->site, before) && heading_before(search, cell, heading) == heading));
}

// `cell` is the passage's last, or the start's own for a door with no passage.
static void try_ending(PassageSearch *search, Point cell, Side heading, int price) {
    const PassageQuery *query = search->query;
    Point beyond = point_step(cell, heading);
    if (grid_get(search->site->owners, beyond) != query->to ||
        !is_long_enough(search, cell, heading))
        return;
    Rect box = {0};
    int end = query->to == NONE ? query->price_end(query->closure, cell, heading, &box)
                                : price_own_door(search, query->to, beyond, side_opposite(heading));
    if (end == UNFIT)
        return;
    price += end + (rect_is_empty(box) ? 0 : price_hiding(search, box));
    if (price >= search->ceiling)
        return;
    g_autoptr(GArray) cells = trace(search, cell, heading);
    if (!is_tangled(cells, box))
        keep_passage(search, cells, box, price);
}

static void start_at_doors(PassageSearch *search) {
    int from = search->query->from;
    FOR_EACH (const Rect, cells, space_at(search->site->map->graph, from)->floor.cells) {
        FOR_SIDES (side) {
            Rect edge = rect_edge(*cells, side);
            FOR_CELLS (cell, edge) {
                if (!is_in_start(search, cell) || is_in_start(search, point_step(cell, side)))
                    continue;
                int price = price_own_door(search, from, cell, side);
                if (price == UNFIT)
                    continue;
                try_ending(search, cell, side, price);
                enter(search, point_step(cell, side), side, price, side);
            }
        }
    }
}

static void visit(PassageSearch *search, Point cell, Side heading, int price) {
    try_ending(search, cell, heading, price);
    enter(search, point_step(cell, heading), heading, price, heading);
    const Space *ahead = owner_of(search->site, point_step(cell, heading));
    const Space *behind = owner_of(search->site, point_move(cell, heading, -1));
    if (owner_of(search->site, cell) || (ahead && price_touching(ahead) == UNFIT) ||
        (behind && price_touching(behind) == UNFIT))
        return;
    int bend = PRICE_BEND + (ahead || behind ? PRICE_GRAZE : 0);
    for (int turn = -1; turn <= 1; turn += 2)
        enter(search, point_step(cell, side_turn(heading, turn)), side_turn(heading, turn),
              price + bend, heading);
}

static bool run_search(const PassageQuery *query, const Grid *approaches, FoundPassage *found) {
    const Graph *graph = query->site->map->graph;
    Rect goal = query->to == NONE ? query->well : space_bounds(space_at(graph, query->to));
    Rect window =
        rect_grow(rect_union(space_bounds(space_at(graph, query->from)), goal), query->reach);
    found_passage_clear(found);
    if ((gint64)window.w * window.h > MOST_WINDOW_CELLS)
        return false;
    g_autofree int *marks = g_new0(int, (gsize)window.w *window.h *SIDE_COUNT);
    g_autoptr(GArray) open = ARRAY_OF(HeapEntry);
    g_autoptr(GArray) forecourts = list_forecourts(query->site);
    PassageSearch search = {.query = query,
                            .site = query->site,
                            .approaches = approaches,
                            .forecourts = forecourts,
                            .window = window,
                            .goal = goal,
                            .marks = marks,
                            .open = open,
                            .ceiling = query->ceiling,
                            .best = found};
    start_at_doors(&search);
    for (HeapEntry next; heap_pop(open, &next) && next.priority < search.ceiling;) {
        int place = next.item / SIDE_COUNT;
        Point cell = {window.x + place % window.w, window.y + place / window.w};
        int price = marks[next.item] / SIDE_COUNT;
        if (next.priority == price + price_left(&search, cell))
            visit(&search, cell, (Side)(next.item % SIDE_COUNT), price);
    }
    return found->path.points != NULL;
}

static bool walls_in_an_entrance(const PassageQuery *query, const FoundPassage *found) {
    g_autoptr(GArray) floor = ARRAY_OF(Rect);
    for (int i = 0; i + 1 < found->path.count; i++)
        g_array_append_vals(floor, (Rect[]){path_stretch(found->path, i)}, 1);
    g_array_append_vals(floor, (Rect[]){found->box, query->well}, 2);
    for (int i = length_of(floor) - 1; i >= 0; i--)
        if (rect_is_empty(AT(floor, Rect, i)))
            g_array_remove_index(floor, i);
    g_autoptr(GArray) after = list_walled_in_entrances(query->site, floor);
    g_autoptr(GArray) before = after->len ? list_walled_in_entrances(query->site, NULL) : NULL;
    return before && after->len > before->len;
}

// Most passages enclose nothing, so the ways to the entrances are kept clear only at a second try.
bool find_passage(const PassageQuery *query, FoundPassage *found) {
    if (!run_search(query, NULL, found))
        return false;
    if (!walls_in_an_entrance(query, found))
        return true;
    g_autoptr(Grid) approaches = mark_approaches(query->site);
    return run_search(query, approaches, found) && !walls_in_an_entrance(query, found);
}

void found_passage_clear(FoundPassage *found) {
    g_clear_pointer(&found->path.points, g_free);
    g_clear_pointer(&found->underpasses, g_array_unref);
}
