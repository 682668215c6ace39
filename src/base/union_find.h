// Disjoint sets of the numbers from 0.
#ifndef ROLLMAP_BASE_UNION_FIND_H
#define ROLLMAP_BASE_UNION_FIND_H

#include <glib.h>
#include <stdbool.h>

typedef struct UnionFind UnionFind;

UnionFind *union_find_new(int count);
void union_find_free(UnionFind *sets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UnionFind, union_find_free)

// The lowest member of a number's set.
int union_find_root(UnionFind *sets, int member);
// Returns false if the two were in one set already.
bool union_find_join(UnionFind *sets, int a, int b);

#endif
