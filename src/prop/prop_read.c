// A solid's line starts with its shape, or with the name of another prop that it is a copy of. The
// words after that place it and repeat it.
#include "prop/prop_read.h"

#include "base/words.h"
#include "prop/word_line.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

enum { MOST_SOLIDS = 600 };
static const double LARGEST_PROP = 12;
static const double USUAL_HEIGHT = 0.3;

static const char *const SHAPES[] = {"box", "oval", "rock", "turned", "prism", "line", NULL};

// A line as it was typed. The numbers are doubles, as word_line_store wants.
typedef struct {
    Solid solid;
    const Prop *part; // or NULL for a plain solid
    double scale, percent, ring;
    double times[3]; // how many, and the step from one to the next
    double taper;
    bool mirrors, has_material, is_for_plan, is_for_side, is_for_ink, is_for_paint;
} SolidLine;

static const LineWord WORDS[] = {
    {"at", 2, offsetof(SolidLine, solid.at)},
    {"turn", 1, offsetof(SolidLine, solid.angle)},
    {"base", 1, offsetof(SolidLine, solid.base)},
    {"top", 1, offsetof(SolidLine, solid.top)},
    {"round", 1, offsetof(SolidLine, solid.rounding)},
    {"thick", 1, offsetof(SolidLine, solid.rounding)},
    {"smooth", 0, offsetof(SolidLine, solid.is_smooth)},
    {"inlay", 0, offsetof(SolidLine, solid.is_inlay)},
    {"edgeless", 0, offsetof(SolidLine, solid.is_edgeless)},
    {"jitter", 1, offsetof(SolidLine, solid.jitter)},
    {"every", 1, offsetof(SolidLine, solid.every)},
    {"scale", 1, offsetof(SolidLine, scale)},
    {"chance", 1, offsetof(SolidLine, percent)},
    {"ring", 1, offsetof(SolidLine, ring)},
    {"times", 3, offsetof(SolidLine, times)},
    {"mirror", 0, offsetof(SolidLine, mirrors)},
    {"plan", 0, offsetof(SolidLine, is_for_plan)},
    {"side", 0, offsetof(SolidLine, is_for_side)},
    {"inked", 0, offsetof(SolidLine, is_for_ink)},
    {"painted", 0, offsetof(SolidLine, is_for_paint)},
    {"dye", 1, offsetof(SolidLine, solid.finish.dye)},
    {"bright", 1, offsetof(SolidLine, solid.finish.brightness)},
    {"woven", 0, offsetof(SolidLine, solid.finish.is_woven)},
    {"legs", 0, offsetof(SolidLine, solid.form.has_legs)},
    {"dome", 0, offsetof(SolidLine, solid.form.is_dome)},
    {"ball", 0, offsetof(SolidLine, solid.form.is_ball)},
    {"ridge", 0, offsetof(SolidLine, solid.form.has_ridge)},
    {"staves", 0, offsetof(SolidLine, solid.form.has_staves)},
    {"axle-x", 0, offsetof(SolidLine, solid.form.has_axle[AXIS_X])},
    {"axle-y", 0, offsetof(SolidLine, solid.form.has_axle[AXIS_Y])},
    {"upright", 0, offsetof(SolidLine, solid.form.is_upright)},
    {"deep", 1, offsetof(SolidLine, solid.form.depth)},
    {"taper", 1, offsetof(SolidLine, taper)},
    {"hoops", 1, offsetof(SolidLine, solid.form.hoops)},
    {"from", 1, offsetof(SolidLine, solid.form.start)},
    {0},
};

static bool read_shape(CatalogueReader *reader, const WordLine *line, SolidLine *read,
                       GError **error) {
    int shape = word_index(line->word, SHAPES);
    if (shape == NONE)
        return (read->part =
                    catalogue_need(reader, SECTION_PROPS, line->node, line->word, error)) &&
               (!line->count ||
                node_fail(line->node, error, "a prop's name takes no numbers; place it with 'at'"));
    Solid *solid = &read->solid;
    solid->shape = (SolidShape)shape;
    if (shape <= SOLID_ROCK) {
        solid->size = (Vec){line->numbers[0], line->numbers[line->count > 1]};
        return (line->count >= 1 && line->count <= 2 && solid->size.x > 0 && solid->size.y > 0) ||
               node_fail(line->node, error, "'%s' takes a width and a depth, as in '%s 0.8 0.5'",
                         line->word, line->word);
    }
    int least = shape == SOLID_PRISM ? 3 : 2;
    solid->point_count = line->count / 2;
    if (line->count % 2 || solid->point_count < least)
        return node_fail(line->node, error, "'%s' takes %d or more pairs of numbers", line->word,
                         least);
    solid->points = catalogue_keep(reader, g_memdup2(line->numbers, line->count * sizeof(double)));
    solid->is_inlay = shape == SOLID_LINE;
    return true;
}

static bool settle_finish(const Node *node, SolidLine *read, GError **error) {
    enum { MOST_DYES = 7, BRIGHTEST = 3 };
    SolidFinish finish = read->solid.finish;
    read->solid.medium = read->is_for_paint ? MEDIUM_PAINT
                         : read->is_for_ink ? MEDIUM_INK
                                            : MEDIUM_ANY;
    read->is_for_plan |= read->is_for_paint;
    if (read->is_for_ink && read->is_for_paint)
        return node_fail(
            node, error,
            "a solid is either 'inked' or 'painted'; leave both out for one that every plan shows");
    return (finish.dye >= 0 && finish.dye <= MOST_DYES && finish.brightness >= 0 &&
            finish.brightness <= BRIGHTEST) ||
           node_fail(node, error, "'dye' is from 0 to %d, and 'bright' from 0 to %d", MOST_DYES,
                     BRIGHTEST);
}

static bool settle_form(const Node *node, SolidLine *read, GError **error) {
    enum { MOST_HOOPS = 20, WIDEST_TAPER = 4 };
    Solid *solid = &read->solid;
    solid->form.narrowing = 1 - read->taper;

    solid->seen_from = read->is_for_plan                             ? SEEN_FROM_ABOVE
                       : read->is_for_side || solid->form.is_upright ? SEEN_FROM_SIDE
                                                                     : SEEN_ALWAYS;
    if (read->is_for_plan && (read->is_for_side || solid->form.is_upright))
        return node_fail(node, error,
                         "a solid that is only for the 'plan' cannot be 'side' or 'upright'");
    if (solid->form.is_upright && (read->part || solid->shape == SOLID_TURNED))
        return node_fail(node, error, "only a box, oval, rock, prism or line can be 'upright'");
    return (read->taper >= 0 && read->taper <= WIDEST_TAPER && solid->form.hoops >= 0 &&
            solid->form.hoops <= MOST_HOOPS && solid->form.depth >= 0) ||
           node_fail(node, error,
                     "'taper' is from 0 to %d, 'hoops' from 0 to %d, and 'deep' at least 0",
                     WIDEST_TAPER, MOST_HOOPS);
}

static bool check_repeats(const Node *node, const SolidLine *read, GError **error) {
    return (read->ring >= 1 && read->times[0] >= 1 && read->scale > 0 &&
            read->scale <= LARGEST_PROP && (read->solid.every == 0 || read->solid.every >= 0.04)) ||
           node_fail(
               node, error,
               "'ring' and 'times' start at 1, 'every' at 0.04, and 'scale' is above 0 and at most %g",
               LARGEST_PROP);
}

static bool read_line(CatalogueReader *reader, const Node *node, SolidLine *read, GError **error) {
    g_auto(WordLine) line = {0};
    *read =
        (SolidLine){.solid = {.scale = 1, .top = NAN, .form.start = NAN, .finish.brightness = 1},
                    .taper = 1,
                    .scale = 1,
                    .percent = 100,
                    .ring = 1,
                    .times = {1}};
    if (!word_line_start(&line, node, error) || !read_shape(reader, &line, read, error))
        return false;
    while (word_line_next(&line, error)) {
        if (!line.word)
            return check_repeats(node, read, error) && settle_finish(node, read, error) &&
                   settle_form(node, read, error);
        int material = line.count ? NONE : word_index(line.word, MATERIAL_NAMES);
        if (material == NONE && !word_line_store(&line, WORDS, MATERIAL_NAMES, read, error))
            return false;
        read->solid.material = material == NONE ? read->solid.material : (Material)material;
        read->has_material |= material != NONE;
    }
    return false;
}

// A solid takes the material of the one before it unless it names its own. An inlay lies on that
// one.
static void complete_solid(SolidLine *read, const Solid *before) {
    Solid *solid = &read->solid;
    if (!read->has_material && before)
        solid->material = before->material;
    if (solid->is_inlay && !solid->form.is_upright)
        solid->base = solid->top = isnan(solid->top) ? (before ? before->top : 0) : solid->top;
    if (solid->shape == SOLID_TURNED && solid->points && !read->part)
        solid->top = solid->base + solid->points[solid->point_count - 1].y * read->scale;
    if (isnan(solid->top))
        solid->top = solid->base + USUAL_HEIGHT;
}

static Solid scaled(Solid solid, double scale) {
    solid.size = (Vec){solid.size.x * scale, solid.size.y * scale};
    solid.rounding *= scale;
    solid.form.depth *= scale;
    solid.scale *= scale;
    return solid;
}

// A solid of another prop, set where the line puts that prop.
static Solid placed_part(const SolidLine *read, Solid solid) {
    const Solid *where = &read->solid;
    solid = scaled(solid, read->scale);
    Vec at = vec_turn((Vec){solid.at.x * read->scale, solid.at.y * read->scale}, where->angle);
    solid.at = (Vec){where->at.x + at.x, where->at.y + at.y};
    solid.angle += where->angle;
    solid.base = where->base + solid.base * read->scale;
    solid.top = where->base + solid.top * read->scale;
    solid.form.start = where->base + solid.form.start * read->scale;
    solid.seen_from = where->seen_from == SEEN_ALWAYS ? solid.seen_from : where->seen_from;
    solid.medium = where->medium == MEDIUM_ANY ? solid.medium : where->medium;
    solid.finish.dye += where->finish.dye;
    solid.finish.brightness *= where->finish.brightness;
    solid.jitter = where->jitter;
    solid.every = where->every;
    return solid;
}

static Solid repeated(const SolidLine *read, Solid solid, int step, int turn, bool is_mirrored) {
    double angle = 360.0 * turn / (int)read->ring;
    solid.at = vec_turn(
        (Vec){solid.at.x + step * read->times[1], solid.at.y + step * read->times[2]}, angle);
    solid.angle += angle;
    if (is_mirrored) {
        solid.at.x = -solid.at.x;
        solid.angle = -solid.angle;
        solid.is_mirrored = !solid.is_mirrored;
    }
    return solid;
}

static bool is_in_line_plans(const Solid *solid) {
    return solid->seen_from != SEEN_FROM_SIDE && solid->medium != MEDIUM_PAINT;
}

// Solids for the side must not change a plan, so they are passed over here.
static int count_plan_solids(const Prop *prop) {
    int count = 0;
    FOR_EACH (const Solid, solid, prop->solids)
        count += is_in_line_plans(solid);
    return count;
}

static const Solid *solid_before(const Prop *prop, const Solid *solid) {
    for (int i = length_of(prop->solids) - 1; i >= 0; i--)
        if ((solid->seen_from == SEEN_FROM_SIDE ||
             AT(prop->solids, Solid, i).seen_from != SEEN_FROM_SIDE) &&
            (solid->medium == MEDIUM_PAINT || AT(prop->solids, Solid, i).medium != MEDIUM_PAINT))
            return &AT(prop->solids, Solid, i);
    return NULL;
}

static bool add_solids(Prop *prop, const Node *node, const SolidLine *read, GError **error) {
    g_autoptr(GArray) solids = read->part
                                   ? prop_solids(read->part, read->part->size,
                                                 count_plan_solids(prop), read->solid.seen_from)
                                   : ARRAY_OF(Solid);
    for (int i = length_of(solids) - 1; i >= 0; i--) {
        Solid *solid = &AT(solids, Solid, i);
        if (read->solid.medium != MEDIUM_ANY && solid->medium != MEDIUM_ANY &&
            solid->medium != read->solid.medium)
            g_array_remove_index(solids, i);
        else
            *solid = placed_part(read, *solid);
    }
    if (!read->part)
        g_array_append_vals(solids, (Solid[]){scaled(read->solid, read->scale)}, 1);
    int steps = (int)read->times[0];
    int turns = (int)read->ring;
    int copies = steps * turns * (1 + read->mirrors);
    if ((gint64)copies * length_of(solids) + length_of(prop->solids) > MOST_SOLIDS)
        return node_fail(node, error, "this passes the limit of %d solids for a prop", MOST_SOLIDS);
    for (int copy = 0; copy < copies; copy++) {
        int lot = is_in_line_plans(&read->solid) ? count_plan_solids(prop)
                                                 : MOST_SOLIDS + length_of(prop->solids);
        FOR_EACH (const Solid, original, solids) {
            Solid solid = repeated(read, *original, copy % steps, copy / steps % turns,
                                   copy >= steps * turns);
            solid.lot = lot;
            solid.percent = (int)read->percent;
            if (is_in_line_plans(&solid))
                prop->height = fmax(prop->height, solid.top);
            g_array_append_val(prop->solids, solid);
        }
    }
    return true;
}

static bool read_solids(CatalogueReader *reader, const Node *entry, Prop *prop, GError **error) {
    const Node *list = node_get(entry, "solids");
    for (int i = 0; i < node_count_as_list(list); i++) {
        const Node *node = node_item_as_list(list, i);
        SolidLine read;
        if (!read_line(reader, node, &read, error))
            return false;
        complete_solid(&read, solid_before(prop, &read.solid));
        if (!add_solids(prop, node, &read, error))
            return false;
        if (read.part && read.part->definition)
            g_array_append_val(prop->parts, read.part);
    }
    return prop->solids->len ||
           node_fail(entry, error, "a prop needs 'solids', such as [box 0.8 0.5 top 0.4 wood]");
}

static bool read_prop_size(const Node *entry, Prop *prop, GError **error) {
    const Node *node = node_get(entry, "size");
    const char *text = "";
    if (!node_read_text(node, &text, error))
        return false;
    char *rest = NULL;
    prop->size.x = prop->size.y = g_ascii_strtod(text, &rest);
    if (*skip_blanks(rest) == 'x')
        prop->size.y = g_ascii_strtod(skip_blanks(rest) + 1, &rest);
    bool is_within = prop->size.x >= 0.05 && prop->size.y >= 0.05 && prop->size.x <= LARGEST_PROP &&
                     prop->size.y <= LARGEST_PROP;
    return (!*rest && is_within) ||
           node_fail(node ? node : entry, error,
                     "a prop needs a 'size' in cells, from 0.05 to %g, as in 0.8x1.5",
                     LARGEST_PROP);
}

// A prop with a symbol's name is that symbol, and takes after it.
static bool read_symbol(const Node *entry, Prop *prop, GError **error) {
    const Node *node = node_get(entry, "symbol");
    const char *name = prop->name;
    if (!node_read_text(node, &name, error))
        return false;
    prop->has_symbol = symbol_find(name, ROLES_ALL, &prop->symbol);
    const SymbolInfo *info = symbol_info(prop->symbol);
    bool is_furniture = symbol_is(prop->symbol, ROLE_SOLID | ROLE_UNDERFOOT) &&
                        prop->symbol != SYMBOL_PERSON && !info->is_terrain && !info->spreads;
    if ((node || prop->has_symbol) && !(prop->has_symbol && is_furniture))
        return node_fail(
            node ? node : entry, error,
            node
                ? "'%s' is not the symbol of a piece of furniture; 'rollmap list symbols' names them"
                : "'%s' is the name of a symbol that is no furniture; give the prop another",
            name);
    prop->spot = prop->has_symbol ? info->spot : SPOT_WALL;
    prop->huddles = prop->has_symbol && info->huddles;
    prop->is_underfoot = prop->has_symbol && symbol_is(prop->symbol, ROLE_UNDERFOOT);
    return true;
}

static bool read_habits(const Node *entry, Prop *prop, GError **error) {
    static const char *const SPOTS[] = {"honour", "centre", "rows", "mid-wall", "corner",
                                        "wall",   "floor",  "hung", NULL};
    static const char *const STRETCHES[] = {"no", "width", "depth", "both", NULL};
    int spot = (int)prop->spot;
    int stretches = 0;
    if (!node_read_choice(node_get(entry, "stands"), "place", SPOTS, &spot, error) ||
        !node_read_choice(node_get(entry, "stretches"), "way to stretch", STRETCHES, &stretches,
                          error) ||
        !node_read_flag(node_get(entry, "underfoot"), &prop->is_underfoot, error) ||
        !node_read_flag(node_get(entry, "channel"), &prop->is_channel, error) ||
        !node_read_flag(node_get(entry, "huddles"), &prop->huddles, error))
        return false;
    prop->is_hung = spot == SPOT_COUNT;
    prop->spot = prop->is_hung ? SPOT_WALL : (Spot)spot;
    prop->stretches[AXIS_X] = stretches & 1;
    prop->stretches[AXIS_Y] = stretches & 2;
    prop->is_underfoot |= prop->is_hung || prop_is_flat(prop);
    if (!prop->has_symbol)
        prop->symbol = prop->is_underfoot ? SYMBOL_RUG : SYMBOL_CRATE;
    return true;
}

static bool read_light(const Node *node, Prop *prop, GError **error) {
    static const char *const KEYS[] = {"colour", "reach", NULL};
    const char *colour = "#ffa850";
    prop->light_reach = node ? 4 : 0;
    return node_check_mapping(node, KEYS, error) &&
           node_read_number(node_get(node, "reach"), 0.5, 40, &prop->light_reach, error) &&
           node_read_text(node_get(node, "colour"), &colour, error) &&
           (colour_parse(colour, &prop->light) ||
            node_fail(node, error, "expected a colour in quotes, such as \"#ffa850\""));
}

static json_t *json_of_node(const Node *node) {
    if (node->kind == NODE_TEXT)
        return json_string(node->text);
    json_t *json = node->kind == NODE_LIST ? json_array() : json_object();
    for (int i = 0; i < node_count(node); i++) {
        if (node->kind == NODE_LIST)
            json_array_append_new(json, json_of_node(node_item(node, i)));
        else
            json_object_set_new(json, node_key(node, i)->text, json_of_node(node_value(node, i)));
    }
    return json;
}

Prop *read_prop(CatalogueReader *reader, const char *name, const Node *node, GError **error) {
    static const char *const KEYS[] = {"size",    "solids",    "symbol", "stands",  "underfoot",
                                       "huddles", "stretches", "light",  "channel", NULL};
    Prop *prop = catalogue_keep(reader, g_new0(Prop, 1));
    prop->name = name;
    prop->solids = catalogue_keep_array(reader, ARRAY_OF(Solid));
    prop->parts = catalogue_keep_array(reader, ARRAY_OF(const Prop *));
    if (!node_check_mapping(node, KEYS, error) || !read_prop_size(node, prop, error) ||
        !read_solids(reader, node, prop, error) || !read_symbol(node, prop, error) ||
        !read_habits(node, prop, error) || !read_light(node_get(node, "light"), prop, error))
        return NULL;
    if (!catalogue_is_builtin(reader)) {
        json_auto_t *json = json_of_node(node);
        char *text = json_dumps(json, JSON_COMPACT);
        prop->definition = catalogue_keep(reader, g_strdup(text));
        free(text);
    }
    return prop;
}
