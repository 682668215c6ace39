#include "parse/typography.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define NO_BREAK_SPACE "\u00A0"
enum { CURLY_BYTES = 3, LONGEST_QUOTE_BYTES = 4000 };

static const char *const QUOTES[][2] = {{"“", "”"}, {"‘", "’"}, {"„", "“"}, {"”", "”"}};

// The quote that closes the one at `open`, on the same line and before one of `followers`; or NULL.
static const char *find_closing(const char *open, const char *followers) {
    for (size_t i = 0; i < G_N_ELEMENTS(QUOTES); i++) {
        if (strncmp(open, QUOTES[i][0], CURLY_BYTES) != 0)
            continue;
        for (const char *c = open + CURLY_BYTES; *c && *c != '\n' && c - open < LONGEST_QUOTE_BYTES;
             c++)
            if (strncmp(c, QUOTES[i][1], CURLY_BYTES) == 0 &&
                strchr(followers, c[CURLY_BYTES + strspn(c + CURLY_BYTES, " ")]))
                return c;
    }
    return NULL;
}

// The text never grows, so `out` stays behind `in`.
typedef struct {
    const char *in;
    char *out;
} Copier;

static void copy(Copier *copier, size_t count) {
    memmove(copier->out, copier->in, count);
    copier->in += count;
    copier->out += count;
}

static void straighten(Copier *copier, const char *closing) {
    copier->in += CURLY_BYTES;
    *copier->out++ = '"';
    copy(copier, (size_t)(closing - copier->in));
    copier->in += CURLY_BYTES;
    *copier->out++ = '"';
}

static void copy_quoted(Copier *copier) {
    const char *c = copier->in + 1;
    for (; *c && *c != *copier->in; c++)
        c += *copier->in == '"' && *c == '\\' && c[1];
    copy(copier, (size_t)(c - copier->in) + (*c != '\0'));
}

static bool copy_no_break_space(Copier *copier) {
    bool is_one = strncmp(copier->in, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
    if (is_one) {
        copier->in += strlen(NO_BREAK_SPACE);
        *copier->out++ = ' ';
    }
    return is_one;
}

void tidy_json(char *text) {
    Copier copier = {.in = text};
    copier.out = text;
    while (*copier.in) {
        const char *closing = find_closing(copier.in, ",:]}\n");
        if (closing)
            straighten(&copier, closing);
        else if (*copier.in == '"')
            copy_quoted(&copier);
        else if (!copy_no_break_space(&copier))
            copy(&copier, 1);
    }
    *copier.out = '\0';
}

static bool holds_any(const char *start, const char *end, const char *signs) {
    while (start < end && !strchr(signs, *start))
        start++;
    return start < end;
}

// A block of text runs on while its lines are indented more than the one that opens it.
static void copy_block(Copier *copier, size_t indent) {
    const char *end = copier->in + strcspn(copier->in, "\n");
    while (*end && (strspn(end + 1, " ") > indent || end[1 + strspn(end + 1, " ")] == '\n'))
        end += 1 + strcspn(end + 1, "\n");
    copy(copier, (size_t)(end - copier->in));
}

// Follows YAML just far enough to know where a value starts.
static void straighten_yaml(char *text) {
    Copier copier = {text, text};
    int depth = 0;
    size_t indent = strspn(text, " ");
    for (bool starts = true; *copier.in;) {
        char c = *copier.in;
        const char *closing = starts ? find_closing(copier.in, depth ? ",:]}#\n" : ":#\n") : NULL;
        bool is_sign = (c == ':' || (c == '-' && starts)) && copier.in[1] == ' ';
        bool opens = strchr("[{", c) && (starts || depth);
        if (closing && holds_any(copier.in, closing, ",:#[]{}") &&
            !holds_any(copier.in + CURLY_BYTES, closing, "\"\\") &&
            !g_strstr_len(copier.in + CURLY_BYTES, closing - copier.in - CURLY_BYTES, "“"))
            straighten(&copier, closing);
        else if (starts && (c == '"' || c == '\''))
            copy_quoted(&copier);
        else if (starts && !depth && (c == '|' || c == '>'))
            copy_block(&copier, indent);
        else
            copy(&copier,
                 c == '#' && (starts || copier.out[-1] == ' ') ? strcspn(copier.in, "\n") : 1);
        depth += opens - (depth && strchr("]}", c));
        indent = c == '\n' ? strspn(copier.in, " ") : indent;
        starts = is_sign || opens || (depth && c == ',') || (c == '\n' && !depth) ||
                 (starts && (c == ' ' || c == '\n'));
    }
    *copier.out = '\0';
}

void tidy_yaml(char *text) {
    Copier copier = {text, text};
    while (*copier.in)
        if (!copy_no_break_space(&copier))
            *copier.out++ = *copier.in++;
    *copier.out = '\0';
    if (strchr(text, QUOTES[0][0][0]))
        straighten_yaml(text);
}
