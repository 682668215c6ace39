// Everything that hangs on the spaces is lifted off the map, the new cells are laid, and then each
// way and window is put back where it was if it still fits. The rest are dug or placed anew.
#include "edit/change_floors.h"

#include "base/heap.h"
#include "edit/clear_ground.h"
#include "edit/dig_ways.h"
#include "edit/displace.h"
#include "edit/prop_names.h"
#include "edit/refurnish.h"
#include "furnish/room.h"
#include "model/space_figure.h"
#include "place/passage/entrances.h"

typedef struct {
    Editor *editor;
    const GArray *changes;
    int *places;           // for each space there was at the start, the place of its change or NONE
    GArray *ways;          // of LiftedWay
    GArray *fixtures;      // of LiftedOpening: windows and the like
    GPtrArray *old_floors; // of Grid, for each change
    GArray *contents;      // of LiftedFeature: what stood in the spaces
    GPtrArray *dressing;   // for each change, an array of the Dressing that lay there
} FloorJob;

static const FloorChange *change_of(const FloorJob *job, int space) {
    return end_is_space(space) && job->places[space] != NONE
               ? &AT(job->changes, FloorChange, job->places[space])
               : NULL;
}

static GArray *lift_own_ways(const FloorJob *job) {
    const Graph *graph = job->editor->map->graph;
    g_autofree bool *links = g_new0(bool, link_count(graph) + 1);
    for (int i = 0; i < link_count(graph); i++)
        links[i] = change_of(job, link_at(graph, i)->from) || change_of(job, link_at(graph, i)->to);
    return lift_ways(job->editor, links);
}

// This leaves a site for each level that changes, and for no other, to tell what lay where.
static void lift_fixtures(FloorJob *job) {
    GArray *openings = job->editor->map->openings;
    int kept = 0;
    for (int i = 0; i < length_of(job->changes); i++)
        editor_site(job->editor,
                    editor_space(job->editor, AT(job->changes, FloorChange, i).space)->floor.level);
    FOR_EACH (const Opening, opening, openings) {
        const Site *site = job->editor->sites[opening->level];
        LiftedOpening lifted = {*opening, {NONE, NONE}};
        for (int end = 0; site && opening->link == NONE && end < 2; end++)
            lifted.spaces[end] =
                grid_get(site->owners, point_move(opening->cell, opening->side, end));
        if (change_of(job, lifted.spaces[0]) || change_of(job, lifted.spaces[1]))
            g_array_append_val(job->fixtures, lifted);
        else
            AT(openings, Opening, kept++) = *opening;
    }
    g_array_set_size(openings, kept);
}

// Marks move with their space. Those that cut its corners go when it gets a new figure.
static void move_marks(const FloorJob *job) {
    GArray *marks = job->editor->map->marks;
    int kept = 0;
    FOR_EACH (Mark, mark, marks) {
        const Site *site = job->editor->sites[mark->level];
        const FloorChange *change = NULL;
        Rect cells = mark_cells(mark);
        FOR_CELLS (cell, cells)
            if (site && !change)
                change = change_of(job, grid_get(site->owners, cell));
        if (change && change->rearranges && (mark->kind == MARK_ARC || mark->kind == MARK_DIAGONAL))
            continue;
        mark->x += change ? change->shift.x : 0;
        mark->y += change ? change->shift.y : 0;
        AT(marks, Mark, kept++) = *mark;
    }
    g_array_set_size(marks, kept);
}

static void lift_dressing(const FloorJob *job) {
    GArray *all = job->editor->map->dressing;
    for (int i = 0; i < length_of(job->changes); i++)
        g_ptr_array_add(job->dressing, ARRAY_OF(Dressing));
    int kept = 0;
    FOR_EACH (Dressing, dressing, all) {
        const Site *site = job->editor->sites[dressing->level];
        int space = site ? grid_get(site->owners, dressing_cell(dressing)) : NONE;
        const FloorChange *change = change_of(job, space);
        if (!change) {
            AT(all, Dressing, kept++) = *dressing;
            continue;
        }
        dressing->at = vec_to_hundredths(
            (Vec){dressing->at.x + change->shift.x, dressing->at.y + change->shift.y});
        g_array_append_vals(job->dressing->pdata[job->places[space]], dressing, 1);
    }
    g_array_set_size(all, kept);
}

static void lift_floors(FloorJob *job) {
    Editor *editor = job->editor;
    GArray *features = editor->map->features;
    int kept = 0;
    FOR_EACH (Feature, feature, features) {
        const Site *site = editor->sites[feature->level];
        const FloorChange *change =
            site ? change_of(job,
                             grid_get(site->owners, (Point){feature->cells.x, feature->cells.y}))
                 : NULL;
        if (!change) {
            AT(features, Feature, kept++) = *feature;
            continue;
        }
        feature->cells = rect_shift(feature->cells, change->shift);
        g_array_append_vals(job->contents,
                            &(LiftedFeature){.feature = *feature, .space = change->space}, 1);
    }
    g_array_set_size(features, kept);
    FOR_EACH (const FloorChange, change, job->changes) {
        Grid *floor = space_grid(editor_space(editor, change->space), 0);
        floor->bounds = rect_shift(floor->bounds, change->shift);
        g_ptr_array_add(job->old_floors, floor);
        g_array_set_size(editor_space(editor, change->space)->floor.cells, 0);
    }
    editor_forget_sites(editor);
}

static bool has_same_cells(const Space *space, const Grid *old_floor) {
    int old_count = 0;
    FOR_CELLS (cell, old_floor->bounds)
        old_count += grid_get(old_floor, cell) == 0;
    FOR_EACH (const Rect, cells, space->floor.cells)
        if (!grid_is_all(old_floor, *cells, 0))
            return false;
    return old_count == space_cell_count(space);
}

static void lay_floors(const FloorJob *job) {
    Editor *editor = job->editor;
    for (int i = 0; i < length_of(job->changes); i++) {
        const FloorChange *change = &AT(job->changes, FloorChange, i);
        Space *space = editor_space(editor, change->space);
        append_all(space->floor.cells, change->cells);
        if (change->shape != space->floor.shape || change->outline->len ||
            !has_same_cells(space, job->old_floors->pdata[i]))
            g_array_set_size(space->floor.outline, 0);
        FOR_EACH (Vec, point, space->floor.outline)
            *point = (Vec){point->x + change->shift.x, point->y + change->shift.y};
        append_all(space->floor.outline, change->outline);
        space->floor.shape = change->shape;
        space_fit_figure(space, change->facing);
        append_int(editor->disturbed, change->space);
    }
    editor_forget_sites(editor);
}

// It lay in a passage that has given way.
static void drop_overbuilt_dressing(const FloorJob *job) {
    GArray *all = job->editor->map->dressing;
    int kept = 0;
    FOR_EACH (const Dressing, dressing, all) {
        const Grid *owners = editor_site(job->editor, dressing->level)->owners;
        if (!change_of(job, grid_get(owners, dressing_cell(dressing))))
            AT(all, Dressing, kept++) = *dressing;
    }
    g_array_set_size(all, kept);
}

// A new or regrown room is furnished by its step, once its walls stand.
static void put_contents_back(const FloorJob *job) {
    Editor *editor = job->editor;
    drop_overbuilt_dressing(job);
    g_autoptr(Buckets) by_change = buckets_new(length_of(job->changes));
    for (int i = 0; i < length_of(job->contents); i++)
        buckets_add(by_change, job->places[AT(job->contents, LiftedFeature, i).space], i);
    for (int i = 0; i < length_of(job->changes); i++) {
        const FloorChange *change = &AT(job->changes, FloorChange, i);
        const Grid *old_floor = job->old_floors->pdata[i];
        g_autoptr(GArray) features = ARRAY_OF(Feature);
        FOR_EACH (const int, place, bucket_at(by_change, i))
            g_array_append_val(features, AT(job->contents, LiftedFeature, *place).feature);
        LiftedContents contents = {features, job->dressing->pdata[i], old_floor};
        bool was_there = !rect_is_empty(old_floor->bounds);
        if (change->rearranges && was_there && !change->digs_anew &&
            (find_interior_of(editor, change->space) || change->was_hall)) {
            renew_interior(editor, change->space, features);
            g_array_set_size(contents.dressing, 0);
        } else if (change->rearranges ||
                   !has_same_cells(editor_space(editor, change->space), old_floor)) {
            lift_misfits(editor, change->space, &contents, change->rearranges);
        }
        append_all(editor->map->features, features);
        append_all(editor->map->dressing, contents.dressing);
    }
    editor_forget_sites(editor);
}

static bool put_back(const FloorJob *job, const LiftedWay *way) {
    const Link *link = editor_link(job->editor, way->link);
    const FloorChange *from = change_of(job, link->from);
    const FloorChange *to = change_of(job, link->to);
    const FloorChange *either = from ? from : to;
    if (!either || (from && from->digs_anew) || (to && to->digs_anew))
        return false;
    bool moves_whole = !link_is_inner(link) || (from && to);
    bool is_moved = either->shift.x || either->shift.y;
    if (is_moved && moves_whole && put_way_back(job->editor, way, either->shift))
        return true;
    return put_way_back(job->editor, way, (Point){0, 0}) ||
           (is_moved && !moves_whole && put_way_back(job->editor, way, either->shift));
}

// An entrance that went with its room may have ended up in a pocket.
static void lift_walled_in_entrances(const FloorJob *job, bool *is_back) {
    for (int level = 1; level <= LIMIT_LEVELS; level++) {
        bool has_change = false;
        FOR_EACH (const FloorChange, change, job->changes)
            has_change |= editor_space(job->editor, change->space)->floor.level == level;
        g_autoptr(GArray) links =
            has_change ? list_walled_in_entrances(editor_site(job->editor, level), NULL)
                       : ARRAY_OF(int);
        for (int i = 0; i < length_of(job->ways); i++) {
            FOR_EACH (const int, link, links) {
                if (*link != AT(job->ways, LiftedWay, i).link || !is_back[i])
                    continue;
                g_array_unref(lift_way(job->editor, *link));
                is_back[i] = false;
            }
        }
    }
}

// Short ways are dug first, as they have the least choice, and ways off the map last.
static bool mend_ways(const FloorJob *job, GError **error) {
    const Graph *graph = job->editor->map->graph;
    g_autofree bool *is_back = g_new0(bool, job->ways->len + 1);
    for (int i = 0; i < length_of(job->ways); i++) {
        const LiftedWay *way = &AT(job->ways, LiftedWay, i);
        is_back[i] = link_is_removed(link_at(graph, way->link)) || put_back(job, way);
    }
    lift_walled_in_entrances(job, is_back);
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    for (int i = 0; i < length_of(job->ways); i++) {
        const Link *link = link_at(graph, AT(job->ways, LiftedWay, i).link);
        if (!is_back[i])
            heap_push(order,
                      link_is_inner(link) ? rect_distance(space_bounds(space_at(graph, link->from)),
                                                          space_bounds(space_at(graph, link->to)))
                                          : G_MAXINT,
                      i);
    }
    for (HeapEntry next; heap_pop(order, &next);) {
        const LiftedWay *way = &AT(job->ways, LiftedWay, next.item);
        if (!cancel_check(job->editor->settings.cancel, error) ||
            !dig_way(job->editor, way->link, way, error))
            return false;
    }
    return true;
}

// It goes to the nearest stretch of the same wall that still has the same thing behind it.
static void mend_fixture(const FloorJob *job, LiftedOpening lifted) {
    int own = change_of(job, lifted.spaces[0]) ? 0 : 1;
    const Space *space = editor_space(job->editor, lifted.spaces[own]);
    Site *site = editor_site(job->editor, lifted.opening.level);
    Point wanted = point_shift(lifted.opening.cell, change_of(job, lifted.spaces[own])->shift);
    Rect near = rect_grow(space_bounds(space), 1);
    Opening best = {0};
    int least = G_MAXINT;
    for (; least == G_MAXINT && lifted.opening.width > 0; lifted.opening.width--) {
        FOR_CELLS (cell, near) {
            lifted.opening.cell = cell;
            if (point_distance(cell, wanted) < least && opening_fits(site, &lifted)) {
                least = point_distance(cell, wanted);
                best = lifted.opening;
            }
        }
    }
    if (least != G_MAXINT)
        site_add_opening(site, best);
    else
        warn(&job->editor->warnings, "the %s on the %s side of %s has no wall left, and is gone",
             symbol_name(lifted.opening.kind), SIDE_NAMES[side_turn(lifted.opening.side, 2 * own)],
             short_label_of_end(site->map->graph, lifted.spaces[own]).text);
}

// Those that still fit go back before any way is dug, so that doors keep clear of them.
static void put_fixtures_back(const FloorJob *job) {
    for (int i = length_of(job->fixtures) - 1; i >= 0; i--) {
        LiftedOpening lifted = AT(job->fixtures, LiftedOpening, i);
        const FloorChange *change =
            change_of(job, lifted.spaces[change_of(job, lifted.spaces[0]) ? 0 : 1]);
        Site *site = editor_site(job->editor, lifted.opening.level);
        if (change->shift.x || change->shift.y || change->digs_anew || !opening_fits(site, &lifted))
            continue;
        site_add_opening(site, lifted.opening);
        g_array_remove_index(job->fixtures, i);
    }
}

static bool check_extents(const Editor *editor, const GArray *changes, GError **error) {
    Rect bounds[LIMIT_LEVELS + 1] = {{0}};
    FOR_EACH (const FloorChange, change, changes) {
        int level = editor_space(editor, change->space)->floor.level;
        FOR_EACH (const Rect, cells, change->cells)
            bounds[level] = rect_union(bounds[level], *cells);
    }
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        if (!rect_is_empty(bounds[level]) &&
            !check_level_extent(editor, level, bounds[level], error))
            return false;
    return true;
}

bool change_floors(Editor *editor, const GArray *changes, GError **error) {
    g_autofree int *places = ints_new(space_count(editor->map->graph), NONE);
    for (int i = 0; i < length_of(changes); i++)
        places[AT(changes, FloorChange, i).space] = i;
    g_autoptr(GArray) fixtures = ARRAY_OF(LiftedOpening);
    g_autoptr(GPtrArray) old_floors = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) contents = ARRAY_OF(LiftedFeature);
    g_autoptr(GPtrArray) dressing = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    FloorJob job = {.editor = editor,
                    .changes = changes,
                    .places = places,
                    .fixtures = fixtures,
                    .old_floors = old_floors,
                    .contents = contents,
                    .dressing = dressing};
    g_autoptr(GArray) ways = job.ways = lift_own_ways(&job);
    lift_fixtures(&job);
    move_marks(&job);
    lift_dressing(&job);
    lift_floors(&job);
    if (!check_extents(editor, changes, error))
        return false;
    FOR_EACH (const FloorChange, change, changes)
        if (!clear_ground(editor, change, ways, error))
            return false;

    lay_floors(&job);
    put_contents_back(&job);
    put_fixtures_back(&job);
    if (!mend_ways(&job, error))
        return false;
    FOR_EACH (const LiftedOpening, lifted, fixtures)
        mend_fixture(&job, *lifted);
    return true;
}
