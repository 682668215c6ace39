// Works on the table of dice: a border is the edge of a slot, and rivers turn at slots' corners.
#include "generate/waters.h"

#include "base/cell_edge.h"
#include "base/drainage.h"

enum { ENCLOSED = -2, RIM_PER_COAST = 4 };

typedef struct {
    Graph *graph;
    Grid *slots; // the area on each; NONE outside, or ENCLOSED
    int *links;  // for each side of each area, or NONE
} Land;

static Grid *map_slots(const Graph *graph) {
    enum { OUTSIDE = -3 };
    Rect bounds = {0};
    FOR_EACH (const Space, space, graph->spaces)
        bounds = rect_union(bounds, rect_of_cell(AT(space->wish.slots, Point, 0)));
    Grid *slots = grid_new(rect_grow(bounds, 1));
    for (int i = 0; i < space_count(graph); i++)
        if (space_at(graph, i)->identity.kind == SPACE_ROOM)
            grid_set(slots, slot_of(graph, i), i);
    grid_flood(slots, (Point){slots->bounds.x, slots->bounds.y}, OUTSIDE);
    FOR_CELLS (slot, slots->bounds)
        if (grid_get(slots, slot) < 0)
            grid_set(slots, slot, grid_get(slots, slot) == OUTSIDE ? NONE : ENCLOSED);
    return slots;
}

static Link *link_across(const Land *land, CellEdge border) {
    for (int i = 0; i < 2; i++, border = cell_edge_flip(border)) {
        int area = grid_get(land->slots, border.cell);
        int link = area < 0 ? NONE : land->links[SIDE_COUNT * area + (int)border.side];
        if (link != NONE)
            return link_at(land->graph, link);
    }
    return NULL;
}

// The area that lists a border's fixture may be the one on either side.
static Fixture *fixture_along(const Land *land, CellEdge border) {
    for (int i = 0; i < 2; i++, border = cell_edge_flip(border)) {
        int area = grid_get(land->slots, border.cell);
        if (area >= 0)
            FOR_EACH (Fixture, fixture, space_at(land->graph, area)->wish.fixtures)
                if (fixture->side == border.side)
                    return fixture;
    }
    return NULL;
}

static Symbol kind_along(const Land *land, CellEdge border) {
    const Fixture *fixture = fixture_along(land, border);
    return fixture ? fixture->symbol : SYMBOL_OPEN;
}

// SYMBOL_OPEN clears the border, which must then be on the rim.
static void change_border(const Land *land, CellEdge border, Symbol kind, const char *reason) {
    Space *area = space_at(land->graph, grid_get(land->slots, border.cell));
    Fixture *old = fixture_along(land, border);
    GArray *fixtures = area->wish.fixtures;
    if (!old)
        g_array_append_vals(fixtures, &(Fixture){kind, border.side}, 1);
    else if (kind == SYMBOL_OPEN)
        g_array_remove_index(fixtures, (guint)(old - &AT(fixtures, Fixture, 0)));
    else
        old->symbol = kind;
    const char *before = area->identity.adjusted;
    area->identity.adjusted =
        graph_keep_printf(land->graph, "%s%s%s: %s", before ? before : "", before ? "; " : "",
                          SIDE_NAMES[border.side], reason);
}

// The outward faces in order, from a way in. No coast passes one, so none wraps round the list.
static GArray *list_rim(const Land *land) {
    CellEdge first = {.side = SIDE_NORTH};
    FOR_EACH (const Link, link, land->graph->links)
        if (link_is_entrance(link))
            first = (CellEdge){slot_of(land->graph, link->to), link->side};
    GArray *rim = ARRAY_OF(CellEdge);
    CellEdge face = first;
    do {
        g_array_append_val(rim, face);
        face = cell_edge_after(land->slots, face, 1);
    } while (!cell_edge_equal(face, first));
    return rim;
}

// Cliffs stand on a coast as they are.
static bool lets_coast_pass(const Land *land, CellEdge face) {
    Symbol kind = kind_along(land, face);
    return !link_across(land, face) && (kind == SYMBOL_OPEN || kind == SYMBOL_CLIFF);
}

// The stretch of the rim that keeps the most shores for the fewest changes; empty with no shore.
static Span choose_coast(const Land *land, const GArray *rim) {
    enum { SHORE_WORTH = 8, PLAIN_LOSS = 1, BARRIER_LOSS = 5 };
    Span best = {0, -1};
    int best_worth = 0;
    for (int first = 0, last = 0, worth = 0; last < length_of(rim); last++) {
        CellEdge face = AT(rim, CellEdge, last);
        worth += kind_along(land, face) == SYMBOL_SHORE ? SHORE_WORTH
                 : lets_coast_pass(land, face)          ? -PLAIN_LOSS
                                                        : -BARRIER_LOSS;
        if (worth <= 0 || link_across(land, face)) {
            first = last + 1;
            worth = 0;
        } else if (worth > best_worth) {
            best = (Span){first, last};
            best_worth = worth;
        }
    }
    return best;
}

// A short coast would be a mere inlet, so it takes in the faces beside it that say nothing.
static Span lengthen_coast(const Land *land, const GArray *rim, Span coast) {
    for (int before = -1, length = coast.last - coast.first + 1;
         length > before && RIM_PER_COAST * length < length_of(rim);
         before = length, length = coast.last - coast.first + 1) {
        coast.first -= coast.first > 0 && lets_coast_pass(land, AT(rim, CellEdge, coast.first - 1));
        coast.last += coast.last + 1 < length_of(rim) &&
                      lets_coast_pass(land, AT(rim, CellEdge, coast.last + 1));
    }
    return coast;
}

static void make_one_coast(const Land *land) {
    g_autoptr(GArray) rim = list_rim(land);
    Span coast = choose_coast(land, rim);
    if (coast.first > coast.last)
        return;
    coast = lengthen_coast(land, rim, coast);
    for (int i = 0; i < length_of(rim); i++) {
        CellEdge face = AT(rim, CellEdge, i);
        Symbol kind = kind_along(land, face);
        if (span_has(coast, i) && kind != SYMBOL_SHORE && kind != SYMBOL_CLIFF)
            change_border(land, face, SYMBOL_SHORE, "made shore, as the coast runs past");
        else if (!span_has(coast, i) && kind == SYMBOL_SHORE)
            change_border(land, face, SYMBOL_OPEN, "no shore, as the coast is elsewhere");
    }
}

static bool has_river(const Land *land, CellEdge border) {
    const Link *link = link_across(land, border);
    return kind_along(land, border) == SYMBOL_RIVER ||
           (link && border_of(link->way.kind) == SYMBOL_RIVER);
}

// A ford on a hidden path would give it away, so no river is led there.
static int price_river(const void *context, Point corner, Side heading) {
    enum { BARE = 1, TRAIL = 2, BARRIER = 3 };
    const Land *land = context;
    CellEdge border = cell_edge_from(corner, heading);
    if (has_river(land, border))
        return 0;
    const Link *link = link_across(land, border);
    if (grid_get(land->slots, border.cell) < 0 ||
        grid_get(land->slots, cell_edge_flip(border).cell) < 0 ||
        (link && (link->way.secret || link->way.kind != SYMBOL_TRAIL)))
        return NONE;
    return fixture_along(land, border) ? BARRIER : link ? TRAIL : BARE;
}

static void lead_river_along(const Land *land, CellEdge border) {
    Link *link = link_across(land, border);
    if (!link || fixture_along(land, border))
        change_border(land, border, SYMBOL_RIVER, "made river, to lead one off the map");
    if (!link)
        return;
    link->way.kind = SYMBOL_FORD;
    link->adjusted = link->adjusted ? link->adjusted : "made a ford, to lead a river off the map";
}

static void lead_rivers_out(const Land *land) {
    Rect corners = land->slots->bounds;
    g_autoptr(Grid) outlets = grid_new(corners);
    g_autoptr(GArray) wet = ARRAY_OF(Point);
    FOR_CELLS (corner, corners) {
        FOR_SIDES (heading) {
            CellEdge border = cell_edge_from(corner, heading);
            if (grid_get(land->slots, border.cell) == NONE)
                grid_set(outlets, corner, 0);
            if (has_river(land, border))
                g_array_append_val(wet, corner);
        }
    }
    g_autoptr(Grid) headings = drain_to_outlets(outlets, price_river, land);
    FOR_EACH (const Point, start, wet) {
        Point corner = *start;
        for (int heading; (heading = grid_get(headings, corner)) != NONE && heading != SIDE_NONE;) {
            grid_set(headings, corner, NONE); // so that no stretch is walked twice
            if (!has_river(land, cell_edge_from(corner, (Side)heading)))
                lead_river_along(land, cell_edge_from(corner, (Side)heading));
            corner = point_step(corner, (Side)heading);
        }
    }
}

void join_waters(Graph *graph) {
    g_autoptr(Grid) slots = map_slots(graph);
    g_autofree int *links = ints_new(SIDE_COUNT * space_count(graph), NONE);
    for (int i = 0; i < link_count(graph); i++)
        links[SIDE_COUNT * link_first_space(link_at(graph, i)) + (int)link_at(graph, i)->side] = i;
    Land land = {.graph = graph, .slots = slots, .links = links};
    make_one_coast(&land);
    lead_rivers_out(&land);
}
