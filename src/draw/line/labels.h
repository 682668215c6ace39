// Finds clear spots for a level's numbers and captions.
#ifndef ROLLMAP_DRAW_LINE_LABELS_H
#define ROLLMAP_DRAW_LINE_LABELS_H

#include "draw/line/plan.h"
#include "draw/outline/obstacles.h"

// Adds each label to the obstacles.

void place_labels(Plan *plan, const Map *map, const Grid *owners, Obstacles *obstacles,
                  const PlanOptions *options);

#endif
