#include "prop/builtin_index.h"

#include "base/array.h"
#include "base/assets.h"
#include "base/words.h"

#include <pthread.h>
#include <string.h>

const char *const SECTION_NAMES[] = {"props", "groups", "interiors", NULL};

static BuiltinEntry *add_entry(BuiltinIndex *index, int section, const Asset *file,
                               const char *line) {
    char *name = g_strndup(line + 2, strcspn(line + 2, ":\n"));
    BuiltinEntry *entry = g_new(BuiltinEntry, 1);
    *entry = (BuiltinEntry){.name = name, .file = file->name, .text = line};
    // A fault here is one of the build, and any test meets it.
    if (section == NONE || !g_hash_table_insert(index->by_name[section], name, entry))
        g_error("%s.yaml: '%s' is in no section, or is defined twice", file->name, name);
    g_ptr_array_add(index->names[section], name);
    return entry;
}

static void add_file(BuiltinIndex *index, const Asset *file) {
    int section = NONE;
    BuiltinEntry *entry = NULL;
    for (const char *line = (const char *)file->data; *line;) {
        const char *end = line + strcspn(line, "\n");
        end += *end != '\0';
        if (g_ascii_isalpha(*line)) {
            g_autofree char *word = g_strndup(line, strcspn(line, ":\n"));
            section = word_index(word, SECTION_NAMES);
            entry = NULL;
        } else if (line[0] == ' ' && line[1] == ' ' && g_ascii_isalpha(line[2])) {
            entry = add_entry(index, section, file, line);
        }
        if (entry)
            entry->length = end - entry->text;
        line = end;
    }
}

static BuiltinIndex the_index;

static void make_index(void) {
    BuiltinIndex *index = &the_index;
    for (CatalogueSection section = 0; section < SECTION_COUNT; section++) {
        index->by_name[section] = g_hash_table_new(g_str_hash, g_str_equal);
        index->names[section] = g_ptr_array_new();
    }
    for (const Asset *asset = ASSETS; asset->name; asset++)
        if (strcmp(asset->folder, "catalogue") == 0)
            add_file(index, asset);
}

const BuiltinIndex *builtin_index(void) {
    // ThreadSanitizer cannot see the locks of g_once.
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_index);
    return &the_index;
}
