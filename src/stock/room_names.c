#include "stock/room_names.h"

#include "base/words.h"
#include <string.h>

static int compare_numbers(const void *a, const void *b, void *graph) {
    return space_at(graph, *(const int *)a)->identity.number -
           space_at(graph, *(const int *)b)->identity.number;
}

static const char *rename_by(Plotter *plotter, const Entry *entry, const char *name) {
    const char *rest = g_utf8_next_char(name);
    g_autofree char *initial = g_utf8_strdown(name, rest - name);
    g_autofree char *lowered = g_strconcat(initial, rest, NULL);
    plotter_give_text(plotter, "room.name", lowered);
    const char *renamed = narrate_text(plotter->narrator, entry->text, plotter->graph);
    plotter_give_text(plotter, "room.name", NULL);
    return renamed ? renamed : name;
}

// An old shaft cannot become "Old old shaft".
static bool repeats_word(const Entry *entry, const char *name) {
    const char *words = entry->text ? entry->text->text : "";
    g_autofree char *first = g_strndup(words, strcspn(words, " "));
    return *first && text_has_word(name, first);
}

void tell_rooms_apart(Plotter *plotter) {
    const Table *table = tables_find(plotter->theme->tables, "same-name");
    g_autoptr(GArray) rooms = g_array_copy(plotter->rooms);
    g_array_sort_with_data(rooms, compare_numbers, plotter->graph);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    FOR_EACH (const int, room, rooms) {
        Space *space = plotter_space(plotter, *room);
        const char *name = space->identity.name;
        if (!table || !name || !*name)
            continue;
        if (!g_hash_table_contains(counts, name))
            g_hash_table_insert(counts, g_strdup(name), g_new0(int, 1));
        int *count = g_hash_table_lookup(counts, name);
        int earlier = (*count)++;
        while (earlier > 0 && earlier <= length_of(table->entries) &&
               repeats_word(&AT(table->entries, Entry, earlier - 1), name))
            earlier = (*count)++;
        if (earlier > 0 && earlier <= length_of(table->entries) && !space->wish.keeps_name)
            space->identity.name =
                rename_by(plotter, &AT(table->entries, Entry, earlier - 1), name);
    }
}
