#include "base/union_find.h"

struct UnionFind {
    int *parent;
};

UnionFind *union_find_new(int count) {
    UnionFind *groups = g_new(UnionFind, 1);
    groups->parent = g_new(int, MAX(count, 1));
    for (int i = 0; i < count; i++)
        groups->parent[i] = i;
    return groups;
}

void union_find_free(UnionFind *groups) {
    g_free(groups->parent);
    g_free(groups);
}

int union_find_root(UnionFind *groups, int member) {
    int *parent = groups->parent;
    while (parent[member] != member) {
        parent[member] = parent[parent[member]];
        member = parent[member];
    }
    return member;
}

bool union_find_join(UnionFind *groups, int a, int b) {
    int root_a = union_find_root(groups, a);
    int root_b = union_find_root(groups, b);
    groups->parent[MAX(root_a, root_b)] = MIN(root_a, root_b);
    return root_a != root_b;
}
