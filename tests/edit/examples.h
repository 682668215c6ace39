// Edits the hand-written map tests/fixtures/lodge.json, and puts parts of a map into words.
//
//        0 1 2 3 4 5 6 7 8 9 . . .
//     0  1 1 1 1 1 1       2 2 2 2    The way in is north of 2,0. Room 1 has a round table
//     1  1 1 1 1 1 1 = = = 2 2 2 2    with two chairs and a mug, and room 2 a spinet with a
//     2  1 1 1 T T 1       2 2 2 2    stool and a candle. The ladder at 12,3 leads to room 4,
//     3  1 1 1 T T 1       2 2 2 L    which lies under room 2. Room 3 has a barrel, a sack,
//     4  1 1 1 1 1 1                  and the key to room 2.
//     5  3 3 3 3
//     6  3 3 3 3
//     7  3 3 3 3
#ifndef ROLLMAP_TESTS_EDIT_EXAMPLES_H
#define ROLLMAP_TESTS_EDIT_EXAMPLES_H

#include "edit/editing.h"

// Fails the test if a step is refused, or if the warnings, one on each line, are not these.
Map *edit_lodge(const char *steps, const char *warnings);
// `reason` is what follows the quoted step in the message.
void expect_refusal(const char *step, const char *reason);

// Such as "9,0 4x4".
void expect_floor(const Map *map, int room, const char *expected);
// Its features and then its dressing, with how they sit.
void expect_things(const Map *map, int room, const char *expected);
// The link with this id: its kind and ends, its passages' cells, and its openings and flights.
void expect_way(const Map *map, const char *id, const char *expected);
// Its name and notes. A secret one is in brackets.
void expect_words(const Map *map, int room, const char *expected);
// The features and dressing of that name in a room.
int count_things(const Map *map, int room, const char *name);

#endif
