#include "draw/line/country.h"

#include "base/buckets.h"
#include "draw/outline/noise.h"
#include "model/secrets.h"

enum { STEPS_PER_CELL = 3, TRAIL_SMOOTHINGS = 5, FREE = G_MAXINT, BLOCKED = NONE };

Vec country_bend(int level, Vec at) {
    // Gentle enough that no two places swap sides.
    static const struct { double scale, reach; } WAVES[] = {{6.3, 1.7}, {2.3, 0.34}};
    Vec bent = at;
    for (int i = 0; i < COUNT_OF(WAVES); i++) {
        bent.x += WAVES[i].reach * noise_at(-2 * level, at, WAVES[i].scale);
        bent.y += WAVES[i].reach * noise_at(1 - 2 * level, at, WAVES[i].scale);
    }
    return vec_snap(bent);
}

void country_bend_rings(int level, GArray *rings) {
    FOR_EACH (Ring, ring, rings) {
        g_autoptr(GArray) straight = g_array_copy(ring->corners);
        int count = length_of(straight);
        g_array_set_size(ring->corners, 0);
        for (int i = 0; i < count; i++) {
            Vec from = AT(straight, Corner, i).at;
            Vec to = AT(straight, Corner, (i + 1) % count).at;
            int steps = (int)ceil(2 * vec_distance(from, to));
            for (int step = 0; step < steps; step++) {
                Corner corner = {
                    .at = country_bend(level, vec_between(from, to, (double)step / steps)),
                    .edge = EDGE_GAP};
                ring->box = box_union(ring->box, box_around(corner.at, 0, 0));
                g_array_append_val(ring->corners, corner);
            }
        }
    }
}

// Bends its points.
static void add_line(GArray *lines, int level, Line line) {
    enum { REACH_CELLS = 2 };
    FOR_EACH (Vec, point, line.points) {
        *point = country_bend(level, *point);
        Box near = box_around(*point, 0, 0);
        line.box = line.box.w > 0 ? box_union(line.box, box_grow(near, 0.3)) : box_grow(near, 0.3);
    }
    line.box =
        box_grow(line.box, line.is_outer && line.symbol != SYMBOL_TRAIL ? REACH_CELLS - 0.4 : 0);
    g_array_append_val(lines, line);
}

static bool parts_the_same(const Grid *owners, Point cell, Point other, Side side) {
    return grid_get(owners, cell) == grid_get(owners, other) &&
           grid_get(owners, point_step(cell, side)) == grid_get(owners, point_step(other, side));
}

// Along the whole of the straight edge that the cell's side is part of.
static void add_border(GArray *lines, const Grid *owners, int level, Symbol symbol, Point cell,
                       Side side) {
    Side along = side_turn(side, 1);
    Point ends[] = {cell, cell};
    for (int end = 0; end < 2; end++)
        while (parts_the_same(owners, cell, point_move(ends[end], along, end ? 1 : -1), side))
            ends[end] = point_move(ends[end], along, end ? 1 : -1);
    Line line = {.symbol = symbol,
                 .points = ARRAY_OF(Vec),
                 .is_outer = grid_get(owners, point_step(cell, side)) == NONE};
    for (int step = 0; step <= STEPS_PER_CELL * (point_distance(ends[0], ends[1]) + 1); step++)
        g_array_append_vals(line.points,
                            (Vec[]){along_side(ends[0], side, (double)step / STEPS_PER_CELL)}, 1);
    add_line(lines, level, line);
}

typedef struct {
    const Map *map;
    const Grid *owners;
    Buckets *barriers; // for each space, the features that a trail must go round
} Country;

static Buckets *find_barriers(const Map *map, int level, const Grid *owners) {
    Buckets *barriers = buckets_new(space_count(map->graph));
    for (int i = 0; i < length_of(map->features); i++) {
        const Feature *feature = feature_at(map, i);
        if (feature->level == level && !feature_is_concealed(feature) &&
            feature->kind != SYMBOL_PERSON && !symbol_info(feature->kind)->is_terrain)
            buckets_add(barriers, grid_get(owners, (Point){feature->cells.x, feature->cells.y}), i);
    }
    return barriers;
}

// For each cell of a space, the steps to the free cell nearest its middle.
static Grid *steps_to_hub(const Country *country, int space) {
    Grid *steps = space_grid(space_at(country->map->graph, space), FREE);
    FOR_EACH (const int, barrier, bucket_at(country->barriers, space))
        grid_fill(steps, feature_at(country->map, *barrier)->cells, BLOCKED);
    Point hub = {0};
    grid_find_central(steps, FREE, &hub);
    g_autoptr(GArray) queue = ARRAY_OF(Point);
    g_array_append_val(queue, hub);
    grid_set(steps, hub, 0);
    for (int i = 0; i < length_of(queue); i++) {
        FOR_SIDES (side) {
            Point next = point_step(AT(queue, Point, i), side);
            if (grid_get(steps, next) != FREE)
                continue;
            grid_set(steps, next, grid_get(steps, AT(queue, Point, i)) + 1);
            g_array_append_val(queue, next);
        }
    }
    return steps;
}

// From the edge of an area to its hub, as nearly straight as what lies there allows.
static void add_trail(GArray *lines, const Country *country, int space, Opening way, bool secret) {
    g_autoptr(Grid) steps = steps_to_hub(country, space);
    Line line = {.symbol = SYMBOL_TRAIL,
                 .secret = secret,
                 .points = ARRAY_OF(Vec),
                 .is_outer = grid_get(country->owners, point_step(way.cell, way.side)) == NONE};
    g_array_append_vals(line.points, (Vec[]){along_side(way.cell, way.side, 0.5)}, 1);
    Side heading = side_opposite(way.side);
    for (Point cell = way.cell; grid_get(steps, cell) != BLOCKED;
         cell = point_step(cell, heading)) {
        g_array_append_vals(line.points, &(Vec){cell.x + 0.5, cell.y + 0.5}, 1);
        int left = grid_get(steps, cell);
        if (left == 0 || left == FREE)
            break;
        // Turning wherever it can gives a staircase, which smooths to a slant.
        Side before = heading;
        for (int turn = 0; turn < SIDE_COUNT; turn++)
            if (grid_get(steps, point_step(cell, side_turn(before, turn))) == left - 1 &&
                (turn == 0 || line.points->len > 2 ||
                 grid_get(steps, point_step(cell, heading)) != left - 1))
                heading = side_turn(before, turn);
    }
    for (int pass = 0; pass < TRAIL_SMOOTHINGS; pass++)
        for (int i = 2; i + 1 < length_of(line.points); i++)
            AT(line.points, Vec, i) = vec_between(
                AT(line.points, Vec, i),
                vec_between(AT(line.points, Vec, i - 1), AT(line.points, Vec, i + 1), 0.5), 0.4);
    add_line(lines, way.level, line);
}

static void add_opening_lines(GArray *lines, const Country *country, const Opening *opening,
                              bool trails) {
    bool secret = opening->link != NONE && link_at(country->map->graph, opening->link)->way.secret;
    bool has_border = false;
    for (int beyond = 0; beyond < 2; beyond++) {
        Opening way = {.level = opening->level,
                       .cell = point_move(opening->cell, opening->side, beyond),
                       .side = side_turn(opening->side, 2 * beyond)};
        int space = grid_get(country->owners, way.cell);
        if (space == NONE)
            continue;
        if (trails && opening->link != NONE)
            add_trail(lines, country, space, way, secret);
        Symbol border = border_of(opening->kind);
        if (!trails && !has_border && border != SYMBOL_OPEN)
            add_border(lines, country->owners, opening->level, border, way.cell, way.side);
        has_border = true;
    }
}

static void clear_line(Line *line) {
    g_array_unref(line->points);
}

GArray *country_lines(const Map *map, int level, const Grid *owners) {
    GArray *lines = ARRAY_OF(Line);
    g_array_set_clear_func(lines, (GDestroyNotify)clear_line);
    if (!level_is_country(map->graph, level))
        return lines;
    g_autoptr(Buckets) barriers = find_barriers(map, level, owners);
    Country country = {.map = map, .owners = owners, .barriers = barriers};
    for (int trails = 0; trails < 2; trails++)
        FOR_EACH (const Opening, opening, map->openings)
            if (opening->level == level)
                add_opening_lines(lines, &country, opening, trails);
    return lines;
}

void country_bend_stamps(int level, GArray *stamps) {
    FOR_EACH (Stamp, stamp, stamps) {
        Vec behind = country_bend(level, vec_move(stamp->centre, stamp->facing, -0.5));
        Vec ahead = country_bend(level, vec_move(stamp->centre, stamp->facing, 0.5));
        Vec front = vec_move((Vec){0, 0}, stamp->facing, 1);
        stamp->is_in_country = true;
        if (stamp->symbol == SYMBOL_FORD || stamp->symbol == SYMBOL_BRIDGE)
            stamp->lean = atan2(ahead.y - behind.y, ahead.x - behind.x) - atan2(front.y, front.x);
        stamp->centre = country_bend(level, stamp->centre);
    }
}
