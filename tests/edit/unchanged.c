// Each map is written down as facts, and each fact belongs to one or two spaces. A step gives some
// spaces the right to differ in some aspects, and every other fact must hold on both maps.
#include "edit/unchanged.h"

#include <string.h>

typedef enum {
    FLOOR = 1 << 0,
    WORDS = 1 << 1,
    NUMBER = 1 << 2,
    PEOPLE = 1 << 3,
    LINK = 1 << 4,
    KEY = 1 << 5,
    WAY = 1 << 6, // the passages, openings and flights of a link
    WINDOW = 1 << 7,
    FURNITURE = 1 << 8,
    PIECE = 1 << 9,        // that a piece of furniture is in a space at all, wherever it stands
    SMALL_THING = 1 << 10, // likewise for dressing, which may be displaced but never multiplies
    MARK = 1 << 11,
    CONTENTS = FURNITURE | PIECE | SMALL_THING,
    WALLS = FLOOR | WAY | WINDOW | MARK,
    EVERYTHING = 2 * MARK - 1,
} Aspect;

typedef struct {
    Aspect aspect;
    const char *owners[2]; // the ids of two ends, or of one twice
} Fact;

typedef struct {
    const Map *map;
    GHashTable *facts; // from a sentence to its Fact
} Survey;

G_GNUC_PRINTF(5, 6)
static void record(const Survey *survey, Aspect aspect, int one, int other, const char *format,
                   ...) {
    const Graph *graph = survey->map->graph;
    Fact fact = {aspect, {NULL, NULL}};
    const int ends[] = {one == NONE ? other : one, other == NONE ? one : other};
    for (int i = 0; i < 2; i++) {
        // What lies in a dug passage belongs to the two ends of its link.
        int link = end_is_space(ends[i]) ? space_at(graph, ends[i])->floor.dug_for : NONE;
        const Link *way = link == NONE ? NULL : link_at(graph, link);
        int end = way ? (const int[]){way->from, way->to}[i] : ends[i];
        fact.owners[i] = end == NONE ? "rock" : end_id(graph, end);
        fact.aspect = way && aspect != NUMBER ? WAY : fact.aspect;
    }
    va_list arguments;
    va_start(arguments, format);
    g_hash_table_insert(survey->facts, g_strdup_vprintf(format, arguments),
                        g_memdup2(&fact, sizeof fact));
    va_end(arguments);
}

static void survey_space(const Survey *survey, int index) {
    const Space *space = space_at(survey->map->graph, index);
    const char *id = space->identity.id;
    g_autoptr(GString) cells = g_string_new(NULL);
    FOR_EACH (const Rect, rect, space->floor.cells)
        g_string_append_printf(cells, " %d,%d,%d,%d", rect->x, rect->y, rect->w, rect->h);
    record(survey, FLOOR, index, index, "%s is %s on level %d at%s", id,
           SHAPE_NAMES[space->floor.shape], space->floor.level, cells->str);
    if (space->identity.number)
        record(survey, NUMBER, index, index, "%s is number %d", id, space->identity.number);
    if (space->identity.name)
        record(survey, WORDS, index, index, "%s is called %s", id, space->identity.name);
    record(survey, PIECE, index, index, "%s has the flooring %d", id, space->contents.flooring);
    // A note that is tied to other parts follows them, as the tests of adventures show.
    FOR_EACH (const Note, note, space->contents.notes)
        if (!note->about && !note_depends_on_layout(note))
            record(survey, WORDS, index, index, "%s has the note %d %s", id, note->secret,
                   note->text);
    FOR_EACH (const Person, person, space->contents.people)
        record(survey, PEOPLE, index, index, "%s is in %s", person->id, id);
}

static void survey_links(const Survey *survey) {
    const Graph *graph = survey->map->graph;
    FOR_EACH (const Link, link, graph->links) {
        Way way = link->way;
        record(survey, LINK, link->from, link->to, "%s is a %s (%d%d%d%d) from %s to %s", link->id,
               symbol_name(way.kind), way.lock, way.trapped, way.secret, way.one_way,
               end_id(graph, link->from), end_id(graph, link->to));
        if (link->key != NONE)
            record(survey, KEY, link->from, link->to, "the key to %s is in %s", link->id,
                   end_id(graph, link->key));
    }
}

static void survey_dressing(const Survey *survey, int level, const Grid *owners) {
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const Dressing, thing, survey->map->dressing) {
        if (thing->level != level)
            continue;
        int owner = grid_get(owners, dressing_cell(thing));
        record(survey, FURNITURE, owner, owner, "level %d has a %s at %.2f,%.2f (%g %g %gx%g)",
               level, thing->prop->name, thing->at.x, thing->at.y, thing->angle, thing->height,
               thing->size.x, thing->size.y);
        char *what = g_strconcat(end_id(survey->map->graph, owner), " ", thing->prop->name, NULL);
        int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, what)) + 1;
        record(survey, SMALL_THING, owner, owner, "%s number %d is there", what, count);
        g_hash_table_insert(counts, what, GINT_TO_POINTER(count));
    }
}

static void survey_level(const Survey *survey, int level) {
    const Map *map = survey->map;
    g_autoptr(Grid) owners = map_owners(map, level, 1);
    survey_dressing(survey, level, owners);
    FOR_EACH (const Opening, opening, map->openings) {
        const Link *link = opening->link == NONE ? NULL : link_at(map->graph, opening->link);
        Point cell = opening->cell;
        if (opening->level == level)
            record(survey, link ? WAY : WINDOW, link ? link->from : grid_get(owners, cell),
                   link ? link->to : grid_get(owners, point_step(cell, opening->side)),
                   "%s is a %s, %d wide, %s of %d,%d", opening->id, symbol_name(opening->kind),
                   opening->width, SIDE_NAMES[opening->side], cell.x, cell.y);
    }
    FOR_EACH (const Feature, feature, map->features) {
        const Link *link = feature->link == NONE ? NULL : link_at(map->graph, feature->link);
        Rect cells = feature->cells;
        int owner = grid_get(owners, (Point){cells.x, cells.y});
        if (feature->level == level)
            record(survey, link ? WAY : FURNITURE, link ? link->from : owner,
                   link ? link->to : owner, "%s is a %s (%d%d) at %d,%d,%d,%d (%g,%g %g %gx%g)",
                   feature->id, feature_name(feature), feature->secret, feature->facing, cells.x,
                   cells.y, cells.w, cells.h, feature->offset.x + 0, feature->offset.y + 0,
                   feature->angle + 0, feature->size.x, feature->size.y);
        // A pool that is displaced may come back in more patches, or in fewer.
        if (feature->level == level && !link && feature->kind != SYMBOL_WATER &&
            space_at(map->graph, owner)->identity.number)
            record(survey, PIECE, owner, owner, "%s is a %s in %s", feature->id,
                   feature_name(feature), end_id(map->graph, owner));
    }
}

static GHashTable *list_facts(const Map *map) {
    Survey survey = {map, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    for (int i = 0; i < space_count(map->graph); i++)
        survey_space(&survey, i);
    survey_links(&survey);
    for (int level = 1; level <= graph_deepest_level(map->graph); level++)
        survey_level(&survey, level);
    FOR_EACH (const Mark, mark, map->marks)
        record(&survey, MARK, NONE, NONE, "level %d has a mark %d at %g,%g", mark->level,
               mark->kind, mark->x, mark->y);
    return survey.facts;
}

// `rights` leads from the id of an end to the aspects in which it may differ.
static int rights_of(GHashTable *rights, const char *id) {
    return GPOINTER_TO_INT(g_hash_table_lookup(rights, id));
}

static void grant(GHashTable *rights, const char *id, int aspects) {
    g_hash_table_insert(rights, g_strdup(id), GINT_TO_POINTER(rights_of(rights, id) | aspects));
}

static const int RIGHTS_OF_NAMED[STEP_KIND_COUNT] = {
    [STEP_MOVE] = WALLS,
    [STEP_RESIZE] = WALLS | CONTENTS,
    [STEP_SHAPE] = WALLS | CONTENTS,
    [STEP_ADD] = WAY | WINDOW,
    [STEP_REMOVE] = EVERYTHING,
    [STEP_LINK] = LINK | KEY | WAY,
    [STEP_UNLINK] = LINK | KEY | WAY,
    [STEP_PUT] = CONTENTS,
    [STEP_TAKE] = CONTENTS,
    [STEP_NAME] = WORDS,
    [STEP_NOTE] = WORDS,
    [STEP_SECRET] = WORDS,
    [STEP_NUMBER] = NUMBER,
    [STEP_RENUMBER] = NUMBER,
    [STEP_REROLL] = WORDS | CONTENTS,
    [STEP_REGROW] = WALLS | WORDS | CONTENTS,
    [STEP_TURN] = WALLS | FURNITURE,
    [STEP_FLIP] = WALLS | FURNITURE,
};

static bool joins_or_parts(const Step *step) {
    return step->kind == STEP_LINK || step->kind == STEP_UNLINK;
}

static bool is_named(const Step *step, const Space *space) {
    bool named = step->rooms->len == 0;
    FOR_EACH (const Span, span, step->rooms)
        named |= span_has(*span, space->identity.number);
    return named;
}

// A resize may move a wall that the room shares, and an earlier room of its range may have too.
static void grant_to_neighbours(GHashTable *rights, const Map *map, const Step *step) {
    FOR_EACH (const Space, room, map->graph->spaces)
        FOR_EACH (const Space, other, map->graph->spaces)
            if (is_named(step, room) && other->floor.level == room->floor.level &&
                other->floor.dug_for == NONE &&
                rect_overlaps(rect_grow(space_bounds(room), 1), space_bounds(other)))
                grant(rights, other->identity.id, WALLS | CONTENTS);
}

// Another tool's passages are spaces of their own, and a way may run through several.
static void grant_to_passages(GHashTable *rights, const Graph *graph) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        FOR_EACH (const Link, link, graph->links) {
            const int ends[] = {link->from, link->to};
            for (int i = 0; i < 2; i++) {
                const Space *space = end_is_space(ends[i]) ? space_at(graph, ends[i]) : NULL;
                if (!space || space->identity.kind != SPACE_PASSAGE || space->identity.number ||
                    rights_of(rights, space->identity.id) == EVERYTHING ||
                    !(rights_of(rights, end_id(graph, ends[1 - i])) & WAY))
                    continue;
                grant(rights, space->identity.id, EVERYTHING);
                has_grown = true;
            }
        }
    }
}

// A passage that is in a room's way becomes part of a link, which then leads to that room.
static void grant_to_ends_of_lost_passages(GHashTable *rights, const Graph *before,
                                           const Graph *after) {
    g_autoptr(GHashTable) kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const Space, space, after->spaces)
        g_hash_table_add(kept, g_strdup(space->identity.id));
    FOR_EACH (const Link, link, before->links) {
        const int ends[] = {link->from, link->to};
        for (int i = 0; i < 2; i++)
            if (end_is_space(ends[i]) && !space_at(before, ends[i])->identity.number &&
                !g_hash_table_contains(kept, end_id(before, ends[i])) &&
                rights_of(rights, end_id(before, ends[1 - i])) & FLOOR)
                grant(rights, end_id(before, ends[1 - i]), LINK | KEY);
    }
}

static void grant_to_other_end(GHashTable *rights, const Graph *graph, const Step *step) {
    int aspects = RIGHTS_OF_NAMED[step->kind];
    if (step->other == END_OUTSIDE || step->other == END_UNCHARTED)
        grant(rights, end_id(graph, step->other), aspects);
    FOR_EACH (const Space, space, graph->spaces)
        if (space->identity.number == (step->other == OTHER_PASSAGE ? 0 : step->other))
            grant(rights, space->identity.id, aspects);
}

static void grant_rights(GHashTable *rights, const Map *before, const Map *after, const Step *step,
                         const char *warnings) {
    int aspects = RIGHTS_OF_NAMED[step->kind];
    FOR_EACH (const Space, space, before->graph->spaces) {
        if (is_named(step, space))
            grant(rights, space->identity.id, aspects);
        if (is_named(step, space) && step->kind == STEP_RESIZE && !space->contents.notes->len)
            grant(rights, space->identity.id, WORDS);
        if (strstr(warnings, "held the key"))
            grant(rights, space->identity.id, KEY);
        g_autofree char *loss = g_strdup_printf("room %d has no ", space->identity.number);
        if (strstr(warnings, loss))
            grant(rights, space->identity.id, PIECE);
    }
    if (step->kind == STEP_RESIZE)
        grant_to_neighbours(rights, before, step);
    if (aspects & WAY)
        grant_to_passages(rights, before->graph);
    grant_to_ends_of_lost_passages(rights, before->graph, after->graph);
    if (joins_or_parts(step))
        grant_to_other_end(rights, before->graph, step);
    if (aspects & WAY)
        grant(rights, "rock", MARK);
    if (strstr(warnings, "comes down stairs"))
        grant(rights, "outside", LINK);
    FOR_EACH (const Space, space, after->graph->spaces)
        if (step->kind == STEP_ADD && space->identity.number &&
            graph_find_number(before->graph, space->identity.number, NULL) == NONE)
            grant(rights, space->identity.id, EVERYTHING);
}

// Returns the first fact among `aspects` that is in `these` but not in `those`, without the right.
// Where walls and ways did change by right, furniture may be displaced.
static const char *find_stray_fact(GHashTable *these, GHashTable *those, GHashTable *rights,
                                   int aspects, bool needs_both_ends) {
    GHashTableIter walk;
    g_hash_table_iter_init(&walk, these);
    for (gpointer sentence = NULL, value = NULL;
         g_hash_table_iter_next(&walk, &sentence, &value);) {
        const Fact *fact = value;
        if (!(fact->aspect & aspects) || g_hash_table_contains(those, sentence))
            continue;
        int one = rights_of(rights, fact->owners[0]);
        int other = rights_of(rights, fact->owners[1]);
        if (!((needs_both_ends && fact->aspect != WINDOW ? one & other : one | other) &
              fact->aspect))
            return sentence;
        for (int i = 0; i < 2 && fact->aspect & (FLOOR | WAY | LINK); i++)
            grant(rights, fact->owners[i], FURNITURE);
    }
    return NULL;
}

static char *compare(const Map *before, const Map *after, GHashTable *rights,
                     bool needs_both_ends) {
    g_autoptr(GHashTable) old = list_facts(before);
    g_autoptr(GHashTable) new = list_facts(after);
    static const int ROUNDS[] = {EVERYTHING & ~FURNITURE, FURNITURE};
    for (int i = 0; i < COUNT_OF(ROUNDS); i++) {
        const char *lost =
            find_stray_fact(old, new, rights, ROUNDS[i] & ~SMALL_THING, needs_both_ends);
        const char *gained = find_stray_fact(new, old, rights, ROUNDS[i], needs_both_ends);
        if (lost || gained)
            return g_strconcat(lost ? "no longer: " : "now: ", lost ? lost : gained, NULL);
    }
    return NULL;
}

char *find_stray_change(const Map *before, const Map *after, const Step *step,
                        const char *warnings) {
    g_autoptr(GHashTable) rights = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    grant_rights(rights, before, after, step, warnings);
    return compare(before, after, rights, joins_or_parts(step));
}

char *find_any_change(const Map *before, const Map *after) {
    g_autoptr(GHashTable) no_rights = g_hash_table_new(g_str_hash, g_str_equal);
    return compare(before, after, no_rights, false);
}
