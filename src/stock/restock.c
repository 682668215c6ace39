// Tries the theme's kinds of room at random, on a scratch graph, and keeps the try that best suits
// the floor that is there and says nothing that the map says already.
#include "stock/restock.h"

#include "base/words.h"

#include <string.h>

enum { TRIES = 60 };

// A room keeps its part in a plot, and a ruin's space its kind.
static GArray *list_types(const Theme *theme, const Space *room) {
    GArray *types = ARRAY_OF(RoomType);
    int role = room->type ? word_index(room->type, PLOT_NAMES) : NONE;
    int kind = room->type ? word_index(room->type, RUIN_FEATURE_NAMES) : NONE;
    if (room->depth && theme->ruin.node && kind != NONE && kind < RUIN_SPACE_COUNT) {
        g_array_append_val(types, theme->ruin.spaces[kind]);
    } else if (*room->letters.text && theme->cluster.letter_dice) {
        g_array_append_vals(types, theme->cluster.letter_rooms, LETTER_COUNT);
    } else if (theme->cluster.node && (room->die.top || !theme->dungeon.node)) {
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
        FOR_EACH (const Note, old, space->notes)
            FOR_EACH (const Note, note, trial->notes)
                repeats += strcmp(old->text, note->text) == 0;
    return repeats;
}

static int misfit_of(const Graph *graph, const Space *room, const Space *trial) {
    Rect bounds = space_bounds(room);
    int floor = bounds.w * bounds.h;
    int wanted = trial->size.w * trial->size.h;
    int misfit = 100 * count_repeats(graph, trial);
    misfit += (trial->shape == SHAPE_CAVE) != (room->shape == SHAPE_CAVE) ? 40 : 0;
    misfit += trial->shape != SHAPE_RECT && trial->shape != room->shape ? 15 : 0;
    misfit += 2 * wanted > 3 * floor || 2 * floor > 5 * wanted ? 20 : 0;
    misfit += trial->is_deserted && room->people->len ? 50 : 0;
    return misfit + (g_strcmp0(trial->name, room->name) == 0 ? 10 : 0);
}

static void take_over(Graph *graph, int index, const Space *trial) {
    Space *room = space_at(graph, index);
    if (!room->depth && (!room->type || word_index(room->type, PLOT_NAMES) == NONE))
        room->type = graph_keep(graph, trial->type);
    room->name = graph_keep(graph, trial->name);
    room->adjusted = "contents rolled again";
    g_array_set_size(room->notes, 0);
    g_array_set_size(room->traits, 0);
    g_array_set_size(room->furnishings, 0);
    append_all(room->furnishings, trial->furnishings);
    FOR_EACH (const Note, note, trial->notes)
        graph_add_note(graph, index, *note);
}

bool restock_room(Graph *graph, int room, const Request *request, GError **error) {
    const Space *old = space_at(graph, room);
    g_autoptr(GArray) types = list_types(request->theme, old);
    if (!types->len)
        return fail(error, ERROR_USAGE,
                    "the theme has no kind of room to put in %d; name another with --theme",
                    old->number);
    g_autoptr(Narrator) narrator =
        narrator_new(request->theme->tables, request->seed + hash_mix((uint64_t)room));
    g_autoptr(Graph) trials = graph_new();
    int best = 0;
    int least = G_MAXINT;
    for (int i = 0; i < TRIES && least > 0; i++) {
        int trial = graph_add_space(trials, "trial", SPACE_ROOM, 1);
        int choice = random_below(narrator_random(narrator), length_of(types));
        room_type_apply(&AT(types, RoomType, choice), narrator, trials, trial);
        if (old->depth && !space_at(trials, trial)->notes->len)
            narrate_from(narrator, "chamber-contents", trials, trial);
        int misfit = misfit_of(graph, old, space_at(trials, trial));
        best = misfit < least ? trial : best;
        least = MIN(misfit, least);
    }
    take_over(graph, room, space_at(trials, best));
    return narrator_check(narrator, error);
}
