#include "theme/architecture_theme.h"

#include "base/limits.h"
#include "base/words.h"

enum { LARGEST_HALL_SIDE = 41, SMALLEST_HALL_SIDE = 3, SMALLEST_CAVE_SIDE = 5 };

static const char *const RANK_NAMES[] = {"great", "large", "small", NULL};

// "3" or "2-3".
static bool read_span(const Node *node, int min, int max, Span *span, GError **error) {
    const char *text = NULL;
    if (!node || !node_read_text(node, &text, error))
        return !node;
    g_auto(GStrv) ends = g_strsplit(text ? text : "", "-", 2);
    return (ends[0] && parse_int(g_strstrip(ends[0]), min, max, &span->first) &&
            parse_int(g_strstrip(ends[ends[1] ? 1 : 0]), span->first, max, &span->last)) ||
           node_fail(node, error, "give a number from %d to %d, or a range, as in %d-%d", min, max,
                     min, max);
}

static bool read_box(const Node *node, int least_side, Size *size, GError **error) {
    SizeRange range = {*size, *size};
    if (!node || !node_read_size(node, &range, error))
        return !node;
    *size = range.most;
    return (MIN(size->w, size->h) >= least_side && MAX(size->w, size->h) <= LARGEST_HALL_SIDE) ||
           node_fail(node, error, "give each side from %d to %d cells", least_side,
                     LARGEST_HALL_SIDE);
}

static bool read_part(const Node *node, HallPart *part, GError **error) {
    static const char *const KEYS[] = {"width", "length", "corners", "corner",
                                       "end",   "niches", "pillars", NULL};
    static const char *const CORNER_NAMES[] = {"square", "cut", "round", NULL};
    static const char *const PILLAR_NAMES[] = {"no", "yes", "rock", NULL};
    const Node *length = node_get(node, "length");
    int corners = CORNERS_SQUARE;
    int pillars = PILLARS_NONE;
    part->stretches = length && length->kind == NODE_TEXT && same_word(length->text, "rest");
    bool ok =
        node_check_mapping(node, KEYS, error) &&
        read_span(node_get(node, "width"), 1, 100, &part->width, error) &&
        (part->stretches || read_span(length, 1, LARGEST_HALL_SIDE, &part->length, error)) &&
        node_read_choice(node_get(node, "corners"), "corners", CORNER_NAMES, &corners, error) &&
        node_read_int(node_get(node, "corner"), 1, LARGEST_HALL_SIDE, &part->most_corner, error) &&
        node_read_flag(node_get(node, "end"), &part->is_end, error) &&
        node_read_flag(node_get(node, "niches"), &part->has_niches, error) &&
        node_read_choice(node_get(node, "pillars"), "pillars", PILLAR_NAMES, &pillars, error);
    part->pillars = (HallPillars)pillars;
    part->corners = (HallCorners)corners;
    return ok;
}

// A later part of a name hides an earlier one.
static bool find_part(const GArray *parts, const Node *node, const char *name, HallPart *found,
                      GError **error) {
    g_autofree const char **names = g_new0(const char *, parts->len + 1);
    for (int i = length_of(parts) - 1; i >= 0; i--) {
        *found = AT(parts, HallPart, i);
        names[i] = found->name;
        if (same_word(found->name, name))
            return true;
    }
    return node_fail_unknown(node, "part", name, names, error);
}

// "apse", "apse | chancel" or "maybe porch".
static bool read_bay(const GArray *parts, const Node *node, HallBay *bay, GError **error) {
    static const char MAYBE[] = "maybe ";
    const char *text = "";
    if (!node_read_text(node, &text, error))
        return false;
    bay->is_optional = g_str_has_prefix(text, MAYBE);
    g_auto(GStrv) names = g_strsplit(text + (bay->is_optional ? sizeof MAYBE - 1 : 0), "|", -1);
    bay->choice_count = (int)g_strv_length(names);
    if (bay->choice_count < 1 || bay->choice_count > MOST_HALL_CHOICES)
        return node_fail(node, error, "name 1 to %d parts here, as in 'apse | chancel'",
                         MOST_HALL_CHOICES);
    for (int i = 0; i < bay->choice_count; i++)
        if (!find_part(parts, node, g_strstrip(names[i]), &bay->choices[i], error))
            return false;
    return true;
}

static bool count_items(const Node *list, int most, int *count, GError **error) {
    *count = node_count_as_list(list);
    return *count <= most || node_fail(list, error, "this list takes at most %d", most);
}

static bool read_niche_props(const Catalogue *catalogue, const Node *list, NicheProps *props,
                             GError **error) {
    if (!count_items(list, MOST_NICHE_PROPS, &props->count, error))
        return false;
    for (int i = 0; i < props->count; i++) {
        const Node *item = node_item_as_list(list, i);
        const char *name = "";
        if (!node_read_text(item, &name, error))
            return false;
        props->choices[i] = catalogue_find(catalogue, SECTION_PROPS, name);
        if (!props->choices[i])
            return catalogue_fail_unknown(catalogue, SECTION_PROPS, item, name, error);
    }
    return true;
}

static bool read_room_names(const Node *list, HallPattern *hall, GError **error) {
    if (!count_items(list, MOST_HALL_ROOMS, &hall->room_count, error))
        return false;
    for (int i = 0; i < hall->room_count; i++) {
        hall->rooms[i] = "";
        if (!node_read_text(node_item_as_list(list, i), &hall->rooms[i], error))
            return false;
    }
    return true;
}

static bool read_shapes(const Node *list, unsigned *shapes, GError **error) {
    *shapes = node_count_as_list(list) ? 0 : 1U << SHAPE_RECT;
    for (int i = 0; i < node_count_as_list(list); i++) {
        Shape shape = SHAPE_RECT;
        if (!node_read_shape(node_item_as_list(list, i), &shape, error))
            return false;
        *shapes |= 1U << shape;
    }
    return true;
}

static bool has_rock_pillars(const HallPattern *hall) {
    for (int bay = 0; bay < hall->bay_count; bay++)
        for (int i = 0; i < hall->bays[bay].choice_count; i++)
            if (hall->bays[bay].choices[i].pillars == PILLARS_OF_ROCK)
                return true;
    return false;
}

static bool read_hall(const GArray *parts, const Catalogue *catalogue, const Node *node,
                      HallPattern *hall, GError **error) {
    static const char *const KEYS[] = {"rank",     "shapes", "sizes", "parts", "niches",
                                       "interior", "rooms",  "hewn",  NULL};
    const Node *sizes = node_get(node, "sizes");
    const Node *bays = node_get(node, "parts");
    int rank = RANK_GREAT;
    if (!node_check_mapping(node, KEYS, error) ||
        !node_read_choice(node_get(node, "rank"), "rank", RANK_NAMES, &rank, error) ||
        !read_shapes(node_get(node, "shapes"), &hall->shapes, error) ||
        !read_room_names(node_get(node, "rooms"), hall, error) ||
        !node_read_flag(node_get(node, "hewn"), &hall->is_hewn, error) ||
        !count_items(sizes, MOST_HALL_SIZES, &hall->size_count, error) ||
        !count_items(bays, MOST_HALL_PARTS, &hall->bay_count, error) ||
        !read_niche_props(catalogue, node_get(node, "niches"), &hall->niches, error) ||
        !node_read_interior(node_get(node, "interior"), catalogue, &hall->interior, error))
        return false;
    hall->rank = (RoomRank)rank;
    for (int i = 0; i < hall->bay_count; i++)
        if (!read_bay(parts, node_item_as_list(bays, i), &hall->bays[i], error))
            return false;
    for (int i = 0; i < hall->size_count; i++)
        if (!read_box(node_item_as_list(sizes, i), SMALLEST_HALL_SIDE, &hall->sizes[i], error))
            return false;
    if (!hall->is_hewn && has_rock_pillars(hall))
        return node_fail(node, error, "a hall with pillars of rock needs 'hewn: yes'");
    if (!hall->bay_count)
        return node_fail(node, error, "this hall needs 'parts', as in [nave, apse]");
    return hall->size_count || hall->rank == RANK_SMALL ||
           node_fail(node, error, "a %s hall needs 'sizes', as in [11x15]", RANK_NAMES[rank]);
}

static bool read_parts_and_halls(ArchitectureTheme *architecture, const Tables *tables,
                                 const Node *node, GError **error) {
    const Node *parts = node_get(node, "parts");
    const Node *halls = node_get(node, "halls");
    if (!node_check_mapping(parts, NULL, error) || !node_check_mapping(halls, NULL, error))
        return false;
    for (int i = 0; i < node_count(parts); i++) {
        HallPart part = {.name = node_key(parts, i)->text, .width = {100, 100}};
        if (!read_part(node_value(parts, i), &part, error))
            return false;
        g_array_append_val(architecture->parts, part);
    }
    if (halls)
        g_array_set_size(architecture->halls, 0);
    for (int i = 0; i < node_count(halls); i++) {
        HallPattern hall = {.name = node_key(halls, i)->text};
        if (!read_hall(architecture->parts, catalogue_in(tables_catalogue(tables)),
                       node_value(halls, i), &hall, error))
            return false;
        g_array_append_val(architecture->halls, hall);
    }
    return true;
}

static bool read_ladder(ArchitectureTheme *architecture, const Node *node, GError **error) {
    static const char *const RANK_KEYS[] = {"great", "large", NULL};
    static const char *const KEYS[] = {"every", "cave", NULL};
    if (!node_check_mapping(node, RANK_KEYS, error))
        return false;
    for (RoomRank rank = RANK_GREAT; rank < RANK_SMALL; rank++) {
        const Node *rung = node_get(node, RANK_NAMES[rank]);
        if (!node_check_mapping(rung, KEYS, error) ||
            !node_read_int(node_get(rung, "every"), 0, LIMIT_SPACES, &architecture->rooms_per[rank],
                           error) ||
            !read_box(node_get(rung, "cave"), SMALLEST_CAVE_SIDE, &architecture->cave_boxes[rank],
                      error))
            return false;
    }
    return true;
}

bool architecture_theme_read(ArchitectureTheme *architecture, const Tables *tables,
                             const Node *node, GError **error) {
    // The habits come first, in their order.
    static const char *const KEYS[] = {"shaped-rooms", "suites", "wings",     "junctions", "steps",
                                       "alcoves",      "arches", "ladder",    "main-way",  "niches",
                                       "parts",        "halls",  "wide-ways", NULL};
    if (!architecture->parts) {
        architecture->parts = ARRAY_OF(HallPart);
        architecture->halls = ARRAY_OF(HallPattern);
    }
    if (!node)
        return true;
    architecture->is_plain = node->kind == NODE_TEXT && same_word(node->text, "none");
    if (architecture->is_plain)
        return true;
    if (!node_check_mapping(node, KEYS, error))
        return false;
    for (Habit habit = 0; habit < HABIT_COUNT; habit++)
        if (!node_read_int(node_get(node, KEYS[habit]), 0, 100, &architecture->percents[habit],
                           error))
            return false;
    const Node *niches = node_get(node, "niches");
    const Node *ways = node_get(node, "wide-ways");
    return (!niches || read_niche_props(catalogue_in(tables_catalogue(tables)), niches,
                                        &architecture->niches, error)) &&
           (!ways || node_read_interior(ways, catalogue_in(tables_catalogue(tables)),
                                        &architecture->ways, error)) &&
           read_ladder(architecture, node_get(node, "ladder"), error) &&
           read_span(node_get(node, "main-way"), 1, LIMIT_WAY_WIDTH, &architecture->main_width,
                     error) &&
           read_parts_and_halls(architecture, tables, node, error);
}

void architecture_theme_clear(ArchitectureTheme *architecture) {
    g_clear_pointer(&architecture->parts, g_array_unref);
    g_clear_pointer(&architecture->halls, g_array_unref);
}
