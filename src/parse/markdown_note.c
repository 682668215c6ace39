#include "parse/markdown_note.h"

#include <string.h>

// A chart may stand in a list, a quotation or a callout.
#define MARGIN "^[ \\t>]*+"
#define FENCE MARGIN "(?:```|~~~|:::(?:[ \\t]*+$|[ \\t]*+mermaid)|</(?:pre|div)>)"
#define HEADER MARGIN "(?:graph|flowchart(?:-elk)?)"
#define DIRECTION "[ \\t]++(?:T[BD]|B[TR]|RL|LR|[<>^v])"

// "graph" alone on a line may be prose, so that opens a chart only at the start of a file or
// fence, or after front matter or a comment.
static const char OPENING[] = HEADER DIRECTION "(?=[ \\t]*+(?:;|%%|$))|"
                                               "(?:\\A|(?:mermaid|^---|%%.*+)[ \\t]*+\\n)\\s*+\\K"
                                               "[ \\t>]*+(?:graph|flowchart)(?=[ \\t]*+(?:;|$))";

typedef struct {
    const char *start, *end; // NULL where nothing was found
} Found;

static Found find(const char *pattern, const char *text, size_t from) {
    g_autoptr(GRegex) regex =
        g_regex_new(pattern, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    int end = 0;
    if (!g_regex_match_full(regex, text, -1, (int)from, 0, &match, NULL) ||
        !g_match_info_fetch_pos(match, 0, &start, &end))
        return (Found){0};
    return (Found){text + start, text + end};
}

bool has_flowchart(const char *text) {
    return find(OPENING, text, 0).start != NULL;
}

// The title is the first heading of the highest rank, or what front matter calls the note or chart.
static char *find_title(const char *prose) {
    static const char *const PATTERNS[] = {"^#[ \\t]++\\K.+", "^\\S.*+(?=\\n===++[ \\t]*+$)",
                                           "^title:[ \\t]++\\K.+", "^#{2,6}[ \\t]++\\K.+"};
    for (size_t i = 0; i < G_N_ELEMENTS(PATTERNS); i++) {
        Found heading = find(PATTERNS[i], prose, 0);
        if (!heading.start)
            continue;
        while (heading.end > heading.start && strchr(" \t#", heading.end[-1]))
            heading.end--;
        bool is_quoted = heading.end - heading.start > 1 && strchr("\"'", *heading.start) &&
                         heading.end[-1] == *heading.start;
        return g_strndup(heading.start + is_quoted,
                         heading.end - heading.start - (is_quoted ? 2 : 0));
    }
    return NULL;
}

// What comes before the chart, without other blocks of code, whose comments look like headings.
static char *prose_before(const char *text, const char *chart) {
    g_autoptr(GRegex) block = g_regex_new("^(```|~~~).*+\\n(?:(?!\\1).*+\\n)*+\\1",
                                          G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    char *prose = g_regex_replace_literal(block, text, chart - text, 0, "", 0, NULL);
    return prose ? prose : g_strdup("");
}

static void blank_all_but_statements(char *text, size_t header_end) {
    bool is_margin = true;
    for (size_t i = 0; text[i]; i++) {
        is_margin = text[i] == '\n' || (is_margin && strchr(" \t>", text[i]));
        if (text[i] != '\n' && (is_margin || i < header_end))
            text[i] = ' ';
    }
}

bool markdown_note_read(const Source *source, MarkdownNote *note, GError **error) {
    const char *text = source->text;
    Found header = find(OPENING, text, 0);
    if (!header.start) {
        Found fence = find(MARGIN "(?:```|~~~)[ \\t]*+mermaid\\s*+", text, 0);
        return source_fail_at(
            source, fence.end ? fence.end : text,
            "a chart of rooms starts with a line such as 'flowchart TD'; no other kind of Mermaid diagram can be read",
            error);
    }
    Found fence = find(FENCE, text, header.end - text);
    const char *end = fence.start ? fence.start : text + strlen(text);
    Found second = find(OPENING, text, end - text);
    g_autofree char *prose = prose_before(text, header.start);
    *note = (MarkdownNote){.statements = g_strndup(text, end - text),
                           .title = find_title(prose),
                           .start = source_position(source, header.start),
                           .second = second.start ? source_position(source, second.start)
                                                  : (Position){0}};
    blank_all_but_statements(note->statements, header.end - text);
    return true;
}

void markdown_note_clear(MarkdownNote *note) {
    g_free(note->statements);
    g_free(note->title);
}
