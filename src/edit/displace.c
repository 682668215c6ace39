#include "edit/displace.h"

#include "edit/belongings.h"
#include "edit/clear_dressing.h"
#include "edit/move_whole.h"
#include "edit/prop_names.h"
#include "furnish/markers.h"
#include "furnish/patch.h"
#include "model/footing.h"
#include "place/passage/passage_search.h"

enum { LEAST_OF_A_PATTERN = 4, MOST_GROWTH = 3 };

void lift_feature(Editor *editor, int feature, int space) {
    const Map *map = editor->map;
    g_autoptr(Grid) floor = space_grid(editor_space(editor, space), 0);
    editor_lift(editor, (LiftedFeature){.feature = *feature_at(map, feature),
                                        .space = space,
                                        .belongings = take_belongings(map->dressing, map->features,
                                                                      feature, floor)});
    g_array_remove_index(editor->map->features, feature);
    editor_forget_sites(editor);
}

void lift_loose_pieces_from_doorways(Editor *editor, int link, const GArray *old_doors) {
    FOR_EACH (const Opening, door, editor->map->openings) {
        bool is_new =
            door->link == link && !is_among_doors(old_doors, door->level, door->cell, door->side);
        for (int i = length_of(editor->map->features) - 1; is_new && i >= 0; i--) {
            const Feature *piece = feature_at(editor->map, i);
            if (piece->underfoot && piece->level == door->level && is_furniture(piece) &&
                symbol_is(piece->kind, ROLE_SOLID) && !symbol_is(piece->kind, ROLE_FLIGHT) &&
                rect_overlaps(piece->cells, opening_cells_on_both_sides(door)))
                lift_feature(editor, i,
                             grid_get(editor_site(editor, piece->level)->owners,
                                      (Point){piece->cells.x, piece->cells.y}));
        }
    }
}

// A map of release 0.1.0 does not say what was asked for, but enough pillars were surely rows.
static bool is_pattern(const Space *space, Symbol kind, int count) {
    const SymbolInfo *info = symbol_info(kind);
    if (info->is_terrain)
        return true;
    if (!(info->spot == SPOT_ROWS && !info->spreads) && !info->carpets && !info->lines_walls)
        return false;
    FOR_EACH (const Furnishing, furnishing, space->wish.furnishings)
        if (furnishing->symbol == kind)
            return furnishing->fills;
    return count >= LEAST_OF_A_PATTERN;
}

bool is_part_of_gulf(const Space *space, const Feature *piece) {
    FOR_EACH (const Furnishing, furnishing, space->wish.furnishings)
        if (furnishing->symbol == SYMBOL_GULF && piece->kind == SYMBOL_GANTRY)
            return true;
    return piece->kind == SYMBOL_GULF;
}

static bool has_lost_its_wall(const Feature *piece, const Grid *old_floor, const Site *site,
                              int space) {
    Side back = side_opposite(piece->facing);
    Rect behind = rect_move(rect_edge(piece->cells, back), back, 1);
    Spot spot = piece->prop ? piece->prop->spot : symbol_info(piece->kind)->spot;
    bool needs_wall = spot != SPOT_OPEN_FLOOR && spot != SPOT_CENTRE && spot != SPOT_ROWS;
    return needs_wall && grid_is_all(old_floor, behind, NONE) &&
           grid_is_all(site->owners, behind, space);
}

static bool stands_on_an_axis(Symbol kind) {
    Spot spot = symbol_info(kind)->spot;
    return spot == SPOT_HONOUR || spot == SPOT_CENTRE || spot == SPOT_ROWS || spot == SPOT_MID_WALL;
}

// A larger room gets more of whatever it had several of, or that stands in heaps.
static void order_more(Editor *editor, int space, const int *counts, const Grid *old_floor) {
    int old_cells = 0;
    FOR_CELLS (cell, old_floor->bounds)
        old_cells += grid_get(old_floor, cell) == 0;
    int cells = MIN(space_cell_count(editor_space(editor, space)), MOST_GROWTH * old_cells);
    for (Symbol kind = 0; old_cells && kind < SYMBOL_COUNT; kind++) {
        if (!symbol_is(kind, ROLE_SOLID | ROLE_UNDERFOOT) || kind == SYMBOL_PERSON ||
            stands_on_an_axis(kind) || kind == SYMBOL_GANTRY ||
            is_pattern(editor_space(editor, space), kind, counts[kind]) ||
            (counts[kind] < 2 && !symbol_info(kind)->huddles))
            continue;
        for (int count = counts[kind];
             count < MIN(counts[kind] * cells / old_cells, MOST_OF_A_FURNISHING); count++)
            editor_order(editor, space, (Furnishing){.symbol = kind});
    }
}

static bool still_fits(const Feature *piece, const Grid *old_floor, const Site *site, int space) {
    Rect covered = rect_union(piece->cells, patch_cells(patch_of_feature(piece)));
    bool was_within = grid_is_all(old_floor, covered, 0);
    return grid_is_all(site->owners, was_within ? covered : piece->cells, space) &&
           !site_has(site, piece->cells, CELL_CUT) &&
           !has_lost_its_wall(piece, old_floor, site, space);
}

// A prop that only borrows a symbol is no part of that symbol's rows or heaps.
void lift_misfits(Editor *editor, int space, const LiftedContents *contents, bool rearranges) {
    const Site *site = editor_site(editor, editor_space(editor, space)->floor.level);
    GArray *features = contents->features;
    int counts[SYMBOL_COUNT] = {0};
    bool is_ordered[SYMBOL_COUNT] = {false};
    FOR_EACH (const Feature, piece, features)
        counts[piece->kind] += !piece->secret && !furnishing_like(piece).prop;
    for (int i = length_of(features) - 1; i >= 0; i--) {
        const Feature *piece = &AT(features, Feature, i);
        Symbol kind = piece->kind;
        Furnishing like = furnishing_like(piece);
        bool is_gulf = is_part_of_gulf(editor_space(editor, space), piece);
        like.fills = symbol_info(kind)->is_terrain || (rearranges && is_gulf) ||
                     (rearranges && !like.prop &&
                      is_pattern(editor_space(editor, space), kind, counts[kind]));
        if (like.fills && !is_ordered[kind] && kind != SYMBOL_GANTRY)
            editor_order(editor, space, like);
        is_ordered[kind] |= like.fills;
        if (!like.fills && still_fits(piece, contents->old_floor, site, space) &&
            !(rearranges && stands_on_an_axis(kind)))
            continue;
        GArray *belongings = take_belongings(contents->dressing, features, i, contents->old_floor);
        editor_lift(editor, (LiftedFeature){.feature = *piece,
                                            .space = space,
                                            .fate = like.fills || is_gulf ? FATE_SPARE : FATE_MOVED,
                                            .belongings = belongings});
        g_array_remove_index(features, i);
    }
    drop_misfit_dressing(editor, space, contents->dressing, features, contents->old_floor);
    if (rearranges)
        order_more(editor, space, counts, contents->old_floor);
}

enum { CELL_CLEAR, CELL_DOORWAY, CELL_REACHED };

// A grid of a space's floor, with its doorways and flights marked.
static Grid *mark_doorways(const Map *map, const Space *space, const GArray *features) {
    Grid *floor = space_grid(space, CELL_CLEAR);
    FOR_EACH (const Opening, opening, map->openings) {
        Rect both = opening_cells_on_both_sides(opening);
        if (opening->level != space->floor.level || opening->link == NONE ||
            !rect_overlaps(both, floor->bounds))
            continue;
        FOR_CELLS (cell, both)
            if (grid_get(floor, cell) != NONE)
                grid_set(floor, cell, CELL_DOORWAY);
    }
    FOR_EACH (const int, index, features)
        if (symbol_is(feature_at(map, *index)->kind, ROLE_FLIGHT) &&
            feature_is_solid(feature_at(map, *index)))
            grid_fill(floor, feature_at(map, *index)->cells, CELL_DOORWAY);
    return floor;
}

static bool blocks(const Feature *piece) {
    return feature_is_solid(piece) && !symbol_is(piece->kind, ROLE_FLIGHT);
}

static bool touches(const Grid *floor, Rect cells, int value) {
    FOR_SIDES (side) {
        Rect beside = rect_move(rect_edge(cells, side), side, 1);
        FOR_CELLS (cell, beside)
            if (grid_get(floor, cell) == value)
                return true;
    }
    return false;
}

// Returns a piece that stands in a doorway, or where a flight now is; or NONE.
static int find_piece_in_doorway(const Map *map, const GArray *features, const Grid *doorways) {
    FOR_EACH (const int, index, features) {
        const Feature *piece = feature_at(map, *index);
        if (piece->link != NONE || symbol_info(piece->kind)->is_terrain)
            continue;
        if (blocks(piece) && !grid_is_all(doorways, piece->cells, CELL_CLEAR))
            return *index;
        FOR_EACH (const int, other, features) {
            const Feature *flight = feature_at(map, *other);
            if (flight->link != NONE && feature_is_solid(flight) &&
                rect_overlaps(flight->cells, piece->cells))
                return *index;
        }
    }
    return NONE;
}

// Returns a piece that parts the first doorway from another; or NONE.
static int find_piece_across_way(const Map *map, const GArray *features, const Grid *doorways,
                                 const Grid *footing) {
    g_autoptr(Grid) floor = grid_new(doorways->bounds);
    FOR_CELLS (cell, floor->bounds)
        grid_set(floor, cell,
                 grid_get(doorways, cell) == NONE || footing_has(footing, cell, FOOTING_GAP)
                     ? NONE
                     : CELL_CLEAR);
    FOR_EACH (const int, index, features)
        if (blocks(feature_at(map, *index)))
            grid_fill(floor, feature_at(map, *index)->cells, NONE);
    int parts = 0;
    FOR_CELLS (cell, floor->bounds)
        if (grid_get(doorways, cell) == CELL_DOORWAY && grid_get(floor, cell) == CELL_CLEAR &&
            parts++ == 0)
            grid_flood(floor, cell, CELL_REACHED);
    int found = NONE;
    FOR_EACH (const int, index, features) {
        const Feature *piece = feature_at(map, *index);
        if (parts > 1 && blocks(piece) && touches(floor, piece->cells, CELL_REACHED) &&
            (found == NONE || touches(floor, piece->cells, CELL_CLEAR)))
            found = *index;
    }
    return found;
}

static void clear_ways_through(Editor *editor, int space) {
    int level = editor_space(editor, space)->floor.level;
    g_autoptr(Grid) own = space_grid(editor_space(editor, space), space);
    g_autoptr(Grid) footing = map_footing(editor->map, level, own);
    for (;;) {
        g_autoptr(GArray) features = editor_features_in(editor, space);
        g_autoptr(Grid) doorways =
            mark_doorways(editor->map, editor_space(editor, space), features);
        int piece = find_piece_in_doorway(editor->map, features, doorways);
        if (piece == NONE)
            piece = find_piece_across_way(editor->map, features, doorways, footing);
        if (piece == NONE)
            return;
        lift_feature(editor, piece, space);
    }
}

// Someone for whom no cell is left stays in the key, without a letter.
static void replace_marker(Editor *editor, const LiftedFeature *lifted) {
    Space *space = editor_space(editor, lifted->space);
    Letter letter = lifted->feature.letter;
    if (add_marker(editor_site(editor, space->floor.level), lifted->space, letter,
                   &editor->random)) {
        feature_at(editor->map, length_of(editor->map->features) - 1)->id = lifted->feature.id;
        return;
    }
    warn(&editor->warnings, "%s has no cell left for the marker %s",
         short_label_of_end(editor->map->graph, lifted->space).text, letter.text);
    FOR_EACH (Person, person, space->contents.people)
        if (g_str_equal(person->letter.text, letter.text))
            person->letter = (Letter){{0}};
}

// A piece that has found a new place is the same piece. The features from `first` are the new ones.
static void restore_piece(Editor *editor, const LiftedFeature *lifted, int first) {
    const Feature *was = &lifted->feature;
    const Site *site = editor_site(editor, was->level);
    for (int i = first; i < length_of(editor->map->features); i++) {
        Feature *piece = feature_at(editor->map, i);
        if (piece->id || !g_str_equal(feature_name(piece), feature_name(was)) ||
            piece->secret != was->secret || piece->level != was->level ||
            !grid_is_all(site->owners, piece->cells, lifted->space))
            continue;
        piece->id = was->id;
        piece->slope = was->slope;
        return;
    }
    if (lifted->fate != FATE_SPARE)
        warn(&editor->warnings, "%s has no place left for its %s, which is gone",
             short_label_of_end(editor->map->graph, lifted->space).text, feature_name(was));
}

// A piece that is more than its name says moves as it is, if it can. Any other is ordered anew.
static void move_or_order(Editor *editor) {
    for (int i = length_of(editor->lifted) - 1; i >= 0; i--) {
        const LiftedFeature *lifted = &AT(editor->lifted, LiftedFeature, i);
        if (lifted->fate != FATE_MOVED || lifted->feature.kind == SYMBOL_PERSON)
            continue;
        if ((lifted->belongings->len || lifted->feature.size.x > 0) &&
            move_piece_whole(editor, lifted))
            g_array_remove_index(editor->lifted, i);
        else
            editor_order(editor, lifted->space, furnishing_like(&lifted->feature));
    }
}

void settle_furniture(Editor *editor, const Map *before) {
    g_autofree bool *is_clear = g_new0(bool, space_count(editor->map->graph));
    FOR_EACH (const int, space, editor->disturbed) {
        if (!is_clear[*space] && !space_is_removed(editor_space(editor, *space)))
            clear_ways_through(editor, *space);
        is_clear[*space] = true;
    }
    move_or_order(editor);
    // This comes second, as what a piece takes along may come to lie in a doorway.
    clear_dressing_from_ways(editor, before);
    int first = length_of(editor->map->features);
    int old_dressing = length_of(editor->map->dressing);
    if (editor->orders->len) {
        fill_furniture_orders(editor->map, editor->orders, &editor->random);
        editor_forget_sites(editor);
        clear_dressing_under(editor, first, old_dressing);
    }
    for (int is_spare = 0; is_spare < 2; is_spare++)
        FOR_EACH (const LiftedFeature, lifted, editor->lifted)
            if (lifted->feature.kind != SYMBOL_PERSON && (lifted->fate == FATE_SPARE) == is_spare)
                restore_piece(editor, lifted, first);
    FOR_EACH (const LiftedFeature, lifted, editor->lifted)
        if (lifted->feature.kind == SYMBOL_PERSON)
            replace_marker(editor, lifted);
}
