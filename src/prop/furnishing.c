#include "prop/furnishing.h"

#include "base/words.h"

#include <string.h>

bool find_furnishing(const Catalogue *catalogue, const char *name, Symbol *symbol,
                     const Prop **prop) {
    bool is_symbol = symbol_find(name, ROLES_FEATURE, symbol);
    const Prop *found = catalogue_find(catalogue, SECTION_PROPS, name);
    *prop = found && (found->definition || !is_symbol) ? found : NULL;
    if (*prop)
        *symbol = found->symbol;
    return is_symbol || found;
}

bool node_read_interior(const Node *node, const Catalogue *catalogue, const Interior **interior,
                        GError **error) {
    const char *name = NULL;
    if (!node_read_text(node, &name, error))
        return false;
    return !name || (*interior = catalogue_find(catalogue, SECTION_INTERIORS, name)) ||
           catalogue_fail_unknown(catalogue, SECTION_INTERIORS, node, name, error);
}

const Interior *find_interior_for(const Catalogue *catalogue, const char *room_name) {
    g_autofree char *plain = g_strndup(room_name, strcspn(room_name, "("));
    g_autofree char *slug = word_slug(plain);
    return catalogue_find(catalogue, SECTION_INTERIORS, slug);
}

const Interior *find_interior_within(const Catalogue *catalogue, const char *room_name) {
    enum { MOST_WORDS = 3, LONGEST_NAME = 200 };
    g_autofree char *plain = g_strndup(room_name, MIN(strcspn(room_name, "("), LONGEST_NAME));
    g_autofree char *valid = g_utf8_make_valid(plain, -1);
    g_autofree char *slug = word_slug(valid);
    g_auto(GStrv) words = g_strsplit(slug, "-", -1);
    int count = (int)g_strv_length(words);
    for (int length = MIN(count, MOST_WORDS); length > 0; length--) {
        for (int first = count - length; first >= 0; first--) {
            const char *run[MOST_WORDS + 1] = {NULL};
            memcpy(run, words + first, length * sizeof *run);
            g_autofree char *name = g_strjoin("-", run[0], run[1], run[2], NULL);
            const Interior *interior = catalogue_find(catalogue, SECTION_INTERIORS, name);
            if (interior)
                return interior;
        }
    }
    return NULL;
}

// Moves past a leading "3 " or "1-3 ".
static bool read_count(const char **text, FurnishingRange *range) {
    size_t length = strspn(*text, "0123456789-");
    g_autofree char *least = g_strndup(*text, length);
    char *most = strchr(least, '-');
    if (most)
        *most++ = '\0';
    *text += length + strspn(*text + length, " ");
    return parse_int(least, 0, MOST_OF_A_FURNISHING, &range->least) &&
           parse_int(most ? most : least, range->least, MOST_OF_A_FURNISHING, &range->most);
}

static bool find_plural(const Catalogue *catalogue, const char *name, Furnishing *furnishing) {
    static const char *const ENDINGS[] = {"s", "es"};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (!g_str_has_suffix(lower, ENDINGS[i]))
            continue;
        g_autofree char *singular = g_strndup(lower, strlen(lower) - strlen(ENDINGS[i]));
        if (find_furnishing(catalogue, singular, &furnishing->symbol, &furnishing->prop))
            return true;
    }
    return false;
}

static bool read_furnishing(const Node *node, const Catalogue *catalogue, FurnishingRange *range,
                            GError **error) {
    static const char HIDDEN[] = "hidden ";
    const char *text = "";
    if (!node_read_text(node, &text, error))
        return false;
    *range = (FurnishingRange){.furnishing.typed_at = node->position, .least = 1, .most = 1};
    bool counted = g_ascii_isdigit(*text);
    if (counted && !read_count(&text, range))
        return node_fail(node, error, "a count is from 0 to %d, as in '2 barrels' or '1-3 barrels'",
                         MOST_OF_A_FURNISHING);
    range->furnishing.secret = g_ascii_strncasecmp(text, HIDDEN, strlen(HIDDEN)) == 0;
    text += range->furnishing.secret ? strlen(HIDDEN) : 0;
    if (find_furnishing(catalogue, text, &range->furnishing.symbol, &range->furnishing.prop))
        return true;
    if (find_plural(catalogue, text, &range->furnishing)) {
        range->furnishing.fills = !counted;
        return true;
    }
    g_autofree const char **names = symbol_names(ROLES_FEATURE);
    g_autofree const char **props = catalogue_names(catalogue, SECTION_PROPS);
    if (nearest_word(text, names) || nearest_word(text, props))
        return node_fail_unknown(node, "feature", text, nearest_word(text, names) ? names : props,
                                 error);
    return node_fail(
        node, error,
        "unknown feature '%s'; 'rollmap list symbols' and 'rollmap list props' name them all",
        text);
}

bool node_read_furnishings(const Node *node, const Catalogue *catalogue, GArray *ranges,
                           GError **error) {
    for (int i = 0; i < node_count_as_list(node); i++) {
        FurnishingRange range;
        if (!read_furnishing(node_item_as_list(node, i), catalogue, &range, error))
            return false;
        g_array_append_val(ranges, range);
    }
    return true;
}

void furnishings_roll(const GArray *ranges, Random *random, GArray *furnishings) {
    FOR_EACH (const FurnishingRange, range, ranges)
        for (int i = 0, count = random_between(random, range->least, range->most); i < count; i++) {
            Furnishing furnishing = range->furnishing;
            furnishing.is_spare = i >= range->least;
            g_array_append_val(furnishings, furnishing);
        }
}
