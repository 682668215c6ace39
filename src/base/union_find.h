// Disjoint sets of the numbers from 0.
#ifndef ROLLMAP_BASE_UNION_FIND_H
#define ROLLMAP_BASE_UNION_FIND_H

#include <glib.h>
#include <stdbool.h>

typedef struct Groups Groups;

Groups *groups_new(int count);
void groups_free(Groups *groups);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Groups, groups_free)

// The lowest member of a number's group.
int groups_find(Groups *groups, int member);
// Returns false if the two were in one group already.
bool groups_join(Groups *groups, int a, int b);

#endif
