#include "draw/pen/paints.h"

#include "base/words.h"
#include "prop/catalogue.h"

static const char *const PAINT_KEYS[PAINT_OF_MATERIAL] = {
    [PAINT_ROCK] = "rock",       [PAINT_WALL] = "wall",         [PAINT_FACE] = "face",
    [PAINT_MORTAR] = "mortar",   [PAINT_BEAMS] = "beams",       [PAINT_PAVING] = "paving",
    [PAINT_FLAGS] = "flags",     [PAINT_TILES] = "tiles",       [PAINT_BOARDS] = "boards",
    [PAINT_EARTH] = "soil",      [PAINT_GRAVEL] = "gravel",     [PAINT_STRAW_FLOOR] = "straw-floor",
    [PAINT_PLATING] = "plating", [PAINT_COBBLES] = "cobbles",   [PAINT_GRASS] = "grass",
    [PAINT_ROAD] = "road",       [PAINT_MOSS] = "moss",         [PAINT_POOL] = "pool",
    [PAINT_SEWAGE] = "sewage",   [PAINT_DEPTHS] = "depths",     [PAINT_ROOF] = "roof",
    [PAINT_LEAVES] = "leaves",   [PAINT_PINES] = "pines",       [PAINT_SNOW] = "snow",
    [PAINT_HULL] = "hull",       [PAINT_BULKHEAD] = "bulkhead", [PAINT_SPACE] = "space",
    [PAINT_SHADE] = "shade",     [PAINT_DAYLIGHT] = "daylight", [PAINT_SCUM] = "scum",
};
static const char *const EXTRA_KEYS[EXTRA_COUNT + 1] = {[EXTRA_WALL_LIGHT] = "wall-light",
                                                        [EXTRA_HOUSE_LIGHT] = "house-light",
                                                        [EXTRA_CAVE_LIGHT] = "cave-light",
                                                        [EXTRA_DECK_LIGHT] = "deck-light",
                                                        [EXTRA_CAVE_EDGE] = "cave-edge",
                                                        [EXTRA_PASSAGE] = "passage",
                                                        [EXTRA_HALL] = "hall",
                                                        [EXTRA_CORNER] = "corner",
                                                        [EXTRA_POOL] = "pool",
                                                        [EXTRA_SHALLOWS] = "shallows",
                                                        [EXTRA_SHORE] = "shore",
                                                        [EXTRA_THICKET] = "thicket",
                                                        [EXTRA_BASIN] = "basin",
                                                        [EXTRA_MOORING] = "mooring",
                                                        [EXTRA_ROOM_WALL] = "room-wall",
                                                        [EXTRA_NARROW_WAY] = "narrow-way",
                                                        [EXTRA_WIDE_WAY] = "wide-way",
                                                        [EXTRA_WAY_SIDE] = "way-side",
                                                        [EXTRA_THRESHOLD] = "threshold"};

static const char *paint_key(int paint) {
    return paint < PAINT_OF_MATERIAL ? PAINT_KEYS[paint]
                                     : MATERIAL_NAMES[paint - PAINT_OF_MATERIAL];
}

static void clear_palette(PaintPalette *palette) {
    g_free(palette->name);
}

GArray *palettes_new(void) {
    GArray *palettes = ARRAY_OF(PaintPalette);
    g_array_set_clear_func(palettes, (GDestroyNotify)clear_palette);
    g_array_append_vals(palettes, &(PaintPalette){.lamps = 1}, 1);
    return palettes;
}

static bool read_paint(const Node *node, Paint *paint, GError **error) {
    if (!node)
        return true;
    paint->count = node_count_as_list(node);
    if (paint->count < 1 || paint->count > MOST_IN_PALETTE_LIST)
        return node_fail(
            node, error,
            "expected a colour such as \"#1a2b3c\", with its quotes, or a list of up to %d",
            MOST_IN_PALETTE_LIST);
    for (int i = 0; i < paint->count; i++)
        if (!read_style_colour(node_item_as_list(node, i), &paint->colours[i], error))
            return false;
    return true;
}

static bool read_extras(const Node *node, const Catalogue *catalogue, Extras *extras,
                        GError **error) {
    if (!node)
        return true;
    extras->count = node_count_as_list(node);
    if (extras->count > MOST_IN_PALETTE_LIST)
        return node_fail(node, error, "this passes the limit of %d props", MOST_IN_PALETTE_LIST);
    for (int i = 0; i < extras->count; i++) {
        const Node *item = node_item_as_list(node, i);
        const char *name = NULL;
        if (!node_read_text(item, &name, error))
            return false;
        extras->props[i] = catalogue_find(catalogue, SECTION_PROPS, name);
        if (!extras->props[i])
            return catalogue_fail_unknown(catalogue, SECTION_PROPS, item, name, error);
    }
    return true;
}

static bool read_palette(PaintPalette *palette, const Node *node, const Catalogue *catalogue,
                         GError **error) {
    static const char *const PARTITIONS[] = {"timber", "stone", NULL};
    const char *keys[PAINT_COUNT + 6] = {
        [PAINT_COUNT] = "damp", "wear", "lamps", "partitions", "extras"};
    for (int i = 0; i < PAINT_COUNT; i++)
        keys[i] = paint_key(i);
    const Node *extras = node_get(node, "extras");
    int partitions = palette->has_stone_partitions;
    bool ok =
        node_check_mapping(node, keys, error) && node_check_mapping(extras, EXTRA_KEYS, error) &&
        node_read_number(node_get(node, "damp"), 0, 1, &palette->damp, error) &&
        node_read_number(node_get(node, "wear"), 0, 1, &palette->wear, error) &&
        node_read_number(node_get(node, "lamps"), 0, 3, &palette->lamps, error) &&
        node_read_choice(node_get(node, "partitions"), "partition", PARTITIONS, &partitions, error);
    palette->has_stone_partitions = partitions > 0;
    for (int i = 0; ok && i < PAINT_COUNT; i++)
        ok = read_paint(node_get(node, keys[i]), &palette->paints[i], error);
    for (int i = 0; ok && i < EXTRA_COUNT; i++)
        ok = read_extras(node_get(extras, EXTRA_KEYS[i]), catalogue, &palette->extras[i], error);
    return ok;
}

static int index_of_palette(const GArray *palettes, const char *name) {
    for (int i = 1; name && i < length_of(palettes); i++)
        if (same_word(name, AT(palettes, PaintPalette, i).name))
            return i;
    return 0;
}

bool palettes_read(GArray *palettes, const Node *root, GBytes *catalogue, GError **error) {
    enum { MOST_PALETTES = 100 };
    const Node *named = node_get(root, "palettes");
    FOR_EACH (PaintPalette, palette, palettes)
        if (!read_palette(palette, node_get(root, "palette"), catalogue_in(catalogue), error))
            return false;
    if (!node_check_mapping(named, NULL, error))
        return false;
    for (int i = 0; i < node_count(named); i++) {
        const char *name = NULL;
        if (!node_read_text(node_key(named, i), &name, error))
            return false;
        if (!index_of_palette(palettes, name)) {
            if (length_of(palettes) > MOST_PALETTES)
                return node_fail(node_key(named, i), error, "this passes the limit of %d palettes",
                                 MOST_PALETTES);
            PaintPalette copy = AT(palettes, PaintPalette, 0);
            copy.name = g_strdup(name);
            g_array_append_val(palettes, copy);
        }
        if (!read_palette(&AT(palettes, PaintPalette, index_of_palette(palettes, name)),
                          node_value(named, i), catalogue_in(catalogue), error))
            return false;
    }
    return true;
}

const char *palettes_missing_paint(const GArray *palettes) {
    FOR_EACH (const PaintPalette, palette, palettes)
        for (int i = 0; i < PAINT_COUNT; i++)
            if (!palette->paints[i].count && i != PAINT_SCUM)
                return paint_key(i);
    return NULL;
}

const PaintPalette *palette_named(const GArray *palettes, const char *name) {
    return &AT(palettes, PaintPalette, index_of_palette(palettes, name));
}

bool read_style_colour(const Node *node, Colour *colour, GError **error) {
    return !node || (node->kind == NODE_TEXT && colour_parse(node->text, colour)) ||
           node_fail(node, error, "expected a colour such as \"#1a2b3c\", with its quotes");
}
