#include "base/union_find.h"

struct UnionFind {
    int *parent;
};

UnionFind *union_find_new(int count) {
    UnionFind *sets = g_new(UnionFind, 1);
    sets->parent = g_new(int, MAX(count, 1));
    for (int i = 0; i < count; i++)
        sets->parent[i] = i;
    return sets;
}

void union_find_free(UnionFind *sets) {
    g_free(sets->parent);
    g_free(sets);
}

int union_find_root(UnionFind *sets, int member) {
    int *parent = sets->parent;
    while (parent[member] != member) {
        parent[member] = parent[parent[member]];
        member = parent[member];
    }
    return member;
}

bool union_find_join(UnionFind *sets, int a, int b) {
    int root_a = union_find_root(sets, a);
    int root_b = union_find_root(sets, b);
    sets->parent[MAX(root_a, root_b)] = MIN(root_a, root_b);
    return root_a != root_b;
}
