#include "model/mark.h"

#include <math.h>

const char *const MARK_NAMES[] = {[MARK_DIAGONAL] = "diagonal",
                                  [MARK_ARC] = "arc",
                                  [MARK_COLOUR] = "colour",
                                  [MARK_LABEL] = "label",
                                  NULL};

Rect mark_cells(const Mark *mark) {
    return (Rect){(int)floor(mark->x), (int)floor(mark->y), mark->size.w, mark->size.h};
}
