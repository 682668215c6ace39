#include "prop/group_read.h"

#include "base/words.h"
#include "prop/word_line.h"

#include <math.h>
#include <string.h>

enum { LARGEST_GROUP = 24, MOST_IN_A_RING = 24, MOST_ITEMS = 40 };

static const LineWord WORDS[] = {
    {"at", 2, offsetof(GroupPiece, at)},
    {"left", 0, offsetof(GroupPiece, from_left)},
    {"right", 0, offsetof(GroupPiece, from_right)},
    {"back", 0, offsetof(GroupPiece, from_back)},
    {"front", 0, offsetof(GroupPiece, from_front)},
    {"turn", 1, offsetof(GroupPiece, angle)},
    {"vary", 1, offsetof(GroupPiece, vary)},
    {"jitter", 1, offsetof(GroupPiece, jitter)},
    {"chance", 1, offsetof(GroupPiece, percent)},
    {"on", 1, offsetof(GroupPiece, height)},
    {"every", 1, offsetof(GroupPiece, every)},
    {"margin", 1, offsetof(GroupPiece, margin)},
    {"rows", 1, offsetof(GroupPiece, rows)},
    {"span", 1, offsetof(GroupPiece, span)},
    {"deep", 1, offsetof(GroupPiece, deep)},
    {"halves", 1, offsetof(GroupPiece, halves)},
    {"ring", 2, offsetof(GroupPiece, ring)},
    {"mirror", 0, offsetof(GroupPiece, mirrors)},
    {"dressing", 0, offsetof(GroupPiece, is_dressing)},
    {0},
};

// The names in "barrel|crate|sack"; or NULL if there are too many.
static char **split_choices(const Node *node, const char *text, GError **error) {
    g_auto(GStrv) names = g_strsplit_set(text, "|>", -1);
    for (char **name = names; *name; name++)
        g_strstrip(*name);
    if (*names && g_strv_length(names) <= MOST_CHOICES)
        return g_steal_pointer(&names);
    node_fail(node, error, "expected from 1 to %d names, parted by '|'", MOST_CHOICES);
    return NULL;
}

static bool check_piece(const Node *node, const GroupPiece *piece, GError **error) {
    static const double LEAST_PITCH = 0.1;
    if ((piece->every != 0 && piece->every < LEAST_PITCH) ||
        (piece->rows != 0 && piece->rows < LEAST_PITCH))
        return node_fail(node, error, "'every' and 'rows' start at %g", LEAST_PITCH);
    if (piece->span < 0 || piece->deep < 0 || piece->halves < 0 || piece->margin < 0 ||
        piece->height < 0)
        return node_fail(node, error, "'span', 'deep', 'halves', 'margin' and 'on' start at 0");
    return (piece->ring[0] >= 0 && piece->ring[0] <= MOST_IN_A_RING) ||
           node_fail(node, error, "a ring has at most %d pieces", MOST_IN_A_RING);
}

static bool read_piece(CatalogueReader *reader, const Node *node, GroupPiece *piece,
                       GError **error) {
    g_auto(WordLine) line = {0};
    *piece = (GroupPiece){.percent = 100, .span = NAN, .deep = NAN, .halves = NAN};
    g_auto(GStrv) names =
        word_line_start(&line, node, error) ? split_choices(node, line.word, error) : NULL;
    if (!names)
        return false;
    for (; names[piece->choice_count]; piece->choice_count++)
        if (!(piece->choices[piece->choice_count] =
                  catalogue_need(reader, SECTION_PROPS, node, names[piece->choice_count], error)))
            return false;
    if (line.count)
        return node_fail(node, error, "a prop's name takes no numbers; place it with 'at'");
    while (word_line_next(&line, error)) {
        if (!line.word)
            return check_piece(node, piece, error);
        if (!word_line_store(&line, WORDS, NULL, piece, error))
            return false;
    }
    return false;
}

// "3" or "3-6".
static bool parse_range(char *text, int lowest, int highest, int *least, int *most) {
    char *dash = strchr(text, '-');
    if (dash)
        *dash++ = '\0';
    return parse_int(g_strstrip(text), lowest, highest, least) &&
           parse_int(dash ? g_strstrip(dash) : text, *least, highest, most);
}

static bool read_group_size(const Node *entry, SizeRange *size, GError **error) {
    const Node *node = node_get(entry, "size");
    const char *text = "";
    if (!node_read_text(node, &text, error))
        return false;
    g_auto(GStrv) sides = g_strsplit(text, "x", -1);
    return (g_strv_length(sides) == 2 &&
            parse_range(sides[0], 1, LARGEST_GROUP, &size->least.w, &size->most.w) &&
            parse_range(sides[1], 1, LARGEST_GROUP, &size->least.h, &size->most.h)) ||
           node_fail(
               node ? node : entry, error,
               "a group needs a 'size' of up to %d whole cells a side, as in 2x2, or 3-6x2 for one that grows with its room",
               LARGEST_GROUP);
}

PropGroup *read_group(CatalogueReader *reader, const char *name, const Node *node, GError **error) {
    static const char *const KEYS[] = {"place", "size", "pieces", "pool", NULL};
    static const char *const PLACES[] = {"wall",  "mid-wall", "corner", "honour", "centre", "nave",
                                         "floor", "water",    "apse",   "aisle",  NULL};
    static const char *const POOLS[] = {"no", "natural", "square", "round", NULL};
    PropGroup *group = catalogue_keep(reader, g_new0(PropGroup, 1));
    int place = PLACE_WALL;
    int pool = POOL_NONE;
    if (!node_check_mapping(node, KEYS, error) ||
        !node_read_choice(node_get(node, "place"), "place", PLACES, &place, error) ||
        !node_read_choice(node_get(node, "pool"), "pool", POOLS, &pool, error) ||
        !read_group_size(node, &group->size, error))
        return NULL;
    group->name = name;
    group->place = (GroupPlace)place;
    group->pool = (GroupPool)pool;
    group->pieces = catalogue_keep_array(reader, ARRAY_OF(GroupPiece));
    const Node *pieces = node_get(node, "pieces");
    g_array_set_size(group->pieces, node_count_as_list(pieces));
    for (int i = 0; i < length_of(group->pieces); i++)
        if (!read_piece(reader, node_item_as_list(pieces, i), &AT(group->pieces, GroupPiece, i),
                        error))
            return NULL;
    return group->pieces->len ||
                   node_fail(node, error, "a group needs 'pieces', such as [bed at 0 0.8]")
               ? group
               : NULL;
}

// A prop alone, where it likes to stand.
static const PropGroup *group_of_prop(CatalogueReader *reader, const Prop *prop) {
    static const GroupPlace PLACES[SPOT_COUNT] = {
        [SPOT_HONOUR] = PLACE_HONOUR,     [SPOT_CENTRE] = PLACE_CENTRE, [SPOT_ROWS] = PLACE_FLOOR,
        [SPOT_MID_WALL] = PLACE_MID_WALL, [SPOT_CORNER] = PLACE_CORNER, [SPOT_WALL] = PLACE_WALL,
        [SPOT_OPEN_FLOOR] = PLACE_FLOOR};
    PropGroup *group = catalogue_keep(reader, g_new0(PropGroup, 1));
    Size size = prop_footprint(prop, SIDE_SOUTH);
    *group = (PropGroup){.name = prop->name,
                         .place = PLACES[prop->spot],
                         .size = {size, size},
                         .pieces = catalogue_keep_array(reader, ARRAY_OF(GroupPiece))};
    GroupPiece piece = {.choices = {prop},
                        .choice_count = 1,
                        .percent = 100,
                        .span = NAN,
                        .deep = NAN,
                        .halves = NAN,
                        .from_left = group->place == PLACE_CORNER};
    if (group->place < PLACE_CENTRE)
        piece.at =
            (Vec){piece.from_left ? prop->size.x / 2 + WALL_GAP : 0, prop->size.y / 2 + WALL_GAP};
    piece.vary = group->place == PLACE_FLOOR ? 25 : 0;
    g_array_append_val(group->pieces, piece);
    return group;
}

// "bar", "2-4 round-table", "long-bar>bar" or "many cask|crate-stack".
static bool read_item(CatalogueReader *reader, const Node *node, bool is_clutter,
                      InteriorItem *item, GError **error) {
    const char *text = "";
    if (!node_read_text(node, &text, error))
        return false;
    *item = (InteriorItem){
        .least = 1, .most = 1, .fills = !is_clutter && g_str_has_prefix(text, "many ")};
    g_autofree char *count =
        g_strndup(text, item->fills || g_ascii_isdigit(*text) ? strcspn(text, " ") : 0);
    text += strlen(count);
    if (*count && !item->fills &&
        !parse_range(count, 0, MOST_OF_A_FURNISHING, &item->least, &item->most))
        return node_fail(node, error, "a count is from 0 to %d, as in '2 sack' or '1-3 sack'",
                         MOST_OF_A_FURNISHING);
    item->is_ordered = strchr(text, '>') != NULL;
    if (item->is_ordered && strchr(text, '|'))
        return node_fail(
            node, error,
            "part the names by '|' for any one, or by '>' for the first that fits; not both");
    g_auto(GStrv) names = split_choices(node, text, error);
    for (int i = 0; names && names[i]; item->choice_count = ++i) {
        bool is_prop = is_clutter || (!catalogue_will_have(reader, SECTION_GROUPS, names[i]) &&
                                      catalogue_will_have(reader, SECTION_PROPS, names[i]));
        const void *entry =
            catalogue_need(reader, is_prop ? SECTION_PROPS : SECTION_GROUPS, node, names[i], error);
        if (!entry)
            return false;
        item->props[i] = is_prop ? entry : NULL;
        if (!is_clutter)
            item->groups[i] = is_prop ? group_of_prop(reader, entry) : entry;
    }
    return names != NULL;
}

static GArray *read_items(CatalogueReader *reader, const Node *list, bool is_clutter,
                          GError **error) {
    GArray *items = catalogue_keep_array(reader, ARRAY_OF(InteriorItem));
    if (node_count_as_list(list) > MOST_ITEMS) {
        node_fail(list, error, "this list passes the limit of %d entries", MOST_ITEMS);
        return NULL;
    }
    g_array_set_size(items, node_count_as_list(list));
    for (int i = 0; i < length_of(items); i++)
        if (!read_item(reader, node_item_as_list(list, i), is_clutter, &AT(items, InteriorItem, i),
                       error))
            return NULL;
    return items;
}

static bool read_grand(CatalogueReader *reader, const Node *node, Interior *interior,
                       GError **error) {
    const char *name = NULL;
    return node_read_text(node, &name, error) &&
           (!name ||
            (interior->grand = catalogue_need(reader, SECTION_INTERIORS, node, name, error)));
}

Interior *read_interior(CatalogueReader *reader, const char *name, const Node *node,
                        GError **error) {
    static const char *const KEYS[] = {"floor", "formal",   "groups", "clutter",
                                       "grand", "open-air", NULL};
    Interior *interior = catalogue_keep(reader, g_new0(Interior, 1));
    interior->name = name;
    // A plain name makes this another name for that interior.
    if (node->kind == NODE_TEXT) {
        const Interior *same = catalogue_need(reader, SECTION_INTERIORS, node, node->text, error);
        if (same)
            *interior = *same;
        return same ? interior : NULL;
    }
    int flooring = FLOORING_PLAIN;
    bool ok =
        node_check_mapping(node, KEYS, error) &&
        node_read_choice(node_get(node, "floor"), "floor", FLOORING_NAMES, &flooring, error) &&
        node_read_flag(node_get(node, "formal"), &interior->is_formal, error) &&
        node_read_flag(node_get(node, "open-air"), &interior->is_open_air, error) &&
        read_grand(reader, node_get(node, "grand"), interior, error) &&
        (interior->groups = read_items(reader, node_get(node, "groups"), false, error)) &&
        (interior->clutter = read_items(reader, node_get(node, "clutter"), true, error));
    interior->flooring = (Flooring)flooring;
    return ok ? interior : NULL;
}
