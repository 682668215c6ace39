// What is asked of a house, in the form in which its plan is searched for. Rooms and storeys go by
// their places here, and not by those in the graph.
#ifndef ROLLMAP_PLACE_HOUSE_BRIEF_H
#define ROLLMAP_PLACE_HOUSE_BRIEF_H

#include "place/house/zoning.h"

typedef struct {
    unsigned needed, liked; // sides, as bits
    int width;
} OuterDoor;

typedef struct {
    int space, storey;
    Size size;
    int area;
    int breadth;      // of a passage, which takes any length; or 0
    int usual_aspect; // in hundredths; a longer room is charged for
    int window_price; // if it has no outer wall
    int corner_price; // if another room takes a corner of it
    Side yard_side;   // of the house, if it opens on a yard; or SIDE_NONE
    int flights;
    int tower; // as in its ZonedSpace
    bool is_round;
    bool is_crowded;     // its walls are too short for all its neighbours
    GArray *neighbours;  // of int: the rooms of its storey that it is linked to
    GArray *outer_doors; // of OuterDoor
} HouseRoom;

typedef enum { WAY_PLAIN, WAY_DOUBLE, WAY_GRAND, WAY_STAIRS, WAY_LADDER } HouseWayKind;

typedef struct {
    int a, b;
    HouseWayKind kind; // a room's first arch is grand, and goes in the middle of its short wall
    Side side;         // of `a`, or SIDE_NONE
    int doors;         // how many links so far join these two
    int next_room;     // where another flight goes on from `b` or `a`; or NONE
} HouseWay;

typedef struct {
    int level;
    int support; // the storey that it stands on or hangs from; NONE for the ground floor
    bool is_cellar;
    GArray *rooms; // of int
    GArray *ways;  // of HouseWay
} HouseStorey;

// The circle of a tower, within its square block.
typedef struct {
    int diameter; // or 0 for a block that is no tower
    int *cells;   // for each corner of the grid, the circle's cells to its north-west
    int *insets;  // for each grid line, the cells at either end that lie outside the circle
} TowerCircle;

typedef struct {
    int room_count, storey_count;
    HouseRoom *rooms;
    HouseStorey *storeys; // the ground floor first, and each after its support
    GArray *flights;      // of HouseWay
    TowerCircle towers[MOST_BLOCKS];
    int front_room; // or NONE
    int ground_area;
    int deepest_block; // past which its middle would be dark
    int wanted_corners;
} HouseBrief;

// Each room is given `slack` more cells a side, after a plan that was too tight.
HouseBrief *house_brief_new(const Graph *graph, const Zoning *zoning, int slack, Random *random);
void house_brief_free(HouseBrief *brief);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HouseBrief, house_brief_free)

// Whether the middle of a cell lies within the circle that fills a square from 0,0.
static inline bool circle_has(int diameter, Point cell) {
    int x = 2 * cell.x + 1 - diameter;
    int y = 2 * cell.y + 1 - diameter;
    return x * x + y * y <= diameter * diameter;
}

// The least whole number whose square is at least `area`.
static inline int side_for_area(int area) {
    int side = 1;
    while (side * side < area)
        side++;
    return side;
}

// The size that a room was asked to have, or one that suits its doors and furniture.
Size size_in_building(const Graph *graph, int index);

#endif
