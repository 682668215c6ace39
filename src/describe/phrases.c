#include "describe/phrases.h"

#include "base/words.h"
#include "parse/document.h"

#include <string.h>

const FileKind PHRASE_FILES = {.folder = "phrases", .noun = "language"};

// A translation that was whole when it was written gets no warning for lacking these.
static const char *const PHRASES_ADDED_LATER[] = {
    "sheet.first-made",    "symbols.airlock",  "symbols.gulf",        "symbols.gantry",
    "symbols.slope",       "symbols.rise",     "symbols.collapse",    "key.opener",
    "key.opener-with-key", "key.holds-opener", "key.holds-opener-of", "key.way-note",
    "key.flight-note",     "key.far-secret",   "key.far-state"};
static const char *const GROUPS_ADDED_LATER[] = {"courses.", "town.", "key.trapdoor."};

struct Phrases {
    GHashTable *texts;    // by key
    const char *prefix;   // of the keys to try first, or NULL
    const Phrases *plain; // the first of the variants, which lie in one array
};

enum { VARIANT_PLAIN, VARIANT_OUTDOORS, VARIANT_HULL, VARIANT_COUNT };
static const char HULL_PREFIX[] = "hull.";
static const char *const PREFIXES[VARIANT_COUNT] = {
    [VARIANT_OUTDOORS] = "outdoors.", [VARIANT_HULL] = HULL_PREFIX};

// With `replaced`, only known phrases are taken, and each is noted there.
static void add_phrases(Phrases *phrases, const char *key, const Node *node, GHashTable *replaced,
                        Warnings *warnings) {
    if (node->kind == NODE_TEXT && replaced && !g_hash_table_contains(phrases->texts, key) &&
        !g_str_has_prefix(key, "units.") && !g_str_has_prefix(key, "places.") &&
        !g_str_has_prefix(key, "storeys.")) {
        if (strcmp(key, "extend") != 0)
            node_warn(node, warnings,
                      "'%s' is no phrase; 'rollmap show language en' prints them all", key);
    } else if (node->kind == NODE_TEXT) {
        g_hash_table_insert(phrases->texts, g_strdup(key), g_strdup(node->text));
        if (replaced)
            g_hash_table_add(replaced, g_strdup(key));
    }
    for (int i = 0; i < node_count(node); i++) {
        bool is_list = node->kind == NODE_LIST;
        g_autofree char *name =
            is_list ? g_strdup(digits_of(i).text) : word_slug(node_key(node, i)->text);
        g_autofree char *inner = g_strconcat(key, *key ? "." : "", name, NULL);
        add_phrases(phrases, inner, is_list ? node_item(node, i) : node_value(node, i), replaced,
                    warnings);
    }
}

// Where a file words a phrase but not its form for a hull, its own words serve there too, so that
// no English gets into a translation that is older than hulls.
static void add_file(Phrases *phrases, const Node *root, GHashTable *replaced, Warnings *warnings) {
    g_autoptr(GHashTable) own = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    add_phrases(phrases, "", root, own, warnings);
    g_autofree const char **keys = (const char **)g_hash_table_get_keys_as_array(own, NULL);
    for (const char **key = keys; *key; key++) {
        g_hash_table_add(replaced, g_strdup(*key));
        g_autofree char *in_hull = g_strconcat(HULL_PREFIX, *key, NULL);
        if (!g_hash_table_contains(phrases->texts, in_hull) || g_hash_table_contains(own, in_hull))
            continue;
        g_hash_table_insert(phrases->texts, g_strdup(in_hull),
                            g_strdup(g_hash_table_lookup(phrases->texts, *key)));
        g_hash_table_add(replaced, g_strdup(in_hull));
    }
}

static bool translate(Phrases *phrases, const char *language, const FileProvider *provider,
                      Warnings *warnings, GError **error) {
    g_autoptr(GPtrArray) documents =
        inheritance_load(PHRASE_FILES, language, provider, warnings, error);
    g_autoptr(GHashTable) replaced = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; documents && i < documents->len; i++) {
        if (!node_check_mapping(document_root(documents->pdata[i]), NULL, error))
            return false;
        add_file(phrases, document_root(documents->pdata[i]), replaced, warnings);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(PHRASES_ADDED_LATER); i++)
        g_hash_table_add(replaced, g_strdup(PHRASES_ADDED_LATER[i]));
    GHashTableIter all;
    g_hash_table_iter_init(&all, phrases->texts);
    for (void *key = NULL; g_hash_table_iter_next(&all, &key, NULL);)
        for (size_t i = 0; i < G_N_ELEMENTS(GROUPS_ADDED_LATER); i++)
            if (g_str_has_prefix(key, GROUPS_ADDED_LATER[i]))
                g_hash_table_add(replaced, g_strdup(key));
    guint lacking = g_hash_table_size(phrases->texts) - g_hash_table_size(replaced);
    if (documents && lacking)
        warn(
            warnings,
            "%s lacks %u of the phrases, which stay in English; 'extend: en' says that this is meant",
            language, lacking);
    return documents != NULL;
}

Phrases *phrases_load(const char *language, const FileProvider *provider, Warnings *warnings,
                      GError **error) {
    g_autoptr(GPtrArray) documents =
        inheritance_load(PHRASE_FILES, "en", provider, warnings, error);
    if (!documents)
        return NULL;
    g_autoptr(Phrases) phrases = g_new0(Phrases, VARIANT_COUNT);
    GHashTable *texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int i = 0; i < VARIANT_COUNT; i++)
        phrases[i] = (Phrases){.texts = texts, .prefix = PREFIXES[i], .plain = phrases};
    add_phrases(phrases, "", document_root(documents->pdata[0]), NULL, warnings);
    return same_word(language, "en") || translate(phrases, language, provider, warnings, error)
               ? g_steal_pointer(&phrases)
               : NULL;
}

const Phrases *phrases_for_graph(const Phrases *phrases, const Graph *graph) {
    return &phrases->plain[graph_is_country(graph)       ? VARIANT_OUTDOORS
                           : level_at(graph, 1).has_hull ? VARIANT_HULL
                                                         : VARIANT_PLAIN];
}

void phrases_free(Phrases *phrases) {
    if (!phrases)
        return;
    g_hash_table_unref(phrases->texts);
    g_free(phrases);
}

const char *phrase(const Phrases *phrases, const char *key_format, ...) {
    va_list arguments;
    va_start(arguments, key_format);
    g_autofree char *key = g_strdup_vprintf(key_format, arguments);
    va_end(arguments);
    g_autofree char *special = phrases->prefix ? g_strconcat(phrases->prefix, key, NULL) : NULL;
    const char *text = special ? g_hash_table_lookup(phrases->texts, special) : NULL;
    return text ? text : g_hash_table_lookup(phrases->texts, key);
}

const char *phrase_for_count(const Phrases *phrases, const char *key, int count) {
    const char *none = count == 0 ? phrase(phrases, "%s.none", key) : NULL;
    return none ? none : phrase(phrases, "%s.%s", key, count == 1 ? "one" : "many");
}

// One pass, so that braces in what is filled in stay as they are.
char *phrase_fill(const char *text, const Blank *blanks) {
    GString *out = g_string_new(NULL);
    while (*text) {
        const Blank *blank = blanks;
        size_t length = *text == '{' ? strcspn(text + 1, "}") : 0;
        while (length && blank->name &&
               (strlen(blank->name) != length || strncmp(blank->name, text + 1, length) != 0))
            blank++;
        if (length && blank->name && text[length + 1]) {
            g_string_append(out, blank->text ? blank->text : "");
            text += length + 2;
        } else {
            g_string_append_c(out, *text++);
        }
    }
    return g_string_free(out, FALSE);
}

char *phrase_counting(const Phrases *phrases, const char *key, int count, const char *place) {
    const char *word = phrase(phrases, "numbers.%d", count);
    Digits digits = digits_of(count);
    return phrase_fill(phrase_for_count(phrases, key, count),
                       BLANKS({"count", word ? word : digits.text}, {"place", place}));
}

char *phrase_list(const Phrases *phrases, const GPtrArray *items) {
    char *list = g_strdup(items->len ? items->pdata[0] : "");
    for (guint i = 1; i < items->len; i++) {
        g_autofree char *first = list;
        list = phrase_fill(phrase(phrases, "list.%s", i + 1 < items->len ? "more" : "last"),
                           BLANKS({"first", first}, {"next", items->pdata[i]}));
    }
    return list;
}
