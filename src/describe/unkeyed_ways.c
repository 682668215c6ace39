#include "describe/unkeyed_ways.h"

#include "base/words.h"

static bool is_unkeyed(const Space *space) {
    return !space->identity.number && space->floor.dug_for == NONE;
}

static char *word_first_room(const KeyWriter *writer, const Link *link, int room) {
    Digits number = digits_of(space_at(writer->graph, room)->identity.number);
    return link->way.lock ? phrase_fill(phrase(writer->phrases, "story.behind-lock"),
                                        BLANKS({"number", number.text}))
                          : g_strdup(number.text);
}

// The numbers need not start with the nearest room, as those behind a lock come after its key.
static void say_first_rooms(const KeyWriter *writer, int start) {
    enum { MOST_ROOMS = 3 };
    g_autoptr(GPtrArray) rooms = g_ptr_array_new_with_free_func(g_free);
    g_autofree bool *is_met = g_new0(bool, space_count(writer->graph));
    g_autoptr(GArray) queue = ARRAY_OF(int);
    append_int(queue, start);
    is_met[start] = true;
    for (int i = 0; i < length_of(queue); i++) {
        FOR_EACH (const int, index, bucket_at(writer->links, AT(queue, int, i))) {
            const Link *link = link_at(writer->graph, *index);
            int next = link_follow(link, AT(queue, int, i));
            if (next == NONE || is_met[next] || link->way.secret || rooms->len == MOST_ROOMS)
                continue;
            is_met[next] = true;
            if (space_at(writer->graph, next)->identity.number)
                g_ptr_array_add(rooms, word_first_room(writer, link, next));
            else if (!link->way.lock)
                append_int(queue, next);
        }
    }
    g_autofree char *list = phrase_list(writer->phrases, rooms);
    if (rooms->len)
        say_filled(writer, PLAIN,
                   phrase_for_count(writer->phrases, "story.first-rooms", (int)rooms->len),
                   BLANKS({"rooms", list}));
}

static void say_entrance(const KeyWriter *writer, const Exit *way_out) {
    g_autofree char *sentence = phrase_fill(
        phrase_for_count(writer->phrases, "story.entrance", 1),
        BLANKS({"sides", phrase(writer->phrases, "sides.%s", SIDE_NAMES[way_out->side])}));
    say_again(writer, PLAIN, sentence);
    say_first_rooms(writer, writer->space);
}

void add_unkeyed_ways(GArray *entries, KeyWriter writer, const Exits *exits) {
    KeyEntry entry = {.space = NONE,
                      .level = 1,
                      .name = g_strdup(phrase(writer.phrases, "story.passages")),
                      .sentences = key_sentences_new()};
    writer.entry = &entry;
    bool has_flight = false;
    for (writer.space = 0; writer.space < space_count(writer.graph); writer.space++) {
        FOR_EACH (const Exit, way_out, exits->by_space[writer.space]) {
            const Link *link = link_of(&writer, way_out);
            if (!link || link->way.secret || !is_unkeyed(space_at(writer.graph, writer.space)))
                continue;
            if (link_is_entrance(link) && way_out->side != SIDE_NONE)
                say_entrance(&writer, way_out);
            has_flight |= way_out->flight && !link_is_inner(link) && !link_is_entrance(link);
        }
    }
    if (has_flight)
        say(&writer, PLAIN, phrase(writer.phrases, "story.passage-flights"));
    if (entry.sentences->len)
        g_array_insert_val(entries, 1, entry);
    else
        key_entry_clear(&entry);
}
