#include "generate/ruin_space.h"

#include <string.h>

enum {
    FEET_PER_CELL = 5,
    VAST_CELLS = 10,
    MOST_REROLLS = 30,
    CORRIDOR_BREADTH = 3,
    SHORTEST_RUN_CELLS = 4,
    SMALLEST_SHAPE_CELLS = 5
};

typedef struct {
    Generator *generator;
    const RuinTheme *theme;
    int index;
    GArray *exits; // of RuinExit; or NULL at the greatest depth
} Making;

static Space *space_of(const Making *making) {
    return space_at(making->generator->graph, making->index);
}

static Outcome roll(const Making *making, RangesId id) {
    // A machine's container is still a container.
    g_autofree char *rule =
        g_strconcat("ruin.", RANGES_NAMES[id == RANGES_MACHINE ? RANGES_CONTAINER : id], NULL);
    const GArray *outcomes = making->theme->ranges[id];
    int face = table_dice_roll(&making->generator->table, length_of(outcomes), rule);
    Outcome outcome = AT(outcomes, Outcome, face - 1);
    generator_log(making->generator, rule, making->index, face - 1, outcome.name);
    return outcome;
}

// From the theme's table of this name, if it has one.
static void describe(const Making *making, int space, const char *kind, const char *detail) {
    g_autofree char *table = g_strjoin("-", kind, detail, NULL);
    narrate_from(making->generator->narrator, table, making->generator->graph, space);
}

// A chamber or corridor is named for what it holds. Any other space is more striking than that.
static void add_trait(const Making *making, int space, RuinFeature feature) {
    SpaceIdentity *identity = &space_at(making->generator->graph, space)->identity;
    const char *name = identity->name;
    graph_add_trait(making->generator->graph, space, RUIN_FEATURE_NAMES[feature]);
    describe(making, space, RUIN_FEATURE_NAMES[feature], NULL);
    if (strcmp(identity->type, RUIN_FEATURE_NAMES[RUIN_CHAMBER]) != 0 &&
        strcmp(identity->type, RUIN_FEATURE_NAMES[RUIN_CORRIDOR]) != 0)
        identity->name = name;
}

Way ruin_door(Generator *generator) {
    return generator_pick_door(generator, generator->request->theme->ruin.doors);
}

static void add_exits(const Making *making, int count, Way way, Side side) {
    for (int i = 0; making->exits && i < count; i++) {
        bool is_plain = !way_needs_door(way) && !way.secret;
        RuinExit way_out = {.from = making->index,
                            .way = is_plain ? ruin_door(making->generator) : way,
                            .side = side,
                            .level = space_of(making)->floor.level};
        g_array_append_val(making->exits, way_out);
    }
}

static void roll_exits(const Making *making) {
    const ExitResult *result = NULL;
    for (int i = 0; making->exits && i < MOST_REROLLS && (!result || result->again); i++) {
        result = &EXIT_RESULTS[roll(making, RANGES_EXITS).value];
        add_exits(making, result->plain, (Way){0}, SIDE_NONE);
        add_exits(making, result->sealed, (Way){.kind = SYMBOL_DOOR, .lock = LOCK_SEALED},
                  SIDE_NONE);
        add_exits(making, result->trapped, (Way){.kind = SYMBOL_DOOR, .trapped = true}, SIDE_NONE);
        add_exits(making, result->hidden, (Way){.kind = SYMBOL_DOOR, .secret = true}, SIDE_NONE);
    }
}

static void shape_run(const Making *making, Corridor corridor, int cells) {
    space_of(making)->wish.corridor = corridor;
    space_of(making)->floor.shape = SHAPE_RECT;
    space_of(making)->wish.size = corridor_size(corridor, cells);
}

static void roll_run(const Making *making, RuinFeature kind) {
    const RunResult *result = NULL;
    guint32 told = 0;
    int feet = 0;
    for (int i = 0; i < MOST_REROLLS && (!result || result->again); i++) {
        int place = roll(making, kind == RUIN_CORRIDOR ? RANGES_CORRIDOR : RANGES_ACCESSWAY).value;
        result = &RUN_RESULTS[place];
        feet += result->feet;
        if (!(told >> place & 1))
            describe(making, making->index, RUIN_FEATURE_NAMES[kind], result->name);
        told |= 1U << place;
    }
    unsigned arms = result->arms;
    shape_run(making, (Corridor){kind == RUIN_CORRIDOR ? CORRIDOR_BREADTH : 1, arms},
              SHORTEST_RUN_CELLS + feet / FEET_PER_CELL);
    add_exits(making, (arms & ARM_LEFT) != 0, (Way){0}, SIDE_WEST);
    add_exits(making, (arms & ARM_AHEAD) || (!arms && !result->ends), (Way){0}, SIDE_NORTH);
    add_exits(making, (arms & ARM_RIGHT) != 0, (Way){0}, SIDE_EAST);
}

static void roll_size_and_shape(const Making *making) {
    int cells = roll(making, RANGES_SIZE).value / FEET_PER_CELL;
    const ShapeResult *result = &SHAPE_RESULTS[roll(making, RANGES_SHAPE).value];
    Space *space = space_of(making);
    space->floor.shape = result->shape;
    if (result->shape == SHAPE_RECT) {
        space->wish.size = (Size){cells, result->is_oblong ? MAX((2 * cells + 1) / 3, 2) : cells};
        return;
    }
    // An odd side has a middle cell for a door, and a triangle needs more room to hold the same.
    cells = MAX(cells, result->shape == SHAPE_ROUND ? 3 : SMALLEST_SHAPE_CELLS) | 1;
    space->wish.size = (Size){cells, result->is_oblong ? MAX(cells / 2 + 1, 3) : cells};
}

static const ShaftResult *roll_shaft(const Making *making) {
    const ShaftResult *result = &SHAFT_RESULTS[roll(making, RANGES_SHAFT).value];
    describe(making, making->index, "shaft", result->name);
    if (result->has_colony)
        add_trait(making, making->index, RUIN_COLONY);
    return result;
}

// A weird event goes to the space before. The first corridor takes none, nor a rupture.
static RuinFeature roll_feature(const Making *making, int before) {
    bool follows_first = space_at(making->generator->graph, before)->identity.depth == 1;
    for (;;) {
        RuinFeature feature = (RuinFeature)roll(making, RANGES_FEATURE).value;
        if (feature != RUIN_WEIRD_EVENT && !(feature == RUIN_RUPTURE && follows_first))
            return feature;
        if (!follows_first)
            add_trait(making, before, feature);
    }
}

static RuinFeature roll_container(const Making *making, RuinFeature feature, bool follows_first) {
    RuinFeature kind = RUIN_RUPTURE;
    for (int i = 0; i < MOST_REROLLS && (i == 0 || (kind == RUIN_RUPTURE && follows_first)); i++)
        kind =
            (RuinFeature)roll(making, feature == RUIN_MACHINE ? RANGES_MACHINE : RANGES_CONTAINER)
                .value;
    return kind;
}

static void become(const Making *making, RuinFeature kind) {
    generator_deal_room(making->generator, making->index, making->theme->spaces[kind]);
    space_of(making)->identity.type = RUIN_FEATURE_NAMES[kind];
}

static const ShaftResult *roll_inner_space(const Making *making, int before) {
    RuinFeature feature = roll_feature(making, before);
    bool is_held = (int)feature >= RUIN_SPACE_COUNT;
    RuinFeature kind =
        is_held ? roll_container(making, feature, space_of(making)->identity.depth == 2) : feature;
    become(making, kind);
    bool is_run = kind == RUIN_CORRIDOR || kind == RUIN_ACCESSWAY;
    if (is_run)
        roll_run(making, kind);
    if (is_held)
        add_trait(making, making->index, feature);
    if (is_run)
        return NULL;
    if (kind == RUIN_CHAMBER || kind == RUIN_VAULT || kind == RUIN_RELIC_CHAMBER)
        roll_size_and_shape(making);
    if (feature == RUIN_CHAMBER)
        describe(making, making->index, "chamber",
                 roll(making, RANGES_EMPTY).value ? "empty" : "contents");
    if (kind == RUIN_CHAMBER &&
        MIN(space_of(making)->wish.size.w, space_of(making)->wish.size.h) >= VAST_CELLS)
        describe(making, making->index, "chamber", "vast");
    if (kind == RUIN_RELIC_CHAMBER && roll(making, RANGES_GUARDIAN).value)
        add_trait(making, making->index, RUIN_CREATURE);
    const ShaftResult *shaft = kind == RUIN_SHAFT ? roll_shaft(making) : NULL;
    roll_exits(making);
    if (kind == RUIN_CAVITY && making->exits)
        add_exits(making, roll(making, RANGES_CAVITY_EXITS).value, (Way){0}, SIDE_NONE);
    return shaft;
}

static void roll_first_corridor(const Making *making) {
    int first = length_of(making->exits);
    become(making, RUIN_CORRIDOR);
    shape_run(making, (Corridor){.breadth = CORRIDOR_BREADTH}, 2 * SHORTEST_RUN_CELLS + 1);
    roll_exits(making);
    add_exits(making, length_of(making->exits) == first, (Way){0}, SIDE_NONE);
    AT(making->exits, RuinExit, first).side = SIDE_NORTH;
}

int roll_ruin_space(Generator *generator, const RuinExit *way_in, GArray *exits,
                    const ShaftResult **shaft) {
    Graph *graph = generator->graph;
    int depth = end_is_space(way_in->from) ? space_at(graph, way_in->from)->identity.depth + 1 : 1;
    Making making = {.generator = generator,
                     .theme = &generator->request->theme->ruin,
                     .index = generator_add_room(generator, way_in->level),
                     .exits = depth < generator->request->depth || depth == 1 ? exits : NULL};
    space_of(&making)->identity.depth = depth;
    *shaft = depth == 1 ? NULL : roll_inner_space(&making, way_in->from);
    if (depth == 1)
        roll_first_corridor(&making);
    int index = graph_add_link(graph, way_in->from, making.index, way_in->way);
    Link *link = link_at(graph, index);
    link->adjusted = way_in->adjusted;
    link->side = depth == 1 ? SIDE_SOUTH : way_in->side;
    if (link_changes_level(graph, link))
        link->way.kind = SYMBOL_SHAFT;
    else if (depth > 1 && space_of(&making)->wish.corridor.breadth)
        link->far_side = SIDE_SOUTH;
    return making.index;
}
