// The chain of links that a level's channel or rails follow.
#ifndef ROLLMAP_COURSE_LONG_WAY_H
#define ROLLMAP_COURSE_LONG_WAY_H

#include "model/map.h"

typedef struct {
    bool *links;     // a flag for each; the caller frees them
    int first, last; // the spaces at its ends, or NONE if the level has no such way
} LongWay;

// A chain of links that are neither locked, secret nor one-way. It is the level's main way, drawn
// out if that is short; or else the longest that can be found.
LongWay find_long_way(const Graph *graph, int level, CourseKind kind);
// A flag for each link of the level that such a course may follow.
bool *flag_usable_links(const Graph *graph, int level, CourseKind kind);
// A flag for each space that the flagged links join, or that was dug for one.
bool *flag_spaces_on(const Graph *graph, const bool *links);
// A channel goes under steps, but rails cannot.
bool course_can_pass(CourseKind kind, const Link *link);

#endif
