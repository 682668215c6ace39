#include "stock/leaders.h"

#include "stock/trap_notes.h"

// All that a plot puts in these rooms is about something, or has a role.
static bool is_own(const Note *note) {
    return !note->about && !note->lock && note->role != NOTE_TRAP;
}

// A trap, a hidden piece or a creature needs its words. So does any space of a ruin, whose dice put
// them there.
static bool needs_own_words(const Space *room) {
    FOR_EACH (const Furnishing, furnishing, room->wish.furnishings)
        if (furnishing->secret)
            return true;
    FOR_EACH (const Note, note, room->contents.notes)
        if (!note->about && note->role)
            return true;
    return room->identity.depth > 0;
}

static bool has_own_secret(const Space *room) {
    FOR_EACH (const Note, note, room->contents.notes)
        if (is_own(note) && note->secret)
            return true;
    return false;
}

// A line and its secret go together, since one raises what the other answers.
static void shorten(Plotter *plotter, int index) {
    pass_on_traps(plotter, index);
    Space *room = plotter_space(plotter, index);
    bool is_crowded = plotter_load(plotter, index) > HEAVY_LOAD ||
                      (index == plotter->foe && has_own_secret(room));
    if (!is_crowded || plotter->is_renamed[index] || needs_own_words(room))
        return;
    for (int i = length_of(room->contents.notes) - 1; i >= 0; i--)
        if (is_own(&AT(room->contents.notes, Note, i)))
            g_array_remove_index(room->contents.notes, i);
}

static void make_room(Plotter *plotter, int index) {
    shorten(plotter, index);
    const Space *room = plotter_space(plotter, index);
    if (is_cramped(room))
        plotter_tell(plotter, "cramped", index,
                     (Note){.role = NOTE_ENCOUNTER, .about = room->identity.id});
}

void make_room_for_leaders(Plotter *plotter) {
    make_room(plotter, plotter->foe);
    FOR_EACH (const int, camp, plotter->camps)
        make_room(plotter, *camp);
}
