// Keeps a hall a hall when it gets a new size or new contents. A map file holds only a hall's
// cells and outline, so its parts are found again among the halls of the map's theme.
#ifndef ROLLMAP_EDIT_HALL_CHANGES_H
#define ROLLMAP_EDIT_HALL_CHANGES_H

#include "edit/editor.h"
#include "place/carve/hall_floor.h"

// A hall that a step is about to build. Its box lies at 0,0, and its floor reaches all four sides.
typedef struct {
    const HallPattern *pattern; // NULL if there is no such hall
    Hall hall;
} HallDesign;

// The theme's hall that is most like a room, if any comes close.
HallDesign recognise_hall(Editor *editor, int room);
// The same parts at another size, if they fit it.
HallDesign resize_hall(Editor *editor, const HallDesign *old, Size size);
// Any of the theme's halls of the same rank, no larger than `most` and lying the same way.
HallDesign roll_hall_like(Editor *editor, const HallDesign *old, Size most);

// The design in a box on the map, without the niches that would be in the way of the room's doors.
Hall set_hall_down(Editor *editor, int room, const HallDesign *design, Rect box);
// Removes what belongs to a hall's old walls: its pillars, and what its pattern furnished it with.
// The pattern may be NULL.
void strip_hall(Editor *editor, int room, const HallPattern *pattern);
// They keep clear of doors, flights and furniture.
void raise_pillars(Editor *editor, int room, const Hall *hall);
// Has what is ordered for a room in this change laid out along the hall's axis, with its niches.
void furnish_as_hall(Editor *editor, int room, const HallDesign *design);

#endif
