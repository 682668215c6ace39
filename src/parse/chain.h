// Links as people type them: "hall - crypt", "hall -> pit", "gate - yard - keep".
#ifndef ROLLMAP_PARSE_CHAIN_H
#define ROLLMAP_PARSE_CHAIN_H

#include "model/graph.h"
#include "parse/node.h"

typedef struct {
    char *from, *to;
    Way way;
    const Node *node; // where it was typed
} TypedLink;

// An array of TypedLink that frees their names with itself.
GArray *typed_links_new(void);
// Appends the links of "a - b", or of {"a - b": "locked door"}.
bool read_chain(const Node *item, GArray *links, GError **error);

// What to say of a link that has marks such as "-.->", "|text|" or "A[Hall]"; otherwise NULL.
const char *advise_on_mermaid(const char *link);
// Whether a name would be read as a link.
bool name_holds_dash(const char *name);
// Whether a name reads back whole from within a chain.
bool name_suits_chain(const char *name);

#endif
