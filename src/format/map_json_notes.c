#include "format/map_json_notes.h"

#include "base/limits.h"
#include "format/json_writer.h"
#include "format/map_json.h"

#include <string.h>

// Where a mark's words are now: at the place given, or else at their only place in the text.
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

// Finds its words in the text, and adds it if they are still there.
static void add_mark(JsonReader *json, const json_t *item, const char *text, NoteMark mark,
                     GArray *marks) {
    int at = json_get_int(json, item, "at", 0, G_MAXINT, 0);
    const char *words = json_need_text(json, item, "text");
    if (json->error || !*words || (mark.start = find_words(text, words, at)) == NONE)
        return;
    mark.end = mark.start + (int)g_utf8_strlen(words, -1);
    if (mark.start == at || is_whole_words(text, mark.start, mark.end))
        g_array_append_val(marks, mark);
}

static void read_length(JsonReader *json, json_t *item, const char *text, GArray *marks) {
    static const char *const KEYS[] = {"at", "text", "size", "unit", NULL};
    json_expect_keys(json, item, KEYS);
    const char *words = json_need_text(json, item, "text");
    NoteMark length = {.size = json_get_number(json, item, "size", G_MAXINT)};
    length.unit = (LengthUnit)json_get_choice(json, item, "unit", LENGTH_UNIT_NAMES, REQUIRED);
    if (length.size <= 0 || !*words)
        json_fail(json, item, NULL, "a length needs a 'size' above 0, and its words as 'text'");
    add_mark(json, item, text, length, marks);
}

static void read_room(JsonReader *json, json_t *item, const char *text, GArray *marks) {
    static const char *const KEYS[] = {"at", "text", "space", "named", NULL};
    json_expect_keys(json, item, KEYS);
    NoteMark room = {.kind = json_get_flag(json, item, "named") ? MARK_OF_ROOM : MARK_OF_NUMBER};
    room.space = json_need_text(json, item, "space");
    add_mark(json, item, text, room, marks);
}

static int compare_starts(const void *a, const void *b) {
    return ((const NoteMark *)a)->start - ((const NoteMark *)b)->start;
}

static void drop_overlaps(GArray *marks) {
    g_array_sort(marks, compare_starts);
    int kept = 0;
    FOR_EACH (const NoteMark, mark, marks)
        if (!kept || mark->start >= AT(marks, NoteMark, kept - 1).end)
            AT(marks, NoteMark, kept++) = *mark;
    g_array_set_size(marks, kept);
}

Note read_note_links_json(JsonReader *json, const json_t *object, Note note, Graph *graph) {
    note.about = json_get_text(json, object, "about");
    note.lock = json_get_text(json, object, "lock");
    const json_t *lengths = json_get_list(json, object, "lengths", JSON_OBJECT);
    const json_t *rooms = json_get_list(json, object, "rooms", JSON_OBJECT);
    g_autoptr(GArray) marks = ARRAY_OF(NoteMark);
    for (size_t i = 0; i < MIN(json_array_size(lengths), LIMIT_TEXT_CHARS); i++)
        read_length(json, json_array_get(lengths, i), note.text, marks);
    for (size_t i = 0; i < MIN(json_array_size(rooms), LIMIT_TEXT_CHARS); i++)
        read_room(json, json_array_get(rooms, i), note.text, marks);
    drop_overlaps(marks);
    note.marks = (const NoteMark *)(void *)marks->data;
    note.mark_count = length_of(marks);
    return graph_keep_note(graph, note);
}

void read_notes_json(JsonReader *json, const json_t *object, Graph *graph, GArray *notes) {
    static const char *const KEYS[] = {"text",  "secret", "lengths", "rooms",   "role",
                                       "about", "lock",   "value",   "heading", NULL};
    const json_t *list = json_get_list(json, object, "notes", JSON_OBJECT);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        json_expect_keys(json, item, KEYS);
        Note note = {.text = json_need_text(json, item, "text")};
        note.secret = json_get_flag(json, item, "secret");
        note.heading = json_get_text(json, item, "heading");
        note.role = (NoteRole)(1 + json_get_choice(json, item, "role", &NOTE_ROLE_NAMES[1], NONE));
        note.value = json_get_int(json, item, "value", 0, G_MAXINT, 0);
        note = read_note_links_json(json, item, note, graph);
        g_array_append_val(notes, note);
    }
}

static json_t *mark_json(const Note *note, const NoteMark *mark) {
    g_autofree char *words = g_utf8_substring(note->text, mark->start, mark->end);
    json_t *object = json_pack("{siss}", "at", mark->start, "text", words);
    if (mark->kind == MARK_OF_LENGTH)
        json_object_update_new(object, json_pack("{soss}", "size", number_json(mark->size), "unit",
                                                 LENGTH_UNIT_NAMES[mark->unit]));
    put_text(object, "space", mark->space);
    put_flag(object, "named", mark->kind == MARK_OF_ROOM);
    return object;
}

void put_note_links_json(json_t *object, const Note *note) {
    put_text(object, "about", note->about);
    put_text(object, "lock", note->lock);
    for (int i = 0; i < note->mark_count; i++)
        put_item(object, note->marks[i].space ? "rooms" : "lengths",
                 mark_json(note, &note->marks[i]));
}

void put_notes_json(json_t *object, const GArray *notes) {
    FOR_EACH (const Note, note, notes) {
        json_t *item = json_pack("{ss}", "text", note->text);
        put_text(item, "heading", note->heading);
        put_flag(item, "secret", note->secret);
        put_text(item, "role", NOTE_ROLE_NAMES[note->role]);
        put_int(item, "value", note->value, 0);
        put_note_links_json(item, note);
        put_item(object, "notes", item);
    }
}
