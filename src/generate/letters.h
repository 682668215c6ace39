// The cluster's variant with letter dice.
#ifndef ROLLMAP_GENERATE_LETTERS_H
#define ROLLMAP_GENERATE_LETTERS_H

#include "theme/cluster_theme.h"

// Draws one of the theme's dice, and reads it as `cube` lies.
Lettering letters_roll(const ClusterTheme *theme, Cube cube, Random *random);
// What two letters that touch put between their rooms.
WallResult letters_read_pair(const ClusterTheme *theme, char one, char other);

#endif
