#include "sheet/specimen.h"

#include "draw/symbols/stamp.h"
#include "model/ids.h"
#include "model/space_figure.h"

enum { COLUMNS = 15, PITCH = 5, ROOM_WIDTH = 3, ROOM_DEPTH = 2, LARGE_PITCH = 9, LARGE_SIDE = 7 };

typedef struct {
    Map *map;
    const Phrases *phrases;
    Point next; // the corner of the next place
} Tray;

static void add_mark(const Tray *tray, Mark mark) {
    mark.level = 1;
    mark.size = (Size){MAX(mark.size.w, 1), MAX(mark.size.h, 1)};
    g_array_append_val(tray->map->marks, mark);
}

// Returns its box.
static Rect add_room(Tray *tray, const char *name, Figure figure, int pitch) {
    Graph *graph = tray->map->graph;
    if (tray->next.x + pitch > COLUMNS * PITCH)
        tray->next = (Point){0, tray->next.y + pitch};
    Rect box = {tray->next.x, tray->next.y, figure.size.w, figure.size.h};
    tray->next.x += pitch;
    int index = graph_add_space(graph, digits_of(space_count(graph) + 1).text, SPACE_ROOM, 1);
    space_at(graph, index)->floor.shape = figure.shape;
    figure_collect_cells(&figure, (Point){box.x, box.y}, space_at(graph, index)->floor.cells);
    add_mark(tray, (Mark){.kind = MARK_LABEL,
                          .x = box.x + (box.w - 1) / 2.0,
                          .y = box.y + box.h + 0.75,
                          .side = SIDE_NONE,
                          .facing = SIDE_SOUTH,
                          .text = graph_keep(graph, name)});
    return box;
}

static Rect add_small_room(Tray *tray, const char *name) {
    return add_room(tray, name, (Figure){.size = {ROOM_WIDTH, ROOM_DEPTH}}, PITCH);
}

static void add_symbol(Tray *tray, Symbol symbol) {
    Rect room = add_small_room(tray, phrase(tray->phrases, "symbols.%s", symbol_name(symbol)));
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
    add_mark(tray, mark);
    mark.symbol = SYMBOL_WALL;
    for (int x = 0; x < ROOM_WIDTH && stamp_is_on_wall(&sample) && symbol != SYMBOL_WALL &&
                    !symbol_info(symbol)->is_border;
         x += 2) {
        mark.x = room.x + x;
        add_mark(tray, mark);
    }
}

static void add_flight(Tray *tray, Symbol kind, Slope slope) {
    Rect room = add_small_room(
        tray, phrase(tray->phrases, "specimen.%s-%s", symbol_name(kind), SLOPE_NAMES[slope]));
    Size size = symbol_footprint(kind, SIDE_SOUTH);
    map_add_feature(tray->map, (Feature){.kind = kind,
                                         .level = 1,
                                         .cells = {room.x, room.y, size.w, size.h},
                                         .facing = SIDE_SOUTH,
                                         .slope = slope,
                                         .link = NONE});
}

static void add_slants(Tray *tray) {
    static const Symbol SLANTED[] = {SYMBOL_WALL, SYMBOL_DOOR, SYMBOL_LEDGE};
    for (int i = 0; i < COUNT_OF(SLANTED); i++) {
        Rect room = add_small_room(
            tray, phrase(tray->phrases, "specimen.slanting-%s", symbol_name(SLANTED[i])));
        for (int step = 0; step < 2; step++)
            add_mark(tray, (Mark){.kind = MARK_SYMBOL,
                                  .symbol = step && i == 1 ? SYMBOL_WALL : SLANTED[i],
                                  .x = room.x + step,
                                  .y = room.y + step,
                                  .side = SIDE_NONE});
    }
}

static void add_marks(Tray *tray) {
    static const Colour COLOURS[] = {{246, 161, 127}, {255, 215, 0},   {161, 219, 113},
                                     {136, 169, 194}, {169, 169, 169}, {160, 82, 45}};
    add_slants(tray);
    for (MarkKind kind = MARK_DIAGONAL; kind <= MARK_ARC; kind++) {
        Rect room = add_small_room(tray, phrase(tray->phrases, "specimen.%s", MARK_NAMES[kind]));
        int size = kind == MARK_ARC ? 2 : 1;
        add_mark(
            tray,
            (Mark){
                .kind = kind, .x = room.x, .y = room.y, .size = {size, size}, .facing = SIDE_WEST});
        add_mark(tray, (Mark){.kind = kind, .x = room.x + 2, .y = room.y + 1, .facing = SIDE_EAST});
    }
    Rect room = add_small_room(tray, phrase(tray->phrases, "specimen.colour"));
    int count = 0;
    FOR_CELLS (cell, room)
        add_mark(tray, (Mark){.kind = MARK_COLOUR,
                              .x = cell.x,
                              .y = cell.y,
                              .side = SIDE_NONE,
                              .colour = COLOURS[count++ % COUNT_OF(COLOURS)]});
}

Map *specimen_new(const Phrases *phrases) {
    Tray tray = {.map = map_new(graph_new()), .phrases = phrases};
    tray.map->graph->title = graph_keep(tray.map->graph, phrase(phrases, "specimen.title"));
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        add_symbol(&tray, symbol);
    for (Slope slope = SLOPE_UP; slope <= SLOPE_DOWN; slope++) {
        add_flight(&tray, SYMBOL_STAIRS, slope);
        add_flight(&tray, SYMBOL_SPIRAL, slope);
    }
    add_marks(&tray);
    tray.next = (Point){0, tray.next.y + PITCH};
    for (Shape shape = SHAPE_ROUND; SHAPE_NAMES[shape]; shape++) {
        Size size = {LARGE_SIDE, shape == SHAPE_HALF_ROUND ? 4 : LARGE_SIDE};
        add_room(&tray, phrase(phrases, "shapes.%s", SHAPE_NAMES[shape]),
                 (Figure){.shape = shape, .size = size}, LARGE_PITCH);
    }
    graph_fit_figures(tray.map->graph);
    map_give_ids(tray.map);
    return tray.map;
}
