#include "format/graph_rooms.h"

#include "base/words.h"
#include "parse/chart_words.h"
#include "prop/group.h"
#include "stock/name_only.h"
#include "theme/room_lookup.h"

static const Interior *interior_by_name(const NamedRooms *rooms, const Space *room) {
    return room->identity.name ? find_interior_within(rooms->catalogue, room->identity.name) : NULL;
}

// A room that is called a yard or a garden is one, unless it says otherwise.
static void open_yards(const NamedRooms *rooms) {
    FOR_EACH (Space, space, rooms->graph->spaces) {
        const Interior *interior =
            space->wish.interior ? space->wish.interior : interior_by_name(rooms, space);
        if (interior && interior->is_open_air &&
            !node_get(node_get(rooms->rooms, space->identity.id), "enclosure"))
            space->floor.enclosure = ENCLOSURE_YARD;
    }
}

// Open country has no rooms, whatever its places are called.
bool furnish_rooms_by_name(const NamedRooms *rooms, Random *random, GError **error) {
    const Theme *theme = rooms->request->theme;
    // A dungeon's landing is a quay, so a house takes rooms only from a theme of houses.
    bool suits_theme = !rooms->is_building || theme->building.node;
    g_autoptr(GArray) bare = ARRAY_OF(int);
    for (int i = 0; !graph_is_country(rooms->graph) && i < space_count(rooms->graph); i++) {
        Space *room = space_at(rooms->graph, i);
        bool is_typed = g_hash_table_contains(rooms->self_furnished, GINT_TO_POINTER(i + 1));
        if (room->identity.kind != SPACE_ROOM || room->wish.interior)
            continue;
        if (!is_typed && !room->contents.notes->len && !room->contents.people->len)
            append_int(bare, i);
        if (!is_typed && suits_theme && room->identity.name)
            furnish_by_name(theme, rooms->catalogue, random, room);
        else if (rooms->is_building && (!is_typed || room->wish.furnishings->len))
            room->wish.interior = interior_by_name(rooms, room);
    }
    if (rooms->request->describes_rooms &&
        !describe_named_rooms(rooms->graph, bare, theme, rooms->request->seed, error))
        return false;
    if (rooms->is_building)
        open_yards(rooms);
    return true;
}

bool number_rooms_by_word(Graph *graph, const GArray *namings, GError **error) {
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < space_count(graph); i++) {
        int number = space_at(graph, i)->wish.number;
        if (number && !g_hash_table_add(taken, GINT_TO_POINTER(number)))
            return node_fail(AT(namings, RoomNaming, i).node, error,
                             "another room has the number %d; give each its own", number);
    }
    FOR_EACH (Space, space, graph->spaces) {
        g_autofree char *rest = NULL;
        int number = split_room_number(space->identity.id, false, &rest);
        if (!number || space->wish.number || !g_hash_table_add(taken, GINT_TO_POINTER(number)))
            continue;
        space->wish.number = number;
        if (space->identity.name && same_word(space->identity.name, space->identity.id))
            space->identity.name = *rest ? graph_keep(graph, rest) : NULL;
    }
    return true;
}
