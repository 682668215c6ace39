#include "describe/story_words.h"

#include "model/mention.h"

#include <string.h>

static const char *const HEADINGS[STORY_KIND_COUNT] = {
    [STORY_PREMISE] = "premise", [STORY_HOOK] = "hook",          [STORY_FOE] = "foe",
    [STORY_WEAKNESS] = "foe",    [STORY_WANDERER] = "wanderers", [STORY_RUMOUR] = "rumours"};

// Takes over `text`.
static void add_words(KeyEntry *entry, char *text, bool secret) {
    g_array_append_vals(entry->sentences, &(KeySentence){.text = text, .secret = secret}, 1);
}

// The last entry if it has this heading, or else a new one.
static KeyEntry *entry_headed(GArray *entries, const char *heading, bool is_table) {
    if (!entries->len || !g_str_equal(AT(entries, KeyEntry, entries->len - 1).name, heading)) {
        KeyEntry entry = {.space = NONE,
                          .level = 1,
                          .name = g_strdup(heading),
                          .is_table = is_table,
                          .sentences = key_sentences_new()};
        g_array_append_val(entries, entry);
    }
    return &AT(entries, KeyEntry, entries->len - 1);
}

static char *word_with_room(const Graph *graph, const char *key, const char *text, const char *id,
                            const Phrases *phrases) {
    int room = graph_find_space(graph, id);
    g_autofree char *words =
        room == NONE ? NULL : mention_of_room(space_at(graph, room), MARK_OF_ROOM);
    return phrase_fill(phrase(phrases, "story.%s", key), BLANKS({"name", text}, {"room", words}));
}

static char *word_holdings(const Graph *graph, const char *faction, const Phrases *phrases) {
    g_autoptr(GArray) numbers = ARRAY_OF(int);
    FOR_EACH (const Space, space, graph->spaces)
        if (space->identity.number && g_strcmp0(space->contents.faction, faction) == 0)
            append_int(numbers, space->identity.number);
    g_array_sort(numbers, compare_ints);
    g_autoptr(GPtrArray) digits = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH (const int, number, numbers)
        g_ptr_array_add(digits, g_strdup(digits_of(*number).text));
    g_autofree char *list = phrase_list(phrases, digits);
    return phrase_fill(phrase_for_count(phrases, "story.holds", length_of(numbers)),
                       BLANKS({"rooms", list}));
}

static void add_line(GArray *entries, const Graph *graph, const StoryLine *line,
                     const Phrases *phrases) {
    StoryKind kind = line->kind;
    g_autoptr(GString) heading =
        g_string_new(HEADINGS[kind] ? phrase(phrases, "story.%s", HEADINGS[kind]) : line->name);
    capitalise_at(heading, 0);
    KeyEntry *entry = entry_headed(
        entries, heading->str, kind == STORY_WANDERER || kind == STORY_RUMOUR || kind == STORY_ROW);
    const char *text = line->note.text;
    if (kind == STORY_FACTION)
        add_words(entry, word_holdings(graph, line->name, phrases), false);
    if (kind == STORY_FOE)
        add_words(entry, word_with_room(graph, "foe-is-in", text, line->note.about, phrases),
                  false);
    else if (kind == STORY_WEAKNESS)
        add_words(entry, word_with_room(graph, "weakness", text, line->name, phrases), true);
    else if (kind == STORY_RUMOUR)
        add_words(entry,
                  phrase_fill(
                      phrase(phrases, line->is_false ? "story.false-rumour" : "story.true-rumour"),
                      BLANKS({"text", text})),
                  false);
    else
        add_words(entry, g_strdup(text), false);
}

static void name_dice_of_tables(GArray *entries, const Phrases *phrases) {
    FOR_EACH (KeyEntry, entry, entries) {
        g_autofree char *name = entry->is_table ? entry->name : NULL;
        if (name)
            entry->name = phrase_fill(
                phrase(phrases, "story.table"),
                BLANKS({"name", name}, {"sides", digits_of(length_of(entry->sentences)).text}));
    }
}

static GArray *describe_kinds(const Graph *graph, StoryKind first, StoryKind last,
                              const Phrases *phrases) {
    GArray *entries = key_entries_new();
    for (StoryKind kind = first; kind <= last; kind++)
        FOR_EACH (const StoryLine, line, graph->story)
            if (line->kind == kind)
                add_line(entries, graph, line, phrases);
    name_dice_of_tables(entries, phrases);
    return entries;
}

void prepend_notes(GArray *entries, const Graph *graph, const Phrases *phrases) {
    g_autoptr(GArray) notes = key_entries_new();
    FOR_EACH (const Note, note, graph->notes)
        add_words(entry_headed(notes,
                               note->heading ? note->heading : phrase(phrases, "print.notes"),
                               note->heading && note->role == NOTE_ENCOUNTER),
                  g_strdup(note->text), note->secret);
    name_dice_of_tables(notes, phrases);
    g_array_set_clear_func(notes, NULL);
    g_array_prepend_vals(entries, notes->data, notes->len);
}

void prepend_premise(GArray *entries, const Graph *graph, const Phrases *phrases) {
    g_autoptr(GArray) opening = describe_kinds(graph, STORY_PREMISE, STORY_BEFORE, phrases);
    g_array_set_clear_func(opening, NULL);
    g_array_prepend_vals(entries, opening->data, opening->len);
}

static size_t count_bytes(const GArray *entries) {
    size_t bytes = 0;
    FOR_EACH (const KeyEntry, entry, entries)
        FOR_EACH (const KeySentence, sentence, entry->sentences)
            bytes += strlen(sentence->text);
    return bytes;
}

// Returns whether there were any.
static bool drop_details(GArray *entries, KeyDetail detail) {
    size_t before = count_bytes(entries);
    FOR_EACH (KeyEntry, entry, entries)
        for (int i = length_of(entry->sentences) - 1; i >= 0; i--)
            if (AT(entry->sentences, KeySentence, i).detail == detail)
                g_array_remove_index(entry->sentences, i);
    return count_bytes(entries) < before;
}

void shorten_key(GArray *entries, const Graph *graph, const Phrases *phrases) {
    enum { LONGEST_KEY_BYTES = 5500 };
    static const char *const NAMES[] = {
        [KEY_CLUE] = "clues", [KEY_TREASURE] = "treasure", [KEY_WISH] = "wishes"};
    if (!graph_story_line(graph, STORY_PREMISE) || !entries->len || AT(entries, KeyEntry, 0).number)
        return;
    g_autoptr(GPtrArray) dropped = g_ptr_array_new_with_free_func(g_free);
    for (KeyDetail detail = KEY_WISH;
         detail > KEY_NEEDED && count_bytes(entries) > LONGEST_KEY_BYTES; detail--)
        if (drop_details(entries, detail))
            g_ptr_array_add(dropped, g_strdup(phrase(phrases, "story.details.%s", NAMES[detail])));
    g_autofree char *list = phrase_list(phrases, dropped);
    if (dropped->len)
        add_words(&AT(entries, KeyEntry, 0),
                  phrase_fill(phrase(phrases, "story.shortened"), BLANKS({"details", list})), true);
}

GArray *describe_adventure(const Graph *graph, const Phrases *phrases) {
    return describe_kinds(graph, STORY_HOOK, STORY_STATS, phrases);
}
