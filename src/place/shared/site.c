#include "place/shared/site.h"
#include "model/banks.h"
#include "model/exits.h"
#include "model/space_figure.h"

// Room round the floor for stairs that stand outside a wall.
enum { MARGIN_CELLS = 4 };
enum { COURSE_BITS = CELL_COURSE | CELL_KEPT_CLEAR };

bool site_has(const Site *site, Rect cells, int bits) {
    FOR_CELLS (cell, cells)
        if (grid_has_bits(site->marks, cell, bits))
            return true;
    return false;
}

void site_mark(Site *site, Rect cells, int bits) {
    FOR_CELLS (cell, cells)
        grid_set(site->marks, cell, MAX(grid_get(site->marks, cell), 0) | bits);
}

bool site_is_free(const Site *site, Rect cells, int space) {
    return grid_is_all(site->owners, cells, space) &&
           !site_has(site, cells, CELL_KEPT_CLEAR | CELL_TAKEN | CELL_RIM);
}

bool site_backs_on_wall(const Site *site, Rect cells, Side side, int space) {
    Rect edge = rect_edge(cells, side);
    Side facing;
    FOR_CELLS (cell, edge)
        if (grid_get(site->owners, point_step(cell, side)) == space &&
            (!site_has(site, rect_of_cell(point_step(cell, side)), CELL_CUT) ||
             site_is_niche(site, space, point_step(cell, side), &facing)))
            return false;
    return !site_has(site, edge, 1 << side);
}

// A house needs room inside a wide door and outside a door on a yard, and a cart needs more.
static void keep_approach_clear(Site *site, const Opening *door, Rect threshold, Side heading) {
    enum { CART_CELLS = 3 };
    const Graph *graph = site->map->graph;
    int owner = grid_get(site->owners, (Point){threshold.x, threshold.y});
    if (owner == NONE || door->link == NONE || link_at(graph, door->link)->way.secret)
        return;
    Enclosure enclosure = space_at(graph, owner)->floor.enclosure;
    bool is_yard = enclosure == ENCLOSURE_YARD || enclosure == ENCLOSURE_WARD;
    bool is_wide = door->kind == SYMBOL_DOUBLE_DOOR;
    int depth = is_yard && is_wide ? CART_CELLS
                : is_yard || (is_wide && enclosure == ENCLOSURE_HOUSE &&
                              link_is_entrance(link_at(graph, door->link)))
                    ? 2
                    : 1;
    for (int i = 1; i < depth && grid_is_all(site->owners, rect_move(threshold, heading, i), owner);
         i++)
        site_mark(site, rect_move(threshold, heading, i), CELL_KEPT_CLEAR);
}

static void mark_opening(Site *site, const Opening *opening) {
    Rect cells = opening_cells(opening);
    bool is_window = opening->kind == SYMBOL_WINDOW || opening->kind == SYMBOL_ARROW_SLIT;
    int clear = is_window ? 0 : CELL_KEPT_CLEAR;
    site_mark(site, cells, 1 << opening->side | clear);
    site_mark(site, rect_move(cells, opening->side, 1), 1 << side_opposite(opening->side) | clear);
    if (site->map->graph->placer != PLACER_BUILDING)
        return;
    keep_approach_clear(site, opening, cells, side_opposite(opening->side));
    keep_approach_clear(site, opening, rect_move(cells, opening->side, 1), opening->side);
}

static void mark_feature(Site *site, const Feature *feature) {
    if (symbol_info(feature->kind)->is_terrain)
        return;
    bool is_flight = symbol_is(feature->kind, ROLE_FLIGHT);
    bool blocks = feature_is_solid(feature) && !is_flight;
    site_mark(site, feature->cells,
              CELL_TAKEN | (blocks ? CELL_BLOCKED : 0) | (is_flight ? CELL_FLIGHT : 0));
    if (!is_flight)
        return;
    Rect approach = flight_approach(site->map->graph, feature);
    site_mark(site, approach, CELL_KEPT_CLEAR);
    // In a house one must also be able to step aside from the foot of the stairs.
    int room = grid_get(site->owners, (Point){approach.x, approach.y});
    FOR_SIDES (side)
        if (site->map->graph->placer == PLACER_BUILDING && feature->kind == SYMBOL_STAIRS &&
            !feature->secret && side_axis(side) != side_axis(feature->facing) &&
            grid_is_all(site->owners, rect_move(approach, side, 1), room))
            site_mark(site, rect_move(approach, side, 1), CELL_KEPT_CLEAR);
}

// A curved or slanting wall cuts through the cells at the corners of its floor.
static void mark_cut_cells(Site *site, int space) {
    Rect bounds = space_bounds(space_at(site->map->graph, space));
    FOR_CELLS (cell, bounds)
        FOR_SIDES (side)
            if (grid_get(site->owners, cell) == space &&
                grid_get(site->owners, point_step(cell, side)) != space &&
                grid_get(site->owners, point_step(cell, side_turn(side, 1))) != space)
                site_mark(site, rect_of_cell(cell), CELL_KEPT_CLEAR | CELL_CUT);
}

bool site_is_niche(const Site *site, int space, Point cell, Side *facing) {
    int floors = 0;
    FOR_SIDES (side) {
        if (grid_get(site->owners, point_step(cell, side)) == space) {
            *facing = side;
            floors++;
        }
    }
    return floors == 1 && grid_get(site->owners, cell) == space;
}

// A niche counts as cut, so that no furniture is put in it.
static void mark_outline_cuts(Site *site, int index) {
    const Space *space = space_at(site->map->graph, index);
    Rect bounds = space_bounds(space);
    FOR_CELLS (cell, bounds) {
        Side facing;
        if (grid_get(site->owners, cell) == index &&
            !grid_is_all(site->owners, rect_grow(rect_of_cell(cell), 1), index) &&
            (site_is_niche(site, index, cell, &facing) || outline_cuts(space, cell)))
            site_mark(site, rect_of_cell(cell), CELL_KEPT_CLEAR | CELL_CUT);
    }
}

// The rim of an area is for rivers, cliffs and trails.
static void mark_rims(Site *site) {
    enum { RIM_CELLS = 2 };
    FOR_CELLS (cell, site->owners->bounds)
        if (!grid_is_all(site->owners, rect_grow(rect_of_cell(cell), RIM_CELLS),
                         grid_get(site->owners, cell)))
            site_mark(site, rect_of_cell(cell), CELL_RIM);
}

// A house's walls and chimneys reach into its yard.
static void mark_foot_of_walls(Site *site, int yard) {
    const Graph *graph = site->map->graph;
    Rect bounds = space_bounds(space_at(graph, yard));
    FOR_CELLS (cell, bounds) {
        FOR_SIDES (side) {
            int beyond = grid_get(site->owners, point_step(cell, side));
            Enclosure enclosure =
                beyond == NONE ? ENCLOSURE_YARD : space_at(graph, beyond)->floor.enclosure;
            if (grid_get(site->owners, cell) == yard &&
                (enclosure == ENCLOSURE_HOUSE || enclosure == ENCLOSURE_TOWER))
                site_mark(site, rect_of_cell(cell), CELL_EAVES);
        }
    }
}

// A bank that no way leads to must stay bare.
static void mark_stranded_banks(Site *site, const Grid *footing, int space) {
    enum { DRY, REACHED };
    g_autoptr(Grid) floor = space_grid(space_at(site->map->graph, space), DRY);
    FOR_CELLS (cell, floor->bounds)
        if (footing_has(footing, cell, FOOTING_GAP))
            grid_set(floor, cell, NONE);
    int reached = 0;
    FOR_CELLS (cell, floor->bounds)
        if (grid_get(floor, cell) == DRY &&
            site_has(site, rect_of_cell(cell), CELL_SIDES | CELL_FLIGHT))
            reached += grid_flood(floor, cell, REACHED);
    FOR_CELLS (cell, floor->bounds)
        if (reached && grid_get(floor, cell) == DRY)
            site_mark(site, rect_of_cell(cell), COURSE_BITS | CELL_TAKEN | CELL_BLOCKED);
}

static void mark_courses(Site *site) {
    g_autoptr(Grid) footing = map_footing(site->map, site->level, site->owners);
    FOR_CELLS (cell, footing->bounds) {
        int bits = grid_get(footing, cell);
        if (bits)
            site_mark(site, rect_of_cell(cell),
                      COURSE_BITS | (bits & FOOTING_GAP ? CELL_BLOCKED : 0) |
                          (bits & ~FOOTING_LANDING ? CELL_TAKEN : 0));
    }
    g_autoptr(GArray) spaces = list_cut_spaces(site->map, site->owners, footing);
    FOR_EACH (const int, space, spaces)
        mark_stranded_banks(site, footing, *space);
}

Site *site_new(Map *map, int level) {
    Site *site = g_new(Site, 1);
    *site = (Site){.map = map, .level = level, .owners = map_owners(map, level, MARGIN_CELLS)};
    site->marks = grid_new(site->owners->bounds);
    for (int i = 0; i < space_count(map->graph); i++) {
        const SpaceFloor *floor = &space_at(map->graph, i)->floor;
        if (floor->level == level && enclosure_is_open(floor->enclosure))
            mark_foot_of_walls(site, i);
        if (floor->level == level && floor->outline->len && floor->shape != SHAPE_CAVE)
            mark_outline_cuts(site, i);
        else if (floor->level == level && !shape_is_square_cut(floor->shape))
            mark_cut_cells(site, i);
    }
    if (level_is_country(map->graph, level))
        mark_rims(site);
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->level == level)
            mark_opening(site, opening);
    FOR_EACH (const Feature, feature, map->features)
        if (feature->level == level)
            mark_feature(site, feature);
    FOR_EACH (const Dressing, dressing, map->dressing)
        if (dressing->level == level && !dressing->prop->is_underfoot)
            site_mark(site, rect_of_cell(dressing_cell(dressing)), CELL_DRESSED);
    if (level_has_course(map, level))
        mark_courses(site);
    return site;
}

void site_free(Site *site) {
    g_free(site->owners);
    g_free(site->marks);
    g_free(site);
}

void site_add_opening(Site *site, Opening opening) {
    opening.level = site->level;
    map_add_opening(site->map, opening);
    mark_opening(site, opening_at(site->map, length_of(site->map->openings) - 1));
}

void site_add_feature(Site *site, Feature feature) {
    feature.level = site->level;
    map_add_feature(site->map, feature);
    mark_feature(site, &feature);
}

void site_add_cells(Site *site, int space, Rect cells) {
    g_array_append_val(space_at(site->map->graph, space)->floor.cells, cells);
    grid_fill(site->owners, cells, space);
}
