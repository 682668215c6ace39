#include "theme/cluster_theme.h"

#include "base/words.h"

#include <string.h>

static const Role PAIR_ROLES = ROLE_DOORWAY | ROLE_FIXTURE;
static const Role EDGE_ROLES = ROLE_DOORWAY | ROLE_FIXTURE | ROLE_FLIGHT;
static const char *const SOLID_WALL_WORDS[] = {"none", "wall", "no door", NULL};

static bool read_door(const Node *door, Role roles, WallResult *wall, GError **error) {
    *wall = (WallResult){.kind = WALL_WAY, .way.kind = SYMBOL_DOOR, .name = door ? door->text : ""};
    if (door && word_index(door->text, SOLID_WALL_WORDS) != NONE) {
        wall->kind = WALL_SOLID;
        return true;
    }
    if (!node_read_way(door, roles, &wall->way, error))
        return false;
    if (wall->way.one_way)
        return node_fail(door, error, "a cluster's walls have no direction, so none is one-way");
    if (symbol_is(wall->way.kind, ROLE_FIXTURE))
        wall->kind = WALL_FIXTURE;
    return true;
}

static bool read_wall(Tables *tables, const Node *node, Role roles, WallResult *wall,
                      GError **error) {
    static const char *const KEYS[] = {"door",     "name",     "trap",     "text", "secret",
                                       "features", "interior", "deserted", NULL};
    if (node->kind != NODE_MAPPING) {
        // Between two rooms, plain text that names no kind of door is an event behind one.
        // "Trapdoor" is such a text, as no way up or down lies between two rooms.
        Way way;
        bool is_event =
            roles == PAIR_ROLES && (!way_parse(node->text, EDGE_ROLES, &way) || way.has_trapdoor) &&
            !way_is_misspelt(node->text, roles) && word_index(node->text, SOLID_WALL_WORDS) == NONE;
        if (!read_door(is_event ? NULL : node, roles, wall, error))
            return false;
        wall->name = *node->text ? tables_label(tables, node->text) : "door";
        return tables_read_entry(tables, is_event ? node : NULL, &wall->entry, error);
    }
    if (!node_check_mapping(node, KEYS, error) ||
        !read_door(node_get(node, "door"), roles, wall, error) ||
        !tables_read_entry(tables, node, &wall->entry, error))
        return false;
    wall->trap = node_get(node, "trap");
    wall->way.trapped |= wall->trap != NULL;
    if (wall->entry.text || !*wall->name)
        wall->name = wall->entry.text ? tables_label(tables, wall->entry.text->text) : "door";
    return tables_read_text(tables, wall->trap, error) &&
           node_read_text(node_get(node, "name"), &wall->name, error);
}

static bool read_room(Tables *tables, const Node *node, const BuildingTheme *programme,
                      RoomType *room, GError **error) {
    const ProgrammeRoom *named =
        programme && node->kind == NODE_TEXT ? find_programme_room(programme, node->text) : NULL;
    if (named && named->type.name) {
        *room = named->type;
        room->shape = SHAPE_RECT;
        return true;
    }
    return room_type_read(tables, node, room, error) &&
           (room->shape == SHAPE_RECT ||
            node_fail(node_get(node, "shape"), error,
                      "a cluster's rooms share their walls, so they take no shape"));
}

static bool read_rooms(ClusterTheme *cluster, Tables *tables, const Node *rooms,
                       const BuildingTheme *programme, GError **error) {
    for (int i = 0; i < node_count(rooms); i++) {
        int face = 0;
        const Node *room = node_value(rooms, i);
        if (!read_face(node_key(rooms, i), &face, error) ||
            !read_room(tables, room, programme, &cluster->rooms[face], error))
            return false;
    }
    return true;
}

static bool read_room_list(Tables *tables, const Node *list, const BuildingTheme *programme,
                           GArray **rooms, GError **error) {
    if (!list)
        return true;
    g_clear_pointer(rooms, g_array_unref);
    for (int i = 0; i < node_count_as_list(list); i++) {
        RoomType room;
        if (!read_room(tables, node_item_as_list(list, i), programme, &room, error))
            return false;
        *rooms = *rooms ? *rooms : ARRAY_OF(RoomType);
        g_array_append_val(*rooms, room);
    }
    return true;
}

// What was said of a face's room does not hold for one that takes its place. With all six new, it
// is another kind of place, which has no use for the old one's other levels.
static void forget_replaced_rooms(ClusterTheme *cluster, const Node *rooms) {
    ClusterSense *sense = &cluster->sense;
    for (int i = 0; i < node_count(rooms); i++) {
        int face = 0;
        read_face(node_key(rooms, i), &face, NULL);
        sense->fewest[face] = sense->most[face] = 0;
        sense->wants_outer_wall[face] = false;
        sense->entrance = sense->entrance == face ? 0 : sense->entrance;
        for (int other = 1; other <= FACE_COUNT; other++)
            sense->like_to_touch[face][other] = sense->like_to_touch[other][face] = false;
    }
    if (node_count(rooms) >= FACE_COUNT)
        cluster_theme_clear(cluster);
}

static bool read_pairs(ClusterTheme *cluster, Tables *tables, const Node *pairs, GError **error) {
    int lines[FACE_COUNT + 1][FACE_COUNT + 1] = {{0}};
    for (int i = 0; i < node_count(pairs); i++) {
        const Node *key = node_key(pairs, i);
        int faces[2];
        if (!read_pair_faces(key, faces, error))
            return false;
        int low = MIN(faces[0], faces[1]);
        int high = MAX(faces[0], faces[1]);
        if (lines[low][high])
            return node_fail(key, error, "%s is the same pair as on line %d; keep one of the two",
                             key->text, lines[low][high]);
        lines[low][high] = key->position.line;
        if (!read_wall(tables, node_value(pairs, i), PAIR_ROLES, &cluster->pairs[low][high], error))
            return false;
        cluster->pairs[high][low] = cluster->pairs[low][high];
    }
    return true;
}

static bool read_edges(ClusterTheme *cluster, Tables *tables, const Node *edges, GError **error) {
    for (int i = 0; i < node_count(edges); i++) {
        int face = 0;
        if (!read_face(node_key(edges, i), &face, error) ||
            !read_wall(tables, node_value(edges, i), EDGE_ROLES, &cluster->edges[face], error))
            return false;
    }
    return true;
}

// A key may hold several letters.
static bool read_letter_part(ClusterTheme *cluster, Tables *tables, const Node *letters,
                             const char *part, const BuildingTheme *programme, GError **error) {
    const Node *entries = node_get(letters, part);
    bool ok = node_check_mapping(entries, NULL, error);
    for (int i = 0; ok && i < node_count(entries); i++) {
        const Node *value = node_value(entries, i);
        for (const char *c = node_key(entries, i)->text; ok && *c; c += 1 + strspn(c + 1, " ")) {
            int letter = g_ascii_toupper(*c) - 'A';
            if (!g_ascii_isalpha(*c))
                return node_fail(node_key(entries, i), error,
                                 "expected one or more letters from a to z");
            ok = g_str_equal(part, "rooms")
                     ? read_room(tables, value, programme, &cluster->letter_rooms[letter], error)
                 : g_str_equal(part, "walls")
                     ? read_wall(tables, value, PAIR_ROLES, &cluster->letter_walls[letter], error)
                     : read_wall(tables, value, EDGE_ROLES, &cluster->letter_edges[letter], error);
        }
    }
    return ok;
}

static bool read_letters(ClusterTheme *cluster, Tables *tables, const Node *letters,
                         const BuildingTheme *programme, GError **error) {
    static const char *const KEYS[] = {"dice", "rooms", "walls", "edges", NULL};
    const Node *dice = node_get(letters, "dice");
    bool ok = node_check_mapping(letters, KEYS, error);
    for (int i = 0; ok && i < node_count_as_list(dice); i++) {
        const Node *die = node_item_as_list(dice, i);
        if (strlen(die->text) != FACE_COUNT ||
            strspn(die->text, G_CSET_A_2_Z G_CSET_a_2_z) != FACE_COUNT)
            return node_fail(die, error, "a letter die is six letters from a to z");
        cluster->letter_dice = dice;
    }
    for (int i = 1; ok && KEYS[i]; i++)
        ok = read_letter_part(cluster, tables, letters, KEYS[i], programme, error);
    return ok;
}

bool cluster_theme_read(ClusterTheme *cluster, Tables *tables, const Node *node,
                        const BuildingTheme *programme, GError **error) {
    static const char *const KEYS[] = {"rooms",    "pairs", "edges",    "courtyard", "letters",
                                       "outdoors", "built", "cellars",  "upstairs",  "count",
                                       "touch",    "outer", "entrance", NULL};
    if (!node)
        return true;
    cluster->node = node;
    const Node *rooms = node_get(node, "rooms");
    const Node *pairs = node_get(node, "pairs");
    const Node *edges = node_get(node, "edges");
    if (!node_check_mapping(node, KEYS, error) || !node_check_mapping(rooms, NULL, error) ||
        !node_check_mapping(pairs, NULL, error) || !node_check_mapping(edges, NULL, error) ||
        !read_rooms(cluster, tables, rooms, programme, error))
        return false;
    forget_replaced_rooms(cluster, rooms);
    return cluster_sense_read(&cluster->sense, node, error) &&
           node_read_flag(node_get(node, "built"), &cluster->is_built, error) &&
           read_room_list(tables, node_get(node, "cellars"), programme, &cluster->cellars, error) &&
           read_room_list(tables, node_get(node, "upstairs"), programme, &cluster->upstairs,
                          error) &&
           read_pairs(cluster, tables, pairs, error) && read_edges(cluster, tables, edges, error) &&
           read_letters(cluster, tables, node_get(node, "letters"), programme, error) &&
           node_read_flag(node_get(node, "outdoors"), &cluster->is_country, error) &&
           room_type_read(tables, node_get(node, "courtyard"), &cluster->courtyard, error);
}

bool cluster_theme_check(const ClusterTheme *cluster, GError **error) {
    static const char ADVICE[] = "add it, or start the theme with 'extend: castle'";
    for (int face = 1; cluster->node && face <= FACE_COUNT; face++) {
        if (!cluster->rooms[face].name)
            return node_fail(cluster->node, error, "'rooms' lacks %d; %s", face, ADVICE);
        if (cluster->edges[face].kind == WALL_MISSING)
            return node_fail(cluster->node, error, "'edges' lacks %d; %s", face, ADVICE);
        for (int other = face; other <= FACE_COUNT; other++)
            if (cluster->pairs[face][other].kind == WALL_MISSING)
                return node_fail(cluster->node, error, "'pairs' lacks %d-%d; %s", face, other,
                                 ADVICE);
    }
    return true;
}

void cluster_theme_clear(ClusterTheme *cluster) {
    g_clear_pointer(&cluster->cellars, g_array_unref);
    g_clear_pointer(&cluster->upstairs, g_array_unref);
}
