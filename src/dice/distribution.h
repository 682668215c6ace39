// The exact odds of each total of a dice expression.
#ifndef ROLLMAP_DICE_DISTRIBUTION_H
#define ROLLMAP_DICE_DISTRIBUTION_H

#include "base/array.h"
#include "dice/expression.h"

typedef struct {
    int64_t total;
    double odds;
} Chance;

// Returns an array of Chance from the lowest total up. The plus-minus die has no last total, so
// what is rarer than one in a trillion is left out. Fails where the work would be too much.
GArray *dice_distribution(const DiceExpression *expression, GError **error);
// The distribution of one roll less another. Likewise.
GArray *distribution_of_margin(const GArray *chances, GError **error);

#endif
