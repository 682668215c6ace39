#include "theme/hull_theme.h"

#include "parse/terms.h"

static bool read_kind(const Node *node, Role roles, Symbol *kind, GError **error) {
    Way way;
    if (!node_read_way(node, roles, &way, error))
        return false;
    *kind = way.kind;
    return (!way_needs_door(way) && !way.secret) ||
           node_fail(node, error, "name only a kind of way here; each keeps its locks and secrets");
}

bool hull_theme_read(HullTheme *hull, const Node *node, GError **error) {
    static const char *const KEYS[] = {"ways", NULL};
    if (!node)
        return true;
    for (Symbol kind = 0; kind < SYMBOL_COUNT; kind++)
        hull->ways[kind] = kind;
    if (node->kind != NODE_MAPPING)
        return node_read_flag(node, &hull->is_set, error);
    hull->is_set = true;
    const Node *ways = node_get(node, "ways");
    bool ok = node_check_mapping(node, KEYS, error) && node_check_mapping(ways, NULL, error);
    for (int i = 0; ok && i < node_count(ways); i++) {
        Symbol kind = SYMBOL_OPEN;
        // A flight can only give way to another, as nothing else joins two levels.
        ok = read_kind(node_key(ways, i), ROLE_DOORWAY | ROLE_FLIGHT, &kind, error) &&
             read_kind(node_value(ways, i),
                       symbol_is(kind, ROLE_FLIGHT) ? ROLE_FLIGHT : ROLE_DOORWAY, &hull->ways[kind],
                       error);
    }
    return ok;
}
