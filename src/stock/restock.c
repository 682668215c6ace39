// Tries the theme's kinds of room at random, on a scratch graph, and keeps the try that best suits
// the floor that is there and says nothing that the map says already.
#include "stock/restock.h"

#include "base/words.h"
#include "generate/plot.h"
#include "model/storeys.h"
#include "theme/narrator.h"
#include "theme/room_lookup.h"

#include <string.h>

enum { TRIES = 60, NEIGHBOUR_CELLS = 8 };

// What is wrong with a try, the worst first.
enum {
    MISFIT_TWIN = 150,
    MISFIT_REPEATED_NOTE = 100,
    MISFIT_BARE = 60,
    MISFIT_DESERTED = 50,
    MISFIT_CAVE = 40,
    MISFIT_SIZE = 20,
    MISFIT_SHAPE = 15,
    MISFIT_REPEATED_NAME = 10,
};

struct Restocker {
    Graph *graph;
    const Theme *theme;
    Narrator *narrator;
    Warnings *warnings;
    GHashTable *said; // the names and notes of the map, also those that have been replaced
};

static void remember(Restocker *restocker, const Space *space) {
    if (space->identity.name)
        g_hash_table_add(restocker->said, g_strdup(space->identity.name));
    FOR_EACH (const Note, note, space->contents.notes)
        g_hash_table_add(restocker->said, g_strdup(note->text));
}

Restocker *restocker_new(Graph *graph, const Theme *theme, uint64_t seed, Warnings *warnings) {
    Restocker *restocker = g_new(Restocker, 1);
    *restocker = (Restocker){
        .graph = graph,
        .theme = theme,
        .narrator = narrator_of_map(theme->tables, seed,
                                    seed_from_text(graph->origin.seed ? graph->origin.seed : "")),
        .warnings = warnings,
        .said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    FOR_EACH (const Space, space, graph->spaces)
        remember(restocker, space);
    return restocker;
}

void restocker_free(Restocker *restocker) {
    narrator_free(restocker->narrator);
    g_hash_table_unref(restocker->said);
    g_free(restocker);
}

static void add_dungeon_types(const Theme *theme, GArray *types) {
    if (theme->dungeon.node)
        FOR_EACH (const SectionKind, section_kind, theme->dungeon.section_kinds)
            append_all(types, section_kind->rooms);
}

static void add_tunnel_types(const Theme *theme, GArray *types) {
    for (int i = 0; theme->tunnels.node && i < TUNNEL_ROOM_FACES; i++)
        append_all(types, theme->tunnels.rooms[i]);
}

// A room of a house stays what it is for. Any other becomes one that suits its storey and walls.
static void add_house_types(const Restocker *restocker, const Space *room, GArray *types) {
    const BuildingTheme *programme = &restocker->theme->building;
    int storey = graph_ground_level(restocker->graph) - room->floor.level;
    FOR_EACH (const ProgrammeRoom, kind, programme->rooms) {
        g_autofree char *slug = kind->type.name ? word_slug(kind->type.name->text) : NULL;
        if (slug && g_strcmp0(room->identity.type, kind->type.type ? kind->type.type : slug) == 0)
            g_array_append_val(types, kind->type);
    }
    for (int is_loose = 0; !types->len && is_loose < 2; is_loose++) {
        FOR_EACH (const ProgrammeRoom, kind, programme->rooms) {
            bool is_spare = kind->count.last > 1 || kind->percent < 100;
            bool suits = is_spare && (kind->storey == STOREY_CELLAR) == (storey < 0) &&
                         (storey <= 0 || kind->storey != STOREY_GROUND) &&
                         kind->enclosure == room->floor.enclosure;
            if (kind->type.name && !kind->is_passage &&
                enclosure_is_open(kind->enclosure) == enclosure_is_open(room->floor.enclosure) &&
                (suits || is_loose))
                g_array_append_val(types, kind->type);
        }
    }
}

static void add_cluster_types(const Restocker *restocker, const Space *room, GArray *types) {
    const ClusterTheme *cluster = &restocker->theme->cluster;
    int ground = graph_ground_level(restocker->graph);
    const GArray *own = !ground || room->floor.level == ground ? NULL
                        : room->floor.level < ground           ? cluster->upstairs
                                                               : cluster->cellars;
    if (own)
        append_all(types, own);
    else
        g_array_append_vals(types, &cluster->rooms[1], FACE_COUNT);
}

// A room keeps its part in a plot, and a ruin's space its kind.
static GArray *list_types(const Restocker *restocker, int index) {
    const Theme *theme = restocker->theme;
    const SpaceIdentity *room = &space_at(restocker->graph, index)->identity;
    GArray *types = ARRAY_OF(RoomType);
    int role = room->type ? word_index(room->type, PLOT_NAMES) : NONE;
    int kind = room->type ? word_index(room->type, RUIN_FEATURE_NAMES) : NONE;
    bool is_cluster = restocker->graph->placer == PLACER_CLUSTER;
    if (room->depth && theme->ruin.node && kind != NONE && kind < RUIN_SPACE_COUNT)
        append_all(types, theme->ruin.spaces[kind]);
    else if (*room->letters.text && theme->cluster.letter_dice)
        g_array_append_vals(types, theme->cluster.letter_rooms, LETTER_COUNT);
    else if (theme->building.node &&
             (restocker->graph->placer == PLACER_BUILDING || !theme->cluster.node))
        add_house_types(restocker, space_at(restocker->graph, index), types);
    else if (theme->cluster.node && (is_cluster || !theme->dungeon.node))
        add_cluster_types(restocker, space_at(restocker->graph, index), types);
    else if (theme->dungeon.node && role != NONE)
        append_all(types,
                   plot_room_types(&theme->dungeon, restocker->graph, (PlotRole)role, index));
    else
        add_dungeon_types(theme, types);
    if (!types->len)
        add_tunnel_types(theme, types);
    if (!types->len && theme->ruin.node)
        append_all(types, theme->ruin.spaces[RUIN_CHAMBER]);
    return types;
}

// The names of the rooms that lie near it, or are linked to it.
static GHashTable *list_neighbours(const Graph *graph, int room, Rect near) {
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree bool *is_linked = g_new0(bool, space_count(graph));
    FOR_EACH (const Link, link, graph->links)
        if (link_is_inner(link) && (link->from == room || link->to == room))
            is_linked[link_other_end(link, room)] = true;
    for (int i = 0; i < space_count(graph); i++) {
        const Space *other = space_at(graph, i);
        bool is_near = other->floor.level == space_at(graph, room)->floor.level &&
                       rect_distance(space_bounds(other), near) <= NEIGHBOUR_CELLS;
        if (other->identity.name && (is_linked[i] || is_near))
            g_hash_table_add(names, g_strdup(other->identity.name));
    }
    return names;
}

static int misfit_of_floor(const RestockAim *aim, const Space *trial) {
    Shape shape = trial->floor.shape;
    int misfit = (shape == SHAPE_CAVE) != (aim->shape == SHAPE_CAVE) ? MISFIT_CAVE : 0;
    if (!trial->wish.furnishings->len)
        misfit += MISFIT_BARE;
    int floor = aim->size.w * aim->size.h;
    int wanted = trial->wish.size.w * trial->wish.size.h;
    if (floor && shape != SHAPE_RECT && shape != aim->shape)
        misfit += MISFIT_SHAPE;
    if (floor && (2 * wanted > 3 * floor || 2 * floor > 5 * wanted))
        misfit += MISFIT_SIZE;
    return misfit;
}

static int misfit_of_words(const Restocker *restocker, GHashTable *neighbours, const Space *room,
                           const Space *trial) {
    int misfit = trial->wish.is_deserted && room->contents.people->len ? MISFIT_DESERTED : 0;
    FOR_EACH (const Note, note, trial->contents.notes)
        if (g_hash_table_contains(restocker->said, note->text))
            misfit += MISFIT_REPEATED_NOTE;
    if (g_hash_table_contains(neighbours, trial->identity.name))
        misfit += MISFIT_TWIN;
    if (g_hash_table_contains(restocker->said, trial->identity.name))
        misfit += MISFIT_REPEATED_NAME;
    return misfit;
}

// Other notes lead to these, or they are about a way. One that is about old furniture goes with it.
static bool outlasts_contents(const Graph *graph, const Space *room, const Note *note) {
    if (note->role == NOTE_CLUE || note->lock || g_strcmp0(note->about, room->identity.id) == 0)
        return true;
    FOR_EACH (const Link, link, graph->links)
        if (g_strcmp0(note->about, link->id) == 0)
            return true;
    return false;
}

static void take_over(Graph *graph, int index, const Space *trial, const char *name) {
    Space *room = space_at(graph, index);
    SpaceIdentity *identity = &room->identity;
    if (!identity->depth && (!identity->type || word_index(identity->type, PLOT_NAMES) == NONE))
        identity->type = graph_keep(graph, trial->identity.type);
    identity->name = graph_keep(graph, name ? name : trial->identity.name);
    identity->adjusted = "contents rolled again";
    g_array_set_size(identity->traits, 0);
    room->wish.interior_name = NULL;
    room->wish.is_deserted = trial->wish.is_deserted;
    room->wish.interior = trial->wish.interior;
    g_array_set_size(room->wish.furnishings, 0);
    append_all(room->wish.furnishings, trial->wish.furnishings);
    FOR_EACH (Furnishing, furnishing, room->wish.furnishings)
        furnishing->told = (Telling){0};
    g_autoptr(GArray) old = g_array_copy(room->contents.notes);
    g_array_set_size(room->contents.notes, 0);
    FOR_EACH (const Note, note, trial->contents.notes)
        graph_add_note(graph, index, *note);
    FOR_EACH (const Note, note, old)
        g_array_append_vals(room->contents.notes, note, outlasts_contents(graph, room, note));
}

// Returns the best of the tries that it adds to `trials`.
static const Space *try_types(const Restocker *restocker, const GArray *types, int room,
                              const RestockAim *aim, Graph *trials) {
    const Space *old = space_at(restocker->graph, room);
    g_autoptr(GHashTable) neighbours = list_neighbours(restocker->graph, room, aim->near);
    int best = 0;
    int least = G_MAXINT;
    for (int i = 0; i < TRIES && least > 0; i++) {
        int index = graph_add_space(trials, "trial", SPACE_ROOM, old->floor.level);
        int choice = random_below(narrator_random(restocker->narrator), length_of(types));
        room_type_apply(&AT(types, RoomType, choice), restocker->narrator, trials, index);
        if (old->identity.depth && !space_at(trials, index)->contents.notes->len)
            narrate_from(restocker->narrator, "chamber-contents", trials, index);
        const Space *trial = space_at(trials, index);
        int misfit =
            misfit_of_floor(aim, trial) + misfit_of_words(restocker, neighbours, old, trial);
        best = misfit < least ? index : best;
        least = MIN(misfit, least);
    }
    return space_at(trials, best);
}

RestockAim restock_aim_at(const Space *room) {
    Rect bounds = space_bounds(room);
    return (RestockAim){.size = {bounds.w, bounds.h}, .shape = room->floor.shape, .near = bounds};
}

bool restock_room(Restocker *restocker, int room, const RestockAim *aim, Figure *figure,
                  GError **error) {
    const SpaceIdentity *identity = &space_at(restocker->graph, room)->identity;
    g_autoptr(GArray) named =
        aim->name ? theme_room_types_named(restocker->theme, aim->name) : NULL;
    g_autoptr(GArray) types =
        named && named->len ? g_array_ref(named) : list_types(restocker, room);
    if (!types->len)
        return fail(error, ERROR_USAGE,
                    "the theme has no kind of room to put in %d; name another with --theme",
                    identity->number);
    g_autoptr(Graph) trials = graph_new();
    const Space *best = try_types(restocker, types, room, aim, trials);
    if (named && !named->len)
        warn(
            restocker->warnings,
            "the theme has no '%s', so room %d is described and furnished like its '%s'; the steps note, put and take change that",
            aim->name, identity->number, best->identity.name);
    graph_keep_catalogue(restocker->graph, tables_catalogue(restocker->theme->tables));
    take_over(restocker->graph, room, best, aim->name);
    remember(restocker, space_at(restocker->graph, room));
    int least = shape_least_side(best->floor.shape);
    *figure =
        aim->size.w
            ? (Figure){.shape = aim->shape, .size = aim->size}
            : (Figure){.shape = best->floor.shape,
                       .size = {MAX(best->wish.size.w, least), MAX(best->wish.size.h, least)}};
    return narrator_check(restocker->narrator, error);
}
