#include "format/town_json.h"

#include "base/limits.h"
#include "format/map_json.h"

#include <string.h>

enum { WIDEST_STREET = 20, MOST_STREET_POINTS = 20000 };

json_t *building_json(const Map *map, int index) {
    const Building *building = &AT(map->graph->buildings, Building, index);
    return json_pack("{ssss*ss*ss*}", "id", building->id, "name", building->name, "type",
                     building->type, "place", building->place);
}

json_t *street_json(const Map *map, int index) {
    const Street *street = &AT(map->streets, Street, index);
    json_t *points = json_array();
    FOR_EACH (const Vec, point, street->points)
        json_array_append_new(points,
                              json_pack("[oo]", number_json(point->x), number_json(point->y)));
    return json_pack("{ssss*soso}", "kind", street->is_green ? "green" : "street", "name",
                     street->name, "width", number_json(street->width), "points", points);
}

static int find_building(const Graph *graph, const char *id) {
    for (int i = 0; i < length_of(graph->buildings); i++)
        if (strcmp(AT(graph->buildings, Building, i).id, id) == 0)
            return i + 1;
    return 0;
}

static void read_building(JsonReader *json, json_t *object, Graph *graph) {
    static const char *const KEYS[] = {"id", "name", "type", "place", NULL};
    json_expect_keys(json, object, KEYS);
    Building building = {.id = json_need_text(json, object, "id")};
    if (find_building(graph, building.id))
        json_fail(json, object, "id", "the id '%s' is used twice; give this one another",
                  building.id);
    if (length_of(graph->buildings) == LIMIT_BUILDINGS)
        json_fail(json, object, NULL, "this passes the limit of %d buildings", LIMIT_BUILDINGS);
    building.name = json_get_text(json, object, "name");
    building.type = json_get_text(json, object, "type");
    building.place = json_get_text(json, object, "place");
    graph_add_building(graph, building);
}

// Returns the number of its points.
static int read_street(JsonReader *json, json_t *object, Map *map) {
    static const char *const KEYS[] = {"kind", "name", "width", "points", NULL};
    static const char *const KINDS[] = {"street", "green", NULL};
    json_expect_keys(json, object, KEYS);
    g_autoptr(GArray) points = ARRAY_OF(Vec);
    Street street = {.name = json_get_text(json, object, "name"), .points = points};
    street.is_green = json_get_choice(json, object, "kind", KINDS, 0) == 1;
    street.width = json_get_number(json, object, "width", WIDEST_STREET);
    if (street.width < 1)
        json_fail(json, object, "width", "'width' must be a number from 1 to %d", WIDEST_STREET);
    const json_t *list = json_get_list(json, object, "points", JSON_ARRAY);
    if (json_array_size(list) < 2)
        json_fail(json, object, "points", "a street needs two or more 'points', each [x, y]");
    for (size_t i = 0; i < json_array_size(list); i++) {
        Vec point = {0};
        json_t *pair = json_array_get(list, i);
        if (json_unpack(pair, "[FF!]", &point.x, &point.y) != 0 ||
            fmax(fabs(point.x), fabs(point.y)) > LIMIT_COORDINATE)
            json_fail(json, pair, NULL, "expected [x, y], each within %d cells of 0",
                      LIMIT_COORDINATE);
        g_array_append_val(points, point);
    }
    map_add_street(map, &street, (Point){0, 0});
    return length_of(points);
}

void read_town_json(JsonReader *json, Map *map) {
    const json_t *buildings = json_get_list(json, json->root, "buildings", JSON_OBJECT);
    for (size_t i = 0; !json->error && i < json_array_size(buildings); i++)
        read_building(json, json_array_get(buildings, i), map->graph);
    const json_t *streets = json_get_list(json, json->root, "streets", JSON_OBJECT);
    int points = 0;
    for (size_t i = 0; !json->error && i < json_array_size(streets); i++) {
        points += read_street(json, json_array_get(streets, i), map);
        if (points > MOST_STREET_POINTS)
            json_fail(json, json_array_get(streets, i), "points",
                      "the streets pass the limit of %d points", MOST_STREET_POINTS);
    }
}

int read_building_of_space(JsonReader *json, const json_t *space, const Graph *graph) {
    const char *id = json_get_text(json, space, "building");
    int building = id ? find_building(graph, id) : 0;
    if (id && !building)
        json_fail(json, space, "building",
                  "no building has the id '%s'; add it to 'buildings', or remove this key", id);
    return building;
}
