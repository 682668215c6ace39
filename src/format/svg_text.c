#include "format/svg_text.h"

#include "format/svg_path.h"

#include <string.h>

// Outlines are kept in whole numbers, at this many to each pixel of the layout.
static const double GRAIN = 5;

struct SvgText {
    GlyphCatcher catcher; // first, so that it leads back here
    SvgParts *parts;
    GString *lines;
    GHashTable *fonts; // from each PangoFont to a table from glyph to its definition's number + 1
    cairo_t *scratch;
    ColourCode colour; // of the open group, or empty
};

static int define_glyph(const SvgText *text, PangoFont *font, PangoGlyph glyph) {
    cairo_new_path(text->scratch);
    cairo_set_scaled_font(text->scratch, pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
    cairo_glyph_path(text->scratch, &(cairo_glyph_t){.index = glyph}, 1);
    cairo_path_t *path = cairo_copy_path(text->scratch);
    g_autoptr(GString) data = g_string_new(NULL);
    svg_append_outline(data, path, GRAIN);
    cairo_path_destroy(path);
    return data->len ? svg_define(text->parts, DEFINE_PATH, data->str) : 0;
}

// Returns 0 for a glyph with no marks.
static int number_of(const SvgText *text, PangoFont *font, PangoGlyph glyph) {
    GHashTable *numbers = g_hash_table_lookup(text->fonts, font);
    if (!numbers)
        g_hash_table_insert(text->fonts, font, numbers = g_hash_table_new(NULL, NULL));
    int number = GPOINTER_TO_INT(g_hash_table_lookup(numbers, GUINT_TO_POINTER(glyph))) - 1;
    if (number == NONE) {
        number = glyph == PANGO_GLYPH_EMPTY ? 0 : define_glyph(text, font, glyph);
        g_hash_table_insert(numbers, GUINT_TO_POINTER(glyph), GINT_TO_POINTER(number + 1));
    }
    return number;
}

static void append_place(GString *out, const char *attribute, int pango_units) {
    if (!pango_units)
        return;
    g_string_append(out, attribute);
    svg_append_number(out, round(GRAIN * pango_units / PANGO_SCALE));
    g_string_append_c(out, '"');
}

static void enter_colour(SvgText *text, ColourCode colour) {
    if (strcmp(text->colour.text, colour.text) == 0)
        return;
    if (*text->colour.text)
        g_string_append(text->lines, "</g>\n");
    if (*colour.text)
        g_string_append_printf(text->lines, "<g fill=\"%s\">\n", colour.text);
    text->colour = colour;
}

static void open_line(GString *out, const cairo_matrix_t *place) {
    const double numbers[] = {place->xx / GRAIN, place->yx / GRAIN, place->xy / GRAIN,
                              place->yy / GRAIN};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, "<g transform=\"matrix(");
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        g_string_append(out, numbers[i] == 0
                                 ? "0"
                                 : g_ascii_formatd(digits, sizeof digits, "%.5g", numbers[i]));
        g_string_append_c(out, ' ');
    }
    svg_append_number(out, place->x0);
    g_string_append_c(out, ' ');
    svg_append_number(out, place->y0);
    g_string_append(out, ")\">");
}

static void catch_line(GlyphCatcher *catcher, const PangoLayoutLine *line,
                       const cairo_matrix_t *place, Colour colour) {
    SvgText *text = (SvgText *)catcher;
    enter_colour(text, colour_code(colour));
    open_line(text->lines, place);
    int x = 0;
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        x += run->start_x_offset;
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
            int number = number_of(text, run->item->analysis.font, info->glyph);
            if (number) {
                g_string_append(text->lines, "<use href=\"#");
                svg_append_id(text->lines, number);
                g_string_append_c(text->lines, '"');
                append_place(text->lines, " x=\"", x + info->geometry.x_offset);
                append_place(text->lines, " y=\"", info->geometry.y_offset - run->y_offset);
                g_string_append(text->lines, "/>");
            }
            x += info->geometry.width;
        }
        x += run->end_x_offset;
    }
    g_string_append(text->lines, "</g>\n");
}

SvgText *svg_text_new(SvgParts *parts) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    SvgText *text = g_new(SvgText, 1);
    *text = (SvgText){
        .catcher = {.catch_line = catch_line},
        .parts = parts,
        .lines = g_string_new(NULL),
        .fonts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref),
        .scratch = cairo_create(surface)};
    cairo_surface_destroy(surface);
    return text;
}

void svg_text_free(SvgText *text) {
    g_string_free(text->lines, TRUE);
    g_hash_table_unref(text->fonts);
    cairo_destroy(text->scratch);
    g_free(text);
}

void svg_text_catch(SvgText *text, cairo_t *cr) {
    text_divert(cr, &text->catcher);
}

void svg_text_flush(SvgText *text) {
    enter_colour(text, (ColourCode){{0}});
    g_string_append_len(text->parts->body, text->lines->str, (gssize)text->lines->len);
    g_string_truncate(text->lines, 0);
}
