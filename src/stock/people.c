// Each walk starts in the row of the last face of the one before. A person whose pairing or name
// the cast already has is walked again.
#include "stock/people.h"

#include "generate/table_walk.h"
#include "stock/namesakes.h"

enum {
    MOST_PAIRING_TRIES = 2000,
    MOST_NAME_TRIES = 12,
    MOST_JOB_TRIES = 40,
    ROOMS_FOR_EACH_PERSON = 4,
    MOST_BY_DEFAULT = 26
};

typedef struct {
    const PeopleTheme *theme;
    RollLog *log;
    GStringChunk *texts; // keeps the people's words
    uint64_t seed;
    Narrator *narrator;
    TableDice dice;
    TableDice spare; // for a name that is no part of the procedure: neither typed nor logged
    bool is_full;
    GHashTable *used;          // the pairings and names so far
    bool is_spent[GRID_COUNT]; // so that no more walks are wasted on finding something new
    const char *subject;       // for the log
    int last_face;
    GHashTable *names; // those of a plot and its people so far; or NULL without a plot
    bool lacks_new_jobs;
} Caster;

static const char *walk_table(Caster *caster, int grid) {
    g_autofree char *rule = g_strconcat("npc.", grid_name(grid), NULL);
    g_autoptr(GArray) faces = ARRAY_OF(int);
    bool is_aside = grid == DETAIL_NAME && !caster->is_full;
    TableDice *dice = is_aside ? &caster->spare : &caster->dice;
    Point at = grid == DETAIL_OCCUPATION ? walk_jobs(dice, faces)
                                         : walk_grid(dice, caster->last_face, rule, faces);
    const Node *cell = grid == DETAIL_OCCUPATION ? caster->theme->jobs[at.y][at.x]
                                                 : caster->theme->grids[grid][at.y][at.x];
    int choice = random_below(narrator_random(caster->narrator), node_count_as_list(cell));
    const char *text =
        narrate_text_into(caster->narrator, node_item_as_list(cell, choice), caster->texts);
    caster->last_face = AT(faces, int, faces->len - 1);
    if (!is_aside)
        roll_log_add(caster->log, (Roll){.rule = rule,
                                         .subject = caster->subject,
                                         .side = SIDE_NONE,
                                         .faces = &AT(faces, int, 0),
                                         .face_count = length_of(faces),
                                         .result = text});
    return text;
}

static bool claim(Caster *caster, int grid, const char *text, const char *more) {
    return g_hash_table_add(caster->used, g_strdup_printf("%d\n%s\n%s", grid, text, more));
}

// A plot has few strangers, so two of one job would stand out.
static bool repeats_job(Caster *caster, const char *job, int tries) {
    caster->lacks_new_jobs |= tries == MOST_JOB_TRIES;
    return caster->names && !caster->lacks_new_jobs && !claim(caster, DETAIL_OCCUPATION, job, "");
}

// Faces from the GM's table stand, whatever they give.
// A resident's occupation is not rolled.
static void roll_pairing(Caster *caster, Person *person, const char *resident) {
    bool *is_spent = &caster->is_spent[DETAIL_OCCUPATION];
    for (int tries = 1;; tries++) {
        bool is_typed = table_dice_has_faces(&caster->dice);
        const char *job = person->details[DETAIL_OCCUPATION] =
            resident ? resident : walk_table(caster, DETAIL_OCCUPATION);
        const char *keyword = person->details[DETAIL_KEYWORD] = walk_table(caster, DETAIL_KEYWORD);
        // A house has one innkeeper.
        g_autofree char *post = g_strconcat("resident\n", job, NULL);
        if (resident)
            g_hash_table_add(caster->used, g_steal_pointer(&post));
        else if (!is_typed && tries < MOST_NAME_TRIES && g_hash_table_contains(caster->used, post))
            continue;
        if (!resident && repeats_job(caster, job, tries))
            continue;
        *is_spent |= tries == MOST_PAIRING_TRIES;
        if (claim(caster, DETAIL_OCCUPATION, job, keyword) || is_typed || *is_spent ||
            (resident && tries == MOST_NAME_TRIES))
            return;
    }
}

static const char *walk_for_new(Caster *caster, int grid) {
    for (int tries = 1;; tries++) {
        bool is_typed = caster->is_full && table_dice_has_faces(&caster->dice);
        const char *text = walk_table(caster, grid);
        caster->is_spent[grid] |= tries == MOST_NAME_TRIES;
        if (claim(caster, grid, text, "") || is_typed || caster->is_spent[grid])
            return text;
    }
}

static bool is_namesake(const Caster *caster, const char *name) {
    return caster->names && shares_a_name(caster->names, name);
}

// Once the given names are used up, the family's keeps people apart.
static const char *roll_name(Caster *caster) {
    const char *name = NULL;
    for (int tries = 0; tries < MOST_NAME_TRIES && (!name || is_namesake(caster, name) ||
                                                    !claim(caster, GRID_COUNT, name, ""));
         tries++) {
        const char *given = walk_for_new(caster, DETAIL_NAME);
        const char *family = narrate_table_into(caster->narrator, "family-name", caster->texts);
        g_autofree char *whole = family && *family ? g_strjoin(" ", given, family, NULL) : NULL;
        name = whole ? g_string_chunk_insert(caster->texts, whole) : given;
    }
    if (caster->names)
        add_names(caster->names, name);
    return name;
}

static void roll_skills(Caster *caster, Person *person) {
    for (int i = 0; i < SKILL_COUNT; i++) {
        bool is_new = false;
        for (int tries = 0; !is_new && tries < MOST_NAME_TRIES; tries++) {
            person->skills[i] = walk_table(caster, GRID_SKILL);
            is_new = true;
            for (int j = 0; j < i; j++)
                is_new &= !g_str_equal(person->skills[j], person->skills[i]);
        }
    }
}

// Each has dice of their own, so that asking for more about one does not change the next.
static Person roll_person(Caster *caster, int index, const char *subject, const char *resident) {
    uint64_t seed = caster->seed + (uint64_t)index;
    caster->dice.random = random_stream(seed, STREAM_SHAPE);
    *narrator_random(caster->narrator) = random_stream(seed, STREAM_PEOPLE);
    caster->subject = subject;
    bool is_full = caster->is_full;
    Person person = {0};
    // With no walk for the occupation, the keyword's needs a row to start in.
    if (resident)
        caster->last_face = 1 + random_below(&caster->dice.random, FACE_COUNT);
    roll_pairing(caster, &person, resident);
    caster->spare.random = caster->dice.random;
    person.details[DETAIL_NAME] = roll_name(caster);
    for (Detail detail = DETAIL_ORIGIN; is_full && detail < DETAIL_COUNT; detail++)
        person.details[detail] =
            detail == DETAIL_AGE ? walk_table(caster, detail) : walk_for_new(caster, detail);
    if (is_full)
        roll_skills(caster, &person);
    return person;
}

// Themes share their names and generators their themes, so the seed alone would put the same people
// in a castle, a tavern and a wood.
static uint64_t people_seed(const char *generator, const Request *request) {
    const char *theme = request->theme->name;
    g_autofree char *setting =
        g_strconcat(generator ? generator : "", " ", theme ? theme : "", NULL);
    return stream_seed(request->seed ^ seed_from_text(setting), STREAM_PEOPLE);
}

static Caster caster_new(const Request *request, const char *generator, RollLog *log,
                         GStringChunk *texts) {
    uint64_t seed = people_seed(generator, request);
    return (Caster){.theme = &request->theme->people,
                    .log = log,
                    .texts = texts,
                    .seed = seed,
                    .narrator = narrator_of_map(request->theme->tables, seed, request->seed),
                    .used = request->people_so_far
                                ? g_hash_table_ref(request->people_so_far)
                                : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                    .is_full = request->is_full};
}

static void caster_clear(Caster *caster) {
    narrator_free(caster->narrator);
    g_hash_table_unref(caster->used);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Caster, caster_clear)

static bool caster_finish(Caster *caster, const Request *request, GError **error) {
    return table_dice_finish(&caster->dice, request->warnings, error) &&
           narrator_check(caster->narrator, error);
}

Cast *generate_cast(const Request *request, GError **error) {
    g_autoptr(Cast) cast = cast_new(request->theme->place);
    g_auto(Caster) caster = caster_new(request, NULL, cast->log, cast->texts);
    if (!table_dice_start(&caster.dice, request->dice, caster.seed, error))
        return NULL;
    for (int i = 0; i < request->people; i++) {
        g_autofree char *subject = g_strdup_printf("person %d", i + 1);
        Person person = roll_person(&caster, i, subject, NULL);
        g_array_append_val(cast->people, person);
    }
    return caster_finish(&caster, request, error) ? g_steal_pointer(&cast) : NULL;
}

// `rooms` (of int) take a person each, in turn. Typed dice were for the map, so none are used here.
static bool people_rooms(Graph *graph, const GArray *rooms, int count, const Request *request,
                         const PlotBounds *plot, GError **error) {
    g_auto(Caster) caster = caster_new(request, graph->origin.generator, graph->log, graph->texts);
    caster.names = plot ? plot->names : NULL;
    if (!table_dice_start(&caster.dice, NULL, caster.seed, error))
        return false;
    for (int i = 0; i < count && rooms->len; i++) {
        int room = AT(rooms, int, i % length_of(rooms));
        const Space *space = space_at(graph, room);
        graph_add_person(graph, room,
                         roll_person(&caster, i, space->identity.id,
                                     i < length_of(rooms) ? space->wish.resident : NULL));
    }
    return caster_finish(&caster, request, error);
}

static GArray *list_rooms(const Graph *graph, bool any) {
    enum { LEAST_CELLS = 9 };
    GArray *rooms = ARRAY_OF(int);
    for (int i = 0; i < space_count(graph); i++) {
        const Space *space = space_at(graph, i);
        Rect bounds = space_bounds(space);
        if (space->identity.number &&
            (any || (!space->wish.is_deserted && bounds.w * bounds.h >= LEAST_CELLS)))
            append_int(rooms, i);
    }
    return rooms;
}

// Brings the rooms that someone belongs in to the front, in the graph's order. Returns their count.
static int put_residents_first(const Graph *graph, GArray *rooms) {
    int count = 0;
    for (int room = 0; room < space_count(graph); room++) {
        for (int i = count; space_at(graph, room)->wish.resident && i < length_of(rooms); i++) {
            if (AT(rooms, int, i) != room)
                continue;
            g_array_remove_index(rooms, i);
            g_array_insert_val(rooms, count, room);
            count++;
            break;
        }
    }
    return count;
}

static int compare_loads(const void *a, const void *b, void *loads) {
    return ((const int *)loads)[*(const int *)a] - ((const int *)loads)[*(const int *)b];
}

static int compare_largest_first(const void *a, const void *b, void *graph) {
    return space_cell_count(space_at(graph, *(const int *)b)) -
           space_cell_count(space_at(graph, *(const int *)a));
}

// Sorts the rooms by how much they say, and returns how many can take a person and stay short.
static int put_quiet_first(GArray *rooms, int *loads) {
    enum { MOST_LOAD = 210 };
    g_array_sort_with_data(rooms, compare_loads, loads);
    int count = 0;
    FOR_EACH (const int, room, rooms)
        count += loads[*room] <= MOST_LOAD;
    return count;
}

bool people_graph(Graph *graph, const Request *request, const PlotBounds *plot, GError **error) {
    g_autoptr(GArray) fitting = list_rooms(graph, false);
    g_autoptr(GArray) rooms =
        fitting->len || request->people == NONE ? g_array_ref(fitting) : list_rooms(graph, true);
    Random random = random_stream(request->seed, STREAM_PEOPLE);
    if (rooms->len)
        random_shuffle(&random, &AT(rooms, int, 0), length_of(rooms));
    int usual = (graph_room_count(graph) + ROOMS_FOR_EACH_PERSON - 1) / ROOMS_FOR_EACH_PERSON;
    // Where more are asked for than there are rooms, all get some, and the largest get the most.
    if (plot && request->people >= length_of(rooms))
        g_array_sort_with_data(rooms, compare_largest_first, graph);
    if (plot && request->people < length_of(rooms)) {
        int quiet = put_quiet_first(rooms, plot->loads);
        int open = 0;
        FOR_EACH (const int, room, rooms)
            open += plot->loads[*room] != SHUT_AWAY;
        usual = MIN(MIN(usual, open), MAX(quiet, (usual + 1) / 2));
    }
    int residents = put_residents_first(graph, rooms);
    if (request->theme->adventure.is_wanted && request->theme->adventure.troubles->len &&
        !request->people_so_far)
        usual = MAX(usual, FEWEST_IN_A_TROUBLE);
    usual = MIN(MIN(MAX(usual, residents), MOST_BY_DEFAULT), length_of(rooms));
    return people_rooms(graph, rooms, request->people == NONE ? usual : request->people, request,
                        plot, error);
}
