// Every pair of rooms is rated as climax and reward. The puzzle then takes a room that a party must
// pass, if there is one, and the setback comes as late as it can.
#include "generate/plot.h"

#include "model/walk.h"

// What makes a good pair, the weightiest first.
enum {
    RATING_OPEN_WAY = 100, // to the climax
    RATING_PER_DEPTH = 8,  // of the climax
    RATING_BEHIND = 12,    // for a reward that only the climax leads to
    RATING_NEXT_DOOR = 2,
};

// How many other rooms are cut off, or lie farther in, for a party that shuns `room`.
static int count_rooms_beyond(const Graph *graph, int room, WalkKind kind, bool only_cut_off) {
    g_autofree int *before = walk_distances(graph, END_OUTSIDE, kind);
    g_autofree int *after = walk_distances_without(graph, room, kind);
    int count = 0;
    for (int i = 0; i < space_count(graph); i++)
        count += i != room && after[i] != before[i] && (after[i] == NONE || !only_cut_off);
    return count;
}

static bool guards_a_way(const Graph *graph, int room) {
    return count_rooms_beyond(graph, room, WALK_OPEN_WAYS, false) > 0;
}

static int count_ways(const Graph *graph, int room, int other) {
    int count = 0;
    FOR_EACH (const Link, link, graph->links)
        count += (link->from == room || link->to == room) &&
                 (other == NONE || link_other_end(link, room) == other);
    return count;
}

// The climax is in a farthest room, or just before one that holds the reward. It is never next to
// the entrance if another room is not. Returns G_MININT for a pair that breaks this.
static int rate_pair(const Graph *graph, const int *depths, int climax, int reward) {
    int deepest = 0;
    for (int room = 0; room < space_count(graph); room++)
        deepest = MAX(deepest, depths[room]);
    bool is_next_door = count_ways(graph, reward, climax) > 0;
    bool is_just_before = is_next_door && depths[reward] == deepest &&
                          depths[climax] == deepest - 1 && depths[climax] > 1;
    if (depths[climax] < deepest && !is_just_before)
        return G_MININT;
    g_autofree int *open = walk_distances_without(graph, reward, WALK_UNLOCKED_WAYS);
    return RATING_OPEN_WAY * (open[climax] != NONE) + RATING_PER_DEPTH * depths[climax] +
           RATING_BEHIND * (is_next_door && count_ways(graph, reward, NONE) == 1) +
           RATING_NEXT_DOOR * is_next_door + depths[reward];
}

// Nothing lies beyond the reward, so its locks bar no other room. A pair always exists: two rooms
// or more have nothing beyond them, and if the entrance is one of just two, the other is deepest.
static void cast_climax_and_reward(const Graph *graph, const int *depths, Plot *plot) {
    int best = G_MININT;
    for (int reward = 1; reward < space_count(graph); reward++) {
        if (count_rooms_beyond(graph, reward, WALK_SECRETS_TOO, true) > 0)
            continue;
        for (int climax = 1; climax < space_count(graph); climax++) {
            int rating = climax == reward ? G_MININT : rate_pair(graph, depths, climax, reward);
            if (rating > best) {
                best = rating;
                plot->rooms[PLOT_CLIMAX] = climax;
                plot->rooms[PLOT_REWARD] = reward;
            }
        }
    }
}

static bool has_role(const Plot *plot, int room) {
    for (PlotRole role = 0; role < PLOT_COUNT; role++)
        if (plot->rooms[role] == room)
            return true;
    return false;
}

static int rate_for_role(const Graph *graph, const int *depths, const Plot *plot, PlotRole role,
                         int room) {
    int climax = plot->rooms[PLOT_CLIMAX];
    if (role == PLOT_SETBACK)
        return 2 * depths[room] + count_ways(graph, room, climax);
    g_autofree int *without = walk_distances_without(graph, room, WALK_OPEN_WAYS);
    return space_count(graph) * ((without[climax] == NONE) + guards_a_way(graph, room)) -
           depths[room];
}

static void cast_role(const Graph *graph, const int *depths, Plot *plot, PlotRole role) {
    int best = G_MININT;
    for (int room = 1; room < space_count(graph); room++) {
        int rating =
            has_role(plot, room) ? G_MININT : rate_for_role(graph, depths, plot, role, room);
        if (rating > best) {
            best = rating;
            plot->rooms[role] = room;
        }
    }
}

Plot plot_cast(const Graph *graph) {
    g_autofree int *depths = walk_distances(graph, 0, WALK_SECRETS_TOO);
    Plot plot = {.rooms[PLOT_GUARDIAN] = 0};
    cast_climax_and_reward(graph, depths, &plot);
    cast_role(graph, depths, &plot, PLOT_PUZZLE);
    cast_role(graph, depths, &plot, PLOT_SETBACK);
    return plot;
}

void plot_lock_reward(Graph *graph, const Plot *plot) {
    int reward = plot->rooms[PLOT_REWARD];
    FOR_EACH (Link, link, graph->links) {
        if ((link->from != reward && link->to != reward) ||
            link_other_end(link, reward) == plot->rooms[PLOT_CLIMAX])
            continue;
        link->way.kind = SYMBOL_DOOR;
        link->way.lock = LOCK_PLAIN;
        link->key = plot->rooms[PLOT_CLIMAX];
    }
}

// Works back from the climax, by the shortest way round the reward, to where a party can get.
void plot_clear_way_to_climax(Graph *graph, const Plot *plot) {
    int reward = plot->rooms[PLOT_REWARD];
    g_autofree int *open = walk_distances_without(graph, reward, WALK_UNLOCKED_WAYS);
    g_autofree int *depths = walk_distances_without(graph, reward, WALK_SECRETS_TOO);
    for (int room = plot->rooms[PLOT_CLIMAX]; open[room] == NONE;) {
        Link *way_in = link_at(graph, 0);
        while (!link_is_inner(way_in) || link_follow(way_in, room) == NONE ||
               depths[link_follow(way_in, room)] != depths[room] - 1)
            way_in++;
        if (way_in->way.lock || way_in->way.secret)
            way_in->adjusted = "a plain door, as no open way led to the climax";
        way_in->way.lock = LOCK_NONE;
        way_in->way.secret = false;
        room = link_follow(way_in, room);
    }
}

const GArray *plot_room_types(const DungeonTheme *theme, const Graph *graph, PlotRole role,
                              int room) {
    return role == PLOT_PUZZLE && theme->prize_puzzles->len && !guards_a_way(graph, room)
               ? theme->prize_puzzles
               : theme->roles[role];
}
