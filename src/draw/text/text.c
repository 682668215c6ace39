// All text is laid out at one size and scaled when painted, so Pango needs few fonts.
#include "draw/text/text.h"

#include <pthread.h>
#include <string.h>

enum { LAYOUT_PIXELS = 64, FIRST_STRONG_ISOLATE = 0x2068, POP_ISOLATE = 0x2069 };
static const double LINE_HEIGHT = 1.3;

static double to_cells(const Text *text, int pango_units) {
    return pango_units * text->size / (LAYOUT_PIXELS * PANGO_SCALE);
}

static int to_pango_units(double size, double cells) {
    return (int)(cells / size * LAYOUT_PIXELS * PANGO_SCALE);
}

// Line breaks and other controls become spaces.
static void append_printable(GString *out, const char *text) {
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        g_string_append_unichar(out, g_unichar_iscntrl(letter) ? ' ' : letter);
    }
}

// Counts the letters of each direction.
static void count_directions(const char *text, int *leftward, int *rightward) {
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        bool is_leftward =
            letter >= 0x590 && hb_script_get_horizontal_direction(hb_unicode_script(
                                   hb_unicode_funcs_get_default(), letter)) == HB_DIRECTION_RTL;
        if (!g_unichar_isalpha(letter))
            continue;
        if (is_leftward)
            *leftward += 1;
        else
            *rightward += 1;
    }
}

// Where directions mix, most letters decide that of the whole, and each run keeps its own.
static PangoAttrList *join_runs(const TextRun *runs, int count, GString *joined) {
    PangoAttrList *attributes = pango_attr_list_new();
    // Lining figures: in the old style, 11 reads as II.
    pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum"));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    int leftward = 0;
    int rightward = 0;
    for (int i = 0; i < count; i++)
        count_directions(runs[i].text, &leftward, &rightward);
    bool is_mixed = leftward && rightward && count > 1;
    if (is_mixed)
        g_string_append(joined, leftward > rightward ? "\u200F" : "\u200E");
    for (int i = 0; i < count; i++) {
        guint start = (guint)joined->len;
        bool is_spaced = runs[i].text[0] == ' ';
        g_string_append(joined, is_spaced ? " " : "");
        if (is_mixed)
            g_string_append_unichar(joined, FIRST_STRONG_ISOLATE);
        append_printable(joined, runs[i].text + is_spaced);
        if (is_mixed)
            g_string_append_unichar(joined, POP_ISOLATE);
        if (runs[i].face == FACE_REGULAR)
            continue;
        PangoAttribute *face = runs[i].face == FACE_BOLD ? pango_attr_weight_new(PANGO_WEIGHT_BOLD)
                                                         : pango_attr_style_new(PANGO_STYLE_ITALIC);
        face->start_index = start;
        face->end_index = (guint)joined->len;
        pango_attr_list_insert(attributes, face);
    }
    return attributes;
}

static PangoLayout *lay_out(PangoContext *context, const char *family, const char *text,
                            PangoAttrList *attributes, int width) {
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, family);
    pango_font_description_set_absolute_size(font, LAYOUT_PIXELS * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, width);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

// Pango measures each font once, behind a flag that all threads share. A thread that finds it
// raised keeps wrong measures, and then breaks lines elsewhere. So fonts are measured one at a
// time.
static PangoLayout *measure_fonts(PangoLayout *layout) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    pango_layout_get_extents(layout, NULL, &(PangoRectangle){0});
    for (const GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        for (const GSList *run = ((const PangoLayoutLine *)line->data)->runs; run;
             run = run->next) {
            const PangoAnalysis *analysis = &((const PangoGlyphItem *)run->data)->item->analysis;
            if (analysis->font)
                pango_font_metrics_unref(
                    pango_font_get_metrics(analysis->font, analysis->language));
        }
    }
    pthread_mutex_unlock(&lock);
    return layout;
}

static double line_width(const Text *text, int index) {
    PangoRectangle extent;
    pango_layout_line_get_extents(pango_layout_get_line_readonly(text->layout, index), NULL,
                                  &extent);
    return to_cells(text, extent.width);
}

static void measure_box(Text *text) {
    text->line_count = pango_layout_get_line_count(text->layout);
    text->box.w = 0;
    for (int i = 0; i < text->line_count; i++)
        text->box.w = fmax(text->box.w, line_width(text, i));
    text->box.h = text->line_count * text->size * LINE_HEIGHT;
}

Text text_new_runs(const Typesetter *setter, const TextRun *runs, int count, double size,
                   double wrap_width) {
    g_autoptr(GString) joined = g_string_new(NULL);
    PangoAttrList *attributes = join_runs(runs, count, joined);
    const char *family = setter->style->font;
    int width = wrap_width > 0 ? to_pango_units(size, wrap_width) : -1;
    Text text = {.size = size, .colour = COLOUR_INK};
    if (fonts_is_bundled(family))
        text.layout = lay_out(fonts_bundled(setter->fonts), family, joined->str, attributes, width);
    bool is_new = false;
    for (int i = 0; i < count; i++)
        is_new |= fonts_note_use(setter->fonts, g_str_hash(family) + runs[i].face, runs[i].text);
    if (text.layout && is_new)
        measure_fonts(text.layout);
    if (!text.layout || pango_layout_get_unknown_glyphs_count(text.layout) > 0) {
        g_clear_object(&text.layout);
        text.layout = measure_fonts(
            lay_out(fonts_with_system(setter->fonts), family, joined->str, attributes, width));
        text.has_gaps = pango_layout_get_unknown_glyphs_count(text.layout) > 0;
        if (text.has_gaps)
            warn(
                setter->warnings,
                "no installed font has some letters of the text, so they are drawn as boxes; install one that is not in colour, such as Noto Sans or Symbola");
    }
    pango_attr_list_unref(attributes);
    measure_box(&text);
    // Paragraphs that run leftward share their right edge.
    if (count > 1 &&
        pango_layout_get_line_readonly(text.layout, 0)->resolved_dir == PANGO_DIRECTION_RTL)
        text.box.w = fmax(text.box.w, wrap_width);
    return text;
}

Text text_new(const Typesetter *setter, const char *text, Face face, double size,
              double wrap_width) {
    return text_new_runs(setter, &(TextRun){.text = text, .face = face}, 1, size, wrap_width);
}

Text text_new_within(const Typesetter *setter, const char *text, Face face, double size,
                     double width) {
    Text line = text_new(setter, text, face, size, 0);
    if (line.box.w <= width)
        return line;
    text_clear(&line);
    return text_new(setter, text, face, size * fmax(0.99 * width / line.box.w, 0.5), width);
}

void text_shorten(const Typesetter *setter, Text *text, double height) {
    enum { QUOTED_LETTERS = 24 };
    int lines = (int)CLAMP(height / (text->size * LINE_HEIGHT), 1, G_MAXINT);
    if (text->line_count <= lines)
        return;
    pango_layout_set_height(text->layout, -lines);
    pango_layout_set_ellipsize(text->layout, PANGO_ELLIPSIZE_END);
    measure_fonts(text->layout);
    measure_box(text);
    char start[4 * QUOTED_LETTERS + 1];
    warn(
        setter->warnings,
        "the text that starts '%s' is too long for its place on the page, so its end is left out; shorten it, or use larger --paper",
        g_utf8_strncpy(start, pango_layout_get_text(text->layout), QUOTED_LETTERS));
}

void text_fit(const Typesetter *setter, Text *text, double height, double least_size) {
    static const double LEAST_SHRINK = 0.93;
    double width = to_cells(text, pango_layout_get_width(text->layout));
    bool wraps = width > 0;
    while (wraps && text->box.h > height && text->size > least_size) {
        // A paragraph's height goes with the square of its font's size.
        double shrink = fmin(sqrt(fmax(height, 0) / text->box.h), LEAST_SHRINK);
        text->size = fmax(text->size * shrink, least_size);
        pango_layout_set_width(text->layout, to_pango_units(text->size, width));
        measure_box(text);
    }
    text_shorten(setter, text, height);
}

Text text_of_letter(const Typesetter *setter, Letter letter, double scale) {
    Text text = text_new(setter, letter.text, FACE_BOLD,
                         scale * 0.68 / (0.55 + (double)strlen(letter.text)), 0);
    text.colour = COLOUR_FLOOR;
    return text;
}

Text text_cut(Text *text, double height) {
    Text rest = *text;
    double line = text->size * LINE_HEIGHT;
    text->line_count = CLAMP((int)(height / line), 0, text->line_count);
    text->box.h = text->line_count * line;
    rest.first_line += text->line_count;
    rest.line_count -= text->line_count;
    rest.box.h = rest.line_count * line;
    g_object_ref(rest.layout);
    return rest;
}

void text_clear(Text *text) {
    g_clear_object(&text->layout);
}

GArray *texts_new(void) {
    GArray *texts = ARRAY_OF(Text);
    g_array_set_clear_func(texts, (GDestroyNotify)text_clear);
    return texts;
}

double text_ascent(const Text *text) {
    return 0.95 * text->size;
}

// Lines are evenly spaced, whatever fonts they use. Right-to-left ones end at the box's right.
static Vec line_origin(const Text *text, int index) {
    const PangoLayoutLine *line = pango_layout_get_line_readonly(text->layout, index);
    double indent =
        line->resolved_dir == PANGO_DIRECTION_RTL ? text->box.w - line_width(text, index) : 0;
    return (Vec){text->box.x + indent, text->box.y + text_ascent(text) +
                                           (index - text->first_line) * text->size * LINE_HEIGHT};
}

Box text_ink(const Text *text) {
    Box ink = {0};
    for (int i = text->first_line; i < text->first_line + text->line_count; i++) {
        PangoRectangle marks;
        pango_layout_line_get_extents(pango_layout_get_line_readonly(text->layout, i), &marks,
                                      NULL);
        Box line = {to_cells(text, marks.x), to_cells(text, marks.y), to_cells(text, marks.width),
                    to_cells(text, marks.height)};
        line = box_shift(line, line_origin(text, i));
        ink = i > text->first_line ? box_union(ink, line) : line;
    }
    return ink;
}

void text_centre_ink(Text *text, Vec centre) {
    Vec now = box_centre(text_ink(text));
    text->box = box_shift(text->box, (Vec){centre.x - now.x, centre.y - now.y});
}

static const cairo_user_data_key_t CATCHER_KEY;

void text_divert(cairo_t *cr, GlyphCatcher *catcher) {
    cairo_set_user_data(cr, &CATCHER_KEY, catcher, NULL);
}

static void paint_line(const Pen *pen, const Text *text, PangoLayoutLine *line) {
    GlyphCatcher *catcher = cairo_get_user_data(pen->cr, &CATCHER_KEY);
    cairo_move_to(pen->cr, 0, 0);
    if (!catcher) {
        pango_cairo_show_layout_line(pen->cr, line);
    } else if (text->has_gaps) {
        pango_cairo_layout_line_path(pen->cr, line);
        cairo_fill(pen->cr);
    } else {
        cairo_matrix_t place;
        cairo_get_matrix(pen->cr, &place);
        catcher->catch_line(catcher, line, &place, pen->style->colours[text->colour]);
    }
}

void text_paint(const Pen *pen, const Text *text) {
    if (text->has_backing) {
        pen_add_rounded(pen, box_grow(text_ink(text), 0.14 * text->size), 0.14 * text->size);
        pen_finish(pen, FINISH_BLANK);
    }
    pen_colour(pen, text->colour);
    for (int i = text->first_line; i < text->first_line + text->line_count; i++) {
        // On a whole pixel, a line is the same whichever band of a PNG it is drawn in.
        Vec origin = line_origin(text, i);
        origin.y = pen_snap(pen, origin).y;
        cairo_save(pen->cr);
        cairo_translate(pen->cr, origin.x, origin.y);
        cairo_scale(pen->cr, text->size / LAYOUT_PIXELS, text->size / LAYOUT_PIXELS);
        paint_line(pen, text, pango_layout_get_line_readonly(text->layout, i));
        cairo_restore(pen->cr);
    }
    cairo_new_path(pen->cr);
}

void texts_paint(const Pen *pen, const GArray *texts) {
    Box visible = pen_visible(pen);
    FOR_EACH (const Text, text, texts)
        if (box_overlaps(box_grow(text->box, text->size), visible))
            text_paint(pen, text);
}
