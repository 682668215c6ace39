#include "base/buckets.h"

Buckets *buckets_new(int bucket_count) {
    Buckets *buckets = g_new(Buckets, 1);
    *buckets = (Buckets){.bucket_count = bucket_count, .buckets = g_new(GArray *, bucket_count)};
    for (int i = 0; i < bucket_count; i++)
        buckets->buckets[i] = ARRAY_OF(int);
    return buckets;
}

void buckets_free(Buckets *buckets) {
    if (!buckets)
        return;
    for (int i = 0; i < buckets->bucket_count; i++)
        g_array_unref(buckets->buckets[i]);
    g_free(buckets->buckets);
    g_free(buckets);
}

void buckets_add(Buckets *buckets, int bucket, int item) {
    if (bucket >= 0)
        append_int(buckets->buckets[bucket], item);
}
