// cairo 1.16 puts presentation in `style`, and 1.18 in attributes. Both are read into the same
// shapes, which are then written afresh. Whatever those cannot hold is an error, so that nothing is
// lost unnoticed.
#include "format/svg_finish.h"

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
    GHashTable *images;   // likewise: the attributes of each image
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

// That shape comes first, is filled by the even-odd rule, and starts off the page.
static bool spans_page(const Finisher *finisher, const Element *element) {
    if (finisher->shapes->len || !attribute(element, "d"))
        return false;
    g_autofree char *rule = property_value(element, "fill-rule");
    return g_strcmp0(rule, "evenodd") == 0 && g_str_has_prefix(attribute(element, "d"), "M -");
}

static bool starts_figure(const Element *element) {
    g_autofree char *value = property_value(element, "stroke-miterlimit");
    double limit = 0;
    return value && svg_read_numbers(value, &limit, 1) && lround(limit) == FIGURE_MITER_LIMIT;
}

static const char *image_used(const Finisher *finisher, const Element *use) {
    const char *reference = attribute(use, "xlink:href");
    return reference && *reference == '#' ? g_hash_table_lookup(finisher->images, reference + 1)
                                          : NULL;
}

static void define_image(const Finisher *finisher, const Element *image) {
    const char *id = attribute(image, "id");
    const char *width = attribute(image, "width");
    const char *height = attribute(image, "height");
    const char *data = attribute(image, "xlink:href");
    if (id && width && height && data)
        g_hash_table_insert(
            finisher->images, g_strdup(id),
            g_strconcat("width=\"", width, "\" height=\"", height, "\" href=\"", data, "\"", NULL));
}

// Returns what it is about an element that no shape can hold, or NULL.
static const char *unkept_part(const Finisher *finisher, const Element *element) {
    static const char *const ELEMENTS[] = {"g", "path", "rect", "use", NULL};
    static const char *const OF_GROUPS[] = {"id", "clip-path", "clip-rule", NULL};
    static const char *const OF_SHAPES[] = {"d", "style", "transform", "x",
                                            "y", "width", "height",    NULL};
    static const char *const OF_IMAGES[] = {"xlink:href", "transform", NULL};
    if (!g_strv_contains(ELEMENTS, element->name))
        return element->name;
    bool is_group = strcmp(element->name, "g") == 0;
    bool is_image = strcmp(element->name, "use") == 0;
    for (int i = 0; element->attributes[i]; i++) {
        const char *name = element->attributes[i];
        bool is_kept = g_strv_contains(is_group   ? OF_GROUPS
                                       : is_image ? OF_IMAGES
                                                  : OF_SHAPES,
                                       name);
        for (Property property = 0; !is_kept && !is_group && !is_image && property < PROPERTY_COUNT;
             property++)
            is_kept = strcmp(name, PROPERTIES[property].name) == 0;
        if (!is_kept)
            return name;
        if (!is_group && strcmp(name, "d") != 0 && strstr(element->values[i], "url("))
            return "gradient or pattern";
    }
    return is_image && !image_used(finisher, element) ? "glyph or group" : NULL;
}

static void read_element(Finisher *finisher, const Element *element) {
    if (strcmp(element->name, "g") == 0) {
        const char *reference = attribute(element, "clip-path");
        if (!reference)
            return;
        SvgShape clip = {.kind = SVG_CLIP_START, .data = path_of_clip(finisher, reference)};
        g_array_append_val(finisher->shapes, clip);
        append_int(finisher->clipped, finisher->depth);
    } else if (strcmp(element->name, "use") == 0) {
        SvgShape image = {.kind = SVG_IMAGE,
                          .data = image_used(finisher, element),
                          .transform = transform_of(element)};
        g_array_append_val(finisher->shapes, image);
    } else if (starts_figure(element)) {
        SvgShape start = {.kind = SVG_FIGURE_START, .transform = transform_of(element)};
        g_array_append_val(finisher->shapes, start);
    } else if (!spans_page(finisher, element)) {
        SvgShape shape = shape_of(finisher, element);
        shape.look = look_of(finisher, element, hypot(shape.transform.xx, shape.transform.yx));
        g_array_append_val(finisher->shapes, shape);
    }
}

static void on_start(GMarkupParseContext *context, const char *name, const char **attributes,
                     const char **values, void *data, GError **error) {
    (void)context;
    Finisher *finisher = data;
    Element element = {.name = name, .attributes = attributes, .values = values};
    finisher->depth++;
    finisher->in_definitions |= strcmp(name, "defs") == 0;
    if (g_strcmp0(attribute(&element, "clip-rule"), "evenodd") == 0) {
        fail(error, ERROR_IO, "cairo drew with an even-odd clip, which rollmap's SVG cannot hold");
    } else if (!finisher->in_definitions && finisher->depth > 1) {
        const char *unkept = unkept_part(finisher, &element);
        if (unkept)
            fail(error, ERROR_IO, "cairo drew with a %s, which rollmap's SVG cannot hold", unkept);
        else
            read_element(finisher, &element);
    } else if (strcmp(name, "image") == 0) {
        define_image(finisher, &element);
    } else if (finisher->defined_id) {
        if (strcmp(name, "path") == 0 || strcmp(name, "rect") == 0) {
            SvgShape shape = shape_of(finisher, &element);
            svg_append_path(finisher->defined_path, shape.data, &shape.transform);
        }
    } else if (finisher->in_definitions && attribute(&element, "id")) {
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
    g_autoptr(GHashTable) images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) scratch = g_string_new(NULL);
    g_autoptr(GString) defined_path = g_string_new(NULL);
    g_autoptr(GArray) clipped = ARRAY_OF(int);
    Finisher finisher = {.shapes = shapes,
                         .texts = texts,
                         .contents = contents,
                         .images = images,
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
