// The nodes of a YAML document, and reading values from them. Each failure points at the user's
// line.
#ifndef ROLLMAP_PARSE_NODE_H
#define ROLLMAP_PARSE_NODE_H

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

// The items of a list or the pairs of a mapping. Text and NULL have none.
int node_count(const Node *node);
const Node *node_item(const Node *list, int index);
const Node *node_key(const Node *mapping, int index);
const Node *node_value(const Node *mapping, int index);
// The value under a key, or NULL; also for what is no mapping.
const Node *node_get(const Node *mapping, const char *key);

// For a value that may be one thing or a list of things. NULL and empty text are an empty list.
int node_count_as_list(const Node *node);
const Node *node_item_as_list(const Node *node, int index);

bool node_fail(const Node *node, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool node_fail_unknown(const Node *node, const char *what, const char *word,
                       const char *const *names, GError **error);
void node_warn(const Node *node, Warnings *warnings, const char *format, ...) G_GNUC_PRINTF(3, 4);

// The functions below accept NULL, for a key that was left out, and then leave the value alone.

// Requires a mapping, whose keys are among `keys` unless that is NULL.
bool node_check_mapping(const Node *node, const char *const *keys, GError **error);
bool node_read_text(const Node *node, const char **text, GError **error);
bool node_read_int(const Node *node, int min, int max, int *value, GError **error);
bool node_read_number(const Node *node, double min, double max, double *value, GError **error);
bool node_read_flag(const Node *node, bool *flag, GError **error);
bool node_read_choice(const Node *node, const char *what, const char *const *names, int *choice,
                      GError **error);

#endif
