// Dice expressions: 3d6+2, d%, 4d6kh3, 2d6*10, the German 3W6, and the plus-minus die pm6.
#ifndef ROLLMAP_DICE_EXPRESSION_H
#define ROLLMAP_DICE_EXPRESSION_H

#include "dice/table_dice.h"

enum { MOST_DICE_TERMS = 16 };

// `count` dice of `sides` faces, of which `keep` count, times `factor`. A constant has no dice.
typedef struct {
    int count, sides, keep;
    bool keep_lowest, is_plus_minus;
    int factor;
} DiceTerm;

typedef struct {
    DiceTerm terms[MOST_DICE_TERMS];
    int term_count;
} DiceExpression;

// Whether text is meant as dice, well formed or not, rather than as a name.
bool dice_look_like(const char *text);
bool dice_parse(const char *text, DiceExpression *expression, GError **error);
int dice_count(const DiceExpression *expression);
// `faces` (of int) gets each face as rolled, unless it is NULL.
int64_t dice_roll(const DiceExpression *expression, TableDice *dice, GArray *faces);

// Odd faces count against, and even ones for.
static inline int plus_minus_value(int face) {
    return face % 2 ? -face : face;
}

#endif
