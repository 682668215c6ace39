// A post: the picture, and the key as a list.
#include "describe/headings.h"
#include "format/escape.h"
#include "format/formats.h"

#include <string.h>

// In YAML's double quotes. Braces are escaped for the sake of templates.
static void append_field(GString *out, const char *name, const char *text) {
    g_autoptr(GString) plain = g_string_new(NULL);
    append_plain_text(plain, text);
    g_string_append_printf(out, "%s: \"", name);
    for (const char *c = plain->str; *c; c++) {
        if (strchr("\"\\{}<>", *c))
            g_string_append_printf(out, "\\x%02X", (unsigned)*c);
        else
            g_string_append_c(out, *c);
    }
    g_string_append(out, "\"\n");
}

// Emphasis must touch its text.
static void append_emphasised(GString *out, const char *text, const char *mark) {
    g_autoptr(GString) escaped = g_string_new(NULL);
    append_markdown_text(escaped, text);
    if (*g_strstrip(escaped->str))
        g_string_append_printf(out, "%s%s%s", mark, escaped->str, mark);
}

static void append_entry(GString *out, const KeyEntry *entry) {
    g_autofree char *heading = describe_entry_name(entry);
    g_autofree char *numbered =
        entry->number ? g_strdup_printf("%d. %s", entry->number, heading) : g_strdup(heading);
    append_emphasised(out, numbered, "**");
    FOR_EACH (const KeySentence, sentence, entry->sentences) {
        g_string_append_c(out, ' ');
        append_emphasised(out, sentence->text, sentence->secret ? "*" : "");
    }
    g_string_append(out, "\n\n");
}

bool write_markdown(const Output *output, GError **error) {
    const SheetOptions *options = output->options;
    g_autoptr(Sheet) names = sheet_for(output->map, options);
    g_autofree char *subtitle = subtitle_shown(output->map, options);
    g_autoptr(GString) out = g_string_new(output->has_front_matter ? "---\n" : "# ");
    if (output->has_front_matter) {
        append_field(out, "title", names->title);
        append_field(out, "description", subtitle);
        if (output->image_url)
            append_field(out, "image", output->image_url);
        g_string_append(out, "---");
    } else {
        append_markdown_text(out, names->title);
    }
    g_string_append(out, "\n\n");
    if (output->image_url) {
        g_autofree char *url = g_uri_escape_string(output->image_url, "!#$%&'*+,/:;=?@", TRUE);
        g_string_append(out, "![");
        append_markdown_text(out, names->description);
        g_string_append_printf(out, "](%s)\n\n", url);
    }
    g_autoptr(GArray) entries = key_shown(output->map, options, 0);
    int level = graph_deepest_level(output->map->graph) > 1 ? 0 : 1;
    FOR_EACH (const KeyEntry, entry, entries) {
        if (entry->level != level) {
            g_autofree char *name = level_name(options, level = entry->level);
            g_string_append(out, "## ");
            append_markdown_text(out, name);
            g_string_append(out, "\n\n");
        }
        append_entry(out, entry);
    }
    g_string_append(out, ROLLMAP_SIGNATURE "\n");
    return sink_write(output->sink, out->str, out->len, error);
}
