// Clears rooms out, and orders what they wish for.
#ifndef ROLLMAP_EDIT_REFURNISH_H
#define ROLLMAP_EDIT_REFURNISH_H

#include "edit/editor.h"

// Whether a piece is one of the pillars that a hall is built with.
bool is_hall_pillar(const Space *space, const Feature *piece);
// Whether any group of an interior may hold the prop of that name.
bool interior_has(const Interior *interior, const char *name);

// Removes the furniture and dressing of the flagged spaces, and orders what each now wishes for. A
// hall keeps its pillars.
void replace_furniture(Editor *editor, const bool *spaces);
void refurnish_space(Editor *editor, int space);
// Lays out a space's interior afresh, for its new floor. `features` (of Feature) stood there and
// are off the map. All but the flights that still fit are taken from the array, and lifted.
void renew_interior(Editor *editor, int space, GArray *features);

#endif
