// Starts from a visibility drawing. Each block stands in a band of rows of its own, just west of
// its first column. Its routes leave by its doors in clockwise order, run east in lanes that nest
// round it, and turn into their columns.
#include "place/dungeon/planar.h"

#include "base/heap.h"
#include "dice/random.h"
#include "place/dungeon/visibility.h"

enum { LANE_PITCH = 2 };

typedef struct {
    Layout *layout;
    const int *rows;    // of each block
    const int *columns; // of each route
    int *xs;            // of each route's column
    GArray **halves;    // for each end of each route, its points from the door to the column
} PlanarPlot;

typedef struct {
    Side side;
    int offset;
} PlanarDoor;

// The cells that a block's lanes may take on any side of it.
static int margin_of(const Block *block) {
    return LANE_PITCH * (length_of(block->routes) + 1);
}

// An entrance, if there is one, becomes node 0 and so lies outside.
static int *number_nodes(const Layout *layout, int variant) {
    int count = block_count(layout);

    Random random = random_stream((uint64_t)variant, STREAM_PLACEMENT);
    int *nodes = random_order(&random, count);
    int entrance = 0;
    while (entrance + 1 < count && block_at(layout, entrance)->role != BLOCK_ENTRANCE)
        entrance++;
    for (int i = 0, zeroed = nodes[entrance]; i < count; i++)
        nodes[i] = (nodes[i] - zeroed + count) % count;
    return nodes;
}

// Routes between the same two blocks share a link of the drawing, and so a column.
static bool find_rows_and_columns(const Layout *layout, int variant, int *block_rows,
                                  int *columns) {
    g_autofree int *nodes = number_nodes(layout, variant);
    g_autofree int *links_of_routes = ints_new(route_count(layout), NONE);
    g_autoptr(GArray) links = ARRAY_OF(Upright);
    for (int i = 0; i < route_count(layout); i++) {
        int from = route_at(layout, i)->ends[0].block;
        int to = route_at(layout, i)->ends[1].block;
        FOR_EACH (const int, other, block_at(layout, from)->routes)
            if (*other < i && route_other_block(route_at(layout, *other), from) == to)
                links_of_routes[i] = links_of_routes[*other];
        Upright link = {.ends = {nodes[from], nodes[to]}};
        if (links_of_routes[i] == NONE) {
            links_of_routes[i] = length_of(links);
            g_array_append_val(links, link);
        }
    }
    g_autofree int *rows = ints_new(block_count(layout), 0);
    if (!find_visibility(block_count(layout), rows, &AT(links, Upright, 0), length_of(links)))
        return false;
    for (int i = 0; i < block_count(layout); i++)
        block_rows[i] = rows[nodes[i]];
    for (int i = 0; i < route_count(layout); i++)
        columns[i] = AT(links, Upright, links_of_routes[i]).column;
    return true;
}

static void place_blocks(PlanarPlot *plot) {
    Layout *layout = plot->layout;
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    for (int i = 0; i < block_count(layout); i++)
        heap_push(order, plot->rows[i], i);
    int y = 0;
    for (HeapEntry next; heap_pop(order, &next);) {
        Block *block = block_at(layout, next.item);
        block->rect.y = y + margin_of(block);
        y = block->rect.y + block->rect.h + margin_of(block);
    }
    for (int i = 0; i < route_count(layout); i++)
        heap_push(order, plot->columns[i], i);
    int x = 0;
    for (HeapEntry next; heap_pop(order, &next); x += LANE_PITCH) {
        for (int end = 0; end < 2; end++) {
            Block *block = route_block(layout, route_at(layout, next.item), end);
            if (block->is_placed)
                continue;
            block->is_placed = true;
            block->rect.x = x + margin_of(block);
            x = block->rect.x + block->rect.w + 2;
        }
        plot->xs[next.item] = x;
    }
}

// Clockwise from the foot of the west wall.
static GArray *choose_doors(const Block *block) {
    static const Side BEST_FIRST[] = {SIDE_EAST, SIDE_WEST, SIDE_NORTH, SIDE_SOUTH};
    int counts[SIDE_COUNT] = {0};
    Span spans[SIDE_COUNT];
    int places = 0;
    FOR_SIDES (side) {
        spans[side] = block_safe_doors(block, side);
        places += (spans[side].last - spans[side].first + LANE_PITCH) / LANE_PITCH;
    }
    // A block too narrow for that has doors that are apart anyway, or only two.
    FOR_SIDES (side)
        spans[side] = places < length_of(block->routes) ? block->doors[side] : spans[side];
    for (int left = length_of(block->routes), i = 0; left > 0; i++) {
        Side side = BEST_FIRST[i % SIDE_COUNT];
        bool has_room = LANE_PITCH * counts[side] <= spans[side].last - spans[side].first;
        counts[side] += has_room;
        left -= has_room;
    }
    GArray *doors = ARRAY_OF(PlanarDoor);
    for (int turn = 0; turn < SIDE_COUNT; turn++) {
        Side side = side_turn(SIDE_WEST, turn);
        bool runs_forward = side_is_forward(side_turn(side, 1));
        for (int i = 0; i < counts[side]; i++) {
            PlanarDoor door = {side, spans[side].first +
                                         LANE_PITCH * (runs_forward ? i : counts[side] - 1 - i)};
            g_array_append_val(doors, door);
        }
    }
    return doors;
}

// How many lanes lie between a door's lane and its block, itself included.
static int depth_of(const GArray *doors, int index) {
    bool is_below = AT(doors, PlanarDoor, index).side == SIDE_SOUTH;
    int depth = 0;
    for (int i = 0; i < length_of(doors); i++) {
        Side side = AT(doors, PlanarDoor, i).side;
        depth += is_below ? side == SIDE_SOUTH && i <= index
                          : (side == SIDE_NORTH || side == SIDE_WEST) && i >= index;
    }
    return depth;
}

static GArray *run_to_column(const Block *block, const GArray *doors, int index, int column) {
    PlanarDoor door = AT(doors, PlanarDoor, index);
    int out = LANE_PITCH * depth_of(doors, index);
    Point points[4] = {
        rect_wall_cell(block->rect, door.side,
                       rect_start(block->rect, axis_across(side_axis(door.side))) + door.offset)};
    int count = 1;
    if (door.side != SIDE_EAST)
        points[count++] = point_move(points[0], door.side, out);
    if (door.side == SIDE_WEST)
        points[count++] = (Point){points[1].x, block->rect.y - out};
    points[count] = (Point){column, points[count - 1].y};
    return g_array_append_vals(ARRAY_OF(Point), points, count + 1);
}

// Clockwise: the routes that go up from west to east, and then those that go down, back again.
static void fan_out(PlanarPlot *plot, int index) {
    const Block *block = block_at(plot->layout, index);
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    FOR_EACH (const int, route, block->routes) {
        bool goes_up = plot->rows[route_other_block(route_at(plot->layout, *route), index)] <
                       plot->rows[index];
        heap_push(order, goes_up ? plot->xs[*route] : G_MAXINT - plot->xs[*route], *route);
    }
    g_autoptr(GArray) doors = choose_doors(block);
    int door = 0;
    for (HeapEntry next; heap_pop(order, &next); door++)
        plot->halves[2 * next.item + route_end_at(route_at(plot->layout, next.item), index)] =
            run_to_column(block, doors, door, plot->xs[next.item]);
}

bool layout_is_planar(const Layout *layout) {
    g_autofree int *rows = ints_new(block_count(layout), 0);
    g_autofree int *columns = ints_new(route_count(layout), 0);
    return route_count(layout) < block_count(layout) ||
           find_rows_and_columns(layout, 0, rows, columns);
}

static void lay_out(Layout *layout, const int *rows, const int *columns) {
    g_autofree int *xs = ints_new(route_count(layout), 0);
    g_autofree GArray **halves = g_new0(GArray *, 2 * (gsize)route_count(layout));
    PlanarPlot plot = {
        .layout = layout, .rows = rows, .columns = columns, .xs = xs, .halves = halves};
    place_blocks(&plot);
    for (int i = 0; i < block_count(layout); i++)
        fan_out(&plot, i);
    for (int i = 0; i < 2 * route_count(layout); i += 2) {
        g_autoptr(GArray) points = halves[i];
        g_autoptr(GArray) back = halves[i + 1];
        g_assert(points && back);
        for (int j = length_of(back) - 1; j >= 0; j--)
            g_array_append_val(points, AT(back, Point, j));
        route_at(layout, i / 2)->path = path_new(&AT(points, Point, 0), length_of(points));
    }
}

bool lay_planar(Layout *layout, int variant) {
    g_autofree int *rows = ints_new(block_count(layout), 0);
    g_autofree int *columns = ints_new(route_count(layout), 0);
    if (!find_rows_and_columns(layout, variant, rows, columns))
        return false;
    lay_out(layout, rows, columns);
    return true;
}

// Short routes take the western columns, which nests them inside the long ones.
void lay_woven(Layout *layout) {
    g_autofree int *rows = ints_new(block_count(layout), 0);
    g_autofree int *columns = ints_new(route_count(layout), 0);
    for (int i = 0; i < block_count(layout); i++)
        rows[i] = i;
    for (int i = 0; i < route_count(layout); i++)
        columns[i] = ABS(route_at(layout, i)->ends[0].block - route_at(layout, i)->ends[1].block);
    lay_out(layout, rows, columns);
}
