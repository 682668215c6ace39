// A tree, some links that close loops, and a plot: each room gets its role by how far in it lies.
#include "generate/small.h"

#include "base/words.h"
#include "generate/architecture.h"
#include "generate/generator.h"
#include "model/walk.h"

const Form FORMS[] = {
    {.name = "railroad", .links = "12 23 34 45"}, {.name = "snail", .links = "12 23 34 25"},
    {.name = "fork", .links = "12 23 34 35"},     {.name = "moose", .links = "12 23 34 15"},
    {.name = "paw", .links = "12 23 24 25"},      {.name = "arrow", .links = "12 23 14 15"},
    {.name = "cross", .links = "12 13 14 15"},    {.name = "v", .links = "12 23 14 45"},
    {.name = "mule", .links = "12 13 34 35"},     {0},
};

enum {
    FORM_COUNT = G_N_ELEMENTS(FORMS) - 1,
    MOST_ROOMS = 7,
    SECRET_PERCENT = 40,
    LOCKED_PERCENT = 25
};

typedef struct {
    Generator generator;
    int count;
    const SectionKind *section_kind;
    const SectionKind *plain; // the section whose doors suit the rooms of the plot
} Small;

static Small start(const Request *request, int count) {
    Small small = {.count = count};
    generator_start(&small.generator, request, NULL); // which fails only for --dice
    const GArray *section_kinds = small.generator.theme->section_kinds;
    small.plain = &AT(section_kinds, SectionKind, 0);
    small.section_kind = &AT(section_kinds, SectionKind,
                             random_below(&small.generator.dice, length_of(section_kinds)));
    for (int i = 0; i < count; i++)
        generator_add_room(&small.generator, 1);
    graph_add_link(small.generator.graph, END_OUTSIDE, 0, (Way){.kind = SYMBOL_STAIRS});
    return small;
}

static void join(Small *small, int a, int b) {
    graph_add_link(small->generator.graph, a, b,
                   generator_pick_door(&small->generator, small->plain->doors));
}

// Decodes a Prüfer sequence, so that every tree on the numbered rooms is as likely.
static void roll_tree(Small *small) {
    int sequence[MOST_ROOMS] = {0};
    int degrees[MOST_ROOMS] = {0};
    for (int i = 0; i < small->count - 2; i++) {
        sequence[i] = random_below(&small->generator.dice, small->count);
        degrees[sequence[i]]++;
    }
    sequence[small->count - 2] = small->count - 1;
    for (int i = 0; i < small->count - 1; i++) {
        int leaf = 0;
        while (degrees[leaf] != 0)
            leaf++;
        generator_log(&small->generator, "seven-room.link", leaf, sequence[i],
                      space_at(small->generator.graph, sequence[i])->identity.id);
        join(small, MIN(leaf, sequence[i]), MAX(leaf, sequence[i]));
        degrees[leaf]--;
        degrees[sequence[i]]--;
    }
}

// A loop of four or more rooms is worth walking, and one that skips most of the plot is not.
static void close_loop(Small *small) {
    Generator *generator = &small->generator;
    g_autofree int *depths = walk_distances(generator->graph, 0, WALK_SECRETS_TOO);
    int best[2] = {0};
    int best_rating = G_MININT;
    for (int a = 0; a < small->count; a++) {
        g_autofree int *distances = walk_distances(generator->graph, a, WALK_SECRETS_TOO);
        for (int b = a + 1; b < small->count; b++) {
            int rating = (distances[b] == 2  ? 0
                          : distances[b] % 2 ? 12
                                             : 8) -
                         2 * ABS(depths[a] - depths[b]) + random_below(&generator->dice, 10);
            if (distances[b] > 1 && rating > best_rating) {
                best_rating = rating;
                best[0] = a;
                best[1] = b;
            }
        }
    }
    Way way = generator_pick_door(generator, small->plain->doors);
    if (random_percent(&generator->dice, SECRET_PERCENT))
        way = (Way){.kind = SYMBOL_DOOR, .secret = true};
    else if (random_percent(&generator->dice, LOCKED_PERCENT))
        way = (Way){.kind = SYMBOL_DOOR, .lock = LOCK_PLAIN};
    generator_log(generator, small->count == MOST_ROOMS ? "seven-room.loop" : "five-room.loop",
                  best[0], best[1], space_at(generator->graph, best[1])->identity.id);
    graph_add_link(generator->graph, best[0], best[1], way);
}

// Of the rooms without a role. `beside` is a room that it should adjoin if any does, or NONE.
static int find_deepest(const Small *small, const int *depths, const int *roles, int beside) {
    g_autofree int *distances =
        walk_distances(small->generator.graph, MAX(beside, 0), WALK_SECRETS_TOO);
    int deepest = NONE;
    int best = 0;
    for (int room = 0; room < small->count; room++) {
        int rating = 2 * depths[room] + (beside != NONE && distances[room] == 1);
        if (roles[room] == NONE && rating >= best) {
            best = rating;
            deepest = room;
        }
    }
    return deepest;
}

// The reward lies behind the climax where the graph has such a place, far enough in.
static void cast_roles(const Small *small, int *roles) {
    const Graph *graph = small->generator.graph;
    g_autofree int *depths = walk_distances(graph, 0, WALK_SECRETS_TOO);
    g_autoptr(Buckets) links = links_by_space(graph);
    roles[0] = PLOT_GUARDIAN;
    int last = find_deepest(small, depths, roles, NONE);
    bool is_behind = bucket_at(links, last)->len == 1 && depths[last] > 2;
    int climax =
        is_behind ? link_other_end(link_at(graph, AT(bucket_at(links, last), int, 0)), last) : last;
    roles[climax] = PLOT_CLIMAX;
    roles[is_behind ? last : find_deepest(small, depths, roles, climax)] = PLOT_REWARD;
    roles[find_deepest(small, depths, roles, climax)] = PLOT_SETBACK;
    for (int room = 0; room < small->count; room++)
        depths[room] = MOST_ROOMS - depths[room];
    roles[find_deepest(small, depths, roles, NONE)] = PLOT_PUZZLE;
}

// Any other way to the reward is locked, and its key lies at the climax. That is left undone where
// it would bar the way to a room.
static void lock_reward(const Small *small, const int *roles) {
    Graph *graph = small->generator.graph;
    int rooms[PLOT_COUNT] = {0};
    for (int room = 0; room < small->count; room++)
        if (roles[room] != NONE)
            rooms[roles[room]] = room;
    g_autoptr(GArray) unlocked = g_array_copy(graph->links);
    FOR_EACH (Link, link, graph->links) {
        int other = link_other_end(link, rooms[PLOT_REWARD]);
        if ((link->from == rooms[PLOT_REWARD] || link->to == rooms[PLOT_REWARD]) &&
            other != rooms[PLOT_CLIMAX] && !link->way.secret) {
            link->way = (Way){.kind = SYMBOL_DOOR, .lock = LOCK_PLAIN};
            link->key = rooms[PLOT_CLIMAX];
        }
    }
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_UNLOCKED_WAYS);
    for (int room = 0; room < small->count; room++)
        for (int i = 0;
             room != rooms[PLOT_REWARD] && distances[room] == NONE && i < link_count(graph); i++)
            *link_at(graph, i) = AT(unlocked, Link, i);
}

static Graph *finish(Small *small, GError **error) {
    Generator *generator = &small->generator;
    for (int i = 0; i < generator->request->loops; i++)
        close_loop(small);
    g_autofree int *roles = ints_new(small->count, NONE);
    cast_roles(small, roles);
    for (int room = 0; room < small->count; room++) {
        if (roles[room] == NONE) {
            generator_furnish(generator, room, small->section_kind);
        } else {
            generator_deal_room(generator, room, generator->theme->roles[roles[room]]);
            space_at(generator->graph, room)->identity.type = PLOT_NAMES[roles[room]];
        }
    }
    generator_make_playable(generator);
    lock_reward(small, roles);
    apply_architecture(generator, false);
    return generator_finish(generator, error);
}

Graph *generate_five_room(const Request *request, GError **error) {
    const char *names[FORM_COUNT + 1];
    for (int i = 0; i <= FORM_COUNT; i++)
        names[i] = FORMS[i].name;
    int form = request->form ? choose_word("form", request->form, names, error) : 0;
    if (form == NONE)
        return NULL;
    Small small = start(request, PLOT_COUNT);
    // Rolled even when it is given, so that naming a seed's own form changes nothing else.
    int rolled = random_below(&small.generator.dice, FORM_COUNT);
    if (!request->form)
        generator_log(&small.generator, "five-room.form", NONE, form = rolled, FORMS[rolled].name);
    small.generator.graph->origin.form = FORMS[form].name;
    for (int i = 0; i < PLOT_COUNT - 1; i++) {
        const char *pair = &FORMS[form].links[(ptrdiff_t)3 * i];
        join(&small, pair[0] - '1', pair[1] - '1');
    }
    return finish(&small, error);
}

Graph *generate_seven_room(const Request *request, GError **error) {
    Small small = start(request, MOST_ROOMS);
    roll_tree(&small);
    return finish(&small, error);
}
