#include "theme/cluster_theme.h"

#include "base/words.h"

#include <string.h>

static const Role PAIR_ROLES = ROLE_DOORWAY | ROLE_FIXTURE;
static const Role EDGE_ROLES = ROLE_DOORWAY | ROLE_FIXTURE | ROLE_FLIGHT;
static const char *const SOLID_WALL_WORDS[] = {"none", "wall", "no door", NULL};

static bool read_face(const Node *key, int *face, GError **error) {
    return parse_int(key->text, 1, FACE_COUNT, face) ||
           node_fail(key, error, "'%s' is no face of a die; use 1 to 6", key->text);
}

static bool read_pair_faces(const Node *key, int faces[2], GError **error) {
    const char *text = key->text;
    size_t length = strlen(text);
    faces[0] = length >= 2 ? g_ascii_digit_value(text[0]) : 0;
    faces[1] = length >= 2 ? g_ascii_digit_value(text[length - 1]) : 0;
    bool ok = MIN(faces[0], faces[1]) >= 1 && MAX(faces[0], faces[1]) <= FACE_COUNT;
    for (size_t i = 1; ok && i + 1 < length; i++)
        ok = !g_ascii_isalnum(text[i]);
    return ok || node_fail(key, error, "'%s' is no pair of faces; use 1-1 to 6-6", text);
}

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
        Way way;
        bool is_event = roles == PAIR_ROLES && !way_parse(node->text, EDGE_ROLES, &way) &&
                        !way_is_misspelt(node->text, roles) &&
                        word_index(node->text, SOLID_WALL_WORDS) == NONE;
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

static bool read_room(Tables *tables, const Node *node, RoomType *room, GError **error) {
    return room_type_read(tables, node, room, error) &&
           (room->shape == SHAPE_RECT ||
            node_fail(node_get(node, "shape"), error,
                      "a cluster's rooms share their walls, so they take no shape"));
}

static bool read_rooms(ClusterTheme *cluster, Tables *tables, const Node *rooms, GError **error) {
    for (int i = 0; i < node_count(rooms); i++) {
        int face = 0;
        const Node *room = node_value(rooms, i);
        if (!read_face(node_key(rooms, i), &face, error) ||
            !read_room(tables, room, &cluster->rooms[face], error))
            return false;
    }
    return true;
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
                             const char *part, GError **error) {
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
                     ? read_room(tables, value, &cluster->letter_rooms[letter], error)
                 : g_str_equal(part, "walls")
                     ? read_wall(tables, value, PAIR_ROLES, &cluster->letter_walls[letter], error)
                     : read_wall(tables, value, EDGE_ROLES, &cluster->letter_edges[letter], error);
        }
    }
    return ok;
}

static bool read_letters(ClusterTheme *cluster, Tables *tables, const Node *letters,
                         GError **error) {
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
        ok = read_letter_part(cluster, tables, letters, KEYS[i], error);
    return ok;
}

bool cluster_theme_read(ClusterTheme *cluster, Tables *tables, const Node *node, GError **error) {
    static const char *const KEYS[] = {"rooms",   "pairs",    "edges", "courtyard",
                                       "letters", "outdoors", NULL};
    if (!node)
        return true;
    cluster->node = node;
    const Node *rooms = node_get(node, "rooms");
    const Node *pairs = node_get(node, "pairs");
    const Node *edges = node_get(node, "edges");
    return node_check_mapping(node, KEYS, error) && node_check_mapping(rooms, NULL, error) &&
           node_check_mapping(pairs, NULL, error) && node_check_mapping(edges, NULL, error) &&
           read_rooms(cluster, tables, rooms, error) && read_pairs(cluster, tables, pairs, error) &&
           read_edges(cluster, tables, edges, error) &&
           read_letters(cluster, tables, node_get(node, "letters"), error) &&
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
