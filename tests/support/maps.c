#include "support/maps.h"

#include "model/map_check.h"
#include "model/walk.h"

#include <string.h>

rollmap *workspace(const char *line_format, ...) {
    va_list arguments;
    va_start(arguments, line_format);
    g_autofree char *line = g_strdup_vprintf(line_format, arguments);
    va_end(arguments);
    g_auto(GStrv) words = NULL;
    cr_assert(g_shell_parse_argv(line, NULL, &words, NULL));
    rollmap *rm = rollmap_new();
    cr_assert_eq(rollmap_begin(rm, words[0]), ROLLMAP_OK, "%s", rollmap_error(rm));
    for (int i = 1; words[i]; i++) {
        g_auto(GStrv) option = g_strsplit(words[i], "=", 2);
        cr_assert_eq(rollmap_set(rm, option[0], option[1]), ROLLMAP_OK, "%s", rollmap_error(rm));
    }
    return rm;
}

static Map *unwrap(rollmap_map *handle) {
    Map *map = g_steal_pointer(&handle->map);
    rollmap_map_free(handle);
    return map;
}

static rollmap_map *roll_handle(rollmap *rm, int seed) {
    Digits digits = digits_of(seed);
    rollmap_map *handle = NULL;
    cr_assert_eq(rollmap_set(rm, "seed", digits.text), ROLLMAP_OK);
    cr_assert_eq(rollmap_generate(rm, &handle), ROLLMAP_OK, "seed %d: %s", seed, rollmap_error(rm));
    return handle;
}

Map *roll_map(rollmap *rm, int seed) {
    return unwrap(roll_handle(rm, seed));
}

Cast *roll_cast(rollmap *rm, int seed) {
    rollmap_map *handle = roll_handle(rm, seed);
    Cast *cast = g_steal_pointer(&handle->cast);
    rollmap_map_free(handle);
    return cast;
}

Map *read_map(rollmap *rm, const char *text) {
    rollmap_map *handle = NULL;
    cr_assert_eq(rollmap_read(rm, "file", text, strlen(text), &handle), ROLLMAP_OK, "%s",
                 rollmap_error(rm));
    return unwrap(handle);
}

const char *read_error(rollmap *rm, const char *text) {
    rollmap_map *handle = NULL;
    cr_assert_eq(rollmap_read(rm, "file", text, strlen(text), &handle), ROLLMAP_BAD_INPUT,
                 "accepted: %s", text);
    cr_assert_null(handle);
    return rollmap_error(rm);
}

static int collect(void *closure, const void *data, size_t size) {
    g_string_append_len(closure, data, (gssize)size);
    return 0;
}

GString *write_map(rollmap *rm, Map *map, const char *format) {
    GString *out = g_string_new(NULL);
    cr_assert_eq(rollmap_write(rm, &(rollmap_map){.map = map}, format, collect, out), ROLLMAP_OK,
                 "%s", rollmap_error(rm));
    return out;
}

void assert_sound(const Map *map, int seed) {
    g_autoptr(Fault) fault = map_check(map);
    cr_assert_null(fault, "seed %d: %s", seed, fault ? fault->message : "");
    const Graph *graph = map->graph;
    g_autofree int *uses = ints_new(space_count(graph) + 1, 0);
    int numbered = 0;
    bool rooms_have_numbers = true;
    FOR_EACH (const Space, space, graph->spaces) {
        rooms_have_numbers &= space->identity.kind != SPACE_ROOM || space->identity.number > 0;
        numbered += space->identity.number > 0;
        uses[MIN(space->identity.number, space_count(graph))]++;
    }
    for (int number = 1; number <= numbered; number++)
        rooms_have_numbers &= uses[number] == 1;
    cr_assert(rooms_have_numbers, "seed %d: the numbers have gaps", seed);
}

static bool entrances_face_open_ground(const Map *map, int level) {
    enum { OPEN_GROUND = -2 };
    g_autoptr(Grid) owners = map_owners(map, level, 1);
    grid_flood(owners, (Point){owners->bounds.x, owners->bounds.y}, OPEN_GROUND);
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->level == level && opening->link != NONE &&
            link_is_entrance(link_at(map->graph, opening->link)) &&
            (grid_get(owners, opening->cell) == NONE ||
             grid_get(owners, point_step(opening->cell, opening->side)) == NONE))
            return false;
    return true;
}

void assert_playable(const Map *map, int seed) {
    assert_sound(map, seed);
    const Graph *graph = map->graph;
    g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_SECRETS_TOO);
    g_autofree int *open_distances = walk_distances(graph, END_OUTSIDE, WALK_OPEN_WAYS);
    int lost = 0;
    int open_rooms = 0;
    for (int i = 0; i < space_count(graph); i++) {
        lost += space_at(graph, i)->floor.dug_for == NONE && distances[i] == NONE;
        open_rooms += space_at(graph, i)->identity.kind == SPACE_ROOM && open_distances[i] != NONE;
    }
    cr_assert_eq(lost, 0, "seed %d: %d spaces cannot be reached", seed, lost);
    if (graph->origin.generator)
        cr_assert_geq(3 * open_rooms, 2 * graph_room_count(graph), "seed %d: too much is secret",
                      seed);
    for (int level = 1; level <= graph_deepest_level(graph); level++)
        cr_assert(entrances_face_open_ground(map, level), "seed %d: an entrance is shut in", seed);
}

void assert_contains(const char *text, const char *part) {
    cr_assert_not_null(text);
    cr_assert_not_null(strstr(text, part), "'%s' is not in: %.600s", part, text);
}

void assert_odds(int hits, int trials, double odds, const char *what) {
    cr_assert_gt(trials, 100, "%s: too few trials", what);
    cr_assert_leq(fabs(hits - trials * odds), 4.5 * sqrt(trials * odds * (1 - odds)),
                  "%s: %d of %d, expected %.1f", what, hits, trials, trials * odds);
}

int space_named(const Graph *graph, const char *id) {
    int index = 0;
    while (index < space_count(graph) && strcmp(space_at(graph, index)->identity.id, id) != 0)
        index++;
    cr_assert_lt(index, space_count(graph), "no space '%s'", id);
    return index;
}

const Link *link_between(const Graph *graph, int a, int b) {
    FOR_EACH (const Link, link, graph->links)
        if ((link->from == a && link->to == b) || (link->from == b && link->to == a))
            return link;
    return NULL;
}

char *fixture(const char *name) {
    g_autofree char *path = g_build_filename("tests", "fixtures", name, NULL);
    char *text = NULL;
    cr_assert(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    return text;
}

Opening door_of(const Map *map, int link, int space) {
    g_autoptr(Grid) floor = space_grid(space_at(map->graph, space), 0);
    FOR_EACH (const Opening, opening, map->openings) {
        for (int beyond = 0;
             opening->link == link && opening->level == space_at(map->graph, space)->floor.level &&
             beyond < 2;
             beyond++) {
            Opening door = *opening;
            door.cell = point_move(door.cell, door.side, beyond);
            door.side = side_turn(door.side, 2 * beyond);
            if (grid_get(floor, door.cell) != NONE)
                return door;
        }
    }
    cr_assert_fail("link %d has no door in space %d", link, space);
    return (Opening){0};
}

int count_crossings(const Map *map) {
    int count = 0;
    FOR_EACH (const Space, space, map->graph->spaces)
        count += length_of(space->floor.under);
    return count;
}

double measure_fill(const Map *map) {
    g_autoptr(Grid) owners = map_owners(map, 1, 0);
    double floor = 0;
    FOR_CELLS (cell, owners->bounds)
        floor += grid_get(owners, cell) != NONE;
    return floor / (owners->bounds.w * owners->bounds.h);
}
