// A YAML file as a tree whose every node knows where it was typed.
#ifndef ROLLMAP_PARSE_DOCUMENT_H
#define ROLLMAP_PARSE_DOCUMENT_H

#include "parse/node.h"

typedef struct Document Document;

// Takes over `source`, which may be NULL after a failure that has set `error`.
Document *document_parse(Source *source, Warnings *warnings, GError **error);
// An empty one, for a reader of another notation to fill. It takes over `source`.
Document *document_new(Source *source);
// Copies the text. With a `parent` of NULL, the node is the root.
Node *document_add_node(Document *document, Node *parent, NodeKind kind, const char *text,
                        Position at);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

// The root lives as long as the document.
const Node *document_root(const Document *document);

#endif
