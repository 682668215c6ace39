// Items sorted into numbered buckets: the links of each space, the features of each level.
#ifndef ROLLMAP_BASE_BUCKETS_H
#define ROLLMAP_BASE_BUCKETS_H

#include "base/array.h"

typedef struct {
    int bucket_count;
    GArray **buckets; // each of int, in the order added
} Buckets;

Buckets *buckets_new(int bucket_count);
void buckets_free(Buckets *buckets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Buckets, buckets_free)

// An item for a negative bucket is dropped.
void buckets_add(Buckets *buckets, int bucket, int item);

static inline const GArray *bucket_at(const Buckets *buckets, int bucket) {
    return buckets->buckets[bucket];
}

#endif
