#include "prop/catalogue.h"

#include "base/assets.h"
#include "base/words.h"
#include "prop/catalogue_reader.h"
#include "prop/group_read.h"
#include "prop/prop_read.h"

#include <string.h>

enum { DEEPEST_NESTING = 8, LONGEST_NAME = 60 };

const char *const SECTION_NAMES[] = {"props", "groups", "interiors", NULL};
static const char *const NOUNS[] = {"prop", "group", "interior"};

struct Catalogue {
    const Catalogue *beneath; // NULL for the built-in one
    GBytes *holder;           // of the one beneath, unless that is built in
    GHashTable *entries[SECTION_COUNT];
    GPtrArray *names[SECTION_COUNT];
    GPtrArray *memory, *arrays;
};

struct CatalogueReader {
    Catalogue *catalogue;
    GHashTable *nodes[SECTION_COUNT]; // by name
    int depth;
};

static char *key_of(const char *name) {
    return g_strdelimit(g_ascii_strdown(name, -1), " _", '-');
}

void *catalogue_keep(CatalogueReader *reader, void *memory) {
    g_ptr_array_add(reader->catalogue->memory, memory);
    return memory;
}

GArray *catalogue_keep_array(CatalogueReader *reader, GArray *array) {
    g_ptr_array_add(reader->catalogue->arrays, array);
    return array;
}

bool catalogue_is_builtin(const CatalogueReader *reader) {
    return reader->catalogue->beneath == NULL;
}

const void *catalogue_find(const Catalogue *catalogue, CatalogueSection section, const char *name) {
    g_autofree char *key = key_of(name);
    const void *entry = NULL;
    for (; catalogue && !entry; catalogue = catalogue->beneath)
        entry = g_hash_table_lookup(catalogue->entries[section], key);
    return entry;
}

static void add_names(const Catalogue *catalogue, CatalogueSection section, GPtrArray *names) {
    if (catalogue->beneath)
        add_names(catalogue->beneath, section, names);
    for (guint i = 0; i < catalogue->names[section]->len; i++) {
        char *name = catalogue->names[section]->pdata[i];
        if (!catalogue_find(catalogue->beneath, section, name))
            g_ptr_array_add(names, name);
    }
}

const char **catalogue_names(const Catalogue *catalogue, CatalogueSection section) {
    GPtrArray *names = g_ptr_array_new();
    add_names(catalogue, section, names);
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}

bool catalogue_fail_unknown(const Catalogue *catalogue, CatalogueSection section, const Node *node,
                            const char *name, GError **error) {
    g_autofree const char **names = catalogue_names(catalogue, section);
    if (nearest_word(name, names))
        return node_fail_unknown(node, NOUNS[section], name, names, error);
    return node_fail(node, error, "unknown %s '%s'; 'rollmap list %s' names them all",
                     NOUNS[section], name, SECTION_NAMES[section]);
}

bool catalogue_will_have(const CatalogueReader *reader, CatalogueSection section,
                         const char *name) {
    g_autofree char *key = key_of(name);
    return g_hash_table_contains(reader->nodes[section], key) ||
           catalogue_find(reader->catalogue, section, name);
}

static void *read_entry(CatalogueReader *reader, CatalogueSection section, const char *name,
                        const Node *node, GError **error) {
    if (section == SECTION_PROPS)
        return read_prop(reader, name, node, error);
    if (section == SECTION_GROUPS)
        return read_group(reader, name, node, error);
    return read_interior(reader, name, node, error);
}

const void *catalogue_need(CatalogueReader *reader, CatalogueSection section, const Node *node,
                           const char *name, GError **error) {
    g_autofree char *key = key_of(name);
    void *kept_name = NULL;
    void *entry_node = NULL;
    GHashTable *entries = reader->catalogue->entries[section];
    if (g_hash_table_contains(entries, key) ||
        !g_hash_table_lookup_extended(reader->nodes[section], key, &kept_name, &entry_node)) {
        const void *entry = catalogue_find(reader->catalogue, section, name);
        if (!entry)
            catalogue_fail_unknown(reader->catalogue, section, node, name, error);
        return entry;
    }
    if (reader->depth == DEEPEST_NESTING) {
        node_fail(node, error, "'%s' is made of itself, or of parts more than %d deep", name,
                  DEEPEST_NESTING);
        return NULL;
    }
    reader->depth++;
    void *entry = read_entry(reader, section, kept_name, entry_node, error);
    reader->depth--;
    if (entry)
        g_hash_table_insert(entries, kept_name, entry);
    return entry;
}

static bool list_entries(CatalogueReader *reader, CatalogueSection section, const Node *mapping,
                         GError **error) {
    if (!node_check_mapping(mapping, NULL, error))
        return false;
    for (int i = 0; i < node_count(mapping); i++) {
        const Node *key = node_key(mapping, i);
        char *name = catalogue_keep(reader, key_of(key->text));
        size_t length = strspn(name, G_CSET_a_2_z G_CSET_DIGITS "-");
        if (!g_ascii_isalpha(*name) || name[length] || length > LONGEST_NAME)
            return node_fail(
                key, error,
                "a %s's name is a letter and up to %d letters, digits and hyphens, from a to z",
                NOUNS[section], LONGEST_NAME - 1);
        bool is_new = !g_hash_table_contains(reader->nodes[section], name);
        if (!is_new && catalogue_is_builtin(reader))
            return node_fail(key, error, "the %s '%s' is in two files", NOUNS[section], name);
        g_hash_table_insert(reader->nodes[section], name, mapping->children->pdata[2 * i + 1]);
        if (is_new)
            g_ptr_array_add(reader->catalogue->names[section], name);
    }
    return true;
}

static void catalogue_free(Catalogue *catalogue) {
    for (int section = 0; section < SECTION_COUNT; section++) {
        g_hash_table_unref(catalogue->entries[section]);
        g_ptr_array_unref(catalogue->names[section]);
    }
    g_ptr_array_unref(catalogue->memory);
    g_ptr_array_unref(catalogue->arrays);
    g_bytes_unref(catalogue->holder);

    g_free(catalogue);
}

static Catalogue *read_catalogue(const Catalogue *beneath, const GArray *roots, GError **error) {
    CatalogueReader reader = {.catalogue = g_new(Catalogue, 1)};
    *reader.catalogue =
        (Catalogue){.beneath = beneath,
                    .memory = g_ptr_array_new_with_free_func(g_free),
                    .arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    bool ok = true;
    for (CatalogueSection section = 0; section < SECTION_COUNT; section++) {
        reader.catalogue->entries[section] = g_hash_table_new(g_str_hash, g_str_equal);
        reader.catalogue->names[section] = g_ptr_array_new();
        reader.nodes[section] = g_hash_table_new(g_str_hash, g_str_equal);
        for (guint i = 0; ok && i < roots->len; i++)
            ok = list_entries(&reader, section,
                              node_get(AT(roots, const Node *, i), SECTION_NAMES[section]), error);
    }
    for (CatalogueSection section = 0; section < SECTION_COUNT; section++) {
        const GPtrArray *names = reader.catalogue->names[section];
        for (guint i = 0; ok && i < names->len; i++)
            ok = catalogue_need(&reader, section, NULL, names->pdata[i], error) != NULL;
    }
    for (CatalogueSection section = 0; section < SECTION_COUNT; section++)
        g_hash_table_unref(reader.nodes[section]);
    if (!ok)
        g_clear_pointer(&reader.catalogue, catalogue_free);
    return reader.catalogue;
}

bool has_catalogue(const Node *root) {
    for (CatalogueSection section = 0; section < SECTION_COUNT; section++)
        if (node_get(root, SECTION_NAMES[section]))
            return true;
    return false;
}

GBytes *catalogue_read(GBytes *beneath, const GArray *roots, GError **error) {
    Catalogue *catalogue = read_catalogue(catalogue_in(beneath), roots, error);
    if (!catalogue)
        return NULL;
    catalogue->holder = beneath ? g_bytes_ref(beneath) : NULL;
    return g_bytes_new_with_free_func(catalogue, sizeof *catalogue, (GDestroyNotify)catalogue_free,
                                      catalogue);
}

// A fault here is one of the build, and any test meets it.
static void *read_builtin(void *unused G_GNUC_UNUSED) {
    g_autoptr(GError) error = NULL;
    g_auto(Warnings) warnings = {0};
    g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func((GDestroyNotify)document_free);
    g_autoptr(GArray) roots = ARRAY_OF(const Node *);
    for (const Asset *asset = ASSETS; asset->name && !error; asset++) {
        if (strcmp(asset->folder, "catalogue") != 0)
            continue;
        Document *document = document_parse(
            source_decode(asset->name, (const char *)asset->data, asset->size, &error), &warnings,
            &error);
        if (!document)
            break;
        g_ptr_array_add(documents, document);
        g_array_append_vals(roots, (const Node *[]){document_root(document)}, 1);
    }
    Catalogue *catalogue = error ? NULL : read_catalogue(NULL, roots, &error);
    if (!catalogue)
        g_error("%s", error->message);
    return catalogue;
}

const Catalogue *catalogue_builtin(void) {
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, read_builtin, NULL);
}

const Prop *feature_prop(Symbol kind, const Prop *own) {
    return own ? own
               : g_hash_table_lookup(catalogue_builtin()->entries[SECTION_PROPS],
                                     symbol_name(kind));
}
