#include "stock/numerals.h"

#include <stdlib.h>
#include <string.h>

static bool opens_sentence(const char *text, const char *at) {
    return at == text || (at - text >= 2 && at[-1] == ' ' && strchr(".!?", at[-2]));
}

// A length or a room's number has to stay a figure.
static bool is_marked(const Note *note, int place) {
    for (int i = 0; i < note->mark_count; i++)
        if (note->marks[i].start <= place && place < note->marks[i].end)
            return true;
    return false;
}

static void replace(Graph *graph, Note *note, const char *start, const char *end,
                    const char *word) {
    int place = (int)g_utf8_pointer_to_offset(note->text, start);
    int growth = (int)(g_utf8_strlen(word, -1) - (end - start));
    g_autofree NoteMark *marks = g_memdup2(note->marks, note->mark_count * sizeof *marks);
    for (int i = 0; i < note->mark_count; i++) {
        marks[i].end += marks[i].start > place ? growth : 0;
        marks[i].start += marks[i].start > place ? growth : 0;
    }
    g_autofree char *text =
        g_strdup_printf("%.*s%s%s", (int)(start - note->text), note->text, word, end);
    Note spelt = *note;
    spelt.text = text;
    spelt.marks = marks;
    *note = graph_keep_note(graph, spelt);
}

// From the end, so that a longer word moves nothing that is still to be read.
static void spell_in(Plotter *plotter, const Table *words, Note *note) {
    for (int i = (int)strlen(note->text) - 1; i >= 0; i--) {
        const char *start = note->text + i;
        if (!g_ascii_isdigit(*start) || !opens_sentence(note->text, start))
            continue;
        char *end = NULL;
        long number = strtol(start, &end, 10);
        if (*end != ' ' || number < 1 || number > length_of(words->entries) ||
            is_marked(note, (int)g_utf8_pointer_to_offset(note->text, start)))
            continue;
        const Node *word = AT(words->entries, Entry, number - 1).text;
        if (word)
            replace(plotter->graph, note, start, end, word->text);
    }
}

void spell_opening_numbers(Plotter *plotter) {
    const Table *words = tables_find(plotter->theme->tables, "numerals");
    if (!words)
        return;
    FOR_EACH (const Space, space, plotter->graph->spaces)
        FOR_EACH (Note, note, space->contents.notes)
            spell_in(plotter, words, note);
    FOR_EACH (StoryLine, line, plotter->graph->story)
        spell_in(plotter, words, &line->note);
}
