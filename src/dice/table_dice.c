#include "dice/table_dice.h"

#include "base/words.h"

#include <string.h>

bool table_dice_start(TableDice *dice, const char *typed, uint64_t seed, GError **error) {
    g_autoptr(GArray) faces = ARRAY_OF(int);
    g_auto(GStrv) words = g_strsplit_set(typed ? typed : "", " ,/;\t\n", -1);
    for (char **word = words; *word; word++) {
        int face = 100; // as percentile dice show it
        if (!**word)
            continue;
        if (strcmp(*word, "00") != 0 && !parse_int(*word, 1, LARGEST_NUMBER, &face))
            return fail(error, ERROR_USAGE,
                        "--dice takes faces with spaces between them, as in \"3 5 1\", not '%s'",
                        *word);
        append_int(faces, face);
    }
    *dice =
        (TableDice){.random = random_stream(seed, STREAM_DICE), .faces = g_steal_pointer(&faces)};
    return true;
}

bool table_dice_has_faces(const TableDice *dice) {
    return dice->faces && dice->used < length_of(dice->faces);
}

int table_dice_roll(TableDice *dice, int sides, const char *rule) {
    // Always drawn, so that typing a seed's own first faces gives that seed's map.
    int rolled = random_between(&dice->random, 1, sides);
    if (!table_dice_has_faces(dice))
        return rolled;
    int face = AT(dice->faces, int, dice->used++);
    if (face > sides && !dice->misfit)
        fail(&dice->misfit, ERROR_USAGE,
             "--dice: face number %d is %d, which a d%d cannot show (for %s)", dice->used, face,
             sides, rule);
    return face > sides ? rolled : face;
}

bool table_dice_finish(TableDice *dice, Warnings *warnings, GError **error) {
    int left = length_of(dice->faces) - dice->used;
    g_array_unref(dice->faces);
    if (dice->misfit) {
        g_propagate_error(error, dice->misfit);
        return false;
    }
    if (left > 0)
        warn(warnings, "all was rolled after %d faces of --dice, with %d left over", dice->used,
             left);
    return true;
}
