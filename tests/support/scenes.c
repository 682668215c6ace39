#include "support/scenes.h"

#include "api/write.h"

Sheet *scene_sheet(rollmap *rm, Map *map) {
    g_auto(Showing) showing = {0};
    cr_assert(showing_start(rm, &(rollmap_map){.map = map}, format_find("vtt-png", NULL), &showing,
                            NULL));
    g_autoptr(GArray) levels = levels_shown(showing.map, &showing.options);
    return sheet_of_scene(showing.map, &showing.options, AT(levels, int, 0));
}

Vec scene_offset(rollmap *rm, Map *map) {
    g_autoptr(Sheet) sheet = scene_sheet(rm, map);
    return AT(sheet->plans, PlacedPlan, 0).offset;
}

Vec middle_of_opening(const Opening *opening) {
    return vec_move(box_centre(box_of_rect(opening_cells(opening))), opening->side, 0.5);
}

bool is_open_way(const Map *map, const Opening *opening) {
    return (opening->kind == SYMBOL_OPEN || opening->kind == SYMBOL_ARCH ||
            opening->kind == SYMBOL_BREACH) &&
           !link_at(map->graph, opening->link)->way.secret;
}
