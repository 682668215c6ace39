#include "edit/lifted_ways.h"

#include "model/exits.h"
#include "place/passage/passage_search.h"

static void clear_passage(LiftedPassage *passage) {
    g_array_unref(passage->cells);
}

static void clear_way(LiftedWay *way) {
    g_array_unref(way->passages);
    g_array_unref(way->openings);
    g_array_unref(way->features);
}

static LiftedWay empty_way(int link) {
    LiftedWay way = {.link = link,
                     .passages = ARRAY_OF(LiftedPassage),
                     .openings = ARRAY_OF(LiftedOpening),
                     .features = ARRAY_OF(LiftedFeature)};
    g_array_set_clear_func(way.passages, (GDestroyNotify)clear_passage);
    return way;
}

// `places` has, for each link, the place of its way in `ways`, or NONE.
static LiftedWay *way_of(const GArray *ways, const int *places, int link) {
    return link == NONE || places[link] == NONE ? NULL : &AT(ways, LiftedWay, places[link]);
}

static void lift_openings(Editor *editor, const GArray *ways, const int *places) {
    GArray *openings = editor->map->openings;
    int kept = 0;
    FOR_EACH (const Opening, opening, openings) {
        LiftedWay *way = way_of(ways, places, opening->link);
        if (!way) {
            AT(openings, Opening, kept++) = *opening;
            continue;
        }
        const Grid *owners = editor_site(editor, opening->level)->owners;
        LiftedOpening lifted = {*opening,
                                {grid_get(owners, opening->cell),
                                 grid_get(owners, point_step(opening->cell, opening->side))}};
        g_array_append_val(way->openings, lifted);
    }
    g_array_set_size(openings, kept);
}

static void lift_features(Editor *editor, const GArray *ways, const int *places) {
    GArray *features = editor->map->features;
    int kept = 0;
    FOR_EACH (const Feature, feature, features) {
        // Only a level that has a lifted way has a site by now.
        const Site *site = editor->sites[feature->level];
        int space =
            site ? grid_get(site->owners, (Point){feature->cells.x, feature->cells.y}) : NONE;
        LiftedWay *way = way_of(ways, places, feature->link);
        if (!way && space != NONE)
            way = way_of(ways, places, editor_space(editor, space)->floor.dug_for);
        if (way)
            g_array_append_vals(way->features,
                                &(LiftedFeature){.feature = *feature, .space = space}, 1);
        else
            AT(features, Feature, kept++) = *feature;
    }
    g_array_set_size(features, kept);
}

// A passage that dipped under a lifted one no longer does.
static void lift_passages(Editor *editor, const GArray *ways, const int *places) {
    Graph *graph = editor->map->graph;
    for (int i = 0; i < space_count(graph); i++) {
        SpaceFloor *floor = &space_at(graph, i)->floor;
        LiftedWay *way = way_of(ways, places, floor->dug_for);
        for (int j = length_of(floor->under) - 1; j >= 0; j--) {
            const Site *site = editor->sites[floor->level];
            int above = site ? grid_get(site->owners, AT(floor->under, Point, j)) : NONE;
            if (way ||
                (above != NONE && way_of(ways, places, space_at(graph, above)->floor.dug_for)))
                g_array_remove_index(floor->under, j);
        }
        if (!way || !floor->cells->len)
            continue;
        g_array_append_vals(way->passages, &(LiftedPassage){i, floor->cells}, 1);
        floor->cells = ARRAY_OF(Rect);
    }
}

GArray *lift_ways(Editor *editor, const bool *links) {
    const Graph *graph = editor->map->graph;
    GArray *ways = ARRAY_OF(LiftedWay);
    g_array_set_clear_func(ways, (GDestroyNotify)clear_way);
    g_autofree int *places = ints_new(link_count(graph), NONE);
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        if (!links[i] || link_is_removed(link))
            continue;
        places[i] = length_of(ways);
        g_array_append_vals(ways, (LiftedWay[]){empty_way(i)}, 1);
        editor_site(editor, space_at(graph, link_first_space(link))->floor.level);
        if (link_is_inner(link))
            editor_site(editor, space_at(graph, link->to)->floor.level);
    }
    lift_openings(editor, ways, places);
    lift_features(editor, ways, places);
    lift_passages(editor, ways, places);
    editor_forget_sites(editor);
    return ways;
}

GArray *lift_way(Editor *editor, int link) {
    g_autofree bool *links = g_new0(bool, link_count(editor->map->graph));
    links[link] = true;
    return lift_ways(editor, links);
}

void remove_ways(Editor *editor, const bool *links) {
    g_autoptr(GArray) ways = lift_ways(editor, links);
    FOR_EACH (const LiftedWay, way, ways)
        editor_link(editor, way->link)->from = editor_link(editor, way->link)->to = END_UNCHARTED;
}

static bool is_own_passage(const LiftedWay *way, int space) {
    FOR_EACH (const LiftedPassage, passage, way->passages)
        if (passage->space == space)
            return true;
    return false;
}

// Who would own a cell with the way put back.
static int owner_with_way(const Site *site, const LiftedWay *way, Point shift, Point cell) {
    for (int i = 0; way && i < length_of(way->passages); i++) {
        const LiftedPassage *passage = &AT(way->passages, LiftedPassage, i);
        if (space_at(site->map->graph, passage->space)->floor.level != site->level)
            continue;
        FOR_EACH (const Rect, cells, passage->cells)
            if (rect_has(rect_shift(*cells, shift), cell))
                return passage->space;
    }
    return grid_get(site->owners, cell);
}

static bool opening_fits_with_way(const Site *site, const LiftedOpening *lifted,
                                  const LiftedWay *way, Point shift) {
    Side side = lifted->opening.side;
    Rect cells = rect_shift(opening_cells(&lifted->opening), shift);
    for (int end = 0; end < 2; end++)
        if (lifted->spaces[end] != NONE && lifted->opening.link != NONE &&
            !doorway_meets_wall_squarely(site, lifted->spaces[end], rect_move(cells, side, end),
                                         side_turn(side, 2 * end)))
            return false;
    FOR_CELLS (cell, cells) {
        if (site_has(site, rect_of_cell(cell), 1 << side))
            return false;
        for (int end = 0; end < 2; end++) {
            int space = lifted->spaces[end];
            Point own = point_move(cell, side, end);
            if (owner_with_way(site, way, shift, own) != space)
                return false;
            if (space != NONE && cells.w * cells.h == 1 && !(way && is_own_passage(way, space)) &&
                !doorway_suits_shape(space_at(site->map->graph, space), own,
                                     side_turn(side, 2 * end)))
                return false;
        }
    }
    return true;
}

bool opening_fits(const Site *site, const LiftedOpening *lifted) {
    return opening_fits_with_way(site, lifted, NULL, (Point){0, 0});
}

static bool is_doorstep(const LiftedWay *way, Point cell) {
    FOR_EACH (const LiftedOpening, lifted, way->openings)
        if (rect_has(opening_cells_on_both_sides(&lifted->opening), cell))
            return true;
    return false;
}

// A wide way may be wider than its opening, and then lies along the wall on either side of that.
static bool may_touch(const LiftedWay *way, Point cell, int other) {
    FOR_EACH (const LiftedOpening, lifted, way->openings) {
        Rect both = opening_cells_on_both_sides(&lifted->opening);
        Side along = side_turn(lifted->opening.side, 1);
        if ((lifted->spaces[0] == other || lifted->spaces[1] == other) &&
            (rect_has(rect_move(both, along, 1), cell) ||
             rect_has(rect_move(both, along, -1), cell)))
            return true;
    }
    return false;
}

// Except at its doors, a passage must not touch floor that has come to lie beside it.
static bool passage_fits(Editor *editor, const LiftedWay *way, const LiftedPassage *passage,
                         Point shift) {
    const Site *site = editor_site(editor, editor_space(editor, passage->space)->floor.level);
    FOR_EACH (const Rect, cells, passage->cells) {
        FOR_CELLS (cell, *cells) {
            Rect now = rect_shift(rect_of_cell(cell), shift);
            if (!grid_is_all(site->owners, now, NONE) || site_has(site, now, CELL_SIDES))
                return false;
            Rect around = rect_grow(now, 1);
            FOR_CELLS (near, around) {
                int other = grid_get(site->owners, near);
                if (other != NONE && !is_doorstep(way, cell) &&
                    !(editor_link(editor, way->link)->width > 1 && may_touch(way, cell, other)))
                    return false;
            }
        }
    }
    return true;
}

static bool feature_fits(Editor *editor, const LiftedWay *way, const LiftedFeature *lifted,
                         Point shift) {
    if (is_own_passage(way, lifted->space))
        return true;
    const Site *site = editor_site(editor, lifted->feature.level);
    Feature flight = lifted->feature;
    flight.cells = rect_shift(flight.cells, shift);
    bool is_room = editor_space(editor, lifted->space)->identity.kind == SPACE_ROOM;
    // Imported stairs are underfoot, and may lie anywhere and on each other.
    if (!feature_is_solid(&flight))
        return grid_is_all(site->owners, flight.cells, lifted->space);
    return grid_is_all(site->owners, flight.cells, lifted->space) &&
           !site_has(site, flight.cells, CELL_FLIGHT | CELL_CUT) &&
           (!is_room || flight.kind != SYMBOL_STAIRS ||
            grid_is_all(site->owners, flight_approach(editor->map->graph, &flight), lifted->space));
}

static bool way_fits(Editor *editor, const LiftedWay *way, Point shift) {
    FOR_EACH (const LiftedOpening, lifted, way->openings)
        if (!opening_fits_with_way(editor_site(editor, lifted->opening.level), lifted, way, shift))
            return false;
    FOR_EACH (const LiftedPassage, passage, way->passages)
        if (!passage_fits(editor, way, passage, shift))
            return false;
    FOR_EACH (const LiftedFeature, lifted, way->features)
        if (!feature_fits(editor, way, lifted, shift))
            return false;
    return way->openings->len || way->features->len;
}

static bool is_in_passage(const LiftedPassage *passage, Point cell) {
    FOR_EACH (const Rect, cells, passage->cells)
        if (rect_has(*cells, cell))
            return true;
    return false;
}

bool way_has_alcoves(const LiftedWay *way) {
    FOR_EACH (const LiftedPassage, passage, way->passages) {
        FOR_EACH (const Rect, cells, passage->cells) {
            FOR_CELLS (cell, *cells) {
                int floors = 0;
                FOR_SIDES (side)
                    floors += is_in_passage(passage, point_step(cell, side));
                if (floors == 1 && !is_doorstep(way, cell) && !way->features->len)
                    return true;
            }
        }
    }
    return false;
}

bool put_way_back(Editor *editor, const LiftedWay *way, Point shift) {
    if (!way_fits(editor, way, shift))
        return false;
    FOR_EACH (const LiftedPassage, passage, way->passages) {
        FOR_EACH (const Rect, cells, passage->cells) {
            Site *site = editor_site(editor, editor_space(editor, passage->space)->floor.level);
            site_add_cells(site, passage->space, rect_shift(*cells, shift));
            if (!rect_contains(site->owners->bounds, rect_grow(rect_shift(*cells, shift), 1)))
                editor_forget_sites(editor);
        }
    }
    FOR_EACH (const LiftedOpening, lifted, way->openings) {
        Opening opening = lifted->opening;
        opening.cell = point_shift(opening.cell, shift);
        site_add_opening(editor_site(editor, opening.level), opening);
    }
    FOR_EACH (const LiftedFeature, lifted, way->features) {
        Feature feature = lifted->feature;
        feature.cells = rect_shift(feature.cells, shift);
        site_add_feature(editor_site(editor, feature.level), feature);
    }
    if (shift.x || shift.y)
        editor_disturb_ends(editor, way->link);
    return true;
}
