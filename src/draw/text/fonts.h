// Pango contexts over the bundled fonts, and over the system's where those fall short. One thread
// may use a Fonts at a time.
#ifndef ROLLMAP_DRAW_TEXT_FONTS_H
#define ROLLMAP_DRAW_TEXT_FONTS_H

#include "base/error.h"

#include <pango/pangocairo.h>

typedef struct Fonts Fonts;

Fonts *fonts_new(GError **error);
void fonts_free(Fonts *fonts);

PangoContext *fonts_bundled(const Fonts *fonts);
// Loads the system's fonts on first use, which is slow.
PangoContext *fonts_with_system(Fonts *fonts);
bool fonts_is_bundled(const char *family);
// Returns NULL if the family is at hand, or else a message that the caller frees.
char *fonts_find_fault(Fonts *fonts, const char *family);

// Keeps Pango from loading the system's fonts unasked. This affects the whole process.
void fonts_claim_process(void);

// Whether the text may need a bundled font that has not been used yet. `font` is any number that
// tells a family and face from the others.
bool fonts_note_use(Fonts *fonts, guint font, const char *text);

#endif
