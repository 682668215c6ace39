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

void append_markdown_text(GString *out, const char *text) {
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        if (append_entity(out, *c, "&<>{}~$^"))
            continue;
        // Some dialects make a dash of two hyphens.
        if (strchr("\\`*_[]|#\"", *c) || (*c == '-' && (c == text || c[-1] == '-' || c[1] == '-')))
            g_string_append_c(out, '\\');
        g_string_append_unichar(out, printable(c));
    }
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
