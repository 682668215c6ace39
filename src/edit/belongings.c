#include "edit/belongings.h"

#include "furnish/patch.h"
#include "prop/catalogue.h"

#include <math.h>

// A stool may be pushed back this far from its table.
static const double REACH = 0.3;

static bool lies_on_something(const Dressing *dressing) {
    return dressing->height > 0 && !dressing->prop->is_hung;
}

static bool bears(const Dressing *beneath, const Dressing *above) {
    return lies_on_something(above) && beneath->level == above->level &&
           !prop_is_flat(beneath->prop) && !beneath->prop->is_hung &&
           beneath->height < above->height &&
           patch_gap(patch_of(beneath), (Patch){.at = above->at}) < 0;
}

// How loosely a piece holds some dressing, or HUGE_VAL if not at all. A hidden piece holds nothing,
// or what went with it would tell of it.
static double looseness(const Feature *piece, const Dressing *dressing) {
    bool is_on_top = lies_on_something(dressing);
    if (piece->level != dressing->level || piece->secret ||
        !rect_has(rect_grow(piece->cells, 2), dressing_cell(dressing)))
        return HUGE_VAL;
    const Prop *prop = feature_prop(piece->kind, piece->prop);
    if (!prop || prop_is_flat(prop) || dressing->prop->is_hung ||
        (!is_on_top && (prop_is_flat(dressing->prop) || !feature_is_solid(piece))))
        return HUGE_VAL;
    Patch own = is_on_top ? (Patch){.at = dressing->at} : patch_of(dressing);
    double gap = patch_gap(patch_of_feature(piece), own);
    // What stands on a platform holds its own things more closely than the platform does.
    return gap < (is_on_top || dressing->prop->is_underfoot ? WALL_GAP : REACH)
               ? (feature_is_solid(piece) ? gap : REACH)
               : HUGE_VAL;
}

static bool belongs_to(const Dressing *dressing, const GArray *features, int piece,
                       const Grid *floor) {
    double own = grid_get(floor, dressing_cell(dressing)) == 0
                     ? looseness(&AT(features, Feature, piece), dressing)
                     : HUGE_VAL;
    for (int i = 0; own < HUGE_VAL && i < length_of(features); i++) {
        const Feature *other = &AT(features, Feature, i);
        if (grid_is_all(floor, other->cells, 0) && looseness(other, dressing) < own)
            return false;
    }
    return own < HUGE_VAL;
}

// A mug at a table's edge is on the table, though a chair is tucked in beneath it.
static bool falls_with(const Dressing *above, const GArray *gone, const GArray *features) {
    bool has_lost_its_base = false;
    FOR_EACH (const Dressing, beneath, gone)
        has_lost_its_base |= bears(beneath, above);
    for (int i = 0; has_lost_its_base && i < length_of(features); i++)
        if (looseness(&AT(features, Feature, i), above) < 0)
            return false;
    return has_lost_its_base;
}

static GArray *take_flagged(GArray *dressing, const GArray *features, const bool *is_flagged) {
    GArray *taken = ARRAY_OF(Dressing);
    for (int i = 0; i < length_of(dressing); i++)
        if (is_flagged[i])
            g_array_append_val(taken, AT(dressing, Dressing, i));
    int kept = 0;
    for (int i = 0; i < length_of(dressing); i++) {
        Dressing thing = AT(dressing, Dressing, i);
        if (is_flagged[i])
            continue;
        if (falls_with(&thing, taken, features))
            g_array_append_val(taken, thing);
        else
            AT(dressing, Dressing, kept++) = thing;
    }
    g_array_set_size(dressing, kept);
    return taken;
}

GArray *take_belongings(GArray *dressing, const GArray *features, int piece, const Grid *floor) {
    g_autofree bool *is_own = g_new0(bool, dressing->len + 1);
    for (int i = 0; i < length_of(dressing); i++)
        is_own[i] = belongs_to(&AT(dressing, Dressing, i), features, piece, floor);
    return take_flagged(dressing, features, is_own);
}

void drop_dressing(GArray *dressing, const GArray *features, const bool *is_flagged) {
    g_array_unref(take_flagged(dressing, features, is_flagged));
}
