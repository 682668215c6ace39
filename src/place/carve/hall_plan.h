// One roll of a hall's pattern, in the hall's own frame: x is the distance from its axis, and y
// runs from its foot to its head.
#ifndef ROLLMAP_PLACE_CARVE_HALL_PLAN_H
#define ROLLMAP_PLACE_CARVE_HALL_PLAN_H

#include "dice/random.h"
#include "model/hall.h"

typedef struct {
    HallPart part;
    int start, length, width;
} RolledBay;

enum { MOST_HALL_ROWS = 64, ROCK_PILLAR_SIDE = 2 };

typedef struct {
    Size size; // across by along
    RolledBay bays[MOST_HALL_PARTS];
    int bay_count;
    bool has_niche[MOST_HALL_ROWS]; // a pair of them, in each row
} HallPlan;

// Returns false if this roll's parts do not fit the size.
bool hall_plan_roll(const HallPattern *pattern, Size size, Random *random, HallPlan *plan);
// The wall on one side, from foot to head, as an array of Vec.
GArray *hall_plan_wall(const HallPlan *plan);
// The cells in one row, niches included.
int hall_row_width(const GArray *wall, Size size, int row);
// Appends, as Point, the pillars on one side: twice their distance from the axis, and their row.
void hall_plan_pillars(const HallPlan *plan, GArray *pillars);
// Likewise for the pillars of rock, each by its cell that is nearest to the axis and the foot.
void hall_plan_rock_pillars(const HallPlan *plan, GArray *pillars);

#endif
