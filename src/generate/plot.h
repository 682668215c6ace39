// The plot of a small dungeon: which room has which role, and the locks that make it hold.
#ifndef ROLLMAP_GENERATE_PLOT_H
#define ROLLMAP_GENERATE_PLOT_H

#include "theme/dungeon_theme.h"

typedef struct {
    int rooms[PLOT_COUNT]; // by role
} Plot;

// For a graph of five or more rooms that is entered by the first.
Plot plot_cast(const Graph *graph);
// Locks every way to the reward but the climax's, and leaves the key at the climax.
void plot_lock_reward(Graph *graph, const Plot *plot);
// Opens the fewest doors that let a party reach the climax without a key or a search.
void plot_clear_way_to_climax(Graph *graph, const Plot *plot);
// The kinds of room that suit a role in this place. A puzzle with no way to guard guards a prize.
const GArray *plot_room_types(const DungeonTheme *theme, const Graph *graph, PlotRole role,
                              int room);

#endif
