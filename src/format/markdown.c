// A post: the picture, and the key as a list.
#include "describe/headings.h"
#include "format/escape.h"
#include "format/formats.h"
#include "model/town.h"

#include <string.h>

// In YAML's double quotes. Braces are escaped for the sake of templates, and Unicode's own line
// breaks because YAML 1.1 drops the spaces round them.
static void append_quoted(GString *out, const char *text) {
    g_autoptr(GString) plain = g_string_new(NULL);
    append_plain_text(plain, text);
    g_string_append_c(out, '"');
    for (const char *c = plain->str; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        if (strchr("\"\\{}<>", *c))
            g_string_append_printf(out, "\\x%02X", letter);
        else if (letter == 0x2028 || letter == 0x2029 || letter == 0xFEFF)
            g_string_append_printf(out, "\\u%04X", letter);
        else
            g_string_append_unichar(out, letter);
    }
    g_string_append_c(out, '"');
}

// Jekyll and most others read `image`, and Hugo the list `images`.
static void append_front_matter(GString *out, const Output *output, const char *title) {
    g_autofree char *subtitle = output->part ? NULL : subtitle_shown(output->map, output->options);
    g_string_append(out, "---\ntitle: ");
    append_quoted(out, title);
    if (subtitle) {
        g_string_append(out, "\ndescription: ");
        append_quoted(out, subtitle);
    }
    if (output->image_url) {
        g_string_append(out, "\nimages: [");
        append_quoted(out, output->image_url);
        g_string_append(out, "]\nimage: ");
        append_quoted(out, output->image_url);
    }
    g_string_append(out, "\n---\n\n");
}

static void append_heading(GString *out, int rank, const char *text) {
    g_string_append_printf(out, "%.*s ", rank, "######");
    append_markdown_text(out, text);
    g_string_append(out, "\n\n");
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
    int row = 0;
    FOR_EACH (const KeySentence, sentence, entry->sentences) {
        if (entry->is_table)
            g_string_append_printf(out, "%s%d.", row ? "\n" : "\n\n", row + 1);
        row++;
        g_string_append_c(out, ' ');
        append_emphasised(out, sentence->text, sentence->secret ? "*" : "");
    }
    g_string_append(out, "\n\n");
}

// A map's numbers may pass from level to level and back, but each level gets one heading.
static void append_key(GString *out, const Output *output, int rank) {
    g_autoptr(GArray) entries = key_shown(output->map, output->options, 0);
    key_sort_by_level(entries);
    int level = levels_have_headings(output->map->graph) ? 0 : 1;
    FOR_EACH (const KeyEntry, entry, entries) {
        if (entry->number && entry->level != level) {
            level = entry->level;
            g_autofree char *name = level_name(output->map->graph, output->options, level);
            append_heading(out, rank, name);
        }
        append_entry(out, entry);
    }
}

static void append_adventure(GString *out, const Output *output) {
    g_autoptr(GArray) entries = adventure_shown(output->map, output->options);
    if (!entries->len)
        return;
    append_heading(out, heading_rank(output, 2),
                   phrase(output->options->phrases, "print.adventure"));
    FOR_EACH (const KeyEntry, entry, entries)
        append_entry(out, entry);
}

static void append_picture(GString *out, const char *description, const char *address) {
    g_autofree char *url = g_uri_escape_string(address, "!#$%&'*+,/:;=?@", TRUE);
    g_string_append(out, "![");
    append_markdown_label(out, description);
    g_string_append_printf(out, "](%s)\n\n", url);
}

// Its picture is named like the town's, with its number before the extension.
static void append_building(GString *out, const Output *town, int building) {
    g_autoptr(Map) house = map_of_building(town->map, building);
    SheetOptions options = options_of_building(town->options);
    if (!graph_has_numbers(house->graph))
        return;
    g_autoptr(Sheet) names = sheet_for(house, &options);
    append_heading(out, heading_rank(town, 2), names->title);
    if (town->image_url) {
        const char *dot = strrchr(town->image_url, '.');
        g_autoptr(GString) url = g_string_new(town->image_url);
        g_autofree char *suffix = g_strdup_printf("-%d", building);
        g_string_insert(url, dot && !strchr(dot, '/') ? dot - town->image_url : -1, suffix);
        append_picture(out, names->description, url->str);
    }
    append_key(out, &(Output){.map = house, .options = &options}, heading_rank(town, 3));
}

bool write_markdown(const Output *output, GError **error) {
    g_autoptr(Sheet) names = sheet_for(output->map, output->options);
    g_autoptr(GString) out = g_string_new(NULL);
    const PostPart *part = output->part;
    if ((!part || part->is_first) && output->has_front_matter)
        append_front_matter(out, output, post_title(output, names->title));
    else if (!part || part->is_first)
        append_heading(out, 1, post_title(output, names->title));
    if (part)
        append_heading(out, 2, names->title);
    if (output->image_url)
        append_picture(out, names->description, output->image_url);
    append_key(out, output, heading_rank(output, 2));
    append_adventure(out, output);
    for (int i = 1; output->options->is_overview && i <= length_of(output->map->graph->buildings);
         i++)
        append_building(out, output, i);
    if (!part || part->is_last)
        g_string_append(out, ROLLMAP_SIGNATURE "\n");
    return sink_write(output->sink, out->str, out->len, error);
}
