// Builds the tree from libyaml's events, adding the limits and checks that libyaml lacks.
#include "parse/document.h"

#include "base/limits.h"
#include "parse/typography.h"

#include <string.h>
#include <yaml.h>

struct Document {
    Source *source;
    GStringChunk *texts;
    GPtrArray *nodes;
    const Node *root;
};

typedef struct {
    Node *node;
    int size, depth; // with aliases expanded
} Subtree;

typedef struct {
    Document *document;
    yaml_parser_t yaml;
    yaml_event_t event;
    GHashTable *anchors; // name to Subtree
    int aliased_nodes;
    const char *cursor; // into the text; it follows the events
    size_t cursor_index;
    Warnings *warnings;
} Parser;

static Position position_of(yaml_mark_t mark) {
    return (Position){(int)mark.line + 1, (int)mark.column + 1};
}

static bool fail_here(const Parser *parser, const char *message, GError **error) {
    return source_fail(parser->document->source, position_of(parser->event.start_mark), message,
                       error);
}

static const char *advice_for(const char *problem, const char *line) {
    if (strchr(line, '\t'))
        return "indent with spaces, not tabs";
    if (strstr(problem, "mapping values"))
        return "put text that holds ': ' in quotes, and check the indentation";
    if (strstr(problem, "',' or"))
        return "close each [ or {, and put text that holds a comma or ': ' in quotes";
    if (strstr(problem, "':'"))
        return "write each line as 'key: value' or '- item'";
    if (strstr(problem, "end of stream"))
        return "close the quotes";
    return "check the indentation, and put text that starts with a sign such as [ or * in quotes";
}

static bool fail_syntax(const Parser *parser, GError **error) {
    const Source *source = parser->document->source;
    const yaml_parser_t *yaml = &parser->yaml;
    const char *problem = yaml->problem ? yaml->problem : "this is not YAML";
    Position at = position_of(yaml->problem_mark);
    if (yaml->error == YAML_READER_ERROR)
        return source_fail_at(
            source, source->text + MIN(yaml->problem_offset, strlen(source->text)), problem, error);
    // What was left open is more help than the place where the parser gave up.
    if (yaml->context && !strstr(yaml->context, "block"))
        at = position_of(yaml->context_mark);
    g_autofree char *line = source_line(source, (int)yaml->problem_mark.line + 1);
    g_autofree char *message = g_strdup_printf("%s; %s", problem, advice_for(problem, line));
    return source_fail(source, at, message, error);
}

static bool advance(Parser *parser, GError **error) {
    yaml_event_delete(&parser->event);
    return yaml_parser_parse(&parser->yaml, &parser->event) || fail_syntax(parser, error);
}

static Node *node_at(const Document *document, NodeKind kind, Position at) {
    Node *node = g_new(Node, 1);
    *node = (Node){.kind = kind,
                   .source = document->source,
                   .position = at,
                   .text = "",
                   .children = kind == NODE_TEXT ? NULL : g_ptr_array_new()};
    g_ptr_array_add(document->nodes, node);
    return node;
}

static Node *node_new(const Parser *parser, NodeKind kind) {
    return node_at(parser->document, kind, position_of(parser->event.start_mark));
}

// `Room #3` is `Room` and a comment, which is seldom what was meant.
static void warn_of_cut_text(Parser *parser, const Node *node) {
    for (; parser->cursor_index < parser->event.end_mark.index && *parser->cursor;
         parser->cursor_index++)
        parser->cursor = g_utf8_next_char(parser->cursor);
    const char *rest = parser->cursor;
    if (rest[0] == ' ' && rest[1] == '#' && g_ascii_isalnum(rest[2]))
        node_warn(node, parser->warnings,
                  "'#' starts a comment, so this reads as '%s'; put the text in quotes to keep it",
                  node->text);
}

// A word processor's quotes round a whole value stand for YAML's own.
static const char *keep_text(const Parser *parser, const char *text, bool is_plain) {
    static const char *const QUOTES[][2] = {{"“", "”"}, {"‘", "’"}, {"„", "“"}};
    GStringChunk *texts = parser->document->texts;
    for (size_t i = 0; is_plain && i < G_N_ELEMENTS(QUOTES); i++) {
        const char *inner = g_str_has_prefix(text, QUOTES[i][0]) ? g_utf8_next_char(text) : NULL;
        if (inner && g_str_has_suffix(inner, QUOTES[i][1]) && !strstr(inner, QUOTES[i][0]))
            return g_string_chunk_insert_len(texts, inner,
                                             (gssize)(strlen(inner) - strlen(QUOTES[i][1])));
    }
    return g_strchomp(g_string_chunk_insert(texts, text));
}

static bool parse_text(Parser *parser, Subtree *tree, GError **error) {
    const char *text = (const char *)parser->event.data.scalar.value;
    bool is_plain = parser->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    Node *node = node_new(parser, NODE_TEXT);
    if (!g_utf8_validate_len(text, parser->event.data.scalar.length, NULL))
        return node_fail(node, error, "this text holds an escape for something that is no letter");
    if (g_utf8_strlen(text, -1) > LIMIT_TEXT_CHARS)
        return node_fail(node, error, "this text passes the limit of %d characters",
                         LIMIT_TEXT_CHARS);
    node->text = keep_text(parser, text, is_plain);
    node->is_plain = is_plain && strcmp(node->text, text) == 0;
    node->last_line = position_of(parser->event.end_mark).line;
    if (is_plain && *text)
        warn_of_cut_text(parser, node);
    *tree = (Subtree){.node = node, .size = 1};
    return true;
}

static bool parse_alias(Parser *parser, int depth, Subtree *tree, GError **error) {
    const Subtree *target = g_hash_table_lookup(parser->anchors, parser->event.data.alias.anchor);
    if (!target)
        return fail_here(parser, "'*' names no anchor; put text that starts with it in quotes",
                         error);
    parser->aliased_nodes += target->size;
    if (parser->aliased_nodes > LIMIT_ALIAS_NODES)
        return fail_here(
            parser, "aliases expand past the limit of " G_STRINGIFY(LIMIT_ALIAS_NODES) " nodes",
            error);
    if (depth + target->depth > LIMIT_NESTING)
        return fail_here(parser, "nested deeper than the limit of " G_STRINGIFY(LIMIT_NESTING),
                         error);
    *tree = *target;
    return true;
}

static bool check_keys_differ(const Node *mapping, GError **error) {
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < node_count(mapping); i++) {
        const Node *key = node_key(mapping, i);
        if (key->kind != NODE_TEXT)
            return node_fail(key, error, "a key must be plain text; put it in quotes");
        char *folded = g_strdelimit(g_ascii_strdown(key->text, -1), " _", '-');
        int first = GPOINTER_TO_INT(g_hash_table_lookup(lines, folded));
        g_hash_table_insert(lines, folded, GINT_TO_POINTER(key->position.line));
        if (first)
            return node_fail(key, error, "'%s' is already given on line %d; keep one of the two",
                             key->text, first);
    }
    return true;
}

static bool parse_node(Parser *parser, int depth, Subtree *tree, GError **error);

static bool parse_collection(Parser *parser, int depth, Subtree *tree, GError **error) {
    if (depth >= LIMIT_NESTING)
        return fail_here(parser, "nested deeper than the limit of " G_STRINGIFY(LIMIT_NESTING),
                         error);
    bool is_list = parser->event.type == YAML_SEQUENCE_START_EVENT;
    Node *node = node_new(parser, is_list ? NODE_LIST : NODE_MAPPING);
    *tree = (Subtree){.node = node, .size = 1, .depth = 1};
    while (advance(parser, error)) {
        if (parser->event.type == (is_list ? YAML_SEQUENCE_END_EVENT : YAML_MAPPING_END_EVENT))
            return is_list || check_keys_differ(node, error);
        Subtree child = {0};
        if (!parse_node(parser, depth + 1, &child, error))
            return false;
        g_ptr_array_add(node->children, child.node);
        tree->size += child.size;
        tree->depth = MAX(tree->depth, child.depth + 1);
    }
    return false;
}

static char *copy_anchor(const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT)
        return g_strdup((const char *)event->data.scalar.anchor);
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return g_strdup((const char *)event->data.sequence_start.anchor);
    return g_strdup((const char *)event->data.mapping_start.anchor);
}

static bool parse_node(Parser *parser, int depth, Subtree *tree, GError **error) {
    if (parser->document->nodes->len >= LIMIT_YAML_VALUES)
        return fail_here(
            parser, "this passes the limit of " G_STRINGIFY(LIMIT_YAML_VALUES) " keys and values",
            error);
    if (parser->event.type == YAML_ALIAS_EVENT)
        return parse_alias(parser, depth, tree, error);
    g_autofree char *anchor = copy_anchor(&parser->event);
    bool ok = parser->event.type == YAML_SCALAR_EVENT
                  ? parse_text(parser, tree, error)
                  : parse_collection(parser, depth, tree, error);
    if (ok && anchor)
        g_hash_table_insert(parser->anchors, g_steal_pointer(&anchor),
                            g_memdup2(tree, sizeof *tree));
    return ok;
}

static bool advance_twice(Parser *parser, GError **error) {
    for (int i = 0; i < 2; i++)
        if (!advance(parser, error))
            return false;
    return true;
}

static bool parse_stream(Parser *parser, GError **error) {
    if (!advance_twice(parser, error))
        return false;
    if (parser->event.type == YAML_STREAM_END_EVENT)
        return source_fail(parser->document->source, (Position){1, 1}, "the file is empty", error);
    Subtree tree = {0};
    if (!advance(parser, error) || !parse_node(parser, 0, &tree, error) ||
        !advance_twice(parser, error))
        return false;
    parser->document->root = tree.node;
    return parser->event.type == YAML_STREAM_END_EVENT ||
           fail_here(parser, "a second document starts here; remove this line", error);
}

Document *document_new(Source *source) {
    Document *document = g_new(Document, 1);
    *document =
        (Document){.source = source, .texts = g_string_chunk_new(4096), .nodes = g_ptr_array_new()};
    return document;
}

Node *document_add_node(Document *document, Node *parent, NodeKind kind, const char *text,
                        Position at) {
    Node *node = node_at(document, kind, at);
    node->text = g_string_chunk_insert_const(document->texts, text);
    if (parent)
        g_ptr_array_add(parent->children, node);
    else
        document->root = node;
    return node;
}

Document *document_parse(Source *source, Warnings *warnings, GError **error) {
    if (!source)
        return NULL;
    source_warn_of_encoding(source, warnings);
    tidy_yaml(source->text);
    g_autoptr(Document) document = document_new(source);
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    Parser parser = {
        .document = document, .anchors = anchors, .cursor = source->text, .warnings = warnings};
    yaml_parser_initialize(&parser.yaml);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)source->text,
                                 strlen(source->text));
    bool ok = parse_stream(&parser, error);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    return ok ? g_steal_pointer(&document) : NULL;
}

void document_free(Document *document) {
    if (!document)
        return;
    for (guint i = 0; i < document->nodes->len; i++) {
        Node *node = document->nodes->pdata[i];
        g_clear_pointer(&node->children, g_ptr_array_unref);
        g_free(node);
    }
    g_ptr_array_unref(document->nodes);
    g_string_chunk_free(document->texts);
    source_free(document->source);
    g_free(document);
}

const Node *document_root(const Document *document) {
    return document->root;
}
