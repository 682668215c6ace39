#include "generate/cluster_odds.h"

enum { LONGEST_LABEL = 30, COLUMN_CHARS = 7 };

// The room shows one of its four side faces, and its neighbour any of six.
int pair_odds(int top, int low, int high) {
    Cube cube = cube_in_position((top - 1) * SIDE_COUNT);
    int count = 0;
    FOR_SIDES (side)
        for (int other = 1; other <= FACE_COUNT; other++)
            count += MIN(cube.sides[side], other) == low && MAX(cube.sides[side], other) == high;
    return count;
}

static void append_label(GString *out, const char *faces, const char *name) {
    glong length = g_utf8_strlen(name, -1);
    bool is_cut = length > LONGEST_LABEL;
    g_autofree char *shown = g_utf8_substring(name, 0, is_cut ? LONGEST_LABEL - 3 : length);
    g_string_append_printf(out, "%-4s%s%s%*s", faces, shown, is_cut ? "..." : "",
                           (int)MAX(LONGEST_LABEL - length, 0), "");
}

static void append_odds(GString *out, int count, int outcomes) {
    g_autofree char *odds = count ? g_strdup_printf("1/%d", outcomes / count) : g_strdup("never");
    g_string_append_printf(out, "%*s", COLUMN_CHARS, odds);
}

static void append_heading(GString *out, const char *heading) {
    g_string_append_printf(out, "\n%-*s", LONGEST_LABEL + 4, heading);
    for (int top = 1; top <= FACE_COUNT; top++)
        g_string_append_printf(out, "%*s %d", COLUMN_CHARS - 2, "top", top);
    g_string_append_c(out, '\n');
}

char *cluster_odds(const Theme *theme) {
    const ClusterTheme *cluster = &theme->cluster;
    GString *out = g_string_new("Rooms, by the top face (1/6 each)\n");
    for (int top = 1; top <= FACE_COUNT; top++)
        g_string_append_printf(out, "%-4d%s\n", top,
                               tables_label(theme->tables, cluster->rooms[top].name->text));
    append_heading(out, "One shared wall of that room");
    for (int low = 1; low <= FACE_COUNT; low++) {
        for (int high = low; high <= FACE_COUNT; high++) {
            g_autofree char *faces = g_strdup_printf("%d-%d", low, high);
            append_label(out, faces, cluster->pairs[low][high].name);
            for (int top = 1; top <= FACE_COUNT; top++)
                append_odds(out, pair_odds(top, low, high), WALL_OUTCOMES);
            g_string_append_c(out, '\n');
        }
    }
    append_heading(out, "One outer wall of that room");
    for (int face = 1; face <= FACE_COUNT; face++) {
        g_autofree char *faces = g_strdup_printf("%d", face);
        append_label(out, faces, cluster->edges[face].name);
        for (int top = 1; top <= FACE_COUNT; top++) {
            Cube cube;
            append_odds(out, cube_from_faces(top, face, 0, &cube), SIDE_COUNT);
        }
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}
