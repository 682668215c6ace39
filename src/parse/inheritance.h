// A theme or style with the chain of files that it extends.
#ifndef ROLLMAP_PARSE_INHERITANCE_H
#define ROLLMAP_PARSE_INHERITANCE_H

#include "parse/document.h"

typedef struct {
    const char *folder; // of the built-in files, as in "themes"
    const char *noun;   // for messages, as in "theme"
} FileKind;

// Where files come from that are not built in.
typedef struct {
    GHashTable *files; // of GBytes, by name: these come before the disk's
    bool is_closed;    // the disk is out of bounds
    GPtrArray *opened; // of text: gains the path of each file that is read from the disk
} FileProvider;

// Loads a built-in name or a path, and what it extends. Returns an array of Document with the
// base first. Without a provider, a path is on the disk.
GPtrArray *inheritance_load(FileKind kind, const char *name, const FileProvider *provider,
                            Warnings *warnings, GError **error);
// The one file that a node of another names, by a built-in name or a path from that other.
Document *load_named_document(FileKind kind, const Node *name, const FileProvider *provider,
                              Warnings *warnings, GError **error);
// A name that is not built in is a usage error, which suggests the nearest that is.
bool check_builtin_name(FileKind kind, const char *name, GError **error);

#endif
