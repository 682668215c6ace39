#include "theme/building_theme.h"

#include "base/words.h"

static const Role WAY_ROLES = ROLE_DOORWAY | ROLE_FLIGHT;

static void clear_room(ProgrammeRoom *room) {
    g_array_unref(room->parents);
    g_array_unref(room->doors);
    g_array_unref(room->more_links);
}

static int find_place(const BuildingTheme *building, const char *id) {
    for (int i = 0; building->rooms && i < length_of(building->rooms); i++)
        if (same_word(programme_room(building, i)->id, id))
            return i;
    return NONE;
}

const ProgrammeRoom *find_programme_room(const BuildingTheme *building, const char *id) {
    int place = find_place(building, id);
    return place == NONE ? NULL : programme_room(building, place);
}

static bool read_way(const Node *node, Way *way, GError **error) {
    return node_read_way(node, WAY_ROLES, way, error) &&
           (!way->one_way ||
            node_fail(node, error, "these doors have no direction, so none is one-way"));
}

// One name, a list of them, or a mapping from each to its way.
static bool read_links(const Node *node, GArray *links, GError **error) {
    bool has_ways = node && node->kind == NODE_MAPPING;
    for (int i = 0; i < (has_ways ? node_count(node) : node_count_as_list(node)); i++) {
        ProgrammeLink link = {.name = has_ways ? node_key(node, i) : node_item_as_list(node, i),
                              .way.kind = SYMBOL_DOOR};
        const char *name = NULL;
        if (!node_read_text(link.name, &name, error) ||
            (has_ways && !read_way(node_value(node, i), &link.way, error)))
            return false;
        g_array_append_val(links, link);
    }
    return true;
}

static bool read_doors(const Node *node, GArray *doors, GError **error) {
    g_array_set_size(doors, node_count_as_list(node));
    for (int i = 0; i < length_of(doors); i++)
        if (!read_way(node_item_as_list(node, i), &AT(doors, Way, i), error))
            return false;
    return true;
}

static bool read_room(Tables *tables, const Node *node, ProgrammeRoom *room, GError **error) {
    static const char *const KEYS[] = {ROOM_TYPE_KEYS, "count",    "chance",    "storey",  "from",
                                       "door",         "also",     "enclosure", "windows", "porch",
                                       "passage",      "resident", NULL};
    static const char *const STOREYS[] = {"ground", "upper", "top", "loft", "cellar", NULL};
    const Node *from = node_get(node, "from");
    int storey = STOREY_GROUND;
    bool ok =
        room_type_read_among(tables, node, KEYS, &room->type, error) &&
        node_read_span(node_get(node, "count"), 0, MOST_BUILDING_ROOMS, &room->count, error) &&
        node_read_int(node_get(node, "chance"), 0, 100, &room->percent, error) &&
        node_read_int(node_get(node, "porch"), 0, 100, &room->porch_percent, error) &&
        node_read_choice(node_get(node, "storey"), "storey", STOREYS, &storey, error) &&
        node_read_enclosure(node_get(node, "enclosure"), &room->enclosure, error) &&
        node_read_windows(node_get(node, "windows"), &room->windows, error) &&
        node_read_flag(node_get(node, "passage"), &room->is_passage, error) &&
        node_read_text(node_get(node, "resident"), &room->resident, error) &&
        (!from || from->kind != NODE_MAPPING ||
         node_fail(from, error,
                   "'from' names a room, or a list of them; the way goes under 'door'")) &&
        read_links(from, room->parents, error) &&
        read_doors(node_get(node, "door"), room->doors, error) &&
        read_links(node_get(node, "also"), room->more_links, error);
    room->storey = (ProgrammeStorey)storey;
    return ok && (storey != STOREY_LOFT || room->parents->len ||
                  node_fail(node, error, "a loft needs 'from', to say which room it lies over"));
}

// A room of an earlier file keeps its place in the list. `none` leaves it there, but never rolled.
static bool read_rooms(BuildingTheme *building, Tables *tables, const Node *rooms, GError **error) {
    for (int i = 0; i < node_count(rooms); i++) {
        const Node *key = node_key(rooms, i);
        const Node *node = node_value(rooms, i);
        if (same_word(key->text, "outside"))
            return node_fail(key, error,
                             "'outside' is where one comes in from; give the room another word");
        int place = find_place(building, key->text);
        if (place == NONE && length_of(building->rooms) == MOST_BUILDING_ROOMS)
            return node_fail(key, error, "this passes the limit of %d kinds of room",
                             MOST_BUILDING_ROOMS);
        if (place != NONE)
            g_array_remove_index(building->rooms, place);
        place = place == NONE ? length_of(building->rooms) : place;
        ProgrammeRoom room = {.id = key->text,
                              .count = {1, 1},
                              .percent = 100,
                              .parents = ARRAY_OF(ProgrammeLink),
                              .doors = ARRAY_OF(Way),
                              .more_links = ARRAY_OF(ProgrammeLink)};
        bool is_taken_out = same_word(node->text, "none");
        room.count = is_taken_out ? (Span){0, 0} : room.count;
        g_array_insert_val(building->rooms, place, room);
        if (!is_taken_out &&
            !read_room(tables, node, &AT(building->rooms, ProgrammeRoom, place), error))
            return false;
    }
    return true;
}

bool building_theme_read(BuildingTheme *building, Tables *tables, const Node *node,
                         GError **error) {
    static const char *const KEYS[] = {"rooms",   "storeys", "stairs", "stairs-from",
                                       "landing", "passage", NULL};
    if (!node)
        return true;
    if (!building->node) {
        *building = (BuildingTheme){.storeys = {1, 1},
                                    .rooms = ARRAY_OF(ProgrammeRoom),
                                    .stair_rooms = ARRAY_OF(ProgrammeLink),
                                    .stairs.kind = SYMBOL_STAIRS};
        g_array_set_clear_func(building->rooms, (GDestroyNotify)clear_room);
    }
    building->node = node;
    if (node_get(node, "stairs-from"))
        g_array_set_size(building->stair_rooms, 0);
    return node_check_mapping(node, KEYS, error) &&
           node_check_mapping(node_get(node, "rooms"), NULL, error) &&
           read_rooms(building, tables, node_get(node, "rooms"), error) &&
           node_read_span(node_get(node, "storeys"), 1, MOST_STOREYS, &building->storeys, error) &&
           read_way(node_get(node, "stairs"), &building->stairs, error) &&
           (symbol_is(building->stairs.kind, ROLE_FLIGHT) ||
            node_fail(node_get(node, "stairs"), error,
                      "'stairs' is stairs, spiral, ladder, trapdoor or shaft")) &&
           read_links(node_get(node, "stairs-from"), building->stair_rooms, error) &&
           room_type_read(tables, node_get(node, "landing"), &building->landing, error) &&
           room_type_read(tables, node_get(node, "passage"), &building->passage, error);
}

// Only rooms before `limit` may be named.
static bool find_rooms(const BuildingTheme *building, const GArray *links, int limit,
                       GError **error) {
    FOR_EACH (ProgrammeLink, link, links) {
        link->room = same_word(link->name->text, "outside")
                         ? END_OUTSIDE
                         : find_place(building, link->name->text);
        if (link->room >= limit)
            return node_fail(link->name, error,
                             "'%s' must be listed before the rooms that open on it",
                             link->name->text);
        if (link->room != NONE)
            continue;
        g_autofree const char **names = g_new0(const char *, building->rooms->len + 2);
        names[0] = "outside";
        for (int i = 0; i < length_of(building->rooms); i++)
            names[i + 1] = programme_room(building, i)->id;
        return node_fail_unknown(link->name, "room", link->name->text, names, error);
    }
    return true;
}

bool building_theme_check(BuildingTheme *building, GError **error) {
    if (!building->node)
        return true;
    int count = length_of(building->rooms);
    for (int i = 0; i < count; i++)
        if (!find_rooms(building, programme_room(building, i)->parents, i, error) ||
            !find_rooms(building, programme_room(building, i)->more_links, count, error))
            return false;
    const ProgrammeRoom *first = count ? programme_room(building, 0) : NULL;
    if (!first || first->count.first < 1 || first->percent < 100 ||
        first->storey != STOREY_GROUND || first->is_passage || !first->parents->len)
        return node_fail(
            building->node, error,
            "the first of 'rooms' is the way in, so it is a room that is always there, on the ground floor, with 'from: outside'");
    return find_rooms(building, building->stair_rooms, count, error);
}

void building_theme_clear(BuildingTheme *building) {
    g_clear_pointer(&building->rooms, g_array_unref);
    g_clear_pointer(&building->stair_rooms, g_array_unref);
}
