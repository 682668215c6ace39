#include "describe/units.h"

#include "base/words.h"
#include "describe/headings.h"

#include <math.h>

static const double METRES_PER_FOOT = 0.3;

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
    } UNITS[] = {{"ft", 1, false},        {"feet", 1, false},        {"foot", 1, false},
                 {"Fuß", 1, false},       {"yd", 3, false},          {"yards", 3, false},
                 {"m", 1 / 0.3, true},    {"metres", 1 / 0.3, true}, {"meters", 1 / 0.3, true},
                 {"Meter", 1 / 0.3, true}};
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

static gboolean convert_match(const GMatchInfo *match, GString *out, void *data) {
    const Converter *converter = data;
    g_autofree char *whole = g_match_info_fetch(match, 0);
    g_autofree char *amount = g_match_info_fetch(match, 1);
    g_autofree char *unit = g_match_info_fetch(match, 2);
    double length = read_amount(converter->phrases, amount) * rate_of(unit, converter->to_metres);
    double step = length < 2 ? 0.1 : length < 10 ? 0.5 : 1; // a description is no survey
    g_autofree char *size = describe_length(step * round(length / step));
    g_autofree char *words =
        describe_measure(size, converter->to_metres ? "m" : "ft", converter->phrases);
    g_string_append(out, length > 0 && isfinite(length) ? words : whole);
    return FALSE;
}

void convert_units(Graph *graph, bool to_metres, const Phrases *phrases) {
    double rate = rate_of(graph->cell_unit, to_metres);
    if (rate > 0) {
        graph->cell_size = fmax(round(1000 * graph->cell_size * rate) / 1000, 0.001);
        graph->cell_size =
            graph->cell_size > 3 && !to_metres ? round(graph->cell_size) : graph->cell_size;
        graph->cell_unit = to_metres ? "m" : "ft";
    }
    g_autoptr(GRegex) length = g_regex_new(
        "\\b(\\d+(?:[.,]\\d+)?|\\pL+)[ \u00A0](ft|feet|Fuß|yd|yards|m|metres|meters|Meter)(?!\\pL)",
        0, 0, NULL);
    Converter converter = {.phrases = phrases, .to_metres = to_metres};
    for (int i = NONE; i < space_count(graph); i++) {
        FOR_EACH (Note, note, i == NONE ? graph->notes : space_at(graph, i)->notes) {
            g_autofree char *text =
                g_regex_replace_eval(length, note->text, -1, 0, 0, convert_match, &converter, NULL);
            note->text = text ? graph_keep(graph, text) : note->text;
        }
    }
}
