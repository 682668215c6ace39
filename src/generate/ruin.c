// Grows breadth first, one level after another. To the letter it stops only when no exit is left.
#include "generate/ruin.h"

#include "base/limits.h"
#include "generate/ruin_space.h"

enum { PARENTS_WEIGHED = 12, BUSY_EXITS = 4, MOST_TELLINGS = 3 };

typedef struct {
    Generator generator;
    const Request *request;
    GArray *waiting[LIMIT_LEVELS + 1]; // of RuinExit, by the level on whose turn they are opened
    int opened[LIMIT_LEVELS + 1];
    int deepest_level;
    GArray *exit_counts; // of int, for each space
} Ruin;

// The levels still to come each need a step of depth.
static bool leaves_depth_for_levels(const Ruin *ruin, int depth, int level) {
    return ruin->request->strict || depth + ruin->request->levels - level <= ruin->request->depth;
}

// A shaft's exits lie at its other end, where there is a level for them.
static int level_beyond(const Ruin *ruin, const Space *space, const ShaftResult *shaft, int place) {
    bool can_fall =
        shaft && shaft->falls && space->floor.level < ruin->request->levels &&
        leaves_depth_for_levels(ruin, space->identity.depth + 1, space->floor.level + 1);
    bool can_rise = shaft && shaft->rises && space->floor.level > 1;
    return space->floor.level + (can_fall && (!can_rise || place % 2 == 0) ? 1 : can_rise ? -1 : 0);
}

static void open_exit(Ruin *ruin, RuinExit way_in, int turn) {
    g_autoptr(GArray) exits = ARRAY_OF(RuinExit);
    const ShaftResult *shaft = NULL;
    int index = roll_ruin_space(&ruin->generator, &way_in, exits, &shaft);
    append_int(ruin->exit_counts, 0);
    if (end_is_space(way_in.from))
        AT(ruin->exit_counts, int, way_in.from)++;
    ruin->deepest_level = MAX(ruin->deepest_level, way_in.level);
    for (int i = 0; i < length_of(exits); i++) {
        RuinExit way_out = AT(exits, RuinExit, i);
        way_out.level = level_beyond(ruin, space_at(ruin->generator.graph, index), shaft, i);
        g_array_append_val(ruin->waiting[MAX(way_out.level, turn)], way_out);
    }
}

static bool is_shaft(const Space *space) {
    return g_str_equal(space->identity.type, RUIN_FEATURE_NAMES[RUIN_SHAFT]);
}

// A space that can take another exit onto `level`: a late one with few, and a chamber if possible.
static int choose_parent(Ruin *ruin, int level) {
    const Graph *graph = ruin->generator.graph;
    bool is_new_level = level > ruin->deepest_level;
    int best = 0;
    int best_rating = G_MININT;
    for (int i = space_count(graph) - 1, weighed = 0; i >= 0 && weighed < PARENTS_WEIGHED; i--) {
        const Space *space = space_at(graph, i);
        int fall = level - space->floor.level;
        // A corridor that branches has no wall to spare, and a shaft goes only where its die said.
        if (space->wish.corridor.arms || (is_new_level && is_shaft(space)) ||
            space->identity.depth >= ruin->request->depth ||
            (is_new_level &&
             (fall != 1 || !leaves_depth_for_levels(ruin, space->identity.depth + 1, level))))
            continue;
        int rating = random_below(&ruin->generator.dice, 4) - 7 * AT(ruin->exit_counts, int, i) -
                     space->identity.depth - (space->wish.corridor.breadth ? 20 : 0) -
                     (fall != is_new_level ? 10000 : 0);
        // Busy ones do not count, or the last few above the greatest depth would get every exit.
        weighed += fall == is_new_level && !space->wish.corridor.breadth &&
                   AT(ruin->exit_counts, int, i) < BUSY_EXITS;
        if (rating > best_rating) {
            best_rating = rating;
            best = i;
        }
    }
    return best;
}

static void add_exit(Ruin *ruin, int level) {
    bool is_new_level = level > ruin->deepest_level;
    int parent = choose_parent(ruin, level);
    RuinExit way_out = {
        .from = parent,
        .way = ruin_door(&ruin->generator),
        .side = SIDE_NONE,
        .level = is_new_level ? level : space_at(ruin->generator.graph, parent)->floor.level,
        .adjusted = is_new_level ? "a shaft, as none led to this level"
                                 : "another exit, as the ruin ended early"};
    g_array_append_val(ruin->waiting[level], way_out);
}

static void grow_level(Ruin *ruin, int level, int spaces) {
    GArray *waiting = ruin->waiting[level];
    while (space_count(ruin->generator.graph) < spaces) {
        if (ruin->opened[level] == length_of(waiting) && ruin->request->strict)
            return;
        if (ruin->opened[level] == length_of(waiting))
            add_exit(ruin, level);
        open_exit(ruin, AT(waiting, RuinExit, ruin->opened[level]++), level);
    }
}

// Returns whether any was left.
static bool wall_up_the_rest(const Ruin *ruin, int level) {
    const GArray *waiting = ruin->waiting[level];
    for (int i = ruin->opened[level]; i < length_of(waiting) && !ruin->request->strict; i++) {
        int index = AT(waiting, RuinExit, i).from;
        Space *space = space_at(ruin->generator.graph, index);
        // An entry that has said three things can do without a fourth on a door that is not there.
        if (space->wish.corridor.breadth && !space->identity.adjusted &&
            length_of(space->wish.tellings) < MOST_TELLINGS)
            narrate_from(ruin->generator.narrator, "walled-up", ruin->generator.graph, index);
        space->identity.adjusted = "an exit is walled up, as there were enough spaces";
    }
    return ruin->opened[level] < length_of(waiting);
}

static void drop_furnishings(GArray *furnishings, Symbol symbol) {
    for (int i = length_of(furnishings) - 1; i >= 0; i--)
        if (AT(furnishings, Furnishing, i).symbol == symbol)
            g_array_remove_index(furnishings, i);
}

// Where a link or a gulf shows a shaft, its space needs no second one as furniture.
static void drop_twin_shafts(const Graph *graph) {
    FOR_EACH (const Link, link, graph->links)
        if (link_changes_level(graph, link))
            drop_furnishings(space_at(graph, link->from)->wish.furnishings, SYMBOL_SHAFT);
    FOR_EACH (const Space, space, graph->spaces) {
        bool has_gulf = false;
        FOR_EACH (const Furnishing, furnishing, space->wish.furnishings)
            has_gulf |= furnishing->symbol == SYMBOL_GULF;
        if (has_gulf && is_shaft(space))
            drop_furnishings(space->wish.furnishings, SYMBOL_SHAFT);
    }
}

// A shaft is hundreds of feet long, so a GM must be told if there is nothing at its end.
static void tell_of_blind_shafts(const Generator *generator) {
    Graph *graph = generator->graph;
    g_autofree bool *leads_on = g_new0(bool, space_count(graph));
    FOR_EACH (const Link, link, graph->links)
        if (link_changes_level(graph, link))
            leads_on[link->from] = leads_on[link->to] = true;
    for (int i = 0; i < space_count(graph); i++)
        if (is_shaft(space_at(graph, i)) && !leads_on[i])
            narrate_from(generator->narrator, "shaft-blind", graph, i);
}

// A party that finds every exit of the first corridor sealed would have nowhere to go.
static void unseal_first_corridor(const Graph *graph) {
    Link *sealed = NULL;
    FOR_EACH (Link, link, graph->links) {
        if (link->from == 0 && !link->way.lock && !link->way.secret)
            return;
        sealed = !sealed && link->from == 0 && link->way.lock ? link : sealed;
    }
    if (sealed) {
        sealed->way.lock = LOCK_NONE;
        sealed->adjusted = "no longer sealed, as no open way led on from the first corridor";
    }
}

static bool check_request(const Request *request, GError **error) {
    if (request->strict && request->rooms_given)
        return fail(
            error, ERROR_USAGE,
            "--rooms does not apply with --strict, where a ruin grows until --depth ends it");
    if (!request->strict &&
        (request->levels >= request->depth || 2 * request->levels > request->rooms))
        return fail(error, ERROR_USAGE,
                    "%d levels need --depth of at least %d, and --rooms of at least %d",
                    request->levels, request->levels + 1, 2 * request->levels);
    return true;
}

Graph *generate_ruin(const Request *request, GError **error) {
    Ruin ruin = {.request = request};
    if (!check_request(request, error) || !generator_start(&ruin.generator, request, error))
        return NULL;
    g_autoptr(GArray) exit_counts = ruin.exit_counts = ARRAY_OF(int);
    for (int level = 1; level <= request->levels; level++)
        ruin.waiting[level] = ARRAY_OF(RuinExit);
    open_exit(&ruin, (RuinExit){.from = END_OUTSIDE, .way.kind = SYMBOL_OPEN, .level = 1}, 1);
    for (int level = 1, spaces = 0; level <= request->levels; level++) {
        spaces += rooms_on_level(request->rooms, request->levels, level);
        grow_level(&ruin, level, request->strict ? LIMIT_SPACES : spaces);
    }
    bool is_cut_short = false;
    for (int level = 1; level <= request->levels; level++) {
        is_cut_short |= wall_up_the_rest(&ruin, level);
        g_array_unref(ruin.waiting[level]);
    }
    if (is_cut_short && request->strict)
        warn(request->warnings, "the ruin stopped at the limit of %d spaces", LIMIT_SPACES);
    drop_twin_shafts(ruin.generator.graph);
    tell_of_blind_shafts(&ruin.generator);
    generator_make_playable(&ruin.generator);
    if (!request->strict)
        unseal_first_corridor(ruin.generator.graph);
    return generator_finish(&ruin.generator, error);
}
