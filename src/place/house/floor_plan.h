// A house as a main block with wings on its sides. Each storey fills each block that it uses with a
// slicing tree, whose leaves are rooms. A storey uses only blocks that its support uses, so no
// floor hangs in the air.
#ifndef ROLLMAP_PLACE_HOUSE_FLOOR_PLAN_H
#define ROLLMAP_PLACE_HOUSE_FLOOR_PLAN_H

#include "place/house/brief.h"

enum { MOST_HALLWAYS = 4 };

// The parent of a node that is in no tree. That of a root is NONE.
enum { DETACHED = -2 };

// The nodes are the rooms, then the hallways, and then the cuts.
typedef struct {
    Rect box; // of a leaf
    int area; // that it wants, with all beneath it
    int16_t parent;
    int16_t halves[2];   // of a cut: the west or north one first
    int16_t partner;     // a room's hallway, or a hallway's room; or NONE
    int16_t corner_room; // the small room that has taken a corner of this one's box, or NONE
    int8_t axis;         // along which a cut's halves follow each other
    int8_t corner; // if not 0, a small half takes a corner: 1 at the west end, and 2 at the east
    int8_t nudge;  // cells by which a cut lies off the proportion of the areas
    int8_t block;  // of a leaf
} SliceNode;

typedef enum { ALIGN_START, ALIGN_END, ALIGN_MIDDLE } WingAlignment;

typedef struct {
    Side side; // of the main block, for a wing
    WingAlignment alignment;
    int depth;   // across its length; 0 makes a wing as deep as the side that it is on
    int stretch; // cells by which it is longer than its rooms ask
} HouseBlock;

typedef struct {
    Rect boxes[MOST_BLOCKS];
    int16_t roots[MOST_BLOCKS];    // NONE for a block that it does not use
    int8_t kept_ends[MOST_BLOCKS]; // the Side that it keeps to if it stops short, or SIDE_NONE
    bool is_stale;                 // its trees have changed since they were cut and priced
    int price, faults;
    uint64_t troubled; // a bit for each room with an unmade link, by its place modulo 64
} StoreyPlan;

typedef struct {
    const HouseBrief *brief;
    HouseBlock blocks[MOST_BLOCKS];
    bool keeps_to_start; // a small top storey lies at the start of its block's depth
    int price;
    int faults; // links that are unmade, and far more for a room without floor
    StoreyPlan *storeys;
    SliceNode *nodes;
} FloorPlan;

// Its trees are empty.
FloorPlan *floor_plan_new(const HouseBrief *brief);
void floor_plan_copy(FloorPlan *to, const FloorPlan *from);
void floor_plan_free(FloorPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FloorPlan, floor_plan_free)

static inline int leaf_count(const FloorPlan *plan) {
    return plan->brief->room_count + MOST_HALLWAYS;
}

static inline bool is_leaf(const FloorPlan *plan, int node) {
    return node < leaf_count(plan);
}

// What holds a node: one of its parent's halves, or of its storey's roots.
int16_t *holder_of(FloorPlan *plan, int storey, int node);
// Takes a node and all beneath it out of its tree. Its sibling takes the place of their cut.
void detach_node(FloorPlan *plan, int storey, int node);
// Puts a new cut in the place of `beside`, with the two as its halves. Returns the cut.
int attach_node(FloorPlan *plan, int storey, int node, int beside, bool goes_first);
// Whether `node` is `top` or lies beneath it.
bool is_beneath(const FloorPlan *plan, int node, int top);

// The cells by which two boxes overlap along an axis; negative where they lie apart.
static inline int overlap_along(Rect a, Rect b, Axis axis) {
    return MIN(rect_end(a, axis), rect_end(b, axis)) -
           MAX(rect_start(a, axis), rect_start(b, axis));
}

// The length of the wall between two boxes.
static inline int wall_between(Rect a, Rect b) {
    int across = overlap_along(a, b, AXIS_X);
    int down = overlap_along(a, b, AXIS_Y);
    return across < 0 || down < 0 || (across && down) ? 0 : across + down;
}

#endif
