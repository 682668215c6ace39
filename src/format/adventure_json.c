#include "format/adventure_json.h"

#include "format/json_writer.h"
#include "format/map_json_notes.h"

enum { MOST_LINES = 5000 }; // of one kind

// Each line is plain text or an object, alone or in a list.
static const struct {
    const char *key;
    const char *text_key; // in its object; or NULL for plain text
    const char *name_key; // or NULL
    bool is_listed;
} FORMS[STORY_KIND_COUNT] = {
    [STORY_PREMISE] = {"premise", NULL, NULL, false},
    [STORY_BEFORE] = {"before", "text", "heading", true},
    [STORY_HOOK] = {"hook", NULL, NULL, false},
    [STORY_FOE] = {"foe", "name", NULL, false},
    [STORY_WEAKNESS] = {"weakness", "name", "space", false},
    [STORY_FACTION] = {"factions", "wants", "name", true},
    [STORY_WANDERER] = {"wandering", NULL, NULL, true},
    [STORY_RUMOUR] = {"rumours", "text", NULL, true},
    [STORY_ROW] = {"rows", "text", "table", true},
    [STORY_AFTER] = {"after", "text", "heading", true},
    [STORY_STATS] = {"stats", "text", "name", true},
};

// "premise" or "wandering/2": where the links of a line's text are, under "links".
static char *path_of(StoryKind kind, size_t index) {
    return FORMS[kind].is_listed ? g_strdup_printf("%s/%zu", FORMS[kind].key, index)
                                 : g_strdup(FORMS[kind].key);
}

static json_t *line_json(const Graph *graph, const StoryLine *line) {
    if (!FORMS[line->kind].text_key)
        return json_string(line->note.text);
    json_t *object = json_object();
    if (FORMS[line->kind].name_key)
        put_text(object, FORMS[line->kind].name_key, line->name);
    put_text(object, FORMS[line->kind].text_key, line->note.text);
    if (line->kind == STORY_FOE)
        put_text(object, "space", line->note.about);
    if (line->kind == STORY_RUMOUR)
        json_object_set_new(object, "true", json_boolean(!line->is_false));
    for (int i = 0; line->kind == STORY_FACTION && i < space_count(graph); i++)
        if (g_strcmp0(space_at(graph, i)->contents.faction, line->name) == 0)
            put_item(object, "spaces", json_string(space_at(graph, i)->identity.id));
    return object;
}

static void put_line(json_t *adventure, json_t *links, const Graph *graph, const StoryLine *line) {
    const char *key = FORMS[line->kind].key;
    g_autofree char *path = path_of(line->kind, json_array_size(json_object_get(adventure, key)));
    if (FORMS[line->kind].is_listed)
        put_item(adventure, key, line_json(graph, line));
    else
        json_object_set_new(adventure, key, line_json(graph, line));
    Note note = line->note;
    note.about = line->kind == STORY_FOE ? NULL : note.about;
    json_auto_t *own = json_object();
    put_note_links_json(own, &note);
    if (json_object_size(own))
        json_object_set(links, path, own);
}

void put_adventure_json(json_t *file, const Graph *graph) {
    if (!graph->story->len)
        return;
    json_t *adventure = json_object();
    json_auto_t *links = json_object();
    for (StoryKind kind = 0; kind < STORY_KIND_COUNT; kind++)
        FOR_EACH (const StoryLine, line, graph->story)
            if (line->kind == kind)
                put_line(adventure, links, graph, line);
    if (json_object_size(links))
        json_object_set(adventure, "links", links);
    json_object_set_new(file, "adventure", adventure);
}

typedef struct {
    JsonReader *json;
    Graph *graph;
    const json_t *links;
    GHashTable *spaces; // of Space, by id
} AdventureReader;

static Space *find_space(const AdventureReader *reader, const json_t *object, const char *key,
                         const char *id) {
    Space *space = g_hash_table_lookup(reader->spaces, id);
    if (!space)
        json_fail(reader->json, object, key, "no space has the id '%s'", id);
    return space;
}

static void read_line_object(const AdventureReader *reader, json_t *object, StoryLine *line) {
    JsonReader *json = reader->json;
    const char *name_key = FORMS[line->kind].name_key;
    const char *own_key = line->kind == STORY_FOE      ? "space"
                          : line->kind == STORY_RUMOUR ? "true"
                                                       : "spaces";
    json_expect_keys(json, object,
                     (const char *const[]){FORMS[line->kind].text_key, own_key, name_key, NULL});
    line->note.text = json_need_text(json, object, FORMS[line->kind].text_key);
    line->name = name_key ? json_need_text(json, object, name_key) : NULL;
    line->is_false = line->kind == STORY_RUMOUR && !json_get_flag(json, object, "true");
    if (line->kind == STORY_FOE || line->kind == STORY_WEAKNESS)
        find_space(reader, object, "space", json_need_text(json, object, "space"));
    const json_t *held =
        line->kind == STORY_FACTION ? json_get_list(json, object, "spaces", JSON_STRING) : NULL;
    for (size_t i = 0; !json->error && i < json_array_size(held); i++) {
        Space *space =
            find_space(reader, object, "spaces", json_string_value(json_array_get(held, i)));
        if (space)
            space->contents.faction = graph_keep(reader->graph, line->name);
    }
}

static void read_line(const AdventureReader *reader, json_t *value, StoryKind kind, size_t index) {
    StoryLine line = {.kind = kind, .note.text = json_string_value(value)};
    if (FORMS[kind].text_key)
        read_line_object(reader, value, &line);
    if (reader->json->error)
        return;
    g_autofree char *path = path_of(kind, index);
    line.note = read_note_links_json(
        reader->json, json_get_object(reader->json, reader->links, path), line.note, reader->graph);
    if (kind == STORY_FOE)
        line.note.about = json_get_text(reader->json, value, "space");
    graph_add_story_line(reader->graph, line);
}

static void read_kind(const AdventureReader *reader, const json_t *adventure, StoryKind kind) {
    JsonReader *json = reader->json;
    const char *key = FORMS[kind].key;
    if (FORMS[kind].is_listed) {
        const json_t *list =
            json_get_list(json, adventure, key, FORMS[kind].text_key ? JSON_OBJECT : JSON_STRING);
        if (json_array_size(list) > MOST_LINES)
            json_fail(json, adventure, key, "this list passes the limit of %d", MOST_LINES);
        for (size_t i = 0; !json->error && i < json_array_size(list); i++)
            read_line(reader, json_array_get(list, i), kind, i);
    } else if (FORMS[kind].text_key ? json_get_object(json, adventure, key) != NULL
                                    : json_get_text(json, adventure, key) != NULL) {
        read_line(reader, json_object_get(adventure, key), kind, 0);
    }
}

void read_adventure_json(JsonReader *json, Graph *graph) {
    json_t *adventure = json_get_object(json, json->root, "adventure");
    if (!adventure || json->error)
        return;
    const char *keys[STORY_KIND_COUNT + 2] = {[STORY_KIND_COUNT] = "links"};
    for (StoryKind kind = 0; kind < STORY_KIND_COUNT; kind++)
        keys[kind] = FORMS[kind].key;
    json_expect_keys(json, adventure, keys);
    g_autoptr(GHashTable) spaces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (Space, space, graph->spaces)
        g_hash_table_insert(spaces, g_strdup(space->identity.id), space);
    AdventureReader reader = {json, graph, json_get_object(json, adventure, "links"), spaces};
    for (StoryKind kind = 0; kind < STORY_KIND_COUNT; kind++)
        read_kind(&reader, adventure, kind);
}
