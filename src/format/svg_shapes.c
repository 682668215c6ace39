#include "format/svg_shapes.h"

#include "format/svg_path.h"

#include <string.h>

const PropertyInfo PROPERTIES[PROPERTY_COUNT] = {
    [PROPERTY_FILL] = {"fill", VALUE_COLOUR, "black"},
    [PROPERTY_FILL_OPACITY] = {"fill-opacity", VALUE_PLAIN, "1"},
    [PROPERTY_FILL_RULE] = {"fill-rule", VALUE_PLAIN, "nonzero"},
    [PROPERTY_STROKE] = {"stroke", VALUE_COLOUR, "none"},
    [PROPERTY_STROKE_OPACITY] = {"stroke-opacity", VALUE_PLAIN, "1"},
    [PROPERTY_WIDTH] = {"stroke-width", VALUE_LENGTHS, "1"},
    [PROPERTY_CAP] = {"stroke-linecap", VALUE_PLAIN, "butt"},
    [PROPERTY_JOIN] = {"stroke-linejoin", VALUE_PLAIN, "miter"},
    [PROPERTY_MITER_LIMIT] = {"stroke-miterlimit", VALUE_PLAIN, "4"},
    [PROPERTY_DASHES] = {"stroke-dasharray", VALUE_LENGTHS, "none"},
    [PROPERTY_DASH_OFFSET] = {"stroke-dashoffset", VALUE_LENGTHS, "0"},
};

static bool look_has(const Look *look, Property property, const char *value) {
    return g_strcmp0(look->values[property], value) == 0;
}

bool look_needs(const Look *look, Property property) {
    if (property == PROPERTY_FILL_OPACITY || property == PROPERTY_FILL_RULE)
        return !look_has(look, PROPERTY_FILL, "none");
    if (property > PROPERTY_STROKE && look_has(look, PROPERTY_STROKE, "none"))
        return false;
    if (property == PROPERTY_MITER_LIMIT)
        return look_has(look, PROPERTY_JOIN, "miter");
    return property != PROPERTY_DASH_OFFSET || !look_has(look, PROPERTY_DASHES, "none");
}

static const char *commonest_value(const GArray *shapes, Property property) {
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const char *commonest = PROPERTIES[property].usual;
    int most = 1;
    FOR_EACH (const SvgShape, shape, shapes) {
        const char *value = shape->look.values[property];
        if (!value)
            continue;
        int *count = g_hash_table_lookup(counts, value);
        if (!count) {
            count = g_new0(int, 1);
            g_hash_table_insert(counts, g_strdup(value), count);
        }
        if (++*count > most) {
            most = *count;
            commonest = value;
        }
    }
    return commonest;
}

Look commonest_look(const GArray *shapes) {
    Look look = {0};
    for (Property property = 0; property < PROPERTY_COUNT; property++)
        look.values[property] = commonest_value(shapes, property);
    return look;
}

void append_look(GString *out, const Look *look, const Look *inherited) {
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        const PropertyInfo *info = &PROPERTIES[property];
        if (!look->values[property] ||
            look_has(look, property, inherited ? inherited->values[property] : info->usual))
            continue;
        g_string_append_c(out, ' ');
        g_string_append(out, info->name);
        g_string_append(out, "=\"");
        g_string_append(out, look->values[property]);
        g_string_append_c(out, '"');
    }
}

static bool is_same_look(const Look *one, const Look *other) {
    for (Property property = 0; property < PROPERTY_COUNT; property++)
        if (!look_has(one, property, other->values[property]))
            return false;
    return true;
}

// Opaque lines draw the same as one path. Where fills overlap, they might cancel or hide an edge.
static bool can_share_a_path(const Look *look) {
    return look_has(look, PROPERTY_FILL, "none") && look_has(look, PROPERTY_STROKE_OPACITY, "1");
}

static void end_path(GString *out, GString *data, int *elements) {
    if (!data->len)
        return;
    g_string_append(out, "<path d=\"");
    g_string_append(out, data->str);
    g_string_append(out, "\"/>");
    g_string_truncate(data, 0);
    ++*elements;
}

static void append_alike(GString *out, const SvgShape *shapes, int count,
                         const PathSetting *setting) {
    g_autoptr(GString) data = g_string_new(NULL);
    g_autoptr(GString) waiting = g_string_new(NULL);
    gssize start = (gssize)out->len;
    int elements = 0;
    bool has_id = false; // a path that may be used again has no look of its own
    for (int i = 0; i < count; i++) {
        cairo_matrix_t transform = shapes[i].transform;
        if (setting->view)
            cairo_matrix_multiply(&transform, &shapes[i].transform, setting->view);
        svg_append_path(g_string_truncate(data, 0), shapes[i].data, &transform);
        bool is_shared = setting->parts && svg_path_is_long(data->str);
        if (is_shared || !can_share_a_path(&shapes->look))
            end_path(out, waiting, &elements);
        if (is_shared)
            svg_append_long_path(setting->parts, out, data->str);
        else
            g_string_append(waiting, data->str);
        has_id |= is_shared;
    }
    end_path(out, waiting, &elements);
    GString *look = g_string_truncate(data, 0);
    append_look(look, &shapes->look, setting->inherited);
    if (elements == 1 && !has_id) {
        g_string_insert(out, start + (gssize)strlen("<path"), look->str);
    } else if (look->len && (elements || has_id)) {
        g_string_insert(out, start, g_string_append_c(g_string_prepend(look, "<g"), '>')->str);
        g_string_append(out, "</g>");
    }
}

void svg_append_paths(GString *out, const SvgShape *shapes, int count, const PathSetting *setting) {
    for (int first = 0, end = 1; first < count; first = end++) {
        while (end < count && is_same_look(&shapes[first].look, &shapes[end].look))
            end++;
        append_alike(out, shapes + first, end - first, setting);
    }
}
