#include "format/escape.h"

#include <stdbool.h>
#include <string.h>

// XML cannot hold these, even escaped.
static gunichar printable(const char *text) {
    gunichar letter = g_utf8_get_char(text);
    return g_unichar_iscntrl(letter) || letter == 0xFFFE || letter == 0xFFFF ? ' ' : letter;
}

// Braces are written as numbers too, so that Liquid and Hugo see no template in the text.
static bool append_entity(GString *out, char c, const char *among) {
    if (!strchr(among, c))
        return false;
    if (c == '&' || c == '<' || c == '>')
        g_string_append(out, c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;");
    else
        g_string_append_printf(out, "&#%d;", c);
    return true;
}

void append_xml_text(GString *out, const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        if (!append_entity(out, *text, "&<>\"'{}"))
            g_string_append_unichar(out, printable(text));
}

// Underscores within a word are no emphasis, and a backslash there would cut an e-mail address.
static bool is_within_word(const char *text, const char *underscore) {
    const char *first = underscore;
    while (first > text && first[-1] == '_')
        first--;
    return first > text && g_ascii_isalnum(first[-1]) &&
           g_ascii_isalnum(underscore[strspn(underscore, "_")]);
}

// Appends the part of `text` from `start` to `end`.
static void append_markdown_span(GString *out, const char *text, const char *start,
                                 const char *end) {
    bool is_in_word = false;
    for (const char *c = start; c < end; c = g_utf8_next_char(c)) {
        bool repeats = c > text && c[-1] == *c;
        bool is_doubled = repeats || c[1] == *c;
        // Obsidian hides what is between %% and marks what is between ==. Dataview takes :: for a
        // field, and some dialects underline between ++.
        if (append_entity(out, *c, is_doubled ? "&<>{}~$^%=:+" : "&<>{}~$^"))
            continue;
        if (*c == '_' && !repeats)
            is_in_word = is_within_word(text, c);
        // Some dialects make a dash of two hyphens.
        bool is_dash = *c == '-' && (c == text || is_doubled);
        bool would_start_image = *c == '!' && c + 1 == end && *end;
        if (strchr("\\`*[]|#\"", *c) || (*c == '_' && !is_in_word) || is_dash || would_start_image)
            g_string_append_c(out, '\\');
        g_string_append_unichar(out, printable(c));
    }
}

void append_markdown_label(GString *out, const char *text) {
    append_markdown_span(out, text, text, text + strlen(text));
}

// The length of the scheme or "www." with which a web address starts here, or 0.
static size_t address_prefix_length(const char *text, const char *at) {
    static const char *const PREFIXES[] = {"https://", "http://", "ftp://", "www."};
    if (at > text && (g_ascii_isalnum(at[-1]) || strchr("@.-/", at[-1])))
        return 0;
    for (size_t i = 0; i < G_N_ELEMENTS(PREFIXES); i++) {
        size_t length = strlen(PREFIXES[i]);
        if (g_ascii_strncasecmp(at, PREFIXES[i], length) == 0 &&
            g_unichar_isalnum(g_utf8_get_char(at + length)))
            return length;
    }
    return 0;
}

static bool can_be_in_address(const char *c) {
    if (*c == '%')
        return g_ascii_isxdigit(c[1]) && g_ascii_isxdigit(c[2]);
    // Markdown would read an entity even here.
    if (*c == '&')
        return c[1 + strspn(c + 1, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "#")] != ';';
    gunichar letter = g_utf8_get_char(c);
    return g_unichar_isalnum(letter) || g_unichar_ismark(letter) ||
           (*c && strchr("-._~:/?#@!$'()*+,;=", *c));
}

// Marks that close the sentence, or a bracket round the address, are no part of it.
static const char *address_end(const char *start) {
    const char *end = start;
    int open_brackets = 0;
    for (const char *c = start; can_be_in_address(c); c = g_utf8_next_char(c)) {
        open_brackets += (*c == '(') - (*c == ')');
        if (open_brackets < 0)
            break;
        if (!strchr(".,:;!?'*(", *c))
            end = g_utf8_next_char(c);
    }
    return end;
}

// Sites make a link of a bare address, and would take our escapes for part of it or for its end. In
// angle brackets it needs none.
static void append_address(GString *out, const char *start, const char *end, bool has_scheme) {
    g_autofree char *address = g_strndup(start, end - start);
    if (has_scheme) {
        g_string_append_printf(out, "<%s>", address);
    } else {
        g_string_append_c(out, '[');
        append_markdown_label(out, address);
        g_string_append_printf(out, "](<https://%s>)", address);
    }
}

void append_markdown_text(GString *out, const char *text) {
    const char *written = text;
    for (const char *c = text; *c;) {
        size_t prefix = address_prefix_length(text, c);
        if (!prefix) {
            c++;
            continue;
        }
        append_markdown_span(out, text, written, c);
        written = address_end(c);
        append_address(out, c, written, c[prefix - 1] == '/');
        c = written;
    }
    append_markdown_span(out, text, written, written + strlen(written));
}

void append_markdown_item(GString *out, const char *text) {
    text += strspn(text, " ");
    size_t digits = strspn(text, G_CSET_DIGITS);
    bool starts_list = digits ? text[digits] == '.' || text[digits] == ')' : *text == '+';
    g_string_append(out, "- ");
    if (starts_list) {
        g_string_append_printf(out, "%.*s\\%c", (int)digits, text, text[digits]);
        text += digits + 1;
    }
    append_markdown_text(out, text);
}

void append_plain_text(GString *out, const char *text) {
    for (; *text; text = g_utf8_next_char(text))
        g_string_append_unichar(out, printable(text));
}

void append_element(GString *out, const char *tag, const char *text) {
    g_string_append_printf(out, "<%s>", tag);
    append_xml_text(out, text);
    g_string_append_printf(out, "</%s>", tag);
}
