#include "furnish/retell.h"

#include "furnish/room.h"
#include <string.h>

enum { MOST_DEALS = 6 };

static bool is_same_roll(const Telling *a, const Telling *b) {
    return a->entry == b->entry && a->table == b->table && a->text == b->text &&
           a->secret == b->secret;
}

static int find_note(const Space *space, const char *text) {
    for (int i = length_of(space->contents.notes) - 1; text && i >= 0; i--)
        if (strcmp(AT(space->contents.notes, Note, i).text, text) == 0)
            return i;
    return NONE;
}

static void take_back(Graph *graph, Space *room, const Telling *told) {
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
    // The roll may have been made on the graph that this one was copied from, which does not last.
    if (told->name_before)
        room->identity.name = graph_keep(graph, told->name_before);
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
        take_back(graph, space, &told);
        first = length_of(space->contents.notes);
        told = narrate_again(narrator, told, graph, room);
        is_fresh = g_strcmp0(told.text, failed_text) != 0 &&
                   !(avoids_repeats && is_said_elsewhere(graph, room, told.text));
    }
    move_notes(space->contents.notes, first, place);
    return true;
}

static bool is_flight(const Furnishing *furnishing) {
    return symbol_is(furnishing->symbol, ROLE_FLIGHT);
}

// Its flights are ways, and so stay as they were. A roll that its generator did not let rename the
// room does not now.
static void retell_space(Narrator *narrator, Graph *graph, int index) {
    Space *space = space_at(graph, index);
    g_autoptr(GArray) flights = ARRAY_OF(Furnishing);
    FOR_EACH (const Furnishing, furnishing, space->wish.furnishings)
        g_array_append_vals(flights, furnishing, is_flight(furnishing));
    g_autoptr(GArray) tellings = ARRAY_OF(Telling);
    FOR_EACH (const Telling, told, space->wish.tellings)
        g_array_append_vals(tellings, told,
                            find_note(space, told->text ? told->text : told->secret) != NONE);
    const char *name = space->identity.name;

    for (int i = length_of(tellings) - 1; i >= 0; i--)
        take_back(graph, space, &AT(tellings, Telling, i));
    FOR_EACH (const Telling, told, tellings) {
        const char *name_so_far = space->identity.name;
        narrate_again(narrator, *told, graph, index);
        if (told->name_before && g_strcmp0(told->name_before, name) == 0)
            space->identity.name = name_so_far;
    }
    for (int i = length_of(space->wish.furnishings) - 1; i >= 0; i--)
        if (is_flight(&AT(space->wish.furnishings, Furnishing, i)))
            g_array_remove_index(space->wish.furnishings, i);
    append_all(space->wish.furnishings, flights);
}

void retell_graph(Narrator *narrator, Graph *graph) {
    for (int i = 0; i < space_count(graph); i++)
        retell_space(narrator, graph, i);
}

void take_back_rolls(Graph *graph, const Entry *entry) {
    FOR_EACH (Space, space, graph->spaces) {
        GArray *tellings = space->wish.tellings;
        for (int i = length_of(tellings) - 1; i >= 0; i--) {
            Telling told = AT(tellings, Telling, i);
            if (!entry || told.entry != entry)
                continue;
            // Architecture may have changed the interior since.
            told.interior_before = space->wish.interior;
            take_back(graph, space, &told);
            g_array_remove_index(tellings, i);
        }
    }
}
