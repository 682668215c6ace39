// Figures are compared by their markup, as seen from their own places. Copies of a prop may differ
// in a few shapes, so each figure is cut round the shapes that are its alone.
#include "format/svg_figures.h"

#include "format/svg_path.h"

#include <math.h>
#include <string.h>

// Round lengths often lie halfway between two tenths, where cairo's own rounding would tip one copy
// up and the next down.
static const double NUDGE = 0.0125;
enum { USE_BYTES = 44, DEFINITION_BYTES = 20 };
// Of a turn and scale. An image is thousands of units wide, so a small error would show.
enum { FIGURE_DIGITS = 3, IMAGE_DIGITS = 7 };

typedef struct {
    char *markup;
    int count;
    int number; // of its definition, or 0
} Repeat;

typedef struct {
    cairo_matrix_t place; // of its figure: a turn and a move
    Repeat *alone;        // this shape; NULL outside a figure
    Repeat *run;          // the shapes that start with this one, or NULL
    int run_length;
} Member;

typedef struct {
    SvgParts *parts;
    const SvgShape *shapes;
    Member *members; // one for each shape
    int count;
    Look look;
    GHashTable *singles, *runs; // of Repeat, by its markup
} LayerWriter;

static void repeat_free(Repeat *repeat) {
    g_free(repeat->markup);
    g_free(repeat);
}

static Repeat *count_repeat(const LayerWriter *writer, GHashTable *repeats, int first, int count) {
    cairo_matrix_t view = writer->members[first].place;
    cairo_matrix_invert(&view);
    view.x0 += NUDGE;
    view.y0 += NUDGE;
    g_autoptr(GString) markup = g_string_new(NULL);
    svg_append_paths(markup, writer->shapes + first, count,
                     &(PathSetting){.inherited = &writer->look, .view = &view});
    Repeat *repeat = g_hash_table_lookup(repeats, markup->str);
    if (!repeat) {
        repeat = g_new0(Repeat, 1);
        repeat->markup = g_strdup(markup->str);
        g_hash_table_insert(repeats, repeat->markup, repeat);
    }
    repeat->count++;
    return repeat;
}

// A figure lasts until the next starts, or the clip changes.
static void count_shapes(const LayerWriter *writer) {
    cairo_matrix_t place = {0};
    bool in_figure = false;
    for (int i = 0; i < writer->count; i++) {
        const SvgShape *shape = &writer->shapes[i];
        if (shape->kind != SVG_PATH) {
            double scale = hypot(shape->transform.xx, shape->transform.yx);
            in_figure = shape->kind == SVG_FIGURE_START && scale > 0;
            place = shape->transform;
            if (in_figure)
                cairo_matrix_scale(&place, 1 / scale, 1 / scale);
        } else if (in_figure) {
            writer->members[i].place = place;
            writer->members[i].alone = count_repeat(writer, writer->singles, i, 1);
        }
    }
}

static bool comes_again(const LayerWriter *writer, int index) {
    const Repeat *alone = index < writer->count ? writer->members[index].alone : NULL;
    return alone && alone->count > 1;
}

static void count_runs(const LayerWriter *writer) {
    for (int i = 0; i < writer->count; i++) {
        Member *member = &writer->members[i];
        while (comes_again(writer, i + member->run_length))
            member->run_length++;
        if (member->run_length)
            member->run = count_repeat(writer, writer->runs, i, member->run_length);
        i += member->run_length;
    }
}

static bool is_worth_defining(const Repeat *run) {
    size_t count = run ? (size_t)run->count : 0;
    return count > 1 && (count - 1) * strlen(run->markup) > count * USE_BYTES + DEFINITION_BYTES;
}

static void append_moved_use(GString *out, int number, const cairo_matrix_t *place, int digits) {
    g_string_append(out, "<use href=\"#");
    svg_append_id(out, number);
    g_string_append_c(out, '"');
    svg_append_matrix(out, place, digits);
    g_string_append(out, "/>");
}

static void append_use(const LayerWriter *writer, const Member *member) {
    GString *out = writer->parts->body;
    const cairo_matrix_t *place = &member->place;
    if (!member->run->number)
        member->run->number = svg_define(writer->parts, DEFINE_GROUP, member->run->markup);
    if (place->xx > 0 && place->yy > 0 && place->xy == 0 && place->yx == 0)
        svg_append_use(out, member->run->number, place->x0, place->y0);
    else
        append_moved_use(out, member->run->number, place, FIGURE_DIGITS);
}

static void append_shapes(const LayerWriter *writer) {
    GString *out = writer->parts->body;
    g_autoptr(GArray) waiting = ARRAY_OF(SvgShape);
    for (int i = 0; i <= writer->count; i++) {
        const SvgShape *shape = i < writer->count ? &writer->shapes[i] : NULL;
        bool is_used = shape && is_worth_defining(writer->members[i].run);
        if (shape && shape->kind == SVG_PATH && !is_used)
            g_array_append_val(waiting, *shape);
        if (shape && shape->kind <= SVG_FIGURE_START && !is_used)
            continue;
        svg_append_paths(out, (const SvgShape *)waiting->data, length_of(waiting),
                         &(PathSetting){.inherited = &writer->look, .parts = writer->parts});
        g_array_set_size(waiting, 0);
        if (is_used) {
            append_use(writer, &writer->members[i]);
            i += writer->members[i].run_length - 1;
        } else if (shape && shape->kind == SVG_CLIP_START) {
            g_string_append(out, "<g clip-path=\"url(#");
            svg_append_id(out, svg_define_clip(writer->parts, shape->data));
            g_string_append(out, ")\">\n");
        } else if (shape && shape->kind == SVG_IMAGE) {
            append_moved_use(out, svg_define(writer->parts, DEFINE_IMAGE, shape->data),
                             &shape->transform, IMAGE_DIGITS);
        } else if (shape) {
            g_string_append(out, "</g>\n");
        }
    }
}

void svg_write_layer(SvgParts *parts, const GArray *shapes) {
    if (!shapes->len)
        return;
    g_autofree Member *members = g_new0(Member, shapes->len);
    g_autoptr(GHashTable) singles =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)repeat_free);
    g_autoptr(GHashTable) runs =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)repeat_free);
    LayerWriter writer = {.parts = parts,
                          .shapes = &AT(shapes, SvgShape, 0),
                          .members = members,
                          .count = length_of(shapes),
                          .look = commonest_look(shapes),
                          .singles = singles,
                          .runs = runs};
    count_shapes(&writer);
    count_runs(&writer);
    g_string_append(parts->body, "<g");
    append_look(parts->body, &writer.look, NULL);
    g_string_append(parts->body, ">\n");
    append_shapes(&writer);
    g_string_append(parts->body, "</g>\n");
}
