#include "draw/isometric/wall_heights.h"

#include "draw/isometric/projection.h"
#include "draw/outline/noise.h"

static const double NEAR_HEIGHT = 0.24;
static const double CRAMPED_HEIGHT = 0.16;
// A wall may hide this much of the floor behind it, as a near wall does.
static const double HIDDEN_CELLS = 0.3;
static const double LONGEST_RUN = 4;

// The outer face of a far wall is turned away from the viewer.
static bool is_far(const WallPiece *piece) {
    Vec outward = outward_of(piece->line);
    return outward.x + outward.y < -0.3;
}

static double clear_height(const WallPiece *piece, const FloorMap *floors) {
    const WallSection *section = &piece->section;
    double least = section->inner > 0 || is_far(piece) ? section->least_height : 0;
    double height = 0;
    if (piece->backs_on_pocket || piece->spur_width > 0)
        return fmin(POCKET_HEIGHT, section->height);
    if (hides_cramped_room(floors, vec_between(piece->line.from, piece->line.to, 0.5),
                           fmax(least, NEAR_HEIGHT), NONE))
        return fmin(CRAMPED_HEIGHT, section->height);
    if (section->inner > 0 ? piece->beyond == NONE && is_far(piece) : is_far(piece)) {
        double clearance = clearance_behind(
            floors, vec_between(piece->outer[0], piece->outer[1], 0.5), section->height);
        // Steps of two courses keep the top of a wall calm.
        height = 2 * COURSE_HEIGHT *
                 floor((clearance + HIDDEN_CELLS) * STEP_DOWN / STEP_UP / COURSE_HEIGHT);
    }
    return fmin(fmax(fmax(height, least), section->has_battlements ? 2 * NEAR_HEIGHT : NEAR_HEIGHT),
                section->height);
}

static double cosine_between(const WallPiece *one, const WallPiece *other) {
    Vec first = outward_of(one->line);
    Vec second = outward_of(other->line);
    return first.x * second.x + first.y * second.y;
}

static WallPiece *neighbour_of(const GArray *pieces, const WallPiece *piece, int end) {
    return piece->neighbours[end] == NONE ? NULL : &AT(pieces, WallPiece, piece->neighbours[end]);
}

// A cut wall steps down like a ruin's, and no piece stands up alone.
static void step_down(const GArray *pieces, WallPiece *piece) {
    double highest = 0;
    for (int end = 0; end < 2; end++) {
        const WallPiece *next = neighbour_of(pieces, piece, end);
        bool is_wall = next && next->heights[0] > 0;
        highest = fmax(highest, is_wall ? next->heights[0] : HUGE_VAL);
        if (!is_wall || piece->section.inner > 0 ||
            (!is_far(next) && cosine_between(piece, next) < 0.6))
            continue;
        bool is_straight =
            cosine_between(piece, next) > 0.999 && piece->section.walling != WALLING_ROCK;
        double courses = round(next->heights[0] / COURSE_HEIGHT) + (is_straight ? 4 : 2);
        piece->heights[0] = fmin(piece->heights[0], courses * COURSE_HEIGHT);
        if (piece->window && piece->window == next->window)
            piece->heights[0] = fmin(piece->heights[0], next->heights[0]);
    }
    piece->heights[1] = piece->heights[0] = fmin(piece->heights[0], highest);
}

// The lowest that a piece is with any of those that lie within `reach` of it along the wall; or
// with `is_highest`, the highest.
static double extreme_near(const GArray *pieces, int index, int reach, bool is_highest) {
    double height = AT(pieces, WallPiece, index).heights[0];
    for (int end = 0; end < 2; end++) {
        const WallPiece *next = &AT(pieces, WallPiece, index);
        for (int step = 0; step < reach && (next = neighbour_of(pieces, next, end)) &&
                           next->heights[0] > 0 && next->section.inner == 0;
             step++)
            height = is_highest ? fmax(height, next->heights[0]) : fmin(height, next->heights[0]);
    }
    return height;
}

// Takes off any peak of less than a cell and a half, by eroding the heights and swelling them
// again.
static void level_peaks(GArray *pieces) {
    for (int is_swelling = 0; is_swelling < 2; is_swelling++) {
        g_autoptr(GArray) before = g_array_copy(pieces);
        for (int i = 0; i < length_of(pieces); i++) {
            WallPiece *piece = &AT(pieces, WallPiece, i);
            if (piece->heights[0] > 0 && piece->section.inner == 0)
                piece->heights[0] =
                    fmin(extreme_near(before, i, 1, is_swelling), piece->heights[1]);
        }
    }
}

// The top of a rock wall runs on unbroken from piece to piece, and is ragged.
static void roughen(GArray *pieces, int level) {
    g_autoptr(GArray) before = g_array_copy(pieces);
    FOR_EACH (WallPiece, piece, pieces) {
        double own = piece->heights[0];
        for (int end = 0; end < 2 && piece->section.walling == WALLING_ROCK && own > 0; end++) {
            const WallPiece *next = neighbour_of(before, piece, end);
            if (!next || next->section.walling != WALLING_ROCK || next->heights[0] == 0)
                continue;
            Vec at = end ? piece->line.to : piece->line.from;
            piece->heights[end] =
                (own + next->heights[0]) / 2 * (0.94 + 0.16 * noise_at(level, at, 0.7));
        }
    }
}

static void note_next_heights(const GArray *pieces) {
    FOR_EACH (WallPiece, piece, pieces) {
        for (int end = 0; end < 2; end++) {
            const WallPiece *next = neighbour_of(pieces, piece, end);
            piece->ends_course[end] = !next || next->course == NONE;
            bool is_as_thick = next && next->section.inner + next->section.outer >=
                                           piece->section.inner + piece->section.outer;
            Vec at = end ? piece->line.to : piece->line.from;
            piece->next_heights[end] = is_as_thick && next->section.walling != WALLING_RAIL
                                           ? next->heights[vec_distance(next->line.to, at) < 0.01]
                                           : 0;
        }
    }
}

static bool runs_on(const WallPiece *run, const WallPiece *next, int index) {
    return run->neighbours[1] == index && cosine_between(run, next) > 0.99999 &&
           run->section.walling == next->section.walling &&
           run->section.inner == next->section.inner && run->section.outer == next->section.outer &&
           run->space == next->space && (run->beyond == NONE) == (next->beyond == NONE) &&
           run->window == next->window && run->course == next->course &&
           run->backs_on_pocket == next->backs_on_pocket && run->heights[0] == next->heights[0] &&
           run->heights[1] == next->heights[1] && run->heights[0] == run->heights[1] &&
           vec_distance(run->line.from, next->line.to) < LONGEST_RUN + 0.01;
}

static void join_runs(GArray *pieces) {
    int count = 0;
    for (int i = 0; i < length_of(pieces); i++) {
        const WallPiece *next = &AT(pieces, WallPiece, i);
        WallPiece *run = &AT(pieces, WallPiece, MAX(count - 1, 0));
        if (!count || !runs_on(run, next, i)) {
            AT(pieces, WallPiece, count++) = *next;
            continue;
        }
        run->line.to = next->line.to;
        run->inner[1] = next->inner[1];
        run->outer[1] = next->outer[1];
        run->next_heights[1] = next->next_heights[1];
        run->ends_course[1] = next->ends_course[1];
        run->neighbours[1] = next->neighbours[1];
        run->is_at_fork[1] = next->is_at_fork[1];
    }
    g_array_set_size(pieces, count);
}

void settle_wall_heights(GArray *pieces, const WallSetting *setting) {
    enum { PASSES = 4 };
    FOR_EACH (WallPiece, piece, pieces)
        piece->heights[0] = piece->heights[1] = clear_height(piece, setting->floors);

    level_peaks(pieces);
    for (int pass = 0; pass < PASSES; pass++)
        FOR_EACH (WallPiece, piece, pieces)
            step_down(pieces, piece);
    FOR_EACH (WallPiece, piece, pieces)
        if (piece->backs_on_pocket && piece->heights[0] > 0)
            piece->heights[0] = piece->heights[1] = POCKET_HEIGHT;
    roughen(pieces, setting->plan->level);
    note_next_heights(pieces);
    join_runs(pieces);
}
