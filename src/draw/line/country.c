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

void smooth_point(GArray *points, int index) {
    Vec between = vec_between(AT(points, Vec, index - 1), AT(points, Vec, index + 1), 0.5);
    AT(points, Vec, index) = vec_between(AT(points, Vec, index), between, 0.5);
}

Vec point_beside(const GArray *points, int index, int span, double aside) {
    Vec before = AT(points, Vec, MAX(index - span, 0));
    Vec after = AT(points, Vec, MIN(index + span, length_of(points) - 1));
    Vec at = AT(points, Vec, index);
    double share = aside / fmax(vec_distance(before, after), 1e-6);
    return (Vec){at.x + share * (after.y - before.y), at.y - share * (after.x - before.x)};
}

// Bends its points.
static void add_line(GArray *lines, int level, Line line) {
    FOR_EACH (Vec, point, line.points) {
        *point = country_bend(level, *point);
        Box near = box_around(*point, 0.6, 0.6);
        line.box = line.box.w > 0 ? box_union(line.box, near) : near;
    }
    g_array_append_val(lines, line);
}

static void add_points_along(GArray *points, CellEdge edge, double aside) {
    for (int step = 0; step < STEPS_PER_CELL; step++) {
        Vec at = along_side(edge.cell, edge.side, (double)step / STEPS_PER_CELL);
        g_array_append_vals(points, (Vec[]){vec_move(at, edge.side, aside)}, 1);
    }
}

// On the rim, a barrier is smoothed together with what comes before and after it, so that two
// which meet at a corner make one curve.
static void follow_rim(GArray *points, const Grid *owners, CellEdge first, int cells) {
    enum { OVERHANG = 5, SMOOTHINGS = 40 };
    for (int i = 0; i < OVERHANG; i++)
        first = cell_edge_after(owners, first, -1);
    for (int i = 0; i < cells + 2 * OVERHANG; i++, first = cell_edge_after(owners, first, 1))
        add_points_along(points, first, 0.1);
    for (int pass = 0; pass < SMOOTHINGS; pass++)
        for (int i = 1; i + 1 < length_of(points); i++)
            smooth_point(points, i);
    g_array_remove_range(points, 0, OVERHANG * STEPS_PER_CELL);
    g_array_set_size(points, (guint)(cells * STEPS_PER_CELL + 1));
}

// Along the whole of the straight edge that the cell's side is part of.
static void add_border(GArray *lines, const Hinterland *hinterland, Symbol symbol, CellEdge edge) {
    enum { NOISE_WANDER_X = 700, NOISE_WANDER_Y };
    const Grid *owners = hinterland->owners;
    bool is_outer = grid_get(owners, cell_edge_flip(edge).cell) == NONE;
    if (symbol == SYMBOL_RIVER || (is_outer && (symbol == SYMBOL_SHORE || symbol == SYMBOL_PEAKS)))
        return;
    Point ends[2];
    find_border_ends(owners, edge, ends);
    int cells = point_distance(ends[0], ends[1]) + 1;
    Line line = {.symbol = symbol, .points = ARRAY_OF(Vec)};
    if (is_outer)
        follow_rim(line.points, owners, (CellEdge){ends[0], edge.side}, cells);
    for (int step = 0; !is_outer && step <= STEPS_PER_CELL * cells; step++)
        g_array_append_vals(
            line.points, (Vec[]){along_side(ends[0], edge.side, (double)step / STEPS_PER_CELL)}, 1);
    FOR_EACH (Vec, at, line.points)
        *at = (Vec){at->x + 0.55 * noise_at(NOISE_WANDER_X, *at, 2.7),
                    at->y + 0.55 * noise_at(NOISE_WANDER_Y, *at, 2.7)};
    add_line(lines, hinterland->level, line);
}

typedef struct {
    const Map *map;
    const Hinterland *hinterland;
    Grid *trodden;          // where a trail runs beyond the areas, an index in `trodden_places`
    GArray *trodden_places; // of Vec
    Buckets *barriers;      // for each space, the features that a trail must go round
    Buckets *open_ways;     // for each space, the openings of its links that are not secret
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

static Buckets *find_open_ways(const Map *map, int level, const Grid *owners) {
    Buckets *ways = buckets_new(space_count(map->graph));
    for (int i = 0; i < 2 * length_of(map->openings); i++) {
        const Opening *opening = opening_at(map, i / 2);
        if (opening->level == level && opening->link != NONE &&
            !link_at(map->graph, opening->link)->way.secret)
            buckets_add(ways, grid_get(owners, point_move(opening->cell, opening->side, i % 2)),
                        i / 2);
    }
    return ways;
}

// A free cell towards the area's open ways, so that its trails make no hairpin. It is moved a
// little by chance, so that they do not line up from area to area.
static Point choose_hub(const Country *country, int space, const Grid *cells) {
    Box box = box_of_rect(cells->bounds);
    const GArray *ways = bucket_at(country->open_ways, space);
    Vec wanted = box_centre(box);
    for (int i = 0; length_of(ways) > 1 && i < length_of(ways); i++)
        wanted = vec_between(wanted, cell_middle(opening_at(country->map, AT(ways, int, i))->cell),
                             1.0 / (i + 2));
    uint64_t variety =
        variety_at(country->hinterland->level, (Point){cells->bounds.x, cells->bounds.y});
    wanted = (Vec){wanted.x + 0.25 * box.w * (chance_of(variety, 0) - 0.5),
                   wanted.y + 0.25 * box.h * (chance_of(variety, 1) - 0.5)};
    Point hub = {0};
    double least = INFINITY;
    FOR_CELLS (cell, cells->bounds) {
        bool is_cramped = !grid_is_all(cells, rect_grow(rect_of_cell(cell), 1), FREE);
        double cost = vec_distance(cell_middle(cell), wanted) + (is_cramped ? 2 : 0);
        if (grid_get(cells, cell) == FREE && cost < least) {
            least = cost;
            hub = cell;
        }
    }
    return hub;
}

// For each cell of a space, the steps to where its trails meet.
static Grid *steps_to_hub(const Country *country, int space) {
    Grid *steps = space_grid(space_at(country->map->graph, space), FREE);
    FOR_EACH (const int, barrier, bucket_at(country->barriers, space))
        grid_fill(steps, feature_at(country->map, *barrier)->cells, BLOCKED);
    Point hub = choose_hub(country, space, steps);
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

// Puts before a trail's points the way by which it comes from the edge, or from an earlier trail.
static void lead_in(Line *line, const Country *country, const Opening *opening) {
    g_autoptr(GArray) cells = hinterland_way_out(country->hinterland, opening);
    GArray *way = country->trodden_places;
    int first = length_of(way);
    FOR_EACH (const Point, cell, cells) {
        int earlier = grid_get(country->trodden, *cell);
        Vec at = earlier == NONE ? cell_middle(*cell) : AT(way, Vec, earlier);
        grid_set(country->trodden, *cell, length_of(way));
        g_array_append_val(way, at);
        if (earlier != NONE)
            break;
    }
    for (int pass = 0; pass < TRAIL_SMOOTHINGS; pass++)
        for (int i = first + 1; i + 1 < length_of(way); i++)
            smooth_point(way, i);
    for (int i = first; i < length_of(way); i++)
        g_array_prepend_val(line->points, AT(way, Vec, i));
    line->points_beyond = length_of(way) - first;
}

// From the edge of an area to its hub, as nearly straight as what lies there allows.
static void add_trail(GArray *lines, const Country *country, int space, Opening way, bool secret) {
    g_autoptr(Grid) steps = steps_to_hub(country, space);
    Line line = {.symbol = SYMBOL_TRAIL, .secret = secret, .points = ARRAY_OF(Vec)};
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
            smooth_point(line.points, i);
    lead_in(&line, country, &way);
    add_line(lines, way.level, line);
}

static void add_opening_lines(GArray *lines, const Country *country, const Opening *opening,
                              bool trails) {
    bool secret = opening->link != NONE && link_at(country->map->graph, opening->link)->way.secret;
    bool has_border = false;
    for (int beyond = 0; beyond < 2; beyond++) {
        Opening way = {.level = opening->level,
                       .link = opening->link,
                       .cell = point_move(opening->cell, opening->side, beyond),
                       .side = side_turn(opening->side, 2 * beyond)};
        int space = grid_get(country->hinterland->owners, way.cell);
        if (space == NONE)
            continue;
        if (trails && opening->link != NONE)
            add_trail(lines, country, space, way, secret);
        Symbol border = border_of(opening->kind);
        if (!trails && !has_border && border != SYMBOL_OPEN)
            add_border(lines, country->hinterland, border, (CellEdge){way.cell, way.side});
        has_border = true;
    }
}

static void clear_line(Line *line) {
    g_array_unref(line->points);
}

GArray *country_lines(const Map *map, const Hinterland *hinterland) {
    GArray *lines = ARRAY_OF(Line);
    g_array_set_clear_func(lines, (GDestroyNotify)clear_line);
    int level = hinterland->level;
    g_autoptr(Buckets) barriers = find_barriers(map, level, hinterland->owners);
    g_autoptr(Grid) trodden = grid_new(hinterland->sea->bounds);
    g_autoptr(GArray) places = ARRAY_OF(Vec);
    g_autoptr(Buckets) open_ways = find_open_ways(map, level, hinterland->owners);
    Country country = {.map = map,
                       .hinterland = hinterland,
                       .trodden = trodden,
                       .trodden_places = places,
                       .barriers = barriers,
                       .open_ways = open_ways};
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
