#include "parse/node.h"

#include "base/array.h"
#include "base/words.h"

int node_count(const Node *node) {
    if (!node || node->kind == NODE_TEXT)
        return 0;
    return (int)node->children->len / (node->kind == NODE_MAPPING ? 2 : 1);
}

const Node *node_item(const Node *list, int index) {
    return list->children->pdata[index];
}

const Node *node_key(const Node *mapping, int index) {
    return node_item(mapping, 2 * index);
}

const Node *node_value(const Node *mapping, int index) {
    return node_item(mapping, 2 * index + 1);
}

const Node *node_get(const Node *mapping, const char *key) {
    for (int i = 0; mapping && mapping->kind == NODE_MAPPING && i < node_count(mapping); i++)
        if (same_word(node_key(mapping, i)->text, key))
            return node_value(mapping, i);
    return NULL;
}

static bool is_left_out(const Node *node) {
    return !node || (node->kind == NODE_TEXT && !*node->text);
}

int node_count_as_list(const Node *node) {
    if (is_left_out(node))
        return 0;
    return node->kind == NODE_LIST ? node_count(node) : 1;
}

const Node *node_item_as_list(const Node *node, int index) {
    return node->kind == NODE_LIST ? node_item(node, index) : node;
}

bool node_fail(const Node *node, GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!node->source)
        return fail(error, ERROR_USAGE, "%s", message);
    return source_fail(node->source, node->position, message, error);
}

bool node_fail_unknown(const Node *node, const char *what, const char *word,
                       const char *const *names, GError **error) {
    g_autofree char *message = unknown_word_message(what, word, names);
    return node_fail(node, error, "%s", message);
}

void node_warn(const Node *node, Warnings *warnings, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    source_warn(node->source->name, node->position, warnings, "%s", message);
}

// In {text: one, two} the comma ends the text, and `two` becomes a key without a value.
static bool is_rest_of_text(const Node *mapping, int index) {
    return index > 0 && is_left_out(node_value(mapping, index)) &&
           node_key(mapping, index)->position.line == node_value(mapping, index - 1)->position.line;
}

bool node_check_mapping(const Node *node, const char *const *keys, GError **error) {
    if (is_left_out(node))
        return true;
    if (node->kind != NODE_MAPPING)
        return node_fail(node, error, "expected lines of 'key: value' here, not %s",
                         node->kind == NODE_LIST ? "a list" : "plain text");
    for (int i = 0; keys && i < node_count(node); i++) {
        const Node *key = node_key(node, i);
        if (word_index(key->text, keys) != NONE)
            continue;
        if (is_rest_of_text(node, i))
            return node_fail(key, error, "inside { }, a comma ends the text; put it in quotes");
        return node_fail_unknown(key, "key", key->text, keys, error);
    }
    return true;
}

bool node_read_text(const Node *node, const char **text, GError **error) {
    if (!node)
        return true;
    if (node->kind != NODE_TEXT)
        return node_fail(node, error, "expected text here; put it in quotes if it %s",
                         node->kind == NODE_LIST ? "starts with '['" : "holds ': '");
    *text = node->text;
    return true;
}

bool node_read_int(const Node *node, int min, int max, int *value, GError **error) {
    return !node || parse_int(node->text, min, max, value) ||
           node_fail(node, error, "expected a whole number from %d to %d here", min, max);
}

bool node_read_number(const Node *node, double min, double max, double *value, GError **error) {
    if (!node)
        return true;
    char *end = NULL;
    double number = g_ascii_strtod(node->text, &end);
    if (end == node->text || *end || !(number >= min && number <= max))
        return node_fail(node, error, "expected a number from %g to %g here", min, max);
    *value = number;
    return true;
}

bool node_read_flag(const Node *node, bool *flag, GError **error) {
    static const char *const NO_THEN_YES[] = {"no", "yes", "false", "true", "off", "on", NULL};
    if (!node)
        return true;
    int index = word_index(node->text, NO_THEN_YES);
    if (index == NONE)
        return node_fail(node, error, "expected yes or no here");
    *flag = index % 2 == 1;
    return true;
}

bool node_read_choice(const Node *node, const char *what, const char *const *names, int *choice,
                      GError **error) {
    const char *word = NULL;
    if (!node_read_text(node, &word, error))
        return false;
    if (!word)
        return true;
    int index = word_index(word, names);
    if (index == NONE)
        return node_fail_unknown(node, what, word, names, error);
    *choice = index;
    return true;
}
