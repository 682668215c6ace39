#include "stock/name_only.h"

#include "prop/group.h"
#include "theme/narrator.h"
#include "theme/room_lookup.h"
#include <string.h>

// A climax or a puzzle speaks of a plot that a typed graph does not have.
static GArray *without_plot_rooms(GArray *all) {
    g_autoptr(GArray) given = all;
    GArray *types = ARRAY_OF(RoomType);
    FOR_EACH (const RoomType, type, given)
        g_array_append_vals(types, type, !strchr(type->name->text, '('));
    return types;
}

static GArray *with_interior(const Theme *theme, const GArray *all, const Interior *interior) {
    GArray *types = ARRAY_OF(RoomType);
    FOR_EACH (const RoomType, type, all)
        g_array_append_vals(types, type,
                            room_type_interior(type, theme_catalogue(theme)) == interior);
    return types;
}

// The kinds of room that are furnished as it is, or that have its name, and best of all both. A
// user's own interior is never given up for a name that is only alike.
static GArray *list_likely_types(const Theme *theme, const Space *room) {
    g_autoptr(GArray) all = without_plot_rooms(theme_room_types(theme, true));
    if (!room->identity.name)
        return g_steal_pointer(&all);
    g_autoptr(GArray) named =
        without_plot_rooms(theme_room_types_named(theme, room->identity.name));
    const Interior *interior = room->wish.interior;
    if (!interior)
        return g_steal_pointer(&named);
    g_autoptr(GArray) both = with_interior(theme, named, interior);
    if (both->len)
        return g_steal_pointer(&both);
    return !room->wish.keeps_interior && named->len ? g_steal_pointer(&named)
                                                    : with_interior(theme, all, interior);
}

static void describe_as(Narrator *narrator, const RoomType *type, Graph *graph, int index) {
    Space *room = space_at(graph, index);
    if (!room->identity.name)
        room->identity.name = narrate_text(narrator, type->name, graph);
    if (!room->wish.interior)
        room->wish.interior = room_type_interior(type, narrator_catalogue(narrator));
    // The entry asks for the same furniture again, and its words may speak of it.
    g_array_set_size(room->wish.furnishings, 0);
    narrate_entry(narrator, &type->entry, graph, index);
}

bool describe_named_rooms(Graph *graph, const GArray *rooms, const Theme *theme, uint64_t seed,
                          GError **error) {
    // What suits a room of any kind, in a house, a dungeon or a ruin.
    static const char *const GENERAL_TABLES[] = {"any-room", "stock", "chamber-contents"};
    g_autoptr(Narrator) narrator =
        narrator_of_map(theme->tables, stream_seed(seed, STREAM_SHAPE), seed);
    FOR_EACH (const int, index, rooms) {
        Space *room = space_at(graph, *index);
        const Interior *interior = room->wish.interior;
        room->wish.keeps_name = room->identity.name != NULL;
        room->wish.keeps_interior =
            interior &&
            interior != catalogue_find(catalogue_builtin(), SECTION_INTERIORS, interior->name);
        g_autoptr(GArray) types = list_likely_types(theme, room);
        if (types->len)
            describe_as(
                narrator,
                &AT(types, RoomType, random_below(narrator_random(narrator), length_of(types))),
                graph, *index);
        for (int i = 0; !room->contents.notes->len && i < COUNT_OF(GENERAL_TABLES); i++)
            narrate_from(narrator, GENERAL_TABLES[i], graph, *index);
    }
    return narrator_check(narrator, error);
}
