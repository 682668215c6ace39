// donjon's JSON: a grid of bit masks, and lists that describe what is on it. The grid has a border
// that the lists' rows and columns leave out.
#include "base/limits.h"
#include "base/words.h"
#include "exchange/readers.h"
#include "parse/json_reader.h"

#include <string.h>

static const struct {
    const char *bit;
    Way way;
} DOORS[] = {
    {.bit = "arch", .way.kind = SYMBOL_ARCH},
    {.bit = "door", .way.kind = SYMBOL_DOOR},
    {.bit = "locked", .way = {.kind = SYMBOL_DOOR, .lock = LOCK_PLAIN}},
    {.bit = "trapped", .way = {.kind = SYMBOL_DOOR, .trapped = true}},
    {.bit = "secret", .way = {.kind = SYMBOL_DOOR, .secret = true}},
    {.bit = "portcullis", .way.kind = SYMBOL_PORTCULLIS},
};

typedef struct {
    JsonReader json;
    Survey *survey;
    const json_t *rows, *bits;
    int bleed;
    bool is_cavern;
} Donjon;

bool is_donjon_json(const char *text) {
    return *skip_blanks(text) == '{' && strstr(text, "\"cell_bit\"");
}

// The file has some numbers as text.
static gint64 number_of(const json_t *value) {
    double number = json_is_string(value) ? g_ascii_strtod(json_string_value(value), NULL)
                                          : json_number_value(value);
    return number >= G_MININT32 && number <= G_MAXUINT32 ? (gint64)number : 0;
}

static json_int_t bits_at(const Donjon *donjon, Point cell, const char *name) {
    return number_of(json_array_get(json_array_get(donjon->rows, (size_t)cell.y), (size_t)cell.x)) &
           number_of(json_object_get(donjon->bits, name));
}

static bool is_floor(const Donjon *donjon, Point cell) {
    return bits_at(donjon, cell, "room") || bits_at(donjon, cell, "corridor");
}

static int number_at(const json_t *object, const char *key) {
    gint64 number = number_of(json_object_get(object, key));
    return (int)CLAMP(number, -LIMIT_EXTENT_CELLS, LIMIT_EXTENT_CELLS);
}

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static Point cell_of(const Donjon *donjon, const json_t *object) {
    return (Point){number_at(object, "col") + donjon->bleed,
                   number_at(object, "row") + donjon->bleed};
}

static Side heading_of(Donjon *donjon, const json_t *object) {
    return (Side)json_get_choice(&donjon->json, object, "dir", SIDE_NAMES, SIDE_SOUTH);
}

// "Hidden treasure: ...", from the file's own key.
static const char *keep_sentence(Survey *survey, const char *heading, const char *text) {
    if (!text || !*text || strcmp(text, "--") == 0)
        return NULL;
    g_autoptr(GString) sentence = g_string_new(heading);
    g_strdelimit(sentence->str, "_", ' ');
    g_string_append_printf(sentence, "%s%s", heading ? ": " : "", text);
    make_sentence(sentence);
    return survey_keep(survey, sentence->str);
}

static void add_note(Survey *survey, Point cell, const char *heading, const char *text,
                     bool secret) {
    survey_add_remark(
        survey,
        (Remark){.level = 1, .cell = cell, .note = {keep_sentence(survey, heading, text), secret}});
}

// Anyone sees a room's features. The rest has figures that are for the GM.
static void add_contents(Survey *survey, Point cell, json_t *detail) {
    static const char PLAIN[] = "room_features";
    const char *key = NULL;
    json_t *value = NULL;
    add_note(survey, cell, NULL, text_at(detail, PLAIN), false);
    json_object_foreach (detail, key, value) {
        add_note(survey, cell, key, strcmp(key, PLAIN) == 0 ? NULL : json_string_value(value),
                 true);
        for (size_t i = 0; i < json_array_size(value); i++)
            add_note(survey, cell, i ? NULL : key, json_string_value(json_array_get(value, i)),
                     true);
    }
}

static void add_room(Donjon *donjon, const json_t *room) {
    Survey *survey = donjon->survey;
    Point cell = cell_of(donjon, room);
    const json_t *contents = json_object_get(room, "contents");
    survey_add_remark(survey, (Remark){.level = 1,
                                       .cell = cell,
                                       .number = MAX(number_at(room, "id"), 0),
                                       .name = survey_keep(survey, text_at(contents, "summary"))});
    add_contents(survey, cell, json_object_get(contents, "detail"));
    FOR_SIDES (side) {
        const json_t *doors = json_object_get(json_object_get(room, "doors"), SIDE_NAMES[side]);
        for (size_t i = 0; i < json_array_size(doors); i++) {
            const json_t *door = json_array_get(doors, i);
            add_note(survey, cell, SIDE_NAMES[side], text_at(door, "desc"), true);
            add_note(survey, cell, NULL, text_at(door, "secret"), true);
            add_note(survey, cell, NULL, text_at(door, "trap"), true);
        }
    }
}

// A zone for each place in the list, which is the room's id.
static void add_rooms(Donjon *donjon) {
    enum { MOST_CORNERS = 20 };
    const json_t *rooms = json_object_get(donjon->json.root, "rooms");
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        const json_t *room = json_array_get(rooms, i);
        int corners =
            g_strcmp0(text_at(room, "shape"), "polygon") == 0 ? number_at(room, "polygon") : 0;
        corners = corners >= 3 && corners <= MOST_CORNERS ? corners : 0;
        corners = g_strcmp0(text_at(room, "shape"), "circle") == 0 ? ROUND_CORNERS : corners;
        survey_add_zone(donjon->survey, (Zone){.corners = donjon->is_cavern ? 0 : corners});
        if (json_is_object(room))
            add_room(donjon, room);
    }
}

// A door's leaf stands on the side of its room.
static void add_cell(Donjon *donjon, Point cell) {
    enum { ROOM_ID_SHIFT = 6, LABEL_SHIFT = 24 };
    Survey *survey = donjon->survey;
    json_int_t id =
        bits_at(donjon, cell, "room") ? bits_at(donjon, cell, "room_id") >> ROOM_ID_SHIFT : 0;
    Floor floor = {.level = 1,
                   .is_cave = donjon->is_cavern,
                   .cell = cell,
                   .zone = id > 0 && id < length_of(survey->zones) ? (int)id : NONE};
    Side leaf = SIDE_NONE;
    FOR_SIDES (side)
        if (bits_at(donjon, point_step(cell, side), "room") ||
            (leaf == SIDE_NONE && is_floor(donjon, point_step(cell, side))))
            leaf = side;
    for (int i = 0; leaf != SIDE_NONE && floor.zone != ZONE_DOOR_CELL && i < COUNT_OF(DOORS); i++) {
        if (!bits_at(donjon, cell, DOORS[i].bit))
            continue;
        survey_add_barrier(survey,
                           (Barrier){.level = 1, .cell = cell, .side = leaf, .way = DOORS[i].way});
        floor.zone = ZONE_DOOR_CELL;
        floor.is_cave = false;
    }
    survey_add_floor(survey, floor);
    char letter[] = {(char)(bits_at(donjon, cell, "label") >> LABEL_SHIFT & 0x7F), '\0'};
    if (g_ascii_isalpha(*letter))
        survey_add_mark(survey, (Mark){.kind = MARK_LABEL,
                                       .level = 1,
                                       .x = cell.x,
                                       .y = cell.y,
                                       .side = SIDE_NONE,
                                       .facing = SIDE_SOUTH,
                                       .text = survey_keep(survey, letter)});
}

// A cavern's open floor is all "corridor", however wide. Each cell of it joins the nearest room.
static void spread_rooms(Survey *survey) {
    Rect bounds = {0};
    FOR_EACH (const Floor, floor, survey->floors)
        bounds = rect_union(bounds, rect_of_cell(floor->cell));
    g_autoptr(Grid) places = grid_new(bounds);
    g_autoptr(GArray) queue = ARRAY_OF(int);
    for (int i = 0; i < length_of(survey->floors); i++) {
        const Floor *floor = &AT(survey->floors, Floor, i);
        grid_set(places, floor->cell, i);
        if (floor->zone >= 0)
            append_int(queue, i);
    }
    for (int done = 0; done < length_of(queue); done++) {
        const Floor *floor = &AT(survey->floors, Floor, AT(queue, int, done));
        FOR_SIDES (side) {
            int next = grid_get(places, point_step(floor->cell, side));
            if (next == NONE || AT(survey->floors, Floor, next).zone != NONE)
                continue;
            AT(survey->floors, Floor, next).zone = floor->zone;
            append_int(queue, next);
        }
    }
}

static void add_ways_out(Donjon *donjon) {
    JsonReader *json = &donjon->json;
    const json_t *list = json_get_list(json, json->root, "stairs", JSON_OBJECT);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *stairs = json_array_get(list, i);
        bool is_up = g_strcmp0(text_at(stairs, "key"), "up") == 0;
        survey_add_feature(donjon->survey,
                           (Feature){.kind = SYMBOL_STAIRS,
                                     .level = 1,
                                     .cells = rect_of_cell(cell_of(donjon, stairs)),
                                     .facing = side_turn(heading_of(donjon, stairs), is_up ? 0 : 2),
                                     .link = is_up ? END_OUTSIDE : END_UNCHARTED});
    }
    list = json_get_list(json, json->root, "egress", JSON_OBJECT);
    for (size_t i = 0; i < MIN(json_array_size(list), LIMIT_EXTENT_CELLS); i++) {
        Barrier way = {.level = 1,
                       .cell = cell_of(donjon, json_array_get(list, i)),
                       .side = heading_of(donjon, json_array_get(list, i)),
                       .way.kind = SYMBOL_OPEN};
        while (is_floor(donjon, point_step(way.cell, way.side)))
            way.cell = point_step(way.cell, way.side);
        if (is_floor(donjon, way.cell))
            survey_add_barrier(donjon->survey, way);
    }
}

// The shorter comes first, so that "10" follows "9".
static int compare_keys(const void *a, const void *b) {
    const char *one = *(const char *const *)a;
    const char *other = *(const char *const *)b;
    return strlen(one) == strlen(other) ? strcmp(one, other) : strlen(one) < strlen(other) ? -1 : 1;
}

static GPtrArray *sorted_keys(json_t *object) {
    GPtrArray *keys = g_ptr_array_new_with_free_func(g_free);
    for (void *pair = json_object_iter(object); pair; pair = json_object_iter_next(object, pair))
        g_ptr_array_add(keys, g_strdup(json_object_iter_key(pair)));
    g_ptr_array_sort(keys, compare_keys);
    return keys;
}

static void add_secret(Survey *survey, const char *heading, const char *text, NoteRole role) {
    Note note = {.text = keep_sentence(survey, NULL, text),
                 .secret = true,
                 .role = role,
                 .heading = survey_keep(survey, heading)};
    if (note.text)
        g_array_append_val(survey->map->graph->notes, note);
}

static void add_general_notes(Donjon *donjon) {
    Survey *survey = donjon->survey;
    const json_t *root = donjon->json.root;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (json_object_get(root, "details"), key, value)
        survey_add_note(survey, keep_sentence(survey, key, json_string_value(value)));
    json_t *features = json_object_get(root, "corridor_features");
    g_autoptr(GPtrArray) letters = sorted_keys(features);
    for (guint i = 0; i < letters->len; i++) {
        g_autofree char *heading = g_strconcat("Corridor ", letters->pdata[i], NULL);
        add_secret(survey, heading, text_at(json_object_get(features, letters->pdata[i]), "detail"),
                   NOTE_PLAIN);
    }
    json_t *wanderers = json_object_get(root, "wandering_monsters");
    g_autoptr(GPtrArray) faces = sorted_keys(wanderers);
    for (guint i = 0; i < faces->len; i++)
        add_secret(survey, "Wandering monsters", text_at(wanderers, faces->pdata[i]),
                   NOTE_ENCOUNTER);
}

bool read_donjon_json(const Source *source, Survey *survey, GError **error) {
    Donjon donjon = {.json = json_reader_open(source, NULL), .survey = survey};
    JsonReader *json = &donjon.json;
    const json_t *settings = json_get_object(json, json->root, "settings");
    donjon.rows = json_get_list(json, json->root, "cells", JSON_ARRAY);
    donjon.bits = json_get_object(json, json->root, "cell_bit");
    donjon.bleed = number_at(settings, "bleed");
    donjon.is_cavern = g_strcmp0(text_at(settings, "dungeon_layout"), "Cavernous") == 0;
    survey->map->graph->title = survey_keep(survey, text_at(settings, "name"));
    add_rooms(&donjon);
    for (int y = 0; !json->error && y < (int)json_array_size(donjon.rows); y++) {
        const json_t *row = json_array_get(donjon.rows, (size_t)y);
        if (MAX(json_array_size(row), json_array_size(donjon.rows)) > LIMIT_EXTENT_CELLS)
            json_fail(json, row, NULL, "'cells' passes the limit of %d a side", LIMIT_EXTENT_CELLS);
        for (int x = 0; !json->error && x < (int)json_array_size(row); x++)
            if (is_floor(&donjon, (Point){x, y}))
                add_cell(&donjon, (Point){x, y});
    }
    if (!json->error && donjon.is_cavern)
        spread_rooms(survey);
    if (!json->error) {
        add_ways_out(&donjon);
        add_general_notes(&donjon);
    }
    return json_reader_close(json, error);
}
