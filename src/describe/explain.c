#include "describe/explain.h"

#include "model/walk.h"
#include "parse/terms.h"

enum { DEEPEST_INDENT = 40 };

static void append_end(GString *text, const Graph *graph, int end) {
    const Space *space = end_is_space(end) ? space_at(graph, end) : NULL;
    if (space && space->identity.number)
        g_string_append_printf(text, "room %d", space->identity.number);
    else
        g_string_append(text, space && space->identity.type &&
                                      !g_str_has_prefix(space->identity.id, space->identity.type)
                                  ? space->identity.type
                                  : end_id(graph, end));
}

static void append_id(GString *text, const Graph *graph, GHashTable *places, const char *id) {
    int place = GPOINTER_TO_INT(g_hash_table_lookup(places, id));
    if (place)
        append_end(text, graph, place - 1);
    else
        g_string_append(text, id);
}

static void append_row(GString *text, const char *rule, const char *subject, const char *faces,
                       const char *result) {
    g_string_append_printf(text, "%-17s %-28s %-12s %s\n", rule, subject, faces, result);
}

static void append_roll_row(GString *text, const Roll *roll, const char *subject) {
    g_autoptr(GString) faces = g_string_new(NULL);
    for (int i = 0; i < roll->face_count; i++)
        g_string_append_printf(faces, "%s%d", i ? " " : "", roll->faces[i]);
    append_row(text, roll->rule, subject, faces->str, roll->result);
}

static GString *start_table(void) {
    GString *text = g_string_new(NULL);
    append_row(text, "RULE", "FOR", "FACES", "RESULT");
    return text;
}

static void append_roll(GString *text, const Graph *graph, GHashTable *places, const Roll *roll) {
    g_autoptr(GString) subject = g_string_new(NULL);
    if (roll->subject)
        append_id(subject, graph, places, roll->subject);
    if (roll->side != SIDE_NONE)
        g_string_append_printf(subject, " %s", SIDE_NAMES[roll->side]);
    if (roll->other) {
        g_string_append(subject, ", to ");
        append_id(subject, graph, places, roll->other);
    }
    append_roll_row(text, roll, subject->str);
}

static void append_adjustment(GString *text, const Graph *graph, int from, int to,
                              const char *reason) {
    if (!reason)
        return;
    g_autoptr(GString) subject = g_string_new(NULL);
    append_end(subject, graph, from);
    if (to != NONE) {
        g_string_append(subject, " to ");
        append_end(subject, graph, to);
    }
    append_row(text, "adjusted", subject->str, "", reason);
}

static void append_branch(GString *text, const Graph *graph, const Link *link) {
    const Space *space = space_at(graph, link->to);
    g_autofree char *way = way_words(link->way);
    g_string_append_printf(text, "%*s%d %s", 2 * MIN(space->identity.depth - 1, DEEPEST_INDENT), "",
                           space->identity.number,
                           space->identity.type ? space->identity.type : space->identity.id);
    for (int i = 0; i < length_of(space->identity.traits); i++)
        g_string_append_printf(text, ", %s", AT(space->identity.traits, const char *, i));
    g_string_append_printf(text, " (%s)\n", way);
}

// A ruin's spaces, each indented under the one that it lies behind.
static void append_tree(GString *text, const Graph *graph) {
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autoptr(GArray) waiting = ARRAY_OF(int);
    g_autofree bool *is_shown = g_new0(bool, space_count(graph));
    for (int i = link_count(graph) - 1; i >= 0; i--)
        if (link_at(graph, i)->from == END_OUTSIDE &&
            space_at(graph, link_at(graph, i)->to)->identity.depth == 1)
            append_int(waiting, i);
    g_string_append(text, waiting->len ? "\n" : "");
    while (waiting->len) {
        const Link *link = link_at(graph, AT(waiting, int, waiting->len - 1));
        g_array_set_size(waiting, waiting->len - 1);
        if (!end_is_space(link->to) || is_shown[link->to] ||
            !space_at(graph, link->to)->identity.depth)
            continue;
        is_shown[link->to] = true;
        append_branch(text, graph, link);
        const GArray *onward = bucket_at(links, link->to);
        for (int i = length_of(onward) - 1; i >= 0; i--)
            append_int(waiting, AT(onward, int, i));
    }
}

char *explain_rolls(const Graph *graph) {
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < space_count(graph); i++)
        g_hash_table_insert(places, g_strdup(space_at(graph, i)->identity.id),
                            GINT_TO_POINTER(i + 1));
    GString *text = start_table();
    FOR_EACH (const Roll, roll, graph->log->rolls)
        append_roll(text, graph, places, roll);
    for (int i = 0; i < space_count(graph); i++)
        append_adjustment(text, graph, i, NONE, space_at(graph, i)->identity.adjusted);
    FOR_EACH (const Link, link, graph->links)
        append_adjustment(text, graph, link->from, link->to, link->adjusted);
    append_tree(text, graph);
    return g_string_free(text, FALSE);
}

char *explain_cast(const Cast *cast) {
    GString *text = start_table();
    FOR_EACH (const Roll, roll, cast->log->rolls)
        append_roll_row(text, roll, roll->subject);
    return g_string_free(text, FALSE);
}
