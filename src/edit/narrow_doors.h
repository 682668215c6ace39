// Narrows the openings of a wide way that has been given a door of one cell.
#ifndef ROLLMAP_EDIT_NARROW_DOORS_H
#define ROLLMAP_EDIT_NARROW_DOORS_H

#include "edit/editor.h"

// The passage keeps its width, but for a neck at each such opening, as the placer would leave.
void narrow_doors(Editor *editor, int link);

#endif
