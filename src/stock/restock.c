// Tries the theme's kinds of room at random, on a scratch graph, and keeps the try that best suits
// the floor that is there and says nothing that the map says already.
#include "stock/restock.h"

#include "base/words.h"

#include <string.h>

enum { TRIES = 60 };

// A room keeps its part in a plot, and a ruin's space its kind.
static GArray *list_types(const Theme *theme, const Space *room) {
    GArray *types = ARRAY_OF(RoomType);
    int role = room->identity.type ? word_index(room->identity.type, PLOT_NAMES) : NONE;
    int kind = room->identity.type ? word_index(room->identity.type, RUIN_FEATURE_NAMES) : NONE;
    if (room->identity.depth && theme->ruin.node && kind != NONE && kind < RUIN_SPACE_COUNT) {
        g_array_append_val(types, theme->ruin.spaces[kind]);
    } else if (*room->identity.letters.text && theme->cluster.letter_dice) {
        g_array_append_vals(types, theme->cluster.letter_rooms, LETTER_COUNT);
    } else if (theme->cluster.node && (room->identity.die.top || !theme->dungeon.node)) {
        g_array_append_vals(types, &theme->cluster.rooms[1], FACE_COUNT);
    } else if (theme->dungeon.node && role != NONE) {
        append_all(types, theme->dungeon.roles[role]);
    } else if (theme->dungeon.node) {
        FOR_EACH (const SectionKind, section_kind, theme->dungeon.section_kinds)
            append_all(types, section_kind->rooms);
    }
    for (int i = 0; !types->len && theme->tunnels.node && i < TUNNEL_ROOM_FACES; i++)
        append_all(types, theme->tunnels.rooms[i]);
    return types;
}

static int count_repeats(const Graph *graph, const Space *trial) {
    int repeats = 0;
    FOR_EACH (const Space, space, graph->spaces)
        FOR_EACH (const Note, old, space->contents.notes)
            FOR_EACH (const Note, note, trial->contents.notes)
                repeats += strcmp(old->text, note->text) == 0;
    return repeats;
}

static int misfit_of(const Graph *graph, const Space *room, const Space *trial) {
    Rect bounds = space_bounds(room);
    int floor = bounds.w * bounds.h;
    int wanted = trial->wish.size.w * trial->wish.size.h;
    int misfit = 100 * count_repeats(graph, trial);
    misfit += (trial->floor.shape == SHAPE_CAVE) != (room->floor.shape == SHAPE_CAVE) ? 40 : 0;
    misfit += trial->floor.shape != SHAPE_RECT && trial->floor.shape != room->floor.shape ? 15 : 0;
    misfit += 2 * wanted > 3 * floor || 2 * floor > 5 * wanted ? 20 : 0;
    misfit += trial->wish.is_deserted && room->contents.people->len ? 50 : 0;
    return misfit + (g_strcmp0(trial->identity.name, room->identity.name) == 0 ? 10 : 0);
}

static void take_over(Graph *graph, int index, const Space *trial) {
    Space *room = space_at(graph, index);
    if (!room->identity.depth &&
        (!room->identity.type || word_index(room->identity.type, PLOT_NAMES) == NONE))
        room->identity.type = graph_keep(graph, trial->identity.type);
    room->identity.name = graph_keep(graph, trial->identity.name);
    room->identity.adjusted = "contents rolled again";
    g_array_set_size(room->contents.notes, 0);
    g_array_set_size(room->identity.traits, 0);
    g_array_set_size(room->wish.furnishings, 0);
    append_all(room->wish.furnishings, trial->wish.furnishings);
    FOR_EACH (const Note, note, trial->contents.notes)
        graph_add_note(graph, index, *note);
}

bool restock_room(Graph *graph, int room, const Request *request, GError **error) {
    const Space *old = space_at(graph, room);
    g_autoptr(GArray) types = list_types(request->theme, old);
    if (!types->len)
        return fail(error, ERROR_USAGE,
                    "the theme has no kind of room to put in %d; name another with --theme",
                    old->identity.number);
    g_autoptr(Narrator) narrator =
        narrator_new(request->theme->tables, request->seed + hash_mix((uint64_t)room));
    g_autoptr(Graph) trials = graph_new();
    int best = 0;
    int least = G_MAXINT;
    for (int i = 0; i < TRIES && least > 0; i++) {
        int trial = graph_add_space(trials, "trial", SPACE_ROOM, 1);
        int choice = random_below(narrator_random(narrator), length_of(types));
        room_type_apply(&AT(types, RoomType, choice), narrator, trials, trial);
        if (old->identity.depth && !space_at(trials, trial)->contents.notes->len)
            narrate_from(narrator, "chamber-contents", trials, trial);
        int misfit = misfit_of(graph, old, space_at(trials, trial));
        best = misfit < least ? trial : best;
        least = MIN(misfit, least);
    }
    take_over(graph, room, space_at(trials, best));
    return narrator_check(narrator, error);
}
