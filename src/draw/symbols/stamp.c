#include "draw/symbols/stamp.h"

// The signs that stand for a state of a door.
static const struct {
    Symbol sign;
    Way way;
} DOOR_STATES[] = {
    {.sign = SYMBOL_LOCKED, .way.lock = LOCK_PLAIN},
    {.sign = SYMBOL_HEAVY_LOCK, .way.lock = LOCK_HEAVY},
    {.sign = SYMBOL_SEALED, .way.lock = LOCK_SEALED},
    {.sign = SYMBOL_TRAPPED, .way.trapped = true},
    {.sign = SYMBOL_SECRET, .way.secret = true},
    {.sign = SYMBOL_ONE_WAY, .way.one_way = true},
};

Stamp stamp_sample(Symbol symbol, Vec centre) {
    Size size = symbol_footprint(symbol, SIDE_SOUTH);
    Stamp stamp = {.symbol = symbol,
                   .centre = centre,
                   .facing = SIDE_SOUTH,
                   .width = MIN(size.w, 2),
                   .depth = size.h,
                   .is_flight = symbol_is(symbol, ROLE_FLIGHT),
                   .leads_up = symbol != SYMBOL_SHAFT,
                   .leads_down = symbol == SYMBOL_SHAFT};
    for (int i = 0; i < COUNT_OF(DOOR_STATES); i++) {
        if (DOOR_STATES[i].sign == symbol) {
            stamp.symbol = SYMBOL_DOOR;
            stamp.way = DOOR_STATES[i].way;
        }
    }
    if (symbol == SYMBOL_STAIRS || symbol == SYMBOL_WATER || symbol == SYMBOL_COLLAPSE)
        stamp.width = stamp.depth = 1;
    if (stamp.depth > 1)
        stamp.facing = SIDE_EAST;
    if (stamp_is_on_wall(&stamp))
        stamp.facing = SIDE_NORTH;
    return stamp;
}

bool stamp_is_on_wall(const Stamp *stamp) {
    return symbol_is(stamp->symbol, ROLES_OPENING | ROLE_PARTITION);
}

bool stamp_is_ground(const Stamp *stamp) {
    const SymbolInfo *info = symbol_info(stamp->symbol);
    bool is_line = info->is_border && stamp->is_in_country && stamp->symbol != SYMBOL_FORD &&
                   stamp->symbol != SYMBOL_BRIDGE && !way_needs_door(stamp->way);
    return !stamp->is_on_porch && !stamp->is_gate &&
           ((info->is_terrain && !stamp->is_mark && stamp->width * stamp->depth > 1) ||
            ((stamp->symbol == SYMBOL_OPEN || (stamp->symbol == SYMBOL_WATER && !stamp->is_mark) ||
              is_line) &&
             !stamp->way.secret));
}

bool stamp_needs_wall(const Stamp *stamp) {
    return stamp_is_on_wall(stamp) && stamp->symbol != SYMBOL_LEDGE &&
           !symbol_info(stamp->symbol)->is_border &&
           (stamp->symbol != SYMBOL_OPEN || stamp->way.secret);
}

bool has_door_leaf(const Stamp *stamp) {
    return (stamp->symbol == SYMBOL_DOOR || stamp->symbol == SYMBOL_DOUBLE_DOOR) &&
           !stamp->way.secret;
}

Box stamp_box(const Stamp *stamp) {
    if (stamp->is_slanted)
        return box_around(stamp->centre, 1, 1);
    if (stamp->swing) {
        double length =
            stamp->symbol == SYMBOL_DOUBLE_DOOR ? fmin(stamp->width / 2, 1) : fmin(stamp->width, 1);
        Vec middle = vec_move(stamp->centre, stamp->facing, stamp->swing * 0.3 * length);
        double reach = 0.8 * length;
        return side_is_east_or_west(stamp->facing) ? box_around(middle, reach, stamp->width - 0.2)
                                                   : box_around(middle, stamp->width - 0.2, reach);
    }
    double width = stamp->width - 0.12;
    double depth = stamp->depth - 0.12;
    if (stamp_is_on_wall(stamp)) {
        bool reaches = stamp->way.secret || symbol_info(stamp->symbol)->is_border ||
                       stamp->way.one_way || stamp->symbol == SYMBOL_DROP ||
                       stamp->symbol == SYMBOL_LEDGE || stamp->symbol == SYMBOL_CONCEALED ||
                       (way_needs_door(stamp->way) && !has_door_leaf(stamp));
        depth = stamp->symbol == SYMBOL_OPEN && !reaches ? 0 : reaches ? 0.96 : 0.4;
    }
    return side_is_east_or_west(stamp->facing) ? box_around(stamp->centre, depth, width)
                                               : box_around(stamp->centre, width, depth);
}

// Traps are hidden by nature, and look it already.
bool stamp_is_dashed(const Stamp *stamp) {
    return stamp->way.secret && !stamp_is_on_wall(stamp) && stamp->symbol != SYMBOL_COVERED_PIT &&
           stamp->symbol != SYMBOL_TRAP;
}

void stamp_list_symbols(const Stamp *stamp, SymbolSet *symbols) {
    bool is_replaced = stamp->symbol == SYMBOL_OPEN || stamp->symbol == SYMBOL_WALL;
    for (int i = 0; stamp_is_on_wall(stamp) && i < COUNT_OF(DOOR_STATES); i++) {
        Way state = DOOR_STATES[i].way;
        Way way = stamp->way;
        way.secret &= stamp->symbol != SYMBOL_CONCEALED;
        if ((state.lock && state.lock == way.lock) || (state.trapped && way.trapped) ||
            (state.secret && way.secret) || (state.one_way && way.one_way)) {
            symbols->has[DOOR_STATES[i].sign] = true;
            is_replaced |= stamp->symbol == SYMBOL_DOOR || way.secret;
        }
    }
    symbols->has[stamp->symbol] |= !is_replaced;
    symbols->has[SYMBOL_HIDDEN] |= stamp_is_dashed(stamp);
}

Stroke stamp_span(const Stamp *stamp) {
    double aside = stamp->is_slanted ? 0.5 : stamp->width / 2;
    double ahead = stamp->is_slanted ? -0.5 : 0;
    Side along = side_turn(stamp->facing, 1);
    return (Stroke){vec_move(vec_move(stamp->centre, along, -aside), stamp->facing, -ahead),
                    vec_move(vec_move(stamp->centre, along, aside), stamp->facing, ahead)};
}
