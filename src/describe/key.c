// What a room holds comes first, then its exits, then what can be found.
#include "describe/key.h"

#include "describe/headings.h"
#include "describe/key_contents.h"
#include "describe/key_ways.h"
#include "describe/story_words.h"
#include "describe/unkeyed_ways.h"
#include "model/exits.h"
#include "model/far_doors.h"
#include "model/secrets.h"
#include "model/storeys.h"
#include "model/walk.h"

static void write_entry(const KeyWriter *writer) {
    say_entrances(writer);
    say_contents(writer);
    say_exits(writer);
    say_finds(writer);
    bool has_way = false;
    FOR_EACH (const Exit, way_out, writer->exits)
        has_way |= way_out->link != NONE;
    if (!has_way && !writer->graph->is_traced)
        say(writer, PLAIN, phrase(writer->phrases, "key.unreachable"));
}

GArray *describe_key(const Map *map, int level, const Phrases *phrases) {
    const Graph *graph = map->graph;
    g_autoptr(Exits) exits = exits_new(map);
    g_autoptr(Buckets) locks_by_key = buckets_new(space_count(graph));
    for (int i = 0; i < link_count(graph); i++)
        if (link_at(graph, i)->way.lock)
            buckets_add(locks_by_key, link_at(graph, i)->key, i);
    GArray *entries = key_entries_new();
    g_autoptr(Buckets) links = links_by_space(graph);
    g_autofree bool *is_known = known_links(graph, NULL);
    g_autoptr(GArray) far_doors = find_far_doors(graph, links);
    g_autoptr(Buckets) far_doors_by_room = buckets_new(space_count(graph));
    for (int i = 0; i < length_of(far_doors); i++)
        buckets_add(far_doors_by_room, AT(far_doors, FarDoor, i).room, i);
    g_autoptr(CourseWords) courses = course_words_new(map);
    KeyWriter writer = {.map = map,
                        .courses = courses,
                        .graph = graph,
                        .phrases = phrases,
                        .is_known = is_known,
                        .links = links,
                        .entrance_count = graph_entrance_count(graph)};
    for (int i = 0; i < space_count(graph); i++) {
        const Space *space = space_at(graph, i);
        if (!space->identity.number || (level && space->floor.level != level))
            continue;
        const char *unnamed =
            phrase(phrases, space->identity.kind == SPACE_ROOM ? "key.room" : "key.passage");
        KeyEntry entry = {.number = space->identity.number,
                          .space = i,
                          .level = space->floor.level,
                          .level_rank = level_rank(graph, space->floor.level),
                          .name = g_strdup(space->identity.name && *space->identity.name
                                               ? space->identity.name
                                               : unnamed),
                          .sentences = key_sentences_new()};
        writer.space = i;
        writer.exits = exits->by_space[i];
        writer.entry = &entry;
        write_entry(&writer);
        say_far_doors(&writer, far_doors, bucket_at(far_doors_by_room, i));
        say_keys(&writer, bucket_at(locks_by_key, i));
        // Another tool's map may have no key, and needs no list of bare numbers.
        if (graph->is_traced && !space->identity.name && !entry.sentences->len)
            key_entry_clear(&entry);
        else
            g_array_append_val(entries, entry);
    }
    // Other tools may start each level from 1.
    (graph->is_traced ? key_sort_by_level : key_sort_by_number)(entries);

    if (level && level_rank(graph, level) != 1)
        return entries;
    prepend_notes(entries, graph, phrases);
    prepend_premise(entries, graph, phrases);
    if (graph_story_line(graph, STORY_PREMISE))
        add_unkeyed_ways(entries, writer, exits);
    return entries;
}
