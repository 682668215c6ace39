#include "format/map_json_missing.h"

#include "model/label.h"

// Each look at a cell goes through all the spaces.
enum { MOST_CELLS_LOOKED_AT = 16 };

// The first two spaces that a link's openings and flights touch, but for its own passages.
typedef struct {
    const Graph *graph;
    int spaces[2];
    int count, cells_looked_at;
} Neighbours;

static void look_at(Neighbours *found, int level, Point cell) {
    if (found->count == 2 || found->cells_looked_at++ >= MOST_CELLS_LOOKED_AT)
        return;
    int index = find_space_at(found->graph, level, cell);
    if (index != NONE && space_at(found->graph, index)->floor.dug_for == NONE &&
        (found->count == 0 || found->spaces[0] != index))
        found->spaces[found->count++] = index;
}

static void look_beside(Neighbours *found, const Opening *opening) {
    look_at(found, opening->level, opening->cell);
    look_at(found, opening->level, point_step(opening->cell, opening->side));
}

static void look_under(Neighbours *found, const Feature *flight) {
    look_at(found, flight->level, (Point){flight->cells.x, flight->cells.y});
}

char *explain_missing_end(const Map *map, int link, const char *id) {
    const Graph *graph = map->graph;
    Neighbours found = {.graph = graph};
    FOR_EACH (const Opening, opening, map->openings)
        if (opening->link == link)
            look_beside(&found, opening);
    FOR_EACH (const Feature, feature, map->features)
        if (feature->link == link)
            look_under(&found, feature);
    const Link *broken = link_at(graph, link);
    int other_end = link_other_end(broken, NONE);
    for (int i = 0; other_end != NONE && i < found.count; i++)
        if (found.spaces[i] != other_end)
            return g_strdup_printf(
                "unknown space '%s'; did you mean '%s'? This link is drawn between %s and %s", id,
                end_id(graph, found.spaces[i]), label_of_end(graph, other_end).text,
                label_of_end(graph, found.spaces[i]).text);
    return g_strdup_printf(
        "this link joins %s to '%s', which is not in 'spaces'; put that room back, or remove this "
        "link and all that has \"link\": \"%s\"",
        label_of_end(graph, other_end).text, id, broken->id);
}

char *explain_missing_key_room(const Map *map, int link, const char *id) {
    return g_strdup_printf("the key to %s lies in '%s', which is not in 'spaces'; put that room "
                           "back, give the id of another, or remove \"key\"",
                           label_of_link(map->graph, link).text, id);
}

static bool names_link(const json_t *file, const char *list, int index, const char *id) {
    const json_t *item = json_array_get(json_object_get(file, list), index);
    return g_strcmp0(json_string_value(json_object_get(item, "link")), id) == 0;
}

// The passages of a missing link seem to carry none, so the map alone cannot tell them from rooms.
static Graph *without_passages_of(const Graph *graph, const json_t *file, const char *id,
                                  char **where) {
    Graph *rest = graph_copy(graph);
    int passage = NONE;
    for (int i = 0; i < space_count(graph); i++) {
        if (names_link(file, "spaces", i, id)) {
            g_array_set_size(space_at(rest, i)->floor.cells, 0);
            passage = i;
        }
    }
    if (passage != NONE) {
        Rect bounds = space_bounds(space_at(graph, passage));
        MessageLabel near =
            label_of_cell(rest, space_at(graph, passage)->floor.level, (Point){bounds.x, bounds.y});
        *where = g_strdup(near.text);
    }
    return rest;
}

char *explain_missing_link(const Map *map, const json_t *file, const char *id) {
    g_autofree char *near = NULL;
    g_autoptr(Graph) graph = without_passages_of(map->graph, file, id, &near);
    Neighbours found = {.graph = graph};
    for (int i = 0; i < length_of(map->openings); i++)
        if (names_link(file, "openings", i, id))
            look_beside(&found, opening_at(map, i));
    for (int i = 0; i < length_of(map->features); i++)
        if (names_link(file, "features", i, id))
            look_under(&found, feature_at(map, i));
    g_autoptr(GString) message = g_string_new("this belongs to a way");
    if (found.count == 2)
        g_string_append_printf(message, " between %s and %s",
                               label_of_end(graph, found.spaces[0]).text,
                               label_of_end(graph, found.spaces[1]).text);
    else if (found.count == 1)
        g_string_append_printf(message, " from %s", label_of_end(graph, found.spaces[0]).text);
    else if (near)
        g_string_append_printf(message, " %s", near);
    return g_strdup_printf("%s, whose link '%s' is not in 'links'; put that link back, correct the "
                           "id, or remove all that has \"link\": \"%s\"",
                           message->str, id, id);
}
