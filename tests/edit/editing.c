#include "edit/editing.h"

Map *try_steps(rollmap *rm, Map *map, const char *steps) {
    g_autoptr(rollmap_map) edited = NULL;
    if (rollmap_edit(rm, &(rollmap_map){.map = map}, steps, &edited) != ROLLMAP_OK) {
        cr_assert_null(edited);
        return NULL;
    }
    return g_steal_pointer(&edited->map);
}

Map *edit_map(rollmap *rm, Map *map, const char *steps) {
    Map *edited = try_steps(rm, map, steps);
    cr_assert_not_null(edited, "%s", rollmap_error(rm));
    return edited;
}

char *take_warnings(rollmap *rm) {
    GString *text = g_string_new(NULL);
    for (const char *warning = NULL; (warning = rollmap_next_warning(rm));)
        g_string_append_printf(text, "%s\n", warning);
    return g_string_free(text, FALSE);
}

Map *open_map(const char *path) {
    g_autoptr(rollmap) rm = workspace("edit seed=1");
    g_autoptr(rollmap_map) opened = NULL;
    cr_assert_eq(rollmap_read_file(rm, path, &opened), ROLLMAP_OK, "%s", rollmap_error(rm));
    return g_steal_pointer(&opened->map);
}

Map *roll_from_line(const char *line, int seed) {
    g_autoptr(rollmap) rm = workspace("%s", line);
    return roll_map(rm, seed);
}

Space *room_numbered(const Map *map, int number) {
    int index = graph_find_number(map->graph, number, NULL);
    cr_assert_neq(index, NONE, "no room %d", number);
    return space_at(map->graph, index);
}

int count_furniture(const Map *map, const Space *space) {
    g_autoptr(Grid) floor = space_grid(space, 0);
    int count = 0;
    FOR_EACH (const Feature, feature, map->features)
        count += feature->level == space->floor.level && feature->link == NONE &&
                 feature->kind != SYMBOL_PERSON &&
                 grid_get(floor, (Point){feature->cells.x, feature->cells.y}) == 0;
    return count;
}
