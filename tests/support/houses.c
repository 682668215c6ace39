#include "support/houses.h"

#include "model/storeys.h"

#include <string.h>

int storey_of(const Graph *graph, int space) {
    return graph_ground_level(graph) - space_at(graph, space)->floor.level;
}

int count_storeys(const Graph *graph) {
    int count = 0;
    for (int i = 0; i < space_count(graph); i++)
        count = MAX(count, storey_of(graph, i) + 1);
    return count;
}

int count_of_type(const Graph *graph, const char *type) {
    int count = 0;
    FOR_EACH (const Space, space, graph->spaces)
        count += g_strcmp0(space->identity.type, type) == 0;
    return count;
}

int find_of_type(const Graph *graph, const char *type) {
    for (int i = 0; i < space_count(graph); i++)
        if (g_strcmp0(space_at(graph, i)->identity.type, type) == 0)
            return i;
    return NONE;
}

int front_room(const Graph *graph) {
    FOR_EACH (const Link, link, graph->links)
        if (link_is_entrance(link))
            return link_first_space(link);
    cr_assert_fail("there is no way in");
    return NONE;
}

static bool is_window(const Opening *opening) {
    return opening->kind == SYMBOL_WINDOW || opening->kind == SYMBOL_ARROW_SLIT;
}

int count_windows(const Map *map, int lowest, int highest) {
    int count = 0;
    FOR_EACH (const Opening, opening, map->openings) {
        int storey = graph_ground_level(map->graph) - opening->level;
        count += is_window(opening) && storey >= lowest && storey <= highest;
    }
    return count;
}

static bool is_roofed(const Map *map, const Grid *owners, Point cell) {
    int owner = grid_get(owners, cell);
    return owner != NONE && !enclosure_is_open(space_at(map->graph, owner)->floor.enclosure);
}

void assert_floors_are_borne(const Map *map, const char *what) {
    for (int level = 1; level < graph_ground_level(map->graph); level++) {
        g_autoptr(Grid) owners = map_owners(map, level, 0);
        g_autoptr(Grid) beneath = map_owners(map, level + 1, 0);
        FOR_CELLS (cell, owners->bounds)
            if (grid_get(owners, cell) != NONE && !is_roofed(map, beneath, cell))
                cr_assert_fail("%s hangs in the air at %d,%d: %s",
                               end_id(map->graph, grid_get(owners, cell)), cell.x, cell.y, what);
    }
}

void assert_flights_line_up(const Map *map, const char *what) {
    const Graph *graph = map->graph;
    for (int i = 0; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        if (!link_changes_level(graph, link))
            continue;
        int ends = 0;
        bool is_in_line = true;
        Rect first = {0};
        FOR_EACH (const Feature, flight, map->features) {
            if (flight->link != i)
                continue;
            first = ends++ ? first : flight->cells;
            is_in_line &= memcmp(&first, &flight->cells, sizeof first) == 0;
        }
        cr_assert(ends == 2 && is_in_line, "the %d ends of the flight from %s to %s are apart: %s",
                  ends, end_id(graph, link->from), end_id(graph, link->to), what);
    }
}

void assert_windows_look_out(const Map *map, const char *what) {
    cr_assert_eq(count_windows(map, G_MININT, -1), 0, "a window is below the ground: %s", what);
    for (int level = 1; level <= graph_ground_level(map->graph); level++) {
        g_autoptr(Grid) owners = map_owners(map, level, 0);
        FOR_EACH (const Opening, opening, map->openings) {
            Rect cells = opening_cells(opening);
            if (opening->level != level || !is_window(opening))
                continue;
            FOR_CELLS (cell, cells)
                if (is_roofed(map, owners, cell) ==
                    is_roofed(map, owners, point_step(cell, opening->side)))
                    cr_assert_fail("the window at %d,%d on level %d is in no outer wall: %s",
                                   cell.x, cell.y, level, what);
        }
    }
}

void assert_stands_as_a_house(const Map *map, const char *what) {
    cr_assert_gt(graph_ground_level(map->graph), 0, "no level is on the ground: %s", what);
    assert_floors_are_borne(map, what);
    assert_flights_line_up(map, what);
    assert_windows_look_out(map, what);
}

void assert_reads_back(Map *map, const char *what) {
    g_autoptr(rollmap) rm = workspace("render");
    g_autoptr(GString) saved = write_map(rm, map, "json");
    g_autoptr(Map) back = read_map(rm, saved->str);
    const char *warning = rollmap_next_warning(rm);
    cr_assert_null(warning, "%s: %s", warning, what);
    cr_assert_eq(back->graph->placer, map->graph->placer, "%s", what);
    cr_assert_eq(graph_ground_level(back->graph), graph_ground_level(map->graph), "%s", what);
    g_autoptr(GString) again = write_map(rm, back, "json");
    cr_assert(g_string_equal(saved, again), "it is saved differently the second time: %s", what);
}

rollmap *with_file(rollmap *rm, const char *name, const char *text) {
    rollmap_give_file(rm, name, text, strlen(text));
    return rm;
}

const char *roll_error(rollmap *rm, rollmap_status expected) {
    g_autoptr(rollmap_map) map = NULL;
    rollmap_status status = rollmap_generate(rm, &map);
    cr_assert_eq(status, expected, "%s", status == ROLLMAP_OK ? "accepted" : rollmap_error(rm));
    cr_assert_null(map);
    return rollmap_error(rm);
}
