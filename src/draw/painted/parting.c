#include "draw/painted/parting.h"

#include "draw/line/floor_patterns.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/settling.h"
#include "draw/painted/stretches.h"

static const double LONGEST_MOVED = 2;
static const double ROCK_REACH = 0.2; // of a cave's boulders over its floor, and of a kerb
static const double NEIGHBOURHOOD = 3;

static double area_shared(Box one, Box other) {
    return fmax(fmin(one.x + one.w, other.x + other.w) - fmax(one.x, other.x), 0) *
           fmax(fmin(one.y + one.h, other.y + other.h) - fmax(one.y, other.y), 0);
}

// Returns the others in sight that it might run into. Rugs and stains lie under anything.
static GPtrArray *neighbours_of(GArray *objects, const Object *object) {
    GPtrArray *near = g_ptr_array_new();
    FOR_EACH (Object, other, objects)
        if (fabs(other->centre.x - object->centre.x) < NEIGHBOURHOOD &&
            fabs(other->centre.y - object->centre.y) < NEIGHBOURHOOD && other != object &&
            !other->is_secret && !prop_is_flat(other->prop))
            g_ptr_array_add(near, other);
    return near;
}

static double crowding(const GPtrArray *near, Box box) {
    double area = 0;
    for (guint i = 0; i < near->len; i++) {
        const Object *other = near->pdata[i];
        area += other->height > 0 ? 0 : area_shared(box, object_box(other));
    }
    return area;
}

// How many places round its edge are in a course, or in a cave's rock.
static int count_buried(const Painting *painting, const Object *object, bool is_in_cave) {
    static const Vec EDGE[] = {{-0.8, -0.9}, {0, -1}, {0.8, -0.9}, {1, 0},
                               {0.8, 0.9},   {0, 1},  {-0.8, 0.9}, {-1, 0}};
    Vec half = {object->scale * object->size.x / 2 + ROCK_REACH,
                object->scale * object->size.y / 2 + ROCK_REACH};
    int count = 0;
    for (int i = 0; i < COUNT_OF(EDGE); i++) {
        Vec at =
            vec_towards(object->centre,
                        vec_turn((Vec){EDGE[i].x * half.x, EDGE[i].y * half.y}, object->angle), 1);
        count += ring_grid_at(painting->courses, at) != NONE ||
                 (is_in_cave && ring_grid_at(painting->floors, at) == NONE);
    }
    return count;
}

static double price_place(const Painting *painting, const GPtrArray *near, const Object *object,
                          bool is_in_cave) {
    return count_buried(painting, object, is_in_cave) + 14 * crowding(near, object_box(object));
}

// So that it is never pushed into a wall.
static bool stays_on_floor(const Painting *painting, const Object *object, Vec way, int space) {
    double reach = fmax(object->size.x, object->size.y) / 2 + FACE_CELLS;
    return ring_grid_at(painting->floors, vec_towards(object->centre, way, reach)) == space;
}

// The best of a few shifts, turns and shrinkings. What lies on it goes with it.
static void draw_clear(const Painting *painting, GArray *objects, Object *object, bool is_in_cave) {
    enum { WAYS = 8, STEPS = 3, POSES = 4 };
    static const double TURNS[POSES] = {0, 0, -25, 25};
    g_autoptr(GPtrArray) near = neighbours_of(objects, object);
    int space = ring_grid_at(painting->floors, object->centre);
    Object best = *object;
    double least = price_place(painting, near, object, is_in_cave);
    for (int i = 0; i < WAYS * STEPS * (is_in_cave ? POSES : 1); i++) {
        int step = 1 + i / WAYS % STEPS;
        int pose = i / (WAYS * STEPS);
        Vec way = vec_at_angle(2 * G_PI * (i % WAYS) / WAYS, 1);
        Object moved = *object;
        moved.centre = vec_towards(object->centre, way, 0.15 * step);
        moved.angle += TURNS[pose];
        moved.scale *= pose ? 0.86 : 1;
        double price = price_place(painting, near, &moved, is_in_cave) + 0.2 * step + 0.3 * pose;
        if (price < least && stays_on_floor(painting, &moved, way, space)) {
            best = moved;
            least = price;
        }
    }
    Vec shift = vec_towards(best.centre, object->centre, -1);
    FOR_EACH (Object, other, objects)
        if (other->height > 0 && box_overlaps(object_box(object), box_around(other->centre, 0, 0)))
            other->centre = vec_towards(other->centre, shift, 1);
    *object = best;
}

// Or NULL. `place` gets how far along it the thing hangs.
static const WallStretch *wall_behind(const Painting *painting, const Object *object,
                                      double *place) {
    int space = ring_grid_at(painting->floors, object->centre);
    Vec behind = vec_towards(object->centre, vec_turn((Vec){0, -1}, object->angle),
                             object->size.y / 2 + WALL_GAP);
    const WallStretch *nearest = NULL;
    double least = 0.3;
    FOR_EACH (const WallStretch, stretch, painting->walls) {
        for (int step = 0; stretch->space == space && 0.1 * step < stretch_length(stretch);
             step++) {
            double distance = vec_distance(behind, stretch_point(stretch, 0.1 * step, 0));
            if (distance >= least)
                continue;
            nearest = stretch;
            *place = 0.1 * step;
            least = distance;
        }
    }
    return nearest;
}

// To the nearest place that is quite free. What hangs behind a throne or a bed is meant to.
static void slide_clear(const Painting *painting, GArray *objects, Object *object) {
    enum { STEPS = 16 };
    static const double STEP = 0.12;
    g_autoptr(GPtrArray) near = neighbours_of(objects, object);
    bool clashes = false;
    for (guint i = 0; i < near->len; i++) {
        const Object *other = near->pdata[i];
        clashes |= (other->prop->is_hung || fmax(other->size.x, other->size.y) < 0.8) &&
                   area_shared(box_grow(object_box(object), 0.04), object_box(other)) > 0.01;
    }
    double place = 0;
    const WallStretch *wall = clashes ? wall_behind(painting, object, &place) : NULL;
    for (int i = 2; wall && i < 2 * STEPS; i++) {
        int steps = i % 2 ? -(i / 2) : i / 2;
        double along = place + STEP * steps;
        Object moved = *object;
        set_against(&moved, wall, along);
        if (fmin(along, stretch_length(wall) - along) > object->size.x / 2 + FACE_CELLS &&
            crowding(near, box_grow(object_box(&moved), 0.06)) == 0) {
            *object = moved;
            return;
        }
    }
}

void part_objects(const Painting *painting, GArray *objects) {
    g_autoptr(GHashTable) caves = cave_rooms_new(painting->plan->floors);
    FOR_EACH (Object, object, objects) {
        int space = ring_grid_at(painting->floors, object->centre);
        bool is_in_cave = g_hash_table_contains(caves, GINT_TO_POINTER(space));
        if (space == NONE || object->is_secret || object->height > 0 ||
            fmax(object->size.x, object->size.y) > LONGEST_MOVED ||
            ring_grid_at(painting->courses, object->centre) != NONE)
            continue;
        if (object->prop->is_hung)
            slide_clear(painting, objects, object);
        // Boulders would hide what hangs on the very line of a cave's wall.
        if (object->prop->is_hung && is_in_cave && count_buried(painting, object, true))
            object->centre =
                vec_towards(object->centre, vec_turn((Vec){0, 1}, object->angle), ROCK_REACH);
        else if (!object->prop->is_hung && (is_in_cave || prop_is_let_in(object->prop)) &&
                 count_buried(painting, object, is_in_cave))
            draw_clear(painting, objects, object, is_in_cave);
    }
}
