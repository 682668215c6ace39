#include "sheet/scene_frame.h"

#include "draw/line/hinterland.h"
#include "model/storeys.h"

enum { MARGIN_CELLS = 2 };

// Every level's scene asks this of all the levels, so a whole plan is made only for the ground.
static Rect surroundings(const Map *map, int level, const PlanOptions *options) {
    Rect cells = {0};
    if (level_is_country(map->graph, level)) {
        g_autoptr(Grid) owners = map_owners(map, level, 0);
        g_autoptr(Hinterland) hinterland = hinterland_new(map, level, owners);
        cells = hinterland->frame;
    } else if (level_at(map->graph, level).has_hull) {
        g_autoptr(Grid) owners = map_owners(map, level, 0);
        Hull *hull = hull_new(map, level, owners);
        cells = box_cells(hull->box);
        hull_free(hull);
    } else if (level_at(map->graph, level).surround == SURROUND_GROUND) {
        Plan *plan = plan_new(map, level, options);
        cells = box_cells(plan->box);
        plan_free(plan);
    }
    return cells;
}

Rect scene_frame(const Map *map, PlanOptions options) {
    options.no_labels = true;
    Rect frame = {0};
    FOR_EACH (const Space, space, map->graph->spaces)
        frame = rect_union(frame, rect_grow(space_bounds(space), MARGIN_CELLS));
    for (int level = graph_deepest_level(map->graph); level >= 1; level--)
        if (!rect_is_empty(map_level_bounds(map, level)))
            frame = rect_union(frame, surroundings(map, level, &options));
    return frame;
}
