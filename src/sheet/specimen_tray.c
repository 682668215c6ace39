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

Rect tray_add_room(Tray *tray, const char *name, Figure figure, Size place) {
    Graph *graph = tray->map->graph;
    if (tray->next.x + place.w > tray->width)
        tray_start_row(tray);
    Rect box = {tray->next.x, tray->next.y, figure.size.w, figure.size.h};
    tray->next.x += place.w;
    tray->row_height = MAX(tray->row_height, place.h);
    int index = graph_add_space(graph, digits_of(space_count(graph) + 1).text, SPACE_ROOM, 1);
    space_at(graph, index)->floor.shape = figure.shape;
    figure_collect_cells(&figure, (Point){box.x, box.y}, space_at(graph, index)->floor.cells);
    tray_add_mark(tray, (Mark){.kind = MARK_LABEL,
                               .x = box.x + (box.w - 1) / 2.0,
                               .y = box.y + box.h + 0.75,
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
