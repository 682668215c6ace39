#include "draw/isometric/palette.h"

// A style that draws symbols in plans has chosen no colour for fire, and keeps to its few.
static Colour colour_of(const Style *style, ColourName name) {
    return style
        ->colours[name == COLOUR_FLAME && !style->effects[EFFECT_OBJECTS] ? COLOUR_WATER : name];
}

static void mix_materials(Palette *palette, const Style *style, double depth) {
    // A style's colour, a second one, its share, and a share of dark.
    static const struct {
        ColourName first, second;
        double share, dark;
    } MIXES[MATERIAL_COUNT] = {
        [MATERIAL_WOOD] = {COLOUR_WOOD, COLOUR_FLAME, 0.1, 0.02},
        [MATERIAL_TIMBER] = {COLOUR_WOOD, COLOUR_ACCENT, 0.1, 0.17},
        [MATERIAL_STONE] = {COLOUR_OBJECT, COLOUR_WOOD, 0.08, 0.02},
        [MATERIAL_SLATE] = {COLOUR_OBJECT, COLOUR_WATER, 0.2, 0.34},
        [MATERIAL_METAL] = {COLOUR_OBJECT, COLOUR_WATER, 0.2, 0.16},
        [MATERIAL_IRON] = {COLOUR_OBJECT, COLOUR_WATER, 0.3, 0.64},
        [MATERIAL_GOLD] = {COLOUR_FLAME, COLOUR_WOOD, 0.3, 0.02},
        [MATERIAL_CLOTH] = {COLOUR_CLOTH, COLOUR_ACCENT, 0.22, 0},
        [MATERIAL_LINEN] = {COLOUR_OBJECT, COLOUR_WOOD, 0.06, 0},
        [MATERIAL_LEATHER] = {COLOUR_WOOD, COLOUR_ACCENT, 0.2, 0.2},
        [MATERIAL_STRAW] = {COLOUR_WOOD, COLOUR_FLAME, 0.25, 0},
        [MATERIAL_CLAY] = {COLOUR_WOOD, COLOUR_ACCENT, 0.22, 0},
        [MATERIAL_BONE] = {COLOUR_OBJECT, COLOUR_WOOD, 0.16, 0},
        [MATERIAL_EARTH] = {COLOUR_CLOTH, COLOUR_WOOD, 0.5, 0.14},
        [MATERIAL_PLANT] = {COLOUR_PLANT, COLOUR_PLANT, 0, 0},
        [MATERIAL_WATER] = {COLOUR_WATER, COLOUR_WATER, 0, 0},
        [MATERIAL_GLASS] = {COLOUR_WATER, COLOUR_OBJECT, 0.25, 0},
        [MATERIAL_FLAME] = {COLOUR_FLAME, COLOUR_FLAME, 0, 0},
        [MATERIAL_GLOW] = {COLOUR_WATER, COLOUR_OBJECT, 0.1, 0},
        [MATERIAL_VELVET] = {COLOUR_OBJECT, COLOUR_ACCENT, 0.72, 0},
        [MATERIAL_HOLLOW] = {COLOUR_OBJECT, COLOUR_OBJECT, 0, 0.9},
    };
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        ColourName second = MIXES[material].second;
        bool is_ink = colour_equal(style->colours[second], palette->ink);
        Colour own = colour_mix(colour_of(style, MIXES[material].first), colour_of(style, second),
                                MIXES[material].share * (is_ink ? 0.6 * depth : 1));
        palette->materials[material] = darkened(palette, own, depth * MIXES[material].dark);
    }
}

Palette palette_of(const Style *style) {
    const Colour *colours = style->colours;
    bool is_dark = colour_lightness(colours[COLOUR_INK]) > colour_lightness(colours[COLOUR_FLOOR]);
    // A style with no band round its walls, on paper as pale as its floor, is out to spare ink.
    bool is_sparing = style->weights[WEIGHT_BAND] == 0 &&
                      colour_equal(colours[COLOUR_PAPER], colours[COLOUR_FLOOR]);
    double depth = is_sparing ? 0.25 : 1;
    Palette palette = {.ink = colours[COLOUR_INK],
                       .floor = colours[COLOUR_FLOOR],
                       .accent = colours[COLOUR_ACCENT],
                       .outline = colours[COLOUR_TEXT],
                       .dark = is_dark ? (Colour){0, 0, 0} : colours[COLOUR_INK],
                       .sewage = colours[COLOUR_SEWAGE],
                       .shade = depth * (is_dark ? 0.45 : 0.25),
                       .edge = 0.47 * style->weights[WEIGHT_SYMBOL],
                       .fine = 0.21 * style->weights[WEIGHT_SYMBOL],
                       .has_hatching = style->effects[EFFECT_HATCHING]};
    palette.stone =
        colour_mix(colours[COLOUR_OBJECT], colours[COLOUR_WOOD], is_dark ? 0 : 0.27 * depth);
    palette.plaster = colour_mix(colours[COLOUR_OBJECT], colours[COLOUR_WOOD], 0.1 * depth);
    palette.rock = darkened(&palette, palette.stone, 0.25 * depth);
    palette.soil =
        darkened(&palette, colour_mix(palette.stone, colours[COLOUR_WOOD], 0.7), 0.16 * depth);
    palette.cut = colour_mix(palette.stone, palette.ink, is_dark ? 0.45 : 0.76 * depth);
    mix_materials(&palette, style, depth);
    return palette;
}

Colour darkened(const Palette *palette, Colour colour, double share) {
    return colour_mix(colour, palette->dark, CLAMP(share, 0, 1));
}

// There are only so many tones, so that an SVG can join the paths that share one.
Colour lit_colour(const Palette *palette, Colour colour, Vec3 normal) {
    enum { TONES = 8 };
    double length =
        fmax(sqrt(normal.x * normal.x + normal.y * normal.y + normal.z * normal.z), 1e-9);
    double aside = CLAMP(0.5 + 0.5 * (normal.x - normal.y) / length, 0, 1);
    double level = pow(fmax(normal.z, 0) / length, 2);
    return darkened(palette, colour,
                    palette->shade * round(TONES * (0.07 + 0.93 * aside) * (1 - level)) / TONES);
}

PathLook look_of_face(const Easel *easel, Colour colour, double weight) {
    bool is_marked = easel->is_hidden && weight > 0;
    return (PathLook){.fill = colour,
                      .is_filled = true,
                      .line = is_marked ? easel->palette->accent : easel->palette->ink,
                      .weight = weight,
                      .is_dashed = is_marked};
}

PathLook look_of_detail(const Easel *easel) {
    return look_of_line(easel->palette->ink, easel->palette->fine);
}
