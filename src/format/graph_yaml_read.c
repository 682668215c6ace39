#include "base/limits.h"
#include "base/words.h"
#include "format/graph_building.h"
#include "format/graph_slips.h"
#include "format/graph_yaml.h"
#include "generate/decks.h"

#include "parse/chain.h"
#include "parse/document.h"
#include "parse/terms.h"
#include "prop/group.h"

#include "format/graph_reach.h"
#include "format/graph_rooms.h"

#include <string.h>

static const char *const ROOM_KEYS[] = {
    "name",     "type",   "kind",        "size",    "shape",  "level",
    "features", "note",   "secret-note", "text",    "secret", "people",
    "interior", "storey", "enclosure",   "windows", "number", NULL};

typedef struct {
    Graph *graph;
    const Theme *theme;
    const Catalogue *catalogue;
    GHashTable *self_furnished; // the indices + 1 of the rooms that list their features

    Warnings *warnings;
    GHashTable *spaces; // an id, and its folded form, to its index + 1
    GArray *namings;    // of RoomNaming, for each space
    GArray *heights;    // of TypedHeight, likewise
    int ground_level;   // if the rooms go by storeys; or 0
    bool is_building;
} GraphReader;

static int find_end(const GraphReader *reader, const char *id) {
    if (same_word(id, "outside") || same_word(id, "uncharted"))
        return same_word(id, "outside") ? END_OUTSIDE : END_UNCHARTED;
    int place = GPOINTER_TO_INT(g_hash_table_lookup(reader->spaces, id));
    g_autofree char *folded = place ? NULL : fold_id(id);
    return (place ? place : GPOINTER_TO_INT(g_hash_table_lookup(reader->spaces, folded))) - 1;
}

// Returns NONE on failure.
static int add_room(GraphReader *reader, const char *id, RoomNaming naming, GError **error) {
    Graph *graph = reader->graph;
    const Node *node = naming.node;
    if (space_count(graph) == LIMIT_SPACES)
        node_fail(node, error, "this passes the limit of %d rooms", LIMIT_SPACES);
    else if (!*id || (strchr(id, '~') && g_regex_match_simple("^l\\d+~\\d+$", id, 0, 0)))
        node_fail(node, error, "'%s' cannot name a room; choose another word", id);
    else {
        int index = graph_add_space(graph, id, SPACE_ROOM, MAX(reader->ground_level, 1));
        g_autoptr(GString) name = g_string_new(id);
        capitalise_at(name, 0);
        space_at(graph, index)->identity.name = graph_keep(graph, name->str);
        g_hash_table_insert(reader->spaces, g_strdup(id), GINT_TO_POINTER(index + 1));
        g_hash_table_insert(reader->spaces, fold_id(id), GINT_TO_POINTER(index + 1));
        g_array_append_val(reader->namings, naming);
        g_array_set_size(reader->heights, index + 1);
        return index;
    }
    return NONE;
}

static bool read_notes(Graph *graph, int space, const Node *notes, bool secret, GError **error) {
    for (int i = 0; i < node_count_as_list(notes); i++) {
        const char *text = "";
        if (!node_read_text(node_item_as_list(notes, i), &text, error))
            return false;
        g_autoptr(GString) sentence = g_string_new(text);
        make_sentence(sentence);
        graph_add_note(graph, space, (Note){.text = sentence->str, .secret = secret});
    }
    return true;
}

static bool read_text(Graph *graph, const Node *node, const char **text, GError **error) {
    const char *typed = NULL;
    if (!node_read_text(node, &typed, error))
        return false;
    *text = typed && *typed ? graph_keep(graph, typed) : *text;
    return true;
}

static bool read_size(Space *space, const Node *node, Random *random, GError **error) {
    SizeRange size = {0};
    if (!node_read_size(node, &size, error))
        return false;
    space->wish.size = size_roll(size, random);
    space->wish.size_is_exact = node && size.least.w == size.most.w && size.least.h == size.most.h;
    int least = shape_least_side(space->floor.shape);
    return !space->wish.size_is_exact || MIN(space->wish.size.w, space->wish.size.h) >= least ||
           node_fail(node, error, "a room of this shape needs at least %dx%d cells", least, least);
}

// A person is a name, or has keys.
static bool read_people(GraphReader *reader, int space, const Node *people, GError **error) {
    for (int i = 0; i < node_count_as_list(people); i++) {
        const Node *node = node_item_as_list(people, i);
        Person person = {.typed_at = node->position};
        if (node->is_plain && g_ascii_isdigit(*node->text))
            node_warn(node, reader->warnings,
                      "this is one person, named '%s'; list each by name, or roll some with --npcs",
                      node->text);
        bool ok = node->kind == NODE_MAPPING
                      ? node_check_mapping(node, DETAIL_NAMES, error)
                      : node_read_text(node, &person.details[DETAIL_NAME], error);
        for (Detail detail = 0; ok && detail < DETAIL_COUNT; detail++)
            ok = node_read_text(node_get(node, DETAIL_NAMES[detail]), &person.details[detail],
                                error);
        if (!ok)
            return false;
        graph_add_person(reader->graph, space, person);
    }
    return true;
}

static bool read_room(GraphReader *reader, int index, const Node *node, Random *random,
                      GError **error) {
    static const char *const KINDS[] = {[SPACE_ROOM] = "room", [SPACE_PASSAGE] = "passage", NULL};
    Graph *graph = reader->graph;
    Space *space = space_at(graph, index);
    if (node->kind != NODE_MAPPING)
        return read_text(graph, node, &space->identity.name, error);
    int kind = SPACE_ROOM;
    g_autoptr(GArray) furnishings = ARRAY_OF(FurnishingRange);
    if (!node_check_mapping(node, ROOM_KEYS, error) ||
        !node_read_choice(node_get(node, "kind"), "kind of space", KINDS, &kind, error))
        return false;
    space->identity.kind = (SpaceKind)kind;
    bool ok =
        read_text(graph, node_get(node, "name"), &space->identity.name, error) &&
        read_text(graph, node_get(node, "type"), &space->identity.type, error) &&
        node_read_shape(node_get(node, "shape"), &space->floor.shape, error) &&
        read_size(space, node_get(node, "size"), random, error) &&
        node_read_int(node_get(node, "level"), 1, LIMIT_LEVELS, &space->floor.level, error) &&
        node_read_int(node_get(node, "number"), 1, LIMIT_ROOM_NUMBER, &space->wish.number, error) &&
        read_room_of_building(node, space, &AT(reader->heights, TypedHeight, index), error) &&
        node_read_furnishings(node_get(node, "features"), reader->catalogue, furnishings, error) &&
        node_read_interior(node_get(node, "interior"), reader->catalogue, &space->wish.interior,
                           error) &&
        read_people(reader, index, node_get(node, "people"), error) &&
        read_notes(graph, index, node_get(node, "note"), false, error) &&
        read_notes(graph, index, node_get(node, "text"), false, error) &&
        read_notes(graph, index, node_get(node, "secret"), true, error) &&
        read_notes(graph, index, node_get(node, "secret-note"), true, error);
    const Node *walls = node_get(node, node_get(node, "windows") ? "windows" : "enclosure");
    if (walls && !reader->is_building)
        node_warn(walls, reader->warnings,
                  "this applies only to a building; add 'building: yes' at the top");
    furnishings_roll(furnishings, random, space->wish.furnishings);
    if (node_get(node, "features") || node_get(node, "interior"))
        g_hash_table_add(reader->self_furnished, GINT_TO_POINTER(index + 1));
    // A name gives a passage a number and an entry in the key, which its notes and people need.
    if (kind == SPACE_PASSAGE && !node_count_as_list(node_get(node, "name")) &&
        !space->contents.notes->len && !space->contents.people->len)
        space->identity.name = NULL;
    // An empty name on purpose, as a chart gives for "Room 7", leaves a room with only its number.
    if (node_get(node, "name") && !*node_get(node, "name")->text && space->wish.number)
        space->identity.name = NULL;
    return ok;
}

// `rooms` is a mapping by id, or a plain list of ids.
static bool read_rooms(GraphReader *reader, const Node *rooms, Random *random, GError **error) {
    bool is_mapping = rooms && rooms->kind == NODE_MAPPING;
    for (int i = 0; i < (is_mapping ? node_count(rooms) : node_count_as_list(rooms)); i++) {
        const Node *key = is_mapping ? node_key(rooms, i) : node_item_as_list(rooms, i);
        const char *id = "";
        if (key->kind == NODE_MAPPING)
            return node_fail(key, error,
                             "under 'rooms', write 'hall: {size: 5}' without a dash in front");
        if (!node_read_text(key, &id, error))
            return false;
        if (find_end(reader, id) < NONE)
            return node_fail(
                key, error, "'%s' is for links that leave the map; give the room another word", id);
        if (g_hash_table_contains(reader->spaces, id))
            return node_fail(key, error, "'%s' is listed twice; keep one", id);
        RoomNaming naming = {.node = key, .how = is_mapping ? NAMED_AS_KEY : NAMED_IN_LIST};
        int index = add_room(reader, id, naming, error);
        if (index == NONE ||
            (is_mapping && !read_room(reader, index, node_value(rooms, i), random, error)))
            return false;
    }
    return true;
}

// Adds the room if it is new. Returns NONE on failure.
static int name_end(GraphReader *reader, const char *id, const Node *node, GError **error) {
    int end = find_end(reader, id);
    if (end != NONE)
        return end;
    if (strpbrk(id, ":(") && advise_on_mermaid(node->text)) {
        node_fail(node, error, "%s", advise_on_mermaid(node->text));
        return NONE;
    }
    if (strpbrk(id, ":(")) {
        node_fail(
            node, error,
            "'%s' is no room under 'rooms'; to say what a link is, write 'a - b: locked door', with a space after the colon",
            id);
        return NONE;
    }
    return add_room(reader, id, (RoomNaming){.node = node, .how = NAMED_IN_LINK}, error);
}

// Only a flight joins two levels.
static void suit_way_to_levels(const GraphReader *reader, Link *link, const Node *node) {
    Symbol kind = link->way.kind;
    if (!link_changes_level(reader->graph, link) || symbol_is(kind, ROLE_FLIGHT))
        return;
    link->way.kind = kind == SYMBOL_DROP ? SYMBOL_SHAFT : SYMBOL_STAIRS;
    if (kind != SYMBOL_DOOR && kind != SYMBOL_OPEN && kind != SYMBOL_DROP)
        node_warn(node, reader->warnings, "this link joins two levels, so its %s becomes stairs",
                  symbol_name(kind));
}

static bool add_link(GraphReader *reader, const TypedLink *typed, GError **error) {
    Graph *graph = reader->graph;
    int from = name_end(reader, typed->from, typed->node, error);
    int to = from == NONE ? NONE : name_end(reader, typed->to, typed->node, error);
    if (to == NONE)
        return false;
    if (!end_is_space(from) && !end_is_space(to))
        return node_fail(typed->node, error, "this link has no room at either end");
    if (from == to)
        return node_fail(typed->node, error, "this links '%s' to itself; a link joins two rooms",
                         typed->from);
    if (link_count(graph) == LIMIT_LINKS)
        return node_fail(typed->node, error, "this passes the limit of %d links", LIMIT_LINKS);
    const int ends[] = {from, to};
    for (int i = 0; i < COUNT_OF(ends); i++)
        if (end_is_space(ends[i]))
            AT(reader->namings, RoomNaming, ends[i]).mentions++;
    int index = graph_add_link(graph, from, to, typed->way);
    suit_way_to_levels(reader, link_at(graph, index), typed->node);
    return true;
}

static bool read_long_link(GraphReader *reader, const Node *node, GError **error) {
    static const char *const KEYS[] = {"from", "to",    "kind",   "key",   "trap", "climbs",
                                       "side", "width", "opener", "porch", "note", NULL};
    const char *ends[2] = {"", ""};
    TypedLink typed = {.way.kind = SYMBOL_DOOR, .node = node};
    if (!node_check_mapping(node, KEYS, error) ||
        !node_read_text(node_get(node, "from"), &ends[0], error) ||
        !node_read_text(node_get(node, "to"), &ends[1], error) ||
        !node_read_link_way(node_get(node, "kind"), &typed.way, error))
        return false;
    if (!*ends[0] || !*ends[1])
        return node_fail(node, error, "this link needs both 'from' and 'to'");
    g_autofree char *from = typed.from = g_strdup(ends[0]);
    g_autofree char *to = typed.to = g_strdup(ends[1]);
    if (!add_link(reader, &typed, error))
        return false;
    Link *link = link_at(reader->graph, link_count(reader->graph) - 1);
    int side = SIDE_NONE;
    if (!read_text(reader->graph, node_get(node, "trap"), &link->trap, error) ||
        !read_text(reader->graph, node_get(node, "opener"), &link->opener, error) ||
        !read_text(reader->graph, node_get(node, "note"), &link->note, error) ||
        !node_read_flag(node_get(node, "porch"), &link->has_porch, error) ||
        !node_read_flag(node_get(node, "climbs"), &link->climbs, error) ||
        !node_read_int(node_get(node, "width"), 1, LIMIT_WAY_WIDTH, &link->width, error) ||
        !node_read_choice(node_get(node, "side"), "side", SIDE_NAMES, &side, error))
        return false;
    if (side != SIDE_NONE && link_changes_level(reader->graph, link))
        return node_fail(node_get(node, "side"), error, "a link between levels takes no side");
    if (link->climbs &&
        (!symbol_is(link->way.kind, ROLE_FLIGHT) || link_is_inner(link) || link_is_entrance(link)))
        node_warn(
            node_get(node, "climbs"), reader->warnings,
            "'climbs' turns only a flight to 'uncharted'; between rooms, give each its 'level'");
    link->side = (Side)side;
    link->way.trapped |= link->trap != NULL;
    link->way.lock = link->opener ? LOCK_SEALED : link->way.lock;
    return true;
}

// A key may lie in a room that only a later link names.
static bool read_key(GraphReader *reader, Link *link, const Node *key, GError **error) {
    const char *id = "";
    if (!node_read_text(key, &id, error))
        return false;
    link->key = find_end(reader, id);
    link->way.lock = MAX(link->way.lock, LOCK_PLAIN);
    return end_is_space(link->key) ||
           node_fail(
               key, error,
               "the key is in '%s', which is no room of this graph; name the room that holds it, or write 'kind: locked door' for a lock alone",
               id);
}

static bool read_links(GraphReader *reader, const Node *links, GError **error) {
    if (links && links->kind == NODE_TEXT && *links->text)
        return node_fail(links, error,
                         "start each link with a dash and a space, as in '- hall - crypt'");
    bool is_mapping = links && links->kind == NODE_MAPPING;
    int count = is_mapping ? 1 : node_count_as_list(links);
    g_autofree int *firsts = ints_new(count, NONE);
    for (int i = 0; i < count; i++) {
        const Node *item = is_mapping ? links : node_item_as_list(links, i);
        g_autoptr(GArray) typed = typed_links_new();
        firsts[i] = link_count(reader->graph);
        warn_of_joined_links(item, reader->warnings);
        bool is_long = node_get(item, "from") || node_get(item, "to");
        if (is_long ? !read_long_link(reader, item, error) : !read_chain(item, typed, error))
            return false;
        FOR_EACH (const TypedLink, link, typed)
            if (!add_link(reader, link, error))
                return false;
    }
    for (int i = 0; i < count; i++) {
        const Node *key = node_get(is_mapping ? links : node_item_as_list(links, i), "key");
        if (key && !read_key(reader, link_at(reader->graph, firsts[i]), key, error))
            return false;
    }
    return true;
}

static bool read_scale(Graph *graph, const Node *scale, GError **error) {
    static const char *const KEYS[] = {"size", "unit", NULL};
    return node_check_mapping(scale, KEYS, error) &&
           node_read_number(node_get(scale, "size"), 0.001, LIMIT_COORDINATE, &graph->cell_size,
                            error) &&
           read_text(graph, node_get(scale, "unit"), &graph->cell_unit, error);
}

static bool read_own_catalogue(GraphReader *reader, const Node *root, GError **error) {
    GBytes *of_theme = tables_catalogue(reader->theme->tables);
    g_autoptr(GArray) roots = ARRAY_OF(const Node *);
    g_array_append_val(roots, root);
    g_autoptr(GBytes) own = has_catalogue(root) ? catalogue_read(of_theme, roots, error) : NULL;
    graph_keep_catalogue(reader->graph, own ? own : of_theme);
    reader->catalogue = catalogue_in(own ? own : of_theme);
    return own || !has_catalogue(root);
}

// Warns of slips, and adds what the file leaves unsaid.
static bool finish_graph(const GraphReader *reader, const Node *root, const GraphRequest *request,
                         bool has_hull, Random *random, GError **error) {
    Graph *graph = reader->graph;
    TypedRooms rooms = {
        .graph = graph, .namings = reader->namings, .spaces = reader->spaces, .keys = ROOM_KEYS};
    warn_of_yes_or_no(root, reader->warnings);
    warn_of_slips(&rooms, reader->warnings);
    add_entrances(graph, reader->namings, reader->warnings);
    if (has_hull)
        enclose_in_hull(graph);
    NamedRooms named = {.graph = graph,
                        .request = request,
                        .catalogue = reader->catalogue,
                        .rooms = node_get(root, "rooms"),
                        .self_furnished = reader->self_furnished,
                        .is_building = reader->is_building};
    if (!furnish_rooms_by_name(&named, random, error))
        return false;
    if (reader->is_building)
        make_graph_a_building(graph, reader->ground_level);
    warn_of_lost_keys(graph, reader->namings, reader->warnings);
    FOR_EACH (Link, link, graph->links)
        if (graph_is_country(graph) && link->way.kind == SYMBOL_DOOR && !way_needs_door(link->way))
            link->way.kind = SYMBOL_TRAIL;
    return true;
}

static bool read_root(GraphReader *reader, const Node *root, const GraphRequest *request,
                      GError **error) {
    static const char *const KEYS[] = {"title",    "place",  "scale",   "outdoors", "hull",
                                       "rooms",    "links",  "props",   "groups",   "interiors",
                                       "building", "levels", "palette", NULL};
    Graph *graph = reader->graph;
    Random random = random_stream(request->seed, STREAM_SHAPE);
    if (!node_get(root, "links") && !node_get(root, "rooms") &&
        (root->kind != NODE_MAPPING || node_get(root, "extend")))
        return node_fail(
            root, error,
            "this is neither a saved map nor a graph, which has 'links:' with lines such as '- hall - crypt'");
    bool is_country = false;
    bool has_hull = false;
    if (!node_check_mapping(root, KEYS, error) ||
        !read_text(graph, node_get(root, "title"), &graph->title, error) ||
        !read_text(graph, node_get(root, "place"), &graph->place, error) ||
        !read_text(graph, node_get(root, "palette"), &graph->palette, error) ||
        !node_read_flag(node_get(root, "outdoors"), &is_country, error) ||
        !node_read_flag(node_get(root, "hull"), &has_hull, error) ||
        !node_read_flag(node_get(root, "building"), &reader->is_building, error))
        return false;
    reader->is_building |= request->is_building;
    if (!read_scale(graph, node_get(root, "scale"), error) ||
        !read_own_catalogue(reader, root, error) ||
        !read_rooms(reader, node_get(root, "rooms"), &random, error) ||
        !turn_storeys_into_levels(graph, reader->heights, &reader->ground_level, error) ||
        !read_links(reader, node_get(root, "links"), error))
        return false;
    if (reader->is_building && (is_country || has_hull))
        return node_fail(node_get(root, node_get(root, "building") ? "building"
                                        : is_country               ? "outdoors"
                                                                   : "hull"),
                         error,
                         "a building is neither 'outdoors' nor in a 'hull'; keep one of them");
    graph_set_level(graph, 1, (Level){.surround = is_country ? SURROUND_COUNTRY : SURROUND_ROCK});
    if (space_count(graph) == 0)
        return node_fail(
            root, error,
            "this graph has no rooms; add 'links:' with lines such as '- hall - crypt'");
    if (!read_level_names(graph, node_get(root, "levels"), reader->ground_level, error) ||
        !number_rooms_by_word(graph, reader->namings, error))
        return false;
    return finish_graph(reader, root, request, has_hull && !is_country, &random, error);
}

Graph *read_graph_document(const Document *document, const GraphRequest *request, GError **error) {
    g_autoptr(Graph) graph = graph_new();
    g_autoptr(GHashTable) spaces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) namings = ARRAY_OF(RoomNaming);
    g_autoptr(GHashTable) self_furnished = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) heights = ARRAY_OF(TypedHeight);
    GraphReader reader = {.graph = graph,
                          .heights = heights,
                          .theme = request->theme,
                          .self_furnished = self_furnished,
                          .warnings = request->warnings,
                          .spaces = spaces,
                          .namings = namings};
    return read_root(&reader, document_root(document), request, error) ? g_steal_pointer(&graph)
                                                                       : NULL;
}

Graph *read_graph_yaml(const Source *source, const GraphRequest *request, GError **error) {
    g_autoptr(Document) document = document_parse(source_copy(source), request->warnings, error);
    return document ? read_graph_document(document, request, error) : NULL;
}
