#include "model/map.h"
#include "base/limits.h"

#include <math.h>
#include <string.h>

const char *const SLOPE_NAMES[] = {[SLOPE_UP] = "up", [SLOPE_DOWN] = "down", NULL};

static void clear_street(Street *street) {
    g_array_unref(street->points);
}

Map *map_new(Graph *graph) {
    Map *map = g_new(Map, 1);
    *map = (Map){.graph = graph,
                 .openings = ARRAY_OF(Opening),
                 .features = ARRAY_OF(Feature),
                 .dressing = ARRAY_OF(Dressing),
                 .marks = ARRAY_OF(Mark),
                 .courses = courses_new(),
                 .streets = ARRAY_OF(Street)};
    g_array_set_clear_func(map->streets, (GDestroyNotify)clear_street);
    return map;
}

Map *map_copy(const Map *map) {
    Map *copy = map_new(graph_copy(map->graph));
    append_all(copy->openings, map->openings);
    append_all(copy->features, map->features);
    append_all(copy->dressing, map->dressing);
    append_all(copy->marks, map->marks);
    FOR_EACH (Opening, opening, copy->openings)
        opening->id = graph_keep(copy->graph, opening->id);
    FOR_EACH (Feature, feature, copy->features)
        feature->id = graph_keep(copy->graph, feature->id);
    FOR_EACH (Mark, mark, copy->marks)
        mark->text = graph_keep(copy->graph, mark->text);
    FOR_EACH (const Course, course, map->courses)
        map_add_course(copy, course_copy(course));
    FOR_EACH (const Street, street, map->streets)
        map_add_street(copy, street, (Point){0, 0});
    return copy;
}

void map_free(Map *map) {
    if (!map)
        return;
    graph_free(map->graph);
    g_array_unref(map->openings);
    g_array_unref(map->features);
    g_array_unref(map->dressing);
    g_array_unref(map->marks);
    g_array_unref(map->courses);
    g_array_unref(map->streets);
    g_free(map);
}

void map_add_opening(Map *map, Opening opening) {
    opening.width = MAX(opening.width, 1);
    g_array_append_val(map->openings, opening);
}

void map_add_feature(Map *map, Feature feature) {
    g_array_append_val(map->features, feature);
}

int map_add_passage(Map *map, int link, int level) {
    // A graph file may not use '~' in a room's id, so this one is free.
    g_autofree char *id = g_strdup_printf("%s~%d", link_at(map->graph, link)->id, level);
    int index = graph_add_space(map->graph, id, SPACE_PASSAGE, level);
    space_at(map->graph, index)->floor.dug_for = link;
    space_at(map->graph, index)->identity.building =
        space_at(map->graph, link_first_space(link_at(map->graph, link)))->identity.building;
    return index;
}

// Removes the flagged items, and returns the new index of each.
static int *close_gaps(GArray *items, const bool *is_removed) {
    size_t size = g_array_get_element_size(items);
    int *indices = ints_new(length_of(items), NONE);
    int kept = 0;
    for (int i = 0; i < length_of(items); i++) {
        if (is_removed[i])
            continue;
        memmove(items->data + kept * size, items->data + i * size, size);
        indices[i] = kept++;
    }
    g_array_set_size(items, kept);
    return indices;
}

static void follow_index(int *index, const int *indices) {
    if (*index >= 0)
        *index = indices[*index];
}

void map_remove_parts(Map *map, const bool *spaces, const bool *links) {
    Graph *graph = map->graph;
    for (int i = 0; i < space_count(graph); i++)
        if (spaces[i])
            space_clear(space_at(graph, i));
    g_autofree int *new_spaces = close_gaps(graph->spaces, spaces);
    g_autofree int *new_links = close_gaps(graph->links, links);
    FOR_EACH (Space, space, graph->spaces)
        follow_index(&space->floor.dug_for, new_links);
    FOR_EACH (Link, link, graph->links) {
        follow_index(&link->from, new_spaces);
        follow_index(&link->to, new_spaces);
        follow_index(&link->key, new_spaces);
    }
    FOR_EACH (Opening, opening, map->openings)
        follow_index(&opening->link, new_links);
    FOR_EACH (Feature, feature, map->features)
        follow_index(&feature->link, new_links);
}

Rect opening_cells(const Opening *opening) {
    Side along = side_is_east_or_west(opening->side) ? SIDE_SOUTH : SIDE_EAST;
    return rect_between(opening->cell, point_move(opening->cell, along, opening->width - 1));
}

Rect opening_cells_on_both_sides(const Opening *opening) {
    Rect cells = opening_cells(opening);
    return rect_union(cells, rect_move(cells, opening->side, 1));
}

bool feature_is_solid(const Feature *feature) {
    return !feature->underfoot && !symbol_is(feature->kind, ROLE_UNDERFOOT);
}

const char *feature_name(const Feature *feature) {
    return feature->prop ? feature->prop->name : symbol_name(feature->kind);
}

bool feature_fulfils(const Feature *piece, const Furnishing *furnishing) {
    if (furnishing->prop)
        return g_str_equal(feature_name(piece), furnishing->prop->name);
    return piece->kind == furnishing->symbol && (!piece->prop || piece->prop->has_symbol);
}

Point dressing_cell(const Dressing *dressing) {
    return vec_cell(dressing->at);
}

Vec dressing_size(const Dressing *dressing) {
    return dressing->size.x > 0 ? dressing->size : dressing->prop->size;
}

bool flight_leads_up(const Graph *graph, const Feature *flight) {
    const Link *link = link_at(graph, flight->link);
    if (!link_is_inner(link))
        return link_is_entrance(link) || link->climbs;
    return MIN(space_at(graph, link->from)->floor.level, space_at(graph, link->to)->floor.level) <
           flight->level;
}

Symbol feature_symbol(const Graph *graph, const Feature *feature) {
    if (feature->link == NONE || !link_at(graph, feature->link)->way.has_trapdoor)
        return feature->kind;
    return flight_leads_up(graph, feature) ? feature->kind : SYMBOL_TRAPDOOR;
}

Rect map_level_bounds(const Map *map, int level) {
    Rect bounds = {0};
    FOR_EACH (const Space, space, map->graph->spaces)
        if (space->floor.level == level)
            bounds = rect_union(bounds, space_bounds(space));
    return bounds;
}

Grid *space_grid(const Space *space, int value) {
    Grid *grid = grid_new(space_bounds(space));
    FOR_EACH (const Rect, rect, space->floor.cells)
        grid_fill(grid, *rect, value);
    return grid;
}

static void claim_cells(Grid *owners, const Space *space, int index) {
    g_autofree int *above = ints_new(length_of(space->floor.under), NONE);
    for (int i = 0; i < length_of(space->floor.under); i++)
        above[i] = grid_get(owners, AT(space->floor.under, Point, i));
    FOR_EACH (const Rect, rect, space->floor.cells)
        grid_fill(owners, *rect, index);
    for (int i = 0; i < length_of(space->floor.under); i++)
        grid_set(owners, AT(space->floor.under, Point, i), above[i]);
}

Grid *map_owners(const Map *map, int level, int margin_cells) {
    Grid *owners = grid_new(rect_grow(map_level_bounds(map, level), margin_cells));
    for (int i = 0; i < space_count(map->graph); i++)
        if (space_at(map->graph, i)->floor.level == level)
            claim_cells(owners, space_at(map->graph, i), i);
    return owners;
}

double map_area(const Map *map) {
    Rect bounds[LIMIT_LEVELS + 1] = {{0}};
    FOR_EACH (const Space, space, map->graph->spaces)
        bounds[space->floor.level] = rect_union(bounds[space->floor.level], space_bounds(space));
    FOR_EACH (const Mark, mark, map->marks)
        bounds[mark->level] = rect_union(bounds[mark->level], mark_cells(mark));
    FOR_EACH (const Course, course, map->courses)
        bounds[course->level] = rect_union(bounds[course->level], course_bounds(course));
    double area = 0;
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        area += (double)bounds[level].w * bounds[level].h;
    return area;
}

Course *map_add_course(Map *map, Course course) {
    course.id = graph_keep(map->graph, course.id);
    course.text = graph_keep(map->graph, course.text);
    g_array_append_val(map->courses, course);
    return &AT(map->courses, Course, map->courses->len - 1);
}

void map_add_street(Map *map, const Street *street, Point shift) {
    Street copy = *street;
    copy.name = graph_keep(map->graph, street->name);
    copy.points = g_array_copy(street->points);
    FOR_EACH (Vec, point, copy.points)
        *point = vec_shift_exactly(*point, shift);
    g_array_append_val(map->streets, copy);
}

bool level_has_course(const Map *map, int level) {
    FOR_EACH (const Course, course, map->courses)
        if (course->level == level)
            return true;
    return false;
}
