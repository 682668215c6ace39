#include "theme/ruin_theme.h"

#include "base/words.h"

#include <string.h>

enum {
    LARGEST_DIE = 1000,
    MOST_RESULTS = 24,
    MOST_CAVITY_EXITS = 50,
    SMALLEST_FEET = 5,
    LARGEST_FEET = 500
};

const char *const RUIN_FEATURE_NAMES[] = {"corridor",    "chamber",          "interstitial-cavity",
                                          "accessway",   "rupture",          "shaft",
                                          "vault",       "relic-chamber",    "creature",
                                          "explorers",   "abhuman-colony",   "integrated-machine",
                                          "matter-leak", "energy-discharge", "weird-event",
                                          NULL};

const char *const RANGES_NAMES[] = {"feature",  "container", "machine",      "empty",
                                    "guardian", "exits",     "cavity-exits", "size",
                                    "shape",    "corridor",  "accessway",    "shaft"};

const ExitResult EXIT_RESULTS[] = {
    {.name = "none"},
    {.name = "one", .plain = 1},
    {.name = "two", .plain = 2},
    {.name = "one-sealed", .sealed = 1},
    {.name = "two-sealed", .sealed = 2},
    {.name = "one-and-one-sealed", .plain = 1, .sealed = 1},
    {.name = "two-and-one-sealed", .plain = 2, .sealed = 1},
    {.name = "one-trapped", .trapped = 1, .again = true},
    {.name = "one-hidden", .hidden = 1, .again = true},
};

// The source gives no length for a collapse, a slope or a catwalk. These leave room to draw them.
const RunResult RUN_RESULTS[] = {
    {.name = "long-run", .feet = 20, .again = true},
    {.name = "short-run", .feet = 10},
    {.name = "short-stretch", .feet = 10, .again = true},
    {.name = "collapsed", .feet = 15, .ends = true},
    {.name = "dead-end", .ends = true},
    {.name = "left", .arms = ARM_LEFT},
    {.name = "right", .arms = ARM_RIGHT},
    {.name = "up", .feet = 15},
    {.name = "down", .feet = 15},
    {.name = "pit"},
    {.name = "beside", .again = true},
    {.name = "catwalk", .feet = 30, .again = true},
    {.name = "spyholes", .again = true},
    {.name = "narrows", .again = true},
    {.name = "t", .arms = ARM_LEFT | ARM_RIGHT},
    {.name = "crossroads", .arms = ARM_LEFT | ARM_RIGHT | ARM_AHEAD},
};

const ShapeResult SHAPE_RESULTS[] = {
    {.name = "circle", .shape = SHAPE_ROUND},
    {.name = "square", .shape = SHAPE_RECT},
    {.name = "rectangle", .shape = SHAPE_RECT, .is_oblong = true},
    {.name = "hexagon", .shape = SHAPE_HEXAGON},
    {.name = "half-circle", .shape = SHAPE_HALF_ROUND, .is_oblong = true},
    {.name = "triangle", .shape = SHAPE_TRIANGLE},
};

const ShaftResult SHAFT_RESULTS[] = {
    {.name = "both-ways", .rises = true, .falls = true},
    {.name = "up", .rises = true},
    {.name = "down", .falls = true},
    {.name = "lift-up", .rises = true},
    {.name = "lift-down", .falls = true},
    {.name = "rubble"},
    {.name = "pit"},
    {.name = "colony", .has_colony = true},
};

// Fills `names`, which stays empty for a table of numbers.
static void list_results(RangesId id, const char **names) {
    bool is_container = id == RANGES_CONTAINER || id == RANGES_MACHINE;
    for (int i = 0;
         RUIN_FEATURE_NAMES[i] && (id == RANGES_FEATURE || (is_container && i < RUIN_SPACE_COUNT));
         i++)
        names[i] = RUIN_FEATURE_NAMES[i];
    for (int i = 0; (id == RANGES_EMPTY || id == RANGES_GUARDIAN) && i < 2; i++)
        names[i] = i ? "yes" : "no";
    for (int i = 0; id == RANGES_EXITS && i < COUNT_OF(EXIT_RESULTS); i++)
        names[i] = EXIT_RESULTS[i].name;
    for (int i = 0; id == RANGES_SHAPE && i < COUNT_OF(SHAPE_RESULTS); i++)
        names[i] = SHAPE_RESULTS[i].name;
    for (int i = 0; (id == RANGES_CORRIDOR || id == RANGES_ACCESSWAY) && i < COUNT_OF(RUN_RESULTS);
         i++)
        names[i] = RUN_RESULTS[i].name;
    for (int i = 0; id == RANGES_SHAFT && i < COUNT_OF(SHAFT_RESULTS); i++)
        names[i] = SHAFT_RESULTS[i].name;
}

static bool read_outcome(RangesId id, const Node *node, Outcome *outcome, GError **error) {
    const char *names[MOST_RESULTS] = {0};
    list_results(id, names);
    if (!names[0]) {
        outcome->name = node->text;
        return id == RANGES_SIZE
                   ? node_read_int(node, SMALLEST_FEET, LARGEST_FEET, &outcome->value, error)
                   : node_read_int(node, 0, MOST_CAVITY_EXITS, &outcome->value, error);
    }
    bool ok = node_read_choice(node, "result", names, &outcome->value, error);
    outcome->name = names[outcome->value];
    return ok;
}

static bool read_faces(const Node *key, Span *faces) {
    g_autoptr(GString) text = g_string_new(key->text);
    g_string_replace(text, "–", "-", 0);
    g_auto(GStrv) ends = g_strsplit(text->str, "-", 2);
    return ends[0] && parse_int(g_strstrip(ends[0]), 1, LARGEST_DIE, &faces->first) &&
           parse_int(g_strstrip(ends[ends[1] ? 1 : 0]), faces->first, LARGEST_DIE, &faces->last);
}

static bool read_ranges(RangesId id, const Node *node, GArray *outcomes, GError **error) {
    if (!node_check_mapping(node, NULL, error))
        return false;
    g_array_set_size(outcomes, node ? 0 : outcomes->len);
    for (int i = 0; i < node_count(node); i++) {
        Span faces = {0};
        Outcome outcome = {0};
        if (!read_faces(node_key(node, i), &faces) || faces.first != length_of(outcomes) + 1)
            return node_fail(node_key(node, i), error,
                             "this range must start at %d, as in '%d' or '%d-%d'",
                             length_of(outcomes) + 1, length_of(outcomes) + 1,
                             length_of(outcomes) + 1, length_of(outcomes) + 4);
        if (!read_outcome(id, node_value(node, i), &outcome, error))
            return false;
        while (length_of(outcomes) < faces.last)
            g_array_append_val(outcomes, outcome);
    }
    return true;
}

bool ruin_theme_read(RuinTheme *ruin, Tables *tables, const Node *node, GError **error) {
    if (!node)
        return true;
    const char *keys[RANGES_COUNT + 3] = {"spaces", "doors"};
    const char *spaces[MOST_RESULTS] = {0};
    list_results(RANGES_CONTAINER, spaces);
    for (RangesId id = 0; id < RANGES_COUNT; id++) {
        keys[id + 2] = RANGES_NAMES[id];
        ruin->ranges[id] = ruin->node ? ruin->ranges[id] : ARRAY_OF(Outcome);
    }
    for (int i = 0; !ruin->node && i < RUIN_SPACE_COUNT; i++)
        ruin->spaces[i] = ARRAY_OF(RoomType);
    ruin->doors = ruin->node ? ruin->doors : ARRAY_OF(Way);
    ruin->node = node;
    bool ok = node_check_mapping(node, keys, error) &&
              node_check_mapping(node_get(node, "spaces"), spaces, error);
    for (RangesId id = 0; ok && id < RANGES_COUNT; id++)
        ok = read_ranges(id, node_get(node, RANGES_NAMES[id]), ruin->ranges[id], error);
    for (int i = 0; ok && i < RUIN_SPACE_COUNT; i++)
        ok = room_types_read(tables, node_get(node_get(node, "spaces"), spaces[i]), ruin->spaces[i],
                             error);
    return ok && doors_read(node_get(node, "doors"), ruin->doors, error);
}

bool ruin_theme_check(const RuinTheme *ruin, GError **error) {
    if (!ruin->node)
        return true;
    const char *missing = NULL;
    for (RangesId id = 0; id < RANGES_COUNT; id++)
        missing = ruin->ranges[id]->len ? missing : RANGES_NAMES[id];
    for (int i = 0; i < RUIN_SPACE_COUNT; i++)
        missing = ruin->spaces[i]->len ? missing : RUIN_FEATURE_NAMES[i];
    if (missing)
        return node_fail(ruin->node, error,
                         "'ruin' lacks '%s'; add it, or start the theme with 'extend: ruin'",
                         missing);
    FOR_EACH (const Outcome, outcome, ruin->ranges[RANGES_FEATURE])
        if (outcome->value != RUIN_RUPTURE && outcome->value != RUIN_WEIRD_EVENT)
            return true;
    return node_fail(ruin->node, error,
                     "'feature' needs a result that can follow the first corridor");
}

void ruin_theme_clear(RuinTheme *ruin) {
    for (RangesId id = 0; ruin->node && id < RANGES_COUNT; id++)
        g_array_unref(ruin->ranges[id]);
    for (int i = 0; ruin->node && i < RUIN_SPACE_COUNT; i++)
        g_array_unref(ruin->spaces[i]);
    if (ruin->node)
        g_array_unref(ruin->doors);
}
