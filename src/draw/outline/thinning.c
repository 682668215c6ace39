// Corners where walls meet are fixed, and the others are dropped if they are too near the last. A
// short cut that runs into another wall gets its corners back.
#include "draw/outline/thinning.h"

#include "draw/outline/meetings.h"

// The corners of all the walls are in one array, wall after wall.
typedef struct {
    Vec at;
    bool ends_wall, is_kept;
} WallCorner;

// The strokes between the corners that are kept. `starts` gets the corner at which each starts.
static GArray *list_strokes(const GArray *corners, GArray *starts) {
    GArray *strokes = ARRAY_OF(Stroke);
    g_array_set_size(starts, 0);
    for (int from = 0, to = 1; to < length_of(corners); to++) {
        if (!AT(corners, WallCorner, to).is_kept)
            continue;
        if (!AT(corners, WallCorner, from).ends_wall) {
            Stroke stroke = {AT(corners, WallCorner, from).at, AT(corners, WallCorner, to).at};
            g_array_append_val(strokes, stroke);
            append_int(starts, from);
        }
        from = to;
    }
    return strokes;
}

// Doors may end on any grid point, so those stay too. The caller frees the flags.
static bool *find_fixed(const GArray *corners) {
    bool *is_fixed = g_new0(bool, corners->len + 1);
    for (int i = 0; i < length_of(corners); i++)
        is_fixed[i] = i == 0 || AT(corners, WallCorner, i - 1).ends_wall ||
                      AT(corners, WallCorner, i).ends_wall ||
                      vec_is_on_grid(AT(corners, WallCorner, i).at);
    g_autoptr(GArray) starts = ARRAY_OF(int);
    g_autoptr(GArray) strokes = list_strokes(corners, starts);
    g_autoptr(GArray) meetings = find_meetings(strokes);
    FOR_EACH (const Meeting, meeting, meetings) {
        Stroke stroke = AT(strokes, Stroke, meeting->stroke);
        int start = AT(starts, int, meeting->stroke);
        is_fixed[start] |= vec_distance(stroke.to, meeting->at) > TOUCHING_CELLS;
        is_fixed[start + 1] |= vec_distance(stroke.from, meeting->at) > TOUCHING_CELLS;
    }
    return is_fixed;
}

static void drop_near_corners(GArray *corners, double shortest) {
    g_autofree bool *is_fixed = find_fixed(corners);
    Vec last = {0};
    for (int i = 0, fixed = 0; i < length_of(corners); i++) {
        WallCorner *corner = &AT(corners, WallCorner, i);
        while (fixed < i || !is_fixed[fixed])
            fixed++;
        double nearest = fmin(vec_distance(corner->at, last),
                              vec_distance(corner->at, AT(corners, WallCorner, fixed).at));
        corner->is_kept = i == fixed || nearest >= shortest;
        if (corner->is_kept)
            last = corner->at;
    }
}

// Returns whether there were any.
static bool undo_bad_short_cuts(GArray *corners) {
    g_autoptr(GArray) starts = ARRAY_OF(int);
    g_autoptr(GArray) strokes = list_strokes(corners, starts);
    g_autoptr(GArray) meetings = find_meetings(strokes);
    bool has_undone = false;
    FOR_EACH (const Meeting, meeting, meetings) {
        if (stroke_ends_at(AT(strokes, Stroke, meeting->stroke), meeting->at))
            continue;
        for (int i = AT(starts, int, meeting->stroke) + 1; !AT(corners, WallCorner, i).is_kept; i++)
            AT(corners, WallCorner, i).is_kept = has_undone = true;
    }
    return has_undone;
}

void walls_thin(GArray *walls, double shortest) {
    g_autoptr(GArray) corners = ARRAY_OF(WallCorner);
    FOR_EACH (const WallLine, wall, walls) {
        for (int i = 0; i < length_of(wall->points); i++) {
            WallCorner corner = {.at = AT(wall->points, Vec, i),
                                 .ends_wall = i == length_of(wall->points) - 1,
                                 .is_kept = true};
            g_array_append_val(corners, corner);
        }
        g_array_set_size(wall->points, 0);
    }
    drop_near_corners(corners, shortest);
    while (undo_bad_short_cuts(corners))
        continue;
    int wall = 0;
    FOR_EACH (const WallCorner, corner, corners) {
        if (corner->is_kept)
            g_array_append_val(AT(walls, WallLine, wall).points, corner->at);
        wall += corner->ends_wall;
    }
}
