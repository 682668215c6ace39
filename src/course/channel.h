// What a channel has beside its line: outfalls, culverts and basins.
#ifndef ROLLMAP_COURSE_CHANNEL_H
#define ROLLMAP_COURSE_CHANNEL_H

#include "course/track.h"
#include "dice/random.h"

// Leads one end of a line (of Point) on to a wall of its room and out through the rock, if there is
// a clear way.
void add_outfall(const Bed *bed, GArray *line, bool is_last_end);
// How many cells a channel may run on through rock from a cell by a wall, up to `most`.
int measure_outfall(const Bed *bed, Point cell, Side side, int most);
// It goes under the floor wherever there is no room to walk beside it.
void add_culverts(const Bed *bed, const Track *track, Course *channel);
// In the largest rooms that it crosses.
void add_basins(const Bed *bed, const Track *track, Course *channel, Random *random);
// Whether it lies in one space, with a walkway all round.
bool basin_fits(const Bed *bed, Rect basin);

#endif
