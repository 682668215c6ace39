#include "format/map_json_notes.h"

#include "base/limits.h"

#include <string.h>

// Where a length's words are now: at the place given, or else at their only place in the text.
// Returns NONE if the text was rewritten without them.
static int find_words(const char *text, const char *words, int at) {
    if (at <= g_utf8_strlen(text, -1) &&
        g_str_has_prefix(g_utf8_offset_to_pointer(text, at), words))
        return at;
    const char *found = strstr(text, words);
    return found && !strstr(found + 1, words) ? (int)g_utf8_pointer_to_offset(text, found) : NONE;
}

// So that "ten feet" is not found in "often feet", nor "10 ft" in "110 ft".
static bool is_whole_words(const char *text, int start, int end) {
    return (start == 0 ||
            !g_unichar_isalnum(g_utf8_get_char(g_utf8_offset_to_pointer(text, start - 1)))) &&
           !g_unichar_isalnum(g_utf8_get_char(g_utf8_offset_to_pointer(text, end)));
}

static void read_length(JsonReader *json, json_t *item, const char *text, GArray *lengths) {
    static const char *const KEYS[] = {"at", "text", "size", "unit", NULL};
    json_expect_keys(json, item, KEYS);
    int at = json_get_int(json, item, "at", 0, G_MAXINT, 0);
    const char *words = json_need_text(json, item, "text");
    NoteLength length = {.size = json_get_number(json, item, "size", G_MAXINT)};
    length.unit = (LengthUnit)json_get_choice(json, item, "unit", LENGTH_UNIT_NAMES, REQUIRED);
    if (length.size <= 0 || !*words)
        json_fail(json, item, NULL, "a length needs a 'size' above 0, and its words as 'text'");
    if (json->error || (length.start = find_words(text, words, at)) == NONE)
        return;
    length.end = length.start + (int)g_utf8_strlen(words, -1);
    int earliest = lengths->len ? AT(lengths, NoteLength, lengths->len - 1).end : 0;
    if (length.start >= earliest &&
        (length.start == at || is_whole_words(text, length.start, length.end)))
        g_array_append_val(lengths, length);
}

void read_notes_json(JsonReader *json, const json_t *object, Graph *graph, GArray *notes) {
    static const char *const KEYS[] = {"text", "secret", "lengths", NULL};
    const json_t *list = json_get_list(json, object, "notes", JSON_OBJECT);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        json_expect_keys(json, item, KEYS);
        Note note = {.text = json_need_text(json, item, "text")};
        note.secret = json_get_flag(json, item, "secret");
        const json_t *marked = json_get_list(json, item, "lengths", JSON_OBJECT);
        g_autoptr(GArray) lengths = ARRAY_OF(NoteLength);
        for (size_t j = 0; j < MIN(json_array_size(marked), LIMIT_TEXT_CHARS); j++)
            read_length(json, json_array_get(marked, j), note.text, lengths);
        note.lengths = (const NoteLength *)(void *)lengths->data;
        note.length_count = length_of(lengths);
        note = graph_keep_note(graph, note);
        g_array_append_val(notes, note);
    }
}
