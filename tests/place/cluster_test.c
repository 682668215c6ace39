#include "model/exits.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

static Grid *rooms_by_slot(const Graph *graph, int level) {
    Grid *slots = grid_new((Rect){-40, -40, 80, 80});
    for (int i = 0; i < space_count(graph); i++)
        if (space_at(graph, i)->floor.level == level && space_at(graph, i)->identity.die.top)
            grid_set(slots, AT(space_at(graph, i)->wish.slots, Point, 0), i);
    return slots;
}

// Beyond each face lies the room of the die that it touches, or no room at all.
static bool walls_follow_dice(const Map *map, int level) {
    const Graph *graph = map->graph;
    g_autoptr(Grid) slots = rooms_by_slot(graph, level);
    g_autoptr(Grid) owners = map_owners(map, level, 1);
    FOR_EACH (const Space, room, graph->spaces) {
        for (Side side = SIDE_NORTH;
             room->floor.level == level && room->identity.die.top && side <= SIDE_WEST; side++) {
            int touched = grid_get(slots, point_step(AT(room->wish.slots, Point, 0), side));
            Rect beyond = rect_move(rect_edge(space_bounds(room), side), side, 1);
            int shared = 0;
            FOR_CELLS (cell, beyond) {
                int owner = grid_get(owners, cell);
                shared += touched == NONE
                              ? owner == NONE || !space_at(graph, owner)->identity.die.top
                              : owner == touched;
            }
            if (shared < 2)
                return false;
        }
    }
    return true;
}

static void assert_maps(const char *options, int seeds) {
    g_autoptr(rollmap) rm = workspace("cluster %s", options);
    for (int seed = 1; seed <= seeds; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        (rollmap_get(rm, "strict") ? assert_sound : assert_playable)(map, seed);
        for (int level = 1; level <= graph_deepest_level(map->graph); level++)
            cr_assert(walls_follow_dice(map, level), "%s, seed %d", options, seed);
    }
}

Test(cluster_placer, ten_rooms) {
    assert_maps("", 200);
}

Test(cluster_placer, few_and_many_rooms) {
    assert_maps("rooms=1", 40);
    assert_maps("rooms=2", 40);
    assert_maps("rooms=40", 12);
    assert_maps("rooms=400", 1);
}

Test(cluster_placer, levels) {
    assert_maps("levels=3", 100);
    assert_maps("levels=3 rooms=36", 12);
    assert_maps("levels=20 rooms=20", 10);
    assert_maps("levels=2 strict", 30);
}

Test(cluster_placer, a_theme_of_tiny_rooms_full_of_stairs_and_secrets, .init = scratch_open,
     .fini = scratch_close) {
    g_autoptr(GString) theme = g_string_new(
        "extend: castle\ncluster:\n  edges: {1: stairs, 2: secret door, 3: stairs, 4: ladder, 5: stairs, 6: spiral}\n  rooms:\n");
    for (int face = 1; face <= 6; face++)
        g_string_append_printf(theme, "    %d: {name: Cell, size: %d, features: [9 barrels]}\n",
                               face, face == 6 ? 14 : 1);
    g_string_append(theme, "  pairs:\n");
    for (int low = 1; low <= 6; low++)
        for (int high = low; high <= 6; high++)
            g_string_append_printf(theme, "    %d-%d: %s\n", low, high,
                                   low % 2 ? "secret door" : "none");
    g_autofree char *options =
        g_strdup_printf("levels=4 rooms=12 theme='%s'", scratch_write("theme.yaml", theme->str));
    assert_maps(options, 40);
}

Test(cluster_placer, outward_faces_are_in_their_walls) {
    static const Symbol BY_FACE[] = {[1] = SYMBOL_WINDOW, [2] = SYMBOL_DOOR, [6] = SYMBOL_DROP};
    g_autoptr(rollmap) rm = workspace("cluster strict");
    for (int seed = 1; seed <= 40; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        g_autoptr(Exits) exits = exits_new(map);
        FOR_EACH (const Roll, roll, map->graph->log->rolls) {
            int face = roll->faces[0];
            if (strcmp(roll->rule, "cluster.edge") != 0 || face == 3 || face == 4)
                continue;
            bool found = false;
            FOR_EACH (const Exit, way_out, exits->by_space[space_named(map->graph, roll->subject)])
                found |= face == 5 ? way_out->flight != NULL
                                   : way_out->kind == BY_FACE[face] && way_out->side == roll->side;
            cr_assert(found, "seed %d: the %d of %s", seed, face, roll->subject);
        }
    }
}

Test(cluster_placer, sizes_follow_the_type_and_furniture_its_habits) {
    g_autoptr(rollmap) rm = workspace("cluster");
    int beds = 0;
    int beds_at_walls = 0;
    int bedrooms = 0;
    for (int seed = 1; seed <= 60; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        int largest_privy = 0;
        int smallest_hall = G_MAXINT;
        FOR_EACH (const Space, room, map->graph->spaces) {
            int area = space_bounds(room).w * space_bounds(room).h;
            largest_privy = MAX(largest_privy, !g_strcmp0(room->identity.name, "Privy") ? area : 0);
            smallest_hall =
                MIN(smallest_hall, !g_strcmp0(room->identity.name, "Great hall") ? area : G_MAXINT);
            bedrooms += !g_strcmp0(room->identity.name, "Bedroom");
        }
        cr_assert_lt(largest_privy, smallest_hall, "seed %d", seed);
        g_autoptr(Grid) owners = map_owners(map, 1, 1);
        FOR_EACH (const Feature, bed, map->features) {
            Rect head = rect_edge(bed->cells, side_opposite(bed->facing));
            Point cell = {head.x, head.y};
            beds += bed->kind == SYMBOL_BED;
            beds_at_walls += bed->kind == SYMBOL_BED &&
                             grid_get(owners, cell) !=
                                 grid_get(owners, point_step(cell, side_opposite(bed->facing)));
        }
    }
    cr_assert(bedrooms > 50 && beds >= bedrooms);
    cr_assert_eq(beds_at_walls, beds);
}
