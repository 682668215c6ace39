#include "theme/cluster_sense.h"

#include "base/limits.h"
#include "base/words.h"
#include "parse/terms.h"

#include <string.h>

bool read_face(const Node *key, int *face, GError **error) {
    return parse_int(key->text, 1, FACE_COUNT, face) ||
           node_fail(key, error, "'%s' is no face of a die; use 1 to 6", key->text);
}

bool read_pair_faces(const Node *key, int faces[2], GError **error) {
    const char *text = key->text;
    size_t length = strlen(text);
    faces[0] = length >= 2 ? g_ascii_digit_value(text[0]) : 0;
    faces[1] = length >= 2 ? g_ascii_digit_value(text[length - 1]) : 0;
    bool ok = MIN(faces[0], faces[1]) >= 1 && MAX(faces[0], faces[1]) <= FACE_COUNT;
    for (size_t i = 1; ok && i + 1 < length; i++)
        ok = !g_ascii_isalnum(text[i]);
    return ok || node_fail(key, error, "'%s' is no pair of faces; use 1-1 to 6-6", text);
}

static bool read_counts(ClusterSense *sense, const Node *counts, GError **error) {
    bool ok = node_check_mapping(counts, NULL, error);
    for (int i = 0; ok && i < node_count(counts); i++) {
        int face = 0;
        Span count = {0};
        const Node *node = node_value(counts, i);
        ok = read_face(node_key(counts, i), &face, error) &&
             node_read_span(node, 0, LIMIT_SPACES, &count, error) &&
             (count.last > 0 ||
              node_fail(node, error,
                        "a face must give some room; put another under 'rooms' instead"));
        sense->fewest[face] = count.first;
        sense->most[face] = count.last;
    }
    return ok;
}

bool cluster_sense_read(ClusterSense *sense, const Node *cluster, GError **error) {
    const Node *touch = node_get(cluster, "touch");
    const Node *outer = node_get(cluster, "outer");
    const Node *entrance = node_get(cluster, "entrance");
    if (touch)
        memset(sense->like_to_touch, 0, sizeof sense->like_to_touch);
    if (outer)
        memset(sense->wants_outer_wall, 0, sizeof sense->wants_outer_wall);
    for (int i = 0; i < node_count_as_list(touch); i++) {
        int faces[2];
        if (!read_pair_faces(node_item_as_list(touch, i), faces, error))
            return false;
        sense->like_to_touch[faces[0]][faces[1]] = sense->like_to_touch[faces[1]][faces[0]] = true;
    }
    for (int i = 0; i < node_count_as_list(outer); i++) {
        int face = 0;
        if (!read_face(node_item_as_list(outer, i), &face, error))
            return false;
        sense->wants_outer_wall[face] = true;
    }
    return (!entrance || read_face(entrance, &sense->entrance, error)) &&
           read_counts(sense, node_get(cluster, "count"), error);
}

bool has_sense(const ClusterSense *sense) {
    bool has_any = sense->entrance != 0;
    for (int face = 1; face <= FACE_COUNT; face++) {
        has_any |= sense->most[face] || sense->wants_outer_wall[face];
        for (int other = 1; other <= FACE_COUNT; other++)
            has_any |= sense->like_to_touch[face][other];
    }
    return has_any;
}
