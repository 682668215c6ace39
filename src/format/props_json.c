#include "format/props_json.h"

#include "base/limits.h"
#include "base/words.h"
#include "format/map_json.h"
#include "prop/furnishing.h"

#include <math.h>
#include <string.h>

enum { FARTHEST_OFFSET = 12, LARGEST_SIZE = 200, WHOLE_TURN = 360 };

// Places are kept to a hundredth of a cell, which the sums of an edit may have blurred.
static json_t *rounded_json(double number) {
    return number_json(round(number * 100) / 100);
}

static void put_number(json_t *object, const char *key, double number) {
    if (number != 0)
        json_object_set_new(object, key, rounded_json(number));
}

static void put_pair(json_t *object, const char *key, Vec pair) {
    if (pair.x != 0 || pair.y != 0)
        json_object_set_new(object, key,
                            json_pack("[oo]", rounded_json(pair.x), rounded_json(pair.y)));
}

static double read_number(JsonReader *json, const json_t *object, const char *key, int limit) {
    return json_object_get(object, key) ? json_get_number(json, object, key, limit) : 0;
}

static Vec read_pair(JsonReader *json, const json_t *object, const char *key, double least,
                     double most) {
    json_t *value = json_object_get(object, key);
    Vec pair = {0};
    if (!value)
        return pair;
    if (json_unpack(value, "[FF!]", &pair.x, &pair.y) == 0 && fmin(pair.x, pair.y) >= least &&
        fmax(pair.x, pair.y) <= most)
        return pair;
    json_fail(json, object, key, "'%s' is two numbers, each from %g to %g", key, least, most);
    return (Vec){0};
}

void put_pose(json_t *object, const Feature *feature) {
    put_pair(object, "offset", feature->offset);
    put_number(object, "angle", feature->angle);
    put_pair(object, "size", feature->size);
}

void read_pose(JsonReader *json, const json_t *object, Feature *feature) {
    feature->offset = read_pair(json, object, "offset", -FARTHEST_OFFSET, FARTHEST_OFFSET);
    feature->angle = read_number(json, object, "angle", WHOLE_TURN);
    feature->size = read_pair(json, object, "size", 0.01, LARGEST_SIZE);
}

json_t *dressing_json(const Map *map, int index) {
    const Dressing *dressing = &AT(map->dressing, Dressing, index);
    json_t *object =
        json_pack("{sssisoso}", "kind", dressing->prop->name, "level", dressing->level, "x",
                  rounded_json(dressing->at.x), "y", rounded_json(dressing->at.y));
    put_number(object, "angle", dressing->angle);
    put_pair(object, "size", dressing->size);
    put_number(object, "on", dressing->height);
    return object;
}

static void fail_unknown_prop(JsonReader *json, const json_t *object, const Catalogue *catalogue) {
    const char *name = json_need_text(json, object, "kind");
    g_autofree const char **symbols = symbol_names(ROLES_FEATURE);
    g_autofree const char **props = catalogue_names(catalogue, SECTION_PROPS);
    if (nearest_word(name, symbols) || nearest_word(name, props))
        json_fail_unknown(json, object, "kind", "kind",
                          nearest_word(name, symbols) ? symbols : props);
    else
        json_fail(
            json, object, "kind",
            "unknown kind '%s'; 'rollmap list symbols' and 'rollmap list props' name them all",
            name);
}

void read_dressing(JsonReader *json, json_t *object, const Catalogue *catalogue, Map *map) {
    static const char *const KEYS[] = {"kind", "level", "x", "y", "angle", "size", "on", NULL};
    json_expect_keys(json, object, KEYS);
    Dressing dressing = {
        .prop = catalogue_find(catalogue, SECTION_PROPS, json_need_text(json, object, "kind"))};
    if (!dressing.prop)
        fail_unknown_prop(json, object, catalogue);
    dressing.level = json_get_int(json, object, "level", 1, LIMIT_LEVELS, 1);
    dressing.at.x = json_get_number(json, object, "x", LIMIT_COORDINATE);
    dressing.at.y = json_get_number(json, object, "y", LIMIT_COORDINATE);
    dressing.angle = read_number(json, object, "angle", WHOLE_TURN);
    dressing.size = read_pair(json, object, "size", 0.01, LARGEST_SIZE);
    dressing.height = read_number(json, object, "on", WHOLE_TURN);
    if (dressing.prop)
        g_array_append_val(map->dressing, dressing);
}

static void add_own_prop(json_t *props, const Prop *prop) {
    if (!prop || !prop->definition || json_object_get(props, prop->name))
        return;
    json_object_set_new(props, prop->name, json_loads(prop->definition, 0, NULL));
    for (int i = 0; i < length_of(prop->parts); i++)
        add_own_prop(props, AT(prop->parts, const Prop *, i));
}

json_t *own_props_json(const Map *map) {
    json_t *props = json_object();
    FOR_EACH (const Feature, feature, map->features)
        add_own_prop(props, feature->prop);
    FOR_EACH (const Dressing, dressing, map->dressing)
        add_own_prop(props, dressing->prop);
    FOR_EACH (const Space, space, map->graph->spaces)
        FOR_EACH (const Furnishing, furnishing, space->wish.furnishings)
            add_own_prop(props, furnishing->prop);
    return props;
}

// JSON is YAML too, so the catalogue's own reader takes it.
const Catalogue *read_own_props(JsonReader *json, Graph *graph) {
    json_t *props = json_get_object(json, json->root, "props");
    if (!props)
        return catalogue_builtin();
    g_autoptr(GString) text = g_string_new("props: ");
    append_json(text, props);
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) document = document_parse(
        source_decode("props", text->str, text->len, &error), json->warnings, &error);
    g_autoptr(GArray) roots = ARRAY_OF(const Node *);
    if (document)
        g_array_append_vals(roots, (const Node *[]){document_root(document)}, 1);
    g_autoptr(GBytes) catalogue = document ? catalogue_read(NULL, roots, &error) : NULL;
    if (!catalogue)
        json_fail(json, json->root, "props", "%.*s", (int)strcspn(error->message, "\n"),
                  error->message);
    graph_keep_catalogue(graph, catalogue);
    return catalogue_in(catalogue);
}

Symbol read_feature_kind(JsonReader *json, const json_t *object, const Catalogue *catalogue,
                         const Prop **prop) {
    Symbol kind = SYMBOL_CRATE;
    if (!find_furnishing(catalogue, json_need_text(json, object, "kind"), &kind, prop))
        fail_unknown_prop(json, object, catalogue);
    return kind;
}
