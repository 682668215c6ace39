// A hall is a row of parts along one axis, and is the same on both sides of it.
#ifndef ROLLMAP_MODEL_HALL_H
#define ROLLMAP_MODEL_HALL_H

#include "model/graph.h"

typedef enum { CORNERS_SQUARE, CORNERS_CUT, CORNERS_ROUND } HallCorners;

typedef enum { PILLARS_NONE, PILLARS_BUILT, PILLARS_OF_ROCK } HallPillars;

// A porch, a nave, a transept, a dome or an apse.
typedef struct {
    const char *name;
    Span width;     // in percent of the hall's
    Span length;    // in cells; from 0 if it is as long as wide, or half of that at an end
    bool stretches; // it takes the length that the other parts leave
    HallCorners corners;
    int most_corner; // the cells that a corner may take, or 0 for no limit
    bool is_end;     // only its two far corners are cut or round
    bool has_niches;
    HallPillars pillars;
} HallPart;

enum {
    MOST_HALL_CHOICES = 4,
    MOST_HALL_PARTS = 8,
    MOST_HALL_SIZES = 8,
    MOST_HALL_ROOMS = 12,
    MOST_NICHE_PROPS = 6
};

// One place in the row, which takes one of several parts.
typedef struct {
    HallPart choices[MOST_HALL_CHOICES];
    int choice_count;
    bool is_optional;
} HallBay;

typedef enum { RANK_GREAT, RANK_LARGE, RANK_SMALL, RANK_COUNT } RoomRank;

// One of them stands in all the niches of a hall, or in all the alcoves of a way.
typedef struct {
    const Prop *choices[MOST_NICHE_PROPS];
    int count;
} NicheProps;

struct HallPattern {
    const char *name;
    RoomRank rank;
    unsigned shapes;                    // a bit for each Shape of room that may become such a hall
    const char *rooms[MOST_HALL_ROOMS]; // the names of the rooms that it is for; with none, any
    int room_count;
    bool is_hewn;                // its walls are rough, so it is a cave once it is carved
    Size sizes[MOST_HALL_SIZES]; // across by along; with none, a room keeps its size
    int size_count;
    HallBay bays[MOST_HALL_PARTS]; // from the foot to the head
    int bay_count;
    NicheProps niches;
    const Interior *interior; // what it gets besides the room's own furniture; or NULL
};

// The rock that is kept round a hall's box, so that its shape shows.
static inline int hall_margin(const Space *space) {
    return space->wish.carving.hall->rank == RANK_GREAT;
}

#endif
