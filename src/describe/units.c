// A length that a theme marked is a value. In all other text only a figure with its unit is taken
// for one, since words cannot be trusted: a beetle has six feet too.
#include "describe/units.h"

#include "describe/headings.h"

#include <math.h>
#include <string.h>

#define METRES_PER_FOOT 0.3

#define FIGURE "(?:[0-9]{1,3}(?:,[0-9]{3})++(?!\\d)(?:\\.[0-9]++)?|[0-9]++(?:[.,][0-9]++)?)"
// The end of "1d6+2", "1/2", ".5" or "B-12" is no figure of its own.
#define NOT_WITHIN_A_TERM "(?<![\\pL\\d.+/*])(?<!\\d,|\\pL-|\\d \\+ )"
// Figures that share the last one's unit, as in "10 by 20 by 30 ft".
#define EARLIER_FIGURES                                                                            \
    "(?:(?<=[Bb]etween )" FIGURE " and |(?:" FIGURE "(?: ?[-–x×] ?| (?:to|by|or|bis|mal) )){1,3})?"
// A bare "m" needs its space, as "5m" is also minutes and millions. A square or a cube is no
// length.
#define UNIT                                                                                       \
    "(?:[ \u00A0-]|(?=ft|yd))(ft|feet|foot|Fuß|yd|yards?|m|met(?:re|er)s?|Meter)(?![\\pL\\pN])"

typedef struct {
    const Phrases *phrases;
    LengthUnit wanted;
    GRegex *typed_length, *figure;
    int unit; // of the typed length in hand
    bool has_changed;
} Converter;

// Returns 0 for a unit that is not known, or is of the system wanted.
static double rate_of(int unit, LengthUnit wanted) {
    static const double FEET[] = {
        [UNIT_FEET] = 1, [UNIT_YARDS] = 3, [UNIT_METRES] = 1 / METRES_PER_FOOT};
    if (unit == NONE || (unit == UNIT_METRES) == (wanted == UNIT_METRES))
        return 0;
    return FEET[unit] * (wanted == UNIT_METRES ? METRES_PER_FOOT : 1);
}

// A description is no survey, so the result is a round number.
static double convert_size(double size, double rate) {
    double exact = size * rate;
    double step = exact < 2 ? 0.1 : exact < 10 ? 0.5 : 1;
    return exact > 0 ? fmax(round(exact / step), 1) * step : 0;
}

static void append_size(GString *out, double size, const char *unit, const Phrases *phrases) {
    g_autofree char *figure = describe_length(size);
    g_autofree char *words = describe_measure(figure, unit, phrases);
    g_string_append(out, words);
}

// A comma parts thousands if three digits follow it, and is otherwise a decimal point.
static double read_figure(const char *figure) {
    g_autoptr(GString) plain = g_string_new(figure);
    const char *comma = strchr(figure, ',');
    g_string_replace(plain, ",", comma && strspn(comma + 1, G_CSET_DIGITS) == 3 ? "" : ".", 0);
    return g_ascii_strtod(plain->str, NULL);
}

static gboolean convert_earlier_figure(const GMatchInfo *match, GString *out, void *data) {
    const Converter *converter = data;
    g_autofree char *figure = g_match_info_fetch(match, 0);
    double rate = rate_of(converter->unit, converter->wanted);
    append_size(out, convert_size(read_figure(figure), rate), NULL, converter->phrases);
    return FALSE;
}

static gboolean convert_typed_length(const GMatchInfo *match, GString *out, void *data) {
    enum { WHOLE, EARLIER, LAST, UNIT_WORD };
    Converter *converter = data;
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    converter->unit = length_unit_of(groups[UNIT_WORD]);
    double size =
        convert_size(read_figure(groups[LAST]), rate_of(converter->unit, converter->wanted));
    if (size == 0 || !isfinite(size)) {
        g_string_append(out, groups[WHOLE]);
        return FALSE;
    }
    g_autofree char *earlier = g_regex_replace_eval(converter->figure, groups[EARLIER], -1, 0, 0,
                                                    convert_earlier_figure, converter, NULL);
    g_string_append(out, earlier);
    append_size(out, size, LENGTH_UNIT_NAMES[converter->wanted], converter->phrases);
    converter->has_changed = true;
    return FALSE;
}

static void append_typed_text(GString *out, const char *start, const char *end,
                              Converter *converter) {
    g_autofree char *text = g_strndup(start, end - start);
    g_autofree char *converted = g_regex_replace_eval(converter->typed_length, text, -1, 0, 0,
                                                      convert_typed_length, converter, NULL);
    g_string_append(out, converted ? converted : text);
}

static Note convert_note(Graph *graph, Note note, Converter *converter) {
    g_autoptr(GString) out = g_string_new(NULL);
    g_autofree NoteMark *lengths = g_memdup2(note.marks, note.mark_count * sizeof *lengths);
    const char *rest = note.text;
    for (int i = 0; i < note.mark_count; i++) {
        NoteMark *length = &lengths[i];
        const char *words = g_utf8_offset_to_pointer(note.text, length->start);
        append_typed_text(out, rest, words, converter);
        rest = g_utf8_offset_to_pointer(note.text, length->end);
        length->start = (int)g_utf8_strlen(out->str, -1);
        double rate = length->space ? 0 : rate_of((int)length->unit, converter->wanted);
        if (rate > 0) {
            length->size = convert_size(length->size, rate);
            length->unit = converter->wanted;
            append_size(out, length->size, LENGTH_UNIT_NAMES[length->unit], converter->phrases);
            converter->has_changed = true;
        } else {
            g_string_append_len(out, words, rest - words);
        }
        length->end = (int)g_utf8_strlen(out->str, -1);
    }
    append_typed_text(out, rest, rest + strlen(rest), converter);
    note.text = out->str;
    note.marks = lengths;
    return graph_keep_note(graph, note);
}

static void convert_scale(Graph *graph, Converter *converter) {
    double rate = rate_of(length_unit_of(graph->cell_unit), converter->wanted);
    if (rate == 0)
        return;
    graph->cell_size = fmax(round(1000 * graph->cell_size * rate) / 1000, 0.001);
    if (graph->cell_size > 3 && converter->wanted == UNIT_FEET)
        graph->cell_size = round(graph->cell_size);
    graph->cell_unit = LENGTH_UNIT_NAMES[converter->wanted];
    converter->has_changed = true;
}

bool convert_units(Graph *graph, bool to_metres, const Phrases *phrases) {
    g_autoptr(GRegex) typed_length =
        g_regex_new(NOT_WITHIN_A_TERM "(" EARLIER_FIGURES ")(" FIGURE ")" UNIT, 0, 0, NULL);
    g_autoptr(GRegex) figure = g_regex_new(FIGURE, 0, 0, NULL);
    Converter converter = {.phrases = phrases,
                           .wanted = to_metres ? UNIT_METRES : UNIT_FEET,
                           .typed_length = typed_length,
                           .figure = figure};
    convert_scale(graph, &converter);
    for (int i = NONE; i < space_count(graph); i++)
        FOR_EACH (Note, note, i == NONE ? graph->notes : space_at(graph, i)->contents.notes)
            *note = convert_note(graph, *note, &converter);
    FOR_EACH (StoryLine, line, graph->story)
        line->note = convert_note(graph, line->note, &converter);
    FOR_EACH (Link, link, graph->links) {
        if (link->trap)
            link->trap = convert_note(graph, (Note){.text = link->trap}, &converter).text;
        if (link->note)
            link->note = convert_note(graph, (Note){.text = link->note}, &converter).text;
        if (link->opener)
            link->opener = convert_note(graph, (Note){.text = link->opener}, &converter).text;
    }
    return converter.has_changed;
}
