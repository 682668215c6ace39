#include "draw/outline/closed_paths.h"

GPtrArray *join_into_loops(const GArray *steps) {
    int count = length_of(steps);
    g_autofree gint64 *starts = g_new(gint64, count + 1);
    g_autofree int *next_alike = ints_new(count, NONE);
    g_autofree bool *used = g_new0(bool, count + 1);
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_int64_hash, g_int64_equal); // to index + 1
    for (int i = count - 1; i >= 0; i--) {
        starts[i] = place_key(AT(steps, Segment, i).from.at);
        next_alike[i] = GPOINTER_TO_INT(g_hash_table_lookup(firsts, &starts[i])) - 1;
        g_hash_table_insert(firsts, &starts[i], GINT_TO_POINTER(i + 1));
    }
    GPtrArray *loops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int first = 0; first < count; first++) {
        if (used[first])
            continue;
        GArray *loop = ARRAY_OF(Corner);
        for (int i = first; i != NONE;) {
            used[i] = true;
            g_array_append_val(loop, AT(steps, Segment, i).from);
            gint64 end = place_key(AT(steps, Segment, i).to);
            i = GPOINTER_TO_INT(g_hash_table_lookup(firsts, &end)) - 1;
            while (i != NONE && used[i])
                i = next_alike[i];
        }
        g_ptr_array_add(loops, loop);
    }
    return loops;
}
