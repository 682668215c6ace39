// How often everyday steps can be done, and how good what they build is.
#include "edit/editing.h"
#include "edit/ordinary_steps.h"

enum { MAPS = 12, TRIES_A_MAP = 5, TRIES = MAPS * TRIES_A_MAP };

static const char *const GENERATORS[] = {"loops", "tunnels"};

typedef void Judge(const Map *before, const Map *after, const Step *step, void *closure);

// Returns how many of the tries were done. `judge` sees each of those, and may be NULL.
static int try_ordinary_steps(const char *generator, StepKind kind, Judge *judge, void *closure) {
    g_autoptr(rollmap) maker = workspace("%s", generator);
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    Random random = random_stream(kind, STREAM_PLACEMENT);
    int done = 0;
    for (int seed = 1; seed <= MAPS; seed++) {
        g_autoptr(Map) map = roll_map(maker, seed);
        for (int i = 0; i < TRIES_A_MAP; i++) {
            g_autofree char *sentence = pick_ordinary_step(kind, map, &random);
            g_autoptr(GArray) steps = steps_new();
            cr_assert(steps_add_sentence(steps, sentence, NULL));
            g_autoptr(Map) edited = try_steps(rm, map, sentence);
            done += edited != NULL;
            if (!edited)
                cr_log_info("%s, seed %d: %s", generator, seed, rollmap_error(rm));
            if (edited && judge)
                judge(map, edited, &AT(steps, Step, 0), closure);
        }
    }
    return done;
}

Test(ordinary_steps, three_in_four_can_be_done) {
    for (int i = 0; i < COUNT_OF(GENERATORS); i++) {
        for (int j = 0; j < COUNT_OF(ORDINARY_STEPS); j++) {
            int done = try_ordinary_steps(GENERATORS[i], ORDINARY_STEPS[j], NULL, NULL);
            cr_log_info("%s, %s: %d of %d", GENERATORS[i], step_verb(ORDINARY_STEPS[j]), done,
                        TRIES);
            cr_expect_geq(4 * done, 3 * TRIES, "%s, %s: %d", GENERATORS[i],
                          step_verb(ORDINARY_STEPS[j]), done);
        }
    }
}

static void judge_contents(const Map *before, const Map *after, const Step *step, void *bare) {
    const Graph *graph = after->graph;
    const Space *room = step->kind == STEP_ADD
                            ? room_numbered(after, 1)
                            : room_numbered(after, AT(step->rooms, Span, 0).first);
    FOR_EACH (const Space, space, graph->spaces)
        if (space->identity.number &&
            graph_find_number(before->graph, space->identity.number, NULL) == NONE)
            room = space;
    cr_expect(room->identity.name && room->contents.notes->len, "%s: no words", step->label);
    *(int *)bare += count_furniture(after, room) == 0;
    FOR_EACH (const Link, link, graph->links) {
        const Space *from = link_is_inner(link) ? space_at(graph, link->from) : NULL;
        const Space *to = link_is_inner(link) ? space_at(graph, link->to) : NULL;
        if (from == room || to == room)
            cr_expect_neq(g_strcmp0(from->identity.name, to->identity.name), 0, "%s: twins",
                          step->label);
    }
}

Test(ordinary_steps, new_and_regrown_rooms_are_described_furnished_and_no_twins) {
    static const StepKind KINDS[] = {STEP_ADD, STEP_REGROW};
    for (int i = 0; i < COUNT_OF(GENERATORS); i++) {
        for (int j = 0; j < COUNT_OF(KINDS); j++) {
            int bare = 0;
            try_ordinary_steps(GENERATORS[i], KINDS[j], judge_contents, &bare);
            cr_expect_eq(bare, 0, "%s, %s: %d bare", GENERATORS[i], step_verb(KINDS[j]), bare);
        }
    }
}

typedef struct {
    int cells, stretches, crossings;
} Digging;

static void add_digging(const Map *map, Digging *sum) {
    sum->crossings += count_crossings(map);
    FOR_EACH (const Space, space, map->graph->spaces) {
        sum->cells += space->floor.dug_for == NONE ? 0 : space_cell_count(space);
        sum->stretches += space->floor.dug_for == NONE ? 0 : length_of(space->floor.cells);
    }
}

static void judge_digging(const Map *before, const Map *after, const Step *step G_GNUC_UNUSED,
                          void *sums) {
    add_digging(before, sums);
    add_digging(after, (Digging *)sums + 1);
}

Test(ordinary_steps, passages_that_are_dug_again_are_about_as_short_and_straight) {
    static const StepKind KINDS[] = {STEP_MOVE, STEP_RESIZE, STEP_REGROW};
    for (int i = 0; i < COUNT_OF(GENERATORS); i++) {
        for (int j = 0; j < COUNT_OF(KINDS); j++) {
            Digging sums[2] = {{0}};
            int done = try_ordinary_steps(GENERATORS[i], KINDS[j], judge_digging, sums);
            int rooms = KINDS[j] == STEP_REGROW ? 2 * done : done;
            Digging more = {sums[1].cells - sums[0].cells, sums[1].stretches - sums[0].stretches,
                            sums[1].crossings - sums[0].crossings};
            cr_log_info("%s, %s: %d rooms add %d cells, %d bends and %d crossings", GENERATORS[i],
                        step_verb(KINDS[j]), rooms, more.cells, more.stretches, more.crossings);
            cr_expect_leq(more.cells, 3 * rooms);
            cr_expect_leq(2 * more.stretches, rooms);
            cr_expect_leq(20 * more.crossings, rooms);
        }
    }
}
