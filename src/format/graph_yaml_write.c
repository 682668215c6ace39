// Writes what a map's graph file would have said. Passages that the placer dug are left out.
#include "base/limits.h"
#include "base/words.h"
#include "describe/headings.h"
#include "format/formats.h"
#include "format/props_json.h"
#include "model/storeys.h"
#include "model/walk.h"
#include "parse/chain.h"
#include "parse/chart_words.h"
#include "parse/document.h"
#include "parse/terms.h"
#include "prop/group.h"

#include <string.h>
#include <yaml.h>

typedef struct {
    yaml_document_t document;
    const Map *map;
    GRegex *needs_quotes;
    bool writes_numbers;
    int ground_level; // if it is written as a building; or 0
} GraphWriter;

enum { FEWEST_IN_ROWS = 4 };

// libyaml quotes only what would break the syntax. These are the bare texts that a reader of
// YAML 1.1 or 1.2 takes for something else, with a margin, as spare quotes do no harm.
static const char NEEDS_QUOTES[] =
    "\\A(?:y|n|yes|no|on|off|true|false|null|~|<<|=|" // truth, nothing, and the special keys
    "|[-+]?(?:\\.inf|\\.nan|0[xob][0-9a-f_,]+)"       // infinity, and other bases
    "|[-+]?[0-9._][0-9._,:]*(?:e[-+]?[0-9_]+)?"       // decimals, and times such as 1:30
    "|[0-9]{4}-[0-9]+-[0-9]+(?:[t\\s].*)?"            // dates
    "|:.*"                                            // Ruby's symbols
    "|(?:“|‘|„).*"                                    // our own reader drops these quotes
    ")\\z";

static int add_scalar(GraphWriter *writer, const char *text, yaml_scalar_style_t style) {
    g_autofree char *copy = g_strdup(text);
    return yaml_document_add_scalar(&writer->document, NULL, (yaml_char_t *)copy, (int)strlen(copy),
                                    style);
}

static int add_text(GraphWriter *writer, const char *text) {
    bool is_quoted = g_regex_match(writer->needs_quotes, text, 0, NULL);
    return add_scalar(writer, text,
                      is_quoted ? YAML_SINGLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
}

static void put(GraphWriter *writer, int mapping, const char *key, int value) {
    int name = add_text(writer, key);
    yaml_document_append_mapping_pair(&writer->document, mapping, name, value);
}

// Leaves out NULL.
static void put_text(GraphWriter *writer, int mapping, const char *key, const char *text) {
    if (text)
        put(writer, mapping, key, add_text(writer, text));
}

// For a number or a truth value, which must not be quoted.
static void put_bare(GraphWriter *writer, int mapping, const char *key, const char *value) {
    put(writer, mapping, key, add_scalar(writer, value, YAML_PLAIN_SCALAR_STYLE));
}

// One text stands alone, and none is left out.
static void put_texts(GraphWriter *writer, int mapping, const char *key, const GPtrArray *texts,
                      yaml_sequence_style_t style) {
    if (texts->len == 1 && style == YAML_BLOCK_SEQUENCE_STYLE) {
        put_text(writer, mapping, key, texts->pdata[0]);
    } else if (texts->len) {
        int list = yaml_document_add_sequence(&writer->document, NULL, style);
        for (guint i = 0; i < texts->len; i++)
            yaml_document_append_sequence_item(&writer->document, list,
                                               add_text(writer, texts->pdata[i]));
        put(writer, mapping, key, list);
    }
}

static bool is_same_kind(const Furnishing *a, const Furnishing *b) {
    return a->secret == b->secret && strcmp(furnishing_name(a), furnishing_name(b)) == 0;
}

// Those of a kind are counted together. An empty list is written too, as it keeps a room bare.
static void put_furnishings(GraphWriter *writer, int room, GArray *furnishings) {
    int list = yaml_document_add_sequence(&writer->document, NULL, YAML_FLOW_SEQUENCE_STYLE);
    while (furnishings->len) {
        Furnishing first = AT(furnishings, Furnishing, 0);
        int count = 0;
        for (int i = length_of(furnishings) - 1; i >= 0; i--) {
            if (is_same_kind(&first, &AT(furnishings, Furnishing, i))) {
                g_array_remove_index(furnishings, i);
                count++;
            }
        }
        const SymbolInfo *info = symbol_info(first.symbol);
        bool is_rows =
            first.fills || ((first.symbol == SYMBOL_PILLAR || info->carpets || info->lines_walls) &&
                            count >= FEWEST_IN_ROWS);
        g_autofree char *number = count > 1 && !is_rows
                                      ? g_strdup_printf("%d ", MIN(count, MOST_OF_A_FURNISHING))
                                      : g_strdup("");
        g_autofree char *text = g_strconcat(number, first.secret ? "hidden " : "",
                                            furnishing_name(&first), is_rows ? "s" : "", NULL);
        yaml_document_append_sequence_item(&writer->document, list, add_text(writer, text));
    }
    put(writer, room, "features", list);
}

// A built-in interior stands for the furniture that it gave.
static void put_furniture(GraphWriter *writer, int room, const Space *space,
                          const GArray *features) {
    const Interior *interior = space->wish.interior;
    bool is_builtin = interior && interior == catalogue_find(catalogue_builtin(), SECTION_INTERIORS,
                                                             interior->name);
    g_autoptr(GArray) furnishings = ARRAY_OF(Furnishing);
    FOR_EACH (const Furnishing, furnishing, space->wish.furnishings)
        if (is_builtin && !furnishing->left_out)
            g_array_append_val(furnishings, *furnishing);
    for (int i = 0; !is_builtin && i < length_of(features); i++) {
        const Feature *piece = feature_at(writer->map, AT(features, int, i));
        g_array_append_vals(
            furnishings,
            &(Furnishing){.symbol = piece->kind, .prop = piece->prop, .secret = piece->secret}, 1);
    }
    put_text(writer, room, "interior", is_builtin ? interior->name : NULL);
    if (furnishings->len || (!is_builtin && space->identity.kind == SPACE_ROOM))
        put_furnishings(writer, room, furnishings);
}

// A prop's entry holds only mappings, lists and texts.
static int add_json(GraphWriter *writer, json_t *json) {
    if (json_is_string(json))
        return add_text(writer, json_string_value(json));
    yaml_document_t *document = &writer->document;
    int node = json_is_array(json)
                   ? yaml_document_add_sequence(document, NULL, YAML_BLOCK_SEQUENCE_STYLE)
                   : yaml_document_add_mapping(document, NULL, YAML_BLOCK_MAPPING_STYLE);
    for (size_t i = 0; i < json_array_size(json); i++)
        yaml_document_append_sequence_item(document, node,
                                           add_json(writer, json_array_get(json, i)));
    for (void *pair = json_object_iter(json); pair; pair = json_object_iter_next(json, pair))
        put(writer, node, json_object_iter_key(pair),
            add_json(writer, json_object_iter_value(pair)));
    return node;
}

static void put_people(GraphWriter *writer, int room, const GArray *people) {
    if (!people->len)
        return;
    int list = yaml_document_add_sequence(&writer->document, NULL, YAML_BLOCK_SEQUENCE_STYLE);
    FOR_EACH (const Person, person, people) {
        int item = yaml_document_add_mapping(&writer->document, NULL, YAML_FLOW_MAPPING_STYLE);
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
            put_text(writer, item, DETAIL_NAMES[detail], person->details[detail]);
        yaml_document_append_sequence_item(&writer->document, list, item);
    }
    put(writer, room, "people", list);
}

// A saved map keeps no wish for windows, so it is told from those that a room has.
static const char *word_for_windows(const Map *map, const Space *room) {
    g_autoptr(Grid) floor = space_grid(room, 0);
    const char *word = "false";
    FOR_EACH (const Opening, opening, map->openings) {
        if (opening->level != room->floor.level ||
            grid_is_all(floor, opening_cells_on_both_sides(opening), NONE))
            continue;
        if (opening->kind == SYMBOL_WINDOW)
            return NULL;
        word = opening->kind == SYMBOL_ARROW_SLIT ? "slits" : word;
    }
    return word;
}

static void put_height_and_walls(GraphWriter *writer, int room, const Space *space) {
    int ground = writer->ground_level;
    if (ground || space->floor.level != 1)
        put_bare(writer, room, ground ? "storey" : "level",
                 digits_of(ground ? ground - space->floor.level : space->floor.level).text);
    if (ground && space->floor.enclosure != ENCLOSURE_HOUSE &&
        space->floor.enclosure != ENCLOSURE_PORCH)
        put_text(writer, room, "enclosure", ENCLOSURE_NAMES[space->floor.enclosure]);
    bool may_have_windows = space->floor.level <= ground && space->identity.kind == SPACE_ROOM &&
                            !enclosure_is_open(space->floor.enclosure);
    const char *windows = may_have_windows ? word_for_windows(writer->map, space) : NULL;
    if (windows)
        put_bare(writer, room, "windows", windows);
}

static int add_room(GraphWriter *writer, const Space *space, const GArray *features) {
    int room = yaml_document_add_mapping(&writer->document, NULL, YAML_BLOCK_MAPPING_STYLE);
    Rect bounds = space_bounds(space);
    // The bounds of a yard hold its outbuildings too, and those of a room its hallway.
    if (writer->ground_level && space->floor.cells->len > 1 && space->wish.size.w)
        bounds = (Rect){0, 0, space->wish.size.w, space->wish.size.h};
    int least = shape_least_side(space->floor.shape);
    g_autofree char *size = g_strdup_printf("%dx%d", CLAMP(bounds.w, least, LARGEST_ROOM_SIDE),
                                            CLAMP(bounds.h, least, LARGEST_ROOM_SIDE));
    put_text(writer, room, "name", space->identity.name);
    if (writer->writes_numbers && space->identity.number)
        put_bare(writer, room, "number", digits_of(space->identity.number).text);
    put_text(writer, room, "type", space->identity.type);
    put_text(writer, room, "kind", space->identity.kind == SPACE_PASSAGE ? "passage" : NULL);
    put_text(writer, room, "size", size);
    put_text(writer, room, "shape",
             space->floor.shape == SHAPE_RECT ? NULL : SHAPE_NAMES[space->floor.shape]);
    put_height_and_walls(writer, room, space);
    put_furniture(writer, room, space, features);
    put_people(writer, room, space->contents.people);
    for (int secret = 0; secret < 2; secret++) {
        g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
        FOR_EACH (const Note, note, space->contents.notes)
            if (note->secret == secret && !note_depends_on_layout(note))
                g_ptr_array_add(notes, g_strdup(note->text));
        put_texts(writer, room, secret ? "secret-note" : "note", notes, YAML_BLOCK_SEQUENCE_STYLE);
    }
    return room;
}

static Buckets *sort_furniture(const Map *map) {
    Buckets *furniture = buckets_new(space_count(map->graph));
    for (int level = graph_deepest_level(map->graph); level >= 1; level--) {
        g_autoptr(Grid) owners = map_owners(map, level, 0);
        for (int i = 0; i < length_of(map->features); i++) {
            const Feature *feature = feature_at(map, i);
            if (feature->level == level && feature->link == NONE && feature->kind != SYMBOL_PERSON)
                buckets_add(furniture,
                            grid_get(owners, (Point){feature->cells.x, feature->cells.y}), i);
        }
    }
    return furniture;
}

static bool has_porch(const GraphWriter *writer, const Link *link) {
    const Graph *graph = writer->map->graph;
    for (int i = 0; writer->ground_level && link_is_entrance(link) && i < space_count(graph); i++) {
        const SpaceFloor *floor = &space_at(graph, i)->floor;
        if (floor->enclosure == ENCLOSURE_PORCH && floor->dug_for == link - link_at(graph, 0))
            return true;
    }
    return false;
}

static int add_link(GraphWriter *writer, const Link *link) {
    const Graph *graph = writer->map->graph;
    const char *from = end_id(graph, link->from);
    const char *to = end_id(graph, link->to);
    g_autofree char *words = way_words(link->way);
    g_autofree char *chain = g_strconcat(from, " - ", to, NULL);
    bool has_key =
        link->key != NONE && link->way.lock && space_at(graph, link->key)->floor.dug_for == NONE;
    bool has_trap = link->trap && link->way.trapped;
    bool is_short = !has_porch(writer, link) && !has_key && !has_trap && !link_opener(link) &&
                    !link->note && !link->climbs && link->width <= 1 && name_suits_chain(from) &&
                    name_suits_chain(to);
    if (is_short && strcmp(words, symbol_name(SYMBOL_DOOR)) == 0)
        return add_text(writer, chain);
    int item = yaml_document_add_mapping(
        &writer->document, NULL, is_short ? YAML_BLOCK_MAPPING_STYLE : YAML_FLOW_MAPPING_STYLE);
    if (is_short) {
        put_text(writer, item, chain, words);
        return item;
    }
    put_text(writer, item, "from", from);
    put_text(writer, item, "to", to);
    put_text(writer, item, "kind", words);
    put_text(writer, item, "key", has_key ? space_at(graph, link->key)->identity.id : NULL);
    put_text(writer, item, "opener", link_opener(link));
    put_text(writer, item, "trap", has_trap ? link->trap : NULL);
    put_text(writer, item, "note", link->note);
    if (has_porch(writer, link))
        put_bare(writer, item, "porch", "true");
    if (link->climbs)
        put_bare(writer, item, "climbs", "true");
    if (link->width > 1)
        put_bare(writer, item, "width", digits_of(link->width).text);
    return item;
}

static void put_level_names(GraphWriter *writer, int root) {
    const Graph *graph = writer->map->graph;
    int names = 0;
    for (int level = 1; level <= graph_deepest_level(graph); level++) {
        if (!level_at(graph, level).name || rect_is_empty(map_level_bounds(writer->map, level)))
            continue;
        names = names ? names
                      : yaml_document_add_mapping(&writer->document, NULL, YAML_FLOW_MAPPING_STYLE);
        Digits number = digits_of(writer->ground_level ? writer->ground_level - level : level);
        int key = add_scalar(writer, number.text, YAML_PLAIN_SCALAR_STYLE);
        yaml_document_append_mapping_pair(&writer->document, names, key,
                                          add_text(writer, level_at(graph, level).name));
    }
    if (names)
        put(writer, root, "levels", names);
}

static void add_graph(GraphWriter *writer) {
    const Graph *graph = writer->map->graph;
    yaml_document_t *document = &writer->document;
    int root = yaml_document_add_mapping(document, NULL, YAML_BLOCK_MAPPING_STYLE);
    put_text(writer, root, "title", graph->title);
    put_text(writer, root, "place", graph->place);
    put_text(writer, root, "palette", graph->palette);
    if (graph_is_country(graph))
        put_bare(writer, root, "outdoors", "true");
    if (level_at(graph, 1).has_hull)
        put_bare(writer, root, "hull", "true");
    if (writer->ground_level)
        put_bare(writer, root, "building", "true");
    put_level_names(writer, root);
    int scale = yaml_document_add_mapping(document, NULL, YAML_FLOW_MAPPING_STYLE);
    g_autofree char *size = describe_length(graph->cell_size);
    put_bare(writer, scale, "size", size);
    put_text(writer, scale, "unit", graph->cell_unit);
    put(writer, root, "scale", scale);
    int rooms = yaml_document_add_mapping(document, NULL, YAML_BLOCK_MAPPING_STYLE);
    g_autoptr(Buckets) furniture = sort_furniture(writer->map);
    for (int i = 0; i < space_count(graph); i++)
        if (space_at(graph, i)->floor.dug_for == NONE)
            put(writer, rooms, space_at(graph, i)->identity.id,
                add_room(writer, space_at(graph, i), bucket_at(furniture, i)));
    put(writer, root, "rooms", rooms);
    int links = yaml_document_add_sequence(document, NULL, YAML_BLOCK_SEQUENCE_STYLE);
    FOR_EACH (const Link, link, graph->links)
        yaml_document_append_sequence_item(document, links, add_link(writer, link));
    put(writer, root, "links", links);
    json_auto_t *props = own_props_json(writer->map);
    if (json_object_size(props))
        put(writer, root, "props", add_json(writer, props));
}

// NOLINTNEXTLINE(readability-non-const-parameter): libyaml's type
static int collect(void *text, unsigned char *bytes, size_t size) {
    g_string_append_len(text, (const char *)bytes, (gssize)size);
    return 1;
}

// Whether a new layout would number the rooms otherwise. Another tool may start each level from 1,
// which a graph cannot.
static bool has_own_numbers(const Graph *graph) {
    g_autoptr(Graph) anew = graph_copy(graph);
    graph_number_spaces(anew);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    bool differs = false;
    for (int i = 0; i < space_count(graph); i++) {
        const SpaceIdentity *room = &space_at(graph, i)->identity;
        if (room->number > LIMIT_ROOM_NUMBER ||
            (room->number && !g_hash_table_add(seen, GINT_TO_POINTER(room->number))))
            return false;
        g_autofree char *rest = NULL;
        int in_word = split_room_number(room->id, false, &rest);
        differs |= room->number != space_at(anew, i)->identity.number ||
                   (in_word && in_word != room->number);
    }
    return differs;
}

bool write_graph_yaml(const Output *output, GError **error) {
    if (output->map->graph->notes->len || output->map->marks->len)
        warn(output->warnings, "a graph holds no marks, and no notes on the place as a whole");
    g_autoptr(GRegex) needs_quotes =
        g_regex_new(NEEDS_QUOTES, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL);
    const Graph *graph = output->map->graph;
    if (graph_is_town(graph))
        warn(output->warnings,
             "a graph holds no streets, and no buildings apart; save a town as .json");
    if (graph->story->len)
        warn(
            output->warnings,
            "a graph holds no adventure, and no note that points to a room or a key; the map file keeps them");
    bool is_house = graph->placer == PLACER_BUILDING && !graph_is_town(graph);
    GraphWriter writer = {.map = output->map,
                          .needs_quotes = needs_quotes,
                          .writes_numbers = has_own_numbers(graph),
                          .ground_level = is_house ? graph_ground_level(graph) : 0};
    yaml_document_initialize(&writer.document, NULL, NULL, NULL, 1, 1);
    add_graph(&writer);
    g_autoptr(GString) text = g_string_new(NULL);
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, collect, text);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    bool is_whole = yaml_emitter_dump(&emitter, &writer.document) && yaml_emitter_close(&emitter);
    if (!is_whole)
        fail(error, ERROR_IO, "cannot write the graph: %s", emitter.problem);
    yaml_emitter_delete(&emitter);
    return is_whole && sink_write(output->sink, text->str, text->len, error);
}
