#include "format/chart_read.h"

#include "base/limits.h"
#include "base/words.h"
#include "format/chart_levels.h"
#include "format/chart_ways.h"
#include "parse/chart_words.h"
#include "parse/markdown_note.h"
#include "parse/terms.h"
#include <string.h>

typedef struct {
    char **lines; // of its label
    int number;   // or 0
    char *name;
    int first_note; // among the lines
} ChartRoom;

typedef struct {
    Flowchart *chart;
    Document *document;
    const Source *source;
    Warnings *warnings;
    GArray *rooms; // of ChartRoom, for each node
    bool *is_room;
} ChartReader;

static const char *const OUTSIDE_WORDS[] = {"outside", "surface", "the-outside", "the-surface",
                                            NULL};
static const char *const ENTRANCE_WORDS[] = {"entrance", "entry", "start"};

static void clear_room(ChartRoom *room) {
    g_strfreev(room->lines);
    g_free(room->name);
}

static const ChartNode *node_at(const ChartReader *reader, int index) {
    return &AT(reader->chart->nodes, ChartNode, index);
}

static ChartRoom *room_at(const ChartReader *reader, int index) {
    return &AT(reader->rooms, ChartRoom, index);
}

static bool means_outside(const char *text) {
    g_autofree char *slug = word_slug(text);
    return word_index(slug, OUTSIDE_WORDS) != NONE;
}

// An id without a label is shown as it is, so people write "Great_hall".
static char **lines_of_node(const ChartNode *node) {
    char **lines = label_lines(node->label ? node->label : "");
    if (*lines)
        return lines;
    g_strfreev(lines);
    g_autofree char *words = g_strdelimit(g_strdup(node->id), "_", ' ');
    return g_strsplit(*g_strstrip(words) ? words : node->id, "\n", 1);
}

// "3 goblins" starts with no room's number, unless most of the labels start with one.
static bool numbers_are_loose(const ChartReader *reader) {
    int count = 0;
    FOR_EACH (const ChartRoom, room, reader->rooms) {
        g_autofree char *name = NULL;
        count += split_room_number(room->lines[0], true, &name) > 0;
    }
    return count > 1 && 2 * count > length_of(reader->rooms);
}

static void name_rooms(const ChartReader *reader) {
    FOR_EACH (const ChartNode, node, reader->chart->nodes)
        g_array_append_vals(reader->rooms,
                            &(ChartRoom){.lines = lines_of_node(node), .first_note = 1}, 1);
    bool is_loose = numbers_are_loose(reader);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < length_of(reader->rooms); i++) {
        ChartRoom *room = room_at(reader, i);
        room->number = split_room_number(room->lines[0], is_loose, &room->name);
        reader->is_room[i] = room->number || room->lines[1] || !means_outside(room->name);
        if (room->number && !g_hash_table_add(taken, GINT_TO_POINTER(room->number))) {
            source_warn(
                reader->source->name, node_at(reader, i)->position, reader->warnings,
                "another room has the number %d, so '%s' gets a new one, and keeps this in its name",
                room->number, room->lines[0]);
            room->number = 0;
            g_free(room->name);
            room->name = g_strdup(room->lines[0]);
        } else if (!*room->name && room->lines[1]) {
            g_free(room->name);
            room->name = g_strdup(room->lines[room->first_note++]);
        }
    }
}

// A link to a subgraph leads to its first room. One without rooms is a room itself.
static void lead_links_into_subgraphs(const ChartReader *reader) {
    const Flowchart *chart = reader->chart;
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH (const Subgraph, subgraph, chart->subgraphs)
        g_hash_table_add(ids, g_strdup(subgraph->id));
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = length_of(chart->nodes) - 1; i >= 0; i--) {
        if (g_hash_table_contains(ids, node_at(reader, i)->id))
            continue;
        for (int in = node_at(reader, i)->subgraph; in != NONE;
             in = AT(chart->subgraphs, Subgraph, in).parent)
            g_hash_table_insert(firsts, g_strdup(AT(chart->subgraphs, Subgraph, in).id),
                                GINT_TO_POINTER(i + 1));
    }
    g_autofree int *stand_ins = ints_new(length_of(chart->nodes), NONE);
    for (int i = 0; i < length_of(chart->nodes); i++) {
        const ChartNode *node = node_at(reader, i);
        int first = node->label ? NONE : GPOINTER_TO_INT(g_hash_table_lookup(firsts, node->id)) - 1;
        stand_ins[i] = first == NONE ? i : first;
        reader->is_room[i] &= first == NONE;
    }
    FOR_EACH (ChartLink, link, chart->links) {
        link->from = stand_ins[link->from];
        link->to = stand_ins[link->to];
    }
}

// A graph keeps some words for itself, and no id of a chart holds a space.
static char *id_of_node(const ChartReader *reader, int index) {
    const char *id = node_at(reader, index)->id;
    if (!reader->is_room[index])
        return g_strdup("outside");
    return g_strconcat(id, same_word(id, "outside") || same_word(id, "uncharted") ? " room" : NULL,
                       NULL);
}

static Node *put(const ChartReader *reader, Node *mapping, const char *key, NodeKind kind,
                 Position at) {
    document_add_node(reader->document, mapping, NODE_TEXT, key, at);
    return document_add_node(reader->document, mapping, kind, "", at);
}

// NULL adds nothing.
static void put_text(const ChartReader *reader, Node *mapping, const char *key, const char *text) {
    if (!text)
        return;
    document_add_node(reader->document, mapping, NODE_TEXT, key, mapping->position);
    document_add_node(reader->document, mapping, NODE_TEXT, text, mapping->position);
}

// A chart may be all circles for the look of it. Only brackets that stand out give a shape.
static void find_shapes(const ChartReader *reader, const char **shapes) {
    static const Shape SHAPES[] = {
        [BRACKETS_CIRCLE] = SHAPE_ROUND, [BRACKETS_HEXAGON] = SHAPE_HEXAGON};
    int counts[BRACKETS_COUNT] = {0};
    FOR_EACH (const ChartNode, node, reader->chart->nodes)
        counts[node->brackets]++;
    for (Brackets kind = BRACKETS_CIRCLE; kind < BRACKETS_COUNT; kind++)
        shapes[kind] =
            2 * counts[kind] <= length_of(reader->chart->nodes) ? SHAPE_NAMES[SHAPES[kind]] : NULL;
}

static bool put_rooms(const ChartReader *reader, Node *root, GError **error) {
    g_auto(ChartLevels) levels = chart_levels_find(reader->chart, reader->is_room);
    const char *shapes[BRACKETS_COUNT] = {0};
    find_shapes(reader, shapes);
    Node *rooms = put(reader, root, "rooms", NODE_MAPPING, root->position);
    for (int i = 0; i < length_of(reader->rooms); i++) {
        const ChartRoom *room = room_at(reader, i);
        const ChartNode *node = node_at(reader, i);
        if (!reader->is_room[i])
            continue;
        if (levels.of_nodes[i] > LIMIT_LEVELS)
            return source_fail(
                reader->source, node->position,
                "this room's level passes the limit of " G_STRINGIFY(LIMIT_LEVELS) " levels",
                error);
        g_autofree char *id = id_of_node(reader, i);
        g_autoptr(GString) name = g_string_new(room->name);
        if (!node->label)
            capitalise_at(name, 0);
        Node *entry = put(reader, rooms, id, NODE_MAPPING, node->position);
        put_text(reader, entry, "name", name->str);
        put_text(reader, entry, "number", room->number ? digits_of(room->number).text : NULL);
        put_text(reader, entry, "level", digits_of(levels.of_nodes[i]).text);
        put_text(reader, entry, "shape", shapes[node->brackets]);
        Node *notes = put(reader, entry, "note", NODE_LIST, node->position);
        for (char **line = room->lines + room->first_note; *line; line++)
            document_add_node(reader->document, notes, NODE_TEXT, *line, node->position);
    }
    Node *names = put(reader, root, "levels", NODE_MAPPING, root->position);
    for (guint i = 0; i < levels.names->len; i++)
        put_text(reader, names, digits_of((int)i + 1).text, levels.names->pdata[i]);
    return node_count(rooms) > 0 ||
           node_fail(root, error, "this chart has no rooms; add lines such as 'hall --- crypt'");
}

static void put_link(const ChartReader *reader, Node *links, const ChartWay *way) {
    g_autofree char *from = way->from == NONE ? g_strdup("outside") : id_of_node(reader, way->from);
    g_autofree char *to = id_of_node(reader, way->to);
    g_autofree char *kind = way_words(way->way);
    Node *link = document_add_node(reader->document, links, NODE_MAPPING, "", way->position);
    put_text(reader, link, "from", from);
    put_text(reader, link, "to", to);
    put_text(reader, link, "kind", kind);
    put_text(reader, link, "note", way->note);
}

// For a chart without an outside. The better claims come first: a room that has that word as its
// id or name, one that is called the entrance, and room 1. NONE leaves it to the first room.
static int find_entrance(const ChartReader *reader) {
    int best = NONE;
    int best_claim = 0;
    for (int i = 0; i < length_of(reader->rooms); i++) {
        const ChartRoom *room = room_at(reader, i);
        int claim = room->number == 1;
        for (int word = 0; word < COUNT_OF(ENTRANCE_WORDS); word++)
            claim =
                text_has_word(room->name, ENTRANCE_WORDS[word]) ? 2 + (room->number == 1) : claim;
        claim = means_outside(node_at(reader, i)->id) || means_outside(room->name) ? 4 : claim;
        if (reader->is_room[i] && claim > best_claim) {
            best = i;
            best_claim = claim;
        }
    }
    return best;
}

static void put_links(const ChartReader *reader, Node *root) {
    g_autoptr(GArray) ways =
        chart_ways_find(reader->chart, reader->is_room, reader->source->name, reader->warnings);
    Node *links = put(reader, root, "links", NODE_LIST, root->position);
    bool has_way_in = false;
    FOR_EACH (const ChartWay, way, ways) {
        has_way_in |=
            !reader->is_room[way->from] || (!reader->is_room[way->to] && !way->way.one_way);
        put_link(reader, links, way);
    }
    int entrance = has_way_in ? NONE : find_entrance(reader);
    if (entrance != NONE)
        put_link(reader, links,
                 &(ChartWay){.from = NONE,
                             .to = entrance,
                             .way.kind = SYMBOL_DOOR,
                             .position = node_at(reader, entrance)->position});
}

Document *read_chart(const Source *source, Warnings *warnings, GError **error) {
    source_warn_of_encoding(source, warnings);
    g_auto(MarkdownNote) note = {0};
    if (!markdown_note_read(source, &note, error))
        return NULL;
    g_autoptr(Flowchart) chart = flowchart_parse(source, note.statements, error);
    if (!chart)
        return NULL;
    if (note.second.line)
        source_warn(source->name, note.second, warnings,
                    "only the first chart of a note is read; save this one as a file of its own");
    g_autoptr(Document) document = document_new(source_copy(source));
    g_autoptr(GArray) rooms = ARRAY_OF(ChartRoom);
    g_array_set_clear_func(rooms, (GDestroyNotify)clear_room);
    g_autofree bool *is_room = g_new0(bool, chart->nodes->len + 1);
    ChartReader reader = {.chart = chart,
                          .document = document,
                          .source = source,
                          .warnings = warnings,
                          .rooms = rooms,
                          .is_room = is_room};
    name_rooms(&reader);
    lead_links_into_subgraphs(&reader);
    Node *root = document_add_node(document, NULL, NODE_MAPPING, "", note.start);
    g_autofree char *heading =
        note.title
            ? g_utf8_substring(note.title, 0, MIN(g_utf8_strlen(note.title, -1), LIMIT_TEXT_CHARS))
            : NULL;
    g_auto(GStrv) title = label_lines(heading ? heading : "");
    put_text(&reader, root, "title", *title);
    if (!put_rooms(&reader, root, error))
        return NULL;
    put_links(&reader, root);
    return g_steal_pointer(&document);
}
