// The placer's working picture of one level: boxes, and the passages between them. Every step
// keeps it valid: rock lies between any two things, except at a door or an underpass.
#ifndef ROLLMAP_PLACE_SHARED_LAYOUT_H
#define ROLLMAP_PLACE_SHARED_LAYOUT_H

#include "base/array.h"
#include "model/shape.h"
#include "place/shared/occupancy.h"
#include "place/shared/work.h"

typedef enum {
    BLOCK_SPACE,    // a space of the graph
    BLOCK_ENTRANCE, // the cell of open ground at which a way in starts
    BLOCK_BEYOND,   // the cell of rock at which a way off the map stops
    BLOCK_NEST,     // the box of a branch that was laid out alone; it keeps the doors it was given
    BLOCK_STEM,     // a long strip, outside the bounds, that keeps the way to such a branch open
    BLOCK_WELL,     // the cells of a flight that lies outside its room
} BlockRole;

typedef struct {
    BlockRole role;
    int space; // or NONE
    Rect rect; // its place counts only while it is placed
    Figure figure;
    Span doors[SIDE_COUNT]; // from the box's corner
    Size asked;
    bool may_turn, may_stretch;
    bool is_exact;    // the graph gives its width and height
    bool is_hall;     // its walls are not known yet, so a flight may stand only near its axis
    bool is_corridor; // its doors look right anywhere along it
    unsigned reserved_walls; // a bit for each side that only routes with a hint may use
    bool has_slot;           // a place among the others, from which sketching starts
    Point slot;
    bool is_placed;
    int halo;       // cells that compacting tries to keep clear round it
    GArray *routes; // of int
} Block;

// The corners of a passage, from the cell inside its first door to the cell inside its last.
typedef struct {
    Point *points; // NULL while there is none
    int count;
} Path;

typedef struct {
    int block;
    Side side;    // or SIDE_NONE for any
    int order;    // among the block's doors on that side, or 0 for any
    int frontage; // of an ordered door: the cells of the wall that the block behind it would cover
} RouteEnd;

typedef struct {
    int link;
    RouteEnd ends[2];
    int least, wanted;   // lengths in cells; 0 lets the two blocks share a wall
    int width;           // that it will be widened to, if there is room
    bool is_spaced;      // its lengths are those of a theme's architecture
    bool has_soft_hints; // which are dropped if the first tries come out badly
    bool is_extra;       // it is no part of the core or of a branch, and is dug after them
    Path path;
} Route;

typedef struct {
    GArray *blocks; // of Block
    GArray *routes; // of Route
    Occupancy occupancy;
    Work *work; // shared by all the layouts of one map
} Layout;

Layout *layout_new(Work *work);
Layout *layout_copy(const Layout *layout);
void layout_free(Layout *layout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Layout, layout_free)

// These return the new index.
int layout_add_block(Layout *layout, Block block);
int layout_add_route(Layout *layout, Route route);
// Adds a copy of another layout, moved by `shift`.
void layout_append(Layout *layout, const Layout *other, Point shift);

static inline int block_count(const Layout *layout) {
    return length_of(layout->blocks);
}

static inline int route_count(const Layout *layout) {
    return length_of(layout->routes);
}

static inline Block *block_at(const Layout *layout, int index) {
    return &AT(layout->blocks, Block, index);
}

static inline Route *route_at(const Layout *layout, int index) {
    return &AT(layout->routes, Route, index);
}

static inline Block *route_block(const Layout *layout, const Route *route, int end) {
    return block_at(layout, route->ends[end].block);
}

// Which of a route's two ends is at a block.
static inline int route_end_at(const Route *route, int block) {
    return route->ends[1].block == block;
}

static inline int route_other_block(const Route *route, int block) {
    return route->ends[!route_end_at(route, block)].block;
}

// For a block that is not placed.
void block_resize(Block *block, Size size);
// A corridor or the box of a branch, which has its doors in set places and may be turned to suit.
static inline bool block_may_face_any_way(const Block *block) {
    return block->figure.corridor.breadth || (block->role == BLOCK_NEST && block->may_turn);
}
// Turns such a block that is not placed to face another way, with the sides of its routes.
void layout_turn_block(Layout *layout, int block, Side facing);
// Where along a wall doors can stand every other cell, whatever stands in the other walls: doors
// on the two sides of a corner would have no rock between their passages.
Span block_safe_doors(const Block *block, Side side);
// The coordinates along one wall at which a route's end may have its door. Heeds the hints.
Span route_door_span(const Layout *layout, const Route *route, int end, Side side);

// These keep the occupancy in step.
void layout_place(Layout *layout, Block *block);
void layout_lift(Layout *layout, Block *block);
// Takes over `path`.
void layout_lay(Layout *layout, Route *route, Path path);
// Hands over the route's path.
Path layout_take_up(Layout *layout, Route *route);
// Marks the occupancy anew, after blocks and paths were moved by other means.
void layout_survey(Layout *layout);

void layout_drop_halos(Layout *layout);

// The route to a BLOCK_STEM, which is always the first; or NULL.
Route *layout_stem(const Layout *layout);
// Round everything that is placed or laid.
Rect layout_bounds(const Layout *layout);
// Whether nothing binds a route to one wall, so that the layout may be mirrored.
bool layout_is_unhinted(const Layout *layout);
// Mirrors the layout, so that what ran along an axis runs the other way.
void layout_mirror(Layout *layout, Axis axis);
// Swaps the two axes.
void layout_transpose(Layout *layout);
// Whether its only hints are those of corridors, which turn with them.
bool layout_may_rotate(const Layout *layout);
// Turns it clockwise by 0 to 3 quarters.
void layout_rotate(Layout *layout, int quarters);

// Drops the points at which the way does not turn.
Path path_new(const Point *points, int count);
// The cell inside the door at one end, and the wall that the door is in.
Point path_door(Path path, int end);
Side path_side(Path path, int end);
// The cells dug from one corner to the next; empty where two rooms share a wall.
Rect path_stretch(Path path, int index);
Axis path_axis(Path path, int index);
int path_length(Path path);
// Whether the stretch after point `index` is the middle of a Z, which may shrink to nothing.
bool path_is_jog(Path path, int index);

#endif
