#include "draw/line/rough_walls.h"

#include "draw/outline/noise.h"
#include "draw/outline/overlaps.h"

static const double FACET_CHANCE = 0.7; // that a corner goes
static const double FACET_NUDGE = 0.075;

static Corner corner_near(const Ring *ring, int index) {
    int count = length_of(ring->corners);
    return AT(ring->corners, Corner, (index + count) % count);
}

static void facet_ring(int level, Ring *ring) {
    GArray *kept = ARRAY_OF(Corner);
    bool has_dropped = true;
    for (int i = 0; i < length_of(ring->corners); i++) {
        Corner corner = corner_near(ring, i);
        bool is_free = corner.edge == EDGE_WALL && corner_near(ring, i - 1).edge == EDGE_WALL &&
                       !vec_is_on_grid(corner.at);
        uint64_t variety = variety_at(level, (Point){(int)lround(corner.at.x * UNITS_PER_CELL),
                                                     (int)lround(corner.at.y * UNITS_PER_CELL)});
        has_dropped = is_free && !has_dropped && chance_of(variety, 0) < FACET_CHANCE;
        if (is_free)
            corner.at =
                vec_snap((Vec){corner.at.x + FACET_NUDGE * (2 * chance_of(variety, 1) - 1),
                               corner.at.y + FACET_NUDGE * (2 * chance_of(variety, 2) - 1)});
        if (!has_dropped)
            g_array_append_val(kept, corner);
    }
    g_array_unref(ring->corners);
    ring->corners = kept;
}

void facet_caves(const Graph *graph, int level, GArray *rings) {
    FOR_EACH (Ring, ring, rings) {
        const SpaceFloor *floor = &space_at(graph, ring->space)->floor;
        if (floor->shape == SHAPE_CAVE && !floor->outline->len)
            facet_ring(level, ring);
    }
    // A wall that was cut where it met another may now run a hair past it.
    trim_overlaps(graph, rings);
}

// One cell long, away from the floor.
static Vec outward(Vec from, Vec to) {
    double length = fmax(vec_distance(from, to), 1e-9);
    return (Vec){(to.y - from.y) / length, (from.x - to.x) / length};
}

static void add_corner(GArray *corners, Vec at, Vec towards, double distance) {
    Corner corner = {.at =
                         vec_snap((Vec){at.x + distance * towards.x, at.y + distance * towards.y})};
    g_array_append_val(corners, corner);
}

// An opening keeps the plain wall's weight, which is all that its symbol covers.
static void swell_corner(GArray *corners, const Ring *ring, int index, double distance) {
    Corner before = corner_near(ring, index - 1);
    Corner corner = corner_near(ring, index);
    Vec first = outward(before.at, corner.at);
    Vec second = outward(corner.at, corner_near(ring, index + 1).at);
    if (before.edge == EDGE_WALL && corner.edge == EDGE_WALL) {
        double mitre = fmax(1 + first.x * second.x + first.y * second.y, 0.7);
        add_corner(corners, corner.at, (Vec){first.x + second.x, first.y + second.y},
                   distance / mitre);
        return;
    }
    add_corner(corners, corner.at, first, before.edge == EDGE_WALL ? distance : 0);
    add_corner(corners, corner.at, second, corner.edge == EDGE_WALL ? distance : 0);
}

GArray *swell_rings(int level, const GArray *rings, double wall_weight) {
    GArray *swollen = rings_new();
    FOR_EACH (const Ring, ring, rings) {
        GArray *corners = ARRAY_OF(Corner);
        for (int i = 0; i < length_of(ring->corners); i++) {
            Vec at = corner_near(ring, i).at;
            double share = 1.3 + 0.3 * noise_at(level, at, 2.3) + 0.13 * noise_at(level, at, 0.7);
            swell_corner(corners, ring, i, share * wall_weight);
        }
        rings_add(swollen, ring->space, corners);
    }
    return swollen;
}
