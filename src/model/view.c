// The view is built afresh from what is in sight, each kind of part in the order of its place.
#include "model/view.h"

#include "base/limits.h"
#include "model/course_sight.h"
#include "model/footing.h"
#include "model/ids.h"
#include "model/secrets.h"
#include "model/storeys.h"
#include <math.h>

typedef struct {
    const Map *old;
    const Sight *sight;
    const Discoveries *discoveries; // or NULL
    Map *map;
    Point shift;
    int levels[LIMIT_LEVELS + 1]; // the new number of each, or 0
    int *buildings;               // the new place of each, or 0
    int *spaces;                  // the new index of each, or NONE
    int *links;      // likewise, two for each: its near part and, if it is parted, its far part
    bool *is_parted; // for each link: both its ends are in sight, but not that they are joined
} Viewer;

typedef struct {
    int index, level;
    Point cell;
    int tie;
} Placed;

static int compare_places(const void *a, const void *b) {
    const Placed *one = a;
    const Placed *other = b;
    const int gaps[] = {one->level - other->level, one->cell.y - other->cell.y,
                        one->cell.x - other->cell.x};
    for (int i = 0; i < COUNT_OF(gaps); i++)
        if (gaps[i])
            return gaps[i];
    return one->tie - other->tie;
}

static Point shifted_cell(const Viewer *viewer, Point cell) {
    return point_shift(cell, viewer->shift);
}

static void choose_place(Viewer *viewer, bool keeps_place) {
    const Graph *graph = viewer->old->graph;
    Rect bounds = {0};
    for (int i = 0; i < space_count(graph); i++) {
        if (!viewer->sight->spaces[i])
            continue;
        bounds = rect_union(bounds, space_bounds(space_at(graph, i)));
        viewer->levels[space_at(graph, i)->floor.level] = space_at(graph, i)->floor.level;
    }
    // An exploring party knows how deep it has gone, and its levels keep their numbers as it finds
    // more.
    for (int level = 1, count = 0; !keeps_place && !viewer->discoveries && level <= LIMIT_LEVELS;
         level++)
        viewer->levels[level] = viewer->levels[level] ? ++count : 0;
    // A level's name is the GM's, as a room's is.
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        if (viewer->levels[level])
            graph_set_level(viewer->map->graph, viewer->levels[level],
                            level_without_name(level_at(graph, level)));
    viewer->shift = keeps_place ? (Point){0, 0} : (Point){-bounds.x, -bounds.y};
}

// A building's name is on its sign, so players know it.
static int building_for(const Viewer *viewer, int old) {
    if (!old || viewer->buildings[old])
        return viewer->buildings[old];
    Graph *graph = viewer->map->graph;
    g_autofree char *id = g_strdup_printf("b%d", length_of(graph->buildings) + 1);
    Building building = AT(viewer->old->graph->buildings, Building, old - 1);
    building.id = id;
    viewer->buildings[old] = graph_add_building(graph, building);
    return viewer->buildings[old];
}

static void add_space(Viewer *viewer, int index) {
    const Space *old = space_at(viewer->old->graph, index);
    Graph *graph = viewer->map->graph;
    g_autofree char *id = g_strdup_printf("s%d", space_count(graph) + 1);
    viewer->spaces[index] =
        graph_add_space(graph, id, old->identity.kind, viewer->levels[old->floor.level]);
    Space *space = space_at(graph, viewer->spaces[index]);
    space->identity.building = building_for(viewer, old->identity.building);
    space->floor.enclosure = old->floor.enclosure;
    space->floor.shape = old->floor.shape;
    space->floor.facing = old->floor.facing;
    space->contents.flooring = old->contents.flooring;
    g_autoptr(Grid) floor = space_grid(old, 0);
    grid_collect_rects(floor, 0, space->floor.cells);
    FOR_EACH (Rect, rect, space->floor.cells)
        *rect = rect_shift(*rect, viewer->shift);
    FOR_EACH (const Vec, point, old->floor.outline)
        g_array_append_vals(space->floor.outline, (Vec[]){vec_shift_exactly(*point, viewer->shift)},
                            1);
}

static void add_spaces(Viewer *viewer) {
    const Graph *graph = viewer->old->graph;
    g_autoptr(GArray) order = ARRAY_OF(Placed);
    for (int i = 0; i < space_count(graph); i++) {
        Rect bounds = space_bounds(space_at(graph, i));
        if (viewer->sight->spaces[i])
            g_array_append_vals(order,
                                &(Placed){i,
                                          space_at(graph, i)->floor.level,
                                          {bounds.x, bounds.y},
                                          bounds.w * LIMIT_EXTENT_CELLS + bounds.h},
                                1);
    }
    g_array_sort(order, compare_places);
    FOR_EACH (const Placed, placed, order)
        add_space(viewer, placed->index);
}

static bool is_floor_in_sight(const Viewer *viewer, const Grid *owners, Point cell) {
    return grid_get(owners, cell) != NONE && viewer->sight->spaces[grid_get(owners, cell)];
}

static Symbol plain_kind(Symbol kind) {
    bool is_state = symbol_is(kind, ROLE_SIGN) && kind >= SYMBOL_LOCKED && kind <= SYMBOL_ONE_WAY;
    return is_state || kind == SYMBOL_FALSE_DOOR || kind == SYMBOL_CONCEALED ? SYMBOL_DOOR : kind;
}

// Labels and the colours of doors are the GM's notes. A mark off the floor shows only where the
// whole level does.
static void add_mark(const Viewer *viewer, const Grid *owners, Mark mark, bool is_whole) {
    Rect near = mark_cells(&mark);
    near = rect_union(near, (Rect){(int)ceil(mark.x), (int)ceil(mark.y), near.w, near.h});
    near = rect_union(near, rect_move(near, mark.side, 1));
    bool is_near_floor = is_whole;
    FOR_CELLS (cell, near)
        is_near_floor |= is_floor_in_sight(viewer, owners, cell);
    Symbol symbol = mark.symbol;
    bool is_symbol = mark.kind == MARK_SYMBOL;
    bool is_secret =
        mark.secret || (is_symbol && (symbol == SYMBOL_SECRET || symbol == SYMBOL_CONCEALED ||
                                      feature_is_concealed(&(Feature){.kind = symbol}) ||
                                      symbol == SYMBOL_PERSON || symbol == SYMBOL_HIDDEN));
    bool is_door = is_symbol && symbol_is(plain_kind(symbol), ROLES_OPENING | ROLE_PARTITION);
    if (!is_near_floor || mark.kind == MARK_LABEL ||
        (mark.kind == MARK_COLOUR && mark.side != SIDE_NONE) || (is_secret && !is_door))
        return;
    mark.symbol = !is_symbol ? symbol : is_secret ? SYMBOL_WALL : plain_kind(symbol);
    mark.secret = false;
    mark.level = viewer->levels[mark.level];
    mark.x += viewer->shift.x;
    mark.y += viewer->shift.y;
    g_array_append_val(viewer->map->marks, mark);
}

static void add_course(const Viewer *viewer, const Course *old) {
    Course course = course_copy(old);
    course.id = course.text = NULL;
    course.level = viewer->levels[old->level];
    course_shift(&course, viewer->shift);
    map_add_course(viewer->map, course);
}

static void add_courses(const Viewer *viewer, const Grid *owners, int level, bool is_whole) {
    FOR_EACH (const Course, course, viewer->old->courses) {
        if (course->level != level)
            continue;
        if (is_whole) {
            add_course(viewer, course);
            continue;
        }
        g_autoptr(GArray) parts = course_parts_in_sight(course, owners, viewer->sight->spaces);
        FOR_EACH (const Course, part, parts)
            add_course(viewer, part);
    }
}

// A passage dips only where the one above it is in sight.
static void add_level_details(const Viewer *viewer, int level, bool is_whole) {
    const Graph *graph = viewer->old->graph;
    g_autoptr(Grid) owners = map_owners(viewer->old, level, 0);
    for (int i = 0; i < space_count(graph); i++)
        if (viewer->sight->spaces[i] && space_at(graph, i)->floor.level == level)
            FOR_EACH (const Point, cell, space_at(graph, i)->floor.under)
                if (is_floor_in_sight(viewer, owners, *cell))
                    g_array_append_vals(
                        space_at(viewer->map->graph, viewer->spaces[i])->floor.under,
                        (Point[]){shifted_cell(viewer, *cell)}, 1);
    FOR_EACH (const Dressing, old, viewer->old->dressing) {
        if (old->level != level || !is_floor_in_sight(viewer, owners, dressing_cell(old)))
            continue;
        Dressing dressing = *old;
        dressing.level = viewer->levels[level];
        dressing.at = vec_shift_exactly(old->at, viewer->shift);
        g_array_append_val(viewer->map->dressing, dressing);
    }
    FOR_EACH (const Mark, mark, viewer->old->marks)
        if (mark->level == level)
            add_mark(viewer, owners, *mark, is_whole);
    add_courses(viewer, owners, level, is_whole);
}

static int new_end(const Viewer *viewer, int end) {
    if (end == END_OUTSIDE)
        return end;
    return end_is_space(end) && viewer->spaces[end] != NONE ? viewer->spaces[end] : END_UNCHARTED;
}

static int add_link(const Viewer *viewer, int from, int to, Way way) {
    bool swaps = !way.one_way && (from == END_UNCHARTED || (to != END_UNCHARTED && to < from));
    return graph_add_link(viewer->map->graph, swaps ? to : from, swaps ? from : to, way);
}

// A flight that is untried may lead anywhere, and so may a passage that lies behind doors.
static void find_parted_links(const Viewer *viewer) {
    const Graph *graph = viewer->old->graph;
    if (!viewer->discoveries)
        return;
    for (int i = 0; i < link_count(graph); i++)
        viewer->is_parted[i] = link_changes_level(graph, link_at(graph, i));
    for (int i = 0; i < space_count(graph); i++)
        if (space_at(graph, i)->floor.dug_for != NONE && !viewer->sight->spaces[i])
            viewer->is_parted[space_at(graph, i)->floor.dug_for] = true;
    for (int i = 0; i < link_count(graph); i++)
        viewer->is_parted[i] &= link_is_inner(link_at(graph, i)) && !viewer->discoveries->walked[i];
}

// Where `links` holds the part of a link that touches a space: one of its ends, or its own passage.
static int part_of_link(const Viewer *viewer, int index, int space) {
    const Graph *graph = viewer->old->graph;
    const Link *link = link_at(graph, index);
    if (!viewer->is_parted[index])
        return 2 * index;
    bool is_far = link_changes_level(graph, link) ? space_at(graph, space)->floor.level ==
                                                        space_at(graph, link->to)->floor.level
                                                  : space == link->to;
    return 2 * index + is_far;
}

static int link_for(const Viewer *viewer, int index, int space) {
    int part = index == NONE ? NONE : part_of_link(viewer, index, space);
    if (part == NONE || viewer->links[part] != NONE)
        return part == NONE ? NONE : viewer->links[part];
    const Graph *graph = viewer->old->graph;
    const Link *old = link_at(graph, index);
    bool is_far = part % 2;
    int from = is_far ? END_UNCHARTED : new_end(viewer, old->from);
    int to = viewer->is_parted[index] && !is_far ? END_UNCHARTED : new_end(viewer, old->to);
    Way way = viewer->discoveries ? viewer->discoveries->ways[index] : (Way){0};
    way.kind = plain_kind(old->way.kind);
    way.one_way |= old->way.kind == SYMBOL_DROP;
    way.has_trapdoor = old->way.has_trapdoor;
    Link *link = link_at(viewer->map->graph, viewer->links[part] = add_link(viewer, from, to, way));
    link->climbs = old->climbs;
    if (link_is_inner(old) && !link_is_inner(link))
        link->climbs = (space_at(graph, old->from)->floor.level <
                        space_at(graph, old->to)->floor.level) == (from == END_UNCHARTED) &&
                       link_changes_level(graph, old);
    return viewer->links[part];
}

// To players, a false door is a door.
static void add_openings(const Viewer *viewer) {
    g_autoptr(GArray) order = ARRAY_OF(Placed);
    for (int i = 0; i < length_of(viewer->old->openings); i++) {
        const Opening *opening = opening_at(viewer->old, i);
        if (viewer->sight->openings[i])
            g_array_append_vals(order,
                                &(Placed){i, opening->level, opening->cell, (int)opening->side}, 1);
    }
    g_array_sort(order, compare_places);
    FOR_EACH (const Placed, placed, order) {
        Opening opening = *opening_at(viewer->old, placed->index);
        const int *behind = &viewer->sight->behind[(ptrdiff_t)2 * placed->index];
        opening.link =
            opening.kind == SYMBOL_FALSE_DOOR
                ? add_link(viewer, new_end(viewer, behind[0]), new_end(viewer, behind[1]),
                           (Way){.kind = SYMBOL_DOOR})
                : link_for(viewer, opening.link,
                           behind[behind[0] == NONE || !viewer->sight->spaces[behind[0]]]);
        opening.id = NULL;
        opening.kind = plain_kind(opening.kind);
        opening.level = viewer->levels[opening.level];
        opening.cell = shifted_cell(viewer, opening.cell);
        map_add_opening(viewer->map, opening);
    }
}

static void add_features(const Viewer *viewer) {
    g_autoptr(GArray) order = ARRAY_OF(Placed);
    for (int i = 0; i < length_of(viewer->old->features); i++) {
        const Feature *feature = feature_at(viewer->old, i);
        if (viewer->sight->features[i])
            g_array_append_vals(
                order,
                &(Placed){
                    i, feature->level, {feature->cells.x, feature->cells.y}, (int)feature->kind},
                1);
    }
    g_array_sort(order, compare_places);
    FOR_EACH (const Placed, placed, order) {
        Feature feature = *feature_at(viewer->old, placed->index);
        feature.link = link_for(viewer, feature.link, viewer->sight->feature_spaces[placed->index]);
        feature.id = NULL;
        feature.secret = false;
        feature.level = viewer->levels[feature.level];
        feature.cells = rect_shift(feature.cells, viewer->shift);
        map_add_feature(viewer->map, feature);
    }
}

// A row above the middle, which is left for the party.
static void add_labels(const Viewer *viewer) {
    Graph *graph = viewer->map->graph;
    g_autofree const char **labels = g_new0(const char *, space_count(graph) + 1);
    for (int i = 0; i < space_count(viewer->old->graph); i++)
        if (viewer->spaces[i] != NONE)
            labels[viewer->spaces[i]] = viewer->discoveries->labels[i];
    for (int i = 0; i < space_count(graph); i++) {
        if (!labels[i])
            continue;
        g_autoptr(Grid) cells = space_grid(space_at(graph, i), 0);
        Point middle = {0};
        grid_find_central(cells, 0, &middle);
        Mark label = {.kind = MARK_LABEL,
                      .level = space_at(graph, i)->floor.level,
                      .x = middle.x,
                      .y = middle.y - (grid_get(cells, point_step(middle, SIDE_NORTH)) == 0),
                      .size = {1, 1},
                      .side = SIDE_NONE,
                      .facing = SIDE_SOUTH,
                      .text = graph_keep(graph, labels[i])};
        g_array_append_val(viewer->map->marks, label);
    }
}

// On the clear cell nearest the middle, as the last feature.
static void add_party(Map *map, const Space *space) {
    g_autoptr(Grid) cells = space_grid(space, 0);
    Point cell = {0};
    grid_find_central(cells, 0, &cell);
    FOR_EACH (const Feature, feature, map->features)
        if (feature->level == space->floor.level && feature->kind != SYMBOL_WATER &&
            !symbol_info(feature->kind)->is_terrain)
            grid_fill(cells, feature->cells, NONE);
    FOR_EACH (const Mark, label, map->marks)
        if (label->kind == MARK_LABEL && label->level == space->floor.level)
            grid_fill(cells, (Rect){(int)label->x - 2, (int)label->y, 5, 1}, NONE);
    g_autoptr(Grid) footing = map_footing(map, space->floor.level, cells);
    FOR_CELLS (near, cells->bounds)
        if (footing_has(footing, near, FOOTING_GAP))
            grid_set(cells, near, NONE);
    grid_find_central(cells, 0, &cell);
    map_add_feature(map, (Feature){.kind = SYMBOL_PERSON,
                                   .level = space->floor.level,
                                   .cells = rect_of_cell(cell),
                                   .facing = SIDE_SOUTH,
                                   .underfoot = true,
                                   .link = NONE});
}

Map *map_view(const Map *map, const View *view) {
    const Graph *old = map->graph;
    g_autoptr(Sight) sight = sight_new(map, view);
    g_autofree int *spaces = ints_new(space_count(old), NONE);
    g_autofree int *links = ints_new(2 * link_count(old), NONE);
    g_autofree bool *is_parted = g_new0(bool, link_count(old) + 1);
    g_autofree int *buildings = ints_new(length_of(old->buildings) + 1, 0);
    Viewer viewer = {.old = map,
                     .buildings = buildings,
                     .sight = sight,
                     .map = map_new(graph_new_like(old)),
                     .spaces = spaces,
                     .links = links,
                     .is_parted = is_parted,
                     .discoveries = view->discoveries};
    choose_place(&viewer, view->keeps_place || view->kind == VIEW_TABLE);
    find_parted_links(&viewer);
    add_spaces(&viewer);
    add_openings(&viewer);
    add_features(&viewer);
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        if (viewer.levels[level])
            add_level_details(&viewer, level, view->kind == VIEW_TABLE);
    for (int i = 0; i < space_count(old); i++)
        if (spaces[i] != NONE && space_at(old, i)->floor.dug_for != NONE)
            space_at(viewer.map->graph, spaces[i])->floor.dug_for =
                links[part_of_link(&viewer, space_at(old, i)->floor.dug_for, i)];
    FOR_EACH (const Street, street, map->streets)
        map_add_street(viewer.map, street, viewer.shift);
    graph_name_storeys(viewer.map->graph);
    if (view->discoveries)
        add_labels(&viewer);
    if (view->party)
        add_party(viewer.map, space_at(viewer.map->graph, spaces[*view->party]));
    map_give_ids(viewer.map);
    return viewer.map;
}
