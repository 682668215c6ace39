// Clears rooms out, and orders what they wish for.
#ifndef ROLLMAP_EDIT_REFURNISH_H
#define ROLLMAP_EDIT_REFURNISH_H

#include "edit/editor.h"

// Removes the furniture and dressing of the flagged spaces, and orders what each now wishes for.
void replace_furniture(Editor *editor, const bool *spaces);
void refurnish_space(Editor *editor, int space);
// Lays out a space's interior afresh, for its new floor. `features` (of Feature) stood there and
// are off the map. All but the flights that still fit are taken from the array, and lifted.
void renew_interior(Editor *editor, int space, GArray *features);

#endif
