#include "place/building/grounds.h"

#include "base/heap.h"
#include "model/walk.h"
#include "place/building/doorways.h"
#include "place/building/yards.h"
#include "place/house/brief.h"

enum {
    UNFIT = -1,
    PRICE_UNMET = 400,      // a space that it is linked to and does not touch
    PRICE_OFF_STATION = 25, // for each half cell between a tower and its place in the wall
    PRICE_SLOT = 30,        // for each cell of a gap that is one cell wide
    PRICE_OUTSIDE_YARD = 9, // for each cell
    PRICE_ON_HOUSE = 7,     // for each cell of wall, where windows could be
    PRICE_OPEN_WALL = 5,    // for each cell of wall that stands free in the yard
    PRICE_NEAR_GATE = 6,
    CELLS_FROM_HOUSE = 2, // of an outbuilding that is linked to nothing
    MOST_TRIES = 30,
};

// A space that is looking for its place.
typedef struct {
    Construction *construction;
    const Site *site;
    const Buckets *links; // of each space
    int space;
    int anchor;      // a placed space that it is linked to, or NONE
    Rect anchor_box; // as it was before outbuildings took from it
    bool is_in_yard, is_entered;
} Annex;

static bool is_yard(const Annex *annex, int owner) {
    Enclosure enclosure =
        owner == NONE ? ENCLOSURE_HOUSE : built_space(annex->construction, owner)->floor.enclosure;
    return enclosure == ENCLOSURE_YARD || enclosure == ENCLOSURE_WARD;
}

static int price_ground(const Annex *annex, Rect box) {
    int outside = 0;
    if (crosses_lane(annex->construction, box))
        return UNFIT;
    FOR_CELLS (cell, box) {
        int owner = grid_get(annex->site->owners, cell);
        if ((owner != NONE && !(annex->is_in_yard && owner == annex->anchor)) ||
            grid_has_bits(annex->site->marks, cell, CELL_KEPT_CLEAR | CELL_TAKEN))
            return UNFIT;
        outside += owner == NONE;
    }
    return annex->is_in_yard ? PRICE_OUTSIDE_YARD * outside : 0;
}

static int count_wall_on(const Annex *annex, Rect box, int owner) {
    int count = 0;
    FOR_SIDES (side) {
        Rect beyond = rect_move(rect_edge(box, side), side, 1);
        FOR_CELLS (cell, beyond)
            count += grid_get(annex->site->owners, cell) == owner;
    }
    return count;
}

// Each placed space that it is linked to should touch it, and so should open ground if it has a way
// in.
static int price_links(const Annex *annex, Rect box) {
    const Graph *graph = annex->site->map->graph;
    int price = 0;
    FOR_EACH (const int, index, bucket_at(annex->links, annex->space)) {
        const Link *link = link_at(graph, *index);
        int other = link_other_end(link, annex->space);
        if (!link_needs_doorway(graph, link) ||
            (end_is_space(other) && !has_floor(annex->construction, other)))
            continue;
        int wall = count_wall_on(annex, box, MAX(other, NONE));
        if (wall == 0 && other == annex->anchor)
            return UNFIT;
        price += wall == 0 ? PRICE_UNMET : wall <= doorway_width(link) ? PRICE_UNMET / 4 : 0;
    }
    return price;
}

static int price_walls(const Annex *annex, Rect box) {
    const Grid *owners = annex->site->owners;
    int price = 0;
    FOR_SIDES (side) {
        Rect beyond = rect_move(rect_edge(box, side), side, 1);
        FOR_CELLS (cell, beyond) {
            int owner = grid_get(owners, cell);
            bool is_open = owner == NONE || is_yard(annex, owner);
            if (is_open && grid_get(owners, point_step(cell, side)) != owner)
                price += PRICE_SLOT;
            else if (is_open && grid_get(owners, point_move(cell, side, 2)) != owner)
                price += PRICE_SLOT / 2 + PRICE_OPEN_WALL;
            else if (is_open)
                price += owner != NONE || !annex->is_in_yard ? PRICE_OPEN_WALL : 0;
            else if (owner != annex->anchor)
                price += built_space(annex->construction, owner)->floor.enclosure ==
                                 ENCLOSURE_OUTBUILDING
                             ? 1
                             : PRICE_ON_HOUSE;
        }
    }
    return price;
}

// A gatehouse straddles the middle of the front wall. Other towers take the corners, and then the
// middles of the sides.
static int price_tower(const Annex *annex, Rect box) {
    Rect yard = annex->anchor_box;
    Side front = annex->construction->zoning->spaces[annex->anchor].yard_side;
    if (annex->is_entered) {
        front = front == SIDE_NONE ||
                        built_space(annex->construction, annex->anchor)->floor.enclosure !=
                            ENCLOSURE_WARD
                    ? SIDE_SOUTH
                    : front;
        bool is_deep =
            rect_length(box, side_axis(front)) > rect_length(box, axis_across(side_axis(front)));
        return PRICE_OFF_STATION * (centres_apart(box, rect_edge(yard, front)) + 2 * is_deep);
    }
    int least = G_MAXINT;
    FOR_SIDES (side) {
        Rect corner = rect_intersection(rect_edge(yard, side), rect_edge(yard, side_turn(side, 1)));
        int lateness = side == SIDE_EAST || side == SIDE_SOUTH ? 0 : 1;
        least = MIN(least, MIN(centres_apart(box, corner) + lateness,
                               centres_apart(box, rect_edge(yard, side)) + 3));
    }
    return PRICE_OFF_STATION * least;
}

static int price_box(const Annex *annex, Rect box) {
    int ground =
        price_ground(annex, annex->anchor == NONE ? rect_grow(box, CELLS_FROM_HOUSE) : box);
    int links = ground == UNFIT ? UNFIT : price_links(annex, box);
    if (links == UNFIT)
        return UNFIT;
    if (annex->is_in_yard &&
        built_space(annex->construction, annex->space)->floor.enclosure == ENCLOSURE_TOWER)
        return links + price_tower(annex, box);
    // The front is for the house, so outbuildings keep to the back.
    int price =
        ground + links + price_walls(annex, box) + MAX(box.y + box.h - annex->anchor_box.y, 0);
    if (!annex->is_in_yard)
        return price + centres_apart(box, annex->anchor_box);
    for (int near = 1; near <= 2; near++)
        price +=
            crosses_lane(annex->construction, rect_grow(box, near)) ? PRICE_NEAR_GATE * box.w : 0;
    return price;
}

static void list_boxes(const Annex *annex, Size size, GArray *boxes, GArray *order) {
    int gap = annex->anchor == NONE ? CELLS_FROM_HOUSE + 1 : 0;
    Rect near = rect_grow(annex->anchor_box, gap);
    Rect corners = {near.x - size.w, near.y - size.h, near.w + size.w + 1, near.h + size.h + 1};
    FOR_CELLS (corner, corners) {
        Rect box = {corner.x, corner.y, size.w, size.h};
        int price = price_box(annex, box);
        if (price == UNFIT)
            continue;
        heap_push(order, price + random_below(annex->construction->random, 8), length_of(boxes));
        g_array_append_val(boxes, box);
    }
}

static bool lay_annex(const Annex *annex) {
    Space *space = built_space(annex->construction, annex->space);
    Size size = size_in_building(annex->site->map->graph, annex->space);
    Shape shape = space->floor.shape;
    bool is_shaped = (shape == SHAPE_ROUND || shape == SHAPE_OCTAGON) &&
                     MIN(size.w, size.h) >= shape_least_side(shape);
    space->floor.shape = is_shaped ? shape : SHAPE_RECT;
    g_autoptr(GArray) boxes = ARRAY_OF(Rect);
    g_autoptr(GArray) order = ARRAY_OF(HeapEntry);
    list_boxes(annex, size, boxes, order);
    if (size.w != size.h)
        list_boxes(annex, (Size){size.h, size.w}, boxes, order);
    HeapEntry next;
    for (int tries = 0; tries < MOST_TRIES && heap_pop(order, &next); tries++) {
        Rect box = AT(boxes, Rect, next.item);
        g_array_set_size(space->floor.cells, 0);
        figure_collect_cells(&(Figure){.shape = space->floor.shape, .size = {box.w, box.h}},
                             (Point){box.x, box.y}, space->floor.cells);
        g_autoptr(Grid) cells = space_grid(space, 0);
        if (!annex->is_in_yard ||
            take_cells(built_space(annex->construction, annex->anchor), cells))
            return true;
    }
    return false;
}

static Annex annex_for(Construction *construction, const Buckets *links, int space) {
    const Graph *graph = construction->map->graph;
    Annex annex = {.construction = construction,
                   .site = site_of_space(construction, space),
                   .links = links,
                   .space = space,
                   .anchor = NONE};
    FOR_EACH (const int, index, bucket_at(links, space)) {
        const Link *link = link_at(graph, *index);
        int other = link_other_end(link, space);
        annex.is_entered |= link_is_entrance(link);
        if (annex.anchor == NONE && has_floor(construction, other) &&
            !link_changes_level(graph, link))
            annex.anchor = other;
    }
    annex.is_in_yard = is_yard(&annex, annex.anchor) && !is_yard(&annex, space);
    return annex;
}

// Those with a placed neighbour come first: a gatehouse, then towers, and then the largest.
static bool choose_next(Construction *construction, const Buckets *links, Annex *next) {
    const Zoning *zoning = construction->zoning;
    gint64 best = -1;
    for (int i = 0; i < zoning->space_count; i++) {
        const Space *space = built_space(construction, i);
        if (!is_in_zone(zoning, i, ZONE_GROUNDS) || has_floor(construction, i) ||
            space->floor.level != zoning->ground_level)
            continue;
        Annex annex = annex_for(construction, links, i);
        Size size = size_in_building(construction->map->graph, i);
        int urgency = 4 * (annex.anchor != NONE) + 2 * annex.is_entered +
                      (space->floor.enclosure == ENCLOSURE_TOWER);
        gint64 rank = (gint64)urgency << 32 | size.w * size.h;
        *next = rank > best ? annex : *next;
        best = MAX(rank, best);
    }
    return best >= 0;
}

// A loft or a cellar has the cells of the room that its stairs come from.
static void lay_lofts(Construction *construction) {
    const Graph *graph = construction->map->graph;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        FOR_EACH (const Link, link, graph->links) {
            int placed = has_floor(construction, link->from) ? link->from : link->to;
            int loft = link_other_end(link, placed);
            if (!link_changes_level(graph, link) || !has_floor(construction, placed) ||
                has_floor(construction, loft) ||
                !is_in_zone(construction->zoning, loft, ZONE_GROUNDS))
                continue;
            SpaceFloor *floor = &space_at(graph, loft)->floor;
            append_all(floor->cells, space_at(graph, placed)->floor.cells);
            floor->shape = space_at(graph, placed)->floor.shape;
            floor->enclosure = enclosure_is_open(floor->enclosure)
                                   ? floor->enclosure
                                   : space_at(graph, placed)->floor.enclosure;
            has_grown = true;
        }
    }
    construction_forget(construction);
}

bool lay_grounds(Construction *construction) {
    Graph *graph = construction->map->graph;
    int count = construction->zoning->space_count;
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autofree Rect *boxes = g_new0(Rect, count);
    for (int i = 0; i < count; i++) {
        if (construction->zoning->spaces[i].yard_side != SIDE_NONE && !lay_yard(construction, i))
            return false;
        boxes[i] = space_bounds(space_at(graph, i));
    }
    add_doorways(construction);
    for (Annex annex = {0}; choose_next(construction, links, &annex);) {
        annex.anchor_box = annex.anchor == NONE
                               ? map_level_bounds(construction->map, annex.site->level)
                               : boxes[annex.anchor];
        if (!lay_annex(&annex))
            return false;
        boxes[annex.space] = space_bounds(space_at(graph, annex.space));
        construction_forget(construction);
        add_doorways(construction);
    }
    lay_lofts(construction);
    return true;
}
