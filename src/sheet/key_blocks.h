// Each level's heading and key as one or more blocks, which find places in the paper that a stack
// of levels leaves bare.
#ifndef ROLLMAP_SHEET_KEY_BLOCKS_H
#define ROLLMAP_SHEET_KEY_BLOCKS_H

#include "sheet/level_stack.h"

typedef struct {
    Sheet *sheet;
    int level; // its place in the stack
    bool is_continued;
} KeyBlock;

typedef enum { KEY_WHOLE, KEY_NAMES, KEY_NONE } KeyLength;

typedef struct {
    double unit, width, tallest;
    KeyLength length;
} BlockShape;

// Returns an array of KeyBlock that frees them with itself.
GArray *key_blocks_new(const Map *map, const SheetOptions *options, const LevelStack *stack,
                       BlockShape shape);

// Where the parts of a sheet go.
typedef struct {
    Box area; // they may run on below it
    Box stack, title;
    GArray *places; // of Box, one for each block
    double bottom;  // of the lowest part
    double strays;  // how far the blocks lie from their levels, and how broken up they are
} BlockLayout;

// Takes `area`, `stack` and `title`, and sets the rest. The caller frees `places`.
void place_key_blocks(BlockLayout *layout, const LevelStack *stack, const GArray *blocks,
                      double gap);
// Puts a title of this size in the upper corner that moves the stack down least, and moves it.
void make_room_for_title(BlockLayout *layout, const LevelStack *stack, Vec size, double gap);

#endif
