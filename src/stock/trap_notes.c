#include "stock/trap_notes.h"

int count_traps(const Space *room) {
    int count = 0;
    FOR_EACH (const Note, note, room->contents.notes)
        count += note->role == NOTE_TRAP;
    return count;
}

// The other end of the way that a trap's note is about, if that has an entry and no foe; or NONE.
static int find_other_end(const Plotter *plotter, const Note *note, int room) {
    FOR_EACH (const Link, link, plotter->graph->links) {
        if (!link_is_inner(link) || g_strcmp0(link->id, note->about) != 0)
            continue;
        int other = link_other_end(link, room);
        return plotter_space(plotter, other)->identity.number && other != plotter->foe ? other
                                                                                       : NONE;
    }
    return NONE;
}

static void move_traps(Plotter *plotter, int room, bool only_to_fewer) {
    const Space *space = plotter_space(plotter, room);
    GArray *notes = space->contents.notes;
    for (int i = length_of(notes) - 1; i >= 0; i--) {
        Note note = AT(notes, Note, i);
        int other =
            note.role == NOTE_TRAP && note.about ? find_other_end(plotter, &note, room) : NONE;
        if (other == NONE ||
            (only_to_fewer && count_traps(plotter_space(plotter, other)) + 1 >= count_traps(space)))
            continue;
        g_array_append_val(plotter_space(plotter, other)->contents.notes, note);
        g_array_remove_index(notes, i);
    }
}

void pass_on_traps(Plotter *plotter, int room) {
    move_traps(plotter, room, false);
}

void spread_traps(Plotter *plotter) {
    FOR_EACH (const int, room, plotter->rooms)
        if (count_traps(plotter_space(plotter, *room)) > 1)
            move_traps(plotter, *room, true);
}
