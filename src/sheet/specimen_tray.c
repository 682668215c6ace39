#include "sheet/specimen_tray.h"

#include "base/words.h"
#include "model/ids.h"
#include "model/space_figure.h"

void tray_add_mark(const Tray *tray, Mark mark) {
    mark.level = 1;
    mark.size = (Size){MAX(mark.size.w, 1), MAX(mark.size.h, 1)};
    g_array_append_val(tray->map->marks, mark);
}

void tray_start_row(Tray *tray) {
    tray->next = (Point){0, tray->next.y + tray->row_height};
    tray->row_height = 0;
}

// Moves on past a place, and returns its corner.
static Point take_place(Tray *tray, Size place) {
    if (tray->next.x + place.w > tray->width)
        tray_start_row(tray);
    Point corner = tray->next;
    tray->next.x += place.w;
    tray->row_height = MAX(tray->row_height, place.h);
    return corner;
}

// The tray then counts steps across and down the paper. `label` gets the middle of the room's name.
static Rect take_slanted_place(Tray *tray, const char *name, Size size, Vec *label) {
    enum { WALLS_AND_NAME = 9, SLAB_AND_NAME = 3, ROCK = 2 };
    int rock = level_at(tray->map->graph, 1).surround == SURROUND_ROCK ? ROCK : 0;
    int span = size.w + size.h;
    int width = MAX(span, (int)g_utf8_strlen(name, -1) * 2 / 5) + 2;
    Point place = take_place(tray, (Size){width, span + WALLS_AND_NAME + rock});
    int across = place.x + (width - span) / 2 + size.h;
    int down = place.y + (place.y + across) % 2;
    Vec below = {across + (size.w - size.h) / 2.0, down + span + SLAB_AND_NAME + rock};
    *label = (Vec){(below.y + below.x) / 2, (below.y - below.x) / 2};
    return (Rect){(down + across) / 2, (down - across) / 2, size.w, size.h};
}

static Rect take_square_place(Tray *tray, Size size, Size place, Vec *label) {
    Point corner = take_place(tray, place);
    *label = (Vec){corner.x + size.w / 2.0, corner.y + size.h + 1.25};
    return (Rect){corner.x, corner.y, size.w, size.h};
}

Rect tray_add_room(Tray *tray, const char *name, Figure figure, Size place) {
    Graph *graph = tray->map->graph;
    Vec label;
    Rect box = tray->is_slanted ? take_slanted_place(tray, name, figure.size, &label)
                                : take_square_place(tray, figure.size, place, &label);
    int index = graph_add_space(graph, digits_of(space_count(graph) + 1).text, SPACE_ROOM, 1);
    space_at(graph, index)->floor.shape = figure.shape;
    figure_collect_cells(&figure, (Point){box.x, box.y}, space_at(graph, index)->floor.cells);
    tray_add_mark(tray, (Mark){.kind = MARK_LABEL,
                               .x = label.x - 0.5,
                               .y = label.y - 0.5,
                               .side = SIDE_NONE,
                               .facing = SIDE_SOUTH,
                               .text = graph_keep(graph, name)});
    return box;
}

Map *tray_finish(const Tray *tray) {
    graph_fit_figures(tray->map->graph);
    map_give_ids(tray->map);
    return tray->map;
}
