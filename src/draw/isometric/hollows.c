#include "draw/isometric/hollows.h"

#include "draw/course/course_figure.h"
#include "draw/outline/noise.h"
#include "draw/outline/walls.h"
#include "draw/symbols/water.h"

static const double BANK_DEPTH = 0.17;
static const double HOLE_BAND = 0.3;
static const double CHASM_BAND = 0.3;
enum { BANDS = 4 };

void add_floor_polygon(Drawing *drawing, const Vec *corners, int count) {
    g_autofree Vec *points = g_new(Vec, count);
    for (int i = 0; i < count; i++)
        points[i] = project_at(corners[i], 0);
    drawing_add(drawing, points, count);
}

void add_floor_ring(Drawing *drawing, const Ring *ring) {
    g_autoptr(GArray) corners = ARRAY_OF(Vec);
    int count = length_of(ring->corners);
    for (int i = 0; i < count; i++) {
        Stroke edge = ring_edge(ring, i);
        if (!runs_straight(ring_edge(ring, (i + count - 1) % count).from, edge.from, edge.to))
            g_array_append_val(corners, edge.from);
    }
    add_floor_polygon(drawing, (const Vec *)corners->data, length_of(corners));
}

// The side of a hollow is seen where the hollow lies before it.
static void keep_if_seen(GArray *sides, Stroke edge) {
    if (faces_viewer(outward_of((Stroke){edge.to, edge.from})))
        g_array_append_val(sides, edge);
}

// Adds what lies between two depths of the sides (of Stroke), in strips as long as they run on.
static void add_band(Drawing *drawing, const GArray *sides, double upper, double lower) {
    g_autoptr(GArray) strip = ARRAY_OF(Vec);
    for (int first = 0, after = 1; first < length_of(sides); first = after++) {
        while (after < length_of(sides) &&
               vec_distance(AT(sides, Stroke, after - 1).to, AT(sides, Stroke, after).from) == 0)
            after++;
        int count = after - first + 1;
        g_array_set_size(strip, 2 * count);
        for (int i = 0; i < count; i++) {
            Vec at = i ? AT(sides, Stroke, first + i - 1).to : AT(sides, Stroke, first).from;
            AT(strip, Vec, i) = project_at(at, -upper);
            AT(strip, Vec, 2 * count - 1 - i) = project_at(at, -lower);
        }
        drawing_add(drawing, &AT(strip, Vec, 0), 2 * count);
    }
}

// They darken by bands, and strokes fall down them.
static void draw_deep_sides(const Easel *easel, const GArray *sides, double band) {
    const Palette *palette = easel->palette;
    for (int i = BANDS - 1; i >= 0; i--) {
        drawing_start(easel->drawing,
                      roughly(look_of_fill(colour_mix(
                          palette->rock, palette->materials[MATERIAL_HOLLOW], 0.05 + 0.26 * i))));
        add_band(easel->drawing, sides, 0, (i + 1) * band);
    }
    drawing_start(easel->drawing, roughly(look_of_line(palette->ink, palette->fine)));
    FOR_EACH (const Stroke, side, sides) {
        for (int i = 0, count = MAX((int)lround(vec_distance(side->from, side->to) / 0.2), 1);
             i < count; i++) {
            Vec at = vec_between(side->from, side->to, (double)i / count);
            uint64_t variety = variety_at(0, vec_cell((Vec){16 * at.x, 16 * at.y}));
            drawing_add_line(easel->drawing,
                             project_at(at, -band * chance_of(variety, 0) * (i % 2)),
                             project_at(at, -band * (1 + 2.4 * chance_of(variety, 1))));
        }
    }
}

void open_hole(const Easel *easel, const Vec *corners, int count) {
    g_autoptr(GArray) sides = ARRAY_OF(Stroke);
    for (int i = 0; i < count; i++)
        keep_if_seen(sides, (Stroke){corners[i], corners[(i + 1) % count]});
    drawing_start(easel->drawing, look_of_fill(easel->palette->materials[MATERIAL_HOLLOW]));
    add_floor_polygon(easel->drawing, corners, count);
    drawing_start_clip(easel->drawing);
    add_floor_polygon(easel->drawing, corners, count);
    draw_deep_sides(easel, sides, HOLE_BAND);
}

void close_hole(const Easel *easel, const Vec *corners, int count) {
    drawing_end_clip(easel->drawing);
    PathLook lip = look_of_face(easel, easel->palette->ink, 1.4 * easel->palette->edge);
    lip.transparency = 1;
    drawing_start(easel->drawing, lip);
    add_floor_polygon(easel->drawing, corners, count);
}

static void add_rings(Drawing *drawing, const GArray *rings) {
    FOR_EACH (const Ring, ring, rings)
        add_floor_ring(drawing, ring);
}

static bool is_in_basin(const GArray *basins, Vec at) {
    for (int i = 0; basins && i < length_of(basins); i++)
        if (rect_has(AT(basins, Rect, i), vec_cell(at)))
            return true;
    return false;
}

// `basins` (of Rect) and the `walls` that go down into it (of Stroke) may be NULL.
static void draw_sunken(const Easel *easel, const GArray *rings, const GArray *basins,
                        GArray *walls, bool is_deep) {
    const Palette *palette = easel->palette;
    g_autoptr(GArray) sides = walls ? g_array_copy(walls) : ARRAY_OF(Stroke);
    FOR_EACH (const Ring, ring, rings) {
        for (int i = 0; i < length_of(ring->corners); i++) {
            Stroke edge = ring_edge(ring, i);
            if (AT(ring->corners, Corner, i).edge != EDGE_GAP &&
                !is_in_basin(basins, vec_between(edge.from, edge.to, 0.5)))
                keep_if_seen(sides, edge);
        }
    }
    if (is_deep) {
        drawing_start(easel->drawing, look_of_face(easel, palette->materials[MATERIAL_HOLLOW],
                                                   2.4 * palette->edge));
        add_rings(easel->drawing, rings);
    }
    drawing_start_clip(easel->drawing);
    add_rings(easel->drawing, rings);
    if (is_deep) {
        draw_deep_sides(easel, sides, CHASM_BAND);
    } else {
        drawing_start(
            easel->drawing,
            look_of_face(easel, colour_mix(palette->rock, palette->materials[MATERIAL_WATER], 0.15),
                         palette->fine));
        add_band(easel->drawing, sides, 0, BANK_DEPTH);
    }
    drawing_end_clip(easel->drawing);
}

// A shore may run on under the walls of its room.
static void draw_pools(const Easel *easel, const Plan *plan, const GArray *pools, bool is_deep) {
    FOR_EACH (const Pool, pool, pools) {
        drawing_start_clip(easel->drawing);
        FOR_EACH (const Ring, ring, plan->rings)
            if (ring->space == pool->space)
                add_floor_ring(easel->drawing, ring);
        draw_sunken(easel, pool->shores, NULL, NULL, is_deep);
        drawing_end_clip(easel->drawing);
    }
}

// A cave's walls go on down into a chasm at their foot. Masonry spans it.
static GArray *list_plunging_walls(const WallSetting *setting) {
    GArray *sides = ARRAY_OF(Stroke);
    FOR_EACH (const Ring, ring, setting->plan->rings) {
        for (int i = 0; i < length_of(ring->corners); i++) {
            Stroke edge = ring_edge(ring, i);
            Vec foot = vec_towards(vec_between(edge.from, edge.to, 0.5), outward_of(edge), -0.15);
            WallSection section;
            if (course_at(setting->floors, foot) == COURSE_CHASM &&
                AT(ring->corners, Corner, i).edge == EDGE_WALL &&
                find_wall_section(setting, ring->space, NONE, &section) &&
                section.walling == WALLING_ROCK)
                keep_if_seen(sides, edge);
        }
    }
    return sides;
}

void draw_hollows(const Easel *easel, const WallSetting *setting) {
    const Plan *plan = setting->plan;
    draw_pools(easel, plan, plan->pools, false);
    draw_pools(easel, plan, plan->gulfs, true);
    FOR_EACH (const CourseFigure, figure, plan->courses) {
        g_autoptr(GArray) rings = rings_of_course(figure);
        if (!rings->len)
            continue;
        drawing_start_clip(easel->drawing);
        add_rings(easel->drawing, plan->rings);
        bool is_chasm = figure->kind == COURSE_CHASM;
        g_autoptr(GArray) walls = is_chasm ? list_plunging_walls(setting) : NULL;
        draw_sunken(easel, rings, figure->basins, walls, is_chasm);
        drawing_end_clip(easel->drawing);
    }
}
