#include "model/secrets.h"

#include "base/union_find.h"
#include "model/walk.h"

bool is_door_cell(const Graph *graph, const Buckets *links, int space) {
    const Space *cell = space_at(graph, space);
    Rect bounds = space_bounds(cell);
    // Floor that is two cells wide is traced as a room, so a square passage is a cell that was
    // halved.
    bool is_halved = cell->identity.kind == SPACE_PASSAGE && bounds.w == bounds.h &&
                     space_cell_count(cell) == bounds.w * bounds.h;
    return graph->is_traced && (bounds.w * bounds.h == 1 || is_halved) &&
           bucket_at(links, space)->len == 2;
}

// Each part that has no way in starts where its key does.
bool *unlinked_starts(const Graph *graph) {
    int count = space_count(graph);
    bool *starts = g_new0(bool, count + 1);
    g_autofree int *firsts = ints_new(count, NONE);
    g_autoptr(UnionFind) parts = union_find_new(count + 1);
    FOR_EACH (const Link, link, graph->links)
        if (link_is_inner(link) || link_is_entrance(link))
            union_find_join(parts, end_is_space(link->from) ? link->from : count,
                            end_is_space(link->to) ? link->to : count);
    for (int i = 0; i < count; i++) {
        int *first = &firsts[union_find_root(parts, i)];
        int number = space_at(graph, i)->identity.number;
        if (space_at(graph, i)->floor.dug_for == NONE &&
            union_find_root(parts, i) != union_find_root(parts, count) &&
            (*first == NONE || (number && (number < space_at(graph, *first)->identity.number ||
                                           !space_at(graph, *first)->identity.number))))
            *first = i;
    }
    for (int i = 0; i < count; i++)
        if (firsts[i] != NONE)
            starts[firsts[i]] = true;
    return starts;
}

// Where another tool gives a secret door a cell to itself, that cell would give it away.
bool *known_links(const Graph *graph, const bool *found) {
    bool *is_known = g_new0(bool, link_count(graph) + 1);
    for (int i = 0; i < link_count(graph); i++)
        is_known[i] = !link_at(graph, i)->way.secret || (found && found[i]);
    g_autoptr(Buckets) links = graph->is_traced ? links_by_space(graph) : NULL;
    for (int i = 0; links && i < space_count(graph); i++) {
        const GArray *ways = bucket_at(links, i);
        for (int end = 0; is_door_cell(graph, links, i) && end < 2; end++)
            if (link_at(graph, AT(ways, int, end))->way.kind == SYMBOL_OPEN &&
                link_at(graph, AT(ways, int, !end))->way.secret)
                is_known[AT(ways, int, end)] &= is_known[AT(ways, int, !end)];
    }
    return is_known;
}

bool feature_is_concealed(const Feature *feature) {
    return feature->secret || feature->kind == SYMBOL_TRAP || feature->kind == SYMBOL_COVERED_PIT;
}
