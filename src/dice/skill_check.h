// A roll with a skill added, perhaps against a target or an opponent.
#ifndef ROLLMAP_DICE_SKILL_CHECK_H
#define ROLLMAP_DICE_SKILL_CHECK_H

#include "dice/expression.h"

typedef struct {
    DiceExpression dice;
    int skill;
    bool has_target, has_opponent;
    int target, opponent_skill;
} Check;

typedef struct {
    int64_t total, opponent_total;
    bool success; // it reaches the target, or beats the opponent
} CheckResult;

// `faces` (of int) gets each face as rolled, unless it is NULL.
CheckResult check_roll(const Check *check, TableDice *dice, GArray *faces);

#endif
