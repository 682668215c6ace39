#include "format/wish_json.h"

#include "base/limits.h"
#include "format/props_json.h"
#include "parse/terms.h"
#include "prop/group.h"

// In the order of their bits.
static const char *const ARM_NAMES[] = {"left", "right", "ahead"};

static void set_flag(json_t *object, const char *key, bool flag) {
    if (flag)
        json_object_set_new(object, key, json_true());
}

static void set_list(json_t *object, const char *key, json_t *list) {
    if (json_array_size(list))
        json_object_set(object, key, list);
    json_decref(list);
}

static bool is_same_furnishing(Furnishing a, Furnishing b) {
    return a.symbol == b.symbol && a.prop == b.prop && a.secret == b.secret && a.fills == b.fills;
}

static json_t *furniture_json(const GArray *furnishings) {
    json_t *list = json_array();
    for (int first = 0, end = 0; first < length_of(furnishings); first = end) {
        Furnishing furnishing = AT(furnishings, Furnishing, first);
        while (end < length_of(furnishings) && end - first < MOST_OF_A_FURNISHING &&
               is_same_furnishing(furnishing, AT(furnishings, Furnishing, end)))
            end++;
        json_t *item = json_pack("{ss}", "kind", furnishing_name(&furnishing));
        if (end - first > 1)
            json_object_set_new(item, "count", json_integer(end - first));
        set_flag(item, "fills", furnishing.fills);
        set_flag(item, "secret", furnishing.secret);
        json_array_append_new(list, item);
    }
    return list;
}

json_t *wish_json(const Space *space) {
    const SpaceWish *wish = &space->wish;
    json_t *object =
        wish->size.w ? json_pack("{sisi}", "w", wish->size.w, "h", wish->size.h) : json_object();
    set_flag(object, "exact", wish->size_is_exact);
    set_flag(object, "deserted", wish->is_deserted);
    if (wish->corridor.breadth) {
        json_t *corridor = json_pack("{si}", "breadth", wish->corridor.breadth);
        for (int i = 0; i < COUNT_OF(ARM_NAMES); i++)
            set_flag(corridor, ARM_NAMES[i], wish->corridor.arms >> i & 1);
        json_object_set_new(object, "corridor", corridor);
    }
    // A die is saved with its own slot.
    json_t *slots = json_array();
    for (int i = space->identity.die.top ? 1 : 0; i < length_of(wish->slots); i++)
        json_array_append_new(slots, json_pack("{sisi}", "x", AT(wish->slots, Point, i).x, "y",
                                               AT(wish->slots, Point, i).y));
    set_list(object, "slots", slots);
    const char *interior = wish->interior ? wish->interior->name : wish->interior_name;
    // A theme's own has another key, or it would be read back as a built-in one of the same name.
    bool is_builtin =
        wish->interior &&
        wish->interior == catalogue_find(catalogue_builtin(), SECTION_INTERIORS, interior);
    if (interior)
        json_object_set_new(object, is_builtin ? "interior" : "own_interior",
                            json_string(interior));
    set_list(object, "furniture", furniture_json(wish->furnishings));
    json_t *fixtures = json_array();
    FOR_EACH (const Fixture, fixture, wish->fixtures)
        json_array_append_new(fixtures, json_pack("{ssss}", "kind", symbol_name(fixture->symbol),
                                                  "side", SIDE_NAMES[fixture->side]));
    set_list(object, "fixtures", fixtures);
    return object;
}

Symbol read_symbol_kind(JsonReader *json, const json_t *object, Role roles) {
    Symbol kind = SYMBOL_DOOR;
    if (!symbol_find(json_need_text(json, object, "kind"), roles, &kind)) {
        g_autofree const char **names = symbol_names(roles);
        json_fail_unknown(json, object, "kind", "kind", names);
    }
    return kind;
}

static void read_furniture(JsonReader *json, const json_t *list, const Catalogue *catalogue,
                           GArray *furnishings) {
    static const char *const KEYS[] = {"kind", "count", "fills", "secret", NULL};
    for (size_t i = 0; !json->error && i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        json_expect_keys(json, item, KEYS);
        Furnishing furnishing = {0};
        furnishing.symbol = read_feature_kind(json, item, catalogue, &furnishing.prop);
        furnishing.fills = json_get_flag(json, item, "fills");
        furnishing.secret = json_get_flag(json, item, "secret");
        for (int count = json_get_int(json, item, "count", 1, MOST_OF_A_FURNISHING, 1); count > 0;
             count--)
            g_array_append_val(furnishings, furnishing);
    }
}

static void read_corridor(JsonReader *json, const json_t *object, Corridor *corridor) {
    if (!object)
        return;
    corridor->breadth = json_get_int(json, object, "breadth", 1, LIMIT_EXTENT_CELLS, REQUIRED);
    for (int i = 0; i < COUNT_OF(ARM_NAMES); i++)
        corridor->arms |= (unsigned)json_get_flag(json, object, ARM_NAMES[i]) << i;
}

void read_wish(JsonReader *json, json_t *object, const Catalogue *catalogue, Graph *graph,
               Space *space) {
    static const char *const KEYS[] = {"w",         "h",        "exact",    "deserted",
                                       "corridor",  "slots",    "interior", "own_interior",
                                       "furniture", "fixtures", NULL};
    if (!object)
        return;
    SpaceWish *wish = &space->wish;
    json_expect_keys(json, object, KEYS);
    wish->size.w = json_get_int(json, object, "w", 1, LIMIT_EXTENT_CELLS, 0);
    wish->size.h = json_get_int(json, object, "h", 1, LIMIT_EXTENT_CELLS, wish->size.w);
    wish->size_is_exact = json_get_flag(json, object, "exact");
    wish->is_deserted = json_get_flag(json, object, "deserted");
    read_corridor(json, json_get_object(json, object, "corridor"), &wish->corridor);

    const char *interior = json_get_text(json, object, "interior");
    wish->interior_name =
        graph_keep(graph, interior ? interior : json_get_text(json, object, "own_interior"));
    wish->interior = interior ? catalogue_find(catalogue, SECTION_INTERIORS, interior) : NULL;
    read_furniture(json, json_get_list(json, object, "furniture", JSON_OBJECT), catalogue,
                   wish->furnishings);
    const json_t *slots = json_get_list(json, object, "slots", JSON_OBJECT);
    for (size_t i = 0; !json->error && i < json_array_size(slots); i++) {
        const json_t *item = json_array_get(slots, i);
        Point slot = {
            .x = json_get_int(json, item, "x", -LIMIT_COORDINATE, LIMIT_COORDINATE, REQUIRED)};
        slot.y = json_get_int(json, item, "y", -LIMIT_COORDINATE, LIMIT_COORDINATE, REQUIRED);
        g_array_append_val(wish->slots, slot);
    }
    const json_t *fixtures = json_get_list(json, object, "fixtures", JSON_OBJECT);
    for (size_t i = 0; !json->error && i < json_array_size(fixtures); i++) {
        const json_t *item = json_array_get(fixtures, i);
        Fixture fixture = {.symbol = read_symbol_kind(json, item, ROLES_OPENING)};
        fixture.side = (Side)json_get_choice(json, item, "side", SIDE_NAMES, REQUIRED);
        g_array_append_val(wish->fixtures, fixture);
    }
}
