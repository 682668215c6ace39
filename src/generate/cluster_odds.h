// How often each pair of faces comes up beside each room, for people who write themes.
#ifndef ROLLMAP_GENERATE_CLUSTER_ODDS_H
#define ROLLMAP_GENERATE_CLUSTER_ODDS_H

#include "theme/theme.h"

enum { WALL_OUTCOMES = CUBE_POSITIONS };

// Of 24 equally likely shared walls of a room with `top` on top, those that show the pair.
int pair_odds(int top, int low, int high);
// The whole table, as text.
char *cluster_odds(const Theme *theme);

#endif
