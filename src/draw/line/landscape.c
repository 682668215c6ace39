#include "draw/line/landscape.h"

#include "draw/line/country.h"
#include "draw/outline/noise.h"
#include "draw/pen/wall_paths.h"

enum { NOISE_COVES_X = 500, NOISE_COVES_Y, COAST_SMOOTHINGS = 3 };

// Each waterline lies where the sea is this far from land, and is more broken than the last.
static const struct {
    int depth;
    double dashes[2];
} WATERLINES[WATERLINE_COUNT] = {
    {0, {0}}, {TENTHS + 4, {2.6, 0.35}}, {3 * TENTHS, {1.1, 0.9}}, {5 * TENTHS, {0.5, 1.9}}};

// Takes over `points`.
static void add_ring(GArray *rings, GArray *points) {
    GArray *corners = ARRAY_OF(Corner);
    FOR_EACH (const Vec, point, points)
        g_array_append_vals(corners, &(Corner){vec_snap(*point), EDGE_GAP}, 1);
    rings_add(rings, NONE, corners);
    g_array_unref(points);
}

// Halfway between its points, on a curve through them.
static Vec curve_middle(Vec before, Vec from, Vec to, Vec after) {
    return vec_between(vec_between(from, to, 0.5), vec_between(before, after, 0.5), -0.125);
}

static Vec ring_point(const GArray *points, int index) {
    return AT(points, Vec, (index + length_of(points)) % length_of(points));
}

// Smooths the steps of the cells away. The coast itself then gets small coves.
static GArray *shape_waterline(const Hinterland *hinterland, GArray *points, bool is_coast) {
    int count = length_of(points);
    for (int pass = 0; pass < COAST_SMOOTHINGS * (is_coast ? 1 : 2); pass++)
        for (int i = 0; i < count; i++)
            AT(points, Vec, i) = vec_between(
                AT(points, Vec, i),
                vec_between(ring_point(points, i - 1), ring_point(points, i + 1), 0.5), 0.5);
    GArray *shaped = ARRAY_OF(Vec);
    Box seen = box_grow(box_of_rect(hinterland->frame), 2.5);
    for (int i = 0; i < 2 * count; i++) {
        Vec at = i % 2 ? curve_middle(ring_point(points, i / 2 - 1), ring_point(points, i / 2),
                                      ring_point(points, i / 2 + 1), ring_point(points, i / 2 + 2))
                       : ring_point(points, i / 2);
        bool is_seen = box_overlaps(seen, box_around(at, 0, 0));
        if (i % (!is_seen ? 4 : is_coast ? 1 : 2))
            continue;
        if (is_coast)
            at = (Vec){at.x + 0.3 * noise_at(NOISE_COVES_X, at, 1.1),
                       at.y + 0.3 * noise_at(NOISE_COVES_Y, at, 1.1)};
        g_array_append_vals(shaped, (Vec[]){country_bend(hinterland->level, at)}, 1);
    }
    return shaped;
}

static GArray *trace_waterline(const Hinterland *hinterland, int depth) {
    enum { UNTRACED, TRACED, FEWEST_EDGES = 12 };
    GArray *rings = rings_new();
    g_autoptr(Grid) water = grid_new(hinterland->sea->bounds);
    FOR_CELLS (cell, water->bounds)
        if (grid_get(hinterland->sea, cell) > depth)
            grid_set(water, cell, UNTRACED);
    // Every ring has an edge that looks north, so only those are marked.
    FOR_CELLS (cell, water->bounds) {
        if (grid_get(water, cell) != UNTRACED ||
            grid_get(water, point_step(cell, SIDE_NORTH)) != NONE)
            continue;
        g_autoptr(GArray) points = ARRAY_OF(Vec);
        CellEdge first = {cell, SIDE_NORTH};
        CellEdge edge = first;
        do {
            if (edge.side == SIDE_NORTH)
                grid_set(water, edge.cell, TRACED);
            g_array_append_vals(points, (Vec[]){along_side(edge.cell, edge.side, 0.5)}, 1);
            edge = cell_edge_after(water, edge, 1);
        } while (!cell_edge_equal(edge, first));
        if (length_of(points) >= FEWEST_EDGES)
            add_ring(rings, shape_waterline(hinterland, points, depth == 0));
    }
    return rings;
}

static void add_pond(GArray *banks, Vec centre, double radius) {
    enum { CORNERS = 12 };
    GArray *points = ARRAY_OF(Vec);
    for (int i = 0; i < CORNERS; i++) {
        Vec ray = vec_at_angle(2 * G_PI * i / CORNERS, 1);
        double reach = radius * (1 + 0.25 * noise_at(NOISE_COVES_X,
                                                     (Vec){centre.x + ray.x, centre.y + ray.y}, 1));
        g_array_append_vals(points, &(Vec){centre.x + reach * ray.x, centre.y + reach * ray.y}, 1);
    }
    add_ring(banks, points);
}

static Vec left_bank(const River *river, int index, double share) {
    int last = length_of(river->points) - 1;
    index = CLAMP(index, 0, last);
    return point_beside(river->points, index, 1, share * AT(river->half_widths, double, index));
}

// Down the left bank and up the right.
static void add_banks(GArray *banks, const River *river) {
    int count = length_of(river->points);
    GArray *points = ARRAY_OF(Vec);
    for (int way = 1; way >= -1; way -= 2) {
        for (int i = way > 0 ? 0 : count - 1; i >= 0 && i < count; i += way) {
            Vec near[4];
            for (int j = 0; j < COUNT_OF(near); j++)
                near[j] = left_bank(river, i + (j - 1) * way, way);
            Vec pair[] = {near[1], curve_middle(near[0], near[1], near[2], near[3])};
            g_array_append_vals(points, pair, i + way >= 0 && i + way < count ? 2 : 1);
        }
    }
    add_ring(banks, points);
    add_pond(banks, AT(river->points, Vec, 0), 0.26);
    if (river->mouth == MOUTH_POOL)
        add_pond(banks, AT(river->points, Vec, count - 1), 0.9);
}

Landscape *landscape_new(const Map *map, const Hinterland *hinterland) {
    Landscape *landscape = g_new(Landscape, 1);
    *landscape = (Landscape){.frame = box_of_rect(hinterland->frame),
                             .rivers = trace_rivers(map, hinterland),
                             .banks = rings_new()};
    for (int i = 0; i < WATERLINE_COUNT; i++)
        landscape->waterlines[i] = trace_waterline(hinterland, WATERLINES[i].depth);
    FOR_EACH (const River, river, landscape->rivers)
        add_banks(landscape->banks, river);
    return landscape;
}

void landscape_free(Landscape *landscape) {
    if (!landscape)
        return;
    for (int i = 0; i < WATERLINE_COUNT; i++)
        g_array_unref(landscape->waterlines[i]);
    g_array_unref(landscape->rivers);
    g_array_unref(landscape->banks);
    g_free(landscape);
}

static void add_bridges(const Obstacles *currents, const Line *trail, GArray *stamps) {
    enum { PROBES = 16, CELLS_APART = 2 };
    for (int i = 0; i < trail->points_beyond; i++) {
        Vec from = AT(trail->points, Vec, i);
        Vec to = AT(trail->points, Vec, i + 1);
        for (int probe = 0; probe < PROBES; probe++) {
            Vec at = vec_snap(vec_between(from, to, (double)probe / PROBES));
            if (!obstacles_touch(currents, box_around(at, 0.1, 0.1)))
                continue;
            Stamp bridge = stamp_sample(SYMBOL_BRIDGE, at);
            bridge.lean = atan2(to.y - from.y, to.x - from.x) + G_PI_2;
            bridge.is_in_country = true;
            g_array_append_val(stamps, bridge);
            i += CELLS_APART;
            break;
        }
    }
}

void landscape_add_bridges(const Landscape *landscape, const GArray *lines, GArray *stamps) {
    g_autoptr(Obstacles) currents = obstacles_new(box_cells(box_grow(landscape->frame, -1)));
    FOR_EACH (const River, river, landscape->rivers)
        for (int i = 1; i < length_of(river->points); i++)
            obstacles_add_line(currents, AT(river->points, Vec, i - 1), AT(river->points, Vec, i),
                               0);
    FOR_EACH (const Line, line, lines)
        add_bridges(currents, line, stamps);
}

void landscape_add_obstacles(const Landscape *landscape, Obstacles *obstacles) {
    const GArray *const edges[] = {landscape->waterlines[0], landscape->banks};
    for (int i = 0; i < COUNT_OF(edges); i++)
        FOR_EACH (const Ring, ring, edges[i])
            for (int j = 0; j < length_of(ring->corners); j++)
                obstacles_add_line(obstacles, ring_edge(ring, j).from, ring_edge(ring, j).to, 0.2);
}

static void add_frame(const Pen *pen, const Landscape *landscape, double inset) {
    Box frame = box_grow(landscape->frame, -inset);
    cairo_rectangle(pen->cr, frame.x, frame.y, frame.w, frame.h);
}

static const double FRAME_WIDTH = 0.3;

void landscape_clip(const Pen *pen, const Landscape *landscape) {
    add_frame(pen, landscape, FRAME_WIDTH);
    pen_clip(pen);
}

// All the banks are drawn before any water, which then covers them where waters meet.
void landscape_paint_ground(const Pen *pen, const Landscape *landscape, Box visible) {
    double weight = pen->style->weights[WEIGHT_SYMBOL];
    add_frame(pen, landscape, 0);
    pen_finish(pen, FINISH_BLANK);
    landscape_clip(pen, landscape);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    const GArray *const waters[] = {landscape->waterlines[0], landscape->banks};
    for (int i = 0; i < COUNT_OF(waters); i++) {
        rings_add_path(pen->cr, waters[i], visible);
        pen_stroke(pen, (i ? 1.5 : 3) * weight);
    }
    pen_colour(pen, COLOUR_WATER);
    for (int i = 0; i < COUNT_OF(waters); i++) {
        rings_add_path(pen->cr, waters[i], visible);
        cairo_fill(pen->cr);
    }
    for (int i = 1; i < WATERLINE_COUNT; i++) {
        rings_add_path(pen->cr, landscape->waterlines[i], visible);
        cairo_set_dash(pen->cr, WATERLINES[i].dashes, 2, 0);
        pen_stroke(pen, 0.5 * weight);
    }
}

void landscape_paint_frame(const Pen *pen, const Landscape *landscape) {
    double weight = pen->style->weights[WEIGHT_SYMBOL];
    add_frame(pen, landscape, weight);
    pen_stroke(pen, 2 * weight);
    add_frame(pen, landscape, FRAME_WIDTH);
    pen_stroke(pen, 0.7 * weight);
}
