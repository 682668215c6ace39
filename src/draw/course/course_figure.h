// A course, measured and ready to paint.
#ifndef ROLLMAP_DRAW_COURSE_COURSE_FIGURE_H
#define ROLLMAP_DRAW_COURSE_COURSE_FIGURE_H

#include "draw/course/ribbon.h"
#include "draw/outline/obstacles.h"

typedef struct {
    CourseKind kind;
    int level;
    GArray *ribbons;  // of Ribbon
    GArray *bridges;  // of Bridge
    GArray *basins;   // of Rect
    GArray *doorways; // of Box: where a channel or rails pass from one space into another
    GArray *bars;     // of Stroke: a channel's gratings, or the buffers at the ends of rails
    GArray *outfalls; // of Stroke: across each end of a channel that runs on through the rock
    GArray *props;    // of Stroke: from the post by one wall of a passage to that by the other
} CourseFigure;

CourseFigure course_figure_new(const Course *course, const Graph *graph, const Grid *owners);
void course_figure_clear(CourseFigure *figure);
// Returns an array of CourseFigure that frees them with itself. Rails come last.
GArray *course_figures_of_level(const Map *map, int level, const Grid *owners);

// The edges of all that is open in the rock or the floor, as an array of Ring that have no space.
GArray *course_rings(const GArray *figures);
// Likewise for one.
GArray *rings_of_course(const CourseFigure *figure);
// Adds to an array of Box where no rock lies, because a course runs on there.
void courses_add_aprons(const GArray *figures, const Grid *owners, double depth, GArray *aprons);
void courses_add_obstacles(const GArray *figures, Obstacles *obstacles);
// Whether a place is on the water of a basin, or within `margin` of it.
bool courses_have_basin_at(const GArray *figures, Vec at, double margin);
// A bridge as it is drawn, which rests on its banks.
Box bridge_deck(Bridge bridge, CourseKind kind);

#endif
