// Finds a new place for a displaced piece as it is: its size, how it sits, and its belongings.
#ifndef ROLLMAP_EDIT_MOVE_WHOLE_H
#define ROLLMAP_EDIT_MOVE_WHOLE_H

#include "edit/editor.h"

// Returns false if its space has no place for all of it.
bool move_piece_whole(Editor *editor, const LiftedFeature *lifted);

// Likewise to the cells that start at `corner`; SIDE_NONE keeps its facing. Returns NULL, or the
// end of a sentence on why it cannot stand there.
const char *move_piece_to(Editor *editor, const LiftedFeature *lifted, Point corner, Side facing);

#endif
