#include "format/graph_building.h"

#include "base/limits.h"
#include "base/words.h"
#include "model/storeys.h"
#include "parse/terms.h"

enum { HIGHEST_STOREY = LIMIT_LEVELS / 2 };

static bool read_windows(const Node *node, SpaceWish *wish, GError **error) {
    if (!node || (node->kind != NODE_LIST && word_index(node->text, SIDE_NAMES) == NONE))
        return node_read_windows(node, &wish->windows, error);
    wish->windows.kind = node_count_as_list(node) ? WINDOWS_WANTED : WINDOWS_NONE;
    for (int i = 0; i < node_count_as_list(node); i++) {
        int side = SIDE_NONE;
        if (!node_read_choice(node_item_as_list(node, i), "side", SIDE_NAMES, &side, error))
            return false;
        g_array_append_vals(wish->fixtures, &(Fixture){.symbol = SYMBOL_WINDOW, .side = (Side)side},
                            1);
    }
    return true;
}

bool read_room_of_building(const Node *room, Space *space, TypedHeight *height, GError **error) {
    *height = (TypedHeight){.level = node_get(room, "level"), .storey = node_get(room, "storey")};
    return node_read_int(height->storey, 1 - HIGHEST_STOREY, HIGHEST_STOREY, &height->storey_number,
                         error) &&
           node_read_enclosure(node_get(room, "enclosure"), &space->floor.enclosure, error) &&
           read_windows(node_get(room, "windows"), &space->wish, error);
}

bool turn_storeys_into_levels(Graph *graph, const GArray *heights, int *ground_level,
                              GError **error) {
    const Node *level = NULL;
    bool has_storeys = false;
    int top = 0;
    FOR_EACH (const TypedHeight, height, heights) {
        level = level ? level : height->level;
        has_storeys |= height->storey != NULL;
        top = MAX(top, height->storey_number);
    }
    if (!has_storeys)
        return true;
    if (level)
        return node_fail(
            level, error,
            "a graph counts by 'level' or by 'storey', not both; make this a storey, where 0 is the ground floor and -1 a cellar");
    *ground_level = top + 1;
    for (int i = 0; i < length_of(heights); i++)
        space_at(graph, i)->floor.level = *ground_level - AT(heights, TypedHeight, i).storey_number;
    return true;
}

bool read_level_names(Graph *graph, const Node *names, int ground_level, GError **error) {
    for (int i = 0; i < node_count(names); i++) {
        bool is_list = names->kind == NODE_LIST;
        const Node *name = is_list ? node_item(names, i) : node_value(names, i);
        int number = i + 1;
        if (!is_list && !node_read_int(node_key(names, i), ground_level ? -LIMIT_LEVELS : 1,
                                       LIMIT_LEVELS, &number, error))
            return false;
        number = ground_level && !is_list ? ground_level - number : number;
        if (number < 1 || number > graph_deepest_level(graph))
            return node_fail(name, error,
                             "no room is on this %s; remove its name, or put a room there",
                             ground_level ? "storey" : "level");
        Level level = level_at(graph, number);
        if (!node_read_text(name, &level.name, error))
            return false;
        graph_set_level(graph, number, level);
    }
    return !names || names->kind != NODE_TEXT || !*names->text ||
           node_fail(names, error,
                     "'levels' names each by its number, as in '{1: Attic, 2: Shop}'");
}

// A way into a cave says nothing of where the house stands.
static int find_ground_level(const Graph *graph) {
    const Space *first = NULL;
    FOR_EACH (const Link, link, graph->links) {
        const Space *room = link_is_entrance(link) ? space_at(graph, link_first_space(link)) : NULL;
        if (room &&
            (!first || (first->floor.shape == SHAPE_CAVE && room->floor.shape != SHAPE_CAVE)))
            first = room;
    }
    return first ? first->floor.level : 1;
}

void make_graph_a_building(Graph *graph, int ground_level) {
    graph->placer = PLACER_BUILDING;
    graph_set_storeys(graph, ground_level ? ground_level : find_ground_level(graph));
}
