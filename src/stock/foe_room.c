#include "stock/foe_room.h"

#include "model/walk.h"

enum { FEWEST_ROOMS_BEFORE = 3 };

bool is_climax(const Space *space) {
    return g_strcmp0(space->identity.type, PLOT_NAMES[PLOT_CLIMAX]) == 0;
}

// For each space, the fewest numbered rooms that a party passes through to reach it, counted as far
// as FEWEST_ROOMS_BEFORE. Passages do not count, since nothing happens in them.
static int *count_rooms_before(const Graph *graph) {
    int *counts = ints_new(space_count(graph), FEWEST_ROOMS_BEFORE);
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autoptr(GArray) queue = ARRAY_OF(int);
    FOR_EACH (const Link, link, graph->links) {
        int first = link_follow(link, END_OUTSIDE);
        if (first != NONE) {
            counts[first] = 0;
            append_int(queue, first);
        }
    }
    for (int i = 0; i < length_of(queue); i++) {
        int here = AT(queue, int, i);
        int count = counts[here] + (space_at(graph, here)->identity.number > 0);
        FOR_EACH (const int, index, bucket_at(links, here)) {
            int next = link_follow(link_at(graph, *index), here);
            if (next != NONE && count < counts[next]) {
                counts[next] = count;
                append_int(queue, next);
            }
        }
    }
    return counts;
}

// How far a party has to go for each space. A lock that must be opened on the way counts as a
// detour for the farthest key.
static int *measure_journeys(const Plotter *plotter, const int *open) {
    g_autofree int *unlocked = walk_distances(plotter->graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    int *journeys = ints_new(space_count(plotter->graph), 0);
    int farthest_key = 0;
    FOR_EACH (const Link, link, plotter->graph->links)
        if (link->way.lock && link->key != NONE)
            farthest_key = MAX(farthest_key, plotter->distances[link->key]);
    FOR_EACH (const int, room, plotter->rooms) {
        bool is_locked_away = unlocked[*room] == NONE && open[*room] != NONE;
        journeys[*room] = MAX(plotter->distances[*room], is_locked_away ? farthest_key + 1 : 0);
    }
    return journeys;
}

// A foe may be a dragon, and is seldom alone.
static int rate_floor(const Space *space) {
    enum { LARGE_ENOUGH = 90, TOO_SMALL = 36 };
    int cells = space_cell_count(space);
    return 2 * MIN(cells, LARGE_ENOUGH) - 12 * MAX(TOO_SMALL - cells, 0) +
           600 * (space->identity.kind == SPACE_ROOM) - 160 * space->wish.is_deserted;
}

// A ruin's space keeps all its own words beside the foe's, so there a plain chamber is worth a
// shorter journey.
static int rate_plainness(const Plotter *plotter, int room) {
    const Space *space = plotter_space(plotter, room);
    int load = plotter_load(plotter, room);
    if (space->identity.depth == 0)
        return -load / 3;
    int rating = -3 * load / 2 - 100 * (space->wish.corridor.breadth > 0);
    FOR_EACH (const Note, note, space->contents.notes)
        rating -= 60 * note->secret + 200 * (note->role == NOTE_ENCOUNTER);
    return rating;
}

int choose_foe_room(const Plotter *plotter) {
    g_autofree int *open = walk_distances(plotter->graph, END_OUTSIDE, WALK_OPEN_WAYS);
    g_autofree int *journeys = measure_journeys(plotter, open);
    g_autofree int *before = count_rooms_before(plotter->graph);
    int farthest = 0;
    FOR_EACH (const int, room, plotter->rooms)
        farthest = MAX(farthest, journeys[*room]);
    int best = NONE;
    int best_rating = G_MININT;
    FOR_EACH (const int, room, plotter->rooms) {
        const Space *space = plotter_space(plotter, *room);
        if (is_climax(space))
            return *room;
        bool needs_detour = journeys[*room] > plotter->distances[*room];
        int nearness = (needs_detour ? 0 : FEWEST_ROOMS_BEFORE - before[*room]) +
                       2 * (space->identity.number <= FEWEST_ROOMS_BEFORE);
        int rating = 200 * space->floor.level + 40 * journeys[*room] - 150 * nearness +
                     rate_floor(space) + 100 * (open[*room] != NONE) +
                     rate_plainness(plotter, *room);
        if (5 * journeys[*room] >= 3 * farthest && rating > best_rating) {
            best = *room;
            best_rating = rating;
        }
    }
    return best;
}
