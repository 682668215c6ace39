#include "place/house/floor_plan.h"

#include <string.h>

static int node_total(const FloorPlan *plan) {
    return 2 * leaf_count(plan);
}

FloorPlan *floor_plan_new(const HouseBrief *brief) {
    FloorPlan *plan = g_new(FloorPlan, 1);
    *plan = (FloorPlan){.brief = brief, .storeys = g_new0(StoreyPlan, brief->storey_count)};
    plan->nodes = g_new(SliceNode, node_total(plan));
    for (int i = 0; i < node_total(plan); i++)
        plan->nodes[i] = (SliceNode){.parent = DETACHED,
                                     .partner = NONE,
                                     .corner_room = NONE,
                                     .area = i < brief->room_count ? brief->rooms[i].area : 0};
    for (int i = 0; i < brief->storey_count; i++) {
        plan->storeys[i].is_stale = true;
        for (int block = 0; block < MOST_BLOCKS; block++) {
            plan->storeys[i].roots[block] = NONE;
            plan->storeys[i].kept_ends[block] = SIDE_NONE;
        }
    }
    return plan;
}

void floor_plan_copy(FloorPlan *to, const FloorPlan *from) {
    StoreyPlan *storeys =
        memcpy(to->storeys, from->storeys, from->brief->storey_count * sizeof *storeys);
    SliceNode *nodes = memcpy(to->nodes, from->nodes, node_total(from) * sizeof *nodes);
    *to = *from;
    to->storeys = storeys;
    to->nodes = nodes;
}

void floor_plan_free(FloorPlan *plan) {
    g_free(plan->storeys);
    g_free(plan->nodes);
    g_free(plan);
}

int16_t *holder_of(FloorPlan *plan, int storey, int node) {
    int parent = plan->nodes[node].parent;
    int16_t *holder = parent == NONE ? plan->storeys[storey].roots : plan->nodes[parent].halves;
    while (*holder != node)
        holder++;
    return holder;
}

void detach_node(FloorPlan *plan, int storey, int node) {
    int parent = plan->nodes[node].parent;
    if (parent == NONE) {
        *holder_of(plan, storey, node) = NONE;
    } else {
        SliceNode *cut = &plan->nodes[parent];
        int16_t sibling = cut->halves[cut->halves[0] == node];
        *holder_of(plan, storey, parent) = sibling;
        plan->nodes[sibling].parent = cut->parent;
        cut->parent = DETACHED;
    }
    // Until it is attached again, it must not pass for a free cut.
    plan->nodes[node].parent = NONE;
}

int attach_node(FloorPlan *plan, int storey, int node, int beside, bool goes_first) {
    int16_t cut = (int16_t)leaf_count(plan);
    while (plan->nodes[cut].parent != DETACHED)
        cut++;
    *holder_of(plan, storey, beside) = cut;
    plan->nodes[cut] = (SliceNode){
        .parent = plan->nodes[beside].parent,
        .halves = {(int16_t)(goes_first ? node : beside), (int16_t)(goes_first ? beside : node)}};
    plan->nodes[node].parent = plan->nodes[beside].parent = cut;
    return cut;
}

bool is_beneath(const FloorPlan *plan, int node, int top) {
    while (node >= 0 && node != top)
        node = plan->nodes[node].parent;
    return node == top;
}
