// Text that is measured first and painted later. It is never read as markup.
#ifndef ROLLMAP_DRAW_TEXT_H
#define ROLLMAP_DRAW_TEXT_H

#include "base/array.h"
#include "draw/fonts.h"
#include "draw/pen.h"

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
    Box box; // its lines; move the text by moving this
} Text;

// `wrap_width` is 0 for one line. The box starts at 0,0.
Text text_new_runs(const Typesetter *setter, const TextRun *runs, int count, double size,
                   double wrap_width);
Text text_new(const Typesetter *setter, const char *text, Face face, double size,
              double wrap_width);
void text_clear(Text *text);
// An array of Text that clears its members.
GArray *texts_new(void);

// The box round the marks themselves.
Box text_ink(const Text *text);
// From the top of the box to the first line's baseline.
double text_ascent(const Text *text);
void text_centre_ink(Text *text, Vec centre);

void text_paint(const Pen *pen, const Text *text);
void texts_paint(const Pen *pen, const GArray *texts);

#endif
