#include "describe/units.h"

#include "base/words.h"
#include "describe/headings.h"

#include <math.h>

#define METRES_PER_FOOT 0.3
#define AMOUNT "(\\d++(?:[.,]\\d++)?|\\pL++)"

typedef struct {
    const Phrases *phrases;
    bool to_metres;
} Converter;

// Returns 0 for a unit that is not known, or is the one wanted.
static double rate_of(const char *unit, bool to_metres) {
    static const struct {
        const char *name;
        double feet;
        bool is_metric;
    } UNITS[] = {{"ft", 1, false},
                 {"feet", 1, false},
                 {"foot", 1, false},
                 {"Fuß", 1, false},
                 {"yd", 3, false},
                 {"yards", 3, false},
                 {"m", 1 / METRES_PER_FOOT, true},
                 {"metres", 1 / METRES_PER_FOOT, true},
                 {"meters", 1 / METRES_PER_FOOT, true},
                 {"Meter", 1 / METRES_PER_FOOT, true}};
    for (int i = 0; i < COUNT_OF(UNITS); i++)
        if (same_word(unit, UNITS[i].name) && UNITS[i].is_metric != to_metres)
            return UNITS[i].feet * (to_metres ? METRES_PER_FOOT : 1);
    return 0;
}

static double read_amount(const Phrases *phrases, char *word) {
    for (int i = 1; phrase(phrases, "numbers.%d", i); i++)
        if (same_word(word, phrase(phrases, "numbers.%d", i)))
            return i;
    bool has_thousands = g_regex_match_simple("^\\d+,\\d{3}$", word, 0, 0);
    return g_ascii_strtod(g_strdelimit(word, ",", '.'), NULL) * (has_thousands ? 1000 : 1);
}

// Returns NULL for what is no length.
static char *convert_amount(const Converter *converter, char *amount, const char *unit) {
    double length = read_amount(converter->phrases, amount) * rate_of(unit, converter->to_metres);
    double step = length < 2 ? 0.1 : length < 10 ? 0.5 : 1; // a description is no survey
    return length > 0 && isfinite(length) ? describe_length(step * round(length / step)) : NULL;
}

// The groups are an earlier number and what joins it, as in "10 by 20 ft"; the amount; and the
// unit.
static gboolean convert_match(const GMatchInfo *match, GString *out, void *data) {
    const Converter *converter = data;
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    g_autofree char *first = convert_amount(converter, groups[1], groups[4]);
    g_autofree char *size = convert_amount(converter, groups[3], groups[4]);
    g_autofree char *before =
        first ? describe_measure(first, NULL, converter->phrases) : g_strdup(groups[1]);
    g_autofree char *words =
        size ? describe_measure(size, converter->to_metres ? "m" : "ft", converter->phrases) : NULL;
    g_string_append_printf(out, "%s%s%s", words ? before : groups[0], words ? groups[2] : "",
                           words ? words : "");
    return FALSE;
}

static const char *convert_text(Graph *graph, const char *text, const GRegex *length,
                                Converter *converter) {
    g_autofree char *converted =
        text ? g_regex_replace_eval(length, text, -1, 0, 0, convert_match, converter, NULL) : NULL;
    return converted ? graph_keep(graph, converted) : text;
}

void convert_units(Graph *graph, bool to_metres, const Phrases *phrases) {
    double rate = rate_of(graph->cell_unit, to_metres);
    if (rate > 0) {
        graph->cell_size = fmax(round(1000 * graph->cell_size * rate) / 1000, 0.001);
        graph->cell_size =
            graph->cell_size > 3 && !to_metres ? round(graph->cell_size) : graph->cell_size;
        graph->cell_unit = to_metres ? "m" : "ft";
    }
    g_autoptr(GRegex) length =
        g_regex_new("(?<!\\pL-)\\b(?:(\\d++(?:[.,]\\d++)?)( ?[-–x×] ?| (?:to|by|bis|mal) ))?" AMOUNT
                    "[ \u00A0](ft|feet|Fuß|yd|yards|m|metres|meters|Meter)(?!\\pL)",
                    0, 0, NULL);
    Converter converter = {.phrases = phrases, .to_metres = to_metres};
    for (int i = NONE; i < space_count(graph); i++)
        FOR_EACH (Note, note, i == NONE ? graph->notes : space_at(graph, i)->notes)
            note->text = convert_text(graph, note->text, length, &converter);
    FOR_EACH (Link, link, graph->links)
        link->trap = convert_text(graph, link->trap, length, &converter);
}
