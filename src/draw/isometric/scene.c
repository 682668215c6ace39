#include "draw/isometric/scene.h"

#include "draw/course/course_figure.h"
#include "draw/isometric/fittings.h"
#include "draw/isometric/hollows.h"
#include "draw/isometric/prop_staging.h"
#include "draw/isometric/standing_doors.h"
#include "draw/isometric/standing_prop.h"
#include "draw/isometric/standing_walls.h"
#include "draw/outline/noise.h"

// Where the shadow of something a cell high ends.
static const Vec SHADOW_STEP = {0.32, 0.1};
static const double SHADOW_OPACITY = 0.17;
static const double BRIDGE_RAIL = 0.45;

typedef enum {
    STANDING_WALL,
    STANDING_DOOR,
    STANDING_ROCK_PILLAR,
    STANDING_PROP,
    STANDING_FITTING,
    STANDING_RAILING,
    STANDING_STONE
} StandingKind;

typedef struct {
    StandingKind kind;
    union {
        const WallPiece *wall;
        const Ring *ring;
        const Object *object;
        const Stamp *stamp; // of a door or a fitting
        Stroke line;        // of a railing; a stone lies at its start
    };
} Standing;

typedef struct {
    const WallSetting *setting;
    Easel inlays;
    GArray *things; // of Standing
    GArray *bulks;  // of Bulk, one for each
} StandingScene;

static void add_standing(const StandingScene *scene, Standing thing, Bulk bulk) {
    g_array_append_val(scene->things, thing);
    g_array_append_val(scene->bulks, bulk);
}

static void add_objects(const StandingScene *scene, const GArray *objects) {
    FOR_EACH (const Object, object, objects) {
        Bulk bulk = measure_prop(object);
        if (prop_lies_on_floor(object, &bulk))
            draw_prop(&scene->inlays, object);
        else
            add_standing(scene, (Standing){STANDING_PROP, .object = object}, bulk);
    }
}

static void add_stamps(const StandingScene *scene) {
    FOR_EACH (const Stamp, stamp, scene->setting->plan->stamps) {
        if (stamp_is_doorway(stamp)) {
            StandingDoor door = doorway_of(stamp, scene->setting);
            add_standing(scene, (Standing){STANDING_DOOR, .stamp = stamp}, measure_doorway(&door));
            continue;
        }
        Bulk bulk = measure_fitting(stamp);
        draw_fitting_below_floor(&scene->inlays, stamp);
        if (bulk.top > 0)
            add_standing(scene, (Standing){STANDING_FITTING, .stamp = stamp}, bulk);
    }
}

static void add_bridges(const StandingScene *scene, const CourseFigure *course) {
    FOR_EACH (const Bridge, bridge, course->bridges) {
        Box deck = bridge_deck(*bridge, course->kind);
        draw_deck(&scene->inlays, deck, bridge->axis,
                  scene->inlays.palette->materials[MATERIAL_WOOD]);
        Vec corners[4];
        box_corners(box_grow(deck, -0.05), corners);
        for (int side = 0; side < 2; side++) {
            int first = 2 * side + (bridge->axis == AXIS_Y);
            Stroke line = {corners[first], corners[(first + 1) % 4]};
            add_standing(scene, (Standing){STANDING_RAILING, .line = line},
                         bulk_of_box(box_grow(box_of_points((Vec[]){line.from, line.to}, 2), 0.03),
                                     0, BRIDGE_RAIL));
        }
    }
}

static uint64_t variety_near(Vec at) {
    return variety_at(0, vec_cell((Vec){16 * at.x, 16 * at.y}));
}

// Stones have fallen from a standing wall here and there, and more from a cave's.
static void add_wall(const StandingScene *scene, const WallPiece *piece) {
    const Plan *plan = scene->setting->plan;
    if (piece->heights[0] == 0) {
        draw_wall(&scene->inlays, piece);
        return;
    }
    add_standing(scene, (Standing){STANDING_WALL, .wall = piece}, measure_wall(piece));
    uint64_t variety = variety_near(piece->line.from);
    Vec at = vec_towards(vec_between(piece->line.from, piece->line.to, chance_of(variety, 1)),
                         outward_of(piece->line), -0.2 - 0.12 * chance_of(variety, 2));
    double odds = vec_distance(piece->line.from, piece->line.to) *
                  (piece->section.walling == WALLING_ROCK ? 0.7 : 0.12);
    if (plan->debris->len && piece->heights[0] > 0.8 && chance_of(variety, 0) < odds &&
        piece->space != NONE && floor_at(scene->setting->floors, at) == piece->space &&
        course_at(scene->setting->floors, at) == NONE)
        add_standing(scene, (Standing){STANDING_STONE, .line.from = at},
                     bulk_of_box(box_around(at, 0.16, 0.16), 0, 0.12));
}

static void draw_shadows(const StandingScene *scene) {
    const Plan *plan = scene->setting->plan;
    Drawing *drawing = scene->inlays.drawing;
    drawing_start_clip(drawing);
    if (plan->scenery)
        add_floor_polygon(drawing, &AT(plan->scenery->edge, Vec, 0),
                          length_of(plan->scenery->edge));
    for (int i = 0; i < length_of(plan->rings) && !plan->scenery; i++)
        add_floor_ring(drawing, &AT(plan->rings, Ring, i));
    drawing_start(
        drawing, (PathLook){.fill = scene->inlays.palette->dark,
                            .is_filled = true,
                            .is_rough = true,
                            .transparency = 1 - SHADOW_OPACITY * 4 * scene->inlays.palette->shade});
    g_autoptr(GArray) points = ARRAY_OF(Vec);
    for (int i = 0; i < length_of(scene->things); i++) {
        const Bulk *bulk = &AT(scene->bulks, Bulk, i);
        const Standing *thing = &AT(scene->things, Standing, i);
        if (bulk->base > 0.35 || bulk->top < 0.2 ||
            (thing->kind == STANDING_FITTING && thing->stamp->is_flight && !thing->stamp->leads_up))
            continue;
        g_array_set_size(points, 0);
        for (int j = 0; j < 2 * bulk->count; j++)
            g_array_append_vals(
                points,
                (Vec[]){vec_towards(bulk->corners[j / 2], SHADOW_STEP, j % 2 * fmin(bulk->top, 2))},
                1);
        g_autoptr(GArray) shadow = convex_hull(points);
        add_floor_polygon(drawing, (const Vec *)shadow->data, length_of(shadow));
    }
    drawing_end_clip(drawing);
}

static void draw_standing(const Easel *easel, const Standing *thing, const WallSetting *setting) {
    if (thing->kind == STANDING_WALL)
        draw_wall(easel, thing->wall);
    else if (thing->kind == STANDING_DOOR)
        draw_doorway(easel, (StandingDoor[]){doorway_of(thing->stamp, setting)});
    else if (thing->kind == STANDING_ROCK_PILLAR)
        draw_rock_pillar(easel, thing->ring);
    else if (thing->kind == STANDING_PROP)
        draw_prop(easel, thing->object);
    else if (thing->kind == STANDING_FITTING)
        draw_fitting_above_floor(easel, thing->stamp);
    else if (thing->kind == STANDING_RAILING)
        draw_railing(easel, thing->line, BRIDGE_RAIL, easel->palette->materials[MATERIAL_WOOD]);
    else
        draw_stone(easel, thing->line.from,
                   0.06 + 0.06 * chance_of(variety_near(thing->line.from), 0),
                   variety_near(thing->line.from));
}

void draw_scene(Cutaway *cutaway, const WallSetting *setting, const GArray *pieces,
                const Palette *palette, bool adds_sconces) {
    const Plan *plan = setting->plan;
    g_autoptr(GArray) things = ARRAY_OF(Standing);
    g_autoptr(GArray) bulks = ARRAY_OF(Bulk);
    g_autoptr(GArray) objects = stage_props(setting, pieces, adds_sconces);
    StandingScene scene = {setting, {cutaway->inlays, palette, false}, things, bulks};

    FOR_EACH (const WallPiece, piece, pieces)
        add_wall(&scene, piece);
    FOR_EACH (const Ring, ring, plan->rings)
        if (ring_is_rock_pillar(setting->graph, ring))
            add_standing(&scene, (Standing){STANDING_ROCK_PILLAR, .ring = ring},
                         measure_rock_pillar(ring));
    draw_hollows(&scene.inlays, setting);
    add_objects(&scene, objects);
    add_stamps(&scene);
    FOR_EACH (const CourseFigure, course, plan->courses)
        add_bridges(&scene, course);
    draw_shadows(&scene);
    g_autoptr(GArray) order = order_by_depth(bulks);
    FOR_EACH (const int, index, order) {
        const Standing *thing = &AT(things, Standing, *index);
        DrawnBody body = {.bulk = AT(bulks, Bulk, *index),
                          .cover = thing->kind <= STANDING_ROCK_PILLAR ? COVER_WALL : COVER_THING};
        body.space = floor_at(setting->floors,
                              box_centre(box_of_points(body.bulk.corners, body.bulk.count)));
        body.opaque_top =
            thing->kind == STANDING_DOOR
                ? doorway_opaque_height((StandingDoor[]){doorway_of(thing->stamp, setting)})
                : body.bulk.top;
        g_array_append_val(cutaway->bodies, body);
        draw_standing(&(Easel){cutaway->standing, palette, false}, thing, setting);
    }
    FOR_EACH (const Standing, thing, things)
        if (thing->kind == STANDING_DOOR)
            sign_doorway(&(Easel){cutaway->standing, palette, false},
                         (StandingDoor[]){doorway_of(thing->stamp, setting)});
}
