// Dice that show the faces from the GM's table first, and then those of the seed.
#ifndef ROLLMAP_DICE_TABLE_DICE_H
#define ROLLMAP_DICE_TABLE_DICE_H

#include "base/array.h"
#include "base/error.h"
#include "dice/random.h"

enum { LARGEST_NUMBER = 1000000 }; // of faces, or in an expression

typedef struct {
    Random random;
    GArray *faces; // of int; or NULL
    int used;
    GError *misfit; // the first face that its die does not have
} TableDice;

// `typed` is numbers with spaces or commas between them, or NULL.
bool table_dice_start(TableDice *dice, const char *typed, uint64_t seed, GError **error);
// Whether typed faces are left.
bool table_dice_has_faces(const TableDice *dice);
// `rule` is for the message, should the face not fit.
int table_dice_roll(TableDice *dice, int sides, const char *rule);
// Frees the dice. Fails if a face did not fit, and warns of any left over.
bool table_dice_finish(TableDice *dice, Warnings *warnings, GError **error);

#endif
