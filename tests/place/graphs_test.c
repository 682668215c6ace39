// Throws random graphs at the placer, and holds each map against its graph.
#include "furnish/furniture.h"
#include "place/place.h"
#include "support/maps.h"

static Graph *rooms_new(int count, int levels, bool is_varied, Random *random) {
    Graph *graph = graph_new();
    for (int i = 0; i < count; i++) {
        int level = random_between(random, 1, levels);
        Space *room = space_at(graph, graph_add_space(graph, digits_of(i).text, SPACE_ROOM, level));
        if (!is_varied)
            continue;
        room->floor.shape =
            random_percent(random, 25) ? SHAPE_RECT : (Shape)random_below(random, SHAPE_CAVE + 1);
        room->wish.size.w = random_between(random, shape_least_side(room->floor.shape), 9);
        room->wish.size.h = random_between(random, shape_least_side(room->floor.shape), 9);
        room->wish.size_is_exact = true;
        Furnishing furnishing = {
            .symbol = (Symbol)random_between(random, SYMBOL_WATER, SYMBOL_TREE), .fills = true};
        g_array_append_val(room->wish.furnishings, furnishing);
    }
    graph_add_link(graph, END_OUTSIDE, 0, (Way){.kind = SYMBOL_DOOR});
    return graph;
}

static void join(Graph *graph, int a, int b, Random *random) {
    static const Symbol KINDS[] = {SYMBOL_STAIRS, SYMBOL_LADDER, SYMBOL_DOOR,
                                   SYMBOL_DOOR,   SYMBOL_OPEN,   SYMBOL_ARCH};
    bool is_level = space_at(graph, a)->floor.level == space_at(graph, b)->floor.level;
    if (a != b)
        graph_add_link(graph, a, b,
                       (Way){.kind = KINDS[random_below(random, is_level ? COUNT_OF(KINDS) : 2)]});
}

static void join_tree(Graph *graph, Random *random) {
    for (int i = 1; i < space_count(graph); i++)
        join(graph, random_below(random, i), i, random);
}

// Each new room goes into a triangle and is joined to one of its corners, and perhaps the others.
static void join_planar(Graph *graph, int percent, Random *random) {
    g_autoptr(GArray) corners = g_array_append_vals(ARRAY_OF(int), (int[]){0, 1, 2}, 3);
    for (int i = 0; i < 3; i++)
        join(graph, i, (i + 1) % 3, random);
    for (int room = 3; room < space_count(graph); room++) {
        int face = 3 * random_below(random, length_of(corners) / 3);
        int old[] = {AT(corners, int, face), AT(corners, int, face + 1),
                     AT(corners, int, face + 2)};
        for (int i = 0; i < 3; i++)
            if (i == room % 3 || random_percent(random, percent))
                join(graph, old[i], room, random);
        AT(corners, int, face) = room;
        g_array_append_vals(corners, (int[]){old[0], room, old[2], old[0], old[1], room}, 6);
    }
}

static void join_at_random(Graph *graph, int links, Random *random) {
    for (int i = 0; i < links; i++) {
        int from = random_below(random, space_count(graph));
        join(graph, from, random_below(random, space_count(graph)), random);
    }
}

// No two dug passages lie side by side or corner to corner, except where one crosses the other.
static void assert_rock_between(const Map *map, int level, int seed) {
    g_autoptr(Grid) owners = map_owners(map, level, 1);
    g_autoptr(Grid) crossings = grid_new(owners->bounds);
    FOR_EACH (const Space, space, map->graph->spaces)
        for (int i = 0; space->floor.level == level && i < length_of(space->floor.under); i++)
            grid_fill(crossings, rect_grow(rect_of_cell(AT(space->floor.under, Point, i)), 1), 0);
    FOR_CELLS (cell, owners->bounds) {
        int here = grid_get(owners, cell);
        Rect around = rect_grow(rect_of_cell(cell), 1);
        if (here == NONE || space_at(map->graph, here)->floor.dug_for == NONE ||
            grid_get(crossings, cell) != NONE)
            continue;
        FOR_CELLS (near, around) {
            int there = grid_get(owners, near);
            if (there != NONE && there != here &&
                space_at(map->graph, there)->floor.dug_for != NONE)
                cr_assert_fail("seed %d: passages touch at %d,%d", seed, cell.x, cell.y);
        }
    }
}

static void furnish(Map *map, uint64_t seed) {
    Random random = random_stream(seed, STREAM_FURNITURE);
    place_furniture(map, NULL, &random);
}

static Map *place_and_check(const Graph *graph, int seed) {
    g_autoptr(GError) error = NULL;
    Map *map = place_graph(graph, (uint64_t)seed, NULL, &error);
    cr_assert_not_null(map, "seed %d: %s", seed, error ? error->message : "");
    furnish(map, (uint64_t)seed);
    assert_sound(map, seed);
    cr_assert_eq(link_count(map->graph), link_count(graph));
    cr_assert_eq(graph_room_count(map->graph), graph_room_count(graph));
    for (int i = 0; i < link_count(graph); i++)
        cr_assert(link_at(map->graph, i)->from == link_at(graph, i)->from &&
                  link_at(map->graph, i)->to == link_at(graph, i)->to);
    for (int i = 0; i < space_count(graph); i++) {
        Rect bounds = space_bounds(space_at(map->graph, i));
        Size asked = space_at(graph, i)->wish.size;
        cr_assert(bounds.w >= asked.w && bounds.h >= asked.h, "seed %d: room %d is too small", seed,
                  i);
        cr_assert_eq(space_at(map->graph, i)->floor.level, space_at(graph, i)->floor.level);
    }
    for (int level = 1; level <= graph_deepest_level(graph); level++)
        assert_rock_between(map, level, seed);
    return map;
}

Test(graphs, trees_never_cross) {
    for (int seed = 1; seed <= 16; seed++) {
        Random random = random_stream((uint64_t)seed, STREAM_DICE);
        g_autoptr(Graph) graph = rooms_new(seed * 60 / 16, 1, seed % 2, &random);
        join_tree(graph, &random);
        g_autoptr(Map) map = place_and_check(graph, seed);
        cr_assert_eq(count_crossings(map), 0, "seed %d", seed);
    }
}

Test(graphs, a_large_tree_is_placed_branch_by_branch) {
    Random random = random_stream(1, STREAM_DICE);
    g_autoptr(Graph) graph = rooms_new(300, 1, false, &random);
    join_tree(graph, &random);
    g_autoptr(Map) map = place_and_check(graph, 1);
    cr_assert_leq(count_crossings(map), 3);
}

Test(graphs, planar_ones_never_cross) {
    for (int seed = 1; seed <= 9; seed++) {
        Random random = random_stream((uint64_t)seed, STREAM_DICE);
        g_autoptr(Graph) graph = rooms_new(4 + 2 * seed, 1, seed % 2, &random);
        join_planar(graph, (int[]){10, 40, 100}[seed % 3], &random);
        g_autoptr(Map) map = place_and_check(graph, seed);
        cr_assert_eq(count_crossings(map), 0, "seed %d", seed);
    }
}

Test(graphs, dense_ones_keep_every_link) {
    for (int seed = 1; seed <= 4; seed++) {
        Random random = random_stream((uint64_t)seed, STREAM_DICE);
        g_autoptr(Graph) graph = rooms_new(5 + seed, 1, seed % 2, &random);
        join_at_random(graph, seed == 4 ? 150 : 3 * space_count(graph), &random);
        map_free(place_and_check(graph, seed));
    }
}

Test(graphs, five_rooms_all_joined_need_one_underpass) {
    Random random = random_stream(1, STREAM_DICE);
    g_autoptr(Graph) graph = rooms_new(5, 1, false, &random);
    for (int pair = 0; pair < 25; pair++)
        if (pair / 5 < pair % 5)
            graph_add_link(graph, pair / 5, pair % 5, (Way){.kind = SYMBOL_DOOR});
    g_autoptr(Map) map = place_and_check(graph, 1);
    cr_assert_eq(count_crossings(map), 1);
}

Test(graphs, flights_line_up_over_many_levels) {
    for (int seed = 1; seed <= 14; seed++) {
        Random random = random_stream((uint64_t)seed, STREAM_DICE);
        g_autoptr(Graph) graph = rooms_new(4 + 2 * seed, 2 + seed % 6, seed % 2, &random);
        join_tree(graph, &random);
        join_at_random(graph, seed / 2, &random);
        map_free(place_and_check(graph, seed));
    }
}

Test(graphs, pieces_stand_side_by_side) {
    for (int seed = 1; seed <= 12; seed++) {
        Random random = random_stream((uint64_t)seed, STREAM_DICE);
        g_autoptr(Graph) graph = rooms_new(4 * seed, 1 + seed % 2, seed % 3 == 0, &random);
        join_at_random(graph, 2 * seed, &random);
        map_free(place_and_check(graph, seed));
    }
}

Test(graphs, hints_bind_the_wall_and_the_order) {
    for (int seed = 1; seed <= 12; seed++) {
        Random random = random_stream((uint64_t)seed, STREAM_DICE);
        g_autoptr(Graph) graph = rooms_new(8, 1, false, &random);
        Side wall = (Side)(seed % SIDE_COUNT);
        for (int room = 1; room < 8; room++) {
            int index =
                graph_add_link(graph, room <= 4 ? 0 : room - 4, room, (Way){.kind = SYMBOL_DOOR});
            link_at(graph, index)->side = room <= 4 ? wall : side_turn(wall, room % 3 - 1);
            link_at(graph, index)->order = room <= 4 ? 5 - room : 0;
        }
        g_autoptr(Map) map = place_and_check(graph, seed);
        int lane = G_MAXINT;
        for (int link = 1; link < 8; link++) {
            Opening door = door_of(map, link, link_at(graph, link)->from);
            cr_assert_eq(door.side, link_at(graph, link)->side, "seed %d", seed);
            cr_assert(link > 4 || point_on(door.cell, axis_across(side_axis(wall))) < lane,
                      "seed %d", seed);
            lane = point_on(door.cell, axis_across(side_axis(wall)));
        }
    }
}

Test(graphs, a_hub_past_a_levels_extent_is_refused) {
    Random random = random_stream(1, STREAM_DICE);
    g_autoptr(Graph) graph = rooms_new(9000, 1, false, &random);
    for (int room = 1; room < space_count(graph); room++)
        join(graph, 0, room, &random);
    g_autoptr(GError) error = NULL;
    cr_assert_null(place_graph(graph, 1, NULL, &error));
    assert_contains(error->message, "4096 cells a side");
}

// The closure holds the number of times that the answer is still no.
static bool is_out_of_patience(void *closure) {
    int *patience = closure;
    return (*patience)-- <= 0;
}

Test(graphs, abandoned_work_fails_at_whatever_stage_it_has_reached) {
    for (int seed = 1; seed <= 8; seed++) {
        Random random = random_stream((uint64_t)seed, STREAM_DICE);
        g_autoptr(Graph) graph = rooms_new(400, 1 + seed % 3, false, &random);
        join_tree(graph, &random);
        join_at_random(graph, 20 * (seed % 2), &random);
        int patience = seed - 1;
        g_autoptr(GError) error = NULL;
        cr_assert_null(place_graph(
            graph, 1, &(Cancel){.is_abandoned = is_out_of_patience, .closure = &patience}, &error));
        assert_contains(error->message, "abandoned");
        cr_assert_eq(patience, -1, "seed %d", seed);
    }
}

Test(graphs, past_the_ceiling_lone_rooms_and_tangles_are_still_placed) {
    for (int seed = 1; seed <= 8; seed++) {
        Random random = random_stream((uint64_t)seed, STREAM_DICE);
        g_autoptr(Graph) graph = rooms_new(8 * seed, 1 + seed % 4, seed % 2, &random);
        join_at_random(graph, 12 * seed, &random);
        g_autoptr(Map) map =
            place_graph_counting(graph, (uint64_t)seed, &(Work){.ceiling = 1}, NULL);
        cr_assert_not_null(map, "seed %d", seed);
        furnish(map, (uint64_t)seed);
        assert_sound(map, seed);
    }
}

Test(graphs, a_tangle_that_outlasts_even_the_cheap_way_is_refused) {
    Random random = random_stream(1, STREAM_DICE);
    g_autoptr(Graph) graph = rooms_new(300, 1, false, &random);
    join_at_random(graph, 600, &random);
    Work work = {.ceiling = 100000, .last_step = 200000};
    g_autoptr(GError) error = NULL;
    cr_assert_null(place_graph_counting(graph, 1, &work, &error));
    assert_contains(error->message, "too tangled");
    cr_assert_lt(work.steps, 2 * work.last_step);
}
