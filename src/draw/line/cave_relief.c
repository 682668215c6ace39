// One slow noise runs along the wall. Where it is high there is a shelf, and where it is low,
// scree.
#include "draw/line/cave_relief.h"

#include "draw/outline/noise.h"

static const double WAVELENGTH = 3.2; // in cells, as are the rest
static const double DEEPEST_SHELF = 0.95;
static const double DEEPEST_SCREE = 0.75;
static const double HACHURE_PITCH = 0.2;
static const double NARROWEST_SHELVED = 3.5;
enum { SALT = 0x5c4ee, GRAINS_PER_CELL = 16 };

// A corner of the wall, with the way into the cave from it.
typedef struct {
    Vec at, inward;
    double shelf, scree; // how far each reaches
} WallFoot;

static const Corner *corner_at(const Ring *ring, int index) {
    int count = length_of(ring->corners);
    return &AT(ring->corners, Corner, (index % count + count) % count);
}

static WallFoot foot_at(const Ring *ring, int index, int level) {
    Vec before = corner_at(ring, index - 2)->at;
    Vec after = corner_at(ring, index + 2)->at;
    double span = fmax(vec_distance(before, after), 0.01);
    WallFoot foot = {.at = corner_at(ring, index)->at,
                     .inward = {(before.y - after.y) / span, (after.x - before.x) / span}};
    // Both die away before a mouth or a door.
    double share = 1;
    for (int i = -3; i < 3; i++)
        if (corner_at(ring, index + i)->edge != EDGE_WALL)
            share = fmin(share, (i < 0 ? -i - 1 : i) / 3.0);
    double noise = noise_at(level + SALT, foot.at, WAVELENGTH);
    foot.shelf = share * CLAMP(2.4 * noise, 0, DEEPEST_SHELF);
    foot.scree = share * CLAMP(0.3 - 1.5 * noise, 0, DEEPEST_SCREE);
    return foot;
}

static Vec inward_from(Vec at, Vec inward, double depth) {
    return vec_snap((Vec){at.x + inward.x * depth, at.y + inward.y * depth});
}

static Vec brink_of(const WallFoot *foot) {
    return inward_from(foot->at, foot->inward, foot->shelf);
}

// Long and short strokes run down from the brink.
static void add_hachures(const Pen *pen, const WallFoot *from, const WallFoot *to) {
    int count = (int)lround(vec_distance(brink_of(from), brink_of(to)) / HACHURE_PITCH);
    for (int i = 0; i < count; i++) {
        double along = (i + 0.5) / count;
        double depth = from->shelf + along * (to->shelf - from->shelf);
        Vec start = vec_snap(vec_between(brink_of(from), brink_of(to), along));
        Vec end = inward_from(start, vec_between(from->inward, to->inward, along),
                              fmin(depth, 0.6) * (i % 2 ? 0.3 : 0.65));
        if (depth > 0.25)
            pen_add_line(pen, start.x, start.y, end.x, end.y);
    }
}

static void add_scree(const Pen *pen, const WallFoot *from, const WallFoot *to, int level) {
    uint64_t variety =
        variety_at(level + SALT, (Point){(int)lround(8 * from->at.x), (int)lround(8 * from->at.y)});
    int count = (int)(GRAINS_PER_CELL * from->scree * vec_distance(from->at, to->at));
    for (int i = 0; i < count; i++) {
        double depth = chance_of(variety, 2 * i);
        pen_add_dot(pen, inward_from(vec_between(from->at, to->at, chance_of(variety, 2 * i + 1)),
                                     from->inward, 0.15 + from->scree * depth * depth));
    }
}

static void paint_shelves(const Pen *pen, const WallFoot *feet, int count) {
    const Colour *colours = pen->style->colours;
    cairo_new_sub_path(pen->cr);
    for (int i = 0; i < count; i++)
        cairo_line_to(pen->cr, feet[i].at.x, feet[i].at.y);
    cairo_new_sub_path(pen->cr);
    for (int i = count - 1; i >= 0; i--)
        cairo_line_to(pen->cr, brink_of(&feet[i]).x, brink_of(&feet[i]).y);
    pen_use(pen, colour_mix(colours[COLOUR_FLOOR], colours[COLOUR_BAND], 0.5));
    cairo_fill(pen->cr);
    for (int i = 0; i < count; i++) {
        const WallFoot *to = &feet[(i + 1) % count];
        if (feet[i].shelf == 0 && to->shelf == 0)
            continue;
        pen_add_line(pen, brink_of(&feet[i]).x, brink_of(&feet[i]).y, brink_of(to).x,
                     brink_of(to).y);
        add_hachures(pen, &feet[i], to);
    }
    pen_stroke(pen, 0.7 * pen->style->weights[WEIGHT_SYMBOL]);
}

void cave_relief_paint(const Pen *pen, const Ring *ring, int level) {
    int count = length_of(ring->corners);
    g_autofree WallFoot *feet = g_new(WallFoot, count);
    for (int i = 0; i < count; i++) {
        feet[i] = foot_at(ring, i, level);
        // A shelf all round a pillar of rock would look like a crater.
        if (fmax(ring->box.w, ring->box.h) < NARROWEST_SHELVED)
            feet[i].shelf = 0;
    }
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
    paint_shelves(pen, feet, count);
    for (int i = 0; i < count; i++)
        add_scree(pen, &feet[i], &feet[(i + 1) % count], level);
    pen_stroke(pen, 0.75 * pen->style->weights[WEIGHT_SYMBOL]);
}
