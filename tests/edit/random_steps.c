#include "edit/random_steps.h"

#include "base/words.h"
#include "edit/loose_dressing.h"
#include "edit/ordinary_steps.h"
#include "edit/unchanged.h"
#include "model/map_check.h"

#include <string.h>

#define PICK(random, ...)                                                                          \
    ((const char *[]){__VA_ARGS__})[random_below(random, COUNT_OF(((const char *[]){__VA_ARGS__})))]

// Mostly one room, and sometimes a range or a list.
static void append_rooms(GString *text, const Map *map, const Space *room, Random *random) {
    int first = room->identity.number;
    int last = first + random_between(random, 1, 3);
    g_string_append_printf(text, " %d", first);
    if (random_percent(random, 15) && graph_find_number(map->graph, last, NULL) != NONE)
        g_string_append_printf(text, "%s%d", PICK(random, "-", ","), last);
}

static void append_cell(GString *text, const char *word, Rect within, Random *random) {
    int x = within.x + random_below(random, within.w);
    g_string_append_printf(text, " %s %d,%d", word, x, within.y + random_below(random, within.h));
}

static void append_size(GString *text, Rect like, Random *random) {
    int width = like.w + random_between(random, -3, 3);
    int height = like.h + random_between(random, -3, 3);
    g_string_append_printf(text, " %dx%d", MAX(width, 1), MAX(height, 1));
}

// Half of them lead where a way leads already.
static void append_other_end(GString *text, const Map *map, const Space *room, Random *random) {
    const Graph *graph = map->graph;
    const Space *other = pick_room(map, random);
    FOR_EACH (const Link, link, graph->links)
        if (link_is_inner(link) && space_at(graph, link->from) == room &&
            space_at(graph, link->to)->identity.number && random_percent(random, 50))
            other = space_at(graph, link->to);
    if (random_percent(random, 25))
        g_string_append(text, PICK(random, " outside", " uncharted", " passage"));
    else
        g_string_append_printf(text, " %d", other->identity.number);
}

static void append_prop(GString *text, StepKind kind, const Map *map, const Space *room,
                        Random *random) {
    const char *prop =
        PICK(random, "statue", "table", "chest", "pillars", "3 barrels", "bed", "water", "altar",
             "hidden pit", "rubble", "round table", "2 stools", "papers");
    FOR_EACH (const Feature, feature, map->features)
        if (kind == STEP_TAKE && feature->level == room->floor.level &&
            rect_contains(space_bounds(room), feature->cells) && random_percent(random, 60))
            prop = feature_name(feature);
    FOR_EACH (const Dressing, thing, map->dressing)
        if (kind == STEP_TAKE && thing->level == room->floor.level &&
            rect_has(space_bounds(room), dressing_cell(thing)) && random_percent(random, 5))
            prop = thing->prop->name;
    g_string_append_printf(text, " %s %s", prop, kind == STEP_PUT ? "in" : "from");
}

static void append_details(GString *text, StepKind kind, const Map *map, const Space *room,
                           Random *random) {
    Rect bounds = space_bounds(room);
    bool is_rare_form = random_percent(random, 30);
    const char *side = SIDE_NAMES[random_below(random, SIDE_COUNT)];
    if (kind == STEP_MOVE && is_rare_form)
        append_cell(text, "to", rect_grow(bounds, 12), random);
    if (kind == STEP_MOVE && !is_rare_form)
        g_string_append_printf(text, " %s %d", side, random_between(random, 1, 3));
    if (kind == STEP_ADD)
        g_string_append_printf(text, " room %s of %d%s", side, room->identity.number,
                               is_rare_form ? " size" : "");
    if (kind == STEP_RESIZE || (kind == STEP_ADD && is_rare_form))
        append_size(text, bounds, random);
    if (kind == STEP_SHAPE)
        g_string_append_printf(text, " %s", SHAPE_NAMES[random_below(random, SHAPE_CAVE + 1)]);
    if (kind == STEP_LINK || kind == STEP_UNLINK)
        append_other_end(text, map, room, random);
    if (kind == STEP_LINK && random_percent(random, 60))
        g_string_append(text, PICK(random, ": secret door", ": locked door", ": open", ": stairs",
                                   ": portcullis", ": ladder", ": one-way door", ": arch",
                                   ": locked stairs", ": trapped door", ": shaft", ": trail"));
    if ((kind == STEP_PUT || kind == STEP_TAKE) && is_rare_form)
        append_cell(text, "at", bounds, random);
    if (kind == STEP_NAME || kind == STEP_NOTE || kind == STEP_SECRET ||
        (kind == STEP_ADD && random_percent(random, 30)))
        g_string_append(text, PICK(random, ": Crypt", ": Café <b> & \"more\"", ":"));
    if (kind == STEP_NUMBER)
        g_string_append_printf(text, " %d", random_between(random, 1, 99));
    if (kind == STEP_TURN)
        g_string_append(text, PICK(random, " 90", " 180", " 270"));
    if (kind == STEP_FLIP)
        g_string_append(text, PICK(random, " east-west", " north-south"));
}

static char *pick_step(const Map *map, Random *random) {
    static const StepKind HARDEST[] = {STEP_MOVE, STEP_MOVE, STEP_RESIZE, STEP_LINK, STEP_ADD};
    StepKind kind = random_percent(random, 40) ? HARDEST[random_below(random, COUNT_OF(HARDEST))]
                                               : (StepKind)random_below(random, STEP_KIND_COUNT);
    const Space *room = pick_room(map, random);
    GString *text = g_string_new(step_verb(kind));
    if (kind == STEP_PUT || kind == STEP_TAKE)
        append_prop(text, kind, map, room, random);
    if (kind == STEP_NUMBER)
        g_string_append_printf(text, " %d", room->identity.number);
    else if (kind != STEP_ADD && kind != STEP_RENUMBER && kind != STEP_TURN && kind != STEP_FLIP)
        append_rooms(text, map, room, random);
    append_details(text, kind, map, room, random);
    return g_string_free(text, FALSE);
}

static bool has_unique_ids_and_numbers(const Map *map) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool is_unique = true;
    FOR_EACH (const Space, space, map->graph->spaces) {
        is_unique &= g_hash_table_add(seen, g_strdup(space->identity.id));
        if (space->identity.number)
            is_unique &= g_hash_table_add(seen, g_strdup_printf("#%d", space->identity.number));
    }
    FOR_EACH (const Link, link, map->graph->links)
        is_unique &= g_hash_table_add(seen, g_strdup(link->id));
    FOR_EACH (const Opening, opening, map->openings)
        is_unique &= g_hash_table_add(seen, g_strdup(opening->id));
    FOR_EACH (const Feature, feature, map->features)
        is_unique &= g_hash_table_add(seen, g_strdup(feature->id));
    return is_unique;
}

static char *find_fault_in_file(rollmap *rm, Map *map) {
    g_autoptr(GString) saved = write_map(rm, map, "json");
    g_autoptr(rollmap_map) read = NULL;
    if (rollmap_read(rm, "saved", saved->str, saved->len, &read) != ROLLMAP_OK)
        return g_strdup(rollmap_error(rm));
    g_autoptr(GString) again = write_map(rm, read->map, "json");
    return g_string_equal(saved, again) ? NULL : g_strdup("its file reads back as another map");
}

// A turn or flip changes every cell, so it is judged by the way back.
static char *find_fault_in_turn(rollmap *rm, const Map *before, Map *after, const Step *step) {
    g_autofree char *sentence =
        step->kind == STEP_TURN
            ? g_strdup_printf("turn -%d", 90 * step->count)
            : g_strdup(step->axis == AXIS_X ? "flip east-west" : "flip north-south");
    g_autoptr(Map) back = edit_map(rm, after, sentence);
    return find_any_change(before, back);
}

static char *find_fault(rollmap *rm, const Map *before, Map *after, const Step *step) {
    g_autofree char *warnings = take_warnings(rm);
    if (!after)
        return strstr(rollmap_error(rm), "unsound") ? g_strdup(rollmap_error(rm)) : NULL;
    g_autoptr(Fault) fault = map_check(after);
    if (fault)
        return g_strdup(fault->message);
    if (!has_unique_ids_and_numbers(after))
        return g_strdup("an id or a number is used twice");
    char *loose = find_loose_dressing(after);
    if (loose)
        return loose;
    char *change = find_stray_change(before, after, step, warnings);
    if (!change && (step->kind == STEP_TURN || step->kind == STEP_FLIP))
        change = find_fault_in_turn(rm, before, after, step);
    return change ? change : find_fault_in_file(rm, after);
}

// EDIT_MAPS=FOLDER keeps the map on which a step went wrong, and the last of each run.
static void keep_map(rollmap *rm, Map *map, const char *what, int seed, int step) {
    if (!g_getenv("EDIT_MAPS"))
        return;
    g_autofree char *slug = word_slug(what);
    g_autofree char *path =
        g_strdup_printf("%s/%s-%d-%d.json", g_getenv("EDIT_MAPS"), slug, seed, step);
    g_autoptr(GString) saved = write_map(rm, map, "json");
    cr_assert(g_file_set_contents(path, saved->str, (gssize)saved->len, NULL));
}

Map *run_random_steps(const Map *start, const char *what, int seed, int count,
                      int done[STEP_KIND_COUNT]) {
    g_autoptr(rollmap) rm = workspace("edit seed=%d", seed);
    Random random = random_stream(seed_from_text(what) + (uint64_t)seed, STREAM_PLACEMENT);
    Map *map = map_copy(start);
    for (int i = 0; i < count && graph_has_numbers(map->graph); i++) {
        g_autofree char *sentence = pick_step(map, &random);
        g_autoptr(GArray) steps = steps_new();
        if (!steps_add_sentence(steps, sentence, NULL))
            continue;
        const Step *step = &AT(steps, Step, 0);
        g_free(take_warnings(rm));
        g_autoptr(Map) edited = try_steps(rm, map, sentence);
        g_autofree char *fault = find_fault(rm, map, edited, step);
        cr_expect_null(fault, "%s, seed %d, step %d, '%s': %s", what, seed, i, sentence, fault);
        if (fault)
            keep_map(rm, map, what, seed, i);
        if (!edited || fault)
            continue;
        done[step->kind]++;
        map_free(map);
        map = g_steal_pointer(&edited);
    }
    keep_map(rm, map, what, seed, count);
    return map;
}
