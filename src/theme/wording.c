#include "theme/wording.h"

#include "base/words.h"

Wording wording_new(void) {
    return (Wording){.text = g_string_new(NULL), .marks = ARRAY_OF(NoteMark)};
}

Wording wording_of_note(const Note *note) {
    Wording wording = {.text = g_string_new(note->text),
                       .marks = ARRAY_OF(NoteMark),
                       .about = note->about,
                       .lock = note->lock};
    g_array_append_vals(wording.marks, note->marks, note->mark_count);
    return wording;
}

void wording_clear(Wording *wording) {
    g_string_free(wording->text, TRUE);
    g_array_unref(wording->marks);
}

int wording_characters(const Wording *wording) {
    return (int)g_utf8_strlen(wording->text->str, -1);
}

void wording_append(Wording *wording, const Wording *more) {
    FOR_EACH (const NoteMark, mark, more->marks) {
        NoteMark moved = *mark;
        moved.start += wording_characters(wording);
        moved.end += wording_characters(wording);
        g_array_append_val(wording->marks, moved);
    }
    g_string_append(wording->text, more->text->str);
    wording->about = more->about ? more->about : wording->about;
    wording->lock = more->lock ? more->lock : wording->lock;
}

void wording_append_sentence(Wording *wording, Wording *more) {
    wording_make_sentence(more);
    if (wording->text->len && more->text->len)
        g_string_append_c(wording->text, ' ');
    wording_append(wording, more);
}

// The blanks at its start are dropped, so its marks move up.
void wording_make_sentence(Wording *wording) {
    int blanks = 0;
    while (g_ascii_isspace(wording->text->str[blanks]))
        blanks++;
    FOR_EACH (NoteMark, mark, wording->marks) {
        mark->start -= blanks;
        mark->end -= blanks;
    }
    make_sentence(wording->text);
}

Note wording_note(const Wording *wording) {
    return (Note){.text = wording->text->str,
                  .marks = (const NoteMark *)(void *)wording->marks->data,
                  .mark_count = length_of(wording->marks),
                  .about = wording->about,
                  .lock = wording->lock};
}
