#include "edit/cut_off.h"

#include "edit/editor.h"
#include "model/walk.h"

static void enter_space(GArray *queue, bool *reached, int space) {
    if (space != NONE && !reached[space]) {
        reached[space] = true;
        append_int(queue, space);
    }
}

// A lock is tried again from both ends when its key is found.
static bool *walk_from(const Graph *graph, int start, bool needs_keys) {
    bool *reached = g_new0(bool, space_count(graph) + 1);
    g_autoptr(Buckets) links = links_by_space(graph);
    for (int i = 0; i < link_count(graph); i++)
        buckets_add(links, link_at(graph, i)->key, i);
    g_autoptr(GArray) queue = ARRAY_OF(int);
    enter_space(queue, reached, start);
    FOR_EACH (const Link, link, graph->links)
        if (!needs_keys || link->key == NONE)
            enter_space(queue, reached, link_follow(link, END_OUTSIDE));
    for (int i = 0; i < length_of(queue); i++) {
        FOR_EACH (const int, index, bucket_at(links, AT(queue, int, i))) {
            const Link *link = link_at(graph, *index);
            const int ends[] = {link->from, link->to};
            for (int end = 0; end < 2 && !(needs_keys && link->key != NONE && !reached[link->key]);
                 end++)
                if (end_is_space(ends[end]) ? reached[ends[end]] : ends[end] == END_OUTSIDE)
                    enter_space(queue, reached, link_follow(link, ends[end]));
        }
    }
    return reached;
}

static GHashTable *index_spaces(const Graph *graph) {
    GHashTable *indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < space_count(graph); i++)
        g_hash_table_insert(indices, g_strdup(space_at(graph, i)->identity.id),
                            GINT_TO_POINTER(i + 1));
    return indices;
}

static int index_before(GHashTable *indices, const Graph *after, int space) {
    return GPOINTER_TO_INT(g_hash_table_lookup(indices, space_at(after, space)->identity.id)) - 1;
}

// On a map that never had a way in, the party starts in the room with the lowest number.
static int find_first_room(const Graph *after, GHashTable *indices) {
    int first = NONE;
    for (int i = 0; i < space_count(after); i++) {
        int number = space_at(after, i)->identity.number;
        if (number && index_before(indices, after, i) != NONE &&
            (first == NONE || number < space_at(after, first)->identity.number))
            first = i;
    }
    return first;
}

static int compare_numbers(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

// "room 4", "rooms 4 and 7" or "rooms 4-6, 9 and 11".
static char *list_numbers(GArray *numbers) {
    g_array_sort(numbers, compare_numbers);
    GString *text = g_string_new(numbers->len == 1 ? "room " : "rooms ");
    for (int first = 0, last = 0; first < length_of(numbers); first = ++last) {
        while (last + 1 < length_of(numbers) &&
               AT(numbers, int, last + 1) == AT(numbers, int, last) + 1)
            last++;
        last = last == first + 1 ? first : last;
        if (first > 0)
            g_string_append(text, last + 1 == length_of(numbers) ? " and " : ", ");
        g_string_append_printf(text, "%d", AT(numbers, int, first));
        if (last > first)
            g_string_append_printf(text, "-%d", AT(numbers, int, last));
    }
    return g_string_free(text, FALSE);
}

void warn_of_cut_off(const Graph *before, const Graph *after, Warnings *warnings) {
    g_autoptr(GHashTable) indices = index_spaces(before);
    int start = graph_entrance_count(before) ? NONE : find_first_room(after, indices);
    int old_start = start == NONE ? NONE : index_before(indices, after, start);
    g_autofree bool *was_reached = walk_from(before, old_start, false);
    g_autofree bool *was_unlocked = walk_from(before, old_start, true);
    g_autofree bool *is_reached = walk_from(after, start, false);
    g_autofree bool *is_unlocked = walk_from(after, start, true);
    g_autoptr(GArray) numbers = ARRAY_OF(int);
    for (int i = 0; i < space_count(after); i++) {
        int old = index_before(indices, after, i);
        if (space_at(after, i)->identity.number && !is_reached[i] &&
            (old == NONE || was_reached[old]))
            append_int(numbers, space_at(after, i)->identity.number);
    }
    g_autofree char *rooms = numbers->len ? list_numbers(numbers) : NULL;
    if (rooms)
        warn(warnings, "%s %s now cut off, and cannot be reached from %s", rooms,
             numbers->len == 1 ? "is" : "are",
             start == NONE ? "outside" : short_label_of_end(after, start).text);
    FOR_EACH (const Link, link, after->links) {
        int old = link->key == NONE ? NONE : index_before(indices, after, link->key);
        bool lock_is_reached = link_is_entrance(link) || is_reached[link_first_space(link)] ||
                               (link_is_inner(link) && is_reached[link->to]);
        if (old != NONE && was_unlocked[old] && !is_unlocked[link->key] && lock_is_reached)
            warn(warnings, "the key in %s is now cut off from its lock, between %s and %s",
                 short_label_of_end(after, link->key).text,
                 short_label_of_end(after, link->from).text,
                 short_label_of_end(after, link->to).text);
    }
}
