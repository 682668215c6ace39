// Watabou's One Page Dungeon, as JSON. Each door there has a cell of its own.
#include "base/limits.h"
#include "base/words.h"
#include "exchange/readers.h"
#include "parse/json_reader.h"

#include <math.h>
#include <string.h>

// What each of the file's types of door is.
static const struct {
    Way way;
    int end; // of stairs
} DOORS[] = {
    [0] = {.way.kind = SYMBOL_OPEN},
    [1] = {.way.kind = SYMBOL_DOOR},
    [2] = {.way.kind = SYMBOL_ARCH},
    [3] = {.way.kind = SYMBOL_STAIRS, .end = END_OUTSIDE},
    [4] = {.way.kind = SYMBOL_PORTCULLIS},
    [5] = {.way = {.kind = SYMBOL_DOOR, .lock = LOCK_PLAIN}},
    [6] = {.way = {.kind = SYMBOL_DOOR, .secret = true}},
    [7] = {.way = {.kind = SYMBOL_DOOR, .lock = LOCK_HEAVY}},
    [8] = {.way.kind = SYMBOL_STAIRS, .end = END_UNCHARTED},
    [9] = {.way.kind = SYMBOL_STAIRS, .end = NONE},
};

bool is_watabou(const char *text) {
    return *skip_blanks(text) == '{' && strstr(text, "\"rects\"") && !strstr(text, "\"spaces\"");
}

static Vec read_place(JsonReader *json, const json_t *object) {
    double x = json_get_number(json, object, "x", LIMIT_COORDINATE / 2);
    return (Vec){x, json_get_number(json, object, "y", LIMIT_COORDINATE / 2)};
}

static Point read_cell(JsonReader *json, const json_t *object) {
    Vec place = read_place(json, object);
    return vec_cell(place);
}

static void read_rect(JsonReader *json, const json_t *object, Survey *survey) {
    Point corner = read_cell(json, object);
    Rect rect = {corner.x, corner.y,
                 json_get_int(json, object, "w", 1, LIMIT_EXTENT_CELLS, REQUIRED), 0};
    rect.h = json_get_int(json, object, "h", 1, LIMIT_EXTENT_CELLS, REQUIRED);
    if (json->error || length_of(survey->floors) > LIMIT_IMPORT_CELLS)
        return;
    // A rotunda's circle meets the corners of a door in the middle of a side.
    Zone zone = {.corners = json_get_flag(json, object, "rotunda") ? ROUND_CORNERS : 0,
                 .bulge = (hypot(rect.w, 1) - rect.w) / 2,
                 .type = json_get_flag(json, object, "ending") ? "ending" : NULL};
    int index = MIN(rect.w, rect.h) > 1 ? survey_add_zone(survey, zone) : NONE;
    FOR_CELLS (cell, rect)
        survey_add_floor(survey, (Floor){.level = 1, .cell = cell, .zone = index});
}

// The leaf stands where one comes from, so that a secret door hides its own cell.
static void read_door(JsonReader *json, const json_t *object, Survey *survey) {
    Point cell = read_cell(json, object);
    const json_t *step = json_get_object(json, object, "dir");
    Point heading = step ? read_cell(json, step) : (Point){0, 0};
    int type = json_get_int(json, object, "type", 0, G_MAXINT, 0);
    if (point_distance(heading, (Point){0, 0}) != 1)
        json_fail(json, object, "dir", "'dir' must be one step, such as {\"x\": 0, \"y\": -1}");
    if (json->error)
        return;
    lose(survey->losses, "kinds of door that became plain", type >= COUNT_OF(DOORS));
    type = type < COUNT_OF(DOORS) ? type : 1;
    Side ahead = side_towards((Point){0, 0}, heading);
    if (DOORS[type].way.kind == SYMBOL_STAIRS)
        survey_add_feature(survey, (Feature){.kind = SYMBOL_STAIRS,
                                             .level = 1,
                                             .cells = rect_of_cell(cell),
                                             .facing = ahead,
                                             .link = DOORS[type].end});
    else if (DOORS[type].way.kind != SYMBOL_OPEN)
        survey_add_barrier(survey, (Barrier){.level = 1,
                                             .cell = cell,
                                             .side = side_opposite(ahead),
                                             .way = DOORS[type].way});
}

static bool mentions(const char *text, const char *pattern) {
    return text && g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

// The file does not say which notes tell of hidden things, but its sentences have few forms.
static void read_note(JsonReader *json, const json_t *object, Survey *survey) {
    const json_t *place = json_get_object(json, object, "pos");
    const json_t *reference = json_object_get(object, "ref");
    g_autofree char *digits =
        json_is_string(reference)
            ? g_strdup(json_string_value(reference))
            : g_strdup_printf("%" JSON_INTEGER_FORMAT, json_integer_value(reference));
    Remark remark = {.level = 1,
                     .cell = read_cell(json, place ? place : object),
                     .note.text = survey_keep(survey, json_get_text(json, object, "text"))};
    remark.holds_key = mentions(remark.note.text, "\\bkey\\b");
    remark.note.secret =
        remark.holds_key ||
        mentions(remark.note.text, "\\b(hides|hidden|holds|containing|locked in)\\b");
    if (!parse_int(digits, 1, LIMIT_ROOM_NUMBER, &remark.number))
        remark.number = 0;
    survey_add_remark(survey, remark);
}

static void read_column(JsonReader *json, const json_t *object, Survey *survey) {
    Vec centre = read_place(json, object);
    survey_add_mark(survey, (Mark){.kind = MARK_SYMBOL,
                                   .symbol = SYMBOL_PILLAR,
                                   .level = 1,
                                   .x = centre.x - 0.5,
                                   .y = centre.y - 0.5,
                                   .side = SIDE_NONE,
                                   .facing = SIDE_SOUTH});
}

// The file's water spreads under the rock too.
static void read_water(JsonReader *json, Survey *survey) {
    Rect bounds = {0};
    FOR_EACH (const Floor, floor, survey->floors)
        bounds = rect_union(bounds, rect_of_cell(floor->cell));
    if (MAX(bounds.w, bounds.h) > LIMIT_EXTENT_CELLS)
        return;
    g_autoptr(Grid) dry = grid_new(bounds);
    FOR_EACH (const Floor, floor, survey->floors)
        grid_set(dry, floor->cell, 0);
    const json_t *list = json_get_list(json, json->root, "water", JSON_OBJECT);
    for (size_t i = 0; !json->error && i < json_array_size(list); i++) {
        Point cell = read_cell(json, json_array_get(list, i));
        if (grid_get(dry, cell) != NONE)
            survey_add_feature(survey, (Feature){.kind = SYMBOL_WATER,
                                                 .level = 1,
                                                 .cells = rect_of_cell(cell),
                                                 .facing = SIDE_SOUTH,
                                                 .link = NONE});
        grid_set(dry, cell, NONE);
    }
}

bool read_watabou(const Source *source, Survey *survey, GError **error) {
    static const struct {
        const char *key;
        void (*read)(JsonReader *json, const json_t *object, Survey *survey);
    } LISTS[] = {
        {"rects", read_rect}, {"doors", read_door}, {"notes", read_note}, {"columns", read_column}};
    JsonReader json = json_reader_open(source, NULL);
    survey->map->graph->title = survey_keep(survey, json_get_text(&json, json.root, "title"));
    survey_add_note(survey, json_get_text(&json, json.root, "story"));
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        const json_t *list = json_get_list(&json, json.root, LISTS[i].key, JSON_OBJECT);
        for (size_t j = 0; !json.error && j < json_array_size(list); j++)
            LISTS[i].read(&json, json_array_get(list, j), survey);
    }
    read_water(&json, survey);
    return json_reader_close(&json, error);
}
