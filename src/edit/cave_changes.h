// New floors for a lobed cave. Each is a grid whose cells hold 0, and reach all four of its sides.
#ifndef ROLLMAP_EDIT_CAVE_CHANGES_H
#define ROLLMAP_EDIT_CAVE_CHANGES_H

#include "edit/editor.h"

// Whether a room is a cave that leaves much more of its box to the rock than a round one does.
bool is_lobed_cave(const Editor *editor, int room);
// The same lobes, stretched or squeezed to a size, at 0,0.
Grid *stretch_cave(const Space *cave, Size size);
// Other lobes with about as much floor, in the rock where the cave and its passages lie.
Grid *carve_cave_anew(Editor *editor, int room);

#endif
