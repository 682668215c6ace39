// Builds the levels, and then what makes them one place: flights, entrances and a secret shortcut.
#include "generate/loops.h"

#include "base/limits.h"
#include "generate/architecture.h"
#include "generate/sections.h"
#include "model/walk.h"

enum {
    MIDDLE_ENTRY_PERCENT = 35,
    STAIRS_ONWARD_PERCENT = 50,
    ROOMS_PER_ENTRANCE = 25, // past the first two
    LONG_WAY_ROUND = 3,      // the links that a shortcut should save
    SHORTCUT_TRIALS = 40,
};

typedef struct {
    Generator generator;
    int levels;
    Storey storeys[LIMIT_LEVELS + 1];
    Buckets *links; // of each room, within its level
    int *extras;    // for each room, its flights and entrances
} Dungeon;

static void add_way(Dungeon *dungeon, int from, int to, Way way) {
    graph_add_link(dungeon->generator.graph, from, to, way);
    if (end_is_space(from))
        dungeon->extras[from]++;
    if (end_is_space(to))
        dungeon->extras[to]++;
}

// A room with space to spare, about `distance` links from another on its level.
static int pick_room(Dungeon *dungeon, int start, int distance) {
    const Graph *graph = dungeon->generator.graph;
    g_autofree int *distances = ints_new(space_count(graph), NONE);
    g_autoptr(GArray) queue = ARRAY_OF(int);
    append_int(queue, start);
    distances[start] = 0;
    int best = start;
    int best_rating = G_MININT;
    for (int i = 0; i < length_of(queue) && distances[AT(queue, int, i)] <= distance + 1; i++) {
        int room = AT(queue, int, i);
        const Space *space = space_at(graph, room);
        int rating = MIN(space->wish.size.w * space->wish.size.h, 25) -
                     12 * ABS(distances[room] - distance) - 40 * dungeon->extras[room] -
                     (space->floor.shape == SHAPE_RECT ? 0 : 6) +
                     random_below(&dungeon->generator.dice, 8);
        if (rating > best_rating && (i > 0 || distance == 0)) {
            best_rating = rating;
            best = room;
        }
        FOR_EACH (const int, index, bucket_at(dungeon->links, room)) {
            int next = link_other_end(link_at(graph, *index), room);
            if (distances[next] == NONE) {
                distances[next] = distances[room] + 1;
                append_int(queue, next);
            }
        }
    }
    return best;
}

static int any_room(Dungeon *dungeon, int level) {
    const Storey *storey = &dungeon->storeys[level];
    return pick_room(
        dungeon, storey->first_room + random_below(&dungeon->generator.dice, storey->room_count),
        0);
}

// The two flights are as many links apart above as below, so that they line up without long
// passages. The link that skips a level stays near them for the same reason.
static void join_levels(Dungeon *dungeon) {
    static const Symbol SECOND_KINDS[] = {SYMBOL_SPIRAL, SYMBOL_LADDER, SYMBOL_STAIRS};
    Random *dice = &dungeon->generator.dice;
    int skipped = dungeon->levels > 2 ? random_between(dice, 2, dungeon->levels - 1) : NONE;
    int shaft_top = NONE;
    for (int level = 1, upper = any_room(dungeon, 1); level < dungeon->levels; level++) {
        int lower = any_room(dungeon, level + 1);
        add_way(dungeon, upper, lower, (Way){.kind = SYMBOL_STAIRS});
        int apart = dungeon->storeys[level].room_count < 6 ? 1 : random_between(dice, 2, 3);
        int second_upper = pick_room(dungeon, upper, apart);
        int second_lower = pick_room(dungeon, lower, apart);
        add_way(dungeon, second_upper, second_lower,
                (Way){.kind = SECOND_KINDS[random_below(dice, COUNT_OF(SECOND_KINDS))]});
        if (level + 1 == skipped)
            shaft_top = pick_room(dungeon, upper, 1);
        if (level == skipped)
            add_way(dungeon, shaft_top, pick_room(dungeon, lower, 1), (Way){.kind = SYMBOL_SHAFT});
        upper = pick_room(dungeon, lower, 1);
    }
}

static void add_entrances(Dungeon *dungeon) {
    static const Way BACK_WAYS[] = {{.kind = SYMBOL_OPEN},
                                    {.kind = SYMBOL_DOOR},
                                    {.kind = SYMBOL_PORTCULLIS},
                                    {.kind = SYMBOL_LADDER}};
    Random *dice = &dungeon->generator.dice;
    int rooms = dungeon->generator.request->rooms;
    bool is_entered_midway = dungeon->levels > 2 && random_percent(dice, MIDDLE_ENTRY_PERCENT);
    int main_level = is_entered_midway ? random_between(dice, 2, dungeon->levels - 1) : 1;
    Side side = (Side)random_below(dice, SIDE_COUNT);
    add_way(dungeon, END_OUTSIDE, dungeon->storeys[main_level].gates[side],
            (Way){.kind = is_entered_midway ? SYMBOL_OPEN : SYMBOL_STAIRS});
    static const int TURNS[] = {2, 1, 3};
    for (int i = 0; i < MIN(1 + rooms / ROOMS_PER_ENTRANCE, COUNT_OF(TURNS)) && rooms > 5; i++) {
        int room = dungeon->storeys[1].gates[side_turn(side, TURNS[i])];
        if (main_level == 1 && room == dungeon->storeys[1].gates[side])
            room = pick_room(dungeon, room, 1);
        add_way(dungeon, END_OUTSIDE, room, BACK_WAYS[random_below(dice, COUNT_OF(BACK_WAYS))]);
    }
    if (dungeon->levels == 1 && random_percent(dice, STAIRS_ONWARD_PERCENT))
        add_way(dungeon, pick_room(dungeon, dungeon->storeys[1].gates[side], 4), END_UNCHARTED,
                (Way){.kind = SYMBOL_STAIRS});
}

// The links between a link's ends for a party that does not find it, or 0 if there is no such way
// in both directions.
static int measure_way_round(Graph *graph, Link *link) {
    Way way = link->way;
    link->way.secret = true;
    g_autofree int *there = walk_distances(graph, link->from, WALK_OPEN_WAYS);
    g_autofree int *back = walk_distances(graph, link->to, WALK_OPEN_WAYS);
    link->way = way;
    return MAX(MIN(there[link->to], back[link->from]), 0);
}

// Keeps a secret shortcut that a pattern made, or else hides the plain way that saves the most.
static void hide_shortcut(Dungeon *dungeon) {
    Graph *graph = dungeon->generator.graph;
    int count = link_count(graph);
    int first = random_below(&dungeon->generator.dice, count);
    Link *best = NULL;
    int best_rating = 0;
    for (int i = 0, trials = 0; i < count && (trials < SHORTCUT_TRIALS || !best); i++) {
        Link *link = link_at(graph, (first + i) % count);
        if (!link_is_inner(link) || link_changes_level(graph, link))
            continue;
        trials++;
        int way_round = measure_way_round(graph, link);
        if (link->way.secret && way_round >= LONG_WAY_ROUND)
            return;
        // A lock or a drop is part of a pattern, and gives way only if nothing else will do.
        int rating = way_round < 2 ? 0 : link->way.one_way || link->way.lock ? 1 : way_round;
        if (rating > best_rating) {
            best_rating = rating;
            best = link;
        }
    }
    if (best)
        best->way = (Way){.kind = SYMBOL_DOOR, .secret = true};
}

Graph *generate_loops(const Request *request, GError **error) {
    int least = SMALLEST_PATTERN * request->levels;
    if (request->rooms < least) {
        fail(error, ERROR_USAGE, "with %d levels, give --rooms from %d to %d", request->levels,
             least, LIMIT_SPACES);
        return NULL;
    }
    Dungeon dungeon = {.levels = request->levels};
    if (!generator_start(&dungeon.generator, request, error))
        return NULL;
    for (int level = 1; level <= request->levels; level++)
        dungeon.storeys[level] = add_storey(&dungeon.generator, level,
                                            rooms_on_level(request->rooms, request->levels, level));
    g_autoptr(Buckets) links = dungeon.links = links_by_space(dungeon.generator.graph);
    g_autofree int *extras = dungeon.extras = ints_new(request->rooms, 0);
    add_entrances(&dungeon);
    join_levels(&dungeon);
    generator_make_playable(&dungeon.generator);
    hide_shortcut(&dungeon);
    apply_architecture(&dungeon.generator, true);
    return generator_finish(&dungeon.generator, error);
}
