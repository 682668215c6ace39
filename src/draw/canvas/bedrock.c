#include "draw/canvas/bedrock.h"

#include "draw/outline/polygon.h"

enum { SALT = 0xbed0, MOST_CORNERS = 16, MOST_BENDS = 6 };

// Plates are the cells of a Voronoi diagram, in a plane that is then sheared and warped.
static const Vec PLATE_CELLS = {1.45, 0.98};
static const double SHEAR = 0.38;
static const double CRACK_CELLS = 0.011; // on each side

static Vec seed_of(int level, Point place) {
    uint64_t variety = variety_at(level + SALT, place);
    return (Vec){place.x + chance_between(variety, 0, 0.04, 0.96),
                 place.y + chance_between(variety, 1, 0.04, 0.96)};
}

// Keeps the part of a convex outline that is nearer to `own` than to `other`, less a crack.
static int cut_outline(Vec *corners, int count, Vec own, Vec other, double crack) {
    Vec kept[MOST_CORNERS];
    Vec way = {other.x - own.x, other.y - own.y};
    double length = vec_distance(own, other);
    double limit = length * (length / 2 - crack) + own.x * way.x + own.y * way.y;
    int kept_count = 0;
    for (int i = 0; i < count && kept_count + 2 <= MOST_CORNERS; i++) {
        Vec next = corners[(i + 1) % count];
        double here = corners[i].x * way.x + corners[i].y * way.y - limit;
        double there = next.x * way.x + next.y * way.y - limit;
        if (here <= 0)
            kept[kept_count++] = corners[i];
        if ((here <= 0) != (there <= 0))
            kept[kept_count++] = vec_between(corners[i], next, here / (here - there));
    }
    memcpy(corners, kept, (size_t)kept_count * sizeof(Vec));
    return kept_count;
}

static Vec to_map(int level, Vec at) {
    at = (Vec){PLATE_CELLS.x * (at.x - SHEAR * at.y), PLATE_CELLS.y * at.y};
    return (Vec){at.x + 0.24 * noise_at(level + SALT + 1, at, 0.93) +
                     0.05 * noise_at(level + SALT + 3, at, 0.21),
                 at.y + 0.2 * noise_at(level + SALT + 2, at, 0.81) +
                     0.05 * noise_at(level + SALT + 4, at, 0.23)};
}

static void paint_plate(const Canvas *canvas, Point place) {
    int level = canvas->plan->level;
    uint64_t variety = variety_at(level + SALT, place);
    Vec seed = seed_of(level, place);
    if (!canvas_reaches(canvas, to_map(level, seed), 2))
        return;
    Vec corners[MOST_CORNERS];
    int count = 4;
    box_corners(box_around(seed, 2.2, 2.2), corners);
    Rect neighbours = rect_grow(rect_of_cell(place), 2);
    FOR_CELLS (other, neighbours)
        if (abs(other.x - place.x) + abs(other.y - place.y) < 4 &&
            (other.x != place.x || other.y != place.y))
            count = cut_outline(corners, count, seed, seed_of(level, other), CRACK_CELLS);
    Vec unbent[MOST_CORNERS * MOST_BENDS];
    Vec outline[MOST_CORNERS * MOST_BENDS];
    int bent = 0;
    for (int i = 0; i < count; i++) {
        Vec next = corners[(i + 1) % count];
        int steps = CLAMP((int)(vec_distance(corners[i], next) * 8), 1, MOST_BENDS);
        for (int step = 0; step < steps; step++, bent++) {
            unbent[bent] = vec_between(corners[i], next, (double)step / steps);
            outline[bent] = to_map(level, unbent[bent]);
        }
    }
    if (bent < 3 || !box_overlaps(box_of_points(outline, bent), canvas->box))
        return;
    Hue hue = hue_along(&canvas->paints[PAINT_ROCK], 0.5 + 0.8 * noise_at(level + SALT, seed, 2.3));
    fill_bevelled(canvas->ground, outline, bent,
                  hue_scale(hue, chance_between(variety, 6, 0.88, 1.12)),
                  chance_between(variety, 2, 0.015, 0.06));
    // One part of it has flaked away.
    int from = (int)(bent * chance_of(variety, 3));
    Vec flake[MOST_CORNERS * MOST_BENDS + 3];
    int flake_count = 0;
    for (; flake_count <= bent / 2 && flake_count < bent - 1; flake_count++)
        flake[flake_count] = outline[(from + flake_count) % bent];
    for (int step = 0; step < 3; step++)
        flake[flake_count++] =
            to_map(level, vec_between(vec_between(unbent[(from + bent / 2) % bent], unbent[from],
                                                  (step + 1) / 4.0),
                                      seed, 0.55));
    fill_bevelled(canvas->ground, flake, flake_count,
                  hue_scale(hue, chance_between(variety, 4, 0.82, 1.12)), 0.025);
}

void paint_bedrock(Canvas *canvas) {
    Box box = box_grow(canvas->box, 2);
    use_hue(canvas->ground, hue_scale(hue_along(&canvas->paints[PAINT_ROCK], 0.5), 0.38), 1);
    cairo_paint(canvas->ground);
    for (int row = (int)floor(box.y / PLATE_CELLS.y); row * PLATE_CELLS.y < box.y + box.h; row++) {
        double left = box.x / PLATE_CELLS.x + SHEAR * row;
        for (int column = (int)floor(left); column < left + SHEAR + box.w / PLATE_CELLS.x; column++)
            paint_plate(canvas, (Point){column, row});
    }
}
