#include "furnish/retell.h"

#include "furnish/room.h"
#include <string.h>

enum { MOST_DEALS = 6 };

static bool is_same_roll(const Telling *a, const Telling *b) {
    return a->entry == b->entry && a->table == b->table && a->text == b->text;
}

static int find_note(const Space *space, const char *text) {
    for (int i = length_of(space->contents.notes) - 1; text && i >= 0; i--)
        if (strcmp(AT(space->contents.notes, Note, i).text, text) == 0)
            return i;
    return NONE;
}

static void take_back(Space *room, const Telling *told) {
    const char *const texts[] = {told->secret, told->text};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        int note = find_note(room, texts[i]);
        if (note != NONE)
            g_array_remove_index(room->contents.notes, note);
    }
    GArray *furnishings = room->wish.furnishings;
    for (int i = length_of(furnishings) - 1; i >= 0; i--)
        if (is_same_roll(&AT(furnishings, Furnishing, i).told, told))
            g_array_remove_index(furnishings, i);
    room->wish.interior = told->interior_before;
    if (told->name_before)
        room->identity.name = told->name_before;
}

static bool is_said_elsewhere(const Graph *graph, int room, const char *text) {
    for (int i = 0; i < space_count(graph); i++)
        if (i != room && find_note(space_at(graph, i), text) != NONE)
            return true;
    return false;
}

// The notes from `first` on go back to where the ones that they replace stood.
static void move_notes(GArray *notes, int first, int place) {
    for (int i = first; i < length_of(notes) && place < first; i++) {
        Note note = AT(notes, Note, i);
        g_array_remove_index(notes, i);
        g_array_insert_val(notes, place + i - first, note);
    }
}

static const Telling *find_untrue_roll(const Space *room) {
    FOR_EACH (const Furnishing, furnishing, room->wish.furnishings)
        if (furnishing_is_missed(furnishing) && find_note(room, furnishing->told.text) != NONE)
            return &furnishing->told;
    return NULL;
}

bool retell_room(Narrator *narrator, Graph *graph, int room, bool avoids_repeats) {
    Space *space = space_at(graph, room);
    const Telling *untrue = find_untrue_roll(space);
    if (!untrue)
        return false;
    Telling told = *untrue;
    const char *failed_text = told.text;
    int place = find_note(space, told.text);
    int first = 0;
    bool is_fresh = false;
    for (int deals = 0; deals < MOST_DEALS && !is_fresh; deals++) {
        take_back(space, &told);
        first = length_of(space->contents.notes);
        told = narrate_again(narrator, told, graph, room);
        is_fresh = g_strcmp0(told.text, failed_text) != 0 &&
                   !(avoids_repeats && is_said_elsewhere(graph, room, told.text));
    }
    move_notes(space->contents.notes, first, place);
    return true;
}
