// Throws random graph files of buildings at the placer, and holds each map against its graph.
#include "edit/editing.h"
#include "support/houses.h"

#include "parse/terms.h"

#include <string.h>

enum { MOST_ROOMS = 25, MOST_LINKS = 2 * MOST_ROOMS, GRAPHS = 48 };

static const char LAST_RESORT[] = "passages join them";

typedef struct {
    int storey;
    Enclosure enclosure;
} SketchedRoom;

typedef struct {
    int from, to;
    const char *way;
} SketchedLink;

typedef struct {
    Random random;
    int storeys, room_count, link_count;
    SketchedRoom rooms[MOST_ROOMS];
    SketchedLink links[MOST_LINKS];
} Sketch;

// HOUSE_SEEDS=100 makes the graphs a hundred times as many.
static int count_graphs(void) {
    const char *text = g_getenv("HOUSE_SEEDS");
    return GRAPHS * (text ? (int)g_ascii_strtoll(text, NULL, 10) : 1);
}

// Only an extra link may be secret, which is the last of the doors, so that all rooms lie open.
static void join(Sketch *sketch, int from, int to, bool is_extra) {
    static const char *const DOORS[] = {"door", "door",    "door",        "double-door", "arch",
                                        "open", "curtain", "locked door", "secret door"};
    static const char *const FLIGHTS[] = {"stairs", "stairs", "spiral", "ladder", "trapdoor"};
    for (int i = 0; i < sketch->link_count; i++)
        if (MIN(sketch->links[i].from, sketch->links[i].to) == MIN(from, to) &&
            MAX(sketch->links[i].from, sketch->links[i].to) == MAX(from, to))
            return;
    bool is_level = from == END_OUTSIDE || sketch->rooms[from].storey == sketch->rooms[to].storey;
    const char *way = is_level ? DOORS[random_below(&sketch->random, COUNT_OF(DOORS) - !is_extra)]
                               : FLIGHTS[random_below(&sketch->random, COUNT_OF(FLIGHTS))];
    sketch->links[sketch->link_count++] = (SketchedLink){from, to, way};
}

// What may open on a room: mostly its like, and from the ground floor also a cellar or a yard.
static SketchedRoom pick_neighbour(Sketch *sketch, SketchedRoom room) {
    int roll = random_below(&sketch->random, 100);
    if (room.enclosure != ENCLOSURE_HOUSE)
        return (SketchedRoom){.enclosure = ENCLOSURE_OUTBUILDING};
    if (roll < 20 && room.storey + 1 < sketch->storeys && room.storey >= 0)
        return (SketchedRoom){.storey = room.storey + 1};
    if (roll >= 90 && room.storey == 0)
        return (SketchedRoom){.enclosure = ENCLOSURE_YARD};
    return roll >= 80 && room.storey == 0 ? (SketchedRoom){.storey = -1} : room;
}

// Loops within a storey, second flights, and back doors.
static void add_extra_links(Sketch *sketch) {
    for (int tries = random_below(&sketch->random, 2 + sketch->room_count / 3); tries; tries--) {
        int from = random_below(&sketch->random, sketch->room_count);
        int to = random_below(&sketch->random, sketch->room_count);
        SketchedRoom one = sketch->rooms[from];
        SketchedRoom other = sketch->rooms[to];
        bool are_indoors = one.enclosure == ENCLOSURE_HOUSE && other.enclosure == ENCLOSURE_HOUSE;
        if (from != to && are_indoors && ABS(one.storey - other.storey) <= 1)
            join(sketch, from, to, true);
        else if (other.storey == 0)
            join(sketch, END_OUTSIDE, to, true);
    }
}

static Sketch sketch_house(int seed) {
    Sketch sketch = {.random = random_stream((uint64_t)seed, STREAM_DICE),
                     .room_count = 2 + seed % (MOST_ROOMS - 1)};
    sketch.storeys = random_between(&sketch.random, 1, 3);
    sketch.links[sketch.link_count++] = (SketchedLink){END_OUTSIDE, 0, "door"};
    for (int i = 1; i < sketch.room_count; i++) {
        int parent = random_below(&sketch.random, i);
        sketch.rooms[i] = pick_neighbour(&sketch, sketch.rooms[parent]);
        join(&sketch, parent, i, false);
    }
    add_extra_links(&sketch);
    return sketch;
}

static char *write_sketch(Sketch *sketch) {
    static const char *const WINDOWS[] = {
        "", "", "", ", windows: yes", ", windows: slits", ", windows: 2", ", windows: no"};
    GString *text = g_string_new("building: yes\nrooms:\n");
    for (int i = 0; i < sketch->room_count; i++) {
        SketchedRoom room = sketch->rooms[i];
        int least = room.enclosure == ENCLOSURE_YARD ? 5 : 2;
        int width = random_between(&sketch->random, least + 1, least + 5);
        int depth = random_between(&sketch->random, least, least + 3);
        g_string_append_printf(text, "  r%d: {size: %dx%d, storey: %d, enclosure: %s%s}\n", i,
                               width, depth, room.storey, ENCLOSURE_NAMES[room.enclosure],
                               WINDOWS[random_below(&sketch->random, COUNT_OF(WINDOWS))]);
    }
    g_string_append(text, "links:\n");
    for (int i = 0; i < sketch->link_count; i++) {
        SketchedLink link = sketch->links[i];
        if (link.from == END_OUTSIDE)
            g_string_append_printf(text, "  - {from: outside, to: r%d, kind: %s, porch: %s}\n",
                                   link.to, link.way,
                                   random_percent(&sketch->random, 30) ? "yes" : "no");
        else
            g_string_append_printf(text, "  - r%d - r%d: %s\n", link.from, link.to, link.way);
    }
    return g_string_free(text, FALSE);
}

static int end_in_map(const Graph *graph, int end) {
    g_autofree char *id = g_strdup_printf("r%d", end);
    return end == END_OUTSIDE ? end : space_named(graph, id);
}

static void assert_holds_sketch(const Map *map, const Sketch *sketch, const char *what) {
    const Graph *graph = map->graph;
    cr_assert_eq(graph_room_count(graph), sketch->room_count, "%s", what);
    cr_assert_eq(link_count(graph), sketch->link_count, "%s", what);
    for (int i = 0; i < sketch->room_count; i++) {
        int room = end_in_map(graph, i);
        cr_assert_gt(space_cell_count(space_at(graph, room)), 0, "r%d: %s", i, what);
        cr_assert_eq(storey_of(graph, room), sketch->rooms[i].storey, "r%d: %s", i, what);
    }
    for (int i = 0; i < sketch->link_count; i++) {
        SketchedLink asked = sketch->links[i];
        const Link *link =
            link_between(graph, end_in_map(graph, asked.from), end_in_map(graph, asked.to));
        cr_assert_not_null(link, "link %d: %s", i + 1, what);
        // Among passages, a way in that ends up with floor all round it becomes stairs.
        if (graph->placer == PLACER_DUNGEON && link_is_entrance(link) &&
            link->way.kind == SYMBOL_STAIRS)
            continue;
        g_autofree char *way = way_words(link->way);
        cr_assert_str_eq(way, asked.way, "link %d is '%s': %s", i + 1, way, what);
    }
}

Test(houses, random_ones_are_sound_and_whole_and_seldom_need_the_last_resort) {
    int last_resorts = 0;
    int upper_windows = 0;
    int cellars = 0;
    for (int seed = 1; seed <= count_graphs(); seed++) {
        Sketch sketch = sketch_house(seed);
        g_autofree char *text = write_sketch(&sketch);
        g_autofree char *what = g_strdup_printf("seed %d of\n%s", seed, text);
        g_autoptr(rollmap) rm = workspace("render seed=%d", seed);
        g_autoptr(Map) map = read_map(rm, text);
        g_autofree char *warnings = take_warnings(rm);
        assert_playable(map, seed);
        assert_holds_sketch(map, &sketch, what);
        assert_reads_back(map, what);
        bool is_house = map->graph->placer == PLACER_BUILDING;
        cr_assert_eq(strstr(warnings, LAST_RESORT) == NULL, is_house, "%s%s", warnings, what);
        last_resorts += !is_house;
        if (!is_house)
            continue;
        assert_stands_as_a_house(map, what);
        upper_windows += count_windows(map, 1, G_MAXINT);
        cellars += graph_deepest_level(map->graph) > count_storeys(map->graph);
    }
    cr_assert_leq(10 * last_resorts, count_graphs(), "%d needed the last resort", last_resorts);
    cr_assert(upper_windows > 0 && cellars > 0, "upper storeys and cellars were both tried");
}

// No plan lets five or more rooms all touch each other.
Test(houses, rooms_that_cannot_share_walls_are_joined_by_passages_with_a_warning) {
    enum { ROOMS = 7 };
    g_autoptr(GString) text = g_string_new("building: yes\nlinks:\n  - outside - r0\n");
    for (int i = 0; i < ROOMS; i++)
        for (int j = 0; j < i; j++)
            g_string_append_printf(text, "  - r%d - r%d\n", j, i);
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(rm, text->str);
    g_autofree char *warnings = take_warnings(rm);
    assert_contains(warnings, LAST_RESORT);
    assert_playable(map, 1);
    cr_assert_eq(map->graph->placer, PLACER_DUNGEON);
    cr_assert_eq(graph_room_count(map->graph), ROOMS);
    cr_assert_eq(link_count(map->graph), 1 + ROOMS * (ROOMS - 1) / 2);
    assert_reads_back(map, "the last resort");
}

static int count_in_walls(const Map *map, const char *id, Symbol kind, Side side) {
    const Space *room = space_at(map->graph, space_named(map->graph, id));
    g_autoptr(Grid) floor = space_grid(room, 0);
    int count = 0;
    FOR_EACH (const Opening, opening, map->openings)
        count += opening->kind == kind && opening->level == room->floor.level &&
                 grid_get(floor, opening->cell) != NONE &&
                 (side == SIDE_NONE || opening->side == side);
    return count;
}

// Each room has a storey to itself, so all its walls are outer ones.
Test(houses, a_room_gets_the_windows_that_it_asks_for_unless_it_is_a_cellar) {
    static const char GRAPH[] = "building: yes\n"
                                "levels: {3: Attic}\n"
                                "rooms:\n"
                                "  vault: {size: 6x6, storey: -1, windows: yes}\n"
                                "  hall: {size: 6x6, storey: 0, windows: 3}\n"
                                "  guard: {size: 6x6, storey: 1, windows: slits}\n"
                                "  study: {size: 6x6, storey: 2, windows: [east]}\n"
                                "  attic: {size: 6x6, storey: 3, windows: no}\n"
                                "links:\n"
                                "  - {from: outside, to: hall, porch: yes}\n"
                                "  - hall - vault: trapdoor\n"
                                "  - hall - guard - study - attic: stairs\n";
    g_autoptr(rollmap) rm = workspace("render seed=1");
    g_autoptr(Map) map = read_map(rm, GRAPH);
    assert_stands_as_a_house(map, GRAPH);
    cr_assert_eq(count_in_walls(map, "hall", SYMBOL_WINDOW, SIDE_NONE), 3);
    cr_assert_gt(count_in_walls(map, "guard", SYMBOL_ARROW_SLIT, SIDE_NONE), 0);
    cr_assert_eq(count_in_walls(map, "guard", SYMBOL_WINDOW, SIDE_NONE), 0);
    cr_assert_gt(count_windows(map, 2, 2), 0);
    cr_assert_eq(count_in_walls(map, "study", SYMBOL_WINDOW, SIDE_EAST), count_windows(map, 2, 2));
    cr_assert_eq(count_windows(map, 3, 3), 0);
    cr_assert_str_eq(level_at(map->graph, 1).name, "Attic");
    int porches = 0;
    FOR_EACH (const Space, space, map->graph->spaces)
        porches += space->floor.enclosure == ENCLOSURE_PORCH;
    cr_assert_eq(porches, 1);
}

Test(houses, slips_in_the_keys_of_a_building_are_named) {
    static const char *const CASES[][2] = {
        {"rooms: {a: {storey: 0}, b: {level: 2}}", "by 'level' or by 'storey', not both"},
        {"rooms: {a: {storey: 0}}\nlevels: {2: Attic}", "no room is on this storey"},
        {"rooms: {a: {storey: 0}}\nlevels: Attic", "names each by its number"},
        {"rooms: {a: {enclosure: yrad}}", "yard"},
        {"rooms: {a: {enclosure: porch}}", "'porch'"},
        {"rooms: {a: {windows: [north, up]}}", "'up'"}};
    g_autoptr(rollmap) rm = workspace("render seed=1");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autofree char *text = g_strdup_printf("building: yes\n%s\n", CASES[i][0]);
        const char *error = read_error(rm, text);
        assert_contains(error, CASES[i][1]);
        cr_assert(g_str_has_prefix(error, "file:"), "%s", error);
    }
}
