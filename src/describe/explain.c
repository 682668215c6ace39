#include "describe/explain.h"

static void append_end(GString *text, const Graph *graph, int end) {
    const Space *space = end_is_space(end) ? space_at(graph, end) : NULL;
    if (space && space->number)
        g_string_append_printf(text, "room %d", space->number);
    else
        g_string_append(text, space && space->type ? space->type : end_id(graph, end));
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
    g_string_append_printf(text, "%-16s %-28s %-12s %s\n", rule, subject, faces, result);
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
    g_autoptr(GString) faces = g_string_new(NULL);
    for (int i = 0; i < roll->face_count; i++)
        g_string_append_printf(faces, "%s%d", i ? " " : "", roll->faces[i]);
    append_row(text, roll->rule, subject->str, faces->str, roll->result);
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

char *explain_rolls(const Graph *graph) {
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < space_count(graph); i++)
        g_hash_table_insert(places, g_strdup(space_at(graph, i)->id), GINT_TO_POINTER(i + 1));
    GString *text = g_string_new(NULL);
    append_row(text, "RULE", "FOR", "FACES", "RESULT");
    FOR_EACH (const Roll, roll, graph->log->rolls)
        append_roll(text, graph, places, roll);
    for (int i = 0; i < space_count(graph); i++)
        append_adjustment(text, graph, i, NONE, space_at(graph, i)->adjusted);
    FOR_EACH (const Link, link, graph->links)
        append_adjustment(text, graph, link->from, link->to, link->adjusted);
    return g_string_free(text, FALSE);
}
