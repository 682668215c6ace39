// Where each entry of the built-in catalogue stands in its file. Reading them all would take longer
// than rolling and drawing a map, and a map needs few of them.
#ifndef ROLLMAP_PROP_BUILTIN_INDEX_H
#define ROLLMAP_PROP_BUILTIN_INDEX_H

#include "prop/catalogue_section.h"

#include <glib.h>

typedef struct {
    const char *name, *file;
    const char *text; // a YAML mapping with this one entry; not ended by a NUL
    size_t length;
    void *entry; // once it has been read; for the catalogue to set
} BuiltinEntry;

typedef struct {
    GHashTable *by_name[SECTION_COUNT]; // of BuiltinEntry
    GPtrArray *names[SECTION_COUNT];    // in the order of their files
} BuiltinIndex;

// It goes by the layout of those files: a section starts its line, and an entry's name comes after
// two spaces. It is made once, and lasts as long as the program.
const BuiltinIndex *builtin_index(void);

#endif
