#include "edit/hall_changes.h"

#include "edit/prop_names.h"
#include "edit/refurnish.h"

#include <math.h>

enum {
    ROLLS = 24,
    MISFIT_OF_A_TRAIT = 8, // in cells: for curves, niches or pillars that only one of the two has
    MOST_MISFIT_PERCENT = 25,
    SIGHT_CELLS = 2, // inside a door, where no pillar stands
};

// What a hall looks like from one of its ends.
typedef struct {
    Size size; // across by along
    int widths[MOST_HALL_ROWS];
    bool has_curves, has_niches, has_pillars;
} Likeness;

static bool has_curves(const GArray *outline) {
    FOR_EACH (const Vec, point, outline)
        if (fmod(2 * point->x, 1) != 0 || fmod(2 * point->y, 1) != 0)
            return true;
    return false;
}

static bool has_niches(const int *widths, int rows) {
    for (int row = 1; row + 1 < rows; row++)
        if (widths[row] > widths[row - 1] && widths[row] > widths[row + 1])
            return true;
    return false;
}

static Likeness likeness_of_room(const Editor *editor, int room, Side head) {
    const Space *space = editor_space(editor, room);
    Rect bounds = space_bounds(space);
    Axis axis = side_axis(head);
    Likeness like = {.size = {rect_length(bounds, axis_across(axis)), rect_length(bounds, axis)},
                     .has_curves = has_curves(space->floor.outline)};
    FOR_EACH (const Rect, cells, space->floor.cells) {
        FOR_CELLS (cell, *cells) {
            int row = point_on(cell, axis) - rect_start(bounds, axis);
            like.widths[side_is_forward(head) ? row : like.size.h - 1 - row]++;
        }
    }
    like.has_niches = has_niches(like.widths, like.size.h);
    g_autoptr(GArray) features = editor_features_in(editor, room);
    FOR_EACH (const int, index, features)
        like.has_pillars |= is_hall_pillar(space, feature_at(editor->map, *index));
    return like;
}

static int count_misfits(const Likeness *like, const Hall *hall, bool is_curved, bool is_pillared) {
    int misfits =
        MISFIT_OF_A_TRAIT * ((like->has_curves != is_curved) + (like->has_pillars != is_pillared) +
                             (like->has_niches != has_niches(hall->widths, like->size.h)));
    // Doors cost a hall some of its niches, so those count for little.
    for (int row = 0; row < like->size.h; row++)
        misfits += MIN(ABS(like->widths[row] - hall->widths[row]),
                       ABS(like->widths[row] - hall->widths[row] + 2 * hall->plan.has_niche[row]));
    return misfits;
}

// Returns the misfits of the best of some rolls, which `best` gets if they are under `least`.
static int match_pattern(const Likeness *ends, Side head, const HallPattern *pattern, int least,
                         HallDesign *best) {
    // The rolls are the same for every seed, so that a hall is always taken for the same one.
    Random random = random_stream(0, STREAM_PLACEMENT);
    for (int roll = 0; roll < ROLLS && least > 0; roll++) {
        // The widest part may be narrower than the box that it was rolled in.
        Size size = {ends->size.w + 2 * (roll % 3 == 2), ends->size.h};
        Hall hall = {0};
        if (!hall_plan_roll(pattern, size, &random, &hall.plan))
            continue;
        hall_measure_rows(&hall);
        bool is_curved = false;
        for (int i = 0; i < hall.plan.bay_count; i++)
            is_curved |= hall.plan.bays[i].part.corners == CORNERS_ROUND;
        g_autoptr(GArray) pillars = ARRAY_OF(Point);
        hall_plan_pillars(&hall.plan, pillars);
        for (int end = 0; end < 2; end++) {
            int misfits = count_misfits(&ends[end], &hall, is_curved, pillars->len > 0);
            hall.head = side_turn(head, 2 * end);
            if (misfits < least)
                *best = (HallDesign){pattern, hall};
            least = MIN(least, misfits);
        }
    }
    return least;
}

// Whether a pattern is ever rolled in a box of about this size.
static bool has_size_near(const HallPattern *pattern, Size size) {
    for (int i = 0; i < pattern->size_count; i++)
        if (ABS(MIN(pattern->sizes[i].w, pattern->sizes[i].h) - size.w) <= 2 &&
            ABS(MAX(pattern->sizes[i].w, pattern->sizes[i].h) - size.h) <= 2)
            return true;
    return !pattern->size_count;
}

static bool is_mirrored_about(const Space *space, Axis axis) {
    g_autoptr(Grid) floor = space_grid(space, 0);
    Axis across = axis_across(axis);
    int twice_middle = point_on(rect_double_centre(floor->bounds), across);
    FOR_CELLS (cell, floor->bounds)
        if (grid_get(floor, cell) !=
            grid_get(floor, point_at(axis, point_on(cell, axis),
                                     twice_middle - 1 - point_on(cell, across))))
            return false;
    return true;
}

HallDesign recognise_hall(Editor *editor, int room) {
    const Space *space = editor_space(editor, room);
    Rect bounds = space_bounds(space);
    HallDesign best = {0};
    if (!space_is_hall(space) || !editor->settings.theme ||
        MAX(bounds.w, bounds.h) > MOST_HALL_ROWS)
        return best;
    int least = space_cell_count(space) * MOST_MISFIT_PERCENT / 100 + 1;
    // Of two patterns that fit equally, the one of the right size has the right rank.
    for (int is_near = 1; is_near >= 0; is_near--) {
        for (Side head = SIDE_NORTH; head <= SIDE_EAST; head++) {
            if (!is_mirrored_about(space, side_axis(head)))
                continue;
            Likeness ends[] = {likeness_of_room(editor, room, head),
                               likeness_of_room(editor, room, side_opposite(head))};
            FOR_EACH (const HallPattern, pattern, editor->settings.theme->architecture.halls)
                if (has_size_near(pattern, ends->size) == is_near)
                    least = match_pattern(ends, head, pattern, least, &best);
        }
    }
    return best;
}

static int widest_row(const Hall *hall) {
    int widest = 0;
    for (int row = 0; row < hall->plan.size.h; row++)
        widest = MAX(widest, hall->widths[row]);
    return widest;
}

static bool fills_its_box(const Hall *hall) {
    return widest_row(hall) == hall->plan.size.w && hall->widths[0] > 0 &&
           hall->widths[hall->plan.size.h - 1] > 0;
}

// A pattern that always gives a plan's parts, in their proportions. One of them takes up the slack.
static HallPattern pattern_of_plan(const Hall *hall) {
    const HallPlan *plan = &hall->plan;
    HallPattern pattern = {.bay_count = plan->bay_count};
    int widest = 0;
    int longest = 0;
    bool stretches = false;
    for (int i = 0; i < plan->bay_count; i++) {
        widest = MAX(widest, plan->bays[i].width);
        longest = plan->bays[i].length > plan->bays[longest].length ? i : longest;
        stretches |= plan->bays[i].part.stretches;
    }
    for (int i = 0; i < plan->bay_count; i++) {
        const RolledBay *bay = &plan->bays[i];
        HallPart part = bay->part;
        int percent = bay->width == widest ? 100 : 100 * bay->width / widest_row(hall);
        part.width = (Span){percent, percent};
        part.length = part.length.first ? (Span){bay->length, bay->length} : part.length;
        part.stretches |= !stretches && i == longest;
        pattern.bays[i] = (HallBay){.choices = {part}, .choice_count = 1};
    }
    return pattern;
}

static HallDesign roll_design(Editor *editor, const HallPattern *parts, Side head, Size size) {
    HallDesign design = {.hall = {.box = {0, 0, size.w, size.h}, .head = head}};
    if (!hall_plan_roll(parts, side_is_east_or_west(head) ? (Size){size.h, size.w} : size,
                        &editor->random, &design.hall.plan))
        return design;
    hall_measure_rows(&design.hall);
    design.pattern = fills_its_box(&design.hall) ? parts : NULL;
    return design;
}

HallDesign resize_hall(Editor *editor, const HallDesign *old, Size size) {
    if (!old->pattern)
        return *old;
    HallPattern parts = pattern_of_plan(&old->hall);
    HallDesign design = roll_design(editor, &parts, old->hall.head, size);
    design.pattern = design.pattern ? old->pattern : NULL;
    return design;
}

HallDesign roll_hall_like(Editor *editor, const HallDesign *old, Size most) {
    const GArray *halls = old->pattern ? editor->settings.theme->architecture.halls : NULL;
    for (int roll = 0; halls && roll < 4 * ROLLS; roll++) {
        const HallPattern *pattern =
            &AT(halls, HallPattern, random_below(&editor->random, length_of(halls)));
        if (pattern->rank != old->pattern->rank || !pattern->size_count)
            continue;
        Size size = pattern->sizes[random_below(&editor->random, pattern->size_count)];
        if ((size.w > size.h) != side_is_east_or_west(old->hall.head))
            size = (Size){size.h, size.w};
        HallDesign design = roll_design(editor, pattern, old->hall.head, size);
        if (design.pattern && size.w <= most.w && size.h <= most.h)
            return design;
    }
    return (HallDesign){0};
}

// The doors in a room's walls, each as seen from inside it, as an array of Opening.
static GArray *list_doors(Editor *editor, int room) {
    const Site *site = editor_site(editor, editor_space(editor, room)->floor.level);
    GArray *doors = ARRAY_OF(Opening);
    FOR_EACH (const Opening, opening, editor->map->openings) {
        for (int end = 0; opening->level == site->level && opening->link != NONE && end < 2;
             end++) {
            Opening door = *opening;
            door.cell = point_move(door.cell, door.side, end);
            door.side = side_turn(door.side, 2 * end);
            if (grid_get(site->owners, door.cell) == room)
                g_array_append_val(doors, door);
        }
    }
    return doors;
}

Hall set_hall_down(Editor *editor, int room, const HallDesign *design, Rect box) {
    Hall hall = design->hall;
    hall.box = box;
    g_autoptr(GArray) doors = list_doors(editor, room);
    FOR_EACH (const Opening, door, doors) {
        Rect cells = opening_cells(door);
        // A pair of niches that is missing for no reason in sight would betray a secret door.
        if (side_axis(door->side) != side_axis(hall.head) &&
            !editor_link(editor, door->link)->way.secret)
            hall_clear_niches(&hall, (Point){cells.x + cells.w / 2, cells.y + cells.h / 2},
                              editor_link(editor, door->link)->width);
    }
    hall_measure_rows(&hall);
    if (!fills_its_box(&hall))
        hall = design->hall;
    hall.box = box;
    return hall;
}

static bool is_wished_for(const Space *space, const Feature *piece) {
    FOR_EACH (const Furnishing, wish, space->wish.furnishings)
        if (g_str_equal(furnishing_name(wish), feature_name(piece)))
            return true;
    return false;
}

void strip_hall(Editor *editor, int room, const HallPattern *pattern) {
    const Space *space = editor_space(editor, room);
    g_autoptr(GArray) features = editor_features_in(editor, room);
    FOR_EACH (const int, index, features) {
        const Feature *piece = feature_at(editor->map, *index);
        bool is_of_pattern = pattern && pattern->interior && is_furniture(piece) &&
                             !piece->secret && !is_wished_for(space, piece) &&
                             interior_has(pattern->interior, feature_name(piece));
        if (is_hall_pillar(space, piece) || is_of_pattern)
            g_array_remove_index(editor->map->features, *index);
    }
    editor_forget_sites(editor);
}

static bool suits_pillar(const Site *site, int room, const GArray *doors, Point cell) {
    FOR_EACH (const Opening, door, doors) {
        Rect cells = opening_cells(door);
        if (!link_at(site->map->graph, door->link)->way.secret &&
            rect_has(rect_union(cells, rect_move(cells, door->side, -SIGHT_CELLS)), cell))
            return false;
    }
    return site_is_free(site, rect_of_cell(cell), room) &&
           !site_has(site, rect_grow(rect_of_cell(cell), 1), CELL_FLIGHT);
}

void raise_pillars(Editor *editor, int room, const Hall *hall) {
    g_autoptr(GArray) doors = list_doors(editor, room);
    Site *site = editor_site(editor, editor_space(editor, room)->floor.level);
    g_autoptr(GArray) cells = ARRAY_OF(Point);
    hall_list_pillars(hall, cells);
    for (int i = 0; i < length_of(cells); i += 2) {
        const Point *pair = &AT(cells, Point, i);
        if (!suits_pillar(site, room, doors, pair[0]) || !suits_pillar(site, room, doors, pair[1]))
            continue;
        for (int j = 0; j < 2; j++)
            site_add_feature(site, (Feature){.kind = SYMBOL_PILLAR,
                                             .cells = rect_of_cell(pair[j]),
                                             .facing = SIDE_SOUTH,
                                             .link = NONE});
    }
}

void furnish_as_hall(Editor *editor, int room, const HallDesign *design) {
    if (!design->pattern)
        return;
    keep_theme_catalogue(editor);
    editor_space(editor, room)->wish.carving =
        (Carving){.hall = design->pattern, .foot = side_opposite(design->hall.head)};
}
