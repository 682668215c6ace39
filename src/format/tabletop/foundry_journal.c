// The key as a journal entry for Foundry's "Import Data", with a page for each of its entries.
#include "describe/headings.h"
#include "describe/story_words.h"
#include "format/escape.h"
#include "format/formats.h"
#include "format/tabletop/foundry.h"

// Foundry's own numbers.
enum { FOUNDRY_HTML = 1, FOUNDRY_GM_ONLY = 0, FOUNDRY_SORT_STEP = 100000 };

// Foundry turns "[[1d6]]" and "@Macro[…]" into rolls and links, however they are escaped, but not
// across an element.
static void append_inert_text(GString *out, const char *text) {
    g_autoptr(GString) escaped = g_string_new(NULL);
    append_xml_text(escaped, text);
    g_string_replace(escaped, "[", "<wbr>[", 0);
    g_string_append(out, escaped->str);
}

// As in every key, italics mark what only the GM knows.
static json_t *page_json(const KeyEntry *entry, const char *title, int index) {
    g_autoptr(GString) html = g_string_new(NULL);
    int row = 0;
    FOR_EACH (const KeySentence, sentence, entry->sentences) {
        g_string_append(html, sentence->secret ? "<p><em>" : "<p>");
        if (entry->is_table)
            g_string_append_printf(html, "%d. ", ++row);
        append_inert_text(html, sentence->text);
        g_string_append(html, sentence->secret ? "</em></p>" : "</p>");
    }
    g_autofree char *name = entry->number ? g_strdup_printf("%d. %s", entry->number, entry->name)
                                          : g_strdup(entry->name);
    json_t *page = foundry_document(name, title);
    json_object_update_new(page, json_pack("{sssIs{sssi}}", "type", "text", "sort",
                                           (json_int_t)FOUNDRY_SORT_STEP * (index + 1), "text",
                                           "content", html->str, "format", FOUNDRY_HTML));
    return page;
}

bool write_foundry_journal(const Output *output, GError **error) {
    const Phrases *phrases = output->options->phrases;
    g_autofree char *title = describe_title(output->map->graph, phrases);
    json_auto_t *journal = foundry_document(title, phrase(phrases, "sheet.untitled"));
    const char *name = json_string_value(json_object_get(journal, "name"));
    g_autoptr(GArray) entries = describe_key(output->map, output->options->only_level, phrases);
    json_t *pages = json_array();
    for (int i = 0; i < length_of(entries); i++)
        json_array_append_new(pages, page_json(&AT(entries, KeyEntry, i), name, i));
    g_autoptr(GArray) adventure = output->options->only_level
                                      ? key_entries_new()
                                      : describe_adventure(output->map->graph, phrases);
    for (int i = 0; i < length_of(adventure); i++)
        json_array_append_new(pages,
                              page_json(&AT(adventure, KeyEntry, i), name, length_of(entries) + i));
    json_object_set_new(journal, "ownership", json_pack("{si}", "default", FOUNDRY_GM_ONLY));
    json_object_set_new(journal, "pages", pages);
    return sink_write_json(output->sink, journal, error);
}
