// cairo 1.16 puts presentation in `style`, and 1.18 in attributes. Both are read into the same few
// properties, and written with transforms applied, defaults left out, and each clip defined once.
#include "format/svg_finish.h"

#include "base/array.h"
#include "base/words.h"
#include "format/svg_path.h"

#include <math.h>
#include <string.h>

typedef enum { VALUE_COLOUR, VALUE_LENGTHS, VALUE_PLAIN, VALUE_REFERENCE } ValueKind;

typedef struct {
    const char *name;
    ValueKind kind;
    const char *usual; // what need not be said
} Property;

static const Property PROPERTIES[] = {
    {.name = "fill", .kind = VALUE_COLOUR},
    {.name = "fill-opacity", .kind = VALUE_PLAIN, .usual = "1"},
    {.name = "stroke", .kind = VALUE_COLOUR, .usual = "none"},
    {.name = "stroke-opacity", .kind = VALUE_PLAIN, .usual = "1"},
    {.name = "stroke-width", .kind = VALUE_LENGTHS},
    {.name = "stroke-linecap", .kind = VALUE_PLAIN, .usual = "butt"},
    {.name = "stroke-linejoin", .kind = VALUE_PLAIN, .usual = "miter"},
    {.name = "stroke-miterlimit", .kind = VALUE_PLAIN, .usual = "4"},
    {.name = "stroke-dasharray", .kind = VALUE_LENGTHS},
    {.name = "stroke-dashoffset", .kind = VALUE_LENGTHS},
    {.name = "clip-path", .kind = VALUE_REFERENCE},
};

typedef struct {
    const char *name;
    const char **attributes, **values;
} Element;

typedef struct {
    SvgParts *parts;
    GHashTable *contents; // by cairo's id: the path of each clip

    int depth;
    bool in_definitions;
    char *defined_id; // of the definition being read, or NULL
    int defined_depth;
    GString *defined_path;

    GArray *clipped; // of int: the depths of the clipping groups that are open

    // Paths in a row that look alike wait here, to share a group.
    GString *run, *run_look;
    bool needs_group; // a path that may be used again has no look of its own

} Finisher;

SvgParts svg_parts_new(void) {
    return (SvgParts){.definitions = g_string_new(NULL),
                      .body = g_string_new(NULL),
                      .numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void svg_parts_clear(SvgParts *parts) {
    g_string_free(parts->definitions, TRUE);
    g_string_free(parts->body, TRUE);
    g_hash_table_unref(parts->numbers);
}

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

void svg_append_id(GString *out, int number) {
    static const char DIGITS[] = G_CSET_DIGITS G_CSET_a_2_z G_CSET_A_2_Z;
    g_string_append(out, SVG_ID_MARK);
    for (; number > 0; number /= (int)sizeof DIGITS - 1)
        g_string_append_c(out, DIGITS[number % ((int)sizeof DIGITS - 1)]);
}

int svg_define(SvgParts *parts, Definition kind, const char *data) {
    static const char *const TAGS[][3] = {
        [DEFINE_PATH] = {"<path id=\"", "\" d=\"", "\"/>\n"},
        [DEFINE_CLIP] = {"<clipPath id=\"", "\">", "</clipPath>\n"},
        [DEFINE_GROUP] = {"<g id=\"", "\">", "</g>\n"}};
    g_autofree char *content = g_strconcat(TAGS[kind][0], data, NULL);
    int number = GPOINTER_TO_INT(g_hash_table_lookup(parts->numbers, content));
    if (number)
        return number;
    number = (int)g_hash_table_size(parts->numbers) + 1;
    g_hash_table_insert(parts->numbers, g_steal_pointer(&content), GINT_TO_POINTER(number));
    GString *out = parts->definitions;
    g_string_append(out, TAGS[kind][0]);
    svg_append_id(out, number);
    g_string_append(out, TAGS[kind][1]);
    g_string_append(out, data);
    g_string_append(out, TAGS[kind][2]);
    return number;
}

// A long path is written once, with an id, and then used. Returns false for a short one.
static bool append_path(SvgParts *parts, GString *out, const char *data) {
    enum { LONG_PATH_BYTES = 200 };
    bool is_long = strlen(data) >= LONG_PATH_BYTES;
    int known = GPOINTER_TO_INT(g_hash_table_lookup(parts->numbers, data));
    int number = known ? known : (int)g_hash_table_size(parts->numbers) + 1;
    g_string_append(out, known ? "<use href=\"#" : is_long ? "<path id=\"" : "<path");
    if (is_long) {
        g_hash_table_insert(parts->numbers, g_strdup(data), GINT_TO_POINTER(number));
        svg_append_id(out, number);
        g_string_append_c(out, '"');
    }
    if (!known) {
        g_string_append(out, " d=\"");
        g_string_append(out, data);
        g_string_append_c(out, '"');
    }
    g_string_append(out, "/>");
    return is_long;
}

// `reference` is "url(#id)". A clip is written at its first use, as cairo defines some that it
// never uses.
static int number_of(const Finisher *finisher, const char *reference) {
    const char *id = reference + strcspn(reference, "#") + 1;
    g_autofree char *bare = g_strndup(id, strcspn(id, ")"));
    const char *data = g_hash_table_lookup(finisher->contents, bare);
    g_autoptr(GString) shape = g_string_new(NULL);
    // A path within a clip is not named, as not every program finds it there.
    if (data && g_hash_table_contains(finisher->parts->numbers, data))
        append_path(finisher->parts, shape, data);
    else
        g_string_printf(shape, "<path d=\"%s\"/>", data ? data : "");
    return svg_define(finisher->parts, DEFINE_CLIP, shape->str);
}

static void append_value(const Finisher *finisher, GString *out, ValueKind kind, const char *value,
                         double scale) {
    double numbers[8];
    int count = svg_read_numbers(value, numbers, COUNT_OF(numbers));
    if (kind == VALUE_COLOUR && count == 3) {
        g_string_append_printf(out, "#%02lx%02lx%02lx", lround(2.55 * numbers[0]),
                               lround(2.55 * numbers[1]), lround(2.55 * numbers[2]));
    } else if (kind == VALUE_LENGTHS) {
        for (int i = 0; i < count; i++) {
            g_string_append(out, i ? " " : "");
            svg_append_number(out, scale * numbers[i]);
        }
    } else if (kind == VALUE_REFERENCE) {
        g_string_append(out, "url(#");
        svg_append_id(out, number_of(finisher, value));
        g_string_append_c(out, ')');
    } else {
        g_string_append(out, value);
    }
}

static GString *presentation_of(const Finisher *finisher, const Element *element) {
    GString *out = g_string_new(NULL);
    cairo_matrix_t transform = transform_of(element);
    for (int i = 0; i < COUNT_OF(PROPERTIES); i++) {
        g_autofree char *value = property_value(element, PROPERTIES[i].name);
        if (!value || g_strcmp0(value, PROPERTIES[i].usual) == 0)
            continue;
        g_string_append_printf(out, " %s=\"", PROPERTIES[i].name);
        append_value(finisher, out, PROPERTIES[i].kind, value, hypot(transform.xx, transform.yx));
        g_string_append_c(out, '"');
    }
    return out;
}

static void append_shape(GString *out, const Element *element) {
    static const char *const SIZES[] = {"x", "y", "width", "height"};
    cairo_matrix_t transform = transform_of(element);
    if (attribute(element, "d")) {
        svg_append_path(out, attribute(element, "d"), &transform);
        return;
    }
    double box[4] = {0};
    for (int i = 0; i < COUNT_OF(SIZES); i++)
        if (attribute(element, SIZES[i]))
            svg_read_numbers(attribute(element, SIZES[i]), &box[i], 1);
    cairo_matrix_scale(&transform, 0.1, 0.1);
    long left = lround(10 * box[0]);
    long top = lround(10 * box[1]);
    long right = lround(10 * (box[0] + box[2]));
    long bottom = lround(10 * (box[1] + box[3]));
    g_autofree char *data = g_strdup_printf("M %ld %ld L %ld %ld L %ld %ld L %ld %ld Z", left, top,
                                            right, top, right, bottom, left, bottom);
    svg_append_path(out, data, &transform);
}

static void end_run(Finisher *finisher) {
    GString *body = finisher->parts->body;
    if (finisher->run->len && !finisher->needs_group)
        g_string_append_printf(body, "<path%s%s\n", finisher->run_look->str,
                               finisher->run->str + strlen("<path"));
    else if (finisher->run->len)
        g_string_append_printf(body, "<g%s>%s</g>\n", finisher->run_look->str, finisher->run->str);
    g_string_truncate(finisher->run, 0);
}

static bool spans_page(const Element *element) {
    g_autofree char *rule = property_value(element, "fill-rule");
    return g_strcmp0(rule, "evenodd") == 0;
}

static void write_element(Finisher *finisher, const Element *element) {
    if (spans_page(element))
        return;
    g_autoptr(GString) presentation = presentation_of(finisher, element);
    if (strcmp(element->name, "g") != 0) {
        if (!g_string_equal(presentation, finisher->run_look))
            end_run(finisher);
        g_string_assign(finisher->run_look, presentation->str);
        g_autoptr(GString) data = g_string_new(NULL);
        append_shape(data, element);
        bool is_first = finisher->run->len == 0;
        bool is_shared = append_path(finisher->parts, finisher->run, data->str);
        finisher->needs_group = is_shared || !is_first;
    } else if (attribute(element, "clip-path")) {
        end_run(finisher);
        g_string_append_printf(finisher->parts->body, "<g%s>\n", presentation->str);
        append_int(finisher->clipped, finisher->depth);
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
            write_element(finisher, &element);
        else if (finisher->depth > 1)
            fail(error, ERROR_IO, "cairo drew a <%s>, which rollmap's SVG cannot hold", name);
    } else if (finisher->defined_id) {
        if (strcmp(name, "path") == 0 || strcmp(name, "rect") == 0)
            append_shape(finisher->defined_path, &element);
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
                            g_strdup(finisher->defined_path->str));
    } else if (clipped->len && AT(clipped, int, clipped->len - 1) == finisher->depth) {
        end_run(finisher);
        g_string_append(finisher->parts->body, "</g>\n");
        g_array_set_size(clipped, clipped->len - 1);
    }
    finisher->in_definitions &= strcmp(name, "defs") != 0;
    finisher->depth--;
}

bool svg_finish(const GString *document, SvgParts *parts, GError **error) {
    static const GMarkupParser PARSER = {.start_element = on_start, .end_element = on_end};
    g_autoptr(GHashTable) contents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) defined_path = g_string_new(NULL);
    g_autoptr(GString) run = g_string_new(NULL);
    g_autoptr(GString) run_look = g_string_new(NULL);
    g_autoptr(GArray) clipped = ARRAY_OF(int);
    Finisher finisher = {.parts = parts,
                         .contents = contents,
                         .defined_path = defined_path,
                         .clipped = clipped,
                         .run = run,
                         .run_look = run_look};
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&PARSER, 0, &finisher, NULL);
    bool ok = g_markup_parse_context_parse(context, document->str, (gssize)document->len, error) &&
              g_markup_parse_context_end_parse(context, error);

    end_run(&finisher);
    g_free(finisher.defined_id);
    return ok;
}
