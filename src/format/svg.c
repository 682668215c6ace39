// cairo has no named groups, so it draws each layer as a document of its own. These are finished
// and joined.
#include "format/embed.h"
#include "format/escape.h"
#include "format/formats.h"
#include "format/svg_finish.h"
#include "format/svg_path.h"
#include "format/svg_text.h"
#include "sheet/paper.h"

#include <cairo-svg.h>
#include <string.h>

enum { ID_LETTERS = 5 };

static const char *const LAYER_NAMES[LAYER_COUNT] = {
    [LAYER_PAPER] = "paper", [LAYER_ROCK] = "rock",         [LAYER_FLOOR] = "floor",
    [LAYER_GRID] = "grid",   [LAYER_FEATURES] = "features", [LAYER_WALLS] = "walls",
    [LAYER_DOORS] = "doors", [LAYER_NUMBERS] = "numbers",   [LAYER_TEXT] = "text",
};

static cairo_status_t collect(void *closure, const unsigned char *data, unsigned size) {
    g_string_append_len(closure, (const char *)data, size);
    return CAIRO_STATUS_SUCCESS;
}

static bool add_layer(const Sheet *sheet, Layer layer, Vec size, double cell_pixels,
                      SvgParts *parts, SvgText *text, GError **error) {
    g_autoptr(GString) document = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(collect, document, size.x, size.y);
    // A painting's bitmap takes its size from this. cairo counts 72 of our units to the inch.
    double per_inch = 72 * (cell_pixels > 0 ? cell_pixels : UNITS_PER_CELL) / UNITS_PER_CELL;
    cairo_surface_set_fallback_resolution(surface, per_inch, per_inch);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, UNITS_PER_CELL, UNITS_PER_CELL);
    svg_text_catch(text, cr);
    sheet_span_page(sheet, cr);
    sheet_paint(sheet, cr, layer);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        return fail(error, ERROR_IO, "%s", cairo_status_to_string(status));
    g_string_append_printf(parts->body,
                           "<g id=\"" SVG_ID_MARK
                           "-%s\" inkscape:groupmode=\"layer\" inkscape:label=\"%s\">\n",
                           LAYER_NAMES[layer], LAYER_NAMES[layer]);
    bool ok = svg_finish(document, parts, error);
    svg_text_flush(text);
    g_string_append(parts->body, "</g>\n");
    return ok;
}

// Ids start with letters drawn from the content, so that maps inlined in one page keep their own.
static void append_with_ids(GString *out, const SvgParts *parts) {
    g_autoptr(GString) content = g_string_new("<defs>\n");
    g_string_append(content, parts->definitions->str);
    g_string_append(content, "</defs>\n");
    g_string_append(content, parts->body->str);
    static const char LETTERS[] = G_CSET_a_2_z G_CSET_A_2_Z;
    uint64_t hash = hash_mix(seed_from_text(content->str));
    char prefix[ID_LETTERS];
    for (int i = 0; i < ID_LETTERS; i++, hash /= sizeof LETTERS - 1)
        prefix[i] = LETTERS[hash % (sizeof LETTERS - 1)];
    for (const char *rest = content->str; *rest;) {
        size_t length = strcspn(rest, SVG_ID_MARK);
        g_string_append_len(out, rest, (gssize)length);
        g_string_append_len(out, prefix, rest[length] ? ID_LETTERS : 0);
        rest += length + (rest[length] != '\0');
    }
}

// With 0 for `cell_pixels`, it has the size of its paper.
static void append_root(GString *out, const Sheet *sheet, double cell_pixels, Vec *size) {
    Vec outer = {sheet->width / UNITS_PER_MM, sheet->height / UNITS_PER_MM};
    *size = (Vec){sheet->width * UNITS_PER_CELL, sheet->height * UNITS_PER_CELL};
    if (cell_pixels > 0) {
        outer = (Vec){pixels_of(sheet->width, cell_pixels), pixels_of(sheet->height, cell_pixels)};
        *size =
            (Vec){outer.x * UNITS_PER_CELL / cell_pixels, outer.y * UNITS_PER_CELL / cell_pixels};
    }
    g_string_append(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" role=\"img\" width=\"");
    svg_append_number(out, outer.x);
    g_string_append(out, cell_pixels > 0 ? "\" height=\"" : "mm\" height=\"");
    svg_append_number(out, outer.y);
    g_string_append(out, cell_pixels > 0 ? "\" viewBox=\"0 0 " : "mm\" viewBox=\"0 0 ");
    svg_append_number(out, size->x);
    g_string_append_c(out, ' ');
    svg_append_number(out, size->y);
    g_string_append(out, "\">\n");
}

bool append_svg(GString *out, const Sheet *sheet, double cell_pixels, const GString *map_file,
                const Cancel *cancel, GError **error) {
    Vec size;
    append_root(out, sheet, cell_pixels, &size);
    g_auto(SvgParts) parts = svg_parts_new();
    g_autoptr(SvgText) text = svg_text_new(&parts);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (!cancel_check(cancel, error) ||
            !add_layer(sheet, layer, size, cell_pixels, &parts, text, error))
            return false;
    append_element(out, "title", sheet->title);
    append_element(out, "desc", sheet->description);
    g_string_append_c(out, '\n');
    if (map_file)
        embed_in_svg(out, map_file);
    append_with_ids(out, &parts);
    g_string_append(out, "</svg>\n");
    return true;
}

bool write_svg(const Output *output, GError **error) {
    g_autoptr(GString) out = g_string_new(NULL);
    return append_svg(out, output->sheet, output->is_on_paper ? 0 : output->cell_pixels,
                      output->map_file, output->cancel, error) &&
           sink_write(output->sink, out->str, out->len, error);
}
