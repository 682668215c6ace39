// What crosses spaces without being a way: a stream, a chasm, a sewer's channel or rails.
#ifndef ROLLMAP_MODEL_COURSE_H
#define ROLLMAP_MODEL_COURSE_H

#include "model/graph.h"

typedef enum {
    COURSE_STREAM,
    COURSE_CHASM,
    COURSE_CHANNEL,
    COURSE_RAILS,
    COURSE_KIND_COUNT
} CourseKind;
extern const char *const COURSE_NAMES[]; // ends in NULL

// The farthest that a point lies from the next, in cells.
#define COURSE_LONGEST_STEP 2.0

typedef struct {
    Vec at;
    double width;
    // Nobody gets along it here, and whoever is above it walks dry. A stream runs under rock, a
    // chasm is only a crack, a channel is in a culvert, and rails are buried.
    bool is_covered;
} CoursePoint;

typedef struct {
    Rect cells;
    Axis axis; // along which it is walked
} Bridge;

typedef struct {
    const char *id;   // belongs to the graph; NULL until map_give_ids
    const char *text; // for the key; belongs to the graph, and may be NULL
    CourseKind kind;
    int level;
    GArray *points;  // of CoursePoint: two or more along its middle, the way that water flows
    GArray *bridges; // of Bridge
    GArray *basins;  // of Rect: where a channel widens
} Course;

// An array of Course that frees their parts with itself.
GArray *courses_new(void);
Course course_new(CourseKind kind, int level);
Course course_copy(const Course *course);
void course_clear(Course *course);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Course, course_clear)

static inline CoursePoint *course_point(const Course *course, int index) {
    return &AT(course->points, CoursePoint, index);
}

// Streams and chasms go their own way through the rock. The others follow the floor, cell by cell.
static inline bool course_is_natural(CourseKind kind) {
    return kind == COURSE_STREAM || kind == COURSE_CHASM;
}

// The cell that a point is in.
Point course_cell(const Course *course, int index);
// The cells that hold all of it.
Rect course_bounds(const Course *course);
// The next run of points that are all open or all covered, after those of `run`. Start with
// BEFORE_COURSE. Returns false at the end.
bool course_next_run(const Course *course, Span *run);
#define BEFORE_COURSE ((Span){0, -1})

// How far a place is outside the open course, between one point and the next. It is negative
// within it, and infinite beside a covered part.
double course_distance(const Course *course, int index, Vec at);
// The cells that may be within a cell of that same part.
Rect course_cells_near(const Course *course, int index);

#endif
