// The steps that change words and numbers.
#include "edit/actions.h"

#include "base/words.h"
#include "model/walk.h"

bool name_rooms(Editor *editor, const Step *step, GError **error) {
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    for (int i = 0; rooms && i < length_of(rooms); i++)
        editor_space(editor, AT(rooms, int, i))->identity.name =
            graph_keep(editor->map->graph, step->text);
    return rooms != NULL;
}

// What anyone sees comes first, and what only the GM knows last. An empty text leaves none.
static void replace_notes(Graph *graph, int room, const char *text, bool secret) {
    GArray *notes = space_at(graph, room)->contents.notes;
    for (int i = length_of(notes) - 1; i >= 0; i--)
        if (AT(notes, Note, i).secret == secret)
            g_array_remove_index(notes, i);
    g_autoptr(GString) sentence = g_string_new(text);
    make_sentence(sentence);
    Note note = {.text = graph_keep(graph, sentence->str), .secret = secret};
    if (sentence->len)
        g_array_insert_val(notes, secret ? notes->len : 0, note);
}

bool write_note(Editor *editor, const Step *step, GError **error) {
    g_autoptr(GArray) rooms = editor_find_rooms(editor, step, error);
    for (int i = 0; rooms && i < length_of(rooms); i++)
        replace_notes(editor->map->graph, AT(rooms, int, i), step->text, step->kind == STEP_SECRET);
    return rooms != NULL;
}

bool number_room(Editor *editor, const Step *step, GError **error) {
    const Graph *graph = editor->map->graph;
    int room = graph_find_number(graph, AT(step->rooms, Span, 0).first, error);
    if (room == NONE)
        return false;
    int holder = graph_find_number(graph, step->other, NULL);
    if (holder == NONE || holder == room) {
        space_at(graph, room)->identity.number = step->other;
        return true;
    }
    int free_number = step->other;
    while (graph_find_number(graph, free_number, NULL) != NONE)
        free_number++;
    return refuse(error, "another room has the number %d; the next that is free is %d", step->other,
                  free_number);
}

// Whatever had a number keeps one, or its entry would drop out of the key.
bool renumber_rooms(Editor *editor, const Step *step G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    Graph *graph = editor->map->graph;
    g_autofree bool *had_number = g_new0(bool, space_count(graph));
    for (int i = 0; i < space_count(graph); i++)
        had_number[i] = space_at(graph, i)->identity.number > 0;
    graph_number_spaces(graph);
    int last = 0;
    FOR_EACH (const Space, space, graph->spaces)
        last = MAX(last, space->identity.number);
    for (int i = 0; i < space_count(graph); i++)
        if (had_number[i] && !space_at(graph, i)->identity.number)
            space_at(graph, i)->identity.number = ++last;
    return true;
}
