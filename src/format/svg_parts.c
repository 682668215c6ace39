#include "format/svg_parts.h"

#include "format/svg_path.h"

#include <math.h>
#include <string.h>

enum { LONG_PATH_BYTES = 200 };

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
        [DEFINE_GROUP] = {"<g id=\"", "\">", "</g>\n"},
        [DEFINE_IMAGE] = {"<image id=\"", "\" ", "/>\n"}};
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

int svg_define_clip(SvgParts *parts, const char *data) {
    g_autoptr(GString) shape = g_string_new(NULL);
    // A path within a clip is not named, as not every program finds it there.
    if (g_hash_table_contains(parts->numbers, data))
        svg_append_long_path(parts, shape, data);
    else
        g_string_printf(shape, "<path d=\"%s\"/>", data);
    return svg_define(parts, DEFINE_CLIP, shape->str);
}

void svg_append_use(GString *out, int number, double x, double y) {
    g_string_append(out, "<use href=\"#");
    svg_append_id(out, number);
    for (int i = 0; i < 2; i++) {
        if (lround(10 * (i ? y : x)) == 0)
            continue;
        g_string_append(out, i ? "\" y=\"" : "\" x=\"");
        svg_append_number(out, i ? y : x);
    }
    g_string_append(out, "\"/>");
}

bool svg_path_is_long(const char *data) {
    return strlen(data) >= LONG_PATH_BYTES;
}

void svg_append_long_path(SvgParts *parts, GString *out, const char *data) {
    int number = GPOINTER_TO_INT(g_hash_table_lookup(parts->numbers, data));
    if (number) {
        svg_append_use(out, number, 0, 0);
        return;
    }
    number = (int)g_hash_table_size(parts->numbers) + 1;
    g_hash_table_insert(parts->numbers, g_strdup(data), GINT_TO_POINTER(number));
    g_string_append(out, "<path id=\"");
    svg_append_id(out, number);
    g_string_append(out, "\" d=\"");
    g_string_append(out, data);
    g_string_append(out, "\"/>");
}
