// A map in the middle of one change, and what all the steps need to know of it.
#ifndef ROLLMAP_EDIT_EDITOR_H
#define ROLLMAP_EDIT_EDITOR_H

#include "base/cancel.h"
#include "base/limits.h"
#include "edit/step.h"
#include "furnish/furniture.h"
#include "model/label.h"
#include "place/shared/site.h"
#include "stock/restock.h"

typedef struct {
    const Theme *theme;                  // NULL if no step needs it
    const Theme *const *building_themes; // in a town, each building's own or NULL; or NULL for none
    uint64_t seed;
    int most_cells;       // for the levels' bounds together, or 0 for the usual limits alone
    const Cancel *cancel; // or NULL
} EditSettings;

typedef enum {
    FATE_MOVED,   // it is given a new place
    FATE_ORDERED, // its like has been ordered, and takes over its id
    FATE_SPARE, // likewise, but it is not missed, as the count of rows or groups follows the floor
} LiftedFate;

// A feature that has been taken off the map, with the space that it stood in.
typedef struct {
    Feature feature;
    int space;
    LiftedFate fate;
    GArray *belongings; // of Dressing; or NULL
} LiftedFeature;

// During a change no index of a space or link moves. What is removed is only emptied, and is swept
// away at the end.
typedef struct {
    Map *map;
    EditSettings settings;
    Random random;
    Warnings warnings; // passed on only if the change is kept
    Site *sites[LIMIT_LEVELS + 1];
    GArray *disturbed; // of int: spaces whose floor or doors have changed
    GArray *lifted;    // of LiftedFeature: furniture and markers that need a new place
    GArray *orders;    // of FurnitureOrder: furniture to add
} Editor;

// A level as it is now. It lasts until editor_forget_sites, which must follow any change to cells,
// openings or features that was not made through it.
Site *editor_site(Editor *editor, int level);
void editor_forget_sites(Editor *editor);

static inline Space *editor_space(const Editor *editor, int index) {
    return space_at(editor->map->graph, index);
}

static inline Link *editor_link(const Editor *editor, int index) {
    return link_at(editor->map->graph, index);
}

static inline bool space_is_removed(const Space *space) {
    return space->floor.cells->len == 0;
}

static inline bool space_is_hall(const Space *space) {
    return space->identity.kind == SPACE_ROOM && space->floor.shape == SHAPE_RECT &&
           space->floor.outline->len > 0;
}

static inline bool link_is_removed(const Link *link) {
    return link->from == link->to;
}

// Flights that carry a link and people's markers are no furniture.
static inline bool is_furniture(const Feature *feature) {
    return feature->link == NONE && feature->kind != SYMBOL_PERSON;
}

// These are dealt with when the change ends. The editor takes over the belongings.
void editor_lift(Editor *editor, LiftedFeature lifted);
void editor_order(Editor *editor, int space, Furnishing furnishing);

// The spaces that a step names, as an array of int; or NULL if a number is not on the map. A range
// passes over the gaps within it.
GArray *editor_find_rooms(const Editor *editor, const Step *step, GError **error);
// The same rooms by their ids, for a step that changes one after another, each on a copy of the
// map. That takes longer, so their number has a limit.
GPtrArray *editor_find_room_ids(const Editor *editor, const Step *step, GError **error);
int editor_space_with_id(const Editor *editor, const char *id);
// The indices of the features that stand in a space, as an array of int, the last first.
GArray *editor_features_in(const Editor *editor, int space);
// The theme of a space's building, or else of the map; or NULL.
const Theme *editor_theme(const Editor *editor, int space);
// For new contents from that theme, which there must be. The caller frees it.
Restocker *editor_restocker(Editor *editor, int space);
// For a link whose doors or flights have moved, so that the furniture at its ends makes way.
void editor_disturb_ends(Editor *editor, int index);

// Sets a usage error and returns false.
#define refuse(error, ...) fail(error, ERROR_USAGE, __VA_ARGS__)

// Whether a space lies just where the space `old` did before the step, and serves the same link.
bool editor_has_same_floor(const Editor *editor, const Map *before, int space, int old);

#endif
