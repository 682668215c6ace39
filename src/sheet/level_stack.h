// Cut-aways one above another, each as close under the last as it can be without being hidden. None
// is moved sideways, so that the lines between them stay upright.
#ifndef ROLLMAP_SHEET_LEVEL_STACK_H
#define ROLLMAP_SHEET_LEVEL_STACK_H

#include "sheet/stack_captions.h"

typedef struct {
    Sheet *sheet;
    GArray *taken;  // of Box: all of the sheet that is not bare paper
    GArray *levels; // of Box: round each
} LevelStack;

// Those that the options ask for, from the highest. An array of Cutaway that frees them with
// itself.
GPtrArray *cutaways_shown(const Map *map, const SheetOptions *options);
// Stacks a part of such an array.
LevelStack stack_levels(const Map *map, const SheetOptions *options, const GPtrArray *cutaways,
                        Span part, CaptionWish wish);
void level_stack_clear(LevelStack *stack);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LevelStack, level_stack_clear)

#endif
