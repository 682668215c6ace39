#include "base/heap.h"

#include "base/array.h"

// One comparison of whole numbers needs no branch, and these branches cannot be predicted.
static gint64 rank_of(HeapEntry entry) {
    return entry.priority * ((gint64)1 << 32) + entry.item;
}

static bool comes_before(HeapEntry a, HeapEntry b) {
    return rank_of(a) < rank_of(b);
}

void heap_push(GArray *heap, int priority, int item) {
    HeapEntry entry = {priority, item};
    int place = length_of(heap);
    g_array_append_val(heap, entry);
    HeapEntry *entries = &AT(heap, HeapEntry, 0);
    for (; place > 0 && comes_before(entry, entries[(place - 1) / 2]); place = (place - 1) / 2)
        entries[place] = entries[(place - 1) / 2];
    entries[place] = entry;
}

bool heap_pop(GArray *heap, HeapEntry *first) {
    int count = length_of(heap) - 1;
    if (count < 0)
        return false;
    HeapEntry *entries = &AT(heap, HeapEntry, 0);
    *first = entries[0];
    HeapEntry last = entries[count];
    int place = 0;
    for (int child = 1; child < count; child = 2 * place + 1) {
        // The entry that was last still stands at `count`, and cannot come before itself.
        child += comes_before(entries[child + 1], entries[child]);
        if (!comes_before(entries[child], last))
            break;
        entries[place] = entries[child];
        place = child;
    }
    entries[place] = last;
    g_array_set_size(heap, count);
    return true;
}
