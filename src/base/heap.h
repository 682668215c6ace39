// A priority queue of ints. GLib's sorted containers allocate for each item, which is too slow
// for path finding.
#ifndef ROLLMAP_BASE_HEAP_H
#define ROLLMAP_BASE_HEAP_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int priority, item;
} HeapEntry;

// A heap is a GArray of HeapEntry. The lowest priority comes out first, and then the lowest item.
void heap_push(GArray *heap, int priority, int item);
bool heap_pop(GArray *heap, HeapEntry *first);

#endif
