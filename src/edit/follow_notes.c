#include "edit/follow_notes.h"

#include "model/mention.h"

// The parts of a map, by id.
typedef struct {
    const Graph *graph;
    GHashTable *spaces, *links, *features;
} PartIndex;

static PartIndex index_parts(const Map *map) {
    PartIndex parts = {map->graph, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    FOR_EACH (Space, space, map->graph->spaces)
        g_hash_table_insert(parts.spaces, g_strdup(space->identity.id), space);
    FOR_EACH (Link, link, map->graph->links)
        g_hash_table_insert(parts.links, g_strdup(link->id), link);
    FOR_EACH (Feature, feature, map->features)
        if (feature->id)
            g_hash_table_insert(parts.features, g_strdup(feature->id), feature);
    return parts;
}

static void part_index_clear(PartIndex *parts) {
    g_hash_table_unref(parts->spaces);
    g_hash_table_unref(parts->links);
    g_hash_table_unref(parts->features);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PartIndex, part_index_clear)

typedef struct {
    Graph *graph;
    const PartIndex *before, *after;
    Warnings *warnings;
} NoteFollower;

static const char *key_room_of(const PartIndex *parts, const Link *link) {
    return link->key == NONE ? NULL : space_at(parts->graph, link->key)->identity.id;
}

// A way is no longer what a note says if its secret, lock or trap has changed.
static bool is_link_gone(const NoteFollower *follower, const char *id) {
    const Link *old = g_hash_table_lookup(follower->before->links, id);
    const Link *link = g_hash_table_lookup(follower->after->links, id);
    return old &&
           (!link || (old->way.secret && !link->way.secret) ||
            (old->way.trapped && g_strcmp0(old->trap, link->way.trapped ? link->trap : NULL) != 0));
}

static bool is_lock_gone(const NoteFollower *follower, const char *id) {
    const Link *old = g_hash_table_lookup(follower->before->links, id);
    const Link *link = g_hash_table_lookup(follower->after->links, id);
    return old &&
           (!link || link->way.lock != old->way.lock ||
            g_strcmp0(key_room_of(follower->before, old), key_room_of(follower->after, link)) != 0);
}

// An id that the map did not have before is no loss: its file may have been changed by hand.
static bool is_gone(const NoteFollower *follower, const char *id) {
    const PartIndex *before = follower->before;
    const PartIndex *after = follower->after;
    return id && ((g_hash_table_contains(before->spaces, id) &&
                   !g_hash_table_contains(after->spaces, id)) ||
                  (g_hash_table_contains(before->features, id) &&
                   !g_hash_table_contains(after->features, id)) ||
                  is_link_gone(follower, id));
}

static bool is_untrue(const NoteFollower *follower, const Note *note) {
    for (int i = 0; i < note->mark_count; i++)
        if (is_gone(follower, note->marks[i].space))
            return true;
    return is_gone(follower, note->about) || (note->lock && is_lock_gone(follower, note->lock));
}

static void rename_rooms(const NoteFollower *follower, Note *note) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree NoteMark *marks = g_memdup2(note->marks, note->mark_count * sizeof *marks);
    const char *rest = note->text;
    for (int i = 0; i < note->mark_count; i++) {
        const char *start = g_utf8_offset_to_pointer(note->text, marks[i].start);
        const Space *room =
            marks[i].space ? g_hash_table_lookup(follower->after->spaces, marks[i].space) : NULL;
        g_autofree char *words = room && room->identity.number
                                     ? mention_of_room(room, marks[i].kind)
                                     : g_utf8_substring(note->text, marks[i].start, marks[i].end);
        g_string_append_len(text, rest, start - rest);
        rest = g_utf8_offset_to_pointer(note->text, marks[i].end);
        marks[i].start = (int)g_utf8_strlen(text->str, -1);
        marks[i].end = marks[i].start + (int)g_utf8_strlen(words, -1);
        g_string_append(text, words);
    }
    g_string_append(text, rest);
    Note renamed = *note;
    renamed.text = text->str;
    renamed.marks = marks;
    if (!g_str_equal(text->str, note->text))
        *note = graph_keep_note(follower->graph, renamed);
}

// Returns whether it stays.
static bool follow_note(const NoteFollower *follower, Note *note, const char *where) {
    if (is_untrue(follower, note)) {
        warn(follower->warnings, "this is gone from %s, with what it was about: \"%s\"", where,
             note->text);
        return false;
    }
    if (note->mark_count)
        rename_rooms(follower, note);
    return true;
}

static void follow_story(const NoteFollower *follower) {
    GArray *story = follower->graph->story;
    int kept = 0;
    FOR_EACH (StoryLine, line, story) {
        if (follow_note(follower, &line->note, "the adventure")) {
            AT(story, StoryLine, kept++) = *line;
        } else if (line->kind == STORY_FACTION) {
            FOR_EACH (Space, space, follower->graph->spaces)
                if (g_strcmp0(space->contents.faction, line->name) == 0)
                    space->contents.faction = NULL;
        }
    }
    g_array_set_size(story, kept);
}

void follow_notes(Map *map, const Map *before, Warnings *warnings) {
    g_auto(PartIndex) old = index_parts(before);
    g_auto(PartIndex) present = index_parts(map);
    NoteFollower follower = {map->graph, &old, &present, warnings};
    FOR_EACH (Space, space, map->graph->spaces) {
        GArray *notes = space->contents.notes;
        g_autofree char *where =
            notes->len ? g_strdup_printf("room %d", space->identity.number) : NULL;
        int kept = 0;
        FOR_EACH (Note, note, notes)
            if (follow_note(&follower, note, where))
                AT(notes, Note, kept++) = *note;
        g_array_set_size(notes, kept);
    }
    follow_story(&follower);
}
