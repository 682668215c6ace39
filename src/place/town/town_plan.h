// Sets finished buildings along streets or round a green, each turned to face its street.
#ifndef ROLLMAP_PLACE_TOWN_TOWN_PLAN_H
#define ROLLMAP_PLACE_TOWN_TOWN_PLAN_H

#include "dice/random.h"
#include "model/map.h"

// Turns and moves each of `houses` (of Map), the first nearest the middle, and adds the streets to
// `town`, without names. Returns false if they do not fit within the limit on a level's extent.
bool place_town(Map *town, const GPtrArray *houses, Random *random);

#endif
