#include "describe/unkeyed_ways.h"

static bool is_unkeyed(const Space *space) {
    return !space->identity.number && space->floor.dug_for == NONE;
}

// Where each leads is left to the drawing, since passages branch too often to be told in a few
// words.
static void say_entrances(const KeyWriter *writer, const int *counts) {
    g_autoptr(GPtrArray) sides = g_ptr_array_new_with_free_func(g_free);
    int count = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        count += counts[side];
        if (counts[side])
            g_ptr_array_add(sides, g_strdup(phrase(writer->phrases, "sides.%s", SIDE_NAMES[side])));
    }
    g_autofree char *list = phrase_list(writer->phrases, sides);
    if (count)
        say_filled(writer, PLAIN, phrase_for_count(writer->phrases, "story.entrance", count),
                   BLANKS({"sides", list}));
}

void add_unkeyed_ways(GArray *entries, KeyWriter writer, const Exits *exits) {
    KeyEntry entry = {.space = NONE,
                      .level = 1,
                      .name = g_strdup(phrase(writer.phrases, "story.passages")),
                      .sentences = key_sentences_new()};
    writer.entry = &entry;
    bool has_flight = false;
    int entrances[SIDE_COUNT] = {0};
    for (writer.space = 0; writer.space < space_count(writer.graph); writer.space++) {
        FOR_EACH (const Exit, way_out, exits->by_space[writer.space]) {
            const Link *link = link_of(&writer, way_out);
            if (!link || link->way.secret || !is_unkeyed(space_at(writer.graph, writer.space)))
                continue;
            if (link_is_entrance(link) && way_out->side != SIDE_NONE)
                entrances[way_out->side]++;
            has_flight |= way_out->flight && !link_is_inner(link) && !link_is_entrance(link);
        }
    }
    say_entrances(&writer, entrances);
    if (has_flight)
        say(&writer, PLAIN, phrase(writer.phrases, "story.passage-flights"));
    if (entry.sentences->len)
        g_array_insert_val(entries, 1, entry);
    else
        key_entry_clear(&entry);
}
