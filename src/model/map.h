// A graph on a grid. Walls are not stored: there is one wherever a cell's neighbour belongs to
// another space or to none, except at an opening.
#ifndef ROLLMAP_MODEL_MAP_H
#define ROLLMAP_MODEL_MAP_H

#include "base/buckets.h"
#include "base/grid.h"
#include "model/course.h"
#include "model/graph.h"
#include "model/mark.h"

// A gap in the wall on one side of a cell. A wide one runs on east or south from there.
typedef struct {
    const char *id; // belongs to the graph; NULL until map_give_ids
    Symbol kind;
    int level;
    Point cell;
    Side side;
    int width;
    int link; // or NONE
} Opening;

// Where a flight leads that carries no link.
typedef enum { SLOPE_UNKNOWN, SLOPE_UP, SLOPE_DOWN } Slope;
extern const char *const SLOPE_NAMES[]; // starts and ends in NULL

typedef struct {
    const char *id; // as an opening's
    Symbol kind;
    int level;
    Rect cells;
    Side facing; // where its front looks; stairs descend that way
    bool secret, underfoot;
    int link; // the link that a flight carries, or NONE
    Slope slope;
    Letter letter; // of a person
    // Where it is drawn as an object. `kind` is then what stands in for it elsewhere.
    const Prop *prop; // or NULL for the one of its kind's name, if there is one
    Vec offset;       // from the middle of its cells
    double angle;     // in degrees clockwise from its facing
    Vec size;         // as seen facing south; or zero to fit its cells
} Feature;

// A small thing that never blocks a way, such as a stool, a stain or a lamp on a wall.
typedef struct {
    const Prop *prop;
    int level;
    Vec at;
    double angle;  // in degrees clockwise from facing south
    Vec size;      // or zero for the prop's own
    double height; // of what it lies on
} Dressing;

// A street of a town, or with `is_green` the edge of a green. It lies on the ground between the
// buildings, and is no space.
typedef struct {
    const char *name; // belongs to the graph; or NULL
    GArray *points;   // of Vec, along its middle
    double width;
    bool is_green;
} Street;

typedef struct {
    Graph *graph;
    GArray *openings; // of Opening
    GArray *features; // of Feature
    GArray *dressing; // of Dressing
    GArray *marks;    // of Mark
    GArray *courses;  // of Course
    GArray *streets;  // of Street
} Map;

// Takes over `graph`.
Map *map_new(Graph *graph);
Map *map_copy(const Map *map);
void map_free(Map *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Map, map_free)

void map_add_opening(Map *map, Opening opening);
void map_add_feature(Map *map, Feature feature);
// Takes over the course, and copies its texts. The pointer lasts until the next is added.
Course *map_add_course(Map *map, Course course);
// Copies its name and its points, moved by `shift`.
void map_add_street(Map *map, const Street *street, Point shift);
bool level_has_course(const Map *map, int level);
// Adds an empty passage that carries a link, and returns its index.
int map_add_passage(Map *map, int link, int level);
// Removes the flagged spaces and links, to which nothing that stays may refer. Indices move.
void map_remove_parts(Map *map, const bool *spaces, const bool *links);

static inline Opening *opening_at(const Map *map, int index) {
    return &AT(map->openings, Opening, index);
}

static inline Feature *feature_at(const Map *map, int index) {
    return &AT(map->features, Feature, index);
}

// The cells along an opening, on the side that it is listed for.
Rect opening_cells(const Opening *opening);
Rect opening_cells_on_both_sides(const Opening *opening);
bool feature_is_solid(const Feature *feature);
// The name of its prop or symbol.
const char *feature_name(const Feature *feature);
// Whether it is what the furnishing asks for.
bool feature_fulfils(const Feature *piece, const Furnishing *furnishing);
// The cell that its middle is in.
Point dressing_cell(const Dressing *dressing);
Vec dressing_size(const Dressing *dressing);
// Whether a flight that carries a link climbs from its level. One from outside comes down into it.
bool flight_leads_up(const Graph *graph, const Feature *flight);

// What shows of a feature: its kind, but that the top of a ladder may be a trapdoor.
Symbol feature_symbol(const Graph *graph, const Feature *feature);

// Empty for a level without spaces.
Rect map_level_bounds(const Map *map, int level);
// The cells within the bounds of each level's floor, marks and courses, over all levels.
double map_area(const Map *map);
// The space that owns each cell of a level, with a margin round them. Where passages cross, the
// upper one owns the cell.
Grid *map_owners(const Map *map, int level, int margin_cells);
// A grid over one space's bounds in which its cells hold `value`.
Grid *space_grid(const Space *space, int value);

#endif
