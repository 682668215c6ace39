#include "theme/dungeon_theme.h"

#include "base/words.h"
#include "parse/chain.h"

const char *const PLOT_NAMES[] = {"guardian", "puzzle", "setback", "climax", "reward", NULL};

static void clear_section_kind(SectionKind *section_kind) {
    g_array_unref(section_kind->rooms);
    g_array_unref(section_kind->doors);
}

static void clear_pattern(Pattern *pattern) {
    g_array_unref(pattern->links);
    g_array_unref(pattern->rim);
}

static bool is_none(const Node *node) {
    return node->kind == NODE_TEXT && same_word(node->text, "none");
}

static bool read_section_kind(SectionKind *section_kind, Tables *tables, const Node *node,
                              GError **error) {
    static const char *const KEYS[] = {"rooms", "doors", NULL};
    return node_check_mapping(node, KEYS, error) &&
           room_types_read(tables, node_get(node, "rooms"), section_kind->rooms, error) &&
           doors_read(node_get(node, "doors"), section_kind->doors, error) &&
           (section_kind->rooms->len || node_fail(node, error, "this section needs 'rooms'"));
}

static bool read_section_kinds(DungeonTheme *dungeon, Tables *tables, const Node *node,
                               GError **error) {
    for (int i = 0; i < node_count(node); i++) {
        const char *name = node_key(node, i)->text;
        for (int old = length_of(dungeon->section_kinds) - 1; old >= 0; old--)
            if (same_word(AT(dungeon->section_kinds, SectionKind, old).name, name))
                g_array_remove_index(dungeon->section_kinds, old);
        if (is_none(node_value(node, i)))
            continue;
        SectionKind section_kind = {
            .name = name, .rooms = ARRAY_OF(RoomType), .doors = ARRAY_OF(Way)};
        g_array_append_val(dungeon->section_kinds, section_kind);
        if (!read_section_kind(&section_kind, tables, node_value(node, i), error))
            return false;
    }
    return true;
}

static bool add_pattern_link(Pattern *pattern, const TypedLink *typed, GError **error) {
    PatternLink link = {.way = typed->way};
    if (!parse_int(typed->from, 1, LARGEST_PATTERN, &link.from) ||
        !parse_int(typed->to, 1, LARGEST_PATTERN, &link.to) || link.from == link.to)
        return node_fail(typed->node, error,
                         "a pattern links two different rooms, numbered from 1 to %d",
                         LARGEST_PATTERN);
    pattern->room_count = MAX(pattern->room_count, MAX(link.from, link.to));
    link.from--;
    link.to--;
    link.is_plain = link.way.kind == SYMBOL_DOOR && !way_needs_door(link.way) && !link.way.secret &&
                    !link.way.one_way;
    g_array_append_val(pattern->links, link);
    return true;
}

// Wherever a party comes in, it must be able to get everywhere.
static bool has_way_back(const Pattern *pattern) {
    bool leads[LARGEST_PATTERN][LARGEST_PATTERN] = {{false}};
    FOR_EACH (const PatternLink, link, pattern->links) {
        leads[link->from][link->to] = true;
        leads[link->to][link->from] |= !link->way.one_way;
    }
    int count = pattern->room_count;
    for (int via = 0; via < count; via++)
        for (int pair = 0; pair < count * count; pair++)
            leads[pair / count][pair % count] |=
                leads[pair / count][via] && leads[via][pair % count];
    for (int room = 1; room < count; room++)
        if (!leads[0][room] || !leads[room][0])
            return false;
    return true;
}

static bool read_pattern(Pattern *pattern, const Node *node, GError **error) {
    static const char *const KEYS[] = {"links", "rim", NULL};
    const Node *links = node_get(node, "links");
    const Node *rim = node_get(node, "rim");
    g_autoptr(GArray) typed = typed_links_new();
    if (!node_check_mapping(node, KEYS, error))
        return false;
    for (int i = 0; i < node_count_as_list(links); i++)
        if (!read_chain(node_item_as_list(links, i), typed, error))
            return false;
    FOR_EACH (const TypedLink, link, typed)
        if (!add_pattern_link(pattern, link, error))
            return false;
    int count = pattern->room_count;
    if (count < SMALLEST_PATTERN || length_of(typed) < count || length_of(typed) > 3 * count ||
        !has_way_back(pattern))
        return node_fail(
            node, error,
            "a pattern has %d to %d rooms, a loop, at most three links for each room, and a way from each room to every other",
            SMALLEST_PATTERN, LARGEST_PATTERN);
    for (int i = 0; i < (node_count_as_list(rim) ? node_count_as_list(rim) : count); i++) {
        int room = i + 1;
        if (node_count_as_list(rim) &&
            !node_read_int(node_item_as_list(rim, i), 1, count, &room, error))
            return false;
        append_int(pattern->rim, room - 1);
    }
    return true;
}

static bool read_patterns(DungeonTheme *dungeon, const Node *node, GError **error) {
    for (int i = 0; i < node_count(node); i++) {
        const char *name = node_key(node, i)->text;
        for (int old = length_of(dungeon->patterns) - 1; old >= 0; old--)
            if (same_word(AT(dungeon->patterns, Pattern, old).name, name))
                g_array_remove_index(dungeon->patterns, old);
        if (is_none(node_value(node, i)))
            continue;
        Pattern pattern = {.name = name, .links = ARRAY_OF(PatternLink), .rim = ARRAY_OF(int)};
        bool ok = read_pattern(&pattern, node_value(node, i), error);
        g_array_append_val(dungeon->patterns, pattern);
        if (!ok)
            return false;
    }
    return true;
}

static void start(DungeonTheme *dungeon) {
    dungeon->section_kinds = ARRAY_OF(SectionKind);
    g_array_set_clear_func(dungeon->section_kinds, (GDestroyNotify)clear_section_kind);
    dungeon->patterns = ARRAY_OF(Pattern);
    g_array_set_clear_func(dungeon->patterns, (GDestroyNotify)clear_pattern);
    for (PlotRole role = 0; role < PLOT_COUNT; role++)
        dungeon->roles[role] = ARRAY_OF(RoomType);
    dungeon->prize_puzzles = ARRAY_OF(RoomType);
}

static bool read_roles(DungeonTheme *dungeon, Tables *tables, const Node *roles, GError **error) {
    const char *keys[PLOT_COUNT + 2] = {[PLOT_COUNT] = "prize-puzzle"};
    for (PlotRole role = 0; role < PLOT_COUNT; role++)
        keys[role] = PLOT_NAMES[role];
    bool ok = node_check_mapping(roles, keys, error);
    for (PlotRole role = 0; ok && role < PLOT_COUNT; role++)
        ok = room_types_read(tables, node_get(roles, keys[role]), dungeon->roles[role], error);
    // A theme with puzzles of its own does not want those of the one that it extends.
    if (ok && node_get(roles, PLOT_NAMES[PLOT_PUZZLE]))
        g_array_set_size(dungeon->prize_puzzles, 0);
    return ok && room_types_read(tables, node_get(roles, keys[PLOT_COUNT]), dungeon->prize_puzzles,
                                 error);
}

bool dungeon_theme_read(DungeonTheme *dungeon, Tables *tables, const Node *node, GError **error) {
    static const char *const KEYS[] = {"sections", "patterns", "roles", "stock", NULL};
    if (!node)
        return true;
    if (!dungeon->section_kinds)
        start(dungeon);
    dungeon->node = node;
    const Node *sections = node_get(node, "sections");
    const Node *patterns = node_get(node, "patterns");
    const Node *roles = node_get(node, "roles");
    const Node *stock = node_get(node, "stock");
    if (!node_check_mapping(node, KEYS, error) || !node_check_mapping(sections, NULL, error) ||
        !node_check_mapping(patterns, NULL, error) ||
        !read_section_kinds(dungeon, tables, sections, error) ||
        !read_patterns(dungeon, patterns, error) || !read_roles(dungeon, tables, roles, error))
        return false;
    return !stock || (check_entry_keys(stock, error) &&
                      tables_read_entry(tables, stock, &dungeon->stock, error));
}

bool dungeon_theme_check(const DungeonTheme *dungeon, GError **error) {
    if (!dungeon->node)
        return true;
    const char *missing = !dungeon->section_kinds->len ? "sections"
                          : !dungeon->patterns->len    ? "patterns"
                                                       : NULL;
    for (PlotRole role = 0; !missing && role < PLOT_COUNT; role++)
        missing = dungeon->roles[role]->len ? NULL : PLOT_NAMES[role];
    return !missing ||
           node_fail(dungeon->node, error,
                     "'dungeon' lacks '%s'; add it, or start the theme with 'extend: dungeon'",
                     missing);
}

void dungeon_theme_clear(DungeonTheme *dungeon) {
    if (!dungeon->section_kinds)
        return;
    g_array_unref(dungeon->section_kinds);
    g_array_unref(dungeon->patterns);
    g_array_unref(dungeon->prize_puzzles);
    for (PlotRole role = 0; role < PLOT_COUNT; role++)
        g_array_unref(dungeon->roles[role]);
}
