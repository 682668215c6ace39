// It takes what Mermaid's grammar does, and a little more where the meaning is plain.
#include "parse/flowchart.h"

#include "base/array.h"
#include "base/limits.h"
#include <string.h>

typedef struct {
    const Source *source;
    Flowchart *chart;
    const char *next;
    Position at;       // of `next`
    GHashTable *nodes; // an id to its index + 1
    int subgraph;      // the innermost that is open, or NONE
    int depth;
    GArray *named; // of int: the nodes named in open subgraphs, with NONE where each began
    GError **error;
} ChartParser;

typedef struct {
    const char *opening, *closing, *other_closing;
    Brackets kind;
} BracketPair;

// The longest come first.
static const BracketPair BRACKET_PAIRS[] = {
    {.opening = "(((", .closing = ")))", .kind = BRACKETS_CIRCLE},
    {.opening = "((", .closing = "))", .kind = BRACKETS_CIRCLE},
    {.opening = "{{", .closing = "}}", .kind = BRACKETS_HEXAGON},
    {.opening = "([", .closing = "])"},
    {.opening = "(-", .closing = "-)"},
    {.opening = "[[", .closing = "]]"},
    {.opening = "[(", .closing = ")]"},
    {.opening = "[/", .closing = "/]", .other_closing = "\\]"},
    {.opening = "[\\", .closing = "\\]", .other_closing = "/]"},
    {.opening = "[", .closing = "]"},
    {.opening = "(", .closing = ")"},
    {.opening = "{", .closing = "}"},
    {.opening = ">", .closing = "]"},
};

static bool starts_with(const char *text, const char *start) {
    return start && strncmp(text, start, strlen(start)) == 0;
}

static void move_to(ChartParser *parser, const char *spot) {
    for (; parser->next < spot; parser->next++)
        parser->at =
            *parser->next == '\n'
                ? (Position){parser->at.line + 1, 1}
                : (Position){parser->at.line, parser->at.column + ((*parser->next & 0xC0) != 0x80)};
}

static bool take(ChartParser *parser, const char *text) {
    bool is_there = starts_with(parser->next, text);
    move_to(parser, parser->next + (is_there ? strlen(text) : 0));
    return is_there;
}

static bool fail_at(const ChartParser *parser, Position at, const char *message) {
    return source_fail(parser->source, at, message, parser->error);
}

// Text pasted from a web page has no-break spaces.
static bool is_space(const char *text) {
    return *text != '\n' && g_unichar_isspace(g_utf8_get_char(text));
}

// Stays on its line, and passes a comment.
static void skip_spaces(ChartParser *parser) {
    while (is_space(parser->next))
        move_to(parser, g_utf8_next_char(parser->next));
    if (starts_with(parser->next, "%%"))
        move_to(parser, parser->next + strcspn(parser->next, "\n"));
}

static void skip_lines(ChartParser *parser) {
    for (skip_spaces(parser); take(parser, "\n");)
        skip_spaces(parser);
}

// Keeps what lies between `next` and `end`, and moves there. An accent may be saved in two ways.
static bool keep_until(ChartParser *parser, const char *end, const char **text) {
    if (g_utf8_strlen(parser->next, end - parser->next) > LIMIT_TEXT_CHARS)
        return fail_at(parser, parser->at, "this text passes the limit of 10,000 characters");
    g_autofree char *composed = g_utf8_normalize(parser->next, end - parser->next, G_NORMALIZE_NFC);
    *text = g_string_chunk_insert_const(parser->chart->texts, g_strstrip(composed));
    move_to(parser, end);
    return true;
}

// A single '-' or '=' may be part of an id, but two start a link.
static const char *end_of_id(const char *id) {
    while (*id && !is_space(id) && !strchr("\n[](){}<>|&;\"@~", *id) && !starts_with(id, ":::") &&
           !starts_with(id, "%%") && !starts_with(id, "==") && !starts_with(id, "→") &&
           !(*id == '-' && strchr("-.> \n", id[1])))
        id = g_utf8_next_char(id);
    return id;
}

// A text in quotes may hold anything, over several lines.
static bool read_quoted(ChartParser *parser, const char **text) {
    Position start = parser->at;
    take(parser, "\"");
    const char *end = strchr(parser->next, '"');
    return end ? keep_until(parser, end, text) && take(parser, "\"")
               : fail_at(parser, start, "these quotes are never closed");
}

// Brackets of the closing kind may come in pairs within it, as in "(Hall (ruined))".
static const char *find_closing(const char *text, const BracketPair *pair) {
    for (int depth = 0; *text && *text != '\n'; text++) {
        if (depth == 0 &&
            (starts_with(text, pair->closing) || starts_with(text, pair->other_closing)))
            return text;
        if (*text == *pair->opening && strchr("([{", *text))
            depth++;
        else if (*text == pair->closing[strlen(pair->closing) - 1] && depth-- == 0)
            break;
    }
    return NULL;
}

static bool read_label(ChartParser *parser, const BracketPair *pair, const char **label) {
    Position start = parser->at;
    take(parser, pair->opening);
    skip_spaces(parser);
    const char *quoted = NULL;
    const char *rest = "";
    if (*parser->next == '"' && !read_quoted(parser, &quoted))
        return false;
    const char *end = find_closing(parser->next, pair);
    g_autofree char *unclosed =
        end ? NULL
            : g_strdup_printf("this '%s' is not closed; end its text with '%s'", pair->opening,
                              pair->closing);
    if (!end)
        return fail_at(parser, start, unclosed);
    if (!keep_until(parser, end, &rest))
        return false;
    g_autofree char *both = quoted ? g_strjoin(" ", quoted, rest, NULL) : NULL;
    *label = both ? g_string_chunk_insert_const(parser->chart->texts, g_strstrip(both)) : rest;
    return take(parser, pair->closing) ||
           (pair->other_closing && take(parser, pair->other_closing));
}

// "[(old) Hall]" only starts like a cylinder.
static const BracketPair *find_brackets(const char *text) {
    const BracketPair *found = NULL;
    for (int i = 0; i < COUNT_OF(BRACKET_PAIRS); i++) {
        const BracketPair *pair = &BRACKET_PAIRS[i];
        if (!starts_with(text, pair->opening))
            continue;
        const char *inner = text + strlen(pair->opening);
        if (inner[strspn(inner, " ")] == '"' || find_closing(inner, pair))
            return pair;
        found = found ? found : pair;
    }
    return found;
}

// As in @{ shape: circle, label: "Well" }.
static bool read_properties(ChartParser *parser, ChartNode *node) {
    Position start = parser->at;
    take(parser, "@{");
    for (skip_lines(parser); !take(parser, "}"); skip_lines(parser)) {
        const char *key = "";
        const char *value = "";
        if (!keep_until(parser, parser->next + strcspn(parser->next, ":}\n"), &key))
            return false;
        if (!take(parser, ":"))
            return fail_at(parser, start, "write this as in '@{ shape: circle, label: \"Well\" }'");
        skip_spaces(parser);
        if (*parser->next == '"'
                ? !read_quoted(parser, &value)
                : !keep_until(parser, parser->next + strcspn(parser->next, ",}\n"), &value))
            return false;
        if (strcmp(key, "label") == 0)
            node->label = value;
        if (strcmp(key, "shape") == 0)
            node->brackets = strstr(value, "circ")       ? BRACKETS_CIRCLE
                             : starts_with(value, "hex") ? BRACKETS_HEXAGON
                                                         : BRACKETS_OTHER;
        skip_spaces(parser);
        take(parser, ",");
    }
    return true;
}

// Returns NONE past the limit. A chart may hold some nodes that are no rooms, so the reader of the
// rooms has the last word.
static int find_or_add_node(ChartParser *parser, const char *id, Position at) {
    GArray *nodes = parser->chart->nodes;
    int index = GPOINTER_TO_INT(g_hash_table_lookup(parser->nodes, id)) - 1;
    if (index == NONE && nodes->len > LIMIT_SPACES) {
        fail_at(parser, at, "this passes the limit of 10,000 rooms");
        return NONE;
    }
    if (index == NONE) {
        index = length_of(nodes);
        g_array_append_vals(nodes, &(ChartNode){.id = id, .subgraph = NONE, .position = at}, 1);
        g_hash_table_insert(parser->nodes, g_strdup(id), GINT_TO_POINTER(index + 1));
    }
    if (parser->subgraph != NONE)
        append_int(parser->named, index);
    return index;
}

static bool read_node(ChartParser *parser, GArray *group) {
    Position start = parser->at;
    const char *id = "";
    if (!keep_until(parser, end_of_id(parser->next), &id))
        return false;
    if (!*id)
        return fail_at(parser, start, "expected a room here, as in 'hall' or 'H[Great hall]'");
    int index = find_or_add_node(parser, id, start);
    if (index == NONE)
        return false;
    append_int(group, index);
    ChartNode *node = &AT(parser->chart->nodes, ChartNode, index);
    skip_spaces(parser);
    const BracketPair *pair = find_brackets(parser->next);
    if (pair) {
        node->brackets = pair->kind;
        node->position = start;
    }
    if (pair && !read_label(parser, pair, &node->label))
        return false;
    if (take(parser, ":::"))
        move_to(parser, end_of_id(parser->next));
    if (starts_with(parser->next, "@{") && !read_properties(parser, node))
        return false;
    skip_spaces(parser);
    return true;
}

// Nodes with '&' between them.
static bool read_group(ChartParser *parser, GArray *group) {
    g_array_set_size(group, 0);
    while (read_node(parser, group)) {
        if (!take(parser, "&"))
            return true;
        skip_spaces(parser);
    }
    return false;
}

// The end of a whole stroke such as "-->", "====" or "-.-" that starts here; or NULL. As in
// Mermaid, an 'o' or 'x' right after it is its head.
static const char *end_of_stroke(const char *text) {
    const char *dots = text + (*text == '-');
    if (*dots == '.') {
        dots += strspn(dots, ".");
        return *dots != '-' ? NULL : dots + 1 + (dots[1] && strchr(">ox", dots[1]));
    }
    size_t length = *text && strchr("-=~", *text) ? strspn(text, (const char[]){*text, '\0'}) : 0;
    bool has_head = length >= 2 && text[length] && strchr(">ox", text[length]);
    return has_head || length >= 3 ? text + length + has_head : NULL;
}

// Where the stroke starts, after the link's own id and the head at its start; or NULL for no link.
static const char *find_stroke(const char *text, bool *has_tail) {
    text = *end_of_id(text) == '@' && end_of_id(text)[1] != '{' ? end_of_id(text) + 1 : text;
    *has_tail = *text && strchr("<ox", *text);
    text += *has_tail;
    return starts_with(text, "--") || starts_with(text, "==") || starts_with(text, "-.") ||
                   end_of_stroke(text)
               ? text
               : NULL;
}

// The text of "-- text -->". It stops at the second half of the stroke.
static bool read_inner_text(ChartParser *parser, ChartLink *link) {
    const char *half = starts_with(parser->next, "-.") ? ".-" : *parser->next == '-' ? "--" : "==";
    move_to(parser, parser->next + 2);
    skip_spaces(parser);
    if (*parser->next == '"' && !read_quoted(parser, &link->label))
        return false;
    const char *end = parser->next;
    while (*end && *end != '\n' && !starts_with(end, half))
        end++;
    while (*half == '.' && end > parser->next && (end[-1] == '.' || end[-1] == '-'))
        end--;
    if (!end_of_stroke(end))
        return fail_at(
            parser, link->position,
            "this link is not finished; write '---' or '-->', or with a label '-- text -->'");
    const char *text = "";
    bool ok = keep_until(parser, end, &text);
    link->label = link->label ? link->label : text;
    return ok;
}

typedef enum { LINK_ABSENT, LINK_BROKEN, LINK_DRAWN, LINK_INVISIBLE } LinkOutcome;

// A link may start on the line after its first room, and end on the line before its second.
static LinkOutcome read_link(ChartParser *parser, ChartLink *link) {
    static const BracketPair BARS = {.opening = "|", .closing = "|"};
    ChartParser ahead = *parser;
    skip_lines(&ahead);
    bool has_tail = false;
    const char *stroke = find_stroke(ahead.next, &has_tail);
    // At the start of a line, "x --> y" has a room called x.
    if (!stroke || (ahead.at.line > parser->at.line && g_ascii_isalpha(*ahead.next)))
        return LINK_ABSENT;
    *parser = ahead;
    *link = (ChartLink){.position = parser->at, .is_dotted = *stroke == '.' || stroke[1] == '.'};
    move_to(parser, stroke);
    if (!end_of_stroke(stroke) && !read_inner_text(parser, link))
        return LINK_BROKEN;
    move_to(parser, end_of_stroke(parser->next));
    link->is_arrow = parser->next[-1] == '>' && !has_tail;
    skip_spaces(parser);
    if (*parser->next == '|' && !read_label(parser, &BARS, &link->label))
        return LINK_BROKEN;
    skip_lines(parser);
    if (!*parser->next && !fail_at(parser, link->position, "this link leads to no room"))
        return LINK_BROKEN;
    return *stroke == '~' ? LINK_INVISIBLE : LINK_DRAWN;
}

static bool add_links(const ChartParser *parser, const GArray *starts, const GArray *ends,
                      ChartLink link) {
    GArray *links = parser->chart->links;
    if (links->len + (double)starts->len * ends->len > LIMIT_LINKS)
        return fail_at(parser, link.position, "this passes the limit of 40,000 links");
    FOR_EACH (const int, from, starts) {
        FOR_EACH (const int, to, ends) {
            link.from = *from;
            link.to = *to;
            g_array_append_val(links, link);
        }
    }
    return true;
}

static bool read_chain(ChartParser *parser) {
    g_autoptr(GArray) starts = ARRAY_OF(int);
    g_autoptr(GArray) ends = ARRAY_OF(int);
    if (!read_group(parser, ends))
        return false;
    ChartLink link;
    LinkOutcome outcome = LINK_ABSENT;
    while ((outcome = read_link(parser, &link)) >= LINK_DRAWN) {
        g_array_set_size(starts, 0);
        append_all(starts, ends);
        if (!read_group(parser, ends) ||
            (outcome == LINK_DRAWN && !add_links(parser, starts, ends, link)))
            return false;
    }
    return outcome == LINK_ABSENT;
}

// "subgraph Level 2", "subgraph "Level 2"" or "subgraph two [Level 2]".
static bool open_subgraph(ChartParser *parser, Position start) {
    static const BracketPair SQUARE = {.opening = "[", .closing = "]"};
    Subgraph subgraph = {.parent = parser->subgraph, .position = start};
    if (++parser->depth > LIMIT_NESTING)
        return fail_at(parser, start,
                       "this passes the limit of " G_STRINGIFY(
                           LIMIT_NESTING) " subgraphs, one within another");
    if (parser->chart->subgraphs->len == LIMIT_SPACES)
        return fail_at(parser, start, "this passes the limit of 10,000 subgraphs");
    skip_spaces(parser);
    if (*parser->next == '"'
            ? !read_quoted(parser, &subgraph.id)
            : !keep_until(parser, parser->next + strcspn(parser->next, "[;%\n"), &subgraph.id))
        return false;
    subgraph.title = subgraph.id;
    skip_spaces(parser);
    if (*parser->next == '[' && !read_label(parser, &SQUARE, &subgraph.title))
        return false;
    parser->subgraph = length_of(parser->chart->subgraphs);
    g_array_append_val(parser->chart->subgraphs, subgraph);
    append_int(parser->named, NONE);
    return true;
}

// As Mermaid draws it, a node lies in the first subgraph to end that names it.
static bool close_subgraph(ChartParser *parser, Position start) {
    if (parser->subgraph == NONE)
        return fail_at(parser, start,
                       "this 'end' closes no subgraph; write a room of that name as 'End'");
    int count = length_of(parser->named);
    while (AT(parser->named, int, --count) != NONE) {
        ChartNode *node = &AT(parser->chart->nodes, ChartNode, AT(parser->named, int, count));
        node->subgraph = node->subgraph == NONE ? parser->subgraph : node->subgraph;
    }
    g_array_set_size(parser->named, count);
    parser->subgraph = AT(parser->chart->subgraphs, Subgraph, parser->subgraph).parent;
    parser->depth--;
    return true;
}

// A word that a link or a bracket follows is a room, whatever else it could mean.
static bool take_keyword(ChartParser *parser, const char *word) {
    if (!starts_with(parser->next, word))
        return false;
    const char *after = parser->next + strlen(word);
    const char *rest = after + strspn(after, " \t");
    return (is_space(after) || strchr(":;%\n", *after)) && !(*rest && strchr("-=<&(", *rest)) &&
           take(parser, word);
}

// A tooltip's quotes may hold a ';' or a line's end.
static const char *end_of_styling(const char *text) {
    for (text += strcspn(text, "\";\n"); *text == '"' && strchr(text + 1, '"');
         text += strcspn(text, "\";\n"))
        text = strchr(text + 1, '"') + 1;
    return text;
}

static bool skip_styling(ChartParser *parser) {
    static const char *const WORDS[] = {"classDef", "class",     "style",    "linkStyle",
                                        "click",    "direction", "accTitle", "accDescr"};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (!take_keyword(parser, WORDS[i]))
            continue;
        skip_spaces(parser);
        const char *stops = *parser->next == '{' ? "}" : "\n";
        move_to(parser, starts_with(WORDS[i], "acc") ? parser->next + strcspn(parser->next, stops)
                                                     : end_of_styling(parser->next));
        take(parser, "}");
        return true;
    }
    return false;
}

static bool read_statement(ChartParser *parser) {
    Position start = parser->at;
    bool ok = take_keyword(parser, "subgraph") ? open_subgraph(parser, start)
              : take_keyword(parser, "end")    ? close_subgraph(parser, start)
                                               : skip_styling(parser) || read_chain(parser);
    skip_spaces(parser);
    return ok &&
           (strchr(";\n", *parser->next) ||
            fail_at(
                parser, parser->at,
                "expected a link such as '---' or '-->' here; a name with spaces goes in brackets, as in 'H[Great hall]'"));
}

// A directive such as %%{init: ...}%% may take several lines.
static void skip_to_statement(ChartParser *parser) {
    while (true) {
        if (take(parser, "%%")) {
            const char *end = parser->next + strcspn(parser->next, "%");
            bool is_directive = *parser->next == '{' && end[-1] == '}';
            move_to(parser, is_directive ? end : parser->next + strcspn(parser->next, "\n"));
        } else if (*parser->next && (strchr(";\n", *parser->next) || is_space(parser->next)))
            move_to(parser, g_utf8_next_char(parser->next));
        else
            return;
    }
}

Flowchart *flowchart_parse(const Source *source, const char *statements, GError **error) {
    g_autoptr(Flowchart) chart = g_new(Flowchart, 1);
    *chart = (Flowchart){.nodes = ARRAY_OF(ChartNode),
                         .links = ARRAY_OF(ChartLink),
                         .subgraphs = ARRAY_OF(Subgraph),
                         .texts = g_string_chunk_new(4096)};
    g_autoptr(GHashTable) nodes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) named = ARRAY_OF(int);
    ChartParser parser = {.source = source,
                          .chart = chart,
                          .next = statements,
                          .at = {1, 1},
                          .nodes = nodes,
                          .subgraph = NONE,
                          .named = named,
                          .error = error};
    for (skip_to_statement(&parser); *parser.next; skip_to_statement(&parser))
        if (!read_statement(&parser))
            return NULL;
    if (parser.subgraph == NONE)
        return g_steal_pointer(&chart);
    fail_at(&parser, AT(chart->subgraphs, Subgraph, parser.subgraph).position,
            "this subgraph is not closed; add a line with 'end'");
    return NULL;
}

void flowchart_free(Flowchart *chart) {
    g_array_unref(chart->nodes);
    g_array_unref(chart->links);
    g_array_unref(chart->subgraphs);
    g_string_chunk_free(chart->texts);
    g_free(chart);
}
