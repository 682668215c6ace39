// Text that is measured first and painted later. It is never read as markup.
#ifndef ROLLMAP_DRAW_TEXT_TEXT_H
#define ROLLMAP_DRAW_TEXT_TEXT_H

#include "base/array.h"
#include "draw/pen/pen.h"
#include "draw/text/fonts.h"
#include "model/person.h"

typedef struct {
    Fonts *fonts;
    const Style *style;
    Warnings *warnings;
} Typesetter;

typedef enum { FACE_REGULAR, FACE_BOLD, FACE_ITALIC } Face;

typedef struct {
    const char *text;
    Face face;
} TextRun;

typedef struct {
    PangoLayout *layout;
    double size; // of the font, in cells
    ColourName colour;
    Box box;                    // its lines; move the text by moving this
    bool has_gaps;              // letters that no font has, which Pango draws as boxes
    bool has_backing;           // of the floor's colour, to stand on a drawing
    int first_line, line_count; // the part of the layout that it shows
} Text;

// `wrap_width` is 0 for one line. The box starts at 0,0.
Text text_new_runs(const Typesetter *setter, const TextRun *runs, int count, double size,
                   double wrap_width);
Text text_new(const Typesetter *setter, const char *text, Face face, double size,
              double wrap_width);
// Shrinks to fit one line, down to half its size, and then wraps.
Text text_new_within(const Typesetter *setter, const char *text, Face face, double size,
                     double width);
// Shrinks the font, down to `least_size`, until the text fits a height; then as text_shorten.
void text_fit(const Typesetter *setter, Text *text, double height, double least_size);
// Ends a wrapped text with an ellipsis, and warns, if it has more lines than fit a height. One line
// always stays.
void text_shorten(const Typesetter *setter, Text *text, double height);
// For a person's marker that is drawn at `scale`.
Text text_of_letter(const Typesetter *setter, Letter letter, double scale);
// Keeps the lines that fit a height, and returns the rest.
Text text_cut(Text *text, double height);
void text_clear(Text *text);
// An array of Text that clears its members.
GArray *texts_new(void);

// The box round the marks themselves.
Box text_ink(const Text *text);
// From the top of the box to the first line's baseline.
double text_ascent(const Text *text);
void text_centre_ink(Text *text, Vec centre);

// Takes lines of text that would have been painted. `place` leads from the layout's pixels to the
// device's.
typedef struct GlyphCatcher {
    void (*catch_line)(struct GlyphCatcher *catcher, const PangoLayoutLine *line,
                       const cairo_matrix_t *place, Colour colour);
} GlyphCatcher;

// Text for this context goes to the catcher, or else is painted as outlines.
void text_divert(cairo_t *cr, GlyphCatcher *catcher);

void text_paint(const Pen *pen, const Text *text);
void texts_paint(const Pen *pen, const GArray *texts);

#endif
