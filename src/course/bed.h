// One level as a course finds it: whose floor is where, and what it must keep away from.
#ifndef ROLLMAP_COURSE_BED_H
#define ROLLMAP_COURSE_BED_H

#include "model/exits.h"

// Bits for each cell.
enum {
    BED_DOORWAY = 1,     // on either side of a way's opening
    BED_NARROW_DOOR = 2, // of one that shuts, or has no width to spare for a channel
    BED_FLIGHT = 4,      // under a flight, or where one steps onto it
    BED_BY_WAY = 8,      // on or beside any of those, or before a way out
    BED_NEAR_WAY = 16,   // up to two cells farther
    BED_STEPS = 32,      // that lead to no other level
    BED_PILLAR = 64,     // a part of its hall
    BED_FURNITURE = 128, // a centrepiece is to stand there, or furniture may already
};

typedef struct {
    Map *map;
    const Exits *exits;
    int level;
    Rect floor; // its bounds
    Grid *owners, *marks;
    // For each space, a number that it shares with all that one can walk to and back from, with no
    // key and no search.
    int *wards;
} Bed;

Bed *bed_new(Map *map, const Exits *exits, int level);
// For a level that is still to be furnished.
void bed_mark_centrepieces(Bed *bed);
// For one that is furnished, where anything may stand on a channel's grating by now.
void bed_keep_covered(Bed *bed, Point cell);
void bed_free(Bed *bed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bed, bed_free)

static inline bool bed_has(const Bed *bed, Point cell, int bits) {
    return grid_has_bits(bed->marks, cell, bits);
}

// Whether nothing shuts it against water.
static inline bool opening_is_gap(const Opening *opening) {
    return opening->kind == SYMBOL_OPEN || opening->kind == SYMBOL_ARCH ||
           opening->kind == SYMBOL_PORTCULLIS;
}

#endif
