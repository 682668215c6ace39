// How a tabletop is to light a level: never left black, and never lit twice over.
#ifndef ROLLMAP_FORMAT_TABLETOP_SCENE_LIGHTS_H
#define ROLLMAP_FORMAT_TABLETOP_SCENE_LIGHTS_H

#include "draw/line/lamps.h"

typedef struct {
    GArray *lamps; // of Lamp. Small ones that stand together are one
    bool is_baked; // the picture has its light and shade painted in
    bool is_day;
    double darkness; // that the tabletop adds, from 0 to 1
    double strength; // of the lamps' colours, from 0 to 1
} SceneLights;

SceneLights scene_lights_new(const Map *map, const Plan *plan, const Style *style);
void scene_lights_clear(SceneLights *lights);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SceneLights, scene_lights_clear)

#endif
