#include "format/svg_text.h"

#include "format/svg_letters.h"
#include "format/svg_path.h"

#include <string.h>

// Outlines are kept in whole numbers, at this many to each pixel of the layout.
static const double GRAIN = 4;

struct SvgText {
    GlyphCatcher catcher; // first, so that it leads back here
    SvgParts *parts;
    SvgLetters *letters;
    GPtrArray *openings; // of each line that is kept: the markup that comes before it

    GHashTable *fonts; // from each PangoFont to a table from glyph to its definition's number + 1
    cairo_t *scratch;
    ColourCode colour; // of the open group, or empty
};

// The font keeps its outlines, for the next picture.
static const char *outline_of(const SvgText *text, PangoFont *font, PangoGlyph glyph) {
    static const char KEY[] = "rollmap-outlines";
    GHashTable *outlines = g_object_get_data(G_OBJECT(font), KEY);
    if (!outlines) {
        outlines = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        g_object_set_data_full(G_OBJECT(font), KEY, outlines, (GDestroyNotify)g_hash_table_unref);
    }
    if (!g_hash_table_contains(outlines, GUINT_TO_POINTER(glyph))) {
        cairo_new_path(text->scratch);
        cairo_set_scaled_font(text->scratch,
                              pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)));
        cairo_glyph_path(text->scratch, &(cairo_glyph_t){.index = glyph}, 1);
        cairo_path_t *path = cairo_copy_path(text->scratch);
        GString *data = g_string_new(NULL);
        svg_append_outline(data, path, GRAIN);
        cairo_path_destroy(path);
        g_hash_table_insert(outlines, GUINT_TO_POINTER(glyph), g_string_free(data, FALSE));
    }
    return g_hash_table_lookup(outlines, GUINT_TO_POINTER(glyph));
}

// Returns 0 for a glyph with no marks.
static int number_of(const SvgText *text, PangoFont *font, PangoGlyph glyph) {
    GHashTable *numbers = g_hash_table_lookup(text->fonts, font);
    if (!numbers)
        g_hash_table_insert(text->fonts, font, numbers = g_hash_table_new(NULL, NULL));
    int number = GPOINTER_TO_INT(g_hash_table_lookup(numbers, GUINT_TO_POINTER(glyph))) - 1;
    if (number == NONE) {
        const char *outline = glyph == PANGO_GLYPH_EMPTY ? "" : outline_of(text, font, glyph);
        number = *outline ? svg_define(text->parts, DEFINE_PATH, outline) : 0;
        g_hash_table_insert(numbers, GUINT_TO_POINTER(glyph), GINT_TO_POINTER(number + 1));
    }
    return number;
}

static void enter_colour(SvgText *text, GString *out, ColourCode colour) {
    if (strcmp(text->colour.text, colour.text) == 0)
        return;
    if (*text->colour.text)
        g_string_append(out, "</g>\n");
    if (*colour.text)
        g_string_append_printf(out, "<g fill=\"%s\">\n", colour.text);
    text->colour = colour;
}

static void open_line(GString *out, cairo_matrix_t place) {
    cairo_matrix_scale(&place, 1 / GRAIN, 1 / GRAIN);
    g_string_append(out, "<g");
    svg_append_matrix(out, &place, 5);
    g_string_append_c(out, '>');
}

static void catch_line(GlyphCatcher *catcher, const PangoLayoutLine *line,
                       const cairo_matrix_t *place, Colour colour) {
    SvgText *text = (SvgText *)catcher;
    GString *opening = g_string_new(NULL);
    enter_colour(text, opening, colour_code(colour));
    open_line(opening, *place);
    g_ptr_array_add(text->openings, g_string_free(opening, FALSE));
    svg_letters_start_line(text->letters);
    int x = 0;
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        x += run->start_x_offset;
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
            int number = number_of(text, run->item->analysis.font, info->glyph);
            if (number)
                svg_letters_add(
                    text->letters, number,
                    (Point){x + info->geometry.x_offset, info->geometry.y_offset - run->y_offset});
            x += info->geometry.width;
        }
        x += run->end_x_offset;
    }
}

SvgText *svg_text_new(SvgParts *parts) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    SvgText *text = g_new(SvgText, 1);
    *text = (SvgText){
        .catcher = {.catch_line = catch_line},
        .parts = parts,
        .letters = svg_letters_new(parts, GRAIN / PANGO_SCALE),
        .openings = g_ptr_array_new_with_free_func(g_free),
        .fonts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref),
        .scratch = cairo_create(surface)};
    cairo_surface_destroy(surface);
    return text;
}

void svg_text_free(SvgText *text) {
    svg_letters_free(text->letters);
    g_ptr_array_unref(text->openings);
    g_hash_table_unref(text->fonts);
    cairo_destroy(text->scratch);
    g_free(text);
}

void svg_text_catch(SvgText *text, cairo_t *cr) {
    text_divert(cr, &text->catcher);
}

void svg_text_flush(SvgText *text) {
    GString *out = text->parts->body;
    svg_letters_join(text->letters);
    for (guint line = 0; line < text->openings->len; line++) {
        g_string_append(out, text->openings->pdata[line]);
        svg_letters_append_line(text->letters, (int)line, out);
        g_string_append(out, "</g>\n");
    }
    enter_colour(text, out, (ColourCode){{0}});
    g_ptr_array_set_size(text->openings, 0);
    svg_letters_clear(text->letters);
}
