#include "draw/painted/stretches.h"

#include "draw/brush/hue.h"
#include "draw/course/course_figure.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"

static const double MASONRY_CELLS = 0.42;
static const double BULKHEAD_CELLS = 0.3;
static const double PIECE_CELLS = 0.5;
static const double WIDEST_PASSAGE = 3.2;
static const double GENTLE_TURN = 0.85; // the cosine of the sharpest turn within a stretch

// A short piece of a ring's edge.
typedef struct {
    Stroke line;
    int beyond; // the space there, or NONE
    WallBuild build;
} EdgePiece;

typedef struct {
    const Painting *painting;
    const Graph *graph;
    GArray *doorways; // of Stroke
    GArray *stretches;
} Mason;

bool stamp_is_walled_up(const Stamp *stamp) {
    Symbol symbol = stamp->symbol;
    return stamp->way.secret || symbol == SYMBOL_CONCEALED || symbol == SYMBOL_WALL ||
           symbol == SYMBOL_WINDOW || symbol == SYMBOL_ARROW_SLIT;
}

static bool is_in_doorway(const Mason *mason, Vec at) {
    FOR_EACH (const Stroke, doorway, mason->doorways)
        if (fabs(doorway->from.x - at.x) + fabs(doorway->from.y - at.y) <=
                fabs(doorway->from.x - doorway->to.x) + fabs(doorway->from.y - doorway->to.y) +
                    0.2 &&
            stroke_distance(*doorway, at) < 0.05)
            return true;
    return false;
}

static Vec beside(Stroke line, double outward) {
    return vec_towards(vec_between(line.from, line.to, 0.5), outward_of(line), outward);
}

static WallBuild thin_wall(const Mason *mason, Fabric fabric) {
    if (fabric == FABRIC_MASONRY && mason->painting->plan->masonry &&
        !mason->painting->palette->has_stone_partitions)
        return (WallBuild){FABRIC_TIMBER, 0.115, 0.115, false};
    return (WallBuild){fabric, 0.13, 0.13, false};
}

static WallBuild build_for(const Mason *mason, int space, int beyond, Fabric fabric) {
    if (fabric == FABRIC_ROCK)
        return (WallBuild){fabric, 0, MASONRY_CELLS, false};
    if (!mason->painting->plan->masonry || space == NONE)
        return beyond == NONE
                   ? (WallBuild){fabric, 0, fabric == FABRIC_METAL ? BULKHEAD_CELLS : MASONRY_CELLS,
                                 true}
                   : thin_wall(mason, fabric);
    double reach = wall_reach(mason->graph, space, beyond, mason->painting->style);
    if (reach < 0)
        return (WallBuild){0};
    if (reach == 0)
        return thin_wall(mason, fabric);
    return reach < 0.25 ? (WallBuild){thin_wall(mason, fabric).fabric, 0.095, reach, false}
                        : (WallBuild){fabric, 0, reach, true};
}

static bool is_open_to_course(const Mason *mason, const Ring *ring, Stroke line) {
    const Painting *painting = mason->painting;
    bool runs_beyond = ring_grid_at(painting->courses, beside(line, 0.2)) != NONE;
    if (ring->space != NONE)
        return runs_beyond && ring_grid_at(painting->courses, beside(line, -0.2)) != NONE;
    return runs_beyond || ring_grid_at(painting->floors, beside(line, 0.15)) != NONE ||
           ring_grid_at(painting->floors, beside(line, -0.15)) != NONE;
}

static GArray *cut_ring(const Mason *mason, const Ring *ring, Fabric fabric) {
    GArray *pieces = ARRAY_OF(EdgePiece);
    for (int i = 0; i < length_of(ring->corners); i++) {
        Stroke edge = ring_edge(ring, i);
        EdgeKind kind = AT(ring->corners, Corner, i).edge;
        int count = (int)ceil(vec_distance(edge.from, edge.to) / PIECE_CELLS - 0.01);
        for (int j = 0; j < count; j++) {
            EdgePiece piece = {.line = {vec_between(edge.from, edge.to, (double)j / count),
                                        vec_between(edge.from, edge.to, (j + 1.0) / count)}};
            piece.beyond = ring_grid_at(mason->painting->floors, beside(piece.line, 0.22));
            piece.beyond = piece.beyond == ring->space ? NONE : piece.beyond;
            if (kind != EDGE_GAP &&
                !(kind == EDGE_OPENING && is_in_doorway(mason, beside(piece.line, 0))) &&
                !is_open_to_course(mason, ring, piece.line))
                piece.build = build_for(mason, ring->space, piece.beyond, fabric);
            g_array_append_val(pieces, piece);
        }
    }
    return pieces;
}

static EdgePiece *piece_at(const GArray *pieces, int index) {
    return &AT(pieces, EdgePiece, (index + length_of(pieces)) % length_of(pieces));
}

// `outward` is the side of the line on which the space lies.
static bool ends_at(const Mason *mason, int space, Stroke line, double outward) {
    const Space *own = space_at(mason->graph, space);
    return own->identity.kind == SPACE_PASSAGE &&
           (space_cell_count(own) <= 3 ||
            ring_grid_at(mason->painting->floors, beside(line, 1.4 * outward)) == space);
}

// Where a passage ends against another floor, that one's wall runs on at its full thickness, over
// the end of the passage. A thinner piece would give a secret door away.
static void build_over_passage_ends(const Mason *mason, const Ring *ring, const GArray *pieces,
                                    Fabric fabric) {
    int count = length_of(pieces);
    for (int first = 0; first < count; first++) {
        int beyond = piece_at(pieces, first)->beyond;
        if (beyond == NONE || piece_at(pieces, first - 1)->beyond == beyond)
            continue;
        int after = first;
        double length = 0;
        for (; piece_at(pieces, after)->beyond == beyond; after++)
            length +=
                vec_distance(piece_at(pieces, after)->line.from, piece_at(pieces, after)->line.to);
        Stroke middle = piece_at(pieces, (first + after) / 2)->line;
        // A passage that dips under this one has no wall here to leave it to.
        bool own_ends = !space_at(mason->graph, beyond)->floor.under->len &&
                        ends_at(mason, ring->space, middle, -1);
        bool other_ends = ends_at(mason, beyond, middle, 1);
        bool yields = own_ends && (!other_ends || ring->space > beyond);
        for (int i = first; length <= WIDEST_PASSAGE && (own_ends || other_ends) && i < after; i++)
            if (piece_at(pieces, i)->build.fabric != FABRIC_NONE)
                piece_at(pieces, i)->build =
                    yields ? (WallBuild){0} : build_for(mason, ring->space, NONE, fabric);
    }
}

static bool is_same_build(WallBuild one, WallBuild other) {
    return one.fabric == other.fabric && one.inner == other.inner && one.outer == other.outer;
}

static bool continues(const EdgePiece *before, const EdgePiece *piece) {
    Vec one = outward_of(before->line);
    Vec other = outward_of(piece->line);
    return is_same_build(before->build, piece->build) &&
           (piece->build.fabric == FABRIC_ROCK || one.x * other.x + one.y * other.y > GENTLE_TURN);
}

static void add_point(WallStretch *stretch, Vec at) {
    int count = length_of(stretch->points);
    if (count > 1 && fabs(stroke_side((Stroke){AT(stretch->points, Vec, count - 2), at},
                                      AT(stretch->points, Vec, count - 1))) < 1e-9) {
        g_array_set_size(stretch->points, --count);
        g_array_set_size(stretch->lengths, count);
    }
    double length =
        count ? stretch_length(stretch) + vec_distance(AT(stretch->points, Vec, count - 1), at) : 0;
    g_array_append_val(stretch->points, at);
    g_array_append_val(stretch->lengths, length);
}

static WallStretch stretch_new(const Mason *mason, int space, WallBuild build, Vec start) {
    WallStretch stretch = {.space = space,
                           .build = build,
                           .points = ARRAY_OF(Vec),
                           .lengths = ARRAY_OF(double),
                           .variety = variety_of_place(mason->painting->plan->level, start)};
    add_point(&stretch, start);
    return stretch;
}

static void keep_stretch(const Mason *mason, WallStretch stretch) {
    stretch.box = box_grow(box_of_points(&AT(stretch.points, Vec, 0), length_of(stretch.points)),
                           stretch.build.fabric == FABRIC_ROCK ? 3 : 1.4);
    g_array_append_val(mason->stretches, stretch);
}

static Vec normal_if_adjoining(const EdgePiece *piece, WallBuild build) {
    return piece->build.fabric != FABRIC_NONE && piece->build.has_face == build.has_face
               ? outward_of(piece->line)
               : (Vec){0};
}

static void add_ring(const Mason *mason, const Ring *ring, Fabric fabric) {
    g_autoptr(GArray) pieces = cut_ring(mason, ring, fabric);
    int count = length_of(pieces);
    if (!mason->painting->plan->masonry && ring->space != NONE)
        build_over_passage_ends(mason, ring, pieces, fabric);
    int start = 0;
    while (start < count && continues(piece_at(pieces, start - 1), piece_at(pieces, start)))
        start++;
    for (int first = start, after = start; first < start + count; first = after) {
        const EdgePiece *piece = piece_at(pieces, first);
        for (after++; after < start + count &&
                      continues(piece_at(pieces, after - 1), piece_at(pieces, after));)
            after++;
        if (piece->build.fabric == FABRIC_NONE)
            continue;
        WallStretch stretch = stretch_new(mason, ring->space, piece->build, piece->line.from);
        for (int i = first; i < after; i++)
            add_point(&stretch, piece_at(pieces, i)->line.to);
        stretch.adjoining[0] = normal_if_adjoining(piece_at(pieces, first - 1), piece->build);
        stretch.adjoining[1] = normal_if_adjoining(piece_at(pieces, after), piece->build);
        keep_stretch(mason, stretch);
    }
}

// Strokes that follow one another in a line make one stretch.
static void add_strokes(const Mason *mason, const GArray *strokes, WallBuild build) {
    for (int i = 0; i < length_of(strokes); i++) {
        Stroke whole = AT(strokes, Stroke, i);
        for (; i + 1 < length_of(strokes); i++) {
            Stroke next = AT(strokes, Stroke, i + 1);
            if (vec_distance(whole.to, next.from) > 1e-6 ||
                fabs(stroke_side(whole, next.to)) > 1e-6)
                break;
            whole.to = next.to;
        }
        WallStretch stretch = stretch_new(mason, NONE, build, whole.from);
        add_point(&stretch, whole.to);
        keep_stretch(mason, stretch);
    }
}

static Fabric fabric_of(const Mason *mason, int space) {
    if (mason->painting->plan->hull)
        return FABRIC_METAL;
    return space != NONE && space_at(mason->graph, space)->floor.shape == SHAPE_CAVE
               ? FABRIC_ROCK
               : FABRIC_MASONRY;
}

static void clear_stretch(WallStretch *stretch) {
    g_array_unref(stretch->points);
    g_array_unref(stretch->lengths);
}

GArray *stretches_of_level(const Painting *painting, const Graph *graph) {
    const Plan *plan = painting->plan;
    g_autoptr(GArray) doorways = ARRAY_OF(Stroke);
    g_autoptr(GArray) partitions = ARRAY_OF(Stroke);
    Mason mason = {painting, graph, doorways, ARRAY_OF(WallStretch)};
    g_array_set_clear_func(mason.stretches, (GDestroyNotify)clear_stretch);
    if (plan->landscape)
        return mason.stretches;
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp_is_on_wall(stamp) && (stamp->is_mark || !stamp_is_walled_up(stamp)))
            g_array_append_vals(stamp_is_walled_up(stamp) ? partitions : doorways,
                                (Stroke[]){stamp_span(stamp)}, 1);
    FOR_EACH (const CourseFigure, course, plan->courses) {
        g_autoptr(GArray) rings = rings_of_course(course);
        FOR_EACH (const Ring, ring, rings)
            if (plan->surround == SURROUND_ROCK)
                add_ring(&mason, ring,
                         course_is_natural(course->kind) ? FABRIC_ROCK : fabric_of(&mason, NONE));
    }
    add_strokes(&mason, partitions, thin_wall(&mason, fabric_of(&mason, NONE)));
    if (plan->masonry) {
        add_strokes(&mason, plan->masonry->rails, (WallBuild){FABRIC_RAIL, 0.045, 0.045, false});
        add_strokes(&mason, plan->masonry->low_walls,
                    (WallBuild){FABRIC_FIELDSTONE, 0.15, 0.15, false});
    }
    // Rooms' walls lie over those of the passages that meet them.
    for (int is_room = 0; is_room < 2; is_room++)
        FOR_EACH (const Ring, ring, plan->masonry ? plan->masonry->lines : plan->rings)
            if ((space_at(graph, ring->space)->identity.kind == SPACE_ROOM) == is_room)
                add_ring(&mason, ring, fabric_of(&mason, ring->space));
    return mason.stretches;
}

// `index` is of the point at which a straight piece starts.
static Vec normal_from(const WallStretch *stretch, int index) {
    index = CLAMP(index, 0, length_of(stretch->points) - 2);
    return outward_of(
        (Stroke){AT(stretch->points, Vec, index), AT(stretch->points, Vec, index + 1)});
}

Vec stretch_end_normal(const WallStretch *stretch, int end) {
    return normal_from(stretch, end * length_of(stretch->points));
}

bool stretch_runs_along_grid(const WallStretch *stretch) {
    Vec normal = stretch_end_normal(stretch, 0);
    return stretch->points->len == 2 && normal.x * normal.y == 0;
}

// The outward way turns gradually within this distance of a bend.
Vec stretch_point(const WallStretch *stretch, double along, double outward) {
    static const double EASING = 0.5;
    int low = 0;
    for (int high = length_of(stretch->points) - 1; high - low > 1;) {
        int middle = (low + high) / 2;
        if (AT(stretch->lengths, double, middle) <= along)
            low = middle;
        else
            high = middle;
    }
    double past = along - AT(stretch->lengths, double, low);
    double length =
        fmax(AT(stretch->lengths, double, low + 1) - AT(stretch->lengths, double, low), 1e-9);
    double from_bend = CLAMP(fmin(past, length - past) / fmin(length / 2, EASING), 0, 1);
    Vec normal = vec_between(normal_from(stretch, low),
                             normal_from(stretch, 2 * past < length ? low - 1 : low + 1),
                             (1 - from_bend) / 2);
    Vec foot = vec_between(AT(stretch->points, Vec, low), AT(stretch->points, Vec, low + 1),
                           past / length);
    return vec_towards(foot, normal, outward / fmax(hypot(normal.x, normal.y), 0.5));
}
