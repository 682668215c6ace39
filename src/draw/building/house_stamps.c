#include "draw/building/house_stamps.h"

#include "draw/building/masonry.h"
#include "model/storeys.h"

// A door opens into the space that is lower by this: a room sooner than a passage, and a small one
// sooner than a large one. That of an outbuilding opens outward, and any other outer door inward.
static int rank_for_swing(const Graph *graph, int index) {
    enum {
        OUTBUILDING = G_MAXINT,
        OUTSIDE = G_MAXINT - 1,
        YARD = G_MAXINT - 2,
        PASSAGE = G_MAXINT - 3
    };
    if (index == NONE)
        return OUTSIDE;
    const Space *space = space_at(graph, index);
    if (space->floor.enclosure == ENCLOSURE_OUTBUILDING)
        return OUTBUILDING;
    if (enclosure_is_open(space->floor.enclosure))
        return YARD;
    return space->identity.kind == SPACE_PASSAGE ? PASSAGE : space_cell_count(space);
}

static int cells_to_corner(const Grid *owners, Point cell, Side heading) {
    enum { FAR_ENOUGH = 6 };
    int count = 0;
    while (count < FAR_ENOUGH &&
           grid_get(owners, point_move(cell, heading, count + 1)) == grid_get(owners, cell))
        count++;
    return count;
}

static bool is_cave(const Graph *graph, int space) {
    return space != NONE && space_at(graph, space)->floor.shape == SHAPE_CAVE;
}

void suit_stamp_to_house(Stamp *stamp, const Graph *graph, const Grid *owners,
                         const Opening *opening, const Style *style) {
    Point cells[] = {opening->cell, point_step(opening->cell, opening->side)};
    bool is_forward = stamp->facing == opening->side;
    int behind = grid_get(owners, cells[!is_forward]);
    int ahead = grid_get(owners, cells[is_forward]);
    if (!graph_ground_level(graph) || is_cave(graph, behind) || is_cave(graph, ahead))
        return;
    stamp->is_built = true;
    if (level_is_built(graph, opening->level)) {
        stamp->wall_reach = wall_reach(graph, behind, ahead, style);
        bool is_in_the_open = stamp->wall_reach == 0 && !space_is_roofed(graph, behind) &&
                              !space_is_roofed(graph, ahead);
        stamp->is_on_porch = is_in_the_open && ahead == NONE && behind != NONE &&
                             space_at(graph, behind)->floor.enclosure == ENCLOSURE_PORCH;
        stamp->is_gate =
            is_in_the_open && !stamp->is_on_porch && symbol_is(stamp->symbol, ROLE_DOORWAY);
    }
    if (!style->effects[EFFECT_OBJECTS] || !has_door_leaf(stamp) || way_needs_door(stamp->way) ||
        stamp->way.one_way)
        return;
    bool opens_ahead = rank_for_swing(graph, ahead) < rank_for_swing(graph, behind);
    Point inside = cells[is_forward == opens_ahead];
    // Seen facing south, the left is the west.
    Side left = side_turn(stamp->facing, 1);
    stamp->swing = opens_ahead ? 1 : -1;
    stamp->hinge = cells_to_corner(owners, inside, left) <=
                           cells_to_corner(owners, inside, side_opposite(left))
                       ? -1
                       : 1;
}
