#include "draw/outline/walls.h"

// A piece's two ends are numbered 2 * piece and 2 * piece + 1.
typedef struct {
    Vec at;
    int end;
} PieceEnd;

static void clear_line(WallLine *line) {
    g_array_unref(line->points);
}

static GArray *lines_new(void) {
    GArray *lines = ARRAY_OF(WallLine);
    g_array_set_clear_func(lines, (GDestroyNotify)clear_line);
    return lines;
}

static WallLine *start_line(GArray *lines) {
    WallLine line = {.points = ARRAY_OF(Vec)};
    g_array_append_val(lines, line);
    return &AT(lines, WallLine, lines->len - 1);
}

bool runs_straight(Vec a, Vec b, Vec c) {
    return (a.x == b.x && b.x == c.x && (b.y - a.y) * (c.y - b.y) >= 0) ||
           (a.y == b.y && b.y == c.y && (b.x - a.x) * (c.x - b.x) >= 0);
}

static void extend_line(WallLine *line, Vec to) {
    int count = length_of(line->points);
    line->box = count ? box_union(line->box, box_around(to, 0, 0)) : box_around(to, 0, 0);
    if (count >= 2 &&
        runs_straight(AT(line->points, Vec, count - 2), AT(line->points, Vec, count - 1), to))
        AT(line->points, Vec, count - 1) = to;
    else if (count == 0 || vec_distance(AT(line->points, Vec, count - 1), to) > 0)
        g_array_append_val(line->points, to);
}

static void cut_ring(const Ring *ring, GArray *pieces) {
    int count = length_of(ring->corners);
    int gap = 0;
    while (gap < count && AT(ring->corners, Corner, gap).edge != EDGE_GAP)
        gap++;
    WallLine *piece = NULL;
    for (int i = gap; i < gap + count; i++) {
        const Corner *corner = &AT(ring->corners, Corner, i % count);
        if (corner->edge == EDGE_GAP) {
            piece = NULL;
            continue;
        }
        if (!piece)
            extend_line(piece = start_line(pieces), corner->at);
        extend_line(piece, AT(ring->corners, Corner, (i + 1) % count).at);
    }
}

static int compare_places(const void *a, const void *b) {
    Vec one = ((const PieceEnd *)a)->at;
    Vec other = ((const PieceEnd *)b)->at;
    if (one.y != other.y)
        return one.y < other.y ? -1 : 1;
    return (one.x > other.x) - (one.x < other.x);
}

// For each end, the one other end at the same place, or NONE.
static int *pair_ends(const GArray *pieces) {
    int count = 2 * length_of(pieces);
    g_autoptr(GArray) ends = ARRAY_OF(PieceEnd);
    for (int i = 0; i < count; i++) {
        const GArray *points = AT(pieces, WallLine, i / 2).points;
        PieceEnd end = {.at = AT(points, Vec, i % 2 ? points->len - 1 : 0), .end = i};
        g_array_append_val(ends, end);
    }
    g_array_sort(ends, compare_places);
    int *partners = ints_new(count, NONE);
    for (int first = 0, after = 0; first < count; first = after) {
        const PieceEnd *here = &AT(ends, PieceEnd, first);
        while (after < count && compare_places(here, &AT(ends, PieceEnd, after)) == 0)
            after++;
        if (after - first == 2) {
            partners[here[0].end] = here[1].end;
            partners[here[1].end] = here[0].end;
        }
    }
    return partners;
}

static void join_from(int end, const GArray *pieces, const int *partners, bool *used,
                      WallLine *line) {
    for (; end != NONE && !used[end / 2]; end = partners[end ^ 1]) {
        const GArray *points = AT(pieces, WallLine, end / 2).points;
        used[end / 2] = true;
        for (int i = 0; i < length_of(points); i++)
            extend_line(line, AT(points, Vec, end % 2 ? length_of(points) - 1 - i : i));
    }
    line->is_closed = end != NONE;
}

GArray *walls_from_rings(const GArray *rings, const GArray *partitions) {
    g_autoptr(GArray) pieces = lines_new();
    FOR_EACH (const Ring, ring, rings)
        cut_ring(ring, pieces);
    FOR_EACH (const Stroke, partition, partitions) {
        WallLine *piece = start_line(pieces);
        extend_line(piece, partition->from);
        extend_line(piece, partition->to);
    }
    g_autofree int *partners = pair_ends(pieces);
    g_autofree bool *used = g_new0(bool, pieces->len + 1);
    GArray *walls = lines_new();
    // Lines with a loose end first; what is left are loops.
    for (int loops = 0; loops < 2; loops++)
        for (int end = 0; end < 2 * length_of(pieces); end++)
            if (!used[end / 2] && (loops || partners[end] == NONE))
                join_from(end, pieces, partners, used, start_line(walls));
    return walls;
}

bool wall_ends_off_grid(const WallLine *line) {
    return !line->is_closed && !(vec_is_on_grid(AT(line->points, Vec, 0)) &&
                                 vec_is_on_grid(AT(line->points, Vec, line->points->len - 1)));
}
