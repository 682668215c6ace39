#include "format/svg_text.h"

#include "format/svg_path.h"

#include <string.h>

// Outlines are kept in whole numbers, at this many to each pixel of the layout.
static const double GRAIN = 4;

typedef struct {
    int number; // of its outline
    int x, y;   // in the outlines' own units
} Glyph;

// Glyphs between spaces. A word that starts a line has the markup that opens it.
typedef struct {
    char *opening;
    int first, count, x;
    const char *spelling; // its glyphs as markup, from its own start; kept by `spellings`
} Word;

struct SvgText {
    GlyphCatcher catcher; // first, so that it leads back here
    SvgParts *parts;
    GArray *glyphs, *words;
    GHashTable *counts; // of each spelling
    GStringChunk *spellings;
    GString *markup; // a scratch buffer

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

static int in_grains(int pango_units) {
    return (int)lround(GRAIN * pango_units / PANGO_SCALE);
}

static void append_use(GString *out, Glyph glyph) {
    g_string_append(out, "<use href=\"#");
    svg_append_id(out, glyph.number);
    for (int i = 0; i < 2; i++) {
        if (!(i ? glyph.y : glyph.x))
            continue;
        g_string_append(out, i ? "\" y=\"" : "\" x=\"");
        svg_append_number(out, i ? glyph.y : glyph.x);
    }
    g_string_append(out, "\"/>");
}

static void append_glyphs(GString *out, const SvgText *text, const Word *word, int x) {
    for (int i = word->first; i < word->first + word->count; i++) {
        Glyph glyph = AT(text->glyphs, Glyph, i);
        append_use(out, (Glyph){glyph.number, x + glyph.x, glyph.y});
    }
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

static void end_word(SvgText *text, Word *word) {
    word->count = length_of(text->glyphs) - word->first;
    if (word->count) {
        g_string_truncate(text->markup, 0);
        append_glyphs(text->markup, text, word, 0);
        char *spelling = g_string_chunk_insert_const(text->spellings, text->markup->str);
        word->spelling = spelling;
        g_hash_table_insert(
            text->counts, spelling,
            GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(text->counts, spelling)) + 1));
    }
    g_array_append_val(text->words, *word);
    *word = (Word){.first = length_of(text->glyphs)};
}

static void catch_line(GlyphCatcher *catcher, const PangoLayoutLine *line,
                       const cairo_matrix_t *place, Colour colour) {
    SvgText *text = (SvgText *)catcher;
    GString *opening = g_string_new(text->words->len ? "</g>\n" : "");
    enter_colour(text, opening, colour_code(colour));
    open_line(opening, place);
    Word word = {.opening = g_string_free(opening, FALSE), .first = length_of(text->glyphs)};
    int x = 0;
    for (const GSList *link = line->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        x += run->start_x_offset;
        for (int i = 0; i < run->glyphs->num_glyphs; i++) {
            const PangoGlyphInfo *info = &run->glyphs->glyphs[i];
            Glyph glyph = {number_of(text, run->item->analysis.font, info->glyph),
                           in_grains(x - word.x + info->geometry.x_offset),
                           in_grains(info->geometry.y_offset - run->y_offset)};
            x += info->geometry.width;
            if (glyph.number) {
                g_array_append_val(text->glyphs, glyph);
                continue;
            }
            end_word(text, &word);
            word.x = x;
        }
        x += run->end_x_offset;
    }
    end_word(text, &word);
}

static void clear_word(Word *word) {
    g_free(word->opening);
}

SvgText *svg_text_new(SvgParts *parts) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    SvgText *text = g_new(SvgText, 1);
    *text = (SvgText){
        .catcher = {.catch_line = catch_line},
        .parts = parts,
        .glyphs = ARRAY_OF(Glyph),
        .words = ARRAY_OF(Word),
        .counts = g_hash_table_new(NULL, NULL),
        .spellings = g_string_chunk_new(4096),
        .markup = g_string_new(NULL),
        .fonts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref),
        .scratch = cairo_create(surface)};
    cairo_surface_destroy(surface);
    g_array_set_clear_func(text->words, (GDestroyNotify)clear_word);
    return text;
}

void svg_text_free(SvgText *text) {
    g_array_unref(text->glyphs);
    g_array_unref(text->words);
    g_hash_table_unref(text->counts);
    g_string_chunk_free(text->spellings);
    g_string_free(text->markup, TRUE);
    g_hash_table_unref(text->fonts);
    cairo_destroy(text->scratch);
    g_free(text);
}

void svg_text_catch(SvgText *text, cairo_t *cr) {
    text_divert(cr, &text->catcher);
}

void svg_text_flush(SvgText *text) {
    GString *out = text->parts->body;
    FOR_EACH (const Word, word, text->words) {
        int repeats = GPOINTER_TO_INT(g_hash_table_lookup(text->counts, word->spelling)) - 1;
        g_string_append(out, word->opening ? word->opening : "");
        if (word->count && repeats * (word->count - 1) > 1)
            append_use(out, (Glyph){.number = svg_define(text->parts, DEFINE_GROUP, word->spelling),
                                    .x = in_grains(word->x)});
        else
            append_glyphs(out, text, word, in_grains(word->x));
    }
    g_string_append(out, text->words->len ? "</g>\n" : "");
    enter_colour(text, out, (ColourCode){{0}});
    g_array_set_size(text->words, 0);
    g_array_set_size(text->glyphs, 0);
}
