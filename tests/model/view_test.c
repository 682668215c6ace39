#include "draw/isometric/viewpoint.h"
#include "model/course_sight.h"
#include "model/map_check.h"
#include "model/view.h"
#include "model/walk.h"
#include "support/maps.h"
#include "support/shell.h"

#include <string.h>

TestSuite(view, .init = scratch_open, .fini = scratch_close);

static const char *const LINES[] = {"cluster",
                                    "cluster rooms=16 levels=2 theme=manor",
                                    "cluster theme=wilderness",
                                    "tunnels",
                                    "five-room",
                                    "seven-room loops=4",
                                    "loops rooms=20 levels=2",
                                    "ruin"};

static void shift_map(Map *map, Point by) {
    FOR_EACH (Space, space, map->graph->spaces) {
        FOR_EACH (Rect, rect, space->floor.cells)
            *rect = (Rect){rect->x + by.x, rect->y + by.y, rect->w, rect->h};
        FOR_EACH (Point, cell, space->floor.under)
            *cell = (Point){cell->x + by.x, cell->y + by.y};
        FOR_EACH (Vec, point, space->floor.outline)
            *point = (Vec){point->x + by.x, point->y + by.y};
    }
    FOR_EACH (Opening, opening, map->openings)
        opening->cell = (Point){opening->cell.x + by.x, opening->cell.y + by.y};
    FOR_EACH (Feature, feature, map->features)
        feature->cells = (Rect){feature->cells.x + by.x, feature->cells.y + by.y, feature->cells.w,
                                feature->cells.h};
    FOR_EACH (Course, course, map->courses)
        course_shift(course, by);
    FOR_EACH (Dressing, dressing, map->dressing)
        dressing->at = (Vec){dressing->at.x + by.x, dressing->at.y + by.y};
}

// A long room behind a secret door, which stretches the map to the west.
static void add_secret_room(Map *map) {
    g_autoptr(Grid) owners = map_owners(map, 1, 0);
    Rect west = rect_edge(owners->bounds, SIDE_WEST);
    FOR_CELLS (cell, west) {
        bool is_free = grid_get(owners, cell) != NONE &&
                       space_at(map->graph, grid_get(owners, cell))->floor.dug_for == NONE;
        FOR_EACH (const Opening, opening, map->openings)
            is_free &= opening->level != 1 || point_distance(opening->cell, cell) > 2;
        if (!is_free)
            continue;
        int room = graph_add_space(map->graph, "hoard", SPACE_ROOM, 1);
        g_array_append_vals(space_at(map->graph, room)->floor.cells,
                            &(Rect){cell.x - 9, cell.y, 9, 1}, 1);
        int link = graph_add_link(map->graph, grid_get(owners, cell), room,
                                  (Way){.kind = SYMBOL_DOOR, .secret = true});
        map_add_opening(
            map,
            (Opening){
                .kind = SYMBOL_DOOR, .level = 1, .cell = cell, .side = SIDE_WEST, .link = link});
        shift_map(map, (Point){9, 0});
        return;
    }
}

// Changes everything that players should not know.
static void change_secrets(Map *map) {
    FOR_EACH (Link, link, map->graph->links) {
        link->way.lock = link->way.lock ? LOCK_NONE : LOCK_HEAVY;
        link->way.trapped = !link->way.trapped;
    }
    FOR_EACH (Space, space, map->graph->spaces) {
        space->identity.name = "Changed";
        g_array_set_size(space->contents.notes, 0);
        g_array_set_size(space->contents.people, 0);
    }
    for (int i = length_of(map->features) - 1; i >= 0; i--)
        if (feature_at(map, i)->kind == SYMBOL_PERSON ||
            (feature_at(map, i)->secret && feature_at(map, i)->link == NONE))
            g_array_remove_index_fast(map->features, i);
    Rect first = AT(space_at(map->graph, 0)->floor.cells, Rect, 0);
    map_add_feature(map, (Feature){.kind = SYMBOL_TRAPDOOR,
                                   .level = 1,
                                   .cells = {first.x, first.y, 1, 1},
                                   .secret = true,
                                   .link = NONE});
    map->graph->origin.seed = "another";
    add_secret_room(map);
}

Test(view, maps_that_differ_only_in_secrets_give_players_the_same_bytes) {
    static const char *const STYLES[] = {"gridmapper", "ink",   "blue",
                                         "parchment",  "draft", "station"};
    static const char *const FORMATS[] = {"json", "svg",  "png", "pdf",  "html",
                                          "md",   "yaml", "dot", "board"};
    int stretched = 0;
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) maker = workspace("%s", LINES[i]);
        g_autoptr(rollmap) writer = workspace("render view=player cell=12");
        for (int seed = 1; seed <= 12; seed++) {
            g_autoptr(Map) map = roll_map(maker, seed);
            g_autoptr(Map) other = map_copy(map);
            change_secrets(other);
            stretched += space_count(other->graph) > space_count(map->graph);
            rollmap_set(writer, "style", STYLES[seed % COUNT_OF(STYLES)]);
            // The map file each time, and the others in turn.
            for (int format = 0; format < COUNT_OF(FORMATS); format++) {
                if (format > 0 && (format + i + seed / COUNT_OF(STYLES)) % 3)
                    continue;
                g_autoptr(GString) one = write_map(writer, map, FORMATS[format]);
                g_autoptr(GString) two = write_map(writer, other, FORMATS[format]);
                cr_assert(g_string_equal(one, two), "%s, seed %d, %s", LINES[i], seed,
                          FORMATS[format]);
            }
        }
    }
    cr_assert_gt(stretched, 40);
}

Test(view, a_cut_away_for_players_tells_no_secret_either) {
    static const char *const BUILT[] = {"loops levels=3 rooms=15", "tunnels theme=sewer",
                                        "building", "cluster", "ruin"};
    static const char *const FORMATS[] = {"svg", "png", "pdf", "html"};
    for (int i = 0; i < COUNT_OF(BUILT); i++) {
        g_autoptr(rollmap) maker = workspace("%s", BUILT[i]);
        g_autoptr(rollmap) writer =
            workspace("render view=player cell=10 projection=isometric style=ink");
        for (int seed = 1; seed <= 12; seed++) {
            g_autoptr(Map) map = roll_map(maker, seed);
            g_autoptr(Map) other = map_copy(map);
            change_secrets(other);
            cr_assert_eq(choose_viewpoint(map), choose_viewpoint(other), "%s, seed %d", BUILT[i],
                         seed);
            if (seed > COUNT_OF(FORMATS) || (seed + i) % 2)
                continue;
            g_autoptr(GString) one = write_map(writer, map, FORMATS[seed - 1]);
            g_autoptr(GString) two = write_map(writer, other, FORMATS[seed - 1]);
            cr_assert(g_string_equal(one, two), "%s, seed %d", BUILT[i], seed);
        }
    }
}

static void assert_tells_nothing(const Map *view, const char *line, int seed) {
    g_autoptr(Fault) fault = map_check(view);
    cr_assert_null(fault, "%s, seed %d: %s", line, seed, fault ? fault->message : "");
    FOR_EACH (const Link, link, view->graph->links)
        cr_assert_not(link->way.secret || way_needs_door(link->way) || link->trap ||
                      link->adjusted);
    FOR_EACH (const Space, space, view->graph->spaces)
        cr_assert_not(space->identity.number || space->identity.name || space->identity.type ||
                      space->contents.notes->len || space->contents.people->len ||
                      space->identity.die.top);
    FOR_EACH (const Feature, feature, view->features)
        cr_assert_not(feature->secret || feature->kind == SYMBOL_PERSON ||
                      feature->kind == SYMBOL_COVERED_PIT);
    cr_assert_null(view->graph->origin.seed);
}

Test(view, each_view_is_a_sound_map_of_the_right_rooms) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        for (int seed = 1; seed <= 15; seed++) {
            g_autoptr(Map) map = roll_map(rm, seed);
            const Graph *graph = map->graph;
            g_autofree int *distances = walk_distances(graph, END_OUTSIDE, WALK_OPEN_WAYS);
            g_autofree bool *revealed = g_new0(bool, space_count(graph));
            int open = 0;
            int chosen = 0;
            for (int space = 0; space < space_count(graph); space++) {
                const Space *room = space_at(graph, space);
                open += room->identity.kind == SPACE_ROOM && distances[space] != NONE;
                revealed[space] = room->identity.number && (room->identity.number + seed) % 3;
                chosen += revealed[space] && room->identity.kind == SPACE_ROOM;
            }
            g_autoptr(Map) player = map_view(map, &(View){.kind = VIEW_PLAYER});
            g_autoptr(Map) table = map_view(map, &(View){.kind = VIEW_TABLE});
            g_autoptr(Map) part = map_view(map, &(View){.kind = VIEW_PLAYER, .revealed = revealed});
            assert_tells_nothing(player, LINES[i], seed);
            assert_tells_nothing(table, LINES[i], seed);
            assert_tells_nothing(part, LINES[i], seed);
            cr_assert_eq(graph_room_count(player->graph), open, "%s, seed %d", LINES[i], seed);
            cr_assert_eq(space_count(table->graph), space_count(graph));
            cr_assert_eq(graph_room_count(part->graph), chosen);
        }
    }
}

Test(view, a_secret_door_shows_once_it_is_found_or_needed) {
    static const struct {
        const char *options;
        int rooms, loops;
    } CASES[] = {{"view=player", 3, 0}, {"found=1:3", 3, 1},  {"found=4:3", 4, 0},
                 {"reveal=1-4", 4, 0},  {"reveal=1,3", 2, 0}, {"view=table", 4, 0}};
    g_autoptr(rollmap) reader = workspace("render seed=1");
    g_autoptr(Map) map =
        read_map(reader, "links: [a - b - c, a - c: secret door, c - d: secret door]");
    g_autoptr(rollmap) again = workspace("render");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        g_autoptr(rollmap) rm = workspace("render %s", CASES[i].options);
        g_autoptr(GString) file = write_map(rm, map, "json");
        g_autoptr(Map) view = read_map(again, file->str);
        cr_assert_eq(graph_room_count(view->graph), CASES[i].rooms, "%s", CASES[i].options);
        cr_assert_eq(graph_loop_count(view->graph), CASES[i].loops, "%s", CASES[i].options);
    }
}

Test(view, files_for_players_are_named_without_the_seed) {
    cr_assert_str_eq(
        run_ok(
            "rollmap cluster --seed 7 --title \"The Baron's Keep\" --view player --cell 8\n"
            "rollmap cluster --seed 7 --levels 2 --view both --cell 8 -o 'a{level}.svg'; LC_ALL=C ls | xargs")
            .out,
        "a1-gm.svg a1-player.svg a2-gm.svg a2-player.svg the-barons-keep-player.png\n");
    assert_contains(run("rollmap render a1-gm.svg --view player -o a1-gm.svg").err,
                    "would be lost");
    assert_contains(run("rollmap render a1-player.svg").err, "carries no map");
    assert_contains(run("rollmap render a1-gm.svg --found 1:1 -o b.svg").err,
                    "no secret door between 1 and 1");
}
