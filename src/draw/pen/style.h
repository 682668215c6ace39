// How a map is drawn: colours, weights, effects and fonts. No drawing code asks for a style's name.
#ifndef ROLLMAP_DRAW_PEN_STYLE_H
#define ROLLMAP_DRAW_PEN_STYLE_H

#include "base/colour.h"
#include "draw/pen/paints.h"
#include "model/symbol.h"
#include "parse/inheritance.h"

typedef enum {
    COLOUR_PAPER,
    COLOUR_FLOOR,
    COLOUR_INK,
    COLOUR_TEXT, // takes the place of ink on bare paper
    COLOUR_MUTED,
    COLOUR_GRID,
    COLOUR_BAND,
    COLOUR_WATER,
    COLOUR_ACCENT, // of numbers and people, if not ink
    // The materials of objects. Those that a style leaves out are mixed from the colours above.
    COLOUR_OBJECT, // of furniture in general
    COLOUR_WOOD,
    COLOUR_CLOTH,
    COLOUR_FLAME,
    COLOUR_PLANT,
    // Those of courses. A style that sets `ink` or `water` and leaves these out has that for them.
    COLOUR_CHASM,
    COLOUR_SEWAGE,
    COLOUR_COUNT
} ColourName;

enum { WEIGHT_WALL, WEIGHT_GRID, WEIGHT_SYMBOL, WEIGHT_BAND, WEIGHT_COUNT };

enum {
    EFFECT_HATCHING,
    EFFECT_DOTTED_GRID,
    EFFECT_SHADOW,
    EFFECT_DEBRIS,
    EFFECT_CHAMFER,
    EFFECT_HULL,
    EFFECT_OBJECTS, // furniture as it looks from above, in place of its symbols
    EFFECT_FLOORS,
    EFFECT_ROUGH,
    EFFECT_DISCS,
    EFFECT_PAINTED, // full colour, texture and light, in place of lines
    EFFECT_COUNT
};

typedef struct {
    Colour colours[COLOUR_COUNT];
    double weights[WEIGHT_COUNT]; // in cells
    bool effects[EFFECT_COUNT];
    char *font;
    bool is_obvious[SYMBOL_COUNT]; // a legend leaves these out
    GArray *palettes;              // of PaintPalette
    GBytes *props; // holds a Catalogue, with what a painting shows in place of symbols; or NULL
} Style;

extern const FileKind STYLE_FILES;
extern const char DEFAULT_STYLE[];

// Takes a built-in name or a path. What a file leaves out comes from the default style.
Style *style_load(const char *name, const FileProvider *provider, Warnings *warnings,
                  GError **error);
void style_free(Style *style);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Style, style_free)

// The style for what stands on bare paper. It shares the font's name, and is not to be freed.
Style style_on_paper(const Style *style);
// A floor's own colour, softened so that ink still shows on it.
Colour style_tint(const Style *style, Colour colour);
bool style_is_grey(const Style *style);

#endif
