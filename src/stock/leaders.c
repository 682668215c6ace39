#include "stock/leaders.h"

// All that a plot puts in these rooms is about something, or has a role.
static bool is_own(const Note *note) {
    return !note->about && !note->lock && note->role != NOTE_TRAP;
}

// A trap, a hidden piece or a measurement needs its words, and so does a ruin's creature, which its
// dice put there.
static bool needs_own_words(const Space *room) {
    FOR_EACH (const Furnishing, furnishing, room->wish.furnishings)
        if (furnishing->secret)
            return true;
    FOR_EACH (const Note, note, room->contents.notes)
        if (!note->about && (note->role || (room->identity.depth && note->mark_count)))
            return true;
    return length_of(room->identity.traits) > 0;
}

static bool has_own_secret(const Space *room) {
    FOR_EACH (const Note, note, room->contents.notes)
        if (is_own(note) && note->secret)
            return true;
    return false;
}

// A line and its secret go together, since one raises what the other answers.
static void shorten(Plotter *plotter, int index) {
    Space *room = plotter_space(plotter, index);
    bool is_crowded = plotter_load(plotter, index) > HEAVY_LOAD ||
                      (index == plotter->foe && has_own_secret(room));
    if (!is_crowded || needs_own_words(room))
        return;
    for (int i = length_of(room->contents.notes) - 1; i >= 0; i--)
        if (is_own(&AT(room->contents.notes, Note, i)))
            g_array_remove_index(room->contents.notes, i);
}

void make_room_for_leaders(Plotter *plotter) {
    shorten(plotter, plotter->foe);
    FOR_EACH (const int, camp, plotter->camps)
        shorten(plotter, *camp);
}
