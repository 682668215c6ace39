#include "stock/namesakes.h"

// Moves past the next word that starts with a capital, and returns a copy of it; or NULL.
static char *next_name(const char **cursor) {
    const char *start = *cursor;
    while (*start && !g_unichar_isupper(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    const char *end = start;
    while (g_unichar_isalpha(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    *cursor = end;
    return end > start ? g_strndup(start, end - start) : NULL;
}

void add_names(GHashTable *names, const char *text) {
    for (char *name; text && (name = next_name(&text));)
        g_hash_table_add(names, name);
}

bool shares_a_name(GHashTable *names, const char *text) {
    bool is_shared = false;
    for (char *name; !is_shared && (name = next_name(&text)); g_free(name))
        is_shared = g_hash_table_contains(names, name);
    return is_shared;
}

GHashTable *list_names_in_use(const Graph *graph, const Tables *plot) {
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const StoryLine, line, graph->story)
        add_names(names, line->note.text);
    FOR_EACH (const Space, space, graph->spaces)
        FOR_EACH (const Note, note, space->contents.notes)
            add_names(names, note->text);
    // Wishes are rolled after the people, and may name someone who has not come up yet.
    for (int i = 0; i < tables_count(plot); i++)
        FOR_EACH (const Entry, entry, tables_at(plot, i)->entries)
            add_names(names, entry->text ? entry->text->text : NULL);
    return names;
}
