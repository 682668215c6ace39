#include "theme/room_lookup.h"

#include "base/words.h"

#include <string.h>

static GArray *list_all(const Theme *theme) {
    GArray *all = ARRAY_OF(RoomType);
    if (theme->dungeon.node)
        FOR_EACH (const SectionKind, section_kind, theme->dungeon.section_kinds)
            append_all(all, section_kind->rooms);
    for (int i = 0; theme->tunnels.node && i < TUNNEL_ROOM_FACES; i++)
        append_all(all, theme->tunnels.rooms[i]);
    for (int role = 0; theme->dungeon.node && role < PLOT_COUNT; role++)
        append_all(all, theme->dungeon.roles[role]);
    if (theme->dungeon.node)
        append_all(all, theme->dungeon.prize_puzzles);
    if (theme->cluster.node) {
        g_array_append_vals(all, &theme->cluster.rooms[1], FACE_COUNT);
        g_array_append_val(all, theme->cluster.courtyard);
    }
    for (int i = 0; theme->building.node && i < length_of(theme->building.rooms); i++)
        g_array_append_val(all, programme_room(&theme->building, i)->type);
    if (theme->cluster.cellars)
        append_all(all, theme->cluster.cellars);
    if (theme->cluster.upstairs)
        append_all(all, theme->cluster.upstairs);
    if (theme->cluster.letter_dice)
        g_array_append_vals(all, theme->cluster.letter_rooms, LETTER_COUNT);
    for (int i = 0; theme->ruin.node && i < RUIN_SPACE_COUNT; i++)
        append_all(all, theme->ruin.spaces[i]);
    return all;
}

GArray *theme_room_types(const Theme *theme, bool each_name_once) {
    g_autoptr(GArray) all = list_all(theme);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GArray *types = ARRAY_OF(RoomType);
    FOR_EACH (const RoomType, type, all)
        if (type->name && (g_hash_table_add(names, g_strdup(type->name->text)) || !each_name_once))
            g_array_append_val(types, *type);
    return types;
}

// Whether all the words of `part` stand together in `whole`. Both are slugs.
static bool has_words(const char *whole, const char *part) {
    g_autofree char *outer = g_strconcat("-", whole, "-", NULL);
    g_autofree char *inner = g_strconcat("-", part, "-", NULL);
    return *part && strstr(outer, inner);
}

GArray *theme_room_types_named(const Theme *theme, const char *name) {
    g_autoptr(GArray) all = theme_room_types(theme, false);
    GArray *types = ARRAY_OF(RoomType);
    g_autofree char *wanted = word_slug(name);
    for (int is_loose = 0; !types->len && is_loose < 2; is_loose++) {
        FOR_EACH (const RoomType, type, all) {
            g_autofree char *own = word_slug(type->name->text);
            bool is_within = has_words(wanted, own);
            bool is_around = has_words(own, wanted);
            if (is_loose ? is_within || is_around : is_within && is_around)
                g_array_append_val(types, *type);
        }
    }
    return types;
}

// "Throne room (climax)" is a throne room.
static bool has_name(const RoomType *type, const char *name) {
    const char *own = type->name->text;
    g_autofree char *plain = g_strndup(own, strcspn(own, "("));
    return same_word(g_strstrip(plain), name) || same_word(own, name);
}

void furnish_by_name(const Theme *theme, const Catalogue *catalogue, Random *random, Space *room) {
    const char *name = room->identity.name;
    room->wish.interior = find_interior_within(catalogue, name);
    // An interior of the graph's own comes before the theme's room.
    if (room->wish.interior != find_interior_within(theme_catalogue(theme), name))
        return;
    g_autoptr(GArray) types = list_all(theme);
    FOR_EACH (const RoomType, type, types) {
        if (!type->name || !has_name(type, name))
            continue;
        room->wish.interior = room_type_interior(type, catalogue);
        furnishings_roll(type->entry.furnishings, random, room->wish.furnishings);
        FOR_EACH (Furnishing, furnishing, room->wish.furnishings)
            *furnishing = (Furnishing){.symbol = furnishing->symbol,
                                       .prop = furnishing->prop,
                                       .secret = furnishing->secret,
                                       .fills = furnishing->fills,
                                       .is_spare = true};
        return;
    }
}

const Catalogue *theme_catalogue(const Theme *theme) {
    return catalogue_in(theme ? tables_catalogue(theme->tables) : NULL);
}
