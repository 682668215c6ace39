#include "draw/pen/style.h"

#include "parse/document.h"
#include "prop/catalogue.h"

#include <math.h>

const FileKind STYLE_FILES = {.folder = "styles", .noun = "style"};
const char DEFAULT_STYLE[] = "gridmapper";

static const char *const COLOUR_KEYS[COLOUR_COUNT + 1] = {
    [COLOUR_PAPER] = "paper",   [COLOUR_FLOOR] = "floor", [COLOUR_INK] = "ink",
    [COLOUR_TEXT] = "text",     [COLOUR_MUTED] = "muted", [COLOUR_GRID] = "grid",
    [COLOUR_BAND] = "band",     [COLOUR_WATER] = "water", [COLOUR_ACCENT] = "accent",
    [COLOUR_OBJECT] = "object", [COLOUR_WOOD] = "wood",   [COLOUR_CLOTH] = "cloth",
    [COLOUR_FLAME] = "flame",   [COLOUR_PLANT] = "plant", [COLOUR_CHASM] = "chasm",
    [COLOUR_SEWAGE] = "sewage"};
static const char *const WEIGHT_KEYS[WEIGHT_COUNT + 1] = {[WEIGHT_WALL] = "wall",
                                                          [WEIGHT_GRID] = "grid",
                                                          [WEIGHT_SYMBOL] = "symbol",
                                                          [WEIGHT_BAND] = "band"};
static const char *const EFFECT_KEYS[EFFECT_COUNT + 1] = {
    [EFFECT_HATCHING] = "hatching", [EFFECT_DOTTED_GRID] = "dotted-grid",
    [EFFECT_SHADOW] = "shadow",     [EFFECT_DEBRIS] = "debris",
    [EFFECT_CHAMFER] = "chamfer",   [EFFECT_HULL] = "hull",
    [EFFECT_OBJECTS] = "objects",   [EFFECT_FLOORS] = "floors",
    [EFFECT_ROUGH] = "rough",       [EFFECT_DISCS] = "discs",
    [EFFECT_PAINTED] = "painted"};
static const double HEAVIEST[WEIGHT_COUNT] = {
    [WEIGHT_WALL] = 0.3, [WEIGHT_GRID] = 0.1, [WEIGHT_SYMBOL] = 0.1, [WEIGHT_BAND] = 1.5};

// Materials that suit the floor and the ink: grey in a grey style, and dark in a dark one.
static void mix_materials(Style *style) {
    static const char *const HUES[COLOUR_COUNT] = {[COLOUR_WOOD] = "#b98a4e",
                                                   [COLOUR_CLOTH] = "#96786e",
                                                   [COLOUR_FLAME] = "#ff9020",
                                                   [COLOUR_PLANT] = "#6c9440"};
    Colour *colours = style->colours;
    Colour floor = colours[COLOUR_FLOOR];
    Colour ink = colours[COLOUR_INK];
    bool is_grey = colour_is_grey(floor) && colour_is_grey(ink);
    bool is_dark = colour_lightness(floor) < colour_lightness(ink);
    colours[COLOUR_OBJECT] =
        is_dark ? colour_mix(floor, ink, 0.14) : colour_mix(floor, (Colour){255, 255, 255}, 0.8);
    for (int i = COLOUR_WOOD; i <= COLOUR_PLANT; i++) {
        Colour hue = {0};
        colour_parse(HUES[i], &hue);
        uint8_t grey = (uint8_t)(255 * colour_lightness(hue));
        colours[i] = colour_mix(colours[COLOUR_OBJECT], is_grey ? (Colour){grey, grey, grey} : hue,
                                i == COLOUR_FLAME ? 0.7 : 0.4);
    }
}

static bool read_colours(Style *style, const Node *colours, GError **error) {
    for (int i = 0; i < COLOUR_COUNT; i++) {
        if (i == COLOUR_OBJECT && (node_get(colours, "ink") || node_get(colours, "floor")))
            mix_materials(style);
        if (!read_style_colour(node_get(colours, COLOUR_KEYS[i]), &style->colours[i], error))
            return false;
    }
    if (node_get(colours, "ink") && !node_get(colours, "text"))
        style->colours[COLOUR_TEXT] = style->colours[COLOUR_INK];
    if (node_get(colours, "ink") && !node_get(colours, "accent"))
        style->colours[COLOUR_ACCENT] = style->colours[COLOUR_INK];
    if (node_get(colours, "ink") && !node_get(colours, "chasm"))
        style->colours[COLOUR_CHASM] = style->colours[COLOUR_INK];
    if (node_get(colours, "water") && !node_get(colours, "sewage"))
        style->colours[COLOUR_SEWAGE] = style->colours[COLOUR_WATER];
    return true;
}

// A list takes the place of the one that it inherits.
static bool read_obvious(Style *style, const Node *list, GError **error) {
    for (Symbol symbol = 0; list && symbol < SYMBOL_COUNT; symbol++)
        style->is_obvious[symbol] = false;
    for (int i = 0; i < node_count_as_list(list); i++) {
        const Node *item = node_item_as_list(list, i);
        const char *name = NULL;
        Symbol symbol = 0;
        if (!node_read_text(item, &name, error))
            return false;
        if (!symbol_find(name, ROLES_ALL, &symbol)) {
            g_autofree const char **names = symbol_names(ROLES_ALL);
            return node_fail_unknown(item, "symbol", name, names, error);
        }
        style->is_obvious[symbol] = true;
    }
    return true;
}

// Each file's props lie over those of the file that it extends, and keep those alive.
static bool read_props(Style *style, const Node *root, GError **error) {
    if (!node_get(root, "props"))
        return true;
    g_autoptr(GArray) roots = ARRAY_OF(const Node *);
    g_array_append_val(roots, root);
    g_autoptr(GBytes) beneath = style->props;
    style->props = catalogue_read(beneath, roots, error);
    return style->props != NULL;
}

static bool read_document(Style *style, const Node *root, GError **error) {
    static const char *const KEYS[] = {"name",    "about",    "extend", "colours",
                                       "weights", "effects",  "font",   "obvious",
                                       "palette", "palettes", "props",  NULL};
    const Node *colours = node_get(root, "colours");
    const Node *weights = node_get(root, "weights");
    const Node *effects = node_get(root, "effects");
    const char *font = NULL;
    bool ok =
        node_check_mapping(root, KEYS, error) && node_check_mapping(colours, COLOUR_KEYS, error) &&
        node_check_mapping(weights, WEIGHT_KEYS, error) &&
        node_check_mapping(effects, EFFECT_KEYS, error) &&
        node_read_text(node_get(root, "font"), &font, error) && read_colours(style, colours, error);
    for (int i = 0; ok && i < WEIGHT_COUNT; i++)
        ok = node_read_number(node_get(weights, WEIGHT_KEYS[i]), 0, HEAVIEST[i], &style->weights[i],
                              error);
    for (int i = 0; ok && i < EFFECT_COUNT; i++)
        ok = node_read_flag(node_get(effects, EFFECT_KEYS[i]), &style->effects[i], error);
    if (font) {
        g_free(style->font);
        style->font = g_strdup(font);
    }
    return ok && read_obvious(style, node_get(root, "obvious"), error) &&
           read_props(style, root, error) &&
           palettes_read(style->palettes, root, style->props, error);
}

static bool read_file_over(Style *style, const char *name, const FileProvider *provider,
                           Warnings *warnings, GError **error) {
    g_autoptr(GPtrArray) documents = inheritance_load(STYLE_FILES, name, provider, warnings, error);
    for (guint i = 0; documents && i < documents->len; i++)
        if (!read_document(style, document_root(documents->pdata[i]), error))
            return false;
    const Node *root = documents ? document_root(documents->pdata[documents->len - 1]) : NULL;
    const Node *palette = node_get(root, node_get(root, "palette") ? "palette" : "palettes");
    if (palette && !style->effects[EFFECT_PAINTED])
        node_warn(palette, warnings,
                  "only a painted style uses a palette; start with 'extend: painted'");
    return documents != NULL;
}

// A colour that a dark style takes from a light one would hide what is drawn with it or on it.
static void keep_contrast(Style *style) {
    Colour *colours = style->colours;
    if (fabs(colour_lightness(colours[COLOUR_MUTED]) - colour_lightness(colours[COLOUR_PAPER])) <
        0.3)
        colours[COLOUR_MUTED] = colour_mix(colours[COLOUR_TEXT], colours[COLOUR_PAPER], 0.3);
    if (fabs(colour_lightness(colours[COLOUR_WATER]) - colour_lightness(colours[COLOUR_INK])) <
        0.25)
        colours[COLOUR_WATER] = colour_mix(colours[COLOUR_FLOOR], colours[COLOUR_WATER], 0.3);
}

Style *style_load(const char *name, const FileProvider *provider, Warnings *warnings,
                  GError **error) {
    g_autoptr(Style) style = g_new0(Style, 1);
    style->palettes = palettes_new();
    bool ok = read_file_over(style, DEFAULT_STYLE, provider, warnings, error) &&
              read_file_over(style, name, provider, warnings, error);
    const char *missing =
        style->effects[EFFECT_PAINTED] ? palettes_missing_paint(style->palettes) : NULL;
    if (ok && missing)
        ok = fail(
            error, ERROR_INPUT,
            "the style %s is painted, but its palette has no '%s'; start it with 'extend: painted'",
            name, missing);
    keep_contrast(style);
    return ok ? g_steal_pointer(&style) : NULL;
}

void style_free(Style *style) {
    if (!style)
        return;
    g_free(style->font);
    g_array_unref(style->palettes);
    g_bytes_unref(style->props);
    g_free(style);
}

Style style_on_paper(const Style *style) {
    Style on_paper = *style;
    on_paper.colours[COLOUR_FLOOR] = style->colours[COLOUR_PAPER];
    on_paper.colours[COLOUR_INK] = style->colours[COLOUR_TEXT];
    if (colour_equal(style->colours[COLOUR_ACCENT], style->colours[COLOUR_INK]))
        on_paper.colours[COLOUR_ACCENT] = style->colours[COLOUR_TEXT];
    keep_contrast(&on_paper);
    return on_paper;
}

Colour style_tint(const Style *style, Colour colour) {
    Colour floor = style->colours[COLOUR_FLOOR];
    return colour_mix(floor, colour,
                      fabs(colour_lightness(colour) - colour_lightness(floor)) > 0.45 ? 0.5 : 0.8);
}

bool style_is_grey(const Style *style) {
    for (int i = 0; i < COLOUR_COUNT; i++)
        if (!colour_is_grey(style->colours[i]))
            return false;
    return !style->effects[EFFECT_PAINTED];
}
