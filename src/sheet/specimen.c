#include "sheet/specimen.h"

#include "draw/symbols/stamp.h"
#include "sheet/specimen_tray.h"

enum {
    COLUMNS = 15,
    PITCH = 5,
    SLANTED_PITCH = 8,
    ROOM_WIDTH = 3,
    ROOM_DEPTH = 2,
    LARGE_PITCH = 9,
    LARGE_SIDE = 7
};

static Rect add_small_room(Tray *tray, const char *name) {
    return tray_add_room(tray, name, (Figure){.size = {ROOM_WIDTH, ROOM_DEPTH}},
                         (Size){PITCH, PITCH});
}

static void add_symbol(Tray *tray, const Phrases *phrases, Symbol symbol) {
    Rect room = add_small_room(tray, phrase(phrases, "symbols.%s", symbol_name(symbol)));
    Stamp sample = stamp_sample(symbol, (Vec){0, 0});
    Mark mark = {.kind = MARK_SYMBOL,
                 .symbol = symbol,
                 .x = room.x + 1,
                 .y = room.y,
                 .side = SIDE_SOUTH,
                 .facing = SIDE_SOUTH};
    if (symbol == SYMBOL_WATER || symbol == SYMBOL_PERSON) {
        int side = symbol_footprint(symbol, SIDE_SOUTH).w;
        map_add_feature(tray->map, (Feature){.kind = symbol,
                                             .level = 1,
                                             .cells = {room.x + 1, room.y, side, side},
                                             .link = NONE,
                                             .letter = letter_of(0)});
        return;
    }
    if (!stamp_is_on_wall(&sample)) {
        mark.facing = symbol_footprint(symbol, SIDE_SOUTH).h > 1 ? SIDE_EAST : SIDE_SOUTH;
        mark.size = symbol_footprint(symbol, mark.facing);
        mark.x = room.x + (room.w - mark.size.w) / 2.0;
        mark.y = room.y + (symbol_info(symbol)->is_shallow ? 0 : 0.5);
    }
    tray_add_mark(tray, mark);
    mark.symbol = SYMBOL_WALL;
    for (int x = 0; x < ROOM_WIDTH && stamp_is_on_wall(&sample) && symbol != SYMBOL_WALL &&
                    !symbol_info(symbol)->is_border;
         x += 2) {
        mark.x = room.x + x;
        tray_add_mark(tray, mark);
    }
}

static void add_flight(Tray *tray, const Phrases *phrases, Symbol kind, Slope slope) {
    Rect room = add_small_room(
        tray, phrase(phrases, "specimen.%s-%s", symbol_name(kind), SLOPE_NAMES[slope]));
    Size size = symbol_footprint(kind, SIDE_SOUTH);
    map_add_feature(tray->map, (Feature){.kind = kind,
                                         .level = 1,
                                         .cells = {room.x, room.y, size.w, size.h},
                                         .facing = SIDE_SOUTH,
                                         .slope = slope,
                                         .link = NONE});
}

static void add_slants(Tray *tray, const Phrases *phrases) {
    static const Symbol SLANTED[] = {SYMBOL_WALL, SYMBOL_DOOR, SYMBOL_LEDGE};
    for (int i = 0; i < COUNT_OF(SLANTED); i++) {
        Rect room =
            add_small_room(tray, phrase(phrases, "specimen.slanting-%s", symbol_name(SLANTED[i])));
        for (int step = 0; step < 2; step++)
            tray_add_mark(tray, (Mark){.kind = MARK_SYMBOL,
                                       .symbol = step && i == 1 ? SYMBOL_WALL : SLANTED[i],
                                       .x = room.x + step,
                                       .y = room.y + step,
                                       .side = SIDE_NONE});
    }
}

static void add_marks(Tray *tray, const Phrases *phrases) {
    static const Colour COLOURS[] = {{246, 161, 127}, {255, 215, 0},   {161, 219, 113},
                                     {136, 169, 194}, {169, 169, 169}, {160, 82, 45}};
    add_slants(tray, phrases);
    for (MarkKind kind = MARK_DIAGONAL; kind <= MARK_ARC; kind++) {
        Rect room = add_small_room(tray, phrase(phrases, "specimen.%s", MARK_NAMES[kind]));
        int size = kind == MARK_ARC ? 2 : 1;
        tray_add_mark(
            tray,
            (Mark){
                .kind = kind, .x = room.x, .y = room.y, .size = {size, size}, .facing = SIDE_WEST});
        tray_add_mark(tray,
                      (Mark){.kind = kind, .x = room.x + 2, .y = room.y + 1, .facing = SIDE_EAST});
    }
    Rect room = add_small_room(tray, phrase(phrases, "specimen.colour"));
    int count = 0;
    FOR_CELLS (cell, room)
        tray_add_mark(tray, (Mark){.kind = MARK_COLOUR,
                                   .x = cell.x,
                                   .y = cell.y,
                                   .side = SIDE_NONE,
                                   .colour = COLOURS[count++ % COUNT_OF(COLOURS)]});
}

Map *specimen_new(const Phrases *phrases, bool is_slanted) {
    Tray tray = {.map = map_new(graph_new()),
                 .width = COLUMNS * (is_slanted ? SLANTED_PITCH : PITCH),
                 .is_slanted = is_slanted};
    tray.map->graph->title = graph_keep(tray.map->graph, phrase(phrases, "specimen.title"));
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        add_symbol(&tray, phrases, symbol);
    for (Slope slope = SLOPE_UP; slope <= SLOPE_DOWN; slope++) {
        add_flight(&tray, phrases, SYMBOL_STAIRS, slope);
        add_flight(&tray, phrases, SYMBOL_SPIRAL, slope);
    }
    add_marks(&tray, phrases);
    tray_start_row(&tray);
    for (Shape shape = SHAPE_ROUND; SHAPE_NAMES[shape]; shape++) {
        Size size = {LARGE_SIDE, shape == SHAPE_HALF_ROUND ? 4 : LARGE_SIDE};
        tray_add_room(&tray, phrase(phrases, "shapes.%s", SHAPE_NAMES[shape]),
                      (Figure){.shape = shape, .size = size}, (Size){LARGE_PITCH, LARGE_PITCH});
    }
    return tray_finish(&tray);
}
