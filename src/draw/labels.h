// Finds clear spots for a level's numbers and captions.
#ifndef ROLLMAP_DRAW_LABELS_H
#define ROLLMAP_DRAW_LABELS_H

#include "draw/plan.h"

// The plan must have its walls and stamps.
void place_labels(Plan *plan, const Map *map, const Grid *owners, const Typesetter *setter,
                  const Phrases *phrases);

#endif
