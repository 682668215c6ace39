#include "prop/catalogue.h"

#include "base/words.h"
#include "prop/builtin_index.h"
#include "prop/catalogue_reader.h"
#include "prop/group_read.h"
#include "prop/prop_read.h"

#include <pthread.h>
#include <string.h>

enum { DEEPEST_NESTING = 8, LONGEST_NAME = 60 };

static const char *const NOUNS[] = {"prop", "group", "interior"};

struct Catalogue {
    const Catalogue *beneath; // NULL for the built-in one, whose entries are in its index
    GBytes *holder;           // of the one beneath, unless that is built in
    GHashTable *entries[SECTION_COUNT];
    GPtrArray *names[SECTION_COUNT];
    GPtrArray *memory, *arrays;
};

struct CatalogueReader {
    Catalogue *catalogue;
    GHashTable *nodes[SECTION_COUNT]; // by name; NULL for the built-in catalogue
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

static void *read_entry(CatalogueReader *reader, CatalogueSection section, const char *name,
                        const Node *node, GError **error) {
    if (reader->depth == DEEPEST_NESTING) {
        node_fail(node, error, "'%s' is made of itself, or of parts more than %d deep", name,
                  DEEPEST_NESTING);
        return NULL;
    }
    reader->depth++;
    void *entry = section == SECTION_PROPS    ? (void *)read_prop(reader, name, node, error)
                  : section == SECTION_GROUPS ? (void *)read_group(reader, name, node, error)
                                              : (void *)read_interior(reader, name, node, error);
    reader->depth--;
    return entry;
}

static Catalogue *catalogue_new(const Catalogue *beneath) {
    Catalogue *catalogue = g_new(Catalogue, 1);
    *catalogue =
        (Catalogue){.beneath = beneath,
                    .memory = g_ptr_array_new_with_free_func(g_free),
                    .arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    return catalogue;
}

static CatalogueReader the_builtin_reader;

static void open_builtin_reader(void) {
    the_builtin_reader.catalogue = catalogue_new(NULL);
}

static CatalogueReader *builtin_reader(void) {
    // ThreadSanitizer cannot see the locks of g_once.
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, open_builtin_reader);
    return &the_builtin_reader;
}

const Catalogue *catalogue_builtin(void) {
    return builtin_reader()->catalogue;
}

// A fault here is one of the build, and the test that loads every entry meets it.
static void *read_builtin(CatalogueSection section, const BuiltinEntry *found) {
    g_autoptr(GError) error = NULL;
    g_auto(Warnings) warnings = {0};
    g_autoptr(Document) document = document_parse(
        source_decode(found->name, found->text, found->length, &error), &warnings, &error);
    void *entry = document ? read_entry(builtin_reader(), section, found->name,
                                        node_value(document_root(document), 0), &error)
                           : NULL;
    if (!entry)
        g_error("%s.yaml: %s", found->file, error->message);
    return entry;
}

static const void *find_builtin(CatalogueSection section, const char *key) {
    // Reading an entry finds the ones that it is made of, so the lock is taken again.
    static GRecMutex lock;
    BuiltinEntry *found = g_hash_table_lookup(builtin_index()->by_name[section], key);
    if (found && !g_atomic_pointer_get(&found->entry)) {
        g_rec_mutex_lock(&lock);
        if (!g_atomic_pointer_get(&found->entry))
            g_atomic_pointer_set(&found->entry, read_builtin(section, found));
        g_rec_mutex_unlock(&lock);
    }
    return found ? g_atomic_pointer_get(&found->entry) : NULL;
}

const void *catalogue_find(const Catalogue *catalogue, CatalogueSection section, const char *name) {
    g_autofree char *key = key_of(name);
    const void *entry = NULL;
    for (; catalogue->beneath && !entry; catalogue = catalogue->beneath)
        entry = g_hash_table_lookup(catalogue->entries[section], key);
    return entry ? entry : find_builtin(section, key);
}

static void add_names(const Catalogue *catalogue, CatalogueSection section, GPtrArray *names) {
    if (!catalogue->beneath) {
        g_ptr_array_extend(names, builtin_index()->names[section], NULL, NULL);
        return;
    }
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
    return (!catalogue_is_builtin(reader) && g_hash_table_contains(reader->nodes[section], key)) ||
           catalogue_find(reader->catalogue, section, name);
}

const void *catalogue_need(CatalogueReader *reader, CatalogueSection section, const Node *node,
                           const char *name, GError **error) {
    g_autofree char *key = key_of(name);
    void *kept_name = NULL;
    void *entry_node = NULL;
    GHashTable *entries = reader->catalogue->entries[section];
    if (catalogue_is_builtin(reader) || g_hash_table_contains(entries, key) ||
        !g_hash_table_lookup_extended(reader->nodes[section], key, &kept_name, &entry_node)) {
        const void *entry = catalogue_find(reader->catalogue, section, name);
        if (!entry)
            catalogue_fail_unknown(reader->catalogue, section, node, name, error);
        return entry;
    }
    void *entry = read_entry(reader, section, kept_name, entry_node, error);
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
    CatalogueReader reader = {.catalogue = catalogue_new(beneath)};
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

const Prop *feature_prop(Symbol kind, const Prop *own) {
    return own ? own : find_builtin(SECTION_PROPS, symbol_name(kind));
}
