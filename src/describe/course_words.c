#include "describe/course_words.h"

#include "base/limits.h"
#include "model/course.h"

#include <math.h>
#include <string.h>

// The points of one course that are in one space, from the first to the last.
typedef struct {
    const Course *course;
    Span points;
    bool is_open, is_covered; // anywhere in the space
    int bridge_count;
    bool has_basin;
    bool tells_all; // what holds for the whole course is said here
} CoursePassing;

struct CourseWords {
    GArray *visits;    // of CoursePassing
    Buckets *by_space; // places in `visits`
};

// The visit of the course in hand to the space that owns a cell, or NULL.
static CoursePassing *find_visit(const CourseWords *words, const Course *course, int space) {
    if (space == NONE)
        return NULL;
    const GArray *places = bucket_at(words->by_space, space);
    CoursePassing *last =
        places->len ? &AT(words->visits, CoursePassing, AT(places, int, places->len - 1)) : NULL;
    return last && last->course == course ? last : NULL;
}

// The characters in a room's notes, with an allowance for its people and courses.
static int load_of(const CourseWords *words, const Graph *graph, int index) {
    enum { PERSON_LOAD = 130, FLAVOUR_LOAD = 120 };
    const Space *space = space_at(graph, index);
    int load = PERSON_LOAD * length_of(space->contents.people);
    FOR_EACH (const Note, note, space->contents.notes)
        load += (int)strlen(note->text);
    FOR_EACH (const int, place, bucket_at(words->by_space, index))
        load += FLAVOUR_LOAD * AT(words->visits, CoursePassing, *place).tells_all;
    return load;
}

// The first room that says little, or else the one that says least.
static bool is_better_place(const CourseWords *words, const Graph *graph, int space, int best) {
    enum { LITTLE = 100 };
    int gap = MAX(load_of(words, graph, space), LITTLE) - MAX(load_of(words, graph, best), LITTLE);
    return gap ? gap < 0
               : space_at(graph, space)->identity.number < space_at(graph, best)->identity.number;
}

// A plot's long entries can do without a course's flavour.
static bool is_crowded(const CourseWords *words, const Graph *graph, int space) {
    enum { MOST_LOAD = 220 };
    return graph_story_line(graph, STORY_FOE) && load_of(words, graph, space) > MOST_LOAD;
}

static void add_visits(CourseWords *words, const Graph *graph, const Course *course,
                       const Grid *owners) {
    int teller = NONE;
    for (int i = 0; i < length_of(course->points); i++) {
        int space = grid_get(owners, course_cell(course, i));
        if (space == NONE)
            continue;
        if (!find_visit(words, course, space)) {
            buckets_add(words->by_space, space, length_of(words->visits));
            g_array_append_vals(words->visits, &(CoursePassing){.course = course, .points = {i, i}},
                                1);
        }
        CoursePassing *visit = find_visit(words, course, space);
        visit->points.last = i;
        visit->is_open |= !course_point(course, i)->is_covered;
        visit->is_covered |= course_point(course, i)->is_covered;
        if (visit->is_open && space_at(graph, space)->identity.number &&
            (teller == NONE || is_better_place(words, graph, space, teller)))
            teller = space;
    }
    if (teller != NONE && !is_crowded(words, graph, teller))
        find_visit(words, course, teller)->tells_all = true;
    FOR_EACH (const Bridge, bridge, course->bridges) {
        CoursePassing *visit =
            find_visit(words, course, grid_get(owners, (Point){bridge->cells.x, bridge->cells.y}));
        if (visit)
            visit->bridge_count++;
    }
    FOR_EACH (const Rect, basin, course->basins) {
        CoursePassing *visit =
            find_visit(words, course, grid_get(owners, (Point){basin->x, basin->y}));
        if (visit)
            visit->has_basin = true;
    }
}

CourseWords *course_words_new(const Map *map) {
    CourseWords *words = g_new(CourseWords, 1);
    *words = (CourseWords){.visits = ARRAY_OF(CoursePassing),
                           .by_space = buckets_new(space_count(map->graph))};
    for (int level = 1; map->courses->len && level <= LIMIT_LEVELS; level++) {
        if (!level_has_course(map, level))
            continue;
        g_autoptr(Grid) owners = map_owners(map, level, 0);
        FOR_EACH (const Course, course, map->courses)
            if (course->level == level)
                add_visits(words, map->graph, course, owners);
    }
    return words;
}

void course_words_free(CourseWords *words) {
    g_array_unref(words->visits);
    buckets_free(words->by_space);
    g_free(words);
}

static Side heading_between(const Course *course, int from, int to) {
    Vec start = course_point(course, MAX(from, 0))->at;
    Vec end = course_point(course, MIN(to, length_of(course->points) - 1))->at;
    if (fabs(end.x - start.x) >= fabs(end.y - start.y))
        return end.x > start.x ? SIDE_EAST : SIDE_WEST;
    return end.y > start.y ? SIDE_SOUTH : SIDE_NORTH;
}

// A stream is told by its whole way across. The others come and go by doorways.
static char *word_passing(const CoursePassing *visit, const Phrases *phrases) {
    const Course *course = visit->course;
    // Rails bend and branch, so their directions are left to the drawing.
    if (course->kind == COURSE_RAILS)
        return g_strdup(phrase(phrases, "courses.rails.within"));
    Span points = visit->points;
    bool is_natural = course_is_natural(course->kind);
    Side from = side_opposite(
        heading_between(course, points.first - 1, is_natural ? points.last + 1 : points.first));
    Side to = heading_between(course, is_natural ? points.first - 1 : points.last, points.last + 1);
    bool starts = !is_natural && points.first == 0;
    bool ends = !is_natural && points.last + 1 == length_of(course->points);
    const char *form = starts && ends ? "within" : starts ? "starts" : ends ? "ends" : "crosses";
    if (!starts && !ends && from == to)
        form = "returns";
    // One that parted the floor would have been given a bridge.
    if (course->kind == COURSE_CHASM && !visit->bridge_count)
        form = "skirts";
    return phrase_fill(phrase(phrases, "courses.%s.%s", COURSE_NAMES[course->kind], form),
                       BLANKS({"from", phrase(phrases, "sides.%s", SIDE_NAMES[from])},
                              {"to", phrase(phrases, "sides.%s", SIDE_NAMES[to])}));
}

// A side drain has no text, and is covered just as its channel is. A grating or a crack is told
// only in a room that has it, but a stream's tunnels lie between rooms.
static bool needs_word_on_cover(const CoursePassing *visit) {
    const Course *course = visit->course;
    if (course->kind == COURSE_RAILS || (course->kind == COURSE_CHANNEL && !course->text))
        return false;
    if (course->kind != COURSE_STREAM)
        return visit->is_covered;
    FOR_EACH (const CoursePoint, point, course->points)
        if (point->is_covered)
            return true;
    return false;
}

// The key has one sentence for a course, with its bridges or its basin.
static char *word_in_brief(const CoursePassing *visit, const Phrases *phrases) {
    char *passing = word_passing(visit, phrases);
    bool has_bridge = visit->bridge_count && course_is_natural(visit->course->kind);
    if (!has_bridge && !visit->has_basin)
        return passing;
    g_autofree char *clause = passing;
    if (g_str_has_suffix(clause, "."))
        clause[strlen(clause) - 1] = '\0';
    g_autofree char *more =
        has_bridge ? phrase_counting(phrases, "courses.with-bridges", visit->bridge_count, NULL)
                   : g_strdup(phrase(phrases, "courses.with-basin"));
    return phrase_fill(phrase(phrases, "courses.joined"),
                       BLANKS({"first", clause}, {"next", more}));
}

static void add_in_full(GPtrArray *sentences, const CoursePassing *visit, const Phrases *phrases) {
    g_ptr_array_add(sentences, word_passing(visit, phrases));
    if (visit->has_basin)
        g_ptr_array_add(sentences, g_strdup(phrase(phrases, "courses.basin")));
    if (visit->bridge_count)
        g_ptr_array_add(sentences,
                        phrase_counting(phrases, "courses.bridges", visit->bridge_count, NULL));
}

GPtrArray *describe_courses_in(const CourseWords *words, int space, bool is_alone,
                               const Phrases *phrases) {
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    bool has_rails = false;
    FOR_EACH (const int, place, bucket_at(words->by_space, space)) {
        const CoursePassing *visit = &AT(words->visits, CoursePassing, *place);
        const Course *course = visit->course;
        // Rails cross most rooms of a mine, so a key speaks of them only where it has more to tell.
        bool is_worth_telling = is_alone || (visit->tells_all && course->text);
        if (!visit->is_open || (course->kind == COURSE_RAILS && (has_rails || !is_worth_telling)))
            continue;
        has_rails |= course->kind == COURSE_RAILS;
        if (is_alone)
            add_in_full(sentences, visit, phrases);
        else
            g_ptr_array_add(sentences, word_in_brief(visit, phrases));
        if (visit->tells_all && !is_alone && needs_word_on_cover(visit))
            g_ptr_array_add(sentences, g_strdup(phrase(phrases, "courses.%s.covered",
                                                       COURSE_NAMES[course->kind])));
        if ((visit->tells_all || is_alone) && course->text && *course->text)
            g_ptr_array_add(sentences, g_strdup(course->text));
    }
    return sentences;
}
