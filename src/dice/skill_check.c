#include "dice/skill_check.h"

CheckResult check_roll(const Check *check, TableDice *dice, GArray *faces) {
    CheckResult result = {.total = check->skill + dice_roll(&check->dice, dice, faces)};
    if (check->has_opponent)
        result.opponent_total = check->opponent_skill + dice_roll(&check->dice, dice, faces);
    result.success =
        check->has_opponent ? result.total > result.opponent_total : result.total >= check->target;
    return result;
}
