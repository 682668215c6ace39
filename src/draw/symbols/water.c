// The wet cells are blurred, and the shore is where that blur passes a level which wanders from
// place to place. Rock counts as neither wet nor dry, so water runs up to a wall. A built basin
// has an exact shore instead.
#include "draw/symbols/water.h"

#include "dice/random.h"
#include "draw/outline/closed_paths.h"
#include "draw/outline/noise.h"
#include "draw/pen/wall_paths.h"
#include "model/footing.h"

// Water is UNSEEN, or an UNSEEN_BASIN, until its pool is in hand, and counts as dry for any other.
enum { DRY, UNSEEN, UNSEEN_BASIN, WET, SAMPLES = 4, WEIGHT = 1000, RIPPLE_ODDS = 2, SOFTEST = 5 };
static const double SHALLOWS = 0.15; // from the shore to the dashed line
static const double RIPPLE_WIDTH = 0.44;

// Sums each sample with those within `radius` along one axis.
static void blur_along(Grid *grid, Axis axis, int radius) {
    Rect bounds = grid->bounds;
    int length = rect_length(bounds, axis);
    g_autofree int *sums = ints_new(length + 1, 0);
    Axis across = axis_across(axis);
    for (int lane = rect_start(bounds, across); lane < rect_end(bounds, across); lane++) {
        for (int i = 0; i < length; i++)
            sums[i + 1] =
                sums[i] + grid_get(grid, point_at(axis, rect_start(bounds, axis) + i, lane));
        for (int i = 0; i < length; i++)
            grid_set(grid, point_at(axis, rect_start(bounds, axis) + i, lane),
                     (sums[MIN(i + radius + 1, length)] - sums[MAX(i - radius, 0)]) /
                         (2 * radius + 1));
    }
}

static Vec sample_place(Point sample) {
    return (Vec){(sample.x + 0.5) / SAMPLES, (sample.y + 0.5) / SAMPLES};
}

// How much there is, round each sample, of cells that hold `least` or more.
static Grid *blurred(const Grid *cells, Rect near, int least, int radius) {
    Grid *grid =
        grid_new((Rect){near.x * SAMPLES, near.y * SAMPLES, near.w * SAMPLES, near.h * SAMPLES});
    FOR_CELLS (cell, near)
        grid_fill(grid, (Rect){cell.x * SAMPLES, cell.y * SAMPLES, SAMPLES, SAMPLES},
                  grid_get(cells, cell) >= least ? 10 * WEIGHT : 0);
    for (int pass = 0; pass < 4; pass++)
        blur_along(grid, pass % 2 ? AXIS_X : AXIS_Y, radius);
    return grid;
}

// Above 0 in the water, and never 0.
static Grid *depths_of(const Grid *cells, Rect wet, int radius, int level) {
    Rect near = rect_grow(wet, 2 * radius / SAMPLES + 2);
    g_autoptr(Grid) floor = blurred(cells, near, DRY, radius);
    Grid *depths = blurred(cells, near, WET, radius);
    FOR_CELLS (sample, depths->bounds) {
        Vec at = sample_place(sample);
        double shore = 0.63 + 0.17 * noise_at(level, at, 0.45 + 0.35 * radius) +
                       0.05 * noise_at(level, at, 0.55);
        double share = (double)grid_get(depths, sample) / MAX(grid_get(floor, sample), 1);
        grid_set(depths, sample, (int)(WEIGHT * (share - fmax(shore, 0.47))) | 1);
    }
    return depths;
}

// A basin that fills its box is that box, and any other is the oval in it.
static Grid *basin_depths(Rect wet, bool is_oval) {
    static const double RIM = 0.08;
    Rect near = rect_grow(wet, 1);
    Grid *depths =
        grid_new((Rect){near.x * SAMPLES, near.y * SAMPLES, near.w * SAMPLES, near.h * SAMPLES});
    Vec half = {wet.w / 2.0, wet.h / 2.0};
    FOR_CELLS (sample, depths->bounds) {
        Vec at = sample_place(sample);
        Vec off = {fabs(at.x - wet.x - half.x), fabs(at.y - wet.y - half.y)};
        double share = sqrt(off.x * off.x / (half.x * half.x) + off.y * off.y / (half.y * half.y));
        double depth =
            is_oval ? (1 - share) * fmin(half.x, half.y) : fmin(half.x - off.x, half.y - off.y);
        grid_set(depths, sample, (int)(WEIGHT * (depth - RIM) / 3) | 1);
    }
    return depths;
}

// Marching squares: going clockwise round four samples, the shore runs from where the water ends
// to where it starts again.
static void add_shore_steps(const Grid *depths, Point sample, GArray *steps) {
    const Point corners[] = {
        sample, {sample.x + 1, sample.y}, {sample.x + 1, sample.y + 1}, {sample.x, sample.y + 1}};
    Segment step = {0};
    bool has_left = false;
    for (int i = 0, left_at = 0; i < (has_left ? left_at + SIDE_COUNT : SIDE_COUNT); i++) {
        Point from = corners[i % SIDE_COUNT];
        Point to = corners[(i + 1) % SIDE_COUNT];
        int before = grid_get(depths, from);
        int after = grid_get(depths, to);
        if ((before > 0) == (after > 0))
            continue;
        // In 64ths, so that both squares of an edge agree exactly.
        int wet = MAX(before, after);
        double share = (1 + floor(62.0 * wet / ABS(before - after))) / 64;
        Vec at = vec_between(sample_place(from), sample_place(to), before > 0 ? share : 1 - share);
        if (before > 0) {
            step.from.at = at;
            has_left = true;
            left_at = i;
        } else if (has_left) {
            step.to = at;
            g_array_append_val(steps, step);
            has_left = false;
        }
    }
}

static void add_ripples(Pool *pool, const Grid *depths, Rect wet, int level) {
    enum { DEEP = WEIGHT / 5 };
    FOR_CELLS (cell, wet) {
        uint64_t chance = hash_mix(variety_at(level, cell));
        Point sample = {cell.x * SAMPLES + 1 + (int)(chance >> 8 & 1),
                        cell.y * SAMPLES + 1 + (int)(chance >> 9 & 1)};
        Vec at = sample_place(sample);
        if (chance % RIPPLE_ODDS == 0 && grid_get(depths, sample) > DEEP)
            g_array_append_val(pool->ripples, at);
    }
}

// `cells` holds WET or DRY on the space's floor.
static Pool pool_new(const Grid *cells, int space, int level, bool is_basin, int softness) {
    Rect wet = {0};
    int area = 0;
    int edges = 0;
    FOR_CELLS (cell, cells->bounds) {
        if (grid_get(cells, cell) != WET)
            continue;
        wet = rect_union(wet, rect_of_cell(cell));
        area++;
        FOR_SIDES (side)
            edges += grid_get(cells, point_step(cell, side)) != WET;
    }
    Pool pool = {
        .space = space, .shores = rings_new(), .ripples = ARRAY_OF(Vec), .box = box_of_rect(wet)};
    g_autoptr(Grid) depths =
        is_basin ? basin_depths(wet, area < wet.w * wet.h)
                 : depths_of(cells, wet, CLAMP(4 * area / MAX(edges, 1), 1, softness), level);
    g_autoptr(GArray) steps = ARRAY_OF(Segment);
    FOR_CELLS (sample, depths->bounds)
        add_shore_steps(depths, sample, steps);
    g_autoptr(GPtrArray) loops = join_into_loops(steps);
    for (guint i = 0; i < loops->len; i++) {
        GArray *shore = g_array_ref(loops->pdata[i]);
        FOR_EACH (Corner, corner, shore)
            corner->at = vec_snap(corner->at);
        rings_add(pool.shores, space, shore);
    }
    add_ripples(&pool, depths, wet, level);
    return pool;
}

static void clear_pool(Pool *pool) {
    g_array_unref(pool->shores);
    g_array_unref(pool->ripples);
}

GArray *pools_of_features(const Map *map, int level, const Grid *owners, FeatureTest *is_wet,
                          int softness) {
    GArray *pools = ARRAY_OF(Pool);
    g_array_set_clear_func(pools, (GDestroyNotify)clear_pool);
    g_autofree Grid **floors = g_new0(Grid *, space_count(map->graph) + 1);
    FOR_EACH (const Feature, feature, map->features) {
        int space = grid_get(owners, (Point){feature->cells.x, feature->cells.y});
        if (feature->level != level || !is_wet(feature) || feature->secret || space == NONE)
            continue;
        if (!floors[space])
            floors[space] = space_grid(space_at(map->graph, space), DRY);
        grid_fill(floors[space], feature->cells, feature->size.x > 0 ? UNSEEN_BASIN : UNSEEN);
    }
    for (int i = 0; i < space_count(map->graph); i++) {
        g_autoptr(Grid) floor = floors[i];
        Rect bounds = floor ? floor->bounds : (Rect){0};
        FOR_CELLS (cell, bounds) {
            bool is_basin = grid_get(floor, cell) == UNSEEN_BASIN;
            if (grid_get(floor, cell) != UNSEEN && !is_basin)
                continue;
            grid_flood(floor, cell, WET);
            g_array_append_vals(pools, (Pool[]){pool_new(floor, i, level, is_basin, softness)}, 1);
            grid_flood(floor, cell, DRY);
        }
    }
    return pools;
}

static bool is_water(const Feature *feature) {
    return feature->kind == SYMBOL_WATER;
}

GArray *pools_of_level(const Map *map, int level, const Grid *owners) {
    GArray *pools = pools_of_features(map, level, owners, is_water, SOFTEST);
    FOR_EACH (Pool, pool, pools)
        pool->is_foul = has_foul_water(map, owners, pool->space);
    return pools;
}

void pools_make_way(GArray *pools, const Obstacles *obstacles) {
    FOR_EACH (Pool, pool, pools)
        for (int i = length_of(pool->ripples) - 1; i >= 0; i--)
            if (obstacles_touch(obstacles,
                                box_around(AT(pool->ripples, Vec, i), RIPPLE_WIDTH + 0.3, 0.45)))
                g_array_remove_index_fast(pool->ripples, i);
}

// Whether a place is about `depth` or more from the shore on either side of one of its corners.
static bool is_offshore(const GArray *shore, int corner, Vec at, double depth) {
    enum { REACH = 6 * SAMPLES };
    int count = length_of(shore);
    for (int i = corner + count - MIN(REACH, count); i < corner + count + REACH; i++)
        if (vec_distance(AT(shore, Corner, i % count).at, at) < 0.8 * depth)
            return false;
    return true;
}

// The mean of the shore's corners round one of them, which has lost the kinks of the samples.
static Vec calm_shore_at(const GArray *shore, int corner) {
    enum { REACH = 3 };
    int count = length_of(shore);
    Vec sum = {0};
    for (int i = corner - REACH; i <= corner + REACH; i++) {
        Vec at = AT(shore, Corner, (i + count) % count).at;
        sum = (Vec){sum.x + at.x, sum.y + at.y};
    }
    return (Vec){sum.x / (2 * REACH + 1), sum.y / (2 * REACH + 1)};
}

// A line that follows the shore, and breaks off where the water is too narrow for it.
static void add_shallows(const Pen *pen, const GArray *shore, double depth) {
    enum { SHORTEST_SHORE = 24, SPAN = 2 };
    int count = length_of(shore);
    // A plain style's line is fine and close to the shore, where a coarser step does not show.
    int stride = depth <= SHALLOWS ? 2 : 1;
    cairo_new_sub_path(pen->cr);
    for (int step = 0; count > SHORTEST_SHORE && step < count + stride; step += stride) {
        int i = step < count ? step : 0;
        Vec before = calm_shore_at(shore, i - SPAN);
        Vec after = calm_shore_at(shore, i + SPAN);
        Vec at = calm_shore_at(shore, i);
        double share = depth / fmax(vec_distance(before, after), 0.01);
        at = (Vec){at.x - share * (after.y - before.y), at.y + share * (after.x - before.x)};
        if (depth <= SHALLOWS || is_offshore(shore, i, at, depth))
            cairo_line_to(pen->cr, at.x, at.y);
        else
            cairo_new_sub_path(pen->cr);
    }
}

static void paint_shallows(const Pen *pen, const Pool *pool, double depth, const double dashes[4],
                           double weight) {
    FOR_EACH (const Ring, shore, pool->shores)
        add_shallows(pen, shore->corners, depth);
    cairo_set_dash(pen->cr, dashes, 4, 0);
    pen_stroke(pen, weight);
}

void pool_paint(const Pen *pen, const Pool *pool) {
    bool is_rough = pen->style->effects[EFFECT_ROUGH];
    double fine = (is_rough ? 0.55 : 0.42) * pen->style->weights[WEIGHT_SYMBOL];
    cairo_save(pen->cr);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    rings_add_path(pen->cr, pool->shores, box_grow(pool->box, 1));
    pen_colour(pen, pool->is_foul ? COLOUR_SEWAGE : COLOUR_WATER);
    cairo_fill_preserve(pen->cr);
    pen_finish(pen, is_rough ? FINISH_LINE : FINISH_FINE);
    FOR_EACH (const Vec, ripple, pool->ripples) {
        cairo_move_to(pen->cr, ripple->x - RIPPLE_WIDTH / 2, ripple->y);
        cairo_rel_curve_to(pen->cr, 0.15, -0.15, RIPPLE_WIDTH - 0.15, 0.15, RIPPLE_WIDTH, 0);
    }
    pen_stroke(pen, fine);
    if (is_rough) {
        paint_shallows(pen, pool, 0.22, (const double[]){1.7, 0.2, 0.8, 0.25}, 1.2 * fine);
        paint_shallows(pen, pool, 0.47, (const double[]){0.7, 0.3, 0.3, 0.45}, fine);
    } else {
        paint_shallows(pen, pool, SHALLOWS, (const double[]){0.3, 0.13, 0.14, 0.17}, fine);
    }
    cairo_restore(pen->cr);
}

void pool_paint_sample(const Pen *pen) {
    g_autoptr(Grid) cells = grid_new((Rect){-2, -2, 5, 5});
    grid_fill(cells, cells->bounds, DRY);
    grid_set(cells, (Point){0, 0}, WET);
    Pool pool = pool_new(cells, NONE, 1, false, SOFTEST);
    g_array_set_size(pool.ripples, 1);
    Vec middle = AT(pool.ripples, Vec, 0) = box_centre(AT(pool.shores, Ring, 0).box);
    cairo_save(pen->cr);
    cairo_scale(pen->cr, 1.15, 1.15);
    cairo_translate(pen->cr, -middle.x, -middle.y);
    pool_paint(pen, &pool);
    cairo_restore(pen->cr);
    clear_pool(&pool);
}
