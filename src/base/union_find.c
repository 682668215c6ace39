#include "base/union_find.h"

struct Groups {
    int *parent;
};

Groups *groups_new(int count) {
    Groups *groups = g_new(Groups, 1);
    groups->parent = g_new(int, MAX(count, 1));
    for (int i = 0; i < count; i++)
        groups->parent[i] = i;
    return groups;
}

void groups_free(Groups *groups) {
    g_free(groups->parent);
    g_free(groups);
}

int groups_find(Groups *groups, int member) {
    int *parent = groups->parent;
    while (parent[member] != member) {
        parent[member] = parent[parent[member]];
        member = parent[member];
    }
    return member;
}

bool groups_join(Groups *groups, int a, int b) {
    int root_a = groups_find(groups, a);
    int root_b = groups_find(groups, b);
    groups->parent[MAX(root_a, root_b)] = MIN(root_a, root_b);
    return root_a != root_b;
}
