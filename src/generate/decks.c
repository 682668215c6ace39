#include "generate/decks.h"

void enclose_in_hull(Graph *graph) {
    for (int level = graph_deepest_level(graph); level >= 1; level--)
        graph_set_level(graph, level,
                        (Level){.name = level_at(graph, level).name,
                                .surround = SURROUND_AIR,
                                .has_hull = true});
    FOR_EACH (Link, link, graph->links)
        if (link_is_entrance(link) && link->way.kind != SYMBOL_DOUBLE_DOOR)
            link->way.kind = link->width > 1 ? SYMBOL_DOUBLE_DOOR : SYMBOL_DOOR;
}

static bool joins_passages(const Graph *graph, const Link *link) {
    return link_is_inner(link) && space_at(graph, link->from)->identity.kind == SPACE_PASSAGE &&
           space_at(graph, link->to)->identity.kind == SPACE_PASSAGE;
}

void apply_hull(Graph *graph, const HullTheme *hull) {
    if (!hull->is_set || graph_is_country(graph))
        return;
    FOR_EACH (Link, link, graph->links) {
        // A deck is flat, so it has no steps.
        if (symbol_is(link->way.kind, ROLE_FLIGHT) && link_is_inner(link) &&
            !link_changes_level(graph, link))
            link->way.kind = SYMBOL_OPEN;
        if (link->way.kind != SYMBOL_OPEN || !joins_passages(graph, link))
            link->way.kind = hull->ways[link->way.kind];
        // A plain door would pinch a wide way to one cell.
        if (link->way.kind == SYMBOL_DOOR && link->width > 1)
            link->way.kind = SYMBOL_DOUBLE_DOOR;
    }
    enclose_in_hull(graph);
}
