// A piece of a group counts as a need of its kind, so needs wait for the groups. One that is then
// crowded out goes first when the room starts over.
#include "furnish/needs.h"

#include "furnish/great_rooms.h"
#include "furnish/group_places.h"
#include "furnish/kept_clear.h"
#include "furnish/piece_rating.h"
#include "furnish/retell.h"
#include "furnish/single_pieces.h"
#include "furnish/spans.h"

// When a need takes its place: before any group, after those on the axis, or after the others.
typedef enum { TURN_FIRST, TURN_EARLY, TURN_LATE } NeedTurn;

typedef struct {
    Room *room;
    bool *goes_first;  // for each furnishing
    GArray *unclaimed; // of Feature: the pieces of groups that stand for no need yet
} NeedsAttempt;

// Pools, terrain, rows, centrepieces and bulky things in a house need the bare floor, so they come
// before most groups. What spans a corridor comes before them all.
static NeedTurn usual_turn(const Room *room, const Furnishing *furnishing) {
    const SymbolInfo *info = symbol_info(furnishing->symbol);
    if (info->spans && room_is_narrow(room))
        return TURN_FIRST;
    const Prop *prop = furnishing->prop;
    bool is_bulky =
        room->is_in_house && prop && !prop->is_underfoot && prop->size.x * prop->size.y > 1.5;
    bool wants_bare_floor = (is_bulky || spot_for(room, furnishing->symbol, prop) <= SPOT_ROWS) &&
                            !later_groups_may_give(room, furnishing);
    return info->is_terrain || info->spreads || wants_bare_floor ? TURN_EARLY : TURN_LATE;
}

static bool claim_piece(GArray *unclaimed, const Furnishing *furnishing) {
    for (int i = 0; i < length_of(unclaimed); i++) {
        if (feature_fulfils(&AT(unclaimed, Feature, i), furnishing)) {
            g_array_remove_index_fast(unclaimed, i);
            return true;
        }
    }
    return false;
}

static void place_needs(const NeedsAttempt *attempt, NeedTurn turn) {
    Room *room = attempt->room;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        for (int i = 0; i < length_of(room->furnishings); i++) {
            Furnishing *need = &AT(room->furnishings, Furnishing, i);
            if (need->secret || spot_for(room, need->symbol, need->prop) != spot ||
                (attempt->goes_first[i] ? TURN_FIRST : usual_turn(room, need)) != turn)
                continue;
            bool is_there = (room->has_channel && need->prop && need->prop->is_channel) ||
                            claim_piece(attempt->unclaimed, need);
            need->left_out = is_there ? 0 : place_furnishing(room, *need);
        }
    }
}

static void place_pass(const NeedsAttempt *attempt, GroupPass pass) {
    Room *room = attempt->room;
    const GArray *dressing = room->site->map->dressing;
    int first_piece = length_of(room->pieces);
    int first_dressing = length_of(dressing);
    if (room->interior)
        place_groups(room, pass);
    for (int i = first_piece; i < length_of(room->pieces); i++)
        g_array_append_val(attempt->unclaimed, AT(room->pieces, Feature, i));
    for (int i = first_dressing; i < length_of(dressing); i++) {
        const Prop *prop = AT(dressing, Dressing, i).prop;
        if (!prop->has_symbol)
            g_array_append_vals(attempt->unclaimed, &(Feature){.kind = prop->symbol, .prop = prop},
                                1);
    }
}

static void place_all(const NeedsAttempt *attempt) {
    g_array_set_size(attempt->unclaimed, 0);
    // The pillars that a hall was built with are the ones that its text speaks of.
    if (room_space(attempt->room)->wish.carving.hall)
        append_all(attempt->unclaimed, attempt->room->pieces);
    place_needs(attempt, TURN_FIRST);
    place_pass(attempt, PASS_AXIS);
    place_needs(attempt, TURN_EARLY);

    keep_twin_of_secret_door(attempt->room);
    keep_gratings_clear(attempt->room);
    place_pass(attempt, PASS_COUNTED);
    place_needs(attempt, TURN_LATE);
    if (room_space(attempt->room)->identity.number)
        keep_room_for_number(attempt->room);
}

// How the map stood before a room was furnished, for it to start over.
typedef struct {
    Grid *marks;
    guint features, pieces;
} BareRoom;

static BareRoom remember_bare(const Room *room) {
    BareRoom bare = {.marks = grid_new(room->bounds),
                     .features = room->site->map->features->len,
                     .pieces = room->pieces->len};
    FOR_CELLS (cell, room->bounds)
        grid_set(bare.marks, cell, grid_get(room->site->marks, cell));
    return bare;
}

static void start_over(Room *room, const BareRoom *bare) {
    FOR_CELLS (cell, room->bounds)
        grid_set(room->site->marks, cell, grid_get(bare->marks, cell));
    g_array_set_size(room->site->map->features, bare->features);
    g_array_set_size(room->site->map->dressing, room->first_dressing);
    g_array_set_size(room->pieces, bare->pieces);
    room->scene_count = 0;
}

static bool fits_needs(Room *room, const BareRoom *bare) {
    enum { MOST_ATTEMPTS = 3 };
    g_autofree bool *goes_first = g_new0(bool, room->furnishings->len);
    g_autoptr(GArray) unclaimed = ARRAY_OF(Feature);
    for (int attempts = 1;; attempts++) {
        place_all(&(NeedsAttempt){room, goes_first, unclaimed});
        bool is_missed = false;
        bool may_improve = false;
        for (int i = 0; i < length_of(room->furnishings); i++) {
            if (!furnishing_is_missed(&AT(room->furnishings, Furnishing, i)))
                continue;
            is_missed = true;
            may_improve |= !goes_first[i];
            goes_first[i] = true;
        }
        if (!may_improve || !room->interior || attempts == MOST_ATTEMPTS)
            return !is_missed;
        start_over(room, bare);
    }
}

void place_needs_and_groups(Room *room, Narrator *narrator) {
    enum { MOST_RETELLINGS = 6 };
    BareRoom bare = remember_bare(room);
    for (int tries = 0; !fits_needs(room, &bare) && narrator && tries < MOST_RETELLINGS; tries++) {
        if (!retell_room(narrator, room->site->map->graph, room->space,
                         tries < MOST_RETELLINGS / 2))
            break;
        room->interior = interior_for_size(room, room_space(room)->wish.interior);
        start_over(room, &bare);
    }
    g_free(bare.marks);
}
