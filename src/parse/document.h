// A YAML file as a tree whose every node knows where it was typed.
#ifndef ROLLMAP_PARSE_DOCUMENT_H
#define ROLLMAP_PARSE_DOCUMENT_H

#include "parse/source.h"

typedef enum { NODE_TEXT, NODE_LIST, NODE_MAPPING } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    const Source *source; // or NULL for words that come from no file
    Position position;
    int last_line;       // NODE_TEXT: where it ends
    bool is_plain;       // NODE_TEXT: typed without quotes, `|` or `>`
    const char *text;    // NODE_TEXT: never NULL, and empty where no value was typed
    GPtrArray *children; // NODE_LIST: the items; NODE_MAPPING: key, value, key, value...
};

typedef struct Document Document;

// Takes over `source`, which may be NULL after a failure that has set `error`.
Document *document_parse(Source *source, Warnings *warnings, GError **error);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

// The root lives as long as the document.
const Node *document_root(const Document *document);

#endif
