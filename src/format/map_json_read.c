// Reads a map file's parts, and turns the ids by which they name each other into indices.
#include "base/limits.h"
#include "base/words.h"
#include "format/course_json.h"
#include "format/map_json.h"
#include "format/map_json_head.h"
#include "format/map_json_missing.h"
#include "format/map_json_notes.h"
#include "format/props_json.h"
#include "format/town_json.h"
#include "format/wish_json.h"
#include "model/label.h"
#include "model/map_check.h"
#include "parse/json_reader.h"

#include <math.h>
#include <string.h>

// An id that names nothing. It is explained once the rest is read, and can say which rooms are
// meant.
typedef struct {
    const json_t *object;
    const char *key;
    int link; // the one in hand, for the keys of a link
} MissingId;

// Ids are read first, as spaces and links name each other.
typedef struct {
    JsonReader json;
    Map *map;
    Graph *graph;
    GHashTable *spaces, *links; // from id to index + 1
    MissingId missing;          // the first, if it has an object
    GHashTable *part_ids;       // those of openings, features and people so far
    const Catalogue *catalogue;
    int course_points; // so far
} MapReader;

static const char *const PART_KEYS[] = {
    [PART_SPACE] = "spaces",     [PART_LINK] = "links",        [PART_OPENING] = "openings",
    [PART_FEATURE] = "features", [PART_DRESSING] = "dressing", [PART_MARK] = "marks",
    [PART_COURSE] = "courses"};

static const char *keep_text(MapReader *reader, const json_t *object, const char *key) {
    return graph_keep(reader->graph, json_get_text(&reader->json, object, key));
}

// An id may be left out, and is then given after reading.
static const char *read_part_id(MapReader *reader, const json_t *object, const char *part) {
    const char *id = keep_text(reader, object, "id");
    if (id && !g_hash_table_add(reader->part_ids, g_strconcat(part, " ", id, NULL)))
        json_fail(&reader->json, object, "id",
                  "another %s has the id '%s' too; leave the id out, and this one gets a new one",
                  part, id);
    return id;
}

static int read_coordinate(MapReader *reader, const json_t *object, const char *key) {
    return json_get_int(&reader->json, object, key, -LIMIT_COORDINATE, LIMIT_COORDINATE, REQUIRED);
}

static Point read_point(MapReader *reader, const json_t *object) {
    int x = read_coordinate(reader, object, "x");
    return (Point){x, read_coordinate(reader, object, "y")};
}

static int read_level(MapReader *reader, const json_t *object) {
    return json_get_int(&reader->json, object, "level", 1, LIMIT_LEVELS, 1);
}

static int read_length(MapReader *reader, const json_t *object, const char *key) {
    return json_get_int(&reader->json, object, key, 1, LIMIT_EXTENT_CELLS, 1);
}

// Returns NONE for an absent key, or a missing id.
static int read_reference(MapReader *reader, const json_t *object, const char *key,
                          GHashTable *indices) {
    const char *id = json_get_text(&reader->json, object, key);
    int index = id ? GPOINTER_TO_INT(g_hash_table_lookup(indices, id)) - 1 : NONE;
    if (id && index == NONE && !reader->missing.object)
        reader->missing =
            (MissingId){.object = object, .key = key, .link = link_count(reader->graph)};
    return index;
}

static int read_end(MapReader *reader, const json_t *object, const char *key) {
    const char *id = json_need_text(&reader->json, object, key);
    if (strcmp(id, "outside") == 0)
        return END_OUTSIDE;
    return strcmp(id, "uncharted") == 0 ? END_UNCHARTED
                                        : read_reference(reader, object, key, reader->spaces);
}

static void index_ids(MapReader *reader, const json_t *list, GHashTable *indices) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *object = json_array_get(list, i);
        const char *id = json_need_text(&reader->json, object, "id");
        if (strcmp(id, "outside") == 0 || strcmp(id, "uncharted") == 0)
            json_fail(&reader->json, object, "id",
                      "the id '%s' has a meaning of its own; choose another", id);
        if (!g_hash_table_insert(indices, g_strdup(id), GINT_TO_POINTER((int)i + 1)))
            json_fail(&reader->json, object, "id",
                      "the id '%s' is used twice; give this one another", id);
    }
}

// Reads [x, y] or [x, y, w, h].
static Rect read_tuple(MapReader *reader, const json_t *tuple, size_t count) {
    int numbers[4] = {0, 0, 1, 1};
    bool ok = json_array_size(tuple) == count;
    for (size_t i = 0; ok && i < count; i++) {
        json_int_t number = json_integer_value(json_array_get(tuple, i));
        ok = json_is_integer(json_array_get(tuple, i)) &&
             number >= (i < 2 ? -LIMIT_COORDINATE : 1) &&
             number <= (i < 2 ? LIMIT_COORDINATE : LIMIT_EXTENT_CELLS);
        numbers[i] = (int)number;
    }
    if (!ok && count == 2)
        json_fail(&reader->json, tuple, NULL, "expected [x, y] in whole cells");
    else if (!ok)
        json_fail(&reader->json, tuple, NULL,
                  "expected [x, y, w, h] in whole cells, with w and h from 1 to the limit of %d",
                  LIMIT_EXTENT_CELLS);
    return (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static void read_cells(MapReader *reader, const json_t *object, Space *space) {
    const json_t *cells = json_get_list(&reader->json, object, "cells", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(cells); i++) {
        Rect rect = read_tuple(reader, json_array_get(cells, i), 4);
        g_array_append_val(space->floor.cells, rect);
    }
    const json_t *under = json_get_list(&reader->json, object, "under", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(under); i++) {
        Rect rect = read_tuple(reader, json_array_get(under, i), 2);
        Point cell = {rect.x, rect.y};
        g_array_append_val(space->floor.under, cell);
    }
}

static void read_die(MapReader *reader, const json_t *die, Space *space) {
    if (!die)
        return;
    Point slot = read_point(reader, die);
    g_array_append_val(space->wish.slots, slot);
    const char *letters = json_get_text(&reader->json, die, "letters");
    if (letters && !lettering_parse(letters, &space->identity.letters))
        json_fail(&reader->json, die, "letters",
                  "expected five letters: top, north, east, south and west");
    space->identity.die.top = json_get_int(&reader->json, die, "top", 1, FACE_COUNT, REQUIRED);
    FOR_SIDES (side)
        space->identity.die.sides[side] =
            json_get_int(&reader->json, die, SIDE_NAMES[side], 1, FACE_COUNT, REQUIRED);
}

static void read_outline(MapReader *reader, const json_t *object, Space *space) {
    const json_t *points = json_get_list(&reader->json, object, "outline", JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(points); i++) {
        json_t *pair = json_array_get(points, i);
        Vec point = {0};
        if (json_unpack(pair, "[FF!]", &point.x, &point.y) != 0 || json_array_size(points) < 3)
            json_fail(&reader->json, pair, NULL, "an outline is three or more points, each [x, y]");
        g_array_append_val(space->floor.outline, point);
    }
}

static Letter read_letter(MapReader *reader, const json_t *object) {
    const char *text = json_get_text(&reader->json, object, "letter");
    Letter letter = {{0}};
    if (text && !letter_parse(text, &letter))
        json_fail(&reader->json, object, "letter",
                  "'letter' must be up to three capitals from A to Z");
    return letter;
}

static void read_people(MapReader *reader, const json_t *object, int space) {
    const char *keys[DETAIL_COUNT + 3] = {"id", "letter"};
    memcpy(keys + 2, DETAIL_NAMES, DETAIL_COUNT * sizeof *keys);
    const json_t *people = json_get_list(&reader->json, object, "people", JSON_OBJECT);
    for (size_t i = 0; i < json_array_size(people); i++) {
        json_t *item = json_array_get(people, i);
        json_expect_keys(&reader->json, item, keys);
        Person person = {.letter = read_letter(reader, item)};
        person.id = read_part_id(reader, item, "person");
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
            person.details[detail] = json_get_text(&reader->json, item, DETAIL_NAMES[detail]);
        graph_add_person(reader->graph, space, person);
    }
}

static void read_space(MapReader *reader, json_t *object) {
    static const char *const KEYS[] = {
        "id",      "kind",   "type", "name",     "number",   "level",     "shape",    "cells",
        "under",   "link",   "die",  "notes",    "depth",    "features",  "adjusted", "people",
        "outline", "facing", "wish", "flooring", "building", "enclosure", NULL};
    static const char *const KINDS[] = {[SPACE_ROOM] = "room", [SPACE_PASSAGE] = "passage", NULL};
    JsonReader *json = &reader->json;
    json_expect_keys(json, object, KEYS);
    int index = graph_add_space(reader->graph, json_need_text(json, object, "id"), SPACE_ROOM, 1);
    Space *space = space_at(reader->graph, index);
    space->identity.kind = (SpaceKind)json_get_choice(json, object, "kind", KINDS, REQUIRED);
    space->floor.level = read_level(reader, object);
    space->identity.type = keep_text(reader, object, "type");
    space->identity.name = keep_text(reader, object, "name");
    space->identity.adjusted = keep_text(reader, object, "adjusted");
    space->identity.number = json_get_int(json, object, "number", 1, LIMIT_COORDINATE, 0);
    space->floor.shape = (Shape)json_get_choice(json, object, "shape", SHAPE_NAMES, SHAPE_RECT);
    space->contents.flooring =
        (Flooring)json_get_choice(json, object, "flooring", FLOORING_NAMES, FLOORING_PLAIN);
    space->floor.enclosure =
        (Enclosure)json_get_choice(json, object, "enclosure", ENCLOSURE_NAMES, ENCLOSURE_HOUSE);
    space->identity.building = read_building_of_space(json, object, reader->graph);
    space->floor.dug_for = read_reference(reader, object, "link", reader->links);
    read_cells(reader, object, space);
    read_outline(reader, object, space);
    read_people(reader, object, index);
    read_die(reader, json_get_object(json, object, "die"), space);
    space->floor.facing = (Side)json_get_choice(json, object, "facing", SIDE_NAMES, SIDE_NONE);
    read_wish(json, json_get_object(json, object, "wish"), reader->catalogue, reader->map->graph,
              space);
    space->identity.depth = json_get_int(json, object, "depth", 1, LIMIT_COORDINATE, 0);
    const json_t *traits = json_get_list(json, object, "features", JSON_STRING);
    for (size_t i = 0; !json->error && i < json_array_size(traits); i++)
        graph_add_trait(reader->graph, index, json_string_value(json_array_get(traits, i)));
    read_notes_json(json, object, reader->graph, space->contents.notes);
}

static Way read_way(MapReader *reader, const json_t *object) {
    static const char *const LOCKS[] = {"heavy", "sealed", NULL};
    JsonReader *json = &reader->json;
    Way way = {.kind = read_symbol_kind(&reader->json, object, ROLES_OPENING | ROLE_FLIGHT)};
    int lock = json_get_choice(json, object, "lock", LOCKS, NONE);
    way.lock = json_get_flag(json, object, "locked") ? LOCK_PLAIN : LOCK_NONE;
    if (lock != NONE)
        way.lock = lock == 0 ? LOCK_HEAVY : LOCK_SEALED;
    way.has_trapdoor = json_get_flag(json, object, "trapdoor") && way.kind == SYMBOL_LADDER;
    way.trapped = json_get_flag(json, object, "trapped");
    way.secret = json_get_flag(json, object, "secret");
    way.one_way = json_get_flag(json, object, "one_way");
    return way;
}

static void read_link(MapReader *reader, json_t *object) {
    static const char *const KEYS[] = {
        "id",     "from",    "to",     "kind",  "locked",   "lock",   "key",      "trapped", "trap",
        "secret", "one_way", "climbs", "width", "adjusted", "opener", "trapdoor", "note",    NULL};
    json_expect_keys(&reader->json, object, KEYS);
    int from = read_end(reader, object, "from");
    int to = read_end(reader, object, "to");
    int key = read_reference(reader, object, "key", reader->spaces);
    if (!reader->missing.object && (from == to || (!end_is_space(from) && !end_is_space(to))))
        json_fail(&reader->json, object, "to",
                  "this link joins %s to %s; give the id of another room as its 'to', or remove it",
                  label_of_end(reader->graph, from).text,
                  from == to ? "itself" : label_of_end(reader->graph, to).text);
    int index = graph_add_link(reader->graph, from, to, read_way(reader, object));
    Link *link = link_at(reader->graph, index);
    link->id = keep_text(reader, object, "id");
    link->trap = keep_text(reader, object, "trap");
    link->note = keep_text(reader, object, "note");
    link->opener = keep_text(reader, object, "opener");
    link->adjusted = keep_text(reader, object, "adjusted");
    link->key = key;
    link->climbs = json_get_flag(&reader->json, object, "climbs");
    link->width = json_get_int(&reader->json, object, "width", 1, LIMIT_WAY_WIDTH, 0);
}

static void read_opening(MapReader *reader, json_t *object) {
    static const char *const KEYS[] = {"id",   "kind",  "level", "x", "y",
                                       "side", "width", "link",  NULL};
    json_expect_keys(&reader->json, object, KEYS);
    Opening opening = {.kind = read_symbol_kind(&reader->json, object, ROLES_OPENING)};
    opening.id = read_part_id(reader, object, "opening");
    opening.level = read_level(reader, object);
    opening.cell = read_point(reader, object);
    opening.side = (Side)json_get_choice(&reader->json, object, "side", SIDE_NAMES, REQUIRED);
    opening.width = read_length(reader, object, "width");
    opening.link = read_reference(reader, object, "link", reader->links);
    map_add_opening(reader->map, opening);
}

static void read_feature(MapReader *reader, json_t *object) {
    static const char *const KEYS[] = {"kind",   "level",  "x",         "y",    "w",     "h",
                                       "facing", "secret", "underfoot", "link", "leads", "letter",
                                       "offset", "angle",  "size",      "id",   NULL};
    JsonReader *json = &reader->json;
    json_expect_keys(json, object, KEYS);
    Feature feature = {0};
    feature.kind = read_feature_kind(json, object, reader->catalogue, &feature.prop);
    read_pose(json, object, &feature);
    feature.id = read_part_id(reader, object, "feature");
    feature.level = read_level(reader, object);
    feature.cells = rect_of_cell(read_point(reader, object));
    feature.cells.w = read_length(reader, object, "w");
    feature.cells.h = read_length(reader, object, "h");
    // Left out, a long thing lies the way that its cells do.
    Size usual = symbol_footprint(feature.kind, SIDE_SOUTH);
    bool is_turned = (usual.h - usual.w) * (feature.cells.h - feature.cells.w) < 0;
    feature.facing = (Side)json_get_choice(json, object, "facing", SIDE_NAMES,
                                           is_turned ? SIDE_EAST : SIDE_SOUTH);
    feature.secret = json_get_flag(json, object, "secret");
    feature.underfoot = json_get_flag(json, object, "underfoot");
    feature.slope = (Slope)(1 + json_get_choice(json, object, "leads", SLOPE_NAMES + 1, NONE));
    feature.letter = read_letter(reader, object);
    feature.link = read_reference(reader, object, "link", reader->links);
    // The link says that its ladder has a trapdoor, and feature_symbol gives that back.
    if (feature.link != NONE && feature.kind == SYMBOL_TRAPDOOR) {
        feature.kind = SYMBOL_LADDER;
        feature.prop = NULL;
    }
    if (feature.link != NONE && !symbol_is(feature.kind, ROLE_FLIGHT))
        json_fail(json, object, "link",
                  "only stairs, a spiral, a ladder, a trapdoor or a shaft can carry a link");
    map_add_feature(reader->map, feature);
}

static void read_one_dressing(MapReader *reader, json_t *object) {
    read_dressing(&reader->json, object, reader->catalogue, reader->map);
}

static void read_mark(MapReader *reader, json_t *object) {
    static const char *const KEYS[] = {"kind", "level",  "x",      "y",    "w",      "h",
                                       "side", "facing", "colour", "text", "secret", NULL};
    JsonReader *json = &reader->json;
    json_expect_keys(json, object, KEYS);
    int kind = word_index(json_need_text(json, object, "kind"), MARK_NAMES);
    Mark mark = {.kind = kind == NONE ? MARK_SYMBOL : (MarkKind)kind};
    if (kind == NONE)
        mark.symbol = read_symbol_kind(&reader->json, object, ROLES_ALL);
    mark.level = read_level(reader, object);
    mark.x = json_get_number(json, object, "x", LIMIT_COORDINATE);
    mark.y = json_get_number(json, object, "y", LIMIT_COORDINATE);
    mark.size.w = read_length(reader, object, "w");
    mark.size.h =
        kind == MARK_ARC || kind == MARK_DIAGONAL ? mark.size.w : read_length(reader, object, "h");
    mark.side = (Side)json_get_choice(json, object, "side", SIDE_NAMES, SIDE_NONE);
    mark.facing = (Side)json_get_choice(json, object, "facing", SIDE_NAMES, SIDE_SOUTH);
    mark.secret = json_get_flag(json, object, "secret");
    if (kind == MARK_LABEL)
        mark.text = graph_keep(reader->graph, json_need_text(json, object, "text"));
    if (kind == MARK_COLOUR && !colour_parse(json_need_text(json, object, "colour"), &mark.colour))
        json_fail(json, object, "colour", "expected a colour such as \"#a1db71\"");
    g_array_append_val(reader->map->marks, mark);
}

static void read_course(MapReader *reader, json_t *object) {
    Course *course = read_course_json(&reader->json, object, reader->map, &reader->course_points);
    course->id = read_part_id(reader, object, "course");
}

static void read_roll(MapReader *reader, json_t *object) {
    static const char *const KEYS[] = {"rule", "for", "side", "with", "faces", "result", NULL};
    JsonReader *json = &reader->json;
    json_expect_keys(json, object, KEYS);
    const json_t *list = json_get_list(json, object, "faces", JSON_INTEGER);
    g_autofree int *faces = ints_new((int)json_array_size(list), 0);
    Roll roll = {.rule = json_need_text(json, object, "rule"), .faces = faces};
    for (; roll.face_count < (int)json_array_size(list); roll.face_count++)
        faces[roll.face_count] = (int)json_integer_value(json_array_get(list, roll.face_count));
    roll.subject = json_get_text(json, object, "for");
    roll.side = (Side)json_get_choice(json, object, "side", SIDE_NAMES, SIDE_NONE);
    roll.other = json_get_text(json, object, "with");
    roll.result = json_need_text(json, object, "result");
    roll_log_add(reader->graph->log, roll);
}

static void read_each(MapReader *reader, const char *key,
                      void (*read_item)(MapReader *, json_t *)) {
    const json_t *list = json_get_list(&reader->json, reader->json.root, key, JSON_OBJECT);
    for (size_t i = 0; !reader->json.error && i < json_array_size(list); i++)
        read_item(reader, json_array_get(list, i));
}

static void fail_for_missing_id(MapReader *reader) {
    MissingId missing = reader->missing;
    const char *id = json_string_value(json_object_get(missing.object, missing.key));
    g_autofree char *message = NULL;
    if (strcmp(missing.key, "link") == 0)
        message = explain_missing_link(reader->map, reader->json.root, id);
    else if (strcmp(missing.key, "key") == 0)
        message = explain_missing_key_room(reader->map, missing.link, id);
    else
        message = explain_missing_end(reader->map, missing.link, id);
    json_fail(&reader->json, missing.object, missing.key, "%s", message);
}

// Both keep the number, as notes may speak of it and only the GM knows which room they mean.
static void warn_of_shared_numbers(MapReader *reader) {
    enum { MOST_NAMED = 10 };
    const Graph *graph = reader->graph;
    const json_t *spaces = json_object_get(reader->json.root, "spaces");
    g_autoptr(GHashTable) holders = g_hash_table_new(g_int_hash, g_int_equal);
    int highest = 0;
    FOR_EACH (const Space, space, graph->spaces)
        highest = MAX(highest, space->identity.number);
    for (int i = 0, named = 0; i < space_count(graph) && named < MOST_NAMED; i++) {
        int *number = &space_at(graph, i)->identity.number;
        int first = GPOINTER_TO_INT(g_hash_table_lookup(holders, number)) - 1;
        if (first == NONE) {
            g_hash_table_insert(holders, number, GINT_TO_POINTER(i + 1));
        } else if (*number) {
            named++;
            json_warn(
                &reader->json, json_array_get(spaces, i), "number",
                "%s has the same number as %s, so the key and the flags cannot tell them apart; give one a free number, such as %d",
                label_of_end(graph, i).text, label_of_end(graph, first).text, highest + named);
        }
    }
}

Map *read_map_json(const Source *source, int most_cells, Warnings *warnings, GError **error) {
    g_autoptr(Map) map = map_new(graph_new());
    g_autoptr(GHashTable) spaces = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) links = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) part_ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    MapReader reader = {.json = json_reader_open(source, warnings),
                        .map = map,
                        .graph = map->graph,
                        .spaces = spaces,
                        .links = links,
                        .part_ids = part_ids};
    JsonReader *json = &reader.json;
    read_map_head(json, map->graph);
    reader.catalogue = read_own_props(json, map->graph);
    read_town_json(json, map);
    index_ids(&reader, json_get_list(json, json->root, "spaces", JSON_OBJECT), spaces);
    index_ids(&reader, json_get_list(json, json->root, "links", JSON_OBJECT), links);
    if (g_hash_table_size(spaces) == 0)
        json_fail(json, json->root, "spaces", "a map needs at least one entry in 'spaces'");
    read_each(&reader, "spaces", read_space);
    read_each(&reader, "links", read_link);
    read_each(&reader, "openings", read_opening);
    read_each(&reader, "features", read_feature);
    read_each(&reader, "dressing", read_one_dressing);
    read_each(&reader, "marks", read_mark);
    read_each(&reader, "courses", read_course);
    read_each(&reader, "rolls", read_roll);
    if (!json->error && most_cells && map_area(map) > most_cells)
        json_fail(json, json->root, "spaces", "this passes the limit here of %d cells", most_cells);
    if (!json->error && reader.missing.object)
        fail_for_missing_id(&reader);
    g_autoptr(Fault) fault = json->error ? NULL : map_check(map);
    if (fault)
        json_fail(json,
                  json_array_get(json_object_get(json->root, PART_KEYS[fault->part]), fault->index),
                  NULL, "%s", fault->message);
    if (!json->error)
        warn_of_shared_numbers(&reader);
    if (!json->error)
        fill_in_map_defaults(json, map);
    return json_reader_close(json, error) ? g_steal_pointer(&map) : NULL;
}
