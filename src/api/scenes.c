// What a program must know to name a scene's files before it writes them.
#include "api/write.h"
#include "format/tabletop/scene_picture.h"

const char *rollmap_scene_picture(rollmap *rm) {
    GError *error = NULL;
    const Style *style = workspace_style(rm, &error);
    workspace_finish(rm, error);
    return style
               ? scene_picture_format(style, settings_has(&rm->settings, OPTION_TRANSPARENT))->name
               : NULL;
}

rollmap_status rollmap_scene_size(rollmap *rm, const rollmap_map *map, int *columns, int *rows,
                                  int *square_pixels) {
    GError *error = NULL;
    const Format *format = format_find("vtt-png", NULL);
    g_auto(Showing) showing = {0};
    *columns = *rows = *square_pixels = 0;
    if (map->cast) {
        fail(&error, ERROR_USAGE, "a virtual tabletop's scene holds no characters");
    } else if (showing_start(rm, map, format, &showing, &error)) {
        g_autoptr(GArray) levels = levels_shown(showing.map, &showing.options);
        g_autoptr(Sheet) scene = sheet_of_scene(showing.map, &showing.options, AT(levels, int, 0));
        *columns = (int)scene->width;
        *rows = (int)scene->height;
        *square_pixels = (int)choose_cell_pixels(&rm->settings, format, scene);
    }
    return workspace_finish(rm, error);
}
