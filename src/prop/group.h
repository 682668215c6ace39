// Props that belong together, set relative to each other and to a wall; and the groups of a room.
#ifndef ROLLMAP_PROP_GROUP_H
#define ROLLMAP_PROP_GROUP_H

#include "dice/random.h"
#include "model/graph.h"
#include "parse/terms.h"

// Those before PLACE_CENTRE have their back to a wall.
typedef enum {
    PLACE_WALL,
    PLACE_MID_WALL,
    PLACE_CORNER,
    PLACE_HONOUR, // on the axis, at the far end from the way in
    PLACE_CENTRE,
    PLACE_NAVE, // on the axis, facing that far end
    PLACE_FLOOR,
    PLACE_WATER, // in a pool
    PLACE_APSE,  // on the axis, a step from the far wall
    PLACE_AISLE, // beside the axis, in a row from the far end
} GroupPlace;

// The water that a group lies in. The last two are built basins.
typedef enum { POOL_NONE, POOL_NATURAL, POOL_SQUARE, POOL_ROUND } GroupPool;

enum { MOST_CHOICES = 6 };

// One line of a group. Its numbers are doubles, as word_line_store wants, and NAN where not given.
typedef struct {
    const Prop *choices[MOST_CHOICES];
    int choice_count;
    Vec at;
    bool from_left, from_right, from_back, from_front;
    double angle, vary, jitter, percent, height;
    double every, margin, rows; // it repeats across the width, or down the depth
    double span, deep, halves;  // it stretches to the group's width or depth, less this much
    double ring[2];             // how many stand round the spot, and how far from it
    bool mirrors, is_dressing;
} GroupPiece;

typedef struct {
    const char *name;
    GroupPlace place;
    GroupPool pool;
    SizeRange size; // in whole cells, facing south
    GArray *pieces; // of GroupPiece
} PropGroup;

// A piece with its place worked out, from the middle of its group.
typedef struct {
    const Prop *prop;
    Vec at, size;
    double angle, height;
    bool is_dressing;
} LaidPiece;

// Returns an array of LaidPiece. With `is_neat`, nothing is askew and nothing is missing.
GArray *group_lay_out(const PropGroup *group, Size size, bool is_neat, Random *random);

// Whether it stands at a wall and has a piece of that symbol.
bool group_has_at_wall(const PropGroup *group, Symbol symbol);

// So many of one of several groups, or of several props.
typedef struct {
    const PropGroup *groups[MOST_CHOICES];
    const Prop *props[MOST_CHOICES];
    int choice_count;
    int least, most;
    bool fills;      // as many as the room takes
    bool is_ordered; // a later choice is only for when the ones before do not fit
} InteriorItem;

struct Interior {
    const char *name;
    Flooring flooring;
    bool is_open_air;      // in a building it is a yard
    bool is_formal;        // symmetric about its axis
    GArray *groups;        // of InteriorItem, the most needed first
    GArray *clutter;       // of InteriorItem, with counts for a room of 25 cells
    const Interior *grand; // takes its place in a great room; or NULL
};

#endif
