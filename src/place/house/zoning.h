// Sorts the spaces of a building into the house itself, its grounds, and what is dug beneath.
#ifndef ROLLMAP_PLACE_HOUSE_ZONING_H
#define ROLLMAP_PLACE_HOUSE_ZONING_H

#include "model/graph.h"

// The main block, and the wings and towers on its sides.
enum { MOST_BLOCKS = 5 };

typedef enum {
    ZONE_HOUSE,   // within one outline
    ZONE_GROUNDS, // a yard or an outbuilding
    ZONE_DUG,     // a cave, or a room beyond one
} HouseZone;

typedef struct {
    HouseZone zone;
    int tower;      // the block that a room of a tower keeps to, or NONE
    bool is_round;  // it lies within its tower's circle
    Side yard_side; // of the house, for a yard that lies along it; or SIDE_NONE
} ZonedSpace;

// What a plan may give up, once it has failed with less. Each includes those before it.
typedef enum { CONCEDE_NOTHING, CONCEDE_TOWERS, CONCEDE_GROUNDS } Concession;

typedef struct {
    int ground_level;
    int front_link;  // the first way in at the ground, or NONE
    int space_count; // before any passage was added
    int house_rooms;
    bool is_tower; // the whole house is one, so that is its main block
    Shape tower_shapes[MOST_BLOCKS];
    ZonedSpace spaces[];
} Zoning;

Zoning *zoning_new(const Graph *graph, Concession concession, Random *random);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Zoning, g_free)

static inline bool is_in_zone(const Zoning *zoning, int end, HouseZone zone) {
    return end_is_space(end) && end < zoning->space_count && zoning->spaces[end].zone == zone;
}

static inline unsigned side_bit(Side side) {
    return 1U << side;
}

enum { ALL_SIDES = 15 };

// The sides of the house that a yard lies along, as bits. A ward wraps round three of them.
unsigned sides_of_yard(const Graph *graph, const Zoning *zoning, int yard);
// The wall of one of its ends that a link was typed to go through, or SIDE_NONE.
Side typed_side(const Link *link, int end);
// The cells that a link's doorway takes if its wall is long enough.
int doorway_width(const Link *link);

#endif
