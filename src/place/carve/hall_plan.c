// A part is a box whose corners may be cut or round. Where it meets the next part, its corner stops
// at that part's wall.
#include "place/carve/hall_plan.h"

#include <math.h>

enum { LEAST_WIDTH = 3, LEAST_STRETCHED = 3, ARC_STEPS = 10, LEAST_AISLED = 7, WIDE_AISLED = 13 };
static const double NECK = 1.5;      // half the way between two parts that are both rounded
static const double CUT_SHARE = 0.6; // of a round corner, which makes a regular octagon

static int roll_in(Span span, Random *random) {
    return random_between(random, span.first, span.last);
}

// Its sides are whole cells from those of the box.
static int roll_width(const HallPart *part, int whole, Random *random) {
    int inset = (whole * (100 - roll_in(part->width, random)) + 100) / 200;
    inset = MAX(inset, part->has_niches);
    return whole - 2 * MAX(MIN(inset, (whole - LEAST_WIDTH) / 2), 0);
}

static double corner_of(const RolledBay *bay) {
    if (bay->part.corners == CORNERS_SQUARE)
        return 0;
    double radius = fmin(bay->width / 2.0, bay->part.is_end ? bay->length : bay->length / 2.0);
    if (bay->part.corners == CORNERS_CUT)
        radius = fmax(floor(radius * CUT_SHARE + 0.4), 1);
    return bay->part.most_corner ? fmin(radius, bay->part.most_corner) : radius;
}

// At every second row of the straight wall, as many from each end.
static void add_niches(HallPlan *plan, const RolledBay *bay) {
    int corner = (int)ceil(corner_of(bay));
    int first = bay->start + 1 + (bay->part.is_end ? 0 : corner);
    int last = bay->start + bay->length - 2 - corner;
    for (int row = first; bay->width + 2 <= plan->size.w && row <= last; row += 2)
        plan->has_niche[row] = true;
}

bool hall_plan_roll(const HallPattern *pattern, Size size, Random *random, HallPlan *plan) {
    *plan = (HallPlan){.size = size};
    int rest = size.h;
    int stretching = 0;
    for (int i = 0; i < pattern->bay_count; i++) {
        const HallBay *bay = &pattern->bays[i];
        if (bay->is_optional && random_percent(random, 50))
            continue;
        RolledBay *rolled = &plan->bays[plan->bay_count++];
        rolled->part = bay->choices[random_below(random, bay->choice_count)];
        rolled->width = roll_width(&rolled->part, size.w, random);
        rolled->length = rolled->part.stretches      ? 0
                         : rolled->part.length.first ? roll_in(rolled->part.length, random)
                         : rolled->part.is_end       ? (rolled->width + 1) / 2
                                                     : rolled->width;
        rest -= rolled->length;
        stretching += rolled->part.stretches;
    }
    if (!plan->bay_count || size.h > MOST_HALL_ROWS || rest < stretching * LEAST_STRETCHED)
        return false;
    int row = stretching ? 0 : rest / 2;
    for (int i = 0; i < plan->bay_count; i++) {
        RolledBay *bay = &plan->bays[i];
        if (bay->part.stretches && stretching > 0) {
            bay->length = rest / stretching--;
            rest -= bay->length;
        }
        bay->start = row;
        row += bay->length;
        if (bay->part.has_niches)
            add_niches(plan, bay);
    }
    return true;
}

static void add_point(GArray *wall, double x, double y) {
    Vec point = {round(100 * x) / 100, round(100 * y) / 100};
    const Vec *last = wall->len ? &AT(wall, Vec, wall->len - 1) : NULL;
    if (!last || last->x != point.x || last->y != point.y)
        g_array_append_val(wall, point);
}

// From the end wall at 0 to the side wall at ARC_STEPS: how far it lies in from the side wall, and
// from the end wall. The circle is rational, since sines differ between machines.
static Vec corner_point(const RolledBay *bay, int step) {
    double radius = corner_of(bay);
    double t = (double)step / ARC_STEPS;
    if (bay->part.corners == CORNERS_CUT)
        return (Vec){radius * (1 - t), radius * t};
    return (Vec){radius * (1 - 2 * t / (1 + t * t)), radius * (1 - (1 - t * t) / (1 + t * t))};
}

// `joint` is half the width of the way to the next part, or 0 at the hall's end.
static void add_corner(GArray *wall, const RolledBay *bay, bool is_far, double joint) {
    double half = bay->width / 2.0;
    double end = is_far ? bay->start + bay->length : bay->start;
    if (bay->part.corners == CORNERS_SQUARE || (bay->part.is_end && !is_far)) {
        add_point(wall, half, end);
        return;
    }
    Vec points[ARC_STEPS + 2] = {{0}};
    int count = 0;
    int stride = bay->part.corners == CORNERS_CUT ? ARC_STEPS : 1;
    for (int step = 0; step <= ARC_STEPS; step += stride) {
        Vec here = corner_point(bay, step);
        Vec before = corner_point(bay, MAX(step - stride, 0));
        if (half - here.x < joint)
            continue;
        if (count == 0 && step > 0)
            points[count++] =
                (Vec){half - joint, before.y + (here.y - before.y) * (before.x - half + joint) /
                                                   (before.x - here.x)};
        points[count++] = here;
    }
    if (half - points[0].x <= joint && !is_far)
        add_point(wall, joint, end);
    for (int i = 0; i < count; i++) {
        Vec point = points[is_far ? count - 1 - i : i];
        add_point(wall, half - point.x, is_far ? end - point.y : end + point.y);
    }
    if (half - points[0].x <= joint && is_far)
        add_point(wall, joint, end);
}

static double joint_after(const HallPlan *plan, int index) {
    if (index < 0 || index + 1 >= plan->bay_count)
        return 0;
    const RolledBay *near = &plan->bays[index];
    const RolledBay *far = &plan->bays[index + 1];
    bool both_curve = near->part.corners != CORNERS_SQUARE && far->part.corners != CORNERS_SQUARE &&
                      !far->part.is_end;
    double half = MIN(near->width, far->width) / 2.0;
    return both_curve ? fmin(half, NECK + (near->width % 2 ? 0 : 0.5)) : half;
}

GArray *hall_plan_wall(const HallPlan *plan) {
    GArray *wall = ARRAY_OF(Vec);
    for (int i = 0; i < plan->bay_count; i++) {
        const RolledBay *bay = &plan->bays[i];
        double half = bay->width / 2.0;
        add_corner(wall, bay, false, joint_after(plan, i - 1));
        for (int row = bay->start; row < bay->start + bay->length; row++)
            for (int corner = 0; plan->has_niche[row] && corner < 4; corner++)
                add_point(wall, half + (corner == 1 || corner == 2), row + (corner >= 2));
        add_corner(wall, bay, true, joint_after(plan, i));
    }
    return wall;
}

int hall_row_width(const GArray *wall, Size size, int row) {
    static const double LEAST_INSIDE = 0.05; // that a cell's middle must lie
    double y = row + 0.5;
    for (int i = 1; i < length_of(wall); i++) {
        Vec from = AT(wall, Vec, i - 1);
        Vec to = AT(wall, Vec, i);
        if (from.y > y || to.y <= y)
            continue;
        double half = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        return MAX(size.w - 2 * (int)ceil(size.w / 2.0 - 0.5 - half + LEAST_INSIDE), 0);
    }
    return 0;
}

static void add_pillar(GArray *pillars, int twice_aside, int row) {
    g_array_append_vals(pillars, &(Point){twice_aside, row}, 1);
}

// Eight, which leave the axes clear for doors.
static void add_ring(GArray *pillars, const RolledBay *bay) {
    int far = bay->width / 2 - (bay->width > 9 ? 2 : 1);
    int near = MAX((2 * far + 2) / 5, 1);
    for (int sign = -1; sign <= 1; sign += 2) {
        add_pillar(pillars, 2 * far, bay->start + bay->length / 2 + sign * near);
        add_pillar(pillars, 2 * near, bay->start + bay->length / 2 + sign * far);
    }
}

void hall_plan_pillars(const HallPlan *plan, GArray *pillars) {
    for (int i = 0; i < plan->bay_count; i++) {
        const RolledBay *bay = &plan->bays[i];
        if (bay->part.pillars != PILLARS_BUILT || bay->width < LEAST_AISLED)
            continue;
        if (bay->part.corners != CORNERS_SQUARE && bay->width == bay->length && bay->width % 2) {
            add_ring(pillars, bay);
            continue;
        }
        // They stand before the piers between the niches.
        int margin = MAX((int)ceil(corner_of(bay)), 1) +
                     (bay->part.has_niches && bay->part.corners == CORNERS_SQUARE);
        for (int row = bay->start + margin;
             row < bay->start + bay->length - 1 - (int)corner_of(bay) / 2; row += 2)
            add_pillar(pillars, bay->width - (bay->width >= WIDE_AISLED ? 5 : 3), row);
    }
}

void hall_plan_rock_pillars(const HallPlan *plan, GArray *pillars) {
    enum { STALL = 2, PITCH = ROCK_PILLAR_SIDE + STALL };
    for (int i = 0; i < plan->bay_count; i++) {
        const RolledBay *bay = &plan->bays[i];
        int rows = bay->part.pillars == PILLARS_OF_ROCK ? (bay->length - 1) / PITCH : 0;
        int first = bay->start + (bay->length - rows * PITCH + STALL + 1) / 2;
        for (int row = 0; row < rows; row++)
            for (int twice_aside = 3 + bay->width % 2;
                 twice_aside + 2 * ROCK_PILLAR_SIDE < bay->width; twice_aside += 2 * PITCH)
                add_pillar(pillars, twice_aside, first + row * PITCH);
    }
}
