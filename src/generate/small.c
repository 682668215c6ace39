// A tree, some links that close loops, and a plot: each room gets its role by how far in it lies.
#include "generate/small.h"

#include "base/words.h"
#include "generate/architecture.h"
#include "generate/generator.h"
#include "generate/plot.h"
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

// Whether a link from the entrance to `room` would leave no room that is not next to the entrance.
static bool is_last_far_room(const Small *small, const int *depths, int room) {
    for (int other = 0; other < small->count; other++)
        if (other != room && depths[other] > 1)
            return false;
    return true;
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
            rating -= a == 0 && is_last_far_room(small, depths, b) ? 100 : 0;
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

static void deal_rooms(Small *small, const Plot *plot) {
    Generator *generator = &small->generator;
    for (PlotRole role = 0; role < PLOT_COUNT; role++) {
        int room = plot->rooms[role];
        generator_deal_room(generator, room,
                            plot_room_types(generator->theme, generator->graph, role, room));
        space_at(generator->graph, room)->identity.type = PLOT_NAMES[role];
    }
    for (int room = 0; room < small->count; room++)
        if (!space_at(generator->graph, room)->identity.type)
            generator_furnish(generator, room, small->section_kind);
}

static Graph *finish(Small *small, GError **error) {
    Generator *generator = &small->generator;
    for (int i = 0; i < generator->request->loops; i++)
        close_loop(small);
    generator_make_playable(generator);
    Plot plot = plot_cast(generator->graph);
    plot_lock_reward(generator->graph, &plot);
    if (!generator->request->strict)
        plot_clear_way_to_climax(generator->graph, &plot);
    deal_rooms(small, &plot);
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
