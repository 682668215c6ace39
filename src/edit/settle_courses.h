// Mends the courses at the end of a change, and takes up what is then in their way.
#ifndef ROLLMAP_EDIT_SETTLE_COURSES_H
#define ROLLMAP_EDIT_SETTLE_COURSES_H

#include "edit/editor.h"

// Call it before the furniture is settled, which finds new places for what this lifts.
void settle_courses(Editor *editor, const Map *before);

#endif
