#include "generate/letters.h"

Lettering letters_roll(const ClusterTheme *theme, Cube cube, Random *random) {
    const Node *dice = theme->letter_dice;
    const char *faces =
        node_item_as_list(dice, random_below(random, node_count_as_list(dice)))->text;
    Lettering lettering = {{g_ascii_toupper(faces[cube.top - 1])}};
    FOR_SIDES (side)
        lettering.text[1 + side] = g_ascii_toupper(faces[cube.sides[side] - 1]);
    return lettering;
}

static bool is_plain_kind(Symbol kind) {
    return kind == SYMBOL_DOOR || kind == SYMBOL_TRAIL;
}

// A letter that bars the way wins. Otherwise the earlier one that names a kind gives it, and each
// adds its lock, trap or secrecy.
WallResult letters_read_pair(const ClusterTheme *theme, char one, char other) {
    WallResult first = theme->letter_walls[MIN(one, other) - 'A'];
    WallResult second = theme->letter_walls[MAX(one, other) - 'A'];
    if (first.kind != WALL_WAY || second.kind != WALL_WAY)
        return first.kind != WALL_WAY ? first : second;
    WallResult both = is_plain_kind(first.way.kind) ? second : first;
    both.trap = first.trap ? first.trap : second.trap;
    both.way.lock = MAX(first.way.lock, second.way.lock);
    both.way.trapped = first.way.trapped || second.way.trapped;
    both.way.secret = first.way.secret || second.way.secret;
    bool can_shut = both.way.kind == SYMBOL_DOUBLE_DOOR || both.way.kind == SYMBOL_PORTCULLIS;
    if ((way_needs_door(both.way) && !can_shut) || both.way.secret)
        both.way.kind = theme->is_country ? SYMBOL_TRAIL : SYMBOL_DOOR;
    return both;
}
