#include "course/lay_courses.h"

#include "course/follow_way.h"
#include "course/wander.h"
#include "model/banks.h"

// A level has at most one course that needs bridges. Returns COURSE_RAILS for none.
static CourseKind roll_wet_kind(const CourseTheme *theme, Random *random) {
    int roll = random_below(random, 100);
    CourseKind kind = 0;
    while (kind < COURSE_RAILS && roll >= theme->percents[kind])
        roll -= theme->percents[kind++];
    return kind;
}

// Beside both a gap and a wall, it might close the only way along a bank.
static bool is_in_the_way(const Bed *bed, const Grid *footing, Point cell) {
    Rect around = rect_grow(rect_of_cell(cell), 1);
    bool is_by_gap = false;
    FOR_CELLS (near, around)
        is_by_gap |= footing_has(footing, near, FOOTING_GAP);
    return footing_has(footing, cell, ~0) ||
           (is_by_gap && !grid_is_all(bed->owners, around, grid_get(bed->owners, cell)));
}

static bool is_pillar_of(const Bed *bed, const Feature *feature) {
    return feature->level == bed->level && feature->kind == SYMBOL_PILLAR;
}

// A flag for each space whose pillars, together with the course, would shut a way.
static bool *flag_shut_spaces(const Bed *bed, const Grid *footing) {
    const Map *map = bed->map;
    g_autoptr(Grid) blocked = map_footing(map, bed->level, bed->owners);
    FOR_EACH (const Feature, feature, map->features)
        if (is_pillar_of(bed, feature) &&
            !is_in_the_way(bed, footing, (Point){feature->cells.x, feature->cells.y}))
            grid_fill(blocked, feature->cells, FOOTING_VOID);
    bool *is_shut = g_new0(bool, space_count(map->graph));
    g_autoptr(GArray) spaces = list_cut_spaces(map, bed->owners, footing);
    FOR_EACH (const int, space, spaces) {
        g_autoptr(Banks) banks = banks_new(map, bed->exits, *space, blocked);
        is_shut[*space] = !banks_are_walkable(banks);
    }
    return is_shut;
}

// A hall comes with its pillars.
static void fell_pillars(const Bed *bed) {
    Map *map = bed->map;
    g_autoptr(Grid) footing = map_footing(map, bed->level, bed->owners);
    g_autofree bool *is_shut = flag_shut_spaces(bed, footing);
    int kept = 0;
    FOR_EACH (const Feature, feature, map->features) {
        Point cell = {feature->cells.x, feature->cells.y};
        if (!is_pillar_of(bed, feature) ||
            !(is_shut[grid_get(bed->owners, cell)] || is_in_the_way(bed, footing, cell)))
            AT(map->features, Feature, kept++) = *feature;
    }
    g_array_set_size(map->features, kept);
}

// Two rows hold up the vault over a wide basin.
static void raise_pillars_in(const Bed *bed, Rect basin) {
    enum { NARROWEST = 7, PITCH = 2 };
    Axis along = basin.w >= basin.h ? AXIS_X : AXIS_Y;
    Axis across = axis_across(along);
    int inset = rect_length(basin, across) > NARROWEST ? 2 : 1;
    for (int step = rect_start(basin, along) + PITCH;
         MIN(basin.w, basin.h) >= NARROWEST && step < rect_end(basin, along) - PITCH;
         step += PITCH) {
        for (int side = 0; side < 2; side++) {
            int lane =
                side ? rect_end(basin, across) - 1 - inset : rect_start(basin, across) + inset;
            Feature pillar = {.kind = SYMBOL_PILLAR,
                              .level = bed->level,
                              .cells = rect_of_cell(point_at(along, step, lane)),
                              .facing = SIDE_SOUTH,
                              .link = NONE};
            if (pillar_stands_in_basin(bed->map, &pillar))
                map_add_feature(bed->map, pillar);
        }
    }
}

// Rails come last, since they go by the bridges.
static void lay_level(Map *map, int level, const CourseTheme *theme, Random *random) {
    CourseKind wet = roll_wet_kind(theme, random);
    bool has_rails = random_percent(random, theme->percents[COURSE_RAILS]);
    if ((wet == COURSE_RAILS && !has_rails) ||
        level_at(map->graph, level).surround != SURROUND_ROCK)
        return;
    // Exits point at features, which move as each level's pillars fall.
    g_autoptr(Exits) exits = exits_new(map);
    g_autoptr(Bed) bed = bed_new(map, exits, level);
    bed_mark_centrepieces(bed);
    if (course_is_natural(wet))
        lay_wandering_course(bed, wet, random);
    else if (wet == COURSE_CHANNEL)
        lay_along_main_way(bed, COURSE_CHANNEL, random);
    if (has_rails)
        lay_along_main_way(bed, COURSE_RAILS, random);
    fell_pillars(bed);
    FOR_EACH (const Course, course, map->courses)
        for (int i = 0; course->level == level && i < length_of(course->basins); i++)
            if (random_percent(random, 50))
                raise_pillars_in(bed, AT(course->basins, Rect, i));
}

bool lay_courses(Map *map, const Theme *theme, uint64_t seed, GError **error) {
    if (!theme->courses.node)
        return true;
    Random seeds = random_stream(seed, STREAM_COURSES);
    g_autoptr(Narrator) narrator = narrator_of_map(theme->tables, random_next(&seeds), seed);

    for (int level = 1, deepest = graph_deepest_level(map->graph); level <= deepest; level++) {
        Random random = random_stream(random_next(&seeds), STREAM_COURSES);
        lay_level(map, level, &theme->courses, &random);
    }
    // A branch comes right after its line, and has no words of its own.
    for (int i = 0; i < length_of(map->courses); i++) {
        Course *course = &AT(map->courses, Course, i);
        if (i == 0 || course[-1].kind != course->kind || course[-1].level != course->level)
            course->text = narrate_text(narrator, theme->courses.texts[course->kind], map->graph);
    }
    return narrator_check(narrator, error);
}
