#include "theme/town_theme.h"

#include "base/limits.h"
#include "parse/terms.h"

static bool check_words(const Node *list, GError **error) {
    const char *word = NULL;
    for (int i = 0; i < node_count_as_list(list); i++)
        if (!node_read_text(node_item_as_list(list, i), &word, error))
            return false;
    return true;
}

bool town_theme_read(TownTheme *town, const Node *node, GError **error) {
    static const char *const KEYS[] = {"places", "other-names", NULL};
    if (!node)
        return true;
    town->node = node;
    town->places = node_get(node, "places") ? node_get(node, "places") : town->places;
    town->other_names =
        node_get(node, "other-names") ? node_get(node, "other-names") : town->other_names;
    bool ok = node_check_mapping(node, KEYS, error) &&
              node_check_mapping(town->places, NULL, error) &&
              node_check_mapping(town->other_names, NULL, error);
    int fewest = 0;
    for (int i = 0; ok && i < node_count(town->places); i++) {
        Span count = {0};
        ok = node_read_span(node_value(town->places, i), 0, LIMIT_BUILDINGS, &count, error);
        fewest += count.first;
    }
    for (int i = 0; ok && i < node_count(town->other_names); i++)
        ok = check_words(node_value(town->other_names, i), error);
    return ok &&
           (fewest > 0 ||
            node_fail(
                node, error,
                "a town needs 'places' with at least one building, as in '{tavern: 1, cottage: 2-5}'"));
}

Span town_place_count(const TownTheme *town, int index) {
    Span count = {0};
    node_read_span(node_value(town->places, index), 0, LIMIT_BUILDINGS, &count, NULL);
    return count;
}
