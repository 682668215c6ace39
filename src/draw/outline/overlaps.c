// A cave or a curved room reaches past its cells, and so may reach into its neighbour. One of the
// two then keeps its wall whole, and the other's walls end on it. A room always keeps its wall
// against a passage, so that nothing in it shows where a secret passage begins.
//
// Every wall is first split where another meets it. Between two such places a wall is either all
// covered or all clear, so one probe decides for the whole stretch.
#include "draw/outline/overlaps.h"

#include "draw/outline/meetings.h"

// How far to one side of a wall the floor is looked for.
static const double PROBE_CELLS = 1e-5;

typedef struct {
    GArray *neighbours; // of int: the rings that meet it
    GArray *is_met;     // of bool: for each corner, whether some ring meets it there
} Contacts;

// A yard has no wall of its own against anything that is built.
static int rank_of(const Space *space) {
    if (enclosure_is_open(space->floor.enclosure))
        return -1;
    int firmness = space->floor.shape == SHAPE_CAVE          ? 0
                   : shape_is_square_cut(space->floor.shape) ? 2
                                                             : 1;
    return (space->identity.kind == SPACE_PASSAGE ? 0 : 3) + firmness;
}

bool ring_outranks(const Ring *ring, const Ring *other) {
    return ring->rank != other->rank ? ring->rank > other->rank : ring->space < other->space;
}

static void add_corner(Ring *ring, Contacts *contacts, Corner corner, bool is_met) {
    g_array_append_val(ring->corners, corner);
    g_array_append_val(contacts->is_met, is_met);
}

static void add_neighbour(Contacts *contacts, int ring) {
    FOR_EACH (const int, known, contacts->neighbours)
        if (*known == ring)
            return;
    append_int(contacts->neighbours, ring);
}

// Returns the contacts of each ring.
static Contacts *split_at_meetings(GArray *rings) {
    g_autoptr(GArray) edges = ARRAY_OF(Stroke);
    g_autoptr(GArray) rings_of_edges = ARRAY_OF(int);
    for (int i = 0; i < length_of(rings); i++) {
        for (int j = 0; j < length_of(AT(rings, Ring, i).corners); j++) {
            g_array_append_vals(edges, (Stroke[]){ring_edge(&AT(rings, Ring, i), j)}, 1);
            append_int(rings_of_edges, i);
        }
    }
    g_autoptr(GArray) meetings = find_meetings(edges);
    Contacts *all = g_new(Contacts, rings->len);
    for (int i = 0, edge = 0, next = 0; i < length_of(rings); i++) {
        Ring *ring = &AT(rings, Ring, i);
        g_autoptr(GArray) whole = ring->corners;
        ring->corners = ARRAY_OF(Corner);
        all[i] = (Contacts){.neighbours = ARRAY_OF(int), .is_met = ARRAY_OF(bool)};
        FOR_EACH (const Corner, corner, whole) {
            add_corner(ring, &all[i], *corner, false);
            Stroke rest = AT(edges, Stroke, edge);
            for (; next < length_of(meetings) && AT(meetings, Meeting, next).stroke == edge;
                 next++) {
                Meeting meeting = AT(meetings, Meeting, next);
                add_neighbour(&all[i], AT(rings_of_edges, int, meeting.other));
                if (vec_distance(rest.from, meeting.at) <= TOUCHING_CELLS) {
                    AT(all[i].is_met, bool, all[i].is_met->len - 1) = true;
                } else if (!stroke_ends_at(rest, meeting.at)) {
                    add_corner(ring, &all[i], (Corner){meeting.at, corner->edge}, true);
                    rest.from = meeting.at;
                }
            }
            edge++;
        }
    }
    return all;
}

// How many times the ring goes clockwise round a place.
static int winding_of(const Ring *ring, Vec at) {
    if (!box_overlaps(box_grow(ring->box, TOUCHING_CELLS), box_around(at, 0, 0)))
        return 0;
    int winding = 0;
    for (int i = 0; i < length_of(ring->corners); i++) {
        Stroke edge = ring_edge(ring, i);
        if (edge.from.y <= at.y && edge.to.y > at.y && stroke_side(edge, at) > 0)
            winding++;
        if (edge.from.y > at.y && edge.to.y <= at.y && stroke_side(edge, at) < 0)
            winding--;
    }
    return winding;
}

// Whether a place is on the floor of the space that a ring belongs to.
static bool is_on_floor(const GArray *rings, int ring, Vec at) {
    int space = AT(rings, Ring, ring).space;
    while (ring > 0 && AT(rings, Ring, ring - 1).space == space)
        ring--;
    int winding = 0;
    for (; ring < length_of(rings) && AT(rings, Ring, ring).space == space; ring++)
        winding += winding_of(&AT(rings, Ring, ring), at);
    return winding != 0;
}

static bool dips_near(const Space *passage, Vec at) {
    FOR_EACH (const Point, cell, passage->floor.under)
        if (box_overlaps(box_of_rect(rect_of_cell(*cell)), box_around(at, 0.5, 0.5)))
            return true;
    return false;
}

// Beside the middle of a wall: on its floor's side for a distance above 0.
static Vec beside_wall(Stroke wall, double distance) {
    Vec middle = vec_between(wall.from, wall.to, 0.5);
    double share = distance / vec_distance(wall.from, wall.to);
    return (Vec){middle.x - share * (wall.to.y - wall.from.y),
                 middle.y + share * (wall.to.x - wall.from.x)};
}

static bool is_covered(const Graph *graph, const GArray *rings, int ring, const Contacts *contacts,
                       Stroke wall) {
    int space = AT(rings, Ring, ring).space;
    Vec inside = beside_wall(wall, PROBE_CELLS);
    FOR_EACH (const int, neighbour, contacts->neighbours) {
        const Ring *other = &AT(rings, Ring, *neighbour);
        if (ring_outranks(other, &AT(rings, Ring, ring)) &&
            is_on_floor(rings, *neighbour, inside) &&
            !dips_near(space_at(graph, other->space), inside))
            return true;
    }
    // A cave may also swell through itself, across a thin spur of rock.
    return space_at(graph, space)->floor.shape == SHAPE_CAVE &&
           is_on_floor(rings, ring, beside_wall(wall, -PROBE_CELLS));
}

static void trim_ring(const Graph *graph, GArray *rings, int index, const Contacts *contacts) {
    Ring *ring = &AT(rings, Ring, index);
    bool is_known = false;
    bool is_stretch_covered = false;
    for (int i = 0; i < length_of(ring->corners); i++) {
        Corner *corner = &AT(ring->corners, Corner, i);
        Stroke wall = ring_edge(ring, i);
        is_known &= !AT(contacts->is_met, bool, i);
        if (corner->edge != EDGE_WALL || vec_distance(wall.from, wall.to) == 0)
            continue;
        if (!is_known)
            is_stretch_covered = is_covered(graph, rings, index, contacts, wall);
        is_known = true;
        if (is_stretch_covered) {
            corner->edge = EDGE_GAP;
            ring->is_trimmed = true;
        }
    }
}

void trim_overlaps(const Graph *graph, GArray *rings) {
    bool any_leaves_its_cells = false;
    FOR_EACH (Ring, ring, rings) {
        const Space *space = space_at(graph, ring->space);
        ring->rank = rank_of(space);
        any_leaves_its_cells |=
            !shape_is_square_cut(space->floor.shape) || space->floor.outline->len > 0;
    }
    if (!any_leaves_its_cells)
        return;
    g_autofree Contacts *contacts = split_at_meetings(rings);
    for (int i = 0; i < length_of(rings); i++) {
        trim_ring(graph, rings, i, &contacts[i]);
        g_array_unref(contacts[i].neighbours);
        g_array_unref(contacts[i].is_met);
    }
}
