#include "stock/plotter.h"

#include "base/limits.h"
#include "base/words.h"
#include "model/ids.h"
#include "model/walk.h"
#include "stock/map_load.h"
#include <string.h>

static Buckets *list_features(const Map *map) {
    Buckets *features = buckets_new(space_count(map->graph));
    Grid *owners[LIMIT_LEVELS + 1] = {0};
    for (int i = 0; i < length_of(map->features); i++) {
        const Feature *feature = feature_at(map, i);
        if (!owners[feature->level])
            owners[feature->level] = map_owners(map, feature->level, 0);
        buckets_add(features,
                    grid_get(owners[feature->level], (Point){feature->cells.x, feature->cells.y}),
                    i);
    }
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        g_free(owners[level]);
    return features;
}

// A room's depth is its level. On a map of one level, the farther half is at depth 2.
static void find_depths(Plotter *plotter) {
    int farthest = 0;
    FOR_EACH (const int, room, plotter->rooms)
        farthest = MAX(farthest, plotter->distances[*room]);
    bool has_levels = graph_deepest_level(plotter->graph) > 1;
    for (int i = 0; i < space_count(plotter->graph); i++)
        plotter->depths[i] = has_levels ? plotter_space(plotter, i)->floor.level
                                        : 1 + (2 * plotter->distances[i] > farthest + 1);
}

// A room's type comes from the name that it had before any roll.
static bool *find_renamed(const Graph *graph) {
    bool *is_renamed = g_new0(bool, space_count(graph));
    for (int i = 0; i < space_count(graph); i++) {
        const SpaceIdentity *identity = &space_at(graph, i)->identity;
        g_autofree char *slug = identity->name ? word_slug(identity->name) : NULL;
        is_renamed[i] = slug && identity->type && !g_str_equal(slug, identity->type);
    }
    return is_renamed;
}

Plotter *plotter_new(Map *map, const Request *request) {
    uint64_t seed = stream_seed(request->seed, STREAM_ADVENTURE);
    Plotter *plotter = g_new(Plotter, 1);
    *plotter = (Plotter){.map = map,
                         .graph = map->graph,
                         .request = request,
                         .theme = &request->voice->adventure,
                         .narrator = narrator_of_map(request->voice->tables, seed, request->seed),
                         .random = random_stream(seed, STREAM_ADVENTURE),
                         .rooms = ARRAY_OF(int),
                         .distances = walk_distances(map->graph, END_OUTSIDE, WALK_SECRETS_TOO),
                         .depths = ints_new(space_count(map->graph), 1),
                         .map_loads = estimate_map_loads(map),
                         .is_renamed = find_renamed(map->graph),
                         .features = list_features(map),
                         .foe = NONE,
                         .camps = ARRAY_OF(int),
                         .factions = g_ptr_array_new(),
                         .rovers = ARRAY_OF(Rover),
                         .orders = ARRAY_OF(FurnitureOrder),
                         .places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    narrator_set_scope(plotter->narrator, SCOPE_ADVENTURE, plotter->theme->tables);
    narrator_deal_in_turn(plotter->narrator);
    for (int i = 0; i < space_count(map->graph); i++)
        if (space_at(map->graph, i)->identity.number && plotter->distances[i] != NONE)
            append_int(plotter->rooms, i);
    find_depths(plotter);
    return plotter;
}

void plotter_free(Plotter *plotter) {
    narrator_free(plotter->narrator);
    g_array_unref(plotter->rooms);
    g_free(plotter->distances);
    g_free(plotter->depths);
    g_free(plotter->map_loads);
    g_free(plotter->is_renamed);
    buckets_free(plotter->features);
    g_array_unref(plotter->camps);
    g_ptr_array_unref(plotter->factions);
    g_array_unref(plotter->rovers);
    g_array_unref(plotter->orders);
    g_hash_table_unref(plotter->places);
    g_free(plotter);
}

void plotter_give_text(Plotter *plotter, const char *name, const char *text) {
    narrator_give(plotter->narrator, name, &(Note){.text = text});
}

void plotter_give_room(Plotter *plotter, const char *name, int room, Note speaks_of) {
    narrator_give_room(plotter->narrator, name, room == NONE ? NULL : plotter_space(plotter, room),
                       speaks_of);
}

static void add_note_like(Plotter *plotter, int room, Note note, Note like) {
    if (!note.text)
        return;
    note.secret |= like.secret;
    note.role = note.role ? note.role : like.role;
    note.about = like.about ? like.about : note.about;
    note.lock = like.lock ? like.lock : note.lock;
    note.value = like.value;
    graph_add_note(plotter->graph, room, note);
}

// Of a roll's two notes, both are the encounter, but only the secret one has any other role.
bool plotter_tell(Plotter *plotter, const char *table, int room, Note like) {
    narrator_set_depth(plotter->narrator, plotter->depths[room]);
    Narration told = narrate_roll(plotter->narrator, table, AS_SENTENCE, plotter->graph);
    Note other = {.role = like.role == NOTE_ENCOUNTER ? like.role : NOTE_PLAIN,
                  .secret = like.secret,
                  .about = like.about,
                  .lock = like.lock};
    add_note_like(plotter, room, told.text, told.secret.text ? other : like);
    add_note_like(plotter, room, told.secret, like);
    FOR_EACH (const Furnishing, furnishing, told.furnishings)
        g_array_append_vals(plotter->orders,
                            &(FurnitureOrder){.space = room, .furnishing = *furnishing}, 1);
    if (told.wanders)
        g_array_append_vals(plotter->rovers, &(Rover){room, told.wanders}, 1);
    return told.text.text || told.secret.text;
}

bool plotter_tell_new(Plotter *plotter, const char *table, int room, Note like) {
    enum { MOST_ROOMS = 40 };
    narrator_deal_once(plotter->narrator, length_of(plotter->rooms) <= MOST_ROOMS);
    bool is_told = plotter_tell(plotter, table, room, like);
    narrator_deal_once(plotter->narrator, false);
    return is_told;
}

// One rumour is enough for any one thing of the map, such as a trap.
static bool repeats_line(const StoryLine *line, const StoryLine *like, const Note *note) {
    return line->kind == like->kind && g_strcmp0(line->name, like->name) == 0 &&
           (g_strcmp0(line->note.text, note->text) == 0 ||
            (line->kind == STORY_RUMOUR && note->about &&
             g_strcmp0(line->note.about, note->about) == 0));
}

bool plotter_add_line(Plotter *plotter, const char *table, StoryLine like) {
    bool is_name = like.kind == STORY_FOE || like.kind == STORY_WEAKNESS;
    Note note =
        narrate_roll(plotter->narrator, table, is_name ? AS_PHRASE : AS_SENTENCE, plotter->graph)
            .text;
    FOR_EACH (const StoryLine, line, plotter->graph->story)
        if (repeats_line(line, &like, &note))
            return false;
    note.about = like.note.about ? like.note.about : note.about;
    like.note = note;
    if (note.text)
        graph_add_story_line(plotter->graph, like);
    return note.text != NULL;
}

void plotter_place_orders(Plotter *plotter) {
    if (!plotter->orders->len)
        return;
    fill_furniture_orders(plotter->map, plotter->orders, &plotter->random);
    g_array_set_size(plotter->orders, 0);
    map_give_ids(plotter->map);
    buckets_free(plotter->features);
    plotter->features = list_features(plotter->map);
}

int plotter_load(const Plotter *plotter, int room) {
    int load = plotter->map_loads[room];
    FOR_EACH (const Note, note, plotter_space(plotter, room)->contents.notes)
        load += (int)strlen(note->text);
    return load;
}

typedef struct {
    int room, load;
} LoadedRoom;

static int compare_loads(const void *a, const void *b) {
    return ((const LoadedRoom *)a)->load - ((const LoadedRoom *)b)->load;
}

GArray *plotter_quiet_rooms(Plotter *plotter, int depth) {
    enum { CHANCE_CHARACTERS = 60 };
    g_autoptr(GArray) loaded = ARRAY_OF(LoadedRoom);
    FOR_EACH (const int, room, plotter->rooms)
        if (*room != plotter->foe && (!depth || plotter->depths[*room] == depth))
            g_array_append_vals(
                loaded,
                &(LoadedRoom){*room, plotter_load(plotter, *room) +
                                         random_below(&plotter->random, CHANCE_CHARACTERS)},
                1);
    g_array_sort(loaded, compare_loads);
    GArray *rooms = ARRAY_OF(int);
    FOR_EACH (const LoadedRoom, one, loaded)
        append_int(rooms, one->room);
    return rooms;
}
