#include "draw/isometric/wall_pieces.h"

#include "model/storeys.h"

static const double PIECE_CELLS = 0.5;
static const double ROCK_THICKNESS = 0.25;
static const double HALF_PARTITION = 0.085;

typedef struct {
    const WallSetting *setting;
    GArray *pieces;
    GHashTable *stamps; // by the middle of each piece of wall that one stands in
    GHashTable *seen;   // the middles of the pieces so far
} PieceCutter;

static Enclosure enclosure_of(const Graph *graph, int space) {
    return space == NONE ? ENCLOSURE_HOUSE : space_at(graph, space)->floor.enclosure;
}

static WallSection section_of_outer_wall(const WallSetting *setting, int space, int beyond,
                                         double reach) {
    enum { ROOMY_YARD_CELLS = 40 };
    const Graph *graph = setting->graph;
    Enclosure enclosure = enclosure_of(graph, space);
    bool is_curtain = reach > 1.1 * setting->plan->masonry->reach;
    bool is_fortified = is_curtain || enclosure == ENCLOSURE_TOWER;
    bool is_light =
        !is_fortified && (enclosure == ENCLOSURE_OUTBUILDING ||
                          (setting->plan->surround == SURROUND_AIR && !setting->is_stronghold));
    // A house would be no house without its walls, and a large yard can spare a strip.
    bool backs_on_yard =
        beyond != NONE && space_cell_count(space_at(graph, beyond)) >= ROOMY_YARD_CELLS;
    return (WallSection){.walling = is_light ? WALLING_TIMBER : WALLING_MASONRY,
                         .outer = fmax(0.85 * reach, 0.16),
                         .height = is_fortified                         ? 2.1
                                   : enclosure == ENCLOSURE_OUTBUILDING ? 1.5
                                                                        : 1.8,
                         .least_height = backs_on_yard ? 1.2 : 0,
                         .has_battlements = is_fortified};
}

static bool find_house_section(const WallSetting *setting, int space, int beyond,
                               WallSection *section) {
    const Graph *graph = setting->graph;
    double reach = wall_reach(graph, space, beyond, setting->style);
    if (reach > 0)
        *section = section_of_outer_wall(setting, space, beyond, reach);
    else if (space_is_roofed(graph, space))
        *section = (WallSection){.walling = WALLING_PLASTER,
                                 .inner = HALF_PARTITION,
                                 .outer = HALF_PARTITION,
                                 .height = 0.54,
                                 .least_height = 0.54};
    else if (enclosure_of(graph, space) == ENCLOSURE_PORCH)
        *section = (WallSection){.walling = WALLING_RAIL,
                                 .inner = 0.04,
                                 .outer = 0.04,
                                 .height = 0.5,
                                 .least_height = 0.5};
    else
        *section = (WallSection){.walling = WALLING_MASONRY,
                                 .inner = 0.1,
                                 .outer = 0.1,
                                 .height = 0.6,
                                 .least_height = 0.36,
                                 .has_coping = true};
    return reach >= 0;
}

// A room of bare earth is only dug out, unless it is a house's cellar.
static bool is_unhewn(const Graph *graph, const Space *space) {
    return space->floor.shape == SHAPE_CAVE ||
           (space->contents.flooring == FLOORING_EARTH && !graph_ground_level(graph));
}

static bool is_of_metal(const WallSetting *setting, const Space *space) {
    return setting->plan->hull || setting->style->effects[EFFECT_HULL] ||
           space->contents.flooring == FLOORING_PLATING;
}

bool find_wall_section(const WallSetting *setting, int space, int beyond, WallSection *section) {
    if (setting->plan->masonry && space != NONE)
        return find_house_section(setting, space, beyond, section);
    const Space *own = space == NONE ? NULL : space_at(setting->graph, space);
    bool is_shared = beyond != NONE;
    *section = (WallSection){.walling = !own || is_unhewn(setting->graph, own) ? WALLING_ROCK
                                        : is_of_metal(setting, own)            ? WALLING_METAL
                                                                               : WALLING_MASONRY,
                             .inner = is_shared ? HALF_PARTITION : 0,
                             .outer = is_shared ? HALF_PARTITION : ROCK_THICKNESS,
                             .height = own && own->identity.kind == SPACE_ROOM ? 1.8 : 1.2,
                             .least_height = is_shared ? 0.36 : 0};
    return true;
}

static bool is_window(const Stamp *stamp) {
    return stamp->symbol == SYMBOL_WINDOW || stamp->symbol == SYMBOL_ARROW_SLIT;
}

bool stamp_breaks_wall(const Stamp *stamp) {
    return stamp_is_on_wall(stamp) && !stamp->way.secret && !is_window(stamp) &&
           stamp->symbol != SYMBOL_CONCEALED && stamp->symbol != SYMBOL_WALL &&
           stamp->symbol != SYMBOL_LEDGE;
}

static int count_pieces(Stroke edge, double length) {
    return (int)ceil(vec_distance(edge.from, edge.to) / length - 0.02);
}

static Stroke part_of(Stroke edge, int index, int count) {
    return (Stroke){vec_between(edge.from, edge.to, (double)index / count),
                    vec_between(edge.from, edge.to, (index + 1.0) / count)};
}

static gint64 *key_of(Stroke line) {
    gint64 key = place_key(vec_between(line.from, line.to, 0.5));
    return g_memdup2(&key, sizeof key);
}

// The two faces of a thin spur of rock would stand back to back as shards. It is cut low and
// filled, as a pocket is. Returns 0 if the rock is thick behind either end of the line.
static double measure_spur(const FloorMap *floors, Stroke line) {
    static const double STEP = 0.2;
    enum { MOST_STEPS = 7 };
    int widest = 0;
    for (int end = 0; end < 2; end++) {
        int steps = 2;
        while (steps <= MOST_STEPS &&
               floor_at(floors, vec_towards(end ? line.to : line.from, outward_of(line),
                                            STEP * steps)) == NONE)
            steps++;
        widest = MAX(widest, steps);
    }
    return widest <= MOST_STEPS ? STEP * widest : 0;
}

static void add_piece(const PieceCutter *cutter, Stroke line, int space, bool is_gap) {
    const FloorMap *floors = cutter->setting->floors;
    Vec middle = vec_between(line.from, line.to, 0.5);
    Vec outside = vec_towards(middle, outward_of(line), 0.24);
    WallPiece piece = {.line = line, .space = space, .beyond = floor_at(floors, outside)};
    // A course goes under the wall, so that the room keeps its outline.
    // One that only laps the wall does not.
    piece.course = course_at(floors, vec_between(middle, outside, -1.5));
    if (piece.course != course_at(floors, vec_between(middle, outside, 3.5)))
        piece.course = NONE;
    g_autofree gint64 *key = key_of(line);
    const Stamp *stamp = g_hash_table_lookup(cutter->stamps, key);
    is_gap |= stamp && stamp_breaks_wall(stamp);
    if (!find_wall_section(cutter->setting, space, piece.beyond, &piece.section) ||
        (is_gap && piece.beyond != NONE && piece.section.inner > 0) ||
        !g_hash_table_add(cutter->seen, g_steal_pointer(&key)))
        return;
    piece.backs_on_pocket =
        piece.beyond == NONE &&
        grid_get(floors->pockets, vec_cell(vec_between(middle, outside, 2))) == IN_POCKET;
    if (is_gap)
        piece.section.height = piece.section.least_height = 0;
    piece.window = stamp && is_window(stamp) ? stamp : NULL;
    if (piece.section.walling == WALLING_ROCK && piece.beyond == NONE && !is_gap)
        piece.spur_width = measure_spur(floors, line);
    piece.index = length_of(cutter->pieces);
    g_array_append_val(cutter->pieces, piece);
}

static void add_edge(const PieceCutter *cutter, Stroke edge, int space, bool is_gap) {
    for (int i = 0, count = count_pieces(edge, PIECE_CELLS); i < count; i++)
        add_piece(cutter, part_of(edge, i, count), space, is_gap);
}

bool ring_is_rock_pillar(const Graph *graph, const Ring *ring) {
    static const double WIDEST = 3.4;
    double area = 0;
    for (int i = 0; i < length_of(ring->corners); i++) {
        if (AT(ring->corners, Corner, i).edge != EDGE_WALL)
            return false;
        area += stroke_side(ring_edge(ring, i), box_centre(ring->box));
    }
    return area < 0 && fmax(ring->box.w, ring->box.h) < WIDEST &&
           space_at(graph, ring->space)->floor.shape == SHAPE_CAVE;
}

static void add_rings(const PieceCutter *cutter, const GArray *rings) {
    FOR_EACH (const Ring, ring, rings)
        for (int i = 0, count = ring_is_rock_pillar(cutter->setting->graph, ring)
                                    ? 0
                                    : length_of(ring->corners);
             i < count; i++)
            add_edge(cutter, ring_edge(ring, i), ring->space,
                     AT(ring->corners, Corner, i).edge == EDGE_GAP);
}

// One end of a piece, as it leaves the place where it meets others.
typedef struct {
    gint64 place;
    double angle;
    int piece, end;
} WallEnd;

static int compare_ends(const void *a, const void *b) {
    const WallEnd *one = a;
    const WallEnd *other = b;
    if (one->place != other->place)
        return one->place < other->place ? -1 : 1;
    return (one->angle > other->angle) - (one->angle < other->angle);
}

static Vec heading_from(const WallPiece *piece, int end) {
    Vec outward = outward_of(piece->line);
    return end ? (Vec){outward.y, -outward.x} : (Vec){-outward.y, outward.x};
}

// The face on the right of one end meets the face on the left of the next, clockwise.
static void mitre(GArray *pieces, const WallEnd *first, const WallEnd *second, bool is_fork) {
    static const double LONGEST_POINT = 0.4;
    WallPiece *one = &AT(pieces, WallPiece, first->piece);
    WallPiece *other = &AT(pieces, WallPiece, second->piece);
    Vec *corners[] = {first->end ? &one->outer[1] : &one->inner[0],
                      second->end ? &other->inner[1] : &other->outer[0]};
    Vec headings[] = {heading_from(one, first->end), heading_from(other, second->end)};
    double sine = headings[0].x * headings[1].y - headings[0].y * headings[1].x;
    double right = first->end ? one->section.outer : one->section.inner;
    double left = second->end ? other->section.inner : other->section.outer;
    if (fabs(sine) < (right == left ? 1e-3 : 0.5))
        return;
    Vec gap = {corners[1]->x - corners[0]->x, corners[1]->y - corners[0]->y};
    for (int i = 0; i < 2; i++) {
        const WallPiece *piece = i ? other : one;
        // A wall that runs straight on past a partition keeps its whole face.
        if (is_fork && piece->neighbours[(i ? second : first)->end] != NONE && fabs(sine) >= 0.5)
            continue;
        double along = (gap.x * headings[!i].y - gap.y * headings[!i].x) / sine;
        *corners[i] = vec_towards(
            *corners[i], headings[i],
            CLAMP(along, -LONGEST_POINT, vec_distance(piece->line.from, piece->line.to)));
    }
}

static GArray *list_ends(GArray *pieces) {
    GArray *ends = ARRAY_OF(WallEnd);
    for (int i = 0; i < 2 * length_of(pieces); i++) {
        WallPiece *piece = &AT(pieces, WallPiece, i / 2);
        int end = i % 2;
        Vec at = end ? piece->line.to : piece->line.from;
        Vec heading = heading_from(piece, end);
        piece->inner[end] = vec_towards(at, outward_of(piece->line), -piece->section.inner);
        piece->outer[end] = vec_towards(at, outward_of(piece->line), piece->section.outer);
        piece->neighbours[end] = NONE;
        g_array_append_vals(ends,
                            &(WallEnd){place_key(at), atan2(heading.y, heading.x), i / 2, end}, 1);
    }
    g_array_sort(ends, compare_ends);
    return ends;
}

// The piece that goes on from one end: the only other there, or at a fork the outer wall that is in
// line with it.
static int find_neighbour(const GArray *pieces, const WallEnd *ends, int count, int own) {
    for (int i = 0; i < count; i++) {
        const WallPiece *one = &AT(pieces, WallPiece, ends[own].piece);
        const WallPiece *other = &AT(pieces, WallPiece, ends[i].piece);
        bool is_in_line = fabs(fabs(ends[i].angle - ends[own].angle) - G_PI) < 0.3 &&
                          one->section.inner == 0 && other->section.inner == 0 &&
                          ends[i].end != ends[own].end;
        if (i != own && (count == 2 || is_in_line))
            return ends[i].piece;
    }
    return NONE;
}

static void join_pieces(GArray *pieces) {
    g_autoptr(GArray) ends = list_ends(pieces);
    for (int first = 0, count = 0; first < length_of(ends); first += count) {
        const WallEnd *here = &AT(ends, WallEnd, first);
        for (count = 1; first + count < length_of(ends) && here[count].place == here->place;)
            count++;
        for (int i = 0; count > 1 && i < count; i++) {
            WallPiece *piece = &AT(pieces, WallPiece, here[i].piece);
            piece->neighbours[here[i].end] = find_neighbour(pieces, here, count, i);
            piece->is_at_fork[here[i].end] = count > 2 && piece->neighbours[here[i].end] == NONE;
        }
        for (int i = 0; count > 1 && i < count; i++)
            mitre(pieces, &here[i], &here[(i + 1) % count], count > 2);
    }
}

GArray *cut_wall_pieces(const WallSetting *setting) {
    const Plan *plan = setting->plan;
    g_autoptr(GHashTable) stamps = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    PieceCutter cutter = {setting, ARRAY_OF(WallPiece), stamps, seen};
    FOR_EACH (Stamp, stamp, plan->stamps) {
        Stroke span = stamp_span(stamp);
        for (int i = 0, count = count_pieces(span, PIECE_CELLS);
             stamp_is_on_wall(stamp) && i < count; i++)
            g_hash_table_insert(stamps, key_of(part_of(span, i, count)), stamp);
    }
    add_rings(&cutter, plan->rings);
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp->is_mark && stamp_needs_wall(stamp))
            add_edge(&cutter, stamp_span(stamp), floor_at(setting->floors, stamp->centre), false);

    join_pieces(cutter.pieces);
    return cutter.pieces;
}

int wall_piece_corners(const WallPiece *piece, Vec corners[6]) {
    int count = 0;
    corners[count++] = piece->outer[0];
    corners[count++] = piece->outer[1];
    if (piece->is_at_fork[1])
        corners[count++] = piece->line.to;
    corners[count++] = piece->inner[1];
    corners[count++] = piece->inner[0];
    if (piece->is_at_fork[0])
        corners[count++] = piece->line.from;
    return count;
}
