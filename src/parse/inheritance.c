#include "parse/inheritance.h"

#include "base/array.h"
#include "base/assets.h"
#include "base/words.h"
#include "parse/node.h"

#include <string.h>

enum { MOST_FILES = 16 };

bool check_builtin_name(FileKind kind, const char *name, GError **error) {
    g_autofree const char **names = asset_names(kind.folder);
    return choose_word(kind.noun, name, names, error) != NONE;
}

static Source *read_document(const char *path, const FileProvider *provider, GError **error) {
    if (provider && !g_ptr_array_find_with_equal_func(provider->opened, path, g_str_equal, NULL))
        g_ptr_array_add(provider->opened, g_strdup(path));
    return source_read(path, error);
}

// `near` is the file that names this one, or NULL.
static Source *open_file(FileKind kind, const char *name, const char *near,
                         const FileProvider *provider, GError **error) {
    const Asset *asset = asset_find(kind.folder, name);
    if (asset) {
        g_autofree char *label = g_strdup_printf("built-in %s %s", kind.noun, asset->name);
        return source_decode(label, (const char *)asset->data, asset->size, error);
    }
    GBytes *given = provider ? g_hash_table_lookup(provider->files, name) : NULL;
    if (given)
        return source_decode(name, g_bytes_get_data(given, NULL), g_bytes_get_size(given), error);
    if (provider && provider->is_closed) {
        check_builtin_name(kind, name, error);
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(near ? near : ".");
    bool as_given = g_path_is_absolute(name) || strcmp(folder, ".") == 0;
    g_autofree char *path = as_given ? g_strdup(name) : g_build_filename(folder, name, NULL);
    if (strpbrk(name, "./") || g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return read_document(path, provider, error);
    g_autofree char *file = g_strconcat(path, ".yaml", NULL);
    if (g_file_test(file, G_FILE_TEST_IS_REGULAR))
        fail(error, ERROR_USAGE, "unknown %s '%s'; did you mean the file '%s.yaml'?", kind.noun,
             name, name);
    else
        check_builtin_name(kind, name, error);
    return NULL;
}

Document *load_named_document(FileKind kind, const Node *name, const FileProvider *provider,
                              Warnings *warnings, GError **error) {
    const char *text = "";
    if (!node_read_text(name, &text, error))
        return NULL;
    g_autoptr(GError) cause = NULL;
    Source *source = open_file(kind, text, name->source->name, provider, &cause);
    if (!source)
        node_fail(name, error, "%s", cause->message);
    return document_parse(source, warnings, error);
}

GPtrArray *inheritance_load(FileKind kind, const char *name, const FileProvider *provider,
                            Warnings *warnings, GError **error) {
    g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func((GDestroyNotify)document_free);
    Document *document =
        document_parse(open_file(kind, name, NULL, provider, error), warnings, error);
    while (document) {
        g_ptr_array_insert(documents, 0, document);
        const Node *extend = node_get(document_root(document), "extend");
        if (!extend)
            return g_steal_pointer(&documents);
        if (documents->len == MOST_FILES) {
            node_fail(extend, error, "%ss extend each other in a circle, or over %d deep",
                      kind.noun, MOST_FILES);
            return NULL;
        }
        document = load_named_document(kind, extend, provider, warnings, error);
    }
    return NULL;
}
