// The step "add room". The room's contents are rolled first, for its size. Then a passage is dug
// outward from its neighbour until it reaches ground that can hold the room.
#include "edit/actions.h"

#include "base/heap.h"
#include "edit/change_floors.h"
#include "edit/dig_ways.h"
#include "edit/refurnish.h"
#include "edit/transaction.h"
#include "model/ids.h"
#include "place/passage/passage_search.h"
#include "place/shared/price.h"

enum {
    WANTED_PASSAGE_CELLS = 3,
    REACH_CELLS = 30,
    PRICE_STRAIGHT = 150,
    PRICE_NEAR = 300,
    PRICE_FAR = 2 * PRICE_UNDERPASS,
    PRICE_ASIDE = 4, // for each half cell by which it lies off its neighbour's axis
    PRICE_SHARED_OPENING = 50,
    MOST_SHARED_WALL_ATTEMPTS = 16,
    LEAST_SHARED_CELLS = 2,
    SMALL_ROOM_SIDE = 3,
};

typedef struct {
    const Step *step;
    int neighbour;
    Size size;   // zero leaves it to the theme
    int ceiling; // for the passage
    Rect box;    // where it shares a wall with its neighbour; or empty
} NewRoom;

typedef struct {
    const Site *site;
    Figure figure;
    Rect neighbour;
    Side side;
} RoomEnd;

static bool lies_towards(Rect box, Rect neighbour, Side side) {
    Axis axis = side_axis(side);
    return side_is_forward(side) ? rect_start(box, axis) >= rect_end(neighbour, axis)
                                 : rect_end(box, axis) <= rect_start(neighbour, axis);
}

static int cells_aside(Rect box, Rect neighbour, Side side) {
    Axis across = axis_across(side_axis(side));
    return ABS(point_on(rect_double_centre(box), across) -
               point_on(rect_double_centre(neighbour), across));
}

// The passage meets the middle of the wall, or of the part of it that takes a door.
static int price_room_end(const void *closure, Point cell, Side heading, Rect *box) {
    const RoomEnd *end = closure;
    Size size = end->figure.size;
    Span doors = figure_door_span(&end->figure, side_opposite(heading));
    Axis axis = side_axis(heading);
    int depth = axis == AXIS_X ? size.w : size.h;
    Point corner = point_at(axis, point_on(cell, axis) + (side_is_forward(heading) ? 1 : -depth),
                            point_on(cell, axis_across(axis)) - (doors.first + doors.last) / 2);
    *box = (Rect){corner.x, corner.y, size.w, size.h};
    if (!lies_towards(*box, end->neighbour, end->side) || !is_solid_rock(end->site, *box))
        return UNFIT;
    int gap = rect_distance(*box, end->neighbour);
    return PRICE_ASIDE * cells_aside(*box, end->neighbour, end->side) +
           2 * PRICE_CELL * MAX(WANTED_PASSAGE_CELLS - gap, 0);
}

static int add_space(Editor *editor, int neighbour) {
    Graph *graph = editor->map->graph;
    int highest = 0;
    FOR_EACH (const Space, space, graph->spaces)
        highest = MAX(highest, space->identity.number);
    int index = graph_add_space(graph, graph_new_id(graph, "r"), SPACE_ROOM,
                                space_at(graph, neighbour)->floor.level);
    SpaceIdentity *identity = &space_at(graph, index)->identity;
    identity->number = highest + 1;
    identity->building = space_at(graph, neighbour)->identity.building;
    // What is built on to a yard or an outbuilding is no part of the house.
    if (space_at(graph, neighbour)->floor.enclosure != ENCLOSURE_HOUSE)
        space_at(graph, index)->floor.enclosure = ENCLOSURE_OUTBUILDING;
    if (space_at(graph, neighbour)->identity.depth) {
        identity->depth = MIN(space_at(graph, neighbour)->identity.depth + 1, LIMIT_COORDINATE);
        identity->type = RUIN_FEATURE_NAMES[RUIN_CHAMBER];
    }
    return index;
}

static bool stock(Editor *editor, const NewRoom *wanted, int room, Figure *figure, GError **error) {
    const Space *neighbour = editor_space(editor, wanted->neighbour);
    bool is_cave = neighbour->floor.shape == SHAPE_CAVE && !wanted->step->size.least.w &&
                   rect_is_empty(wanted->box);
    const char *name = wanted->step->text && *wanted->step->text ? wanted->step->text : NULL;
    RestockAim aim = {.name = name,
                      .size = wanted->size,
                      .shape = is_cave ? SHAPE_CAVE : SHAPE_RECT,
                      .near = space_bounds(neighbour)};
    g_autoptr(Restocker) restocker = editor_restocker(editor, room);
    if (!restock_room(restocker, room, &aim, figure, error))
        return false;
    editor_space(editor, room)->identity.adjusted = "added";
    figure->variety = random_next(&editor->random);
    figure->facing =
        figure->shape == SHAPE_HEXAGON ? side_turn(wanted->step->side, 1) : wanted->step->side;
    return true;
}

static bool find_box(Editor *editor, const NewRoom *wanted, const Figure *figure, Rect *box) {
    const Space *neighbour = editor_space(editor, wanted->neighbour);
    RoomEnd end = {.site = editor_site(editor, neighbour->floor.level),
                   .figure = *figure,
                   .neighbour = space_bounds(neighbour),
                   .side = wanted->step->side};
    PassageQuery query = {.site = end.site,
                          .from = wanted->neighbour,
                          .to = NONE,
                          .price_end = price_room_end,
                          .closure = &end,
                          .least_cells = 1,
                          .reach = REACH_CELLS,
                          .ceiling = wanted->ceiling};
    g_auto(FoundPassage) found = {0};
    bool is_found = find_passage(&query, &found);
    *box = found.box;
    return is_found;
}

static bool refuse_for_space(const Editor *editor, const NewRoom *wanted, GError **error) {
    return refuse(error, "there is no space for such a room %s of %s",
                  SIDE_NAMES[wanted->step->side],
                  short_label_of_end(editor->map->graph, wanted->neighbour).text);
}

static bool build_room(Editor *editor, const void *what, GError **error) {
    const NewRoom *wanted = what;
    const Graph *graph = editor->map->graph;
    int room = add_space(editor, wanted->neighbour);
    Figure figure;
    Rect box = wanted->box;
    if (!stock(editor, wanted, room, &figure, error))
        return false;
    if (rect_is_empty(box) && !find_box(editor, wanted, &figure, &box))
        return refuse_for_space(editor, wanted, error);
    g_autoptr(GArray) changes = floor_changes_new();
    floor_change_set_figure(floor_changes_add(changes, graph, room), &figure,
                            (Point){box.x, box.y});
    // Against a shared wall, the neighbour's windows make way.
    if (!rect_is_empty(wanted->box))
        floor_changes_add(changes, graph, wanted->neighbour);
    if (!change_floors(editor, changes, error))
        return false;
    int link =
        editor_add_link(editor, wanted->neighbour, room, usual_way(graph, wanted->neighbour, room));
    if (!dig_way(editor, link, NULL, error))
        return false;
    refurnish_space(editor, room);
    return true;
}

// In a building a new room is built against its neighbour's wall.
static bool build_against_wall(Editor *editor, NewRoom wanted) {
    const Space *neighbour = editor_space(editor, wanted.neighbour);
    const Site *site = editor_site(editor, neighbour->floor.level);
    Rect bounds = space_bounds(neighbour);
    Side side = wanted.step->side;
    Axis axis = side_axis(side);
    Axis along = axis_across(axis);
    Rect sized = {0, 0, wanted.size.w, wanted.size.h};
    int start = side_is_forward(side) ? rect_end(bounds, axis)
                                      : rect_start(bounds, axis) - rect_length(sized, axis);
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    int first = rect_start(bounds, along) - rect_length(sized, along) + LEAST_SHARED_CELLS;
    for (int lane = first; lane <= rect_end(bounds, along) - LEAST_SHARED_CELLS; lane++) {
        Rect box = rect_shift(sized, point_at(axis, start, lane));
        if (grid_is_all(site->owners, box, NONE))
            heap_push(order,
                      cells_aside(box, bounds, side) +
                          (site_has(site, box, CELL_KEPT_CLEAR) ? PRICE_SHARED_OPENING : 0),
                      lane - first);
    }
    HeapEntry next;
    for (int i = 0; i < MOST_SHARED_WALL_ATTEMPTS && heap_pop(order, &next); i++) {
        wanted.box = rect_shift(sized, point_at(axis, start, first + next.item));
        if (editor_attempt(editor, build_room, &wanted, NULL))
            return true;
    }
    return false;
}

bool add_room(Editor *editor, const Step *step, GError **error) {
    const Graph *graph = editor->map->graph;
    NewRoom wanted = {.step = step,
                      .neighbour = graph_find_number(graph, AT(step->rooms, Span, 0).first, error)};
    if (wanted.neighbour == NONE)
        return false;
    if (graph_room_count(graph) >= LIMIT_SPACES)
        return refuse(error, "this passes the limit of %d rooms", LIMIT_SPACES);
    FOR_EACH (const Space, space, graph->spaces)
        if (space->identity.number == LIMIT_COORDINATE)
            return refuse(error, "no number is left after %d; 'renumber' first", LIMIT_COORDINATE);
    bool has_size = step->size.least.w > 0;
    Size sizes[] = {has_size ? size_roll(step->size, &editor->random) : (Size){0, 0},
                    {SMALL_ROOM_SIDE, SMALL_ROOM_SIDE}};
    int size_count = has_size ? 1 : 2;
    for (int i = 0; graph_shares_walls(graph) && i < size_count; i++) {
        Rect like = space_bounds(space_at(graph, wanted.neighbour));
        wanted.size = sizes[i].w
                          ? sizes[i]
                          : (Size){MAX(like.w, SMALL_ROOM_SIDE), MAX(like.h, SMALL_ROOM_SIDE)};
        if (build_against_wall(editor, wanted))
            return true;
    }
    // A small room close by is better than a large one at the end of a long passage, and a building
    // gets no winding passage at all.
    bool is_built = graph_shares_walls(graph);
    g_autoptr(GError) last_error = NULL;
    for (int i = 0; i < (is_built ? 1 : 2) * size_count; i++) {
        wanted.size = sizes[i % size_count];
        wanted.ceiling = is_built ? PRICE_STRAIGHT : i < size_count ? PRICE_NEAR : PRICE_FAR;
        g_clear_error(&last_error);
        if (editor_attempt(editor, build_room, &wanted, &last_error))
            return true;
    }
    g_propagate_error(error, g_steal_pointer(&last_error));
    return false;
}
