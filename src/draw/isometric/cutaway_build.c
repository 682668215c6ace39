#include "draw/isometric/cutaway_build.h"

#include "describe/headings.h"
#include "draw/isometric/cutaway_labels.h"
#include "draw/isometric/plan_changes.h"
#include "draw/isometric/scene.h"
#include "draw/isometric/slabs.h"
#include "draw/isometric/standing_flights.h"
#include "draw/isometric/wall_heights.h"
#include "draw/line/plan_stamps.h"
#include "draw/outline/ring_grid.h"
#include "model/storeys.h"

// Every style gets its props stood up, and walls as thick as those of `ink`. What a plan adds round
// its floors is of no use.
static Style style_for_floors(const Style *style) {
    Style own = *style;
    own.effects[EFFECT_OBJECTS] = true;
    own.effects[EFFECT_HATCHING] = own.effects[EFFECT_SHADOW] = false;
    own.weights[WEIGHT_WALL] = 0.16;
    own.weights[WEIGHT_SYMBOL] *= 0.65;
    own.weights[WEIGHT_GRID] *= 0.8;
    own.colours[COLOUR_GRID] = colour_mix(own.colours[COLOUR_GRID], own.colours[COLOUR_INK], 0.25);
    return own;
}

static bool is_stronghold(const Graph *graph) {
    FOR_EACH (const Space, space, graph->spaces)
        if (space->floor.enclosure == ENCLOSURE_WARD || space->floor.shape == SHAPE_ROUND ||
            space->floor.shape == SHAPE_HALF_ROUND)
            return true;
    return graph->placer == PLACER_CLUSTER;
}

static void fill_cover(Grid *cover, const Vec *corners, int count, int value) {
    g_autoptr(GArray) edges = ARRAY_OF(Stroke);
    polygon_add_edges(edges, corners, count);
    grid_fill_within(cover, edges, COVER_PER_UNIT, value);
}

static void cover_with_bulk(Grid *cover, const Bulk *bulk, int value) {
    g_autoptr(GArray) outline = bulk_outline(bulk);
    fill_cover(cover, (const Vec *)outline->data, length_of(outline), value);
}

static Vec project_floor(Vec at) {
    return project_at(at, 0);
}

// `slabs` is an array of Bulk.
static Grid *survey_cover(const Cutaway *cutaway, const GArray *slabs) {
    const Plan *plan = cutaway->plan;
    Box box = cutaway->box;
    Grid *cover = grid_new(box_cells((Box){COVER_PER_UNIT * box.x, COVER_PER_UNIT * box.y,
                                           COVER_PER_UNIT * box.w, COVER_PER_UNIT * box.h}));
    if (plan->scenery) {
        g_autoptr(GArray) turf = g_array_copy(plan->scenery->edge);
        FOR_EACH (Vec, corner, turf)
            *corner = project_at(*corner, 0);
        fill_cover(cover, &AT(turf, Vec, 0), length_of(turf), COVER_TURF);
    }
    FOR_EACH (const Bulk, slab, slabs)
        cover_with_bulk(cover, slab, COVER_GROUND);
    grid_fill_rings(cover, plan->rings, COVER_PER_UNIT, project_floor, NONE);
    g_autoptr(Grid) courses = grid_new(plan->gorges->len ? cover->bounds : (Rect){0});
    grid_fill_rings(courses, plan->gorges, COVER_PER_UNIT, project_floor, 0);
    FOR_CELLS (cell, courses->bounds)
        if (grid_get(courses, cell) != NONE && grid_get(cover, cell) >= 0)
            grid_set(cover, cell, COVER_GROUND);

    FOR_EACH (const Stamp, stamp, plan->stamps) {
        Bulk patch = bulk_of_box(stamp_box(stamp), 0, 0);
        if (!stamp_is_on_wall(stamp) && !stamp_is_ground(stamp))
            cover_with_bulk(cover, &patch, stamp->is_flight ? COVER_WALL : COVER_THING);
    }
    FOR_EACH (const DrawnBody, body, cutaway->bodies)
        cover_with_bulk(cover, &body->bulk, body->cover);
    return cover;
}

static void add_landmark(Cutaway *cutaway, Landmark landmark) {
    g_array_append_val(cutaway->landmarks, landmark);
}

static void list_landmarks(Cutaway *cutaway, const Map *map, const PlanOptions *options) {
    const Graph *graph = map->graph;
    int level = cutaway->plan->level;
    g_autoptr(Grid) owners = map_owners(map, level, 0);
    FOR_EACH (const Feature, flight, map->features) {
        if (flight->level != level || (flight->link == NONE && !flight->slope))
            continue;
        Stamp stamp = stamp_of_feature(graph, owners, flight);
        add_landmark(cutaway, (Landmark){project(flight_head(&stamp)), flight->link, true,
                                         describe_flight(graph, flight, !options->no_numbers,
                                                         options->phrases)});
    }
    FOR_EACH (const Opening, opening, map->openings) {
        const Link *link =
            opening->level == level && opening->link != NONE ? link_at(graph, opening->link) : NULL;
        if (!link || link_is_inner(link) || !(link_is_entrance(link) || graph_has_numbers(graph)) ||
            (grid_get(owners, opening->cell) != NONE &&
             grid_get(owners, point_step(opening->cell, opening->side)) != NONE))
            continue;
        Vec at = vec_move(box_centre(box_of_rect(opening_cells(opening))), opening->side, 0.5);
        Side out =
            grid_get(owners, opening->cell) == NONE ? side_opposite(opening->side) : opening->side;
        // The arrow comes to the threshold of a near door, and over the top of a far one.
        bool is_near = faces_viewer(side_heading(out));
        add_landmark(cutaway, (Landmark){project_at(vec_move(at, out, 0.3), is_near ? 0.1 : 1.1),
                                         opening->link, !is_near,
                                         g_strdup(phrase(options->phrases, "caption.%s",
                                                         link_is_entrance(link) ? "entrance"
                                                                                : "uncharted"))});
    }
}

static void clear_landmark(Landmark *landmark) {
    g_free(landmark->caption);
}

static void build(Cutaway *cutaway, const Map *map, const PlanOptions *options) {
    Plan *plan = cutaway->plan;
    Palette palette = palette_of(options->setter.style);
    g_auto(FloorMap) floors = floor_map_new(map->graph, plan);
    WallSetting setting = {map->graph, plan, &floors, &cutaway->style, is_stronghold(map->graph)};
    g_autoptr(GArray) pieces = cut_wall_pieces(&setting);
    settle_wall_heights(pieces, &setting);
    g_autoptr(GArray) slabs = ARRAY_OF(Bulk);
    draw_slabs(&(Easel){cutaway->slabs, &palette, false}, &setting, pieces, slabs);
    suit_plan_to_cutaway(plan, &setting, &(Easel){cutaway->inlays, &palette, false});
    draw_scene(cutaway, &setting, pieces, &palette,
               !options->is_specimen &&
                   (plan->masonry ? setting.is_stronghold : plan->surround == SURROUND_ROCK));
    cutaway->box = box_union(drawing_box(cutaway->slabs), drawing_box(cutaway->standing));
    cutaway->cover = survey_cover(cutaway, slabs);
}

Cutaway *cutaway_new(const Map *map, int level, const PlanOptions *options) {
    Cutaway *cutaway = g_rc_box_new(Cutaway);
    *cutaway = (Cutaway){.style = style_for_floors(options->setter.style),
                         .slabs = drawing_new(),
                         .inlays = drawing_new(),
                         .standing = drawing_new(),
                         .bodies = ARRAY_OF(DrawnBody),
                         .labels = labels_new(),
                         .landmarks = ARRAY_OF(Landmark)};
    g_array_set_clear_func(cutaway->landmarks, (GDestroyNotify)clear_landmark);
    PlanOptions of_floors = *options;
    of_floors.setter.style = &cutaway->style;
    of_floors.no_labels = true;
    cutaway->plan = plan_new(map, level, &of_floors);

    build(cutaway, map, options);
    if (!options->is_overview)
        list_landmarks(cutaway, map, options);
    place_cutaway_labels(cutaway, map, options);
    FOR_EACH (const Label, label, cutaway->labels)
        cutaway->box = box_union(cutaway->box, box_grow(label->ink, 0.05));
    return cutaway;
}
