#include "parse/chain.h"

#include "parse/terms.h"

#include <string.h>

// A lone hyphen parts two names only between spaces, since names may hold hyphens too.
static const char DASH[] = "\\s*(<-+>|-+>|[–—]>|→|--+|[‒–—―−]|(?<=\\s)[-‐‑](?=\\s|$))\\s*";

static void clear_link(TypedLink *link) {
    g_free(link->from);
    g_free(link->to);
}

GArray *typed_links_new(void) {
    GArray *links = ARRAY_OF(TypedLink);
    g_array_set_clear_func(links, (GDestroyNotify)clear_link);
    return links;
}

// Names, with the dashes between them.
static char **split_at_dashes(const char *text) {
    static GRegex *dash;
    if (g_once_init_enter(&dash))
        g_once_init_leave(&dash, g_regex_new(DASH, 0, 0, NULL));
    return g_regex_split(dash, text, 0);
}

bool name_holds_dash(const char *name) {
    g_autofree char *padded = g_strconcat(" ", name, " ", NULL);
    g_auto(GStrv) pieces = split_at_dashes(padded);
    return g_strv_length(pieces) > 1;
}

bool name_suits_chain(const char *name) {
    return !name_holds_dash(name) && g_unichar_isalnum(g_utf8_get_char(name)) &&
           !g_str_has_suffix(name, " ");
}

static bool has_mermaid_mark(const char *text) {
    static GRegex *mark;
    if (g_once_init_enter(&mark))
        g_once_init_leave(
            &mark,
            g_regex_new("-\\.+-|==[=>]|--+>?\\s*\\||\\w(\\[.*]|\\(\\(.*\\)|\\{.*})|--+>?.*\\s&\\s",
                        0, 0, NULL));
    return g_regex_match(mark, text, 0, NULL);
}

const char *advise_on_mermaid(const char *link) {
    return has_mermaid_mark(link)
               ? "this link is in Mermaid's notation; give the chart itself, from its line 'flowchart TD' on, or write links here as 'hall - crypt: secret door'"
               : NULL;
}

// `words` may be NULL.
static bool read_chain_with(const Node *names, const Node *words, GArray *links, GError **error) {
    const char *text = "";
    Way way = {.kind = SYMBOL_DOOR};
    if (!node_read_text(names, &text, error) || !node_read_link_way(words, &way, error))
        return false;
    g_auto(GStrv) pieces = split_at_dashes(text);
    int count = (int)g_strv_length(pieces);
    bool is_whole = count >= 3 && count % 2 == 1;
    for (int i = 0; is_whole && i < count; i += 2)
        is_whole = *pieces[i] != '\0';
    if (!is_whole && advise_on_mermaid(text))
        return node_fail(names, error, "%s", advise_on_mermaid(text));
    if (!is_whole)
        return node_fail(
            names, error,
            "a link is two rooms with a dash and spaces between them, as in 'hall - crypt'");
    for (int i = 0; i + 2 < count; i += 2) {
        TypedLink link = {
            .from = g_strdup(pieces[i]), .to = g_strdup(pieces[i + 2]), .way = way, .node = names};
        const char *dash = pieces[i + 1];
        link.way.one_way |= *dash != '<' && (g_str_has_suffix(dash, ">") || strcmp(dash, "→") == 0);
        g_array_append_val(links, link);
    }
    return true;
}

bool read_chain(const Node *item, GArray *links, GError **error) {
    if (item->kind != NODE_MAPPING)
        return read_chain_with(item, NULL, links, error);
    for (int i = 0; i < node_count(item); i++)
        if (!read_chain_with(node_key(item, i), node_value(item, i), links, error))
            return false;
    return true;
}
