#include "draw/style.h"

#include "base/node.h"

#include <stdlib.h>
#include <string.h>

const LayerKind STYLE_FILES = {.folder = "styles", .noun = "style"};
const char DEFAULT_STYLE[] = "gridmapper";

static const char *const COLOUR_KEYS[COLOUR_COUNT + 1] = {
    [COLOUR_PAPER] = "paper", [COLOUR_FLOOR] = "floor", [COLOUR_INK] = "ink",
    [COLOUR_TEXT] = "text",   [COLOUR_MUTED] = "muted", [COLOUR_GRID] = "grid",
    [COLOUR_BAND] = "band",   [COLOUR_WATER] = "water"};
static const char *const WEIGHT_KEYS[WEIGHT_COUNT + 1] = {[WEIGHT_WALL] = "wall",
                                                          [WEIGHT_GRID] = "grid",
                                                          [WEIGHT_SYMBOL] = "symbol",
                                                          [WEIGHT_BAND] = "band"};
static const char *const EFFECT_KEYS[EFFECT_COUNT + 1] = {[EFFECT_HATCHING] = "hatching",
                                                          [EFFECT_DOTTED_GRID] = "dotted-grid",
                                                          [EFFECT_SHADOW] = "shadow"};
static const double HEAVIEST[WEIGHT_COUNT] = {
    [WEIGHT_WALL] = 0.3, [WEIGHT_GRID] = 0.1, [WEIGHT_SYMBOL] = 0.1, [WEIGHT_BAND] = 0.9};

static bool read_colour(const Node *node, Colour *colour, GError **error) {
    if (!node)
        return true;
    const char *digits = node->text + (*node->text == '#');
    size_t length = strlen(digits);
    if ((length != 3 && length != 6) || strspn(digits, "0123456789abcdefABCDEF") != length)
        return node_fail(node, error, "expected a colour such as \"#1a2b3c\", with its quotes");
    uint8_t parts[3];
    size_t each = length / 3;
    for (size_t i = 0; i < 3; i++)
        parts[i] = (uint8_t)(16 * g_ascii_xdigit_value(digits[i * each]) +
                             g_ascii_xdigit_value(digits[i * each + each - 1]));
    *colour = (Colour){parts[0], parts[1], parts[2]};
    return true;
}

static bool read_layer(Style *style, const Node *root, GError **error) {
    static const char *const KEYS[] = {"name",    "about",   "extend", "colours",
                                       "weights", "effects", "font",   NULL};
    const Node *colours = node_get(root, "colours");
    const Node *weights = node_get(root, "weights");
    const Node *effects = node_get(root, "effects");
    const char *font = NULL;
    bool ok = node_check_mapping(root, KEYS, error) &&
              node_check_mapping(colours, COLOUR_KEYS, error) &&
              node_check_mapping(weights, WEIGHT_KEYS, error) &&
              node_check_mapping(effects, EFFECT_KEYS, error) &&
              node_read_text(node_get(root, "font"), &font, error);
    for (int i = 0; ok && i < COLOUR_COUNT; i++)
        ok = read_colour(node_get(colours, COLOUR_KEYS[i]), &style->colours[i], error);
    if (node_get(colours, "ink") && !node_get(colours, "text"))
        style->colours[COLOUR_TEXT] = style->colours[COLOUR_INK];
    for (int i = 0; ok && i < WEIGHT_COUNT; i++)
        ok = node_read_number(node_get(weights, WEIGHT_KEYS[i]), 0, HEAVIEST[i], &style->weights[i],
                              error);
    for (int i = 0; ok && i < EFFECT_COUNT; i++)
        ok = node_read_flag(node_get(effects, EFFECT_KEYS[i]), &style->effects[i], error);
    if (font) {
        g_free(style->font);
        style->font = g_strdup(font);
    }
    return ok;
}

static bool read_file_over(Style *style, const char *name, Warnings *warnings, GError **error) {
    g_autoptr(GPtrArray) layers = layers_load(STYLE_FILES, name, warnings, error);
    for (guint i = 0; layers && i < layers->len; i++)
        if (!read_layer(style, document_root(layers->pdata[i]), error))
            return false;
    return layers != NULL;
}

Style *style_load(const char *name, Warnings *warnings, GError **error) {
    g_autoptr(Style) style = g_new0(Style, 1);
    bool ok = read_file_over(style, DEFAULT_STYLE, warnings, error) &&
              read_file_over(style, name, warnings, error);
    return ok ? g_steal_pointer(&style) : NULL;
}

void style_free(Style *style) {
    if (!style)
        return;
    g_free(style->font);
    g_free(style);
}

Style style_on_paper(const Style *style) {
    Style on_paper = *style;
    on_paper.colours[COLOUR_FLOOR] = style->colours[COLOUR_PAPER];
    on_paper.colours[COLOUR_INK] = style->colours[COLOUR_TEXT];
    return on_paper;
}

bool style_is_grey(const Style *style) {
    for (int i = 0; i < COLOUR_COUNT; i++)
        if (style->colours[i].red != style->colours[i].green ||
            style->colours[i].green != style->colours[i].blue)
            return false;
    return true;
}
