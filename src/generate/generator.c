#include "generate/generator.h"

#include "generate/playable.h"
#include "model/walk.h"

enum { STOCKED_PERCENT = 40, KEY_SEARCH_ROOMS = 9 };

bool generator_start(Generator *generator, const Request *request, GError **error) {
    TableDice table;
    if (!table_dice_start(&table, request->dice, request->seed, error))
        return false;
    *generator = (Generator){
        .request = request,
        .theme = &request->theme->dungeon,
        .graph = graph_new(),
        .narrator = narrator_new(request->theme->tables, request->seed),
        .table = table,
        .dice = random_stream(request->seed, STREAM_SHAPE),
        .decks = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
    narrator_deal_in_turn(generator->narrator);
    return true;
}

void generator_log(Generator *generator, const char *rule, int room, int face, const char *result) {
    int faces[] = {face + 1};
    roll_log_add(
        generator->graph->log,
        (Roll){.rule = rule,
               .subject = room == NONE ? NULL : space_at(generator->graph, room)->identity.id,
               .side = SIDE_NONE,
               .faces = faces,
               .face_count = 1,
               .result = result});
}

int generator_add_room(Generator *generator, int level) {
    g_autofree char *id = g_strdup_printf("r%d", space_count(generator->graph) + 1);
    return graph_add_space(generator->graph, id, SPACE_ROOM, level);
}

void generator_deal_room(Generator *generator, int room, const GArray *types) {
    GArray *deck = g_hash_table_lookup(generator->decks, types->data);
    if (!deck)
        g_hash_table_insert(generator->decks, types->data, deck = ARRAY_OF(int));
    for (int i = 0, is_empty = deck->len == 0; is_empty && i < length_of(types); i++)
        append_int(deck, i);
    int place = random_below(narrator_random(generator->narrator), length_of(deck));
    room_type_apply(&AT(types, RoomType, AT(deck, int, place)), generator->narrator,
                    generator->graph, room);
    g_array_remove_index_fast(deck, place);
}

void generator_furnish(Generator *generator, int room, const SectionKind *section_kind) {
    generator_deal_room(generator, room, section_kind->rooms);
    if (generator->theme->stock.furnishings && random_percent(&generator->dice, STOCKED_PERCENT))
        narrate_entry(generator->narrator, &generator->theme->stock, generator->graph, room);
}

Way generator_pick_door(Generator *generator, const GArray *doors) {
    return AT(doors, Way, random_below(&generator->dice, length_of(doors)));
}

void generator_make_playable(Generator *generator) {
    if (!generator->request->strict)
        reveal_secret_doors(generator->graph);
}

// Some rooms from the lock, but among those that need no key and no search to reach.
static int choose_key_room(Generator *generator, const Buckets *links, const int *distances,
                           const Link *lock, int *seen) {
    const Graph *graph = generator->graph;
    int mark = (int)(lock - link_at(graph, 0));
    g_autoptr(GArray) near = ARRAY_OF(int);
    g_autoptr(GArray) fitting = ARRAY_OF(int);
    append_int(near, link_first_space(lock));
    seen[link_first_space(lock)] = mark;
    int beside = NONE;
    for (int i = 0;
         i < length_of(near) && (i < KEY_SEARCH_ROOMS || (!fitting->len && beside == NONE)); i++) {
        int room = AT(near, int, i);
        bool suits = distances[room] != NONE && space_at(graph, room)->identity.kind == SPACE_ROOM;
        if (suits && (room == lock->from || room == lock->to))
            beside = room;
        else if (suits)
            append_int(fitting, room);
        FOR_EACH (const int, index, bucket_at(links, room)) {
            int next = link_other_end(link_at(graph, *index), room);
            if (end_is_space(next) && seen[next] != mark) {
                seen[next] = mark;
                append_int(near, next);
            }
        }
    }
    return fitting->len ? AT(fitting, int, random_below(&generator->dice, length_of(fitting)))
                        : beside;
}

// A thing to fetch, where a room on the near side can hold it and holds no other. Any other seal
// opens to something that is done at the door.
static void give_opener(Generator *generator, Link *seal, int key_room, bool *holds_opener) {
    bool is_fetched = key_room != NONE && key_room != seal->from && key_room != seal->to &&
                      !holds_opener[key_room];
    seal->opener =
        narrate_table(generator->narrator, is_fetched ? "seal-key" : "seal", generator->graph);
    if (is_fetched) {
        seal->key = key_room;
        holds_opener[key_room] = true;
    }
}

static void stock_ways(Generator *generator) {
    Graph *graph = generator->graph;
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    g_autofree int *seen = ints_new(space_count(graph), NONE);
    g_autofree bool *holds_opener = g_new0(bool, space_count(graph));
    FOR_EACH (Link, link, graph->links) {
        if (link->way.trapped)
            link->trap = narrate_table(generator->narrator, "trap", graph);
        if (!link->way.lock || link->key != NONE)
            continue;
        int key_room = choose_key_room(generator, links, distances, link, seen);
        if (link->way.lock == LOCK_SEALED)
            give_opener(generator, link, key_room, holds_opener);
        else
            link->key = key_room;
    }
}

Graph *generator_finish(Generator *generator, GError **error) {
    g_autoptr(Graph) graph = generator->graph;
    g_autoptr(Narrator) narrator = generator->narrator;
    stock_ways(generator);
    theme_name_graph(generator->request->theme, narrator, graph);
    g_hash_table_unref(generator->decks);
    return table_dice_finish(&generator->table, generator->request->warnings, error) &&
                   narrator_check(narrator, error)
               ? g_steal_pointer(&graph)
               : NULL;
}
