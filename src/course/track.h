// The search for a line of cells down the middle of the floor, for a channel or rails.
#ifndef ROLLMAP_COURSE_TRACK_H
#define ROLLMAP_COURSE_TRACK_H

#include "course/bed.h"
#include "model/course.h"

typedef struct Track Track;

// What the line may cross.
typedef struct {
    CourseKind kind;
    const bool *links;  // a flag for each whose openings it may pass
    const bool *spaces; // a flag for each that it may cross anywhere
    const Grid *old;    // or NULL; it may also take the cells that hold 0 here, and prefers them
} TrackRules;

Track *track_new(const Bed *bed, TrackRules rules);
void track_free(Track *track);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Track, track_free)

// How far a cell is from the nearest wall: 1 beside it. It stops counting at a few cells.
int track_depth(const Track *track, Point cell);
// The cell of a space that is farthest from its walls, and of those the nearest to its middle.
Point track_heart(const Track *track, int space);
// Whether there is floor to walk on beside a channel in this cell.
bool track_has_walkway(const Track *track, Point cell);
// Whether it is floor that the line could take.
bool track_can_start(const Track *track, Point cell);
// Finds the cheapest line from a cell to every other.
void track_search(Track *track, Point from);
bool track_reaches(const Track *track, Point cell);
// G_MAXINT for a cell that was not reached.
int track_price_to(const Track *track, Point cell);
// The line to a cell that was reached, as an array of Point.
GArray *track_line_to(const Track *track, Point cell);

// Takes off a last step aside, as the heart of a room may lie a cell off the line that comes to it.
void trim_hook(GArray *line, bool is_last_end);
// Gives a course one point in the middle of each cell of a line.
void course_follow_line(Course *course, const GArray *line, double width);

#endif
