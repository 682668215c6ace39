#include "draw/building/masonry.h"

#include "draw/outline/outline.h"
#include "model/storeys.h"
#include "prop/catalogue.h"

// From a wall's line, as multiples of the style's weight for walls.
static const double HOUSE_REACH = 2;
static const double OUTBUILDING_REACH = 0.9;
static const double WARD_REACH = 3;
static const double CHIMNEY_WIDTH = 1.5;
static const double CHIMNEY_BULGE = 0.34;
static const double LOWEST_FLUE = 0.85; // a lower fire has no chimney, nor has a round oven

bool level_is_built(const Graph *graph, int level) {
    return level <= graph_ground_level(graph);
}

static bool has_enclosure(const Graph *graph, int space, Enclosure enclosure) {
    return space != NONE && space_at(graph, space)->floor.enclosure == enclosure;
}

static bool stands_in_ward(const Graph *graph, int space) {
    FOR_EACH (const Link, link, graph->links)
        if ((link->from == space || link->to == space) && link_is_inner(link) &&
            has_enclosure(graph, link_other_end(link, space), ENCLOSURE_WARD))
            return true;
    return false;
}

// What stands against a curtain wall has that for its back.
static double own_reach(const Graph *graph, int space, int beyond) {
    if (has_enclosure(graph, space, ENCLOSURE_WARD))
        return beyond == NONE || has_enclosure(graph, beyond, ENCLOSURE_YARD) ? WARD_REACH : 0;
    if (!space_is_roofed(graph, space) || space_is_roofed(graph, beyond))
        return 0;
    if (!has_enclosure(graph, space, ENCLOSURE_OUTBUILDING))
        return HOUSE_REACH;
    return beyond == NONE && stands_in_ward(graph, space) ? WARD_REACH : OUTBUILDING_REACH;
}

double wall_reach(const Graph *graph, int space, int beyond, const Style *style) {
    return (own_reach(graph, space, beyond) - own_reach(graph, beyond, space)) *
           style->weights[WEIGHT_WALL];
}

// A curved wall looks out on whatever lies a cell away, as the cells at its foot may be its own.
static int owner_beyond(const Grid *owners, const Ring *ring, Stroke edge) {
    Vec middle = vec_between(edge.from, edge.to, 0.5);
    int owner = grid_get(owners, vec_cell(vec_towards(middle, outward_of(edge), 0.2)));
    owner = owner == ring->space
                ? grid_get(owners, vec_cell(vec_towards(middle, outward_of(edge), 0.9)))
                : owner;
    return owner == ring->space ? NONE : owner;
}

// An outline may run along several neighbours in one edge, so each is cut to a cell's length.
static GArray *split_long_edges(const Ring *ring) {
    GArray *corners = ARRAY_OF(Corner);
    for (int i = 0; i < length_of(ring->corners); i++) {
        Stroke edge = ring_edge(ring, i);
        int pieces = (int)ceil(vec_distance(edge.from, edge.to) - 0.01);
        for (int piece = 0; piece < pieces; piece++)
            g_array_append_vals(corners,
                                &(Corner){vec_between(edge.from, edge.to, (double)piece / pieces),
                                          AT(ring->corners, Corner, i).edge},
                                1);
    }
    return corners;
}

// The outer corner of a wall where one edge ends and the next begins. A wall that ends there runs
// on by a hair, to close up with the next room's.
static Vec outer_corner(const Ring *ring, const double *reaches, int index, bool is_start) {
    int count = length_of(ring->corners);
    int other = (index + (is_start ? count - 1 : 1)) % count;
    Stroke edge = ring_edge(ring, index);
    Vec at = is_start ? edge.from : edge.to;
    Vec own = outward_of(edge);
    Vec next = outward_of(ring_edge(ring, other));
    if (reaches[other] <= 0) {
        Vec along = {-own.y, own.x};
        return vec_towards(vec_towards(at, own, reaches[index]), along, is_start ? -0.03 : 0.03);
    }
    double cosine = own.x * next.x + own.y * next.y;
    if (fabs(cosine) < 0.01)
        return vec_towards(vec_towards(at, own, reaches[index]), next, reaches[other]);
    return vec_towards(at, (Vec){own.x + next.x, own.y + next.y},
                       reaches[index] / fmax(1 + cosine, 0.7));
}

// Each run of edges with one thickness becomes a figure that winds clockwise, as floors do.
static void add_thickness(Masonry *masonry, const Ring *ring, const double *reaches) {
    for (int first = 0, after = 0; first < length_of(ring->corners); first = after) {
        while (after < length_of(ring->corners) && reaches[after] == reaches[first])
            after++;
        if (reaches[first] <= 0)
            continue;
        GArray *corners = ARRAY_OF(Corner);
        g_array_append_vals(corners, &(Corner){.at = outer_corner(ring, reaches, first, true)}, 1);
        for (int i = first; i < after; i++)
            g_array_append_vals(corners, &(Corner){.at = outer_corner(ring, reaches, i, false)}, 1);
        for (int i = after - 1; i >= first; i--)
            g_array_append_vals(corners, &(Corner){.at = ring_edge(ring, i).to}, 1);
        g_array_append_vals(corners, &(Corner){.at = ring_edge(ring, first).from}, 1);
        rings_add(masonry->thickness, ring->space, corners);
    }
}

static void add_ring(Masonry *masonry, const Graph *graph, const Grid *owners, const Ring *whole,
                     const Style *style) {
    int space = whole->space;
    Ring ring = {.space = space, .corners = split_long_edges(whole)};
    g_autofree double *reaches = g_new0(double, ring.corners->len + 1);
    for (int i = 0; i < length_of(ring.corners); i++) {
        Corner *corner = &AT(ring.corners, Corner, i);
        Stroke edge = ring_edge(&ring, i);
        int beyond = owner_beyond(owners, &ring, edge);
        reaches[i] = corner->edge == EDGE_GAP ? 0 : wall_reach(graph, space, beyond, style);
        if (space_is_roofed(graph, space) || reaches[i] > 0)
            continue;
        // Of two yards, the first has the wall between them.
        if (corner->edge == EDGE_WALL && reaches[i] == 0 && (beyond == NONE || beyond > space))
            g_array_append_val(has_enclosure(graph, space, ENCLOSURE_PORCH) ? masonry->rails
                                                                            : masonry->low_walls,
                               edge);
        corner->edge = EDGE_GAP;
    }
    add_thickness(masonry, &ring, reaches);
    rings_add(masonry->lines, space, ring.corners);
    if (space_is_roofed(graph, space))
        rings_add(masonry->roofed, space, g_array_copy(whole->corners));
}

static bool has_opening_at(const Map *map, int level, Rect cells, Side side) {
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->level == level && side_axis(opening->side) == side_axis(side) &&
            rect_overlaps(opening_cells_on_both_sides(opening), rect_move(cells, side, 1)))
            return true;
    return false;
}

static bool has_flue(const Feature *fire) {
    const Prop *prop = feature_prop(fire->kind, fire->prop);
    return prop->height >= LOWEST_FLUE && prop->size.x > prop->size.y;
}

static void add_stack(Masonry *masonry, const Grid *owners, const Feature *fire) {
    Side side = side_opposite(fire->facing);
    Rect back = rect_edge(fire->cells, side);
    Vec middle = vec_move(box_centre(box_of_rect(back)), side, 0.3);
    if (fire->level != masonry->level + 1 || !grid_is_all(owners, back, NONE) ||
        !roof_shows_at(masonry->roof, middle))
        return;
    // It stands outside the wall of an upper room. Over an outer wall it stands where the chimney
    // does below.
    if (!grid_is_all(owners, rect_move(back, side, 1), NONE))
        middle = vec_move(middle, side, -0.15 - masonry->reach);
    else if (!roof_shows_at(masonry->roof, vec_move(middle, side, 0.7)))
        middle = vec_move(middle, side, 0.2 + (masonry->reach + CHIMNEY_BULGE) / 2);
    Box stack =
        side_is_east_or_west(side) ? box_around(middle, 0.7, 1.3) : box_around(middle, 1.3, 0.7);
    // Fires that stand back to back share a stack.
    FOR_EACH (const Box, other, masonry->stacks)
        if (box_overlaps(*other, stack))
            return;
    g_array_append_val(masonry->stacks, stack);
}

// A fire against a partition has its flue against the same wall of the storeys above, where they
// have left it room.
static void add_flue(Masonry *masonry, const Map *map, const Grid *owners, const Feature *fire) {
    Side side = side_opposite(fire->facing);
    Rect back = rect_edge(fire->cells, side);
    Rect beyond = rect_move(back, side, 1);
    int owner = grid_get(owners, (Point){back.x, back.y});
    int next = grid_get(owners, (Point){beyond.x, beyond.y});
    if (fire->level == masonry->level || owner == NONE || next == NONE || next == owner ||
        !grid_is_all(owners, back, owner) || has_opening_at(map, masonry->level, back, side))
        return;
    FOR_EACH (const Feature, piece, map->features)
        if (piece->level == masonry->level && !piece->secret && !piece->underfoot &&
            rect_overlaps(piece->cells, back))
            return;
    Chimney flue = {.foot = vec_move(box_centre(box_of_rect(back)), side, 0.5),
                    .side = fire->facing};
    g_array_append_val(masonry->chimneys, flue);
}

// A fire against an outer wall has a chimney there, which rises past the storeys above wherever
// their wall is the same and has no window.
static void add_chimney(Masonry *masonry, const Map *map, const Grid *owners, const Feature *fire,
                        const Style *style) {
    Side side = side_opposite(fire->facing);
    Rect back = rect_edge(fire->cells, side);
    FOR_CELLS (cell, back) {
        int owner = grid_get(owners, cell);
        if (!space_is_roofed(map->graph, owner) ||
            space_at(map->graph, owner)->floor.shape != SHAPE_RECT ||
            space_is_roofed(map->graph, grid_get(owners, point_step(cell, side))) ||
            has_enclosure(map->graph, grid_get(owners, point_step(cell, side)), ENCLOSURE_PORCH))
            return;
    }
    // A fire that sits off its cells' middle reaches towards the next cell of the wall.
    bool is_sideways = side_is_east_or_west(side);
    double aside = is_sideways ? fire->offset.y : fire->offset.x;
    Rect reached = fabs(aside) < 0.25
                       ? back
                       : rect_union(back, rect_move(back, is_sideways ? SIDE_SOUTH : SIDE_EAST,
                                                    aside < 0 ? -1 : 1));
    if (has_opening_at(map, masonry->level, reached, side))
        return;
    Vec foot = vec_move(box_centre(box_of_rect(back)), side, 0.5);
    if (style->effects[EFFECT_OBJECTS])
        foot = vec_move(foot, is_sideways ? SIDE_SOUTH : SIDE_EAST, aside);
    g_array_append_vals(masonry->chimneys, &(Chimney){.foot = foot, .side = side}, 1);
}

Box chimney_box(const Masonry *masonry, const Chimney *chimney) {
    double depth = masonry->reach + CHIMNEY_BULGE;
    Vec middle = vec_move(chimney->foot, chimney->side, depth / 2);
    return side_is_east_or_west(chimney->side) ? box_around(middle, depth, CHIMNEY_WIDTH)
                                               : box_around(middle, CHIMNEY_WIDTH, depth);
}

static GArray *find_roofs(const Map *map, int level) {
    bool is_aloft =
        level < graph_ground_level(map->graph) && !rect_is_empty(map_level_bounds(map, level));
    GArray *roofs = is_aloft ? outline_level(map, level + 1, false) : rings_new();
    for (int i = length_of(roofs) - 1; i >= 0; i--)
        if (!has_enclosure(map->graph, AT(roofs, Ring, i).space, ENCLOSURE_HOUSE))
            g_array_remove_index(roofs, i);
    return roofs;
}

Masonry *masonry_new(const Map *map, int level, const GArray *rings, const Grid *owners,
                     const Style *style) {
    Masonry *masonry = g_new(Masonry, 1);
    *masonry = (Masonry){.roofed = rings_new(),
                         .lines = rings_new(),
                         .thickness = rings_new(),
                         .low_walls = ARRAY_OF(Stroke),
                         .rails = ARRAY_OF(Stroke),
                         .chimneys = ARRAY_OF(Chimney),
                         .roofs = find_roofs(map, level),
                         .roof = roof_new(map, level, false),
                         .stacks = ARRAY_OF(Box),
                         .level = level,
                         .reach = HOUSE_REACH * style->weights[WEIGHT_WALL],
                         .box = box_of_rect(owners->bounds)};
    FOR_EACH (const Ring, ring, rings)
        add_ring(masonry, map->graph, owners, ring, style);
    FOR_EACH (const Feature, fire, map->features) {
        if (fire->kind != SYMBOL_HEARTH || fire->secret || fire->level < level ||
            !level_is_built(map->graph, fire->level) || !has_flue(fire))
            continue;
        add_chimney(masonry, map, owners, fire, style);
        add_flue(masonry, map, owners, fire);
        add_stack(masonry, owners, fire);
    }
    FOR_EACH (const Ring, wall, masonry->thickness)
        masonry->box = box_union(masonry->box, box_grow(wall->box, 0.3));
    FOR_EACH (const Ring, roof, masonry->roofs)
        masonry->box =
            box_union(masonry->box, box_grow(roof->box, fmax(masonry->reach, EAVES_CELLS) + 0.1));
    FOR_EACH (const Chimney, chimney, masonry->chimneys)
        masonry->box = box_union(masonry->box, box_grow(chimney_box(masonry, chimney), 0.3));
    return masonry;
}

void masonry_free(Masonry *masonry) {
    if (!masonry)
        return;
    GArray *arrays[] = {masonry->roofed, masonry->lines,    masonry->thickness, masonry->low_walls,
                        masonry->rails,  masonry->chimneys, masonry->roofs,     masonry->stacks};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        g_array_unref(arrays[i]);
    roof_free(masonry->roof);
    g_free(masonry);
}
