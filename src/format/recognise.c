#include "format/recognise.h"

#include "base/array.h"
#include "base/words.h"
#include "exchange/import.h"
#include "format/embed.h"
#include "format/save.h"
#include "parse/markdown_note.h"
#include "rollmap.h"

#include <string.h>

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS,
                                0);
}

// A graph may be written as JSON too, but has none of a map's own keys.
static bool is_saved_map(const char *text) {
    return *skip_blanks(text) == '{' &&
           (matches("\\b(format|spaces)(\"|”) *:", text) || !matches("links|rooms", text));
}

static bool fail_without_map(const char *name, GError **error) {
    return fail(
        error, ERROR_INPUT,
        "%s: this picture carries no map. A site or editor may have stripped it, so try the original file; "
        "a players' view, a sample sheet, or one made with --bare, --building or --no-embed, never had one",
        name);
}

// A note's front matter may have `links`, and a graph's texts may hold anything.
static bool is_chart(const char *text) {
    if (*text == '{' || g_str_has_prefix(text, "<svg") || g_str_has_prefix(text, "<?xml"))
        return false;
    return matches("^(>[ >]*)?(```|~~~) *mermaid", text) ||
           (!matches("^(links|rooms) *:", text) && has_flowchart(text));
}

// A map's own heading outweighs all that its texts may hold. Anything like YAML goes to the graph's
// reader, which can say what is wrong with it.
static bool recognise(Opened *opened, GError **error) {
    const Source *source = opened->source;
    const char *start = skip_blanks(source->text);
    if (matches("\\A\\{\\s*\"format\"\\s*:\\s*\"rollmap\"", start))
        return true;
    opened->is_graph = opened->is_chart = is_chart(start);
    if (opened->is_chart)
        return true;
    if (matches(
            "\\A(?:(?://|#).*+\\s++|/\\*(?s:.*?)\\*/\\s*+)*+(strict\\s+)?(di)?graph\\b[^{\\n:]*+\\s*+\\{",
            start))
        return source_fail_at(
            source, start,
            "this is Graphviz's DOT notation, which rollmap writes but cannot read; give a Mermaid flowchart, or a graph with 'links:' and lines such as '- hall - crypt'",
            error);
    opened->tool = matches("^(links|rooms) *:|\\A\\{\\s*\"format\"", start)
                       ? NULL
                       : import_recognise(source->text);
    if (opened->tool)
        return true;
    if (is_saved_game(start))
        return fail(error, ERROR_INPUT,
                    "%s: this is a saved game; go on with 'rollmap explore %s --save %s'",
                    source->name, source->name, source->name);
    if (*start == '<')
        return fail_without_map(source->name, error);
    if (*start == '{' && strstr(start, "\"pixels_per_grid\""))
        return fail(
            error, ERROR_INPUT,
            "%s: rollmap writes Universal VTT but cannot read it, as it has no floor or rooms",
            source->name);
    if (*start == '{' && strstr(start, "\"coreVersion\""))
        return fail(
            error, ERROR_INPUT,
            "%s: this is a document for Foundry, which carries no map; give the map's own JSON",
            source->name);
    if (strstr(start, "-map.svg)") && strstr(start, ROLLMAP_SIGNATURE))
        return fail(error, ERROR_INPUT, "%s: a post carries no map; give the picture beside it",
                    source->name);
    opened->is_graph = !is_saved_map(start);
    return !*start || strchr("{[#-", *start) || matches("^[^ :\\n]++ *:| - | -[->] ", start) ||
           source_fail_at(
               source, start,
               "this is in no format that rollmap knows. It reads its own maps, pictures and graphs, Mermaid flowcharts, and the maps of Gridmapper, "
               "Text Mapper, Watabou and donjon; --from names one",
               error);
}

static bool choose_format(const char *from, Opened *opened, GError **error) {
    static const char *const OWN[] = {"mermaid", "yaml", "graph", "json",
                                      "map",     "png",  "svg",   "html"};
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < COUNT_OF(OWN); i++)
        g_ptr_array_add(names, g_strdup(OWN[i]));
    for (int i = 0; IMPORT_NAMES[i]; i++)
        g_ptr_array_add(names, g_strdup(IMPORT_NAMES[i]));
    g_ptr_array_add(names, NULL);
    int index = choose_word("format", from, (const char *const *)names->pdata, error);
    opened->tool = index >= COUNT_OF(OWN) ? IMPORT_NAMES[index - COUNT_OF(OWN)] : NULL;
    opened->is_chart = index == 0;
    opened->is_graph = index < 3;
    return index != NONE;
}

// The name of a kind of picture that never carries a map, or NULL.
static const char *mapless_kind(const char *data, size_t size) {
    if (size > 5 && memcmp(data, "%PDF-", 5) == 0)
        return "PDF";
    if (size > 3 && memcmp(data, "\xff\xd8\xff", 3) == 0)
        return "JPEG";
    return size > 12 && memcmp(data, "RIFF", 4) == 0 && memcmp(data + 8, "WEBP", 4) == 0 ? "WebP"
                                                                                         : NULL;
}

bool open_bytes(const char *name, const char *data, size_t size, const char *from, Opened *opened,
                GError **error) {
    if (mapless_kind(data, size))
        return fail(error, ERROR_INPUT, "%s: a %s carries no map; give the map's JSON, PNG or SVG",
                    name, mapless_kind(data, size));
    if (!is_png(data, size) &&
        !(opened->source = source_decode(name, data, size_worth_reading(data, size), error)))
        return false;
    g_autoptr(GError) damage = NULL;
    Source *embedded = !opened->source ? embedded_in_png(name, data, size, &damage)
                       : *skip_blanks(opened->source->text) == '<'
                           ? embedded_in_markup(opened->source, &damage)
                           : NULL;
    if (damage) {
        g_propagate_error(error, g_steal_pointer(&damage));
        return false;
    }
    if (embedded) {
        source_free(opened->source);
        opened->source = embedded;
    }
    if (!opened->source)
        return fail_without_map(name, error);
    return from ? choose_format(from, opened, error) : embedded || recognise(opened, error);
}

void opened_clear(Opened *opened) {
    source_free(opened->source);
}
