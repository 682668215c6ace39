#include "draw/canvas/lamplight.h"

#include "draw/line/plan_objects.h"
#include "draw/outline/polygon.h"
#include "draw/painted/approaches.h"
#include "draw/painted/stretches.h"

// Directions are counted round a diamond and not a circle, which needs no trigonometry.
enum { RAYS_PER_QUARTER = 160, RAYS = 4 * RAYS_PER_QUARTER, PENUMBRA_RAYS = 6 };
// Less than a wall's thickness, so that no light comes out on its other side.
static const float SPILL_CELLS = 0.36F;
static const double TALL_CELLS = 0.42;

// For each direction from a lamp, how far it is to the first wall, and to the first shadow.
typedef struct {
    Vec at;
    double reach;
    float walls[RAYS];
    float shadow_starts[RAYS], shadow_ends[RAYS];
} Horizon;

LightField light_field_new(Box box) {
    LightField light;
    for (int i = 0; i < COUNT_OF(light.channels); i++)
        light.channels[i] = soft_field_new(box, SAMPLES_PER_CELL);
    return light;
}

void light_field_clear(LightField *light) {
    for (int i = 0; i < COUNT_OF(light->channels); i++)
        soft_field_clear(&light->channels[i]);
}

static float ray_towards(float x, float y) {
    float share = y / (fabsf(x) + fabsf(y) + 1e-9F);
    return RAYS_PER_QUARTER * (x < 0 ? 2 - share : y < 0 ? 4 + share : share);
}

static int wrapped(int ray) {
    return (ray + RAYS) % RAYS;
}

static Vec heading_of_ray(int ray) {
    double share = (double)(ray % RAYS_PER_QUARTER) / RAYS_PER_QUARTER;
    double length = hypot(1 - share, share);
    int quarter = ray / RAYS_PER_QUARTER;
    return vec_turn((Vec){(1 - share) / length, share / length}, 90.0 * quarter);
}

// `shadow` is how far a thing's shadow runs on, or 0 for a wall.
static void block_rays(Horizon *horizon, const Vec *headings, Stroke edge, double shadow) {
    double side = stroke_side(edge, horizon->at);
    if (fabs(side) < 1e-9 || stroke_distance(edge, horizon->at) > horizon->reach)
        return;
    edge = side > 0 ? edge : (Stroke){edge.to, edge.from};
    Vec from = {edge.from.x - horizon->at.x, edge.from.y - horizon->at.y};
    Vec to = {edge.to.x - horizon->at.x, edge.to.y - horizon->at.y};
    // A ray that passes through a corner must meet both of its walls.
    int first = (int)ceilf(ray_towards((float)from.x, (float)from.y) - 0.01F);
    int count = wrapped((int)floorf(ray_towards((float)to.x, (float)to.y) + 0.01F) + 1 - first);
    for (int i = 0; count <= RAYS / 2 + 1 && i < count; i++) {
        int ray = wrapped(first + i);
        float distance = (float)(fabs(side) / fmax(headings[ray].x * (to.y - from.y) -
                                                       headings[ray].y * (to.x - from.x),
                                                   1e-9));
        if (shadow == 0) {
            horizon->walls[ray] = MIN(horizon->walls[ray], distance);
        } else if (distance < horizon->shadow_starts[ray]) {
            horizon->shadow_starts[ray] = distance;
            horizon->shadow_ends[ray] = distance + (float)shadow * (0.6F + 0.5F * distance);
        }
    }
}

// A shadow starts at a thing's far side, so that the thing itself is lit.
static void cast_shadow(Horizon *horizon, const Vec *headings, const Object *object) {
    static const Vec OUTLINE[] = {{-0.3, -0.45}, {0.3, -0.45}, {0.45, -0.3}, {0.45, 0.3},
                                  {0.3, 0.45},   {-0.3, 0.45}, {-0.45, 0.3}, {-0.45, -0.3}};
    if (box_overlaps(box_grow(object_box(object), 0.1), box_around(horizon->at, 0, 0)))
        return;
    Vec corners[G_N_ELEMENTS(OUTLINE)];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = vec_towards(
            object->centre,
            vec_turn((Vec){OUTLINE[i].x * object->size.x, OUTLINE[i].y * object->size.y},
                     object->angle),
            object->scale);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Stroke edge = {corners[i], corners[(i + 1) % COUNT_OF(corners)]};
        if (stroke_side(edge, horizon->at) > 0)
            block_rays(horizon, headings, edge, 1.3 * object->prop->height);
    }
}

static void add_stretch(GArray *walls, const WallStretch *stretch) {
    WallBuild build = stretch->build;
    if (build.fabric == FABRIC_RAIL || build.fabric == FABRIC_FIELDSTONE)
        return;
    for (int i = 1; i < length_of(stretch->points); i++) {
        g_array_append_vals(
            walls, &(Stroke){AT(stretch->points, Vec, i - 1), AT(stretch->points, Vec, i)}, 1);
        // A passage may end behind it, and its light must stop at the wall's back.
        if (build.has_face)
            g_array_append_vals(
                walls,
                &(Stroke){stretch_point(stretch, AT(stretch->lengths, double, i - 1), build.outer),
                          stretch_point(stretch, AT(stretch->lengths, double, i), build.outer)},
                1);
    }
}

static bool is_shut(const Stamp *stamp) {
    Symbol symbol = stamp->symbol;
    return stamp_is_on_wall(stamp) && (symbol == SYMBOL_DOOR || symbol == SYMBOL_DOUBLE_DOOR ||
                                       symbol == SYMBOL_CURTAIN || symbol == SYMBOL_FALSE_DOOR);
}

static GArray *walls_within(const Painting *painting, Box box) {
    GArray *walls = ARRAY_OF(Stroke);
    FOR_EACH (const WallStretch, stretch, painting->walls)
        if (box_overlaps(stretch->box, box))
            add_stretch(walls, stretch);
    FOR_EACH (const Stamp, stamp, painting->plan->stamps)
        if (is_shut(stamp) &&
            box_overlaps(box_around(stamp->centre, stamp->width, stamp->width), box))
            g_array_append_vals(walls, (Stroke[]){stamp_span(stamp)}, 1);
    // Daylight on the bedrock would make it look like paving.
    FOR_EACH (const Approach, approach, painting->approaches)
        for (int i = 1; box_overlaps(approach->box, box) && i < APPROACH_CORNERS; i++)
            g_array_append_vals(walls, &(Stroke){approach->outline[i - 1], approach->outline[i]},
                                1);
    return walls;
}

// A window is a part of its wall, so the rays that pass through it are cast without that wall.
static void open_windows(Horizon *horizon, const Vec *headings, const Painting *painting,
                         const GArray *walls) {
    FOR_EACH (const Object, window, painting->windows) {
        if (vec_distance(window->centre, horizon->at) > horizon->reach)
            continue;
        Vec half = vec_turn((Vec){0.36 * window->size.x, 0}, window->angle);
        Stroke pane = {vec_towards(window->centre, half, -1), vec_towards(window->centre, half, 1)};
        Horizon through = {.at = horizon->at, .reach = horizon->reach};
        Horizon beyond = through;
        for (int ray = 0; ray < RAYS; ray++)
            through.walls[ray] = beyond.walls[ray] = (float)horizon->reach;
        block_rays(&through, headings, pane, 0);
        FOR_EACH (const Stroke, wall, walls)
            if (stroke_distance(*wall, window->centre) > 0.35)
                block_rays(&beyond, headings, *wall, 0);
        for (int ray = 0; ray < RAYS; ray++)
            if (through.walls[ray] < (float)horizon->reach &&
                beyond.walls[ray] > through.walls[ray])
                horizon->walls[ray] = beyond.walls[ray];
    }
}

// Edges are soft on their lit side only, so nothing gets past a wall.
static float openness(const Horizon *horizon, int ray, float distance) {
    float open = 0;
    float shade = 0;
    for (int step = -2; step <= 2; step++) {
        int near = wrapped(ray + step * PENUMBRA_RAYS);
        open += distance < horizon->walls[near] + 0.25F ? 0.2F : 0;
        if (distance > horizon->shadow_starts[near] && distance < horizon->shadow_ends[near])
            shade += 0.15F * (horizon->shadow_ends[near] - distance) /
                     (horizon->shadow_ends[near] - horizon->shadow_starts[near]);
    }
    return open * open * (1 - shade);
}

static void spread_light(const Horizon *horizon, const Shine *shine, LightField *light,
                         LightField *spill) {
    Box reached =
        box_around((Vec){horizon->at.x * SAMPLES_PER_CELL, horizon->at.y * SAMPLES_PER_CELL},
                   2 * horizon->reach * SAMPLES_PER_CELL, 2 * horizon->reach * SAMPLES_PER_CELL);
    Rect samples = rect_intersection(light->channels[0].samples, box_cells(reached));
    // A pure colour would hide the colours of all that it falls on.
    Hue hue =
        hue_scale(hue_mix(hue_of(shine->lamp.colour), (Hue){0.7, 0.7, 0.7}, 0.16), shine->strength);
    const float colour[] = {(float)hue.red, (float)hue.green, (float)hue.blue};
    float per_reach_squared = (float)(1 / (horizon->reach * horizon->reach));
    FOR_CELLS (sample, samples) {
        float x = (float)((sample.x + 0.5) / SAMPLES_PER_CELL - horizon->at.x);
        float y = (float)((sample.y + 0.5) / SAMPLES_PER_CELL - horizon->at.y);
        float far = (x * x + y * y) * per_reach_squared;
        if (far >= 1)
            continue;
        int ray = wrapped((int)ray_towards(x, y));
        float distance = sqrtf(x * x + y * y);
        float past_wall = distance - MIN(horizon->walls[ray], horizon->walls[wrapped(ray + 1)]);
        if (past_wall >= SPILL_CELLS)
            continue;
        float strength = (1 - far) * (1 - far) / (1 + 6 * far);
        float on_floor = past_wall < 0 ? strength * openness(horizon, ray, distance) : 0;
        float on_wall = strength * MIN(1 - past_wall / SPILL_CELLS, 1);
        for (int i = 0; i < COUNT_OF(colour); i++) {
            *soft_field_at(&light->channels[i], sample) += colour[i] * on_floor;
            *soft_field_at(&spill->channels[i], sample) += colour[i] * on_wall;
        }
    }
}

static Box box_of_shine(const Shine *shine) {
    return box_around(shine->lamp.at, 2 * shine->lamp.reach, 2 * shine->lamp.reach);
}

void shine_lamps(const Canvas *canvas, LightField *light, LightField *spill) {
    const Painting *painting = canvas->painting;
    g_autoptr(GArray) shines = ARRAY_OF(Shine);
    Box lit = canvas->box;
    FOR_EACH (const Shine, shine, painting->lamps) {
        if (!box_overlaps(box_of_shine(shine), box_grow(canvas->box, 0.2)))
            continue;
        g_array_append_val(shines, *shine);
        lit = box_union(lit, box_of_shine(shine));
    }
    if (!shines->len)
        return;
    g_autoptr(GArray) walls = walls_within(painting, lit);
    g_autoptr(GArray) tall = ARRAY_OF(Object);
    FOR_EACH (const Object, object, canvas->plan->objects)
        if (object->prop->height >= TALL_CELLS && !object->prop->is_underfoot &&
            !object->is_secret && box_overlaps(object_box(object), lit))
            g_array_append_val(tall, *object);
    Vec headings[RAYS];
    for (int ray = 0; ray < RAYS; ray++)
        headings[ray] = heading_of_ray(ray);
    FOR_EACH (const Shine, shine, shines) {
        Horizon horizon = {.at = shine->lamp.at, .reach = shine->lamp.reach};
        for (int ray = 0; ray < RAYS; ray++)
            horizon.walls[ray] = horizon.shadow_starts[ray] = (float)horizon.reach;
        FOR_EACH (const Stroke, wall, walls)
            block_rays(&horizon, headings, *wall, 0);
        open_windows(&horizon, headings, painting, walls);
        FOR_EACH (const Object, object, tall)
            if (box_overlaps(object_box(object), box_of_shine(shine)))
                cast_shadow(&horizon, headings, object);
        spread_light(&horizon, shine, light, spill);
    }
}

// A halo is smaller than the way to the nearest wall's far side.
void paint_halos(const Canvas *canvas) {
    cairo_t *cr = canvas->ground;
    cairo_set_operator(cr, CAIRO_OPERATOR_SCREEN);
    FOR_EACH (const Shine, shine, canvas->painting->lamps) {
        double radius = fmin(0.1 * shine->lamp.reach, 0.5);
        if (!shine->is_unseen && canvas_reaches(canvas, shine->lamp.at, radius))
            paint_glow(cr, shine->lamp.at, radius, hue_of(shine->lamp.colour),
                       shine->lamp.is_flame ? 0.4 : 0.28);
    }
    FOR_EACH (const Lamp, gleam, canvas->painting->gleams)
        if (canvas_reaches(canvas, gleam->at, gleam->reach))
            paint_glow(cr, gleam->at, gleam->reach, hue_of(gleam->colour), 0.5);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
}
