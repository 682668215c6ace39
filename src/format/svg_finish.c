// cairo 1.16 puts presentation in `style`, and 1.18 in attributes. Both are read into the same
// shapes, which are then written afresh.
#include "format/svg_finish.h"

#include "base/words.h"
#include "draw/pen/pen.h"
#include "format/svg_figures.h"
#include "format/svg_path.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *name;
    const char **attributes, **values;
} Element;

typedef struct {
    GArray *shapes;       // of SvgShape
    GStringChunk *texts;  // that they point to
    GHashTable *contents; // by cairo's id: the path of each clip
    GString *scratch;

    int depth;
    bool in_definitions;
    char *defined_id; // of the definition being read, or NULL
    int defined_depth;
    GString *defined_path;

    GArray *clipped; // of int: the depths of the clipping groups that are open
} Finisher;

static const char *attribute(const Element *element, const char *name) {
    for (int i = 0; element->attributes[i]; i++)
        if (strcmp(element->attributes[i], name) == 0)
            return element->values[i];
    return NULL;
}

// From an attribute, or from within `style`.
static char *property_value(const Element *element, const char *name) {
    size_t length = strlen(name);
    for (const char *rest = attribute(element, "style"); rest && *rest;
         rest += strcspn(rest, ";")) {
        rest += strspn(rest, "; ");
        if (strncmp(rest, name, length) == 0 && rest[length] == ':')
            return g_strndup(rest + length + 1, strcspn(rest + length + 1, ";"));
    }
    return g_strdup(attribute(element, name));
}

static cairo_matrix_t transform_of(const Element *element) {
    double m[6] = {1, 0, 0, 1, 0, 0};
    const char *text = attribute(element, "transform");
    if (text)
        svg_read_numbers(text, m, COUNT_OF(m));
    return (cairo_matrix_t){.xx = m[0], .yx = m[1], .xy = m[2], .yy = m[3], .x0 = m[4], .y0 = m[5]};
}

// `reference` is "url(#id)". A clip is written at its first use, as cairo defines some that it
// never uses.
static const char *path_of_clip(const Finisher *finisher, const char *reference) {
    const char *id = reference + strcspn(reference, "#") + 1;
    g_autofree char *bare = g_strndup(id, strcspn(id, ")"));
    const char *data = g_hash_table_lookup(finisher->contents, bare);
    return data ? data : "";
}

static void append_value(GString *out, ValueKind kind, const char *value, double scale) {
    double numbers[8];
    int count = svg_read_numbers(value, numbers, COUNT_OF(numbers));
    if (kind == VALUE_COLOUR && count == 3) {
        g_string_append_c(out, '#');
        for (int i = 0; i < 6; i++)
            g_string_append_c(
                out, "0123456789abcdef"[(lround(2.55 * numbers[i / 2]) >> (i % 2 ? 0 : 4)) & 15]);
    } else if (kind == VALUE_LENGTHS) {
        for (int i = 0; i < count; i++) {
            g_string_append(out, i ? " " : "");
            svg_append_number(out, scale * numbers[i]);
        }
    } else {
        g_string_append(out, value);
    }
}

static Look look_of(const Finisher *finisher, const Element *element, double scale) {
    Look look = {0};
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        if (!look_needs(&look, property))
            continue;
        const PropertyInfo *info = &PROPERTIES[property];
        g_autofree char *value = property_value(element, info->name);
        g_string_assign(finisher->scratch, value ? "" : info->usual);
        if (value)
            append_value(finisher->scratch, info->kind, value, scale);
        look.values[property] =
            g_string_chunk_insert_const(finisher->texts, finisher->scratch->str);
    }
    return look;
}

// Of a path or a rectangle; it has no look yet.
static SvgShape shape_of(const Finisher *finisher, const Element *element) {
    static const char *const SIZES[] = {"x", "y", "width", "height"};
    SvgShape shape = {.kind = SVG_PATH, .transform = transform_of(element)};
    if (attribute(element, "d")) {
        shape.data = g_string_chunk_insert(finisher->texts, attribute(element, "d"));
        return shape;
    }
    double box[4] = {0};
    for (int i = 0; i < COUNT_OF(SIZES); i++)
        if (attribute(element, SIZES[i]))
            svg_read_numbers(attribute(element, SIZES[i]), &box[i], 1);
    cairo_matrix_scale(&shape.transform, 0.1, 0.1);
    long left = lround(10 * box[0]);
    long top = lround(10 * box[1]);
    long right = lround(10 * (box[0] + box[2]));
    long bottom = lround(10 * (box[1] + box[3]));
    g_autofree char *data = g_strdup_printf("M %ld %ld L %ld %ld L %ld %ld L %ld %ld Z", left, top,
                                            right, top, right, bottom, left, bottom);
    shape.data = g_string_chunk_insert(finisher->texts, data);
    return shape;
}

static bool spans_page(const Element *element) {
    g_autofree char *rule = property_value(element, "fill-rule");
    return g_strcmp0(rule, "evenodd") == 0;
}

static bool starts_figure(const Element *element) {
    g_autofree char *value = property_value(element, "stroke-miterlimit");
    double limit = 0;
    return value && svg_read_numbers(value, &limit, 1) && lround(limit) == FIGURE_MITER_LIMIT;
}

static void read_element(Finisher *finisher, const Element *element) {
    if (strcmp(element->name, "g") == 0) {
        const char *reference = attribute(element, "clip-path");
        if (!reference)
            return;
        SvgShape clip = {.kind = SVG_CLIP_START, .data = path_of_clip(finisher, reference)};
        g_array_append_val(finisher->shapes, clip);
        append_int(finisher->clipped, finisher->depth);
    } else if (starts_figure(element)) {
        SvgShape start = {.kind = SVG_FIGURE_START, .transform = transform_of(element)};
        g_array_append_val(finisher->shapes, start);
    } else if (!spans_page(element)) {
        SvgShape shape = shape_of(finisher, element);
        shape.look = look_of(finisher, element, hypot(shape.transform.xx, shape.transform.yx));
        g_array_append_val(finisher->shapes, shape);
    }
}

static void on_start(GMarkupParseContext *context, const char *name, const char **attributes,
                     const char **values, void *data, GError **error) {
    static const char *const DRAWN[] = {"g", "path", "rect", NULL};
    (void)context;
    Finisher *finisher = data;
    Element element = {.name = name, .attributes = attributes, .values = values};
    finisher->depth++;
    finisher->in_definitions |= strcmp(name, "defs") == 0;
    if (!finisher->in_definitions) {
        if (word_index(name, DRAWN) != NONE)
            read_element(finisher, &element);
        else if (finisher->depth > 1)
            fail(error, ERROR_IO, "cairo drew a <%s>, which rollmap's SVG cannot hold", name);
    } else if (finisher->defined_id) {
        if (strcmp(name, "path") == 0 || strcmp(name, "rect") == 0) {
            SvgShape shape = shape_of(finisher, &element);
            svg_append_path(finisher->defined_path, shape.data, &shape.transform);
        }
    } else if (attribute(&element, "id")) {
        finisher->defined_id = g_strdup(attribute(&element, "id"));
        finisher->defined_depth = finisher->depth;
        g_string_truncate(finisher->defined_path, 0);
    }
}

static void on_end(GMarkupParseContext *context, const char *name, void *data, GError **error) {
    (void)context;
    (void)error;
    Finisher *finisher = data;
    GArray *clipped = finisher->clipped;
    if (finisher->defined_id && finisher->depth == finisher->defined_depth) {
        g_hash_table_insert(finisher->contents, g_steal_pointer(&finisher->defined_id),
                            g_string_chunk_insert(finisher->texts, finisher->defined_path->str));
    } else if (clipped->len && AT(clipped, int, clipped->len - 1) == finisher->depth) {
        g_array_append_vals(finisher->shapes, &(SvgShape){.kind = SVG_CLIP_END}, 1);
        g_array_set_size(clipped, clipped->len - 1);
    }
    finisher->in_definitions &= strcmp(name, "defs") != 0;
    finisher->depth--;
}

bool svg_finish(const GString *document, SvgParts *parts, GError **error) {
    static const GMarkupParser PARSER = {.start_element = on_start, .end_element = on_end};
    g_autoptr(GArray) shapes = ARRAY_OF(SvgShape);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(16384);
    g_autoptr(GHashTable) contents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) scratch = g_string_new(NULL);
    g_autoptr(GString) defined_path = g_string_new(NULL);
    g_autoptr(GArray) clipped = ARRAY_OF(int);
    Finisher finisher = {.shapes = shapes,
                         .texts = texts,
                         .contents = contents,
                         .scratch = scratch,
                         .defined_path = defined_path,
                         .clipped = clipped};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&PARSER, 0, &finisher, NULL);
    bool ok = g_markup_parse_context_parse(context, document->str, (gssize)document->len, error) &&
              g_markup_parse_context_end_parse(context, error);
    g_free(finisher.defined_id);
    if (ok)
        svg_write_layer(parts, shapes);
    return ok;
}
