// Each space, link, opening, feature and roll takes one line, so that maps compare well.
#include "base/limits.h"
#include "format/adventure_json.h"
#include "format/course_json.h"
#include "format/formats.h"
#include "format/json_writer.h"
#include "format/map_json.h"
#include "format/map_json_notes.h"
#include "format/props_json.h"
#include "format/town_json.h"
#include "format/wish_json.h"
#include "model/ids.h"

#include <jansson.h>

// Rounding comes first, so that what is a hair short of whole is written as it will be read.
json_t *number_json(double number) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    number = g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.15g", number), NULL);
    return number == floor(number) ? json_integer((json_int_t)number) : json_real(number);
}

static void put_letter(json_t *object, const Letter *letter) {
    put_text(object, "letter", *letter->text ? letter->text : NULL);
}

json_t *person_json(const Person *person) {
    json_t *object = json_object();
    put_text(object, "id", person->id);
    put_letter(object, &person->letter);
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        put_text(object, DETAIL_NAMES[detail], person->details[detail]);
    return object;
}

static const char *link_id(const Graph *graph, int link) {
    return link == NONE ? NULL : link_at(graph, link)->id;
}

static json_t *die_json(const Space *space) {
    Point slot = AT(space->wish.slots, Point, 0);
    json_t *die = json_pack("{sisisi}", "x", slot.x, "y", slot.y, "top", space->identity.die.top);
    FOR_SIDES (side)
        put_int(die, SIDE_NAMES[side], space->identity.die.sides[side], 0);
    put_text(die, "letters", *space->identity.letters.text ? space->identity.letters.text : NULL);
    return die;
}

static json_t *space_json(const Map *map, int index) {
    const Space *space = space_at(map->graph, index);
    json_t *object = json_pack("{ssss}", "id", space->identity.id, "kind",
                               space->identity.kind == SPACE_ROOM ? "room" : "passage");
    put_text(object, "type", space->identity.type);
    put_text(object, "name", space->identity.name);
    put_int(object, "number", space->identity.number, 0);
    put_int(object, "level", space->floor.level, 0);
    if (space->identity.building)
        put_text(object, "building",
                 AT(map->graph->buildings, Building, space->identity.building - 1).id);
    if (space->floor.enclosure != ENCLOSURE_HOUSE)
        put_text(object, "enclosure", ENCLOSURE_NAMES[space->floor.enclosure]);
    put_text(object, "shape", SHAPE_NAMES[space->floor.shape]);
    put_text(object, "facing", SIDE_NAMES[space->floor.facing]);
    FOR_EACH (const Rect, rect, space->floor.cells)
        put_item(object, "cells", json_pack("[iiii]", rect->x, rect->y, rect->w, rect->h));
    FOR_EACH (const Point, cell, space->floor.under)
        put_item(object, "under", json_pack("[ii]", cell->x, cell->y));
    FOR_EACH (const Vec, point, space->floor.outline)
        put_item(object, "outline",
                 json_pack("[oo]", number_json(point->x), number_json(point->y)));
    put_text(object, "link", link_id(map->graph, space->floor.dug_for));
    if (space->identity.die.top)
        json_object_set_new(object, "die", die_json(space));
    if (space->contents.flooring != FLOORING_PLAIN)
        put_text(object, "flooring", FLOORING_NAMES[space->contents.flooring]);
    put_notes_json(object, space->contents.notes);
    FOR_EACH (const Person, person, space->contents.people)
        put_item(object, "people", person_json(person));
    put_int(object, "depth", space->identity.depth, 0);
    if (space->identity.depth)
        json_object_set_new(object, "features", json_array());
    for (int i = 0; i < length_of(space->identity.traits); i++)
        put_item(object, "features", json_string(AT(space->identity.traits, const char *, i)));
    put_text(object, "adjusted", space->identity.adjusted);
    json_auto_t *wish = wish_json(space);
    if (json_object_size(wish))
        json_object_set(object, "wish", wish);
    return object;
}

static json_t *link_json(const Map *map, int index) {
    const Graph *graph = map->graph;
    const Link *link = link_at(graph, index);
    Way way = link->way;
    json_t *object = json_pack("{ssssssss}", "id", link->id, "from", end_id(graph, link->from),
                               "to", end_id(graph, link->to), "kind", symbol_name(way.kind));
    put_flag(object, "trapdoor", way.has_trapdoor);
    put_flag(object, "locked", way.lock != LOCK_NONE);
    put_text(object, "lock",
             way.lock == LOCK_HEAVY    ? "heavy"
             : way.lock == LOCK_SEALED ? "sealed"
                                       : NULL);
    put_text(object, "key", link->key == NONE ? NULL : end_id(graph, link->key));
    put_text(object, "opener", link->opener);
    put_flag(object, "trapped", way.trapped);
    put_text(object, "trap", link->trap);
    put_text(object, "note", link->note);
    put_flag(object, "secret", way.secret);
    put_flag(object, "one_way", way.one_way);
    put_flag(object, "climbs", link->climbs);
    if (link->width > 1)
        json_object_set_new(object, "width", json_integer(link->width));
    put_text(object, "adjusted", link->adjusted);
    return object;
}

static json_t *placed_json(const char *id, const char *kind, int level, Point cell) {
    return json_pack("{ss*sssisisi}", "id", id, "kind", kind, "level", level, "x", cell.x, "y",
                     cell.y);
}

static json_t *opening_json(const Map *map, int index) {
    const Opening *opening = opening_at(map, index);
    json_t *object =
        placed_json(opening->id, symbol_name(opening->kind), opening->level, opening->cell);
    put_text(object, "side", SIDE_NAMES[opening->side]);
    put_int(object, "width", opening->width, 1);
    put_text(object, "link", link_id(map->graph, opening->link));
    return object;
}

static json_t *feature_json(const Map *map, int index) {
    const Feature *feature = feature_at(map, index);
    const char *kind = feature->link == NONE ? feature_name(feature)
                                             : symbol_name(feature_symbol(map->graph, feature));
    json_t *object =
        placed_json(feature->id, kind, feature->level, (Point){feature->cells.x, feature->cells.y});
    put_int(object, "w", feature->cells.w, 1);
    put_int(object, "h", feature->cells.h, 1);
    put_text(object, "facing", SIDE_NAMES[feature->facing]);
    put_pose(object, feature);
    put_flag(object, "secret", feature->secret);
    put_flag(object, "underfoot", !feature_is_solid(feature));
    put_text(object, "leads", SLOPE_NAMES[feature->slope]);
    put_letter(object, &feature->letter);
    put_text(object, "link", link_id(map->graph, feature->link));
    return object;
}

static json_t *mark_json(const Map *map, int index) {
    const Mark *mark = &AT(map->marks, Mark, index);
    json_t *object =
        json_pack("{sssisoso}", "kind",
                  mark->kind == MARK_SYMBOL ? symbol_name(mark->symbol) : MARK_NAMES[mark->kind],
                  "level", mark->level, "x", number_json(mark->x), "y", number_json(mark->y));
    put_int(object, "w", mark->size.w, 1);
    put_int(object, "h", mark->size.h, 1);
    put_text(object, "side", SIDE_NAMES[mark->side]);
    put_text(object, "facing", mark->facing == SIDE_SOUTH ? NULL : SIDE_NAMES[mark->facing]);
    ColourCode colour = colour_code(mark->colour);
    put_text(object, "colour", mark->kind == MARK_COLOUR ? colour.text : NULL);
    put_text(object, "text", mark->text);
    put_flag(object, "secret", mark->secret);
    return object;
}

static json_t *roll_json(const Map *map, int index) {
    const Roll *roll = &AT(map->graph->log->rolls, Roll, index);
    json_t *object = json_pack("{ss}", "rule", roll->rule);
    put_text(object, "for", roll->subject);
    put_text(object, "side", SIDE_NAMES[roll->side]);
    put_text(object, "with", roll->other);
    for (int i = 0; i < roll->face_count; i++)
        put_item(object, "faces", json_integer(roll->faces[i]));
    put_text(object, "result", roll->result);
    return object;
}

static json_t *option_json(const SourceOption *option) {
    if (option->is_number)
        return json_integer(g_ascii_strtoll(option->value, NULL, 10));
    return option->value ? json_string(option->value) : json_true();
}

static void put_levels(json_t *head, const Graph *graph) {
    bool is_used[LIMIT_LEVELS + 1] = {false};
    FOR_EACH (const Space, space, graph->spaces)
        is_used[space->floor.level] = true;
    for (int number = 1; number <= LIMIT_LEVELS; number++) {
        Level level = level_at(graph, number);
        Surround surround = level.surround == SURROUND_COUNTRY ? SURROUND_GROUND : level.surround;
        if (!is_used[number] && !level.name)
            continue;
        json_t *item = json_pack("{siss*ss}", "level", number, "name", level.name, "surround",
                                 SURROUND_NAMES[surround]);
        put_flag(item, "hull", level.has_hull);
        put_item(head, "levels", item);
    }
}

static json_t *head_json(const Map *map) {
    const Graph *graph = map->graph;
    json_t *head = json_pack("{sssi}", "format", "rollmap", "version", MAP_FILE_VERSION);
    put_text(head, "title", graph->title);
    put_text(head, "place", graph->place);
    put_text(head, "palette", graph->palette);
    put_flag(head, "outdoors", graph_is_country(graph));
    put_text(head, "placer", graph->placer == PLACER_DUNGEON ? NULL : PLACER_NAMES[graph->placer]);
    if (graph->is_traced || graph->origin.tool)
        json_object_set_new(head, "traced", json_boolean(graph->is_traced));
    if (graph->last_id > map_highest_id(map))
        json_object_set_new(head, "last_id", json_integer(graph->last_id));
    put_levels(head, graph);
    put_notes_json(head, graph->notes);
    json_object_set_new(
        head, "scale",
        json_pack("{soss}", "size", number_json(graph->cell_size), "unit", graph->cell_unit));
    const Origin *origin = &graph->origin;
    if (!origin->generator && !origin->seed && !origin->version && !origin->tool)
        return head;
    json_t *source = json_object();
    json_t *options = json_object();
    FOR_EACH (const SourceOption, option, origin->options)
        json_object_set_new(options, option->name, option_json(option));
    put_text(source, "generator", origin->generator);
    put_text(source, "seed", origin->seed);
    json_object_set_new(source, "options", options);
    put_text(source, "imported", origin->tool);
    put_text(source, "form", origin->form);
    put_text(source, "rollmap", origin->version);
    put_flag(source, "edited", origin->edited);
    json_object_set_new(head, "source", source);
    return head;
}

static int collect(const char *data, size_t size, void *closure) {
    g_string_append_len(closure, data, (gssize)size);
    return 0;
}

void append_json(GString *out, const json_t *value) {
    json_dump_callback(value, collect, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
}

static int add_to_checksum(const char *data, size_t size, void *checksum) {
    g_checksum_update(checksum, (const guchar *)data, (gssize)size);
    return 0;
}

char *checksum_of_json(const json_t *value) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    json_dump_callback(value, add_to_checksum, checksum,
                       JSON_COMPACT | JSON_SORT_KEYS | JSON_REAL_PRECISION(15));
    return g_strdup(g_checksum_get_string(checksum));
}

static void put_list(json_t *file, const char *key, const Map *map, int count,
                     json_t *(*item_json)(const Map *, int)) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, item_json(map, i));
    json_object_set_new(file, key, list);
}

static json_t *map_json(const Map *map) {
    json_t *file = head_json(map);
    if (graph_is_town(map->graph))
        put_list(file, "buildings", map, length_of(map->graph->buildings), building_json);
    if (map->streets->len)
        put_list(file, "streets", map, length_of(map->streets), street_json);
    put_adventure_json(file, map->graph);
    put_list(file, "spaces", map, space_count(map->graph), space_json);
    put_list(file, "links", map, link_count(map->graph), link_json);
    put_list(file, "openings", map, length_of(map->openings), opening_json);
    put_list(file, "features", map, length_of(map->features), feature_json);
    if (map->dressing->len)
        put_list(file, "dressing", map, length_of(map->dressing), dressing_json);
    if (map->courses->len)
        put_list(file, "courses", map, length_of(map->courses), course_json);
    json_auto_t *props = own_props_json(map);
    if (json_object_size(props))
        json_object_set(file, "props", props);
    if (map->marks->len)
        put_list(file, "marks", map, length_of(map->marks), mark_json);
    if (map->graph->log->rolls->len)
        put_list(file, "rolls", map, length_of(map->graph->log->rolls), roll_json);
    json_t *source = json_object_get(file, "source");
    if (source) {
        g_autofree char *checksum = checksum_of_json(file);
        put_text(source, "checksum", checksum);
    }
    return file;
}

static void append_lines(GString *out, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        g_string_append(out, i ? ",\n    " : "[\n    ");
        append_json(out, json_array_get(list, i));
    }
    g_string_append(out, "\n  ]");
}

GString *map_file_of(const Map *map) {
    GString *out = g_string_new("{");
    json_auto_t *file = map_json(map);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (file, key, value) {
        g_string_append_printf(out, "%s\n  \"%s\": ", out->len > 1 ? "," : "", key);
        if (json_array_size(value) > 0)
            append_lines(out, value);
        else
            append_json(out, value);
    }
    g_string_append(out, "\n}\n");
    return out;
}

bool write_map_json(const Output *output, GError **error) {
    g_autoptr(GString) out = map_file_of(output->map);
    return sink_write(output->sink, out->str, out->len, error);
}
