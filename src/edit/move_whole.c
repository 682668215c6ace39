#include "edit/move_whole.h"

#include "edit/clear_dressing.h"
#include "furnish/patch.h"
#include "furnish/piece_rating.h"

#include <math.h>

enum { PRICE_OF_A_CELL = 12, PRICE_OF_A_TURN = 5 };

static Vec turn_by(Vec vec, int quarters) {
    return vec_turn(vec, 90 * quarters);
}

static Feature piece_at(Feature piece, Point corner, int quarters) {
    Rect old = piece.cells;
    piece.cells =
        (Rect){corner.x, corner.y, quarters % 2 ? old.h : old.w, quarters % 2 ? old.w : old.h};
    piece.facing = side_turn(piece.facing, quarters);
    piece.offset = vec_to_hundredths(turn_by(piece.offset, quarters));
    return piece;
}

// Where something that lay by `old` lies by `piece`.
static Dressing follow(Dressing dressing, const Feature *old, const Feature *piece) {
    int quarters = (int)(piece->facing - old->facing) & 3;
    Vec from = patch_of_cells(old->cells).at;
    Vec to = patch_of_cells(piece->cells).at;
    Vec reach = turn_by((Vec){dressing.at.x - from.x, dressing.at.y - from.y}, quarters);
    dressing.at = vec_to_hundredths((Vec){to.x + reach.x, to.y + reach.y});
    dressing.angle = fmod(dressing.angle + 90 * quarters, 360);
    return dressing;
}

static Rect cells_with_belongings(const LiftedFeature *lifted, const Feature *piece) {
    Rect cells = rect_union(piece->cells, patch_cells(patch_of_feature(piece)));
    FOR_EACH (const Dressing, dressing, lifted->belongings) {
        Dressing moved = follow(*dressing, &lifted->feature, piece);
        cells = rect_union(cells, patch_cells(patch_of(&moved)));
    }
    return cells;
}

static Room room_of(Editor *editor, const LiftedFeature *lifted, GArray *nothing) {
    return (Room){.site = editor_site(editor, lifted->feature.level),
                  .space = lifted->space,
                  .bounds = space_bounds(editor_space(editor, lifted->space)),
                  .way_in = lifted->feature.facing,
                  .furnishings = nothing,
                  .pieces = nothing};
}

static void set_down(Editor *editor, const LiftedFeature *lifted, Feature piece) {
    Map *map = editor->map;
    map_add_feature(map, piece);
    clear_dressing_under(editor, length_of(map->features) - 1, length_of(map->dressing));
    FOR_EACH (const Dressing, dressing, lifted->belongings)
        g_array_append_vals(map->dressing,
                            (Dressing[]){follow(*dressing, &lifted->feature, &piece)}, 1);
    editor_forget_sites(editor);
}

static bool find_place(const Room *room, const LiftedFeature *lifted, Feature *best) {
    const Feature *old = &lifted->feature;
    int best_rating = NO_PLACE;
    FOR_CELLS (cell, room->bounds) {
        for (int quarters = 0; quarters < SIDE_COUNT; quarters++) {
            Feature trial = piece_at(*old, cell, quarters);
            int rating = rate_piece(room, &trial);
            if (rating == NO_PLACE)
                continue;
            rating -= PRICE_OF_A_CELL * centres_apart(trial.cells, old->cells) / 2 +
                      (quarters ? PRICE_OF_A_TURN : 0);
            if (rating <= best_rating ||
                !site_is_free(room->site, cells_with_belongings(lifted, &trial), room->space) ||
                (feature_is_solid(&trial) && !leaves_floor_whole(room, trial.cells)))
                continue;
            best_rating = rating;
            *best = trial;
        }
    }
    return best_rating != NO_PLACE;
}

bool move_piece_whole(Editor *editor, const LiftedFeature *lifted) {
    g_autoptr(GArray) nothing = ARRAY_OF(Feature);
    Room room = room_of(editor, lifted, nothing);
    Feature piece;
    if (!find_place(&room, lifted, &piece))
        return false;
    set_down(editor, lifted, piece);
    return true;
}

const char *move_piece_to(Editor *editor, const LiftedFeature *lifted, Point corner, Side facing) {
    g_autoptr(GArray) nothing = ARRAY_OF(Feature);
    Room room = room_of(editor, lifted, nothing);
    const Feature *old = &lifted->feature;
    Feature piece =
        piece_at(*old, corner, facing == SIDE_NONE ? 0 : (int)(facing - old->facing) & 3);
    bool is_solid = feature_is_solid(&piece);
    if (!grid_is_all(room.site->owners, cells_with_belongings(lifted, &piece), room.space) ||
        site_has(room.site, piece.cells, CELL_CUT))
        return "would not be wholly on the floor";
    if (is_solid && site_has(room.site, piece.cells, CELL_TAKEN))
        return "would stand on something else";
    if (is_solid && !site_is_free(room.site, piece.cells, room.space))
        return "would stand in front of a way out, or where there is no footing";
    if (is_solid && !leaves_floor_whole(&room, piece.cells))
        return "would cut off a part of the room";
    set_down(editor, lifted, piece);
    return NULL;
}
